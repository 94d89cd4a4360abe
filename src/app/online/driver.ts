import { clamp } from '../../core/base/math.ts';
import { ticks } from '../../core/base/time.ts';
import type { RoomClient } from '../../net/online/room-client.ts';
import type { Session } from '../session.ts';
import type { Lockstep } from './lockstep.ts';

/** Further behind than this, ticks are played without showing them to the scene. */
const SHOWN_TICKS = ticks(3);
const SLICE_MS = 80;
/** With no frame for this long the tab is hidden, and the room's messages drive the match. */
const FRAME_GAP_MS = 250;

/** Plays a room's match on the page, by the room's clock and whether or not frames are being drawn. */
export class Driver {
  private readonly session: Session;
  private readonly client: RoomClient;
  private readonly lockstep: Lockstep;
  private frameMs = -Infinity;
  private deadlineMs = 0;
  private cancelSlice = (): void => {};

  constructor(session: Session, client: RoomClient, lockstep: Lockstep) {
    this.session = session;
    this.client = client;
    this.lockstep = lockstep;
  }

  get isCatchingUp(): boolean {
    return this.lockstep.backlog > SHOWN_TICKS;
  }

  /** A browser stops a hidden tab's frames and slows its timers, but goes on delivering its socket's messages. */
  start(signal: AbortSignal): void {
    this.client.on(() => this.playUnseen(), signal);
    signal.addEventListener('abort', () => this.cancelSlice());
    this.cancelSlice = this.client.wire.after(0, () => this.playUnseen());
  }

  /** For `Source.step`. */
  readonly step = (): void => {
    while (this.lockstep.step() && this.isCatchingUp && performance.now() < this.deadlineMs);
  };

  /** For `Source.drive`. */
  readonly drive = (): number => {
    this.frameMs = performance.now();
    const due = this.client.status!.isRunning ? this.client.playout.due(this.frameMs) : Infinity;
    this.playUpTo(Math.floor(due));
    return clamp(due - this.lockstep.match.tick, 0, 1);
  };

  private playUnseen(): void {
    const isDrawn = performance.now() - this.frameMs < FRAME_GAP_MS;
    if (isDrawn && !this.isCatchingUp) return;
    this.cancelSlice();
    try {
      this.playUpTo(Infinity);
    } catch (fault) {
      this.client.close();
      return this.session.failed.emit(fault);
    }
    if (this.lockstep.backlog > 0) this.cancelSlice = this.client.wire.after(0, () => this.playUnseen());
  }

  private playUpTo(tick: number): void {
    const { session, lockstep } = this;
    this.deadlineMs = performance.now() + SLICE_MS;
    while (lockstep.backlog > 0 && lockstep.match.tick < tick && performance.now() < this.deadlineMs) session.step(1);
    if (lockstep.giveInputs()) session.play.controls.revision++;
  }
}
