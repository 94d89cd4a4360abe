// The music: five stems in D minor that share a tempo and a round of chords, so that any of them can play together.

import { run, type Layer, type Note } from '../synth/recipe.ts';
import { knock, thump, type Sound } from './sound.ts';

/** 96 beats a minute. */
const BAR_S = 2.5;
const BEAT_S = BAR_S / 4;
export const D3_HZ = 146.83;

/** Two bars each of D minor, B flat, F and C, in semitones from D. */
const CHORDS = [
  { root: 0, voices: [0, 7, 15] },
  { root: -4, voices: [0, 8, 15] },
  { root: 3, voices: [3, 10, 19] },
  { root: -2, voices: [2, 10, 17] },
];
const CHORD_S = 2 * BAR_S;
const ROUND_S = CHORDS.length * CHORD_S;
const _ = null;

/** A figure played over each chord in turn. */
function overChords(figure: (chord: (typeof CHORDS)[number], atS: number) => Note[]): Note[] {
  return CHORDS.flatMap((chord, index) => figure(chord, index * CHORD_S));
}

/** Sixteenth notes: X is an accent, x a light stroke. */
function drumming(pattern: string): Note[] {
  return pattern
    .split('')
    .flatMap((mark, step): Note[] => (mark === '.' ? [] : [[(step * BEAT_S) / 4, 0, mark === 'X' ? 1 : 0.4]]));
}

export function brass(gain: number, hold: number, at: readonly Note[]): Layer {
  return { wave: 'sawtooth', gain, hz: D3_HZ, chorus: 5, lowpass: 1300, attack: 0.06, hold, decay: 0.3 + hold, at };
}

const HORN_CALL = run(0, BAR_S / 2, [_, 12, 19, _, 20, 19, 15, _, _, 15, 22, 19, 17, _, 14, _]);
const HORN_ANSWER = run(ROUND_S, BAR_S / 2, [12, _, _, _, _, 15, 12, 8, 10, _, _, _, _, 14, 10, _]);
const THEME = run(
  0,
  BEAT_S,
  [
    [12, _, _, 7, 12, 14, 15, _],
    [15, _, _, 12, 15, 17, 20, _],
    [19, _, _, 15, 19, 20, 22, _],
    [17, _, 19, 17, 14, _, 10, _],
  ].flat(),
);

const STEM = { loops: true, seconds: ROUND_S };

export const SCORE = {
  strings: {
    ...STEM,
    about: 'Slow, low strings',
    db: -20,
    layers: [
      {
        wave: 'sawtooth',
        gain: 0.3,
        hz: D3_HZ,
        chorus: 7,
        lowpass: 750,
        attack: 1.4,
        hold: 3.3,
        decay: 2.4,
        at: overChords(({ voices }, atS) => voices.map((pitch) => [atS, pitch])),
      },
      {
        wave: 'triangle',
        gain: 0.45,
        hz: D3_HZ / 2,
        attack: 0.8,
        hold: 3.9,
        decay: 1.5,
        at: overChords(({ root }, atS) => [[atS, root]]),
      },
    ],
  },
  horn: {
    ...STEM,
    about: 'A lone horn, for when nothing is happening',
    seconds: 2 * ROUND_S,
    db: -22,
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: D3_HZ,
        lowpass: 620,
        attack: 0.22,
        hold: 0.85,
        decay: 1.5,
        at: [...HORN_CALL, ...HORN_ANSWER],
      },
    ],
  },
  pulse: {
    ...STEM,
    about: 'A restless bass, for when the enemy is in sight',
    db: -18,
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: D3_HZ / 2,
        lowpass: [1300, 240],
        glide: 0.18,
        attack: 0.006,
        hold: 0.05,
        decay: 0.3,
        at: overChords(({ root }, atS) =>
          run(
            atS,
            BEAT_S / 2,
            [0, _, 0, 0, _, 0, 12, 0, 0, _, 0, 0, _, 0, 7, 12].map((step) => (step === _ ? _ : root + step)),
          ),
        ),
      },
    ],
  },
  drums: {
    ...STEM,
    about: 'War drums and a marching snare, for a fight',
    seconds: CHORD_S,
    db: -14,
    layers: [
      thump(1, 58, 0.5, drumming('X.....x.X.......X.....x.X..x..x.')),
      knock(0.35, 190, 3, 0.25, drumming('X.....x.X.......X.....x.X..X.XX.')),
      knock(0.4, 2600, 0.6, 0.15, drumming('..xxX..x..xxX.x...xxX..x.xxxXxXx')),
    ],
  },
  theme: {
    ...STEM,
    about: 'Brass, for the height of a battle',
    db: -17,
    layers: [
      brass(1, 0.42, THEME),
      brass(
        0.5,
        0.12,
        overChords(({ root }, atS) => run(atS, BEAT_S * 1.5, [root, root, _, _, root + 7])),
      ),
    ],
  },
} satisfies Record<string, Sound>;
