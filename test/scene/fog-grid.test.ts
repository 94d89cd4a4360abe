import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FogGrid } from '../../src/scene/fog-grid.ts';
import { createField } from '../../src/core/terrain/create-field.ts';
import { GROUND_Y, obstacle, terrainOf } from '../terrain/support.ts';

const SIZE_M = 800;

function body(x, z, details = {}) {
  return { kind: 'soldier', pose: 'stand', x, y: GROUND_Y, z, ...details };
}

function viewOf({ men = [], obstacles = [], features = [], ...rest }) {
  const field = createField(terrainOf(features, SIZE_M), obstacles, []);
  return { fog: true, field, squads: [{ men }], vehicles: [], works: [], contacts: [], ...rest };
}

function fogOf(view) {
  const fog = new FogGrid(SIZE_M);
  fog.observe(view);
  return fog;
}

function shadeAt(fog, x, z) {
  return fog.seen[Math.floor((z + SIZE_M / 2) / 8) * fog.cells + Math.floor((x + SIZE_M / 2) / 8)];
}

test('a man lights a whole disc of 120 m, with north in the first rows', () => {
  const fog = fogOf(viewOf({ men: [body(204, -156)] }));
  for (let x = -396; x < 400; x += 8) {
    for (let z = -396; z < 400; z += 8) {
      const rangeM = Math.hypot(x - 204, z + 156);
      if (Math.abs(rangeM - 120) > 8) assert.equal(shadeAt(fog, x, z), rangeM < 120 ? 255 : 0);
    }
  }
});

test('a building leaves dark ground behind it, but not for an aircraft in flight', () => {
  const obstacles = [obstacle({ class: 'building', x: 50, widthM: 16, lengthM: 30, heightM: 12 })];
  const fog = fogOf(viewOf({ men: [body(1, 1)], obstacles }));
  assert.deepEqual([fog.isLit(36, 1), fog.isLit(90, 1), fog.isLit(60, 70)], [true, false, true]);

  const aircraft = body(1, 1, { kind: 'chinook', pose: 'flying', y: 25 });
  const flown = fogOf(viewOf({ vehicles: [aircraft], obstacles }));
  assert.deepEqual([flown.isLit(66, 1), flown.isLit(230, 1), flown.isLit(270, 1)], [true, true, false]);
});

test('a hill hides its far side', () => {
  const features = [{ kind: 'hill', x: 0, z: -50, radiusM: 35, heightM: 10 }];
  const fog = fogOf(viewOf({ men: [body(1, 1)], features }));
  assert.deepEqual([fog.isLit(1, -36), fog.isLit(1, -100)], [true, false]);
});

test('a man against a wall sees along his own side of it only', () => {
  const fog = fogOf(viewOf({ men: [body(1, 1)], obstacles: [obstacle({ x: 2.5, lengthM: 400 })] }));
  assert.deepEqual([fog.isLit(-60, 1), fog.isLit(-12, 80), fog.isLit(40, 1)], [true, true, false]);
});

test('a man sees out of the thicket that he is in', () => {
  const obstacles = [obstacle({ class: 'thicket', widthM: 70, lengthM: 70 })];
  assert.equal(fogOf(viewOf({ men: [body(1, 1)], obstacles })).isLit(90, 1), true);
  assert.equal(fogOf(viewOf({ men: [body(-60, 1)], obstacles })).isLit(50, 1), false);
});

test('a new wall darkens the ground although nobody has moved', () => {
  const view = viewOf({ men: [body(1, 1)] });
  const fog = fogOf(view);
  view.field.setEdits({ removed: [], added: [obstacle({ id: -1, x: 40, lengthM: 40 })] });
  fog.observe(view);
  assert.equal(fog.isLit(80, 1), false);
});

test('the cell of a seen contact is lit, and that of a remembered one is not', () => {
  const fog = fogOf(viewOf({ contacts: [body(300, 9, { seen: true }), body(-300, 9, { seen: false })] }));
  assert.deepEqual([shadeAt(fog, 300, 9), shadeAt(fog, -300, 9)], [255, 0]);
});

test('ground fades when its watcher falls, and the version rests once it has', () => {
  const man = body(1, 1);
  const view = viewOf({ men: [man] });
  const fog = fogOf(view);
  man.pose = 'wounded';
  fog.observe(view);
  fog.ease({ elapsedS: 0.1 });
  assert.ok(shadeAt(fog, 50, 1) > 0 && shadeAt(fog, 50, 1) < 255);

  fog.ease({ elapsedS: 1 });
  const { version } = fog;
  fog.observe(view);
  fog.ease({ elapsedS: 1 });
  assert.equal(fog.version, version);
  assert.ok(fog.seen.every((shade) => shade === 0));
});

test('without fog everything is lit', () => {
  assert.ok(fogOf(viewOf({ fog: false })).seen.every((shade) => shade === 255));
});
