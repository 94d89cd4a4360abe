import { TICK_S } from '../core/base/time.ts';
import type { FrameTime } from '../scene/frame-time.ts';

/** A longer frame than this counts as this long, so that a stall is never made up for in a burst. */
export const LONGEST_FRAME_S = 0.5;
/** Ticks may take this long in a frame, or half of a slower frame. */
const TICK_BUDGET_MS = 9;

/**
 * Turns a frame's real time into ticks, the same at any refresh rate, and moves its `alpha` on. What is still due
 * when `tick` returns false, or when the frame's budget is spent, is let go.
 */
export function playDueTicks(time: FrameTime, tick: () => boolean): void {
  time.alpha += (time.elapsedS * time.speed) / TICK_S;
  if (time.alpha > 2) playSeveral(time, tick);
  else if (time.alpha > 1) time.alpha = tick() ? time.alpha - 1 : 1;
}

/** Only this reads the clock, since each reading is garbage. */
function playSeveral(time: FrameTime, tick: () => boolean): void {
  const deadlineMs = performance.now() + Math.max(TICK_BUDGET_MS, (time.elapsedS * 1000) / 2);
  while (time.alpha > 1) time.alpha = performance.now() < deadlineMs && tick() ? time.alpha - 1 : 1;
}
