import type { GameEvent } from '../../core/protocol/events.ts';
import { REFUSALS, type Refusal, type Why } from '../../core/protocol/refusals.ts';
import type { Id } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { isBuild } from '../../input/orders.ts';
import { button, el } from '../kit/dom.ts';
import { inSentence, secondsOf } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';
import { labelOf } from '../words/names.ts';
import { jobName, jobOf } from '../words/status.ts';
import type { HudContext } from './panel.ts';

const MOST_TOASTS = 2;
const SHOWN_MS = { plain: 3500, withButton: 6000 } as const;

export type ToastOptions = {
  tone?: 'plain' | 'refusal' | 'alarm';
  action?: { label: string; run: () => void };
  /** It replaces a toast on the same topic. By default that is its text. */
  topic?: string;
};

function isForToast(event: GameEvent): event is Extract<GameEvent, { kind: 'failed' | 'ambush' }> {
  return event.kind === 'failed' || event.kind === 'ambush';
}

/** Short messages that answer the player: refusals, failed orders and sprung ambushes. */
export class Toasts {
  readonly element = el('div', 'toasts');
  private readonly context: HudContext;
  private readonly timers = new Map<HTMLElement, number>();

  constructor(context: HudContext) {
    this.context = context;
    this.element.role = 'status';
    context.controls.refused.on((refusal) => this.explain(refusal), context.signal);
    context.controls.noticed.on((text) => this.show(text), context.signal);
    // A timer would hold the whole match in memory beside the next.
    context.signal.addEventListener('abort', () => this.timers.forEach((timer) => clearTimeout(timer)));
  }

  show(text: string, { tone = 'plain', action, topic = text }: ToastOptions = {}): void {
    const { element } = this;
    const toast = el('div', `toast card solid ${tone}`, tone !== 'plain' && icon('lastAlert'), el('span', '', text));
    toast.dataset.topic = topic;
    if (action) {
      const act = (): void => {
        this.remove(toast);
        action.run();
      };
      toast.append(button('', act, action.label));
    }

    for (const old of this.timers.keys()) if (old.dataset.topic === topic) this.remove(old);
    element.append(toast);
    if (element.childElementCount > MOST_TOASTS) this.remove(element.firstElementChild as HTMLElement);
    const timer = window.setTimeout(() => this.remove(toast), action ? SHOWN_MS.withButton : SHOWN_MS.plain);
    this.timers.set(toast, timer);
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    if (this.context.controls.seat.order && view.events.some(isForToast)) this.report(view);
  }

  private report(view: SideView): void {
    const { controls } = this.context;
    const failures = new Map<Why, Id[]>();
    for (const event of view.events) {
      if (event.team !== view.team || !isForToast(event)) continue;
      const label = labelOf(view, event.unit);
      const action = { label: 'Go there', run: () => controls.goTo(event.unit) };
      if (event.kind === 'failed') failures.set(event.why, [...(failures.get(event.why) ?? []), event.unit]);
      else this.show(`${label} has sprung its ambush.`, { tone: 'alarm', action });
    }

    for (const [why, [first, ...others]] of failures) {
      const who = `${labelOf(view, first)}${others.length > 0 ? ` +${others.length}` : ''}`;
      this.show(`${who}: ${REFUSALS[why][1]}`, { tone: 'refusal', topic: why });
    }
  }

  private remove(toast: HTMLElement): void {
    clearTimeout(this.timers.get(toast));
    this.timers.delete(toast);
    toast.remove();
  }

  private explain({ why, message, readyTick }: Refusal): void {
    const { controls } = this.context;
    const { view } = controls;
    const waitS = readyTick === undefined ? 0 : secondsOf(readyTick - view.tick);
    const engineer = why === 'busy' ? controls.selected.find((unit) => jobOf(view, unit)) : undefined;
    if (!engineer) return this.show(waitS > 0 ? `${message} Ready in ${waitS} s.` : message, { tone: 'refusal' });

    const job = jobOf(view, engineer)!;
    const doing = `${isBuild(job.what) ? 'building: ' : ''}${inSentence(jobName(job))}`;
    this.show(`${engineer.label} is ${doing}. Free in ${waitS} s.`, {
      tone: 'refusal',
      action: { label: 'Cancel it', run: () => controls.send({ kind: 'cancel-build', units: [engineer.id] }) },
    });
  }
}
