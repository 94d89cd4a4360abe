import {
  ORDER_VERBS,
  OrderQuestionSchema,
  type OrderQuestion,
  type OrderReading,
  type OrderVerb,
} from '../../src/core/protocol/order-reading.ts';
import type { Route } from '../host.ts';
import { readBody } from '../http.ts';
import { askClef, choice, yesOrNo, type Ranking } from '../providers/clef.ts';

type Order = OrderReading['orders'][number];
type Options = OrderReading['options']['who'];

const MOST_BYTES = 4096;
/** Each part of an order must be this likely, and each doubt about it as unlikely. */
const SURE = 0.85;
const VERBS = Object.fromEntries(Object.entries(ORDER_VERBS).map(([verb, { means }]) => [verb, means]));

function best(ranking: Ranking): Options {
  return ranking.slice(0, 3).map(({ value, probability }) => ({ value: value === 'none' ? null : value, probability }));
}

/** Whether the verb is one that can be said to whoever is named, with a place if and only if it needs one. */
function isWhole({ who, verb, place }: Order, { vehicles }: OrderQuestion): boolean {
  const addressee = who === null ? 'plan' : vehicles.some(({ id }) => id === who) ? 'vehicle' : 'squad';
  const wanted = ORDER_VERBS[verb].for;
  const fits = wanted === addressee || (wanted === 'unit' && who !== null);
  return fits && ORDER_VERBS[verb].needsPlace === (place !== null);
}

export const orders: Route = {
  method: 'POST',
  async answer(call): Promise<OrderReading> {
    const question = await readBody(call.request, OrderQuestionSchema, 'an order to read', MOST_BYTES);
    const units = Object.fromEntries([...question.squads, ...question.vehicles].map(({ id, kind }) => [id, kind]));
    const places = Object.fromEntries(question.places.map((place) => [place, null]));
    const groups = { everyone: 'All the squads', fresh: 'The fresh squads at base' };

    // The small model is poor at telling what is no order at all.
    const state = { order: question.text };
    const answers = await askClef(call, 'clef', state, {
      who: choice('Which unit is the order given to?', { ...units, ...groups, none: 'No unit is named' }),
      verb: choice('What is ordered?', { ...VERBS, none: 'It is no order, or none of these' }),
      place: choice('Which place is named?', { ...places, none: 'No place is named' }),
      quiet: yesOrNo('Is it to be done quietly, holding fire?'),
      several: yesOrNo('Does it carry two or more orders, or name two or more units?'),
      forbids: yesOrNo('Does it forbid or cancel something, as "don’t attack" does?'),
    });

    const options = { who: best(answers.who), verb: best(answers.verb), place: best(answers.place) };
    const [who, verb, place] = [options.who[0], options.verb[0], options.place[0]];
    if (verb.value === null || answers.forbids >= 0.5) return { sure: false, orders: [], options };

    const order = { who: who.value, verb: verb.value as OrderVerb, place: place.value, quiet: answers.quiet >= 0.5 };
    const parts = [who.probability, verb.probability, place.probability, Math.max(answers.quiet, 1 - answers.quiet)];
    const certainty = Math.min(...parts, 1 - answers.several, 1 - answers.forbids);
    return { sure: certainty >= SURE && isWhole(order, question), orders: [order], options };
  },
};
