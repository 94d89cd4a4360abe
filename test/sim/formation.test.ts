import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addWork } from '../../src/core/sim/works/lifecycle.ts';
import { EAST, NORTH, assertNear, gap, scenario } from '../support/scenario.ts';
import { bridge, RIVER } from '../support/traffic.ts';

const isIdle = (squad) => () => squad.order.kind === 'idle';
const spanOf = (men, axis) => Math.max(...men.map((man) => man[axis])) - Math.min(...men.map((man) => man[axis]));
const solid = (x, z, widthM, lengthM) => ({ class: 'solid', x, z, widthM, lengthM, heightM: 4 });

test('a squad stands and walks in a wedge 6 m across, neighbours 2.4 m apart, at 4.6 m/s', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 100 });
  const assertWedge = () => {
    const [leader, left, right, outer] = squad.men;
    assertNear(spanOf(squad.men, 'x'), 6, 0.2, 'width');
    for (const [a, b] of [
      [leader, left],
      [leader, right],
      [right, outer],
    ])
      assertNear(gap(a, b), 2.4, 0.2, 'gap');
    assert.ok(squad.men.every((man) => man.z >= leader.z));
  };
  game.runS(1);
  assertWedge();

  game.tell(squad, 'move', { to: { x: 0, z: -38 } });
  game.runS(15);
  assertWedge();
  assertNear(15 + game.runUntil(isIdle(squad), 30), 30, 0.6, 'seconds for 138 m');
});

test('in a lane the wedge falls into single file, 2 m a man, and opens out after', () => {
  const game = scenario({ map: { props: [solid(-103, 0, 200, 60), solid(103, 0, 200, 60)] } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 70 });
  game.tell(squad, 'move', { to: { x: 0, z: -80 } });

  game.runUntil(() => squad.z < 0, 30);
  assert.ok(spanOf(squad.men, 'x') < 0.3);
  assertNear(spanOf(squad.men, 'z'), 6, 0.4, 'length of the file');

  game.runUntil(() => squad.z < -70, 30);
  assertNear(spanOf(squad.men, 'x'), 6, 0.3, 'width');
});

test('the leader waits for a straggler, and a man ahead of his place slows', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 100 });
  game.place(squad.men[3], { x: 4, z: 120 });
  game.place(squad.men[1], { x: -2, z: 93 });
  game.tell(squad, 'move', { to: { x: 0, z: 0 } });

  game.runS(1);
  assert.ok(squad.z > 99, 'the leader set off without him');
  assert.ok(squad.men[1].speed < 2.5);
  game.runS(15);
  assert.ok(squad.men.every((man) => gap(man, squad) < 6));
});

test('a halted wedge faces the way it came, then turns to an enemy on its flank before he is in range', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 30 }, EAST);
  game.tell(squad, 'move', { to: { x: 0, z: 0 } });
  game.runS(10);
  assertNear(squad.heading, NORTH, 0.01);

  game.addSquad(1, 'rifle', { x: 110, z: 0 });
  game.runS(5);
  assertNear(squad.heading, EAST, 0.1);
  assertNear(spanOf(squad.men, 'z'), 6, 0.5, 'front');
  assert.equal(game.heard(0, 'shot').length, 0);
});

test('a squad that is holding fire does not turn to the enemy', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  game.tell(squad, 'hold-fire', { on: true });
  game.addSquad(1, 'rifle', { x: 110, z: 0 });
  game.runS(5);
  assert.equal(squad.heading, NORTH);
});

test('squads sent together stop 9 m apart, side by side with a vehicle', () => {
  const game = scenario();
  const squads = [-30, 0, 30].map((x) => game.addSquad(0, 'rifle', { x, z: 100 }));
  const truck = game.addVehicle(0, 'truck', { x: 60, z: 100 });
  game.tell([...squads, truck], 'move', { to: { x: 15, z: 0 } });
  game.runS(40);

  assert.deepEqual(
    squads.map((squad) => [Math.round(squad.x * 2) / 2, Math.abs(Math.round(squad.z))]),
    [
      [1.5, 0],
      [10.5, 0],
      [19.5, 0],
    ],
  );
  assert.ok(gap(truck, { x: 28.5, z: 0 }) < 3);
});

test('squads sent to one spot in turn do not stand in each other', () => {
  const game = scenario();
  const squads = [-30, 0, 30].map((x) => game.addSquad(0, 'rifle', { x, z: 60 }));
  for (const squad of squads) game.tell(squad, 'move', { to: { x: 0, z: 0 } });
  game.runS(30);

  const men = squads.flatMap((squad) => squad.men);
  for (const man of men) assert.ok(men.every((other) => other === man || gap(man, other) > 1.5));
});

test('an idle squad steps into cover within a few metres, on the side away from the enemy', () => {
  const game = scenario({ map: { props: [{ class: 'cover', x: 0, z: 0, widthM: 14, lengthM: 0.8, heightM: 1 }] } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 3.5 });
  game.addSquad(1, 'rifle', { x: 0, z: -110 });
  game.runS(4);

  for (const man of squad.men) {
    assert.ok(man.z > 0.4 && man.z < 2);
    assert.equal(man.inCover, true);
    assert.equal(man.pose, 'kneel');
  }
});

test('a thicket and a ford halve the pace', () => {
  const river = { ...RIVER, points: RIVER.points.map((point) => ({ ...point, widthM: 60 })) };
  const ford = { kind: 'ford', name: 'Ford', x: 0, z: 0, heading: 0, widthM: 40, lengthM: 60, depthM: 0.6 };
  const thicket = { class: 'thicket', x: 0, z: 0, widthM: 400, lengthM: 80, heightM: 3 };

  for (const map of [{ features: [river, ford] }, { props: [thicket] }]) {
    const game = scenario({ map });
    const squad = game.addSquad(0, 'rifle', { x: 0, z: 12 });
    game.tell(squad, 'move', { to: { x: 0, z: -11 } });
    assertNear(game.runUntil(isIdle(squad), 20), 10, 0.6);
  }
});

test('an order to an unreachable point goes to the nearest reachable one, and says so once', () => {
  const ring = [solid(0, -30, 64, 4), solid(0, 30, 64, 4), solid(-30, 0, 4, 64), solid(30, 0, 4, 64)];
  const game = scenario({ map: { props: ring } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 100 });
  game.tell(squad, 'move', { to: { x: 0, z: 10 } });
  game.runUntil(isIdle(squad), 30);

  assertNear(squad.z, 33, 2);
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 1);
});

test('queued orders run in turn, stop clears them, and a patrol goes on for ever', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  game.tell(squad, 'move', { to: { x: 40, z: 0 } });
  game.tell(squad, 'move', { to: { x: 40, z: 40 }, queue: true });
  game.runUntil(() => gap(squad, { x: 40, z: 0 }) < 0.5, 12);
  game.runUntil(isIdle(squad), 12);
  assert.ok(gap(squad, { x: 40, z: 40 }) < 0.01);

  game.tell(squad, 'patrol', { to: { x: 0, z: 40 } });
  for (const x of [0, 40, 0, 40]) game.runUntil(() => gap(squad, { x, z: 40 }) < 0.5, 14);

  game.tell(squad, 'move', { to: { x: 0, z: 0 }, queue: true });
  game.tell(squad, 'stop');
  game.runS(5);
  assert.deepEqual([squad.order.kind, squad.queue.length], ['idle', 0]);
  assert.ok(gap(squad, { x: 40, z: 40 }) < 3);
});

test('face spreads a selection along a line and turns it', () => {
  const game = scenario();
  const squads = [-20, 0, 20].map((z) => game.addSquad(0, 'rifle', { x: 0, z }));
  game.tell(squads, 'face', { to: { x: 30, z: 0 }, heading: EAST, widthM: 60 });
  game.runS(15);
  squads.forEach((squad, index) => {
    assert.ok(gap(squad, { x: 30, z: -30 + 30 * index }) < 0.01);
    assertNear(squad.heading, EAST, 1e-6);
  });
});

test('retreat runs to the nearest spawn and stops for nothing', () => {
  const game = scenario();
  game.addWork(0, 'fob', { x: 100, z: 0 });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  const enemy = game.disarm(game.addSquad(1, 'rifle', { x: 40, z: -8 }));
  game.blunt(0);
  squad.men.forEach((man) => (man.grenades = 0));
  game.tell(squad, 'retreat');

  assert.ok(game.runUntil(isIdle(squad), 30) < 23);
  assert.ok(gap(squad, { x: 100, z: 0 }) < 8);
  assert.ok(game.heard(0, 'shot').length > 0 && enemy.firedOnTick > 0);
});

test('a squad whose point falls while a man tends the wounded goes on from him by a new route', () => {
  const game = scenario({ map: { props: [solid(60, -20, 100, 4)] } });
  const squad = game.addSquad(0, 'medic', { x: 0, z: 0 });
  const stranger = game.addSquad(0, 'rifle', { x: 55, z: 0 });
  game.tell(squad, 'attack-move', { to: { x: 0, z: -150 } });
  game.hurt(stranger.men[0], 'wounded');
  game.tell(stranger, 'move', { to: { x: 200, z: 200 } });
  game.runUntil(() => squad.men[3].pose === 'tend', 20);

  for (const man of squad.men.slice(0, 3)) game.hurt(man, 'dead');
  squad.morale = 1;
  const { field } = game.view(0);
  game.runUntil(isIdle(squad), 60, () => assert.ok(field.canStand('foot', squad.x, squad.z)));
  assert.ok(gap(squad, { x: 0, z: -150 }) < 0.01);
});

test('a squad does not wait for a man who is shut in', () => {
  const side = (x, z, widthM, lengthM) => ({ class: 'solid', x, z, widthM, lengthM, heightM: 3 });
  const props = [side(0, 10, 10, 2), side(0, 18, 10, 2), side(-4, 14, 2, 10), side(4, 14, 2, 10)];
  const game = scenario({ map: { props } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 0 });
  game.place(squad.men[3], { x: 0, z: 14 });
  game.tell(squad, 'move', { to: { x: 0, z: -100 } });
  game.runS(40);
  assert.ok(gap(squad.men[0], { x: 0, z: -100 }) < 5);
});

test('men who walk by themselves go round a parked vehicle, from any side, and are hardly slowed', () => {
  for (let turn = 0; turn < 16; turn++) {
    const game = scenario();
    const tank = game.disarm(game.addVehicle(turn % 2, 'tank', { x: 0.3 * turn - 2, z: 0 }, turn * 0.4));
    const squad = game.disarm(game.addSquad(0, 'rifle', { x: 0, z: -25 }));
    const [man] = squad.men;
    game.runS(1);
    game.place(man, { x: 0, z: 20 });
    squad.inner.settled = null;
    const isUnder = () => {
      const [dx, dz, sine, cosine] = [man.x - tank.x, man.z, Math.sin(tank.heading), Math.cos(tank.heading)];
      return Math.abs(dx * sine - dz * cosine) < 4.5 && Math.abs(dx * cosine + dz * sine) < 2;
    };
    game.runUntil(
      () => gap(man, squad) < 7,
      11,
      () => assert.ok(!isUnder(), `turn ${turn}`),
    );
  }
});

test('a man whom a finished work shuts in a nook steps out of it', () => {
  const game = scenario({ map: { props: [solid(0, -4, 12, 2), solid(-5, 0, 2, 10), solid(5, 0, 2, 10)] } });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 30 });
  game.place(squad.men[0], { x: 0, z: -1 });
  const [army] = game.armies;
  const fob = addWork(army, 'fob', { x: 0, z: 5, heading: 0 }, 0);
  Object.assign(game.addSquad(0, 'engineer', { x: 0, z: 14 }), {
    order: { kind: 'build', work: 'fob', to: { x: 0, z: 5 }, heading: 0, site: fob.id },
  });
  game.runS(15);
  assert.equal(fob.pose, 'ground');
  assert.ok(gap(squad.men[0], squad) < 7);
});

test('a squad does not wait for a man whom traffic keeps from crossing the road', () => {
  const game = scenario();
  const squad = game.addSquad(0, 'rifle', { x: 0, z: -12 });
  const column = Array.from({ length: 24 }, (_, i) => game.addVehicle(0, 'truck', { x: -12 * i, z: 0 }, EAST));
  for (const truck of column) game.tell(truck, 'move', { to: { x: truck.x + 400, z: 0 } });
  game.runS(3);
  game.place(squad.men[3], { x: 0, z: 4 });
  game.tell(squad, 'move', { to: { x: 0, z: -60 } });
  game.runUntil(isIdle(squad), 18);
  assert.ok(squad.men[3].z > 0);
});

test('six squads sent over one bridge draw out into a column, and do not walk through each other', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 7)] } });
  const squads = [-25, -15, -5, 5, 15, 25].map((x) => game.addSquad(0, 'rifle', { x, z: 70 }));
  for (const squad of squads) game.tell(squad, 'move', { to: { x: squad.x, z: -70 } });
  const men = squads.flatMap((squad) => squad.men);

  let treadingS = 0;
  game.runUntil(
    () => squads.every((squad) => squad.order.kind === 'idle'),
    50,
    () => {
      for (const man of men.filter(({ z }) => Math.abs(z) < 15))
        if (men.some((other) => other.squad !== man.squad && gap(man, other) < 1)) treadingS += 0.1;
    },
  );
  assert.ok(treadingS < 3, `men trod on each other for ${treadingS} s in all`);
});
