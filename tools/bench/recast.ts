import { init, NavMeshQuery } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import type { CostGrid, Router } from '../../src/core/terrain/routes/router.ts';

/** Keeps each quad off the cells beside it. */
const INSET = 0.01;

/** A quad for every run of open or blocked cells. Blocked ones face down: Recast would nibble at the edge of a hole. */
function floorOf({ width, height, cost }: CostGrid): { corners: number[]; triangles: number[] } {
  const isOpen = (x: number, y: number): boolean => x >= 0 && x < width && cost[y * width + x] > 0;
  const corners: number[] = [];
  const triangles: number[] = [];
  for (let y = -1; y <= height; y++) {
    let left = -1;
    for (let right = 0; right <= width + 1; right++) {
      if (right <= width && isOpen(right, y) === isOpen(left, y)) continue;
      const first = corners.length / 3;
      const [west, east, north, south] = [left + INSET, right - INSET, y + INSET, y + 1 - INSET];
      corners.push(west, 0, north, west, 0, south, east, 0, south, east, 0, north);
      triangles.push(...(isOpen(left, y) ? [0, 1, 2, 0, 2, 3] : [2, 1, 0, 3, 2, 0]).map((corner) => first + corner));
      left = right;
    }
  }
  return { corners, triangles };
}

/** Recast and Detour over the same cells, with outlines fine enough to keep out of walls. It knows no slow ground. */
export async function createRecastRouter(grid: CostGrid): Promise<Router> {
  await init();
  const { corners, triangles } = floorOf(grid);
  const built = generateTiledNavMesh(corners, triangles, {
    cs: 1,
    ch: 0.25,
    tileSize: 64,
    walkableRadius: 0,
    minRegionArea: 0,
    maxEdgeLen: 0,
    maxSimplificationError: 0.3,
    bounds: [
      [-1, -1, -1],
      [grid.width + 1, 4, grid.height + 1],
    ],
  });
  if (!built.success) throw new Error(`Recast could not build its mesh: ${built.error}`);

  const query = new NavMeshQuery(built.navMesh, { maxNodes: 65535 });
  const limits = { halfExtents: { x: 2, y: 2, z: 2 }, maxPathPolys: 2048, maxStraightPathPoints: 512 };
  return {
    route(x0, y0, x1, y1) {
      const flat: number[] = [];
      const { path } = query.computePath({ x: x0, y: 0, z: y0 }, { x: x1, y: 0, z: y1 }, limits);
      for (const { x, z } of path) flat.push(x, z);
      return flat;
    },
  };
}
