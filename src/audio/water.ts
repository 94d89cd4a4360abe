import { offset, TAU, type Point } from '../core/base/math.ts';
import type { SideView } from '../core/protocol/view.ts';
import { SURFACE } from '../core/terrain/terrain.ts';

const SOUNDINGS = 48;
const SOUNDED_M = 90;
/** Steps of this angle spread points evenly over a disc. */
const GOLDEN_TURN = TAU * 0.382;

export type Water = Point & { share: number };

export function isWater({ map }: SideView, { x, z }: Point): boolean {
  return map.terrain.surfaceAt(x, z) >= SURFACE.shallows;
}

/** What share of the ground about a point is water, and where the middle of that lies. */
export function waterAbout(view: SideView, centre: Point): Water {
  const sum = { x: 0, z: 0, count: 0 };
  for (let i = 0; i < SOUNDINGS; i++) {
    const at = offset(centre, i * GOLDEN_TURN, (SOUNDED_M * i) / SOUNDINGS);
    if (!isWater(view, at)) continue;
    sum.x += at.x;
    sum.z += at.z;
    sum.count++;
  }
  const count = Math.max(1, sum.count);
  return { x: sum.x / count, z: sum.z / count, share: sum.count / SOUNDINGS };
}
