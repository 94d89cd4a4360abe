import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Camera } from '../../src/scene/camera.ts';
import { CELL_M } from '../../src/scene/description.ts';
import { Patches } from '../../src/scene/ground/patches.ts';

const CELLS = 128;

/** Level ground, but for one corner near the middle that is a cell's width high. */
function plainWithMound() {
  const heights = new Float32Array((CELLS + 1) ** 2);
  heights[70 * (CELLS + 1) + 70] = CELL_M;
  return { terrain: { sizeM: CELLS * CELL_M, cells: CELLS, heights, walkY: () => 0, waterDepthM: () => 0 } };
}

test('only ground that is steeper than the sun’s rays is drawn into the shadow map', () => {
  const ground = plainWithMound();
  const camera = new Camera(ground.terrain);
  const patches = new Patches();
  const hillsUnder = (sun) => {
    patches.chooseHills(ground, camera, sun);
    return [...patches.data.subarray(0, patches.count * 2)];
  };
  assert.deepEqual(hillsUnder({ x: 0.8, y: 0.6, z: 0 }), [63, 63]);
  assert.deepEqual(hillsUnder({ x: 0.5, y: 0.866, z: 0 }), []);
  assert.ok(patches.chooseInView(ground, camera) && patches.count > 10);
});
