// Chooses a soldier's clip and frame from what he is seen to do.

import { clamp, turnToward } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import type { Body, Pose } from '../../core/protocol/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { List } from '../list.ts';
import { CLIPS, Playhead, rowOf } from '../models/soldier-clips.ts';
import type { Clip } from '../models/soldier-clips.ts';
import type { Actor, Moment } from './actor.ts';
import { Footing } from './slopes.ts';

const STILL_BELOW_MPS = 0.25;
const WALKS_BELOW_MPS = 2.4;
const KICK_S = 0.09;
/** He keeps his weapon up for so long after a shot, though his target may be gone. */
const FOLLOW_THROUGH_S = 0.7;
const LOW_PER_TICK = 0.2;
const TURN_PER_TICK = 1.2;
const GUNNER = WORKS.heavyGun.slots[0];

// Named here, since the first use of a field of `CLIPS` would undo the compiled code that chooses among them.
const { watch, rest, aim, fire, aimLauncher, fireLauncher, serve, serveFiring, walk, run, crawl, climb } = CLIPS;
const { advance, advanceFiring, advanceLauncher, throw: hurl, dig, tend, fallBack, wounded } = CLIPS;

const footing = new Footing();
const playhead = new Playhead();

function lowOf(pose: Pose): number {
  return pose === 'prone' || pose === 'wounded' ? 1 : pose === 'kneel' || pose === 'tend' ? 0.5 : 0;
}

function gunServedBy(body: Readonly<Body>, guns: List<Actor>): Actor | undefined {
  if (body.speed > STILL_BELOW_MPS || body.pose === 'wounded') return undefined;
  for (let index = 0; index < guns.count; index++) {
    const gun = guns.items[index];
    if (gun.team === body.team && Math.abs(gun.x - body.x) + Math.abs(gun.z - body.z) < 1.8) return gun;
  }
  return undefined;
}

/** A gunner walks round with his gun as it swings. */
function standAt(gun: Actor): void {
  footing.x = gun.x + Math.sin(gun.aim) * GUNNER.aheadM;
  footing.z = gun.z - Math.cos(gun.aim) * GUNNER.aheadM;
  footing.heading = gun.aim;
}

function standAlone({ body, heading }: Actor, smoothly: boolean): void {
  const facing = body.aiming || body.pose === 'throw' ? body.aim : body.heading;
  footing.x = body.x;
  footing.z = body.z;
  footing.heading = facing;
  if (smoothly && Math.abs(facing - heading) > TURN_PER_TICK)
    footing.heading = turnToward(heading, facing, TURN_PER_TICK);
}

/** Follows a man through one tick. `guns` are the emplacements. */
export function observeSoldier(actor: Actor, guns: List<Actor>, smoothly: boolean): void {
  const { body } = actor;
  const gun = gunServedBy(body, guns);
  actor.servesGun = gun !== undefined;
  if (gun) {
    standAt(gun);
    actor.shotTick = gun.shotTick;
  } else {
    standAlone(actor, smoothly);
  }
  actor.moveTo(footing, smoothly);

  const wanted = lowOf(body.pose);
  actor.dLow = smoothly ? clamp(wanted - actor.low, -LOW_PER_TICK, LOW_PER_TICK) : 0;
  actor.low = smoothly ? actor.low + actor.dLow : wanted;
  actor.lies = wanted === 1;
}

/** Asked only for men who are drawn, and once a tick. */
function isVaulting(actor: Actor, { tick, field }: Moment): boolean {
  if (actor.vaultingTick !== tick) actor.vaulting = field !== null && field.onCover(actor.x, actor.z);
  actor.vaultingTick = tick;
  return actor.vaulting;
}

/** The clip for a man who is on his feet or crawling, and not at some task. */
function stanceClip(actor: Actor, moment: Moment): Clip {
  const { speed, low, dLow, aiming, kit, servesGun } = actor;
  const sinceShotS = (moment.tick - moment.back - actor.shotTick) * TICK_S;
  const kicks = sinceShotS < KICK_S;
  const aims = sinceShotS < FOLLOW_THROUGH_S || aiming;
  const launcher = kit === 'launcher' && aims;
  const isFlat = low > 0.75;
  const isUpright = low + Math.abs(dLow) <= 0.05;
  const strolls = speed < WALKS_BELOW_MPS;
  if (servesGun) return kicks ? serveFiring : serve;

  if (speed > STILL_BELOW_MPS) {
    if (isVaulting(actor, moment)) return climb;
    if (isFlat) return crawl;
    if (aims) return launcher ? advanceLauncher : kicks ? advanceFiring : advance;
    return strolls ? walk : run;
  }
  if (launcher) return kicks ? fireLauncher : aimLauncher;
  if (aims) return kicks ? fire : aim;
  return isUpright ? watch : rest;
}

function clipOf(actor: Actor, moment: Moment): Clip {
  const isFalling = (moment.tick - actor.poseTick) * TICK_S <= fallBack.length;
  if (actor.ghost) return rest;
  switch (actor.pose) {
    case 'wounded':
      return isFalling ? fallBack : wounded;
    case 'throw':
      return hurl;
    case 'climb':
      return climb;
    case 'dig':
      return dig;
    case 'tend':
      return tend;
    default:
      return stanceClip(actor, moment);
  }
}

/** The baked row to draw. */
export function soldierRow(actor: Actor, moment: Moment): number {
  const clip = clipOf(actor, moment);
  const { drive, length } = clip;
  const { back } = moment;
  const tick = moment.tick - back;

  // Each is worked out for every man, so that no clip is the first to need code that has not been compiled.
  const posture = actor.low - actor.dLow * back;
  const travel = (actor.travelM - actor.dTravelM * back) / length;
  const loop = (tick * TICK_S) / length + actor.quirk;
  const action = ((tick - actor.poseTick) * TICK_S) / length;
  playhead.share = drive === 'posture' ? posture : drive === 'travel' ? travel : drive === 'loop' ? loop : action;
  return rowOf(clip, playhead);
}
