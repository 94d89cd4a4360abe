import { SIEGES } from '../../core/rules/hold.ts';
import { el, setAttribute, setLabel, setText } from '../kit/dom.ts';
import { say } from '../kit/say.ts';
import { nextWaveOf } from '../words/waves.ts';
import type { Panel } from './panel.ts';

/** The wave that is on, a pip for each, and the countdown to the next. */
export function createWaveMeter(): Panel {
  const title = el('span', 'name');
  const countdown = el('span', 'countdown');
  const pips = el('span', 'wave-pips');
  const element = el('div', 'waves', title, pips, countdown);
  return {
    element,
    update(view) {
      const { objective } = view;
      if (objective.kind !== 'waves') return;
      const { launched, held, difficulty } = objective;
      const total = SIEGES[difficulty].waves.length;

      while (pips.childElementCount < total) pips.append(el('i'));
      for (let index = 0; index < total; index++)
        setAttribute(pips.children[index], 'class', index < held ? 'held' : index < launched ? 'fighting' : '');
      setText(title, launched > 0 ? say`WAVE ${launched}` : objective.attacker === view.team ? 'MUSTER' : 'BUILD');
      setText(countdown, nextWaveOf(view, objective));
      setLabel(element, say`${launched} of ${total} waves have come, and ${held} have been broken.`);
    },
  };
}
