#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { ensurePackages } from './loader/install.js';

// A match is over in a second or two, so compiling big inlined functions costs more than they ever win back.
setFlagsFromString('--max-inlined-bytecode-size=100');

// A reader such as `head` may leave before we finish.
process.stdout.on('error', () => process.exit());

ensurePackages();
await import('./loader/register.js');
const { main } = await import('./cli/main.ts');
process.exitCode = await main(process.argv.slice(2));
