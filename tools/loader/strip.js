import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { threadId } from 'node:worker_threads';
import { packageFolder } from './install.js';

const SWC = '@swc/wasm-typescript';
/** Starting swc and warming it up is half of a command's start, so its work is kept: one entry for each file. */
const CACHE = join(packageFolder(SWC), '../../.cache/pixel-ops');

function blank(source, filename) {
  const { transformSync } = createRequire(import.meta.url)(SWC);
  try {
    return transformSync(source, { mode: 'strip-only', filename }).code;
  } catch (fault) {
    // swc throws a plain object, not an Error.
    throw new SyntaxError(`${filename}:${fault.startLine}: ${fault.message}`);
  }
}

/** The cache may be absent or read-only, and nothing depends on it. */
function attempt(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Blanks a file's types in place, so that lines and columns in stack traces stay true. */
export function strip(source, filename) {
  const entry = join(CACHE, hash('sha1', filename));
  const stamp = hash('sha1', source);
  const kept = attempt(() => readFileSync(entry, 'utf8'));
  // The stamp comes last, so an entry that was cut short is not used.
  if (kept?.endsWith(stamp)) return kept.slice(0, -stamp.length);

  const code = blank(source, filename);
  attempt(() => {
    const partial = `${entry}.${process.pid}.${threadId}`;
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(partial, code + stamp);
    renameSync(partial, entry);
  });
  return code;
}
