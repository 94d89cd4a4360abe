// Mouse and trackpad. Touch and pen are told apart by each event's pointer type, and left alone.

import { clamp } from '../core/base/math.ts';
import type { ScreenPoint } from '../scene/projection.ts';
import type { Controls } from './controls.ts';

const BUTTON = { left: 0, middle: 1, right: 2 } as const;
/** A press that wanders less than this is a click. */
const DRAG_CSS = 7;
const EDGE_CSS = 4;
const TURN_PER_CSS = 0.006;
const TILT_PER_CSS = 0.004;

/** CSS pixels for a wheel's pixel, line and page. */
const WHEEL_UNITS = [1, 33, 400];
const WHEEL_ZOOM_PER_CSS = 0.0035;
const PINCH_ZOOM_PER_CSS = 0.012;
const MOST_ZOOM_A_NOTCH = 0.7;

type Press = { button: number; from: ScreenPoint; last: ScreenPoint; isDrag: boolean };

/** Safari's trackpad pinch. */
type GestureEvent = MouseEvent & { scale: number };

/** The canvas fills the window, so the window's coordinates are its own. */
function pointOf({ clientX, clientY }: MouseEvent): ScreenPoint {
  return { x: clientX, y: clientY };
}

function edgeOf(position: number, size: number): number {
  return position < EDGE_CSS ? -1 : position >= size - EDGE_CSS ? 1 : 0;
}

export function attachMouse(
  canvas: HTMLElement,
  controls: Controls,
  pansAtEdge: () => boolean,
  signal: AbortSignal,
): void {
  const { camera } = controls.scene;
  let press: Press | null = null;
  /** A left click is acted on at the `click` event, which alone knows whether the system counts it as double. */
  let clicked: ScreenPoint | null = null;
  let lastClickSelected = false;

  function begin(event: PointerEvent): void {
    clicked = null;
    if (event.pointerType !== 'mouse' || event.button > BUTTON.right) return;
    const at = pointOf(event);
    // A Mac turns this into a right click, and may never send its release.
    if (event.ctrlKey) return orderAt(at, event);

    press = { button: event.button, from: at, last: at, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  }

  function orderAt(at: ScreenPoint, { shiftKey, altKey }: MouseEvent): void {
    if (controls.aim) controls.cancelAim();
    else controls.command(controls.targetAt(at), shiftKey, altKey);
  }

  function move(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    if (press && event.buttons === 0) abandon();

    const at = pointOf(event);
    const canPan = !press && pansAtEdge() && document.hasFocus() && !document.querySelector('dialog:modal');
    controls.rig.edge.x = canPan ? edgeOf(at.x, innerWidth) : 0;
    controls.rig.edge.y = canPan ? edgeOf(at.y, innerHeight) : 0;
    controls.hover = event.target === canvas && !press?.isDrag ? at : null;
    if (!press) return;

    const { button, from, last } = press;
    // A hurried click that aims an order slides a long way, and must not turn into a selection box.
    const isAiming = button === BUTTON.left && controls.aim !== null && controls.aim.action !== 'face';
    press.isDrag ||= !isAiming && Math.hypot(at.x - from.x, at.y - from.y) >= DRAG_CSS;
    if (!press.isDrag) return;

    if (button === BUTTON.left) controls.dragTo(from, at);
    else if (button === BUTTON.middle) camera.panBy(last.x - at.x, last.y - at.y);
    else camera.turnBy((at.x - last.x) * TURN_PER_CSS, (at.y - last.y) * TILT_PER_CSS);
    press.last = at;
  }

  function end(event: PointerEvent): void {
    if (event.pointerType !== 'mouse' || !press) return;
    const { button, from, isDrag } = press;
    press = null;
    if (isDrag) controls.endDrag(event.shiftKey);
    else if (button === BUTTON.left) clicked = from;
    else if (button === BUTTON.right) orderAt(from, event);
  }

  function click({ detail, shiftKey }: MouseEvent): void {
    const at = clicked;
    clicked = null;
    if (!at) return;
    if (controls.pressPointer(at)) return void (lastClickSelected = false);
    const target = controls.targetAt(at);
    const isOwn = controls.view.own(target.body) !== undefined;

    if (detail < 2 || controls.aim) {
      lastClickSelected = isOwn && !controls.aim;
      controls.choose(target, shiftKey);
    } else if (isOwn && lastClickSelected) {
      controls.selectAlike(target.body, shiftKey);
    }
  }

  function abandon(): void {
    press = null;
    controls.release();
  }

  function leave(): void {
    controls.hover = null;
    controls.rig.edge.x = 0;
    controls.rig.edge.y = 0;
  }

  function wheel(event: WheelEvent): void {
    // Left alone, a pinch zooms the page and a sideways scroll leaves it.
    const isInMenu = event.target instanceof Element && event.target.closest('dialog') !== null;
    const isSideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
    if (event.target === canvas || (!isInMenu && (event.ctrlKey || isSideways))) event.preventDefault();
    if (event.target !== canvas) return;

    const unit = WHEEL_UNITS[event.deltaMode];
    if (isSideways) return camera.panBy(event.deltaX * unit, event.deltaY * unit);
    const change = -event.deltaY * unit * (event.ctrlKey ? PINCH_ZOOM_PER_CSS : WHEEL_ZOOM_PER_CSS);
    camera.zoomBy(Math.exp(clamp(change, -MOST_ZOOM_A_NOTCH, MOST_ZOOM_A_NOTCH)), event.clientX, event.clientY);
  }

  /** An iPad sends gesture events for fingers as well, and those pinches are the touch layer's. */
  let lastPointerType = 'mouse';
  let gestureScale = 1;

  function gesture(event: Event): void {
    const { type, scale, clientX, clientY } = event as GestureEvent;
    event.preventDefault();
    if (type === 'gesturechange' && lastPointerType === 'mouse') camera.zoomBy(scale / gestureScale, clientX, clientY);
    gestureScale = scale;
  }

  const options = { signal };
  const notePointer = (event: PointerEvent): string => (lastPointerType = event.pointerType);
  addEventListener('pointerdown', notePointer, { signal, capture: true });
  addEventListener('pointermove', notePointer, options);
  canvas.addEventListener('pointerdown', begin, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', end, options);
  canvas.addEventListener('click', click, options);
  canvas.addEventListener('pointercancel', (event) => event.pointerType === 'mouse' && abandon(), options);
  canvas.addEventListener('mousedown', (event) => event.button === BUTTON.middle && event.preventDefault(), options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  document.documentElement.addEventListener('pointerleave', leave, options);
  addEventListener('blur', abandon, options);
  addEventListener('wheel', wheel, { signal, passive: false });
  addEventListener('gesturestart', gesture, options);
  addEventListener('gesturechange', gesture, options);
}
