// Finds the units that a sentence names: "squad three", "SQ-03", "third squad", "the medics", "the second APC".

import { isAircraft, isApc, isArmour, isSupplyTruck } from '../../protocol/queries.ts';
import type { SquadKind, VehicleKind } from '../../rules/units.ts';
import { isAction, SOUNDS_LIKE } from './lexicon.ts';
import type { Term } from './terms.ts';

/** What a sentence may name. */
export type Roster = {
  squads: readonly { label: string; role: SquadKind }[];
  vehicles: readonly { label: string; kind: VehicleKind }[];
  places: readonly { name: string }[];
  /** Those that the side may land on, each with the place behind it. */
  beaches: readonly { name: string; leadsTo: string }[];
  selected: readonly string[];
};

/** After these, "squad to" is the start of "to hold", and not squad two. */
const TAKES_TO = /^(tell|order|ask|get|want|need|send|like|would like|move)$/;

const VEHICLE_CLASSES: Partial<Record<string, (vehicle: { kind: string }) => boolean>> = {
  helicopter: isAircraft,
  armour: isArmour,
  anyTruck: (vehicle) => vehicle.kind === 'truck' || isSupplyTruck(vehicle),
  apc: isApc,
  supplyTruck: isSupplyTruck,
};

function labelsOf(roster: Roster, { sense, names: [kind] }: Term): string[] {
  if (sense !== 'vehicle') {
    return roster.squads.filter(({ role }) => sense !== 'role' || role === kind).map(({ label }) => label);
  }
  const fits = VEHICLE_CLASSES[kind] ?? ((vehicle) => vehicle.kind === kind);
  return roster.vehicles.filter(fits).map(({ label }) => label);
}

function numbered(labels: string[], number: string | number): string[] {
  return labels.filter((label) => Number(label.replace(/\D/g, '')) === Number(number));
}

function isHead(term: Term | undefined): boolean {
  return term?.sense === 'squad' || term?.sense === 'role' || term?.sense === 'vehicle';
}

/** The number that dictation has written as another word, in "squad for" or "squad to". */
function misheardNumber(terms: readonly Term[], at: number): number | undefined {
  const [head, word, next] = terms.slice(at, at + 3);
  if (head.sense !== 'squad' || head.followsArticle || !word) return undefined;
  const isPreposition = next?.sense === 'place' || (TAKES_TO.test(terms[at - 1]?.text) && next?.sense !== 'to');
  return word.text === 'to' && isPreposition ? undefined : SOUNDS_LIKE.get(word.text);
}

/** The unit named from `at` on: the labels that it may mean, and how many terms name it. */
function unitAt(terms: readonly Term[], at: number, roster: Roster, earlier: Term[]): [string[], number] | undefined {
  const [term, next] = terms.slice(at, at + 2);
  if (term.sense === 'ordinal' && isHead(next) && terms[at + 2]?.sense !== 'number') {
    return [numbered(labelsOf(roster, next), term.names[0]), 2];
  }
  if (term.sense === 'number') {
    // Radio procedure: "Three, hold the depot", or "one and two". In "two squads" it is a count.
    const isCall = earlier.every(({ sense }) => ['filler', 'pause', 'and', 'unit', 'move'].includes(sense));
    const isCalled = next && (isAction(next.sense) || ['pause', 'and', 'to', 'filler'].includes(next.sense));
    const isListed = earlier.at(-1)?.sense === 'and';
    return (isCall && isCalled) || isListed ? [numbered(labelsOf(roster, term), term.names[0]), 1] : undefined;
  }
  if (!isHead(term)) return undefined;

  const isRefilled = term.text === 'truck' && terms.some(({ sense }) => sense === 'refill');
  const labels = labelsOf(roster, isRefilled ? { ...term, names: ['supplyTruck'] } : term);
  const skip = next?.text === 'number' ? 1 : 0;
  const after = terms[at + 1 + skip];
  if (after?.sense === 'number') {
    // "Number one squad".
    const isHeadLast = term.text === 'number' && terms[at + 2]?.text === 'squad';
    return [numbered(labels, after.names[0]), isHeadLast ? 3 : 2 + skip];
  }
  const misheard = misheardNumber(terms, at);
  if (misheard !== undefined) return [numbered(labels, misheard), 2];
  return [term.sense === 'squad' ? [] : labels, 1];
}

/** Replaces each mention of a unit or group by one term, whose `names` are the labels that it may mean. */
export function findAddressees(terms: readonly Term[], roster: Roster): Term[] {
  const found: Term[] = [];
  for (let at = 0; at < terms.length; at++) {
    const term = terms[at];
    const last = found.at(-1);
    const unit = unitAt(terms, at, roster, found);

    if (unit && last?.sense === 'enemy') {
      found.push({ ...term, sense: 'errand' });
    } else if (unit) {
      const text = terms.slice(at, at + unit[1]).map((part) => part.text);
      found.push({ ...term, sense: 'unit', names: unit[0], text: text.join(' ') });
      at += unit[1] - 1;
    } else if (/^(at|in) base$/.test(term.text) && terms.some(({ sense }) => sense === 'vehicle')) {
      found.push({ ...term, sense: 'home' });
    } else if (term.sense === 'everyone' || term.sense === 'fresh') {
      // "All the fresh squads" are the fresh squads.
      if (term.sense === 'fresh' && last?.text === 'all') found.pop();
      found.push({ ...term, sense: 'unit', names: [term.sense] });
    } else {
      found.push(term.text === 'first' ? { ...term, sense: 'filler' } : term);
    }
  }
  return found;
}
