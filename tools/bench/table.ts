import type { Benchmark } from './row.ts';

type Entry = [summary: string, load: () => Promise<{ measure: Benchmark }>];

export const BENCHMARKS: Record<string, Entry> = {
  download: ['The size of the game over the wire', () => import('./download.ts')],
  frame: ['Frame time, draw calls and triangles mid-battle', () => import('./frame.ts')],
  routes: ['Route time and length, beside Recast', () => import('./routes.ts')],
  units: ['Loading models, and posing and picking 2,000 soldiers', () => import('./units.ts')],
};
