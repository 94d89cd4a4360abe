import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../src/scene/camera.ts';
import { VERTEX_WORDS } from '../../src/scene/description.ts';
import { material } from '../../src/scene/material.ts';
import { MeshBuilder } from '../../src/scene/mesh-builder.ts';
import { Tiles } from '../../src/scene/tiles.ts';
import { cornersOf } from './corners.ts';

const WALL = material('adobe');
const level = () => 0;

function positions({ quads }) {
  const floats = new Float32Array(quads.buffer);
  return Array.from({ length: quads.length / VERTEX_WORDS }, (_, i) =>
    [...floats.subarray(i * VERTEX_WORDS, i * VERTEX_WORDS + 3)].map((value) => Math.round(value * 1000) / 1000 + 0),
  );
}

/** Scenery that is one slab over each tile, so that a mesh tells which ground it covers. */
function slabs(towers = []) {
  const terrain = { sizeM: 2000, cells: 1, groundY: level, walkY: level, waterDepthM: level, slope: level };
  const built = [];
  const build = (tile, mesh, fallen) => {
    built.push({ detail: tile.detail, fallen: [...fallen] });
    mesh.box(tile.west + tile.sizeM / 2, 0, tile.north + tile.sizeM / 2, tile.sizeM, 1, tile.sizeM, WALL);
  };
  const tiles = new Tiles({ build, towers }, { terrain, cover: new Uint8Array(8) });
  const camera = new Camera(terrain);

  function assertCovered() {
    const spans = tiles.visible.filter(Boolean).map(positions);
    for (const corner of [...cornersOf(camera), camera.target]) {
      const [x, z] = [corner.x + 0.01, corner.z + 0.01];
      const over = spans.filter(([low, , , , , , high]) => x > low[0] && x < high[0] && z > low[2] && z < high[2]);
      assert.equal(over.length, 1);
    }
  }
  return { tiles, camera, built, assertCovered };
}

test('a turned frame puts ahead to the east, and a stamp lands where the same shapes would', () => {
  const mesh = new MeshBuilder();
  mesh.at(10, 1, 20, Math.PI / 2, () =>
    mesh.polygon(
      [
        [0, 0, -3],
        [2, 0, 0],
        [0, 5, 0],
      ],
      WALL,
    ),
  );
  assert.deepEqual(positions(mesh.finish()).slice(0, 3), [
    [13, 1, 20],
    [10, 1, 22],
    [10, 6, 20],
  ]);

  const hut = () => mesh.gable(1, 0, 2, 4, 3, 6, WALL);
  hut();
  mesh.stamp(mesh.finish(), 5, 6, 7, 1, 2);
  const stamped = mesh.finish();
  mesh.at(5, 6, 7, 1, () => mesh.scaled(2, hut));
  assert.deepEqual(positions(stamped), positions(mesh.finish()));
});

test('the view is covered exactly once, even with no time to build', () => {
  const { tiles, camera, assertCovered } = slabs();
  for (const budgetMs of [Infinity, 0, 0.05]) {
    for (const zoom of [1, 0.4, 2, 0.2, 0.9]) {
      camera.setView({ x: zoom * 170, z: budgetMs === 0 ? -200 : 90, zoom });
      tiles.update(camera, false, budgetMs);
      assertCovered();
    }
  }
});

test('a still view keeps its list and gets the far view ready, and a short pan finds its tiles built', () => {
  const { tiles, camera, built } = slabs();
  tiles.update(camera, false, Infinity);
  const { version } = tiles.visible;
  built.length = 0;
  for (let frame = 0; frame < 100; frame++) tiles.update(camera, false, Infinity);
  assert.deepEqual(
    built.map(({ detail }) => detail),
    Array(64).fill('far'),
  );
  assert.equal(tiles.visible.version, version);

  const count = built.length;
  camera.panBy(200, 0);
  tiles.update(camera, false, 0);
  assert.notEqual(tiles.visible.version, version);
  assert.equal(built.length, count);
});

test('a pan builds only the way that it is going, and all round once it has stopped', () => {
  const { tiles, camera, built } = slabs();
  tiles.update(camera, false, Infinity);
  const countBuilt = (frames, panCss) => {
    built.length = 0;
    for (let frame = 0; frame < frames; frame++) {
      camera.panBy(panCss, 0);
      tiles.update(camera, false, Infinity);
    }
    return built.filter(({ detail }) => detail === 'near').length;
  };
  const whilePanning = countBuilt(100, 20);
  const afterward = countBuilt(30, 0);
  assert.ok(afterward > whilePanning / 5, `${whilePanning} and then ${afterward}`);
  assert.equal(countBuilt(30, 0), 0);
});

test('near tiles are dropped once the view has left them', () => {
  const { tiles, camera, built } = slabs();
  tiles.update(camera, false, Infinity);
  const count = built.length;
  camera.jumpTo(800, 800);
  tiles.update(camera, false, Infinity);
  built.length = 0;
  camera.jumpTo(0, 0);
  tiles.update(camera, false, Infinity);
  assert.equal(built.length, count);
});

test('a collapse rebuilds only the tile that it is in, and the coarse setting skips mid tiles', () => {
  const { tiles, camera, built } = slabs();
  tiles.update(camera, true, Infinity);
  built.length = 0;
  tiles.setFallen(new Set([4]), [{ x: 5, z: 5 }]);
  assert.deepEqual(built, [{ detail: 'near', fallen: [4] }]);

  built.length = 0;
  camera.setView({ zoom: 0.4 });
  tiles.update(camera, true, Infinity);
  assert.deepEqual(new Set(built.map(({ detail }) => detail)), new Set(['far']));
});

test('a tower is kept while its top shows, although its foot is below the screen', () => {
  const drawsTowerTile = (heightM) => {
    const { tiles, camera } = slabs([{ x: 8, z: 112, heightM }]);
    camera.resize(1280, 720, 1);
    camera.setView({ x: 0, z: 0, zoom: 2, yaw: 0 });
    tiles.update(camera, false, Infinity);
    return tiles.visible
      .filter(Boolean)
      .map(positions)
      .some(([[x, , z]]) => x === 0 && z === 96);
  };
  assert.deepEqual([drawsTowerTile(0), drawsTowerTile(60)], [false, true]);
});
