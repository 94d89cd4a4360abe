import type { Camera } from '../camera.ts';
import { CELL_M, type Ground } from '../description.ts';
import { Records } from '../records.ts';
import { Vector } from '../vector.ts';
import { Watch } from '../watch.ts';

/** The ground is drawn as square patches of this many grid steps a side. */
export const PATCH_STEPS = 16;
/** How far a patch's ground may stray from the height at its middle, beyond what its size allows. */
const CLIFF_M = 20;
/** How far the map's sides reach below its lowest ground. */
export const MAP_BASE_M = 16;
/** Below this detail a hill's own shading says all that its cast shadow would. */
export const HILL_SHADOWS = { fromDetail: 0.9, marginM: 32 } as const;

/** How many terrain cells one step of the ground mesh spans. */
export function groundStep(camera: Camera): number {
  return camera.detail >= 2.9 ? 1 : camera.detail >= 0.9 ? 2 : 4;
}

/** One patch: the column and row of each vertex, and its triangles. */
export function patchGrid(): { steps: Float32Array; indices: Uint16Array } {
  const side = PATCH_STEPS + 1;
  const steps: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const i = row * side + column;
      steps.push(column, row);
      if (row < PATCH_STEPS && column < PATCH_STEPS) indices.push(i, i + side, i + 1, i + 1, i + side, i + side + 1);
    }
  }
  return { steps: new Float32Array(steps), indices: new Uint16Array(indices) };
}

/** Patches of the ground, each as the column and row of its first corner. */
export class Patches extends Records {
  private readonly middle = new Vector();
  private readonly watch = new Watch();
  private marginM = 0;

  constructor() {
    super(2);
  }

  /** Lists those in view, and up to `marginM` outside it. False if the last list still holds. */
  choose({ terrain }: Ground, camera: Camera, marginM: number): boolean {
    if (!this.watch.hasChanged(camera) && marginM === this.marginM) return false;
    this.marginM = marginM;
    this.list(terrain, camera, marginM);
    return true;
  }

  private list({ sizeM, cells, heights }: Ground['terrain'], camera: Camera, marginM: number): void {
    const { middle } = this;
    const step = groundStep(camera);
    const span = step * PATCH_STEPS;
    const halfM = (span * CELL_M) / 2;
    const reachM = Math.sqrt(camera.widthCss ** 2 + (camera.heightCss / camera.forward.y) ** 2) / camera.cssPerM / 2;
    const reach = (reachM + marginM + 6 * CLIFF_M) / CELL_M + span;
    const column = (camera.target.x + sizeM / 2) / CELL_M;
    const row = (camera.target.z + sizeM / 2) / CELL_M;

    this.count = 0;
    // The grid starts one step outside the map, where it folds down into the map's side.
    for (let north = -step; north <= cells; north += span) {
      if (Math.abs(north - row) > reach) continue;
      for (let west = -step; west <= cells; west += span) {
        if (Math.abs(west - column) > reach) continue;
        middle.x = west * CELL_M - sizeM / 2 + halfM;
        middle.z = north * CELL_M - sizeM / 2 + halfM;
        middle.y = heights[Math.min(north + span / 2, cells) * (cells + 1) + Math.min(west + span / 2, cells)];
        if (!camera.seesBox(middle, halfM + marginM, CLIFF_M + halfM / 2)) continue;
        const at = this.add();
        this.data[at] = west;
        this.data[at + 1] = north;
      }
    }
  }
}
