import { distance, headingTo, length, type Point } from '../base/math.ts';
import { BoxFrame, pointBetween } from '../terrain/shapes.ts';
import { CELL_M, type Box } from '../terrain/terrain.ts';
import type { Zone } from './game-map.ts';

/** Which ground is spoken for, cell by cell. */
export class Claims {
  readonly #cells: number;
  readonly #taken: Uint8Array;

  constructor(sizeM: number) {
    this.#cells = sizeM / CELL_M;
    this.#taken = new Uint8Array(this.#cells * this.#cells);
  }

  claimBox(box: Box, marginM: number): void {
    const frame = new BoxFrame(box);
    this.#claim(...frame.bounds, marginM, (x, z) => frame.outsideM(x, z) <= marginM);
  }

  claimZone(zone: Zone): void {
    this.#claim(zone, zone, zone.radiusM, (x, z) => length(x - zone.x, z - zone.z) <= zone.radiusM);
  }

  claimPath(points: readonly Point[], widthM: number): void {
    for (let i = 1; i < points.length; i++) {
      const [from, to] = [points[i - 1], points[i]];
      const pieces = Math.ceil(distance(from, to) / 24);
      const piece = { heading: headingTo(from, to), widthM, lengthM: distance(from, to) / pieces };
      for (let n = 0; n < pieces; n++) this.claimBox({ ...pointBetween(from, to, (n + 0.5) / pieces), ...piece }, 1);
    }
  }

  /** Ground off the map counts as taken. */
  isTaken(x: number, z: number): boolean {
    const cells = this.#cells;
    const column = Math.floor(x / CELL_M + cells / 2);
    const row = Math.floor(z / CELL_M + cells / 2);
    return column < 0 || row < 0 || column >= cells || row >= cells || this.#taken[row * cells + column] === 1;
  }

  isFree({ x, z }: Point, radiusM: number): boolean {
    const reach = Math.floor(radiusM / CELL_M) * CELL_M;
    for (let dz = -reach; dz <= reach; dz += CELL_M) {
      for (let dx = -reach; dx <= reach; dx += CELL_M) {
        if (dx * dx + dz * dz <= radiusM * radiusM && this.isTaken(x + dx, z + dz)) return false;
      }
    }
    return true;
  }

  /** Takes a convex shape that lies within `reachM` of a rectangle. Only the ends of each row need be tested. */
  #claim(northWest: Point, southEast: Point, reachM: number, holds: (x: number, z: number) => boolean): void {
    const cells = this.#cells;
    const first = (metres: number): number => Math.max(0, Math.floor((metres - reachM) / CELL_M + cells / 2));
    const last = (metres: number): number => Math.min(cells - 1, Math.floor((metres + reachM) / CELL_M + cells / 2));
    const middleM = (line: number): number => (line + 0.5 - cells / 2) * CELL_M;
    for (let row = first(northWest.z), south = last(southEast.z); row <= south; row++) {
      let west = first(northWest.x);
      let east = last(southEast.x);
      while (west <= east && !holds(middleM(west), middleM(row))) west++;
      while (west < east && !holds(middleM(east), middleM(row))) east--;
      for (let column = west; column <= east; column++) this.#taken[row * cells + column] = 1;
    }
  }
}
