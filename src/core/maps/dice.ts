import { between, chance, pick, type Random } from '../base/random.ts';

/** A random stream with its questions to hand, for laying things out and varying their looks. */
export class Dice {
  readonly stream: Random;

  constructor(stream: Random) {
    this.stream = stream;
  }

  between(low: number, high: number): number {
    return between(this.stream, low, high);
  }

  /** Up to `reach` either side of zero. */
  jitter(reach: number): number {
    return between(this.stream, -reach, reach);
  }

  chance(probability: number): boolean {
    return chance(this.stream, probability);
  }

  pick<T>(items: readonly T[]): T {
    return pick(this.stream, items);
  }
}
