import type { FrameTime } from './frame-time.ts';
import { NO_FRACTION } from './vector.ts';

const SMALLEST = 1024;
const STEP_DOWN_AFTER_S = 6;
const STEP_UP_AFTER_S = 20;
/** Slower than any power-saving cap on the frame rate. */
const SLOW_FRAME_S = 1 / 25;
const SMOOTH_FRAME_S = 1 / 50;
/** A longer gap is a hidden tab or a load, which says nothing of the GPU. */
const LONGEST_FRAME_S = 1;

export function isLate({ elapsedS }: FrameTime): boolean {
  return elapsedS > SMOOTH_FRAME_S;
}

/**
 * Halves the shadow map while frames stay slow, and doubles it again once there is room.
 * A frame rate that is merely capped at 30 is not slow: that takes a GPU that has fallen behind.
 */
export class ShadowQuality {
  private halvings = 0;
  private slowS = NO_FRACTION;
  private easyS = NO_FRACTION;

  size(largest: number): number {
    return Math.max(Math.min(SMALLEST, largest), largest >> this.halvings);
  }

  record({ elapsedS }: FrameTime, gpuBehind: boolean, largest: number): void {
    if (elapsedS > LONGEST_FRAME_S) return;
    const slow = elapsedS > (gpuBehind ? SMOOTH_FRAME_S : SLOW_FRAME_S);
    // A stray frame of the other kind sets the count back a little, not to nothing.
    this.slowS = Math.max(0, this.slowS + (slow ? elapsedS : -2 * elapsedS));
    this.easyS = Math.max(0, this.easyS + (slow ? -10 * elapsedS : elapsedS));

    if (this.slowS >= STEP_DOWN_AFTER_S) {
      if (this.size(largest) > SMALLEST) this.halvings++;
      this.slowS = 0;
    } else if (this.easyS >= STEP_UP_AFTER_S) {
      this.halvings = Math.max(0, this.halvings - 1);
      this.easyS = 0;
    }
  }
}
