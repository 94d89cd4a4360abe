import { crossingOf, pullTaut, type Rung, skirtDents, type Turn } from './corridor.ts';
import { lineCost } from './line.ts';
import type { Costs, TileGrid } from './tile-grid.ts';

/** A short cut may cost this much more than the way round, so that rounding leaves no needless turns. */
const SLACK = 1 + 1e-6;

/** A walkable line through turns, with the cost from its start to each. */
class Trail {
  readonly turns: Turn[];
  readonly totals = [0];
  private readonly grid: TileGrid;
  private readonly costs: Costs;

  constructor(grid: TileGrid, costs: Costs, start: Turn) {
    this.grid = grid;
    this.costs = costs;
    this.turns = [start];
  }

  /** Goes on to a turn, straight from as far back as is no dearer. False, and no change, if the last leg is blocked. */
  extend(turn: Turn): boolean {
    const { turns, totals } = this;
    let from = turns.length - 1;
    let total = totals[from] + this.costOf(turns[from], turn);
    if (total === Infinity) return false;

    for (; from > 0; from--) {
      // What blocks a short cut is mostly the corner that it cuts, so the line is walked from the end nearer that.
      const isLate = total - totals[from] < totals[from] - totals[from - 1];
      const direct =
        totals[from - 1] + (isLate ? this.costOf(turn, turns[from - 1]) : this.costOf(turns[from - 1], turn));
      if (direct > total * SLACK) break;
      total = direct;
      turns.pop();
      totals.pop();
    }
    turns.push(turn);
    totals.push(total);
    return true;
  }

  private costOf(from: Turn, to: Turn): number {
    return lineCost(this.grid, this.costs, from, to);
  }
}

/** Follows a leg that clips a dent. Of the points on the way, which are sure to join up, it tries the dents first. */
function detour(trail: Trail, rungs: readonly Rung[], from: Turn, to: Turn): void {
  const way = [from];
  const stops: number[] = [];
  let previous = from;
  for (let rung = from.rung + 1; rung <= to.rung; rung++) {
    const next = rung === to.rung ? to : crossingOf(rungs, rung, from, to);
    const firstDent = way.length;
    if (rungs[rung].area === rungs[rung - 1].area) skirtDents(rungs[rung].area, previous, next, way);
    for (let dent = firstDent; dent < way.length; dent++) stops.push(dent);
    way.push(next);
    previous = next;
  }
  stops.push(way.length - 1);

  let reached = 0;
  for (const stop of stops) {
    if (!trail.extend(way[stop])) {
      while (reached < stop) trail.extend(way[++reached]);
    }
    reached = stop;
  }
}

/** The flat route over a corridor's rungs: taut inside it, then cut short wherever leaving it costs less. */
export function straighten(grid: TileGrid, costs: Costs, rungs: readonly Rung[]): number[] {
  const turns = pullTaut(rungs);
  const trail = new Trail(grid, costs, turns[0]);
  for (let i = 1; i < turns.length; i++) {
    if (!trail.extend(turns[i])) detour(trail, rungs, turns[i - 1], turns[i]);
  }

  const route: number[] = [];
  for (let i = 0; i < trail.turns.length; i++) route.push(trail.turns[i].x, trail.turns[i].y);
  return route;
}
