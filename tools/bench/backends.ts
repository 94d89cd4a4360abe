// Both back ends take turns on one page, with the match held, so they draw the very same frames.

import type { PageApi } from '../../src/app/page-api.ts';
import type { Backend, DrawStats } from '../../src/scene/description.ts';
import { openGame } from '../browser/open-game.ts';
import { figure } from '../cli/text.ts';
import { findFight, lookAt, stopFillingPixels } from './frame-page.ts';
import { battleParameters, BATTLES, threadClock } from './frame.ts';
import { mean, type Benchmark, type Row } from './row.ts';

declare const app: PageApi;

/** The default, and the widest that draws men. */
const ZOOMS = [1, 0.51];
const FRAMES = 60;
const WARM_UP_FRAMES = 180;
const ROUNDS = 3;

type Turn = DrawStats & { men: number; sceneMs: number; backendMs: number };

/** Runs in the page. */
async function useBackend(name: Backend['name']): Promise<void> {
  const address = new URL('src/app/backends.ts', location.href).href;
  const { switchBackend } = (await import(address)) as typeof import('../../src/app/backends.ts');
  await switchBackend(app.session, name);
}

/** Runs in the page: the scene alone, with no ticks or HUD. Undrawn frames are only described. */
async function drawFrames(frames: number, isDrawn: boolean): Promise<DrawStats & { men: number }> {
  const FRAMES_PER_TICK = 6;
  const { backend, canvas, play } = app.session;
  const gl = canvas.getContext('webgl2')!;
  const nowhere = { ...backend, lost: false, draw: () => gl.clear(gl.COLOR_BUFFER_BIT), dispose: () => {} };
  for (let frame = 0; frame < frames; frame++) {
    await new Promise(requestAnimationFrame);
    const alpha = (frame % FRAMES_PER_TICK) / FRAMES_PER_TICK;
    play.scene.draw(isDrawn ? backend : nowhere, { alpha, elapsedS: 1 / 60, speed: 1 });
  }
  return { ...backend.stats, men: play.scene.onScreen().filter((body) => body.kind === 'soldier').length };
}

function rowsOf(zoom: number, gl: Turn, three: Turn): Row[] {
  const both = (of: (turn: Turn) => number): Pick<Row, 'value' | 'yardstick'> => ({
    value: of(gl),
    yardstick: `three.js ${figure(of(three))}`,
  });
  const sceneMs = mean([gl.sceneMs, three.sceneMs]);
  return [
    {
      what: `WebGL2's share of three.js's main-thread time, zoom ${zoom}`,
      value: gl.backendMs / three.backendMs,
      unit: '×',
      yardstick: `${gl.men} men on the screen`,
    },
    { what: '  back end alone, a frame', unit: 'ms', ...both((turn) => turn.backendMs) },
    { what: '  with the scene and the browser', unit: 'ms', ...both((turn) => turn.backendMs + sceneMs) },
    { what: '  draw calls', unit: '', ...both((turn) => turn.drawCalls) },
    { what: '  triangles', unit: 'thousand', ...both((turn) => turn.triangles / 1000) },
    { what: '  uploads, a frame', unit: 'KB', ...both((turn) => turn.uploadBytes / 1000) },
  ];
}

export const measure: Benchmark = async (progress) => {
  const { page, close } = await openGame({ ...battleParameters(BATTLES[1]), hud: 0 });
  try {
    const threadMs = await threadClock(page);
    const at = await page.evaluate(findFight);

    async function takeTurn(zoom: number): Promise<Turn> {
      await page.evaluate(lookAt, { at, zoom });
      const counts = await page.evaluate(drawFrames, WARM_UP_FRAMES, true);
      const least = { described: Infinity, drawn: Infinity };
      for (let round = 0; round < ROUNDS; round++) {
        for (const pass of ['described', 'drawn'] as const) {
          const startMs = await threadMs();
          await page.evaluate(drawFrames, FRAMES, pass === 'drawn');
          least[pass] = Math.min(least[pass], ((await threadMs()) - startMs) / FRAMES);
        }
      }
      return { ...counts, sceneMs: least.described, backendMs: least.drawn - least.described };
    }

    const turns: Record<Backend['name'], Turn[]> = { gl: [], three: [] };
    for (const name of ['gl', 'three'] as const) {
      progress(`drawing with ${name}`);
      await page.evaluate(useBackend, name);
      await page.evaluate(stopFillingPixels);
      for (const zoom of ZOOMS) turns[name].push(await takeTurn(zoom));
    }
    return ZOOMS.flatMap((zoom, i) => rowsOf(zoom, turns.gl[i], turns.three[i]));
  } finally {
    await close();
  }
};
