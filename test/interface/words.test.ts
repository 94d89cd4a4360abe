import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clock, compass, metres } from '../../src/ui/kit/format.ts';
import { fightOf, whyNotShooting } from '../../src/ui/words/fight.ts';
import { newsOf } from '../../src/ui/words/news.ts';
import { statusOf } from '../../src/ui/words/status.ts';
import { scenario } from '../support/scenario.ts';

test('times, distances and bearings read as a player would say them', () => {
  assert.deepEqual([10_620, 1, 0, -5].map(clock), ['17:42', '0:01', '0:00', '0:00']);
  assert.deepEqual([1, 143, 996, 1449].map(metres), ['5 m', '140 m', '1.0 km', '1.4 km']);
  assert.deepEqual([0, 1.6, -0.8, 3.14, -3.14].map(compass), ['north', 'east', 'north-west', 'south', 'south']);
});

test('a card follows a squad to a place, through its capture, and back from the dead', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'rifle', { x: -380, z: 340 });
  const status = () => statusOf(battle.view(0), squad).text;
  assert.equal(status(), 'Idle');

  battle.tell(squad, 'attack-move', { to: { x: -380, z: 200 } });
  assert.equal(status(), 'Advancing · 140 m');
  battle.tell(squad, 'move', { to: { x: -380, z: 200 } });
  assert.equal(status(), 'South · 140 m');

  battle.runUntil(() => squad.order.kind === 'idle', 60);
  assert.match(status(), /^Taking South \d+%$/);
  battle.runUntil(() => battle.view(0).places[0].owner === 0, 60);
  battle.runS(1);
  assert.equal(status(), 'At South');

  for (const man of squad.men) battle.hurt(man, 'dead');
  assert.match(status(), /^Base in 0:[45]\d$/);
});

test('a card counts a build down, and says when a squad is out of ammunition', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'engineer', { x: 0, z: 0 });
  const truck = battle.addVehicle(0, 'supplyTruck', { x: 10, z: 8 });
  assert.equal(statusOf(battle.view(0), truck).text, 'Supplying SQ-01');

  battle.tell(squad, 'build', { work: 'sandbags' });
  battle.runUntil(() => battle.view(0).works.length > 0, 10);
  battle.runS(2);
  assert.equal(statusOf(battle.view(0), squad).text, 'Sandbags · 10 s');

  const dry = battle.disarm(battle.addSquad(0, 'rifle', { x: 200, z: 0 }));
  assert.equal(statusOf(battle.view(0), dry).text, 'Out of ammo');
});

test('a squad says why it is not shooting', () => {
  const reason = (setUp) => {
    const battle = scenario();
    const squad = battle.addSquad(0, 'rifle', { x: 0, z: 0 });
    battle.blunt(0, 1);
    setUp(battle, squad);
    battle.runS(2);
    return whyNotShooting(battle.view(0), squad);
  };
  const enemyAt = (battle, z) => battle.disarm(battle.addSquad(1, 'rifle', { x: 0, z }));

  assert.equal(
    reason(() => {}),
    null,
  );
  assert.equal(
    reason((battle) => enemyAt(battle, -40)),
    null,
  );
  assert.equal(
    reason((battle) => enemyAt(battle, -110)),
    'infantry at 110 m, range 80 m',
  );
  assert.equal(
    reason((battle) => battle.disarm(battle.addVehicle(1, 'apc', { x: 0, z: -50 }))),
    'cannot harm the APC',
  );
  assert.equal(
    reason((battle, squad) => battle.tell(squad, 'hold-fire', { on: true })),
    'holding fire',
  );
  assert.equal(
    reason((battle, squad) => battle.disarm(squad)),
    'out of ammunition',
  );
});

test('a squad in a firefight tells where the fire comes from, its target and its cover', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'rifle', { x: 0, z: 0 });
  battle.addSquad(1, 'rifle', { x: 50, z: 0 });
  battle.blunt(0, 1);
  battle.runS(8);
  const [fire, target, cover] = fightOf(battle.view(0), squad);
  assert.equal(fire, 'Fire from the east');
  assert.match(target, /^Target: infantry, \d+ m$/);
  assert.equal(cover, 'In the open');
});

test('the feed names the victim’s class and the weapon', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'rifle', { x: 0, z: 0 });
  battle.hurt(squad.men[2], 'dead');
  battle.runS(0.1);
  const [casualty] = battle.heard(0, 'casualty');
  assert.equal(newsOf(battle.view(0), casualty).text, 'SQ-01 machine gunner killed · Rifle');
});
