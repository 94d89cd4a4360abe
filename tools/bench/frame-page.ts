// These functions are sent to the page as text, so they may use nothing from outside themselves but types.

import type { PageApi } from '../../src/app/page-api.ts';
import type { Point } from '../../src/core/base/math.ts';

declare const app: PageApi;

export type Run = { frames: number; zoom: number; at: Point; panCss: number };
export type Counts = { drawCalls: number; triangles: number; men: number };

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
    app.session.frame(1 / 60);
    worst.drawCalls = Math.max(worst.drawCalls, stats.drawCalls);
    worst.triangles = Math.max(worst.triangles, stats.triangles);
  }
  const men = scene.onScreen().filter((body) => body.kind === 'soldier').length;
  return { ...worst, men };
}

/** Frames as a player would have had them, without waiting for the screen, and with nothing sent to be drawn. */
export function warmUp(frames: number): void {
  const DRAWS = ['clear', 'drawArrays', 'drawArraysInstanced', 'drawElementsInstanced'] as const;
  const gl = app.session.canvas.getContext('webgl2')!;
  for (const name of DRAWS) gl[name] = () => {};
  for (let frame = 0; frame < frames; frame++) app.session.frame(1 / 60);
  for (const name of DRAWS) Reflect.deleteProperty(gl, name);
}

/** What the browser itself spends on a frame: the same loop, with nothing in it but a cleared canvas. */
export async function playEmptyFrames(frames: number): Promise<void> {
  const gl = app.session.canvas.getContext('webgl2')!;
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }
}
