import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAMP_FLOATS } from '../../src/scene/description.ts';
import { shineHeadlamps } from '../../src/scene/effects/headlamps.ts';
import { Records } from '../../src/scene/records.ts';
import { body, stage } from '../units/support.ts';

test('only a seen vehicle that is under way shines its headlamps, the way that it faces', () => {
  const { tick, draw, layer, camera } = stage();
  const east = { heading: Math.PI / 2, speed: 5 };
  tick([
    body(1, 'truck', east),
    body(2, 'truck', { z: 10 }),
    body(3, 'littleBird', { ...east, pose: 'flying' }),
    body(4, 'tank', { ...east, team: 1, seen: false }),
  ]);
  draw();
  const lamps = new Records(LAMP_FLOATS);
  shineHeadlamps(layer, camera, lamps);

  const [x, , , , beamEast, beamUp] = lamps.data;
  assert.equal(lamps.count, 1);
  assert.ok(x > 3 && beamEast === 1 && beamUp < 0);
});
