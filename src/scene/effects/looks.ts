import { PARTICLE } from '../description.ts';
import { RAMP } from '../palette.ts';

/** How one kind of particle looks and moves. Sizes are multiplied by the scale that it is given. */
export type Look = {
  shape: number;
  ramp: number;
  tone: number;
  lifeS: number;
  fromRadiusM: number;
  toRadiusM: number;
  /** How fast its launch speed dies away, a second. */
  drag: number;
  /** Metres a second squared, downward. */
  gravity: number;
  /** Metres a second. What rises is also carried by the wind. */
  rise: number;
  /** How far it lights its surroundings. */
  lightM: number;
  /** A streak's length. */
  tailM: number;
};

const STILL: Look = {
  shape: PARTICLE.puff,
  ramp: RAMP.fire,
  tone: 10,
  lifeS: 1,
  fromRadiusM: 1,
  toRadiusM: 1,
  drag: 0,
  gravity: 0,
  rise: 0,
  lightM: 0,
  tailM: 0,
};

const DUST: Look = { ...STILL, ramp: RAMP.soil, tone: 13, fromRadiusM: 0.4, drag: 3.5, rise: 0.5 };
const SMOKE: Look = { ...DUST, ramp: RAMP.smoke, tone: 6, lifeS: 2.6, fromRadiusM: 0.45, drag: 2, rise: 1.3 };
const CHIP: Look = { ...STILL, shape: PARTICLE.chip, fromRadiusM: 0.13, toRadiusM: 0.1, gravity: 20 };
const TRACER: Look = { ...STILL, shape: PARTICLE.streak, fromRadiusM: 0.07, toRadiusM: 0.07, tailM: 3.6 };

export const LOOKS = {
  flash: { ...STILL, shape: PARTICLE.flash, lifeS: 0.085, fromRadiusM: 0.5, toRadiusM: 0.42, lightM: 5 },
  tracer: TRACER,
  redTracer: { ...TRACER, ramp: RAMP.red, tone: 9 },
  shell: { ...TRACER, fromRadiusM: 0.16, toRadiusM: 0.16, tailM: 6, lightM: 5 },
  rocket: { ...TRACER, fromRadiusM: 0.26, toRadiusM: 0.26, tailM: 1.8, lightM: 7 },
  bomb: { ...TRACER, fromRadiusM: 0.17, toRadiusM: 0.17, tailM: 1 },
  grenade: { ...CHIP, ramp: RAMP.steel, tone: 6, fromRadiusM: 0.19, toRadiusM: 0.19 },
  fireball: {
    ...STILL,
    shape: PARTICLE.fireball,
    lifeS: 0.6,
    fromRadiusM: 0.6,
    toRadiusM: 1.15,
    rise: 1.6,
    lightM: 5.5,
  },
  spark: { ...CHIP, tone: 14, lifeS: 0.4, fromRadiusM: 0.07, toRadiusM: 0.05 },
  clod: { ...CHIP, ramp: RAMP.soil, tone: 6 },
  scrap: { ...CHIP, ramp: RAMP.steel, tone: 7 },
  masonry: { ...CHIP, ramp: RAMP.stone, tone: 10 },
  droplet: { ...CHIP, ramp: RAMP.water, tone: 15, lifeS: 0.6 },
  dust: DUST,
  kickedDust: { ...DUST, lifeS: 0.5 },
  rubbleDust: { ...DUST, ramp: RAMP.stone, tone: 11, lifeS: 3.6, fromRadiusM: 0.7, drag: 1.4 },
  spray: { ...DUST, ramp: RAMP.water, tone: 14, lifeS: 0.8, rise: 0 },
  foam: {
    ...STILL,
    shape: PARTICLE.foam,
    ramp: RAMP.water,
    tone: 15,
    lifeS: 2.6,
    fromRadiusM: 0.7,
    toRadiusM: 1.5,
    drag: 0.6,
  },
  breaker: {
    ...STILL,
    shape: PARTICLE.foam,
    ramp: RAMP.water,
    tone: 15,
    lifeS: 3.4,
    fromRadiusM: 1,
    toRadiusM: 2.1,
    drag: 0.15,
  },
  grit: { ...DUST, ramp: RAMP.stone, tone: 12, lifeS: 0.8 },
  soot: SMOKE,
  gunSmoke: { ...SMOKE, tone: 14, lifeS: 1.2, drag: 4, rise: 0.6 },
  wisp: { ...SMOKE, tone: 14, lifeS: 0.55, fromRadiusM: 0.15, toRadiusM: 0.32, drag: 5, rise: 0.7 },
  ripple: { ...STILL, shape: PARTICLE.ripple, ramp: RAMP.water, tone: 14, lifeS: 1.4, fromRadiusM: 0.3 },
} satisfies Record<string, Look>;

/** Metres a second, the same way that the trees lean. */
export const WIND = { x: 1.1, z: 0.35 } as const;
