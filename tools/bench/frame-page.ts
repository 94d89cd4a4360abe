// These functions are sent to the page as text, so they may use nothing from outside themselves but types.

import type { PageApi } from '../../src/app/page-api.ts';
import type { Point } from '../../src/core/base/math.ts';

/** The page's own frame loop, turned by hand on a clock of 60 frames a second. */
type HeldLoop = {
  onFrame: FrameRequestCallback;
  nowMs: number;
  sendsDraws: boolean;
  /** A frame's part of a pan to and fro, which soon finds all its ground built. */
  sway(frame: number, swayCss: number): void;
};

declare const app: PageApi;
declare const loop: HeldLoop;

export type Run = { frames: number; zoom: number; at: Point; panCss: number };
export type Counts = { drawCalls: number; triangles: number; men: number };
export type Weighing = { frames: number; swayCss: number };
export type Weighed = { bytes: number; hasTick: boolean };

/** The squad with the most men and shots round it. With `awaitsShot` it first plays on to the next shot. */
export function findFight(awaitsShot = true): Point {
  const NEAR_M = 80;
  const SHOT_WORTH_MEN = 20;
  const { session } = app;
  const shots = (): Point[] => session.play.view.events.flatMap((event) => (event.kind === 'shot' ? event.from : []));
  while (awaitsShot && shots().length === 0 && !session.play.match.result) app.step();

  const { squads, contacts } = session.play.view;
  const men = [...squads.flatMap((squad) => squad.men), ...contacts].filter((man) => man.pose !== 'absent');
  const near = (points: Point[], at: Point): number =>
    points.filter(({ x, z }) => Math.hypot(x - at.x, z - at.z) < NEAR_M).length;
  const fired = shots();
  const scored = squads.map((squad) => ({ squad, score: near(men, squad) + SHOT_WORTH_MEN * near(fired, squad) }));
  const { x, z } = scored.sort((a, b) => b.score - a.score)[0].squad;
  return { x, z };
}

/** Every call is still made, but no pixel is filled: software GL would take the cores and most of the time. */
export function stopFillingPixels(): void {
  const gl = app.session.canvas.getContext('webgl2')!;
  gl.enable(gl.RASTERIZER_DISCARD);
}

/** Sets `loop`. The draw calls are gated once and for all, since changing the context would undo compiled code. */
export function holdLoop(): void {
  const SWAY_FRAMES = 12;
  const sway: HeldLoop['sway'] = (frame, swayCss) => {
    if (swayCss > 0)
      app.session.play.scene.camera.panBy(frame % (2 * SWAY_FRAMES) < SWAY_FRAMES ? swayCss : -swayCss, 0);
  };
  const held: HeldLoop = { onFrame: () => {}, nowMs: 0, sendsDraws: true, sway };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (onFrame) => request((held.onFrame = onFrame));
  app.session.run();
  app.session.freeze();
  window.requestAnimationFrame = request;

  const gl = app.session.canvas.getContext('webgl2')!;
  for (const name of ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
    const send = gl[name].bind(gl) as (...numbers: unknown[]) => void;
    gl[name] = (a: number, b = 0, c = 0, d = 0, e = 0): void => {
      if (held.sendsDraws) send(a, b, c, d, e);
    };
  }
  Object.assign(window, { loop: held });
}

/** Returns the counts of a frame that redraws every shadow, which is the worst. */
export function lookAt({ at, zoom }: Pick<Run, 'at' | 'zoom'>): Pick<Counts, 'drawCalls' | 'triangles'> {
  app.camera = { ...at, zoom };
  app.session.play.scene.options.hour += 1 / 30;
  app.render();
  return app.stats;
}

/** Turns of the real loop, each with the browser's own layout and paint. */
export async function playFrames({ frames, panCss }: Run): Promise<Counts> {
  const { scene } = app.session.play;
  const { stats } = app.session.backend;
  const worst = { drawCalls: 0, triangles: 0 };
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    if (panCss > 0) scene.camera.panBy(panCss, panCss / 2);
    loop.onFrame((loop.nowMs += 1000 / 60));
    app.session.freeze();
    worst.drawCalls = Math.max(worst.drawCalls, stats.drawCalls);
    worst.triangles = Math.max(worst.triangles, stats.triangles);
  }
  const men = scene.onScreen().filter((body) => body.kind === 'soldier').length;
  return { ...worst, men };
}

/** Frames as a player would have had them, without waiting for the screen, and with nothing sent to be drawn. */
export function warmUp(frames: number, swayCss = 0): void {
  loop.sendsDraws = false;
  for (let frame = 0; frame < frames; frame++) {
    loop.sway(frame, swayCss);
    loop.onFrame((loop.nowMs += 1000 / 60));
    app.session.freeze();
  }
  loop.sendsDraws = true;
}

/** How much the heap grows in each turn of the loop, or with `isEmpty` in a turn that does nothing. */
export async function weighFrames({ frames, swayCss }: Weighing, isEmpty: boolean): Promise<Weighed[]> {
  const heap = performance as unknown as { memory: { usedJSHeapSize: number } };
  const onFrame = isEmpty ? (): void => {} : loop.onFrame;
  const { play } = app.session;
  // The browser hands a frame its time ready boxed, and so does a list that holds more than numbers.
  const time: unknown[] = [null];
  const weighed: Weighed[] = [];

  loop.sendsDraws = false;
  for (let frame = 0; frame < frames; frame++) {
    if (!isEmpty) time[0] = loop.nowMs += 1000 / 60;
    await new Promise(requestAnimationFrame);
    const { tick } = play.view;
    const before = heap.memory.usedJSHeapSize;
    loop.sway(frame, swayCss);
    onFrame(time[0] as number);
    const bytes = heap.memory.usedJSHeapSize - before;
    app.session.freeze();
    weighed.push({ bytes, hasTick: play.view.tick !== tick });
  }
  loop.sendsDraws = true;
  return weighed;
}

/** What the browser itself spends on a frame: the same loop, with nothing in it but a cleared canvas. */
export async function playEmptyFrames(frames: number): Promise<void> {
  const gl = app.session.canvas.getContext('webgl2')!;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
}
