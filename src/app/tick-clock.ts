import { TICK_S } from '../core/base/time.ts';

/** A longer frame than this counts as this long, so that a stall is never made up for in a burst. */
export const LONGEST_FRAME_S = 0.5;

/** Turns real time into ticks, the same at any refresh rate. */
export class TickClock {
  /** How far the picture has come from the tick before last to the last, from 0 to 1. */
  alpha = 1;

  /** Calls `tick` as often as is due. When it returns false, the rest of what was due is let go. */
  advance(matchS: number, tick: () => boolean): void {
    this.alpha += matchS / TICK_S;
    while (this.alpha > 1) {
      if (tick()) this.alpha--;
      else this.alpha = 1;
    }
  }
}
