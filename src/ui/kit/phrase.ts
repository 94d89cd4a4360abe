// Words that fit the player's device. In a phrase, `[Right-click|Tap]` is the mouse's wording and then the
// finger's, and `{rally}` is an action's button, with its key unless the player is using touch.

import { ACTIONS, type ActionId } from '../../input/actions.ts';
import type { Keymap } from '../../input/keymap.ts';
import { el, type Child } from './dom.ts';
import { ICONS, icon } from './icons.ts';

export type Voice = { readonly keymap: Keymap; readonly isTouch: boolean };

function actionChip(action: ActionId, { keymap, isTouch }: Voice): HTMLElement {
  const key = !isTouch && keymap.label(action);
  return el('b', 'action-chip', ICONS.has(action) && icon(action), ACTIONS[action].name, key && el('kbd', 'key', key));
}

/** Only for the game's own words, never a file's or a player's. */
export function phrase(text: string, voice: Voice): Child[] {
  return text
    .replace(/\[([^|\]]*)\|([^\]]*)]/g, voice.isTouch ? '$2' : '$1')
    .split(/\{(\w+)}/)
    .map((part, index) => (index % 2 === 0 ? part : actionChip(part as ActionId, voice)));
}
