import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { forEachExposed, gridOf } from '../../src/scene/vox/grid.ts';
import { meshGrid } from '../../src/scene/vox/mesher.ts';

function cube(side, slotAt) {
  return gridOf((visit) => {
    for (let cell = 0; cell < side ** 3; cell++) {
      const [x, y, z] = [0, 1, 2].map((axis) => Math.floor(cell / side ** axis) % side);
      const slot = slotAt(x, y, z, cell);
      if (slot) visit(x - 2, y - 2, z - 2, slot);
    }
  });
}

/** By the divergence theorem, which holds only for a closed surface that is wound outward. */
function enclosedVolume(quads) {
  return quads.reduce((sum, { corners: [a, b, , d] }) => {
    return sum + a[0] * ((b[1] - a[1]) * (d[2] - a[2]) - (b[2] - a[2]) * (d[1] - a[1]));
  }, 0);
}

test('a box of one colour is six flat faces', () => {
  const normals = meshGrid(cube(7, () => 1)).map(({ normal }) => normal.join());
  assert.deepEqual(normals, ['1,0,0', '-1,0,0', '0,1,0', '0,-1,0', '0,0,1', '0,0,-1']);
});

test('a stair is lit as its slope', () => {
  const quads = meshGrid(cube(16, (x, y) => +(y <= x)));
  const midSlope = quads.filter(({ corners }) => corners.every(([x, y]) => x > 2 && x < 9 && y > 2 && y < 9));
  const middle = midSlope.filter(({ corners }) => corners.some(([, , z]) => z < 6) && corners.some(([, , z]) => z > 6));
  assert.ok(middle.length >= 8);
  for (const { normal } of middle) assert.ok(normal[1] - normal[0] > 1.4, String(normal));
});

test('a mesh encloses exactly its voxels', () => {
  const sheets = fc.array(fc.nat(2), { minLength: 72, maxLength: 72 });
  fc.assert(
    // Two layers cannot seal a hollow, which the mesher would count as solid.
    fc.property(sheets, (slots) => {
      const quads = meshGrid(cube(6, (x, y, z, cell) => slots[cell]));
      assert.equal(enclosedVolume(quads), slots.filter(Boolean).length);
    }),
    { seed: 3, numRuns: 50 },
  );
});

test('dropping the enclosed voxels leaves the mesh as it was', () => {
  const ball = cube(13, (x, y, z) => (Math.hypot(x - 6, y - 6, z - 6) < 6.2 ? 1 + (x % 2) : 0));
  const shell = gridOf((visit) => forEachExposed(ball, visit));
  assert.ok(shell.slots.filter(Boolean).length < ball.slots.filter(Boolean).length / 2);
  assert.deepEqual(meshGrid(shell), meshGrid(ball));
});
