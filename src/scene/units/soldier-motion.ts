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
  const sinceShotS = (moment.tick - moment.back - actor.shotTick) * TICK_S;
  const kicks = sinceShotS < KICK_S;
  if (actor.servesGun) return kicks ? CLIPS.serveFiring : CLIPS.serve;

  const aims = actor.aiming || sinceShotS < FOLLOW_THROUGH_S;
  const launcher = aims && actor.kit === 'launcher';
  if (actor.speed > STILL_BELOW_MPS) {
    if (isVaulting(actor, moment)) return CLIPS.climb;
    if (actor.low > 0.75) return CLIPS.crawl;
    if (aims) return launcher ? CLIPS.advanceLauncher : kicks ? CLIPS.advanceFiring : CLIPS.advance;
    return actor.speed < WALKS_BELOW_MPS ? CLIPS.walk : CLIPS.run;
  }
  if (launcher) return kicks ? CLIPS.fireLauncher : CLIPS.aimLauncher;
  if (aims) return kicks ? CLIPS.fire : CLIPS.aim;
  return actor.low > 0.05 || actor.dLow !== 0 ? CLIPS.rest : CLIPS.watch;
}

function clipOf(actor: Actor, moment: Moment): Clip {
  if (actor.ghost) return CLIPS.rest;
  switch (actor.pose) {
    case 'wounded':
      return (moment.tick - actor.poseTick) * TICK_S <= CLIPS.fallBack.length ? CLIPS.fallBack : CLIPS.wounded;
    case 'throw':
      return CLIPS.throw;
    case 'climb':
      return CLIPS.climb;
    case 'dig':
      return CLIPS.dig;
    case 'tend':
      return CLIPS.tend;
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
