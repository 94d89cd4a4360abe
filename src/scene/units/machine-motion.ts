// How vehicles and works lean, steer, spin and recoil. Figures ease by the tick, so a paused frame changes nothing.

import { clamp, offset, wrapAngle } from '../../core/base/math.ts';
import type { Point } from '../../core/base/math.ts';
import { TICK_S } from '../../core/base/time.ts';
import { isVehicle } from '../../core/protocol/queries.ts';
import type { Body, Vehicle } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { DUMP } from '../../core/rules/hold.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import { WADING_M, type Terrain } from '../../core/terrain/terrain.ts';
import type { MachinePose } from '../models/machine-bones.ts';
import type { Tilt } from '../models/rigid.ts';
import { Gait } from './actor.ts';
import type { Actor, Moment } from './actor.ts';

const FOOTPRINTS: Record<string, { lengthM: number; widthM: number }> = { ...VEHICLES, ...WORKS };

/** Ground that falls away more steeply than this, as it does off the side of a bridge, is not driven on. */
const STEEPEST = 0.6;
const MAX_STEER = 0.55;
const MAX_BANK = 0.45;
const MAX_ELEVATION = 0.5;
const RECOIL_S = 0.45;
const IDLE_ROTOR_SPEED = 0.22;

/** The pitch and roll of something that rests on the ground at its ends and sides. */
export function tiltOnGround(terrain: Terrain, at: Point, heading: number, kind: Body['kind'], out: Tilt): Tilt {
  const footprint = FOOTPRINTS[kind];
  const east = Math.sin(heading);
  const south = -Math.cos(heading);
  out.pitch = slopeAlong(terrain, at, east, south, footprint ? footprint.lengthM * 0.38 : 1);
  out.roll = -slopeAlong(terrain, at, -south, east, footprint ? footprint.widthM * 0.42 : 0.5);
  return out;
}

function slopeAlong(terrain: Terrain, { x, z }: Point, east: number, south: number, reachM: number): number {
  const middle = terrain.walkY(x, z);
  const ahead = (terrain.walkY(x + east * reachM, z + south * reachM) - middle) / reachM;
  const behind = (middle - terrain.walkY(x - east * reachM, z - south * reachM)) / reachM;
  const slope = Math.abs(ahead) > STEEPEST ? behind : Math.abs(behind) > STEEPEST ? ahead : (ahead + behind) / 2;
  return Math.abs(slope) > STEEPEST ? 0 : Math.atan(slope);
}

const tilt: Tilt = { yaw: 0, pitch: 0, roll: 0 };

function isBeached(terrain: Terrain, craft: Readonly<Body>): boolean {
  const bow = offset(craft, craft.heading, VEHICLES.craft.lengthM / 2);
  return craft.speed === 0 && terrain.waterDepthM(bow.x, bow.z) < WADING_M;
}

export function observeMachine(actor: Actor, terrain: Terrain, smoothly: boolean): void {
  const { body } = actor;
  actor.moveTo(body, smoothly);

  const gait = (actor.gait ??= new Gait());
  const turnPerS = actor.dHeading / TICK_S;
  const accelMps2 = smoothly ? (body.speed - gait.speed) / TICK_S : 0;
  const flying = body.pose === 'flying';
  gait.speed = body.speed;
  actor.aloftM = flying ? body.y - terrain.groundY(body.x, body.z) : 0;

  if (flying) {
    // A helicopter tips its rotor the way that it wants to go.
    const tip = isVehicle(body) ? clamp(-0.009 * body.speed - 0.025 * accelMps2, -0.3, 0.25) : 0;
    gait.pitch.approach(tip, smoothly ? 0.2 : 1);
    gait.roll.approach(clamp(0.05 * body.speed * turnPerS, -MAX_BANK, MAX_BANK), smoothly ? 0.2 : 1);
  } else if (body.kind !== 'platform') {
    // A platform's deck stays level under its men. What floats takes no notice of the bed under it.
    if (body.y > terrain.walkY(body.x, body.z) + 0.1) tilt.pitch = tilt.roll = 0;
    else tiltOnGround(terrain, body, body.heading, body.kind, tilt);
    gait.pitch.approach(tilt.pitch + clamp(0.006 * accelMps2, -0.04, 0.04), smoothly ? 0.6 : 1);
    gait.roll.approach(tilt.roll - clamp(0.005 * body.speed * turnPerS, -0.05, 0.05), smoothly ? 0.6 : 1);
  }

  const steer = clamp(turnPerS * (body.speed < 0 ? -0.7 : 0.7), -MAX_STEER, MAX_STEER);
  const elevation = body.aiming ? clamp(actor.shotElevation, -0.15, MAX_ELEVATION) : 0;
  gait.steer.approach(steer, smoothly ? 0.4 : 1);
  gait.elevation.approach(elevation, smoothly ? 0.4 : 1);
  const isShut = body.kind === 'craft' ? !isBeached(terrain, body) : flying;
  gait.ramp.approach(isShut ? 0 : 1, smoothly ? 0.25 : 1);
  gait.rotorSpeed.approach(flying ? 1 : IDLE_ROTOR_SPEED, smoothly ? (flying ? 0.3 : 0.03) : 1);
  if (!actor.ghost) gait.rotorS += gait.rotorSpeed.value * TICK_S;
}

export function loadOf(body: Readonly<Body & Partial<Pick<Vehicle, 'supplies'>>>, { dump }: SideView): number {
  if (body.id === dump?.work) return dump.supplies / DUMP.supplies;
  const capacity = isVehicle(body) ? VEHICLES[body.kind].supplies : 0;
  return capacity && body.supplies !== undefined ? body.supplies / capacity : 1;
}

export function poseMachine(actor: Actor, moment: Moment, pose: MachinePose): void {
  const { body, gait, ghost } = actor;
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
  pose.built = body.pose === 'site' ? Math.min(body.health, 0.999) : 1;
  pose.wrecked = false;
  pose.quirk = actor.quirk;
  pose.timeS = tick * TICK_S;

  // A tank rocks away from its gun.
  const rock = actor.shotWeapon === 'tankGun' ? 0.045 * recoil : 0;
  pose.pitch = gait.pitch.at(back) + rock * Math.cos(pose.turret);
  pose.roll = gait.roll.at(back) - rock * Math.sin(pose.turret);
  pose.liftM = body.pose === 'flying' ? 0.12 * Math.sin(pose.timeS * 1.7 + actor.quirk * 6) : 0;
}
