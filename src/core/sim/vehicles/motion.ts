// One tick of a ground vehicle's own motion. Its centre never leaves open ground, and in either gear it only ever
// turns toward where it is going, so it can neither circle nor wedge itself.

import { clamp, cos, HALF_PI, headingOf, length, lerp, PI, ramp, sin, wrapAngle } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { TICK_S } from '../../base/time.ts';
import { moverOf, sizeOf } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { DRIVING } from '../../rules/vehicles.ts';
import { ride } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { reveal } from '../fog/contacts.ts';
import type { SimVehicle } from '../world.ts';
import type { Helm } from './helm.ts';

/** Off its course by less than this, it may slip sideways past a corner or on to its mark. */
const SLIP_RAD = 0.55;
const SLIP_M = 3;
const LINED_UP_RAD = 0.2;
const FACING_RAD = 0.03;
/** Gained at each change of gear, so that it comes round even with no room at either end. */
const SHUFFLE_RAD = 0.04;
/** Open ground already keeps this far from walls. */
const WALL_GAP_M = 2;
const KEEPS_AIM_M = 0.5;
const CREEP_MPS = 0.5;
const SIDLE_MPS = 2.5;

// Scratch: how far one vehicle is from its aim and off its course, the speed that it wants, and where it would move to.
const steering = { rangeM: 0.5, errorRad: 0.5, wantedMps: 0.5 };
const next = new ScratchPoint();

/** The fastest that it may go and still be down to `thenMps` within `roomM`, without braking its hardest. */
export function speedToStop(rules: VehicleRules, roomM: number, thenMps: number): number {
  return Math.sqrt(thenMps * thenMps + 2 * rules.accelMps2 * Math.max(roomM, 0));
}

function accelerate(vehicle: SimVehicle, rules: VehicleRules): void {
  const { wantedMps } = steering;
  const change = wantedMps - vehicle.speed;
  const most = rules.accelMps2 * TICK_S * (change * vehicle.speed < 0 ? DRIVING.braking : 1);
  vehicle.speed = Math.abs(change) <= most ? wantedMps : vehicle.speed + (change > 0 ? most : -most);
}

function turnRadiusM(rules: VehicleRules): number {
  return rules.lengthM * DRIVING.turnRadiusPerLength;
}

/** Tracks turn on the spot; wheels only as they roll. */
function turn(vehicle: SimVehicle, rules: VehicleRules): void {
  const rolling = rules.travel === 'tracks' ? Infinity : Math.abs(vehicle.speed) / turnRadiusM(rules);
  const most = Math.min(rules.turnRadPerS, rolling) * TICK_S;
  vehicle.heading = wrapAngle(vehicle.heading + clamp(steering.errorRad, -most, most));
}

function changeGear(helm: Helm): void {
  helm.gear = helm.gear > 0 ? -1 : 1;
  helm.inGearM = 0;
}

function shuffle(vehicle: SimVehicle): void {
  const { errorRad } = steering;
  const { helm } = vehicle.inner;
  if (helm.inGearM < 1) vehicle.heading = wrapAngle(vehicle.heading + clamp(errorRad, -SHUFFLE_RAD, SHUFFLE_RAD));
  changeGear(helm);
}

function discoverWorks(army: Army, vehicle: SimVehicle): void {
  for (const work of army.enemy.side.works) {
    const { lengthM, widthM } = sizeOf(work.kind);
    const reachM = length(lengthM, widthM) / 2 + 2 * WALL_GAP_M + 1;
    if (work.kind !== 'rally' && length(work.x - vehicle.x, work.z - vehicle.z) <= reachM) reveal(army, work);
  }
}

function moveTo(army: Army, vehicle: SimVehicle, { x, z }: ScratchPoint): boolean {
  if (!army.knownGround.canCross(moverOf(vehicle), vehicle.x, vehicle.z, x, z)) return false;
  if (!army.ground.canStand(moverOf(vehicle), x, z)) {
    discoverWorks(army, vehicle);
    return false;
  }
  vehicle.x = x;
  vehicle.z = z;
  ride(army.map.terrain, vehicle);
  return true;
}

function roll(army: Army, vehicle: SimVehicle): boolean {
  const stepM = vehicle.speed * TICK_S;
  const { helm } = vehicle.inner;
  if (stepM === 0) return true;
  next.at(vehicle.x + sin(vehicle.heading) * stepM, vehicle.z - cos(vehicle.heading) * stepM);
  if (!moveTo(army, vehicle, next)) return false;
  helm.inGearM += Math.max(stepM * helm.gear, 0);
  return true;
}

/** Whether it can go on in this gear and still stop with its bumper off the wall. */
function hasRoom(army: Army, vehicle: SimVehicle, rules: VehicleRules): boolean {
  const { x, z, heading, speed } = vehicle;
  const { gear } = vehicle.inner.helm;
  const brakingM = speed * gear > 0 ? (speed * speed) / (2 * rules.accelMps2 * DRIVING.braking) : 0;
  const reachM = gear * (rules.lengthM / 2 - WALL_GAP_M + brakingM);
  return army.knownGround.canCross(moverOf(vehicle), x, z, x + sin(heading) * reachM, z - cos(heading) * reachM);
}

/** Whether backing a little further would put a corner between it and its aim, so that it had to start again. */
function wouldLoseAim(army: Army, vehicle: SimVehicle): boolean {
  const { gear, aimX, aimZ } = vehicle.inner.helm;
  const x = vehicle.x + sin(vehicle.heading) * gear * KEEPS_AIM_M;
  const z = vehicle.z - cos(vehicle.heading) * gear * KEEPS_AIM_M;
  return !army.knownGround.canCross(moverOf(vehicle), x, z, aimX, aimZ);
}

function trafficMps(helm: Helm): number {
  return helm.gear > 0 ? helm.forwardMps : helm.backwardMps;
}

/** Backs off when a wall, a vehicle or its own turning circle keeps it from coming round going forward. */
function chooseGear(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  const { rangeM, errorRad } = steering;
  const offRad = Math.abs(errorRad);
  if (offRad < LINED_UP_RAD) {
    if (helm.gear !== helm.lead) changeGear(helm);
    return;
  }

  const isShunting = helm.gear !== helm.lead;
  if (!isShunting && helm.queuedBehind !== NOBODY && offRad < HALF_PI) return;
  const isHeld = trafficMps(helm) < CREEP_MPS;
  if (!isShunting && !isHeld && offRad < SLIP_RAD) return;
  if (isHeld || !hasRoom(army, vehicle, rules) || (isShunting && wouldLoseAim(army, vehicle))) return shuffle(vehicle);

  const circleM = 2 * turnRadiusM(rules) * sin(offRad);
  const canComeRound = offRad < SLIP_RAD && rangeM > circleM;
  if (isShunting ? helm.inGearM > DRIVING.shuntM || (canComeRound && helm.inGearM > 2) : rangeM < 0.8 * circleM) {
    changeGear(helm);
  }
}

/** Lowers the wanted speed to what its gear, its course, the ground and the traffic allow. */
function easeOff(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  const offRad = Math.abs(steering.errorRad);
  let mps = rules.speedMps * (helm.lead > 0 ? 1 : DRIVING.reversePace);
  if (helm.gear !== helm.lead) mps = DRIVING.shuntMps;
  else if (offRad >= LINED_UP_RAD) {
    mps =
      rules.travel === 'tracks'
        ? Math.min(mps * ramp(offRad, 0.8, LINED_UP_RAD), steering.rangeM)
        : Math.min(mps, rules.speedMps * lerp(1, DRIVING.turningPace, ramp(offRad, LINED_UP_RAD, 0.9)));
  }
  const groundMps = rules.speedMps * army.knownGround.paceAt(moverOf(vehicle), vehicle.x, vehicle.z);
  steering.wantedMps = helm.gear * Math.min(Math.min(mps, groundMps), Math.min(steering.wantedMps, trafficMps(helm)));
}

/** Slides off a hull that it is scraping, as far as it can without losing sight of its aim. */
function sidle(army: Army, vehicle: SimVehicle): void {
  const { crowded, aimX, aimZ } = vehicle.inner.helm;
  const dx = cos(vehicle.heading) * crowded * SIDLE_MPS * TICK_S;
  const dz = sin(vehicle.heading) * crowded * SIDLE_MPS * TICK_S;
  next.at(vehicle.x + dx, vehicle.z + dz);
  if (army.knownGround.canCross(moverOf(vehicle), next.x, next.z, aimX, aimZ)) moveTo(army, vehicle, next);
}

function driveForAim(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  if (helm.crowded !== 0) sidle(army, vehicle);
  const dx = helm.aimX - vehicle.x;
  const dz = helm.aimZ - vehicle.z;
  const rangeM = length(dx, dz);
  const errorRad = wrapAngle(headingOf(dx, dz) + (helm.lead > 0 ? 0 : PI) - vehicle.heading);
  const offRad = Math.abs(errorRad);
  steering.rangeM = rangeM;
  steering.errorRad = errorRad;

  if (rules.travel === 'wheels') chooseGear(army, vehicle, rules);
  else helm.gear = helm.lead;
  easeOff(army, vehicle, rules);
  accelerate(vehicle, rules);
  turn(vehicle, rules);

  const maySlip = offRad < SLIP_RAD && vehicle.speed * helm.lead > 0 && rangeM > 0;
  if (!(maySlip && rangeM < SLIP_M) && roll(army, vehicle)) return;

  helm.lookTick = 0;
  const share = maySlip ? Math.min((Math.abs(vehicle.speed) * TICK_S) / rangeM, 1) : 0;
  if (maySlip && moveTo(army, vehicle, next.at(vehicle.x + dx * share, vehicle.z + dz * share))) return;
  vehicle.speed = 0;
  if (rules.travel === 'wheels') shuffle(vehicle);
}

/** Drives for the helm's aim, no faster than `limitMps`. */
export function steer(army: Army, vehicle: SimVehicle, rules: VehicleRules, limitMps: number): void {
  steering.wantedMps = limitMps;
  driveForAim(army, vehicle, rules);
}

export function brake(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  steering.wantedMps = 0;
  accelerate(vehicle, rules);
  if (!roll(army, vehicle)) vehicle.speed = 0;
}

/** Brings its front round where it stands: a pivot on tracks, to and fro on wheels. True once it is there. */
export function turnTo(
  army: Army,
  vehicle: SimVehicle,
  rules: VehicleRules,
  heading: number,
  withinRad = FACING_RAD,
): boolean {
  const { helm } = vehicle.inner;
  const errorRad = wrapAngle(heading - vehicle.heading);
  if (Math.abs(errorRad) < withinRad) return true;

  helm.settled = false;
  steering.errorRad = errorRad;
  if (rules.travel === 'tracks') brake(army, vehicle, rules);
  else {
    if (trafficMps(helm) < CREEP_MPS || !hasRoom(army, vehicle, rules)) shuffle(vehicle);
    else if (helm.inGearM > DRIVING.shuntM / 2) changeGear(helm);
    const easedMps = speedToStop(rules, Math.abs(errorRad) * turnRadiusM(rules), 0);
    steering.wantedMps = helm.gear * Math.min(DRIVING.shuntMps, easedMps, trafficMps(helm));
    accelerate(vehicle, rules);
    if (!roll(army, vehicle)) vehicle.speed = 0;
  }
  turn(vehicle, rules);
  return false;
}
