import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WEAPONS } from '../../src/core/rules/weapons.ts';
import { Camera } from '../../src/scene/camera.ts';
import { Palette } from '../../src/scene/palette.ts';
import { UnitLayer } from '../../src/scene/units/index.ts';
import { scenario } from '../support/scenario.ts';
import { models } from './support.ts';

test('in a real fight every figure is finite, and each seen shot has a muzzle by its shooter', () => {
  const fight = scenario();
  for (const team of [0, 1]) {
    const side = team === 0 ? 1 : -1;
    ['support', 'antiTank', 'marksman'].forEach((role, i) => fight.addSquad(team, role, { x: i * 10, z: 24 * side }));
    ['tank', 'apc', 'humvee'].forEach((kind, i) => fight.addVehicle(team, kind, { x: -12 - i * 12, z: 35 * side }));
  }

  const { match } = fight;
  const layer = new UnitLayer(match.map, new Palette('oasis'), models);
  const camera = new Camera(match.map.terrain);
  const fired = new Set();
  while (match.tick < 200) {
    match.step(1);
    const view = match.sideView(0);
    layer.update(view, 0.5, camera);
    assert.ok(layer.units.batches.every(({ instances }) => instances.data.every(Number.isFinite)));

    for (const { kind, unit, weapon, from } of view.events) {
      const muzzle = {};
      if (kind !== 'shot' || !layer.muzzleOf(unit, muzzle, weapon)) continue;
      assert.ok(Math.hypot(muzzle.x - from.x, muzzle.y - from.y, muzzle.z - from.z) < 8, WEAPONS[weapon].name);
      fired.add(weapon);
    }
  }
  assert.ok(layer.units.poses.data.every(Number.isFinite));
  for (const weapon of ['rifle', 'machineGun', 'tankGun', 'autocannon']) assert.ok(fired.has(weapon), weapon);
});
