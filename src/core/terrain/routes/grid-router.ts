import { length } from '../../base/math.ts';
import { rungsOf } from './corridor.ts';
import { markGates } from './landmarks.ts';
import { lineCost } from './line.ts';
import { buildMesh, type Mesh, regionOf, repairMesh } from './mesh.ts';
import { nearestSpot, type Spot } from './nearest.ts';
import { Search } from './search.ts';
import { straighten } from './straighten.ts';
import type { Costs, Position, TileGrid } from './tile-grid.ts';

/** What all versions of one map share. */
type Origin = { readonly grid: TileGrid; search: Search | undefined };

/**
 * One mover's routes on one version of a grid. Answers depend on that version and on the untouched grid alone.
 * Where nothing at all is open, the mover stays where it is.
 */
export class GridRouter {
  readonly costs: Costs;
  private readonly grid: TileGrid;
  private readonly origin: Origin;
  /** The mesh of this version or an earlier one: it is repaired when next needed. */
  private latest: Mesh | undefined;

  private constructor(grid: TileGrid, costs: Costs, origin: Origin, latest: Mesh | undefined) {
    this.grid = grid;
    this.costs = costs;
    this.origin = origin;
    this.latest = latest;
  }

  static over(grid: TileGrid, costs: Costs): GridRouter {
    return new GridRouter(grid, costs, { grid, search: undefined }, undefined);
  }

  /** The router for an edited version of the same grid. */
  movedTo(grid: TileGrid): GridRouter {
    return new GridRouter(grid, this.costs, this.origin, this.latest);
  }

  /** Does the work for the untouched grid now, rather than at the first question. */
  prepare(): Search {
    const { origin, costs } = this;
    if (!origin.search) {
      const mesh = buildMesh(origin.grid, costs);
      markGates(mesh);
      origin.search = new Search(mesh, Math.min(...costs.filter((cost) => cost > 0)));
    }
    return origin.search;
  }

  nearestOpen(x: number, y: number): Position {
    return nearestSpot(this.mesh(), x, y) ?? { x, y };
  }

  nearestReachable(x0: number, y0: number, x1: number, y1: number): Position {
    const start = nearestSpot(this.mesh(), x0, y0);
    return start ? this.goalFrom(start, x1, y1) : { x: x0, y: y0 };
  }

  route(x0: number, y0: number, x1: number, y1: number): number[] {
    const start = nearestSpot(this.mesh(), x0, y0);
    if (!start) return [x0, y0, x0, y0];
    const route = this.between(start, this.goalFrom(start, x1, y1));
    if (start.x !== x0 || start.y !== y0) route.unshift(x0, y0);
    return route;
  }

  private mesh(): Mesh {
    this.latest ??= this.prepare().base;
    if (this.latest.grid !== this.grid) this.latest = repairMesh(this.latest, this.grid, this.costs);
    return this.latest;
  }

  private goalFrom(start: Spot, x: number, y: number): Spot {
    return nearestSpot(this.mesh(), x, y, regionOf(this.mesh(), start.area)) ?? start;
  }

  private between(start: Spot, goal: Spot): number[] {
    const { grid, costs } = this;
    const search = this.prepare();
    const unbeatable = search.cheapest * length(goal.x - start.x, goal.y - start.y);
    if (start.area.cost === search.cheapest && lineCost(grid, costs, start, goal) <= unbeatable) {
      return [start.x, start.y, goal.x, goal.y];
    }
    return straighten(grid, costs, rungsOf(start, search.gatesBetween(this.mesh(), start, goal), goal));
  }
}
