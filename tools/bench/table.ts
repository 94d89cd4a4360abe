import type { Benchmark } from './row.ts';

type Entry = [summary: string, load: () => Promise<{ measure: Benchmark }>];

const ticks = (): Promise<typeof import('./ticks.ts')> => import('./ticks.ts');

export const BENCHMARKS: Record<string, Entry> = {
  match: ['The tick of a whole match on each map', async () => ({ measure: (await ticks()).wholeMatches })],
  'ticks-2k': ['The tick with some 2,000 soldiers', async () => ({ measure: (await ticks()).twoThousand })],
  'ticks-10k': ['The tick with some 10,000 soldiers', async () => ({ measure: (await ticks()).tenThousand })],
  maps: ['Preparing each map, headless', () => import('./maps.ts')],
  saves: ['Saving, loading and seeking', () => import('./saves.ts')],
  digest: ['Making a remote commander’s digest, and its size', () => import('./digest.ts')],
  online: ['200 rooms on loopback, a player’s traffic, and rejoining a long match', () => import('./online.ts')],
  start: ['Cold start in headless Chrome', () => import('./start.ts')],
  memory: ['The page’s memory over rematches', () => import('./memory.ts')],
  download: ['The size of the game over the wire', () => import('./download.ts')],
  frame: ['Frame time, draw calls and triangles mid-battle', () => import('./frame.ts')],
  backends: ['WebGL2 against three.js, on identical frames of 2,000 soldiers', () => import('./backends.ts')],
  sound: ['What sound costs the main thread, in a frame and to prepare', () => import('./sound.ts')],
  routes: ['Route time and length, beside Recast', () => import('./routes.ts')],
  units: ['Loading models, and posing and picking 2,000 soldiers', () => import('./units.ts')],
};
