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

/** A point's marks are its eight distances from the landmarks, and then their region. */
const REGION = LANDMARKS;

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
  private goalX = 0.5;
  private goalY = 0.5;
  private haste = HASTE;

  constructor(base: Mesh, cheapest: number) {
    this.base = base;
    this.cheapest = cheapest;
    this.allowedTiles = new Uint8Array(base.tiles.length);
  }

  /** The gates to pass, in order, between two spots of one region. */
  gatesBetween(mesh: Mesh, start: Spot, goal: Spot): Gate[] {
    this.goalX = goal.x * FINE;
    this.goalY = goal.y * FINE;
    this.haste = length(goal.x - start.x, goal.y - start.y) < SHORT_TRIP ? 1 : HASTE;
    markPoint(this.base, this.goalX, this.goalY, this.goalMarks);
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
    const { heap, gates, goalX, goalY } = this;
    heap.clear();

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
      const price = area.cost;
      const figures = this.roomFor(slots + exits.length);
      // The most promising exit is mostly the next to be taken, so it is kept out of the heap if it can be.
      let favourite = START;
      let favouriteKey = Math.min(heap.lowestKey, best);
      for (let i = 0; isAllowed && i < exits.length; i++) {
        const gate = exits[i];
        let { slot } = gate;
        const isNew = slot >= slots || gates[slot] !== gate;
        const known = isNew ? Infinity : figures[slot * SLOT + SPENT];
        // No way through here can be cheaper, which saves the root. That holds for every settled gate.
        if (known <= spent) continue;

        const dx = gate.x - x;
        const dy = gate.y - y;
        const cost = spent + price * Math.sqrt(dx * dx + dy * dy);
        if (cost >= known) continue;
        if (isNew) {
          slot = gate.slot = slots++;
          gates[slot] = gate;
          this.guessRest(gate, slot);
        }

        figures[slot * SLOT + SPENT] = cost;
        figures[slot * SLOT + PARENT] = here;
        figures[slot * SLOT + RISES] = +(isMain ? gate.low.tile === area.tile : gate.low === area);
        const key = cost + figures[slot * SLOT + LEFT];
        if (key >= favouriteKey) {
          heap.push(slot, key);
          continue;
        }
        if (favourite !== START) heap.push(favourite, favouriteKey);
        favourite = slot;
        favouriteKey = key;
      }

      here = favourite;
      while (here === START || figures[here * SLOT + SPENT] === SETTLED) {
        if (heap.lowestKey >= best) return this.gatesTo(last);
        here = heap.pop();
      }
      spent = figures[here * SLOT + SPENT];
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

  /** Notes the least that a straight line or the landmarks say it costs to reach the goal, with haste. */
  private guessRest(gate: Gate, slot: number): void {
    const goal = this.goalMarks;
    const marks = gate.marks ?? markNewGate(this.base, gate);
    const at = gate.marksAt;

    let most = 0;
    if (goal[REGION] !== NO_REGION && marks[at + REGION] === goal[REGION]) {
      const one = larger(Math.abs(marks[at] - goal[0]), Math.abs(marks[at + 1] - goal[1]));
      const two = larger(Math.abs(marks[at + 2] - goal[2]), Math.abs(marks[at + 3] - goal[3]));
      const three = larger(Math.abs(marks[at + 4] - goal[4]), Math.abs(marks[at + 5] - goal[5]));
      const four = larger(Math.abs(marks[at + 6] - goal[6]), Math.abs(marks[at + 7] - goal[7]));
      most = larger(larger(one, two), larger(three, four));
    }
    const dx = this.goalX - gate.x;
    const dy = this.goalY - gate.y;
    this.figures[slot * SLOT + LEFT] = this.haste * larger(this.cheapest * Math.sqrt(dx * dx + dy * dy), most);
  }
}

/** Without the branch of `Math.max`, which would be guessed wrongly half the time. */
function larger(a: number, b: number): number {
  return (a + b + Math.abs(a - b)) * 0.5;
}
