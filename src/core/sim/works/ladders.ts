// Up and down a platform. A man who is aloft does nothing else until he is in his slot, or back on the ground.

import { distance, headingTo, offset, pointOf, type Point } from '../../base/math.ts';
import { TICK_S, ticks } from '../../base/time.ts';
import type { Pose } from '../../protocol/units.ts';
import { PLATFORM } from '../../rules/hold.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { WORKS } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { placeMan } from '../infantry/muster.ts';
import type { Perch, SimSoldier, SimWork } from '../world.ts';

const RUNGS = ticks(PLATFORM.climbS);
/** The next man waits until the one before him is this many rungs on. */
const RUNGS_APART = 7;
const LADDER_OUT_M = 0.7;

function ladderOf(platform: SimWork): Point {
  return offset(platform, platform.heading, -WORKS.platform.lengthM / 2 - LADDER_OUT_M);
}

function isLadderFree(army: Army, man: SimSoldier, fromRung: number): boolean {
  return !army.squadOf(man).men.some(({ inner: { perch } }) => {
    return perch && perch.rung < RUNGS && Math.abs(perch.rung - fromRung) < RUNGS_APART;
  });
}

/** Nothing on the deck is in his way. True once he is there. */
function crossDeck(man: SimSoldier, to: Point): boolean {
  const gapM = distance(man, to);
  if (gapM === 0) return true;
  const strideM = SOLDIER.speedMps * TICK_S;
  man.heading = headingTo(man, to);
  man.speed = Math.min(gapM, strideM) / TICK_S;
  Object.assign(man, gapM <= strideM ? pointOf(to) : offset(man, man.heading, strideM));
  return false;
}

function stepRung(man: SimSoldier, perch: Perch, by: 1 | -1): Pose {
  perch.rung += by;
  man.y = perch.baseY + (PLATFORM.deckM * perch.rung) / RUNGS;
  man.heading = perch.heading;
  return 'climb';
}

/** He stands at the foot of the ladder, and takes hold of it when it is free. */
export function mountLadder(army: Army, man: SimSoldier, platform: SimWork): void {
  if (!isLadderFree(army, man, 0)) return;
  const { id, y, heading } = platform;
  man.inner.perch = { ...ladderOf(platform), work: id, baseY: y, heading, rung: 0 };
}

/** Puts a man on the ground by the ladder, whether he climbed down or fell. */
export function leavePerch(army: Army, man: SimSoldier): void {
  if (man.inner.perch) placeMan(army, man, army.ground.nearestOpen('foot', man.inner.perch));
}

/** A tick of a man who is aloft, and the pose that it holds him in, if any. */
export function stepAloft(army: Army, man: SimSoldier, perch: Perch): Pose | null {
  const { task } = man.inner;
  const platform = army.work(perch.work);
  if (!platform) {
    leavePerch(army, man);
    return null;
  }

  if (task.kind !== 'post' || task.work !== perch.work) {
    if (perch.rung === RUNGS && !(crossDeck(man, perch) && isLadderFree(army, man, RUNGS))) return null;
    if (perch.rung > 0) return stepRung(man, perch, -1);
    leavePerch(army, man);
    return null;
  }

  if (perch.rung === 0 && !crossDeck(man, perch)) return null;
  if (perch.rung < RUNGS) return stepRung(man, perch, 1);
  const { aheadM, rightM } = WORKS.platform.slots[task.slot];
  if (!crossDeck(man, offset(platform, platform.heading, aheadM, rightM))) return null;
  if (man.location.kind !== 'post') man.location = { kind: 'post', work: platform.id, slot: task.slot };
  if (!man.aiming) man.heading = platform.heading;
  return null;
}
