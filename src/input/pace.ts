import { clamp } from '../core/base/math.ts';

const SPEEDS = [0.5, 1, 2, 3, 4] as const;
/** As fast as a frame's budget for ticks allows, up to this. */
const SKIP_SPEED = 30;

/** How fast the match runs against the wall clock. */
export class Pace {
  /** The player's own pause. */
  paused = false;
  speed = 1;
  skipping = false;
  /** Whatever else is stopping the clock, by name: an open manual, a hidden tab. */
  readonly holds = new Set<string>();
  /** Online the room keeps the clock: `paused` follows it, and nothing else here has any effect. */
  askRoomToPause: (() => void) | null = null;

  /** Match seconds to a real second. */
  get rate(): number {
    if (this.askRoomToPause) return this.paused ? 0 : 1;
    if (this.paused || this.holds.size > 0) return 0;
    return this.skipping ? SKIP_SPEED : this.speed;
  }

  togglePause(): void {
    if (this.askRoomToPause) return this.askRoomToPause();
    this.paused = !this.paused;
    this.skipping = false;
  }

  toggleSkip(): void {
    if (this.askRoomToPause) return;
    this.skipping = !this.skipping;
    this.paused = false;
  }

  shiftSpeed(steps: 1 | -1): void {
    const now = SPEEDS.findLastIndex((speed) => speed <= this.speed);
    this.speed = SPEEDS[clamp(now + steps, 0, SPEEDS.length - 1)];
    this.skipping = false;
  }

  /** The next speed up, and from the top back to the slowest. */
  cycleSpeed(): void {
    this.speed = SPEEDS.find((speed) => speed > this.speed) ?? SPEEDS[0];
    this.skipping = false;
  }

  reset(): void {
    this.askRoomToPause = null;
    this.paused = false;
    this.skipping = false;
    this.speed = 1;
  }
}
