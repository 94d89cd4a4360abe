import type { Point } from '../base/math.ts';
import { isActive } from '../protocol/queries.ts';
import type { Body } from '../protocol/units.ts';

const MOST_NEAREST = 16;

/**
 * Active bodies by position, as they stood at the end of the last tick. One that has fallen since is skipped.
 * A query returns how many it found and leaves them in `found`, until the next query.
 */
export class SpatialGrid<T extends Body> {
  readonly found: T[] = [];
  private readonly foundSquared = new Float64Array(MOST_NEAREST);
  private readonly bodies: T[] = [];
  private readonly heads: Int32Array;
  private readonly across: number;
  private readonly cellM: number;
  private readonly halfM: number;
  private size = 0;
  private links = new Int32Array(64);
  private positions = new Float64Array(128);

  constructor(sizeM: number, cellM: number) {
    this.cellM = cellM;
    this.halfM = sizeM / 2;
    this.across = Math.ceil(sizeM / cellM);
    this.heads = new Int32Array(this.across * this.across).fill(-1);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  clear(): void {
    if (this.size > 0) this.heads.fill(-1);
    this.size = 0;
  }

  add(body: T, x: number, z: number): void {
    const index = this.size++;
    if (index === this.links.length) this.grow();

    const cell = this.lineOf(z) * this.across + this.lineOf(x);
    this.bodies[index] = body;
    this.positions[2 * index] = x;
    this.positions[2 * index + 1] = z;
    this.links[index] = this.heads[cell];
    this.heads[cell] = index;
  }

  /** Everything in range, in no useful order. */
  within(at: Point, rangeM: number): number {
    return this.gather(at, rangeM, this.found);
  }

  /** How many are in range. It leaves `found` alone, so it can be asked in the middle of another query. */
  count(at: Point, rangeM: number): number {
    return this.gather(at, rangeM, null);
  }

  private gather({ x, z }: Point, rangeM: number, into: T[] | null): number {
    if (this.size === 0) return 0;
    const { positions, links } = this;
    const lastRow = this.lineOf(z + rangeM);
    const firstColumn = this.lineOf(x - rangeM);
    const lastColumn = this.lineOf(x + rangeM);

    let found = 0;
    for (let row = this.lineOf(z - rangeM); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        for (let i = this.heads[row * this.across + column]; i >= 0; i = links[i]) {
          const dx = positions[2 * i] - x;
          const dz = positions[2 * i + 1] - z;
          if (dx * dx + dz * dz > rangeM * rangeM || !isActive(this.bodies[i])) continue;
          if (into) into[found] = this.bodies[i];
          found++;
        }
      }
    }
    return found;
  }

  /** Whether anything in range passes `accept`. */
  some(at: Point, rangeM: number, accept: (body: T) => boolean): boolean {
    const count = this.within(at, rangeM);
    for (let i = 0; i < count; i++) if (accept(this.found[i])) return true;
    return false;
  }

  /** Up to `most` (16 at the very most) in range that pass `accept`, nearest first. Rings keep it quick in a crowd. */
  nearest({ x, z }: Point, rangeM: number, most: number, accept?: (body: T) => boolean): number {
    if (this.size === 0) return 0;
    const { positions, links, found, foundSquared, cellM } = this;
    const homeRow = this.lineOf(z);
    const homeColumn = this.lineOf(x);
    const firstRow = this.lineOf(z - rangeM);
    const lastRow = this.lineOf(z + rangeM);
    const firstColumn = this.lineOf(x - rangeM);
    const lastColumn = this.lineOf(x + rangeM);
    const rings = Math.max(homeRow - firstRow, lastRow - homeRow, homeColumn - firstColumn, lastColumn - homeColumn);

    let count = 0;
    let limitSquared = rangeM * rangeM;
    for (let ring = 0; ring <= rings; ring++) {
      const gapM = (ring - 1) * cellM;
      if (gapM > 0 && gapM * gapM > limitSquared) break;

      for (let row = Math.max(firstRow, homeRow - ring); row <= Math.min(lastRow, homeRow + ring); row++) {
        const stride = row === homeRow - ring || row === homeRow + ring ? 1 : 2 * ring;
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += stride) {
          if (column < firstColumn || column > lastColumn) continue;

          for (let i = this.heads[row * this.across + column]; i >= 0; i = links[i]) {
            const dx = positions[2 * i] - x;
            const dz = positions[2 * i + 1] - z;
            const squared = dx * dx + dz * dz;
            if (squared > limitSquared || !isActive(this.bodies[i]) || (accept && !accept(this.bodies[i]))) continue;

            let rank = count < most ? count++ : most - 1;
            for (; rank > 0 && squared < foundSquared[rank - 1]; rank--) {
              found[rank] = found[rank - 1];
              foundSquared[rank] = foundSquared[rank - 1];
            }
            found[rank] = this.bodies[i];
            foundSquared[rank] = squared;
            if (count === most) limitSquared = foundSquared[most - 1];
          }
        }
      }
    }
    return count;
  }

  private lineOf(coordinate: number): number {
    return Math.max(0, Math.min(this.across - 1, ((coordinate + this.halfM) / this.cellM) | 0));
  }

  private grow(): void {
    const links = new Int32Array(this.links.length * 2);
    const positions = new Float64Array(this.positions.length * 2);
    links.set(this.links);
    positions.set(this.positions);
    this.links = links;
    this.positions = positions;
  }
}
