import { lerp, smoothstep, type Point } from '../base/math.ts';
import type { Coast, Shore } from './features.ts';
import type { HeightGrid } from './height-grid.ts';
import { CELL_M } from './terrain.ts';

/** How far a shore shapes the land behind it and the seabed before it. */
const REACH_M = 120;

/** The highest that the ground may be, so far inland. Out to sea the distance is negative. */
const PROFILES: Record<Shore, (inlandM: number) => number> = {
  cliff: (inlandM) => inlandM * 4,
  beach: (inlandM) => inlandM * 0.12,
  cove: (inlandM) => inlandM * 0.12 + Math.max(0, inlandM - 10) * 0.5,
  quay: (inlandM) => (inlandM < 0 ? -Infinity : 2 + Math.max(0, inlandM - 16) * 0.15),
};

export function cutCoast(grid: HeightGrid, coast: Coast): void {
  const { heights } = grid;
  const outline = [...coast.points, coast.points[0]];
  const land = cornersInside(grid, outline);
  for (let i = 0; i < heights.length; i++) if (!land[i]) heights[i] = -coast.depthM;

  grid.alongPath(outline, REACH_M, (index, x, z, distanceM, at) => {
    const { shore } = outline[Math.floor(at)];
    const inlandM = (land[index] ? distanceM : -distanceM) - (shore === 'quay' ? 0 : 2 + 2 * grid.wobble(x, z, 17));
    const highestY = Math.max(-coast.depthM, PROFILES[shore](inlandM));
    const shapedY = land[index] ? Math.min(heights[index], highestY) : highestY;
    heights[index] = lerp(shapedY, heights[index], smoothstep(distanceM, REACH_M / 2, REACH_M));
  });
}

/** Fills a closed outline row by row, between alternate crossings. */
function cornersInside({ cells, heights }: HeightGrid, outline: readonly Point[]): Uint8Array {
  const inside = new Uint8Array(heights.length);
  for (let row = 0; row <= cells; row++) {
    const z = (row - cells / 2) * CELL_M;
    const columns = outline.slice(1).flatMap((to, i) => {
      const from = outline[i];
      if (from.z <= z === to.z <= z) return [];
      const x = lerp(from.x, to.x, (z - from.z) / (to.z - from.z));
      return [Math.min(cells + 1, Math.max(0, Math.ceil(x / CELL_M + cells / 2)))];
    });
    columns.sort((a, b) => a - b);
    const start = row * (cells + 1);
    for (let i = 0; i < columns.length; i += 2) inside.fill(1, start + columns[i], start + columns[i + 1]);
  }
  return inside;
}
