// Loops at cruising speed. The mixer slows them to an idle.

import type { Layer } from '../synth/recipe.ts';
import type { Sound } from './sound.ts';

const ENGINE = { seconds: 3, loops: true, db: -20, reachM: 40 };
const AIRCRAFT = { ...ENGINE, db: -13, reachM: 85 };

/** Noise that comes in beats. */
function beating(gain: number, band: number, q: number, hz: number, depth = 1): Layer {
  return { wave: 'noise', gain, band, q, throb: { hz, depth, beats: true } };
}

/** An exhaust note at the firing rate, a lope at half of it, and the clatter of injectors. */
function diesel(firingHz: number, brightHz: number): Layer[] {
  return [
    {
      wave: 'sawtooth',
      gain: 0.7,
      hz: firingHz,
      lowpass: brightHz,
      throb: { hz: firingHz / 6, depth: 0.3 },
      waver: { hz: 1, cents: 14 },
    },
    { wave: 'square', gain: 0.25, hz: firingHz / 2, lowpass: brightHz / 2 },
    beating(0.35, brightHz * 0.6, 1, firingHz),
    beating(0.09, 2100, 1.5, firingHz / 2),
  ];
}

function whine(gain: number, hz: number): Layer {
  return { wave: 'triangle', gain, hz, waver: { hz: 0.7, cents: 10 } };
}

export const ENGINE_SOUNDS = {
  truck: { ...ENGINE, about: 'An army truck’s diesel engine at a steady speed', layers: diesel(62, 520) },
  humvee: {
    ...ENGINE,
    about: 'A Humvee’s V8 engine at a steady speed',
    db: -21,
    layers: [...diesel(94, 850), whine(0.02, 760)],
  },
  apc: {
    ...ENGINE,
    about: 'An armoured carrier’s turbo diesel at a steady speed',
    db: -18,
    reachM: 48,
    layers: [...diesel(52, 680), whine(0.045, 1850)],
  },
  tank: {
    ...ENGINE,
    about: 'A battle tank’s engine: a deep rumble under a turbine’s whine',
    db: -16,
    reachM: 58,
    layers: [...diesel(40, 380), { wave: 'noise', gain: 0.4, lowpass: 130 }, whine(0.04, 1180), whine(0.02, 2930)],
  },
  boat: {
    ...ENGINE,
    about: 'A landing craft’s marine diesel, with its exhaust burbling in the water',
    db: -17,
    reachM: 55,
    layers: [
      ...diesel(46, 340),
      beating(0.5, 260, 4, 11.5),
      { wave: 'noise', gain: 0.15, band: 600, q: 5, waver: { hz: 7, cents: 600 } },
    ],
  },
  tyres: {
    ...ENGINE,
    about: 'Heavy tyres rolling over gravel',
    db: -28,
    layers: [
      { wave: 'crackle', gain: 0.5, band: 1700 },
      { wave: 'noise', gain: 0.5, band: 380, q: 0.7, throb: { hz: 3, depth: 0.25 } },
    ],
  },
  tracks: {
    ...ENGINE,
    about: 'Tank tracks clanking and squealing',
    db: -22,
    reachM: 50,
    layers: [
      beating(0.8, 880, 6, 11),
      beating(0.5, 1900, 8, 11),
      beating(0.6, 210, 2, 5.5),
      { wave: 'sine', gain: 0.06, hz: 2650, waver: { hz: 2.3, cents: 90 }, throb: { hz: 1.3, depth: 1 } },
    ],
  },
  wake: {
    ...ENGINE,
    about: 'Water rushing and slapping against a flat steel bow',
    db: -23,
    layers: [
      { wave: 'noise', gain: 0.5, band: 1900, q: 0.5, throb: { hz: 0.7, depth: 0.5 } },
      beating(0.5, 320, 1, 1.3, 0.8),
    ],
  },
  chinook: {
    ...AIRCRAFT,
    about: 'A Chinook helicopter hovering: slow, heavy blade slap and turbines',
    db: -11,
    layers: [
      beating(1.3, 130, 1.2, 11),
      beating(0.7, 480, 1, 11),
      beating(0.2, 1300, 0.8, 22, 0.6),
      { wave: 'sawtooth', gain: 0.3, hz: 44, lowpass: 170, throb: { hz: 11, depth: 1, beats: true } },
      whine(0.025, 3300),
    ],
  },
  littleBird: {
    ...AIRCRAFT,
    about: 'A small scout helicopter hovering: a fast, buzzing rotor and a high turbine',
    layers: [
      beating(0.9, 300, 1.2, 27),
      beating(0.4, 1100, 1, 27),
      { wave: 'sawtooth', gain: 0.2, hz: 162, lowpass: 1300, waver: { hz: 1, cents: 12 } },
      whine(0.03, 4700),
    ],
  },
  drone: {
    ...AIRCRAFT,
    about: 'A small propeller drone buzzing overhead',
    db: -24,
    reachM: 55,
    layers: [
      { wave: 'sawtooth', gain: 0.6, hz: 148, band: 900, q: 0.7, waver: { hz: 0.7, cents: 25 } },
      { wave: 'sawtooth', gain: 0.3, hz: 150, lowpass: 1800 },
      beating(0.08, 2600, 1, 74),
    ],
  },
  jet: {
    ...AIRCRAFT,
    about: 'A fighter jet at full power: a steady, crackling roar',
    db: -4,
    reachM: 130,
    layers: [
      { wave: 'noise', gain: 0.7, lowpass: 320 },
      { wave: 'noise', gain: 0.6, band: 1100, q: 0.6, waver: { hz: 0.7, cents: 250 } },
      { wave: 'crackle', gain: 0.5, band: 800 },
      { wave: 'noise', gain: 0.25, band: 3900, q: 18 },
    ],
  },
} satisfies Record<string, Sound>;
