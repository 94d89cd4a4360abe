// What rounds do when they arrive.

import { strikes, type Layer } from '../synth/recipe.ts';
import { crack, debris, knock, ring, tail, thump, type Sound } from './sound.ts';

const STRIKE = { seconds: 0.3, takes: 4, db: -18, reachM: 32, priority: 0.6 };
const BLAST = { takes: 2, drive: 2, priority: 3 };

/** Size 1 is a hand grenade. A larger blast is lower and longer, and throws earth higher. */
function blast(size: number): Layer[] {
  const root = Math.sqrt(size);
  return [
    crack(1.4, 1500 / root, 0.05 * root),
    { wave: 'noise', gain: 1.2, lowpass: [4200, 220 / root], glide: 0.16 * root, decay: 0.42 * size },
    { wave: 'noise', gain: 0.55, band: [900, 330], q: 0.7, decay: 0.75 * root, throb: { hz: 19 / root, depth: 0.5 } },
    thump(1.5, 62 / Math.sqrt(root), 0.36 * size),
    tail(0.2, 1000 / root, 1.5 * root),
    { wave: 'noise', gain: 0.1 * root, lowpass: 110, attack: 0.1, decay: 1.5 * root, throb: { hz: 3.3, depth: 0.5 } },
    debris(0.1, 2600, 0.9 * root, 0.2 * root),
  ];
}

/** Masonry coming down in several falls. */
function rockfall(lastS: number): Layer[] {
  const falls = strikes(...[0, 0.17, 0.42, 0.56, 1].map((share) => share * lastS));
  return [
    thump(0.8, 58, 0.35, falls),
    knock(0.5, 420, 1, 0.25, falls),
    { wave: 'noise', gain: 0.45, lowpass: [500, 120], attack: lastS / 4, hold: lastS / 2, decay: lastS * 1.3 },
    { ...debris(0.55, 900, lastS * 1.5, 0), hold: lastS / 2 },
    debris(0.2, 3000, lastS * 1.5, lastS / 2),
  ];
}

export const BLAST_SOUNDS = {
  hitGround: {
    ...STRIKE,
    about: 'A bullet kicking up dirt',
    layers: [knock(1, 750, 0.8, 0.06), thump(0.5, 140, 0.05), debris(0.25, 3200, 0.2, 0.01)],
  },
  hitMan: {
    ...STRIKE,
    about: 'A dull thud on body armour',
    db: -16,
    priority: 1,
    layers: [knock(0.8, 330, 1.5, 0.07), thump(1, 95, 0.09), knock(0.25, 1500, 1, 0.02)],
  },
  hitMetal: {
    ...STRIKE,
    about: 'A bullet pinging off armour plate',
    db: -19,
    layers: [crack(1, 3000, 0.015), ...ring(0.6, 1750, 0.25)],
  },
  hitStone: {
    ...STRIKE,
    about: 'A bullet chipping a stone wall',
    layers: [crack(1, 2200, 0.02), knock(0.7, 1400, 3, 0.05), debris(0.3, 4200, 0.22, 0.02)],
  },
  hitWater: {
    ...STRIKE,
    about: 'A bullet plunking into water',
    layers: [
      { wave: 'sine', gain: 0.8, hz: [380, 1100], decay: 0.08 },
      { wave: 'noise', gain: 0.4, band: 3600, attack: 0.02, decay: 0.22 },
    ],
  },
  nearMiss: {
    ...STRIKE,
    about: 'A bullet snapping and whizzing past',
    db: -21,
    layers: [
      crack(0.8, 5000, 0.008, 0.05),
      { wave: 'noise', gain: 0.8, band: [5200, 1300], q: 7, attack: 0.05, swells: true, decay: 0.2 },
    ],
  },
  ricochet: {
    ...STRIKE,
    about: 'A ricochet whining away',
    seconds: 0.55,
    layers: [
      crack(1, 2500, 0.015),
      { wave: 'triangle', gain: 0.4, hz: [3900, 1300], attack: 0.015, decay: 0.6, waver: { hz: 65, cents: 70 } },
    ],
  },
  shellBurst: {
    ...BLAST,
    about: 'A small cannon shell bursting',
    seconds: 1,
    takes: 3,
    db: -10,
    reachM: 60,
    priority: 1.5,
    layers: blast(0.45),
  },
  blastSmall: {
    ...BLAST,
    about: 'A hand grenade exploding, with falling dirt',
    seconds: 1.7,
    takes: 3,
    db: -5,
    reachM: 80,
    layers: blast(1),
  },
  blastMedium: {
    ...BLAST,
    about: 'A tank shell exploding, with falling earth',
    seconds: 2.4,
    db: -3,
    reachM: 110,
    layers: blast(2),
  },
  blastLarge: {
    ...BLAST,
    about: 'A heavy artillery shell exploding, with a long rumble',
    seconds: 3.1,
    takes: 3,
    db: -1,
    reachM: 150,
    layers: blast(3.4),
  },
  blastHuge: {
    ...BLAST,
    about: 'An aircraft bomb exploding: an earth-shaking boom',
    seconds: 4,
    db: 0,
    reachM: 200,
    layers: blast(5.5),
  },
  mine: {
    ...BLAST,
    about: 'A click, then a buried mine exploding under a shower of earth',
    seconds: 2.2,
    db: -3,
    reachM: 100,
    layers: [
      ...ring(0.2, 2300, 0.04),
      crack(0.7, 900, 0.04, 0.06),
      thump(2.2, 44, 0.7, 0.06),
      knock(1.2, 170, 0.8, 0.6, 0.06),
      tail(0.18, 500, 1.9, 0.08),
      debris(0.2, 1700, 1.6, 0.25),
    ],
  },
  splash: {
    ...BLAST,
    about: 'A shell bursting in water: a deep thud and a falling column of spray',
    seconds: 2,
    drive: 1.2,
    db: -7,
    reachM: 90,
    layers: [
      thump(1.6, 50, 0.5),
      knock(0.7, 260, 1, 0.35),
      { wave: 'noise', gain: 0.3, band: [1200, 3800], q: 0.6, attack: 0.15, hold: 0.2, decay: 1.5 },
      debris(0.15, 2200, 1.2, 0.6),
    ],
  },
  armourHit: {
    ...BLAST,
    about: 'A shell slamming into a tank’s armour: a great clang',
    seconds: 1,
    db: -8,
    reachM: 80,
    layers: [crack(1, 2000, 0.04), ...ring(0.6, 310, 0.9), ...ring(0.3, 1130, 0.5)],
  },
  wreck: {
    ...BLAST,
    about: 'A vehicle blowing up: a blast, a fireball, ammunition cooking off and metal falling',
    seconds: 3.6,
    db: 0,
    reachM: 140,
    priority: 4,
    layers: [
      ...blast(2.8),
      ...ring(0.3, 230, 1.2),
      { wave: 'noise', gain: 0.25, band: [250, 700], attack: 0.35, decay: 2.6, at: 0.1 },
      knock(0.3, 1100, 1, 0.09, strikes(0.7, 1.15, 1.3, 1.9)),
      ...ring(0.05, 720, 0.35, [[1], [1.45, 4], [1.7, -3, 0.6]]),
    ],
  },
  collapse: {
    ...BLAST,
    about: 'A stone building collapsing into rubble',
    seconds: 4,
    takes: 1,
    drive: 1,
    db: -4,
    reachM: 120,
    layers: rockfall(1.7),
  },
  wallFall: {
    ...BLAST,
    about: 'A wall of timber and stone splintering and toppling',
    seconds: 2.2,
    drive: 1,
    db: -5,
    reachM: 100,
    layers: [
      ...rockfall(0.85),
      knock(0.8, 1300, 4, 0.07, strikes(0, 0.06, 0.21)),
      { wave: 'sawtooth', gain: 0.3, hz: [75, 38], band: 700, q: 3, attack: 0.1, decay: 0.6 },
    ],
  },
  smoke: {
    about: 'Smoke shells popping open, then hissing',
    seconds: 3.2,
    db: -13,
    reachM: 70,
    priority: 2,
    layers: [
      thump(1, 120, 0.14, strikes(0, 0.16, 0.37)),
      knock(0.6, 900, 1, 0.08, strikes(0, 0.16, 0.37)),
      { wave: 'noise', gain: 0.2, band: [5200, 3000], attack: 0.4, hold: 0.8, decay: 2.2 },
    ],
  },
} satisfies Record<string, Sound>;
