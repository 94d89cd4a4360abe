// How vehicles and works lean, steer, spin and recoil. Figures ease by the tick, so a paused frame changes nothing.

import { clamp, offset, wrapAngle } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import { isVehicle } from '../../core/protocol/queries.ts';
import type { Body, Vehicle } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { DUMP } from '../../core/rules/hold.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WADING_M, type Terrain } from '../../core/terrain/terrain.ts';
import type { MachinePose } from '../models/machine-bones.ts';
import { Gait, NEVER } from './actor.ts';
import type { Actor, Moment } from './actor.ts';
import { Footing, type Surveyor } from './slopes.ts';

const MAX_STEER = 0.55;
const MAX_BANK = 0.45;
const MAX_ELEVATION = 0.5;
const RECOIL_S = 0.45;
const IDLE_ROTOR_SPEED = 0.22;

const footing = new Footing();

function isBeached(terrain: Terrain, craft: Readonly<Body>): boolean {
  const bow = offset(craft, craft.heading, VEHICLES.craft.lengthM / 2);
  return craft.speed === 0 && terrain.waterDepthM(bow.x, bow.z) < WADING_M;
}

function leanInFlight({ body, dHeading, observedTick }: Actor, gait: Gait, smoothly: boolean): void {
  gait.leanTick = observedTick;
  // A helicopter tips its rotor the way that it wants to go.
  const tip = isVehicle(body) ? clamp(-0.009 * gait.speed - 0.025 * gait.accelMps2, -0.3, 0.25) : 0;
  gait.pitch.wanted = tip;
  gait.roll.wanted = clamp((0.05 * gait.speed * dHeading) / TICK_S, -MAX_BANK, MAX_BANK);
  gait.pitch.approach(smoothly ? 0.2 : 1);
  gait.roll.approach(smoothly ? 0.2 : 1);
}

/** Brings a machine's lean up to a tick. The ground is sounded only under those that are drawn. */
export function leanOnGround(actor: Actor, surveyor: Surveyor, tick: number): void {
  const { kind, gait, y, dHeading } = actor;
  // A platform's deck stays level under its men.
  if (!gait || gait.leanTick === tick || kind === 'platform') return;
  const smoothly = gait.leanTick === tick - 1;
  const slope = surveyor.measure(actor.slope, kind);
  gait.leanTick = tick;

  // What floats takes no notice of the bed under it.
  const share = y > slope.groundY + 0.1 ? 0 : 1;
  gait.pitch.wanted = slope.pitch * share + clamp(0.006 * gait.accelMps2, -0.04, 0.04);
  gait.roll.wanted = slope.roll * share - clamp((0.005 * gait.speed * dHeading) / TICK_S, -0.05, 0.05);
  gait.pitch.approach(smoothly ? 0.6 : 1);
  gait.roll.approach(smoothly ? 0.6 : 1);
}

export function observeMachine(actor: Actor, terrain: Terrain, smoothly: boolean): void {
  const { body } = actor;
  footing.x = body.x;
  footing.z = body.z;
  footing.heading = body.heading;
  actor.moveTo(footing, smoothly);
  actor.built = actor.pose === 'site' ? Math.min(body.health, 0.999) : 1;

  const gait = (actor.gait ??= new Gait());
  const flying = body.pose === 'flying';
  gait.accelMps2 = smoothly ? (actor.speed - gait.speed) / TICK_S : 0;
  gait.speed = actor.speed;
  actor.aloftM = flying ? actor.y - terrain.groundY(actor.x, actor.z) : 0;

  if (flying) leanInFlight(actor, gait, smoothly);
  else if (!smoothly) gait.leanTick = NEVER;

  const isShut = body.kind === 'craft' ? !isBeached(terrain, body) : flying;
  gait.steer.wanted = clamp((actor.dHeading / TICK_S) * (gait.speed < 0 ? -0.7 : 0.7), -MAX_STEER, MAX_STEER);
  gait.elevation.wanted = body.aiming ? clamp(actor.shotElevation, -0.15, MAX_ELEVATION) : 0;
  gait.ramp.wanted = isShut ? 0 : 1;
  gait.rotorSpeed.wanted = flying ? 1 : IDLE_ROTOR_SPEED;
  gait.steer.approach(smoothly ? 0.4 : 1);
  gait.elevation.approach(smoothly ? 0.4 : 1);
  gait.ramp.approach(smoothly ? 0.25 : 1);
  gait.rotorSpeed.approach(smoothly ? (flying ? 0.3 : 0.03) : 1);
  if (!actor.ghost) gait.rotorS += gait.rotorSpeed.value * TICK_S;
}

export function loadOf(body: Readonly<Body & Partial<Pick<Vehicle, 'supplies'>>>, { dump }: SideView): number {
  if (body.id === dump?.work) return dump.supplies / DUMP.supplies;
  const capacity = isVehicle(body) ? VEHICLES[body.kind].supplies : 0;
  return capacity && body.supplies !== undefined ? body.supplies / capacity : 1;
}

export function poseMachine(actor: Actor, moment: Moment, pose: MachinePose): void {
  const { gait, ghost } = actor;
  if (!gait) return;

  // A ghost stands as it was last seen.
  const back = ghost ? 0 : moment.back;
  const tick = ghost ? 0 : moment.tick - back;
  const recoil = ghost ? 0 : clamp(1 - ((tick - actor.shotTick) * TICK_S) / RECOIL_S, 0, 1) ** 2;

  pose.turret = wrapAngle(actor.aim - actor.heading - (actor.dAim - actor.dHeading) * back);
  pose.recoil = recoil;
  pose.elevation = gait.elevation.at(back);
  pose.travelM = actor.travelM - actor.dTravelM * back;
  pose.steer = gait.steer.at(back);
  pose.rotorSpeed = gait.rotorSpeed.at(back);
  pose.rotorS = gait.rotorS + actor.quirk - gait.rotorSpeed.value * TICK_S * back;
  pose.ramp = gait.ramp.at(back);
  pose.load = actor.load;
  pose.built = actor.built;
  pose.wrecked = false;
  pose.quirk = actor.quirk;
  pose.timeS = tick * TICK_S;

  // A tank rocks away from its gun.
  const rock = (actor.shotWeapon === 'tankGun' ? 0.045 : 0) * recoil;
  pose.pitch = gait.pitch.at(back) + rock * Math.cos(pose.turret);
  pose.roll = gait.roll.at(back) - rock * Math.sin(pose.turret);
  pose.liftM = (actor.pose === 'flying' ? 0.12 : 0) * Math.sin(pose.timeS * 1.7 + actor.quirk * 6);
}
