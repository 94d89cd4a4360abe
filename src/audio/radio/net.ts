import { ticks } from '../../core/base/time.ts';
import type { Call } from './calls.ts';
import { LINE_NAMES, LINES, type LineName } from './lines.ts';

/** Airtime is earned at one line in this long, which makes four a minute. */
const LINE_EVERY_S = 15;
/** How many lines' worth must be in hand. Routine talk so always leaves room for one piece of news. */
const AIRTIME_NEEDED = { routine: 2, news: 1, final: -Infinity } as const;
const MOST_AIRTIME = AIRTIME_NEEDED.routine;
/** A call that has waited this long on the match's clock is no longer worth making. */
const FRESH_TICKS = { routine: ticks(2), news: ticks(12), final: Infinity } as const;
const GAP_S = 0.6;
/** A line that is only read holds the net as long as one that is spoken. */
const SHORTEST_LINE_S = 2;

/** Decides who speaks and when. It paces by real time, since that is what a listener hears. */
export class Net {
  private readonly waiting = new Map<LineName, { call: Call; staleTick: number }>();
  private readonly readyS = new Map<LineName, number>();
  private nowS = 0;
  private freeS = 0;
  private airtime: number = MOST_AIRTIME;

  offer(call: Call, tick: number): void {
    const { urgency } = LINES[call.line];
    if (this.nowS < (this.readyS.get(call.line) ?? 0)) return;
    if (urgency === 'final') this.waiting.clear();
    this.waiting.set(call.line, { call, staleTick: tick + FRESH_TICKS[urgency] });
  }

  /** Call every frame. Returns the call that is to be made now, if there is one: then say how long it took. */
  next({ elapsedS }: { elapsedS: number }, tick: number): Call | null {
    this.nowS += elapsedS;
    this.airtime = Math.min(MOST_AIRTIME, this.airtime + elapsedS / LINE_EVERY_S);
    return this.waiting.size === 0 || this.nowS < this.freeS ? null : this.choose(tick);
  }

  private choose(tick: number): Call | null {
    for (let index = 0; index < LINE_NAMES.length; index++) {
      const line = LINE_NAMES[index];
      const waiting = this.waiting.get(line);
      if (!waiting) continue;
      const isStale = tick > waiting.staleTick;
      if (!isStale && this.airtime < AIRTIME_NEEDED[LINES[line].urgency]) continue;

      this.waiting.delete(line);
      if (isStale) continue;
      this.airtime--;
      this.readyS.set(line, this.nowS + LINES[line].cooldownS);
      return waiting.call;
    }
    return null;
  }

  occupy(forS: number): void {
    this.freeS = this.nowS + Math.max(SHORTEST_LINE_S, forS) + GAP_S;
  }
}
