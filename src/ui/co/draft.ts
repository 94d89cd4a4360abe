// An order being put together on the wheel, and the tiles that each step offers.

import { addresseeOf, checkCoOrder, spellOrder, VERBS_FOR, whoWords, type CoOrder } from '../../core/protocol/co.ts';
import { landingOf } from '../../core/protocol/landing.ts';
import { ORDER_VERBS, type OrderVerb } from '../../core/protocol/order-reading.ts';
import { isAlive } from '../../core/protocol/queries.ts';
import type { Refusal } from '../../core/protocol/refusals.ts';
import type { Team } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { portraitOf, shortName, typeName } from '../words/names.ts';

export type Draft =
  | { step: 'who'; page: number }
  | { step: 'what'; who: string | null; quiet: boolean }
  | { step: 'where'; who: string | null; quiet: boolean; verb: OrderVerb; page: number };

export const FRESH_DRAFT: Draft = { step: 'who', page: 0 };

/** Where a tile leads: to another step, to a whole order, or to a tap on the ground. */
export type Outcome = { draft: Draft } | { order: CoOrder } | { here: CoOrder };

export type Tile = {
  name: string;
  label: string;
  help: string;
  icon?: string;
  portrait?: string;
  team?: Team | null;
  isOn?: boolean;
  isLost?: boolean;
  refusal?: Refusal | null;
  outcome: Outcome;
};

const MOST_TILES = 16;

export const VERB_TILES: Record<OrderVerb, [label: string, icon: string, help: string]> = {
  hold: ['Hold', 'sandbags', 'Go there and stay. A squad takes the place first if it is not yours.'],
  screen: ['Screen', 'contact', 'Stand out in front of a place and watch.'],
  grab: ['Grab', 'rally', 'Take a place, then rejoin.'],
  join: ['Join attack', 'advance', 'Go in with the main attack.'],
  move: ['Move', 'face', 'Drive there and wait.'],
  home: ['Home', 'base', 'Back to base. A supply truck refills.'],
  rejoin: ['Rejoin', 'radio', 'Back under the CO’s plan.'],
  take: ['Take', 'rally', 'Make one place the main attack.'],
  press: ['Press', 'advance', 'Attack with nearly everyone. Pinned squads keep going, and pay for it.'],
  'pull-back': ['Pull back', 'retreat', 'Break off and regroup in the rear. Morale returns faster.'],
  'hold-line': ['Hold line', 'sandbags', 'Stop attacking and defend the front. Morale returns faster.'],
  'go-quiet': ['Go quiet', 'holdFire', 'Everyone holds fire until the enemy is close.'],
  bleed: ['Bleed them', 'casualty', 'Get the majority of places, then sit on it.'],
  land: ['Land at', 'spawn', 'Choose the beach for the landing craft.'],
};

function paged(tiles: Tile[], draft: Extract<Draft, { page: number }>, pinned: number): Tile[] {
  if (tiles.length <= MOST_TILES) return tiles;
  const size = MOST_TILES - pinned - 1;
  const pages = Math.ceil((tiles.length - pinned) / size);
  const page = draft.page % pages;
  const more = { name: 'more', label: `${page + 1} of ${pages}`, help: 'More', icon: 'next' };
  return [
    ...tiles.slice(0, pinned),
    ...tiles.slice(pinned + page * size, pinned + (page + 1) * size),
    { ...more, outcome: { draft: { ...draft, page: page + 1 } } },
  ];
}

function whoTiles(view: SideView): Tile[] {
  const choosing = (who: string | null): Outcome => ({ draft: { step: 'what', who, quiet: false } });
  const noFresh = checkCoOrder(view, { who: 'fresh', verb: 'join', place: null, quiet: false });
  return [
    { name: 'plan', label: 'Intent', help: 'Steer the whole plan.', icon: 'radio', outcome: choosing(null) },
    {
      name: 'everyone',
      label: 'All',
      help: 'Everyone: all the squads.',
      icon: 'selectAll',
      outcome: choosing('everyone'),
    },
    {
      name: 'fresh',
      label: 'Fresh',
      help: 'The squads at base.',
      icon: 'spawn',
      refusal: noFresh,
      outcome: choosing('fresh'),
    },
    ...[...view.squads, ...view.vehicles.filter(({ kind }) => kind !== 'craft')].map((unit) => ({
      name: unit.label,
      label: unit.label.replace(/^SQ-0?|-0?/, ''),
      help: `${unit.label}, ${typeName(unit)}${isAlive(unit) ? '' : ', not back yet'}.`,
      portrait: portraitOf(unit),
      isLost: !isAlive(unit),
      outcome: choosing(unit.label),
    })),
  ];
}

function whatTiles(view: SideView, draft: Draft & { step: 'what' }): Tile[] {
  const { who, quiet } = draft;
  const offered = VERBS_FOR[addresseeOf(view, who)].filter((verb) => verb !== 'land' || view.landing);
  const verbs = offered.map((verb): Tile => {
    const isLifted = who === null && verb === 'rejoin';
    const [label, icon, help] = isLifted ? ['Your call', 'radio', 'Let the CO follow its own plan.'] : VERB_TILES[verb];
    const tile = { name: verb, label, icon, help };
    if (ORDER_VERBS[verb].needsPlace)
      return { ...tile, outcome: { draft: { ...draft, step: 'where', verb, page: 0 } } };
    const order = { who, verb, place: null, quiet: quiet && verb !== 'rejoin' };
    return { ...tile, refusal: checkCoOrder(view, order), outcome: { order } };
  });
  if (who === null) return verbs;
  const manner = {
    name: 'quietly',
    label: 'Quietly',
    icon: 'holdFire',
    help: 'Holding fire until the enemy is close.',
  };
  return [...verbs, { ...manner, isOn: quiet, outcome: { draft: { ...draft, quiet: !quiet } } }];
}

function whereTiles(view: SideView, { who, verb, quiet }: Draft & { step: 'where' }): Tile[] {
  const beaches = landingOf(view)?.beaches.map(({ name, place }) => ({ name, owner: view.places[place].owner }));
  const tiles = ((verb === 'land' && beaches) || view.places).map(({ name, owner }): Tile => {
    const order = { who, verb, place: name, quiet };
    const look = { label: shortName(name), icon: owner === null ? 'free' : `team${owner}`, team: owner };
    return { name, ...look, help: `${spellOrder(order)}.`, refusal: checkCoOrder(view, order), outcome: { order } };
  });
  if (who === null) return tiles;

  const order = { who, verb, place: null, quiet };
  const help = 'Then tap the ground. That puts it in your hand.';
  tiles.push({ name: 'here', label: 'Here', icon: 'follow', help, outcome: { here: order } });
  if (verb === 'hold' && addresseeOf(view, who) === 'vehicle') {
    const there = { name: 'there', label: 'There', icon: 'stop', help: 'Where it stands now.' };
    tiles.push({ ...there, refusal: checkCoOrder(view, order), outcome: { order } });
  }
  return tiles;
}

export function tilesFor(view: SideView, draft: Draft): Tile[] {
  if (draft.step === 'what') return whatTiles(view, draft);
  return draft.step === 'who' ? paged(whoTiles(view), draft, 3) : paged(whereTiles(view, draft), draft, 0);
}

/** The step before; null from the first. */
export function stepBack(draft: Draft): Draft | null {
  if (draft.step === 'where') return { step: 'what', who: draft.who, quiet: draft.quiet };
  return draft.step === 'what' ? FRESH_DRAFT : null;
}

/** The words chosen so far, one for each step that is done. */
export function wordsOf(draft: Draft): string[] {
  if (draft.step === 'who') return [];
  const who = draft.who === null ? 'Intent' : whoWords(draft.who);
  const what = [draft.quiet && 'quietly', draft.step === 'where' && VERB_TILES[draft.verb][0].toLowerCase()];
  return [who, what.filter(Boolean).join(' ')];
}
