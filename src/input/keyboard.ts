import type { ActionId } from './actions.ts';
import { isHeld } from './camera-rig.ts';
import type { Controls } from './controls.ts';
import type { Keymap } from './keymap.ts';
import { refusalOf } from './orders.ts';
import { perform } from './perform.ts';

/** Keys belong to a text box or a menu while it has them. */
function isForThePage({ target }: KeyboardEvent): boolean {
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('input,textarea,select'));
  return isTyping || document.querySelector('dialog:modal') !== null;
}

export function attachKeyboard(controls: Controls, keymap: Keymap, signal: AbortSignal): void {
  /** By key, because two keys may hold one action. */
  const down = new Map<string, ActionId>();

  function press(event: KeyboardEvent): void {
    // The browser keeps its shortcuts, and a Mac sends no release for a key that went down with Command.
    if (event.ctrlKey || event.metaKey || isForThePage(event)) return letGo();
    if (event.key === 'Alt') return event.preventDefault();
    if (event.altKey) return;
    if (!event.shiftKey) keymap.learn(event.code, event.key);

    const action = keymap.actionOf(event.code);
    if (!action) return;
    event.preventDefault();

    if (isHeld(action)) {
      down.set(event.code, action);
      controls.rig.held.add(action);
    } else if (!event.repeat) {
      const clears = action === 'traps' && !event.shiftKey && !refusalOf(controls.view, controls.selected, 'clear');
      perform(controls, clears ? 'clear' : action, event.shiftKey);
    }
  }

  function release(event: KeyboardEvent): void {
    // It is on release that Alt opens the menu bar, and that Space presses the focused button.
    if (!isForThePage(event) && (event.key === 'Alt' || keymap.actionOf(event.code))) event.preventDefault();
    const action = down.get(event.code);
    down.delete(event.code);
    if (action && ![...down.values()].includes(action)) controls.rig.held.delete(action);
  }

  function letGo(): void {
    for (const action of down.values()) controls.rig.held.delete(action);
    down.clear();
  }

  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
  addEventListener('blur', letGo, { signal });
}
