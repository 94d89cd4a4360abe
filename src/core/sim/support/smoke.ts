import type { Point } from '../../base/math.ts';
import { arrivalTick, isScreenedBy } from '../../protocol/support.ts';
import type { Side, World } from '../world.ts';

function isScreened({ missions }: Side, tick: number, from: Point, to: Point): boolean {
  for (let i = 0; i < missions.length; i++) {
    const mission = missions[i];
    if (mission.what === 'smoke' && tick >= arrivalTick(mission) && isScreenedBy(mission, from, to)) return true;
  }
  return false;
}

/** Whether either side's smoke hides one point from another. */
export function isSmokedOut({ sides, tick }: World, from: Point, to: Point): boolean {
  return isScreened(sides[0], tick, from, to) || isScreened(sides[1], tick, from, to);
}
