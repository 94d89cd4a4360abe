import { clamp } from '../../core/base/math.ts';
import type { Camera } from '../camera.ts';
import type { UnitBatch } from '../description.ts';
import type { Figure } from './figures.ts';

const FINE_FROM_DENSITY = 3;
/** A frame may take a million triangles, of which the ground and what is painted on it need this many. */
const FRAME_TRIANGLES = 1_000_000;
const GROUND_TRIANGLES = 150_000;
const FINE_TRIANGLES = { least: 120_000, most: 240_000 } as const;
/** The share of those that men may take. */
export const MEN_SHARE = 7 / 12;

/** How many triangles fine meshes may take beside so much scenery. Units are drawn twice, with their shadows. */
export function fineTriangles(sceneryTriangles: number): number {
  return clamp((FRAME_TRIANGLES - GROUND_TRIANGLES - sceneryTriangles) >> 1, FINE_TRIANGLES.least, FINE_TRIANGLES.most);
}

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
