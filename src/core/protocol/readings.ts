// Two quick judgements that a small model makes from a few figures, and the local estimate that stands in for each.

import * as v from 'valibot';
import { STYLE_READ } from '../rules/remote.ts';
import { figure, line, name, upTo } from './fields.ts';

export const MOST_PLACES = 24;

export const STYLES = {
  balanced: 'Mixes attack and defence, or has shown too little to tell',
  rusher: 'Throws a large part of its force forward at once',
  turtle: 'Sits on its own places and attacks nothing',
  flanker: 'Goes round the front, to places behind it',
  piecemeal: 'Attacks in small groups, one after another',
} as const;

export type Style = keyof typeof STYLES;
export const StyleSchema = v.picklist(Object.keys(STYLES) as Style[]);

/** What a side has seen of the enemy lately. The shares are of all its sightings. */
export const StyleFiguresSchema = v.object({
  matchS: figure,
  ourMen: figure,
  mostSeenAtOnce: figure,
  /** Away from the enemy's own places; and of those, at places of ours that are not on the front. */
  shareForward: figure,
  shareBehindFront: figure,
  placesTaken: figure,
  seenKilled: figure,
});
export type StyleFigures = v.InferOutput<typeof StyleFiguresSchema>;

export function estimateStyle(figures: StyleFigures): Style {
  const { mostSeenAtOnce, shareForward, shareBehindFront, placesTaken } = figures;
  const mass = mostSeenAtOnce / Math.max(1, figures.ourMen);
  if (shareBehindFront >= 0.4 && mostSeenAtOnce >= 3) return 'flanker';
  if (figures.matchS < STYLE_READ.openingS) return 'balanced';
  if (shareForward >= 0.8 && mass >= 0.5) return 'rusher';
  if (shareForward >= 0.8 && mass <= 0.2 && figures.seenKilled >= 3) return 'piecemeal';
  return shareForward <= 0.1 && placesTaken === 0 && mostSeenAtOnce > 0 ? 'turtle' : 'balanced';
}

const front = v.object({ name, ours: figure, enemies: figure, beingLost: v.boolean() });

/** How the plan in force stands. */
export const WatchFiguresSchema = v.object({
  outcome: line,
  attack: v.nullable(v.object({ name, ours: figure, enemies: figure, beingTaken: v.boolean() })),
  /** Squads that are only holding or waiting, and places that could be taken with nobody seen there. */
  idleSquads: figure,
  openPlaces: figure,
  ourLossesPerMinute: figure,
  theirLossesPerMinute: figure,
  held: upTo(MOST_PLACES, front),
});
export type WatchFigures = v.InferOutput<typeof WatchFiguresSchema>;

export const ATTACK_ADVICE = {
  'carry-on': 'Keep to the plan',
  stop: 'Call the attack off: it is outmatched',
  start: 'Start an attack: squads are idle and a place lies open',
} as const;

export const VerdictSchema = v.object({
  working: v.boolean(),
  threatened: v.nullable(name),
  attack: v.picklist(Object.keys(ATTACK_ADVICE) as (keyof typeof ATTACK_ADVICE)[]),
});
export type Verdict = v.InferOutput<typeof VerdictSchema>;

export function estimateVerdict(figures: WatchFigures): Verdict {
  const { attack, held } = figures;
  const danger = (place: WatchFigures['held'][number]): number =>
    place.enemies - place.ours + (place.beingLost ? 100 : 0);
  const worst = held.filter((place) => danger(place) > 0).sort((a, b) => danger(b) - danger(a))[0];

  const isBleeding = figures.ourLossesPerMinute > figures.theirLossesPerMinute + 2;
  const isOutmatched = attack !== null && !attack.beingTaken && attack.enemies > attack.ours && isBleeding;
  const hasOpening = attack === null && figures.openPlaces > 0 && figures.idleSquads >= 2 && !worst;
  return {
    working: !isOutmatched && !worst?.beingLost,
    threatened: worst?.name ?? null,
    attack: isOutmatched ? 'stop' : hasOpening ? 'start' : 'carry-on',
  };
}
