import { clamp } from '../../base/math.ts';
import type { Area } from './areas.ts';
import { FINE, type Gate } from './gates.ts';
import type { Spot } from './nearest.ts';

/** A line across the way, with its ends named as a traveller sees them, and the area that it lies in. */
export type Rung = { leftX: number; leftY: number; rightX: number; rightY: number; area: Area };

/** A turn of a route, on a rung. */
export type Turn = { x: number; y: number; rung: number };

/** Written over by each route: a new rung would cost five allocations. */
const pool: Rung[] = [];

function rungAt(index: number, area: Area): Rung {
  if (index === pool.length) pool.push({ leftX: 0.5, leftY: 0.5, rightX: 0.5, rightY: 0.5, area });
  pool[index].area = area;
  return pool[index];
}

function layOnPoint(rung: Rung, { x, y }: Spot): void {
  rung.leftX = rung.rightX = x;
  rung.leftY = rung.rightY = y;
}

function layBeside(rung: Rung, gate: Gate, isRising: boolean): void {
  const { isUpright } = gate;
  const line = gate.line + (rung.area === gate.low ? -0.5 : 0.5);
  // Pulling taut knows nothing of cost, so where that changes the route must cross at the point that was searched.
  const slides = gate.low.cost === gate.high.cost;
  const first = slides ? gate.from + 0.5 : (isUpright ? gate.y : gate.x) / FINE;
  const last = slides ? gate.to - 0.5 : first;
  const left = isRising === isUpright ? first : last;
  const right = first + last - left;

  rung.leftX = isUpright ? line : left;
  rung.leftY = isUpright ? left : line;
  rung.rightX = isUpright ? line : right;
  rung.rightY = isUpright ? right : line;
}

/** The start, a rung through the cell centres on either side of each gate's border, and the goal. */
export function rungsOf(start: Spot, gates: readonly Gate[], goal: Spot): Rung[] {
  let count = 0;
  let { area } = start;
  layOnPoint(rungAt(count++, area), start);
  for (let i = 0; i < gates.length; i++) {
    const gate = gates[i];
    const isRising = area === gate.low;
    layBeside(rungAt(count++, area), gate, isRising);
    area = isRising ? gate.high : gate.low;
    layBeside(rungAt(count++, area), gate, isRising);
  }
  layOnPoint(rungAt(count++, goal.area), goal);
  return pool.slice(0, count);
}

/** The turns of the shortest line over all the rungs, ends included: the funnel algorithm. */
export function pullTaut(rungs: readonly Rung[]): Turn[] {
  const last = rungs.length - 1;
  let apex: Turn = { x: rungs[0].leftX, y: rungs[0].leftY, rung: 0 };
  const turns = [apex];

  while (apex.rung < last) {
    // The funnel's two sides, from the apex.
    let leftX = 0;
    let leftY = 0;
    let rightX = 0;
    let rightY = 0;
    let leftRung = last;
    let rightRung = last;
    let next: Turn | undefined;

    for (let i = apex.rung + 1; i <= last && !next; i++) {
      // An end may lie nearer its border than the rung does, and would see that rung from behind.
      if (last > 1 && (i === 1 || i === last - 1)) continue;
      const toLeftX = rungs[i].leftX - apex.x;
      const toLeftY = rungs[i].leftY - apex.y;
      const toRightX = rungs[i].rightX - apex.x;
      const toRightY = rungs[i].rightY - apex.y;
      const rightNarrows = rightX * toRightY - rightY * toRightX <= 0;
      const leftNarrows = leftX * toLeftY - leftY * toLeftX >= 0;

      if (rightNarrows && leftX * toRightY - leftY * toRightX < 0) {
        next = { x: rungs[leftRung].leftX, y: rungs[leftRung].leftY, rung: leftRung };
      } else if (leftNarrows && rightX * toLeftY - rightY * toLeftX > 0) {
        next = { x: rungs[rightRung].rightX, y: rungs[rightRung].rightY, rung: rightRung };
      }
      if (rightNarrows) {
        rightX = toRightX;
        rightY = toRightY;
        rightRung = i;
      }
      if (leftNarrows) {
        leftX = toLeftX;
        leftY = toLeftY;
        leftRung = i;
      }
    }
    apex = next ?? { x: rungs[last].leftX, y: rungs[last].leftY, rung: last };
    turns.push(apex);
  }
  return turns;
}

/** The point of a rung that is nearest to where the line between two turns meets it. */
export function crossingOf(rungs: readonly Rung[], rung: number, from: Turn, to: Turn): Turn {
  const { leftX, leftY, rightX, rightY } = rungs[rung];
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const slant = (rightX - leftX) * dy - (rightY - leftY) * dx;
  const share =
    slant === 0
      ? (from.x - leftX) * (rightX - leftX) + (from.y - leftY) * (rightY - leftY) > 0
        ? 1
        : 0
      : clamp(((from.x - leftX) * dy - (from.y - leftY) * dx) / slant, 0, 1);
  return { x: leftX + (rightX - leftX) * share, y: leftY + (rightY - leftY) * share, rung };
}

/** How near, in cells, a line may come to the corner of a step in an area's side. */
const GRAZE = 1e-3;

/** Adds the turns that keep a line between two points of an area off the dents in its sides. */
export function skirtDents(area: Area, from: Turn, to: Turn, turns: Turn[]): void {
  const { top, lefts, rights } = area;
  const slope = (to.x - from.x) / (to.y - from.y);
  let deepest = 0;
  let turn: Turn | undefined;
  for (let y = Math.floor(Math.min(from.y, to.y)) + 1; y <= Math.max(from.y, to.y); y++) {
    const left = Math.max(lefts[y - top - 1], lefts[y - top]);
    const right = Math.min(rights[y - top - 1], rights[y - top]);
    const x = from.x + slope * (y - from.y);
    const depth = Math.max(left - x, x - right) + GRAZE;
    if (depth <= deepest) continue;
    deepest = depth;
    turn = { x: clamp(x, left + 0.5, right - 0.5), y, rung: from.rung };
  }
  if (!turn) return;

  // An end on the very line of the dent steps along that line, which needs no further check.
  if (turn.y !== from.y) skirtDents(area, from, turn, turns);
  turns.push(turn);
  if (turn.y !== to.y) skirtDents(area, turn, to, turns);
}
