// Models are sculpted in cells: x ahead, y up from the ground, z to the right of the centre line.

import { lerp } from '../../../core/base/math.ts';
import type { Triple } from '../../triples.ts';
import type { Paint } from './paints.ts';

/** From the first cell up to, but without, the last. */
export type Span = readonly [number, number];

/** One paint, or a choice made at each cell's centre. False leaves the cell as it is. */
export type Brush = Paint | ((x: number, y: number, z: number) => Paint | false);

function dab(brush: Brush, x: number, y: number, z: number): Paint | false {
  return typeof brush === 'function' ? brush(x, y, z) : brush;
}

/** The brush, but only where `inside` holds. */
export function where(inside: (x: number, y: number, z: number) => boolean, brush: Brush): Brush {
  return (x, y, z) => inside(x, y, z) && dab(brush, x, y, z);
}

/** So many cells either side of the centre line. */
export function across(half: number): Span {
  return [-half, half];
}

/** The cells within `reach` of a point on one axis. */
export function around(centre: number, reach: number): Span {
  return [Math.floor(centre - reach), Math.ceil(centre + reach)];
}

/** How far a value is over a limit, or 0. Slopes and tapers are made of these. */
export function past(value: number, limit: number): number {
  return Math.max(0, value - limit);
}

/** Exported files must be the same on every engine, and `Math.hypot` is not. */
export function radius(a: number, b: number, c = 0): number {
  return Math.sqrt(a * a + b * b + c * c);
}

const REACH = 256;
const SIDE = 2 * REACH;

export class Clay {
  readonly #cells = new Map<number, Paint>();

  fill(x: Span, y: Span, z: Span, brush: Brush): this {
    return this.#each(x, y, z, (key, ...centre) => {
      const paint = dab(brush, ...centre);
      if (paint) this.#cells.set(key, paint);
    });
  }

  /** Fills a box and its mirror image on the other side. */
  pair(x: Span, y: Span, z: Span, brush: Brush): this {
    return this.fill(x, y, z, brush).fill(x, y, [-z[1], -z[0]], brush);
  }

  /** Recolours what is already there. */
  tint(x: Span, y: Span, z: Span, brush: Brush): this {
    return this.#each(x, y, z, (key, ...centre) => {
      const paint = this.#cells.has(key) && dab(brush, ...centre);
      if (paint) this.#cells.set(key, paint);
    });
  }

  carve(x: Span, y: Span, z: Span): this {
    return this.#each(x, y, z, (key) => this.#cells.delete(key));
  }

  /** An ellipsoid. */
  ball([cx, cy, cz]: Triple, [rx, ry, rz]: Triple, brush: Brush): this {
    const inside = (x: number, y: number, z: number): boolean =>
      radius((x - cx) / rx, (y - cy) / ry, (z - cz) / rz) < 1;
    return this.fill(around(cx, rx), around(cy, ry), around(cz, rz), where(inside, brush));
  }

  /** A cylinder that lies fore and aft. */
  tube(x: Span, cy: number, cz: number, size: number, brush: Brush): this {
    const inside = (_: number, y: number, z: number): boolean => radius(y - cy, z - cz) < size;
    return this.fill(x, around(cy, size), around(cz, size), where(inside, brush));
  }

  /** A cylinder that stands upright. */
  drum(cx: number, y: Span, cz: number, size: number, brush: Brush): this {
    const inside = (x: number, _: number, z: number): boolean => radius(x - cx, z - cz) < size;
    return this.fill(around(cx, size), y, around(cz, size), where(inside, brush));
  }

  /** A cylinder that lies from side to side. */
  roller(cx: number, cy: number, z: Span, size: number, brush: Brush): this {
    const inside = (x: number, y: number): boolean => radius(x - cx, y - cy) < size;
    return this.fill(around(cx, size), around(cy, size), z, where(inside, brush));
  }

  /** A square bar between two points. */
  rod(from: Triple, to: Triple, width: number, brush: Brush): this {
    const steps = Math.ceil(Math.max(...from.map((start, axis) => Math.abs(to[axis] - start))));
    for (let step = 0; step <= steps; step++) {
      const [x, y, z] = from.map((start, axis) => Math.round(lerp(start, to[axis], step / steps) - width / 2));
      this.fill([x, x + width], [y, y + width], [z, z + width], brush);
    }
    return this;
  }

  /** A copy, moved by whole cells. */
  moved([dx, dy, dz]: Triple): Clay {
    const copy = new Clay();
    for (const [key, paint] of this.#cells) copy.#cells.set(key + dx + (dy + dz * SIDE) * SIDE, paint);
    return copy;
  }

  forEach(visit: (x: number, y: number, z: number, paint: Paint) => void): void {
    for (const [key, paint] of this.#cells) {
      const row = Math.floor(key / SIDE);
      visit((key % SIDE) - REACH, (row % SIDE) - REACH, Math.floor(row / SIDE) - REACH, paint);
    }
  }

  #each(xs: Span, ys: Span, zs: Span, visit: (key: number, x: number, y: number, z: number) => void): this {
    for (let z = zs[0]; z < zs[1]; z++) {
      for (let y = ys[0]; y < ys[1]; y++) {
        for (let x = xs[0]; x < xs[1]; x++) {
          visit(x + REACH + (y + REACH + (z + REACH) * SIDE) * SIDE, x + 0.5, y + 0.5, z + 0.5);
        }
      }
    }
    return this;
  }
}
