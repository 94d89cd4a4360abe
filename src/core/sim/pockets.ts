import { isWithin, offset, PI, type Point } from '../base/math.ts';
import type { Field } from '../terrain/field.ts';
import type { Mover } from '../terrain/terrain.ts';

const QUARTERS = [0, PI / 2, PI, -PI / 2];

/** Whether a point is cut off from `home`, on ground that goes no further than `reachM` in any direction. */
export function isInPocket(field: Field, mover: Mover, at: Point, home: Point, reachM: number): boolean {
  if (isWithin(field.nearestReachable(mover, home, at), at, 0)) return false;
  return QUARTERS.every((heading) =>
    isWithin(field.nearestReachable(mover, at, offset(at, heading, 2 * reachM)), at, reachM),
  );
}
