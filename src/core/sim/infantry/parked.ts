// A marching squad parts round parked vehicles. Only the men's places move, so no vehicle can ever block a way.

import { cos, ramp, sin, type Point } from '../../base/math.ts';
import { isStopped, isVehicle, sizeOf } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import type { VehicleKind } from '../../rules/units.ts';
import type { Army } from '../army.ts';
import type { SimSquad } from '../world.ts';

const NEAR_M = 24;
/** A place is right out this far before and after a hull, since its man lags behind it. */
const MARGIN_M = 2;
/** The metres marched for each one that a place moves aside. */
const EASE = 1.5;
const NONE: readonly Body[] = [];

function isParked(body: Body): boolean {
  return isStopped(body) && isVehicle(body);
}

/** Its own side's, and those of the enemy's that are seen. */
export function parkedNear({ hardware, seenHardware }: Army, squad: SimSquad): readonly Body[] {
  const own = hardware.within(squad, NEAR_M);
  const enemy = seenHardware.within(squad, NEAR_M);
  if (own + enemy === 0) return NONE;
  return [...hardware.found.slice(0, own), ...seenHardware.found.slice(0, enemy)].filter(isParked);
}

/** Moves a place across the line of march until it is beside a hull, if there is room there. */
export function clearOf(army: Army, hull: Body, place: Point, forwardX: number, forwardZ: number): Point {
  const { lengthM, widthM } = sizeOf(hull.kind as VehicleKind);
  const along = Math.abs(sin(hull.heading) * forwardX - cos(hull.heading) * forwardZ);
  const across = Math.abs(sin(hull.heading) * forwardZ + cos(hull.heading) * forwardX);
  const halfDeepM = (lengthM * along + widthM * across) / 2 + MARGIN_M;
  const halfWideM = (lengthM * across + widthM * along) / 2 + SOLDIER.radiusM;

  const aheadM = Math.abs((place.x - hull.x) * forwardX + (place.z - hull.z) * forwardZ);
  const rightM = (place.z - hull.z) * forwardX - (place.x - hull.x) * forwardZ;
  const share = ramp(aheadM, halfDeepM + EASE * halfWideM, halfDeepM);
  if (share === 0 || Math.abs(rightM) >= halfWideM) return place;

  // Those who were farther off the middle go wider, so that men who pass on one side stay apart.
  const outM = ((rightM < 0 ? -halfWideM : halfWideM) - rightM / 2) * share;
  const beside = { x: place.x - forwardZ * outM, z: place.z + forwardX * outM };
  return army.ground.canCross('foot', place.x, place.z, beside.x, beside.z) ? beside : place;
}
