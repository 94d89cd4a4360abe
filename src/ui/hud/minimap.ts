import type { Point } from '../../core/base/math.ts';
import { NOBODY } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Controls } from '../../input/controls.ts';
import { onMap } from '../../input/orders.ts';
import { Signature } from '../../input/signature.ts';
import { el } from '../kit/dom.ts';
import { MapPainter } from './map-painter.ts';
import type { Panel } from './panel.ts';

/** North is up. A press goes there, or finishes the order being aimed; a right click sends the selection. */
export class Minimap implements Panel {
  private readonly canvas = el('canvas');
  readonly element = el('div', 'minimap card solid', this.canvas);
  private readonly controls: Controls;
  private painter: MapPainter | null = null;
  private readonly signature = new Signature();
  private isDragging = false;

  constructor(controls: Controls) {
    this.controls = controls;
    const { canvas } = this;
    canvas.role = 'img';
    canvas.ariaLabel = 'Map of the battle';
    canvas.addEventListener('pointerdown', (event) => this.press(event));
    canvas.addEventListener('pointermove', (event) => this.drag(event));
    canvas.addEventListener('lostpointercapture', () => (this.isDragging = false));
  }

  /** Matches the picture to the room that the layout has given it. */
  measure(): void {
    const sizePx = this.canvas.clientWidth;
    if (sizePx > 0 && sizePx !== this.painter?.sizePx)
      this.painter = new MapPainter(this.controls, this.canvas, sizePx);
  }

  /** Call every frame. */
  update(view: SideView): void {
    const { painter, signature, controls } = this;
    if (!painter) return;
    // The fog goes on easing through a pause.
    const fog = controls.pace.paused ? controls.scene.fog.version : 0;
    signature.note(painter).note(view.tick).note(controls.revision).note(fog).note(painter.findFootprint());
    if (signature.hasChanged()) painter.paint(view);
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { view } = this.controls;
    const { sizeM } = view.map;
    return onMap(view, { x: ((clientX - left) / width - 0.5) * sizeM, z: ((clientY - top) / height - 0.5) * sizeM });
  }

  private press(event: PointerEvent): void {
    const { controls } = this;
    const target = { ground: this.pointOf(event), body: NOBODY };
    if (event.button === 2 || event.ctrlKey) return controls.command(target, event.shiftKey, event.altKey);
    if (controls.aim) return controls.finishAim(target, event.shiftKey);

    this.isDragging = true;
    this.canvas.setPointerCapture(event.pointerId);
    this.drag(event);
  }

  private drag(event: PointerEvent): void {
    if (!this.isDragging) return;
    this.controls.rig.goTo(this.pointOf(event));
    this.controls.revision++;
  }
}
