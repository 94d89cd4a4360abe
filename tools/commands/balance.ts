import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, extname, resolve } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import { DEFAULT_PAIRS, DEFAULT_SEEDS, listFixtures } from '../balance/fixtures.ts';
import type { PlayedMatch } from '../balance/play.ts';
import { runAll } from '../balance/pool.ts';
import { formatTables, tabulate } from '../balance/tables.ts';
import { numberOption, type Command } from '../cli/command.ts';

const HANGS_AFTER_S = 120;

/** Checked first, so that a long run cannot end with nowhere to put its results. */
function checkWritable(file: string): void {
  if (extname(file).toLowerCase() !== '.json') throw new InputError(`--out must name a .json file, not "${file}".`);
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new InputError(`--out must name a file, and "${file}" is a folder.`);
  try {
    accessSync(existing ? file : dirname(resolve(file)), constants.W_OK);
  } catch {
    throw new InputError(`--out cannot write "${file}": its folder is missing or read-only.`);
  }
}

function overview(matches: readonly PlayedMatch[]): string {
  const early = matches.filter(({ reason }) => reason !== 'clock').length;
  const stuck = matches.reduce((sum, { teams }) => sum + teams[0].stuck + teams[1].stuck, 0);
  return `${matches.length} matches played; ${early} ended before the clock; ${stuck} units stuck.`;
}

export const command: Command = {
  takesParameters: true,
  options: {
    pairs: { value: 'A:B,C:D', help: `Presets, team 0's first (default ${DEFAULT_PAIRS})` },
    seeds: { value: 'LIST', help: `Such as 1,2,3 or 1-200 (default ${DEFAULT_SEEDS})` },
    parallel: { value: 'N', help: 'Matches at once (default: one for each core)' },
    extra: { value: 'QUERY', help: "Address parameters for every match, such as 'ai=utility,rules&start=front'" },
    out: { value: 'FILE.json', help: 'Also write the results there' },
  },
  details: 'Every pairing is played on every seed, once from each base. A draw counts as half a win.',

  async run(input) {
    const { options, parameters, progress } = input;
    const fixtures = listFixtures(options, parameters);
    const parallel = numberOption(input, 'parallel', { min: 1, max: 256, whole: true }) ?? availableParallelism();
    if (options.out !== undefined) checkWritable(options.out);

    const onSettled = (count: number): void => progress(`${count} of ${fixtures.length} matches played`);
    onSettled(0);
    const script = new URL('../balance/worker.js', import.meta.url);
    const outcomes = await runAll<PlayedMatch>(fixtures, { script, parallel, silenceS: HANGS_AFTER_S, onSettled });

    const matches = outcomes.flatMap((outcome) => ('answer' in outcome ? [outcome.answer] : []));
    const errors = outcomes.flatMap((outcome, index) => {
      const { presets, swap, settings } = fixtures[index];
      return 'error' in outcome ? [{ presets, seed: settings.seed, swap, error: outcome.error }] : [];
    });
    const tables = tabulate(matches);
    const json = { matches, errors, tables };
    if (options.out !== undefined) writeFileSync(options.out, `${JSON.stringify(json, null, 2)}\n`);

    const faults = errors.map(
      ({ presets, seed, swap, error }) => `${presets.join(':')}, seed ${seed}, swap ${Number(swap)}: ${error}`,
    );
    return {
      json,
      text: [formatTables(tables), overview(matches), ...faults].filter(Boolean).join('\n\n'),
      failure: errors.length > 0 ? `${errors.length} of ${fixtures.length} matches crashed or hung.` : undefined,
    };
  },
};
