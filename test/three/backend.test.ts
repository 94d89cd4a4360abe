import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { openBlank } from '../../tools/browser/open-game.ts';

let opened;
const inPage = (work, ...values) => opened.page.evaluate(work, ...values);

/** Runs in the page: one scene of a fight by the bridge, and a small canvas for each back end. */
async function setUp() {
  const modules = ['core/match/match', 'core/protocol/settings', 'scene/scene', 'scene/units/index', 'app/backends'];
  const game = Object.assign({}, ...(await Promise.all(modules.map((path) => import(`/src/${path}.ts`)))));
  const models = await game.loadModels({ useFiles: true, report: console.error });
  const match = new game.Match({ ...game.defaultSettings(), cpu: [false, false], cheats: true });
  const createScene = () =>
    new game.Scene(match.map, models, { adapt: false, maxShadowSize: 1024, reducedMotion: true });
  const scene = createScene();
  scene.camera.resize(320, 200, 1);

  const fight = { x: 3, z: 24 };
  for (const unit of ['tank', 'rifle', 'antiTank']) match.order(0, { kind: 'spawn', unit, at: { x: 0, z: 34 } });
  for (const unit of ['truck', 'support']) match.order(0, { kind: 'spawn', unit, at: { x: 0, z: 8 }, enemy: true });
  for (let tick = 0; tick < 45; tick++) {
    match.step();
    scene.observe(match.sideView(0));
  }
  scene.fog.ease(Infinity);

  const holders = {};
  for (const name of ['gl', 'three']) {
    const canvas = document.createElement('canvas');
    holders[name] = { canvas, backend: (await game.loadBackend(name))(canvas) };
  }

  const look = (name, shown = scene) => {
    const { canvas, backend } = holders[name];
    const gl = canvas.getContext('webgl2');
    shown.settle();
    shown.draw(backend, 0.5, 0);
    const bytes = new Uint8Array(canvas.width * canvas.height * 4);
    gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    if (gl.getError() !== gl.NO_ERROR) console.error(`A GL call of ${name} failed.`);
    return new Uint32Array(bytes.buffer);
  };

  /** Whether each pixel of two pictures differs by more than so much in any channel. */
  const differences = (a, b, tolerance = 0) =>
    Array.from(a, (pixel, i) =>
      [0, 8, 16].some((at) => Math.abs(((pixel >> at) & 255) - ((b[i] >> at) & 255)) > tolerance),
    );
  const share = (flags) => flags.filter(Boolean).length / flags.length;

  window.rig = { game, match, scene, createScene, fight, holders, look, differences, share };
}

before(async () => {
  opened = await openBlank();
  await inPage(setUp);
});

after(async () => {
  await opened.close();
  assert.deepEqual(opened.errors, []);
});

const VIEWS = {
  'a fight by day': { zoom: 1 },
  'the same by night, turned, at pixel ratio 2': { zoom: 1, yaw: 2.5, hour: 23, pixelRatio: 2 },
  'symbols on a wide view': { zoom: 0.3 },
  'the whole map': { zoom: 0 },
};

for (const [name, view] of Object.entries(VIEWS)) {
  test(`both back ends draw nearly the same picture of ${name}`, async () => {
    const { unlike, colours } = await inPage(({ hour = 14, pixelRatio = 1, ...camera }) => {
      const { scene, fight, look, differences, share } = window.rig;
      scene.options.hour = hour;
      scene.camera.resize(320, 200, pixelRatio);
      scene.camera.setView({ ...fight, yaw: 0.7, ...camera });
      const picture = look('three');
      return { unlike: share(differences(picture, look('gl'), 40)), colours: new Set(picture).size };
    }, view);
    assert.ok(colours > 20, `${colours} colours`);
    assert.ok(unlike < 0.03, `${unlike} of the pixels differ plainly`);
  });
}

test('units, effects and marks each cover the same pixels on both', async () => {
  const overlaps = await inPage(() => {
    const { scene, fight, holders, look, differences, share } = window.rig;
    Object.assign(scene.options, { hour: 14, shadows: false });
    scene.camera.resize(480, 300, 1);
    scene.camera.setView({ ...fight, zoom: 1 });
    scene.selected.add(window.rig.match.sideView(0).vehicles.at(-1).id);

    const parts = {
      units: ({ units }) => units.batches.map((batch) => batch.instances),
      particles: ({ particles }) => [particles],
      marks: ({ marks }) => [marks],
    };
    const coverOf = (name, recordsOf) => {
      const { backend } = holders[name];
      const whole = look(name);
      backend.draw = (frame) => {
        delete backend.draw;
        for (const records of recordsOf(frame)) records.count = 0;
        backend.draw(frame);
      };
      return differences(whole, look(name));
    };
    const found = Object.entries(parts).map(([part, recordsOf]) => {
      const [gl, three] = [coverOf('gl', recordsOf), coverOf('three', recordsOf)];
      return [part, share(gl.map((is, i) => is && three[i])) / share(gl.map((is, i) => is || three[i]))];
    });
    scene.options.shadows = true;
    scene.camera.resize(320, 200, 1);
    return found;
  });
  for (const [part, overlap] of overlaps) assert.ok(overlap > 0.9, `${part} overlap by ${overlap}`);
});

test("a man inside a building shows through it in his team's colour", async () => {
  const blue = await inPage(() => {
    const { match, createScene, look, differences } = window.rig;
    const { x, z } = match.map.props.find((prop) => prop.class === 'building' && prop.heightM > 6);
    const view = match.sideView(0);
    const man = { ...view.squads[0].men[0], x, y: match.map.terrain.walkY(x, z), z };
    const lone = { squads: [{ men: [man] }], vehicles: [], works: [], contacts: [], events: [], fog: false };
    const scene = createScene();
    scene.options.captureRings = false;
    scene.camera.resize(320, 200, 1);
    scene.camera.setView({ x, z, zoom: 2 });
    const empty = look('three', scene);
    scene.observe(new Proxy(view, { get: (real, key) => lone[key] ?? real[key] }));
    const picture = look('three', scene);
    const changed = differences(picture, empty);
    return picture.filter((pixel, i) => changed[i] && ((pixel >> 16) & 255) > (pixel & 255) + 100).length;
  });
  assert.ok(blue > 200, `${blue} blue pixels`);
});

test('a slow pan slides the picture without shimmer, across and down, on both', async () => {
  const changed = await inPage(() => {
    const { scene, fight, look } = window.rig;
    scene.camera.setView({ ...fight, zoom: 1 });
    return ['gl', 'three'].flatMap((name) => {
      let last = look(name);
      return [1, 1, -320, -320].map((offset) => {
        scene.camera.panBy(Number(offset > 0), Number(offset < 0));
        const [previous, next] = [last, look(name)];
        last = next;
        const isInside = (i) => i % 320 > 8 && i % 320 < 312 && i > 320 * 8 && i < 320 * 192;
        return next.filter((pixel, i) => isInside(i) && pixel !== previous[i + offset]).length / next.length;
      });
    });
  });
  assert.ok(Math.max(...changed) < 0.002, `shares of changed pixels: ${changed}`);
});

test('resizes and rematches leave the number of GPU objects flat', async () => {
  const counts = await inPage(() => {
    const { match, fight, holders, createScene, look } = window.rig;
    return [0, 1, 2].map((round) => {
      const scene = createScene();
      scene.observe(match.sideView(0));
      scene.camera.resize(100 + round, 80, 1);
      scene.camera.setView({ ...match.map.places[round], zoom: 1 });
      look('three', scene);
      scene.camera.resize(120, 80, 1);
      scene.camera.setView({ ...fight, zoom: 1 });
      look('three', scene);
      return holders.three.backend.stats.gpuObjects;
    });
  });
  assert.deepEqual(counts, [counts[0], counts[0], counts[0]]);
});

test('a lost context draws nothing, and comes back with the same picture', async () => {
  const outcome = await inPage(async () => {
    const { scene, holders, look, differences, share } = window.rig;
    const { canvas, backend } = holders.three;
    const next = (name) =>
      new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    const original = look('three');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    extension.loseContext();
    await next('webglcontextlost');
    scene.draw(backend, 1, 0);
    const wasLost = backend.lost;
    extension.restoreContext();
    await next('webglcontextrestored');
    return [wasLost, backend.lost, share(differences(look('three'), original)) < 0.01];
  });
  assert.deepEqual(outcome, [true, false, true]);
});

test('each back end draws as ever on a canvas that the other has used', async () => {
  const changed = await inPage(async () => {
    const { game, scene, holders, look, differences, share } = window.rig;
    scene.options.hour = 23;
    const fresh = { gl: look('gl'), three: look('three') };
    await game.switchBackend(holders.gl, 'three');
    await game.switchBackend(holders.three, 'gl');
    return [share(differences(look('gl'), fresh.three)), share(differences(look('three'), fresh.gl))];
  });
  assert.deepEqual(changed, [0, 0]);
});
