// Runs jobs on worker threads. A job that crashes or hangs costs its worker, and nothing else.

import { Worker } from 'node:worker_threads';

/** What a worker posts: signs of life while it works, then its answer. */
export type WorkerMessage<Answer> = { kind: 'alive' } | { kind: 'done'; answer: Answer };
export type Settled<Answer> = { answer: Answer } | { error: string };

export type PoolOptions<Answer> = {
  /** The module that answers the jobs. It finds this `workerData` as `given` in its thread's own. */
  script: URL;
  workerData?: unknown;
  parallel: number;
  /** A worker that is silent for this long is taken to hang. */
  silenceS: number;
  /** A worker whose heap passes this is ended. */
  heapMb?: number;
  onSettled: (outcome: Settled<Answer>, index: number) => void;
};

const THREAD_START = new URL('../loader/thread.js', import.meta.url);

function ask<Answer>(worker: Worker, job: unknown, silenceS: number): Promise<Settled<Answer>> {
  return new Promise((resolve) => {
    const settle = (settled: Settled<Answer>): void => {
      clearTimeout(watchdog);
      worker.off('message', onMessage).off('error', onError).off('exit', onExit);
      resolve(settled);
    };
    const onMessage = (message: WorkerMessage<Answer>): void => {
      if (message.kind === 'done') settle({ answer: message.answer });
      else watchdog.refresh();
    };
    const onError = (fault: Error): void => settle({ error: fault.stack ?? String(fault) });
    const onExit = (): void => settle({ error: 'Its worker stopped.' });
    const watchdog = setTimeout(() => settle({ error: `It hung: no progress for ${silenceS} s.` }), silenceS * 1000);

    worker.on('message', onMessage).on('error', onError).on('exit', onExit).postMessage(job);
  });
}

/** Hands over each outcome as it comes, and keeps none. */
export async function runAll<Answer>(jobs: readonly unknown[], options: PoolOptions<Answer>): Promise<void> {
  let started = 0;

  async function drain(): Promise<void> {
    let worker: Worker | undefined;
    try {
      while (started < jobs.length) {
        const index = started++;
        worker ??= new Worker(THREAD_START, {
          workerData: { script: options.script.href, given: options.workerData },
          resourceLimits: { maxOldGenerationSizeMb: options.heapMb },
        });
        const outcome = await ask<Answer>(worker, jobs[index], options.silenceS);
        options.onSettled(outcome, index);
        if ('answer' in outcome) continue;
        await worker.terminate();
        worker = undefined;
      }
    } finally {
      await worker?.terminate();
    }
  }

  await Promise.all(Array.from({ length: Math.min(options.parallel, jobs.length) }, drain));
}
