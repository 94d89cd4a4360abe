import { NOBODY } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Drag } from '../../input/controls.ts';
import { Preview } from '../../input/preview.ts';
import { Signature } from '../../input/signature.ts';
import { el, setAttribute, setShown } from '../kit/dom.ts';
import { createBuildBar } from './build-bar.ts';
import { createCommandBar } from './command-bar.ts';
import { createDetail } from './detail.ts';
import { Feed } from './feed.ts';
import { Labels } from './labels.ts';
import { Minimap } from './minimap.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';
import { rectangleOf } from './rectangle.ts';
import { createReinforcements } from './reinforcements.ts';
import { watchSelection } from './selection-watch.ts';
import { createStripTabs } from './strip-tabs.ts';
import { Strip } from './strip.ts';
import { createSupportBar } from './support-bar.ts';
import { Toasts } from './toasts.ts';
import { createPaceBar, createToolbar } from './toolbar.ts';
import { createTopBar } from './top-bar.ts';

/** Everything over the field during a match. */
export class Hud {
  readonly element: HTMLElement;
  readonly feed: Feed;
  readonly toasts: Toasts;
  readonly labels: Labels;
  /** Where others may put cards of their own. Give each the class `solid`, and edge pointers will stay clear of it. */
  readonly slots = { left: el('div', 'slot'), right: el('div', 'slot'), bottom: el('div', 'slot') };

  private readonly context: HudContext;
  private readonly canvas: HTMLElement;
  private readonly preview: Preview;
  private readonly strip: Strip;
  private readonly minimap: Minimap;
  private readonly dragBox = el('div', 'drag-box');
  private readonly panels: Pick<Panel, 'update'>[];
  private readonly signature = new Signature();
  private readonly sizes = new ResizeObserver(() => this.measure());
  private isOnShow = true;
  private shownDrag: Drag | null = null;
  private shownCursor = '';

  /** Puts itself on the page beside the canvas, until the context's signal aborts. */
  constructor(context: HudContext, canvas: HTMLElement) {
    const { controls, signal } = context;
    this.context = context;
    this.canvas = canvas;
    this.preview = new Preview(controls);
    this.feed = new Feed(context);
    this.toasts = new Toasts(context);
    this.labels = new Labels(controls);
    this.strip = new Strip(context);
    this.minimap = new Minimap(controls);

    const { feed, toasts, labels, strip, minimap, slots } = this;
    controls.tagAt = (at) => (this.isShown ? labels.tags.bodyAt(at) : NOBODY);
    controls.pointerAt = (at) => (this.isShown ? labels.pointers.unitAt(at) : NOBODY);
    controls.scene.overlay.compose = () => this.isShown && labels.draw();

    const toolbar = createToolbar(context);
    const topBar = createTopBar(context);
    const paceBar = createPaceBar(context);
    const support = createSupportBar(context);
    const buildBar = createBuildBar(context);
    const reinforcements = createReinforcements();
    const tabs = createStripTabs(context, strip);
    const commandBar = createCommandBar(context);
    const detail = createDetail(controls);
    const ofSelection = watchSelection(controls, commandBar, detail);
    this.panels = [toolbar, topBar, paceBar, support, buildBar, reinforcements, strip, tabs, ofSelection];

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
    this.element = el('div', `hud team-${controls.view.team}`, this.dragBox, el('div', 'panels', frame));
    this.dragBox.hidden = true;
    canvas.after(this.element);
    canvas.append(labels.pointers.element);
    context.keymap.changed.on(() => controls.revision++, signal);
    this.listen();
    this.measure();
    signal.addEventListener('abort', () => {
      this.sizes.disconnect();
      this.element.remove();
      labels.pointers.element.remove();
    });
  }

  get isShown(): boolean {
    return this.isOnShow;
  }

  set isShown(isShown: boolean) {
    this.isOnShow = isShown;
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
  update(): void {
    if (!this.isShown) return;
    const { controls, commanders } = this.context;
    const { view, revision, pace, aim } = controls;
    this.signature.note(view.tick).note(revision).note(pace.paused).note(pace.skipping);
    this.signature.note(commanders[0]).note(commanders[1]).note(controls.rig.followed);
    // A footprint's verdict follows the pointer.
    if (aim) this.signature.note(controls.hover).note(controls.rig.moves);
    if (this.signature.hasChanged()) updateAll(this.panels, view);
    this.feed.update(view);
    this.minimap.update(view);
    this.showDrag();

    const cursor = this.cursor();
    if (cursor !== this.shownCursor) this.canvas.dataset.cursor = this.shownCursor = cursor;
  }

  /** Reads the layout again. It happens by itself when a part changes size. */
  measure(): void {
    if (!this.isShown) return;
    if (this.strip.measure()) this.context.controls.revision++;
    this.minimap.measure();
    const solids = [...this.element.querySelectorAll('.panels .solid')].map(rectangleOf);
    const panels = getComputedStyle(this.element.querySelector('.frame')!);
    this.labels.fitAround(
      solids.filter(({ left, right }) => right > left),
      panels.getPropertyValue('--pointers') !== 'none',
    );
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
    if (drag === this.shownDrag) return;
    this.shownDrag = drag;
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
    const { hover } = this.context.controls;
    if (hover && this.labels.pointers.unitAt(hover) !== NOBODY) return 'enter';
    if (command && isRefused) return 'refused';
    if (this.context.controls.aim || command?.kind === 'attack') return 'aim';
    return command?.kind === 'board' || command?.kind === 'man' ? 'enter' : 'plain';
  }
}
