// Vehicles as boxes on the ground.

import { cos, sin, type Point } from '../../base/math.ts';
import type { VehicleRules } from '../../rules/units.ts';

/** `aheadX` and `aheadZ` are the unit vector of its heading. */
export type Hull = Point & { aheadX: number; aheadZ: number; halfLengthM: number; halfWidthM: number };

export function createHull(): Hull {
  return { x: 0, z: 0, aheadX: 0, aheadZ: -1, halfLengthM: 0, halfWidthM: 0 };
}

export function shapeHull(hull: Hull, rules: VehicleRules, at: Point, heading: number, marginM = 0): Hull {
  hull.x = at.x;
  hull.z = at.z;
  hull.aheadX = sin(heading);
  hull.aheadZ = -cos(heading);
  hull.halfLengthM = rules.lengthM / 2 + marginM;
  hull.halfWidthM = rules.widthM / 2 + marginM;
  return hull;
}

/**
 * The seconds until `a`, moving at this velocity relative to `b`, touches it: 0 if they overlap now, Infinity if
 * they never will. Two boxes overlap just when their shadows do on all four of their axes.
 */
export function timeToTouch(a: Hull, b: Hull, velocityX: number, velocityZ: number): number {
  const parallel = Math.abs(a.aheadX * b.aheadX + a.aheadZ * b.aheadZ);
  const square = Math.abs(a.aheadX * b.aheadZ - a.aheadZ * b.aheadX);
  let enter = 0;
  let leave = Infinity;

  for (let axis = 0; axis < 4; axis++) {
    const own = axis < 2 ? a : b;
    const other = axis < 2 ? b : a;
    const isAcross = axis % 2 === 0;
    const axisX = isAcross ? -own.aheadZ : own.aheadX;
    const axisZ = isAcross ? own.aheadX : own.aheadZ;
    const reachM = isAcross
      ? own.halfWidthM + other.halfWidthM * parallel + other.halfLengthM * square
      : own.halfLengthM + other.halfLengthM * parallel + other.halfWidthM * square;
    const apartM = (b.x - a.x) * axisX + (b.z - a.z) * axisZ;
    const closing = velocityX * axisX + velocityZ * axisZ;

    if (Math.abs(closing) < 1e-9) {
      if (Math.abs(apartM) >= reachM) return Infinity;
      continue;
    }
    const middle = apartM / closing;
    const half = reachM / Math.abs(closing);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
    if (enter >= leave) return Infinity;
  }
  return enter;
}

export function overlaps(a: Hull, b: Hull): boolean {
  return timeToTouch(a, b, 0, 0) === 0;
}
