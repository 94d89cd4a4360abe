import assert from 'node:assert/strict';
import { test } from 'node:test';
import { body, stage } from './support.ts';

test('a crowd is drawn coarsely only beside so much scenery that the frame would pass a million triangles', () => {
  const { tick, draw } = stage();
  tick(Array.from({ length: 120 }, (_, i) => body(i + 1, 'soldier', { x: i % 12, z: i / 12 })));
  const coarseBeside = (sceneryTriangles) => {
    draw(1, sceneryTriangles);
    return draw(1, sceneryTriangles).filter(({ mesh }) => mesh.name.endsWith('(coarse)')).length;
  };
  assert.deepEqual([coarseBeside(300_000), coarseBeside(600_000), coarseBeside(0)], [0, 120, 0]);
});
