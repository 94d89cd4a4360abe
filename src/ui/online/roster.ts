import { TEAM_NAMES } from '../../core/protocol/units.ts';
import {
  ROOM,
  type Edit,
  type PageMessage,
  type RoomStatus,
  type SeatIndex,
} from '../../core/protocol/room-messages.ts';
import { allowsVersus, teamOf, type Terms } from '../../core/protocol/room-terms.ts';
import { createChoices, namedButton } from '../kit/choices.ts';
import { el, setAttribute, setShown, setText } from '../kit/dom.ts';
import { textBox } from './chat.ts';

export type RoomActions = { send(message: PageMessage): void; edit(changes: Edit): void };

type Part = { element: HTMLElement; show(status: RoomStatus): void };

const KINDS: { value: Terms['kind']; label: string }[] = [
  { value: 'versus', label: 'One against one' },
  { value: 'together', label: 'Two against the CPU' },
];

function createSeat(index: SeatIndex, { send, edit }: RoomActions): Part {
  const side = el('span', 'side-name name');
  const name = el('bdi', 'words');
  const nameBox = textBox('Your name', ROOM.nameLetters);
  const state = el('span', 'state name');
  const sit = namedButton('sit', '', () => send({ type: 'sit' }), 'Take the seat');
  const free = namedButton('free-seat', '', () => send({ type: 'free-seat' }));
  const element = el('div', '', side, name, nameBox, state, index === 1 && sit, index === 1 && free);
  nameBox.addEventListener('change', () => edit({ name: nameBox.value.trim() }));

  return {
    element,
    show({ seats, seat: own, terms, hasStarted }) {
      const seat = seats[index];
      const team = teamOf(terms, index);
      setAttribute(element, 'class', `seat team-${team}${seat?.isReady ? ' ready' : ''}${seat ? '' : ' empty'}`);
      setText(side, TEAM_NAMES[team]);
      setText(name, seat?.name ?? 'Empty seat');
      setShown(name, own !== index);
      setShown(nameBox, own === index);
      if (document.activeElement !== nameBox) nameBox.value = seat?.name ?? '';

      const presence = hasStarted ? 'PLAYING' : seat?.isReady ? 'READY' : 'CHOOSING';
      setText(state, !seat ? '' : seat.isConnected ? presence : 'AWAY');
      // The Ready button says as much, and the name needs the room.
      setShown(state, own !== index);
      setShown(sit, !seat && own === null);
      setText(free, own === 1 ? 'Watch' : 'Unseat');
      setShown(free, seat !== null && own !== null);
    },
  };
}

/** Who plays whom: the kind of match, and its two seats. */
export function createRoster(actions: RoomActions): Part {
  let terms: Terms;
  const kinds = createChoices('Kind of match', KINDS, (kind) => actions.edit({ terms: { ...terms, kind } }));
  const seats = [createSeat(0, actions), createSeat(1, actions)];
  return {
    element: el('div', 'roster', kinds.element, ...seats.map(({ element }) => element)),
    show(status) {
      terms = status.terms;
      kinds.show(terms.kind);
      for (const each of kinds.element.querySelectorAll('button')) {
        setShown(each, (status.seat === 0 && allowsVersus(terms.choices)) || each.value === terms.kind);
        each.inert = status.seat !== 0;
      }
      for (const seat of seats) seat.show(status);
    },
  };
}
