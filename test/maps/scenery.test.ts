import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { loadMap, MAP_IDS } from '../../src/core/maps/index.ts';
import { VERTEX_WORDS } from '../../src/scene/description.ts';
import { buildGround } from '../../src/scene/ground/ground.ts';
import { TILE_OVERHANG_M } from '../../src/scene/layers.ts';
import { MeshBuilder } from '../../src/scene/mesh-builder.ts';
import { ruinOf } from '../../src/scene/scenery/kits/ruins.ts';
import { createScenery } from '../../src/scene/scenery/index.ts';
import { PIECES } from '../../src/scene/scenery/pieces.ts';

function builderFor(map) {
  const scenery = createScenery(map);
  const ground = buildGround(map, scenery.look);
  return (tile, fallen = new Set()) => {
    const mesh = new MeshBuilder();
    scenery.build(tile, mesh, fallen, ground);
    return mesh.finish();
  };
}

function tileAt({ x, z }, sizeM, detail) {
  return { west: Math.floor(x / sizeM) * sizeM, north: Math.floor(z / sizeM) * sizeM, sizeM, detail };
}

function positions({ quads }) {
  const floats = new Float32Array(quads.buffer);
  return Array.from({ length: floats.length / VERTEX_WORDS }, (_, i) =>
    floats.subarray(i * VERTEX_WORDS, i * VERTEX_WORDS + 3),
  );
}

const valley = loadMap('valley2km');
const buildValley = builderFor(valley);

for (const id of MAP_IDS) {
  test(`every kind of thing on ${id} can be drawn, and stays by its tile`, () => {
    const map = loadMap(id);
    const build = map === valley ? buildValley : builderFor(map);
    const samples = new Map([...map.props, ...map.look.decor].map((thing) => [thing.kind, thing]));
    assert.deepEqual(
      [...samples.keys()].filter((kind) => !PIECES[kind]),
      [],
    );

    for (const thing of [...samples.values(), ...map.crossings]) {
      for (const detail of ['near', 'mid', 'far']) {
        const tile = tileAt(thing, 16, detail);
        const reachM = 8 + TILE_OVERHANG_M;
        const inside = ([x, y, z]) =>
          Math.abs(x - tile.west - 8) <= reachM && Math.abs(z - tile.north - 8) <= reachM && y < 60;
        assert.ok(positions(build(tile)).every(inside), `${thing.kind}, ${detail}`);
      }
    }
  });
}

test('no kit takes the name of another kit’s piece', async () => {
  const folder = new URL('../../src/scene/scenery/kits/', import.meta.url);
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).href)));
  const kits = modules.flatMap(Object.values).filter((kit) => typeof kit === 'object');
  const pieces = kits.flatMap(Object.entries).filter(([, piece]) => piece?.near);
  assert.ok(pieces.length > 100);
  assert.deepEqual(
    pieces.filter(([kind, piece]) => PIECES[kind] && PIECES[kind] !== piece).map(([kind]) => kind),
    [],
  );
});

test('a tile is built the same way every time', () => {
  const tile = tileAt(valley.places[0], 64, 'near');
  const first = buildValley(tile);
  buildValley(tileAt(valley.places[1], 64, 'near'));
  assert.deepEqual(buildValley(tile), first);
  assert.ok(first.lamps.length > 0, 'a town is lit at night');
});

test('a fallen house is drawn as rubble', () => {
  const house = valley.props.find(({ kind, heightM }) => kind === 'house' && heightM > 6);
  const tile = tileAt(house, 1, 'near');
  const topM = (mesh) => Math.max(...positions(mesh).map(([, y]) => y)) - valley.terrain.groundY(house.x, house.z);
  assert.ok(topM(buildValley(tile)) > 6);
  const rubbleM = topM(buildValley(tile, new Set([house.id])));
  assert.ok(rubbleM > 0.5 && rubbleM < 3, `${rubbleM} m`);
});

test('a fallen building leaves what it was made of', () => {
  assert.deepEqual(['panel-block', 'plank-barn', 'mud-house', 'hangar', 'town-house'].map(ruinOf), [
    'concrete-ruin',
    'timber-ruin',
    'mud-ruin',
    'steel-ruin',
    'stone-ruin',
  ]);
  const warehouse = valley.props.find(({ kind }) => kind === 'warehouse');
  const tile = tileAt(warehouse, 1, 'near');
  const heights = positions(buildValley(tile, new Set([warehouse.id]))).map(([, y]) => y);
  assert.ok(Math.max(...heights) - valley.terrain.groundY(warehouse.x, warehouse.z) < 3);
});

test('the whole of Palm Valley, from afar, is under 60,000 quads', () => {
  const { quads } = buildValley({ west: -1024, north: -1024, sizeM: 2048, detail: 'far' });
  assert.ok(quads.length / VERTEX_WORDS / 4 < 60_000);
});
