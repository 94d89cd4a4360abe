// Sounds for the player, which have no place on the field. The tuned ones are in the music's key.

import { run, strikes, type Layer, type Note } from '../synth/recipe.ts';
import { brass, D3_HZ } from './score.ts';
import { crack, knock, thump, type Sound } from './sound.ts';

const ANSWER = { seconds: 0.3, db: -21, priority: 20 };
const NEWS = { seconds: 1.6, db: -16, priority: 30 };
const RESULT = { seconds: 4.5, db: -11, priority: 100 };

function blip(at: readonly Note[], decay = 0.1): Layer {
  return { wave: 'square', gain: 0.5, hz: 4 * D3_HZ, lowpass: 2400, attack: 0.002, decay, at };
}

function chime(at: readonly Note[]): Layer[] {
  return [
    { wave: 'triangle', gain: 1, hz: 4 * D3_HZ, attack: 0.003, decay: 0.9, at },
    { wave: 'sine', gain: 0.2, hz: 16 * D3_HZ, attack: 0.003, decay: 0.3, at },
  ];
}

function ending(steps: readonly number[], chord: readonly number[]): Layer[] {
  return [
    brass(0.8, 0.2, run(0, 0.38, steps)),
    brass(
      0.5,
      1.4,
      chord.map((pitch) => [1.2, pitch]),
    ),
    thump(1.4, 55, 0.9, strikes(0, 1.2)),
    { wave: 'noise', gain: 0.12, band: 5000, q: 0.5, attack: 1.2, swells: true, decay: 2.4 },
  ];
}

/** A buzz through two wandering resonances, in the rhythm of syllables. */
function babble(band: number, hz: number): Layer {
  const at = run(0, 0.15, [2, 0, 1, null, 3, 0, -1, -3]);
  return {
    wave: 'sawtooth',
    gain: 1,
    hz: [135, 110],
    band: [band, hz],
    q: 4,
    glide: 0.2,
    attack: 0.02,
    hold: 0.06,
    decay: 0.1,
    at,
  };
}

export const CUES = {
  select: {
    ...ANSWER,
    about: 'A soft, short interface blip',
    db: -23,
    layers: [blip([[0, 7]], 0.07), crack(0.2, 3000, 0.008)],
  },
  order: { ...ANSWER, about: 'Two quick rising interface blips', layers: [blip(run(0, 0.06, [0, 7]))] },
  attack: {
    ...ANSWER,
    about: 'Three hard, urgent interface blips',
    layers: [blip(run(0, 0.05, [12, 12, 3]), 0.07), thump(0.5, 120, 0.1)],
  },
  refuse: {
    ...ANSWER,
    about: 'A low double buzz of refusal',
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: D3_HZ,
        chorus: 30,
        lowpass: 1100,
        hold: 0.06,
        decay: 0.04,
        at: run(0, 0.12, [0, -1]),
      },
    ],
  },
  contact: { ...NEWS, about: 'One short sonar-like ping', seconds: 0.9, db: -24, layers: chime([[0, 14]]) },
  alarm: {
    ...NEWS,
    about: 'A short two-tone military alarm',
    seconds: 1,
    layers: [{ ...blip(run(0, 0.19, [6, 0, 6, 0])), hold: 0.12 }],
  },
  gain: {
    ...NEWS,
    about: 'A short rising brass call of success',
    layers: [
      brass(1, 0.08, run(0, 0.14, [7, 12])),
      brass(0.7, 0.4, [
        [0.28, 19],
        [0.28, 12],
      ]),
      thump(1, 70, 0.4, 0.28),
    ],
  },
  loss: {
    ...NEWS,
    about: 'A short falling brass call of loss',
    layers: [
      brass(1, 0.12, run(0, 0.2, [8, 7])),
      brass(0.7, 0.4, [
        [0.4, 3],
        [0.4, -5],
      ]),
      thump(1.2, 50, 0.6, 0.4),
    ],
  },
  built: {
    ...NEWS,
    about: 'Two bright chimes for a finished job',
    seconds: 1.1,
    db: -21,
    layers: chime(run(0, 0.11, [0, 7])),
  },
  fob: {
    ...NEWS,
    about: 'Four rising chimes over a drum',
    db: -18,
    layers: [...chime(run(0, 0.11, [0, 3, 7, 12])), thump(1, 70, 0.4)],
  },
  arrival: {
    ...NEWS,
    about: 'A short roll on a snare drum',
    seconds: 0.6,
    db: -25,
    layers: [
      knock(1, 2400, 0.7, 0.12, [[0, 0, 0.5], [0.07, 0, 0.5], [0.14, 0, 0.6], [0.28]]),
      thump(0.5, 170, 0.1, 0.28),
    ],
  },
  wave: {
    ...NEWS,
    about: 'A hand-cranked siren winding up and down',
    seconds: 3.5,
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: [190, 590],
        chorus: 18,
        lowpass: 1700,
        glide: 1.2,
        attack: 0.7,
        hold: 0.9,
        decay: 1.9,
        waver: { hz: 0.22, cents: 260 },
      },
    ],
  },
  victory: { ...RESULT, about: 'A short, triumphant brass fanfare', layers: ending([7, 12, 14], [0, 7, 16, 19]) },
  defeat: { ...RESULT, about: 'A short, mournful brass phrase', layers: ending([8, 7, 2], [-12, -5, 0, 3]) },
  draw: { ...RESULT, about: 'A short, unresolved brass phrase', layers: ending([7, 5, 7], [-5, 0, 5, 7]) },
  keyDown: {
    about: 'The click and chirp of a radio’s talk button',
    seconds: 0.14,
    db: -24,
    layers: [crack(1, 800, 0.012), { wave: 'sine', gain: 0.4, hz: 1480, hold: 0.045, decay: 0.02, at: 0.03 }],
  },
  keyUp: {
    about: 'A short burst of radio squelch',
    seconds: 0.2,
    takes: 2,
    db: -25,
    layers: [{ wave: 'noise', gain: 0.5, band: 2000, hold: 0.09, decay: 0.03 }, crack(1, 800, 0.012, 0.11)],
  },
  hiss: {
    about: 'Faint, steady radio static',
    seconds: 2,
    loops: true,
    db: -42,
    layers: [
      { wave: 'noise', gain: 0.5, band: 1800, q: 0.6 },
      { wave: 'crackle', gain: 0.3, band: 2200 },
    ],
  },
  /** Stands in for a radio line that has no clip. */
  chatter: {
    about: 'Garbled speech on a military radio',
    seconds: 1.4,
    takes: 2,
    db: -14,
    layers: [babble(420, 760), babble(2100, 1150)],
  },
} satisfies Record<string, Sound>;
