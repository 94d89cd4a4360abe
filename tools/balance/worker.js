import { workerData } from 'node:worker_threads';

// A worker thread does not inherit the loader of the thread that starts it.
await import('../loader/register.js');
const { applyOverrides } = await import('./overrides.ts');
await applyOverrides(workerData);
await import('./play.ts');
