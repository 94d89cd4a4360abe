// What each tile of the command bar says for a selection.

import { engineerOf, isSupplyTruck, passengersOf } from '../../core/protocol/queries.ts';
import type { Refusal } from '../../core/protocol/refusals.ts';
import type { Unit } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { BUILD_KINDS, needsDump } from '../../core/rules/works.ts';
import { ACTIONS, type ActionId } from '../../input/actions.ts';
import type { Controls } from '../../input/controls.ts';
import { isBuild, isCarrier, isHoldingFire, refusalOf } from '../../input/orders.ts';
import { secondsOf } from '../kit/format.ts';
import { jobOf, percentOf } from '../words/status.ts';

export const ORDER_TILES = [
  'advance',
  'holdFire',
  'stop',
  'retreat',
  'patrol',
  'face',
  'rally',
  'load',
  'unload',
  'refill',
  'queue',
  'follow',
  'deselect',
] as const satisfies ActionId[];

/** On a phone these wait behind More. */
export const LESSER_TILES = new Set<ActionId>(['retreat', 'patrol', 'face', 'queue', 'follow']);

export const BUILD_TILES = ['cancelBuild', 'clear', 'recover', ...BUILD_KINDS] as const satisfies ActionId[];

export type TileState = {
  text: string;
  isOn?: boolean;
  refusal?: Refusal | null;
  /** What percent of this tile's work is done, while it counts down. */
  progress?: number;
};

/** Reasons which mean that a tile is not for this selection at all, so that it is left out instead of greyed. */
const NOT_FOR_THESE = new Set<Refusal['why']>([
  'not-a-squad',
  'not-a-supply-truck',
  'not-a-carrier',
  'not-building',
  'nothing-to-clear',
  'no-support',

  'no-wreck',
  'unarmed',
]);

export function hasEngineer(selected: readonly Unit[]): boolean {
  return selected.some((unit) => unit.kind === 'squad' && unit.role === 'engineer');
}

export function builderOf(selected: readonly Unit[]): Unit | undefined {
  return selected.find((unit) => unit.kind === 'squad' && engineerOf(unit));
}

function unloadName(view: SideView, selected: readonly Unit[]): string {
  if (selected.some((unit) => unit.kind !== 'squad' && unit.pose === 'flying' && isCarrier(unit))) return 'Land';
  const isLoaded = selected.some((unit) => isCarrier(unit) && passengersOf(view, unit.id).length > 0);
  return !isLoaded && selected.some((unit) => unit.order.kind === 'man') ? 'Leave' : 'Unload';
}

function appliesTo(selected: readonly Unit[], action: ActionId, refusal: Refusal | null): boolean {
  if (isBuild(action) && needsDump(action)) return false;
  if (action === 'refill') return selected.some(isSupplyTruck);
  if (action === 'unload') return !refusal || selected.some(isCarrier);
  if (action === 'recover' && refusal?.why === 'busy') return false;
  if (action === 'clear' || action === 'cancelBuild') return !refusal;
  return !refusal || !NOT_FOR_THESE.has(refusal.why);
}

/** Null for a tile that is not shown. */
export function tileState(controls: Controls, selected: readonly Unit[], action: ActionId): TileState | null {
  const { view, aim, toggles, rig, selection } = controls;
  const { name } = ACTIONS[action];
  if (action === 'deselect') return { text: aim ? 'Cancel' : name };
  if (selected.length === 0) return null;
  if (action === 'follow') return { text: name, isOn: selection.ids.has(rig.followed) };
  if (!controls.canOrder || view.result) return null;
  // With a dump, works are on the build bar.
  if (isBuild(action) && view.dump) return null;
  if (action === 'queue') return { text: name, isOn: toggles.queue };

  if (isBuild(action) || action === 'clear' || action === 'recover') {
    for (const unit of selected) {
      const job = jobOf(view, unit);
      if (job?.what === action)
        return { text: `${secondsOf(job.dueTick - view.tick)} s`, progress: percentOf(view, job) };
    }
  }

  const refusal = refusalOf(view, selected, action);
  if (!appliesTo(selected, action, refusal)) return null;
  if (aim?.action === action) return { text: name, isOn: true };
  if (refusal?.why === 'cooling-down') return { text: `${secondsOf(refusal.readyTick! - view.tick)} s`, refusal };
  if (refusal) return { text: refusal.word, refusal };
  if (action === 'holdFire') return { text: name, isOn: isHoldingFire(selected) };
  return { text: action === 'unload' ? unloadName(view, selected) : name };
}
