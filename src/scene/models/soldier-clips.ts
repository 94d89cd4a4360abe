import { GRENADES } from '../../core/rules/weapons.ts';
import { NO_FRACTION } from '../vector.ts';
import { aiming, climbing, crawling, digging, fallingBack, fallingForward, gait, resting } from './soldier-poses.ts';
import { servingGun, tending, throwing, watching, wounded } from './soldier-poses.ts';
import type { Pose } from './soldier-poses.ts';

/**
 * What takes a clip from 0 to 1.
 * - posture: how low he is, from standing to lying.
 * - travel: the ground that he covers, round once in `length` metres.
 * - loop: time, round once in `length` seconds.
 * - action: time, once through in `length` seconds.
 */
type Drive = 'posture' | 'travel' | 'loop' | 'action';

export type Clip = {
  drive: Drive;
  length: number;
  frames: number;
  pose: (share: number) => Pose;
  loops: boolean;
  firstRow: number;
};

type Entry = [drive: Drive, length: number, frames: number, pose: Clip['pose']];

function inRows<Name extends string>(entries: Record<Name, Entry>): Record<Name, Clip> {
  let rows = 0;
  const clips = Object.entries<Entry>(entries).map(([name, [drive, length, frames, pose]]) => {
    rows += frames;
    const loops = drive === 'travel' || drive === 'loop';
    return [name, { drive, length, frames, pose, loops, firstRow: rows - frames }];
  });
  return Object.fromEntries(clips);
}

export const CLIPS = inRows({
  watch: ['loop', 7, 16, watching],
  rest: ['posture', 1, 7, resting],
  aim: ['posture', 1, 7, aiming('gun', 0)],
  fire: ['posture', 1, 7, aiming('gun', 1)],
  aimLauncher: ['posture', 1, 7, aiming('launcher', 0)],
  fireLauncher: ['posture', 1, 7, aiming('launcher', 1)],
  serve: ['posture', 1, 1, () => servingGun(0)],
  serveFiring: ['posture', 1, 1, () => servingGun(1)],
  walk: ['travel', 1.9, 12, gait(0.55, 'carry')],
  run: ['travel', 3, 12, gait(1, 'carry')],
  advance: ['travel', 3, 12, gait(0.8, 'gun')],
  advanceFiring: ['travel', 3, 12, gait(0.8, 'gun', 1)],
  advanceLauncher: ['travel', 3, 12, gait(0.8, 'launcher')],
  crawl: ['travel', 1.1, 8, crawling],
  climb: ['travel', 2.4, 8, climbing],
  throw: ['action', GRENADES.throwS, 11, throwing],
  dig: ['loop', 1.2, 10, digging],
  tend: ['loop', 0.9, 6, tending],
  fallBack: ['action', 0.6, 9, fallingBack],
  fallForward: ['action', 0.6, 9, fallingForward],
  wounded: ['loop', 1.3, 8, wounded],
});

/** How far through a clip a man is. */
export class Playhead {
  share = NO_FRACTION;
}

/** The baked row for a share of a clip. A loop goes round; any other stops at its ends. */
export function rowOf({ firstRow, frames, loops }: Clip, { share }: Playhead): number {
  const frame = loops ? (share - Math.floor(share)) * frames : Math.max(0, Math.min(1, share)) * (frames - 1) + 0.5;
  return firstRow + (frame | 0);
}
