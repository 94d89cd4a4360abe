import type { CDPSession, Page, Protocol } from 'puppeteer-core';
import { HOLD_MS } from '../../src/input/gestures.ts';
import type { ScreenPoint } from '../../src/scene/projection.ts';

export const IPAD = { width: 1180, height: 820, deviceScaleFactor: 2, isMobile: true, hasTouch: true };

const TAP_MS = 60;
const STEP_MS = 16;
const STEPS = 3;

type TouchType = Protocol.Input.DispatchTouchEventRequest['type'];

/** Real touch events. Each carries its own time, so a busy machine does not change the gesture. */
export class Fingers {
  private readonly page: Page;
  private readonly protocol: CDPSession;
  private timeMs = 0;
  private points: ScreenPoint[] = [];

  static async on(page: Page): Promise<Fingers> {
    return new Fingers(page, await page.createCDPSession());
  }

  private constructor(page: Page, protocol: CDPSession) {
    this.page = page;
    this.protocol = protocol;
  }

  /** Adds fingers to those that are down. The first of a gesture comes well after the last gesture. */
  down(points: ScreenPoint[], afterMs = this.points.length > 0 ? STEP_MS : 600): Promise<unknown> {
    if (this.points.length === 0 && afterMs > HOLD_MS) this.timeMs = Math.max(this.timeMs, Date.now() - afterMs);
    this.points = [...this.points, ...points];
    return this.send('touchStart', this.points, afterMs);
  }

  async moveTo(points: ScreenPoint[]): Promise<void> {
    const from = this.points;
    for (let step = 1; step <= STEPS; step++) {
      const along = (axis: keyof ScreenPoint, i: number): number =>
        from[i][axis] + ((points[i][axis] - from[i][axis]) * step) / STEPS;
      this.points = points.map((_, i) => ({ x: along('x', i), y: along('y', i) }));
      await this.send('touchMove', this.points, STEP_MS);
    }
  }

  /** Lifts every finger. By default they have rested first, so that nothing is flung. */
  up(afterMs = 200): Promise<unknown> {
    this.points = [];
    return this.send('touchEnd', [], afterMs);
  }

  /** Lifts the first of several. */
  upFirst(): Promise<unknown> {
    return this.send('touchEnd', this.points.slice(0, 1), STEP_MS);
  }

  /** What a swipe of the system's does. */
  cancel(): Promise<unknown> {
    this.points = [];
    return this.send('touchCancel', [], STEP_MS);
  }

  /** Sent without waiting for the page in between, as a screen would. */
  async tap(at: ScreenPoint, times = 1): Promise<void> {
    const taps = Array.from({ length: times }, (_, i) => [
      this.down([at], i > 0 ? 2 * TAP_MS : undefined),
      this.up(TAP_MS),
    ]);
    await Promise.all(taps.flat());
  }

  /** Puts a finger down and waits, by the page's own timers, until that is a hold. */
  async hold(at: ScreenPoint): Promise<void> {
    await this.down([at]);
    for (const waitMs of [HOLD_MS + 60, 70]) await this.page.evaluate(`new Promise((go) => setTimeout(go, ${waitMs}))`);
    this.timeMs += HOLD_MS;
  }

  async drag(from: ScreenPoint[], to: ScreenPoint[], restMs?: number): Promise<void> {
    // Together, so that a slow answer to the first cannot become a hold.
    await Promise.all([this.down(from), this.moveTo(to)]);
    await this.up(restMs);
  }

  private send(type: TouchType, points: ScreenPoint[], afterMs: number): Promise<unknown> {
    this.timeMs += afterMs;
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    return this.protocol.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: this.timeMs / 1000 });
  }
}
