import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPlan } from '../../src/core/protocol/read-plan.ts';
import { readRun } from '../../tools/balance/run.ts';
import { TARGETS } from '../../tools/fuzz/table.ts';
import { tryCase } from '../../tools/fuzz/try.ts';

const SEEDS = [1, 2, 3, 4, 5];

for (const target of Object.keys(TARGETS)) {
  test(`a few damaged inputs to ${target} are each taken or clearly refused`, async () => {
    for (const seed of SEEDS) {
      const { outcome, input, why } = await tryCase({ target, seed });
      assert.notEqual(outcome, 'fault', `fuzz ${target} --seeds ${seed}\n${input}\n${why}`);
    }
  });
}

test('a seed always gives the same case, and any error but a refusal is a fault', async (t) => {
  const job = { target: 'vox', seed: 9 };
  assert.deepEqual(await tryCase(job), await tryCase(job));

  t.mock.method(TARGETS, 'vox', async () => () => ({ input: '', run: () => null.x }));
  assert.equal((await tryCase(job)).outcome, 'fault');
});

test('a plan that refers to itself is refused', () => {
  const plan = { attack: 'Depot' };
  plan.hold = [plan];
  assert.throws(() => readPlan(plan), { name: 'InputError', message: /nested more than 64 levels/ });
});

test('a run whose format is no number is refused as no run', () => {
  assert.throws(() => readRun({ format: { toString: 1, valueOf: 1 } }), { name: 'InputError', message: /At format/ });
});
