// A ground vehicle with nowhere to go: stopping, finding room, and getting off ground that has closed under it.

import { distance, isWithin, lerp, type Point } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { isVehicle, moverOf } from '../../protocol/queries.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { DRIVING, TRAFFIC } from '../../rules/vehicles.ts';
import { ride } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import type { SimVehicle } from '../world.ts';
import { driveTo } from './drive.ts';
import { brake } from './motion.ts';
import { clearStandingRoom } from './nudge.ts';
import { elbowRoom, freeSpot, isTaken, isUnderWay, openGround } from './spots.ts';

const ROOM_SEARCH_M = 80;
const QUIET_CHECK_TICKS = 20;

function canStand(army: Army, vehicle: SimVehicle): boolean {
  const { x, z } = vehicle;
  return army.ground.canStand(moverOf(vehicle), x, z) && army.knownGround.canStand(moverOf(vehicle), x, z);
}

export function pushOut(army: Army, vehicle: SimVehicle): Point {
  const { helm } = vehicle.inner;
  helm.settled = false;
  helm.pushedTo = army.knownGround.nearestOpen(moverOf(vehicle), openGround(army, vehicle, vehicle));
  return helm.pushedTo;
}

/** How much of a push it makes in this tick. A wall or deep water on the way is cleared at once, never slid through. */
function pushShare(army: Army, vehicle: SimVehicle, to: Point): number {
  const share = Math.min((DRIVING.pushedOutMps * TICK_S) / distance(vehicle, to), 1);
  const x = lerp(vehicle.x, to.x, share);
  const z = lerp(vehicle.z, to.z, share);
  const { field } = army.map;
  const isClear =
    field.canStand('foot', x, z) || field.canStand(moverOf(vehicle), x, z) || army.ground.canStand('foot', x, z);
  return isClear ? share : 1;
}

/** True while it is being pushed off a work, rubble or another hull, and so can do nothing else. */
export function isPushedOut(army: Army, vehicle: SimVehicle): boolean {
  const { helm } = vehicle.inner;
  if (!helm.pushedTo && canStand(army, vehicle)) return false;

  const to = helm.pushedTo ?? pushOut(army, vehicle);
  const share = pushShare(army, vehicle, to);
  vehicle.x = share === 1 ? to.x : lerp(vehicle.x, to.x, share);
  vehicle.z = share === 1 ? to.z : lerp(vehicle.z, to.z, share);
  ride(army.map.terrain, vehicle);
  vehicle.speed = 0;
  if (share === 1) helm.pushedTo = null;
  dropRoute(vehicle);
  return true;
}

function isRoadQuiet(army: Army, vehicle: SimVehicle, back: Point): boolean {
  const rangeM = distance(vehicle, back) + TRAFFIC.lookM;
  return !army.hardware.some(
    back.x,
    back.z,
    rangeM,
    (other) => isVehicle(other) && isUnderWay(army, other as SimVehicle),
  );
}

/** Finds room if it has stopped on another: by a small shift, a short drive, or at last by being pushed. */
function findRoom(army: Army, vehicle: SimVehicle): boolean {
  const { helm } = vehicle.inner;
  helm.pushedTo = elbowRoom(army, vehicle);
  const to = helm.pushedTo ?? freeSpot(army, vehicle, vehicle, vehicle.heading, ROOM_SEARCH_M);
  if (!to) return false;

  if (helm.pushedTo || helm.reparked) helm.pushedTo = to;
  else {
    helm.aside ??= { to, back: null, backTick: 0, orderTick: vehicle.orderTick };
    helm.aside.to = to;
    helm.reparked = true;
    dropRoute(vehicle);
  }
  return true;
}

function settle(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  if (isTaken(army, vehicle, vehicle, vehicle.heading, 0) && findRoom(army, vehicle)) return;
  helm.settled = true;
  helm.reparked = helm.menNear = false;
  clearStandingRoom(army, vehicle, rules);
}

export function stand(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  const { aside } = helm;
  if (aside?.to) {
    const isLastLeg = aside.back !== null && isWithin(aside.to, aside.back, 0);
    if (!driveTo(army, vehicle, rules, aside.to, isLastLeg ? aside.back!.heading : null, 'stop')) return;
    dropRoute(vehicle);
    aside.to = null;
    if (isLastLeg || !aside.back) helm.aside = null;
  } else if (vehicle.speed !== 0) brake(army, vehicle, rules);
  else if (!helm.settled) settle(army, vehicle, rules);
  else if (aside?.back && army.world.tick >= aside.backTick && army.isTurnOf(vehicle.id, QUIET_CHECK_TICKS)) {
    if (isRoadQuiet(army, vehicle, aside.back)) aside.to = { x: aside.back.x, z: aside.back.z };
  }
}
