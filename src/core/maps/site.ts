import { distance, headingTo, offset, wrapAngle, type Point } from '../base/math.ts';
import { random, type Random } from '../base/random.ts';
import type { Feature, Hill, Pit, Ridge } from '../terrain/features.ts';
import { pointBetween } from '../terrain/shapes.ts';
import type { Box, ObstacleClass } from '../terrain/terrain.ts';
import type { Blueprint } from './definition.ts';
import { Dice } from './dice.ts';
import type { Decor, Green, Patch } from './game-map.ts';

/** A kind of thing, what it does to the rules (`decor` does nothing) and its usual size. */
export type PropType = {
  kind: string;
  /** What its twin on the other half is drawn as, if not the same. */
  twinKind?: string;
  class: ObstacleClass | 'decor';
  widthM: number;
  lengthM: number;
  heightM: number;
};

export type Placed = Decor & Pick<PropType, 'class' | 'twinKind'>;

/** What blueprints have laid out so far, in the map's coordinates. */
export type Layout = {
  features: Feature[];
  placed: Placed[];
  patches: (Patch & { twinKind?: Patch['kind'] })[];
  greens: Green[];
  reserved: Box[];
  cleared: Box[];
};

type Fit = Partial<Pick<Placed, 'heading' | 'widthM' | 'lengthM' | 'heightM'>>;

/** A blueprint's drawing board. Coordinates are as on a map whose north is the site's heading: x right, z back. */
export class Site extends Dice {
  readonly #layout: Layout;
  readonly #origin: Point;
  readonly #heading: number;

  constructor(layout: Layout, stream: Random, origin: Point, heading: number) {
    super(stream);
    this.#layout = layout;
    this.#origin = origin;
    this.#heading = heading;
  }

  /** A thing's front faces along its heading. */
  put(type: PropType, x: number, z: number, fit: Fit = {}): void {
    const box = this.#box(x, z, fit.widthM ?? type.widthM, fit.lengthM ?? type.lengthM, fit.heading);
    const variant = Math.floor(random(this.stream) * 0x10000);
    this.#layout.placed.push({
      ...box,
      kind: type.kind,
      twinKind: type.twinKind,
      class: type.class,
      heightM: fit.heightM ?? type.heightM,
      variant,
    });
  }

  /** A line of things end to end, each about its usual length. */
  run(type: PropType, fromX: number, fromZ: number, toX: number, toZ: number): void {
    const from = { x: fromX, z: fromZ };
    const to = { x: toX, z: toZ };
    const count = Math.max(1, Math.round(distance(from, to) / type.lengthM));
    for (let i = 0; i < count; i++) {
      const { x, z } = pointBetween(from, to, (i + 0.5) / count);
      this.put(type, x, z, { heading: headingTo(from, to), lengthM: distance(from, to) / count });
    }
  }

  /** Lays out another blueprint as a part of this one. */
  stamp(blueprint: Blueprint, x: number, z: number, heading = 0): void {
    blueprint(new Site(this.#layout, this.stream, this.#point(x, z), this.#heading + heading));
  }

  patch(kind: Patch['kind'], x: number, z: number, widthM: number, lengthM: number, twinKind = kind): void {
    this.#layout.patches.push({ ...this.#box(x, z, widthM, lengthM), kind, twinKind });
  }

  roundPatch(kind: Patch['kind'], x: number, z: number, widthM: number, lengthM: number): void {
    this.#layout.patches.push({ ...this.#box(x, z, widthM, lengthM), kind, round: true });
  }

  green(x: number, z: number, radiusM: number, amount = 0.36): void {
    this.#layout.greens.push({ ...this.#point(x, z), radiusM, amount });
  }

  /** Keeps the scenery's bushes and stones out. */
  clear(x: number, z: number, widthM: number, lengthM: number): void {
    this.#layout.cleared.push(this.#box(x, z, widthM, lengthM));
  }

  /** Keeps scattered things out. */
  reserve(x: number, z: number, widthM: number, lengthM: number): void {
    this.#layout.reserved.push(this.#box(x, z, widthM, lengthM));
  }

  /** Levels and reserves the ground. Scattered blueprints come after the ground is shaped, and cannot change it. */
  level(x: number, z: number, widthM: number, lengthM: number, y?: number): void {
    this.#layout.features.push({ kind: 'pad', ...this.#box(x, z, widthM, lengthM), blendM: 26, y });
    this.reserve(x, z, widthM, lengthM);
  }

  shape(feature: Hill | Pit | (Ridge & { passes: [] })): void {
    const moved =
      feature.kind === 'ridge'
        ? { points: feature.points.map(({ x, z }) => this.#point(x, z)) }
        : this.#point(feature.x, feature.z);
    this.#layout.features.push({ ...feature, ...moved });
  }

  #point(x: number, z: number): Point {
    const point = offset(this.#origin, this.#heading, -z, x);
    return { x: tidy(point.x), z: tidy(point.z) };
  }

  #box(x: number, z: number, widthM: number, lengthM: number, heading = 0): Box {
    return { ...this.#point(x, z), heading: wrapAngle(this.#heading + heading), widthM, lengthM };
  }
}

/** Rounds away the error of turning, so that what is meant for the mirror line lies exactly on it. */
function tidy(metres: number): number {
  return Math.round(metres * 64) / 64 + 0;
}
