import { TAU } from '../../core/base/math.ts';
import { random, type Random } from '../../core/base/random.ts';
import type { Camera } from '../camera.ts';
import type { Vec3 } from '../description.ts';
import { NO_FRACTION, Vector } from '../vector.ts';
import type { EffectCanvas } from './canvas.ts';
import { LOOKS, WIND, type Look } from './looks.ts';

export const MOTE_CAPACITY = 3072;
/** A prime, so that no particle keeps meeting the same rolls. */
const ROLLS = 4093;
const MOST_ROLLS_AT_ONCE = 4;

/** A particle's whole life is a formula of its age, so pauses, speed changes and slow frames cost it nothing. */
class Mote {
  look: Look = LOOKS.dust;
  readonly from = new Vector();
  /** Its launch speed. A flash does not move, and points this way. */
  readonly velocity = new Vector();
  bornS = NO_FRACTION;
  lifeS = NO_FRACTION;
  gravity = NO_FRACTION;
  scale = NO_FRACTION;
  seed = NO_FRACTION;

  launch(x: number, y: number, z: number): this {
    this.velocity.x = x;
    this.velocity.y = y;
    this.velocity.z = z;
    return this;
  }
}

export type Burst = { count: number; scale: number; outMps: number; upMps: number };

/** A fixed pool of particles. When it is full, new ones are dropped. */
export class Motes {
  count = 0;
  /** When the next ones are born. */
  startS = NO_FRACTION;
  /** Drawn from the stream beforehand and used in rotation, since each draw is garbage. */
  private readonly rolls: Float32Array;
  private nextRoll = 0;
  /** The last is a spare, handed out and never drawn when the pool is full. */
  private readonly pool = Array.from({ length: MOTE_CAPACITY + 1 }, () => new Mote());

  constructor(stream: Random) {
    this.rolls = Float32Array.from({ length: ROLLS + MOST_ROLLS_AT_ONCE }, () => random(stream));
  }

  add(look: Look, at: Vec3, scale: number, delayS = 0): Mote {
    const mote = this.take(look, at);
    mote.scale = scale;
    mote.bornS += delayS;
    return mote;
  }

  /** A particle of scale 1, at rest. */
  take(look: Look, at: Vec3): Mote {
    const mote = this.pool[this.count];
    const roll = this.roll(2);
    this.count = Math.min(MOTE_CAPACITY, this.count + 1);
    mote.look = look;
    mote.from.x = at.x;
    mote.from.y = at.y;
    mote.from.z = at.z;
    mote.bornS = this.startS;
    mote.lifeS = look.lifeS * (0.8 + 0.4 * this.rolls[roll]);
    mote.gravity = look.gravity;
    mote.scale = 1;
    mote.seed = this.rolls[roll + 1];
    return mote.launch(0, 0, 0);
  }

  /** Throws particles out all round. Those that fall last until they land. */
  burst(look: Look, at: Vec3, { count, scale, outMps, upMps }: Burst, delayS = 0): void {
    const { rolls } = this;
    const first = rolls[this.roll(1)];
    for (let i = 0; i < count; i++) {
      const roll = this.roll(4);
      const angle = (first + (i + rolls[roll] * 0.7) / count) * TAU;
      const out = outMps * (0.6 + 0.55 * rolls[roll + 1]);
      const mote = this.take(look, at);
      mote.scale = scale * (0.65 + 0.6 * rolls[roll + 2]);
      mote.bornS += delayS;
      mote.velocity.x = Math.cos(angle) * out;
      mote.velocity.y = upMps * (0.4 + 0.8 * rolls[roll + 3]);
      mote.velocity.z = Math.sin(angle) * out;
      if (look.gravity > 0) mote.lifeS = (2 * mote.velocity.y) / look.gravity + 0.08;
    }
  }

  /** Drops those that are over by `startS`. */
  expire(): void {
    const { pool, startS: nowS } = this;
    for (let i = this.count - 1; i >= 0; i--) {
      const mote = pool[i];
      if (nowS < mote.bornS + mote.lifeS) continue;
      pool[i] = pool[--this.count];
      pool[this.count] = mote;
    }
  }

  draw(camera: Camera, canvas: EffectCanvas): void {
    for (let i = 0; i < this.count; i++) {
      const mote = this.pool[i];
      if (place(mote, canvas) && camera.seesBall(canvas.at)) paint(mote, canvas);
    }
  }

  /** Where in `rolls` so many fresh ones start. */
  private roll(count: number): number {
    const first = this.nextRoll;
    this.nextRoll = (first + count) % ROLLS;
    return first;
  }
}

/** Sets the canvas to where a particle is, and how far it may reach. False if it is not alive. */
function place({ look, from, velocity, bornS, lifeS, gravity, scale }: Mote, { at, nowS }: EffectCanvas): boolean {
  const ageS = nowS - bornS;
  if (ageS < 0 || ageS > lifeS) return false;

  const slowedS = (1 - Math.exp(-look.drag * ageS)) / look.drag;
  const flownS = look === LOOKS.flash ? 0 : look.drag > 0 ? slowedS : ageS;
  const driftS = look.rise > 0 ? ageS : 0;
  at.x = from.x + velocity.x * flownS + WIND.x * driftS;
  at.y = from.y + velocity.y * flownS + (look.rise - (gravity * ageS) / 2) * ageS;
  at.z = from.z + velocity.z * flownS + WIND.z * driftS;
  at.radiusM = 8 + scale * 4;
  return true;
}

function paint({ look, velocity, bornS, lifeS, gravity, scale, seed }: Mote, canvas: EffectCanvas): void {
  const { at, vector } = canvas;
  const ageS = canvas.nowS - bornS;

  // A tail never reaches back past the muzzle.
  const climb = velocity.y - gravity * ageS;
  const speed = Math.sqrt(velocity.x * velocity.x + climb * climb + velocity.z * velocity.z);
  const tailS = Math.min(ageS, look.tailM / speed);
  const along = look.tailM > 0 ? -tailS : 1;
  vector.x = velocity.x * along;
  vector.y = climb * along;
  vector.z = velocity.z * along;

  const left = 1 - ageS / lifeS;
  canvas.age = 1 - left;
  canvas.seed = seed;
  at.radiusM = scale * (look.toRadiusM + (look.fromRadiusM - look.toRadiusM) * left * left * left);
  canvas.addParticle(look);
  if (look.lightM === 0) return;

  at.radiusM = look.lightM * (0.45 + 0.55 * scale);
  if (look.tailM > 0) canvas.age = 0.4;
  canvas.addLamp();
}
