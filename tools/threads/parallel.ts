import { availableParallelism } from 'node:os';
import { numberOption, type Input, type Option } from '../cli/command.ts';
import { runAll, type Settled } from './pool.ts';

const HANGS_AFTER_S = 120;

export const PARALLEL: Option = { value: 'N', help: 'Threads at work at once (default: one for each core)' };

export function threadCount(input: Input): number {
  return numberOption(input, 'parallel', { min: 1, max: 256, whole: true }) ?? availableParallelism();
}

/** Has `script` play a match for each job, on the threads that a command was given. The outcomes keep their order. */
export async function playAll<Answer>(input: Input, script: URL, jobs: readonly unknown[]): Promise<Settled<Answer>[]> {
  const outcomes: Settled<Answer>[] = [];
  let played = 0;
  await runAll<Answer>(jobs, {
    script,
    parallel: threadCount(input),
    silenceS: HANGS_AFTER_S,
    onSettled(outcome, index) {
      outcomes[index] = outcome;
      input.progress(`${++played} of ${jobs.length} matches played`);
    },
  });
  return outcomes;
}
