import type { Point } from '../../core/base/math.ts';
import type { Tile } from '../layers.ts';

const PLOT_M = 32;
/** More than any map has in a row. */
const ROW = 1024;

export function holds({ west, north, sizeM }: Tile, { x, z }: Point): boolean {
  return x >= west && x < west + sizeM && z >= north && z < north + sizeM;
}

function lineOf(metres: number): number {
  return Math.floor(metres / PLOT_M);
}

/** Things filed by where they stand, so that a tile need not look through a whole city. */
export class Plots<Thing extends Point> {
  readonly #plots = new Map<number, Thing[]>();

  constructor(things: readonly Thing[]) {
    for (const thing of things) {
      const key = lineOf(thing.z) * ROW + lineOf(thing.x);
      const plot = this.#plots.get(key);
      if (plot) plot.push(thing);
      else this.#plots.set(key, [thing]);
    }
  }

  within(tile: Tile): Thing[] {
    const found: Thing[] = [];
    for (let row = lineOf(tile.north); row * PLOT_M < tile.north + tile.sizeM; row++) {
      for (let column = lineOf(tile.west); column * PLOT_M < tile.west + tile.sizeM; column++) {
        for (const thing of this.#plots.get(row * ROW + column) ?? []) if (holds(tile, thing)) found.push(thing);
      }
    }
    return found;
  }
}
