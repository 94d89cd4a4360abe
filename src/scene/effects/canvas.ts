import { TICK_S } from '../../core/base/time.ts';
import { LAMP_FLOATS, PARTICLE_FLOATS } from '../description.ts';
import type { FrameTime } from '../frame-time.ts';
import { Records } from '../records.ts';
import { Ball, NO_FRACTION, Vector } from '../vector.ts';

export type Paint = { shape: number; ramp: number; tone: number };

/** One frame's particles and lights. Set the fields, then add. */
export class EffectCanvas {
  readonly particles = new Records(PARTICLE_FLOATS);
  readonly lamps = new Records(LAMP_FLOATS);

  /** The match time that it shows. */
  nowS = NO_FRACTION;

  readonly at = new Ball();
  readonly vector = new Vector();
  age = NO_FRACTION;
  seed = NO_FRACTION;

  /** Empties it, for a moment up to a tick. */
  begin({ alpha }: FrameTime, tick: number): void {
    this.nowS = (tick - 1 + alpha) * TICK_S;
    this.particles.count = this.lamps.count = 0;
  }

  addParticle({ shape, ramp, tone }: Paint): void {
    const at = this.add(this.particles);
    const { data } = this.particles;
    data[at + 4] = this.vector.x;
    data[at + 5] = this.vector.y;
    data[at + 6] = this.vector.z;
    data[at + 7] = shape;
    data[at + 8] = ramp;
    data[at + 9] = tone;
    data[at + 10] = this.age;
    data[at + 11] = this.seed;
  }

  /** A light that fills `at`, and dims with `age`. */
  addLamp(): void {
    const at = this.add(this.lamps);
    const { data } = this.lamps;
    data[at + 4] = data[at + 5] = data[at + 6] = 0;
    data[at + 7] = Math.min(1.2, 0.7 + this.at.radiusM * 0.04) * (1 - this.age * this.age);
  }

  private add(records: Records): number {
    const at = records.add();
    records.data[at] = this.at.x;
    records.data[at + 1] = this.at.y;
    records.data[at + 2] = this.at.z;
    records.data[at + 3] = this.at.radiusM;
    return at;
  }
}
