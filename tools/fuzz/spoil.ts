// Small changes to what is valid, which get much further into a reader than noise does.

import { between, chance, pick, type Random } from '../../src/core/base/random.ts';
import { below } from './target.ts';

type Holder = Record<string, unknown>;

export const ODD_NUMBERS = [
  0,
  -1,
  1,
  0.5,
  1e-9,
  255,
  256,
  65_536,
  1e6,
  -1e6,
  2 ** 31 - 1,
  2 ** 32,
  1e15,
  1e308,
  -1e308,
];
const ODD_WORDS = ['', ' ', 'none', 'constructor', '__proto__', 'toString', 'NaN', 'Infinity', '-0', '1e9', '0x10'];
const ODD_SIGNS = [',', '.', '"', '<img src=x>', '=1+1', '$&', '%', '\\', '\0', '\r\n'];
const ODD_LETTERS = ['\ufeff', '\u202e', '\ud800', 'İß', '🙂', '٣'];
export const ODD_TEXTS = [...ODD_WORDS, ...ODD_SIGNS, ...ODD_LETTERS, 'x'.repeat(5000)];
const ODD_OTHERS: unknown[] = [null, undefined, true, false, [], {}, [[]], [null], { toString: 1, valueOf: 1 }];
const DEEP_LEVELS = 10_000;
/** Stands for lists nested too deep for `JSON.stringify` to write. */
const DEEP = '<deep>';

function isHolder(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null && Object.keys(value).length > 0;
}

function oddValue(stream: Random): unknown {
  return structuredClone(pick(stream, pick<unknown[]>(stream, [ODD_NUMBERS, ODD_TEXTS, ODD_OTHERS, [null, DEEP]])));
}

function altered(stream: Random, value: unknown): unknown {
  if (chance(stream, 0.4)) return oddValue(stream);
  if (typeof value === 'boolean') return !value;
  if (typeof value === 'string') return spoilText(stream, value);
  if (typeof value === 'number')
    return pick(stream, [value + 1, value - 1, -value, value * 40, pick(stream, ODD_NUMBERS)]);
  if (!Array.isArray(value) || value.length === 0) return oddValue(stream);

  const at = below(stream, value.length);
  return pick(stream, [[], value.toSpliced(at, 1), [...value, structuredClone(value[at])], value.toReversed()]);
}

/** Changes one value somewhere inside, and says what it did. Each level's keys are equally likely, rare ones too. */
export function spoilValue(stream: Random, root: unknown, path = ''): string {
  if (!isHolder(root)) return 'nothing';
  const key = pick(stream, Object.keys(root));
  if (isHolder(root[key]) && chance(stream, 0.9)) return spoilValue(stream, root[key], `${path}${key}.`);

  root[key] = altered(stream, root[key]);
  return `${path}${key} = ${JSON.stringify(root[key])?.slice(0, 60)}`;
}

/** As `JSON.stringify`, with the deep nests that `spoilValue` asked for. */
export function jsonText(value: unknown): string {
  return JSON.stringify(value).replaceAll(`"${DEEP}"`, () => '['.repeat(DEEP_LEVELS) + ']'.repeat(DEEP_LEVELS));
}

/** The value as JSON, as it is or with a few changes. */
export function maybeSpoilt(stream: Random, value: unknown, odds = 0.5): string {
  const copy = structuredClone(value);
  for (let left = odds; chance(stream, left); left = 0.3) spoilValue(stream, copy);
  return jsonText(copy);
}

export function spoilText(stream: Random, text: string): string {
  const from = below(stream, text.length + 1);
  const to = from + below(stream, 4);
  return pick(stream, [
    text.slice(0, from),
    text.toUpperCase(),
    text.slice(0, from) + text.slice(to),
    text.slice(0, to) + text.slice(from),
    text.slice(0, from) + pick(stream, ODD_TEXTS) + text.slice(to),
    text.slice(0, from) + String.fromCharCode(between(stream, 32, 127)) + text.slice(from + 1),
    pick(stream, ODD_TEXTS),
  ]);
}

/** A changed copy. Lengths and counts are 32-bit words, which may stand at any offset. */
export function spoilBytes(stream: Random, bytes: Uint8Array): Uint8Array {
  const copy = new Uint8Array(bytes);
  const at = below(stream, copy.length);
  if (chance(stream, 0.1) || at + 4 > copy.length) return copy.subarray(0, at);

  if (chance(stream, 0.4)) copy[at] ^= 1 << below(stream, 8);
  else new DataView(copy.buffer).setInt32(chance(stream, 0.7) ? at & ~3 : at, pick(stream, ODD_NUMBERS), true);
  return copy;
}
