// Beds that loop, and calls that are scattered over them so that nothing is heard to repeat.

import { run, strikes } from '../synth/recipe.ts';
import { knock, tail, thump, type Sound } from './sound.ts';

const CALL = { takes: 3, db: -32, reachM: 70, priority: 0.5 };
const FAR_RIFLES = strikes(0.3, 0.9, 1.15, 2.6, 3.05, 4.4, 4.6, 5.9, 6.7, 7.9, 8.15, 9.6, 10.4);

function farBurst(atS: number, rounds: number): ReturnType<typeof run> {
  return run(atS, 0.1, Array(rounds).fill(0));
}

export const AMBIENT_SOUNDS = {
  wind: {
    about: 'Steady wind over open ground, with slow gusts',
    seconds: 13,
    loops: true,
    db: -32,
    layers: [
      { wave: 'noise', gain: 0.6, lowpass: 260, throb: { hz: 0.15, depth: 0.5 } },
      { wave: 'noise', gain: 0.6, band: 520, q: 1.6, waver: { hz: 0.23, cents: 450 }, throb: { hz: 0.23, depth: 0.7 } },
      {
        wave: 'noise',
        gain: 0.14,
        band: 1150,
        q: 12,
        waver: { hz: 0.08, cents: 400 },
        throb: { hz: 0.38, depth: 0.9 },
      },
    ],
  },
  sand: {
    about: 'Dry desert wind hissing over sand',
    seconds: 7,
    loops: true,
    db: -39,
    layers: [
      { wave: 'noise', gain: 0.6, band: 4200, waver: { hz: 0.14, cents: 400 }, throb: { hz: 0.28, depth: 0.8 } },
      { wave: 'crackle', gain: 0.15, highpass: 5000 },
    ],
  },
  leaves: {
    about: 'Leaves rustling in a light breeze',
    seconds: 7,
    loops: true,
    db: -37,
    layers: [
      { wave: 'noise', gain: 0.5, band: 2600, q: 0.7, throb: { hz: 0.14, depth: 0.7 } },
      { wave: 'crackle', gain: 0.35, band: 3800, throb: { hz: 0.43, depth: 0.8 } },
    ],
  },
  cicadas: {
    about: 'Cicadas on a hot hillside',
    seconds: 6,
    loops: true,
    db: -41,
    layers: [
      { wave: 'noise', gain: 0.6, band: 5400, q: 14, throb: { hz: 9, depth: 0.9, beats: true } },
      { wave: 'noise', gain: 0.5, band: 6700, q: 18, throb: { hz: 0.33, depth: 0.9 } },
    ],
  },
  stream: {
    about: 'A shallow river running over stones',
    seconds: 5,
    loops: true,
    db: -30,
    layers: [
      { wave: 'noise', gain: 0.4, band: 1900, q: 0.6 },
      { wave: 'crackle', gain: 0.7, band: 800, q: 9, waver: { hz: 7.4, cents: 700 } },
      { wave: 'crackle', gain: 0.5, band: 1500, q: 9, waver: { hz: 11, cents: 600 } },
    ],
  },
  surf: {
    about: 'Waves breaking on a beach and drawing back',
    seconds: 12,
    loops: true,
    db: -23,
    layers: [
      { wave: 'noise', gain: 0.18, lowpass: 420 },
      { wave: 'noise', gain: 0.8, lowpass: 900, attack: 1.6, swells: true, decay: 4, at: [[0.5], [6.8, 0, 0.75]] },
      { wave: 'noise', gain: 0.3, band: 3200, q: 0.6, attack: 0.8, decay: 6, at: [[1.9], [8.2, 0, 0.75]] },
    ],
  },
  farBattle: {
    about: 'A battle a mile away: muffled rifles, machine guns and the thud of shells',
    seconds: 11,
    loops: true,
    db: -19,
    layers: [
      { ...knock(0.5, 430, 1.2, 0.3, FAR_RIFLES), lowpass: 900 },
      { ...knock(0.35, 300, 1.5, 0.14, [...farBurst(1.6, 6), ...farBurst(5.1, 4), ...farBurst(8.6, 8)]), lowpass: 700 },
      thump(0.5, 48, 0.9, strikes(3.5, 7.2)),
      { ...tail(0.3, 420, 2.6), at: strikes(3.5, 7.2) },
      { wave: 'noise', gain: 0.07, lowpass: 160, throb: { hz: 0.45, depth: 0.6 } },
    ],
  },
  songbird: {
    ...CALL,
    about: 'One short phrase of a small songbird',
    seconds: 1.2,
    layers: [
      {
        wave: 'sine',
        gain: 1,
        hz: [4300, 3000],
        attack: 0.012,
        decay: 0.1,
        at: run(0, 0.11, [0, 0, 1, null, 4, 3, 2]),
      },
      {
        wave: 'sine',
        gain: 0.6,
        hz: [3100, 4400],
        attack: 0.03,
        hold: 0.12,
        decay: 0.12,
        at: 0.8,
        waver: { hz: 34, cents: 170 },
      },
    ],
  },
  hawk: {
    ...CALL,
    about: 'One distant cry of a hawk',
    seconds: 1.3,
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: [2900, 1900],
        band: 2700,
        q: 2,
        glide: 2,
        attack: 0.08,
        hold: 0.35,
        decay: 0.8,
        waver: { hz: 55, cents: 45 },
      },
    ],
  },
  gull: {
    ...CALL,
    about: 'A seagull calling three times',
    seconds: 1.3,
    layers: [
      {
        wave: 'sawtooth',
        gain: 1,
        hz: [1250, 760],
        band: 2100,
        q: 2,
        glide: 0.5,
        attack: 0.04,
        hold: 0.1,
        decay: 0.2,
        at: run(0, 0.34, [1, 0, -1]),
      },
    ],
  },
} satisfies Record<string, Sound>;
