import { lerp, ramp, type Point } from '../base/math.ts';
import { TERRITORY } from '../rules/modes.ts';

const ROOT_3 = Math.sqrt(3);
const NEIGHBOURS = [
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
] as const;

/** Edge n runs from corner n to the next, and is shared with neighbour n. */
const CORNERS = [
  [0, -1],
  [ROOT_3 / 2, -0.5],
  [ROOT_3 / 2, 0.5],
  [0, 1],
  [-ROOT_3 / 2, 0.5],
  [-ROOT_3 / 2, -0.5],
] as const;

export const NO_HEX = -1;

export type Hex = Point & { neighbours: number[] };

/** Pointed hexes over a square map, one on its centre, so that the grid is as fair as the map. */
export class HexGrid {
  readonly radiusM: number;
  readonly hexes: Hex[] = [];
  private readonly reach: number;
  private readonly indices: Int16Array;

  constructor(sizeM: number) {
    this.radiusM = lerp(TERRITORY.smallestHexM, TERRITORY.hexM * Math.max(1, sizeM / 2000), ramp(sizeM, 500, 2000));
    this.reach = Math.ceil(sizeM / this.radiusM);
    this.indices = new Int16Array((2 * this.reach + 1) * (2 * this.reach + 1)).fill(NO_HEX);

    const cells: [number, number][] = [];
    for (let row = -this.reach; row <= this.reach; row++) {
      for (let column = -this.reach; column <= this.reach; column++) {
        const x = this.radiusM * ROOT_3 * (column + row / 2);
        const z = this.radiusM * 1.5 * row;
        if (Math.max(Math.abs(x), Math.abs(z)) > (sizeM - this.radiusM) / 2) continue;
        this.indices[this.slotOf(column, row)] = this.hexes.push({ x, z, neighbours: [] }) - 1;
        cells.push([column, row]);
      }
    }
    cells.forEach(([column, row], index) => {
      this.hexes[index].neighbours = NEIGHBOURS.map(
        ([right, down]) => this.indices[this.slotOf(column + right, row + down)],
      );
    });
  }

  indexAt(x: number, z: number): number {
    const row = z / (1.5 * this.radiusM);
    const column = x / (ROOT_3 * this.radiusM) - row / 2;
    const third = -column - row;

    // Of a hex's three axes, the one that rounding moved most is recovered from the other two.
    const wholeColumn = Math.round(column);
    const wholeRow = Math.round(row);
    const wholeThird = Math.round(third);
    const columnError = Math.abs(wholeColumn - column);
    const rowError = Math.abs(wholeRow - row);
    const thirdError = Math.abs(wholeThird - third);
    if (columnError > rowError && columnError > thirdError)
      return this.indices[this.slotOf(-wholeRow - wholeThird, wholeRow)];
    return this.indices[this.slotOf(wholeColumn, rowError > thirdError ? -wholeColumn - wholeThird : wholeRow)];
  }

  /** Clockwise from north. `share` draws it in toward the centre. */
  corner(hex: Point, corner: number, share = 1): Point {
    const [x, z] = CORNERS[corner % 6];
    return { x: hex.x + x * this.radiusM * share, z: hex.z + z * this.radiusM * share };
  }

  private slotOf(column: number, row: number): number {
    return (row + this.reach) * (2 * this.reach + 1) + column + this.reach;
  }
}
