import { landingOf } from '../../core/protocol/landing.ts';
import { button, el, setLabel, setPressed, setText } from '../kit/dom.ts';
import { secondsOf } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import type { HudContext, Panel } from './panel.ts';

/** A button for each beach, and the time until the next wave. It is empty unless the side comes from the sea. */
export function createLandAt({ controls }: HudContext): Panel {
  const beaches = controls.seat.order ? (landingOf(controls.view)?.beaches ?? []) : [];
  const buttons = beaches.map(({ name, takesVehicles }, beach) => {
    const element = button('tab solid', () => controls.send({ kind: 'land-at', beach }), name);
    element.dataset.beach = name;
    setLabel(element, `Land at ${name}${takesVehicles ? '' : ', which takes infantry only'}`);
    return element;
  });
  const heading = el('span', 'name solid');
  const element = el('div', 'land-at row', heading, ...buttons);
  element.hidden = beaches.length === 0;

  return {
    element,
    update({ landing, tick }) {
      if (!landing) return;
      const { beach, castOffTick } = landing;
      setText(heading, castOffTick === null ? 'Land at' : say`In ${secondsOf(castOffTick - tick)} s, land at`);
      for (let index = 0; index < buttons.length; index++) setPressed(buttons[index], index === beach);
    },
  };
}
