import type { Point } from '../base/math.ts';
import type { Symmetry } from './symmetry.ts';
import type { Box } from './terrain.ts';

/** Adds height, or takes it away. `steps` cuts the sides into terraces, true circles that walls can follow. */
export type Hill = Point & { kind: 'hill'; radiusM: number; heightM: number; flatM?: number; steps?: number };

/** A way through a ridge, running along its heading. */
export type Pass = Point & { heading: number; widthM: number };

/** With `cliffs` it is a rough-topped mesa that only its passes cross; without, its flanks can be climbed. */
export type Ridge = {
  kind: 'ridge';
  points: readonly Point[];
  widthM: number;
  heightM: number;
  cliffs: boolean;
  passes: readonly Pass[];
};

/** The bank rises to `bankY` over `bankM` from the water's edge, and the valley meets the land at `valleyM`. */
export type River = {
  kind: 'river';
  points: readonly (Point & { widthM: number })[];
  depthM: number;
  bankY: number;
  bankM: number;
  valleyM: number;
};

/** A bar across a river, with gentle ramps. Its length runs from water's edge to water's edge. */
export type Ford = Box & { kind: 'ford'; name: string; depthM: number; footOnly?: boolean };

/** Nothing climbs a cliff or a quay. Men climb out of a cove, and vehicles drive up a beach. */
export type Shore = 'cliff' | 'beach' | 'cove' | 'quay';

/** The outline of the land, with sea all round it. Each point names the shore from there to the next. */
export type Coast = { kind: 'coast'; points: readonly (Point & { shore: Shore })[]; depthM: number };

/** A hole cut in benches, flooded if its floor is below the water. */
export type Pit = Point & { kind: 'pit'; radiusM: number; floorRadiusM: number; floorY: number; steps: number };

/** Level ground, at `y` or else at the height that its centre had. */
export type Pad = Box & { kind: 'pad'; blendM: number; y?: number };

/**
 * A bridge. It meets the ground at both ends, at `y`, and arches `riseM` higher between them.
 * `style` picks its looks, if it is not to be plain stone or timber. One that is `afloat` is a ship's,
 * and meets nothing.
 */
export type Deck = Box & {
  kind: 'deck';
  name: string;
  y: number;
  riseM: number;
  footOnly?: boolean;
  style?: string;
  afloat?: boolean;
};

/** A way levelled from side to side. */
export type Roadbed = { kind: 'road'; points: readonly Point[]; widthM: number };

export type Feature = Hill | Ridge | River | Ford | Coast | Pit | Pad | Deck | Roadbed;

/** Rolling ground, and the features that shape it in order. With a symmetry, each feature brings its twin. */
export type TerrainPlan = {
  sizeM: number;
  seed: number;
  symmetry: Symmetry;
  /** The land's mean height above the water, and how far it rolls above and below that. */
  levelY: number;
  rollM: number;
  features: readonly Feature[];
};
