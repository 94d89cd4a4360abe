// How a landing craft moves. Its lane is open water, so it needs no route and looks out for nothing.

import { PI, angleBetween, clamp, distance, headingTo, offset, ramp, turnToward, type Point } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { CRAFT } from '../../rules/landing.ts';
import { VEHICLES } from '../../rules/units.ts';
import { speedToStop } from '../vehicles/motion.ts';
import type { SimVehicle } from '../world.ts';

const RULES = VEHICLES.craft;
const ROUNDS_MARK_M = 12;
/** This near its mark it drifts straight on to it, whichever way it points. */
const DRIFT_M = 6;
const STEERAGE_MPS = 1.5;

function makeWay(craft: SimVehicle, course: number, wantedMps: number): void {
  const most = RULES.accelMps2 * TICK_S;
  craft.speed += clamp(wantedMps - craft.speed, -2 * most, most);
  Object.assign(craft, offset(craft, course, craft.speed * TICK_S));
}

/** True once it lies at that heading. */
export function swing(craft: SimVehicle, heading: number): boolean {
  craft.aim = craft.heading = turnToward(craft.heading, heading, RULES.turnRadPerS * TICK_S);
  return craft.heading === heading;
}

/** Straight to a stop, bow first or stern first, without turning. True once it is there. */
export function glide(craft: SimVehicle, to: Point, way: 'ahead' | 'astern', arrivalMps = STEERAGE_MPS): boolean {
  const leftM = distance(craft, to);
  if (leftM <= Math.max(Math.abs(craft.speed), STEERAGE_MPS) * TICK_S) {
    Object.assign(craft, { x: to.x, z: to.z, speed: 0 });
    return true;
  }
  const easedMps = speedToStop(RULES, leftM, arrivalMps);
  if (way === 'ahead') makeWay(craft, headingTo(craft, to), Math.min(RULES.speedMps, easedMps));
  else makeWay(craft, headingTo(craft, to) + PI, -Math.min(CRAFT.asternMps, easedMps));
  return false;
}

/** Steers for a mark, slowing for a sharp turn so that it never circles. True once it has rounded it or stopped there. */
export function sail(craft: SimVehicle, to: Point, stops: boolean): boolean {
  const leftM = distance(craft, to);
  if (!stops && leftM < ROUNDS_MARK_M) return true;
  if (leftM < DRIFT_M) return glide(craft, to, 'ahead');

  const bearing = headingTo(craft, to);
  swing(craft, bearing);
  const turningMps = RULES.speedMps * ramp(angleBetween(bearing, craft.heading), 1.5, 0.2);
  makeWay(craft, craft.heading, Math.min(turningMps, stops ? speedToStop(RULES, leftM - DRIFT_M, 3) : Infinity));
  return false;
}
