import { InputError } from '../../src/core/base/input-error.ts';
import { oneOf } from '../../src/core/protocol/readers.ts';
import type { Command } from '../cli/command.ts';
import { seedsOf, seedsOption } from '../cli/seeds.ts';
import { columns } from '../cli/text.ts';
import { TARGETS } from '../fuzz/table.ts';
import { MEMORY_CAP_MB, type Job, type Verdict } from '../fuzz/try.ts';
import { PARALLEL, threadCount } from '../threads/parallel.ts';
import { runAll } from '../threads/pool.ts';

const DEFAULT_SEEDS = '1-500';
const HANGS_AFTER_S = 20;
const FAULTS_SHOWN = 30;
const NAMES = Object.keys(TARGETS);

function readTarget(typed: string): string {
  const name = oneOf(NAMES).read(typed);
  if (!name) throw new InputError(`Unknown target "${typed}". Valid: ${NAMES.join(', ')}.`);
  return name;
}

export const command: Command = {
  args: ['[TARGET...]'],
  options: {
    seeds: seedsOption('One case for each', DEFAULT_SEEDS),
    parallel: PARALLEL,
  },
  details:
    `Targets: ${NAMES.join(', ')}.\n` +
    `A fault is any error but a clear refusal, a case that takes ${HANGS_AFTER_S} s, or ${MEMORY_CAP_MB} MB in use.`,

  async run(input) {
    const names = input.args.length > 0 ? input.args.map(readTarget) : NAMES;
    const seeds = seedsOf(input, DEFAULT_SEEDS);
    const jobs = names.flatMap((target) => seeds.map((seed): Job => ({ target, seed })));
    const counts = Object.fromEntries(names.map((name) => [name, { taken: 0, refused: 0, fault: 0 }]));
    const faults: (Job & Verdict)[] = [];

    await runAll<Verdict>(jobs, {
      script: new URL('../fuzz/thread.ts', import.meta.url),
      parallel: threadCount(input),
      silenceS: HANGS_AFTER_S,
      heapMb: MEMORY_CAP_MB,
      onSettled(settled, index) {
        const job = jobs[index];
        const verdict: Verdict =
          'answer' in settled ? settled.answer : { outcome: 'fault', input: '', why: settled.error };
        counts[job.target][verdict.outcome]++;
        if (verdict.outcome === 'fault') faults.push({ ...job, ...verdict });
        input.progress(`${index + 1} of ${jobs.length} cases tried, ${faults.length} faults`);
      },
    });

    // Faults that end at one place are shown once.
    const distinct = new Map(faults.toReversed().map((fault) => [fault.why.split('\n    at ')[1] ?? fault.why, fault]));
    const shown = [...distinct.values()].slice(0, FAULTS_SHOWN);
    const rows = Object.entries(counts).map(([name, { taken, refused, fault }]) => [name, taken, refused, fault]);
    const verdict = `${faults.length} of ${jobs.length} cases found a fault.`;
    return {
      json: { counts, faults },
      text: [
        ...shown.map((fault) => `fuzz ${fault.target} --seeds ${fault.seed}\n  ${fault.input}\n  ${fault.why}`),
        columns([['Target', 'Taken', 'Refused', 'Faults'], ...rows]),
        verdict,
      ].join('\n\n'),
      failure: faults.length > 0 ? verdict : undefined,
    };
  },
};
