import type { ActionId } from './actions.ts';
import { isHeld } from './camera-rig.ts';
import type { Controls } from './controls.ts';
import type { Keymap } from './keymap.ts';
import { refusalOf } from './orders.ts';
import { perform } from './perform.ts';

/** A key with two meanings is held, not tapped, after this long. */
const TAP_MS = 180;
const QUEUED_RELEASE_MS = 40;

/** Keys belong to a text box or a menu while it has them. */
function isForThePage({ target }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input,textarea,select'));
  return isTyping || document.querySelector('dialog:modal') !== null;
}

export function attachKeyboard(controls: Controls, keymap: Keymap, signal: AbortSignal): void {
  /** By key, because two keys may hold one action. */
  const down = new Map<string, ActionId>();
  /** The turn key, while it may still prove to be a tap. */
  let tap: { code: string; timer: number } | null = null;

  function hold(code: string, action: ActionId): void {
    down.set(code, action);
    controls.rig.held.add(action);
  }

  function awaitTap(code: string): void {
    const turn = (): void => {
      tap = null;
      hold(code, 'turnLeft');
    };
    // A release that is queued behind a long frame arrives before the second timer, so a tap stays a tap.
    const pending: NonNullable<typeof tap> = {
      code,
      timer: window.setTimeout(() => (pending.timer = window.setTimeout(turn, QUEUED_RELEASE_MS)), TAP_MS),
    };
    tap = pending;
  }

  function forgetTap(): void {
    clearTimeout(tap?.timer);
    tap = null;
  }

  function press(event: KeyboardEvent): void {
    // The browser keeps its shortcuts, and a Mac sends no release for a key that went down with Command.
    if (event.ctrlKey || event.metaKey || isForThePage(event)) return letGo();
    if (event.key === 'Alt') return event.preventDefault();
    if (event.altKey) return;
    if (!event.shiftKey) keymap.learn(event.code, event.key);

    const action = keymap.actionOf(event.code);
    if (!action) return;
    event.preventDefault();

    if (action === 'turnLeft' && controls.onTurnKeyTap) {
      if (!event.repeat && !tap) awaitTap(event.code);
    } else if (isHeld(action)) {
      hold(event.code, action);
    } else if (!event.repeat) {
      const clears = action === 'traps' && !event.shiftKey && !refusalOf(controls.view, controls.selected, 'clear');
      perform(controls, clears ? 'clear' : action, event.shiftKey);
    }
  }

  function release(event: KeyboardEvent): void {
    // It is on release that Alt opens the menu bar, and that Space presses the focused button.
    if (!isForThePage(event) && (event.key === 'Alt' || keymap.actionOf(event.code))) event.preventDefault();
    if (tap?.code === event.code) {
      forgetTap();
      controls.onTurnKeyTap?.();
    }
    const action = down.get(event.code);
    down.delete(event.code);
    if (action && ![...down.values()].includes(action)) controls.rig.held.delete(action);
  }

  function letGo(): void {
    forgetTap();
    for (const action of down.values()) controls.rig.held.delete(action);
    down.clear();
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', letGo, { signal });
}
