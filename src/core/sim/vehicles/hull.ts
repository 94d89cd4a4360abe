// Vehicles as boxes on the ground.

import { cos, sin, type Point } from '../../base/math.ts';
import type { Body } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';

/** `aheadX` and `aheadZ` are the unit vector of its heading. */
export class Hull {
  x = 0.5;
  z = 0.5;
  aheadX = 0.5;
  aheadZ = 0.5;
  halfLengthM = 0.5;
  halfWidthM = 0.5;

  /** Becomes the hull of a vehicle as it stands. */
  fit(rules: VehicleRules, body: Body, marginM = 0): this {
    this.x = body.x;
    this.z = body.z;
    this.aheadX = sin(body.heading);
    this.aheadZ = -cos(body.heading);
    return this.size(rules, marginM);
  }

  /** Becomes the hull of a vehicle that stood at a point. */
  place(rules: VehicleRules, at: Point, heading: number, marginM = 0): this {
    this.x = at.x;
    this.z = at.z;
    this.aheadX = sin(heading);
    this.aheadZ = -cos(heading);
    return this.size(rules, marginM);
  }

  private size(rules: VehicleRules, marginM: number): this {
    this.halfLengthM = rules.lengthM / 2 + marginM;
    this.halfWidthM = rules.widthM / 2 + marginM;
    return this;
  }
}

/** Scratch: the velocity of one hull relative to another, and when they touch. */
const closing = { velocityX: 0.5, velocityZ: 0.5, touchS: 0.5 };

/** Two boxes overlap just when their shadows do on all four of their axes. */
function everTouch(a: Hull, b: Hull): boolean {
  const { velocityX, velocityZ } = closing;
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
    const closingMps = velocityX * axisX + velocityZ * axisZ;

    if (Math.abs(closingMps) < 1e-9) {
      if (Math.abs(apartM) >= reachM) return false;
      continue;
    }
    const middle = apartM / closingMps;
    const half = reachM / Math.abs(closingMps);
    enter = Math.max(enter, middle - half);
    leave = Math.min(leave, middle + half);
    if (enter >= leave) return false;
  }
  closing.touchS = enter;
  return true;
}

/** The seconds until `a`, at this velocity relative to `b`, touches it: 0 if they overlap now, Infinity if never. */
export function timeToTouch(a: Hull, b: Hull, velocityX: number, velocityZ: number): number {
  closing.velocityX = velocityX;
  closing.velocityZ = velocityZ;
  return everTouch(a, b) ? closing.touchS : Infinity;
}

export function overlaps(a: Hull, b: Hull): boolean {
  closing.velocityX = closing.velocityZ = 0;
  return everTouch(a, b);
}
