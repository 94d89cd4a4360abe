// The CO on the HUD: its button, and the wheel that opens from it with its bar, text box and suggestions.

import { ticks } from '../../core/base/time.ts';
import { placeNamed, unitsMeant, type CoOrder } from '../../core/protocol/co.ts';
import { isAlive } from '../../core/protocol/queries.ts';
import { refuse } from '../../core/protocol/refusals.ts';
import type { Controls } from '../../input/controls.ts';
import type { Keymap } from '../../input/keymap.ts';
import type { Hud } from '../hud/hud.ts';
import { button, el, setAttribute, setLabel, setPressed, setShown, setText } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { Chips, ownChips, suggestionChip } from './chips.ts';
import { FRESH_DRAFT, stepBack, tilesFor, VERB_TILES, wordsOf, type Draft, type Tile } from './draft.ts';
import type { CoLine } from './line.ts';
import { OrderBox } from './order-box.ts';
import { Wheel } from './wheel.ts';

const STEPS = { who: 'Who?', what: 'What?', where: 'Where?' } as const;
const TURNS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const USAGE = 'Tap the tiles in turn, or drag and rest on each.';
const LOOK_EVERY_S = 0.5;

export class CommandWheel {
  private readonly keymap: Keymap;
  private readonly controls: Controls;
  private readonly hud: Hud;
  private readonly line: CoLine;
  private readonly element: HTMLElement;
  private readonly opener: HTMLButtonElement;
  private readonly intent = el('small');
  private readonly slots = Object.keys(STEPS).map(() => el('span', 'name'));
  private readonly remark = el('p', 'remark');
  private readonly readings = el('div', 'meanings');
  private readonly wheel: Wheel;
  private readonly box: OrderBox;
  private readonly suggestions = new Chips('suggestions', ([order]) => this.send(order) && this.close());
  private readonly offers = new Chips('co-offers solid', (orders) => orders.forEach((order) => this.send(order)));
  /** Null while it is closed. */
  private draft: Draft | null = null;
  /** What stands under the box when no tile is being considered. */
  private answer = '';
  private lookedAt = { tick: -Infinity, revision: -1 };

  constructor(play: { controls: Controls; hud: Hud; signal: AbortSignal }, keymap: Keymap, line: CoLine) {
    const { controls, hud, signal } = play;
    this.keymap = keymap;
    this.controls = controls;
    this.hud = hud;
    this.line = line;
    this.wheel = new Wheel({
      choose: (tile) => this.choose(tile),
      back: () => this.goTo(this.draft && stepBack(this.draft)),
      consider: (tile) => setText(this.remark, tile?.refusal?.message ?? tile?.help ?? (this.answer || USAGE)),
    });
    this.box = new OrderBox(line, {
      send: (order) => this.send(order),
      done: () => this.close(),
      askPlan: () => this.askPlan(),
      answer: (text, choices) => this.tell(text, choices),
    });

    this.box.element.append(button('ask-plan', () => this.askPlan(), 'Plan?'));
    this.remark.role = 'status';
    const bar = el('div', 'order-bar', ...this.slots);
    const desk = el('div', 'desk', bar, this.box.element, this.remark, this.readings, this.suggestions.element);
    this.element = el('section', 'command-wheel closed', desk, this.wheel.element);
    this.element.ariaLabel = 'Command Wheel';
    this.element.tabIndex = -1;

    const title = el('span', 'title', icon('radio'), el('span', 'figure', 'CO'));
    this.opener = button('co-button solid', ({ detail }) => detail === 0 && this.toggle(), title, this.intent);
    hud.element.querySelector('.frame')!.append(this.opener);
    hud.element.querySelector('.panels')!.append(this.element);
    hud.slots.right.append(this.offers.element);
    controls.onTurnKeyTap = () => this.toggle();
    this.listen(signal);
    this.update();
    hud.measure();
  }

  /** Call once a frame. */
  update(): void {
    const { controls, lookedAt } = this;
    const { view, revision } = controls;
    if (revision === lookedAt.revision && view.tick - lookedAt.tick < ticks(LOOK_EVERY_S)) return;
    this.lookedAt = { tick: view.tick, revision };
    this.look();
  }

  private look(): void {
    const { controls } = this;
    const { view, inHand } = controls;
    const co = this.line.glance();
    inHand.clear();
    for (const id of co.inHand) inHand.add(id);
    setShown(this.intent, co.intent !== null);
    if (co.intent) setText(this.intent, `${VERB_TILES[co.intent.verb][0]} ${co.intent.place ?? ''}`.trim());
    setLabel(this.opener, `Your CO: open the Command Wheel (tap ${this.keymap.label('turnLeft')})`);
    this.offers.show(view.result ? [] : ownChips(controls, co));
    if (view.result) this.close();
    else if (this.draft) this.showDraft(this.draft);
  }

  private listen(signal: AbortSignal): void {
    const { opener, element, box } = this;
    opener.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      this.toggle();
      if (this.draft) this.wheel.beginDrag(event);
    });
    element.addEventListener('keydown', (event) => this.pressKey(event));
    // The box stays in the tab order while the wheel is closed.
    box.input.addEventListener('focus', () => this.draft || this.open());

    const dismiss = (event: PointerEvent): void => {
      const target = event.target as Element;
      if (!this.draft || element.contains(target) || opener.contains(target)) return;
      this.close();
      // A tap on the ground that only meant "close" must not also be an order.
      if (target.matches('#field') && event.button === 0) event.stopPropagation();
    };
    addEventListener('pointerdown', dismiss, { capture: true, signal });
    signal.addEventListener('abort', () => box.interrupt());
  }

  /** The wheel has the keys while it is open, but for its own key and the pause. A letter goes to the box. */
  private pressKey(event: KeyboardEvent): void {
    const { key, code, target } = event;
    const isTyping = target === this.box.input;
    const isOwnKey = this.keymap.actionOf(code) === 'turnLeft';
    if (event.ctrlKey || event.metaKey || event.altKey || (key !== 'Escape' && (isTyping || isOwnKey))) return;
    if (key === ' ' && target === this.element) return;
    event.stopPropagation();

    if (key === 'Escape') this.close();
    else if (key === 'Backspace') this.goTo(this.draft && stepBack(this.draft));
    else if (TURNS[key]) this.wheel.turn(TURNS[key]);
    else if (/^\S$/u.test(key)) this.box.input.focus();
  }

  private toggle(): void {
    if (this.draft) return this.close();
    if (this.controls.view.result || !this.hud.isShown) return;
    this.open();
    this.element.focus();
  }

  private open(): void {
    this.controls.cancelAim();
    this.element.classList.remove('closed');
    setPressed(this.opener, true);
    this.hud.measure();
    // They are chosen once, so that none changes under a finger.
    this.suggestions.show(this.line.look().suggestions.map(suggestionChip));
    this.goTo(FRESH_DRAFT);
  }

  private close(): void {
    if (!this.draft) return;
    this.draft = null;
    this.box.interrupt();
    this.box.input.value = '';
    this.wheel.endDrag();
    this.element.classList.add('closed');
    setPressed(this.opener, false);
    this.hud.measure();
    if (this.element.contains(document.activeElement)) (document.activeElement as HTMLElement).blur();
  }

  private goTo(draft: Draft | null): void {
    if (!draft) return this.close();
    this.draft = draft;
    this.box.interrupt();
    this.tell('');
    this.showDraft(draft);
  }

  private showDraft(draft: Draft): void {
    const words = wordsOf(draft);
    Object.entries(STEPS).forEach(([step, question], index) => {
      const isNow = step === draft.step;
      setText(this.slots[index], isNow && words[index] ? `${words[index]}…` : words[index] || question);
      setAttribute(this.slots[index], 'data-state', isNow ? 'now' : words[index] ? 'done' : 'later');
    });
    this.wheel.show(tilesFor(this.controls.view, draft), STEPS[draft.step], draft.step === 'who' ? 'Close' : 'Back');
  }

  private tell(text: string, choices: HTMLElement[] = []): void {
    this.answer = text;
    setText(this.remark, text || USAGE);
    this.readings.replaceChildren(...choices);
  }

  private choose({ outcome, refusal }: Tile): void {
    if (refusal) this.refuse(refusal.message);
    else if ('draft' in outcome) this.goTo(outcome.draft);
    else if ('here' in outcome) this.aimByHand(outcome.here);
    else if (this.send(outcome.order)) this.close();
  }

  private aimByHand({ who, verb, quiet }: CoOrder): void {
    const { controls } = this;
    const units = unitsMeant(controls.view, who).filter(isAlive);
    if (units.length === 0) return this.refuse(refuse('unknown-unit').message);
    this.close();
    controls.selection.set(units);
    controls.aim = { action: 'here', fights: verb !== 'move' && !quiet, isQuiet: quiet };
    controls.revision++;
  }

  /** The feed has it at once, even in a paused match, and merges it with the radio's copy. */
  private radio(text: string): void {
    this.hud.feed.add({ text, icon: 'co', team: this.controls.view.team, isMajor: true });
    this.controls.revision++;
  }

  private refuse(message: string): void {
    this.radio(message);
    this.answer = message;
    setText(this.remark, message);
  }

  private send(order: CoOrder): boolean {
    const refusal = this.line.send(order);
    if (refusal) {
      this.refuse(refusal.message);
      return false;
    }
    this.radio(this.line.answerTo(order));
    const place = placeNamed(this.controls.view, order.place);
    if (place) this.controls.scene.ping(place.x, place.z, 'move');
    return true;
  }

  private askPlan(): void {
    const plan = this.line.look().plan.join(' ');
    this.radio(plan);
    this.tell(plan);
  }
}
