// The worker's side of hold-balance: it plays each defence that it is sent.

import { parentPort } from 'node:worker_threads';
import { playDefence, type Defence } from './defence.ts';

parentPort!.on('message', (defence: Defence) =>
  parentPort!.postMessage({ kind: 'done', answer: playDefence(defence) }),
);
