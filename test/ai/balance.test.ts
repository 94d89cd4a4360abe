import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { listFixtures } from '../../tools/balance/fixtures.ts';
import { runAll } from '../../tools/balance/pool.ts';
import { interval, tabulate } from '../../tools/balance/tables.ts';
import { cli, scratchFolder } from '../tools/support.ts';

test('the default batch is four pairings on two seeds from both bases, and fields every preset', () => {
  const fixtures = listFixtures({});
  assert.equal(fixtures.length, 16);
  assert.equal(new Set(fixtures.flatMap(({ presets }) => presets)).size, 8);
});

test('pairs, seeds and extras are read as people type them, and repeats are played once', () => {
  const fixtures = listFixtures({ pairs: ' Air : light,air:LIGHT', seeds: '3 - 4, 4', extra: '?ai=utility,rules' });
  assert.deepEqual(
    fixtures.map(({ presets, swap, settings }) => [
      ...presets,
      settings.seed,
      swap,
      settings.swap,
      settings.planner[1],
    ]),
    [3, 4].flatMap((seed) => [false, true].map((swap) => ['air', 'light', seed, swap, swap, 'rules'])),
  );
});

test('bad input is refused with its cause', () => {
  for (const [options, cause] of [
    [{ pairs: 'balanced' }, /--pairs must look like/],
    [{ pairs: 'balanced:navy' }, /not "navy"/],
    [{ seeds: '5-1' }, /--seeds must look like/],
    [{ seeds: '' }, /--seeds must look like/],
    [{ seeds: '1-4000000000' }, /at most 100000 matches/],
    [{ extra: 'map=moon' }, /map must be/],
    [{ extra: 'swap=1' }, /both bases/],
    [{ extra: 'seed=1', seeds: '2' }, /not both/],
  ]) {
    assert.throws(() => listFixtures(options), { name: 'InputError', message: cause });
  }
});

test('an output file that cannot be written is refused before any match', async (t) => {
  const { status, stderr } = await cli('balance', '--seeds', '1-999', '--out', join(scratchFolder(t), 'no/such.json'));
  assert.equal(status, 2);
  assert.match(stderr, /cannot write/);
});

test('win tables count draws as half, and follow a base through a swap', () => {
  const played = (winner, swap) => ({
    presets: ['air', 'light'],
    winner,
    swap,
    killsByWeapon: { rifle: 3, mortar: 1 },
  });
  const tables = tabulate([played(0, false), played(1, true), played(0, false), played(null, true)]);
  const rates = (rows) => rows.map(({ rate }) => rate);

  assert.deepEqual(rates(tables.pairing), [0.625]);
  assert.deepEqual(rates(tables.preset), [0.625, 0.375]);
  assert.deepEqual(rates(tables.base), [0.875, 0.125]);
  assert.deepEqual(tables.weapons[0], { weapon: 'rifle', kills: 12, share: 0.75 });
  assert.deepEqual(
    Object.values(interval(0.5, 16)).map((bound) => bound.toFixed(2)),
    ['0.28', '0.72'],
  );
});

test('a job that crashes or hangs is reported, and the rest are kept in order', async (t) => {
  const file = join(scratchFolder(t), 'worker.mjs');
  writeFileSync(
    file,
    `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', (job) => {
      if (job === 'crash') throw new Error('boom');
      if (job === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      parentPort.postMessage({ kind: 'done', answer: job * 2 });
    });`,
  );
  const options = { script: pathToFileURL(file), parallel: 2, silenceS: 4, onSettled() {} };
  const outcomes = await runAll([1, 'crash', 'hang', 4], options);

  assert.deepEqual([outcomes[0], outcomes[3]], [{ answer: 2 }, { answer: 8 }]);
  assert.match(outcomes[1].error, /boom/);
  assert.match(outcomes[2].error, /hung/);
});

test('results are the same however many matches run at once, and the file holds what is printed', async (t) => {
  const out = join(scratchFolder(t), 'run.json');
  const words = ['balance', '--pairs', 'light:air', '--seeds', '7', '--extra', 'tickets=8&start=front', '--json'];
  const runs = await Promise.all([cli(...words, '--parallel', 1, '--out', out), cli(...words, '--parallel', 2)]);
  const [alone, together] = runs.map(({ stdout }) => JSON.parse(stdout));
  const essence = ({ matches }) => matches.map(({ presets, swap, hash, winner }) => ({ presets, swap, hash, winner }));

  assert.deepEqual(alone.errors, []);
  assert.equal(alone.matches.length, 2);
  assert.deepEqual(essence(alone), essence(together));
  assert.deepEqual(JSON.parse(readFileSync(out, 'utf8')), alone);
});
