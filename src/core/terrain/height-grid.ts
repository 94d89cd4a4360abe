import { clamp, length, lerp, ramp, type Point } from '../base/math.ts';
import { ScratchPoint } from '../base/scratch.ts';
import type { TerrainPlan } from './features.ts';
import { noise } from './noise.ts';
import { shareAlong } from './shapes.ts';
import { CELL_M } from './terrain.ts';

type Visit = (index: number, x: number, z: number) => void;

/** `at` counts the path's points: 2.5 is halfway from the third to the fourth. */
type PathVisit = (index: number, x: number, z: number, distanceM: number, at: number) => void;

const probe = new ScratchPoint();

/** Sets a point's `y` to `blendedHeight`. */
export function drape(heights: Float32Array, cells: number, point: ScratchPoint): void {
  const across = clamp(point.x / CELL_M + cells / 2, 0, cells - 1e-6);
  const down = clamp(point.z / CELL_M + cells / 2, 0, cells - 1e-6);
  const column = across | 0;
  const row = down | 0;
  const north = row * (cells + 1) + column;
  const south = north + cells + 1;
  const share = across - column;
  point.y = lerp(
    lerp(heights[north], heights[north + 1], share),
    lerp(heights[south], heights[south + 1], share),
    down - row,
  );
}

/** The height between the corners of a square grid centred on the origin. Beyond it, the edge's. */
export function blendedHeight(heights: Float32Array, cells: number, x: number, z: number): number {
  probe.x = x;
  probe.z = z;
  drape(heights, cells, probe);
  return probe.y;
}

/** Heights while they are being shaped. On a symmetric map only the southern half is worked. */
export class HeightGrid {
  readonly cells: number;
  readonly heights: Float32Array;
  /** The first row that is worked. */
  readonly firstRow: number;
  readonly #plan: TerrainPlan;
  /** For `alongPath`: one more than each corner's distance to the path, so that zero means untouched. */
  readonly #nearness: Float32Array;
  readonly #at: Float32Array;
  /** The corners that the path has reached. */
  readonly #touched: Int32Array;

  constructor(plan: TerrainPlan) {
    this.#plan = plan;
    this.cells = plan.sizeM / CELL_M;
    this.firstRow = plan.symmetry === 'none' ? 0 : this.cells >> 1;
    this.heights = new Float32Array((this.cells + 1) * (this.cells + 1));
    this.#nearness = new Float32Array(this.heights.length);
    this.#at = new Float32Array(this.heights.length);
    this.#touched = new Int32Array(this.heights.length);
  }

  heightAt(x: number, z: number): number {
    const { symmetry } = this.#plan;
    if (z >= 0 || symmetry === 'none') return blendedHeight(this.heights, this.cells, x, z);
    return blendedHeight(this.heights, this.cells, symmetry === 'turn' ? -x : x, -z);
  }

  /** Noise from -1 to 1 that leaves no seam where the halves meet. */
  wobble(x: number, z: number, scaleM: number): number {
    const seed = this.#plan.seed + scaleM;
    const here = noise(x, z, scaleM, seed);
    if (this.#plan.symmetry !== 'turn' || z >= scaleM) return here * 2 - 1;
    return lerp(noise(-x, -z, scaleM, seed), here, 0.5 + z / scaleM / 2) * 2 - 1;
  }

  /** Visits the corners in the rectangle that holds two points, widened by `reachM`. */
  around(from: Point, to: Point, reachM: number, visit: Visit): void {
    const half = this.cells / 2;
    const west = Math.max(0, Math.ceil((Math.min(from.x, to.x) - reachM) / CELL_M + half));
    const east = Math.min(this.cells, (Math.max(from.x, to.x) + reachM) / CELL_M + half);
    const north = Math.max(this.firstRow, Math.ceil((Math.min(from.z, to.z) - reachM) / CELL_M + half));
    const south = Math.min(this.cells, (Math.max(from.z, to.z) + reachM) / CELL_M + half);
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        visit(row * (this.cells + 1) + column, (column - half) * CELL_M, (row - half) * CELL_M);
      }
    }
  }

  /** Visits each corner within `reachM` of a path once, with its nearest point on the path. */
  alongPath(points: readonly Point[], reachM: number, visit: PathVisit): void {
    let count = 0;
    for (let i = 1; i < points.length; i++) count = this.#measureLeg(points, i - 1, reachM, count);

    const side = this.cells + 1;
    const half = this.cells / 2;
    for (let i = 0; i < count; i++) {
      const index = this.#touched[i];
      const row = (index / side) | 0;
      visit(
        index,
        (index - row * side - half) * CELL_M,
        (row - half) * CELL_M,
        this.#nearness[index] - 1,
        this.#at[index],
      );
      this.#nearness[index] = 0;
    }
  }

  /** Notes the corners that one leg of a path is nearest to so far. Takes and returns the count of those touched. */
  #measureLeg(points: readonly Point[], leg: number, reachM: number, touchedBefore: number): number {
    const { cells } = this;
    const half = cells / 2;
    const nearness = this.#nearness;
    const from = { x: points[leg].x, z: points[leg].z };
    const to = { x: points[leg + 1].x, z: points[leg + 1].z };
    const north = Math.max(this.firstRow, Math.ceil((Math.min(from.z, to.z) - reachM) / CELL_M + half));
    const south = Math.min(cells, Math.floor((Math.max(from.z, to.z) + reachM) / CELL_M + half));

    let count = touchedBefore;
    for (let row = north; row <= south; row++) {
      const z = (row - half) * CELL_M;
      // Only this stretch of a slanting leg is within reach of the row.
      const oneX = from.z === to.z ? from.x : lerp(from.x, to.x, ramp(z - reachM, from.z, to.z));
      const otherX = from.z === to.z ? to.x : lerp(from.x, to.x, ramp(z + reachM, from.z, to.z));
      const west = Math.max(0, Math.ceil((Math.min(oneX, otherX) - reachM) / CELL_M + half));
      const east = Math.min(cells, Math.floor((Math.max(oneX, otherX) + reachM) / CELL_M + half));
      for (let column = west; column <= east; column++) {
        const x = (column - half) * CELL_M;
        const share = shareAlong(from, to, x, z);
        const distanceM = length(x - lerp(from.x, to.x, share), z - lerp(from.z, to.z, share));
        const index = row * (cells + 1) + column;
        if (distanceM > reachM) continue;
        if (nearness[index] === 0) this.#touched[count++] = index;
        else if (nearness[index] <= distanceM + 1) continue;
        nearness[index] = distanceM + 1;
        this.#at[index] = leg + share;
      }
    }
    return count;
  }
}
