import type { Point } from '../core/base/math.ts';
import { WATER_Y, type Terrain } from '../core/terrain/terrain.ts';
import { Ball } from './vector.ts';

/** A point to let down onto the land: set `x` and `z`, and read `y`. */
export class Plumb extends Ball {
  readonly #terrain: Terrain;

  constructor(terrain: Terrain) {
    super();
    this.#terrain = terrain;
  }

  /** To where feet and wheels rest. */
  toGround(): this {
    this.y = this.#terrain.walkY(this.x, this.z);
    return this;
  }

  /** To the top of the ground, deck or water. */
  toSurface(): this {
    this.y = Math.max(this.toGround().y, WATER_Y);
    return this;
  }
}

/** A ball that rests on the surface, for something that stays where it is. */
export function plumbAt(terrain: Terrain, { x, z }: Point, radiusM: number): Plumb {
  return Object.assign(new Plumb(terrain), { x, z, radiusM }).toSurface();
}
