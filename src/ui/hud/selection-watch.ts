import { ticks } from '../../core/base/time.ts';
import type { Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { Controls } from '../../input/controls.ts';
import { Signature } from '../../input/signature.ts';
import { statusOf } from '../words/status.ts';
import type { Panel } from './panel.ts';

/** Whether an order would be refused may turn on anything in the match, such as an enemy's coming near. */
const JUDGED_EVERY_TICKS = ticks(0.5);
const MOST_WATCHED = 8;

function noteUnit(signature: Signature, view: SideView, unit: Unit): void {
  signature.note(unit.order).note(unit.fire).note(statusOf(view, unit).text);
  if (unit.kind !== 'squad') signature.note(unit.pose);
  else for (let index = 0; index < unit.men.length; index++) signature.note(unit.men[index].condition.kind);
}

/** Judging a selection's orders is slow, so these panels are redone only when there is cause. */
export function watchSelection(controls: Controls, ...panels: Panel[]): Pick<Panel, 'update'> {
  const signature = new Signature();
  return {
    update(view) {
      const { revision, selected, selection, aim, rig } = controls;
      const beat = selection.isEmpty ? 0 : view.tick - (view.tick % JUDGED_EVERY_TICKS);
      signature.note(revision).note(beat).note(aim).note(rig.followed).note(view.result);
      signature.note(selected).note(selection.work);
      for (let index = 0; index < Math.min(MOST_WATCHED, selected.length); index++)
        noteUnit(signature, view, selected[index]);
      if (signature.hasChanged()) for (const panel of panels) panel.update(view);
    },
  };
}
