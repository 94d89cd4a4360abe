// This function is sent to the page as text, so it may use nothing from outside itself but types.

export type FrameJob = {
  scale: number;
  warpS: number;
  zooms: number[];
  frames: number;
  widthCss: number;
  heightCss: number;
};

export type ZoomResult = {
  zoom: number;
  /** Main thread: reading each tick's view, describing the frame and submitting it. */
  frameMs: number[];
  garbageBytes: number;
  drawCalls: number;
  triangles: number;
  soldiersInView: number;
};

export type FrameResult = { soldiers: number; firstFrameMs: number; zooms: ZoomResult[]; panMs: number[] };

/** Plays a CPU match up to its fighting, then draws the thick of it at each zoom and pans away from it. */
export async function drawBattle(job: FrameJob): Promise<FrameResult> {
  const FRAMES_PER_TICK = 6;
  const WARM_UP_FRAMES = 600;
  const PAN_CSS_PER_FRAME = 14;

  const load = (path: string): Promise<unknown> => import(new URL(`src/${path}.ts`, location.href).href);
  const { Match } = (await load('core/match/match')) as typeof import('../../src/core/match/match.ts');
  const { defaultSettings } = (await load(
    'core/protocol/settings',
  )) as typeof import('../../src/core/protocol/settings.ts');
  const { Scene } = (await load('scene/scene')) as typeof import('../../src/scene/scene.ts');
  const { loadModels } = (await load('scene/units/index')) as typeof import('../../src/scene/units/index.ts');
  const { createGlBackend } = (await load('gl/backend')) as typeof import('../../src/gl/backend.ts');

  const match = new Match({ ...defaultSettings(), seed: 3, cpu: [true, true], start: 'front', scale: job.scale });
  match.step(job.warpS * 10);
  const firstShot = (): { x: number; z: number } | undefined =>
    match.sideView(0).events.find((event) => event.kind === 'shot')?.from;
  while (!firstShot() && !match.result) match.step();
  const fight = firstShot() ?? { x: 0, z: 0 };

  const models = await loadModels({ useFiles: true, report: console.error });
  const canvas = document.createElement('canvas');
  const started = performance.now();
  const backend = createGlBackend(canvas);
  const gl = canvas.getContext('webgl2')!;
  const pixel = new Uint8Array(4);
  const waitForGpu = (): void => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);

  const scene = new Scene(match.map, models, { adapt: false, maxShadowSize: 2048 });
  scene.camera.resize(job.widthCss, job.heightCss, 1);
  scene.camera.jumpTo(fight.x, fight.z);
  scene.observe(match.sideView(0));
  scene.draw(backend, 0, 0);
  waitForGpu();
  const firstFrameMs = performance.now() - started;

  const heapBytes = (): number =>
    (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
  const garbage: number[] = [];
  const worst = { drawCalls: 0, triangles: 0 };
  const play = (frames: number, beforeEach?: () => void): number[] =>
    Array.from({ length: frames }, (_, frame) => {
      const isTick = frame % FRAMES_PER_TICK === 0;
      if (isTick) match.step();
      beforeEach?.();

      const heapBefore = heapBytes();
      const start = performance.now();
      if (isTick) scene.observe(match.sideView(0));
      scene.draw(backend, (frame % FRAMES_PER_TICK) / FRAMES_PER_TICK, 1 / 60);
      const tookMs = performance.now() - start;
      garbage.push(heapBytes() - heapBefore);

      worst.drawCalls = Math.max(worst.drawCalls, backend.stats.drawCalls);
      worst.triangles = Math.max(worst.triangles, backend.stats.triangles);
      // Software GL would otherwise compete with the next frame for the same cores.
      waitForGpu();
      return tookMs;
    });

  // The compiler needs many frames to settle, and it does so as well without the wait for pixels.
  const nowhere = { ...backend, lost: false, draw: () => {}, dispose: () => {} };
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
    if (frame % 60 === 0) match.step();
    if (frame % FRAMES_PER_TICK === 0) scene.observe(match.sideView(0));
    scene.draw(nowhere, (frame % 60) / 60, 1 / 60);
  }

  const zooms = job.zooms.map((zoom) => {
    scene.camera.setView({ x: fight.x, z: fight.z, zoom });
    scene.settle();
    worst.drawCalls = worst.triangles = 0;
    play(1);
    garbage.length = 0;
    const frameMs = play(job.frames);
    const garbageBytes = garbage.toSorted((a, b) => a - b)[garbage.length >> 1];
    const soldiersInView = scene.onScreen().filter((body) => body.kind === 'soldier').length;
    return { zoom, frameMs, garbageBytes, soldiersInView, ...worst };
  });

  scene.camera.setView({ x: fight.x, z: fight.z, zoom: 1 });
  scene.settle();
  play(1);
  const panMs = play(job.frames * 2, () => scene.camera.panBy(PAN_CSS_PER_FRAME, PAN_CSS_PER_FRAME / 2));
  backend.dispose();
  return { soldiers: match.summary().soldiers, firstFrameMs, zooms, panMs };
}
