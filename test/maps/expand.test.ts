import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkMap } from '../../src/core/maps/check.ts';
import { lone } from '../../src/core/maps/sites/country.ts';
import { PROP } from '../../src/core/maps/sites/prop-types.ts';
import { DECK, RIVER, smallMap } from './support.ts';

const WALL = { class: 'solid', x: 40, z: 30, heading: 0.3, widthM: 2, lengthM: 10, heightM: 3 };

function failures(map) {
  return checkMap(map).flatMap(({ passed, check, subject }) => (passed ? [] : `${check}: ${subject}`));
}

test('a mirror reflects a prop and a turn spins it; one on the axis is not doubled', () => {
  const props = [WALL, { ...WALL, x: 0, z: 0 }];
  const twin = (symmetry) =>
    smallMap({ symmetry, props })
      .props.slice(2)
      .map(({ x, z, heading }) => [x, z, heading.toFixed(2)]);
  assert.deepEqual(twin('mirror'), [[40, -30, '2.84']]);
  assert.deepEqual(twin('turn'), [[-40, -30, '-2.84']]);
});

test('the hash names the content', () => {
  const hashOf = (prop) => smallMap({ props: [prop] }).hash;
  assert.equal(hashOf(WALL), hashOf({ ...WALL }));
  assert.notEqual(hashOf(WALL), hashOf({ ...WALL, x: 40.5 }));
  assert.notEqual(hashOf(WALL), hashOf({ ...WALL, class: 'cover' }));
  assert.notEqual(smallMap().hash, smallMap({ ground: { levelY: 2.1, rollM: 0 } }).hash);
});

test('scattered things keep off roads, water and bases', () => {
  const roads = [
    {
      kind: 'paved',
      widthM: 8,
      points: [
        { x: 50, z: -150 },
        { x: 50, z: 150 },
      ],
    },
  ];
  const map = smallMap({ features: [RIVER], roads, scatter: [{ blueprint: lone(PROP.palm), count: 300, radiusM: 3 }] });
  assert.equal(map.props.length, 300);
  for (const { x, z } of map.props) {
    assert.ok(Math.abs(x - 50) > 7 && Math.hypot(x, Math.abs(z) - 120) > 15 && map.terrain.groundY(x, z) > 0);
  }
});

test('a slip in a definition is named', () => {
  const places = [{ name: 'Mill', x: 0, z: 0, radiusM: 20 }];
  assert.throws(() => smallMap({ places, links: [['Mill', 'Mil']] }), /no place called "Mil"/);
  assert.throws(() => smallMap({ bases: [] }), /needs two bases/);
  assert.throws(() => smallMap({ sizeM: 301 }), /multiple of 4/);
});

test('the check catches a blocked bridge and the place that it cuts off', () => {
  const sound = { features: [RIVER, DECK], places: [{ name: 'Mill', x: 0, z: 70, radiusM: 20 }] };
  assert.deepEqual(failures(smallMap(sound)), []);

  const traps = { class: 'barrier', x: 0, z: 0, widthM: 14, lengthM: 2, heightM: 1 };
  assert.deepEqual(failures(smallMap({ ...sound, props: [traps] })), [
    'reach, vehicle: Mill',
    'crossing, vehicle: Span',
  ]);
});

test('the check catches a fair map that is not', () => {
  const lopsided = smallMap({
    places: [{ name: 'Mill', twin: 'Mill', x: 0, z: 0, radiusM: 20 }],
    props: [{ ...WALL, x: 0, z: 60, widthM: 90 }],
  });
  assert.deepEqual(failures(lopsided), ['fairness: Mill']);
});

test('without a symmetry, named pairs are held to even ways and cover, and the rest to both bases', () => {
  const places = (northZ, millZ) => [
    { name: 'Farm', twin: 'Barn', x: -50, z: 60, radiusM: 20 },
    { name: 'Mill', x: 0, z: millZ, radiusM: 20 },
    { name: 'Barn', x: 50, z: northZ, radiusM: 20 },
  ];
  const even = smallMap({ places: places(-60, 0) });
  assert.deepEqual(even.twins, [2, 1, 0]);
  assert.deepEqual(failures(even), []);
  assert.deepEqual(failures(smallMap({ places: places(-70, 0) })), ['fairness: Farm', 'fairness: Barn']);
  assert.deepEqual(failures(smallMap({ places: places(-60, 4) })), ['fairness: Mill']);

  const props = [{ class: 'cover', x: 58, z: -52, widthM: 3, lengthM: 1, heightM: 1 }];
  assert.deepEqual(failures(smallMap({ places: places(-60, 0), props })), ['fairness: Farm', 'fairness: Barn']);
  assert.throws(() => smallMap({ places: places(-60, 0).slice(0, 2) }), /no place called "Barn"/);
});

test('a district packs its lots between the roads, and leaves the roads clear', () => {
  const hut = (site) => site.put({ kind: 'house', class: 'building', widthM: 26, lengthM: 26, heightM: 4 }, 0, 0);
  const { props } = smallMap({
    roads: [{ kind: 'paved', widthM: 8, points: [-100, 100].map((z) => ({ x: 0, z })) }],
    districts: [{ west: -70, north: -30, east: 70, south: 0, widthM: 30, lengthM: 30, blueprints: [hut] }],
  });
  assert.deepEqual(
    props.map(({ x, z }) => `${x},${z}`),
    ['-55,-15', '-25,-15', '25,-15', '55,-15'],
  );
});
