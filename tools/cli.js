#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { SHORT_RUN_FLAGS } from './loader/engine.js';
import { ensurePackages } from './loader/install.js';

for (const flag of SHORT_RUN_FLAGS) setFlagsFromString(flag);

// A reader such as `head` may leave before we finish.
process.stdout.on('error', () => process.exit());

ensurePackages();
await import('./loader/register.js');
const { main } = await import('./cli/main.ts');
process.exitCode = await main(process.argv.slice(2));
