import { clamp } from '../../core/base/math.ts';
import { TICK_MS } from '../../core/protocol/room-messages.ts';

const SAMPLES = 100;
/** The share of turns that should have arrived by the time that they are due. */
const ON_TIME = 0.95;
const MARGIN_MS = 10;
/** A longer wait is a stall, which no buffer should be sized for. */
const MOST_BUFFER_MS = 600;
/** How much faster or slower than the clock the match may run while the buffer changes. */
const MOST_STRETCH = 0.1;
const JUMP_MS = 1000;

/** Decides when each turn is played: just late enough that this connection's jitter does not show. */
export class Playout {
  /** How long the promptest turn waits before it is played. */
  bufferMs = 0;

  /** For each recent turn, when tick 0 would have arrived had it been as late. */
  private origins: number[] = [];
  private wantedOriginMs = NaN;
  private originMs = NaN;
  private lastMs = 0;

  /** Call it when the room's clock stops or starts, and on a new socket. */
  reset(): void {
    this.origins = [];
    this.originMs = NaN;
  }

  arrived(tick: number, nowMs: number): void {
    this.origins.push(nowMs - tick * TICK_MS);
    if (this.origins.length > SAMPLES) this.origins.shift();

    const sorted = this.origins.toSorted((a, b) => a - b);
    this.bufferMs = Math.min(MOST_BUFFER_MS, sorted[Math.floor(ON_TIME * sorted.length)] - sorted[0] + MARGIN_MS);
    this.wantedOriginMs = sorted[0] + this.bufferMs;
  }

  /** The tick that is due now, with the share of the next that has passed. Infinite until a turn has been timed. */
  due(nowMs: number): number {
    if (this.origins.length === 0) return Infinity;

    const gapMs = this.wantedOriginMs - this.originMs;
    const mostMs = (nowMs - this.lastMs) * MOST_STRETCH;
    this.originMs = Math.abs(gapMs) < JUMP_MS ? this.originMs + clamp(gapMs, -mostMs, mostMs) : this.wantedOriginMs;
    this.lastMs = nowMs;
    return (nowMs - this.originMs) / TICK_MS;
  }
}
