// Fingers and pens. Each event's pointer type decides, so a trackpad on the same device keeps the mouse's ways.

import { crewOf, findUnit, findWork } from '../core/protocol/queries.ts';
import { WORKS } from '../core/rules/works.ts';
import type { ScreenPoint } from '../scene/projection.ts';
import type { Controls } from './controls.ts';
import { Gestures, HOLD_MS, type Finger, type GestureHandlers } from './gestures.ts';
import { contextCommand, type Target } from './orders.ts';
import { placingOf } from './placing.ts';

const FINGER_SLACK_CSS = 14;
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_CSS = 36;
const TILT_PER_CSS = 0.005;
/** A release that is queued behind a long frame arrives within this, so a tap stays a tap. */
const HOLD_GRACE_MS = 30;

export const TOUCH_HELP: readonly (readonly [gesture: string, help: string])[] = [
  ['Tap a unit', 'Select it with its squad.'],
  ['Double-tap a unit', 'Select all of that type on screen.'],
  ['Tap with a selection', 'On the ground, move; on an enemy, attack; on your sandbags or gun, man it.'],
  ['Hold with a selection', 'The same order, once the ring fills. On your vehicle, board it.'],
  ['Hold, then drag', 'With nothing selected, select everything in the box.'],
  ['Hold a build tile', 'Choose its site yourself.'],
  ['Drag', 'Pan. Flick to glide, and tap to stop.'],
  ['Pinch, twist', 'Zoom and turn.'],
  ['Three fingers up or down', 'Tilt. The View button has tilt too.'],
];

/** What each gesture means in a battle. */
function touchIntents(controls: Controls, givesOrders: () => boolean): GestureHandlers {
  const { rig, selection } = controls;
  const { camera } = controls.scene;
  let lastSelecting: (ScreenPoint & { timeMs: number }) | null = null;

  const canOrder = (): boolean => controls.canOrder && givesOrders();
  const wouldBoard = (target: Target): boolean =>
    contextCommand(controls.view, controls.selected, target, false).kind === 'board';

  function wouldMan({ body }: Target): boolean {
    const { view, selected } = controls;
    const work = findWork(view, body);
    if (!work || WORKS[work.kind].slots.length === 0 || crewOf(view, body).length > 0) return false;
    return selected.some((unit) => unit.kind === 'squad');
  }

  /** A finger hides what it points at, so it only moves a footprint, and Place confirms it. */
  function aimAt(target: Target): void {
    const placing = placingOf(controls);
    if (!placing) return controls.finishAim(target);
    placing.at = target.ground;
    controls.revision++;
  }

  function tap(at: ScreenPoint, timeMs: number): void {
    if (controls.pressPointer(at)) return void (lastSelecting = null);
    const target = controls.targetAt(at, FINGER_SLACK_CSS);
    const last = lastSelecting;
    const isSecond =
      last && timeMs - last.timeMs < DOUBLE_TAP_MS && Math.hypot(at.x - last.x, at.y - last.y) < DOUBLE_TAP_CSS;
    const isOwn = controls.view.own(target.body) !== undefined;
    lastSelecting = null;

    if (controls.aim) aimAt(target);
    // A unit may walk out from under the second tap, which must not then send it back.
    else if (isSecond) controls.selectAlike(isOwn ? target.body : ([...selection.ids].at(-1) ?? target.body));
    else if (canOrder() && (!isOwn || wouldMan(target))) controls.command(target);
    else if (isOwn) {
      controls.select(target.body);
      lastSelecting = { x: at.x, y: at.y, timeMs };
    } else if (!controls.toggles.add) selection.set([]);
  }

  function hold(at: ScreenPoint): boolean {
    if (controls.pressPointer(at)) return true;
    const target = controls.targetAt(at, FINGER_SLACK_CSS);
    const isOnOwnUnit = findUnit(controls.view, target.body) !== undefined;
    if (controls.toggles.box || controls.aim?.action === 'face') return false;
    if (controls.aim) aimAt(target);
    else if (canOrder() && (!isOnOwnUnit || wouldBoard(target))) controls.command(target);
    else return false;
    return true;
  }

  return {
    press: () => !rig.stopFling(),
    tap,
    hold,
    wantsTrace: () => controls.toggles.box || controls.aim?.action === 'face',
    trace: (from, to) => controls.dragTo(from, to),
    endTrace: (isKept) => (isKept ? controls.endDrag() : controls.release()),
    pan: (rightCss, downCss) => camera.panBy(-rightCss, -downCss),
    fling: (rightCssPerS, downCssPerS) => rig.fling(-rightCssPerS, -downCssPerS),
    tilt: (downCss) => camera.turnBy(0, downCss * TILT_PER_CSS),
    pinch({ x, y }, factor, turn) {
      camera.pinchBy(factor, x, y);
      if (turn === 0) return;
      const pivot = camera.unprojectAt(x, y, camera.target.y);
      camera.turnBy(-turn);
      const moved = camera.project(pivot.x, pivot.y, pivot.z);
      camera.panBy(moved.x - x, moved.y - y);
    },
  };
}

function fingerOf({ pointerId, clientX, clientY, timeStamp }: PointerEvent): Finger {
  return { id: pointerId, x: clientX, y: clientY, timeMs: timeStamp };
}

export function attachTouch(
  canvas: HTMLElement,
  controls: Controls,
  givesOrders: () => boolean,
  signal: AbortSignal,
): void {
  const gestures = new Gestures(touchIntents(controls, givesOrders));
  const ring = Object.assign(document.createElement('div'), { className: 'hold-ring', hidden: true });
  let holdTimer: ReturnType<typeof setTimeout> | undefined;

  function showRing(): void {
    ring.hidden = !gestures.isPressed && !gestures.isHeld;
  }

  function awaitHold({ x, y }: Finger): void {
    ring.style.cssText = `translate:${x}px ${y}px;--hold:${HOLD_MS}ms`;
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => {
      holdTimer = setTimeout(() => {
        gestures.holdIsDue();
        showRing();
      }, HOLD_GRACE_MS);
    }, HOLD_MS);
  }

  function cancel(): void {
    gestures.cancel();
    showRing();
  }

  function listen(type: `pointer${'down' | 'move' | 'up' | 'cancel'}`, act: (event: PointerEvent) => void): void {
    const listener = (event: PointerEvent): void => {
      if (event.pointerType === 'mouse') return;
      act(event);
      showRing();
    };
    canvas.addEventListener(type, listener, { signal });
  }

  listen('pointerdown', (event) => {
    // The first finger of a gesture proves that any others were lifted unheard.
    if (event.isPrimary) gestures.cancel();
    controls.hover = null;
    canvas.setPointerCapture(event.pointerId);
    gestures.down(fingerOf(event));
    awaitHold(fingerOf(event));
  });
  listen('pointermove', (event) => gestures.move(fingerOf(event)));
  listen('pointerup', (event) => gestures.up(fingerOf(event)));
  listen('pointercancel', cancel);
  addEventListener('blur', cancel, { signal });

  // Left alone, these raise Safari's loupe, hand a quick second tap of the Pencil to handwriting, and make a click.
  for (const type of ['touchstart', 'touchmove'])
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal, passive: false });

  document.body.append(ring);
  signal.addEventListener('abort', () => {
    clearTimeout(holdTimer);
    ring.remove();
  });
}
