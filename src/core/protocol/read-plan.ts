// The validator keeps what is valid of a plan. This tells its author about the rest.

import * as v from 'valibot';
import { checkDepth } from '../base/json.ts';
import { clip } from '../base/text.ts';
import { SUPPORT_KINDS } from '../rules/support.ts';
import { DIGEST_LIMITS, type Refused } from './digest.ts';
import { NAME_LETTERS } from './fields.ts';
import { ARMOUR_JOBS, nameKey, parsePlan, PlanFields, SQUAD_JOBS, type Plan } from './plan.ts';
import { inWords } from './readers.ts';

export type ReadPlan = { plan: Plan; slips: Refused[] };

type Field = keyof Plan;
type ListField = { [Name in Field]: Plan[Name] extends unknown[] ? Name : never }[Field];
type Loose = Record<string, unknown>;

const UNKNOWN_FIELD = 'A plan has no such field.';
/** Why an entry of each list may be dropped. */
const LISTS: Record<ListField, string> = {
  hold: 'Only three places can be held, each given by its name.',
  squads: `A squad needs an id and a job: ${inWords(SQUAD_JOBS)}.`,
  armour: `Armour needs an id and a job: ${inWords(ARMOUR_JOBS)}.`,
  support: `A call must say what it is for: ${inWords(SUPPORT_KINDS)}.`,
};

function quote(value: unknown): string {
  return clip(typeof value === 'string' ? value : (JSON.stringify(value) ?? String(value)), NAME_LETTERS);
}

function isLoose(value: unknown): value is Loose {
  return typeof value === 'object' && value !== null;
}

function isList(field: Field): field is ListField {
  return field in LISTS;
}

function isNothing(given: unknown): boolean {
  const word = isLoose(given) && 'until' in given ? given.until : given;
  return word === null || (typeof word === 'string' && ['', 'none'].includes(nameKey(word)));
}

/** Whether the validator changed no more than spelling. */
function isKept(given: unknown, kept: unknown): boolean {
  if (kept === null) return isNothing(given);
  if (isLoose(kept)) return isLoose(given) && Object.keys(kept).every((key) => isKept(given[key] ?? null, kept[key]));
  return typeof given === 'string' && typeof kept === 'string' ? nameKey(given) === nameKey(kept) : given === kept;
}

function listSlips(field: ListField, given: unknown, kept: readonly unknown[]): Refused[] {
  const slip = (entry: unknown, why: string): Refused => ({ who: field, asked: quote(entry), why, instead: 'dropped' });
  if (!Array.isArray(given)) return isNothing(given) ? [] : [slip(given, 'That is not a list.')];

  let next = 0;
  return given.flatMap((entry) => {
    if (next === kept.length || !isKept(entry, kept[next])) return isNothing(entry) ? [] : slip(entry, LISTS[field]);
    next++;
    return [];
  });
}

function slipsIn(field: Field, given: unknown, plan: Plan): Refused[] {
  if (given === undefined) return [];
  if (isList(field)) return listSlips(field, given, plan[field]);
  if (isKept(given, plan[field]) || (isNothing(given) && plan[field] === '')) return [];

  const isCut = typeof given === 'string' && (field === 'radio' || field === 'notes');
  if (isCut && given.length === plan[field].length) return [];
  const why = isCut ? 'That is too long.' : 'That is not one of the values allowed.';
  return [{ who: field, asked: quote(given), why, instead: isCut ? 'cut short' : quote(plan[field] ?? 'none') }];
}

/** Throws an `InputError` if it is no plan at all. */
export function readPlan(input: unknown): ReadPlan {
  checkDepth(input);
  const plan = parsePlan(input);
  const slips = Object.entries(input as Loose).flatMap(([key, given]) => {
    if (v.is(v.keyof(PlanFields), key)) return slipsIn(key, given, plan);
    return given === undefined ? [] : { who: quote(key), asked: quote(given), why: UNKNOWN_FIELD, instead: 'ignored' };
  });
  return { plan, slips: slips.slice(0, DIGEST_LIMITS.refused) };
}
