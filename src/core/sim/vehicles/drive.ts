// Following a route on the ground.

import { angleBetween, clamp, headingOf, isWithin, length, lerp, ramp, type Point } from '../../base/math.ts';
import { moverOf } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { DRIVING } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import { dropRoute, ensureRoute, passCorner, setRoute, watchProgress, wayLeftM } from '../journey.ts';
import type { SimVehicle } from '../world.ts';
import { keepRight } from './lanes.ts';
import { brake, speedToStop, steer, turnTo } from './motion.ts';
import { lookForMen } from './nudge.ts';
import { berthNear, isTaken } from './spots.ts';
import { isHeldUp, mindTraffic, noteStraying, watchBumpers } from './traffic.ts';

/** Whether it stops at the goal, rolls on to another, or is after something that moves. */
export type Approach = 'stop' | 'pass' | 'chase';

/** It chooses its aim and its speed this often, and steers every tick. */
const LOOK_TICKS = 3;
const SIGHT_M = 6;
const SIGHT_S = 0.6;
const ON_MARK_M = 0.3;
const NEAR_MARK_M = 1;
const BEHIND_RAD = 1.9;
const CHASE_SLACK_M = 20;
/** From this near it can tell that its place is taken, and looks this far round it for another. */
const BERTH_M = 60;

/** Scratch. */
const sought = { aheadM: 0.5 };

/** Backs up to a near goal, or keeps its front to the threat; otherwise it goes nose first. */
function beginRoute(army: Army, vehicle: SimVehicle, facing: number | null): void {
  setRoute(vehicle, keepRight(army, vehicle.route), vehicle.inner.journey.goal!);
  const { route, inner } = vehicle;
  const { helm } = inner;
  const leftM = wayLeftM(vehicle);
  const course = headingOf(route[route.length - 2] - vehicle.x, route[route.length - 1] - vehicle.z);
  const keepsFront = facing !== null && angleBetween(course, facing) > BEHIND_RAD && leftM <= DRIVING.reverseFacingM;
  const backsUp = facing === null && angleBetween(course, vehicle.heading) > BEHIND_RAD && leftM <= DRIVING.reverseM;
  const lead = keepsFront || backsUp ? -1 : 1;

  const isFreshStart = helm.droveTick < army.world.tick - 2;
  if (isFreshStart || lead !== helm.lead) {
    helm.lead = helm.gear = lead;
    helm.inGearM = 0;
  }
  helm.pad = null;
  helm.displaced = false;
  helm.lookTick = 0;
}

function tryAim(army: Army, vehicle: SimVehicle, corner: number): boolean {
  const { route, x, z } = vehicle;
  const { aheadM } = sought;
  const fromX = route[corner - 2];
  const fromZ = route[corner - 1];
  const dx = route[corner] - fromX;
  const dz = route[corner + 1] - fromZ;
  const legM = length(dx, dz);
  const share = legM === 0 ? 1 : clamp((((x - fromX) * dx + (z - fromZ) * dz) / legM + aheadM) / legM, 0, 1);
  const aimX = share === 1 ? route[corner] : fromX + dx * share;
  const aimZ = share === 1 ? route[corner + 1] : fromZ + dz * share;
  if (!army.knownGround.canCross(moverOf(vehicle), x, z, aimX, aimZ)) return false;

  vehicle.inner.helm.aimX = aimX;
  vehicle.inner.helm.aimZ = aimZ;
  return true;
}

/** Takes the point so far on along the leg to `corner` as its aim, if it can drive straight there. */
function aimAlong(army: Army, vehicle: SimVehicle, corner: number, aheadM: number): boolean {
  sought.aheadM = aheadM;
  return tryAim(army, vehicle, corner);
}

/** Aims as far along the route as it can drive straight, up to a distance that grows with its speed. */
function takeAim(army: Army, vehicle: SimVehicle): boolean {
  const { route, x, z } = vehicle;
  const { journey } = vehicle.inner;
  const sightM = SIGHT_M + SIGHT_S * Math.abs(vehicle.speed);

  for (let i = journey.next; i + 2 < route.length; i = journey.next) {
    const dx = route[i] - x;
    const dz = route[i + 1] - z;
    const cornerM = length(dx, dz);
    const isAbeam = dx * (route[i] - route[i - 2]) + dz * (route[i + 1] - route[i - 1]) <= 0;
    if (cornerM > 0.7 * sightM && !isAbeam) break;
    const seesOn = aimAlong(army, vehicle, i + 2, sightM) || aimAlong(army, vehicle, i + 2, sightM / 2);
    if (!seesOn && cornerM > ON_MARK_M) break;
    passCorner(vehicle);
    if (seesOn) continue;

    // The next leg grazes a wall so closely that it is open only from the corner itself.
    vehicle.x = route[i];
    vehicle.z = route[i + 1];
    break;
  }

  for (let aheadM = sightM; aheadM > 1; aheadM /= 2) if (aimAlong(army, vehicle, journey.next, aheadM)) return true;
  return aimAlong(army, vehicle, journey.next, Infinity);
}

function slowForBend({ route, x, z, inner: { journey, helm } }: SimVehicle, rules: VehicleRules): void {
  const i = journey.next;
  helm.bendMps = rules.speedMps;
  if (i + 2 >= route.length) return;

  const inX = route[i] - x;
  const inZ = route[i + 1] - z;
  const outX = route[i + 2] - route[i];
  const outZ = route[i + 3] - route[i + 1];
  const cornerM = length(inX, inZ);
  const straightness = (inX * outX + inZ * outZ) / (cornerM * length(outX, outZ) || 1);
  const throughMps = rules.speedMps * lerp(DRIVING.turningPace, 1, ramp(straightness, 0.3, 0.9));
  helm.bendMps = speedToStop(rules, cornerM - SIGHT_M, throughMps);
}

/** Claims the end of its route as its place, or makes for the nearest that is free. */
function findBerth(army: Army, vehicle: SimVehicle, goal: Point): void {
  const { route } = vehicle;
  const { helm } = vehicle.inner;
  if (helm.pad && !isTaken(army, vehicle, helm.pad, helm.pad.heading, 0)) return;

  const last = route.length - 2;
  const heading = headingOf(route[last] - route[last - 2], route[last + 1] - route[last - 1]);
  const end = { x: route[last], z: route[last + 1], heading };
  const berth = berthNear(army, vehicle, end, BERTH_M);
  if (berth !== end) helm.displaced = true;
  if (berth && !isWithin(berth, end, 0)) {
    if (!army.spendRoute()) return;
    setRoute(vehicle, army.knownGround.route(moverOf(vehicle), vehicle, berth), goal);
    helm.lookTick = 0;
  }
  helm.pad = berth ?? { x: vehicle.x, z: vehicle.z, heading: vehicle.heading };
}

function look(army: Army, vehicle: SimVehicle, rules: VehicleRules): boolean {
  if (!takeAim(army, vehicle)) return false;
  const { helm } = vehicle.inner;
  helm.lookTick = army.world.tick + LOOK_TICKS;
  slowForBend(vehicle, rules);
  mindTraffic(army, vehicle, rules);
  lookForMen(army, vehicle, rules);
  return true;
}

function isThere(army: Army, vehicle: SimVehicle, approach: Approach): boolean {
  const { helm, journey } = vehicle.inner;
  const { leftM } = journey;
  if (approach === 'pass') return leftM < DRIVING.waypointM * (isHeldUp(army, vehicle) ? 3 : 1);
  if (leftM < ON_MARK_M || (leftM < NEAR_MARK_M && helm.gear !== helm.lead)) return true;
  // Pushing into a crowd for the last few metres would only leave it with no room to stand.
  return leftM < 2 * DRIVING.waypointM && isHeldUp(army, vehicle) && Math.min(helm.forwardMps, helm.backwardMps) < 1;
}

/** One tick of a drive. True once it is as near as it can get, and faces `facing` if there is one. */
export function driveTo(
  army: Army,
  vehicle: SimVehicle,
  rules: VehicleRules,
  goal: Point,
  facing: number | null,
  approach: Approach,
): boolean {
  const { helm, journey } = vehicle.inner;
  const { tick } = army.world;
  const searched = journey.goal;
  helm.settled = false;
  if (!ensureRoute(army, vehicle, moverOf(vehicle), goal, approach === 'chase' ? CHASE_SLACK_M : 0)) {
    brake(army, vehicle, rules);
    return false;
  }
  if (journey.goal !== searched) beginRoute(army, vehicle, facing);

  // A goal with no route to it means that it has arrived, and is only turning.
  if (vehicle.route.length > 0) {
    if (approach === 'stop' && army.isTurnOf(vehicle.id) && wayLeftM(vehicle) < BERTH_M) findBerth(army, vehicle, goal);
    const isResuming = helm.droveTick < tick - 2;

    watchProgress(army, vehicle, isResuming ? 'excused' : helm.queuedBehind === NOBODY ? 'going' : 'queueing');
    helm.droveTick = tick;

    if (!isThere(army, vehicle, approach)) {
      if (tick >= helm.lookTick && !look(army, vehicle, rules)) {
        noteStraying(army, vehicle);
        dropRoute(vehicle);
        brake(army, vehicle, rules);
        return false;
      }
      const easesIn = approach !== 'pass' && helm.gear === helm.lead;
      const stopMps = easesIn ? speedToStop(rules, journey.leftM - ON_MARK_M, 0.5) : rules.speedMps;
      steer(army, vehicle, rules, Math.min(helm.bendMps, stopMps));
      return false;
    }
    vehicle.route = [];
    watchProgress(army, vehicle, 'excused');
    helm.pad = null;
    helm.inGearM = DRIVING.shuntM / 4;
  }

  if (facing === null) return true;
  watchBumpers(army, vehicle, rules);
  return turnTo(army, vehicle, rules, facing);
}

/** Whether the ground, and not just the traffic, has kept it from a goal. */
export function isCutOff(army: Army, vehicle: SimVehicle, goal: Point): boolean {
  if (isWithin(vehicle, goal, DRIVING.shortOfGoalM)) return false;
  return !isWithin(army.knownGround.nearestReachable(moverOf(vehicle), vehicle, goal), goal, DRIVING.shortOfGoalM);
}
