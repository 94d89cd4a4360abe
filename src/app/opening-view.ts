import { isWithin, nearest, type Point } from '../core/base/math.ts';
import type { SideView } from '../core/protocol/view.ts';
import { livingUnits } from '../input/units.ts';

/** About what the default zoom shows round its middle. */
const IN_VIEW_M = 70;

/** Where a match opens: amid the units nearest the enemy, or between two bases that are both in view. */
export function openingView(view: SideView): Point {
  const { base, enemyBase } = view;
  if (isWithin(base, enemyBase, IN_VIEW_M)) return { x: (base.x + enemyBase.x) / 2, z: (base.z + enemyBase.z) / 2 };

  const units = livingUnits(view);
  const foremost = nearest(units, enemyBase);
  // Whoever leads the waves has nobody yet, and watches the base go up.
  if (!foremost) return view.objective.kind === 'waves' && !view.dump ? enemyBase : base;

  const group = units.filter((unit) => isWithin(unit, foremost, IN_VIEW_M));
  const mean = (axis: keyof Point): number => group.reduce((sum, unit) => sum + unit[axis], 0) / group.length;
  return { x: mean('x'), z: mean('z') };
}
