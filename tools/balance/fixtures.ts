// The matches that a batch's options ask for. All of its input is checked here, before any is played.

import { hashText } from '../../src/core/base/hash.ts';
import { InputError } from '../../src/core/base/input-error.ts';
import { checkEnds } from '../../src/core/match/handle.ts';
import { parameterNamed, readParameters, settingsFrom } from '../../src/core/protocol/parameters.ts';
import { oneOf, plainWord } from '../../src/core/protocol/readers.ts';
import type { PerTeam, Settings } from '../../src/core/protocol/settings.ts';
import { PRESETS, PRESET_NAMES, type PresetName } from '../../src/core/rules/forces.ts';
import { readSeeds } from '../cli/seeds.ts';

/** `id` is the same for the same settings, in whatever batch. */
export type Fixture = { id: string; presets: PerTeam<PresetName>; swap: boolean; settings: Settings };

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

/** The garrison is half a force, made for base defence. */
const RIVALS = PRESET_NAMES.filter((name) => name !== 'garrison');

/** Words for whole sets of pairings. In `all` each two presets meet once, and take turns to be team 0. */
const PAIR_SETS = new Map<string, PerTeam<PresetName>[]>([
  ['mirrors', RIVALS.map((name) => [name, name])],
  [
    'all',
    RIVALS.flatMap((first, rank) =>
      RIVALS.slice(rank + 1).map((second, gap): PerTeam<PresetName> => (gap % 2 ? [second, first] : [first, second])),
    ),
  ],
]);

function readPairs(list: string): PerTeam<PresetName>[] {
  const pairs = items(list).flatMap((pair): PerTeam<PresetName>[] => {
    const set = PAIR_SETS.get(plainWord(pair));
    if (set) return set;
    const names = pair.split(':').map((name) => name.trim());
    if (names.length !== 2) throw new InputError(`--pairs must look like balanced:air,light:light, not "${pair}".`);
    return [[readPreset(names[0]), readPreset(names[1])]];
  });
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

function readMap(text: string): string | undefined {
  if (text === '') throw new InputError('--maps must look like gorge,hollow, with no empty entry.');
  return readParameters({ map: text }).map;
}

function tooMany(): InputError {
  return new InputError(`A batch is at most ${MOST_MATCHES} matches.`);
}

export type BatchOptions = { pairs?: string; seeds?: string; maps?: string; extra?: string };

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
  if (given.map !== undefined && options.maps !== undefined) throw new InputError('Give map or --maps, not both.');

  const pairs = readPairs(options.pairs ?? DEFAULT_PAIRS);
  const seeds = given.seed === undefined ? readSeeds(options.seeds ?? DEFAULT_SEEDS) : [given.seed];
  const named = options.maps === undefined ? [given.map] : items(options.maps).map(readMap);
  const maps = [...new Set(named)];
  if (maps.length * pairs.length * seeds.length * 2 > MOST_MATCHES) throw tooMany();

  const fixtureOf = (map: string | undefined, presets: PerTeam<PresetName>, seed: number, swap: boolean): Fixture => {
    const forces = { loadout: PRESETS[presets[0]], cpuloadout: PRESETS[presets[1]] };
    const settings = settingsFrom({ ...given, ...forces, ...(map && { map }), cpu: 'both', seed, swap });
    checkEnds(settings, Infinity);
    return { id: hashText(JSON.stringify([presets, settings])), presets, swap, settings };
  };
  return maps.flatMap((map) =>
    pairs.flatMap((presets) =>
      seeds.flatMap((seed) => [false, true].map((swap) => fixtureOf(map, presets, seed, swap))),
    ),
  );
}

/** Deals the fixtures out in twos, so that a shard plays each of its seeds from both bases. */
export function takeShard(fixtures: Fixture[], shard = '1/1'): Fixture[] {
  const [, part, parts] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(shard) ?? []).map(Number);
  if (!(part >= 1 && part <= parts)) {
    throw new InputError(`--shard must look like 2/8, from 1/8 to 8/8, not "${shard}".`);
  }
  return fixtures.filter((_, index) => Math.floor(index / 2) % parts === part - 1);
}
