import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { InputError } from '../../src/core/base/input-error.ts';
import type { Row } from '../bench/row.ts';
import { BENCHMARKS } from '../bench/table.ts';
import type { Command, Input } from '../cli/command.ts';
import { columns, figure } from '../cli/text.ts';
import { ROOT } from '../loader/install.js';

type Result = Row & { benchmark: string; met: boolean | null };

async function runHere(benchmark: string, progress: Input['progress']): Promise<Result[]> {
  const { measure } = await BENCHMARKS[benchmark][1]();
  progress(benchmark);
  const rows = await measure((text) => progress(`${benchmark}: ${text}`));
  return rows.map((row) => ({ benchmark, ...row, met: row.atMost === undefined ? null : row.value <= row.atMost }));
}

/** In a process of its own, so that no benchmark warms or litters the next. Null if it failed. */
function runApart(benchmark: string): Result[] | null {
  const words = [join(ROOT, 'tools/cli.js'), 'bench', benchmark, '--json'];
  const { status, stdout } = spawnSync(process.execPath, words, { encoding: 'utf8', stdio: ['ignore', 'pipe', 2] });
  return status === 0 ? JSON.parse(stdout).rows : null;
}

function cells({ what, value, unit, atMost, met, yardstick = '' }: Result): string[] {
  const target = atMost === undefined ? '' : `≤ ${figure(atMost)}`;
  return [what, `${figure(value)} ${unit}`, target, met === null ? '' : met ? 'met' : 'MISSED', yardstick];
}

const listing = Object.entries(BENCHMARKS).map(([name, [summary]]) => [name, summary]);

export const command: Command = {
  args: ['[NAME...]'],
  details: `With no name, all of them run:\n${columns(listing, '  ')}`,

  async run({ args, progress }) {
    const all = Object.keys(BENCHMARKS);
    const names = args.length > 0 ? args.map((name) => name.trim().toLowerCase()) : all;
    const unknown = names.find((name) => !all.includes(name));
    if (unknown !== undefined) throw new InputError(`Unknown benchmark "${unknown}". Valid: ${all.join(', ')}.`);

    const results = names.length === 1 ? [await runHere(names[0], progress)] : names.map(runApart);
    const rows = results.flatMap((result) => result ?? []);
    const failed = names.filter((_, i) => !results[i]);
    return {
      json: { rows, failed },
      text: columns([['What', 'Measured', 'Target', '', 'Yardstick'], ...rows.map(cells)]),
      failure: failed.length > 0 ? `These benchmarks did not finish: ${failed.join(', ')}.` : undefined,
    };
  },
};
