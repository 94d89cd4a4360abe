import { length } from '../../base/math.ts';
import { FINE, type Gate } from './gates.ts';
import { Heap } from './heap.ts';
import { LANDMARKS, markNewGate, markPoint, MARKS, NO_REGION } from './landmarks.ts';
import { areaAt, gatesOf, type Mesh } from './mesh.ts';
import type { Spot } from './nearest.ts';

/** Overrating what is left keeps a search from trying every nearly equal way, for a little length. */
const HASTE = 1.12;
/** A trip shorter than this, in cells, is searched without haste: that is cheap, and any detour would show. */
const SHORT_TRIP = 64;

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
  private readonly heap = new Heap();
  private readonly goalMarks = new Float32Array(MARKS);

  /** The gates met so far, and a slot of figures for each. */
  private readonly gates: Gate[] = [];
  private figures = new Float64Array(256 * SLOT);

  constructor(base: Mesh, cheapest: number) {
    this.base = base;
    this.cheapest = cheapest;
  }

  /** The gates to pass, in order, between two spots of one region. One loop, since it is most of a route's time. */
  gatesBetween(mesh: Mesh, start: Spot, goal: Spot): Gate[] {
    const { heap, gates, cheapest } = this;
    const goalX = goal.x * FINE;
    const goalY = goal.y * FINE;
    markPoint(this.base, areaAt(this.base, goal.x, goal.y), goalX, goalY, this.goalMarks);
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

    for (;;) {
      const total = area === goal.area ? spent + area.cost * length(goalX - x, goalY - y) : Infinity;
      if (total < best) {
        best = total;
        last = here;
      }

      const exits = gatesOf(mesh, area);
      const figures = this.roomFor(slots + exits.length);
      for (let i = 0; i < exits.length; i++) {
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
        figures[slot * SLOT + RISES] = +(gate.low === area);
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
