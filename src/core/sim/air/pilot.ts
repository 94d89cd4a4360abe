// What a helicopter does about its order.

import { isWithin, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Order } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { DRIVING, FLIGHT } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import { finishOrder, giveOrder, turnPatrol } from '../orders.ts';
import { clearStandingRoom } from '../vehicles/nudge.ts';
import { isInBase } from '../vehicles/service.ts';
import { isTaken } from '../vehicles/spots.ts';
import { engagedWith, goesOn, trackQuarry } from '../vehicles/targets.ts';
import { unload } from '../vehicles/unloading.ts';
import type { SimVehicle } from '../world.ts';
import { circle, descendTo, flyToward, hover, hoverAt, type Orbit } from './flight.ts';
import { findPad } from './landing.ts';

const ARRIVED_M = 10;
const WAYPOINT_M = 35;
const RECHECK_PAD_TICKS = 10;
/** It keeps circling a fight for this long after its guns lose their target. */
const LINGER_S = 8;

function orbitOf({ kind }: SimVehicle): Orbit {
  return kind === 'littleBird' ? FLIGHT.orbits.littleBird : FLIGHT.orbits.chinook;
}

/** Keeps the rocket pod, to port, on the centre while it has rockets; otherwise the gun, to starboard. */
function orbit(army: Army, craft: SimVehicle, rules: VehicleRules, centre: Point): void {
  const [main] = craft.guns;
  circle(army, craft, rules, centre, orbitOf(craft), main.weapon === 'rocketPod' && main.rounds > 0 ? -1 : 1);
}

/** Chooses a pad near what it was circling. With none to be had, it hovers until it is ordered elsewhere. */
function callDown(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  const { helm } = craft.inner;
  if (helm.pad) return;
  helm.station ??= pointOf(craft);
  helm.pad = findPad(army, craft, rules, helm.station);
  if (helm.pad) return;
  giveOrder(army, craft, { kind: 'no-room' });
  army.fail(craft.id, 'no-room');
}

/** Lands where a man can walk to it: at what it was circling, or as near to that as he can get. */
export function fetchMan(army: Army, craft: SimVehicle, rules: VehicleRules, man: Point): void {
  const { helm } = craft.inner;
  if (helm.pad) return;
  helm.station = army.knownGround.nearestReachable('foot', man, helm.station ?? craft);
  helm.settled = false;
  craft.pose = 'flying';
  callDown(army, craft, rules);
}

function land(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  const { helm } = craft.inner;
  if (helm.pad && (helm.climbMps < 0 || army.isTurnOf(craft.id, RECHECK_PAD_TICKS))) {
    const { x, z, heading } = helm.pad;
    if (isTaken(army, craft, helm.pad, heading, 0) || !army.knownGround.canStand('vehicle', x, z)) helm.pad = null;
  }
  callDown(army, craft, rules);
  if (!helm.pad || !descendTo(army, craft, rules, helm.pad)) return;
  helm.pad = null;
  helm.station = null;
  helm.landedTick = army.world.tick;
  clearStandingRoom(army, craft, rules);
}

/** Stays where it stands, unless a work or another vehicle has that ground too: then it hops back the way it came. */
function rest(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  const { helm } = craft.inner;
  helm.settled =
    army.knownGround.canStand('vehicle', craft.x, craft.z) && !isTaken(army, craft, craft, craft.heading, 0);
  if (helm.settled) return;
  helm.station = offset(craft, craft.heading, -rules.lengthM);
  hover(army, craft, rules);
  if (rules.seats > 0) callDown(army, craft, rules);
}

function loiter(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  const { helm } = craft.inner;
  if (craft.pose === 'ground') return rest(army, craft, rules);

  const station = (helm.station ??= pointOf(craft));
  if (helm.pad) land(army, craft, rules);
  else if (rules.seats === 0 && isInBase(army, station)) hoverAt(army, craft, rules, station);
  else orbit(army, craft, rules, station);
}

/** Circles whatever its guns are on. True while it does. */
function circlesFight(army: Army, craft: SimVehicle, rules: VehicleRules): boolean {
  const { helm } = craft.inner;
  const enemy = engagedWith(army, craft, army.world.tick < helm.haltUntil ? 1 : DRIVING.haltAtRange);
  if (enemy) {
    helm.haltUntil = army.world.tick + ticks(LINGER_S);
    helm.aimX = enemy.x;
    helm.aimZ = enemy.z;
  }
  if (army.world.tick >= helm.haltUntil) return false;
  orbit(army, craft, rules, { x: helm.aimX, z: helm.aimZ });
  return true;
}

/** True once it has reached the circle round its goal, which it then keeps as its station. */
function flyTo(army: Army, craft: SimVehicle, rules: VehicleRules, to: Point, isPassing: boolean): boolean {
  const willCircle = !isPassing && craft.queue.length === 0 && !(rules.seats === 0 && isInBase(army, to));
  if (willCircle) orbit(army, craft, rules, to);
  else flyToward(army, craft, rules, to);

  if (craft.route.length === 0) craft.route = [craft.x, craft.z, to.x, to.z];
  if (!isWithin(craft, to, willCircle ? orbitOf(craft).radiusM + ARRIVED_M : WAYPOINT_M)) return false;
  craft.inner.helm.station = pointOf(to);
  return true;
}

function attack(army: Army, craft: SimVehicle, rules: VehicleRules, order: Extract<Order, { kind: 'attack' }>): void {
  const quarry = trackQuarry(army, order);
  orbit(army, craft, rules, order.to);
  if (quarry && (quarry.seen || !isWithin(craft, order.to, orbitOf(craft).radiusM + ARRIVED_M))) return;
  craft.inner.helm.station = pointOf(order.to);
  finishOrder(army, craft);
}

export function stepPilot(army: Army, craft: SimVehicle, rules: VehicleRules): void {
  const { order } = craft;
  const { helm } = craft.inner;
  if ('to' in order) helm.station = helm.pad = null;

  switch (order.kind) {
    case 'idle':
      return loiter(army, craft, rules);
    case 'move':
      if (flyTo(army, craft, rules, order.to, goesOn(craft))) finishOrder(army, craft);
      return;
    case 'retreat':
      if (!flyTo(army, craft, rules, order.to, true)) return;
      finishOrder(army, craft);
      if (rules.seats > 0 && isInBase(army, order.to)) callDown(army, craft, rules);
      return;
    case 'attack-move':
      if (circlesFight(army, craft, rules)) return;
      if (flyTo(army, craft, rules, order.to, goesOn(craft))) finishOrder(army, craft);
      return;
    case 'patrol':
      if (!circlesFight(army, craft, rules) && flyTo(army, craft, rules, order.to, true))
        turnPatrol(army, craft, order);
      return;
    case 'attack':
      return attack(army, craft, rules, order);
    case 'unload':
      if (craft.pose === 'flying') return land(army, craft, rules);
      unload(army, craft);
      return finishOrder(army, craft);
    case 'no-room':
      if (craft.queue.length > 0) finishOrder(army, craft);
      return hover(army, craft, rules);
    default:
      return finishOrder(army, craft);
  }
}
