import { AMBIENT_SOUNDS } from './ambience.ts';
import { BLAST_SOUNDS } from './blasts.ts';
import { CUES } from './cues.ts';
import { ENGINE_SOUNDS } from './engines.ts';
import { SCORE } from './score.ts';
import type { Sound } from './sound.ts';
import { WEAPON_SOUNDS } from './weapons.ts';
import { WORK_SOUNDS } from './work.ts';

/** In the order of baking. */
const ALL = {
  ...CUES,
  ...ENGINE_SOUNDS,
  ...WEAPON_SOUNDS,
  ...BLAST_SOUNDS,
  ...AMBIENT_SOUNDS,
  ...SCORE,
  ...WORK_SOUNDS,
};

export type SoundName = keyof typeof ALL;
export const SOUNDS: Record<SoundName, Sound> = ALL;
export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

export function isMusic(name: string): boolean {
  return Object.hasOwn(SCORE, name);
}
