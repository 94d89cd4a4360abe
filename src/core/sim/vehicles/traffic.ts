// Passing, following and waiting for other vehicles. Of the enemy's, it minds only those that its side sees.

import { clamp, cos, length, radians, sin } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { ticks } from '../../base/time.ts';
import { isVehicle, moverOf } from '../../protocol/queries.ts';
import { NOBODY, type Body } from '../../protocol/units.ts';
import { VEHICLES, type VehicleRules } from '../../rules/units.ts';
import { TRAFFIC } from '../../rules/vehicles.ts';
import { isDeck, SURFACE } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import type { SimVehicle } from '../world.ts';
import type { Gear } from './helm.ts';
import { Hull, overlaps, timeToTouch } from './hull.ts';
import { askToMakeWay } from './make-way.ts';
import { speedToStop } from './motion.ts';
import { isUnderWay } from './spots.ts';

type Neighbour = {
  hull: Hull;
  speed: number;
  topMps: number;
  friend: SimVehicle | null;
  /**
   * A leader is going its way, and is followed. An oncoming friend is keeping to its own side, and will get by;
   * on a bridge it is in its lane, and neither swerves.
   */
  role: 'obstacle' | 'leader' | 'oncoming' | 'in-lane';
};

const MOST_FRIENDS = 8;
const MOST_ENEMIES = 3;
const SWERVES = [7, 14, 23, 34, 48, 65, 85].map((degrees) => ({
  sine: sin(radians(degrees)),
  cosine: cos(radians(degrees)),
}));
/** A swerve needs open ground for this far. */
const SWERVE_M = 6;
const HELD_UP_S = 4;
/** Held up longer than this, it no longer gives ground to a hull that it touches, which may be what holds it up. */
const SIDLES_FOR_S = 12;
const STRAY_AGAIN_S = 30;
/** It drops behind one that it would brush within this long, at no less than this speed. */
const MERGE_S = 1.5;
const MERGE_MPS = 4;
/** With more than this many about, it stays in line behind a slower vehicle. */
const OVERTAKE_AMONG = 2;

/** It does not pull out with a bridge this far ahead, where it would have to cut in. */
const OVERTAKING_M = [25, 50];
/** Two that meet this share of their width apart scrape past each other where neither can pull over. */
const OWN_SIDE = 0.5;
const LOOK_LAG_S = 0.3;

// Scratch, refilled by every look, so that driving makes no garbage.
const self = new Hull();
const course = new ScratchPoint();
const horizon = { withinS: 0.5 };
const allowed = { safeMps: 0.5, mergingMps: 0.5 };
const neighbours = Array.from({ length: MOST_FRIENDS + MOST_ENEMIES }, (): Neighbour => ({
  hull: new Hull(),
  speed: 0.5,
  topMps: 0.5,
  friend: null,
  role: 'obstacle',
}));

function note(count: number, body: Body, friend: SimVehicle | null): number {
  if (body.pose !== 'ground' || !isVehicle(body)) return count;
  const neighbour = neighbours[count];
  const rules = VEHICLES[body.kind];
  neighbour.hull.fit(rules, body);
  neighbour.speed = body.speed;
  neighbour.topMps = rules.speedMps;
  neighbour.friend = friend;
  neighbour.role = 'obstacle';
  return count + 1;
}

function gather({ hardware, seenHardware }: Army, vehicle: SimVehicle): number {
  let count = 0;
  for (let i = 0, found = hardware.nearest(vehicle.x, vehicle.z, TRAFFIC.lookM, MOST_FRIENDS); i < found; i++) {
    const other = hardware.found[i];
    if (other !== vehicle) count = note(count, other, other as SimVehicle);
  }
  for (let i = 0, found = seenHardware.nearest(vehicle.x, vehicle.z, TRAFFIC.lookM, MOST_ENEMIES); i < found; i++) {
    count = note(count, seenHardware.found[i], null);
  }
  return count;
}

/** Whether it would soon meet one at full speed. One that it touches is met only by drawing nearer, or cutting in. */
function wouldMeet({ hull, speed }: Neighbour, rules: VehicleRules): boolean {
  const velocityX = self.aheadX * rules.speedMps - hull.aheadX * speed;
  const velocityZ = self.aheadZ * rules.speedMps - hull.aheadZ * speed;
  const meetS = timeToTouch(self, hull, velocityX, velocityZ);
  if (meetS >= horizon.withinS) return false;
  if (meetS > 0) return true;

  const dx = hull.x - self.x;
  const dz = hull.z - self.z;
  const acrossM = dz * hull.aheadX - dx * hull.aheadZ;
  const cutsIn =
    Math.abs(acrossM) > hull.halfWidthM && acrossM * (velocityZ * hull.aheadX - velocityX * hull.aheadZ) > 1;
  return cutsIn || dx * velocityX + dz * velocityZ > 0;
}

/** The first that it would meet, going the way that `self` is turned, of those that it ought to pass. */
function firstInWay(count: number, rules: VehicleRules): Neighbour | null {
  for (let i = 0; i < count; i++) {
    const { role } = neighbours[i];
    if (role !== 'leader' && role !== 'in-lane' && wouldMeet(neighbours[i], rules)) return neighbours[i];
  }
  return null;
}

function nearsBridge({ map }: Army): boolean {
  for (let i = 0; i < OVERTAKING_M.length; i++) {
    const aheadM = OVERTAKING_M[i];
    if (isDeck(map.terrain.surfaceAt(self.x + course.x * aheadM, self.z + course.z * aheadM))) return true;
  }
  return false;
}

function castRoles(army: Army, count: number, rules: VehicleRules): void {
  const { x: courseX, z: courseZ } = course;
  for (let i = 0; i < count; i++) {
    const neighbour = neighbours[i];
    const { friend, hull, speed, topMps } = neighbour;
    if (!friend || !isUnderWay(army, friend)) continue;

    const dx = friend.inner.helm.aimX - friend.x;
    const dz = friend.inner.helm.aimZ - friend.z;
    const agreement = (dx * courseX + dz * courseZ) / (length(dx, dz) || 1);
    const isOnDeck = army.map.terrain.surfaceAt(hull.x, hull.z) === SURFACE.deck;
    if (agreement > 0.5) {
      // One that it has drawn level with is passed, even if it slows to let it in.
      const isLevel = (hull.x - self.x) * courseX + (hull.z - self.z) * courseZ < hull.halfLengthM;
      const isSlower = topMps < rules.speedMps && (isLevel || speed > 0.8 * topMps);
      if (!isSlower || isOnDeck || count > OVERTAKE_AMONG || (!isLevel && nearsBridge(army))) neighbour.role = 'leader';
    } else if (agreement < -0.8) {
      const leftM = (hull.x - self.x) * courseZ - (hull.z - self.z) * courseX;
      if (leftM > OWN_SIDE * (hull.halfWidthM + rules.widthM / 2)) neighbour.role = isOnDeck ? 'in-lane' : 'oncoming';
    }
  }
}

/**
 * Swings its aim by the least that clears everything: to the side that it has begun on, or else to the right. On a
 * mirrored half it overtakes on the left, so as to meet the same roadside as the enemy does.
 */
function pass(army: Army, vehicle: SimVehicle, rules: VehicleRules, count: number): void {
  const { helm, journey } = vehicle.inner;
  const rangeM = length(helm.aimX - vehicle.x, helm.aimZ - vehicle.z);
  if (rangeM === 0) return;
  course.at((helm.aimX - vehicle.x) / rangeM, (helm.aimZ - vehicle.z) / rangeM);
  horizon.withinS = Math.min(TRAFFIC.lookAheadS, journey.leftM / rules.speedMps);

  self.fit(rules, vehicle);
  castRoles(army, count, rules);
  self.halfWidthM += TRAFFIC.sideGapM;
  self.aheadX = course.x;
  self.aheadZ = course.z;
  const inWay = firstInWay(count, rules);
  const isOvertaking = inWay !== null && inWay.hull.aheadX * course.x + inWay.hull.aheadZ * course.z > 0.5;
  const favoured = helm.passing || (isOvertaking ? army.handedness : 1);
  const lag = helm.passing === 0 ? 0 : 3;
  helm.passing = 0;
  if (!inWay) return;

  for (let attempt = 0; attempt < 2 * (SWERVES.length + lag); attempt++) {
    const side = attempt % 2 === 0 ? favoured : -favoured;
    const size = (attempt >> 1) - (side === favoured ? 0 : lag);
    if (size < 0 || size >= SWERVES.length || (inWay.role === 'oncoming' && (side < 0 || size > 2))) continue;

    const { sine, cosine } = SWERVES[size];
    self.aheadX = course.x * cosine - course.z * sine * side;
    self.aheadZ = course.z * cosine + course.x * sine * side;
    if (firstInWay(count, rules)) continue;
    const aimX = vehicle.x + self.aheadX * SWERVE_M;
    const aimZ = vehicle.z + self.aheadZ * SWERVE_M;
    if (!army.knownGround.canCross(moverOf(vehicle), vehicle.x, vehicle.z, aimX, aimZ)) continue;

    helm.aimX = aimX;
    helm.aimZ = aimZ;
    helm.passing = side;
    break;
  }
  const isBarred = helm.passing === 0 || isHeldUp(army, vehicle);
  // Where others have already had to park short, it joins them instead of forcing a way in.
  if (isBarred && helm.pad && inWay.speed === 0 && inWay.friend?.inner.helm.displaced) helm.displaced = true;
  if (isBarred && helm.displaced) helm.pad = null;
  else if (isBarred && inWay.friend) askToMakeWay(army, inWay.friend, vehicle);
}

/** Finds the speed at which it could still stop short of a neighbour, going in this gear. */
function findSafeSpeed(vehicle: SimVehicle, rules: VehicleRules, { hull, speed }: Neighbour, gear: Gear): void {
  const gapM = timeToTouch(self, hull, self.aheadX * gear, self.aheadZ * gear);
  const awayMps = gear * speed * (hull.aheadX * self.aheadX + hull.aheadZ * self.aheadZ);
  const roomM = gapM - TRAFFIC.followGapM - Math.max(gear * vehicle.speed, 0) * LOOK_LAG_S;
  if (roomM <= 0) allowed.safeMps = Math.max(0.7 * awayMps, 0);
  else allowed.safeMps = speedToStop(rules, awayMps < -1 ? roomM / 2 : roomM, Math.max(awayMps, 0));
}

/** Finds the speed at which it falls in behind a leader whose way is closing on its own. */
function findMergingSpeed(vehicle: SimVehicle, { hull, speed }: Neighbour): void {
  const { aimX, aimZ } = vehicle.inner.helm;
  const ownShare = Math.max(vehicle.speed, MERGE_MPS) / (length(aimX - self.x, aimZ - self.z) || 1);
  const otherMps = Math.max(speed, MERGE_MPS);
  const closingX = (aimX - self.x) * ownShare - hull.aheadX * otherMps;
  const closingZ = (aimZ - self.z) * ownShare - hull.aheadZ * otherMps;

  self.halfWidthM += TRAFFIC.sideGapM;
  const meetS = timeToTouch(self, hull, closingX, closingZ);
  self.halfWidthM -= TRAFFIC.sideGapM;
  allowed.mergingMps = meetS < MERGE_S ? Math.max(speed - MERGE_MPS * (1 - meetS / MERGE_S), 0) : Infinity;
}

/** Sets the speeds that its neighbours allow, forward and backward. */
function keepDistance(vehicle: SimVehicle, rules: VehicleRules, count: number): void {
  const { helm } = vehicle.inner;
  helm.forwardMps = helm.backwardMps = rules.speedMps;
  helm.queuedBehind = NOBODY;
  if (count === 0) return;

  self.fit(rules, vehicle);
  for (let i = 0; i < count; i++) {
    const neighbour = neighbours[i];
    const { hull, friend, role } = neighbour;
    const dx = hull.x - self.x;
    const dz = hull.z - self.z;
    const gear = dx * self.aheadX + dz * self.aheadZ > 0 ? 1 : -1;
    findSafeSpeed(vehicle, rules, neighbour, gear);
    let allowedMps = allowed.safeMps;
    if (role === 'oncoming' || role === 'in-lane') allowedMps = Math.max(allowedMps, TRAFFIC.edgeThroughMps);

    // Of two going the same way, both agree on which is in front, so they never wait for each other.
    const isAlongside = role === 'leader' && helm.lead > 0 && hull.aheadX * self.aheadX + hull.aheadZ * self.aheadZ > 0;
    if (isAlongside && dx * (hull.aheadX + self.aheadX) + dz * (hull.aheadZ + self.aheadZ) > 0) {
      findMergingSpeed(vehicle, neighbour);
      const followMps = Math.min(gear > 0 ? allowedMps : Infinity, allowed.mergingMps);
      helm.forwardMps = Math.min(helm.forwardMps, followMps);
      if (followMps < MERGE_MPS && friend!.inner.helm.queuedBehind !== vehicle.id) helm.queuedBehind = friend!.id;
    } else if (isAlongside && gear > 0) allowedMps = Infinity;

    if (gear > 0) helm.forwardMps = Math.min(helm.forwardMps, allowedMps);
    else helm.backwardMps = Math.min(helm.backwardMps, allowedMps);
  }
}

/** The side that is away from the hulls that it touches: 1 right, -1 left, or 0. */
function sideToSidle(vehicle: SimVehicle, rules: VehicleRules, count: number): number {
  self.fit(rules, vehicle);
  let side = 0;
  for (let i = 0; i < count; i++) {
    const { hull } = neighbours[i];
    if (overlaps(self, hull)) side += (hull.z - self.z) * self.aheadX > (hull.x - self.x) * self.aheadZ ? -1 : 1;
  }
  return clamp(side, -1, 1);
}

export function isHeldUp(army: Army, vehicle: SimVehicle): boolean {
  return army.world.tick - vehicle.inner.journey.gainTick > ticks(HELD_UP_S);
}

/** A new route hides the ground that was lost, so one that keeps being led off its way must stop swerving. */
export function noteStraying(army: Army, { inner: { helm } }: SimVehicle): void {
  const { tick } = army.world;
  if (tick - helm.strayedTick < ticks(STRAY_AGAIN_S))
    helm.edgeUntil = tick + ticks(TRAFFIC.patienceS + TRAFFIC.edgeThroughS);
  helm.strayedTick = tick;
}

/** For a vehicle that is manoeuvring where it stands. */
export function watchBumpers(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  keepDistance(vehicle, rules, gather(army, vehicle));
}

/** Whether it waits in a queue that has a head, and not in a ring. */
function isInOpenQueue(army: Army, vehicle: SimVehicle): boolean {
  let ahead = army.vehicle(vehicle.inner.helm.queuedBehind);
  if (!ahead || !isUnderWay(army, ahead)) return false;
  for (let left = army.side.vehicles.length; left > 0 && ahead && ahead !== vehicle; left--)
    ahead = army.vehicle(ahead.inner.helm.queuedBehind);
  return ahead !== vehicle;
}

/** Bends the helm's aim round other vehicles, and sets the speeds that they allow. */
export function mindTraffic(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm, journey } = vehicle.inner;
  const { tick } = army.world;
  const count = gather(army, vehicle);
  const isBlocked = helm.queuedBehind === NOBODY && Math.min(helm.forwardMps, helm.backwardMps) < 1;
  const patienceS = isBlocked ? TRAFFIC.patienceS : TRAFFIC.queuePatienceS;
  const waitedTicks = tick - journey.gainTick;
  if (count > 0 && waitedTicks > ticks(TRAFFIC.patienceS)) {
    // Only a queue's head can be stuck, or push on. The rest would just pile up on one another.
    if (isInOpenQueue(army, vehicle)) journey.gainTick = tick - ticks(HELD_UP_S);
    else if (waitedTicks > ticks(patienceS))
      helm.edgeUntil = Math.max(helm.edgeUntil, tick + ticks(TRAFFIC.edgeThroughS));
  }
  helm.crowded = count > 0 && waitedTicks < ticks(SIDLES_FOR_S) ? sideToSidle(vehicle, rules, count) : 0;
  if (count > 0 && tick < helm.edgeUntil) {
    helm.forwardMps = helm.backwardMps = TRAFFIC.edgeThroughMps;
    return;
  }

  if (count > 0) pass(army, vehicle, rules, count);
  else helm.passing = 0;
  keepDistance(vehicle, rules, count);
}
