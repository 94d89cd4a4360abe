import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkMap } from '../../src/core/maps/check.ts';
import { loadMap, MAP_CATALOGUE, MAP_IDS } from '../../src/core/maps/index.ts';

for (const id of MAP_IDS) {
  test(`${id} passes every map check`, () => {
    const findings = checkMap(loadMap(id));
    assert.ok(findings.length > 0);
    assert.deepEqual(
      findings.filter(({ passed }) => !passed),
      [],
    );
  });

  test(`nothing stands on a road of ${id}`, () => {
    const { roads, field } = loadMap(id);
    for (const { points } of roads) {
      const blocked = points.slice(1).filter((to, i) => {
        const inside = Math.max(...[to, points[i]].map(({ x }) => Math.abs(x))) < field.terrain.sizeM / 2;
        return inside && !field.canCross('vehicle', points[i].x, points[i].z, to.x, to.z);
      });
      assert.deepEqual(blocked, []);
    }
  });
}

test('a map is prepared once, and the catalogue agrees with it', () => {
  assert.equal(loadMap('valley2km'), loadMap('valley2km'));
  for (const { id, name, rules } of MAP_CATALOGUE)
    assert.deepEqual([name, rules], [loadMap(id).name, loadMap(id).rules]);
});

test('an unknown map gets one line that names the real ones', () => {
  assert.throws(() => loadMap('atlantis'), { name: 'InputError', message: /^Unknown map "atlantis".*valley2km/ });
});

test('Palm Valley has its seven places, linked in three lanes, with BLUFOR in the south', () => {
  const { places, bases } = loadMap('valley2km');
  const names = (indices) => indices.map((index) => places[index].name).join(' ');
  assert.deepEqual(
    places.map(({ name, x, z, links }) => `${name} ${x},${z}: ${names(links)}`),
    [
      'Kasbah -560,420: Depot Souk',
      'Depot 0,440: Kasbah Quarry Bridge',
      'Quarry 560,420: Depot Mine',
      'Bridge 0,0: Depot Pumps',
      'Souk -560,-420: Kasbah Pumps',
      'Pumps 0,-440: Bridge Souk Mine',
      'Mine 560,-420: Quarry Pumps',
    ],
  );
  assert.deepEqual(
    bases.map((base) => [base.z, names(base.homePlaces)]),
    [
      [820, 'Kasbah Depot Quarry'],
      [-820, 'Souk Pumps Mine'],
    ],
  );
});

test("Palm Valley's halves match in every cell", () => {
  const { field, terrain } = loadMap('valley2km');
  let differing = 0;
  for (let z = 1; z < 1000; z += 2) {
    for (let x = -999; x < 1000; x += 2) {
      const paces = ['foot', 'vehicle'].every((mover) => field.paceAt(mover, x, z) === field.paceAt(mover, x, -z));
      if (!paces || Math.abs(terrain.walkY(x, z) - terrain.walkY(x, -z)) > 1e-6) differing++;
    }
  }
  assert.equal(differing, 0);
});

test("Palm Valley's river and bluffs are crossed only in its three lanes", () => {
  const { field } = loadMap('valley2km');
  for (let x = -999; x < 1000; x += 2) {
    if ([-560, 0, 560].some((lane) => Math.abs(x - lane) < 40)) continue;
    assert.ok(!field.canCross('foot', x, 60, x, -60), `the river at ${x}`);
    assert.ok(!field.canCross('foot', x, 150, x, 320), `the bluff at ${x}`);
  }
});

test("two vehicles can pass on Palm Valley's bridge, and one drives through each gate of its towns", () => {
  const { field } = loadMap('valley2km');
  for (const x of [-3, 3]) assert.ok(field.canCross('vehicle', x, 40, x, -40));
  for (const z of [420, -420]) {
    assert.ok(field.canCross('vehicle', -630, z, -490, z));
    assert.ok(field.canCross('vehicle', -560, z - 70, -560, z + 70));
  }
});

test("men reach nearly all the open ground in Palm Valley's towns and on its banks", () => {
  const { field, bases } = loadMap('valley2km');
  for (const [west, east, north, south] of [
    [-619, -500, 361, 480],
    [-999, 1000, 11, 40],
  ]) {
    let open = 0;
    let reached = 0;
    for (let x = west; x < east; x += 2) {
      for (let z = north; z < south; z += 2) {
        if (!field.canStand('foot', x, z)) continue;
        const end = field.nearestReachable('foot', bases[0], { x, z });
        open++;
        if (end.x === x && end.z === z) reached++;
      }
    }
    assert.ok(reached / open > 0.98, `${reached} of ${open}`);
  }
});
