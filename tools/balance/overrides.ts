// Changes figures of the rules for one batch, without editing the source.

import { readdirSync } from 'node:fs';
import { InputError } from '../../src/core/base/input-error.ts';
import { inWords, plainWord } from '../../src/core/protocol/readers.ts';

/** New values by their paths, such as `WEAPONS.rifle.hit`. */
export type Overrides = Record<string, number | boolean>;

type Table = Record<string, unknown>;

const RULES_FOLDER = new URL('../../src/core/rules/', import.meta.url);
const COUNTS = /Ticks$|^(burst|rounds|magazines?|seats|charges|count|fobKits|extraFobKits|maxSquads)$/;

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null;
}

function* leaves(table: Table, prefix = ''): Generator<[string, unknown]> {
  for (const [key, value] of Object.entries(table)) {
    if (isTable(value)) yield* leaves(value, `${prefix}${key}.`);
    else yield [prefix + key, value];
  }
}

/** Every table that the rules export, by its name. */
export async function loadRules(): Promise<Table> {
  const files = readdirSync(RULES_FOLDER).filter((file) => file.endsWith('.ts'));
  const modules = await Promise.all(files.map((file) => import(new URL(file, RULES_FOLDER).href) as Promise<Table>));
  return Object.fromEntries(modules.flatMap((module) => Object.entries(module).filter(([, value]) => isTable(value))));
}

/** Follows a path in any letter case, and returns it as the source spells it, with the figure that it leads to. */
function locate(rules: Table, typed: string): { keys: string[]; usual: unknown } {
  const keys: string[] = [];
  let usual: unknown = rules;
  for (const word of typed.split('.')) {
    if (!isTable(usual)) throw new InputError(`"${typed}" is no figure: ${keys.join('.')} has no parts.`);
    const key = Object.keys(usual).find((name) => plainWord(name) === plainWord(word));
    if (key === undefined) {
      throw new InputError(`"${typed}" is no figure: in place of "${word}", use ${inWords(Object.keys(usual))}.`);
    }
    keys.push(key);
    usual = usual[key];
  }
  if (isTable(usual)) throw new InputError(`"${typed}" is a table: name ${inWords(Object.keys(usual))} in it.`);
  return { keys, usual };
}

/** What a figure has to be, if `value` is not that. */
function unmetNeed(rules: Table, keys: string[], usual: unknown, value: unknown): string | null {
  if (typeof usual === 'boolean') return typeof value === 'boolean' ? null : 'true or false';
  if (typeof usual !== 'number') return 'left alone, since it is no number or switch';
  if (typeof value !== 'number' || !Number.isFinite(value)) return 'a number';

  const name = keys.at(-1)!;
  const isNegative = ([path, other]: [string, unknown]): boolean =>
    `.${path}`.endsWith(`.${name}`) && Number(other) < 0;
  if (value < 0 && ![...leaves(rules[keys[0]] as Table)].some(isNegative)) return '0 or more';
  return COUNTS.test(name) && !Number.isInteger(value) ? 'a whole number' : null;
}

/** Checks a parsed override file, whose paths may be nested, dotted or both. */
export function readOverrides(rules: Table, given: unknown): Overrides {
  if (!isTable(given) || Array.isArray(given)) {
    throw new InputError('Overrides must be an object such as { "WEAPONS.rifle.hit": 0.25 }.');
  }
  const overrides: Overrides = {};
  for (const [typed, value] of leaves(given)) {
    const { keys, usual } = locate(rules, typed);
    const path = keys.join('.');
    const need = unmetNeed(rules, keys, usual, value);
    if (need) throw new InputError(`${path} must be ${need}, not ${JSON.stringify(value)}.`);
    if (path in overrides) throw new InputError(`${path} is given twice.`);
    overrides[path] = value as number | boolean;
  }
  return Object.fromEntries(Object.entries(overrides).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Changes this thread's rules for good. Call it before the simulation is imported, which derives figures from them. */
export async function applyOverrides(overrides: Overrides): Promise<void> {
  const rules = await loadRules();
  for (const [path, value] of Object.entries(overrides)) {
    const [name, ...keys] = path.split('.');
    let table = rules[name] as Table;
    // Rows share their inner lists, so each step is copied before it is written to.
    for (const key of keys.slice(0, -1)) table = table[key] = structuredClone(table[key]) as Table;
    table[keys.at(-1)!] = value;
  }
}
