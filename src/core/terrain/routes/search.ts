import { length } from '../../base/math.ts';
import type { Area } from './areas.ts';
import { FINE, type Gate } from './gates.ts';
import { Heap } from './heap.ts';
import { LANDMARKS, markNewGate, markPoint, MARKS, NO_REGION } from './landmarks.ts';
import { areaAt, gatesOf, type Mesh } from './mesh.ts';
import type { Spot } from './nearest.ts';

/** Overrating what is left keeps a search from trying every nearly equal way, for a little length. */
const HASTE = 1.06;

const START = -1;
const SETTLED = -1;

/** A* over gates. It keeps only scratch space, so one serves every version of a map. */
export class Search {
  /** The untouched map, whose landmarks guide every search. */
  readonly base: Mesh;
  readonly cheapest: number;
  private readonly heap = new Heap();
  private readonly goalMarks = new Float32Array(MARKS);
  private goalX = 0.5;
  private goalY = 0.5;

  // What is known of each gate met so far, by its slot.
  private slots = 0;
  private readonly gates: Gate[] = [];
  private readonly beyond: Area[] = [];
  private readonly parents: number[] = [];
  private readonly spent: number[] = [];
  private readonly left: number[] = [];

  constructor(base: Mesh, cheapest: number) {
    this.base = base;
    this.cheapest = cheapest;
  }

  /** The gates to pass, in order, between two spots of one region. */
  gatesBetween(mesh: Mesh, start: Spot, goal: Spot): Gate[] {
    const { heap, gates, beyond, spent } = this;
    const goalX = (this.goalX = goal.x * FINE);
    const goalY = (this.goalY = goal.y * FINE);
    markPoint(this.base, areaAt(this.base, goal.x, goal.y), goalX, goalY, this.goalMarks);
    this.slots = 0;
    heap.size = 0;

    let last = START;
    let best = start.area === goal.area ? goal.area.cost * FINE * length(goal.x - start.x, goal.y - start.y) : Infinity;
    this.cross(mesh, start.area, start.x * FINE, start.y * FINE, 0, START);

    while (heap.size > 0 && heap.lowestKey < best) {
      const slot = heap.pop();
      const cost = spent[slot];
      if (cost === SETTLED) continue;
      spent[slot] = SETTLED;

      const { x, y } = gates[slot];
      const area = beyond[slot];
      const total = area === goal.area ? cost + area.cost * length(goalX - x, goalY - y) : Infinity;
      if (total < best) {
        best = total;
        last = slot;
      }
      this.cross(mesh, area, x, y, cost, slot);
    }

    const passed: Gate[] = [];
    for (let slot = last; slot !== START; slot = this.parents[slot]) passed.push(gates[slot]);
    return passed.toReversed();
  }

  /** Offers every gate of an area, from a point in it. */
  private cross(mesh: Mesh, area: Area, x: number, y: number, soFar: number, parent: number): void {
    const { gates, spent, left } = this;
    const exits = gatesOf(mesh, area);
    for (let i = 0; i < exits.length; i++) {
      const gate = exits[i];
      const cost = soFar + area.cost * length(gate.x - x, gate.y - y);
      let { slot } = gate;
      if (slot >= this.slots || gates[slot] !== gate) {
        slot = gate.slot = this.slots++;
        gates[slot] = gate;
        left[slot] = HASTE * this.estimate(gate);
      } else if (cost >= spent[slot]) continue;

      spent[slot] = cost;
      this.parents[slot] = parent;
      this.beyond[slot] = gate.low === area ? gate.high : gate.low;
      this.heap.push(slot, cost + left[slot]);
    }
  }

  private estimate(gate: Gate): number {
    const { goalMarks } = this;
    const marks = gate.marks ?? markNewGate(this.base, gate);
    const { marksAt } = gate;
    let most = this.cheapest * length(this.goalX - gate.x, this.goalY - gate.y);
    const region = goalMarks[LANDMARKS];
    if (region === NO_REGION || marks[marksAt + LANDMARKS] !== region) return most;

    for (let i = 0; i < LANDMARKS; i++) {
      const apart = Math.abs(marks[marksAt + i] - goalMarks[i]);
      if (apart > most) most = apart;
    }
    return most;
  }
}
