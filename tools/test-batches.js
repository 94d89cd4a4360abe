// Most of a small test file's time goes on loading the game, preparing a map and warming up. So files share a process.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FILES_IN_A_BATCH = 22;
/** These hooks would apply to every test in the process. */
const USES_HOOKS = /^import .*\b(before|after)(Each)?\b.* from 'node:test'/m;

function batchesOf(files) {
  const alone = files.filter((file) => USES_HOOKS.test(readFileSync(file, 'utf8')));
  const sharing = files.filter((file) => !alone.includes(file));
  const batches = [];
  while (sharing.length > 0) batches.push(sharing.splice(0, FILES_IN_A_BATCH));
  return [...batches, ...alone.map((file) => [file])];
}

/** Writes a module for each batch that imports its files. Their names put the longest first. */
export function writeBatches(files, folder) {
  return batchesOf(files).map((batch, index) => {
    const entry = join(folder, `batch-${String(index + 1).padStart(2, '0')}.mjs`);
    writeFileSync(entry, batch.map((file) => `import ${JSON.stringify(pathToFileURL(file))};\n`).join(''));
    return entry;
  });
}
