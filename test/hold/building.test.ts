import assert from 'node:assert/strict';
import { test } from 'node:test';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { exposure } from '../../src/core/sim/combat/trigger.ts';
import { assertNear, EAST, gap, NORTH, scenario } from '../support/scenario.ts';
import { farm, place, queue, worksOf } from './support.ts';

const isReady = (work) => work?.stage.kind === 'ready';

test('the garrison starts with 200 tickets, a FOB for its HQ, two engineer squads and 300 supplies', () => {
  const view = farm().view(0);
  assert.deepEqual([view.tickets[0], view.dump.supplies, view.squads.length], [200, 300, 6]);
  assert.equal(view.squads.filter(({ role }) => role === 'engineer').length, 2);
  assert.deepEqual(
    view.works.map(({ kind }) => kind),
    ['fob', 'dump'],
  );
});

test('a wall run costs 16 supplies and 14 s, has 150 hp, and stops men and sight', () => {
  const battle = farm();
  queue(battle, 'wall', 0, -20, NORTH);
  assert.equal(battle.view(0).dump.supplies, 284);
  battle.runUntil(() => worksOf(battle, 'wall')[0], 20);
  const [wall] = worksOf(battle, 'wall');
  assert.equal(
    battle.runUntil(() => isReady(wall), 20),
    14,
  );

  const { ground } = battle.armies[1];
  const seesAt = (heightM) => ground.inSight(0, wall.y + heightM, -15, 0, wall.y + heightM, -25);
  assert.deepEqual([wall.hp, seesAt(1.7), seesAt(1.9)], [150, false, true]);
  assert.equal(ground.canCross('foot', 0, -15, 0, -25), false);
  assert.equal(battle.heard(0, 'hammering').length, 14);
  assert.deepEqual(battle.view(0).dump.jobs, []);
});

test('the nearest free engineer takes each work, and the rest wait their turn', () => {
  const battle = farm({ squads: ['rifle'] });
  const west = battle.addSquad(0, 'engineer', { x: -15, z: 0 });
  const east = battle.addSquad(0, 'engineer', { x: 15, z: 0 });
  for (const [x, z] of [
    [20, -10],
    [-14, -14],
    [12, 14],
  ])
    queue(battle, 'wall', x, z, NORTH);
  battle.runS(0.1);
  assert.deepEqual(
    battle.view(0).dump.jobs.map(({ squad }) => squad),
    [east.id, west.id, 0],
  );
  battle.runUntil(() => worksOf(battle, 'wall').filter(isReady).length === 3, 50);
});

test('cancelling returns the supplies, begun or not, and an engineer who is called away leaves it queued', () => {
  const battle = farm({ squads: ['engineer'] });
  const { dump, squads } = battle.view(0);
  queue(battle, 'platform', 0, -18, NORTH);
  queue(battle, 'mortarPit', 18, 0, EAST);
  assert.equal(dump.supplies, 230);
  battle.runUntil(() => worksOf(battle, 'platform')[0], 30);

  battle.tell(squads[0], 'move', { to: { x: 10, z: 10 } });
  battle.runS(0.1);
  assert.deepEqual([dump.jobs.length, dump.supplies, worksOf(battle, 'platform')], [2, 230, []]);

  battle.runUntil(() => worksOf(battle, 'platform')[0], 30);
  for (const { id } of dump.jobs.toReversed()) assert.equal(battle.order(0, { kind: 'cancel-job', job: id }), null);
  assert.deepEqual([dump.jobs, dump.supplies, worksOf(battle, 'platform')], [[], 300, []]);
  assert.equal(battle.order(0, { kind: 'cancel-job', job: 1 }).why, 'no-job');
});

test('an illegal footprint is refused with its reason, and changes nothing', () => {
  const battle = farm();
  queue(battle, 'wall', 0, -20, NORTH);
  const before = battle.match.snapshot();
  const refused = [
    ['far-from-hq', 'wall', 96, 0],
    ['far-from-hq', 'wall', 1e9, 0],
    ['near-hq', 'wall', 9.9, 0],
    ['near-hq', 'platform', 11.9, 0],
    ['too-close', 'wall', 3, -20, NORTH],
    ['too-close', 'wall', 0, -20, EAST],
    ['too-close', 'sandbags', -7, 18],
    ['bad-ground', 'wall', -30, -6],
    ['on-road', 'heavyGun', 0, -60],
    ['no-kit', 'fob', 15, 0],
  ];
  for (const [why, ...site] of refused) assert.equal(place(battle, ...site)?.why, why, site.join());
  assert.equal(battle.order(1, { kind: 'place', work: 'wall', at: { x: 15, z: 0 } }).why, 'no-dump');
  assert.equal(battle.match.snapshot(), before);

  // End to end, at a corner, across the lane, and at the edge of the dump's ground.
  for (const site of [
    [6, -20, NORTH],
    [9, -17, EAST],
    [0, -60, NORTH],
    [95, 0, EAST],
  ])
    queue(battle, 'wall', ...site);
});

test('the dump refuses what it cannot pay for, and a ninth platform', () => {
  const battle = farm();
  for (let i = 0; i < 8; i++) queue(battle, 'platform', 12 + 8 * (i % 4), i < 4 ? -42 : -66, NORTH);
  assert.equal(place(battle, 'platform', 15, 0).why, 'at-limit');
  queue(battle, 'mortarPit', 15, 0);
  assert.equal(place(battle, 'missilePost', 15, 10).why, 'dump-short');
  assert.equal(battle.view(0).dump.supplies, 20);
});

test('works face the nearer approach', () => {
  const battle = farm();
  queue(battle, 'sandbags', -12, -15);
  queue(battle, 'sandbags', 18, 2);
  const [north, east] = battle.view(0).dump.jobs;
  assertNear(north.heading, NORTH, 0.01);
  assertNear(east.heading, EAST, 0.15);
});

test('the dump reaches an engineer at 140 m, and no further', () => {
  const battle = farm({ squads: ['rifle'] });
  const far = battle.addSquad(0, 'engineer', { x: -7, z: 162 });
  const at = { x: 15, z: 0 };
  assert.equal(battle.refusal(far, 'build', { work: 'wall', at }), 'far-from-dump');
  queue(battle, 'wall', at.x, at.z);
  battle.runS(1);
  assert.equal(far.order.kind, 'idle');
  battle.tell(far, 'move', { to: { x: -7, z: 152 } });
  battle.runUntil(() => far.order.kind === 'build', 10);
});

test('no truck carries a wall or a platform', () => {
  const battle = scenario();
  const squad = battle.addSquad(0, 'engineer', { x: 0, z: 0 });
  battle.addVehicle(0, 'supplyTruck', { x: 10, z: 0 });
  for (const work of ['wall', 'platform']) assert.equal(battle.refusal(squad, 'build', { work }), 'no-dump');
});

test('a platform costs 30 supplies and 20 s, and four men climb its 3 m in 1 s each way', () => {
  const battle = farm({ squads: ['engineer'] });
  const [squad] = battle.view(0).squads;
  queue(battle, 'platform', 15, -5, NORTH);
  assert.equal(battle.view(0).dump.supplies, 270);
  battle.runUntil(() => worksOf(battle, 'platform')[0], 30);
  const [platform] = worksOf(battle, 'platform');
  assert.equal(
    battle.runUntil(() => isReady(platform), 30),
    20,
  );

  const rungs = [0, 0, 0, 0];
  const watch = () => {
    squad.men.forEach((man, index) => (rungs[index] += Number(man.pose === 'climb')));
    assert.deepEqual(brokenInvariants(battle.match.battle), []);
  };
  battle.tell(squad, 'man', { works: [platform.id] });
  battle.runUntil(() => squad.men.every(({ location }) => location.kind === 'post'), 20, watch);
  assert.deepEqual(rungs, [10, 10, 10, 10]);
  for (const man of squad.men) assertNear(man.y - platform.y, 3, 1e-9);
  assert.equal(exposure(battle.armies[0], squad.men[0], { x: 15, z: -60 }), 0.6);

  const to = { x: 15, z: 15 };
  battle.tell(squad, 'move', { to });
  battle.runUntil(() => squad.men.every((man) => gap(man, to) < 7), 25, watch);
  assert.deepEqual(rungs, [20, 20, 20, 20]);
});

test('men on a platform see and shoot over a wall, and one who is hit falls to the ground', () => {
  const battle = farm({ squads: [] });
  for (const x of [3, 9, 15, 21]) battle.addWork(0, 'wall', { x, z: 3 });
  const platform = battle.addWork(0, 'platform', { x: 12, z: 7 });
  const squad = battle.addSquad(0, 'marksman', { x: 12, z: 13 });
  battle.disarm(battle.addSquad(1, 'rifle', { x: 12, z: -16 }));
  battle.blunt(0);
  for (const man of squad.men) man.grenades = 0;
  battle.world.sides[0].dump = null;
  const shots = () => battle.heard(0, 'shot', { weapon: 'marksmanRifle' }).length;
  battle.runS(8);
  assert.equal(shots(), 0);

  battle.tell(squad, 'man', { works: [platform.id] });
  battle.runUntil(() => shots() > 0, 25);
  const man = squad.men.find(({ location }) => location.kind === 'post');
  battle.hurt(man, 'wounded');
  assertNear(man.y, platform.y, 0.3);
  assert.deepEqual(brokenInvariants(battle.match.battle), []);
});

test('an engineer takes down a run or a platform in 8 s, and leaves no rubble', () => {
  for (const kind of ['wall', 'platform']) {
    const battle = farm({ squads: ['engineer'] });
    const [squad] = battle.view(0).squads;
    const work = battle.addWork(0, kind, { x: 15, z: 0 });
    battle.tell(squad, 'clear', { work: work.id });
    battle.runUntil(() => squad.order.doneTick, 20);
    assert.equal(
      battle.runUntil(() => work.pose === 'absent', 20),
      8,
    );
    assert.deepEqual(worksOf(battle, 'rubble'), []);
  }
});

test('an APC at 60 m brings a run down in about 30 s, leaving rubble and a way through', () => {
  const times = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
    const battle = farm({ squads: [], seed, fog: false });
    const wall = battle.addWork(0, 'wall', { x: 0, z: -60 });
    const apc = battle.addVehicle(1, 'apc', { x: 0, z: -120 });
    battle.runS(5);
    assert.equal(wall.hp, 150, 'nobody shoots a wall unbidden');
    battle.tell(apc, 'attack', { target: battle.contactOf(wall).id });
    const tookS = battle.runUntil(() => wall.pose === 'absent', 90);
    assert.equal(worksOf(battle, 'rubble').length, 1);
    assert.ok(battle.armies[1].ground.canCross('foot', 0, -65, 0, -55));
    assert.deepEqual([battle.heard(0, 'breach').length, place(battle, 'wall', 0, -60, NORTH)], [1, null]);
    return tookS;
  });
  assertNear(times.reduce((sum, each) => sum + each) / times.length, 30, 7);
});

test('bullets only chip a run', () => {
  const battle = farm({ squads: [], fog: false });
  const wall = battle.addWork(0, 'wall', { x: 0, z: -60 });
  const squad = battle.addSquad(1, 'rifle', { x: 0, z: -85 });
  battle.runS(1);
  battle.tell(squad, 'attack', { target: battle.contactOf(wall).id });
  battle.runS(60);
  assert.ok(wall.hp < 150 && wall.hp > 135, `it has ${wall.hp} hp`);
});
