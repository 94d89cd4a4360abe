// Chooses a soldier's clip and frame from what he is seen to do.

import { clamp, offset, turnToward } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import type { Body, Pose } from '../../core/protocol/units.ts';
import { GRENADES } from '../../core/rules/weapons.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Field } from '../../core/terrain/field.ts';
import { CLIPS, rowOf } from '../models/soldier-clips.ts';
import type { Clip } from '../models/soldier-clips.ts';
import type { Actor } from './actor.ts';
import { tiltOnGround } from './machine-motion.ts';

const STILL_BELOW_MPS = 0.25;
const WALKS_BELOW_MPS = 2.4;
const STRIDE_M = { run: 3, walk: 1.9, crawl: 1.1, climb: 2.4 };
const LOOP_S = { watch: 7, dig: 1.2, tend: 0.9, wounded: 1.3 };
const KICK_S = 0.09;
/** He keeps his weapon up for so long after a shot, though his target may be gone. */
const FOLLOW_THROUGH_S = 0.7;
const LOW_PER_TICK = 0.2;
const TURN_PER_TICK = 1.2;
const GUNNER = WORKS.heavyGun.slots[0];
export const FALL_S = 0.6;

function lowOf(pose: Pose): number {
  return pose === 'prone' || pose === 'wounded' ? 1 : pose === 'kneel' || pose === 'tend' ? 0.5 : 0;
}

function gunServedBy(body: Readonly<Body>, guns: readonly Actor[]): Actor | undefined {
  if (body.speed > STILL_BELOW_MPS || body.pose === 'wounded') return undefined;
  for (const gun of guns) {
    if (gun.body.team === body.team && Math.abs(gun.x - body.x) + Math.abs(gun.z - body.z) < 1.8) return gun;
  }
  return undefined;
}

/** Follows a man through one tick. `guns` are the emplacements: a gunner walks round with his as it swings. */
export function observeSoldier(actor: Actor, guns: readonly Actor[], field: Field, smoothly: boolean): void {
  const { body } = actor;
  const gun = gunServedBy(body, guns);
  actor.servesGun = gun !== undefined;
  if (gun) {
    const { x, z } = offset(gun, gun.aim, GUNNER.aheadM);
    actor.moveTo(x, body.y, z, gun.aim, smoothly);
    actor.shotTick = gun.shotTick;
  } else {
    const facing = body.aiming || body.pose === 'throw' ? body.aim : body.heading;
    actor.moveTo(
      body.x,
      body.y,
      body.z,
      smoothly ? turnToward(actor.heading, facing, TURN_PER_TICK) : facing,
      smoothly,
    );
  }

  const wanted = lowOf(body.pose);
  actor.dLow = smoothly ? clamp(wanted - actor.low, -LOW_PER_TICK, LOW_PER_TICK) : 0;
  actor.low = smoothly ? actor.low + actor.dLow : wanted;
  actor.vaulting = body.speed > STILL_BELOW_MPS && field.onCover(body.x, body.z);

  if (wanted === 1) tiltOnGround(field.terrain, body, actor.heading, body.kind, actor.lie);
  else actor.lie.pitch = actor.lie.roll = 0;
}

function movingRow(actor: Actor, low: number, travelM: number, armed: Clip | null): number {
  if (actor.vaulting) return rowOf(CLIPS.climb, travelM / STRIDE_M.climb);
  if (low > 0.75) return rowOf(CLIPS.crawl, travelM / STRIDE_M.crawl);
  if (armed) return rowOf(armed, travelM / STRIDE_M.run);
  const walks = actor.body.speed < WALKS_BELOW_MPS;
  return walks ? rowOf(CLIPS.walk, travelM / STRIDE_M.walk) : rowOf(CLIPS.run, travelM / STRIDE_M.run);
}

/** The baked row to draw, `back` of a tick before the latest. */
export function soldierRow(actor: Actor, latestTick: number, back: number): number {
  const { body, quirk } = actor;
  if (actor.ghost) return rowOf(CLIPS.rest, actor.low);

  const tick = latestTick - back;
  const timeS = (tick + 1) * TICK_S;

  switch (body.pose) {
    case 'wounded': {
      const fallen = Math.max(0, tick - actor.poseTick) * (TICK_S / FALL_S);
      return fallen < 0.85 ? rowOf(CLIPS.fallBack, fallen) : rowOf(CLIPS.wounded, timeS / LOOP_S.wounded + quirk);
    }
    case 'throw':
      return rowOf(CLIPS.throw, Math.max(0, tick - actor.poseTick) * (TICK_S / GRENADES.throwS));
    case 'dig':
      return rowOf(CLIPS.dig, timeS / LOOP_S.dig + quirk);
    case 'tend':
      return rowOf(CLIPS.tend, timeS / LOOP_S.tend + quirk);
  }

  const sinceShotS = (tick - actor.shotTick) * TICK_S;
  const kicks = sinceShotS < KICK_S;
  if (actor.servesGun) return rowOf(CLIPS.serve, kicks ? 1 : 0);

  const aims = body.aiming || sinceShotS < FOLLOW_THROUGH_S;
  const launcher = aims && body.kit === 'launcher';
  const low = Math.max(0, actor.low - actor.dLow * back);

  if (body.speed > STILL_BELOW_MPS) {
    const armed = launcher ? CLIPS.advanceLauncher : kicks ? CLIPS.advanceFiring : CLIPS.advance;
    return movingRow(actor, low, actor.travelM - actor.dTravelM * back, aims ? armed : null);
  }
  if (launcher) return rowOf(kicks ? CLIPS.fireLauncher : CLIPS.aimLauncher, low);
  if (aims) return rowOf(kicks ? CLIPS.fire : CLIPS.aim, low);
  return low > 0.05 ? rowOf(CLIPS.rest, low) : rowOf(CLIPS.watch, timeS / LOOP_S.watch + quirk);
}
