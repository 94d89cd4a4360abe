import { findWork } from '../../core/protocol/queries.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { SUPPORT } from '../../core/rules/support.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Controls } from '../../input/controls.ts';
import { isBuild, isSupport, type Aim } from '../../input/orders.ts';
import { el, setShown, setText } from '../kit/dom.ts';
import { inSentence } from '../kit/format.ts';
import { fightOf } from '../words/fight.ts';
import { statusOf } from '../words/status.ts';
import type { Panel } from './panel.ts';

function promptFor({ action }: Aim): string {
  if (isBuild(action)) return `Choose a site for the ${inSentence(WORKS[action].name)}`;
  if (isSupport(action)) return `Choose where to call the ${inSentence(SUPPORT[action].name)}`;
  return {
    advance: 'Choose where to advance to',
    here: 'Choose the spot on the ground',
    patrol: 'Choose the far end of the patrol',
    face: 'Choose a way to face, or drag a line',
    load: 'Choose a vehicle, or its card',
  }[action];
}

function phrasesFor(view: SideView, { selection, selected, inHand }: Controls): string[] {
  const work = findWork(view, selection.work);
  if (work) return [statusOf(view, work).text];
  if (selected.length !== 1) return [];
  const [unit] = selected;
  return [...(inHand.has(unit.id) ? ['In your hand'] : []), statusOf(view, unit).text, ...fightOf(view, unit)];
}

/** A line on what is happening to the one selected unit, or on what the order being aimed is waiting for. */
export function createDetail(controls: Controls): Panel {
  const line = el('p', 'tape solid');
  const element = el('div', 'detail', line);
  return {
    element,
    update(view) {
      const { aim } = controls;
      const text = aim ? promptFor(aim) : [...new Set(phrasesFor(view, controls))].join(' · ');
      setShown(element, text !== '');
      setText(line, text);
      line.classList.toggle('prompt', aim !== null);
    },
  };
}
