// The record of a batch: what its JSON file holds, how such a file is read, and how several become one.

import * as v from 'valibot';
import { InputError } from '../../src/core/base/input-error.ts';
import { MAP_IDS } from '../../src/core/maps/index.ts';
import { MAX_TICK } from '../../src/core/match/schemas.ts';
import { PRESET_NAMES } from '../../src/core/rules/forces.ts';
import type { Fixture } from './fixtures.ts';
import { HeatTotals, type Heat } from './heat.ts';
import type { Overrides } from './overrides.ts';
import type { PlayedMatch } from './play.ts';
import { tabulate, type Tables } from './tables.ts';

export const RUN_FORMAT = 1;

export type Crash = Pick<Fixture, 'id' | 'presets' | 'swap'> & { map: string; seed: number; error: string };

/** All the shards of a batch have its `id`. `options` are as they were typed, and `planned` counts every shard. */
export type Batch = { id: string; options: string; planned: number };

export type Run = {
  format: typeof RUN_FORMAT;
  /** Names the source of the core that played it. */
  source: string;
  rules: Overrides;
  batches: Batch[];
  matches: PlayedMatch[];
  errors: Crash[];
  heat: Record<string, Heat>;
  tables: Tables;
};

function pair<Schema extends v.GenericSchema>(schema: Schema): v.StrictTupleSchema<[Schema, Schema], undefined> {
  return v.strictTuple([schema, schema]);
}

const FIXTURE = {
  id: v.string(),
  map: v.picklist(MAP_IDS),
  seed: v.number(),
  presets: pair(v.picklist(PRESET_NAMES)),
  swap: v.boolean(),
};

const TEAM = v.object({ kills: v.number(), captures: v.number(), stuck: v.number() });

/** All that the tables and reports read. */
export const RUN = v.object({
  format: v.literal(RUN_FORMAT),
  source: v.string(),
  rules: v.record(v.string(), v.union([v.number(), v.boolean()])),
  batches: v.array(v.object({ id: v.string(), options: v.string(), planned: v.number() })),
  matches: v.array(
    v.object({
      ...FIXTURE,
      mode: v.string(),
      hash: v.string(),
      ticks: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TICK)),
      winner: v.nullable(v.picklist([0, 1])),
      reason: v.string(),
      tickets: pair(v.number()),
      teams: pair(TEAM),
      killsByWeapon: v.record(v.string(), v.number()),
      ticketsByMinute: v.pipe(v.array(pair(v.number())), v.nonEmpty()),
    }),
  ),
  errors: v.array(v.object({ ...FIXTURE, error: v.string() })),
  heat: v.record(v.picklist(MAP_IDS), v.object({ walked: v.string(), died: v.string() })),
});

export function readRun(given: unknown): Run {
  const [issue] = v.safeParse(RUN, given, { abortEarly: true }).issues ?? [];
  if (!issue) return { ...(given as Run), tables: tabulate((given as Run).matches) };

  const path = v.getDotPath(issue) ?? 'the file';
  const isNewer = path === 'format' && typeof issue.input === 'number' && issue.input > RUN_FORMAT;
  if (isNewer) throw new InputError('A later release wrote this run.');
  throw new InputError(`This is not the JSON that balance writes. At ${path}: ${issue.message}.`);
}

/** Runs by the names of their files. Only runs of one game can be pooled, and no match may count twice. */
export function mergeRuns(runs: [file: string, run: Run][]): Run {
  const [[firstFile, first]] = runs;
  const heat = new HeatTotals();
  const owners = new Map<string, string>();
  for (const [file, run] of runs) {
    if (run.source !== first.source || JSON.stringify(run.rules) !== JSON.stringify(first.rules)) {
      const cause = run.source === first.source ? 'with different --rules' : 'by different versions of the game';
      throw new InputError(`${firstFile} and ${file} were played ${cause}. Compare them with --against.`);
    }
    for (const match of [...run.matches, ...run.errors]) {
      const owner = owners.get(match.id);
      if (owner) throw new InputError(`${owner} and ${file} both hold ${describeFixture(match)}.`);
      owners.set(match.id, file);
    }
    for (const [map, layers] of Object.entries(run.heat)) heat.add(map, layers);
  }

  const batches = new Map(runs.flatMap(([, run]) => run.batches.map((batch) => [batch.id, batch] as const)));
  const matches = runs.flatMap(([, run]) => run.matches);
  const errors = runs.flatMap(([, run]) => run.errors);
  return { ...first, batches: [...batches.values()], matches, errors, heat: heat.pack(), tables: tabulate(matches) };
}

export function describeFixture({ presets, map, seed, swap }: Omit<Crash, 'error'>): string {
  return `${presets.join(':')} on ${map}, seed ${seed}, swap ${Number(swap)}`;
}

export function countStuck({ matches }: Run): number {
  return matches.reduce((sum, { teams }) => sum + teams[0].stuck + teams[1].stuck, 0);
}

/** The matches that belong to shards which this run does not hold. */
export function countMissing({ batches, matches, errors }: Run): number {
  return batches.reduce((sum, { planned }) => sum + planned, 0) - matches.length - errors.length;
}
