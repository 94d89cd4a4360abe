import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SURFACE } from '../../src/core/terrain/terrain.ts';
import { DECK, RIVER, smallMap } from './support.ts';

function near(actual, expected, within = 0.01) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}

test('a hill rises where it is put, off both axes, and nowhere else', () => {
  const { terrain } = smallMap({ features: [{ kind: 'hill', x: 60, z: -40, radiusM: 30, heightM: 10, flatM: 6 }] });
  near(terrain.groundY(60, -40), 12);
  for (const [x, z] of [
    [-60, -40],
    [60, 40],
    [-40, 60],
    [5000, -5000],
  ])
    near(terrain.groundY(x, z), 2);

  const normal = { x: 0, y: 0, z: 0 };
  terrain.normal(78, -40, normal);
  assert.ok(normal.x > 0.3, 'the east flank faces east');
  near(Math.hypot(normal.x, normal.z) / normal.y, terrain.slope(78, -40));
});

test('a terraced hill has level treads', () => {
  const { terrain } = smallMap({
    features: [{ kind: 'hill', x: 0, z: 0, radiusM: 100, heightM: 6, flatM: 20, steps: 3 }],
  });
  const heights = Array.from({ length: 60 }, (_, i) => terrain.groundY(i * 2, 0));
  for (const tread of [4, 6, 8]) assert.ok(heights.filter((y) => Math.abs(y - tread) < 0.01).length >= 4);
});

test('on a bridge, feet rest on the deck and not on the riverbed', () => {
  const { terrain } = smallMap({ features: [RIVER, DECK] });
  near(terrain.walkY(0, 0), 3);
  near(terrain.groundY(0, 0), -2.5);
  near(terrain.walkY(0, 23.9), terrain.walkY(0, 24.1), 0.05);
  near(terrain.slope(5.5, 0), 0);
  assert.equal(terrain.surfaceAt(20, 0), SURFACE.deepWater);
});

test('a ford is as deep as it says, and a foot ford stops vehicles', () => {
  const ford = { kind: 'ford', name: 'Ford', z: 0, heading: 0, widthM: 20, lengthM: 28, depthM: 0.6 };
  const { terrain, field } = smallMap({ features: [RIVER, { ...ford, x: 60 }, { ...ford, x: -60, footOnly: true }] });
  near(terrain.waterDepthM(60, 0), 0.6);
  assert.ok(field.canCross('vehicle', 60, 30, 60, -30));
  assert.ok(field.canCross('foot', -60, 30, -60, -30));
  assert.ok(!field.canCross('vehicle', -60, 30, -60, -30));
});

test('cliffs can be crossed only at their pass', () => {
  const points = [-200, 200].map((x) => ({ x, z: 0 }));
  const ridge = { kind: 'ridge', points, widthM: 70, heightM: 24, cliffs: true };
  const [from, to] = [
    { x: -80, z: 100 },
    { x: -80, z: -100 },
  ];
  assert.ok(smallMap({ features: [{ ...ridge, passes: [] }] }).field.nearestReachable('foot', from, to).z > 0);

  const { field } = smallMap({ features: [{ ...ridge, passes: [{ x: 70, z: 0, heading: 0, widthM: 40 }] }] });
  assert.ok(field.canCross('vehicle', 70, 80, 70, -80));
  assert.deepEqual(field.nearestReachable('vehicle', from, to), to);
});

test('a pad is level, and a pit floods below the water', () => {
  const pad = { kind: 'pad', x: -50, z: 20, heading: 0.5, widthM: 40, lengthM: 40, blendM: 10, y: 7 };
  const pit = { kind: 'pit', x: 60, z: 20, radiusM: 30, floorRadiusM: 10, floorY: -2, steps: 2 };
  const { terrain } = smallMap({ ground: { levelY: 6, rollM: 3 }, features: [pad, pit] });
  for (const [x, z] of [
    [-50, 20],
    [-62, 28],
    [-40, 10],
  ])
    near(terrain.groundY(x, z), 7);
  near(terrain.waterDepthM(60, 20), 2);
});

test('a turned map is the same from both ends, with no step where the halves meet', () => {
  const features = [{ kind: 'hill', x: 70, z: 12, radiusM: 50, heightM: 8 }];
  const { terrain } = smallMap({ symmetry: 'turn', ground: { levelY: 6, rollM: 3 }, features });
  assert.deepEqual(terrain.heights, terrain.heights.toReversed());
  for (let x = -148; x < 150; x += 2) near(terrain.groundY(x, -2), terrain.groundY(x, 2), 1.2);
});

test('vehicles land on a beach, men in a cove too, and nobody on a cliff or a quay', () => {
  const points = [
    { x: -110, z: -110, shore: 'cove' },
    { x: 110, z: -110, shore: 'quay' },
    { x: 110, z: 110, shore: 'cliff' },
    { x: -110, z: 110, shore: 'beach' },
  ];
  const { terrain, field } = smallMap({
    ground: { levelY: 8, rollM: 0 },
    features: [{ kind: 'coast', points, depthM: 3 }],
  });
  near(terrain.groundY(0, 0), 8);
  near(terrain.waterDepthM(148, 148), 3);
  near(terrain.groundY(104, 0), 2);

  const lands = (x, z) => ['foot', 'amphibian'].filter((mover) => field.canCross(mover, x, z, 0, 0)).join(' ');
  assert.deepEqual([lands(-110, 0), lands(0, -110), lands(113, 0), lands(0, 110)], ['foot amphibian', 'foot', '', '']);
});
