import type { Page, Protocol } from 'puppeteer-core';
import { warmUp } from './frame-page.ts';

/** What a tick allocates, with all who observe it, and what the rest of a frame does. */
export type Garbage = { tickBytes: number; frameBytes: number };

type Call = Protocol.HeapProfiler.SamplingHeapProfileNode;

const SAMPLE_EVERY_BYTES = 128;
const FRAMES_PER_TICK = 6;

function bytesUnder(call: Call): number {
  return call.children.reduce((sum, child) => sum + bytesUnder(child), call.selfSize);
}

/** The bytes under each outermost call of the session's whose name starts so. */
function bytesIn(call: Call, name: string): number {
  const { functionName, url } = call.callFrame;
  if (functionName.startsWith(name) && url.endsWith('/app/session.ts')) return bytesUnder(call);
  return call.children.reduce((sum, child) => sum + bytesIn(child, name), 0);
}

/** Plays frames under the browser's allocation profiler, which is slow, so they are never timed. */
export async function weighGarbage(page: Page, ticks: number): Promise<Garbage> {
  const devtools = await page.createCDPSession();
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: SAMPLE_EVERY_BYTES,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate(warmUp, ticks * FRAMES_PER_TICK);
  const { head } = (await devtools.send('HeapProfiler.stopSampling')).profile;
  await devtools.detach();

  const tickBytes = bytesIn(head, 'tick');
  return { tickBytes: tickBytes / ticks, frameBytes: (bytesUnder(head) - tickBytes) / (ticks * FRAMES_PER_TICK) };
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
