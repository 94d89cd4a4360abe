import type { Timings } from '../../ui/engine/readings.ts';
import type { Session } from '../session.ts';

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
}

/** Gathers the timings of a session's frames. */
export class FrameMeter {
  private frameMs: number[] = [];
  private fromMs = performance.now();
  private ticks = 0;
  private tickingMs = 0;
  private tickMs = 0;

  constructor(session: Session, signal: AbortSignal) {
    session.meters++;
    signal.addEventListener('abort', () => session.meters--);
    session.ticked.on(() => this.ticks++, signal);
    session.drawn.on(() => {
      // A frame's whole time is known only after it, so this is the one before.
      this.frameMs.push(session.stats.frameMs);
      this.tickingMs += session.stats.tickMs;
    }, signal);
  }

  get frames(): number {
    return this.frameMs.length;
  }

  get elapsedS(): number {
    return (performance.now() - this.fromMs) / 1000;
  }

  /** The timings since the last call. While no tick runs, the last tick's time stands. */
  take(): Timings {
    const sorted = this.frameMs.sort((a, b) => a - b);
    if (this.ticks > 0) this.tickMs = this.tickingMs / this.ticks;
    const timings = {
      framesPerS: sorted.length / (this.elapsedS || 1),
      frameMs: mean(sorted),
      slowFrameMs: sorted[Math.floor(sorted.length * 0.95)] ?? 0,
      tickMs: this.tickMs,
    };
    this.frameMs = [];
    this.fromMs = performance.now();
    this.ticks = this.tickingMs = 0;
    return timings;
  }
}
