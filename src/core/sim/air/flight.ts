// One tick of a helicopter's motion. Speed, turn and climb all change gradually, so that the picture can bank by them.

import {
  atan2,
  clamp,
  cos,
  distance,
  HALF_PI,
  headingTo,
  isWithin,
  offset,
  ramp,
  sin,
  wrapAngle,
} from '../../base/math.ts';
import type { Point } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { FLIGHT } from '../../rules/vehicles.ts';
import { WATER_Y } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import type { Pad } from '../vehicles/helm.ts';
import type { SimVehicle } from '../world.ts';

export type Orbit = { radiusM: number; speedMps: number };

const SURVEY_TICKS = 8;
const SURVEY_S = 2.4;
const SURVEY_MARGIN_M = 12;
const SURVEY_STEPS = 4;
const YAW_PER_RAD = 1.5;
const CLIMB_PER_M = 1.2;
/** A fast helicopter turns no tighter than this pull allows. */
const TURN_MPS2 = 12;
/** This near its mark it slides the rest of the way, whichever way it points. */
const DRIFT_M = 5;
const OVERHEAD_M = 1.5;
const TOUCHDOWN_MPS = 0.8;
const SPACING_M = 26;

function ease(value: number, wanted: number, mostChange: number): number {
  return value + clamp(wanted - value, -mostChange, mostChange);
}

function isBehindAnother(army: Army, craft: SimVehicle): boolean {
  const ahead = offset(craft, craft.heading, SPACING_M / 2);
  return army.hardware.some(ahead.x, ahead.z, SPACING_M / 2 + 1, (other) => {
    if (other === craft || other.pose !== 'flying') return false;
    return isWithin(other, craft, SPACING_M / 4) ? other.id < craft.id : cos(other.heading - craft.heading) > 0.3;
  });
}

/** Chooses a height from the ground and whatever stands on it, as far ahead as it flies before it can climb. */
function survey(army: Army, craft: SimVehicle): void {
  const { helm } = craft.inner;
  const { terrain } = army.map;
  const reachM = SURVEY_MARGIN_M + craft.speed * SURVEY_S;
  const groundY = Math.max(terrain.walkY(craft.x, craft.z), WATER_Y);

  let topY = groundY;
  for (let step = 1; step <= SURVEY_STEPS; step++) {
    const { x, z } = offset(craft, craft.heading, (reachM * step) / SURVEY_STEPS);
    topY = Math.max(topY, terrain.walkY(x, z));
  }
  const slopeY = (groundY + topY) / 2;
  const middle = offset(craft, craft.heading, reachM / 2 - SURVEY_MARGIN_M / 2);
  for (const { x, z, heightM } of army.knownGround.obstaclesNear(middle.x, middle.z, reachM / 2 + SURVEY_MARGIN_M)) {
    topY = Math.max(topY, terrain.walkY(x, z) + heightM);
  }

  helm.safeY = topY + FLIGHT.overObstaclesM;
  helm.cruiseY = Math.max(slopeY + FLIGHT.cruiseM[(craft.id >> 2) % FLIGHT.cruiseM.length], helm.safeY + 1);
  helm.pace = isBehindAnother(army, craft) ? 0.6 : 1;
  helm.lookTick = army.world.tick + SURVEY_TICKS;
}

function yaw(craft: SimVehicle, rules: VehicleRules, heading: number, circlingRadPerS = 0): void {
  const { helm } = craft.inner;
  const most = Math.min(rules.turnRadPerS, TURN_MPS2 / Math.max(craft.speed, 1));
  const wanted = clamp(wrapAngle(heading - craft.heading) * YAW_PER_RAD + circlingRadPerS, -most, most);
  helm.yawRate = ease(helm.yawRate, wanted, FLIGHT.yawRadPerS2 * TICK_S);
  craft.heading = wrapAngle(craft.heading + helm.yawRate * TICK_S);
}

function climb(craft: SimVehicle, wantedMps: number): void {
  const { helm } = craft.inner;
  helm.climbMps = ease(helm.climbMps, clamp(wantedMps, -FLIGHT.climbMps, FLIGHT.climbMps), FLIGHT.climbMps2 * TICK_S);
  craft.y += helm.climbMps * TICK_S;
}

/** Takes off if need be, and keeps its height. It goes on only as fast as it has room beneath it. */
function holdHeight(army: Army, craft: SimVehicle): number {
  const { helm } = craft.inner;
  craft.pose = 'flying';
  helm.settled = false;
  if (army.world.tick >= helm.lookTick) survey(army, craft);
  climb(craft, (helm.cruiseY - craft.y) * CLIMB_PER_M);
  // A descent that is broken off at the last moment goes on for a little.
  if (helm.climbMps < 0) craft.y = Math.max(craft.y, army.map.terrain.walkY(craft.x, craft.z));
  return ramp(craft.y, helm.safeY - FLIGHT.overObstaclesM + 1, helm.safeY);
}

function advance(army: Army, craft: SimVehicle, rules: VehicleRules, wantedMps: number, course = craft.heading): void {
  const edgeM = army.map.sizeM / 2;
  craft.speed = ease(craft.speed, wantedMps, rules.accelMps2 * TICK_S);
  craft.x = clamp(craft.x + sin(course) * craft.speed * TICK_S, -edgeM, edgeM);
  craft.z = clamp(craft.z - cos(course) * craft.speed * TICK_S, -edgeM, edgeM);
}

export function flyToward(army: Army, craft: SimVehicle, rules: VehicleRules, to: Point): void {
  yaw(craft, rules, headingTo(craft, to));
  advance(army, craft, rules, rules.speedMps * craft.inner.helm.pace * holdHeight(army, craft));
}

/** Joins the circle along its tangent, and flies round it with the centre to starboard (`side` 1) or port (-1). */
export function circle(
  army: Army,
  craft: SimVehicle,
  rules: VehicleRules,
  centre: Point,
  orbit: Orbit,
  side: number,
): void {
  const { radiusM } = orbit;
  const rangeM = distance(craft, centre);
  const outM = rangeM - radiusM;
  const tangentRad = outM > 0 ? atan2(radiusM, Math.sqrt(rangeM * rangeM - radiusM * radiusM)) : 0;
  const offRad = Math.max(HALF_PI - atan2(2 * outM, radiusM), tangentRad);
  const circling = ((side * craft.speed) / radiusM) * ramp(Math.abs(outM), radiusM / 2, 0);
  yaw(craft, rules, headingTo(craft, centre) - side * offRad, circling);

  const wantedMps = Math.min(rules.speedMps, orbit.speedMps + Math.max(outM, 0) / 3);
  advance(army, craft, rules, wantedMps * craft.inner.helm.pace * holdHeight(army, craft));
}

/** Slows to a halt over a point, coming round to `heading` at the last. */
function approach(army: Army, craft: SimVehicle, rules: VehicleRules, to: Point, heading: number, share: number): void {
  const rangeM = distance(craft, to);
  const bearing = headingTo(craft, to);
  const easedMps = share * Math.min(rules.speedMps, Math.sqrt(rules.accelMps2 * rangeM), rangeM * 1.2);
  const isDrifting = rangeM < DRIFT_M && craft.speed <= DRIFT_M * 1.5;
  yaw(craft, rules, isDrifting ? heading : bearing);
  if (isDrifting) advance(army, craft, rules, easedMps, bearing);
  else advance(army, craft, rules, easedMps * ramp(Math.abs(wrapAngle(bearing - craft.heading)), 1.8, 0.3));
}

export function hoverAt(army: Army, craft: SimVehicle, rules: VehicleRules, at: Point, heading = craft.heading): void {
  approach(army, craft, rules, at, heading, holdHeight(army, craft));
}

/** Slows to a hover wherever that leaves it. */
export function hover(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  holdHeight(army, craft);
  yaw(craft, rules, craft.heading);
  advance(army, craft, rules, 0);
}

/** Flies to a pad and comes straight down on it. True once it stands there. */
export function descendTo(army: Army, craft: SimVehicle, rules: VehicleRules, pad: Pad): boolean {
  if (!isWithin(craft, pad, OVERHEAD_M) || craft.speed > 2 * OVERHEAD_M) {
    hoverAt(army, craft, rules, pad, pad.heading);
    return false;
  }

  const { helm } = craft.inner;
  const groundY = army.map.terrain.walkY(craft.x, craft.z);
  approach(army, craft, rules, pad, pad.heading, 1);
  climb(craft, -TOUCHDOWN_MPS - (craft.y - groundY));
  if (craft.y > groundY) return false;

  craft.y = groundY;
  craft.pose = 'ground';
  craft.speed = helm.climbMps = helm.yawRate = 0;
  return true;
}
