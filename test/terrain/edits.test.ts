import assert from 'node:assert/strict';
import { test } from 'node:test';
import { distance } from '../../src/core/base/math.ts';
import { between, chance, createRandom, pick } from '../../src/core/base/random.ts';
import { loadMap } from '../../src/core/maps/index.ts';
import { createField } from '../../src/core/terrain/create-field.ts';
import { MOVERS } from '../../src/core/terrain/terrain.ts';
import { generateCity } from './city.ts';
import { lengthOf } from '../../tools/bench/moving-ai.ts';
import { endOf, fieldOf, isWalkable, obstacle, pointsOf } from './support.ts';

const CLASSES = ['solid', 'solid', 'cover', 'thicket', 'barrier', 'fence'];

function anywhere(stream, reachM) {
  return { x: between(stream, -reachM, reachM), z: between(stream, -reachM, reachM) };
}

test('works close a way and their removal opens it, in one fork alone', () => {
  const base = fieldOf();
  const field = base.fork();
  const [from, to] = [-50, 50].map((x) => ({ x, z: 0 }));
  field.setEdits({ removed: [], added: [obstacle({ id: -1, lengthM: 300 })] });
  assert.ok(endOf(field.route('foot', from, to)).x < 0);
  assert.equal(field.inSight(-50, 3, 0, 50, 3, 0), false);
  assert.deepEqual(base.route('foot', from, to), [-50, 0, 50, 0]);

  const walled = field.fork();
  field.setEdits({ removed: [], added: [] });
  assert.deepEqual(field.route('foot', from, to), [-50, 0, 50, 0]);
  assert.equal(walled.canStand('foot', 0, 0), false);
});

test('a fallen building lets men and sight through its rubble', () => {
  const field = fieldOf([{ class: 'building', widthM: 20, lengthM: 300 }]).fork();
  const { revision } = field;
  const edits = { removed: [0], added: [obstacle({ id: -1, class: 'cover', widthM: 20, lengthM: 20, heightM: 1 })] };
  field.setEdits(edits);
  assert.deepEqual(field.route('foot', { x: -50, z: 0 }, { x: 50, z: 0 }), [-50, 0, 50, 0]);
  assert.deepEqual(endOf(field.route('vehicle', { x: -50, z: 0 }, { x: 50, z: 0 })), { x: 50, z: 0 });
  assert.equal(field.inSight(-50, 3.5, 0, 50, 3.5, 0), true);
  assert.notEqual(field.revision, revision);

  const edited = field.revision;
  field.setEdits(structuredClone(edits));
  assert.equal(field.revision, edited);
});

test('traps that shut the only bridge send vehicles round by the ford, by a direct way', () => {
  const map = loadMap('valley2km');
  const [bridge, ford] = ['bridge', 'ford'].map((kind) => map.crossings.find((crossing) => crossing.kind === kind));
  const [from, to] = map.bases;
  const field = map.field.fork();
  const traps = obstacle({ id: -1, class: 'barrier', x: bridge.x, z: bridge.z, widthM: 30 });
  field.setEdits({ removed: [], added: [traps] });

  const route = field.route('vehicle', from, to);
  assert.ok(isWalkable(field, 'vehicle', route));
  assert.deepEqual(endOf(route), { x: to.x, z: to.z });
  assert.ok(pointsOf(route).some(({ x }) => x > ford.x - 40));
  assert.ok(lengthOf(route) < 1.1 * 2 * lengthOf(map.field.route('vehicle', from, ford)));
  assert.ok(lengthOf(field.route('foot', from, to)) < 1.05 * distance(from, to));
});

test('routes depend on the current edits alone, not on past edits, their order or past questions', () => {
  const { terrain, obstacles } = generateCity(600, 2);
  const veteran = createField(terrain, obstacles).fork();
  const stream = createRandom(2, 'edits');
  let removed = [];
  let added = [];

  for (let round = 1; round <= 30; round++) {
    const details = { ...anywhere(stream, 300), heading: round, widthM: 3, lengthM: between(stream, 2, 150) };
    const work = obstacle({ id: -round, class: pick(stream, CLASSES), ...details });
    removed = [...removed.filter(() => chance(stream, 0.85)), pick(stream, obstacles).id];
    added = [...added.filter(() => chance(stream, 0.85)), work];
    veteran.setEdits({ removed, added });
    const fresh = createField(terrain, obstacles, []);
    fresh.setEdits({ removed: removed.toReversed(), added: added.toReversed() });

    const trips = Array.from({ length: 40 }, () => [
      pick(stream, MOVERS),
      anywhere(stream, 310),
      anywhere(stream, 310),
    ]);
    const expected = trips.toReversed().map((trip) => fresh.route(...trip));
    for (const trip of trips) {
      const route = veteran.route(...trip);
      assert.deepEqual(route, expected.pop());
      assert.ok(isWalkable(veteran, trip[0], route));
    }
  }
});

test('a mirrored map has mirrored cells and sight, and routes that favour neither half', () => {
  const { field } = loadMap('valley2km');
  const stream = createRandom(3, 'mirror');
  const twin = ({ x, z }) => ({ x, z: -z });
  for (let i = 0; i < 20_000; i++) {
    const { x, z } = anywhere(stream, 1000);
    for (const mover of MOVERS) assert.equal(field.paceAt(mover, x, z), field.paceAt(mover, x, -z));
    const y = field.footY(x, z) + 1.5;
    assert.equal(field.inSight(x, y, z, x + 50, y, z + 40), field.inSight(x, y, -z, x + 50, y, -z - 40));
  }

  for (const mover of ['foot', 'vehicle']) {
    const metres = [0, 0];
    let unequal = 0;
    for (let i = 0; i < 500; i++) {
      const [start, to] = [anywhere(stream, 950), anywhere(stream, 950)];
      const from = { x: start.x, z: Math.abs(start.z) };
      const routes = [field.route(mover, from, to), field.route(mover, twin(from), twin(to))];
      assert.ok(distance(endOf(routes[0]), twin(endOf(routes[1]))) < 1e-6);
      routes.forEach((route, half) => (metres[half] += lengthOf(route)));
      if (Math.abs(lengthOf(routes[0]) - lengthOf(routes[1])) > 1) unequal++;
    }
    assert.ok(Math.abs(metres[0] / metres[1] - 1) < 1e-4, `${mover}: ${metres}`);
    assert.ok(unequal <= 5, `${mover}: ${unequal} pairs differ`);
  }
});
