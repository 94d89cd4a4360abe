// The figures are overridden before any module that reads them is loaded.

import { workerData } from 'node:worker_threads';
import { applyOverrides } from './overrides.ts';

await applyOverrides(workerData.given);
await import('./play.ts');
