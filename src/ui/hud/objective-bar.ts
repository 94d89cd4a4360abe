// The middle of the top bar: whatever the mode is fought over.

import { distance } from '../../core/base/math.ts';
import type { CacheState } from '../../core/protocol/objective.ts';
import { enemyOf, NOBODY, TEAM_NAMES, TEAMS } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { MODE_RULES, TERRITORY } from '../../core/rules/modes.ts';
import { Signature } from '../../input/signature.ts';
import { button, el, setAttribute, setLabel, setShare, setShown, setText } from '../kit/dom.ts';
import { percent } from '../kit/format.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { say } from '../kit/say.ts';
import { shortName } from '../words/names.ts';
import { describePlace } from '../words/objective.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';
import { createWaveMeter } from './wave-meter.ts';

/** About as many as a place's meter has pixels. */
const METER_STEPS = 50;

type Slot = { element: HTMLElement; symbol: ReturnType<typeof icon>; name: HTMLElement; meter: HTMLElement };
type PlaceOf = (view: SideView) => Readonly<PlaceView> | undefined;

/** A button that goes to its place, or sends the selection there. */
function createSlot({ controls }: HudContext, placeOf: PlaceOf): Slot {
  const parts = { symbol: icon('free'), name: el('span', 'place-name'), meter: el('div', 'meter') };
  const choose = ({ shiftKey }: MouseEvent): void => {
    const at = placeOf(controls.view);
    if (!at) return;
    // With an order being aimed, the place is its target.
    if (controls.aim) controls.finishAim({ ground: at, body: NOBODY }, shiftKey);
    else controls.rig.goTo(at);
  };
  const element = button('place', choose, parts.symbol, parts.name, parts.meter);
  element.addEventListener('pointerup', ({ button: pressed, shiftKey, altKey }) => {
    const at = placeOf(controls.view);
    if (pressed === 2 && at) controls.command({ ground: at, body: NOBODY }, shiftKey, altKey);
  });
  return { element, ...parts };
}

function createPlace(context: HudContext, placeOf: PlaceOf): Panel {
  const { element, symbol, name, meter } = createSlot(context, placeOf);
  const signature = new Signature();
  return {
    element,
    update(view) {
      const place = placeOf(view);
      const owner = place?.owner ?? null;
      const bar = place ? Math.trunc(place.bar * METER_STEPS) | 0 : 0;
      if (!signature.note(place?.name).note(owner).note(place?.taker).note(place?.capturable).note(bar).hasChanged())
        return;

      const isTurning = place !== undefined && place.taker !== null;
      setAttribute(element, 'data-state', isTurning ? 'turning' : place?.capturable ? 'open' : 'quiet');
      setLabel(element, place ? describePlace(place, view.team) : 'Not yet known: take the place before it.');
      setText(name, place ? shortName(place.name) : 'Unknown');
      setIcon(symbol, !place ? 'manual' : owner === null ? 'free' : `team${owner}`);
      setAttribute(symbol, 'class', `icon team-${owner ?? 'none'}`);
      setShown(meter, isTurning || (bar !== 0 && Math.abs(bar) < METER_STEPS));
      setAttribute(meter, 'class', `meter team-${bar < 0 ? 1 : 0}`);
      setShare(meter, Math.abs(bar) / METER_STEPS);
    },
  };
}

const CACHE_WORDS: Record<CacheState, string> = {
  waiting: 'Later',
  hidden: 'Hidden',
  found: 'Found',
  destroyed: 'Destroyed',
};

const LIVE_STATES: readonly CacheState[] = ['hidden', 'found'];

function createCache(context: HudContext, rank: number): Panel {
  const placeOf: PlaceOf = ({ objective, places }) => {
    const isLive = objective.kind === 'caches' && LIVE_STATES.includes(objective.caches[rank]);
    return isLive && objective.place !== null ? places[objective.place] : undefined;
  };
  const { element, symbol, name, meter } = createSlot(context, placeOf);
  const signature = new Signature();

  return {
    element,
    update(view) {
      const { objective } = view;
      if (objective.kind !== 'caches') return;
      const state = objective.caches[rank];
      const place = placeOf(view);
      setShare(meter, objective.health);
      if (!signature.note(state).note(place?.name).note(place?.taker).hasChanged()) return;

      const team = `team-${enemyOf(objective.attacker)}`;
      setAttribute(element, 'data-state', !place ? 'quiet' : place.taker === null ? 'open' : 'turning');
      setLabel(element, `Cache ${rank + 1}: ${CACHE_WORDS[state].toLowerCase()}${place ? `, at ${place.name}` : ''}.`);
      setText(name, place ? shortName(place.name) : CACHE_WORDS[state]);
      setIcon(symbol, state === 'destroyed' ? 'burnt' : place ? 'cache' : state === 'hidden' ? 'manual' : 'landmark');
      setAttribute(symbol, 'class', `icon ${team}`);
      setShown(meter, place !== undefined);
      setAttribute(meter, 'class', `meter ${team}`);
    },
  };
}

function createShares(): Panel[] {
  return TEAMS.map((team) => {
    const figure = el('span', 'name');
    const meter = el('div', 'meter');
    const element = el('div', `share team-${team}`, figure, meter);
    element.title = `${TEAM_NAMES[team]}’s share of the land. ${percent(TERRITORY.winningShare)} wins at once.`;
    return {
      element,
      update({ objective }) {
        if (objective.kind !== 'territory') return;
        setText(figure, say`${percent(objective.held[team] / objective.land)} of land`);
        setShare(meter, objective.held[team] / objective.land / TERRITORY.winningShare);
      },
    };
  });
}

function createParts(context: HudContext): Panel[] {
  const { view } = context.controls;
  const { objective } = view;
  switch (objective.kind) {
    case 'majority':
    case 'invasion': {
      // BLUFOR's places stand on its side of the bar, whichever base it has.
      const [blue, red] = view.team === 0 ? [view.base, view.enemyBase] : [view.enemyBase, view.base];
      const lean = (place: PlaceView): number => distance(place, blue) - distance(place, red);
      return view.places
        .toSorted((a, b) => lean(a) - lean(b))
        .map(({ index }) => createPlace(context, ({ places }) => places[index]));
    }
    case 'chain':
      return objective.places.map((_, slot, { length }) =>
        createPlace(context, ({ objective: now, places, team }) => {
          const index = now.kind === 'chain' ? now.places[team === 0 ? slot : length - 1 - slot] : null;
          return index === null ? undefined : places[index];
        }),
      );
    case 'caches':
      return objective.caches.map((_, rank) => createCache(context, rank));
    case 'waves':
      return [createPlace(context, ({ places }) => places[0]), createWaveMeter()];
    case 'territory':
      return createShares();
    case 'tickets':
      return [{ element: el('div', 'share name', MODE_RULES[view.mode].name), update() {} }];
  }
}

export function createObjectiveBar(context: HudContext): Panel {
  const parts = createParts(context);
  return {
    element: el('div', 'places card', ...parts.map((part) => part.element)),
    update(view) {
      updateAll(parts, view);
    },
  };
}
