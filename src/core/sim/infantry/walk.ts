// One man's legs. He walks straight where he can, and searches for a way of his own only when he cannot.

import { headingOf, length, turnToward } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import type { SimSoldier } from '../world.ts';
import { skirtVehicles } from './skirt.ts';

const ARRIVED_M = 0.05;
/** Farther than this, he does not trust a straight line. */
const STRAIGHT_M = 30;
const PATIENCE_TICKS = 3;
/** The wait after a search before the next, so that a spot he cannot reach is not searched for every tick. */
const SEARCH_GAP_TICKS = 15;
const RECHECK_TICKS = 10;

/** Scratch: where one stride is bound. */
const aim = { x: 0, z: 0 };

function tryStep(army: Army, man: SimSoldier, x: number, z: number): boolean {
  if (!army.ground.canStand('foot', x, z) || !army.ground.canCross('foot', man.x, man.z, x, z)) return false;
  man.x = x;
  man.z = z;
  return true;
}

/** One tick's stride toward a point, sliding along whatever is in the way. False if he hardly got on. */
function stride(army: Army, man: SimSoldier, toX: number, toZ: number, hurry: number): boolean {
  const { x, z, inner } = man;
  const gapM = length(toX - x, toZ - z);
  const pace =
    army.ground.paceAt('foot', x, z) *
    (man.pose === 'prone' ? SOLDIER.crawlPace : 1) *
    (inner.patched ? SOLDIER.patchedPace : 1);
  const strideM = Math.min(gapM, SOLDIER.speedMps * TICK_S * pace * hurry);
  const nextX = strideM === gapM ? toX : x + ((toX - x) * strideM) / gapM;
  const nextZ = strideM === gapM ? toZ : z + ((toZ - z) * strideM) / gapM;

  const isFree = tryStep(army, man, nextX, nextZ);
  if (!isFree && !tryStep(army, man, nextX, z) && !tryStep(army, man, x, nextZ)) return false;

  const movedM = isFree ? strideM : length(man.x - x, man.z - z);
  man.y = army.ground.footY(man.x, man.z);
  man.speed = movedM / TICK_S;
  inner.movedTick = army.world.tick;
  if (movedM > ARRIVED_M)
    man.heading = turnToward(man.heading, headingOf(man.x - x, man.z - z), SOLDIER.turnRadPerS * TICK_S);
  return movedM >= strideM / 2;
}

function searchPath(army: Army, man: SimSoldier, x: number, z: number): void {
  if (man.inner.blockedTicks < 0 || !army.spendRoute()) return;
  man.inner.path = army.knownGround.route('foot', man, { x, z }).slice(2);
  man.inner.blockedTicks = -SEARCH_GAP_TICKS;
}

/** Leaves his own path when the goal is in plain reach, and searches again when the goal has moved far. */
function recheckPath(army: Army, man: SimSoldier, x: number, z: number, gapM: number): void {
  const { path } = man.inner;
  const driftM = length(path[path.length - 2] - x, path[path.length - 1] - z);
  if (gapM < STRAIGHT_M && army.ground.canCross('foot', man.x, man.z, x, z)) man.inner.path = [];
  else if (driftM > Math.max(STRAIGHT_M / 2, gapM * 0.4)) searchPath(army, man, x, z);
}

/** A tick's walk toward a point, which may move. True once he is there. */
export function walkTo(army: Army, man: SimSoldier, x: number, z: number, hurry = 1): boolean {
  const { inner } = man;
  const gapM = length(x - man.x, z - man.z);
  if (inner.blockedTicks < 0) inner.blockedTicks++;
  if (gapM <= ARRIVED_M) {
    if (inner.path.length > 0) inner.path = [];
    return true;
  }

  if (inner.path.length > 0) {
    if (army.isTurnOf(man.id, RECHECK_TICKS)) recheckPath(army, man, x, z, gapM);
  } else if (gapM > STRAIGHT_M) {
    searchPath(army, man, x, z);
  }

  const { path } = inner;
  const hasPath = path.length > 0;
  aim.x = hasPath ? path[0] : x;
  aim.z = hasPath ? path[1] : z;
  skirtVehicles(army, man, aim);
  if (stride(army, man, aim.x, aim.z, hurry)) {
    if (inner.blockedTicks > 0) inner.blockedTicks = 0;
    if (hasPath && man.x === path[0] && man.z === path[1]) path.splice(0, 2);
  } else if (inner.blockedTicks >= 0 && ++inner.blockedTicks >= PATIENCE_TICKS) {
    searchPath(army, man, x, z);
  }
  return false;
}
