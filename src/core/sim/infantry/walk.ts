// One man's legs. He walks straight where he can, and searches for a way of his own only when he cannot.

import { headingOf, length, pointOf, turnToward } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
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

// Scratch: where one man is bound and how fast, where this stride is aimed, where it would end, and what came of it.
const goal = Object.assign(new ScratchPoint(), { hurry: 0.5 });
const aim = new ScratchPoint();
const next = new ScratchPoint();
const moved = new ScratchPoint();

function tryStep({ ground }: Army, man: SimSoldier, way: 'straight' | 'along x' | 'along z'): boolean {
  const x = way === 'along z' ? man.x : next.x;
  const z = way === 'along x' ? man.z : next.z;
  if (!ground.canCross('foot', man.x, man.z, x, z)) return false;
  man.x = x;
  man.z = z;
  man.y = ground.plant(next.at(x, z)).y;
  return true;
}

function faceWayMoved(man: SimSoldier): void {
  man.heading = turnToward(man.heading, headingOf(moved.x, moved.z), SOLDIER.turnRadPerS * TICK_S);
}

/** One tick's stride toward the aim, sliding along whatever is in the way. False if he hardly got on. */
function stride(army: Army, man: SimSoldier): boolean {
  const { x, z, inner } = man;
  const gapM = length(aim.x - x, aim.z - z);
  const pace =
    army.ground.paceAt('foot', x, z) *
    (man.pose === 'prone' ? SOLDIER.crawlPace : 1) *
    (inner.patched ? SOLDIER.patchedPace : 1);
  const strideM = Math.min(gapM, SOLDIER.speedMps * TICK_S * pace * goal.hurry);
  next.x = strideM === gapM ? aim.x : x + ((aim.x - x) * strideM) / gapM;
  next.z = strideM === gapM ? aim.z : z + ((aim.z - z) * strideM) / gapM;

  const isFree = tryStep(army, man, 'straight');
  if (!isFree && !tryStep(army, man, 'along x') && !tryStep(army, man, 'along z')) return false;

  moved.x = man.x - x;
  moved.z = man.z - z;
  const movedM = isFree ? strideM : Math.sqrt(moved.x * moved.x + moved.z * moved.z);
  man.speed = movedM / TICK_S;
  inner.movedTick = army.world.tick;
  if (movedM > ARRIVED_M) faceWayMoved(man);
  return movedM >= strideM / 2;
}

function searchPath(army: Army, man: SimSoldier): void {
  if (man.inner.blockedTicks < 0 || !army.spendRoute()) return;
  man.inner.path = army.knownGround.route('foot', man, pointOf(goal)).slice(2);
  man.inner.blockedTicks = -SEARCH_GAP_TICKS;
}

/** Leaves his own path when the goal is in plain reach, and searches again when the goal has moved far. */
function recheckPath(army: Army, man: SimSoldier): void {
  const { path } = man.inner;
  const { x, z } = goal;
  const gapM = length(x - man.x, z - man.z);
  const driftM = length(path[path.length - 2] - x, path[path.length - 1] - z);
  if (gapM < STRAIGHT_M && army.ground.canCross('foot', man.x, man.z, x, z)) man.inner.path = [];
  else if (driftM > Math.max(STRAIGHT_M / 2, gapM * 0.4)) searchPath(army, man);
}

function walk(army: Army, man: SimSoldier): boolean {
  const { inner } = man;
  const gapM = length(goal.x - man.x, goal.z - man.z);
  if (inner.blockedTicks < 0) inner.blockedTicks++;
  if (gapM <= ARRIVED_M) {
    if (inner.path.length > 0) inner.path = [];
    return true;
  }

  if (inner.path.length > 0) {
    if (army.isTurnOf(man.id, RECHECK_TICKS)) recheckPath(army, man);
  } else if (gapM > STRAIGHT_M) {
    searchPath(army, man);
  }

  const { path } = inner;
  const hasPath = path.length > 0;
  aim.x = hasPath ? path[0] : goal.x;
  aim.z = hasPath ? path[1] : goal.z;
  skirtVehicles(army, man, aim);
  if (stride(army, man)) {
    if (inner.blockedTicks > 0) inner.blockedTicks = 0;
    if (hasPath && man.x === path[0] && man.z === path[1]) path.splice(0, 2);
  } else if (inner.blockedTicks >= 0 && ++inner.blockedTicks >= PATIENCE_TICKS) {
    searchPath(army, man);
  }
  return false;
}

/** A tick's walk toward a point, which may move. True once he is there. */
export function walkTo(army: Army, man: SimSoldier, x: number, z: number, hurry = 1): boolean {
  goal.x = x;
  goal.z = z;
  goal.hurry = hurry;
  return walk(army, man);
}
