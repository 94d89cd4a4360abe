import { scramble } from '../base/hash.ts';
import { lerp } from '../base/math.ts';

/** A number from 0 to 1 for each pair of integers. */
export function latticeValue(column: number, row: number, seed: number): number {
  return scramble(Math.imul(column, 0x27d4eb2d) ^ Math.imul(row, 0x165667b1) ^ seed) / 0x100000000;
}

/** Smooth noise from 0 to 1, whose bumps are about `scaleM` across. */
export function noise(x: number, z: number, scaleM: number, seed: number): number {
  const column = Math.floor(x / scaleM);
  const row = Math.floor(z / scaleM);
  const across = ease(x / scaleM - column);
  const north = lerp(latticeValue(column, row, seed), latticeValue(column + 1, row, seed), across);
  const south = lerp(latticeValue(column, row + 1, seed), latticeValue(column + 1, row + 1, seed), across);
  return lerp(north, south, ease(z / scaleM - row));
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
