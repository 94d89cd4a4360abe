// The two suppliers that a scene draws from: the map's scenery, and the units of one side's view.

import type { Point } from '../core/base/math.ts';
import type { Box } from '../core/terrain/terrain.ts';
import type { DECAL, Detail, Ground } from './description.ts';
import type { MeshBuilder } from './mesh-builder.ts';
import type { Biome } from './palette.ts';
import { Ball, NO_FRACTION } from './vector.ts';

/** A rectangle of made ground, or the ellipse inside it. Furrows and slabs run along its heading. */
export type GroundPatch = Box & { kind: keyof typeof DECAL; round?: boolean };

/** How a map's ground is painted. Roads, shores, rock and tufts follow from the map itself. */
export type GroundLook = {
  biome: Biome;
  /** Far from water: 0.1 is bare with rare scrub, 0.35 half dry grass, 0.6 green all over. */
  moisture: number;
  /** Soft spots of extra moisture (under groves), or of less if `amount` is negative (yards). */
  growth: readonly (Point & { radiusM: number; amount: number })[];
  /** Painted in order, under the roads. Markings go over them. */
  patches: readonly GroundPatch[];
};

/** A square of the map: x from `west` up to `west + sizeM`, z likewise from `north`. */
export type Tile = { readonly west: number; readonly north: number; readonly sizeM: number; readonly detail: Detail };

/** How far a thing may reach beyond the tile that holds its centre. Longer things are built in pieces. */
export const TILE_OVERHANG_M = 24;

/** Anything taller is listed among the towers. */
export const TOWERING_M = 16;

export type SceneryLayer = {
  readonly look: GroundLook;
  /** Whatever is so tall that it shows from beyond the foot of the screen. */
  readonly towers: readonly (Point & { heightM: number })[];
  /** Builds everything whose centre lies in the tile, the same way every time. `fallen` holds ids of ruined props. */
  build(tile: Tile, mesh: MeshBuilder, fallen: ReadonlySet<number>, ground: Ground): void;
};

/** Where a body is drawn this frame: its feet, its height and heading, and the radius of its selection ring. */
export class Placement extends Ball {
  heightM = NO_FRACTION;
  heading = NO_FRACTION;
}
