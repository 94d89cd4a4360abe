// The matches that a batch's options ask for. All of its input is checked here, before any is played.

import { InputError } from '../../src/core/base/input-error.ts';
import { SETTING_LIMITS, parameterNamed, readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { oneOf } from '../../src/core/protocol/readers.ts';
import type { PerTeam, Settings } from '../../src/core/protocol/settings.ts';
import { PRESETS, PRESET_NAMES, type PresetName } from '../../src/core/rules/forces.ts';

export type Fixture = { presets: PerTeam<PresetName>; swap: boolean; settings: Settings };

export const DEFAULT_PAIRS = 'balanced:mechanized,armoured:defensive,air:light,gunships:motorised';
export const DEFAULT_SEEDS = '1,2';
const MOST_MATCHES = 100_000;

/** The parameters that a batch sets for each match, and how to choose them instead. */
const SET_BY_BATCH: Record<string, string> = {
  loadout: 'use --pairs',
  cpuloadout: 'use --pairs',
  commander: 'use arena for models',
  model: 'use arena for models',
  swap: 'every pairing is played from both bases',
};

function items(list: string): string[] {
  return list.split(',').map((item) => item.trim());
}

function readPreset(text: string): PresetName {
  const presets = oneOf(PRESET_NAMES);
  const name = presets.read(text);
  if (!name) throw new InputError(`--pairs takes ${presets.valid}, not "${text}".`);
  return name;
}

function readPairs(list: string): PerTeam<PresetName>[] {
  const pairs = items(list).map((pair): PerTeam<PresetName> => {
    const names = pair.split(':').map((name) => name.trim());
    if (names.length !== 2) throw new InputError(`--pairs must look like balanced:air,light:light, not "${pair}".`);
    return [readPreset(names[0]), readPreset(names[1])];
  });
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/** A seed named twice is played once: the same match twice would only make the intervals look narrower. */
export function readSeeds(list: string): number[] {
  const seeds = new Set<number>();
  for (const item of items(list)) {
    const [, first, last = first] = /^(\d+)(?:\s*-\s*(\d+))?$/.exec(item) ?? [];
    if (first === undefined || Number(first) > Number(last) || Number(last) > SETTING_LIMITS.seed) {
      throw new InputError(`--seeds must look like 1,2,3 or 1-200, from 0 to ${SETTING_LIMITS.seed}, not "${item}".`);
    }
    if (seeds.size + Number(last) - Number(first) >= MOST_MATCHES) throw tooMany();
    for (let seed = Number(first); seed <= Number(last); seed++) seeds.add(seed);
  }
  return [...seeds];
}

function tooMany(): InputError {
  return new InputError(`A batch is at most ${MOST_MATCHES} matches.`);
}

export type BatchOptions = { pairs?: string; seeds?: string; extra?: string };

/** `parameters` are address parameters given as options. They apply to every match, as those in `extra` do. */
export function listFixtures(options: BatchOptions, parameters: Record<string, string> = {}): Fixture[] {
  const raw = [...new URLSearchParams(options.extra?.trim()), ...Object.entries(parameters)];
  const given = readParameters(raw);
  for (const [key] of raw) {
    const advice = SET_BY_BATCH[parameterNamed(key) ?? ''];
    if (advice) throw new InputError(`A batch sets ${key} itself: ${advice}.`);
  }
  if (given.cpu === 'none') throw new InputError('In a batch the CPU commands both sides.');
  if (given.seed !== undefined && options.seeds !== undefined) throw new InputError('Give seed or --seeds, not both.');

  const pairs = readPairs(options.pairs ?? DEFAULT_PAIRS);
  const seeds = given.seed === undefined ? readSeeds(options.seeds ?? DEFAULT_SEEDS) : [given.seed];
  if (pairs.length * seeds.length * 2 > MOST_MATCHES) throw tooMany();

  return pairs.flatMap((presets) =>
    seeds.flatMap((seed) =>
      [false, true].map((swap) => {
        const forces = { loadout: PRESETS[presets[0]], cpuloadout: PRESETS[presets[1]] };
        return { presets, swap, settings: settingsFrom({ ...given, ...forces, cpu: 'both', seed, swap }) };
      }),
    ),
  );
}
