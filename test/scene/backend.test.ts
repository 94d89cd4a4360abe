import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { openBlank } from '../../tools/browser/open-game.ts';

let opened;
const inPage = (work, ...values) => opened.page.evaluate(work, ...values);

/** Runs in the page: a real match, a small canvas, and `look`, which draws a frame and reads it back. */
async function setUp() {
  const modules = ['core/match/match', 'core/protocol/settings', 'scene/scene', 'scene/units/index', 'gl/backend'];
  const game = Object.assign({}, ...(await Promise.all(modules.map((path) => import(`/src/${path}.ts`)))));
  const models = await game.loadModels({ useFiles: true, report: console.error });
  const match = new game.Match({ ...game.defaultSettings(), cpu: [false, false] });
  const canvas = document.createElement('canvas');
  const backend = game.createGlBackend(canvas);
  const gl = canvas.getContext('webgl2');
  const createScene = () =>
    new game.Scene(match.map, models, { adapt: false, maxShadowSize: 1024, captureRings: false });

  /** The view of a side that has just one man, standing at a point. */
  const lone = (x, z) => {
    const view = match.sideView(0);
    const man = { ...view.squads[0].men[0], x, y: match.map.terrain.walkY(x, z), z, pose: 'stand' };
    const { team, map, field, rubble, places } = view;
    const rest = { vehicles: [], works: [], contacts: [], events: [], missions: [], warnings: [] };
    return { tick: 1, fog: true, team, map, field, rubble, places, squads: [{ men: [man] }], ...rest };
  };

  const look = (scene) => {
    scene.settle();
    scene.draw(backend, 1, 0);
    const { width, height } = canvas;
    const bytes = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    if (gl.getError() !== gl.NO_ERROR) console.error('A GL call failed.');
    return new Uint32Array(bytes.buffer);
  };

  /** The screen points, in CSS pixels, at which two pictures differ. */
  const changes = (scene, a, b) => {
    const { pixelRatio } = scene.camera;
    const points = [];
    a.forEach((pixel, i) => {
      if (pixel === b[i]) return;
      const [x, y] = [(i % canvas.width) + 0.5, canvas.height - Math.floor(i / canvas.width) - 0.5];
      points.push({
        x: x / pixelRatio,
        y: y / pixelRatio,
        colour: [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255],
      });
    });
    return points;
  };

  const scene = createScene();
  scene.camera.resize(320, 200, 1);
  window.rig = { game, match, canvas, gl, backend, scene, createScene, lone, look, changes };
}

before(async () => {
  opened = await openBlank();
  await inPage(setUp);
});

after(async () => {
  await opened.close();
  assert.deepEqual(opened.errors, []);
});

for (const pixelRatio of [1, 1.25, 2]) {
  test(`a man off both axes is drawn where he is projected and picked, at pixel ratio ${pixelRatio}`, async () => {
    const { drawn, projected, picked, id } = await inPage((ratio) => {
      const { scene, match, lone, look, changes } = window.rig;
      const { x, z } = match.map.bases[0];
      const view = { ...lone(x + 7, z - 4), fog: false };
      scene.camera.resize(320, 200, ratio);
      scene.camera.setView({ x, z, zoom: 2 });
      scene.options.shadows = false;
      scene.reset();
      const empty = look(scene);
      scene.observe(view);
      const points = changes(scene, look(scene), empty);
      const middle = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
      const [man] = view.squads[0].men;
      const found = scene.pick(middle('x'), middle('y'));
      scene.options.shadows = true;
      scene.camera.resize(320, 200, 1);
      return {
        drawn: { x: middle('x'), y: middle('y') },
        projected: scene.camera.project(man.x, man.y + 1.2, man.z),
        picked: found?.id,
        id: man.id,
      };
    }, pixelRatio);
    assert.ok(Math.hypot(drawn.x - projected.x, drawn.y - projected.y) < 6, JSON.stringify({ drawn, projected }));
    assert.equal(picked, id);
  });
}

test('the fog lifts round a man off both axes, and not at his mirror images', async () => {
  const shaded = await inPage(() => {
    const { scene, lone, look, changes } = window.rig;
    scene.reset();
    scene.observe(lone(300, 120));
    return [
      [300, 120],
      [-300, 120],
      [300, -120],
      [120, 300],
    ].map(([x, z]) => {
      scene.camera.setView({ x, z, zoom: 6 });
      scene.options.fogShade = false;
      const clear = look(scene);
      scene.options.fogShade = true;
      return changes(scene, look(scene), clear).length > clear.length / 2;
    });
  });
  assert.deepEqual(shaded, [false, true, true, true]);
});

test("a man behind a building shows through it in his team's colour", async () => {
  const colours = await inPage(() => {
    const { scene, match, lone, look, changes } = window.rig;
    const house = match.map.props.find((prop) => prop.class === 'building' && prop.heightM > 6);
    scene.camera.setView({ x: house.x, z: house.z, zoom: 2 });
    scene.reset();
    const empty = look(scene);
    scene.observe({ ...lone(house.x, house.z), fog: false });
    return changes(scene, look(scene), empty).map(({ colour }) => colour);
  });
  assert.ok(colours.length > 200);
  assert.ok(colours.filter(([red, , blue]) => blue > red + 100).length > colours.length * 0.9);
});

test('a pan of less than a texel slides the picture without changing it', async () => {
  const differing = await inPage(() => {
    const { scene, match, look } = window.rig;
    scene.reset();
    scene.camera.setView({ ...match.map.places[0], zoom: 4 });
    let last = look(scene);
    return Array.from({ length: 6 }, () => {
      scene.camera.panBy(1, 0);
      const [previous, next] = [last, look(scene)];
      last = next;
      const isInside = (i) => i % 320 > 32 && i % 320 < 288;
      return next.filter((pixel, i) => isInside(i) && pixel !== previous[i + 1]).length / next.length;
    });
  });
  assert.ok(Math.max(...differing) < 0.005, `shares of changed pixels: ${differing}`);
});

test('a town and a base take at most 60 draws and a million triangles at any zoom of a large screen', async () => {
  const worst = await inPage(() => {
    const { scene, match, backend, gl } = window.rig;
    // Counting needs no pixels.
    gl.enable(gl.RASTERIZER_DISCARD);
    scene.reset();
    scene.observe(match.sideView(0));
    scene.options.hour = 23;
    scene.camera.resize(1920, 1080, 1);
    const stats = [match.map.bases[0], match.map.places[0]].flatMap(({ x, z }) =>
      [1, 0.73, 0.26, 0.2, 0].map((zoom) => {
        scene.camera.setView({ x, z, zoom });
        scene.settle();
        scene.draw(backend, 1, 0);
        return { ...backend.stats };
      }),
    );
    gl.disable(gl.RASTERIZER_DISCARD);
    scene.camera.resize(320, 200, 1);
    scene.options.hour = 14;
    return ['drawCalls', 'triangles'].map((key) => Math.max(...stats.map((frame) => frame[key])));
  });
  assert.ok(worst[0] > 10 && worst[0] <= 60, `${worst[0]} draw calls`);
  assert.ok(worst[1] > 100_000 && worst[1] <= 1_000_000, `${worst[1]} triangles`);
});

test('resizes and rematches leave the number of GPU objects flat', async () => {
  const counts = await inPage(() => {
    const { match, gl, backend, createScene } = window.rig;
    let alive = 0;
    for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray', 'Program']) {
      for (const [verb, change] of [
        ['create', 1],
        ['delete', -1],
      ]) {
        const call = gl[verb + kind].bind(gl);
        gl[verb + kind] = (made) => {
          alive += change;
          return call(made);
        };
      }
    }
    gl.enable(gl.RASTERIZER_DISCARD);
    const seen = Array.from({ length: 3 }, () => {
      const scene = createScene();
      scene.options.shadows = false;
      scene.observe(match.sideView(0));
      scene.camera.setView({ ...match.map.bases[0], zoom: 1 });
      for (let i = 0; i < 17; i++) {
        scene.camera.resize(200 + i * 3, 150 + i, 1);
        scene.draw(backend, 1, 0);
      }
      return [alive, backend.stats.gpuObjects];
    });
    gl.disable(gl.RASTERIZER_DISCARD);
    return seen;
  });
  assert.deepEqual(counts, [counts[0], counts[0], counts[0]]);
});

test('a lost context draws nothing, and comes back with the same picture', async () => {
  const outcome = await inPage(async () => {
    const { scene, match, canvas, gl, backend, look, changes } = window.rig;
    const next = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    scene.observe(match.sideView(0));
    scene.camera.setView({ ...match.map.bases[0], zoom: 1 });
    const original = look(scene);

    const extension = gl.getExtension('WEBGL_lose_context');
    extension.loseContext();
    await next('webglcontextlost');
    scene.draw(backend, 1, 0);
    const wasLost = backend.lost;
    extension.restoreContext();
    await next('webglcontextrestored');
    return {
      wasLost,
      isLost: backend.lost,
      varied: new Set(original).size > 30,
      changed: changes(scene, look(scene), original).length,
    };
  });
  assert.deepEqual(outcome, { wasLost: true, isLost: false, varied: true, changed: 0 });
});

test('a browser with no WebGL2 is told so', async () => {
  const message = await inPage(() => {
    try {
      return window.rig.game.createGlBackend({ getContext: () => null });
    } catch (fault) {
      return `${fault.name}: ${fault.message}`;
    }
  });
  assert.match(message, /^InputError: Pixel Ops needs WebGL2/);
});
