import { parentPort } from 'node:worker_threads';
import type { WorkerMessage } from '../balance/pool.ts';
import { tryCase, type Job, type Verdict } from './try.ts';

parentPort!.on('message', async (job: Job) => {
  parentPort!.postMessage({ kind: 'done', answer: await tryCase(job) } satisfies WorkerMessage<Verdict>);
});
