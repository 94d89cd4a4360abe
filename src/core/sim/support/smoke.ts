import type { Point } from '../../base/math.ts';
import { arrivalTick, isScreenedBy } from '../../protocol/support.ts';
import type { World } from '../world.ts';

/** Whether either side's smoke hides one point from another. */
export function isSmokedOut({ sides, tick }: World, from: Point, to: Point): boolean {
  for (const { missions } of sides) {
    for (const mission of missions) {
      if (mission.what === 'smoke' && tick >= arrivalTick(mission) && isScreenedBy(mission, from, to)) return true;
    }
  }
  return false;
}
