// The local reader: a typed or dictated sentence, as an order to the CO. It is sure only when every word is
// accounted for and they allow one order; anything else comes back as choices for a tap, with the reason.

import { addresseeOf, type CoOrder, type LocalReading } from '../../protocol/co.ts';
import { LINE_LETTERS } from '../../protocol/fields.ts';
import type { SideView } from '../../protocol/view.ts';
import { findAddressees, type Roster } from './addressees.ts';
import {
  dropAsides,
  has,
  hidesOrder,
  isAboutUnit,
  isClearingAway,
  isQuestion,
  isSmallTalk,
  mayLeavePlace,
  worryingWord,
  type Sentence,
} from './clauses.ts';
import { isAction, type Action } from './lexicon.ts';
import { splitWords } from './spelling.ts';
import { readTerms, type Meaning, type Term } from './terms.ts';
import { mainActions, verbsFor } from './verbs.ts';

const MOST_CHOICES = 4;
const ASKS_PLAN = /^((co|so|hey|,|whats?|is|tell|give|me|the|your|our|a) )*(plan|status|sitrep|situation|report)\b/;
const ENDS_THERE = /(plan|status|sitrep|situation|report)( please| co|[ ,?])*$/;
const ASKS_DOING = /^what (are|r) (you|we|u) (doing|planning|up to)\b/;
const SAYS_LAND = /^land|ashore|wave|craft|boats/;

/** Said to everyone, these are intents: they steer the plan, and name nobody. */
const FOR_THE_PLAN = new Set<Action>(['press', 'push', 'back', 'line', 'bleed', 'hush']);

const DOUBTS: Partial<Record<Meaning, (word: string) => string>> = {
  condition: (word) => `I act at once, so I cannot do “${word}”.`,
  copula: () => 'That sounds like a report, not an order.',
  foreign: () => 'I cannot give orders to the enemy.',
  warning: () => 'That sounds like a warning, not an order.',
  someone: () => 'Say which squad.',
  number: (word) => `I cannot tell what “${word}” counts.`,
  ordinal: (word) => `I cannot tell what “${word}” counts.`,
  elsewhere: (word) => `I go by places, so I cannot do “${word}”.`,
  errand: (word) => `“${word}” is not an order that I take. Select the unit for that.`,
  here: () => 'For “here”, use the wheel and tap the ground.',
};

function unsure(doubt: string, orders: CoOrder[] = []): LocalReading {
  return { sure: false, orders: orders.slice(0, MOST_CHOICES), doubt };
}

function mentions(terms: readonly Term[], sense: Meaning): Term[] {
  const all = terms.filter((term) => term.sense === sense);
  return all.filter((term, at) => all.findIndex(({ names }) => String(names) === String(term.names)) === at);
}

/** The actions of a sentence. Some take their meaning from what stands beside them. */
function actionsOf(terms: readonly Term[]): Action[] {
  const words = terms.filter(({ sense }) => sense !== 'filler' && sense !== 'pause');
  const hasPlace = has(words, 'place');
  const actions = words.flatMap(({ sense, text }, at): Action[] => {
    const next = words[at + 1];
    if (!isAction(sense)) return [];
    if (sense === 'take' && next?.sense === 'unit') {
      // "Take the truck to the depot" moves it; "take squad 3 back" hands it over.
      if (hasPlace || has(words, 'home')) return ['move'];
      return has(words, 'again') || text !== 'take' ? ['rejoin'] : [];
    }
    const isFetched = text === 'get' && next?.sense === 'place' && terms[terms.indexOf(next) - 1] === words[at];
    if (isFetched) return [has(words, 'again') ? 'take' : 'grab'];
    const isNoun = text === 'position' || text === 'place' || text === 'man';
    return isNoun && at > 0 && isAction(words[at - 1].sense) && words[at - 1].sense !== 'move' ? [] : [sense];
  });

  const isReturn = has(words, 'again') && !hasPlace && actions.every((action) => action === 'move');
  if (isReturn && terms.some(({ text }) => text === 'give' || text === 'hand' || text === 'have')) return ['rejoin'];
  if (isReturn && actions.length > 0) return ['back'];
  const isWanted =
    terms.some(({ text }) => /^(want|need|would like)s?$/.test(text)) &&
    terms.some(({ text }) => /^(at|on|in)$/.test(text));
  const isSent = hasPlace && has(words, 'unit') && (has(words, 'to') || isWanted);
  return actions.length === 0 && isSent ? ['move'] : actions;
}

/** The reading of a sentence that names a beach, or that lands the whole force at the place behind one. */
function landingFor(
  roster: Roster,
  terms: readonly Term[],
  who: string | null,
  place: string | null,
): LocalReading | null {
  const isForAll = who === null || who === 'everyone';
  const isLanding = isForAll && terms.some(({ text }) => SAYS_LAND.test(text));
  const beach = roster.beaches.find(({ name, leadsTo }) => name === place || (isLanding && leadsTo === place));
  if (!beach) return null;

  const orders: CoOrder[] = [{ who: null, verb: 'land', place: beach.name, quiet: false }];
  const actions = actionsOf(terms);
  const isPlain = actions.length > 0 && actions.every((action) => action === 'move') && !has(terms, 'quiet');
  if (isForAll && isPlain) return { sure: true, orders, doubt: '' };
  return unsure(`All that I can do with ${beach.name} is land the whole force there.`, orders);
}

/** What one addressee and one place make of the actions. */
function ordersFor(roster: Roster, terms: readonly Term[], named: string | null, place: string | null): LocalReading {
  const landing = landingFor(roster, terms, named, place);
  if (landing) return landing;

  const said = actionsOf(terms);
  const isHushed = said.includes('hush') && said.some((action) => action !== 'hush' && action !== 'stay');
  const isManner = isHushed || (said.includes('hush') && place !== null && said.length > 1);
  const actions = isManner ? said.filter((action) => action !== 'hush') : said;

  const isIntent = place === null && mainActions(actions, 'plan').every((action) => FOR_THE_PLAN.has(action));
  const who = named === 'everyone' && isIntent ? null : named;
  const addressee = addresseeOf(roster, who);
  const main = mainActions(actions, addressee);
  const meant = main.map((action) => verbsFor(action, addressee, place !== null));

  const quiet = isManner || has(terms, 'quiet', 'sneak');
  const orders = meant.flat().map((verb): CoOrder => {
    const isPlaced = ['hold', 'screen', 'grab', 'move', 'take'].includes(verb);
    return { who, verb, place: isPlaced ? place : null, quiet: quiet && verb !== 'go-quiet' };
  });

  if (main.length === 0) return unsure('I heard no order in that.');
  if (main.length > 1) return unsure('That is more than one order.', orders);
  if (orders.length === 0) {
    const isForUnit = addressee === 'plan' && (place !== null || main[0] !== 'take');
    const lacks = isForUnit ? 'Say who is to do that.' : place === null ? 'Say where.' : 'That order takes no place.';
    return unsure(lacks);
  }
  if (typeof meant[0] !== 'string') return unsure('That could mean more than one thing.', orders);
  if (who === 'everyone' && (main[0] === 'attack' || main[0] === 'push')) {
    const intent: CoOrder = { who: null, verb: place === null ? 'press' : 'take', place, quiet };
    return unsure('That could mean more than one thing.', [intent, ...orders]);
  }
  const hushAt = terms.findIndex(({ sense }) => sense === 'hush');
  const isOwnOrder = place === null || terms[hushAt]?.text.startsWith('go') || !has(terms.slice(0, hushAt), 'place');
  if (who === null && isManner && isOwnOrder) return unsure('That may be two orders.', orders);
  if (has(terms, 'ahead') && orders[0].verb !== 'screen') {
    return unsure('That could mean more than one thing.', [{ ...orders[0], verb: 'screen' }, ...orders]);
  }
  return { sure: true, orders, doubt: '' };
}

/** A unit's verb with no unit: those who might be meant. */
function ordersForAnyone(roster: Roster, terms: readonly Term[], place: string | null): CoOrder[] {
  const anyone = place === null ? roster.vehicles.map(({ label }) => label) : ['everyone', 'fresh'];
  return [...new Set([...roster.selected.slice(0, 2), ...anyone])].flatMap((who) =>
    ordersFor(roster, terms, who, place).orders.slice(0, 1),
  );
}

/** Cuts a sentence with two orders before each unit, or else after each place. */
function splitOrders(terms: readonly Term[]): Term[][] {
  const parts: Term[][] = [[]];
  for (const term of terms) {
    const part = parts.at(-1)!;
    const isWhole = part.some(({ sense }) => isAction(sense) || sense === 'to') && has(part, 'unit', 'place');
    const opensAnother = term.sense === 'unit' ? has(part, 'unit') : term.sense === 'and' && has(part, 'place');
    if (isWhole && opensAnother) parts.push([term]);
    else part.push(term);
  }
  return parts;
}

function readOne(roster: Roster, terms: readonly Term[], fallback: readonly Term[] = []): LocalReading {
  const units = mentions(has(terms, 'unit') ? terms : fallback, 'unit');
  const places = mentions(terms, 'place');
  const missing = units.find(({ names }) => names.length === 0);
  if (missing) return unsure(missing.text === 'squad' ? 'Say which squad.' : `We have no “${missing.text}”.`);

  const whos = units.length > 0 ? units.flatMap(({ names }) => names) : [null];
  const wheres = places.length > 0 ? places.flatMap(({ names }) => names) : [null];
  const readings = whos.flatMap((who) => wheres.map((place) => ordersFor(roster, terms, who, place)));
  const orders = readings.flatMap((reading) => reading.orders);
  if (readings.length > 1) {
    const isSeveral = units.length > 1 || places.length > 1;
    return unsure(isSeveral ? 'That is more than one order.' : 'Which is meant?', orders);
  }
  if (readings[0].sure || whos[0] !== null || orders[0]?.verb === 'land') return readings[0];
  return unsure(readings[0].doubt, [...orders, ...ordersForAnyone(roster, terms, wheres[0])]);
}

function doubtOf({ terms, asides }: Sentence): string | undefined {
  const stray = worryingWord(terms);
  if (stray) return `I do not know “${stray.text}”.`;
  const doubtful = terms.find(({ sense }) => DOUBTS[sense]);
  if (doubtful) return DOUBTS[doubtful.sense]!(doubtful.text);
  if (terms.some(({ sense, isInflected }) => sense === 'unit' && isInflected)) return 'Say which one.';
  if (mayLeavePlace(terms)) return 'Tell me where to go, not what to leave.';
  if (isAboutUnit(terms)) return 'I take orders about places, not about other units.';
  if (isClearingAway(terms)) return 'To clear a work away, select an engineer.';
  if (isSmallTalk(terms)) return 'That may be no order.';
  return asides.some(hidesOrder) ? 'There may be more to that than one order.' : undefined;
}

function leavesUnitOpen(terms: readonly Term[]): boolean {
  const units = mentions(terms, 'unit');
  return !has(terms, 'unknown') && (units.length !== 1 || units[0].names.length !== 1);
}

/** In "the depot is empty, squad 2 grab it", the order's place stands in the remark. */
function withAntecedent({ terms, asides }: Sentence): Term[] {
  const places = mentions(asides.flat(), 'place');
  const pronoun = terms.findIndex(({ text }) => text === 'it' || text === 'there');
  if (has(terms, 'place') || pronoun < 0) return terms;
  return [...terms.slice(0, pronoun), ...places, ...terms.slice(pronoun + 1)];
}

/** "Stop" mostly forbids something, but said to a vehicle with no more to it, it is the order to stay there. */
function withHalt(roster: Roster, terms: Term[]): Term[] {
  const isHalt = ({ text }: Term): boolean => text === 'stop' || text === 'halt';
  const rest = terms.filter((term) => !isHalt(term) && !['filler', 'pause', 'there'].includes(term.sense));
  const isToVehicle = rest.length === 1 && addresseeOf(roster, rest[0].names[0] ?? null) === 'vehicle';
  return isToVehicle ? terms.map((term) => (isHalt(term) ? { ...term, sense: 'stay' } : term)) : terms;
}

/** `selected` are the labels of the units to offer first when the sentence names nobody. */
export function readOrder(text: string, view: SideView, selected: readonly string[] = []): LocalReading {
  const { squads, vehicles, places } = view;
  const ownBeaches = view.landing ? view.map.landing!.beaches : [];
  const beaches = ownBeaches.map(({ name, place }) => ({ name, leadsTo: places[place].name }));
  const roster = { squads, vehicles, places, beaches, selected };
  if (text.length > LINE_LETTERS) return unsure(`An order has at most ${LINE_LETTERS} letters.`);
  const plain = splitWords(text).join(' ');
  if ((ASKS_PLAN.test(plain) && ENDS_THERE.test(plain)) || ASKS_DOING.test(plain))
    return { ...unsure('That asks for the plan.'), asksPlan: true };

  const placeNames = [...places, ...beaches].map(({ name }) => name);
  const all = findAddressees(readTerms(text, placeNames), roster);
  const sentence = dropAsides(all);
  const terms = withHalt(roster, withAntecedent(sentence));
  // No guess is offered: the likeliest would be the very thing that was forbidden.
  if (has(terms, 'negation')) {
    return { ...unsure('Tell me what to do instead, such as “hold the line” or “pull back”.'), isNoOrder: true };
  }

  const parts = splitOrders(terms);
  const whole = readOne(roster, terms);
  if (!whole.sure && parts.length > 1) {
    const orders = parts.flatMap((part) => readOne(roster, part, parts[0]).orders.slice(0, 1));
    if (orders.length > 1) return { ...unsure('That is more than one order.', orders), isSeveral: true };
  }
  if (isQuestion(all)) return { ...unsure('That sounds like a question.', whole.orders), isNoOrder: true };
  const doubt = doubtOf(sentence);
  if (!doubt) return !whole.sure && leavesUnitOpen(terms) ? { ...whole, needsTap: true } : whole;
  return { ...unsure(doubt, whole.orders), ...(has(terms, 'condition', 'foreign', 'warning') && { isNoOrder: true }) };
}
