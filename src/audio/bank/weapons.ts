// A shot is a crack, a bark that tells the weapon, a thump that tells its calibre, and a tail.

import { strikes } from '../synth/recipe.ts';
import { crack, knock, ring, tail, thump, type Sound } from './sound.ts';

const SMALL_ARM = { seconds: 0.7, takes: 3, drive: 1.6, db: -11, reachM: 50 };
const HEAVY = { seconds: 1.1, takes: 3, drive: 2, db: -8, reachM: 75, priority: 1.5 };
const LAUNCH = { seconds: 1.6, takes: 2, drive: 1.5, db: -7, reachM: 75, priority: 2 };

/** One tick's worth of a gun that fires faster than the simulation counts. */
const GATLING_ROUNDS = strikes(0, 0.02, 0.04, 0.06, 0.08);
const DOOR_GUN_ROUNDS = strikes(0, 0.05);

export const WEAPON_SOUNDS = {
  m4: {
    ...SMALL_ARM,
    about: 'One shot from an M4 rifle outdoors: a tight, bright snap',
    layers: [
      crack(1.5, 3000, 0.04),
      knock(1, 1700, 1.2, 0.09),
      thump(0.45, 150, 0.07),
      tail(0.09, 4200, 0.55),
      knock(0.1, 4300, 6, 0.03, 0.055),
    ],
  },
  m4Carbine: {
    ...SMALL_ARM,
    about: 'One shot from a short 5.56 mm carbine outdoors: a thin, sharp pop',
    db: -12,
    layers: [crack(1.5, 3800, 0.03), knock(1, 2400, 1.6, 0.07), thump(0.35, 190, 0.05), tail(0.07, 5000, 0.45)],
  },
  ak: {
    ...SMALL_ARM,
    about: 'One shot from an AK-47 outdoors: a low, hollow bark and a clattering bolt',
    layers: [
      crack(0.7, 1800, 0.03),
      knock(1.3, 620, 1.5, 0.15),
      thump(0.9, 100, 0.12),
      tail(0.13, 1900, 0.65),
      knock(0.2, 2100, 5, 0.04, 0.08),
    ],
  },
  akCarbine: {
    ...SMALL_ARM,
    about: 'One shot from a short AKS-74U outdoors: a flat, barking blast',
    db: -12,
    layers: [
      crack(0.8, 2000, 0.03),
      knock(1.3, 880, 1.8, 0.11),
      thump(0.7, 125, 0.09),
      tail(0.1, 2300, 0.5),
      knock(0.16, 2500, 5, 0.03, 0.07),
    ],
  },
  m249: {
    ...SMALL_ARM,
    about: 'One round from an M249 light machine gun, with a rattle of belt links',
    db: -12,
    layers: [
      crack(1.1, 2600, 0.03),
      knock(1.1, 1200, 1.4, 0.08),
      thump(0.8, 125, 0.08),
      tail(0.07, 3200, 0.5),
      ...ring(0.06, 3100, 0.08, 0.04),
    ],
  },
  pkm: {
    ...SMALL_ARM,
    about: 'One round from a PKM machine gun: a deep, chugging thud',
    layers: [
      crack(0.7, 1500, 0.025),
      knock(1.3, 450, 1.4, 0.11),
      thump(1.1, 82, 0.1),
      tail(0.1, 1500, 0.6),
      ...ring(0.06, 1900, 0.08, 0.05),
    ],
  },
  marksman: {
    ...HEAVY,
    about: 'One shot from a sniper rifle in a valley: a whip crack and a long echo',
    seconds: 1.6,
    layers: [
      crack(2, 2400, 0.06),
      knock(1.2, 950, 0.9, 0.17),
      thump(0.9, 90, 0.16),
      tail(0.14, 3400, 1.5),
      knock(0.07, 900, 1, 0.3, [[0.3], [0.62, 0, 0.4]]),
    ],
  },
  coaxial: {
    ...SMALL_ARM,
    about: 'One round from a tank’s coaxial machine gun, muffled by armour',
    layers: [crack(0.4, 2000, 0.02), knock(1.2, 760, 4, 0.08), thump(0.8, 140, 0.07), tail(0.07, 1800, 0.45)],
  },
  doorGun: {
    ...SMALL_ARM,
    about: 'Two very fast rounds from a helicopter’s door gun',
    reachM: 65,
    layers: [
      crack(0.9, 2200, 0.025, DOOR_GUN_ROUNDS),
      knock(1.1, 900, 1.3, 0.05, DOOR_GUN_ROUNDS),
      thump(0.7, 120, 0.05, DOOR_GUN_ROUNDS),
      tail(0.08, 2600, 0.5),
    ],
  },
  gatling: {
    ...SMALL_ARM,
    about: 'A tenth of a second of minigun fire: a tearing buzz',
    db: -10,
    reachM: 70,
    layers: [
      crack(0.8, 2500, 0.014, GATLING_ROUNDS),
      knock(1, 1100, 1, 0.025, GATLING_ROUNDS),
      { wave: 'sawtooth', gain: 0.6, hz: 100, lowpass: 1400, hold: 0.095, decay: 0.03 },
      tail(0.1, 2800, 0.6, 0.05),
    ],
  },
  heavyMachineGun: {
    ...HEAVY,
    about: 'One round from a .50 calibre machine gun: a heavy thud and a clank',
    db: -9,
    layers: [
      crack(1, 1800, 0.035),
      knock(1.2, 340, 1.1, 0.14),
      thump(1.4, 64, 0.14),
      tail(0.12, 1700, 0.9),
      ...ring(0.1, 1250, 0.14, 0.045),
    ],
  },
  autocannon: {
    ...HEAVY,
    about: 'One round from a 25 mm autocannon: a hard, punching boom and a breech clank',
    db: -6,
    reachM: 95,
    layers: [
      crack(1.2, 1400, 0.05),
      knock(1.3, 240, 1, 0.24),
      thump(1.7, 52, 0.26),
      tail(0.17, 1400, 1),
      ...ring(0.13, 640, 0.2, 0.11),
    ],
  },
  grenadeLauncher: {
    ...HEAVY,
    about: 'One round from a Mk 19 grenade launcher: a hollow thunk and a heavy bolt',
    seconds: 0.6,
    drive: 1.2,
    db: -10,
    reachM: 55,
    layers: [
      crack(0.3, 2000, 0.015),
      knock(1, 310, 7, 0.14),
      thump(1, 115, 0.13),
      tail(0.04, 900, 0.45),
      knock(0.3, 1600, 5, 0.05, 0.09),
    ],
  },
  tankGun: {
    about: 'A tank firing its 120 mm gun: a huge crack, a blast wave and rolling thunder',
    seconds: 3,
    takes: 2,
    drive: 2.2,
    db: -1,
    reachM: 150,
    priority: 3,
    layers: [
      crack(2.2, 1100, 0.11),
      { wave: 'noise', gain: 1.3, lowpass: [3800, 160], glide: 0.25, decay: 0.7 },
      knock(0.6, 420, 0.7, 0.8),
      thump(1.7, 40, 0.8),
      tail(0.26, 950, 2.9),
      knock(0.13, 260, 0.8, 0.8, 0.42),
      ...ring(0.03, 520, 0.4, 0.95),
    ],
  },
  rocket: {
    ...LAUNCH,
    about: 'A shoulder-fired rocket: a bang of backblast, then a motor tearing away',
    layers: [
      crack(1, 1200, 0.06),
      thump(1.2, 70, 0.22),
      { wave: 'noise', gain: 0.55, band: [3200, 700], q: 1.4, attack: 0.05, hold: 0.15, decay: 1.1 },
      { wave: 'crackle', gain: 0.3, band: 1800, decay: 0.9 },
      tail(0.12, 1100, 1.3),
    ],
  },
  rocketPod: {
    ...LAUNCH,
    about: 'A rocket leaving a helicopter’s pod: a short, shrieking whoosh',
    seconds: 1,
    layers: [
      thump(0.5, 110, 0.08),
      { wave: 'noise', gain: 0.8, band: [5200, 1100], q: 2.5, attack: 0.02, hold: 0.08, decay: 0.7 },
      { wave: 'noise', gain: 0.3, lowpass: 600, attack: 0.02, decay: 0.6 },
    ],
  },
  missile: {
    ...LAUNCH,
    about: 'A guided missile launch: a pop, a pause, then a long roaring motor',
    seconds: 2.4,
    layers: [
      crack(0.6, 1500, 0.03),
      thump(1.2, 95, 0.15),
      {
        wave: 'noise',
        gain: 0.5,
        band: [1500, 480],
        attack: 0.1,
        hold: 0.5,
        decay: 1.6,
        at: 0.2,
        throb: { hz: 27, depth: 0.5 },
      },
      { wave: 'sawtooth', gain: 0.04, hz: [1500, 900], attack: 0.2, decay: 1.8, at: 0.2 },
    ],
  },
  mortar: {
    ...LAUNCH,
    about: 'A mortar firing: a deep, hollow thoomp and a ringing tube',
    layers: [
      crack(0.4, 1500, 0.02),
      thump(1.6, 72, 0.3),
      knock(0.9, 190, 9, 0.4),
      ...ring(0.08, 780, 0.7),
      tail(0.1, 700, 1.3),
    ],
  },
  throw: {
    about: 'A grenade’s lever pinging off, and the swish of a throw',
    seconds: 0.5,
    takes: 2,
    db: -22,
    reachM: 30,
    layers: [
      ...ring(0.5, 2900, 0.2),
      { wave: 'noise', gain: 0.35, band: [500, 1500], attack: 0.1, decay: 0.2, at: 0.1 },
    ],
  },
  incoming: {
    about: 'An artillery shell coming in: a falling, tearing whistle, with no explosion',
    seconds: 1.1,
    takes: 3,
    db: -10,
    reachM: 90,
    priority: 2.5,
    layers: [
      {
        wave: 'noise',
        gain: 0.7,
        band: [2900, 500],
        q: 14,
        glide: 2,
        attack: 0.85,
        swells: true,
        hold: 0.1,
        decay: 0.1,
      },
      { wave: 'sine', gain: 0.25, hz: [2700, 480], glide: 2, attack: 0.7, swells: true, hold: 0.25, decay: 0.1 },
      { wave: 'noise', gain: 0.5, band: 450, attack: 0.95, swells: true, decay: 0.1, throb: { hz: 31, depth: 0.6 } },
    ],
  },
  bombFall: {
    about: 'A heavy bomb falling: a rush of air, with no explosion',
    seconds: 0.9,
    takes: 2,
    db: -15,
    reachM: 80,
    layers: [{ wave: 'noise', gain: 1, band: [1400, 300], q: 4, glide: 1.5, attack: 0.75, swells: true, decay: 0.1 }],
  },
} satisfies Record<string, Sound>;
