// Runs jobs on worker threads. A job that crashes or hangs costs its worker, and nothing else.

import { Worker } from 'node:worker_threads';

/** What a worker posts: signs of life while it works, then its answer. */
export type WorkerMessage<Answer> = { kind: 'alive' } | { kind: 'done'; answer: Answer };
export type Settled<Answer> = { answer: Answer } | { error: string };

export type PoolOptions = {
  script: URL;
  parallel: number;
  /** A worker that is silent for this long is taken to hang. */
  silenceS: number;
  onSettled: (count: number) => void;
};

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

/** The outcomes, in the order of the jobs. */
export async function runAll<Answer>(jobs: readonly unknown[], options: PoolOptions): Promise<Settled<Answer>[]> {
  const outcomes: Settled<Answer>[] = [];
  let started = 0;
  let settled = 0;

  async function drain(): Promise<void> {
    let worker: Worker | undefined;
    while (started < jobs.length) {
      const index = started++;
      worker ??= new Worker(options.script);
      outcomes[index] = await ask<Answer>(worker, jobs[index], options.silenceS);
      options.onSettled(++settled);
      if ('answer' in outcomes[index]) continue;
      await worker.terminate();
      worker = undefined;
    }
    await worker?.terminate();
  }

  await Promise.all(Array.from({ length: Math.min(options.parallel, jobs.length) }, drain));
  return outcomes;
}
