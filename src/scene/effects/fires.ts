import type { Camera } from '../camera.ts';
import { PARTICLE, type Vec3 } from '../description.ts';
import { SCATTER, SCATTER_MASK } from '../noise.ts';
import { RAMP } from '../palette.ts';
import { NO_FRACTION, Vector } from '../vector.ts';
import type { EffectCanvas, Paint } from './canvas.ts';
import { WIND } from './looks.ts';

const MOST_FIRES = 32;
const SMOULDER_S = 20;
const DYING_S = 6;
const PUFF_EVERY_S = 0.3;
const PUFFS = 18;
const SMOKE_REACH_M = 24;
const EMBERS = 5;
const REHEARSED_FRAMES = 1000;

const FLAME: Paint = { shape: PARTICLE.flame, ramp: RAMP.fire, tone: 12 };
const EMBER: Paint = { shape: PARTICLE.chip, ramp: RAMP.fire, tone: 12 };
const SOOT: Paint = { shape: PARTICLE.puff, ramp: RAMP.smoke, tone: 6 };
const SMOULDER: Paint = { ...SOOT, tone: 10 };

/** Each flame's place along the wreck, in its half lengths, and its size. */
const FLAMES = [
  { along: 0.1, size: 1 },
  { along: -0.55, size: 0.62 },
  { along: 0.7, size: 0.5 },
];

class Fire extends Vector {
  heading = NO_FRACTION;
  sizeM = NO_FRACTION;
  litS = NO_FRACTION;
  burnsS = 0;
  seed = 0;
}

/** Burning wrecks and ruins. Their flames and smoke are formulas of the time, so they take nothing from the pool. */
export class Fires {
  private readonly fires: Fire[] = [];

  add(fire: Fire): void {
    if (this.fires.push(Object.assign(new Fire(), fire)) > MOST_FIRES) this.fires.shift();
  }

  putOut({ x, z }: Vec3): void {
    const index = this.fires.findIndex((fire) => fire.x === x && fire.z === z);
    if (index >= 0) this.fires.splice(index, 1);
  }

  clear(): void {
    this.fires.length = 0;
  }

  draw(camera: Camera, canvas: EffectCanvas): void {
    for (let i = 0; i < this.fires.length; i++) drawFire(this.fires[i], camera, canvas);
  }
}

/** Plays one fire through unseen. Otherwise a match's first makes kilobytes a frame until its code has been compiled. */
export function rehearseFire(camera: Camera, canvas: EffectCanvas): void {
  const fire = Object.assign(new Fire(), camera.target, { sizeM: 2.8, burnsS: 60 });
  for (let frame = 0; frame < REHEARSED_FRAMES; frame++) {
    canvas.nowS = frame / 10;
    drawFire(fire, camera, canvas);
    canvas.particles.count = canvas.lamps.count = 0;
  }
}

function drawFire(fire: Fire, camera: Camera, canvas: EffectCanvas): void {
  const ageS = canvas.nowS - fire.litS;
  if (ageS < 0 || ageS > fire.burnsS + SMOULDER_S + PUFFS * PUFF_EVERY_S) return;
  const { at } = canvas;
  at.x = fire.x;
  at.y = fire.y;
  at.z = fire.z;
  at.radiusM = SMOKE_REACH_M;
  if (!camera.seesBall(at)) return;

  drawSmoke(fire, canvas);
  if (ageS === 0 || ageS >= fire.burnsS) return;
  drawFlames(fire, canvas);
  drawEmbers(fire, canvas);
}

function drawFlames(fire: Fire, canvas: EffectCanvas): void {
  const { at } = canvas;
  const ageS = canvas.nowS - fire.litS;
  const vigour = Math.min(1, ageS * 2, (fire.burnsS - ageS) / DYING_S);
  canvas.age = 0;
  for (let i = 0; i < FLAMES.length; i++) {
    const { along, size } = FLAMES[i];
    at.x = fire.x + Math.sin(fire.heading) * along * fire.sizeM;
    at.y = fire.y;
    at.z = fire.z - Math.cos(fire.heading) * along * fire.sizeM;
    at.radiusM = fire.sizeM * 0.38 * size * vigour;
    canvas.seed = size * SCATTER[fire.seed & SCATTER_MASK];
    canvas.addParticle(FLAME);
  }
  at.x = fire.x;
  at.y = fire.y + 1.5;
  at.z = fire.z;
  at.radiusM = (5 + fire.sizeM * 2.4) * vigour + Math.sin(ageS * 11) * 0.3 + Math.sin(ageS * 17) * 0.25;
  canvas.addLamp();
}

function drawEmbers(fire: Fire, canvas: EffectCanvas): void {
  const { at } = canvas;
  const ageS = canvas.nowS - fire.litS;
  at.radiusM = 0.05;
  for (let i = 0; i < EMBERS; i++) {
    const turn = ageS * 0.7 + i / EMBERS;
    const flight = turn % 1;
    const name = fire.seed + 2 * (Math.floor(turn) * EMBERS + i);
    at.x = fire.x + ((SCATTER[name & SCATTER_MASK] - 0.5) * 4 + WIND.x) * flight;
    at.y = fire.y + 1 + flight * 5;
    at.z = fire.z + ((SCATTER[(name + 1) & SCATTER_MASK] - 0.5) * 4 + WIND.z) * flight;
    canvas.addParticle(EMBER);
  }
}

function drawSmoke(fire: Fire, canvas: EffectCanvas): void {
  const { at } = canvas;
  const ageS = canvas.nowS - fire.litS;
  const newest = Math.floor(ageS / PUFF_EVERY_S);
  for (let puff = newest; puff > newest - PUFFS && puff >= 0; puff--) {
    const bornS = puff * PUFF_EVERY_S;
    const smouldered = Math.max(0, (bornS - fire.burnsS) / SMOULDER_S);
    const seed = SCATTER[(fire.seed + 2 * puff) & SCATTER_MASK];
    if (smouldered > 1 || (smouldered > 0 && seed < smouldered * 0.7)) continue;

    const aside = SCATTER[(fire.seed + 2 * puff + 1) & SCATTER_MASK];
    const flownS = ageS - bornS;
    const age = flownS / (PUFFS * PUFF_EVERY_S);
    at.x = fire.x + (WIND.x * (0.5 + age) + (seed - 0.5) * 0.5) * flownS;
    at.y = fire.y + (smouldered > 0 ? 0.4 : fire.sizeM * 0.9) + flownS * (2.1 - age * 0.7);
    at.z = fire.z + (WIND.z * (0.5 + age) + (aside - 0.5) * 0.5) * flownS;
    at.radiusM = fire.sizeM * (0.17 + Math.sqrt(age) * 0.42) * (0.8 + seed * 0.4) * (smouldered > 0 ? 0.5 : 1);
    canvas.age = age;
    canvas.seed = seed;
    canvas.addParticle(smouldered > 0 ? SMOULDER : SOOT);
  }
}
