import { length } from '../../base/math.ts';
import { FINE, type Gate } from './gates.ts';
import { Heap } from './heap.ts';
import { LANDMARKS, markNewGate, markPoint, MARKS, NO_REGION } from './landmarks.ts';
import { gatesOf, mainGatesAround, type Mesh } from './mesh.ts';
import type { Spot } from './nearest.ts';

/** Overrating what is left keeps a search from trying every nearly equal way, for a little length. */
const HASTE = 1.12;
/** A trip shorter than this, in cells, is searched without haste: that is cheap, and any detour would show. */
const SHORT_TRIP = 64;

/** A search that settles this many gates has been misled, most likely by works that shut a bridge. */
const PATIENCE = 1500;

/** Where a search looks: at all gates for a while, at main gates alone, or at all those in the allowed tiles. */
type Scope = 'anywhere' | 'main' | 'allowed';

const START = -1;
const SETTLED = -1;

// The fields of a slot: what it cost to come, the guess at the rest, the slot before, and 1 if it leads to `high`.
const SPENT = 0;
const LEFT = 1;
const PARENT = 2;
const RISES = 3;
const SLOT = 4;

/** A* over gates. It keeps only scratch space, so one serves every version of a map. */
export class Search {
  /** The untouched map, whose landmarks guide every search. */
  readonly base: Mesh;
  readonly cheapest: number;
  private readonly allowedTiles: Uint8Array;
  private readonly heap = new Heap();
  private readonly goalMarks = new Float32Array(MARKS);

  /** The gates met so far, and a slot of figures for each. */
  private readonly gates: Gate[] = [];
  private figures = new Float64Array(256 * SLOT);

  constructor(base: Mesh, cheapest: number) {
    this.base = base;
    this.cheapest = cheapest;
    this.allowedTiles = new Uint8Array(base.tiles.length);
  }

  /** The gates to pass, in order, between two spots of one region. */
  gatesBetween(mesh: Mesh, start: Spot, goal: Spot): Gate[] {
    markPoint(this.base, goal.x * FINE, goal.y * FINE, this.goalMarks);
    const gates = this.run(mesh, start, goal, 'anywhere');
    if (gates) return gates;

    // Main gates are about a tenth of all, so a flood of them is affordable. It picks the tiles to look at closely.
    const { allowedTiles } = this;
    const { across } = mesh.grid;
    const tiles = this.run(mesh, start, goal, 'main')!.flatMap(({ low, high }) => [low.tile, high.tile]);
    allowedTiles.fill(0);
    for (const tile of [start.area.tile, ...tiles]) {
      for (const step of [0, -1, 1, -across, across]) allowedTiles[tile + step] = 1;
    }
    return this.run(mesh, start, goal, 'allowed')!;
  }

  /** Undefined if it runs out of patience. It is one loop, since it takes most of a route's time. */
  private run(mesh: Mesh, start: Spot, goal: Spot, scope: Scope): Gate[] | undefined {
    const isMain = scope === 'main';
    let patience = scope === 'anywhere' ? PATIENCE : Infinity;
    const { heap, gates, cheapest } = this;
    const goalX = goal.x * FINE;
    const goalY = goal.y * FINE;
    heap.size = 0;
    const haste = length(goal.x - start.x, goal.y - start.y) < SHORT_TRIP ? 1 : HASTE;

    let slots = 0;
    let best = Infinity;
    let last = START;
    let here = START;
    let { area } = start;
    let x = start.x * FINE;
    let y = start.y * FINE;
    let spent = 0;

    while (patience-- > 0) {
      const isThere = isMain ? area.tile === goal.area.tile && area.part === goal.area.part : area === goal.area;
      const total = isThere ? spent + area.cost * length(goalX - x, goalY - y) : Infinity;
      if (total < best) {
        best = total;
        last = here;
      }

      const isAllowed = scope !== 'allowed' || this.allowedTiles[area.tile] === 1;
      const exits = isMain ? mainGatesAround(mesh, area) : gatesOf(mesh, area);
      const figures = this.roomFor(slots + exits.length);
      for (let i = 0; isAllowed && i < exits.length; i++) {
        const gate = exits[i];
        const cost = spent + area.cost * length(gate.x - x, gate.y - y);
        let { slot } = gate;
        if (slot >= slots || gates[slot] !== gate) {
          slot = gate.slot = slots++;
          gates[slot] = gate;
          const direct = cheapest * length(goalX - gate.x, goalY - gate.y);
          figures[slot * SLOT + LEFT] = haste * larger(direct, this.byLandmarks(gate));
        } else if (cost >= figures[slot * SLOT + SPENT]) continue;

        figures[slot * SLOT + SPENT] = cost;
        figures[slot * SLOT + PARENT] = here;
        figures[slot * SLOT + RISES] = +(isMain ? gate.low.tile === area.tile : gate.low === area);
        heap.push(slot, cost + figures[slot * SLOT + LEFT]);
      }

      do {
        if (heap.size === 0 || heap.lowestKey >= best) return this.gatesTo(last);
        here = heap.pop();
        spent = figures[here * SLOT + SPENT];
      } while (spent === SETTLED);
      figures[here * SLOT + SPENT] = SETTLED;
      ({ x, y } = gates[here]);
      area = figures[here * SLOT + RISES] ? gates[here].high : gates[here].low;
    }
    return undefined;
  }

  private roomFor(slots: number): Float64Array {
    if (slots * SLOT > this.figures.length) {
      const old = this.figures;
      this.figures = new Float64Array(2 * slots * SLOT);
      this.figures.set(old);
    }
    return this.figures;
  }

  private gatesTo(last: number): Gate[] {
    const passed: Gate[] = [];
    for (let slot = last; slot !== START; slot = this.figures[slot * SLOT + PARENT]) passed.push(this.gates[slot]);
    return passed.toReversed();
  }

  /** The least that the landmarks say it costs to reach the goal. */
  private byLandmarks(gate: Gate): number {
    const goal = this.goalMarks;
    const marks = gate.marks ?? markNewGate(this.base, gate);
    const at = gate.marksAt;
    if (goal[LANDMARKS] === NO_REGION || marks[at + LANDMARKS] !== goal[LANDMARKS]) return 0;
    let most = 0;
    for (let i = 0; i < LANDMARKS; i += 2) {
      most = larger(most, larger(Math.abs(marks[at + i] - goal[i]), Math.abs(marks[at + i + 1] - goal[i + 1])));
    }
    return most;
  }
}

/** Without the branch of `Math.max`, which would be guessed wrongly half the time. */
function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}
