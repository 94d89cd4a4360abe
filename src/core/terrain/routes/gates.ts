import type { Border } from './areas.ts';
import { TILE } from './tile-grid.ts';

/** Gates are placed in 24ths of a cell, so that their fields are small integers, which engines store inline. */
export const FINE = 24;

/** In cells: the most border that one gate serves, and the least distance between two gates of the same areas. */
const WIDEST = 16;
const CLOSEST = 8;

/** A point on a border. Routes are searched from gate to gate, then slide along the borders as they pull straight. */
export type Gate = Readonly<Border> & {
  readonly x: number;
  readonly y: number;
  /** Its distances from the landmarks are in `marks`, from `marksAt` on. */
  marks: Float32Array | undefined;
  marksAt: number;
  /** Scratch for the search, which checks it before trusting it. */
  slot: number;
};

/** A slanting change of cost is a staircase of short borders, which need only a gate now and then. */
function isServed(gates: readonly Gate[], border: Border, x: number, y: number): boolean {
  for (let i = gates.length - 1; i >= 0; i--) {
    const gate = gates[i];
    if (Math.abs(gate.x - x) >= CLOSEST * FINE || Math.abs(gate.y - y) >= CLOSEST * FINE) continue;
    if (gate.low === border.low && gate.high === border.high) return true;
    if (gate.low === border.high && gate.high === border.low) return true;
  }
  return false;
}

/** `northward` lists the gates of an upright border from the south, as its mirror image would. */
export function gatesOn(borders: readonly Border[], northward: boolean): Gate[] {
  const gates: Gate[] = [];
  for (const border of borders) {
    const { low, high, isUpright, line, from, to } = border;
    const count = Math.ceil((to - from) / WIDEST);
    for (let i = 0; i < count; i++) {
      const place = isUpright && northward ? count - 1 - i : i;
      const along = (from * FINE + ((to - from) * (2 * place + 1) * FINE) / (2 * count)) | 0;
      const x = isUpright ? line * FINE : along;
      const y = isUpright ? along : line * FINE;
      if (count === 1 && isServed(gates, border, x, y)) continue;
      gates.push({ x, y, slot: 0, low, high, marks: undefined, marksAt: 0, isUpright, line, from, to });
    }
  }
  return gates.slice();
}

/** Lower for cheaper ground, and then for a place nearer the seam's middle. */
function rankOf(gate: Gate): number {
  const along = (gate.isUpright ? gate.y : gate.x) % (TILE * FINE);
  return (gate.low.cost + gate.high.cost) * TILE * FINE + Math.abs(along - (TILE * FINE) / 2);
}

/** Of a seam's gates, the best one for each pair of parts that it joins. */
export function mainGatesOf(seam: readonly Gate[]): Gate[] {
  const mains: Gate[] = [];
  for (const gate of seam) {
    const rival = mains.findIndex(({ low, high }) => low.part === gate.low.part && high.part === gate.high.part);
    if (rival < 0) mains.push(gate);
    else if (rankOf(gate) < rankOf(mains[rival])) mains[rival] = gate;
  }
  return mains;
}
