import type { Unit } from '../../core/protocol/units.ts';
import { el, setShown, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { returnOf, returnPlace } from '../words/status.ts';
import type { Panel } from './panel.ts';

const ROWS = 2;

function whoReturns(unit: Unit): string {
  if (unit.kind !== 'squad') return unit.label;
  return `${unit.label} ×${unit.men.filter((man) => man.condition.kind === 'dead').length}`;
}

/** Who returns next, when and where. It shows only while someone is down. */
export function createReinforcements(): Panel {
  const more = el('span', 'note');
  const rows = Array.from({ length: ROWS }, () => {
    const cells = { who: el('span'), where: el('span', 'where'), when: el('time', 'note') };
    return { ...cells, element: el('div', 'return', cells.who, cells.where, cells.when) };
  });
  const heading = el('h2', '', el('span', 'name', 'RETURNING'), more);
  const supplies = el('span', 'note');
  const stock = el('div', 'return', el('span', '', 'Supplies in the dump'), supplies);
  const element = el('section', 'reinforcements solid', heading, ...rows.map((row) => row.element), stock);
  const due: Unit[] = [];
  const note = (unit: Unit): unknown => returnOf(unit) && due.push(unit);

  return {
    element,
    update(view) {
      due.length = 0;
      view.squads.forEach(note);
      view.vehicles.forEach(note);
      due.sort((a, b) => returnOf(a)!.dueTick - returnOf(b)!.dueTick);

      setShown(element, due.length > 0 && !view.result && !view.rules.expendable);
      setShown(stock, view.dump !== null);
      setText(supplies, String(view.dump?.supplies));
      setText(more, due.length > ROWS ? `+${due.length - ROWS}` : '');
      rows.forEach((row, index) => {
        const unit = due.at(index);
        setShown(row.element, unit !== undefined);
        if (!unit) return;
        setText(row.who, whoReturns(unit));
        setText(row.where, returnPlace(view, unit));
        setText(row.when, clock(returnOf(unit)!.dueTick - view.tick));
      });
    },
  };
}
