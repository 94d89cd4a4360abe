import { scramble } from '../core/base/hash.ts';
import { lerp } from '../core/base/math.ts';

/** From 0 to 1, and unrelated between neighbouring whole numbers. */
export function latticeValue(column: number, row: number): number {
  return scramble(Math.imul(column, 374761393) + Math.imul(row, 668265263)) / 0x100000000;
}

/** Such values ready made, for code that runs every frame. Index it with any whole number `& SCATTER_MASK`. */
export const SCATTER_MASK = 1023;
export const SCATTER = Float32Array.from({ length: SCATTER_MASK + 1 }, (_, index) => latticeValue(index, 7));

/** Smooth noise from 0 to 1, with features one unit across. It repeats every `period` units, a power of two. */
export function valueNoise(x: number, y: number, period = 65536): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const u = x - column;
  const v = y - row;
  const across = u * u * (3 - 2 * u);
  const left = column & (period - 1);
  const right = (column + 1) & (period - 1);
  const top = row & (period - 1);
  const bottom = (row + 1) & (period - 1);
  return lerp(
    lerp(latticeValue(left, top), latticeValue(right, top), across),
    lerp(latticeValue(left, bottom), latticeValue(right, bottom), across),
    v * v * (3 - 2 * v),
  );
}
