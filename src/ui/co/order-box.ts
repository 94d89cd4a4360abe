// The text box and Mic. A sure reading is sent; any other is shown as choices for a tap.

import { spellOrder, type CoOrder } from '../../core/protocol/co.ts';
import { LINE_LETTERS } from '../../core/protocol/fields.ts';
import { button, el, setLabel, setPressed } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { dictate } from './dictation.ts';
import type { CoLine } from './line.ts';

const MOST_CHOICES = 4;
const STILL_WORKS = 'The wheel and plain orders still work.';

export type BoxHandlers = {
  /** True if the CO accepted it. */
  send(order: CoOrder): boolean;
  done(): void;
  askPlan(): void;
  /** Shows a line, and the choices that go with it. */
  answer(text: string, choices?: HTMLElement[]): void;
};

export class OrderBox {
  readonly element: HTMLFormElement;
  readonly input = el('input', 'card');
  private readonly line: CoLine;
  private readonly handlers: BoxHandlers;
  private readonly mic = button('mic', () => this.toggleMic(), icon('mic'), 'Mic');
  private stopListening: (() => void) | null = null;
  /** Rises whenever the text is changed or given up, so that a late answer about older text is dropped. */
  private edition = 0;

  constructor(line: CoLine, handlers: BoxHandlers) {
    this.line = line;
    this.handlers = handlers;
    const { input } = this;
    Object.assign(input, { id: 'order-text', autocomplete: 'off', enterKeyHint: 'send', spellcheck: false });
    input.placeholder = 'Or type an order';
    input.ariaLabel = 'An order for your CO';
    input.addEventListener('input', () => {
      this.interrupt();
      handlers.answer('');
    });
    // Safari scrolls even a fixed page to make room for its keyboard, and may leave it so.
    input.addEventListener('blur', () => scrollTo(0, 0));
    setLabel(this.mic, 'Mic: dictate an order. Your browser may send the sound to its maker.');

    this.element = el('form', 'order-box row', input, this.mic);
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.submit();
    });
  }

  /** Stops listening, and forgets any question that a model has yet to answer. */
  interrupt(): void {
    this.edition++;
    this.stopListening?.();
    this.stopListening = null;
    setPressed(this.mic, false);
  }

  private toggleMic(): void {
    const wasListening = this.stopListening !== null;
    this.interrupt();
    this.handlers.answer(wasListening ? '' : 'Listening…');
    if (wasListening) return;

    setPressed(this.mic, true);
    this.stopListening = dictate({
      hear: (text) => (this.input.value = text),
      end: (problem) => {
        this.interrupt();
        if (!problem) return void this.submit();
        this.handlers.answer(problem);
        this.input.focus();
      },
    });
  }

  private send(order: CoOrder): void {
    this.interrupt();
    if (this.handlers.send(order)) this.handlers.done();
  }

  private offer(doubt: string, orders: CoOrder[], isSeveral = false): void {
    const distinct = [...new Map(orders.map((order) => [spellOrder(order), order]))].slice(0, MOST_CHOICES);
    let left = distinct.length;
    const choices = distinct.map(([words, order]) => {
      const pick = (): void => {
        if (!isSeveral || left === 1) return this.send(order);
        if (!this.handlers.send(order)) return;
        left--;
        choice.remove();
      };
      const choice = button('primary', pick, icon('next'), words);
      return choice;
    });
    const prompt = choices.length === 0 ? '' : isSeveral ? ' Tap each to send it.' : ' Tap what you meant.';
    this.handlers.answer(doubt + prompt, choices);
  }

  private async submit(): Promise<void> {
    const text = this.input.value.trim();
    if (text === '') return;
    this.interrupt();
    const { sure, orders, doubt, asksPlan, isNoOrder, isSeveral, needsTap } = this.line.read(text);
    if (sure) return this.send(orders[0]);
    if (asksPlan) {
      this.input.value = '';
      return this.handlers.askPlan();
    }

    const asking = isNoOrder || isSeveral || text.length > LINE_LETTERS ? null : this.line.askModel(text);
    const advice = orders.length === 0 && !isNoOrder ? ` ${STILL_WORKS}` : '';
    this.offer(asking ? `${doubt} Thinking it over…` : doubt + advice, orders, isSeveral);
    if (!asking) return;

    const { edition } = this;
    const reading = await asking.catch(() => null);
    if (edition !== this.edition) return;
    if (reading?.sure && reading.orders[0] && !needsTap) this.send(reading.orders[0]);
    else if (reading) this.offer(doubt, [...reading.orders, ...orders]);
    else this.offer(`${doubt} The server’s reader did not answer. ${STILL_WORKS}`, orders);
  }
}
