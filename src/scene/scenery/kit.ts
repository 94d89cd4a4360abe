import { HALF_PI, PI, TAU } from '../../core/base/math.ts';
import { createRandom } from '../../core/base/random.ts';
import { Dice } from '../../core/maps/dice.ts';
import type { Detail, StaticMesh } from '../description.ts';
import type { Material } from '../material.ts';
import { MeshBuilder } from '../mesh-builder.ts';

/** One thing to draw. The mesh's origin is on the ground at its centre, with its front toward -z. */
export type Thing = {
  readonly widthM: number;
  readonly lengthM: number;
  readonly heightM: number;
  readonly detail: Detail;
  /** Starts the same at every detail, so a thing keeps its first-drawn choices as the view zooms. */
  readonly dice: Dice;
  /** The water's level, from the origin. */
  readonly waterY: number;
  /** The ground's height, from the origin. */
  groundY(x: number, z: number): number;
};

export type Build = (mesh: MeshBuilder, thing: Thing) => void;

/** How a kind of prop is drawn at each detail. Where none is given, it is too small to show. */
export type Piece = { readonly near: Build; readonly mid?: Build; readonly far?: Build };

/** Pieces by the kind of prop. A map with new kinds brings a kit for them. */
export type Kit = Readonly<Record<string, Piece>>;

export const BOTH_HANDS = [-1, 1] as const;

export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

/** Walls go this far into the ground, so that nothing floats on a slope. */
export const FOOTING_M = 1;

export function atEveryDetail(build: Build): Piece {
  return { near: build, mid: build, far: build };
}

export function nearAndMid(build: Build): Piece {
  return { near: build, mid: build };
}

/** The thing's own box, for distant views. */
export function block(surface: Material, top = surface): Build {
  return (mesh, { widthM, heightM, lengthM }) =>
    mesh.box(0, -FOOTING_M, 0, widthM, heightM + FOOTING_M, lengthM, surface, { top });
}

/** Draws on each wall of a box, the front first. There, x runs along the wall and +z points out of it. */
export function onWalls(
  mesh: MeshBuilder,
  widthM: number,
  lengthM: number,
  draw: (spanM: number, side: number) => void,
): void {
  for (let side = 0; side < 4; side++) {
    const [spanM, depthM] = side % 2 === 0 ? [widthM, lengthM] : [lengthM, widthM];
    const turn = side * HALF_PI;
    mesh.at((Math.sin(turn) * depthM) / 2, 0, (-Math.cos(turn) * depthM) / 2, turn + PI, () => draw(spanM, side));
  }
}

/** The middles of equal parts of a span centred on zero, each about `pitchM` long. */
export function spaced(spanM: number, pitchM: number): number[] {
  const count = Math.max(1, Math.round(spanM / pitchM));
  return Array.from({ length: count }, (_, i) => ((i + 0.5) / count - 0.5) * spanM);
}

/** Stamps one of a few ready-made variants, turned at random unless given a heading. */
export type Stamp = (
  mesh: MeshBuilder,
  dice: Dice,
  x: number,
  y: number,
  z: number,
  scale?: number,
  heading?: number,
) => void;

/** Variants are built when first wanted. `index` lets the simple and the full form of a variant agree. */
export function prefab(count: number, build: (mesh: MeshBuilder, dice: Dice, index: number) => void): Stamp {
  const variants: StaticMesh[] = [];
  return (mesh, dice, x, y, z, scale = 1, heading = dice.between(0, TAU)) => {
    const index = Math.floor(dice.between(0, count));
    if (!variants[index]) {
      const builder = new MeshBuilder();
      build(builder, new Dice(createRandom(index, 'prefab')), index);
      variants[index] = builder.finish();
    }
    mesh.stamp(variants[index], x, y, z, heading, scale);
  };
}
