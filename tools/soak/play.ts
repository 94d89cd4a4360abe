import { parentPort } from 'node:worker_threads';
import type { WorkerMessage } from '../balance/pool.ts';
import { runTrial, type Trial } from './trial.ts';

const post = (message: WorkerMessage<Trial>): void => parentPort!.postMessage(message);

parentPort!.on('message', (seed: number) =>
  post({ kind: 'done', answer: runTrial(seed, () => post({ kind: 'alive' })) }),
);
