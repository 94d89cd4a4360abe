import { ACTIONS, type ActionId } from '../../input/actions.ts';
import { isHeld } from '../../input/camera-rig.ts';
import { perform } from '../../input/perform.ts';
import { button, type Child } from '../kit/dom.ts';
import { icon } from '../kit/icons.ts';
import { describe, type HudContext } from './panel.ts';

/** A button that does what an action's key does. Without children it shows the action's icon. */
export function actionButton(
  context: HudContext,
  action: ActionId,
  className: string,
  ...children: Child[]
): HTMLButtonElement {
  const { controls, keymap, signal } = context;
  const element = button(
    className,
    // A held action is driven by the pointer's press, so its click matters only when no pointer made it.
    (event) => (!isHeld(action) || event.detail === 0) && perform(controls, action, event.shiftKey),
    ...(children.length > 0 ? children : [icon(action)]),
  );
  element.dataset.action = action;
  if (children.length === 0) element.ariaLabel = ACTIONS[action].name;

  const retitle = (): string => (element.title = describe(keymap, action));
  keymap.changed.on(retitle, signal);
  retitle();

  if (isHeld(action)) {
    const { rig } = controls;
    const letGo = (): boolean => rig.held.delete(action);
    element.addEventListener('pointerdown', () => rig.held.add(action));
    for (const type of ['pointerup', 'pointerleave', 'pointercancel']) element.addEventListener(type, letGo);
  }
  return element;
}
