import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KITS } from '../../src/core/rules/units.ts';
import { UNIT_STYLE } from '../../src/scene/description.ts';
import { MODEL_OF } from '../../src/scene/models/names.ts';
import { CLIPS } from '../../src/scene/models/soldier-clips.ts';
import { body, stage } from './support.ts';

const MACHINES = Object.keys(MODEL_OF).filter((kind) => kind !== 'soldier');
const EAST = Math.PI / 2;

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not ${expected}`);
const clipOf = ({ row }) => Object.keys(CLIPS).findLast((name) => CLIPS[name].firstRow <= row);
const spot = { x: 0, y: 0, z: 0 };

test('a body is drawn between its last two ticks, and turns the short way', () => {
  const { tick, draw } = stage();
  tick([body(1, 'truck', { heading: 3 })]);
  tick([body(1, 'truck', { x: 1, heading: -3 })]);
  const [truck] = draw(0.25);
  near(truck.x, 0.25, 1e-6);
  near(Math.cos(truck.heading + EAST), Math.cos(3.07), 0.001);
});

test('a man who respawns, or is seen anew, is not drawn on the way there', () => {
  const { tick, draw } = stage();
  tick([body(1, 'soldier'), body(2, 'soldier', { team: 1, seen: false })]);
  tick([body(1, 'soldier', { x: 30 }), body(2, 'soldier', { team: 1, x: 3 })]);
  assert.deepEqual(
    draw(0).map(({ x }) => x),
    [3, 30],
  );
});

test('what is absent, off the screen or under a symbol is not drawn, but can be placed', () => {
  const { tick, draw, camera, layer } = stage();
  tick([body(1, 'soldier'), body(2, 'soldier', { pose: 'absent' }), body(3, 'tank', { x: 400 })]);
  assert.equal(draw().length, 1);

  const out = {};
  assert.deepEqual([layer.place(2, out), layer.place(3, out), out.x], [false, true, 400]);
  camera.setView({ zoom: 0.3 });
  assert.equal(draw().length, 0);
});

test('every machine draws finite figures, and the same ones while paused', () => {
  const { tick, draw, layer } = stage();
  const fleet = (fields) => MACHINES.map((kind, id) => body(id + 1, kind, { x: id, pose: 'flying', ...fields }));
  tick(fleet({}));
  tick(fleet({ speed: 12, heading: 0.1 }));

  const frame = () => [draw(0.5).map(({ x, heading }) => [x, heading]), layer.units.poses.data.slice()];
  const [instances, poses] = frame();
  assert.equal(instances.length, MACHINES.length);
  assert.ok(instances.flat().every(Number.isFinite) && poses.every(Number.isFinite));
  assert.deepEqual(frame(), [instances, poses]);
});

test('wheels and tracks rest on the ground, level or sloping', () => {
  for (const slope of [0, 0.25]) {
    const heightAt = (x, z) => slope * (x - 0.5 * z);
    const { tick, draw, vertices } = stage(heightAt);
    ['truck', 'supplyTruck', 'humvee', 'apc', 'tank', 'chinook', 'littleBird'].forEach((kind, id) => {
      tick([body(id + 1, kind, { heading: 1, aim: 1 })]);
      near(Math.min(...vertices(draw()[0]).map(({ x, y, z }) => y - heightAt(x, z))), 0, 0.15);
    });
  }
});

test('a helicopter dips its nose at speed and banks into a turn', () => {
  const { tick, draw, layer } = stage();
  for (let step = 0; step < 20; step++) tick([body(1, 'chinook', { pose: 'flying', speed: 12, heading: step * 0.05 })]);
  const { data, bonesPerRow } = layer.units.poses;
  const [noseUp, , rightSideUp] = data.subarray(draw()[0].row * bonesPerRow * 12 + 4);
  assert.ok(noseUp < -0.05 && rightSideUp < -0.15, `${noseUp}, ${rightSideUp}`);
});

test('a muzzle follows the turret, and recoils with its gun', () => {
  const { tick, draw, layer, camera } = stage();
  const tank = body(1, 'tank', { aim: EAST, aiming: true });
  const muzzle = (weapon) => {
    const out = {};
    draw(0);
    return layer.muzzleOf(1, out, weapon) && out;
  };
  tick([tank]);
  // At the default zoom a tank is drawn a fifth larger than its model.
  near(muzzle('tankGun').x, 9, 0.05);
  camera.setView({ zoom: 2 });
  near(muzzle('tankGun').x, 7.5, 0.05);
  near(muzzle('coaxial').x, 2.9, 0.05);

  tick([tank], [{ kind: 'shot', unit: 1, weapon: 'tankGun', from: spot, to: { ...spot, x: 100 } }]);
  near(muzzle('tankGun').x, 6.5, 0.2);
});

test('every kit fires from ahead of the man, lower as he gets down', () => {
  const { tick, draw, layer, camera } = stage();
  // Close up, men are the size of their models.
  camera.setView({ zoom: 2 });
  Object.entries(KITS).forEach(([kit, { weapon }], index) => {
    const heights = ['stand', 'kneel', 'prone'].map((pose, level) => {
      const [id, out] = [1 + index * 3 + level, {}];
      tick([body(id, 'soldier', { kit, pose, aim: EAST, aiming: true })]);
      draw();
      assert.ok(layer.muzzleOf(id, out, weapon) && out.x > 1.4 && Math.abs(out.z) < 0.6, `${kit} ${pose}`);
      return out.y;
    });
    assert.ok(heights[0] > heights[1] && heights[1] > heights[2] && heights[2] > 0.3, kit);
  });
});

test('a man is animated as he is seen to behave', () => {
  const { tick, draw } = stage();
  const cases = {
    watch: {},
    run: { speed: 4.6 },
    walk: { speed: 1.5 },
    advance: { speed: 4.6, aiming: true },
    rest: { pose: 'kneel', kit: 'launcher' },
    aimLauncher: { kit: 'launcher', aiming: true },
    crawl: { pose: 'prone', speed: 0.8 },
    throw: { pose: 'throw' },
    dig: { pose: 'dig' },
    tend: { pose: 'tend' },
    wounded: { pose: 'wounded' },
  };
  Object.entries(cases).forEach(([clip, fields], id) => {
    tick([body(id + 1, 'soldier', fields)]);
    assert.equal(clipOf(draw()[0]), clip);
  });
});

test('a gunner stays behind his gun as it swings', () => {
  const { tick, draw } = stage();
  tick([body(1, 'heavyGun', { aim: EAST }), body(2, 'soldier', { z: 1.1, pose: 'kneel' })]);
  const [gunner] = draw();
  assert.equal(clipOf(gunner), 'serve');
  near(gunner.x, -1.1, 0.01);
});

test('a site grows as it is built', () => {
  const { tick, draw, vertices } = stage();
  for (const kind of ['fob', 'sandbags', 'heavyGun', 'missilePost', 'mortarPit', 'traps']) {
    const shown = [0, 0.5, 0.95].map((health) => {
      tick([body(1 + MACHINES.indexOf(kind), kind, { pose: 'site', health })]);
      return vertices(draw()[0]).length;
    });
    assert.ok(shown[0] > 0 && shown[0] < shown[1] && shown[1] < shown[2], kind);
  }
});

test('the dead fall, a downed helicopter comes to the ground, and both are cleared in time', () => {
  const { tick, draw } = stage();
  const event = { team: 1, unit: 0, weapon: 'rifle', at: spot, heading: 0 };
  tick(
    [],
    [
      { ...event, kind: 'casualty', kit: 'medic', outcome: 'dead', aboard: false },
      { ...event, kind: 'casualty', kit: 'rifle', outcome: 'dead', aboard: true },
      { ...event, kind: 'destroyed', what: 'chinook', at: { ...spot, y: 18 } },
      { ...event, kind: 'destroyed', what: 'traps', weapon: null },
    ],
  );
  const drawn = () => draw().map(({ mesh, y, style }) => [mesh.name, Math.round(y), style]);
  assert.deepEqual(drawn(), [
    ['soldier medic', 0, UNIT_STYLE.prop],
    ['heli', 18, UNIT_STYLE.prop],
  ]);

  tick([], [], 400);
  assert.deepEqual(drawn(), [['heli', 0, UNIT_STYLE.prop]]);
  tick([], [], 1200);
  assert.deepEqual(drawn(), []);
});

test('after a reset, the same tick and ids may be another match', () => {
  const { tick, draw, layer } = stage();
  tick([body(1, 'tank')]);
  layer.reset();
  tick([body(1, 'truck')], [], 0);
  assert.equal(draw()[0].mesh.name, 'truck');
});

test('a seek backward forgets the wrecks', () => {
  const { tick, draw } = stage();
  tick([], [{ team: 0, kind: 'destroyed', unit: 1, what: 'apc', weapon: 'launcher', at: spot, heading: 0 }], 100);
  assert.equal(draw().length, 1);
  tick([], [], -50);
  assert.equal(draw().length, 0);
});

test('once a crowd of 2,000 men is in view, they are drawn with under 350,000 triangles', () => {
  const { tick, draw } = stage();
  const kits = Object.keys(KITS);
  tick(Array.from({ length: 2000 }, (_, id) => body(id + 1, 'soldier', { kit: kits[id % 6], x: id % 40, z: id / 50 })));
  draw();
  const men = draw();
  assert.equal(men.length, 2000);
  assert.ok(men.reduce((sum, { mesh }) => sum + mesh.indices.length / 3, 0) < 350_000);
});
