import type { Point } from '../base/math.ts';
import { AFLOAT } from '../rules/landing.ts';
import type { Deck } from './features.ts';

/** The side of a cell in the height, route and sight grids. */
export const CELL_M = 2;

/** The one height of all water. Ground below it is flooded. */
export const WATER_Y = 0;

/** The deepest water that can be waded or driven through. */
export const WADING_M = 0.8;

export const MOVERS = ['foot', 'vehicle', 'amphibian'] as const;
export type Mover = (typeof MOVERS)[number];

/** What a cell's walkable surface is. A deck's walkable height is the deck's own. */
export const SURFACE = { soil: 0, road: 1, deck: 2, footDeck: 3, shallows: 4, deepWater: 5, footShallows: 6 } as const;

/**
 * The unchanging ground of a square map. Grids run west to east, then north to south:
 * cell (column, row) has index `row * cells + column` and spans x from `column * CELL_M - sizeM / 2`.
 */
export type Terrain = {
  readonly sizeM: number;
  readonly cells: number;
  /** Bare ground, riverbeds included, at the (cells + 1)² cell corners. */
  readonly heights: Float32Array;
  /** One of `SURFACE` for each cell. */
  readonly surface: Uint8Array;
  readonly decks: readonly Deck[];
  /** One of `SURFACE`. Points off the map take the edge's. */
  surfaceAt(x: number, z: number): number;
  /** The bare ground, blended between corners. Points off the map take the edge's height. */
  groundY(x: number, z: number): number;
  /** Where feet and wheels rest: the deck on a bridge, else the ground. */
  walkY(x: number, z: number): number;
  /** Metres of water over the bare ground; 0 on dry land. */
  waterDepthM(x: number, z: number): number;
  /** Rise over run of the walkable surface. */
  slope(x: number, z: number): number;
  /** The walkable surface's unit normal, written into `out`. */
  normal(x: number, z: number, out: { x: number; y: number; z: number }): void;
};

/** A rectangle on the ground. Its length lies along its heading. */
export type Box = Point & { heading: number; widthM: number; lengthM: number };

/**
 * What an obstacle does to the rules.
 * - building: stops everyone and sight, until shells bring it down.
 * - solid: stops everyone and sight for good (town walls, landmarks, crags).
 * - cover: waist high. Stops vehicles; men shelter behind it and vault it.
 * - thicket: an ellipse in its box. Blocks sight, slows men and stops vehicles.
 * - barrier: stops vehicles alone (tank traps, tree trunks, poles).
 * - fence: stops everyone, but not sight (a FOB's mast, wire, pipe racks).
 */
export type ObstacleClass = 'building' | 'solid' | 'cover' | 'thicket' | 'barrier' | 'fence';

export type Obstacle = Box & {
  /** A map's obstacles count from 0, in order. Those added in a match have negative ids. */
  id: number;
  class: ObstacleClass;
  /** Above the ground at its centre. */
  heightM: number;
};

/** Sets a vehicle where it rests: on the ground, or afloat once that falls away. */
export function ride(terrain: Terrain, vehicle: Point & { y: number }): void {
  vehicle.y = Math.max(terrain.walkY(vehicle.x, vehicle.z), WATER_Y - AFLOAT.draughtM);
}

export function isDeck(surface: number): boolean {
  return surface === SURFACE.deck || surface === SURFACE.footDeck;
}
