import type { SideView } from '../../core/protocol/view.ts';
import { Preview } from '../../input/preview.ts';
import { el, setAttribute, setShown } from '../kit/dom.ts';
import { createBuildBar } from './build-bar.ts';
import { createCommandBar } from './command-bar.ts';
import { createDetail } from './detail.ts';
import { Feed } from './feed.ts';
import { Minimap } from './minimap.ts';
import type { HudContext } from './panel.ts';
import { Pointers } from './pointers.ts';
import { createReinforcements } from './reinforcements.ts';
import { CADENCES, Rota } from './rota.ts';
import { createStripTabs } from './strip-tabs.ts';
import { Strip } from './strip.ts';
import { createSupportBar } from './support-bar.ts';
import { Tags } from './tags.ts';
import { Toasts } from './toasts.ts';
import { createPaceBar, createToolbar } from './toolbar.ts';
import { createTopBar } from './top-bar.ts';

/** Everything over the field during a match. */
export class Hud {
  readonly element: HTMLElement;
  readonly feed: Feed;
  readonly toasts: Toasts;
  /** Where others may put cards of their own. Give each the class `solid`, and edge pointers will stay clear of it. */
  readonly slots = { left: el('div', 'slot'), right: el('div', 'slot'), bottom: el('div', 'slot') };

  private readonly context: HudContext;
  private readonly canvas: HTMLElement;
  private readonly preview: Preview;
  private readonly tags: Tags;
  private readonly pointers: Pointers;
  private readonly strip: Strip;
  private readonly minimap: Minimap;
  private readonly dragBox = el('div', 'drag-box');
  private readonly rota: Rota;
  private readonly sizes = new ResizeObserver(() => this.measure());
  private shownCursor = '';

  /** Puts itself on the page beside the canvas, until the context's signal aborts. */
  constructor(context: HudContext, canvas: HTMLElement) {
    const { controls, signal } = context;
    this.context = context;
    this.canvas = canvas;
    this.preview = new Preview(controls);
    this.feed = new Feed(context);
    this.toasts = new Toasts(context);
    this.tags = new Tags(controls);
    this.pointers = new Pointers(controls, this.tags);
    this.strip = new Strip(context);
    this.minimap = new Minimap(controls);
    controls.tagAt = (at) => (this.isShown ? this.tags.bodyAt(at) : 0);

    const { feed, toasts, tags, pointers, strip, minimap, slots } = this;
    const toolbar = createToolbar(context);
    const topBar = createTopBar(context);
    const paceBar = createPaceBar(context);
    const support = createSupportBar(context);
    const buildBar = createBuildBar(context);
    const reinforcements = createReinforcements();
    const tabs = createStripTabs(context, strip);
    const commandBar = createCommandBar(context);
    const detail = createDetail(controls);
    this.rota = new Rota(controls);
    this.rota.add(CADENCES.words, toolbar, topBar, paceBar, feed, support, reinforcements);
    this.rota.add(CADENCES.words, strip, tabs, commandBar, detail);
    this.rota.add(CADENCES.field, buildBar, minimap, tags, pointers);

    const briefing = el('div', 'briefing', detail.element, tabs.element);

    const frame = el(
      'div',
      'frame',
      el('div', 'left', toolbar.element, buildBar.element, feed.element, slots.left),
      el('div', 'middle', topBar.element, toasts.element),
      el('div', 'right', paceBar.element, support.element, reinforcements.element, slots.right),
      el('div', 'dock', slots.bottom, el('div', 'controls', briefing, commandBar.element), strip.element),
      minimap.element,
    );
    this.element = el(
      'div',
      `hud team-${controls.view.team}`,
      tags.element,
      pointers.element,
      this.dragBox,
      el('div', 'panels', frame),
    );
    this.dragBox.hidden = true;
    canvas.after(this.element);
    context.keymap.changed.on(() => controls.revision++, signal);
    this.listen();
    this.measure();
    signal.addEventListener('abort', () => {
      this.sizes.disconnect();
      this.element.remove();
    });
  }

  get isShown(): boolean {
    return !this.element.hidden;
  }

  set isShown(isShown: boolean) {
    setShown(this.element, isShown);
    this.context.controls.revision++;
    this.measure();
  }

  /** Call after every tick. */
  observe(view: SideView): void {
    this.feed.observe(view);
    this.toasts.observe(view);
  }

  /** Call before the scene draws. */
  mark(nowMs: number): void {
    if (this.isShown) this.preview.draw(nowMs);
  }

  /** Call after the scene has drawn. */
  update(nowMs: number): void {
    if (!this.isShown) return;
    this.rota.update(nowMs);
    this.tags.move(this.pointers.keepClear, this.pointers.boxes);
    this.showDrag();

    const cursor = this.cursor();
    if (cursor !== this.shownCursor) this.canvas.dataset.cursor = this.shownCursor = cursor;
  }

  /** Reads the layout again. It happens by itself when a part changes size. */
  measure(): void {
    if (!this.isShown) return;
    if (this.strip.measure()) this.context.controls.revision++;
    this.minimap.measure();
    const solids = [...this.element.querySelectorAll('.panels .solid')];
    this.pointers.keepClear = solids.flatMap((solid) => {
      const { left, top, right, bottom, width } = solid.getBoundingClientRect();
      return width > 0 ? { left, top, right, bottom } : [];
    });
    // A part has come, gone or moved, and no frame may show a pointer under it.
    this.pointers.update(this.context.controls.view);
  }

  private listen(): void {
    const { element, sizes } = this;
    for (const part of element.querySelectorAll('.frame, .strip, .tabs, .slot, .toasts, .panels .solid'))
      sizes.observe(part);

    // A button that took the focus from the mouse would be pressed again by Enter.
    element.addEventListener(
      'mousedown',
      (event) => (event.target as Element).closest('button') && event.preventDefault(),
    );
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    element.addEventListener('click', () => this.context.controls.revision++);
  }

  private showDrag(): void {
    const { drag } = this.context.controls;
    setShown(this.dragBox, drag?.kind === 'box');
    if (drag?.kind !== 'box') return;
    const { from, to } = drag;
    const corner = `translate:${Math.min(from.x, to.x)}px ${Math.min(from.y, to.y)}px`;
    setAttribute(
      this.dragBox,
      'style',
      `${corner};width:${Math.abs(to.x - from.x)}px;height:${Math.abs(to.y - from.y)}px`,
    );
  }

  private cursor(): string {
    const { command, isRefused } = this.preview;
    if (command && isRefused) return 'refused';
    if (this.context.controls.aim || command?.kind === 'attack') return 'aim';
    return command?.kind === 'board' || command?.kind === 'man' ? 'enter' : 'plain';
  }
}
