// Turns a pose into a move for each of a soldier's bones. Limbs bend to reach their hands and feet.

import { InputError } from '../../core/base/input-error.ts';
import { clamp, HALF_PI, lerp } from '../../core/base/math.ts';
import { cross, gap, mix, plus, scaled, unit, type Triple } from '../triples.ts';
import type { Rig } from './rig.ts';
import { BONE_FLOATS, nestIn, setCarry, setTurn, transformed } from './rigid.ts';
import { CLIPS } from './soldier-clips.ts';
import type { Hands, Pose } from './soldier-poses.ts';

const LIMBS = ['armL', 'elbowL', 'armR', 'elbowR', 'legL', 'kneeL', 'legR', 'kneeR'] as const;
const GUNS = ['rifle', 'longRifle', 'mg'] as const;

export const SOLDIER_BONES = ['torso', 'head', ...LIMBS, ...GUNS, 'launcher', 'bipod', 'shovel'] as const;
export type SoldierBone = (typeof SOLDIER_BONES)[number];

const LOWEST_JOINT = 0.6;
const BIPOD_FOLDED = 1.45;
const DROPPED_AT: Triple = [2, 1, -10];

function offsetOf(bone: SoldierBone): number {
  return SOLDIER_BONES.indexOf(bone) * BONE_FLOATS;
}

class Skeleton {
  readonly moves = new Float32Array(SOLDIER_BONES.length * BONE_FLOATS);
  readonly #rig: Rig;

  constructor(rig: Rig) {
    this.#rig = rig;
  }

  rest(bone: SoldierBone, point: 'pivot' | 'tip' = 'pivot'): Triple {
    const found = this.#rig.parts[bone]?.[point];
    if (!found) throw new InputError(`a soldier needs a part "${bone}" with a ${point}`);
    return found;
  }

  /** Where a point of the resting model is once `bone` has moved. */
  carried(bone: SoldierBone, point: Triple): Triple {
    return transformed(this.moves, offsetOf(bone), point);
  }

  place(bone: SoldierBone, at: Triple, yaw: number, pitch: number, roll = 0): void {
    setTurn(this.moves, offsetOf(bone), { yaw, pitch, roll });
    setCarry(this.moves, offsetOf(bone), this.rest(bone), at);
  }

  /** Makes a bone that has been placed on the resting model follow another. */
  attach(bone: SoldierBone, to: SoldierBone): void {
    nestIn(this.moves, offsetOf(bone), this.moves, offsetOf(to));
  }

  /** Bends a limb of two bones from `root` to `goal`, with its joint toward `bend`. Elbows fold against knees. */
  reach(upper: SoldierBone, lower: SoldierBone, root: Triple, goal: Triple, bend: Triple): void {
    const upperLength = gap(this.rest(upper), this.rest(lower));
    const lowerLength = gap(this.rest(lower), this.rest(lower, 'tip'));
    const span = clamp(gap(root, goal), 1, upperLength + lowerLength);
    const toward = unit(plus(goal, root, -1));
    const along = (upperLength ** 2 - lowerLength ** 2 + span ** 2) / (2 * span);
    const aside = Math.sqrt(Math.max(0, upperLength ** 2 - along ** 2));
    const jointOn = (hinge: Triple): Triple => plus(plus(root, toward, along), cross(hinge, toward), aside);

    // A joint that would go into the ground swings out to the side.
    const outward: Triple = [0, 0.3, Math.sign(this.rest(upper)[2])];
    const hinges = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => unit(cross(toward, mix(bend, outward, share))));
    const hinge = hinges.find((tried) => jointOn(tried)[1] > LOWEST_JOINT) ?? hinges[hinges.length - 1];
    const joint = jointOn(hinge);

    const right = scaled(hinge, upper.startsWith('arm') ? -1 : 1);
    this.#hang(upper, root, joint, right);
    this.#hang(lower, joint, plus(root, toward, span), right);
  }

  /** Points a bone that hangs straight down at rest from one point to another. */
  #hang(bone: SoldierBone, from: Triple, to: Triple, right: Triple): void {
    const up = unit(plus(from, to, -1));
    const ahead = cross(up, right);
    for (let axis = 0; axis < 3; axis++)
      this.moves.set([ahead[axis], up[axis], right[axis]], offsetOf(bone) + axis * 4);
    setCarry(this.moves, offsetOf(bone), this.rest(bone), from);
  }
}

function sling(skeleton: Skeleton, bone: SoldierBone, side: number): void {
  skeleton.place(bone, plus(skeleton.rest('torso'), [-6, 5, -side]), side * HALF_PI, 1);
  skeleton.attach(bone, 'torso');
}

/** Places everything that can be carried, and returns where the left and right hands must be. */
function placeWeapons(skeleton: Skeleton, hands: Hands, chest: Triple): [Triple, Triple] {
  for (const gun of GUNS) sling(skeleton, gun, -1);
  sling(skeleton, 'launcher', 1);

  if (hands.holds === 'nothing') {
    const { dropped } = hands;
    if (dropped !== undefined) {
      const at = mix([5, 14, 1], DROPPED_AT, dropped);
      for (const gun of GUNS) skeleton.place(gun, at, -0.6 - dropped * 0.5, 0, dropped * HALF_PI);
    }
    return [plus(chest, hands.left), plus(chest, hands.right)];
  }

  const grip = plus(chest, hands.grip);
  const held = hands.holds === 'gun' ? GUNS : [hands.holds];
  for (const bone of held) skeleton.place(bone, grip, hands.yaw, hands.pitch);
  return [skeleton.carried(held[0], skeleton.rest(held[0], 'tip')), grip];
}

/** The moves of `SOLDIER_BONES`, in order, in metres. */
function soldierBones(rig: Rig, { stance, hands, bipod = 0 }: Pose): Float32Array {
  const skeleton = new Skeleton(rig);
  const { moves } = skeleton;

  // The trunk twists about the spine and then leans.
  const leaning = new Float32Array(BONE_FLOATS);
  setTurn(leaning, 0, { yaw: 0, pitch: -stance.lean, roll: 0 });
  setCarry(leaning, 0, stance.hips, stance.hips);
  skeleton.place('torso', stance.hips, stance.twist, 0);
  nestIn(moves, offsetOf('torso'), leaning, 0);
  const onTrunk = (bone: SoldierBone): Triple => skeleton.carried('torso', skeleton.rest(bone));

  skeleton.place('head', onTrunk('head'), stance.look, stance.nod);

  const [handL, handR] = placeWeapons(skeleton, hands, mix(onTrunk('armL'), onTrunk('armR'), 0.5));
  skeleton.reach('armL', 'elbowL', onTrunk('armL'), handL, [-0.3, -1, -0.6]);
  skeleton.reach('armR', 'elbowR', onTrunk('armR'), handR, [-0.3, -1, 0.8]);

  const hip = (bone: SoldierBone): Triple => plus(stance.hips, plus(skeleton.rest(bone), skeleton.rest('torso'), -1));
  const [ahead, up, right] = stance.knees;
  skeleton.reach('legL', 'kneeL', hip('legL'), stance.footL, [ahead, up, -right]);
  skeleton.reach('legR', 'kneeR', hip('legR'), stance.footR, stance.knees);

  skeleton.place('bipod', skeleton.rest('bipod'), 0, lerp(-BIPOD_FOLDED, 0, bipod));
  skeleton.attach('bipod', 'mg');

  for (let at = 3; at < moves.length; at += 4) moves[at] *= rig.voxelM;
  return moves;
}

/** Every frame of every clip, in the order of their rows. */
export function bakeClips(rig: Rig): Float32Array[] {
  return Object.values(CLIPS).flatMap(({ frames, loops, pose }) =>
    Array.from({ length: frames }, (_, frame) => soldierBones(rig, pose(frame / (loops ? frames : frames - 1)))),
  );
}
