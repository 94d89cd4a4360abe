import { readFileSync } from 'node:fs';
import { strip } from './strip.js';

const ROOT = new URL('../../', import.meta.url).href;

/** Loads this package's TypeScript. A host program's own files are left to its own loader. */
export function load(address, context, next) {
  const url = new URL(address);
  if (!address.startsWith(ROOT) || !url.pathname.endsWith('.ts')) return next(address, context);
  return { format: 'module', shortCircuit: true, source: strip(readFileSync(url, 'utf8'), address) };
}
