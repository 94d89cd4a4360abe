// Orders to the player's CO: their shape, their one judge, and what the CO shows of itself.

import * as v from 'valibot';
import { isWithin } from '../base/math.ts';
import { CO } from '../rules/co.ts';
import { name } from './fields.ts';
import { beachNamed } from './landing.ts';
import { ORDER_VERBS, type OrderVerb } from './order-reading.ts';
import { nameKey } from './plan.ts';
import { isAlive } from './queries.ts';
import { refuse, type Refusal, type Why } from './refusals.ts';
import type { Id, Unit } from './units.ts';
import type { PlaceView, SideView } from './view.ts';

export const CO_MODELS = ['haiku', 'sonnet', 'opus'] as const;

export const INTENTS = ['take', 'press', 'pull-back', 'hold-line', 'go-quiet', 'bleed'] as const;
export type Intent = (typeof INTENTS)[number];

/** The verbs that each sort of addressee takes. To the whole plan, `rejoin` lifts the intent and the beach. */
export const VERBS_FOR = {
  plan: [...INTENTS, 'land', 'rejoin'],
  squad: ['hold', 'screen', 'grab', 'join', 'rejoin'],
  vehicle: ['move', 'hold', 'home', 'rejoin'],
} as const satisfies Record<string, readonly OrderVerb[]>;
export type Addressee = keyof typeof VERBS_FOR;

export const CoCommandSchema = v.strictObject({
  kind: v.literal('co'),
  /** A unit's label, "everyone", "fresh", or null for the whole plan. */
  who: v.optional(v.nullable(name), null),
  verb: v.picklist(Object.keys(ORDER_VERBS) as OrderVerb[]),
  place: v.optional(v.nullable(name), null),
  quiet: v.optional(v.boolean(), false),
});

export type CoCommand = v.InferOutput<typeof CoCommandSchema>;
export type CoOrder = Omit<CoCommand, 'kind'>;

/** What the local reader makes of a sentence. */
export type LocalReading = {
  /** Whether its one order may be sent without a tap. */
  sure: boolean;
  /** Otherwise, what may have been meant. */
  orders: CoOrder[];
  /** Why it is unsure; empty if it is sure. */
  doubt: string;
  asksPlan?: true;
  /** Its words are known, but name no unit, one that is not there, or several. Another reader could only guess. */
  needsTap?: true;
  /** It forbids, asks, warns or sets a condition, so no other reader may make an order of it. */
  isNoOrder?: true;
  /** Its orders are all meant, and not alternatives. */
  isSeveral?: true;
};

export type CoSuggestion = { order: CoOrder; reason: string };

/** What the CO shows the player. A copy, made on request. */
/** What the HUD shows of the CO while the wheel is shut. */
export type CoGlance = {
  intent: CoOrder | null;
  inHand: Id[];
  /** Stuck or idle units that it offers to take back. */
  offers: CoSuggestion[];
};

export type CoView = CoGlance & {
  /** The standing orders, one for each unit that has one. */
  orders: CoOrder[];
  /** Its answer to the last order. */
  answer: string;
  /** Its answer to "Plan?". */
  plan: string[];
  suggestions: CoSuggestion[];
};

const VERB_WORDS: Record<OrderVerb, string> = {
  hold: 'hold',
  screen: 'screen',
  grab: 'grab',
  join: 'join the attack',
  move: 'move to',
  home: 'go home',
  rejoin: 'rejoin',
  take: 'take',
  press: 'press',
  'pull-back': 'pull back',
  'hold-line': 'hold the line',
  'go-quiet': 'go quiet',
  bleed: 'bleed them',
  land: 'land at',
};

export function whoWords(who: string): string {
  return who === 'everyone' ? 'Everyone' : who === 'fresh' ? 'Fresh squads' : who;
}

/** An order as a player would say it, such as "SQ-03 hold Depot quietly". */
export function spellOrder({ who, verb, place, quiet }: CoOrder): string {
  const what = who === null && verb === 'rejoin' ? 'your call' : VERB_WORDS[verb];
  const where = place ?? (verb === 'hold' && 'there');
  const text = [who && whoWords(who), what, where, quiet && verb !== 'go-quiet' && 'quietly'].filter(Boolean).join(' ');
  return text[0].toUpperCase() + text.slice(1);
}

export function placeNamed(view: SideView, given: string | null): PlaceView | undefined {
  return given === null ? undefined : view.places.find((place) => nameKey(place.name) === nameKey(given));
}

/** The units that `who` means. Fresh squads are those at base, and those about to return. */
export function unitsMeant(view: SideView, who: string | null): Unit[] {
  if (who === null) return [];
  const key = nameKey(who);
  if (key === 'everyone') return [...view.squads];
  if (key === 'fresh') {
    return view.squads.filter(
      (squad) => !isAlive(squad) || isWithin(squad, view.base, view.base.radiusM + CO.atPlaceM),
    );
  }
  return [...view.squads, ...view.vehicles].filter((unit) => nameKey(unit.label) === key);
}

export function addresseeOf(view: { vehicles: readonly { label: string }[] }, who: string | null): Addressee {
  if (who === null) return 'plan';
  return view.vehicles.some((vehicle) => nameKey(vehicle.label) === nameKey(who)) ? 'vehicle' : 'squad';
}

function sayNo(why: Why, reason: string): Refusal {
  return { ...refuse(why), message: `Negative. ${reason}` };
}

function refuseLocked(view: SideView, place: PlaceView): Refusal {
  const open = view.places.filter((other) => other.capturable && other.owner !== view.team);
  const linked = open.filter((other) => place.links.includes(other.index));
  const first = (linked.length > 0 ? linked : open).map((other) => other.name).slice(0, 3);
  const advice = first.length > 0 ? ` Take ${first.join(' or ')} first.` : '';
  return sayNo('place-locked', `${place.name} cannot be taken yet.${advice}`);
}

function checkPlace(view: SideView, { verb, place: given }: CoOrder, addressee: Addressee): Refusal | null {
  if (!ORDER_VERBS[verb].needsPlace) return given === null ? null : sayNo('wrong-verb', 'That order takes no place.');
  // A vehicle can hold wherever it stands.
  if (given === null) return addressee === 'vehicle' && verb === 'hold' ? null : sayNo('unknown-place', 'Say where.');

  if (verb === 'land') return beachNamed(view, given) < 0 ? sayNo('no-beach', `We cannot land at ${given}.`) : null;

  const place = placeNamed(view, given);
  if (!place) return sayNo('unknown-place', `There is no ${given} on this map.`);
  if (addressee === 'vehicle' || verb === 'screen') return null;
  if (place.owner === view.team) return verb === 'hold' ? null : sayNo('place-ours', `${place.name} is already ours.`);
  return place.capturable ? null : refuseLocked(view, place);
}

/** Why the CO would say no. It serves the wheel's greyed tiles and the match alike. */
export function checkCoOrder(view: SideView, order: CoOrder): Refusal | null {
  if (view.result) return refuse('match-over');
  if (!view.rules.hasCo) return refuse('no-co');

  const { who, verb } = order;
  const addressee = addresseeOf(view, who);
  const units = unitsMeant(view, who);
  if (who !== null && units.length === 0) {
    return sayNo('unknown-unit', nameKey(who) === 'fresh' ? 'No squad is at base.' : `We have no ${who}.`);
  }
  if (!VERBS_FOR[addressee].some((allowed) => allowed === verb)) {
    return sayNo('wrong-verb', who === null ? 'Say who is to do that.' : `That is no order for a ${addressee}.`);
  }
  if (units[0]?.kind === 'craft') return refuse('fixed-lane');
  if (addressee === 'vehicle' && verb !== 'rejoin' && !isAlive(units[0])) {
    return sayNo('unknown-unit', `${units[0].label} is lost, and not back yet.`);
  }
  if (verb === 'hold-line' && !view.places.some((place) => place.owner === view.team)) {
    return sayNo('no-line', 'We hold no place yet.');
  }
  return checkPlace(view, order, addressee);
}
