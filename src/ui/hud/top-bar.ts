import { distance } from '../../core/base/math.ts';
import { NOBODY, TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { button, el, setAttribute, setLabel, setShare, setShown, setText } from '../kit/dom.ts';
import { clock, percent } from '../kit/format.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { shortName, takenShare } from '../words/names.ts';
import type { HudContext, Panel } from './panel.ts';

function createSide(team: Team): Panel {
  const tickets = el('span', 'figure');
  const meter = el('div', 'meter');
  const element = el('div', `side card team-${team}`, el('span', 'name', TEAM_NAMES[team]), tickets, meter);
  element.title = `${TEAM_NAMES[team]}’s tickets. The first side to run out loses.`;
  return {
    element,
    update(view) {
      setText(tickets, String(Math.max(0, Math.ceil(view.tickets[team]))));
      setShare(meter, view.tickets[team] / view.startTickets[team]);
    },
  };
}

/** Under a side's tickets: who commands it, and how fast it is bleeding. */
function createCommander({ commanders }: HudContext, team: Team): Panel {
  const bleed = el('span', 'bleed');
  bleed.title = 'Tickets lost each minute while the other side holds most of the places';
  return {
    element: el('div', `commander tape solid team-${team}`, el('span', 'who', commanders[team]), bleed),
    update(view) {
      setShown(bleed, view.bleed[team] > 0);
      setText(bleed, `−${Math.round(view.bleed[team])}/min`);
    },
  };
}

function describePlace({ name, owner, taker, capturable }: PlaceView, team: Team): string {
  const holder = owner === null ? 'free' : `held by ${TEAM_NAMES[owner]}`;
  const note = taker !== null ? `, ${TEAM_NAMES[taker]} is taking it` : '';
  const reach = owner === team ? '' : capturable ? '. You can take it' : '. Take a neighbouring place first';
  return `${name}: ${holder}${note}${reach}.`;
}

function createPlace({ controls }: HudContext, index: number): Panel {
  const at = controls.view.places[index];
  const symbol = icon('free');
  const meter = el('div', 'meter');
  const element = button(
    'place',
    // With an order being aimed, the place is its target.
    ({ shiftKey }) =>
      controls.aim ? controls.finishAim({ ground: at, body: NOBODY }, shiftKey) : controls.rig.goTo(at),
    symbol,
    el('span', 'place-name', shortName(at.name)),
    meter,
  );
  element.addEventListener('pointerup', ({ button: pressed, shiftKey, altKey }) => {
    if (pressed === 2) controls.command({ ground: at, body: NOBODY }, shiftKey, altKey);
  });

  return {
    element,
    update(view) {
      const place = view.places[index];
      const { owner, taker, bar } = place;
      const state = taker !== null ? 'turning' : owner !== view.team && place.capturable ? 'open' : 'quiet';
      setAttribute(element, 'data-state', state);
      setLabel(element, describePlace(place, view.team));
      setIcon(symbol, owner === null ? 'free' : `team${owner}`);
      setAttribute(symbol, 'class', `icon team-${owner ?? 'none'}`);
      setShown(meter, taker !== null || (bar !== 0 && Math.abs(bar) < 1));
      setAttribute(meter, 'class', `meter team-${bar < 0 ? 1 : 0}`);
      setShare(meter, Math.abs(bar));
    },
  };
}

/** The most pressing thing about the places, in a few words. */
function headlineOf(view: SideView): string {
  const losing = view.places.find(({ owner, taker }) => taker !== null && taker !== view.team && owner === view.team);
  if (losing) return `Losing ${losing.name} ${percent(takenShare(losing))}`;

  const taking = view.places.find(({ owner, taker }) => taker === view.team && owner !== view.team);
  if (taking) return `${taking.owner === null ? 'Taking' : 'Clearing'} ${taking.name} ${percent(takenShare(taking))}`;

  const held = view.places.filter(({ owner }) => owner === view.team).length;
  const majority = Math.floor(view.places.length / 2) + 1;
  return held >= majority ? 'You hold the majority' : `Hold ${majority} places: you have ${held}`;
}

/** With no tickets, places or clock, the bar only says where you are. */
function createPeacefulBar({ controls }: HudContext): Panel {
  const headline = el('span', 'note');
  return {
    element: el('div', 'top-bar', el('div', 'clock tape solid', el('span', 'name', controls.view.map.name), headline)),
    update: () => setText(headline, controls.pace.paused ? 'Paused' : 'Free roam: no combat'),
  };
}

export function createTopBar(context: HudContext): Panel {
  const { pace, view, seat } = context.controls;
  if (view.rules.peaceful) return createPeacefulBar(context);

  const sides = [createSide(0), createSide(1)];
  const commanders = [createCommander(context, 0), createCommander(context, 1)];
  // BLUFOR's places stand on its side of the bar, whichever base it has.
  const [blue, red] = view.team === 0 ? [view.base, view.enemyBase] : [view.enemyBase, view.base];
  const lean = (place: PlaceView): number => distance(place, blue) - distance(place, red);
  const places = view.places.toSorted((a, b) => lean(a) - lean(b)).map(({ index }) => createPlace(context, index));

  const time = el('time', 'name');
  const headline = el('span', 'note');
  const element = el(
    'div',
    'top-bar',
    el(
      'div',
      'row solid',
      sides[0].element,
      el('div', 'places card', ...places.map((place) => place.element)),
      sides[1].element,
    ),
    el(
      'div',
      'match-line',
      commanders[0].element,
      el('div', 'clock tape solid', time, headline),
      commanders[1].element,
    ),
  );
  const parts = [...sides, ...commanders, ...places];

  return {
    element,
    update(now) {
      for (const part of parts) part.update(now);
      setText(time, clock(now.endTick - now.tick));
      const paused = seat.order ? 'Paused: orders still work' : 'Paused';
      const running = pace.skipping ? 'Skipping to the next alert' : seat.order ? headlineOf(now) : 'Watching';
      setText(headline, now.result ? 'The match is over' : pace.paused ? paused : running);
    },
  };
}
