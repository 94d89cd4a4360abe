import assert from 'node:assert/strict';
import { test } from 'node:test';
import { damageHardware } from '../../src/core/sim/combat/casualties.ts';
import { Alerts } from '../../src/input/alerts.ts';
import { HOLD_HINTS } from '../../src/ui/coach/hold-hints.ts';
import { destroyAttackers, farm, place, queue } from '../hold/support.ts';

const due = (battle, team = 0) => HOLD_HINTS.filter((hint) => hint.where(battle.view(team))).map(({ id }) => id);

function runToWave(battle, wave) {
  battle.runUntil(() => battle.view(0).objective.launched === wave, 300);
}

test('a defender is told of building, of the first wave, and then of having no wall, and an attacker of none', () => {
  const battle = farm({ difficulty: 'hard' });
  assert.deepEqual(due(battle), ['build-phase']);
  runToWave(battle, 1);
  assert.deepEqual([due(battle), due(battle, 1)], [['first-wave'], []]);
  for (const team of [0, 1]) assert.ok(new Alerts().observe(battle.view(team)), 'a wave ends a skip');

  destroyAttackers(battle);
  runToWave(battle, 2);
  assert.deepEqual(due(battle), ['no-wall']);
  queue(battle, 'wall', -10, -14);
  assert.deepEqual(due(battle), []);
});

test('a defender is told of a breach, of an enemy mortar once it is seen, and of an empty dump', () => {
  const battle = farm();
  const wall = battle.addWork(0, 'wall', { x: -10, z: -14 }, 0);
  battle.addWork(1, 'mortarPit', { x: 0, z: -240 }, 0);
  battle.runS(1);
  assert.deepEqual(due(battle), ['build-phase']);

  damageHardware(battle.armies[0], wall, 1e4, 'mortar', 0);
  battle.addWork(1, 'mortarPit', { x: 0, z: -40 }, 0);
  battle.runS(1);
  assert.deepEqual(due(battle), ['breach', 'enemy-mortar', 'build-phase']);

  for (const work of ['mortarPit', 'sandbags']) {
    assert.ok(!due(battle).includes('shortage'));
    for (let x = -36; x <= 36; x += 12)
      for (const z of work === 'sandbags' ? [-20, -32] : [16, 28, 38]) place(battle, work, x, z);
  }
  assert.ok(due(battle).includes('shortage'), `${battle.view(0).dump.supplies} supplies are left`);
});
