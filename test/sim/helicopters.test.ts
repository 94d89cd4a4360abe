import assert from 'node:assert/strict';
import { test } from 'node:test';
import { angleBetween, headingTo, wrapAngle } from '../../src/core/base/math.ts';
import { passengersOf } from '../../src/core/protocol/queries.ts';
import { assertNear, gap, scenario } from '../support/scenario.ts';
import { assertApart, bridge, RIVER, wall } from '../support/traffic.ts';

const ORIGIN = { x: 0, z: 0 };
const BASE = { x: 0, z: 400 };
const GROUND_Y = 2;

const block = (x, z, sideM, heightM) => ({ class: 'solid', x, z, widthM: sideM, lengthM: sideM, heightM });
const hasLanded = (craft) => craft.pose === 'ground' && craft.order.kind === 'idle';

/** A helicopter that has been sent to the middle of the field, and has had time to get there. */
function overOrigin(kind, map = {}) {
  const game = scenario({ map });
  const craft = game.addVehicle(0, kind, { x: 0, z: 200 });
  game.tell(craft, 'move', { to: ORIGIN });
  game.runS(35);
  return { game, craft };
}

test('helicopters cruise at 14 to 22 m: a Chinook at 16 m/s and a Little Bird at 20', () => {
  const game = scenario();
  const crafts = ['chinook', 'littleBird'].map((kind, i) => game.addVehicle(0, kind, { x: i * 100, z: 350 }));
  for (const craft of crafts) game.tell(craft, 'move', { to: { x: craft.x, z: -300 } });
  game.runS(10);
  game.runS(10, () => assert.ok(crafts.every(({ y }) => y - GROUND_Y >= 14 && y - GROUND_Y <= 22)));
  assert.deepEqual(
    crafts.map((craft) => craft.speed),
    [16, 20],
  );
});

test('they clear everything tall, from take-off on: a thin mast, a tower and a steep hill', () => {
  const map = {
    props: [block(0, 285, 10, 25), block(0, 150, 1, 45), block(30, -200, 20, 35), block(-60, -200, 6, 30)],
    features: [{ kind: 'hill', x: 0, z: 0, radiusM: 40, heightM: 50 }],
  };
  for (const kind of ['chinook', 'littleBird']) {
    const game = scenario({ map });
    const craft = game.addVehicle(0, kind, { x: 0, z: 300 });
    game.tell(craft, 'move', { to: { x: 0, z: 60 } });
    game.tell(craft, 'move', { to: { x: 0, z: -200 }, queue: true });
    game.runS(90, () => {
      const { field, terrain } = game.match.map;
      assert.ok(craft.y >= terrain.groundY(craft.x, craft.z));
      for (const { heightM } of field.obstaclesNear(craft.x, craft.z, 5)) assert.ok(craft.y > GROUND_Y + heightM + 1);
    });
    assert.ok(gap(craft, { x: 0, z: -200 }) < 70);
  }
});

test('sent somewhere, a Chinook circles it 30 m out at 8 m/s, door gun inward, until told to land', () => {
  const { game, craft } = overOrigin('chinook');
  game.runS(60, () => {
    assertNear(gap(craft, ORIGIN), 30, 1, 'the radius');
    assertNear(wrapAngle(headingTo(craft, ORIGIN) - craft.heading), Math.PI / 2, 0.15, 'the bearing of the centre');
    assertNear(craft.speed, 8, 0.3, 'the speed');
  });
  game.tell(craft, 'unload');
  game.runUntil(() => hasLanded(craft), 20);
  assert.ok(gap(craft, ORIGIN) < 0.5 && craft.y === GROUND_Y);
});

test('its door gun fires 14-round bursts while it circles', () => {
  const { game, craft } = overOrigin('chinook');
  game.blunt(0);
  game.disarm(game.addSquad(1, 'rifle', ORIGIN));
  game.runUntil(() => game.heard(0, 'shot', { weapon: 'doorGun' }).length > 0, 5);
  game.runS(2.5);
  assert.equal(game.heard(0, 'shot', { weapon: 'doorGun', unit: craft.id }).length, 14);
});

test('no turn, climb or change of speed is sudden, through a whole sortie', () => {
  const { game, craft } = overOrigin('chinook');
  game.tell(craft, 'unload');
  game.tell(craft, 'move', { to: { x: 100, z: 100 }, queue: true });
  game.tell(craft, 'move', { to: { x: -100, z: 50 }, queue: true });
  game.tell(craft, 'unload', { queue: true });

  let [older, old] = [{ ...craft }, { ...craft }];
  let tick = 0;
  game.runUntil(
    () => hasLanded(craft),
    90,
    () => {
      const jolt = Math.hypot(...['x', 'y', 'z'].map((axis) => craft[axis] - 2 * old[axis] + older[axis])) * 100;
      if (tick++ > 0) assert.ok(jolt < 20 && angleBetween(craft.heading, old.heading) < 0.141, `${jolt} m/s²`);
      [older, old] = [old, { ...craft }];
    },
  );
  assert.ok(gap(craft, { x: -100, z: 50 }) < 1);
});

test('it lands on the nearest spot with 3 m of clearance all round', () => {
  const { game, craft } = overOrigin('chinook', { props: [block(0, 0, 40, 6)] });
  game.tell(craft, 'unload');
  game.runUntil(() => hasLanded(craft), 25);
  for (const aheadM of [-5.5, 0, 5.5]) {
    const x = craft.x + Math.sin(craft.heading) * aheadM;
    const z = craft.z - Math.cos(craft.heading) * aheadM;
    assert.deepEqual(game.match.map.field.obstaclesNear(x, z, 4.8), []);
  }
  assert.ok(gap(craft, ORIGIN) < 30);
});

test('it lands on a deck, or on the bank, but not in water', () => {
  for (const hasDeck of [true, false]) {
    const { game, craft } = overOrigin('chinook', { features: hasDeck ? [RIVER, bridge(0, 14)] : [RIVER] });
    game.tell(craft, 'unload');
    game.runUntil(() => hasLanded(craft), 25);
    assert.ok(craft.y > 0 && gap(craft, ORIGIN) < 1 === hasDeck);
  }
});

test('with no spot within 60 m it hovers, saying so once, until ordered elsewhere', () => {
  const { game, craft } = overOrigin('chinook', { props: [block(0, 0, 120, 4)] });
  game.tell(craft, 'unload');
  game.runS(30);
  assert.deepEqual([craft.order.kind, craft.pose, craft.speed], ['no-room', 'flying', 0]);
  assert.equal(game.heard(0, 'failed', { why: 'no-room' }).length, 1);

  game.tell(craft, 'move', { to: { x: 0, z: 150 } });
  game.tell(craft, 'unload', { queue: true });
  game.runUntil(() => hasLanded(craft), 30);
});

test('two that land together, where a truck stands, all have room', () => {
  const game = scenario();
  const truck = game.addVehicle(0, 'truck', ORIGIN);
  const crafts = [-20, 20].map((x) => game.addVehicle(0, 'chinook', { x, z: 150 }));
  for (const craft of crafts) {
    game.tell(craft, 'move', { to: ORIGIN });
    game.tell(craft, 'unload', { queue: true });
  }
  game.runUntil(() => crafts.every(hasLanded), 40);
  assertApart([truck, ...crafts]);
  assert.ok(gap(...crafts) > 12);
});

test('a circling Chinook lands for men who are told to board, and keeps them aboard', () => {
  const { game, craft } = overOrigin('chinook');
  const squads = [game.addSquad(0, 'rifle', { x: 40, z: 0 }), game.addSquad(0, 'rifle', { x: 200, z: 0 })];
  game.tell(squads[0], 'board', { carrier: craft.id });
  game.runUntil(() => passengersOf(game.view(0), craft.id).length === 4, 30);

  game.tell(craft, 'move', { to: { x: 180, z: 0 } });
  game.runS(20);
  game.tell(squads[1], 'board', { carrier: craft.id });
  game.runUntil(() => passengersOf(game.view(0), craft.id).length === 8, 30);
});

test('a Chinook that stands where the men cannot walk hops over to them', () => {
  const game = scenario({ map: { features: [RIVER] } });
  const craft = game.addVehicle(0, 'chinook', { x: 0, z: 60 });
  game.tell(game.addSquad(0, 'rifle', { x: 0, z: -60 }), 'board', { carrier: craft.id });
  game.runUntil(() => passengersOf(game.view(0), craft.id).length === 4, 40);
  assert.ok(craft.z < -15);
});

test('a Chinook that retreats lands in its main base, and is repaired in a minute', () => {
  const { game, craft } = overOrigin('chinook');
  craft.hp = 1;
  game.tell(craft, 'retreat');
  game.runUntil(() => hasLanded(craft), 50);
  assert.ok(gap(craft, BASE) < 42 && craft.hp <= 6);
  assertNear(
    game.runUntil(() => craft.hp === 300, 70),
    60,
    1,
  );
});

test('a Little Bird circles at 20 m/s with its pod to the target, then its gatling once the rockets are gone', () => {
  const { game, craft } = overOrigin('littleBird');
  const bearing = () => wrapAngle(headingTo(craft, ORIGIN) - craft.heading);
  assert.equal(craft.speed, 20);
  assertNear(bearing(), -Math.PI / 2, 0.2, 'the bearing of the centre');

  game.blunt(0);
  const target = game.disarm(game.addVehicle(1, 'tank', ORIGIN));
  game.runUntil(() => craft.guns[0].rounds === 0, 40);
  game.runS(25);
  assert.equal(game.heard(0, 'shot', { weapon: 'rocketPod' }).length, 7);
  assertNear(bearing(), Math.PI / 2, 0.2, 'the bearing of the centre');
  assertNear(gap(craft, target), 60, 3);
});

test('a Little Bird never lands: hovering over its base it rearms in 30 s and is repaired', () => {
  const { game, craft } = overOrigin('littleBird');
  assert.equal(game.refusal(craft, 'unload'), 'nothing-to-unload');
  craft.guns[0].rounds = 0;
  craft.hp = 80;
  game.tell(craft, 'move', { to: BASE });
  game.runUntil(() => craft.hp > 80, 40);
  assertNear(
    game.runUntil(() => craft.guns[0].rounds === 7, 40),
    29,
    0.1,
  );
  game.runS(30);
  assert.deepEqual([craft.pose, craft.hp], ['flying', 160]);
  assert.ok(gap(craft, BASE) < 1 && craft.y - GROUND_Y >= 14);
});

test('an attack-move circles what it meets, and flies on when that is gone', () => {
  const game = scenario();
  game.blunt(0);
  const enemy = game.addVehicle(1, 'truck', ORIGIN);
  enemy.hp = 1e6;
  const craft = game.addVehicle(0, 'littleBird', { x: 0, z: 250 });
  game.tell(craft, 'attack-move', { to: { x: 0, z: -300 } });
  game.runS(50);
  assert.ok(gap(craft, enemy) < 100);

  enemy.hp = 1;
  game.world.sides[0].rules.hit = 1;
  game.runUntil(() => craft.order.kind === 'idle', 60);
  assert.ok(gap(craft, { x: 0, z: -300 }) < 75);
});

test('it sets its passengers down beside a sealed yard, never inside it', () => {
  const sides = [-30, 30].flatMap((at) => [wall(at, 0, 2, 62), wall(0, at, 62, 2)]);
  const game = scenario({ map: { props: sides } });
  const chinook = game.addVehicle(0, 'chinook', { x: 0, z: 150 });
  const squad = game.addSquad(0, 'rifle', { x: 0, z: 165 });
  game.tell(squad, 'board', { carrier: chinook.id });
  game.runUntil(() => passengersOf(game.view(0), chinook.id).length === 4, 15);
  game.tell(chinook, 'move', { to: ORIGIN });
  game.runS(20);
  game.tell(chinook, 'unload');
  game.runUntil(() => game.heard(0, 'unloaded').length > 0, 40);
  assert.ok(squad.men.every(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > 30));
});
