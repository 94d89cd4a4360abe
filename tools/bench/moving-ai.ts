import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CostGrid } from '../../src/core/terrain/routes/router.ts';

export type Ends = [x0: number, y0: number, x1: number, y1: number];

/** A map of the Moving AI Lab's benchmark set. `optimum` is the shortest way by straight and diagonal steps. */
export type SampleMap = { name: string; grid: CostGrid; trips: { ends: Ends; optimum: number }[] };

function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').trim().split(/\r?\n/);
}

function readSampleMap(path: string): SampleMap {
  const rows = readLines(path).slice(4);
  const cost = Uint8Array.from(rows.join(''), (letter) => Number('.GS'.includes(letter)));
  const trips = readLines(`${path}.scen`)
    .slice(1)
    .map((line) => {
      const figures = line.split(/\s+/).slice(4).map(Number);
      return { ends: figures.slice(0, 4).map((cell) => cell + 0.5) as Ends, optimum: figures[4] };
    });
  return { name: basename(path, '.map'), grid: { width: rows[0].length, height: rows.length, cost }, trips };
}

/** The maps under `$PIXEL_OPS_SAMPLES/routes`, or none if that is not set. */
export function readSampleMaps(): SampleMap[] {
  if (!process.env.PIXEL_OPS_SAMPLES) return [];
  const folder = join(process.env.PIXEL_OPS_SAMPLES, 'routes');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.map'))
    .map((name) => readSampleMap(join(folder, name)));
}

export function lengthOf(route: readonly number[]): number {
  let total = 0;
  for (let i = 2; i < route.length; i += 2) total += Math.hypot(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
  return total;
}

/** Whether a route joins its ends over open cells alone, judged apart from the router by small steps along it. */
export function isSound({ width, cost }: CostGrid, route: readonly number[], ends: Ends): boolean {
  if (![...route.slice(0, 2), ...route.slice(-2)].every((value, i) => value === ends[i])) return false;
  for (let i = 2; i < route.length; i += 2) {
    const [x0, y0, x1, y1] = route.slice(i - 2, i + 2);
    const steps = Math.ceil(8 * Math.hypot(x1 - x0, y1 - y0));
    for (let step = 0; step < steps; step++) {
      const share = (step + 0.5) / steps;
      if (!cost[Math.floor(y0 + (y1 - y0) * share) * width + Math.floor(x0 + (x1 - x0) * share)]) return false;
    }
  }
  return true;
}
