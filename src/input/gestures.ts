// Tells taps, holds, drags and pinches apart. It goes by the events' own times, so a slow frame changes nothing.

import { wrapAngle } from '../core/base/math.ts';
import type { ScreenPoint } from '../scene/projection.ts';

export const HOLD_MS = 450;
/** A finger that wanders less than this has not moved. */
const SLOP_CSS = 12;
/** Fingers turn a little in any pinch. */
const TWIST_FROM = 0.2;
/** A fling has the finger's speed over so long before it lifted. */
const FLING_SAMPLE_MS = 100;

export type Finger = ScreenPoint & { id: number; timeMs: number };

export type GestureHandlers = {
  /** A first finger has landed. False if its only job is to stop something, so that it can be no tap or hold. */
  press(at: ScreenPoint): boolean;
  tap(at: ScreenPoint, timeMs: number): void;
  /** True if that used the gesture up; false lets the finger go on to trace or tap. */
  hold(at: ScreenPoint): boolean;
  /** Whether a drag that starts now draws something instead of panning. */
  wantsTrace(): boolean;
  trace(from: ScreenPoint, to: ScreenPoint): void;
  endTrace(isKept: boolean): void;
  pan(rightCss: number, downCss: number): void;
  fling(rightCssPerS: number, downCssPerS: number): void;
  /** `turn` is clockwise on the screen. */
  pinch(about: ScreenPoint, factor: number, turn: number): void;
  tilt(downCss: number): void;
};

/** `several` lasts until every finger is up, so that the last one of a pinch is never a tap. */
type Phase = 'none' | 'pressed' | 'held' | 'stopping' | 'panning' | 'tracing' | 'several' | 'spent';

function gap(a: ScreenPoint, b: ScreenPoint): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}

export class Gestures {
  private readonly handlers: GestureHandlers;
  private readonly fingers = new Map<number, Finger>();
  private phase: Phase = 'none';
  private first: Finger = { id: 0, x: 0, y: 0, timeMs: 0 };
  private trail: Finger[] = [];
  private twist = 0;

  constructor(handlers: GestureHandlers) {
    this.handlers = handlers;
  }

  /** Whether one finger is resting, and would become a hold. */
  get isPressed(): boolean {
    return this.phase === 'pressed';
  }

  get isHeld(): boolean {
    return this.phase === 'held';
  }

  down(finger: Finger): void {
    this.fingers.set(finger.id, finger);
    this.twist = 0;
    if (this.fingers.size > 1) return this.enter('several');

    this.first = finger;
    this.trail = [finger];
    this.phase = this.handlers.press(finger) ? 'pressed' : 'stopping';
  }

  /** A finger that is not down, such as a hovering pen, is ignored. */
  move(finger: Finger): void {
    const last = this.fingers.get(finger.id);
    if (!last) return;
    this.fingers.set(finger.id, finger);
    if (this.phase === 'several') return this.moveOneOfSeveral(last, finger);

    const { handlers, first } = this;
    const isResting = this.phase === 'pressed' || this.phase === 'held' || this.phase === 'stopping';
    if (isResting && gap(first, finger) >= SLOP_CSS)
      this.phase = this.isHeld || handlers.wantsTrace() ? 'tracing' : 'panning';

    if (this.phase === 'tracing') handlers.trace(first, finger);
    if (this.phase !== 'panning') return;
    const from = this.trail.at(-1)!;
    handlers.pan(finger.x - from.x, finger.y - from.y);
    this.trail = [
      ...this.trail.filter((past) => past === from || finger.timeMs - past.timeMs < FLING_SAMPLE_MS),
      finger,
    ];
  }

  up({ id, timeMs }: Finger): void {
    if (!this.fingers.delete(id) || this.fingers.size > 0) return;
    if (timeMs - this.first.timeMs >= HOLD_MS) this.holdIsDue();

    const { phase, handlers, first } = this;
    this.phase = 'none';
    if (phase === 'pressed' || phase === 'held') handlers.tap(first, timeMs);
    else if (phase === 'tracing') handlers.endTrace(true);
    else if (phase === 'panning') this.fling(timeMs);
  }

  holdIsDue(): void {
    if (this.isPressed) this.phase = this.handlers.hold(this.first) ? 'spent' : 'held';
  }

  /** Forgets every finger, giving no order. */
  cancel(): void {
    this.fingers.clear();
    this.enter('none');
  }

  private enter(phase: Phase): void {
    if (this.phase === 'tracing') this.handlers.endTrace(false);
    this.phase = phase;
  }

  private fling(nowMs: number): void {
    const [from] = this.trail;
    const to = this.trail.at(-1)!;
    const elapsedS = (nowMs - from.timeMs) / 1000;
    if (elapsedS > 0 && nowMs - to.timeMs < FLING_SAMPLE_MS)
      this.handlers.fling((to.x - from.x) / elapsedS, (to.y - from.y) / elapsedS);
  }

  private moveOneOfSeveral(last: Finger, now: Finger): void {
    const { handlers, fingers } = this;
    const { size } = fingers;
    if (size > 2) return handlers.tilt((now.y - last.y) / size);
    handlers.pan((now.x - last.x) / size, (now.y - last.y) / size);

    const other = [...fingers.values()].find(({ id }) => id !== now.id);
    if (!other || Math.min(gap(other, last), gap(other, now)) < SLOP_CSS) return;

    const bearing = ({ x, y }: ScreenPoint): number => Math.atan2(y - other.y, x - other.x);
    const turn = wrapAngle(bearing(now) - bearing(last));
    const isTwisting = Math.abs(this.twist) >= TWIST_FROM;
    if (!isTwisting) this.twist += turn;

    const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    handlers.pinch(middle, gap(other, now) / gap(other, last), isTwisting ? turn : 0);
  }
}
