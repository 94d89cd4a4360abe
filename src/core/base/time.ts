export const TICKS_PER_SECOND = 10;
export const TICK_S = 1 / TICKS_PER_SECOND;

/** A tick so long before the match that nothing still counts as recent. */
export const LONG_AGO = -1_000_000;

export function ticks(durationS: number): number {
  return Math.round(durationS * TICKS_PER_SECOND);
}

export function seconds(tickCount: number): number {
  return tickCount / TICKS_PER_SECOND;
}
