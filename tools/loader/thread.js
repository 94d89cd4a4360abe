// Where every worker thread starts, since none inherits the loader of the thread that starts it.

import { workerData } from 'node:worker_threads';

await import('./register.js');
await import(workerData.script);
