// Where men walked and died, counted on a coarse grid over the map.

import { clamp, type Point } from '../../src/core/base/math.ts';

export const HEAT_CELLS = 100;
export const HEAT_LAYERS = ['walked', 'died'] as const;

export type Layers<T> = Record<(typeof HEAT_LAYERS)[number], T>;

/** As stored: each layer is `cell:count` for the cells that have any, with spaces between. */
export type Heat = Layers<string>;

export function emptyLayers(): Layers<Float64Array> {
  return { walked: new Float64Array(HEAT_CELLS ** 2), died: new Float64Array(HEAT_CELLS ** 2) };
}

export function heatCell({ x, z }: Point, sizeM: number): number {
  const along = (offsetM: number): number => clamp(Math.floor((offsetM / sizeM + 0.5) * HEAT_CELLS), 0, HEAT_CELLS - 1);
  return along(z) * HEAT_CELLS + along(x);
}

export function packHeat({ walked, died }: Layers<Float64Array>): Heat {
  const pack = (counts: Float64Array): string =>
    [...counts].flatMap((count, cell) => (count > 0 ? `${cell}:${count}` : [])).join(' ');
  return { walked: pack(walked), died: pack(died) };
}

export function addHeat(total: Layers<Float64Array>, heat: Heat): Layers<Float64Array> {
  for (const layer of HEAT_LAYERS) {
    for (const [, cell, count] of heat[layer].matchAll(/(\d+):(\d+)/g)) total[layer][Number(cell)] += Number(count);
  }
  return total;
}

/** Sums each map's heat as matches come in, so that memory does not grow with their number. */
export class HeatTotals {
  private readonly byMap = new Map<string, Layers<Float64Array>>();

  add(map: string, heat: Heat): void {
    this.byMap.set(map, addHeat(this.byMap.get(map) ?? emptyLayers(), heat));
  }

  pack(): Record<string, Heat> {
    return Object.fromEntries([...this.byMap.keys()].sort().map((map) => [map, packHeat(this.byMap.get(map)!)]));
  }
}
