import assert from 'node:assert/strict';
import { test } from 'node:test';
import { angleBetween, offset } from '../../src/core/base/math.ts';
import { between, createRandom, pick } from '../../src/core/base/random.ts';
import { loadMap } from '../../src/core/maps/index.ts';
import { assertNear, EAST, gap, NORTH, scenario, SOUTH } from '../support/scenario.ts';
import { bridge, GROUND_KINDS, isAtRest, RIVER, wall } from '../support/traffic.ts';

const ORIGIN = { x: 0, z: 0 };

function assertOnOpenGround(game, vehicle) {
  assert.ok(game.armies[0].ground.canStand('vehicle', vehicle.x, vehicle.z), `at ${vehicle.x}, ${vehicle.z}`);
}

test('a truck and a Humvee do 9.5 m/s, an APC 8 and a tank 7', () => {
  const game = scenario();
  const vehicles = GROUND_KINDS.map((kind, i) => game.addVehicle(0, kind, { x: i * 50, z: 100 }));
  for (const vehicle of vehicles) game.tell(vehicle, 'move', { to: { x: vehicle.x, z: -100 } });
  game.runS(5);
  assert.deepEqual(
    vehicles.map((vehicle) => vehicle.speed),
    [9.5, 8, 9.5, 7],
  );
});

test('sent 1 to 20 m in any direction, every vehicle has stopped there within 10 s', () => {
  for (const kind of GROUND_KINDS) {
    for (const rangeM of [1, 3, 6, 10, 15, 20]) {
      const game = scenario();
      const trips = [0, 1, 2, 3, 4, 5].map((eighth) => {
        const vehicle = game.addVehicle(0, kind, { x: eighth * 80 - 200, z: 0 });
        const to = offset(vehicle, (eighth * Math.PI) / 4, rangeM);
        game.tell(vehicle, 'move', { to });
        return { vehicle, to };
      });
      game.runS(10);
      for (const { vehicle, to } of trips) assert.ok(isAtRest(vehicle) && gap(vehicle, to) < 1, `${kind}, ${rangeM} m`);
    }
  }
});

test('sent against a wall, it stops beside it within 10 s and makes no complaint', () => {
  for (const kind of GROUND_KINDS) {
    for (const heading of [NORTH, EAST, SOUTH]) {
      const game = scenario({ map: { props: [wall(0, -12, 60, 1)] } });
      const vehicle = game.addVehicle(0, kind, ORIGIN, heading);
      game.tell(vehicle, 'move', { to: { x: 3, z: -11.4 } });
      game.runUntil(() => isAtRest(vehicle), 10);
      assert.ok(gap(vehicle, { x: 3, z: -11.4 }) < 4);
      assert.deepEqual(game.heard(0, 'failed'), []);
    }
  }
});

test('wheels turn on a circle, and tracks on the spot', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  const tank = game.addVehicle(0, 'tank', { x: 100, z: 0 });
  for (const vehicle of [truck, tank]) game.tell(vehicle, 'move', { to: { x: vehicle.x, z: 80 } });

  game.runUntil(() => angleBetween(tank.heading, NORTH) > 2, 3);
  assert.equal(gap(tank, { x: 100, z: 0 }), 0);
  game.runUntil(() => angleBetween(truck.heading, SOUTH) < 0.1, 6);
  assertNear(Math.abs(truck.x), 9.5, 1, 'the width of the turn');
});

test('it backs up to a goal close behind it', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  game.tell(truck, 'move', { to: { x: 0, z: 12 } });
  game.runUntil(
    () => isAtRest(truck),
    10,
    () => assert.ok(truck.speed <= 0 && angleBetween(truck.heading, NORTH) < 0.05),
  );
  assertNear(truck.z, 12, 0.5);
});

test('in a lane it makes a three-point turn', () => {
  const game = scenario({ map: { props: [wall(-7, 0, 1, 80), wall(7, 0, 1, 80)] } });
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  game.tell(truck, 'move', { to: { x: 0, z: 60 } });
  const gears = [];
  game.runUntil(
    () => isAtRest(truck),
    18,
    () => {
      assertOnOpenGround(game, truck);
      if (Math.abs(truck.speed) > 1 && gears.at(-1) !== Math.sign(truck.speed)) gears.push(Math.sign(truck.speed));
    },
  );
  assert.deepEqual(gears, [1, -1, 1]);
});

test('told to face the enemy and fall back, armour reverses with its front to him', () => {
  for (const kind of ['tank', 'apc']) {
    const game = scenario();
    const vehicle = game.addVehicle(0, kind, ORIGIN);
    game.tell(vehicle, 'face', { heading: NORTH, to: { x: 0, z: 50 } });
    game.runUntil(
      () => isAtRest(vehicle),
      20,
      () => assert.ok(angleBetween(vehicle.heading, NORTH) < 0.1),
    );
    assertNear(vehicle.z, 50, 1);
  }
});

test('every vehicle can turn to face any way where it stands', () => {
  for (const kind of GROUND_KINDS) {
    for (const heading of [0.5, EAST, SOUTH, -2]) {
      const game = scenario();
      const vehicle = game.addVehicle(0, kind, ORIGIN);
      game.tell(vehicle, 'face', { heading });
      game.runUntil(() => isAtRest(vehicle), 12);
      assert.ok(angleBetween(vehicle.heading, heading) < 0.05 && gap(vehicle, ORIGIN) < 5, `${kind} to ${heading}`);
    }
  }
});

test('it goes a little out of its way to keep to a road', () => {
  const points = [
    { x: 0, z: 150 },
    { x: 50, z: 0 },
    { x: 0, z: -150 },
  ];
  const game = scenario({ map: { roads: [{ points, widthM: 8, kind: 'paved' }] } });
  const truck = game.addVehicle(0, 'truck', points[0]);
  game.tell(truck, 'move', { to: points[2] });
  game.runUntil(() => truck.z < 0, 25);
  assert.ok(truck.x > 30, `it is ${truck.x} m east`);
});

test('it goes round by the road bridge, never over the footbridge, through water or up a cliff', () => {
  const cliff = { kind: 'hill', x: 60, z: 70, radiusM: 25, heightM: 25 };
  const game = scenario({ map: { features: [RIVER, bridge(0, 4, true), bridge(150, 14), cliff] } });
  const apc = game.addVehicle(0, 'apc', { x: 0, z: 90 });
  game.tell(apc, 'move', { to: { x: 0, z: -60 } });
  game.runUntil(
    () => isAtRest(apc),
    60,
    () => assert.ok(apc.y >= 0 && apc.y < 8 && (Math.abs(apc.z) > 15 || Math.abs(apc.x - 150) < 7)),
  );
  assert.ok(gap(apc, { x: 0, z: -60 }) < 1);
});

test('a ford halves its pace', () => {
  const ford = { kind: 'ford', name: 'Ford', x: 0, z: 0, heading: 0, widthM: 30, lengthM: 30, depthM: 0.6 };
  const game = scenario({ map: { features: [RIVER, ford] } });
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 80 });
  game.tell(truck, 'move', { to: { x: 0, z: -80 } });
  game.runUntil(() => truck.z < 0, 20);
  assert.equal(truck.speed, 4.75);
});

test('parked beside the props of a real map and ordered out both ways, every vehicle arrives', () => {
  const map = loadMap('valley2km');
  const random = createRandom(1, 'parking');
  for (let i = 0; i < 60; i++) {
    const prop = pick(random, map.props);
    const beside = { x: prop.x + between(random, -4, 4), z: prop.z + between(random, -4, 4) };
    const heading = between(random, -Math.PI, Math.PI);

    for (const aheadM of [50, -50]) {
      const game = scenario({ map });
      const vehicle = game.addVehicle(0, GROUND_KINDS[i % 4], beside, heading);
      const to = map.field.nearestReachable('vehicle', vehicle, offset(vehicle, heading, aheadM));
      game.tell(vehicle, 'move', { to });
      game.runUntil(() => isAtRest(vehicle), 200);
      assert.ok(gap(vehicle, to) < 2, `${vehicle.kind} beside prop ${prop.id}`);
      assert.equal(game.world.sides[0].stats.stuck, 0);
    }
  }
});

test('forty vehicles that start inside diagonal walls all leave', () => {
  const props = Array.from({ length: 40 }, (_, i) => wall((i % 8) * 50 - 175, (i >> 3) * 50, 2, 24, 0.4 + i * 0.02));
  const game = scenario({ map: { props } });
  const vehicles = props.map(({ x, z }, i) =>
    Object.assign(game.addVehicle(0, GROUND_KINDS[i % 4], { x, z }, i), { x, z }),
  );
  vehicles.forEach((vehicle, i) => game.tell(vehicle, 'move', { to: { x: props[i].x + 22, z: props[i].z + 18 } }));
  game.runUntil(() => vehicles.every(isAtRest), 25);
  vehicles.forEach((vehicle, i) => assert.ok(gap(vehicle, { x: props[i].x + 22, z: props[i].z + 18 }) < 1));
});

test('a tank sent to a place that only men can reach halts on its own bank, in range, and says so once', () => {
  const game = scenario({ map: { features: [RIVER, bridge(0, 4, true)] } });
  const tank = game.addVehicle(0, 'tank', { x: 20, z: 150 });
  game.tell(tank, 'move', { to: { x: 0, z: -80 } });
  game.runS(40);
  assert.ok(isAtRest(tank) && tank.z > 15 && tank.z < 35, `it is at ${tank.z}`);
  assert.equal(game.heard(0, 'failed', { why: 'unreachable' }).length, 1);
});

test('a work that finishes on a vehicle pushes it out, and one across its way is driven round', () => {
  const game = scenario();
  const parked = game.addVehicle(0, 'truck', { x: 100, z: 0 });
  const driving = game.addVehicle(0, 'truck', { x: 0, z: 100 });
  const engineers = game.addSquad(0, 'engineer', { x: 110, z: 10 });
  game.addVehicle(0, 'supplyTruck', { x: 115, z: 0 });
  game.tell(engineers, 'build', { work: 'traps', at: { x: 100, z: 0 }, heading: NORTH });
  game.runUntil(() => game.heard(0, 'built').length > 0, 20);
  game.runS(3);
  assertOnOpenGround(game, parked);

  game.tell(driving, 'move', { to: { x: 0, z: -50 } });
  game.runS(3);
  game.addWork(0, 'traps', ORIGIN);
  game.runUntil(
    () => isAtRest(driving),
    30,
    () => assertOnOpenGround(game, driving),
  );
  assert.ok(gap(driving, { x: 0, z: -50 }) < 1);
});

test('a vehicle that a work shuts into a corner is brought out', () => {
  const game = scenario({ map: { props: [wall(-5, 0, 1, 14), wall(5, 0, 1, 14), wall(0, -7, 10, 1)] } });
  const humvee = game.addVehicle(0, 'humvee', ORIGIN);
  const engineers = game.addSquad(0, 'engineer', { x: 0, z: 20 });
  game.addVehicle(0, 'supplyTruck', { x: 12, z: 22 });
  game.tell(engineers, 'build', { work: 'traps', at: { x: 0, z: 9 }, heading: NORTH });
  game.runUntil(() => game.heard(0, 'built').length > 0, 20);
  game.tell(humvee, 'move', { to: { x: -50, z: 50 } });
  game.runUntil(() => isAtRest(humvee), 25);
  assert.ok(gap(humvee, { x: -50, z: 50 }) < 1);
});

test('it routes as if unseen traps were not there, and round them once they are found', () => {
  const game = scenario();
  game.addWork(1, 'traps', { x: 0, z: -50 });
  const truck = game.addVehicle(0, 'truck', { x: 0, z: 150 });
  game.tell(truck, 'move', { to: { x: 0, z: -100 } });
  game.runS(1);
  assert.deepEqual(truck.route, [0, 150, 0, -100]);
  game.runUntil(
    () => isAtRest(truck),
    40,
    () => assertOnOpenGround(game, truck),
  );
  assert.ok(gap(truck, { x: 0, z: -100 }) < 1);
});

test('an attack-move halts to fight and drives on when the enemy is gone; a plain move does not halt', () => {
  const game = scenario();
  game.blunt(0, 1);
  const enemy = game.disarm(game.addSquad(1, 'rifle', { x: 40, z: -100 }));
  const careful = game.addVehicle(0, 'apc', { x: 0, z: 100 });
  const hasty = game.addVehicle(0, 'apc', { x: 80, z: 100 });
  game.tell(careful, 'attack-move', { to: { x: 0, z: -150 } });
  game.tell(hasty, 'move', { to: { x: 80, z: -150 } });
  game.runUntil(() => game.seconds > 2 && careful.speed === 0, 20);
  assertNear(gap(careful, enemy), 122, 8, 'its distance from the enemy');
  game.runS(3);
  assert.deepEqual([careful.speed, hasty.speed], [0, 8]);

  game.wipeOut(enemy);
  game.runUntil(() => isAtRest(careful), 40);
  assert.ok(gap(careful, { x: 0, z: -150 }) < 1);
  assert.equal(game.world.sides[0].stats.stuck, 0);
});

test('an attack order closes to gun range, turns a tank’s front to its target, and ends with the target', () => {
  const game = scenario();
  const target = game.addVehicle(1, 'truck', { x: 195, z: 0 });
  const tank = game.addVehicle(0, 'tank', ORIGIN);
  game.blunt(0);
  game.runS(1);
  game.tell(tank, 'attack', { target: game.contactOf(target).id });
  game.runS(15);
  assertNear(gap(tank, target), 167, 5, 'its range');
  assert.ok(angleBetween(tank.heading, EAST) < 0.5);

  game.world.sides[0].rules.hit = 1;
  game.runUntil(() => tank.order.kind === 'idle', 90);
  assert.equal(target.condition.kind, 'lost');
});

test('queued moves run without a stop, a patrol goes to and fro, and retreat goes home', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  game.tell(truck, 'move', { to: { x: 0, z: -60 } });
  game.tell(truck, 'move', { to: { x: 60, z: -100 }, queue: true });
  game.runS(1);
  game.runUntil(
    () => truck.x > 40,
    20,
    () => assert.ok(truck.speed > 4),
  );
  game.runUntil(() => isAtRest(truck), 10);

  game.tell(truck, 'patrol', { to: { x: 160, z: -100 } });
  for (let beat = 0; beat < 2; beat++) {
    game.runUntil(() => truck.x > 150, 20);
    game.runUntil(() => truck.x < 70, 20);
  }

  game.tell(truck, 'retreat');
  game.runUntil(() => isAtRest(truck), 70);
  assert.ok(gap(truck, { x: 0, z: 400 }) < 42);
});

test('men step out from under a vehicle, their own or the enemy’s, and stay out when it parks on their spot', () => {
  for (const team of [0, 1]) {
    const game = scenario();
    const squad = game.disarm(game.addSquad(team, 'rifle', ORIGIN));
    const truck = game.addVehicle(0, 'truck', { x: 0, z: 50 });
    const assertClear = () => {
      for (const man of squad.men) assert.ok(Math.abs(man.x - truck.x) > 1.4 || Math.abs(man.z - truck.z) > 3.7);
    };
    game.tell(truck, 'move', { to: { x: 0, z: team === 0 ? 0 : -40 } });
    game.runS(20, assertClear);
  }
});

test('a truck that is turning beside a corner does not keep backing out of sight of its way', () => {
  const game = scenario({ map: loadMap('desert1km') });
  const corner = { x: -181.9, z: 239.8 };
  const truck = game.addVehicle(0, 'supplyTruck', corner, -0.5);
  game.tell(truck, 'move', { to: { x: -370.8, z: 374 } });
  game.runUntil(() => gap(truck, corner) > 5, 14);
});
