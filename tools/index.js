// The package's entry. It is JavaScript because the loader must be in place before any TypeScript is imported.
import { ensurePackages } from './loader/install.js';

ensurePackages();
await import('./loader/register.js');

export const { createMatch, loadMatch, createRouter, InputError, MAP_IDS, TICKS_PER_SECOND } =
  await import('./library.ts');
