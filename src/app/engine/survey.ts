// Measures this device on the match that is on show.

import { Match } from '../../core/match/match.ts';
import type { SurveyReport, SurveyRow } from '../../ui/engine/readings.ts';
import type { Session } from '../session.ts';
import { FrameMeter } from './frame-meter.ts';

const VIEWS = [
  { name: 'Close', zoom: 2 },
  { name: 'Default', zoom: 1 },
  { name: 'Wide', zoom: 0.51 },
  { name: 'Whole map', zoom: 0 },
  { name: 'Night', zoom: 1, hour: 23 },
  { name: 'Turning', zoom: 1, turnPerS: 1 },
];
const DAY_HOUR = 14;
/** Each view is drawn for so long to build and compile what it needs, and then for so long to be measured. */
const SETTLE = { seconds: 0.3, frames: 3 };
const MEASURE = { seconds: 1.5, frames: 5 };
const TIMED_TICKS = 100;
const TICKS_BUDGET_MS = 1000;
const SOFTWARE_RENDERER = /llvmpipe|swiftshader|software|basic render/i;

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

function gpuName(canvas: HTMLCanvasElement): string {
  const gl = canvas.getContext('webgl2')!;
  return String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

/** Ticks are timed on a copy, so that the match itself stands still. */
function timeTicks(match: Match): number {
  const copy = Match.restore(match.snapshot(), match.map);
  // The first tick fills the caches.
  copy.step();
  const startMs = performance.now();
  let played = 0;
  for (; played < TIMED_TICKS && !copy.result && performance.now() - startMs < TICKS_BUDGET_MS; played++) copy.step();
  return (performance.now() - startMs) / (played || 1);
}

/** Resolves after so many frames and seconds, or when the signal aborts. */
function watch(session: Session, meter: FrameMeter, span: typeof MEASURE, signal: AbortSignal): Promise<void> {
  const listening = new AbortController();
  meter.take();
  return new Promise<void>((resolve) => {
    if (signal.aborted) resolve();
    signal.addEventListener('abort', () => resolve(), { signal: listening.signal });
    session.drawn.on(
      () => meter.frames >= span.frames && meter.elapsedS >= span.seconds && resolve(),
      listening.signal,
    );
  }).finally(() => listening.abort());
}

/** Holds the match, tries each view and puts everything back. Null if the signal cut it short. */
export async function runSurvey(
  session: Session,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<SurveyReport | null> {
  const { scene, match } = session.play;
  const { camera, options } = scene;
  const before = { zoom: camera.zoom, yaw: camera.yaw, hour: options.hour, adapt: options.adapt };
  const running = new AbortController();
  const meter = new FrameMeter(session, running.signal);
  const views: SurveyRow[] = [];
  let turnPerS = 0;
  session.drawn.on(({ elapsedS }) => camera.turnBy(turnPerS * elapsedS), running.signal);
  session.pace.holds.add('survey');
  options.adapt = false;

  for (const view of VIEWS) {
    if (signal.aborted) break;
    onProgress(views.length / VIEWS.length);
    camera.setView({ zoom: view.zoom });
    options.hour = view.hour ?? DAY_HOUR;
    turnPerS = view.turnPerS ?? 0;
    scene.settle();
    await watch(session, meter, SETTLE, signal);
    await watch(session, meter, MEASURE, signal);

    const { framesPerS, frameMs, slowFrameMs } = meter.take();
    const { drawCalls, triangles } = session.backend.stats;
    const timings = { framesPerS: rounded(framesPerS), frameMs: rounded(frameMs), slowFrameMs: rounded(slowFrameMs) };
    views.push({ name: view.name, ...timings, drawCalls, triangles, ...scene.stats });
  }

  running.abort();
  session.pace.holds.delete('survey');
  camera.setView({ zoom: before.zoom, yaw: before.yaw });
  Object.assign(options, { hour: before.hour, adapt: before.adapt });
  if (signal.aborted) return null;

  const gpu = gpuName(session.canvas);
  return {
    format: 1,
    date: new Date().toISOString(),
    browser: navigator.userAgent,
    gpu,
    isSoftware: SOFTWARE_RENDERER.test(gpu),
    screen: { widthCss: camera.widthCss, heightCss: camera.heightCss, pixelRatio: camera.pixelRatio },
    backend: session.backend.name,
    map: match.map.id,
    soldiers: match.summary().soldiers,
    tickMs: rounded(timeTicks(match)),
    views,
  };
}
