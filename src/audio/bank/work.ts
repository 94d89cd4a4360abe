// Men and machines, when they are not firing.

import { strikes } from '../synth/recipe.ts';
import { debris, knock, ring, thump, type Sound } from './sound.ts';

const HANDS = { takes: 2, db: -18, reachM: 30 };
const BLOWS = strikes(0, 0.29, 0.6);
const STEPS = strikes(0.2, 0.36, 0.49, 0.66, 0.78);

export const WORK_SOUNDS = {
  reload: {
    ...HANDS,
    about: 'A rifle magazine pulled out, a new one slapped in, and the bolt released',
    seconds: 1.1,
    layers: [
      knock(0.6, 2700, 5, 0.04, strikes(0, 0.52, 0.86)),
      { wave: 'noise', gain: 0.12, band: [1500, 3000], q: 3, attack: 0.08, decay: 0.08, at: strikes(0.05, 0.4) },
      knock(1, 800, 3, 0.06, strikes(0.5, 0.9)),
      ...ring(0.2, 1900, 0.1, 0.9),
    ],
  },
  dig: {
    ...HANDS,
    about: 'One stroke of a shovel into stony ground, and the earth thrown aside',
    seconds: 0.8,
    takes: 3,
    layers: [
      { wave: 'noise', gain: 0.6, band: [2600, 1200], q: 2, attack: 0.015, decay: 0.2 },
      ...ring(0.12, 1400, 0.1),
      thump(0.5, 110, 0.09, strikes(0, 0.45)),
      debris(0.4, 1500, 0.3, 0.42),
    ],
  },
  hammer: {
    ...HANDS,
    about: 'Three blows of a hammer on a nail in timber',
    seconds: 0.9,
    takes: 3,
    db: -13,
    reachM: 45,
    layers: [
      knock(1, 520, 6, 0.11, BLOWS),
      thump(0.5, 170, 0.06, BLOWS),
      ...ring(0.25, 2100, 0.07, [[0], [0.29, 1], [0.6, 2.5]]),
    ],
  },
  fall: {
    ...HANDS,
    about: 'A soldier in full kit falling to the ground',
    seconds: 0.7,
    db: -19,
    layers: [
      thump(1, 75, 0.14, [[0.15, 0, 0.5], [0.32]]),
      knock(0.5, 500, 0.8, 0.16, 0.32),
      knock(0.2, 2600, 4, 0.05, strikes(0.34, 0.43)),
    ],
  },
  hatch: {
    ...HANDS,
    about: 'A steel hatch clanging open, and boots on a ramp',
    seconds: 1,
    db: -18,
    reachM: 40,
    layers: [
      thump(1, 90, 0.14),
      ...ring(0.4, 410, 0.4),
      knock(0.4, 330, 3, 0.07, STEPS),
      knock(0.12, 2400, 3, 0.04, STEPS),
    ],
  },
  ramp: {
    about: 'A landing craft’s steel ramp rattling down its chains and crashing into the surf',
    seconds: 2,
    db: -10,
    reachM: 60,
    priority: 2,
    layers: [
      {
        wave: 'noise',
        gain: 0.4,
        band: 2200,
        q: 5,
        attack: 0.05,
        hold: 0.5,
        decay: 0.1,
        throb: { hz: 24, depth: 1, beats: true },
      },
      thump(1.2, 60, 0.35, 0.6),
      ...ring(0.45, 190, 1, 0.6),
      { wave: 'noise', gain: 0.25, band: 2400, q: 0.6, attack: 0.08, decay: 1.1, at: 0.62 },
    ],
  },
  crate: {
    ...HANDS,
    about: 'An ammunition box set down and unlatched',
    seconds: 0.6,
    layers: [knock(1, 280, 4, 0.12), knock(0.5, 2300, 6, 0.04, strikes(0.2, 0.3)), debris(0.3, 4000, 0.2, 0.32)],
  },
  bandage: {
    ...HANDS,
    about: 'A field dressing torn open',
    seconds: 0.6,
    db: -24,
    layers: [
      {
        wave: 'noise',
        gain: 1,
        band: [1800, 4200],
        q: 1.5,
        attack: 0.06,
        hold: 0.08,
        decay: 0.1,
        at: strikes(0, 0.28),
        throb: { hz: 70, depth: 0.8, beats: true },
      },
    ],
  },
  ratchet: {
    ...HANDS,
    about: 'A ratchet spanner tightening a bolt',
    seconds: 0.8,
    layers: [
      {
        wave: 'noise',
        gain: 1,
        band: 2900,
        q: 6,
        hold: 0.17,
        decay: 0.04,
        at: strikes(0, 0.3),
        throb: { hz: 38, depth: 1, beats: true },
      },
      ...ring(0.4, 1100, 0.2, 0.56),
    ],
  },
} satisfies Record<string, Sound>;
