import type { Camera } from '../camera.ts';
import type { UnitBatch } from '../description.ts';
import type { Figure } from './figures.ts';

/** Units are drawn twice, with their shadows, and of a frame's million triangles a large view of a town needs half. */
export const FINE_TRIANGLES = { all: 240_000, men: 140_000 } as const;
const FINE_FROM_DENSITY = 3;

/** Chooses between fine and coarse meshes, by the zoom and by what the last frame held. */
export class Crowd {
  /** What its members so far would take if all were fine. */
  triangles = 0;
  #limit = 0;
  #coarse = false;
  #crowded = false;

  begin({ density }: Camera, limit: number): void {
    // The way back is lower, so that a count near the limit does not flicker.
    this.#crowded = this.triangles > limit * (this.#crowded ? 0.8 : 1);
    this.#coarse = this.#crowded || density < FINE_FROM_DENSITY;
    this.#limit = limit;
    this.triangles = 0;
  }

  join({ fine, coarse }: Figure): UnitBatch {
    this.triangles += fine.mesh.indices.length / 3;
    return this.triangles > this.#limit || this.#coarse ? coarse : fine;
  }
}
