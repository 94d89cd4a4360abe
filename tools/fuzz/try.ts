import { InputError } from '../../src/core/base/input-error.ts';
import { createRandom } from '../../src/core/base/random.ts';
import { TARGETS } from './table.ts';

export type Job = { target: string; seed: number };
export type Verdict = { outcome: 'taken' | 'refused' | 'fault'; input: string; why: string };

export const MEMORY_CAP_MB = 512;
const QUOTED_LETTERS = 400;

/** An error's message and the first places in it that are ours. */
function describe(fault: unknown): string {
  const [message, ...frames] = String((fault as Error).stack ?? fault).split('\n    at ');
  return [message.slice(0, QUOTED_LETTERS), ...frames.filter((frame) => frame.includes('.ts:')).slice(0, 2)].join(
    '\n    at ',
  );
}

export async function tryCase({ target, seed }: Job): Promise<Verdict> {
  const made = (await TARGETS[target]())(createRandom(seed, target), seed);
  const input = made.input.slice(0, QUOTED_LETTERS);
  try {
    await made.run();
    // The cap on a thread's heap does not count these.
    if (process.memoryUsage().arrayBuffers > MEMORY_CAP_MB * 1e6) throw new Error('Its buffers passed the cap.');
    return { outcome: 'taken', input, why: '' };
  } catch (fault) {
    if (fault instanceof InputError) return { outcome: 'refused', input, why: fault.message };
    return { outcome: 'fault', input, why: describe(fault) };
  }
}
