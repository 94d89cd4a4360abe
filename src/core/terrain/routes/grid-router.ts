import { clamp } from '../../base/math.ts';
import { codeAt, type Costs, isOnGrid, lineCost, TILE, type TileGrid } from './tile-grid.ts';

type Spot = { x: number; y: number };

/** One mover's routes on one version of a grid, by breadth-first search. */
export class GridRouter {
  readonly costs: Costs;
  private readonly grid: TileGrid;

  private constructor(grid: TileGrid, costs: Costs) {
    this.grid = grid;
    this.costs = costs;
  }

  static over(grid: TileGrid, costs: Costs): GridRouter {
    return new GridRouter(grid, costs);
  }

  prepare(): void {}

  movedTo(grid: TileGrid): GridRouter {
    return new GridRouter(grid, this.costs);
  }

  nearestOpen(x: number, y: number): Spot {
    if (this.isOpen(x, y)) return { x, y };
    return this.flood(x, y, (column, row) => (this.isOpen(column, row) ? 0 : 1), true)[0];
  }

  nearestReachable(x0: number, y0: number, x1: number, y1: number): Spot {
    const [x, y] = this.route(x0, y0, x1, y1).slice(-2);
    return { x, y };
  }

  route(x0: number, y0: number, x1: number, y1: number): number[] {
    const start = this.nearestOpen(x0, y0);
    const miss = (column: number, row: number): number => Math.abs(column - (x1 | 0)) + Math.abs(row - (y1 | 0));
    const cells = this.flood(start.x, start.y, miss, false).toReversed();
    if (miss(cells.at(-1)!.x | 0, cells.at(-1)!.y | 0) === 0) cells.push({ x: x1, y: y1 });
    const route = this.isOpen(x0, y0) ? [x0, y0] : [x0, y0, start.x, start.y];
    let from = start;
    cells.forEach((cell, i) => {
      const next = cells[i + 1];
      if (next && lineCost(this.grid, this.costs, from.x, from.y, next.x, next.y) < Infinity) return;
      route.push(cell.x, cell.y);
      from = cell;
    });
    return route;
  }

  private isOpen(x: number, y: number): boolean {
    return isOnGrid(this.grid, x, y) && this.costs[codeAt(this.grid, x, y)] > 0;
  }

  /** The cells from the one that misses least back to the start. */
  private flood(x: number, y: number, miss: (x: number, y: number) => number, throughWalls: boolean): Spot[] {
    const width = this.grid.across * TILE;
    const parents = new Int32Array(width * this.grid.down * TILE).fill(-1);
    const queue = [clamp(y | 0, 0, this.grid.down * TILE - 1) * width + clamp(x | 0, 0, width - 1)];
    let best = queue[0];
    let least = Infinity;
    parents[best] = best;
    for (let i = 0; i < queue.length && least > 0; i++) {
      const column = queue[i] % width;
      const row = (queue[i] / width) | 0;
      if (miss(column, row) < least) [best, least] = [queue[i], miss(column, row)];
      for (let side = 0; side < 4; side++) {
        const nextX = column + (side < 2 ? side * 2 - 1 : 0);
        const nextY = row + (side < 2 ? 0 : side * 2 - 5);
        const canEnter = throughWalls ? isOnGrid(this.grid, nextX, nextY) : this.isOpen(nextX, nextY);
        if (!canEnter || parents[nextY * width + nextX] >= 0) continue;
        parents[nextY * width + nextX] = queue[i];
        queue.push(nextY * width + nextX);
      }
    }
    const cells = [best];
    for (; parents[best] !== best; best = parents[best]) cells.push(parents[best]);
    return cells.map((cell) => ({ x: (cell % width) + 0.5, y: ((cell / width) | 0) + 0.5 }));
  }
}
