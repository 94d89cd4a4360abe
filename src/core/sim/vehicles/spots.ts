// Finding room for a vehicle to stand.

import { distance, headingTo, isShort, isWithin, offset, PI, pointOf, type Point } from '../../base/math.ts';
import { homeGround } from '../../protocol/landing.ts';
import { isStopped, isVehicle, moverOf } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { VEHICLES, type VehicleKind } from '../../rules/units.ts';
import { PARKING, TRAFFIC } from '../../rules/vehicles.ts';
import type { Field } from '../../terrain/field.ts';
import type { Mover } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { isInPocket } from '../pockets.ts';
import type { SimVehicle } from '../world.ts';
import type { Pad } from './helm.ts';
import { Hull, overlaps, timeToTouch } from './hull.ts';

/** No two hulls touch with their centres further apart than this. */
const TOUCH_M = 26;
/** The same, short of two helicopters corner to corner. */
const NEIGHBOUR_M = 16;
const RING_M = 4;
const ELBOW_M = 3;
/** How much further it will go for ground that joins the roads than for the nearest that is open. */
const JOINED_GROUND_M = 20;

// Scratch: a place that is being tried, and a vehicle that may have it.
const trial = new Hull();
const rival = new Hull();

/** The first point that `accept` makes something of, in widening rings, each begun on the side of `heading`. */
export function searchRings<T>(
  centre: Point,
  heading: number,
  rangeM: number,
  accept: (spot: Point) => T | null,
  ringM = RING_M,
): T | null {
  let found = accept(pointOf(centre));
  for (let ring = 1; !found && ring * ringM <= rangeM; ring++) {
    for (let step = 0; !found && step < 6 * ring; step++) {
      found = accept(offset(centre, heading + (alternate(step) * PI) / (3 * ring), ring * ringM));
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
export function roomOf(kind: VehicleKind, at: Point, heading: number, marginM = 0, hull = new Hull()): Hull {
  hull.place(VEHICLES[kind], at, heading, marginM);
  hull.halfWidthM = VEHICLES[kind].travel === 'air' ? PARKING.rotorM + marginM : hull.halfWidthM + TRAFFIC.overhangM;
  return hull;
}

function addSeenEnemies(army: Army, hulls: Hull[], at: Point, rangeM: number): Hull[] {
  const { seenHardware } = army;
  for (let i = seenHardware.within(at.x, at.z, rangeM) - 1; i >= 0; i--) {
    const other: Body = seenHardware.found[i];
    if (isVehicle(other) && isStopped(other)) hulls.push(roomOf(other.kind, other, other.heading));
  }
  return hulls;
}

/** The vehicles known to stand round a point, and the places that others are about to stand on. */
export function standingNear(army: Army, self: SimVehicle, at: Point, rangeM: number): Hull[] {
  const hulls: Hull[] = [];
  for (let i = 0; i < army.side.vehicles.length; i++) {
    const other = army.side.vehicles[i];
    const isComing = other.pose === 'flying' || isUnderWay(army, other);
    const place = isComing ? other.inner.helm.pad : isStopped(other) ? other : null;
    if (place && other !== self && isShort(place.x - at.x, place.z - at.z, rangeM + TOUCH_M)) {
      hulls.push(roomOf(other.kind, place, place.heading));
    }
  }
  return addSeenEnemies(army, hulls, at, rangeM + TOUCH_M);
}

export function isClearOf(hull: Hull, others: readonly Hull[]): boolean {
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    if (isShort(hull.x - other.x, hull.z - other.z, TOUCH_M) && overlaps(hull, other)) return false;
  }
  return true;
}

function standsOnTrial(body: Body): boolean {
  return isVehicle(body) && isStopped(body) && overlaps(trial, roomOf(body.kind, body, body.heading, 0, rival));
}

/** Whether a vehicle stopping here would touch one that stands there already. Quick in a crowd. */
export function isTaken(army: Army, self: SimVehicle, at: Point, heading: number, marginM: number): boolean {
  const { hardware, seenHardware } = army;
  roomOf(self.kind, at, heading, marginM, trial);
  for (let i = hardware.within(trial.x, trial.z, NEIGHBOUR_M) - 1; i >= 0; i--) {
    const other = hardware.found[i];
    if (other !== self && standsOnTrial(other) && !isUnderWay(army, other as SimVehicle)) return true;
  }
  return seenHardware.some(trial.x, trial.z, NEIGHBOUR_M, standsOnTrial);
}

/** Whether a hull that went straight to a point would run into another on the way. */
function meetsAny(hull: Hull, others: readonly Hull[], to: Point): boolean {
  for (let i = 0; i < others.length; i++) {
    const share = timeToTouch(hull, others[i], to.x - hull.x, to.z - hull.z);
    if (share > 0 && share < 1) return true;
  }
  return false;
}

function isJoined(field: Field, mover: Mover, from: Point, to: Point): boolean {
  if (!field.canStand(mover, to.x, to.z)) return false;
  return field.canCross(mover, from.x, from.z, to.x, to.z) || isWithin(field.nearestReachable(mover, from, to), to, 0);
}

/** The nearest place to `near`, joined to it, where the vehicle would touch no other at this heading. */
export function freeSpot(army: Army, self: SimVehicle, near: Point, heading: number, rangeM: number): Point | null {
  const others = standingNear(army, self, near, rangeM);
  return searchRings(near, heading + PI, rangeM, (spot) => {
    const isFree = isClearOf(roomOf(self.kind, spot, heading, TRAFFIC.parkedGapM, trial), others);
    return isFree && isJoined(army.knownGround, moverOf(self), near, spot) ? spot : null;
  });
}

/** The least shift, of a few metres, that would take a vehicle clear of those that it touches. */
export function elbowRoom(army: Army, self: SimVehicle): Point | null {
  const others = standingNear(army, self, self, ELBOW_M);
  const accept = (spot: Point): Point | null =>
    isClearOf(roomOf(self.kind, spot, self.heading, TRAFFIC.parkedGapM / 4, trial), others) &&
    army.knownGround.canCross(moverOf(self), self.x, self.z, spot.x, spot.z)
      ? spot
      : null;
  return searchRings(self, self.heading, ELBOW_M, accept, ELBOW_M / 5);
}

/**
 * Where to stop instead of at `end`, if another vehicle has that: the nearest free place that it can drive up to
 * without threading through those that are parked.
 */
export function berthNear(army: Army, self: SimVehicle, end: Pad, rangeM: number): Pad | null {
  const others = standingNear(army, self, end, rangeM);
  const isEndFree = isClearOf(roomOf(self.kind, end, end.heading, TRAFFIC.parkedGapM / 3), others);
  if (isEndFree && !self.inner.helm.displaced) return end;

  return searchRings(end, headingTo(end, self), rangeM, (spot) => {
    const heading = headingTo(self, spot);
    if (!isClearOf(roomOf(self.kind, spot, heading, TRAFFIC.parkedGapM, trial), others)) return null;
    const isBarred = meetsAny(roomOf(self.kind, self, heading, 0, trial), others, spot);
    return !isBarred && isJoined(army.knownGround, moverOf(self), end, spot) ? { ...spot, heading } : null;
  });
}

/** The nearest ground that a vehicle can stand on, and not a pocket among walls if the way home is close by. */
export function openGround(army: Army, self: SimVehicle, at: Point): Point {
  const open = army.ground.nearestOpen(moverOf(self), at);
  const joined = army.ground.nearestReachable(moverOf(self), homeGround(army), at);
  return distance(joined, at) <= distance(open, at) + JOINED_GROUND_M ? joined : open;
}

/** Whether it stands in a mere pocket, with the way home just beyond. A road that traps have shut is no pocket. */
export function isShutIn(army: Army, at: SimVehicle): boolean {
  return isInPocket(army.knownGround, moverOf(at), at, homeGround(army), JOINED_GROUND_M);
}
