import { hashText } from '../base/hash.ts';
import { ticks } from '../base/time.ts';
import type { Input } from '../protocol/view.ts';
import { takeKeyframe, type Keyframe } from './keyframe.ts';
import type { Match } from './match.ts';
import { outcomeOf, type Replay } from './replay.ts';

const CHECK_EVERY_S = 5;
const CHECKS_PER_KEYFRAME = 4;
/** Each such multiple of the forces spaces the snapshots further, which keeps any match within the file's limit. */
const SCALE_PER_SPACING = 25;

/** Records a match. Step the match through it; orders go to the match as ever. */
export class Recorder {
  readonly match: Match;
  private readonly earlierInputs: readonly Input[];
  /** Those of `match.inputs` that were given before recording began. */
  private readonly skippedInputs: number;
  private readonly checks: Replay['checks'];
  private readonly keyframes: Keyframe[];

  /** With `earlier`, carries on a recording whose last keyframe `match` was restored from. */
  constructor(match: Match, earlier?: Replay) {
    this.match = match;
    this.earlierInputs = earlier?.inputs ?? [];
    this.skippedInputs = match.inputs.length;
    this.checks = [...(earlier?.checks ?? [])];
    // The last is dropped, or every resume would add one.
    this.keyframes = earlier
      ? earlier.keyframes.slice(0, Math.max(1, earlier.keyframes.length - 1))
      : [this.keyframe(true)];
  }

  get startTick(): number {
    return this.keyframes[0].tick;
  }

  step(count = 1): void {
    const { match } = this;
    const checkEvery = ticks(CHECK_EVERY_S) * Math.ceil(match.settings.scale / SCALE_PER_SPACING);

    for (let i = 0; i < count && !match.result; i++) {
      match.step();
      if (match.tick % checkEvery !== 0) continue;

      const snapshot = match.snapshot();
      this.checks.push({ tick: match.tick, hash: hashText(snapshot) });
      if (match.tick % (checkEvery * CHECKS_PER_KEYFRAME) === 0) this.keyframes.push(this.keyframe(false, snapshot));
    }
  }

  /** Call it after changing the match by any means but an order, such as appointing a commander. */
  cut(): void {
    this.keyframes.push(this.keyframe(true));
  }

  /** The recording up to now. */
  replay(): Replay {
    return {
      inputs: [...this.earlierInputs, ...this.match.inputs.slice(this.skippedInputs)],
      checks: [...this.checks],
      keyframes: [...this.keyframes, this.keyframe(false)],
      outcome: outcomeOf(this.match),
    };
  }

  private keyframe(isCut: boolean, snapshot?: string): Keyframe {
    const inputCount = this.earlierInputs.length + this.match.inputs.length - this.skippedInputs;
    return takeKeyframe(this.match, inputCount, isCut, snapshot);
  }
}
