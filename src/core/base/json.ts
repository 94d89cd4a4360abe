import { InputError } from './input-error.ts';

/** Nothing that the game writes has a quarter of these levels. Thousands would overflow whatever walks them. */
const DEEPEST = 64;

function isTooDeep(value: unknown, levelsLeft: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (levelsLeft === 0) return true;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof inner === 'object' && isTooDeep(inner, levelsLeft - 1)) return true;
  }
  return false;
}

/** It refuses a value that refers to itself, too. */
export function checkDepth(value: unknown): void {
  if (isTooDeep(value, DEEPEST)) throw new InputError(`It is nested more than ${DEEPEST} levels deep.`);
}

/** Reads JSON from outside, or throws an `InputError` that says where it goes wrong. */
export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new InputError('It is empty.');
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (fault) {
    throw new InputError(`It is not JSON: ${(fault as Error).message.replace(/\s+/g, ' ')}.`);
  }
  checkDepth(value);
  return value;
}

export function jsonOrUndefined(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}
