import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { ROOT } from '../../tools/loader/install.js';
import { cli, scratchFolder } from '../tools/support.ts';

test('vox describes a file, and names what is wrong with a bad one', async (t) => {
  const tank = join(ROOT, 'models/vox/tank.vox');
  const cutOff = join(scratchFolder(t), 'cut.vox');
  writeFileSync(cutOff, readFileSync(tank).subarray(0, 900));

  const [good, bad] = await Promise.all([cli('vox', tank, '--json'), cli('vox', cutOff, '--json')]);
  assert.ok(JSON.parse(good.stdout).names.includes('turret'));
  assert.notEqual(bad.status, 0);
  assert.match(bad.stderr, /^[^\n]*cut\.vox: [^\n]*cut off[^\n]*\n$/);
});

test('export-vox keeps a copy of an edited file that it replaces', async (t) => {
  const folder = scratchFolder(t);
  writeFileSync(join(folder, 'rally.vox'), 'my edits');
  writeFileSync(join(folder, 'rally.vox.1.bak'), 'older edits');

  assert.equal((await cli('export-vox', 'Rally', '--out', folder)).status, 0);
  assert.deepEqual(readdirSync(folder).toSorted(), ['rally.json', 'rally.vox', 'rally.vox.1.bak', 'rally.vox.2.bak']);
  assert.equal(readFileSync(join(folder, 'rally.vox.2.bak'), 'utf8'), 'my edits');
});

test('portraits draws each card on a clear ground, and opaque app icons', async (t) => {
  const folder = scratchFolder(t);
  const { written } = JSON.parse((await cli('portraits', 'units', 'app', '--out', folder, '--json')).stdout);

  const cards = written.filter((path) => path.startsWith('units/')).map((path) => path.slice('units/'.length));
  assert.deepEqual(cards.toSorted(), readdirSync(join(ROOT, 'icons/units')).toSorted());
  for (const path of written) {
    const alphas = decode(readFileSync(join(folder, path))).data.filter((_, at) => at % 4 === 3);
    const covered = alphas.filter((alpha) => alpha === 255).length / alphas.length;
    assert.ok(path.startsWith('units/') ? covered > 0.15 && covered < 0.9 : covered === 1, `${path}: ${covered}`);
  }
});
