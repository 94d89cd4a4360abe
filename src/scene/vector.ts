import type { Vec3 } from './description.ts';

/**
 * A point or direction that is written again and again. A literal would share its layout with every other
 * `{ x, y, z }` in the page, and if any of those holds something but numbers, each fraction stored makes garbage.
 */
export class Vector implements Vec3 {
  x = 0;
  y = 0;
  z = 0;
}
