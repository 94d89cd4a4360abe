// A worker's side of the pool.

import { parentPort } from 'node:worker_threads';
import type { WorkerMessage } from './pool.ts';

function post(message: WorkerMessage<unknown>): void {
  parentPort!.postMessage(message);
}

/** A long job calls this now and then, or it is taken to hang. */
export function showLife(): void {
  post({ kind: 'alive' });
}

export function answerJobs<Job>(work: (job: Job) => unknown): void {
  parentPort!.on('message', async (job: Job) => post({ kind: 'done', answer: await work(job) }));
}
