import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance, offset } from '../../src/core/base/math.ts';
import { between, createRandom } from '../../src/core/base/random.ts';
import { lengthOf } from '../../tools/bench/moving-ai.ts';
import { endOf, fieldOf, GROUND_Y, isWalkable, pointsOf } from './support.ts';

const EYE = GROUND_Y + 1.5;
const HEADINGS = Array.from({ length: 24 }, (_, i) => (i * Math.PI) / 24);
const NORTH = { x: 0, z: -60 };
const SOUTH = { x: 0, z: 60 };
const RIVER = {
  kind: 'river',
  points: [-200, 200].map((x) => ({ x, z: 0, widthM: 30 })),
  depthM: 3,
  bankY: GROUND_Y,
  bankM: 12,
  valleyM: 40,
};
const SPAN = { name: 'Span', x: 0, z: 0, heading: 0 };

function reaches(field, mover, from, to) {
  const route = field.route(mover, from, to);
  assert.ok(isWalkable(field, mover, route));
  assert.deepEqual(endOf(route), field.nearestReachable(mover, from, to));
  return distance(endOf(route), to) === 0;
}

function sees(field, from, to) {
  return field.inSight(from.x, EYE, from.z, to.x, EYE, to.z);
}

test('each class of obstacle stops what it should', () => {
  const effects = (kind, heightM = 3) => {
    const field = fieldOf([{ class: kind, widthM: 8, lengthM: 8, heightM }]);
    return [field.paceAt('foot', 1, 1), field.canStand('vehicle', 1, 1), sees(field, NORTH, SOUTH)];
  };
  assert.deepEqual(effects('building'), [0, false, false]);
  assert.deepEqual(effects('solid'), [0, false, false]);
  assert.deepEqual(effects('solid', 1.4), [0, false, true]);
  assert.deepEqual(effects('fence'), [0, false, true]);
  assert.deepEqual(effects('thicket'), [0.5, false, false]);
  assert.deepEqual(effects('cover', 1), [0.5, false, true]);
  assert.deepEqual(effects('barrier'), [1, false, true]);
});

test('nobody stands off the map, and a route toward there stops at its edge', () => {
  const field = fieldOf();
  for (const x of [-100.1, 100, 1e9, NaN]) assert.equal(field.canStand('foot', x, 0), false);
  assert.equal(field.canCross('foot', 0, 0, 110, 0), false);
  assert.deepEqual(field.route('foot', { x: 0.1, z: 1 }, { x: 500, z: 1 }), [0.1, 1, 99, 1]);
});

test('a slanting wall blocks its own ground, not the box around it', () => {
  const field = fieldOf([{ heading: Math.PI / 4, lengthM: 100 }]);
  assert.equal(field.canStand('foot', 20, -20), false);
  assert.equal(field.canStand('vehicle', 5, 5), true);
  assert.equal(sees(field, { x: 5, z: 5 }, { x: 30, z: -20 }), true);
});

test('a thin wall leaks neither routes nor sight at any angle', () => {
  for (const heading of HEADINGS) {
    const middle = { x: heading / 2, z: 0.3 };
    const field = fieldOf([{ ...middle, heading, widthM: 0.2, lengthM: 400 }]);
    assert.equal(reaches(field, 'foot', offset(middle, heading, 0, -9), offset(middle, heading, 0, 9)), false);
    for (let aheadM = -20; aheadM < 20; aheadM += 0.37) {
      assert.equal(sees(field, offset(middle, heading, aheadM, -0.5), offset(middle, heading, -aheadM, 3)), false);
    }
  }
});

test('a 5 m lane is open to men, and an 8 m one to vehicles, at any angle', () => {
  for (const [mover, laneM] of Object.entries({ foot: 5, vehicle: 8 })) {
    for (const heading of HEADINGS) {
      const middle = { x: heading / 2, z: 0.3 };
      const wall = (side) => ({ ...offset(middle, heading, 0, side * (laneM / 2 + 0.5)), heading, lengthM: 400 });
      const field = fieldOf([wall(-1), wall(1)]);
      const [from, to] = [-60, 60].map((aheadM) => field.nearestOpen(mover, offset(middle, heading, aheadM)));
      assert.ok(reaches(field, mover, from, to), `${mover} at ${heading}`);
    }
  }
});

test('a man who stands a little inside a slanting wall sees out of his own side only', () => {
  const heading = 0.7;
  const field = fieldOf([{ heading, widthM: 4, lengthM: 100 }]);
  const beside = (rightM) => offset({ x: 0, z: 0 }, heading, 0, rightM);
  assert.equal(sees(field, beside(1.7), beside(30)), true);
  assert.equal(sees(field, beside(1.7), beside(-30)), false);
});

test('a thicket does not block the sight of a man inside it, and a line over a roof is clear', () => {
  const field = fieldOf([
    { class: 'thicket', widthM: 20, lengthM: 20 },
    { class: 'building', x: 50, widthM: 10, lengthM: 10 },
  ]);
  assert.equal(sees(field, { x: 0, z: 8 }, NORTH), true);
  assert.deepEqual([field.inThicket(0, 9), field.inThicket(9, 9)], [true, false]);
  assert.equal(field.inSight(50, 30, -60, 50, EYE, 60), true);
  assert.equal(field.inSight(50, 30, -60, 50, EYE, 7), false);
  assert.deepEqual([field.topY(50, 0), field.topY(57, 0)], [GROUND_Y + 3, GROUND_Y]);
});

test('hills block sight as small steps along the line say they do, the same both ways', () => {
  const hills = [-50, 0, 45].map((x) => ({ kind: 'hill', x, z: x / 2, radiusM: 30, heightM: 6 }));
  const field = fieldOf([], hills);
  const stream = createRandom(1, 'sight');
  let blocked = 0;
  for (let i = 0; i < 1000; i++) {
    const [a, b] = [0, 1].map(() => {
      const [x, z] = [between(stream, -99, 99), between(stream, -99, 99)];
      return [x, field.footY(x, z) + 1.5, z];
    });
    const clearances = Array.from({ length: 400 }, (_, step) => {
      const [x, y, z] = a.map((from, axis) => from + ((b[axis] - from) * step) / 400);
      return y - field.terrain.groundY(x, z);
    });
    const least = Math.min(...clearances);
    assert.equal(field.inSight(...a, ...b), field.inSight(...b, ...a));
    if (Math.abs(least) > 0.1) assert.equal(field.inSight(...a, ...b), least > 0);
    if (least < 0) blocked++;
  }
  assert.ok(blocked > 200 && blocked < 800);
});

test('low cover shelters only a man close behind it, lifts his feet, and does not bend his route', () => {
  const field = fieldOf([{ class: 'cover', widthM: 10, lengthM: 1, heightM: 1 }]);
  assert.equal(field.hasCover(0, 3, 10, -60, 3), true);
  assert.equal(field.hasCover(0, 4, 10, -60, 3), false);
  assert.equal(field.hasCover(0, 3, 0, 60, 3), false);
  assert.equal(field.hasCover(0, 3, 0, 1, 3), false);
  assert.deepEqual([field.footY(0, 0.4), field.footY(0, 0.6)], [GROUND_Y + 1, GROUND_Y]);
  assert.deepEqual(field.route('foot', NORTH, SOUTH), [0, -60, 0, 60]);
});

test('obstacles are found by the gap to their edge, in order of id', () => {
  const field = fieldOf([{ x: 70, widthM: 100 }, { x: -30 }, { z: 10 }]);
  const near = (rangeM) => field.obstaclesNear(0, 0, rangeM).map(({ id }) => id);
  assert.deepEqual([near(5), near(21), near(500)], [[], [0, 2], [0, 1, 2]]);
});

test('men climb slopes that vehicles cannot, and neither climbs a cliff', () => {
  const climbers = (heightM) => {
    const field = fieldOf([], [{ kind: 'hill', x: 0, z: 0, radiusM: 50, heightM }]);
    return ['foot', 'vehicle'].filter((mover) => reaches(field, mover, SOUTH, { x: 1, z: 1 }));
  };
  assert.deepEqual([climbers(8), climbers(22), climbers(80)], [['foot', 'vehicle'], ['foot'], []]);
});

test('only amphibians cross deep water, slowly; the rest halt on their own bank', () => {
  const field = fieldOf([], [RIVER]);
  assert.equal(reaches(field, 'amphibian', SOUTH, NORTH), true);
  assert.equal(field.paceAt('amphibian', 0, 0), 0.45);
  for (const mover of ['foot', 'vehicle']) {
    const { z } = endOf(field.route(mover, SOUTH, NORTH));
    assert.ok(z > 5 && z < 20, `${mover} halts at ${z}`);
  }
});

test('bridges and fords are open to the right movers', () => {
  const crossers = (crossing) => {
    const field = fieldOf([], [RIVER, { ...SPAN, ...crossing }]);
    const open = ['foot', 'vehicle'].filter((mover) => reaches(field, mover, SOUTH, NORTH));
    for (const mover of open) assert.ok(lengthOf(field.route(mover, SOUTH, NORTH)) < 135);
    return open.join();
  };
  const deck = { kind: 'deck', lengthM: 60, y: GROUND_Y, riseM: 0.5 };
  const ford = { kind: 'ford', widthM: 20, lengthM: 30, depthM: 0.5 };
  assert.equal(crossers({ ...deck, widthM: 10 }), 'foot,vehicle');
  for (const heading of [0, 0.1, 0.3]) assert.equal(crossers({ ...deck, heading, widthM: 4, footOnly: true }), 'foot');
  assert.equal(crossers(ford), 'foot,vehicle');
  assert.equal(crossers({ ...ford, footOnly: true }), 'foot');
  assert.equal(fieldOf([], [RIVER, { ...SPAN, ...ford }]).paceAt('vehicle', 0, 0), 0.5);
});

test('vehicles go out of their way for a road, though no faster on it, and men do not', () => {
  const field = fieldOf([], [{ kind: 'road', points: [-100, 100].map((z) => ({ x: 20, z })), widthM: 8 }]);
  const [from, to] = [-90, 90].map((z) => ({ x: 0, z }));
  assert.ok(pointsOf(field.route('vehicle', from, to)).filter(({ x }) => x >= 16).length >= 2);
  assert.equal(field.route('foot', from, to).length, 4);
  assert.deepEqual([field.paceAt('vehicle', 20, 0), field.paceAt('vehicle', 0, 0)], [1, 1]);
});
