#!/usr/bin/env node
import { ensurePackages } from './loader/install.js';

ensurePackages();
await import('./loader/register.js');
const { main } = await import('./cli/main.ts');
process.exitCode = await main(process.argv.slice(2));
