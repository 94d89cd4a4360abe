// Between plans: reads the enemy's style, and watches whether the plan is working.

import { ticks } from '../core/base/time.ts';
import { watchFiguresOf, type Digest } from '../core/protocol/digest.ts';
import type { Directive } from '../core/protocol/directives.ts';
import { estimateVerdict, type Verdict } from '../core/protocol/readings.ts';
import { PLAN_WATCH, STYLE_READ } from '../core/rules/remote.ts';
import { CallError, type Advisor } from './endpoint.ts';

/** In real seconds: between two calls, and after a failure. The local estimate serves meanwhile. */
const GAP_S = 3;
const REST_S = 120;

export class PlanWatch {
  private readonly advisor: Advisor;
  private readonly nowS: () => number;
  private styleTick = ticks(STYLE_READ.everyS);
  private watchTick = 0;
  private earlyCallTick = 0;
  private notBeforeS = -Infinity;
  private lastFigures = '';
  private badVerdicts = 0;

  constructor(advisor: Advisor, nowS: () => number) {
    this.advisor = advisor;
    this.nowS = nowS;
  }

  /** A new plan has been taken. */
  restart(tick: number): void {
    this.watchTick = tick + ticks(PLAN_WATCH.everyS);
    this.badVerdicts = 0;
    this.lastFigures = '';
  }

  isDue(tick: number): boolean {
    return tick >= this.watchTick || this.isStyleDue(tick);
  }

  /** What the commander should be told, if anything. It never rejects. */
  read(tick: number, digest: Digest): Promise<Directive | null> {
    return this.isStyleDue(tick) ? this.readStyle(tick, digest) : this.watch(tick, digest);
  }

  /** True once, when the verdicts have been bad enough to ask for a plan early. */
  wantsPlan(tick: number): boolean {
    if (this.badVerdicts < PLAN_WATCH.badVerdicts || tick < this.earlyCallTick) return false;
    this.earlyCallTick = tick + ticks(PLAN_WATCH.earlyCallGapS);
    this.badVerdicts = 0;
    return true;
  }

  private isStyleDue(tick: number): boolean {
    return this.advisor.style !== undefined && tick >= this.styleTick && this.nowS() >= this.notBeforeS;
  }

  /** With no answer, the match goes on making its own estimate. */
  private async readStyle(tick: number, digest: Digest): Promise<Directive | null> {
    this.styleTick = tick + ticks(STYLE_READ.everyS);
    const style = await this.ask(() => this.advisor.style?.(digest.enemy.lately));
    return style ? { kind: 'style', style } : null;
  }

  private async watch(tick: number, digest: Digest): Promise<Directive | null> {
    this.watchTick = tick + ticks(PLAN_WATCH.everyS);
    const figures = watchFiguresOf(digest);
    // The outcome's distances and costs creep even when nothing happens.
    const state = JSON.stringify({ ...figures, outcome: figures.outcome.replace(/\d+/g, '') });
    if (digest.inCommand !== 'you' || (state === this.lastFigures && this.badVerdicts === 0)) return null;
    this.lastFigures = state;

    const verdict: Verdict = (await this.ask(() => this.advisor.watch?.(figures))) ?? estimateVerdict(figures);
    this.badVerdicts = verdict.working && verdict.attack === 'carry-on' ? 0 : this.badVerdicts + 1;
    return JSON.stringify(verdict) === JSON.stringify(digest.watch) ? null : { kind: 'watch', verdict };
  }

  private async ask<Reading>(call: () => Promise<Reading> | undefined): Promise<Reading | undefined> {
    if (this.nowS() < this.notBeforeS) return undefined;
    this.notBeforeS = this.nowS() + GAP_S;
    try {
      return await call();
    } catch (fault) {
      this.notBeforeS = this.nowS() + Math.max(REST_S, (fault instanceof CallError && fault.details.retryAfterS) || 0);
      return undefined;
    }
  }
}
