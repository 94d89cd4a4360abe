import { accessSync, constants } from 'node:fs';
import { dirname, extname } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { idOfFixtures, playBatch } from '../balance/batch.ts';
import { compareRuns, formatComparison, type Comparison } from '../balance/compare.ts';
import { toCsv } from '../balance/csv.ts';
import { DEFAULT_PAIRS, DEFAULT_SEEDS, listFixtures, takeShard } from '../balance/fixtures.ts';
import { loadRules, readOverrides, type Overrides } from '../balance/overrides.ts';
import { toHtml } from '../balance/report/page.ts';
import { countMissing, countStuck, describeFixture, mergeRuns, readRun, type Run } from '../balance/run.ts';
import { formatTables } from '../balance/tables.ts';
import type { Command, Input } from '../cli/command.ts';
import { prepareOutput, readUserJson, userPath } from '../cli/files.ts';
import { seedsOption } from '../cli/seeds.ts';
import { PARALLEL, threadCount } from '../threads/parallel.ts';

type Writer = (run: Run, against?: Comparison) => void;
type Made = { run: Run; resumed?: number; discardJournal?: () => void };

const MAX_RUN_BYTES = 400_000_000;
const BATCH_OPTIONS = ['pairs', 'seeds', 'maps', 'extra'];

const FORMATS: Partial<Record<string, (run: Run, against?: Comparison) => string>> = {
  '.json': (run, against) => `${JSON.stringify({ ...run, against })}\n`,
  '.csv': toCsv,
  '.html': toHtml,
};

/** Checked first, so that a long run cannot end with nowhere to put its results. */
function prepareWriter({ options }: Input): Writer | undefined {
  const { out } = options;
  if (out === undefined) return undefined;
  const format = FORMATS[extname(out).toLowerCase()];
  if (!format) throw new InputError(`--out must name a .json, .csv or .html file, not "${out}".`);
  if (options.rules !== undefined && userPath(options.rules) === userPath(out)) {
    throw new InputError(`--out would overwrite the overrides in "${out}".`);
  }
  try {
    const write = prepareOutput(out);
    accessSync(dirname(userPath(out)), constants.W_OK);
    return (run, against) => write(format(run, against));
  } catch (fault) {
    throw fault instanceof InputError ? fault : new InputError(`--out cannot write "${out}": check its folder.`);
  }
}

/** Checks the input, and returns the work. */
function prepareMerge({ args, options, parameters }: Input): () => Made {
  const stray = [...BATCH_OPTIONS, 'rules', 'shard'].find((name) => name in options) ?? Object.keys(parameters)[0];
  if (stray) throw new InputError(`--merge plays no matches, so it takes no --${stray}.`);
  if (args.length === 0) throw new InputError('--merge needs the .json files of one or more runs.');
  const run = mergeRuns(args.map((file) => [file, readUserJson(file, readRun, MAX_RUN_BYTES)]));
  return () => ({ run });
}

async function prepareBatch(input: Input): Promise<() => Promise<Made>> {
  const { args, options, parameters, progress } = input;
  if (args.length > 0) throw new InputError(`Unexpected argument "${args[0]}". Files of runs go after --merge.`);
  const whole = listFixtures(options, parameters);
  const fixtures = takeShard(whole, options.shard);
  const parallel = threadCount(input);
  const tables = await loadRules();
  const rules: Overrides =
    options.rules === undefined ? {} : readUserJson(options.rules, (given) => readOverrides(tables, given));

  const typed = [
    ...Object.entries(options).filter(([name]) => BATCH_OPTIONS.includes(name)),
    ...Object.entries(parameters),
  ];
  const words = typed.map(([name, value = '']) => `--${name} ${/[\s&?]/.test(value) ? `'${value}'` : value}`);
  const batch = { id: idOfFixtures(whole), options: words.join(' '), planned: whole.length };
  const onProgress = (played: number): void => progress(`${played} of ${fixtures.length} matches played`);
  return () => playBatch({ batch, fixtures, rules, parallel, onProgress });
}

function overview({ run, resumed }: Made): string {
  const early = run.matches.filter(({ reason }) => reason !== 'clock').length;
  return [
    `${run.matches.length} matches played; ${early} ended before the clock; ${countStuck(run)} units stuck.`,
    ...(resumed ? [`${resumed} were kept from an interrupted run.`] : []),
    ...(countMissing(run) > 0 ? [`${countMissing(run)} more are in other shards.`] : []),
  ].join(' ');
}

export const command: Command = {
  args: ['[RUN.json...]'],
  takesParameters: true,
  options: {
    pairs: { value: 'A:B,C:D', help: `Presets, team 0's first; or all, or mirrors (default ${DEFAULT_PAIRS})` },
    seeds: seedsOption('Each is played from both bases', DEFAULT_SEEDS),
    maps: { value: 'A,B', help: 'Play everything on each of these maps' },
    extra: { value: 'QUERY', help: "Address parameters for every match, such as 'ai=utility,rules&start=front'" },
    rules: { value: 'FILE', help: 'JSON that overrides figures, such as { "WEAPONS.rifle.hit": 0.25 }' },
    parallel: PARALLEL,
    shard: { value: 'K/N', help: 'Play only the Kth of N parts' },
    merge: { help: 'Play nothing, and pool the runs that are named instead' },
    against: { value: 'RUN.json', help: 'Compare with an earlier run' },
    out: { value: 'FILE', help: 'Also write the results there, as .json, .csv or an .html report' },
  },
  details:
    'Every pairing is played on every seed, once from each base. A draw counts as half a win.\n' +
    'To resume an interrupted run, give the same command again.',

  async run(input) {
    const make = input.switches.has('merge') ? prepareMerge(input) : await prepareBatch(input);
    const earlier =
      input.options.against === undefined ? undefined : readUserJson(input.options.against, readRun, MAX_RUN_BYTES);
    const write = prepareWriter(input);

    const made = await make();
    const { run } = made;
    const against = earlier && compareRuns(earlier, run);
    write?.(run, against);
    made.discardJournal?.();

    const crashes = run.errors.map((crash) => `${describeFixture(crash)}: ${crash.error}`);
    const total = run.errors.length + run.matches.length;
    return {
      json: { ...run, against },
      text: [
        ...formatTables(run.tables),
        ...(against ? formatComparison(against) : []),
        overview(made),
        ...crashes,
      ].join('\n\n'),
      failure: crashes.length > 0 ? `${crashes.length} of ${total} matches crashed or hung.` : undefined,
    };
  },
};
