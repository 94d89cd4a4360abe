import { clamp } from '../core/base/math.ts';
import { ScratchPoint } from '../core/base/scratch.ts';
import { SIGHT, SOLDIER } from '../core/rules/infantry.ts';
import type { Field } from '../core/terrain/field.ts';
import { footprintOf, gapTo, type Footprint } from '../core/terrain/grid/footprint.ts';
import { WATER_Y, type Obstacle } from '../core/terrain/terrain.ts';
import type { List } from './list.ts';

const CELL_M = SIGHT.fogCellM;
/** The side, in cells, of the squares that are surveyed together when first looked at. */
const CHUNK = 8;
/** Cells this near a watcher are tested exactly, since a cell is too coarse to say which side of a wall he is on. */
const NEAR = 2;

export class Watcher {
  x = 0;
  eyeY = 0;
  z = 0;
  rangeM = 0;
  isFlying = false;
}

/** A viewshed in the making. */
type Look = { field: Field; watcher: Watcher; column: number; row: number; lit: List<number> };

/** The cells east and south that one step of a ray takes. */
const ray = { east: 0, south: 0 };
/** The two ends of an exact test. */
const eye = new ScratchPoint();
const end = new ScratchPoint();

/** The exact test, to so many steps along the ray. It never looks down, lest a dip hide the slope beyond it. */
function isOpenFor({ field }: Look, steps: number): boolean {
  end.x = eye.x + ray.east * steps * CELL_M;
  end.z = eye.z + ray.south * steps * CELL_M;
  field.plant(end);
  end.y = Math.max(end.y + SOLDIER.eyeM, eye.y);
  return field.inSightOf(eye, end);
}

/** Whether an obstacle's box is so near the eye that it, too, is tested exactly. */
function isClose({ x, z, halfX, halfZ }: Footprint): boolean {
  return Math.abs(x - eye.x) <= halfX + CELL_M && Math.abs(z - eye.z) <= halfZ + CELL_M;
}

/** Finds the fog cells in which a watcher would see a standing man. */
export class Viewsheds {
  readonly cells: number;
  private readonly sizeM: number;
  private readonly groundY: Float32Array;
  /** The top of the highest thing that blocks sight in each cell, and its footprint. */
  private readonly blockerY: Float32Array;
  private readonly blockers: Footprint[];
  private readonly prints = new WeakMap<Obstacle, Footprint>();
  /** For each chunk. The ground never changes, but what stands on it does. */
  private readonly hasGround: Uint8Array;
  private readonly hasBlockers: Uint8Array;
  private look: Look | undefined;
  /** The number of the last viewshed that each cell was put in. */
  private readonly listedIn: Uint32Array;
  private count = 0;

  constructor(sizeM: number) {
    this.sizeM = sizeM;
    // Even, so that both halves of a fair map are cut alike.
    this.cells = 2 * Math.ceil(sizeM / (2 * CELL_M));
    this.groundY = new Float32Array(this.cells ** 2);
    this.blockerY = new Float32Array(this.cells ** 2);
    this.blockers = Array<Footprint>(this.cells ** 2);
    this.listedIn = new Uint32Array(this.cells ** 2);
    this.hasGround = new Uint8Array(Math.ceil(this.cells / CHUNK) ** 2);
    this.hasBlockers = new Uint8Array(this.hasGround.length);
  }

  /** Call when the field has changed. */
  forget(): void {
    this.hasBlockers.fill(0);
  }

  cellOf({ x, z }: Watcher): number {
    const { cells, sizeM } = this;
    return (
      this.lineAt(Math.floor((z / sizeM + 0.5) * cells)) * cells + this.lineAt(Math.floor((x / sizeM + 0.5) * cells))
    );
  }

  /** Casts a ray to each cell of a square around the watcher, keeping the steepest thing that it has passed. */
  find(field: Field, watcher: Watcher, lit: List<number>): void {
    const home = this.cellOf(watcher);
    const column = home % this.cells;
    const row = (home - column) / this.cells;
    const radius = Math.ceil((watcher.rangeM * this.cells) / this.sizeM);
    this.surveyAround(field, column, row, radius);

    const look = (this.look ??= { field, watcher, column, row, lit });
    look.field = field;
    look.watcher = watcher;
    look.column = column;
    look.row = row;
    look.lit = lit;
    eye.x = watcher.x;
    eye.y = watcher.eyeY;
    eye.z = watcher.z;
    lit.add(home);
    this.count++;
    for (let i = -radius; i < radius; i++) {
      ray.east = i / radius;
      ray.south = -1;
      for (let side = 0; side < 4; side++) {
        this.cast(look);
        const { east } = ray;
        ray.east = -ray.south;
        ray.south = east;
      }
    }
  }

  private cast(look: Look): void {
    const { east, south } = ray;
    const { cells, groundY, blockerY, listedIn, count } = this;
    const { eyeY, rangeM, isFlying } = look.watcher;
    const { column: homeColumn, row: homeRow } = look;
    let steps = Math.floor((rangeM * cells) / this.sizeM / Math.sqrt(east * east + south * south));
    // Most rays are open as far as the exact test goes, so that is asked first.
    for (let near = NEAR; near > 0 && !isFlying && !isOpenFor(look, near); near--) steps = Math.min(steps, near - 1);
    let horizon = -Infinity;

    for (let step = 1; step <= steps; step++) {
      const column = homeColumn + Math.round(east * step);
      const row = homeRow + Math.round(south * step);
      if (column < 0 || row < 0 || column >= cells || row >= cells) return;

      // Rounding can give -0, which would turn the whole list into boxed doubles.
      const cell = (row * cells + column) | 0;
      if (listedIn[cell] !== count && groundY[cell] + SOLDIER.eyeM - eyeY >= horizon * step) {
        listedIn[cell] = count;
        look.lit.add(cell);
      }

      let blocks = blockerY[cell] > groundY[cell] && !isFlying && step >= NEAR;
      if (blocks && isClose(this.blockers[cell])) blocks = !isOpenFor(look, step + 1);
      horizon = Math.max(horizon, ((blocks ? blockerY[cell] : groundY[cell]) - eyeY) / step);
    }
  }

  private surveyAround(field: Field, column: number, row: number, radius: number): void {
    const chunks = Math.ceil(this.cells / CHUNK);
    const lastDown = Math.min(chunks - 1, Math.floor((row + radius) / CHUNK));
    const lastAcross = Math.min(chunks - 1, Math.floor((column + radius) / CHUNK));
    for (let down = Math.max(0, Math.floor((row - radius) / CHUNK)); down <= lastDown; down++) {
      for (let across = Math.max(0, Math.floor((column - radius) / CHUNK)); across <= lastAcross; across++) {
        const chunk = down * chunks + across;
        if (!this.hasGround[chunk]) this.surveyGround(field, across * CHUNK, down * CHUNK);
        if (!this.hasBlockers[chunk]) this.surveyBlockers(field, across * CHUNK, down * CHUNK);
        this.hasGround[chunk] = this.hasBlockers[chunk] = 1;
      }
    }
  }

  private surveyGround({ terrain }: Field, west: number, north: number): void {
    const { cells } = this;
    for (let row = north; row < Math.min(north + CHUNK, cells); row++) {
      for (let column = west; column < Math.min(west + CHUNK, cells); column++) {
        this.groundY[row * cells + column] = Math.max(
          terrain.walkY(this.middleOf(column), this.middleOf(row)),
          WATER_Y,
        );
      }
    }
  }

  private surveyBlockers(field: Field, west: number, north: number): void {
    const { cells, blockerY } = this;
    const east = Math.min(west + CHUNK, cells) - 1;
    const south = Math.min(north + CHUNK, cells) - 1;
    for (let row = north; row <= south; row++) blockerY.fill(-Infinity, row * cells + west, row * cells + east + 1);

    const middleX = this.middleOf((west + east) / 2);
    const middleZ = this.middleOf((north + south) / 2);
    for (const obstacle of field.obstaclesNear(middleX, middleZ, CHUNK * CELL_M * Math.SQRT1_2)) {
      let print = this.prints.get(obstacle);
      if (!print) this.prints.set(obstacle, (print = footprintOf(obstacle, field.terrain)));
      if (!print.blocksSight) continue;
      // A wall must take a cell all along its length; a bush takes one only if it stands near the middle.
      const reachM = Math.min(CELL_M / 2, Math.max(print.halfAcross, print.halfAlong) / 2);
      const lastRow = Math.min(this.lineOf(print.z + print.halfZ), south);
      const lastColumn = Math.min(this.lineOf(print.x + print.halfX), east);
      for (let row = Math.max(this.lineOf(print.z - print.halfZ), north); row <= lastRow; row++) {
        for (let column = Math.max(this.lineOf(print.x - print.halfX), west); column <= lastColumn; column++) {
          const cell = row * cells + column;
          if (print.topY <= blockerY[cell] || gapTo(print, this.middleOf(column), this.middleOf(row)) > reachM)
            continue;
          blockerY[cell] = print.topY;
          this.blockers[cell] = print;
        }
      }
    }
  }

  private lineOf(metres: number): number {
    return this.lineAt(Math.floor((metres / this.sizeM + 0.5) * this.cells));
  }

  private lineAt(line: number): number {
    return clamp(line, 0, this.cells - 1);
  }

  private middleOf(line: number): number {
    return ((line + 0.5) / this.cells - 0.5) * this.sizeM;
  }
}
