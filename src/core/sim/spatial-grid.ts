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
  /** The first and last column of each row that holds anything, so that a query skips empty country. */
  private readonly firstColumns: Int32Array;
  private readonly lastColumns: Int32Array;
  private readonly across: number;
  private readonly cellM: number;
  private readonly halfM: number;
  /** The circle that is being searched. Each query sets it itself: see "Garbage" in docs/architecture.md. */
  private x = 0.5;
  private z = 0.5;
  private rangeM = 0.5;
  private size = 0;
  private links = new Int32Array(64);
  private positions = new Float64Array(128);

  constructor(sizeM: number, cellM: number) {
    this.cellM = cellM;
    this.halfM = sizeM / 2;
    this.across = Math.ceil(sizeM / cellM);
    this.heads = new Int32Array(this.across * this.across).fill(-1);
    this.firstColumns = new Int32Array(this.across).fill(this.across);
    this.lastColumns = new Int32Array(this.across).fill(-1);
  }

  get isEmpty(): boolean {
    return this.size === 0;
  }

  clear(): void {
    const { heads, firstColumns, lastColumns, across } = this;
    for (let row = 0; row < across && this.size > 0; row++) {
      for (let column = firstColumns[row]; column <= lastColumns[row]; column++) heads[row * across + column] = -1;
      firstColumns[row] = across;
      lastColumns[row] = -1;
    }
    this.size = 0;
  }

  add(body: T): void {
    const index = this.size++;
    if (index === this.links.length) this.grow();

    const { x, z } = body;
    const row = this.lineOf(z);
    const column = this.lineOf(x);
    const cell = row * this.across + column;
    this.bodies[index] = body;
    this.positions[2 * index] = x;
    this.positions[2 * index + 1] = z;
    this.links[index] = this.heads[cell];
    this.heads[cell] = index;
    if (column < this.firstColumns[row]) this.firstColumns[row] = column;
    if (column > this.lastColumns[row]) this.lastColumns[row] = column;
  }

  /** Everything in range, in no useful order. */
  within(x: number, z: number, rangeM: number): number {
    this.x = x;
    this.z = z;
    this.rangeM = rangeM;
    return this.gather(this.found);
  }

  /** How many are in range. It leaves `found` alone, so it can be asked while that is in use. */
  count(x: number, z: number, rangeM: number): number {
    this.x = x;
    this.z = z;
    this.rangeM = rangeM;
    return this.gather(null);
  }

  /** Whether anything in range passes `accept`. */
  some(x: number, z: number, rangeM: number, accept: (body: T) => boolean): boolean {
    this.x = x;
    this.z = z;
    this.rangeM = rangeM;
    return this.gather(null, accept) > 0;
  }

  /** Up to `most` (16 at the very most) in range that pass `accept`, nearest first. */
  nearest(x: number, z: number, rangeM: number, most: number, accept?: (body: T) => boolean): number {
    this.x = x;
    this.z = z;
    this.rangeM = rangeM;
    return this.gatherNearest(most, accept);
  }

  private gather(into: T[] | null, accept?: (body: T) => boolean): number {
    if (this.size === 0) return 0;

    const { positions, links } = this;
    const { x, z, rangeM } = this;
    const lastRow = this.lineOf(z + rangeM);
    const west = this.lineOf(x - rangeM);
    const east = this.lineOf(x + rangeM);
    let found = 0;
    for (let row = this.lineOf(z - rangeM); row <= lastRow; row++) {
      const lastColumn = Math.min(east, this.lastColumns[row]);
      for (let column = Math.max(west, this.firstColumns[row]); column <= lastColumn; column++) {
        for (let i = this.heads[row * this.across + column]; i >= 0; i = links[i]) {
          const dx = positions[2 * i] - x;
          const dz = positions[2 * i + 1] - z;
          if (dx * dx + dz * dz > rangeM * rangeM || !isActive(this.bodies[i])) continue;
          if (accept && !accept(this.bodies[i])) continue;
          if (into) into[found] = this.bodies[i];
          found++;
        }
      }
    }
    return found;
  }

  /** It looks in widening rings of cells, which keeps it quick in a crowd. */
  private gatherNearest(most: number, accept: ((body: T) => boolean) | undefined): number {
    if (this.size === 0) return 0;

    const { positions, links, found, foundSquared, cellM, firstColumns, lastColumns } = this;
    const { x, z, rangeM } = this;
    const west = this.lineOf(x - rangeM);
    const east = this.lineOf(x + rangeM);
    let north = this.lineOf(z - rangeM);
    let south = this.lineOf(z + rangeM);
    while (north <= south && (firstColumns[north] > east || lastColumns[north] < west)) north++;
    if (north > south) return 0;
    while (firstColumns[south] > east || lastColumns[south] < west) south--;

    const homeRow = this.lineOf(z);
    const homeColumn = this.lineOf(x);
    const rings = Math.max(homeRow - north, south - homeRow, homeColumn - west, east - homeColumn);
    let count = 0;
    let limitSquared = rangeM * rangeM;
    for (let ring = 0; ring <= rings; ring++) {
      const gapM = (ring - 1) * cellM;
      if (gapM > 0 && gapM * gapM > limitSquared) break;

      for (let row = Math.max(north, homeRow - ring); row <= Math.min(south, homeRow + ring); row++) {
        const stride = row === homeRow - ring || row === homeRow + ring ? 1 : 2 * ring;
        for (let column = homeColumn - ring; column <= homeColumn + ring; column += stride) {
          if (column < west || column > east) continue;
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
    const line = ((coordinate + this.halfM) / this.cellM) | 0;
    return line < 0 ? 0 : line < this.across ? line : this.across - 1;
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
