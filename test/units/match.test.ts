import assert from 'node:assert/strict';
import { test } from 'node:test';
import { WEAPONS } from '../../src/core/rules/weapons.ts';
import { Camera } from '../../src/scene/camera.ts';
import { INSTANCE_FLOATS, UNIT_STYLE } from '../../src/scene/description.ts';
import { Palette } from '../../src/scene/palette.ts';
import { UnitLayer } from '../../src/scene/units/index.ts';
import { scenario } from '../support/scenario.ts';
import { models } from './support.ts';

function pictureOf({ match }) {
  const createLayer = () => new UnitLayer(match.map, new Palette('oasis'), models);
  return { match, createLayer, camera: new Camera(match.map.terrain) };
}

test('a picture that joins a fight late shows the enemy’s dead and wrecks where they fell', () => {
  const fight = scenario();
  fight.addVehicle(0, 'tank', { x: 0, z: 30 });
  fight.addSquad(0, 'support', { x: 10, z: 20 });
  fight.addVehicle(1, 'truck', { x: 0, z: -20 }).health = 0.01;
  fight.addSquad(1, 'rifle', { x: 10, z: -20 });
  const { match, createLayer, camera } = pictureOf(fight);
  const [watching, joining] = [createLayer(), createLayer()];
  const isLost = (kind) => match.sideView(0).fates.some(({ event }) => event.kind === kind && event.team === 1);
  let lastTick = 1200;
  while (match.tick < lastTick) {
    match.step(1);
    watching.observe(match.sideView(0));
    if (isLost('casualty') && isLost('destroyed')) lastTick = Math.min(lastTick, match.tick + 20);
  }
  const view = match.sideView(0);
  joining.observe(view);
  joining.restore(view);

  const remainsIn = (layer) => {
    layer.update(view, { alpha: 1 }, camera);
    return layer.units.batches.flatMap(({ mesh, instances: { data, count } }) =>
      Array.from({ length: count }, (_, index) => data.subarray(index * INSTANCE_FLOATS))
        .filter((instance) => instance[7] === UNIT_STYLE.prop)
        .map(([x, , z, , , paint]) => [mesh.name, x, z, paint]),
    );
  };
  assert.ok(isLost('casualty') && isLost('destroyed'));
  assert.ok(remainsIn(watching).length >= 2);
  assert.deepEqual(remainsIn(joining), remainsIn(watching));
});

test('in a real fight every figure is finite, and each seen shot has a muzzle by its shooter', () => {
  const fight = scenario();
  for (const team of [0, 1]) {
    const side = team === 0 ? 1 : -1;
    ['support', 'antiTank', 'marksman'].forEach((role, i) => fight.addSquad(team, role, { x: i * 10, z: 24 * side }));
    ['tank', 'apc', 'humvee'].forEach((kind, i) => fight.addVehicle(team, kind, { x: -12 - i * 12, z: 35 * side }));
  }

  const { match, createLayer, camera } = pictureOf(fight);
  camera.setView({ zoom: 2 });
  const layer = createLayer();
  const fired = new Set();
  while (match.tick < 200) {
    match.step(1);
    const view = match.sideView(0);
    layer.update(view, { alpha: 0.5 }, camera);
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
