import { clamp } from '../base/math.ts';
import { restoreKeyframe, trusting } from './keyframe.ts';
import type { Match } from './match.ts';
import type { Replay } from './replay.ts';
import { rulesStamp } from './versions.ts';

const CAVEAT = 'Its snapshots and result are true; the moments between are approximate.';
const OTHER_RULES = `This replay was recorded by another release. ${CAVEAT}`;
const DIVERGED = `This replay does not play as it was recorded. ${CAVEAT}`;

/** Plays a replay: exactly under the rules that recorded it, and from snapshot to snapshot under any others. */
export class ReplayPlayer {
  readonly replay: Replay;
  /** Replaced by a seek or a jump to a snapshot, so read it afresh after each. Give it no orders. */
  match!: Match;
  /** The first tick at which it left the recording although the rules were the same. */
  divergedAt: number | null = null;
  hashesChecked = 0;

  private readonly hashes: Map<number, string>;
  private nextInput = 0;
  private nextKeyframe = 0;
  /** Whether the match may have left the recorded one since the last snapshot. */
  private isAdrift = false;

  constructor(replay: Replay) {
    this.replay = replay;
    this.hashes = new Map(replay.checks.map(({ tick, hash }) => [tick, hash]));
    this.jumpTo(0);
    trusting(() => this.settle());
  }

  get tick(): number {
    return this.match.tick;
  }

  get startTick(): number {
    return this.replay.keyframes[0].tick;
  }

  get endTick(): number {
    return this.replay.outcome.ticks;
  }

  /** What the viewer should be told, or null while the replay is exact. */
  get notice(): string | null {
    const rules = rulesStamp(this.match.map);
    if (this.replay.keyframes.some((keyframe) => keyframe.rules !== rules)) return OTHER_RULES;
    return this.divergedAt === null ? null : DIVERGED;
  }

  /** Plays so many ticks, or up to the end. */
  step(count = 1): void {
    trusting(() => {
      const until = Math.min(this.tick + count, this.endTick);
      while (this.tick < until) {
        if (!this.match.result) this.match.step();
        this.check(this.hashes.get(this.tick));
        // A match that has drifted may end early, and that is not the result to show.
        if (this.match.result && this.tick < this.endTick) {
          if (!this.isAdrift) this.divergedAt ??= this.tick;
          this.jumpTo(this.nextKeyframe);
        }
        this.settle();
      }
    });
  }

  seek(tick: number): void {
    const goal = clamp(Math.round(tick) || 0, this.startTick, this.endTick);
    const index = this.replay.keyframes.findLastIndex((keyframe) => keyframe.tick <= goal);
    if (goal < this.tick || index >= this.nextKeyframe) {
      this.jumpTo(index);
      trusting(() => this.settle());
    }
    this.step(goal - this.tick);
  }

  private jumpTo(index: number): void {
    const keyframe = this.replay.keyframes[index];
    this.match = restoreKeyframe(keyframe);
    this.nextInput = keyframe.inputCount;
    this.nextKeyframe = index + 1;
    this.isAdrift = keyframe.rules !== rulesStamp(this.match.map);
  }

  /** Does what happened between this tick and the next. */
  private settle(): void {
    const { inputs, keyframes, outcome } = this.replay;
    while (keyframes[this.nextKeyframe]?.tick <= this.tick) {
      if (this.isAdrift || keyframes[this.nextKeyframe].isCut) this.jumpTo(this.nextKeyframe);
      else this.nextKeyframe++;
    }

    for (; inputs[this.nextInput]?.tick <= this.tick; this.nextInput++) {
      this.match.order(inputs[this.nextInput].team, inputs[this.nextInput].command);
    }

    if (this.tick === this.endTick && !this.check(outcome.hash)) this.jumpTo(keyframes.length - 1);
  }

  /** False if this hash shows that the match has drifted. */
  private check(hash: string | undefined): boolean {
    if (hash === undefined || this.isAdrift) return true;
    this.hashesChecked++;
    if (hash === this.match.hash()) return true;

    this.divergedAt ??= this.tick;
    this.isAdrift = true;
    return false;
  }
}
