import { InputError } from '../../src/core/base/input-error.ts';
import { readParameters, SETTING_LIMITS } from '../../src/core/protocol/parameters.ts';
import type { Input, Option } from './command.ts';

const MOST_SEEDS = 100_000;

/** `each` says what one seed stands for, as in "One match for each". */
export function seedsOption(each: string, usual: string): Option {
  return { value: 'LIST', help: `${each}. Such as 1,2,3 or 1-200 (default ${usual})` };
}

/** A seed named twice is played once: the same match twice would only make the intervals look narrower. */
export function readSeeds(list: string): number[] {
  const seeds = new Set<number>();
  for (const item of list.split(',').map((each) => each.trim())) {
    const [, first, last = first] = /^(\d+)(?:\s*[-–]\s*(\d+))?$/.exec(item) ?? [];
    if (first === undefined || Number(first) > Number(last) || Number(last) > SETTING_LIMITS.seed) {
      throw new InputError(`--seeds must look like 1,2,3 or 1-200, from 0 to ${SETTING_LIMITS.seed}, not "${item}".`);
    }
    if (seeds.size + Number(last) - Number(first) >= MOST_SEEDS) {
      throw new InputError(`--seeds may ask for at most ${MOST_SEEDS} matches or cases.`);
    }
    for (let seed = Number(first); seed <= Number(last); seed++) seeds.add(seed);
  }
  return [...seeds];
}

/** Those of `--seeds`, or the one of `--seed`, or else the usual. */
export function seedsOf({ options, parameters }: Input, usual: string): number[] {
  const { seed } = readParameters(parameters);
  if (seed === undefined) return readSeeds(options.seeds ?? usual);
  if (options.seeds !== undefined) throw new InputError('Give --seed or --seeds, not both.');
  return [seed];
}
