// What `/orders` is asked and what it answers: a typed sentence, read by a small model.

import * as v from 'valibot';
import { DIGEST_LIMITS } from './digest.ts';
import { line, name, upTo } from './fields.ts';
import { MOST_PLACES } from './readings.ts';

/** `for` is whom a verb needs: squads, a vehicle, any unit, or nobody for one that steers the whole plan. */
export const ORDER_VERBS = {
  hold: { for: 'unit', needsPlace: true, means: 'A unit is to hold, guard or defend a place' },
  screen: { for: 'squad', needsPlace: true, means: 'A squad is to screen or watch the ground in front of a place' },
  grab: { for: 'squad', needsPlace: true, means: 'A squad is to take or capture a place' },
  join: { for: 'squad', needsPlace: false, means: 'A squad is to join the attack' },
  move: { for: 'vehicle', needsPlace: true, means: 'A vehicle is to drive or fly to a place' },
  home: { for: 'vehicle', needsPlace: false, means: 'A vehicle is to go back to base, or refill' },
  rejoin: { for: 'unit', needsPlace: false, means: 'A unit is handed back to the commander' },
  take: { for: 'plan', needsPlace: true, means: 'The whole force is to take a place; no unit is named' },
  press: { for: 'plan', needsPlace: false, means: 'The whole force is to press on and attack harder' },
  'pull-back': { for: 'plan', needsPlace: false, means: 'The whole force is to pull back' },
  'hold-line': { for: 'plan', needsPlace: false, means: 'The whole force is to hold what it has' },
  'go-quiet': { for: 'plan', needsPlace: false, means: 'The whole force is to hold its fire' },
  bleed: { for: 'plan', needsPlace: false, means: 'The whole force is to sit on its majority and bleed the enemy' },
  land: { for: 'plan', needsPlace: true, means: 'The landing craft are to come ashore at a place; no unit is named' },
} as const;

export type OrderVerb = keyof typeof ORDER_VERBS;

const label = v.pipe(name, v.nonEmpty());

export const OrderQuestionSchema = v.object({
  text: v.pipe(line, v.trim(), v.nonEmpty()),
  /** `kind` is in words, such as "rifle squad" or "supply truck". */
  squads: upTo(DIGEST_LIMITS.squads, v.object({ id: label, kind: name })),
  vehicles: upTo(DIGEST_LIMITS.vehicles, v.object({ id: label, kind: name })),
  places: v.pipe(upTo(MOST_PLACES, label), v.minLength(1)),
});
export type OrderQuestion = v.InferOutput<typeof OrderQuestionSchema>;

/** The likeliest first. A null value is "none of them". */
const ranking = upTo(3, v.object({ value: v.nullable(name), probability: v.number() }));

export const OrderReadingSchema = v.object({
  /** Whether the first order may be sent without a tap. */
  sure: v.boolean(),
  /** The likeliest reading; none if the sentence is no order, or forbids something. */
  orders: upTo(
    1,
    v.object({
      /** A unit's id, "everyone", "fresh", or null for the whole plan. */
      who: v.nullable(name),
      verb: v.picklist(Object.keys(ORDER_VERBS) as OrderVerb[]),
      place: v.nullable(name),
      quiet: v.boolean(),
    }),
  ),
  options: v.object({ who: ranking, verb: ranking, place: ranking }),
});
export type OrderReading = v.InferOutput<typeof OrderReadingSchema>;
