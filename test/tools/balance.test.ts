import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { compareRuns } from '../../tools/balance/compare.ts';
import { listFixtures, takeShard } from '../../tools/balance/fixtures.ts';
import { loadRules, readOverrides } from '../../tools/balance/overrides.ts';
import { runAll } from '../../tools/threads/pool.ts';
import { interval, tabulate } from '../../tools/balance/tables.ts';
import { scratchFolder } from './support.ts';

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

test('"all" pairs each two presets once, and shards hold every match once, each seed from both bases', () => {
  const fixtures = listFixtures({ pairs: 'All', seeds: '1', maps: 'gorge, Hollow' });
  assert.equal(new Set(fixtures.map(({ presets }) => presets.toSorted().join())).size, 28);
  assert.equal(new Set(fixtures.map(({ id }) => id)).size, 112);

  const shards = ['1/3', '2 / 3', '3/3'].map((shard) => takeShard(fixtures, shard));
  assert.deepEqual(
    shards.map(({ length }) => length),
    [38, 38, 36],
  );
  assert.equal(new Set(shards.flat()).size, 112);
  assert.deepEqual(
    shards.map((shard) => shard.filter(({ swap }) => swap).length),
    [19, 19, 18],
  );
  for (const shard of ['0/3', '4/3', '2', '1/0']) assert.throws(() => takeShard(fixtures, shard), /--shard must/);
});

test('overrides may be nested or dotted, in any case, and a bad one is named', async () => {
  const rules = await loadRules();
  assert.deepEqual(readOverrides(rules, { weapons: { 'Rifle.hit': 0.3 }, 'DIFFICULTIES.hard.attackShare': -0.1 }), {
    'DIFFICULTIES.hard.attackShare': -0.1,
    'WEAPONS.rifle.hit': 0.3,
  });
  for (const [given, cause] of [
    [[], /must be an object/],
    [{ 'WEAPONS.musket.hit': 1 }, /in place of "musket", use rifle/],
    [{ 'WEAPONS.rifle': 1 }, /is a table/],
    [{ 'WEAPONS.rifle.hit.more': 1 }, /has no parts/],
    [{ 'WEAPONS.rifle.hit': '0.3' }, /WEAPONS.rifle.hit must be a number/],
    [{ 'WEAPONS.rifle.hit': -1 }, /0 or more/],
    [{ 'WEAPONS.rifle.burst': 1.5 }, /a whole number/],
    [{ 'WEAPONS.rifle.name': 'Musket' }, /left alone/],
    [{ 'WEAPONS.rifle.hit': 0.1, 'weapons.rifle.hit': 0.2 }, /given twice/],
    [JSON.parse('{ "__proto__": { "hit": 1 } }'), /is no figure/],
  ]) {
    assert.throws(() => readOverrides(rules, given), { name: 'InputError', message: cause });
  }
});

test('a change between two runs is clear only when its interval leaves out zero', () => {
  const runOf = (wins, count) => {
    const matches = Array.from({ length: count }, (_, id) => {
      return { id, presets: ['air', 'light'], winner: Number(id >= wins), swap: false, killsByWeapon: {} };
    });
    return { matches, tables: tabulate(matches) };
  };
  const { shared, turned, changes } = compareRuns(runOf(48, 80), runOf(56, 70));
  assert.deepEqual([shared, turned], [70, 8]);
  assert.deepEqual([changes[0].low.toFixed(3), changes[0].high.toFixed(3), changes[0].clear], ['0.052', '0.334', true]);
  assert.equal(compareRuns(runOf(6, 10), runOf(8, 10)).changes[0].clear, false);
});

test('bad input is refused with its cause', () => {
  for (const [options, cause] of [
    [{ pairs: 'balanced' }, /--pairs must look like/],
    [{ pairs: 'balanced:navy' }, /not "navy"/],
    [{ seeds: '5-1' }, /--seeds must look like/],
    [{ seeds: '' }, /--seeds must look like/],
    [{ seeds: '1-4000000000' }, /at most 100000 matches/],
    [{ extra: 'map=moon' }, /map must be/],
    [{ maps: 'gorge,moon' }, /moon/],
    [{ maps: 'gorge,' }, /no empty entry/],
    [{ maps: 'gorge', extra: 'map=hollow' }, /not both/],
    [{ extra: 'mode=roam' }, /roam/i],
    [{ extra: 'swap=1' }, /both bases/],
    [{ extra: 'seed=1', seeds: '2' }, /not both/],
  ]) {
    assert.throws(() => listFixtures(options), { name: 'InputError', message: cause });
  }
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
  const outcomes = [];
  const onSettled = (outcome, index) => (outcomes[index] = outcome);
  await runAll([1, 'crash', 'hang', 4], { script: pathToFileURL(file), parallel: 2, silenceS: 4, onSettled });

  assert.deepEqual([outcomes[0], outcomes[3]], [{ answer: 2 }, { answer: 8 }]);
  assert.match(outcomes[1].error, /boom/);
  assert.match(outcomes[2].error, /hung/);
});
