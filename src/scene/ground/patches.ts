import { clamp } from '../../core/base/math.ts';
import type { Camera } from '../camera.ts';
import { CELL_M, type Ground, type Vec3 } from '../description.ts';
import { Records } from '../records.ts';
import { NO_FRACTION, Vector } from '../vector.ts';
import { Watch } from '../watch.ts';

/** The ground is drawn as square patches of this many grid steps a side. */
export const PATCH_STEPS = 16;
/** How far a patch's ground may stray from the height at its middle, beyond what its size allows. */
const CLIFF_M = 20;
/** How far the map's sides reach below its lowest ground. */
export const MAP_BASE_M = 16;
/** Below this detail a hill's own shading says all that its cast shadow would. */
const HILL_SHADOWS = { fromDetail: 0.9, marginM: 32 } as const;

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
  private sun: Vec3 | null = null;
  /** That of the sun's rays. */
  private leastGrade = NO_FRACTION;
  /** The steepest grade in each patch, by its step and place, found when it is first wanted. */
  private grades = new Map<number, number>();
  private ground: Ground | null = null;

  constructor() {
    super(2);
  }

  /** Lists those in view. False if the last list still holds. */
  chooseInView(ground: Ground, camera: Camera): boolean {
    if (!this.watch.hasChanged(camera)) return false;
    this.list(ground, camera, false);
    return true;
  }

  /** Lists those that may cast a shadow into the view. Ground that is less steep than the sun's rays casts none. */
  chooseHills(ground: Ground, camera: Camera, sun: Vec3): void {
    this.watch.reset();
    if (sun !== this.sun) this.leastGrade = sun.y / Math.hypot(sun.x, sun.z);
    this.sun = sun;
    this.list(ground, camera, true);
  }

  private list(ground: Ground, camera: Camera, onlyHills: boolean): void {
    this.count = 0;
    if (camera.detail < HILL_SHADOWS.fromDetail && onlyHills) return;

    const marginM = onlyHills ? HILL_SHADOWS.marginM : 0;
    const { sizeM, cells, heights } = ground.terrain;
    const { middle } = this;
    const step = groundStep(camera);
    const span = step * PATCH_STEPS;
    const halfM = (span * CELL_M) / 2;
    const reachM = Math.sqrt(camera.widthCss ** 2 + (camera.heightCss / camera.forward.y) ** 2) / camera.cssPerM / 2;
    const reach = (reachM + marginM + 6 * CLIFF_M) / CELL_M + span;
    const column = (camera.target.x + sizeM / 2) / CELL_M;
    const row = (camera.target.z + sizeM / 2) / CELL_M;

    // The grid starts one step outside the map, where it folds down into the map's side.
    for (let north = -step; north <= cells; north += span) {
      if (Math.abs(north - row) > reach) continue;
      for (let west = -step; west <= cells; west += span) {
        if (Math.abs(west - column) > reach) continue;
        middle.x = west * CELL_M - sizeM / 2 + halfM;
        middle.z = north * CELL_M - sizeM / 2 + halfM;
        middle.y = heights[Math.min(north + span / 2, cells) * (cells + 1) + Math.min(west + span / 2, cells)];
        if (!camera.seesBox(middle, halfM + marginM, CLIFF_M + halfM / 2)) continue;
        if (onlyHills && !this.isSteep(ground, step, west, north)) continue;
        const at = this.add();
        this.data[at] = west;
        this.data[at + 1] = north;
      }
    }
  }

  private isSteep(ground: Ground, step: number, west: number, north: number): boolean {
    if (ground !== this.ground) this.grades = new Map();
    this.ground = ground;
    const key = ((north + step) * (ground.terrain.cells + PATCH_STEPS) + west + step) * 8 + step;
    if (!this.grades.has(key)) this.grades.set(key, steepestGrade(ground.terrain, step, west, north));
    return this.grades.get(key)! >= this.leastGrade;
  }
}

/** Rise over run, which none of a patch's triangles exceeds. */
function steepestGrade({ heights, cells }: Ground['terrain'], step: number, west: number, north: number): number {
  const heightAt = (column: number, row: number): number =>
    heights[clamp(north + row * step, 0, cells) * (cells + 1) + clamp(west + column * step, 0, cells)];
  let steepest = 0;
  for (let row = 0; row < PATCH_STEPS; row++) {
    for (let column = 0; column < PATCH_STEPS; column++) {
      const northWest = heightAt(column, row);
      const northEast = heightAt(column + 1, row);
      const southWest = heightAt(column, row + 1);
      const southEast = heightAt(column + 1, row + 1);
      const upper = (northEast - northWest) ** 2 + (southWest - northWest) ** 2;
      const lower = (southEast - southWest) ** 2 + (southEast - northEast) ** 2;
      steepest = Math.max(steepest, upper, lower);
    }
  }
  return Math.sqrt(steepest) / (step * CELL_M);
}
