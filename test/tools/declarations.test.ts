import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import * as entry from 'pixel-ops';
import * as library from '../../tools/library.ts';
import { packageFolder, ROOT } from '../../tools/loader/install.js';
import { scratchFolder } from './support.ts';

const USE = `
import { createMatch, type Squad } from 'pixel-ops';

const match = createMatch({ map: 'gorge', seed: 3 });
const squad: Squad = match.view(0).squads[0];
match.order(0, { kind: 'move', units: [squad.id], to: { x: 0, z: 0 } });
// @ts-expect-error
createMatch({ sed: 3 });
// @ts-expect-error
match.order(0, { kind: 'move', units: [squad.id] });
`;

function assertRuns(cwd, ...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });
  assert.equal(status, 0, stdout + stderr);
}

test('the entry gives all that its declarations promise', () => {
  assert.deepEqual(Object.keys(entry), Object.keys(library));
});

test('in another project the library is typed, and a slip is an error', (t) => {
  const project = scratchFolder(t);
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(ROOT, join(project, 'node_modules/pixel-ops'), 'junction');
  writeFileSync(join(project, 'use.mts'), USE);

  assertRuns(ROOT, 'tools/declare.js');
  const compiler = join(packageFolder('typescript'), 'bin/tsc');
  assertRuns(project, compiler, '--strict', '--noEmit', '--module', 'nodenext', 'use.mts');
});
