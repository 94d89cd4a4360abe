import assert from 'node:assert/strict';
import { test } from 'node:test';
import { between, chance, createRandom, pick } from '../../src/core/base/random.ts';
import { loadMap } from '../../src/core/maps/index.ts';
import { Match } from '../../src/core/match/match.ts';
import { defaultSettings } from '../../src/core/protocol/settings.ts';
import { PRESETS } from '../../src/core/rules/forces.ts';
import { EAST, gap, scenario, SOUTH } from '../support/scenario.ts';
import { addCrowd, assertApart, bridge, GROUND_KINDS, isAtRest, RIVER } from '../support/traffic.ts';

/** Sends each vehicle to its own point, and returns a check that all are there. */
function send(game, trips) {
  for (const [vehicle, to] of trips) game.tell(vehicle, 'move', { to });
  return () => trips.every(([vehicle, to]) => isAtRest(vehicle) && gap(vehicle, to) < 2);
}

function assertNoneStuck(game) {
  assert.equal(game.world.sides[0].stats.stuck, 0);
}

test('it passes parked vehicles, its own and the enemy’s, without touching or moving them', () => {
  const game = scenario();
  const parked = [game.addVehicle(0, 'apc', { x: 0, z: 20 }, EAST), game.addVehicle(1, 'truck', { x: 1, z: -20 })];
  game.disarm(parked[0]);
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 70 });
  game.runUntil(send(game, [[truck, { x: 0, z: -70 }]]), 20, () => assertApart([truck, ...parked]));
  assert.deepEqual([parked[0].x, parked[0].z], [0, 20]);
});

test('two that meet head on each keep right', () => {
  for (const team of [0, 1]) {
    const game = scenario();
    const north = game.addVehicle(0, 'truck', { x: 0, z: 60 });
    const south = game.addVehicle(team, 'truck', { x: 0, z: -60 }, SOUTH);
    const arrived = send(game, [
      [north, { x: 0, z: -80 }],
      [south, { x: 0, z: 80 }],
    ]);
    game.runUntil(() => north.z < south.z, 10);
    assert.ok(north.x > 1.5 && south.x < -1.5);
    if (team === 1) assert.ok(Math.abs(north.x + south.x) < 1e-6, 'neither side gains from moving first');
    game.runUntil(arrived, 15, () => assertApart([north, south]));
  }
});

test('a truck overtakes a tank in the open', () => {
  const game = scenario();
  const tank = game.addVehicle(0, 'tank', { x: 0, z: 200 });
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 220 });
  game.tell(tank, 'move', { to: { x: 0, z: -200 } });
  game.tell(truck, 'move', { to: { x: 0, z: -250 } });
  game.runUntil(
    () => truck.z < tank.z - 10,
    25,
    () => assertApart([tank, truck]),
  );
});

test('columns that meet on a bridge of any width all cross within 60 s, and none goes round by the next', () => {
  for (const widthM of [14, 10, 7]) {
    const game = scenario({ map: { features: [RIVER, bridge(0, widthM), bridge(200, 14)] } });
    const trips = [1, -1].flatMap((side) =>
      [0, 1, 2, 3, 4].map((i) => [
        game.addVehicle(0, GROUND_KINDS[i % 4], { x: 0, z: side * (45 + i * 13) }, side > 0 ? 0 : SOUTH),
        { x: i * 12 - 24, z: side * -120 },
      ]),
    );
    game.runUntil(send(game, trips), 60, () => assert.ok(trips.every(([vehicle]) => vehicle.x < 40)));
    assertNoneStuck(game);
  }
});

test('a friend parked on a narrow bridge makes way, and goes back when the column has passed', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 8), bridge(200, 14)] } });
  const parked = game.addVehicle(0, 'tank', { x: 0, z: 0 });
  const trips = [0, 1, 2].map((i) => [
    game.addVehicle(0, GROUND_KINDS[i], { x: 0, z: 45 + i * 13 }),
    { x: i * 12 - 12, z: -100 },
  ]);
  game.runUntil(send(game, trips), 60, () => assertApart(game.view(0).vehicles));
  game.runS(20);
  assert.ok(gap(parked, { x: 0, z: 0 }) < 3, `it is at ${parked.x}, ${parked.z}`);
});

test('forty vehicles queue for one bridge, and all cross', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 14)] } });
  const crowd = addCrowd(game, 40, 70);
  game.tell(crowd, 'move', { to: { x: 0, z: -130 } });
  game.runUntil(() => crowd.every(isAtRest), 120);
  game.runS(10);
  assert.ok(crowd.every((vehicle) => vehicle.z < -50));
  assertApart(crowd);
  assertNoneStuck(game);
});

test('a long queue waits its turn at a narrow bridge, and does not pile up', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 7)] } });
  const crowd = addCrowd(game, 48, 70);
  game.tell(crowd, 'move', { to: { x: 0, z: -150 } });
  let pushes = 0;
  game.runUntil(
    () => crowd.every((vehicle) => vehicle.z < 0),
    200,
    () => {
      for (const {
        inner: { helm },
      } of crowd)
        if (helm.edgeUntil > game.match.tick) pushes += 0.1;
    },
  );
  assert.ok(pushes < 35, `they pushed for ${pushes} s in all`);
  assertNoneStuck(game);
});

test('vehicles sent one by one to the same point park round it, none on another', () => {
  const game = scenario();
  const crowd = addCrowd(game, 24, 80);
  for (const vehicle of crowd) game.tell(vehicle, 'move', { to: { x: 0, z: -40 } });
  game.runS(60);
  assert.ok(crowd.every((vehicle) => isAtRest(vehicle) && gap(vehicle, { x: 0, z: -40 }) < 60));
  assertApart(crowd);
  assertNoneStuck(game);
  assert.deepEqual(game.heard(0, 'failed'), []);
});

test('many that share a waypoint all go by it and on', () => {
  const game = scenario();
  const crowd = addCrowd(game, 24, 60);
  for (const vehicle of crowd) game.tell(vehicle, 'move', { to: { x: 0, z: 0 } });
  game.tell(crowd, 'move', { to: { x: 150, z: -60 }, queue: true });

  const closest = crowd.map(() => Infinity);
  game.runUntil(
    () => crowd.every(isAtRest),
    90,
    () => crowd.forEach((vehicle, i) => (closest[i] = Math.min(closest[i], gap(vehicle, { x: 0, z: 0 })))),
  );
  assert.ok(Math.max(...closest) < 28);
  assert.ok(crowd.every((vehicle) => gap(vehicle, { x: 150, z: -60 }) < 55));
  assertNoneStuck(game);
});

test('forty sent somewhere unreachable line the bank and say so once each, after a few searches', (t) => {
  const game = scenario({ map: { features: [RIVER] } });
  const crowd = addCrowd(game, 40, 80);
  const route = t.mock.method(game.armies[0].knownGround, 'route');
  game.tell(crowd, 'move', { to: { x: 0, z: -100 } });
  game.runS(60);

  assert.ok(crowd.every((vehicle) => isAtRest(vehicle) && vehicle.z > 15 && vehicle.z < 90));
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 40);
  assert.ok(route.mock.callCount() <= 160, `${route.mock.callCount()} searches`);
  assertApart(crowd);
});

test('a vehicle that is stopped on top of another moves off it', () => {
  const game = scenario();
  const parked = game.addVehicle(0, 'tank', { x: 0, z: 0 });
  game.runS(1);
  const truck = Object.assign(game.addVehicle(0, 'truck', { x: 50, z: 0 }, EAST), { x: 0.5 });
  game.runS(12);
  assertApart([parked, truck]);
  assert.ok(isAtRest(truck) && gap(truck, parked) < 15);
});

test('a vehicle that is pushed to the far side of a wall is never inside it', () => {
  const wall = { class: 'solid', x: 0, z: 0, widthM: 4, lengthM: 60, heightM: 4 };
  const game = scenario({ map: { props: [wall] } });
  const truck = game.addVehicle(0, 'truck', { x: 8, z: 0 });
  game.runS(1);
  Object.assign(truck.inner.helm, { pushedTo: { x: -8, z: 0 }, settled: false });
  for (let tick = 0; tick < 60; tick++) {
    game.runS(0.1);
    assert.ok(Math.abs(truck.x) >= 2, `at ${truck.x}`);
  }
  assert.equal(truck.x, -8);
});

test('an enemy vehicle that is not seen changes nothing in a drive', () => {
  const drive = (hasEnemy) => {
    const game = scenario({ map: { props: [{ class: 'solid', x: 9, z: 0, widthM: 2, lengthM: 700, heightM: 8 }] } });
    if (hasEnemy) game.addVehicle(1, 'truck', { x: 16, z: 0 });
    const truck = game.addVehicle(0, 'truck', { x: 0, z: 40 });
    game.tell(truck, 'move', { to: { x: 4, z: 0 } });
    game.runS(5);
    return JSON.stringify(truck);
  };
  assert.equal(drive(true), drive(false));
});

test('hundreds of vehicles muster on open ground, none on another', () => {
  const loadouts = [PRESETS.motorised, PRESETS.air];
  const match = new Match({ ...defaultSettings(), loadouts, cpu: [false, false], scale: 60 });
  for (const team of [0, 1]) {
    const { vehicles, field } = match.sideView(team);
    assert.ok(vehicles.length >= 180 && vehicles.every(({ x, z }) => field.canStand('vehicle', x, z)));
    assertApart(vehicles);
  }
});

test('a jam that is saved midway plays on the same', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 10)] } });
  game.tell([...addCrowd(game, 16, 60), game.addVehicle(0, 'chinook', { x: 90, z: 90 })], 'move', {
    to: { x: 0, z: -100 },
  });
  game.runS(12);
  const twin = Match.restore(game.match.snapshot(), game.match.map);
  game.runS(40);
  twin.step(400);
  assert.equal(twin.hash(), game.match.hash());
});

test('after any run of orders in a tight place, all come to rest on open ground, apart and never stuck', () => {
  const map = loadMap('valley2km');
  for (let seed = 0; seed < 25; seed++) {
    const random = createRandom(seed, 'orders');
    const place = pick(random, [...map.places, ...map.crossings, ...map.chokes]);
    const somewhere = () => ({ x: place.x + between(random, -60, 60), z: place.z + between(random, -60, 60) });
    const game = scenario({ map });
    const vehicles = Array.from({ length: 9 }, () => game.addVehicle(0, pick(random, GROUND_KINDS), somewhere()));

    for (let i = 0; i < 12; i++) {
      const units = vehicles.filter((_, index) => index === i % 9 || chance(random, 0.4));
      const move = { to: somewhere(), queue: chance(random, 0.2) };
      const face = { heading: between(random, -3, 3) };
      const [kind, details] = pick(random, [['move', move], ['face', { ...move, ...face }], ['face', face], ['stop']]);
      game.tell(units, kind, details);
      game.runS(between(random, 0, 8), () => {
        assert.ok(
          vehicles.every(({ x, z }) => map.field.canStand('vehicle', x, z)),
          `seed ${seed}`,
        );
      });
    }
    game.runUntil(() => vehicles.every((vehicle) => isAtRest(vehicle) && vehicle.inner.helm.settled), 500);
    assertApart(vehicles);
    assertNoneStuck(game);
  }
});

test('two that overlap as they drive slide apart within a second', () => {
  const game = scenario();
  const pair = [0, 1].map((i) => game.addVehicle(0, 'truck', { x: 20 * i, z: 0 }));
  pair[1].x = 1;
  send(
    game,
    pair.map((truck) => [truck, { x: truck.x, z: -100 }]),
  );
  game.runUntil(() => pair[1].x - pair[0].x > 3.5, 1);
  assertApart(pair);
});
