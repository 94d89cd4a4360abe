import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { openGame } from '../../tools/browser/open-game.ts';
import { createMatch } from '../../tools/library.ts';
import { checkPage, PICK_SCENE } from '../../tools/pick/checks.ts';
import { mapThumbnails } from '../../tools/portraits/maps.ts';
import { cli, scratchFolder } from './support.ts';

test('sim-test prints what a script returns, from a page that plays the same match as Node', async (t) => {
  const script = join(scratchFolder(t), 'script.js');
  writeFileSync(script, 'step(100); await a.ready; console.error("Noted"); return m.hash(); // the end');
  const { status, stdout } = await cli('sim-test', '?cpu=both&hud=0', script, '--seed', 3, '--json');

  const { result, errors } = JSON.parse(stdout);
  assert.equal(result, createMatch('cpu=both&seed=3&warp=10').hash());
  assert.deepEqual([status, errors.length], [1, 1]);
  assert.match(errors[0], /^Noted/);
});

test('shoot saves the frame at which a predicate holds, and reports one that never does', async (t) => {
  const folder = scratchFolder(t);
  const [jobs, good, never] = ['jobs.json', 'shots/good.png', 'never.png'].map((name) => join(folder, name));
  const job = { url: '?map=airfield&cpu=both&hud=0', width: 320, height: 200, seconds: 2, camera: { zoom: 2 } };
  writeFileSync(
    jobs,
    JSON.stringify([
      { ...job, until: 'false', out: never },
      { ...job, until: 'app.match.tick >= 12', out: good },
    ]),
  );

  const { status, stdout } = await cli('shoot', jobs, '--json');
  const { shots, errors } = JSON.parse(stdout);
  assert.deepEqual([status, shots, existsSync(never)], [1, [{ out: good, tick: 12 }], false]);
  assert.match(errors[0], /never held, up to tick 20/);

  const { width, height, data } = decode(readFileSync(good));
  assert.deepEqual([width, height], [320, 200]);
  assert.ok(new Set(data).size > 20);
});

test('the checks of pick-test pass on the game, and fail on a page that picks wrongly', async (t) => {
  const { page, errors, close } = await openGame(PICK_SCENE, {
    viewport: { width: 640, height: 400, deviceScaleFactor: 2 },
  });
  t.after(close);
  const tally = await checkPage(page);
  assert.deepEqual([tally.failures, errors], [[], []]);
  assert.ok(tally.picks > 50 && tally.orders >= 6, JSON.stringify(tally));

  await page.evaluate('app.pick = () => null');
  const { failures } = await checkPage(page);
  assert.ok(failures.length > 50 && failures.includes('no clicks could be checked'));
});

test('a map’s thumbnail is drawn in the page', async () => {
  const [[name, { width, height, data }]] = await mapThumbnails(['airfield']);
  assert.deepEqual([name, width, height], ['maps/airfield.png', 160, 100]);
  assert.ok(new Set(new Uint32Array(data.buffer)).size > 10, 'it has more than a few colours');
});
