import { clamp } from '../core/base/math.ts';
import { SIGHT, SOLDIER } from '../core/rules/infantry.ts';
import type { Field } from '../core/terrain/field.ts';
import { footprintOf, gapTo } from '../core/terrain/grid/footprint.ts';
import { type Obstacle, WATER_Y } from '../core/terrain/terrain.ts';

const CELL_M = SIGHT.fogCellM;
/** The side, in cells, of the squares that are surveyed together when first looked at. */
const CHUNK = 8;
/** Cells this near a watcher are tested exactly, since a cell is too coarse to say which side of a wall he is on. */
const NEAR = 2;

export type Watcher = { x: number; eyeY: number; z: number; rangeM: number; isFlying: boolean };

/** Finds the fog cells in which a watcher would see a standing man. */
export class Viewsheds {
  readonly cells: number;
  private readonly sizeM: number;
  private readonly groundY: Float32Array;
  /** The top of the highest thing that blocks sight in each cell, and its id. */
  private readonly blockerY: Float32Array;
  private readonly blockerIds: Int32Array;
  private readonly surveyed: Uint8Array;
  private readonly nearIsSeen = new Uint8Array((2 * NEAR + 1) ** 2);
  /** The number of the last viewshed that each cell was put in. */
  private readonly listedIn: Uint32Array;
  private count = 0;

  constructor(sizeM: number) {
    this.sizeM = sizeM;
    // Even, so that both halves of a fair map are cut alike.
    this.cells = 2 * Math.ceil(sizeM / (2 * CELL_M));
    this.groundY = new Float32Array(this.cells ** 2);
    this.blockerY = new Float32Array(this.cells ** 2);
    this.blockerIds = new Int32Array(this.cells ** 2);
    this.listedIn = new Uint32Array(this.cells ** 2);
    this.surveyed = new Uint8Array(Math.ceil(this.cells / CHUNK) ** 2);
  }

  /** Call when the field has changed. */
  forget(): void {
    this.surveyed.fill(0);
  }

  cellAt(x: number, z: number): number {
    return this.lineOf(z) * this.cells + this.lineOf(x);
  }

  /** Casts a ray to each cell of a square around the watcher, keeping the steepest thing that it has passed. */
  of(field: Field, watcher: Watcher): number[] {
    const column = this.lineOf(watcher.x);
    const row = this.lineOf(watcher.z);
    const radius = Math.ceil((watcher.rangeM * this.cells) / this.sizeM);
    this.surveyAround(field, column, row, radius);
    this.lookNear(field, watcher, column, row);

    const thickets = field.inThicket(watcher.x, watcher.z) ? field.obstaclesNear(watcher.x, watcher.z, 0) : [];
    const lit = [row * this.cells + column];
    this.count++;
    for (let i = -radius; i < radius; i++) {
      const slant = i / radius;
      this.cast(watcher, thickets, slant, -1, lit);
      this.cast(watcher, thickets, 1, slant, lit);
      this.cast(watcher, thickets, -slant, 1, lit);
      this.cast(watcher, thickets, -1, -slant, lit);
    }
    return lit;
  }

  private cast(watcher: Watcher, around: readonly Obstacle[], east: number, south: number, lit: number[]): void {
    const { cells, groundY, blockerY, listedIn, count } = this;
    const { eyeY, isFlying } = watcher;
    const homeColumn = this.lineOf(watcher.x);
    const homeRow = this.lineOf(watcher.z);
    const steps = (watcher.rangeM * cells) / this.sizeM / Math.sqrt(east * east + south * south);
    let horizon = -Infinity;

    for (let step = 1; step <= steps; step++) {
      const across = Math.round(east * step);
      const down = Math.round(south * step);
      const column = homeColumn + across;
      const row = homeRow + down;
      if (column < 0 || row < 0 || column >= cells || row >= cells) return;

      const cell = row * cells + column;
      const isNear = step <= NEAR;
      const isHidden = isNear && !this.nearIsSeen[(down + NEAR) * (2 * NEAR + 1) + across + NEAR];
      if (isHidden) return;
      if (listedIn[cell] !== count && (isNear || groundY[cell] + SOLDIER.eyeM - eyeY >= horizon * step)) {
        listedIn[cell] = count;
        lit.push(cell);
      }

      const blocks = blockerY[cell] > groundY[cell] && !isFlying && step >= NEAR && !this.isOneOf(around, cell);
      horizon = Math.max(horizon, ((blocks ? blockerY[cell] : groundY[cell]) - eyeY) / step);
    }
  }

  private isOneOf(obstacles: readonly Obstacle[], cell: number): boolean {
    for (const obstacle of obstacles) if (obstacle.id === this.blockerIds[cell]) return true;
    return false;
  }

  private lookNear(field: Field, { x, eyeY, z, isFlying }: Watcher, column: number, row: number): void {
    let near = 0;
    for (let down = -NEAR; down <= NEAR; down++) {
      for (let across = -NEAR; across <= NEAR; across++) {
        const toX = this.middleOf(column + across);
        const toZ = this.middleOf(row + down);
        const toY = this.groundY[this.cellAt(toX, toZ)] + SOLDIER.eyeM;
        // Ground that merely dips out of sight must not hide the slope beyond it, so the line never points down.
        this.nearIsSeen[near++] = Number(isFlying || field.inSight(x, eyeY, z, toX, Math.max(toY, eyeY), toZ));
      }
    }
  }

  private surveyAround(field: Field, column: number, row: number, radius: number): void {
    const chunks = Math.ceil(this.cells / CHUNK);
    const chunkOf = (line: number): number => clamp(Math.floor(line / CHUNK), 0, chunks - 1);
    for (let down = chunkOf(row - radius); down <= chunkOf(row + radius); down++) {
      for (let across = chunkOf(column - radius); across <= chunkOf(column + radius); across++) {
        if (!this.surveyed[down * chunks + across]) this.survey(field, across * CHUNK, down * CHUNK);
        this.surveyed[down * chunks + across] = 1;
      }
    }
  }

  private survey(field: Field, west: number, north: number): void {
    const { cells, groundY, blockerY } = this;
    const east = Math.min(west + CHUNK, cells) - 1;
    const south = Math.min(north + CHUNK, cells) - 1;
    for (let row = north; row <= south; row++) {
      for (let column = west; column <= east; column++) {
        const walkY = field.terrain.walkY(this.middleOf(column), this.middleOf(row));
        groundY[row * cells + column] = Math.max(walkY, WATER_Y);
        blockerY[row * cells + column] = -Infinity;
      }
    }

    const middleX = this.middleOf((west + east) / 2);
    const middleZ = this.middleOf((north + south) / 2);
    for (const obstacle of field.obstaclesNear(middleX, middleZ, CHUNK * CELL_M * Math.SQRT1_2)) {
      const print = footprintOf(obstacle, field.terrain);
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
          this.blockerIds[cell] = obstacle.id;
        }
      }
    }
  }

  private lineOf(metres: number): number {
    return clamp(Math.floor((metres / this.sizeM + 0.5) * this.cells), 0, this.cells - 1);
  }

  private middleOf(line: number): number {
    return ((line + 0.5) / this.cells - 0.5) * this.sizeM;
  }
}
