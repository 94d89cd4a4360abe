// Rigid moves as three rows of four floats, read and written in place. Axes are a model's: ahead, up, right.

import type { Vec3 } from '../description.ts';
import type { Triple } from '../triples.ts';

export const BONE_FLOATS = 12;

/** Radians: rolled right side down, then pitched nose up, then turned to the right. */
export type Turn = { yaw: number; pitch: number; roll: number };
export type Tilt = Turn & { readonly yaw: 0 };

export function setTurn(out: Float32Array, at: number, { yaw, pitch, roll }: Turn): void {
  const cy = Math.cos(yaw);
  const sy = Math.sin(yaw);
  const cp = Math.cos(pitch);
  const sp = Math.sin(pitch);
  const cr = Math.cos(roll);
  const sr = Math.sin(roll);

  out[at] = cy * cp;
  out[at + 1] = -cy * sp * cr - sy * sr;
  out[at + 2] = cy * sp * sr - sy * cr;
  out[at + 4] = sp;
  out[at + 5] = cp * cr;
  out[at + 6] = -cp * sr;
  out[at + 8] = sy * cp;
  out[at + 9] = cy * sr - sy * sp * cr;
  out[at + 10] = cy * cr + sy * sp * sr;
}

/** Completes a rotation with the move that brings the point `from` to `to`. */
export function setCarry(out: Float32Array, at: number, from: Triple, to: Triple): void {
  for (let axis = 0; axis < 3; axis++) {
    const row = at + axis * 4;
    out[row + 3] = to[axis] - out[row] * from[0] - out[row + 1] * from[1] - out[row + 2] * from[2];
  }
}

/** Puts the move at `at` inside another: it happens first, and then `outer` does. */
export function nestIn(out: Float32Array, at: number, outer: Float32Array, outerAt: number): void {
  for (let column = 0; column < 4; column++) {
    const x = out[at + column];
    const y = out[at + 4 + column];
    const z = out[at + 8 + column];
    for (let row = 0; row < BONE_FLOATS; row += 4) {
      const from = outerAt + row;
      out[at + row + column] =
        outer[from] * x + outer[from + 1] * y + outer[from + 2] * z + (column === 3 ? outer[from + 3] : 0);
    }
  }
}

/** Where a move takes a point, or with a `weight` of 0, a direction. */
export function transform(move: Float32Array, at: number, point: Triple, out: Vec3, weight = 1): Vec3 {
  const { 0: x, 1: y, 2: z } = point;
  out.x = move[at] * x + move[at + 1] * y + move[at + 2] * z + move[at + 3] * weight;
  out.y = move[at + 4] * x + move[at + 5] * y + move[at + 6] * z + move[at + 7] * weight;
  out.z = move[at + 8] * x + move[at + 9] * y + move[at + 10] * z + move[at + 11] * weight;
  return out;
}

export function transformed(move: Float32Array, at: number, point: Triple, weight = 1): Triple {
  const { x, y, z } = transform(move, at, point, { x: 0, y: 0, z: 0 }, weight);
  return [x, y, z];
}

/** The point, or with a `weight` of 0 the direction, that a move takes to this one. */
export function untransformed(move: Float32Array, at: number, point: Triple, weight = 1): Triple {
  const [x, y, z] = point.map((value, axis) => value - move[at + axis * 4 + 3] * weight);
  const column = (index: number): number => move[at + index] * x + move[at + 4 + index] * y + move[at + 8 + index] * z;
  return [column(0), column(1), column(2)];
}

/** A hidden part's move is all zeros. */
export function isHidden(move: Float32Array, at: number): boolean {
  return move[at] === 0 && move[at + 1] === 0 && move[at + 2] === 0;
}
