import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UNIT_STYLE } from '../../src/scene/description.ts';
import { MODEL_OF } from '../../src/scene/models/names.ts';
import { INK_GROUP } from '../../src/scene/description.ts';
import { body, models, stage } from './support.ts';

const pickAt = ({ layer, camera }, x, y, z, slackCss = 0) => {
  const point = camera.project(x, y, z);
  return layer.pick(camera, point.x, point.y, slackCss)?.id;
};

test('every drawn part of every model picks it, at any zoom, turn and pixel ratio', () => {
  const scene = stage();
  Object.keys(MODEL_OF).forEach((kind, index) => {
    scene.camera.resize(1280, 720, [1, 1.25, 2, 3][index % 4]);
    scene.camera.setView({ zoom: [1, 2, 5][index % 3], yaw: index, pitch: 0.4 + (index % 14) * 0.07 });
    scene.tick([body(index + 1, kind, { x: 1, z: -2, heading: index * 2, aim: index * 3 })]);

    const solid = scene
      .vertices(scene.draw()[0])
      .filter(({ group }) => group !== INK_GROUP.thin && group !== INK_GROUP.sheer);
    for (let at = 0; at < solid.length; at += Math.ceil(solid.length / 60)) {
      assert.equal(pickAt(scene, solid[at].x, solid[at].y, solid[at].z), index + 1, kind);
    }
    // Seen from above, the far end of a 16 m hull stands as high on the screen as 14 m of mast.
    const growth = scene.camera.manScale ** (models[MODEL_OF[kind]].growthThirds / 3);
    assert.equal(pickAt(scene, 1, (kind === 'craft' ? 28 : 14) * growth, -2), undefined, kind);
  });
});

test('the nearer of two that overlap is picked, and the farther where it shows', () => {
  const scene = stage();
  scene.camera.setView({ zoom: 4, yaw: 0 });
  scene.tick([body(1, 'tank'), body(2, 'soldier', { z: 6 }), body(3, 'soldier', { x: 2, z: 2, y: -4 })]);
  scene.draw();
  assert.deepEqual([pickAt(scene, 0, 2.3, 6), pickAt(scene, 1.2, 2.3, 6)], [2, 1]);
});

test('a man is picked inside his sandbags, and the sandbags round him', () => {
  const scene = stage();
  scene.tick([body(1, 'sandbags'), body(2, 'soldier', { x: 0.9, z: -0.9, pose: 'kneel' })]);
  scene.draw();
  assert.deepEqual([pickAt(scene, 0.9, 1.8, -0.9), pickAt(scene, -2.6, 1, 1)], [2, 1]);
});

test('each man of a tight squad has a point at which he is picked', () => {
  const { tick, draw, layer, camera } = stage();
  const poses = ['stand', 'kneel', 'prone', 'wounded'];
  tick(
    Array.from({ length: 16 }, (_, id) =>
      body(id + 1, 'soldier', { x: (id % 4) * 2, z: (id >> 2) * 2, pose: poses[id % 4] }),
    ),
  );
  for (const zoom of [0.3, 0.6, 1, 4]) {
    camera.setView({ zoom });
    draw();
    assert.equal(layer.onScreen(camera).length, 16);
    for (const { id } of layer.onScreen(camera)) {
      const { x, y } = layer.showsAt(id, camera);
      assert.equal(layer.pick(camera, x, y)?.id, id);
    }
  }
});

test('a near miss picks only within the slack given', () => {
  const scene = stage();
  scene.camera.setView({ yaw: 0 });
  scene.tick([body(1, 'soldier')]);
  scene.draw();
  assert.deepEqual(
    [pickAt(scene, 2.4, 1, 0), pickAt(scene, 2.4, 1, 0, 20), pickAt(scene, 5 * scene.camera.manScale, 1, 0, 20)],
    [undefined, 1, undefined],
  );
});

test('an enemy out of sight is only an outline: never picked, listed or given a muzzle', () => {
  const scene = stage();
  const { tick, draw, layer, camera } = scene;
  tick([body(1, 'tank', { team: 1 })]);
  draw();
  assert.equal(pickAt(scene, 0, 1, 0), 1);

  tick([body(1, 'tank', { team: 1, seen: false })]);
  assert.equal(draw()[0].style, UNIT_STYLE.opforGhost);
  for (const zoom of [1, 0.2]) {
    camera.setView({ zoom });
    assert.equal(pickAt(scene, 0, 1, 0, 30), undefined);
    assert.deepEqual([layer.onScreen(camera), layer.showsAt(1, camera), layer.muzzleOf(1, {})], [[], undefined, false]);
  }
});
