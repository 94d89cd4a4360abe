import { checkSupport } from '../../core/protocol/support.ts';
import { SUPPORT, type SupportKind } from '../../core/rules/support.ts';
import { Signature } from '../../input/signature.ts';
import { el, setAttribute, setPressed, setShown, setText } from '../kit/dom.ts';
import { count, secondsOf } from '../kit/format.ts';
import { icon } from '../kit/icons.ts';
import { actionButton } from './action-button.ts';
import { updateAll, type HudContext, type Panel } from './panel.ts';

function createCall(context: HudContext, what: SupportKind): Panel {
  const note = el('span', 'words');
  const element = actionButton(context, what, 'tool call', icon(what), note);
  const signature = new Signature();
  return {
    element,
    update(view) {
      const waitS = secondsOf(view.supportReadyTicks[what] - view.tick);
      const isRefused = waitS > 0 || checkSupport(view, what) !== null;
      const isAimed = context.controls.aim?.action === what;
      if (!signature.note(waitS).note(isRefused).note(isAimed).hasChanged()) return;

      const { name, tickets } = SUPPORT[what];
      setText(note, waitS > 0 ? `${waitS} s` : `−${tickets}`);
      setAttribute(element, 'aria-disabled', String(isRefused));
      setAttribute(
        element,
        'aria-label',
        waitS > 0 ? `${name}: ready in ${waitS} s` : `${name}: ${count(tickets, 'ticket')}`,
      );
      setPressed(element, isAimed);
    },
  };
}

/** A button for each kind of off-map support, with its price or its wait. They need no selection. */
export function createSupportBar(context: HudContext): Panel {
  const { view, seat } = context.controls;
  const calls = view.rules.support.map((what) => createCall(context, what));
  const element = el('div', 'support row solid', ...calls.map((call) => call.element));
  const canCall = calls.length > 0 && seat.order !== null;
  setShown(element, canCall);
  return {
    element,
    update(now) {
      setShown(element, canCall && !now.result);
      updateAll(calls, now);
    },
  };
}
