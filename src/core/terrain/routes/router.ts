import { InputError } from '../../base/input-error.ts';
import { GridRouter } from './grid-router.ts';
import {
  marginOf,
  notePlains,
  TILE,
  TILE_LENGTH,
  TILE_MASK,
  TILE_SHIFT,
  type TileGrid,
  tilesToCover,
} from './tile-grid.ts';

const LONGEST_SIDE = 4096;
/** Each takes about half a kilobyte to route round. */
const MOST_CORNERS = 500_000;

/** Row by row: 0 is blocked, 1 is normal, and more is slower in proportion. */
export type CostGrid = { width: number; height: number; cost: Uint8Array };

export type Router = {
  /**
   * A flat `[x, y, x, y, ...]` from the start to the goal, or to the nearest point to it that can be reached.
   * Cell centres are at n + 0.5.
   */
  route(x0: number, y0: number, x1: number, y1: number): number[];
};

function checkGrid(grid: CostGrid): void {
  if (typeof grid !== 'object' || grid === null) throw new InputError('A router needs { width, height, cost }.');
  for (const side of ['width', 'height'] as const) {
    if (!Number.isInteger(grid[side]) || grid[side] < 1 || grid[side] > LONGEST_SIDE) {
      throw new InputError(`The ${side} must be a whole number from 1 to ${LONGEST_SIDE}, not ${String(grid[side])}.`);
    }
  }
  const { width, height, cost } = grid;
  if (!(cost instanceof Uint8Array)) throw new InputError('The cost must be a Uint8Array.');
  if (cost.length !== width * height) {
    throw new InputError(`A grid of ${width} by ${height} needs ${width * height} costs, not ${cost.length}.`);
  }
  if (countCorners(grid) > MOST_CORNERS) {
    throw new InputError(`The costs change at more than ${MOST_CORNERS} corners. Round them to fewer levels.`);
  }
}

/** The cells that differ from both the one before and the one above. */
function countCorners({ width, cost }: CostGrid): number {
  let corners = 0;
  for (let cell = width; cell < cost.length; cell++) {
    if (cost[cell] !== cost[cell - 1] && cost[cell] !== cost[cell - width]) corners++;
  }
  return corners;
}

function cutIntoTiles({ width, height, cost }: CostGrid): TileGrid {
  const across = tilesToCover(width);
  const down = tilesToCover(height);
  const left = marginOf(width);
  const top = marginOf(height);
  const tiles = Array.from({ length: across * down }, () => new Uint16Array(TILE_LENGTH));
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const tile = tiles[(y >> TILE_SHIFT) * across + (x >> TILE_SHIFT)];
      tile[(y & TILE_MASK) * TILE + (x & TILE_MASK)] = cost[(y - top) * width + x - left];
    }
  }
  tiles.forEach(notePlains);
  return { across, down, tiles };
}

/** Takes the margin off a coordinate. Those of the ends come back to the last bit as they were given. */
function shiftBack(position: number, margin: number, start: number, goal: number): number {
  if (position === start + margin) return start;
  return position === goal + margin ? goal : position - margin;
}

/** The game's router on a bare grid. It copies the costs, so later changes to them have no effect. */
export function createRouter(grid: CostGrid): Router {
  checkGrid(grid);
  const left = marginOf(grid.width);
  const top = marginOf(grid.height);
  const costs = Uint8Array.from({ length: 256 }, (_, code) => code);
  const router = GridRouter.over(cutIntoTiles(grid), costs);
  router.prepare();

  return {
    route(x0, y0, x1, y1) {
      if (!(Number.isFinite(x0) && Number.isFinite(y0) && Number.isFinite(x1) && Number.isFinite(y1))) {
        throw new InputError('A route needs four finite numbers: x0, y0, x1, y1.');
      }
      const route = router.route(x0 + left, y0 + top, x1 + left, y1 + top);
      for (let i = 0; i < route.length; i += 2) {
        route[i] = shiftBack(route[i], left, x0, x1);
        route[i + 1] = shiftBack(route[i + 1], top, y0, y1);
      }
      return route;
    },
  };
}
