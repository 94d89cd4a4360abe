// Poses a vehicle, work or wreck. It runs for each one in view every frame, so it allocates nothing.

import { TAU } from '../../core/base/math.ts';
import type { Triple } from '../triples.ts';
import { NO_FRACTION } from '../vector.ts';
import type { Bone, Model } from './model.ts';
import type { Rig } from './rig.ts';
import { BONE_FLOATS, nestIn, setCarry, setTurn } from './rigid.ts';
import type { Turn } from './rigid.ts';

/** Angles are radians: nose up, right side down, and to the right. */
export class MachinePose {
  readonly yaw = 0;
  pitch = NO_FRACTION;
  roll = NO_FRACTION;
  liftM = NO_FRACTION;
  /** From the hull's heading. */
  turret = NO_FRACTION;
  elevation = NO_FRACTION;
  /** 1 as the gun fires, and 0 once it has run out again. */
  recoil = NO_FRACTION;
  /** Signed, so reversing turns the wheels backward. */
  travelM = NO_FRACTION;
  steer = NO_FRACTION;
  /** Seconds of running at full speed, and the share of that speed now. */
  rotorS = NO_FRACTION;
  rotorSpeed = NO_FRACTION;
  /** Each from 0 to 1. */
  ramp = NO_FRACTION;
  load = 1;
  built = 1;
  wrecked = false;
  /** From 0 to 1: makes each wreck and each flag unlike the next. */
  quirk = NO_FRACTION;
  timeS = NO_FRACTION;
  /** Raises a bone's move from the plane that the model rests on to the ground under its pivot. */
  setOnGround: (pivot: Triple, move: Float32Array, at: number) => void = () => {};

  /** Stops everything that moves. How it lies is still to be set. */
  wreck(): void {
    this.wrecked = true;
    this.built = this.ramp = 1;
    this.turret = this.elevation = this.recoil = this.travelM = this.steer = this.rotorS = this.rotorSpeed = 0;
  }
}

const DISC_ABOVE_SPEED = 0.6;
const turn: Turn = { yaw: NO_FRACTION, pitch: NO_FRACTION, roll: NO_FRACTION };
const whole = new Float32Array(BONE_FLOATS);

function isShown({ motion, wreck, builtAt, goneAt }: Bone, pose: MachinePose, { voxelM }: Rig): boolean {
  if (wreck === (pose.wrecked ? 'lost' : 'only') || pose.built < builtAt || pose.built >= goneAt) return false;
  switch (motion?.kind) {
    case 'disc':
      return pose.rotorSpeed > DISC_ABOVE_SPEED;
    case 'load':
      return pose.load > motion.above;
    case 'track':
      // At true speed the links would only flicker.
      return (Math.floor(pose.travelM / (motion.link * voxelM)) & 1) === motion.phase;
    default:
      return true;
  }
}

function turnAskew({ motion }: Bone, { quirk }: MachinePose): void {
  const side = quirk < 0.5 ? -1 : 1;
  turn.pitch = -0.16;
  if (motion?.kind === 'gun') return;
  turn.yaw = motion ? side * (0.4 + quirk) : 0;
  turn.roll = side * (motion?.kind === 'turret' ? 0.13 : 0.3);
}

function turnInUse({ motion }: Bone, pose: MachinePose, { voxelM }: Rig): void {
  switch (motion?.kind) {
    case 'turret':
      turn.yaw = pose.turret;
      break;
    case 'gun':
      turn.pitch = motion.fixed ? 0 : pose.elevation;
      break;
    case 'wheel':
      turn.yaw = pose.steer * motion.steer;
      turn.pitch = -pose.travelM / (motion.radius * voxelM);
      break;
    case 'rotor':
      if (motion.axis === 'up') turn.yaw = pose.rotorS * motion.turnsPerS * TAU;
      else turn.pitch = pose.rotorS * motion.turnsPerS * TAU;
      break;
    case 'ramp':
      turn.pitch = (pose.ramp * motion.degrees * TAU) / 360;
      break;
    case 'flag':
      turn.yaw = 0.3 * Math.sin(pose.timeS * 2.3 + pose.quirk * TAU) + 0.1 * Math.sin(pose.timeS * 7);
  }
}

function setMotion(out: Float32Array, at: number, bone: Bone, pose: MachinePose, rig: Rig): void {
  const { motion, pivot } = bone;
  turn.yaw = turn.pitch = turn.roll = 0;
  if (pose.wrecked && bone.wreck === 'askew') turnAskew(bone, pose);
  else turnInUse(bone, pose, rig);
  setTurn(out, at, turn);
  setCarry(out, at, pivot, pivot);

  if (motion?.kind === 'footing') pose.setOnGround(pivot, out, at);
  if (motion?.kind === 'gun') {
    const backM = pose.recoil * motion.recoil * rig.voxelM;
    out[at + 3] -= backM * out[at];
    out[at + 7] -= backM * (motion.fixed ? 1 : out[at + 4]);
  }
}

/** Writes a move for each bone. */
export function machineBones({ bones, rig }: Model, pose: MachinePose, out: Float32Array, start: number): void {
  setTurn(whole, 0, pose);
  whole[7] = pose.liftM;

  for (let index = 0; index < bones.length; index++) {
    const bone = bones[index];
    const at = start + index * BONE_FLOATS;
    const outer = bone.parent < 0 ? whole : out;
    const outerAt = bone.parent < 0 ? 0 : start + bone.parent * BONE_FLOATS;
    if (bone.motion || pose.wrecked) {
      setMotion(out, at, bone, pose, rig);
      nestIn(out, at, outer, outerAt);
    } else {
      for (let entry = 0; entry < BONE_FLOATS; entry++) out[at + entry] = outer[outerAt + entry];
    }
  }

  // Hiding comes last, so that a gun outlasts the turret that carried it.
  for (let index = 0; index < bones.length; index++) {
    const at = start + index * BONE_FLOATS;
    if (isShown(bones[index], pose, rig)) continue;
    for (let entry = 0; entry < BONE_FLOATS; entry++) out[at + entry] = 0;
  }
}
