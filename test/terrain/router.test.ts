import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, random } from '../../src/core/base/random.ts';
import { createRouter } from '../../src/core/terrain/routes/router.ts';
import { isSound, lengthOf, readSampleMaps } from '../../tools/bench/moving-ai.ts';

function gridOf(...rows) {
  const cost = Uint8Array.from(rows.join(''), (letter) => (letter === '#' ? 0 : Number(letter) || 1));
  return { width: rows[0].length, height: rows.length, cost };
}

/** Specks, bars and discs of wall and slow ground. */
function randomGrid(roll) {
  const width = 1 + roll(110);
  const height = 1 + roll(110);
  const speckle = [0, 0, 5, 30][roll(4)];
  const cost = Uint8Array.from({ length: width * height }, () => Number(roll(100) >= speckle));
  for (let shape = roll(40); shape > 0; shape--) {
    const [x, y, wide, tall, value] = [roll(width), roll(height), 1 + roll(20), 1 + roll(8), [0, 0, 0, 2, 5][roll(5)]];
    const slant = (roll(9) - 4) / 3;
    cost.forEach((_, cell) => {
      const dx = (cell % width) - x;
      const dy = Math.floor(cell / width) - y;
      if (Math.hypot(dx / wide, (dy - slant * dx) / tall) < 1) cost[cell] = value;
    });
  }
  return { width, height, cost };
}

function reachableFrom({ width, cost }, first) {
  const reached = new Set([first]);
  for (const cell of reached) {
    const sides = [cell % width > 0 ? cell - 1 : -1, cell % width < width - 1 ? cell + 1 : -1];
    for (const next of [...sides, cell - width, cell + width]) if (cost[next] > 0) reached.add(next);
  }
  return reached;
}

test('a route over open ground is one straight line between the very points given', () => {
  const router = createRouter({ width: 100, height: 70, cost: new Uint8Array(7000).fill(1) });
  assert.deepEqual(router.route(0.1, 0.7, 99.3, 60.9), [0.1, 0.7, 99.3, 60.9]);
  assert.deepEqual(router.route(5.5, 5.5, 5.5, 5.5), [5.5, 5.5, 5.5, 5.5]);
});

test('a route never squeezes between two cells that meet at a corner', () => {
  assert.deepEqual(createRouter(gridOf('.#', '#.')).route(0.5, 0.5, 1.5, 1.5), [0.5, 0.5, 0.5, 0.5]);
});

test('a route goes round slow ground when that is cheaper, and through it when not', () => {
  const across = (slow) => {
    const rows = ['.........', ...Array(5).fill(`...${slow.repeat(3)}...`)];
    return createRouter(gridOf(...rows)).route(0.5, 5.5, 8.5, 5.5);
  };
  assert.ok(across('9').includes(0.5, 2));
  assert.deepEqual(across('2'), [0.5, 5.5, 8.5, 5.5]);
});

test('a route from inside a wall leads first to the nearest open cell', () => {
  assert.deepEqual(createRouter(gridOf('###...')).route(1.5, 0.5, 5.5, 0.5), [1.5, 0.5, 3.5, 0.5, 5.5, 0.5]);
});

test('a goal off the grid gives the nearest point on it, and a grid with nothing open gives no move', () => {
  assert.deepEqual(createRouter(gridOf('....')).route(0.5, 0.5, 1e300, 0.5), [0.5, 0.5, 3.5, 0.5]);
  assert.deepEqual(createRouter(gridOf('##')).route(0.1, 0.5, 1.5, 0.5), [0.1, 0.5, 0.1, 0.5]);
});

test('on random grids every route keeps to open cells and ends as near its goal as can be reached', () => {
  const stream = createRandom(1, 'grids');
  const roll = (count) => Math.floor(random(stream) * count);
  // Cell edges and centres are the awkward places, so most ends lie on them.
  const within = (line) => line + [0, 0.5, 0.5, random(stream)][roll(4)];

  for (let round = 0; round < 400; round++) {
    const grid = randomGrid(roll);
    const { width, height, cost } = grid;
    const router = createRouter(grid);
    const first = roll(cost.length);
    if (cost[first] === 0) continue;
    const reached = reachableFrom(grid, first);

    for (let trip = 0; trip < 25; trip++) {
      const start = [within(first % width), within(Math.floor(first / width))];
      const [x, y] = [within(roll(width)), within(roll(height))];
      const route = router.route(...start, x, y);
      const isReachable = reached.has(Math.floor(y) * width + Math.floor(x));
      const end = isReachable ? [x, y] : route.slice(-2);
      assert.ok(isSound(grid, route, [...start, ...end]), `grid ${round}, trip ${trip}: ${route}`);
      if (isReachable) continue;

      const gaps = [...reached].map((cell) => Math.hypot((cell % width) + 0.5 - x, Math.floor(cell / width) + 0.5 - y));
      assert.ok(Math.abs(Math.hypot(end[0] - x, end[1] - y) - Math.min(...gaps)) < 1e-9);
    }
  }
});

test('bad input is refused with its cause', () => {
  const cost = new Uint8Array(4).fill(1);
  const refuses = (work, message) => assert.throws(work, { name: 'InputError', message });
  refuses(() => createRouter(), /needs \{ width, height, cost \}/);
  refuses(() => createRouter({ width: 1.5, height: 2, cost }), /width must be a whole number/);
  refuses(() => createRouter({ width: 2, height: 5000, cost }), /height must be .* to 4096/);
  refuses(() => createRouter({ width: 2, height: 2, cost: [1, 1, 1, 1] }), /Uint8Array/);
  refuses(() => createRouter({ width: 2, height: 3, cost }), /needs 6 costs, not 4/);
  const chequers = Uint8Array.from({ length: 999 * 999 }, (_, cell) => 1 + (cell % 2));
  refuses(() => createRouter({ width: 999, height: 999, cost: chequers }), /fewer levels/);
  refuses(() => createRouter({ width: 2, height: 2, cost }).route(0, 0, NaN, 1), /finite numbers/);
});

test('routes on the Moving AI maps are sound and short', (context) => {
  const maps = readSampleMaps();
  if (maps.length === 0) context.skip('PIXEL_OPS_SAMPLES is not set');

  for (const { name, grid, trips } of maps) {
    const router = createRouter(grid);
    let total = 0;
    for (const { ends, optimum } of trips) {
      const route = router.route(...ends);
      assert.ok(isSound(grid, route, ends), `${name}: ${ends}`);
      assert.ok(lengthOf(route) <= 1.1 * optimum, `${name}: ${ends}`);
      total += lengthOf(route) / optimum;
    }
    assert.ok(total <= trips.length, name);
  }
});
