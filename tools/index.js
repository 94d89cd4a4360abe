// The package's entry. It is JavaScript because the loader must be in place before any TypeScript is imported.
import { ensurePackages } from './loader/install.js';

ensurePackages();
await import('./loader/register.js');

export const {
  createMatch,
  loadMatch,
  playBots,
  systemPrompt,
  PLAN_JSON_SCHEMA,
  createRouter,
  InputError,
  MAP_IDS,
  TICKS_PER_SECOND,
} = await import('./library.ts');
