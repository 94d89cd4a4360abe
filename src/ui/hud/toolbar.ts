import type { ActionId, PageHandlers } from '../../input/actions.ts';
import { Signature } from '../../input/signature.ts';
import { button, el, setLabel, setPressed, setShown, setText } from '../kit/dom.ts';
import { icon, setIcon } from '../kit/icons.ts';
import { actionButton } from './action-button.ts';
import type { HudContext, Panel } from './panel.ts';

const CAMERA_PAD = [
  'turnLeft',
  'tiltUp',
  'zoomIn',
  'resetView',
  'turnRight',
  'tiltDown',
  'zoomOut',
  'lastAlert',
] as const;

function tool(context: HudContext, action: ActionId): HTMLButtonElement {
  return actionButton(context, action, 'tool');
}

/** Top left: the menu, the manual, selection by finger, and a fold-out pad for the camera. */
export function createToolbar(context: HudContext): Panel {
  const { controls } = context;
  const { toggles, page } = controls;
  const signature = new Signature();
  const pageTools = new Map<keyof PageHandlers, HTMLElement>();
  const pageTool = (action: keyof PageHandlers): HTMLElement =>
    pageTools.set(action, tool(context, action)).get(action)!;

  const showIfHandled = (element: HTMLElement, action: keyof PageHandlers): void =>
    setShown(element, page[action] !== undefined);

  const box = tool(context, 'box');
  const add = tool(context, 'add');
  const pad = el('div', 'camera-pad row solid', ...CAMERA_PAD.map((action) => tool(context, action)));
  pad.append(tool(context, 'base'), pageTool('mute'), pageTool('panels'));
  const spareAdd = actionButton(context, 'add', 'tool spare');
  pad.append(spareAdd);
  pad.hidden = true;

  const unfold = button('tool', () => showPad(Boolean(pad.hidden)), icon('camera'));
  setLabel(unfold, 'View: turn, tilt and zoom');
  unfold.dataset.action = 'camera';

  function showPad(isShown: boolean): void {
    setShown(pad, isShown);
    setPressed(unfold, isShown);
  }

  const tools = el('div', 'row solid', pageTool('menu'), pageTool('manual'), tool(context, 'base'), unfold, box, add);
  return {
    element: el('div', 'toolbar', tools, pad),
    update() {
      if (!signature.note(controls.revision).note(toggles.box).note(page.mute).hasChanged()) return;
      setPressed(box, toggles.box);
      setPressed(add, toggles.add);
      setPressed(spareAdd, toggles.add);
      pageTools.forEach(showIfHandled);
    },
  };
}

/** Top right: pause, match speed and Skip. */
export function createPaceBar(context: HudContext): Panel {
  const { pace } = context.controls;
  const pause = tool(context, 'pause');
  const skip = tool(context, 'skip');
  const speed = button('tool speed', () => pace.cycleSpeed());
  speed.dataset.action = 'speed';
  speed.title = 'Match speed. Press for the next.';
  const signature = new Signature();

  return {
    element: el('div', 'pace row solid', tool(context, 'slower'), speed, tool(context, 'faster'), skip, pause),
    update() {
      if (!signature.note(pace.speed).note(pace.paused).note(pace.skipping).hasChanged()) return;
      setText(speed, `${pace.speed}×`);
      setPressed(pause, pace.paused);
      setIcon(pause.firstElementChild as HTMLElement, pace.paused ? 'play' : 'pause');
      setPressed(skip, pace.skipping);
    },
  };
}
