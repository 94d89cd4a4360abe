import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bestSpawnOf, spawnsFor } from '../../src/core/protocol/spawns.ts';
import { Emitter } from '../../src/input/emitter.ts';
import { Signature } from '../../src/input/signature.ts';
import { say } from '../../src/ui/kit/say.ts';
import { scenario } from '../support/scenario.ts';

test('a remembered line is the plain template’s, before and after all are forgotten', () => {
  for (let index = 0; index < 8000; index++) {
    const [a, b, c, d] = [index % 7, `SQ-${index % 11}`, index % 13, index % 5];
    assert.equal(say`${a} ${b}, ${c}:${d}.`, `${a} ${b}, ${c}:${d}.`);
    assert.equal(say`At ${b} · ${index}`, `At ${b} · ${index}`);
    assert.equal(say`${a}%`, `${a}%`);
  }
});

test('a signature changes with any value, and with how many there are', () => {
  const signature = new Signature();
  const rounds = [[1, 'a'], [1, 'a'], [1, 'b'], [1], [1], [1, undefined], [], []];
  const changes = rounds.map((values) => {
    for (const value of values) signature.note(value);
    return signature.hasChanged();
  });
  assert.deepEqual(changes, [true, false, true, true, false, true, true, false]);
});

test('a listener that is dropped while news is being told does not hear it', () => {
  const [emitter, life, heard] = [new Emitter(), new AbortController(), []];
  emitter.on(() => life.abort());
  emitter.on(() => heard.push('dropped'), life.signal);
  emitter.on(() => heard.push('kept'));
  emitter.emit();
  assert.deepEqual(heard, ['kept']);
});

test('the spawn that a card names is the one that the rules try first', () => {
  const view = scenario().view(0);
  const stage = { kind: 'ready' };
  const parked = { kind: 'apc', order: { kind: 'idle' }, pose: 'ground', speed: 0, embarked: null };
  const works = [
    { id: 1, kind: 'fob', x: 200, z: 0, stage },
    { id: 2, kind: 'rally', x: -200, z: 0, stage, squad: 9 },
    { id: 3, kind: 'rally', x: 0, z: 0, stage, squad: 8 },
  ];
  const vehicles = [
    { ...parked, id: 4, x: 0, z: -200 },
    { ...parked, id: 5, x: 0, z: 10, speed: 5 },
  ];
  const named = new Set();
  for (const spawnChoice of ['nearest', 'base', 'vehicle']) {
    const side = { base: view.base, rules: { spawnVehicles: ['apc'] }, works, vehicles, spawnChoice };
    for (let step = 0; step < 100; step++) {
      const squad = { id: 9, x: (step % 10) * 100 - 450, z: Math.floor(step / 10) * 100 - 450 };
      assert.equal(bestSpawnOf(side, squad), spawnsFor(side, squad)[0].id);
      named.add(bestSpawnOf(side, squad));
    }
  }
  assert.deepEqual([...named].sort(), [0, 1, 2, 4]);
});
