import type { Point } from '../base/math.ts';
import type { ScratchPoint } from '../base/scratch.ts';
import type { Mover, Obstacle, Terrain } from './terrain.ts';

/** How a match has changed its map: the ids of obstacles that fell, and the works and rubble that arose. */
export type FieldEdits = { readonly removed: readonly number[]; readonly added: readonly Obstacle[] };

/** Terrain and obstacles, as questions. Every answer depends on the map and the current edits alone. */
export type Field = {
  readonly terrain: Terrain;
  /** A different object whenever the edits change, for those that cache what they derive from the field. */
  readonly revision: object;
  /** Where a man's feet rest: the walkable surface, or the top of the low cover that he is vaulting. */
  footY(x: number, z: number): number;
  /** Sets a point's `y` to that. */
  plant(spot: ScratchPoint): ScratchPoint;
  /** False off the map. A vehicle's layer already allows for its width. */
  canStand(mover: Mover, x: number, z: number): boolean;
  /** The share of full speed: 1 in the open, 0.5 in a thicket, a ford or over cover, 0.45 afloat, 0 if blocked. */
  paceAt(mover: Mover, x: number, z: number): number;
  /** Whether a straight line crosses no blocked cell. */
  canCross(mover: Mover, fromX: number, fromZ: number, toX: number, toZ: number): boolean;
  /** Line of sight between two absolute heights, the same both ways. A thicket round either end does not block. */
  inSight(fromX: number, fromY: number, fromZ: number, toX: number, toY: number, toZ: number): boolean;
  /** The same between two records, for a caller that asks so often that passing six numbers would be garbage. */
  inSightOf(from: Point & { y: number }, to: Point & { y: number }): boolean;
  /** The height of the ground or of whatever stands on it, for aircraft to clear. */
  topY(x: number, z: number): number;
  inThicket(x: number, z: number): boolean;
  /** Whether the point is inside the exact footprint of low cover. */
  onCover(x: number, z: number): boolean;
  /** Whether low cover lies within `reachM` of a point, on the line toward a threat. */
  hasCover(x: number, z: number, threatX: number, threatZ: number, reachM: number): boolean;
  /** Standing obstacles whose footprint comes within `rangeM`, by rising id. */
  obstaclesNear(x: number, z: number, rangeM: number): Obstacle[];
  /** The point itself if the mover can stand there, else the nearest where it can. */
  nearestOpen(mover: Mover, to: Point): Point;
  /** `to` if it can be reached from `from`, else the nearest point that can. It searches no route. */
  nearestReachable(mover: Mover, from: Point, to: Point): Point;
  /**
   * A pulled-straight route, flat `[x, z, x, z, ...]`, from `from` to the nearest reachable point to `to`.
   * From a blocked cell it leads first to the nearest open one. It always has two points or more.
   */
  route(mover: Mover, from: Point, to: Point): number[];
};

export type EditableField = Field & {
  /** Brings the field to exactly these edits, repairing only around what differs. */
  setEdits(edits: FieldEdits): void;
  /** A cheap, independent field for one match or one side. Grids are shared until an edit touches them. */
  fork(): EditableField;
};
