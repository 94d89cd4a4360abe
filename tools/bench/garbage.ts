import type { Page } from 'puppeteer-core';
import { warmUp, weighFrames, type Weighed, type Weighing } from './frame-page.ts';
import { mean, percentile } from './row.ts';

/** Without it, the page is told the size of its heap only roughly, and late. */
export const EXACT_HEAP_FLAG = '--enable-precise-memory-info';

const EMPTY_FRAMES = 30;

/** What the frames of the real loop allocate, in bytes. */
export type Garbage = {
  medianFrame: number;
  /** Of the frames that hold a tick. */
  medianTick: number;
  /** From 0 to 1: the frames that allocate nothing. */
  cleanShare: number;
  perSecond: number;
};

/** What reading the heap's size allocates by itself. An empty loop must give the same figure frame after frame. */
async function weighScales(page: Page): Promise<number> {
  const empty = await page.evaluate(weighFrames, { frames: EMPTY_FRAMES, swayCss: 0 }, true);
  const bytes = empty.map((frame) => frame.bytes);
  const [least, most] = [percentile(bytes, 0.2), percentile(bytes, 0.8)];
  if (least !== most) throw new Error(`An empty frame weighs anything from ${least} to ${most} bytes.`);
  return least;
}

/** Each frame's bytes, less the measure's own. A frame in which the heap was collected cannot be weighed. */
export async function weighEachFrame(page: Page, run: Weighing): Promise<Weighed[]> {
  const ownBytes = await weighScales(page);
  const frames = await page.evaluate(weighFrames, run, false);
  return frames.map((frame) => ({ ...frame, bytes: frame.bytes - ownBytes })).filter(({ bytes }) => bytes >= 0);
}

export function sumUp(frames: Weighed[]): Garbage {
  const all = frames.map(({ bytes }) => bytes);
  const ticks = frames.filter(({ hasTick }) => hasTick).map(({ bytes }) => bytes);
  return {
    medianFrame: percentile(all, 0.5),
    medianTick: percentile(ticks, 0.5),
    cleanShare: all.filter((bytes) => bytes === 0).length / all.length,
    perSecond: mean(all) * 60,
  };
}

/** What the garbage costs a player: the collector's pauses, in CPU time of the main thread. */
export type Pauses = { perMinute: number; longestMs: number; msPerFrame: number };

type TraceEvent = { name: string; tdur?: number };

export async function timeCollections(page: Page, seconds: number): Promise<Pauses> {
  const frames = seconds * 60;
  await page.tracing.start({ categories: ['devtools.timeline', 'v8'] });
  await page.evaluate(warmUp, frames);
  const trace = new TextDecoder().decode(await page.tracing.stop());

  const pausesMs = (JSON.parse(trace) as { traceEvents: TraceEvent[] }).traceEvents
    .filter(({ name }) => name === 'MinorGC' || name === 'MajorGC')
    .map(({ tdur = 0 }) => tdur / 1000);
  return {
    perMinute: (pausesMs.length * 60) / seconds,
    longestMs: Math.max(0, ...pausesMs),
    msPerFrame: pausesMs.reduce((sum, ms) => sum + ms, 0) / frames,
  };
}
