import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { openBlank } from '../../tools/browser/open-game.ts';
import { setUpRig } from './rig.ts';

let opened;
const inPage = (work, ...values) => opened.page.evaluate(work, ...values);

before(async () => {
  opened = await openBlank();
  await inPage(setUpRig);
});

after(async () => {
  await opened.close();
  assert.deepEqual(opened.errors, []);
});

for (const name of ['gl', 'three']) {
  for (const pixelRatio of name === 'gl' ? [1, 1.25, 2] : [1.25]) {
    test(`${name} draws a man off both axes where he is projected and picked, at pixel ratio ${pixelRatio}`, async () => {
      const { drawn, projected, isPicked } = await inPage(findLoneMan, name, pixelRatio);
      assert.ok(Math.hypot(drawn.x - projected.x, drawn.y - projected.y) < 6, JSON.stringify({ drawn, projected }));
      assert.ok(isPicked);
    });
  }

  for (const obstacle of ['building', 'hill']) {
    test(`${name} shows a man through a ${obstacle} in his team’s colour`, async () => {
      const pixels = await inPage(hideLoneMan, name, obstacle);
      const blue = pixels.filter(({ isBlue }) => isBlue).length;
      assert.ok(blue > 200 && blue > pixels.length * 0.9, `${blue} of ${pixels.length} pixels are blue`);
    });
  }

  test(`${name} starts on a context that is already lost, and draws once it is back`, async () => {
    assert.ok((await inPage(startLost, name)) > 0);
  });

  test(`${name} draws nothing while its context is lost, and comes back with the same picture`, async () => {
    const { wasLost, isLost, colours, changed } = await inPage(loseContext, name);
    assert.deepEqual([wasLost, isLost, colours > 30], [true, false, true]);
    assert.ok(name === 'gl' ? changed === 0 : changed < 0.01, `${changed} of the pixels changed`);
  });
}

function findLoneMan(name, pixelRatio) {
  const { empty, match, lone, pixelsOf } = window.rig;
  const { x, z } = match.map.bases[0];
  const view = lone({ x: x + 7, z: z - 4 });
  const [man] = view.squads[0].men;
  empty.camera.resize(320, 200, pixelRatio);
  empty.camera.setView({ x, z, zoom: 2 });
  const points = pixelsOf(name, view);
  const middle = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  const drawn = { x: middle('x'), y: middle('y') };
  const isPicked = empty.pick(drawn.x, drawn.y)?.id === man.id;
  empty.camera.resize(320, 200, 1);
  return { drawn, isPicked, projected: empty.camera.project(man.x, man.y + 1.2, man.z) };
}

function hideLoneMan(name, obstacle) {
  const { empty, match, lone, pixelsOf } = window.rig;
  const { props, terrain } = match.map;
  const { forward } = empty.camera;
  const spots = Array.from({ length: 2500 }, (_, i) => ({ x: (i % 50) * 12 - 300, z: Math.floor(i / 50) * 12 - 300 }));
  const isUnderHill = ({ x, z }) =>
    terrain.groundY(x - forward.x * 14, z - forward.z * 14) > terrain.groundY(x, z) - forward.y * 14 + 4;

  empty.camera.setView({ pitch: 0 });
  const house = props.find((prop) => prop.class === 'building' && prop.heightM > 6);
  const { x, z } = obstacle === 'hill' ? spots.find(isUnderHill) : house;
  empty.camera.setView({ x, z, zoom: 2, pitch: obstacle === 'hill' ? 0 : 0.6 });
  // Without its rocks, only the ground itself can hide him.
  const { backend } = window.rig.holders[name];
  const { draw } = Object.getPrototypeOf(backend);
  const bare = { items: [], count: 0, version: 0, has: () => false, filter: () => [] };
  if (obstacle === 'hill') backend.draw = (frame) => draw.call(backend, { ...frame, scenery: bare });
  const pixels = pixelsOf(name, lone({ x, z }));
  delete backend.draw;
  empty.camera.setView({ pitch: 0.6 });
  return pixels;
}

async function startLost(name) {
  const { game, empty, eventOf } = window.rig;
  const create = await game.loadBackend(name);
  const canvas = document.createElement('canvas');
  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  extension.loseContext();
  const backend = create(canvas);
  await eventOf(canvas, 'webglcontextlost');
  extension.restoreContext();
  await eventOf(canvas, 'webglcontextrestored');

  canvas.getContext('webgl2').enable(WebGL2RenderingContext.RASTERIZER_DISCARD);
  empty.draw(backend, { alpha: 1, elapsedS: 0, speed: 1 });
  backend.dispose();
  return backend.stats.drawCalls;
}

async function loseContext(name) {
  const { battle, fight, holders, eventOf, look, differences, share } = window.rig;
  const { canvas, backend } = holders[name];
  battle.camera.setView({ ...fight, zoom: 1 });
  const original = look(name, battle);

  const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
  extension.loseContext();
  await eventOf(canvas, 'webglcontextlost');
  battle.draw(backend, { alpha: 1, elapsedS: 0, speed: 1 });
  const wasLost = backend.lost;
  extension.restoreContext();
  await eventOf(canvas, 'webglcontextrestored');
  const changed = share(differences(look(name, battle), original));
  return { wasLost, isLost: backend.lost, colours: new Set(original).size, changed };
}

test('the fog lifts round a man off both axes, and not at his mirror images', async () => {
  const shaded = await inPage(() => {
    const { empty: scene, lone, look, differences, share } = window.rig;
    scene.reset();
    scene.observe(lone({ x: 300, z: 120 }, true));
    return [
      [300, 120],
      [-300, 120],
      [300, -120],
      [120, 300],
    ].map(([x, z]) => {
      scene.camera.setView({ x, z, zoom: 6 });
      scene.options.fogShade = false;
      const clear = look('gl', scene);
      scene.options.fogShade = true;
      return share(differences(look('gl', scene), clear)) > 0.5;
    });
  });
  assert.deepEqual(shaded, [false, true, true, true]);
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
      const { battle: scene, fight, look, differences, share } = window.rig;
      scene.options.hour = hour;
      scene.camera.resize(320, 200, pixelRatio);
      scene.camera.setView({ ...fight, yaw: 0.7, ...camera });
      const picture = look('three', scene);
      return { unlike: share(differences(picture, look('gl', scene), 40)), colours: new Set(picture).size };
    }, view);
    assert.ok(colours > 20, `${colours} colours`);
    assert.ok(unlike < 0.03, `${unlike} of the pixels differ plainly`);
  });
}

test('units, effects and marks each cover the same pixels on both', async () => {
  const overlaps = await inPage(() => {
    const { battle: scene, fight, holders, look, differences, share } = window.rig;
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
      const whole = look(name, scene);
      backend.draw = (frame) => {
        delete backend.draw;
        for (const records of recordsOf(frame)) records.count = 0;
        backend.draw(frame);
      };
      return differences(whole, look(name, scene));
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

test('a slow pan slides the picture without shimmer, across and down, on both', async () => {
  const changed = await inPage(() => {
    const { battle: scene, fight, look } = window.rig;
    scene.camera.setView({ ...fight, zoom: 1 });
    return ['gl', 'three'].flatMap((name) => {
      let last = look(name, scene);
      return [1, 1, -320, -320].map((offset) => {
        scene.camera.panBy(Number(offset > 0), Number(offset < 0));
        const [previous, next] = [last, look(name, scene)];
        last = next;
        const isInside = (i) => i % 320 > 8 && i % 320 < 312 && i > 320 * 8 && i < 320 * 192;
        return next.filter((pixel, i) => isInside(i) && pixel !== previous[i + offset]).length / next.length;
      });
    });
  });
  assert.ok(Math.max(...changed) < 0.002, `shares of changed pixels: ${changed}`);
});

test('a pan of less than a texel slides the picture without changing it', async () => {
  const differing = await inPage(() => {
    const { empty: scene, match, look } = window.rig;
    scene.reset();
    scene.options.shadows = true;
    scene.camera.setView({ ...match.map.places[0], zoom: 4 });
    let last = look('gl', scene);
    const shares = Array.from({ length: 6 }, () => {
      scene.camera.panBy(1, 0);
      const [previous, next] = [last, look('gl', scene)];
      last = next;
      const isInside = (i) => i % 320 > 32 && i % 320 < 288;
      return next.filter((pixel, i) => isInside(i) && pixel !== previous[i + 1]).length / next.length;
    });
    scene.options.shadows = false;
    return shares;
  });
  assert.ok(Math.max(...differing) < 0.005, `shares of changed pixels: ${differing}`);
});

test('a town and a base take at most 60 draws and a million triangles at any zoom of a large screen', async () => {
  const worst = await inPage(() => {
    const { match, holders, createScene } = window.rig;
    const { backend, canvas } = holders.gl;
    const gl = canvas.getContext('webgl2');
    const scene = createScene({ hour: 23 });
    // Counting needs no pixels.
    gl.enable(gl.RASTERIZER_DISCARD);
    scene.observe(match.sideView(0));
    scene.camera.resize(1920, 1080, 1);
    const stats = [match.map.bases[0], match.map.places[0]].flatMap(({ x, z }) =>
      [1, 0.73, 0.26, 0.2, 0].map((zoom) => {
        scene.camera.setView({ x, z, zoom });
        scene.settle();
        scene.draw(backend, { alpha: 1, elapsedS: 0, speed: 1 });
        return { ...backend.stats };
      }),
    );
    gl.disable(gl.RASTERIZER_DISCARD);
    return ['drawCalls', 'triangles'].map((key) => Math.max(...stats.map((frame) => frame[key])));
  });
  assert.ok(worst[0] > 10 && worst[0] <= 60, `${worst[0]} draw calls`);
  assert.ok(worst[1] > 100_000 && worst[1] <= 1_000_000, `${worst[1]} triangles`);
});

test('resizes and rematches leave the number of WebGL2’s objects flat', async () => {
  const counts = await inPage(() => {
    const { match, holders, createScene } = window.rig;
    const { backend, canvas } = holders.gl;
    const gl = canvas.getContext('webgl2');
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
      const scene = createScene({ shadows: false });
      scene.observe(match.sideView(0));
      scene.camera.setView({ ...match.map.bases[0], zoom: 1 });
      for (let i = 0; i < 17; i++) {
        scene.camera.resize(200 + i * 3, 150 + i, 1);
        scene.draw(backend, { alpha: 1, elapsedS: 0, speed: 1 });
      }
      return [alive, backend.stats.gpuObjects];
    });
    gl.disable(gl.RASTERIZER_DISCARD);
    return seen;
  });
  assert.deepEqual(counts, [counts[0], counts[0], counts[0]]);
});

test('resizes and rematches leave the number of three.js’s objects flat', async () => {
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

test('the far view has a symbol for every kind of vehicle', async () => {
  const unmarked = await inPage(async () => {
    const { VEHICLES } = await import('/src/core/rules/units.ts');
    const { empty, fight, lone } = window.rig;
    const view = lone(fight);
    empty.camera.setView({ ...fight, zoom: 0.3 });
    return Object.keys(VEHICLES).filter((kind) => {
      const own = { squads: [], vehicles: [{ ...view.squads[0].men[0], kind, kit: 'none', pose: 'ground' }] };
      let marks = 0;
      empty.reset();
      empty.observe(new Proxy(view, { get: (real, key) => own[key] ?? real[key] }));
      empty.draw({ stats: {}, draw: (frame) => (marks = frame.marks.count) }, { alpha: 1, elapsedS: 0, speed: 1 });
      return marks !== 1;
    });
  });
  assert.deepEqual(unmarked, []);
});

test('a browser with no WebGL2 is told so', async () => {
  const message = await inPage(async () => {
    const create = await window.rig.game.loadBackend('gl');
    try {
      return create({ getContext: () => null });
    } catch (fault) {
      return `${fault.name}: ${fault.message}`;
    }
  });
  assert.match(message, /^InputError: Pixel Ops needs WebGL2/);
});

test('each back end draws as ever on a canvas that the other has used', async () => {
  const changed = await inPage(async () => {
    const { game, battle: scene, holders, look, differences, share } = window.rig;
    scene.options.hour = 23;
    const fresh = { gl: look('gl', scene), three: look('three', scene) };
    await game.switchBackend(holders.gl, 'three');
    await game.switchBackend(holders.three, 'gl');
    return [share(differences(look('gl', scene), fresh.three)), share(differences(look('three', scene), fresh.gl))];
  });
  assert.deepEqual(changed, [0, 0]);
});
