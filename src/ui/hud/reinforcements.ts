import type { Unit } from '../../core/protocol/units.ts';
import { el, setShown, setText } from '../kit/dom.ts';
import { clock } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { returnOf, returnPlace } from '../words/status.ts';
import type { Panel } from './panel.ts';

const ROWS = 2;

function whoReturns(unit: Unit): string {
  if (unit.kind !== 'squad') return unit.label;
  let dead = 0;
  for (let index = 0; index < unit.men.length; index++) if (unit.men[index].condition.kind === 'dead') dead++;
  return say`${unit.label} ×${dead}`;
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
  /** The soonest, in order, and how many there are in all. */
  const soonest = Array<Unit | null>(ROWS).fill(null);
  let due = 0;

  function rank(unit: Unit): void {
    const dueTick = returnOf(unit)?.dueTick;
    if (dueTick === undefined) return;
    let row = Math.min(due++, ROWS);
    for (; row > 0 && dueTick < returnOf(soonest[row - 1]!)!.dueTick; row--)
      if (row < ROWS) soonest[row] = soonest[row - 1];
    if (row < ROWS) soonest[row] = unit;
  }

  return {
    element,
    update(view) {
      due = 0;
      view.squads.forEach(rank);
      view.vehicles.forEach(rank);
      setShown(element, due > 0 && !view.result && !view.rules.expendable);
      if (element.hidden) return;

      setShown(stock, view.dump !== null);
      setText(supplies, say`${view.dump?.supplies ?? ''}`);
      setText(more, due > ROWS ? say`+${due - ROWS}` : '');
      for (let index = 0; index < ROWS; index++) {
        const row = rows[index];
        setShown(row.element, index < due);
        if (index >= due) continue;
        const unit = soonest[index]!;
        setText(row.who, whoReturns(unit));
        setText(row.where, returnPlace(view, unit));
        setText(row.when, clock(returnOf(unit)!.dueTick - view.tick));
      }
    },
  };
}
