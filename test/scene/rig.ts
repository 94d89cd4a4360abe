/** Runs in the page: a match with a fight by the bridge, a small canvas for each back end, and ways to compare them. */
export async function setUpRig() {
  const modules = ['core/match/match', 'core/protocol/settings', 'scene/scene', 'scene/units/index', 'app/backends'];
  const game = Object.assign({}, ...(await Promise.all(modules.map((path) => import(`/src/${path}.ts`)))));
  const models = await game.loadModels({ useFiles: true, report: console.error });
  const match = new game.Match({ ...game.defaultSettings(), cpu: [false, false], cheats: true });

  const createScene = (options = {}) => {
    const scene = new game.Scene(match.map, models, { adapt: false, maxShadowSize: 1024, ...options });
    scene.camera.resize(320, 200, 1);
    return scene;
  };

  const fight = { x: 3, z: 24 };
  const battle = createScene({ reducedMotion: true });
  for (const unit of ['tank', 'rifle', 'antiTank']) match.order(0, { kind: 'spawn', unit, at: { x: 0, z: 34 } });
  for (const unit of ['truck', 'support']) match.order(0, { kind: 'spawn', unit, at: { x: 0, z: 8 }, enemy: true });
  for (let tick = 0; tick < 45; tick++) {
    match.step();
    battle.observe(match.sideView(0));
  }
  battle.fog.settle();

  const holders = {};
  for (const name of ['gl', 'three']) {
    const canvas = document.createElement('canvas');
    holders[name] = { canvas, backend: (await game.loadBackend(name))(canvas) };
  }

  /** Draws a frame and reads it back, from the bottom row up. */
  const look = (name, scene) => {
    const { canvas, backend } = holders[name];
    const gl = canvas.getContext('webgl2');
    scene.settle();
    scene.draw(backend, { alpha: 0.5, elapsedS: 0, speed: 1 });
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

  /** The view of a side that has just one man, standing at a point. */
  const lone = ({ x, z }, fog = false) => {
    const view = match.sideView(0);
    const man = { ...view.squads[0].men[0], x, y: match.map.terrain.walkY(x, z), z, pose: 'stand' };
    const nothing = { vehicles: [], works: [], contacts: [], events: [], fates: [], missions: [], warnings: [] };
    const own = { ...nothing, fog, squads: [{ men: [man] }] };
    return new Proxy(view, { get: (real, key) => own[key] ?? real[key] });
  };

  const empty = createScene({ captureRings: false, shadows: false });

  /** The points of the screen, in CSS pixels, that a lone man changes, each with its new colour. */
  const pixelsOf = (name, view) => {
    const { canvas } = holders[name];
    const { pixelRatio } = empty.camera;
    empty.reset();
    const without = look(name, empty);
    empty.observe(view);
    return Array.from(look(name, empty), (pixel, i) => ({ pixel, i }))
      .filter(({ pixel, i }) => pixel !== without[i])
      .map(({ pixel, i }) => ({
        x: ((i % canvas.width) + 0.5) / pixelRatio,
        y: (canvas.height - Math.floor(i / canvas.width) - 0.5) / pixelRatio,
        isBlue: ((pixel >> 16) & 255) > (pixel & 255) + 100,
      }));
  };

  const eventOf = (canvas, name) =>
    new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));

  const pictures = { look, differences, share, pixelsOf };
  window.rig = { game, match, fight, battle, empty, createScene, holders, lone, eventOf, ...pictures };
}
