// Finding room for a vehicle to stand.

import { distance, headingTo, isWithin, offset, PI, pointOf, type Point } from '../../base/math.ts';
import { isAircraft, isStopped, isVehicle } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { VEHICLES, type VehicleKind } from '../../rules/units.ts';
import { PARKING, TRAFFIC } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import type { SimVehicle } from '../world.ts';
import { createHull, overlaps, shapeHull, type Hull } from './hull.ts';

/** No two hulls touch with their centres further apart than this. */
const TOUCH_M = 26;
const RING_M = 4;
/** How much further it will go for ground that joins the roads than for the nearest that is open. */
const JOINED_GROUND_M = 16;

/** The first point that `accept` makes something of, in widening rings, each begun on the side of `heading`. */
export function searchRings<T>(
  centre: Point,
  heading: number,
  rangeM: number,
  accept: (spot: Point) => T | null,
): T | null {
  let found = accept(pointOf(centre));
  for (let ring = 1; !found && ring * RING_M <= rangeM; ring++) {
    for (let step = 0; !found && step < 6 * ring; step++) {
      found = accept(offset(centre, heading + (alternate(step) * PI) / (3 * ring), ring * RING_M));
    }
  }
  return found;
}

/** 0, 1, -1, 2, -2 and so on. */
export function alternate(index: number): number {
  return index % 2 === 0 ? -index / 2 : (index + 1) / 2;
}

/** Whether a friend is only pausing on its way. */
export function isUnderWay(army: Army, vehicle: SimVehicle): boolean {
  return vehicle.inner.helm.droveTick >= army.world.tick - 1 && vehicle.route.length > 0;
}

/** The ground that a vehicle takes up, with a helicopter's rotors. */
export function roomOf(kind: VehicleKind, at: Point, heading: number, marginM = 0): Hull {
  const hull = shapeHull(createHull(), VEHICLES[kind], at, heading, marginM);
  if (isAircraft({ kind })) hull.halfWidthM = Math.max(hull.halfWidthM, PARKING.rotorM);
  return hull;
}

function addSeenEnemies(army: Army, hulls: Hull[], at: Point, rangeM: number): Hull[] {
  const { seenHardware } = army;
  for (let i = seenHardware.within(at, rangeM) - 1; i >= 0; i--) {
    const other: Body = seenHardware.found[i];
    if (isVehicle(other) && isStopped(other)) hulls.push(roomOf(other.kind, other, other.heading));
  }
  return hulls;
}

/** The vehicles known to stand round a point, and the pads that helicopters are coming down on. */
export function standingNear(army: Army, self: SimVehicle, at: Point, rangeM: number): Hull[] {
  const hulls: Hull[] = [];
  for (const other of army.side.vehicles) {
    const place = other.inner.helm.pad ?? (isStopped(other) && !isUnderWay(army, other) ? other : null);
    if (place && other !== self && isWithin(place, at, rangeM + TOUCH_M)) {
      hulls.push(roomOf(other.kind, place, place.heading));
    }
  }
  return addSeenEnemies(army, hulls, at, rangeM + TOUCH_M);
}

export function isClearOf(hull: Hull, others: readonly Hull[]): boolean {
  return !others.some((other) => isWithin(hull, other, TOUCH_M) && overlaps(hull, other));
}

/** Whether a vehicle stopping here would touch one that stands there already. Quick in a crowd. */
export function isTaken(army: Army, self: SimVehicle, at: Point, heading: number, marginM: number): boolean {
  const { hardware } = army;
  const hulls: Hull[] = [];
  for (let i = hardware.within(at, TOUCH_M / 2) - 1; i >= 0; i--) {
    const other = hardware.found[i];
    if (other === self || !isVehicle(other) || !isStopped(other) || isUnderWay(army, other as SimVehicle)) continue;
    hulls.push(roomOf(other.kind, other, other.heading));
  }
  addSeenEnemies(army, hulls, at, TOUCH_M / 2);
  return hulls.length > 0 && !isClearOf(roomOf(self.kind, at, heading, marginM), hulls);
}

/**
 * The nearest place to `near` that is open, free and joined to it, looking first on the side of `from`.
 * The vehicle will stand there at `heading`, or else as it comes from `from`.
 */
export function freeSpot(
  army: Army,
  self: SimVehicle,
  near: Point,
  from: Point,
  heading: number | null,
  rangeM: number,
): Point | null {
  const field = army.knownGround;
  const others = standingNear(army, self, near, rangeM);
  return searchRings(near, headingTo(near, from), rangeM, (spot) => {
    if (!field.canStand('vehicle', spot.x, spot.z)) return null;
    if (!isClearOf(roomOf(self.kind, spot, heading ?? headingTo(from, spot), TRAFFIC.parkedGapM), others)) return null;
    const isJoined =
      field.canCross('vehicle', near.x, near.z, spot.x, spot.z) ||
      isWithin(field.nearestReachable('vehicle', near, spot), spot, 0);
    return isJoined ? spot : null;
  });
}

/** The nearest ground that a vehicle can stand on, and not a pocket among walls if the way home is close by. */
export function openGround(army: Army, at: Point): Point {
  const open = army.ground.nearestOpen('vehicle', at);
  const joined = army.ground.nearestReachable('vehicle', army.base, at);
  return distance(joined, at) <= distance(open, at) + JOINED_GROUND_M ? joined : open;
}
