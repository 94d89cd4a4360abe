import { random, type Random } from '../../src/core/base/random.ts';

/** One input, ready to try. `run` may throw an `InputError`; anything else that it throws is a fault. */
export type Case = { input: string; run: () => unknown };

/** Makes a case from the seed and its stream alone, so that it is the same in any run. */
export type Target = (stream: Random, seed: number) => Case;

export function below(stream: Random, limit: number): number {
  return Math.floor(random(stream) * limit);
}

export function several<T>(stream: Random, most: number, make: () => T): T[] {
  return Array.from({ length: 1 + below(stream, most) }, make);
}
