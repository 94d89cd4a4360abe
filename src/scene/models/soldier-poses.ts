// A soldier's animations, as poses in cells: ahead, up and right of the point that he stands on.

import { lerp, PI, ramp, smoothstep, TAU } from '../../core/base/math.ts';
import { mix, plus, type Triple } from '../triples.ts';

/** The trunk, head and legs. Angles are radians: `lean` forward, `twist` and `look` to the right, `nod` up. */
export type Stance = {
  hips: Triple;
  lean: number;
  twist: number;
  look: number;
  nod: number;
  footL: Triple;
  footR: Triple;
  /** The way that the right knee points. The left mirrors it. */
  knees: Triple;
};

/** Hands and grips are measured from the middle of the shoulders. Whatever is not held is slung, or dropped. */
export type Hands =
  | { holds: 'gun' | 'launcher' | 'shovel'; grip: Triple; yaw: number; pitch: number }
  | { holds: 'nothing'; left: Triple; right: Triple; dropped?: number };

/** `bipod` runs from 0, folded, to 1, down. */
export type Pose = { stance: Stance; hands: Hands; bipod?: number };

const AT_EASE: Stance = {
  hips: [0, 10.7, 0],
  lean: 0.04,
  twist: 0.2,
  look: 0,
  nod: 0,
  footL: [2, 0, -2.6],
  footR: [-2, 0, 2.8],
  knees: [1, 0, 0],
};
const BRACED: Stance = {
  ...AT_EASE,
  hips: [0, 10.1, 0],
  lean: 0.12,
  twist: 0.55,
  footL: [4, 0, -2],
  footR: [-4, 0, 2.6],
};
const KNEELING: Stance = { ...BRACED, hips: [-1, 6.3, 0], lean: 0.16, footL: [4.5, 0, -2.4], footR: [-6.5, 2.2, 2.4] };
const PRONE: Stance = {
  ...AT_EASE,
  hips: [-3, 2.6, 0],
  lean: 1.36,
  twist: 0.1,
  footL: [-13.4, 2, -4],
  footR: [-13, 2, 5],
  knees: [0, -1, 0.5],
};
const ON_BACK: Stance = {
  hips: [-3, 2.4, 0],
  lean: -1.42,
  twist: 0.15,
  look: 0,
  nod: 1.35,
  footL: [7.4, 1.4, -4.5],
  footR: [4.5, 1, 4],
  knees: [0.1, 1, 0.3],
};
const FACE_DOWN: Stance = {
  ...PRONE,
  hips: [2, 2, 0],
  lean: 1.55,
  nod: -1.4,
  footL: [-8.6, 1.6, -3],
  footR: [-6, 1.6, 6],
};

function blend(from: Stance, to: Stance, share: number): Stance {
  return {
    hips: mix(from.hips, to.hips, share),
    lean: lerp(from.lean, to.lean, share),
    twist: lerp(from.twist, to.twist, share),
    look: lerp(from.look, to.look, share),
    nod: lerp(from.nod, to.nod, share),
    footL: mix(from.footL, to.footL, share),
    footR: mix(from.footR, to.footR, share),
    knees: mix(from.knees, to.knees, share),
  };
}

/** The value at a share of the way through evenly spaced keys. */
function through<T>(keys: readonly T[], share: number, between: (from: T, to: T, share: number) => T): T {
  const along = share * (keys.length - 1);
  const key = Math.min(keys.length - 2, Math.floor(along));
  return between(keys[key], keys[key + 1], along - key);
}

function acrossChest(sway = 0): Hands {
  return { holds: 'gun', grip: [4.6, -2.6, 2.6 + sway], yaw: -0.9 + sway * 0.15, pitch: -0.3 };
}

function shouldered(holds: 'gun' | 'launcher', flat: number, kick: number): Hands {
  const grip: Triple = holds === 'gun' ? mix([5.4, -1, 2], [4.6, 1, 1], flat) : mix([4, -1, 4.6], [2.4, 1, 3.6], flat);
  return { holds, grip: plus(grip, [-1.3, 0.2, 0], kick), yaw: 0, pitch: 0.09 * kick };
}

/** Takes 0 for standing, a half for kneeling and 1 for lying. */
export function aiming(holds: 'gun' | 'launcher', kick: number): (low: number) => Pose {
  return (low) => {
    const stance = through([BRACED, KNEELING, PRONE], low, blend);
    const flat = ramp(low, 0.5, 1);
    const rocked = { ...stance, lean: stance.lean - 0.08 * kick * (1 - flat) };
    return { stance: rocked, hands: shouldered(holds, flat, kick), bipod: flat };
  };
}

export function resting(low: number): Pose {
  if (low > 0.6) return aiming('gun', 0)(low);
  return { stance: through([AT_EASE, { ...KNEELING, twist: 0.2 }, PRONE], low, blend), hands: acrossChest() };
}

export function watching(turn: number): Pose {
  const look = 0.7 * Math.sin(turn * TAU) ** 3;
  return { stance: { ...AT_EASE, look, twist: 0.2 + look * 0.15 }, hands: acrossChest() };
}

/** `effort` is 1 for a run. A foot is on the ground for the first half of its turn. */
export function gait(effort: number, hands: 'carry' | 'gun' | 'launcher', kick = 0): (turn: number) => Pose {
  return (turn) => {
    const angle = turn * TAU;
    const foot = (phase: number, right: number): Triple => {
      const lift = Math.max(0, -Math.sin(phase + 0.55)) * (4.8 - 1.8 * Math.cos(phase));
      return [(7.4 * Math.cos(phase) - 1.2) * effort, lift * effort, right];
    };
    const sway = Math.cos(angle) * effort;
    const stance: Stance = {
      ...AT_EASE,
      hips: [0, 10.6 - effort * (1 - 0.7 * Math.cos(2 * angle + 0.9)), 0],
      lean: (hands === 'carry' ? 0.32 : 0.18) * effort,
      twist: hands === 'carry' ? 0.2 + 0.14 * sway : BRACED.twist,
      footL: foot(angle, -2),
      footR: foot(angle + PI, 2),
    };
    return { stance, hands: hands === 'carry' ? acrossChest(0.7 * sway) : shouldered(hands, 0, kick) };
  };
}

export function crawling(turn: number): Pose {
  const push = Math.sin(turn * TAU);
  const foot = (side: number): Triple => [-11.6 + 2.2 * push * side, 1.8, side * 3.6];
  const stance: Stance = {
    ...PRONE,
    twist: 0.2 * push,
    knees: [0, -0.3, 1],
    footL: foot(-1),
    footR: foot(1),
  };
  return { stance, hands: { holds: 'gun', grip: [5.4 - push, -0.4, 2.4], yaw: -0.9 - 0.3 * push, pitch: 0 } };
}

export function throwing(share: number): Pose {
  const wound = { ...BRACED, hips: [-1.5, 10, 0] as const, lean: -0.25, twist: 1 };
  const loosed = { ...BRACED, hips: [1.5, 9.6, 0] as const, lean: 0.45, twist: -0.5 };
  const right = through<Triple>(
    [
      [3, -2, 4],
      [-8, 1, 6],
      [-7, 6, 5],
      [3, 9, 4],
      [10, 1, 2],
      [6, -5, 1],
    ],
    share,
    mix,
  );
  const left = through<Triple>(
    [
      [4, -2, -1],
      [10, 2, -3],
      [10, 3, -3],
      [5, -3, -6],
      [-4, -5, -6],
      [0, -6, -5],
    ],
    share,
    mix,
  );
  return {
    stance: through([BRACED, wound, wound, BRACED, loosed, BRACED], share, blend),
    hands: { holds: 'nothing', left, right },
  };
}

export function digging(turn: number): Pose {
  const down = 0.5 + 0.5 * Math.cos(turn * TAU);
  const toss = Math.max(0, -Math.sin(turn * TAU - 0.6));
  const stance = { ...BRACED, hips: [-1, 10 - down, 0] as const, lean: 0.2 + 0.55 * down, nod: -0.4 * down };
  const grip = mix([2.6, -5, 3], [2.4, -4.6, 1.5], down);
  return { stance, hands: { holds: 'shovel', grip, yaw: -0.15 - 0.7 * toss, pitch: lerp(0.3, -0.85, down) } };
}

/** A vault: hands down on the top, legs swung up and over to one side. */
export function climbing(turn: number): Pose {
  const up = Math.sin(turn * PI) ** 0.7;
  const swing = lerp(-4, 5, turn);
  const stance: Stance = {
    ...AT_EASE,
    hips: [0, 10 + 6 * up, 0],
    lean: 0.3 + 0.45 * up,
    twist: -0.3 * up,
    footL: [swing + 2, 11 * up, -2 + 3 * up],
    footR: [swing - 3, 10 * up, 2 + 5 * up],
  };
  return { stance, hands: { holds: 'nothing', left: [4 - swing / 2, -8, -4], right: [5 - swing / 2, 2 - 9 * up, 5] } };
}

export function tending(turn: number): Pose {
  const press = Math.sin(turn * TAU);
  const stance = { ...KNEELING, lean: 0.7 + 0.08 * press, twist: 0, nod: -0.5 };
  return { stance, hands: { holds: 'nothing', left: [5 + press, -6.5, -2], right: [5.5, -5.5 - 1.5 * press, 2] } };
}

export function servingGun(kick: number): Pose {
  const stance = { ...BRACED, hips: [0, 9, 0] as const, lean: 0.25 - 0.08 * kick, twist: 0 };
  return { stance, hands: { holds: 'nothing', left: [7.5, -2, -2], right: [7.5, -2, 2] } };
}

function falling(struck: Stance, landed: Stance, reach: number): (share: number) => Pose {
  return (share) => {
    const left = through<Triple>(
      [
        [5, -3, -1],
        [3, 5, -9],
        [reach * 4, -1.5, -11],
      ],
      share,
      mix,
    );
    const right = through<Triple>(
      [
        [4, -3, 3],
        [1, 6, 9],
        [reach * -3, -1.5, 11],
      ],
      share,
      mix,
    );
    const stance = through([AT_EASE, struck, landed], share ** 1.3, blend);
    return { stance, hands: { holds: 'nothing', left, right, dropped: smoothstep(share, 0, 0.8) } };
  };
}

export const fallingBack = falling({ ...AT_EASE, hips: [-2, 8.5, 0], lean: -0.6, nod: 0.7 }, ON_BACK, -1);
export const fallingForward = falling({ ...KNEELING, hips: [1, 6.5, 0], lean: 0.4, nod: -0.5 }, FACE_DOWN, 1);

/** Propped up and waving, which tells him from the dead at any distance. */
export function wounded(turn: number): Pose {
  const wave = Math.sin(turn * TAU);
  const stance = { ...ON_BACK, lean: -1.1 + 0.08 * wave, twist: -0.5, nod: 0.7, footR: [2, 0.5, 3] as const };
  return {
    stance,
    hands: { holds: 'nothing', left: [-1, -4.5, -7], right: [5 + 2.5 * wave, 11, 2 + 2 * wave], dropped: 1 },
  };
}
