// Keeps one side supplied with plans from outside. The match never waits for it: the side's own planner fills
// every gap, and each answer goes in as a recorded input.

import { InputError } from '../core/base/input-error.ts';
import { clip } from '../core/base/text.ts';
import { ticks } from '../core/base/time.ts';
import { DIGEST_LIMITS, type Digest, type Refused } from '../core/protocol/digest.ts';
import type { Directive } from '../core/protocol/directives.ts';
import type { GameEvent } from '../core/protocol/events.ts';
import { LINE_LETTERS } from '../core/protocol/fields.ts';
import { NO_USAGE, type Answer, type Usage } from '../core/protocol/models.ts';
import { isApc } from '../core/protocol/queries.ts';
import { readPlan } from '../core/protocol/read-plan.ts';
import type { Refusal } from '../core/protocol/refusals.ts';
import type { Team } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { CallError, type Advisor } from './endpoint.ts';
import { PlanWatch } from './plan-watch.ts';

/** In real seconds: between the starts of two calls, and after each failure in a row. */
const GAP_S = 3;
const BACK_OFF_S = [5, 10, 20, 40, 80, 120];
const SILENT_AFTER_FAILURES = 2;

export const MATCH_CAPS = { calls: 250, dollars: 5 };

/** What it needs of a match. */
export type Led = {
  sideView(team: Team): SideView;
  digest(team: Team): Digest | null;
  order(team: Team, directive: Directive): Refusal | null;
};

export type RemoteOptions = {
  /** Real time. A benchmark gives match time instead, so that its result does not depend on the machine. */
  nowS?: () => number;
  /** Match seconds for which a plan is held back after it was asked for. */
  delayS?: number;
  caps?: typeof MATCH_CAPS;
  /** After this aborts, no call is made and no answer is used. */
  signal?: AbortSignal;
  /** Its state or its tally has changed. `news` is for the player. */
  onChange?: (news: string | null) => void;
};

export type Tally = Usage & {
  calls: number;
  plans: number;
  /** Answers that were no plan, and calls that brought no answer in time. */
  invalid: number;
  failed: number;
  /** Parts of its plans that were refused or mended. */
  refused: number;
  /** As the last answer gave them. */
  model: string;
  prompt: string;
  lastError: string | null;
};

function callsForPlan(event: GameEvent, team: Team): boolean {
  if (event.kind === 'destroyed') return event.team === team && isApc({ kind: event.what });
  return event.kind === 'place-taken' || event.kind === 'place-lost';
}

export class RemoteCommander {
  readonly team: Team;
  readonly tally: Tally = {
    ...NO_USAGE,
    calls: 0,
    plans: 0,
    invalid: 0,
    failed: 0,
    refused: 0,
    model: '',
    prompt: '',
    lastError: null,
  };
  state: 'asking' | 'answering' | 'silent' | 'capped' = 'asking';

  private readonly match: Led;
  private readonly advisor: Advisor;
  private readonly options: RemoteOptions;
  private readonly nowS: () => number;
  private readonly watch: PlanWatch;
  private isCalling = false;
  private held: { answer: Answer; askedTick: number } | null = null;
  private isUrgent = false;
  private reviewTick = 0;
  private notBeforeS = -Infinity;
  private failures = 0;
  /** Why the last answer was no plan, for the next digest. */
  private rejection: Refused | null = null;

  constructor(match: Led, team: Team, advisor: Advisor, options: RemoteOptions = {}) {
    this.match = match;
    this.team = team;
    this.advisor = advisor;
    this.options = options;
    this.nowS = options.nowS ?? (() => performance.now() / 1000);
    this.watch = new PlanWatch(advisor, this.nowS);
  }

  /** Call it after every tick. */
  observe(): void {
    this.isUrgent ||= this.view.events.some((event) => callsForPlan(event, this.team));
  }

  /** Starts a call if one is due, and returns its end for those who choose to wait. That never rejects. */
  poll(): Promise<void> | undefined {
    this.releaseHeld();
    if (this.isCalling || this.held || this.state === 'capped' || !this.isWanted) return undefined;

    const { tick } = this.view;
    this.isUrgent ||= this.watch.wantsPlan(tick);
    const isPlanDue = (this.isUrgent || tick >= this.reviewTick) && this.nowS() >= this.notBeforeS;
    const digest = (isPlanDue || this.watch.isDue(tick)) && this.match.digest(this.team);
    if (!digest) return undefined;

    this.isCalling = true;
    const call = isPlanDue ? this.askForPlan(tick, digest) : this.keepWatch(tick, digest);
    return call.finally(() => (this.isCalling = false));
  }

  private get view(): SideView {
    return this.match.sideView(this.team);
  }

  private get isWanted(): boolean {
    return !this.view.result && !this.options.signal?.aborted;
  }

  private async keepWatch(tick: number, digest: Digest): Promise<void> {
    const directive = await this.watch.read(tick, digest);
    if (directive && this.isWanted) this.match.order(this.team, directive);
  }

  private async askForPlan(askedTick: number, digest: Digest): Promise<void> {
    const { tally } = this;
    const { caps = MATCH_CAPS } = this.options;
    if (tally.calls >= caps.calls) return this.stop(`${caps.calls} calls`);
    if (tally.dollars >= caps.dollars) return this.stop(`$${caps.dollars}`);

    tally.calls++;
    if (this.failures === 0) tally.refused += digest.refused.length + (digest.moreRefused ?? 0);
    this.isUrgent = false;
    this.reviewTick = askedTick;
    this.notBeforeS = this.nowS() + GAP_S;
    if (this.rejection) digest.refused = [this.rejection, ...digest.refused].slice(0, DIGEST_LIMITS.refused);

    try {
      const answer = await this.advisor.plan(digest);
      this.count(answer.usage);
      this.held = { answer, askedTick };
    } catch (fault) {
      this.fail(fault);
    }
    this.releaseHeld();
  }

  private releaseHeld(): void {
    if (!this.held || this.view.tick < this.held.askedTick + ticks(this.options.delayS ?? 0)) return;
    const { answer, askedTick } = this.held;
    this.held = null;
    try {
      if (this.isWanted) this.take(answer, askedTick);
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      this.fail(new CallError(fault.message, { invalid: true }));
    }
  }

  private take(answer: Answer, askedTick: number): void {
    const { plan, slips } = readPlan(answer.plan);
    const allSlips = [...answer.slips, ...slips].slice(0, DIGEST_LIMITS.refused);
    const refusal = this.match.order(this.team, { kind: 'plan', plan, askedTick, slips: allSlips });
    if (refusal) return this.fail(new CallError(refusal.message));

    const news = this.state === 'silent' ? 'is answering again.' : null;
    Object.assign(this.tally, { plans: this.tally.plans + 1, model: answer.model, prompt: answer.prompt });
    this.state = 'answering';
    this.failures = 0;
    this.rejection = null;
    this.reviewTick = askedTick + ticks(plan.reviewS);
    this.watch.restart(this.view.tick);
    this.options.onChange?.(news);
  }

  private fail(fault: unknown): void {
    if (!this.isWanted) return;
    const { invalid, retryAfterS = 0, usage = NO_USAGE } = fault instanceof CallError ? fault.details : {};
    const why = clip(fault instanceof Error ? fault.message : String(fault), LINE_LETTERS);
    this.count(usage);
    this.tally[invalid ? 'invalid' : 'failed']++;
    this.tally.lastError = why;
    if (invalid) this.rejection = { who: 'plan', asked: 'your last answer', why, instead: 'none of it was used' };

    const backOffS = BACK_OFF_S[Math.min(this.failures++, BACK_OFF_S.length - 1)];
    this.notBeforeS = this.nowS() + Math.max(backOffS, retryAfterS);
    // After a spent daily cap, no second try would come to say so.
    const isLasting = this.failures >= SILENT_AFTER_FAILURES || retryAfterS > Math.max(...BACK_OFF_S);
    const isNews = isLasting && this.state !== 'silent';
    if (isLasting) this.state = 'silent';
    this.options.onChange?.(isNews ? `gives no answer: ${why}` : null);
  }

  private stop(cap: string): void {
    this.state = 'capped';
    this.options.onChange?.(`has reached this match’s cap of ${cap}. The CPU takes over.`);
  }

  private count({ inputTokens, outputTokens, dollars }: Usage): void {
    this.tally.inputTokens += inputTokens;
    this.tally.outputTokens += outputTokens;
    this.tally.dollars += dollars;
  }
}
