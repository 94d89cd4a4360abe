import type { SideView } from '../../core/protocol/view.ts';
import type { PerTeam } from '../../core/protocol/settings.ts';
import { ACTIONS, type ActionId } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import type { Keymap } from '../../input/keymap.ts';

export type HudContext = {
  controls: Controls;
  keymap: Keymap;
  /** Who leads each side, in a few words. */
  commanders: PerTeam<string>;
  /** Aborts when this match leaves the page. */
  signal: AbortSignal;
};

/** A part of the HUD that is brought up to date after every tick, and whenever the player acts. */
export type Panel = { readonly element: HTMLElement; update(view: SideView): void };

export function updateAll(parts: readonly Pick<Panel, 'update'>[], view: SideView): void {
  for (let index = 0; index < parts.length; index++) parts[index].update(view);
}

/** An action's tooltip. */
export function describe(keymap: Keymap, action: ActionId): string {
  const key = keymap.label(action);
  return `${ACTIONS[action].name}${key && ` (${key})`}: ${ACTIONS[action].help}`;
}
