import type { Point } from '../base/math.ts';
import type { ModeId } from '../rules/modes.ts';
import type { EditableField } from '../terrain/field.ts';
import type { Symmetry } from '../terrain/symmetry.ts';
import type { Box, Mover, Obstacle, Terrain } from '../terrain/terrain.ts';
import type { Landing } from './landing.ts';

export type Zone = Point & { radiusM: number };

export type MainBase = Zone & {
  /** The way out, toward the enemy. */
  heading: number;
  /** The places that can be taken from the start by whoever holds this base. */
  homePlaces: readonly number[];
};

export type MapPlace = Zone & {
  name: string;
  /** Indices of the neighbouring places. */
  links: readonly number[];
  /** Off-road spots for sandbags that cover the approaches; each faces outward. */
  digSpots: readonly (Point & { heading: number })[];
};

/** A bridge or ford. Its length runs from bank to bank. */
export type Crossing = Box & { name: string; kind: 'bridge' | 'footbridge' | 'ford'; openTo: readonly Mover[] };

/** A narrow way that one row of tank traps can close. The heading runs along the way. */
export type Choke = Point & { name: string; heading: number };

export type Road = { points: readonly Point[]; widthM: number; kind: 'paved' | 'track' | 'rail' };

/** An obstacle, and what the scene draws there. `variant` seeds its looks. */
export type Prop = Obstacle & { kind: string; variant: number };

/** Something drawn that no rule touches, such as the arch over a gate. */
export type Decor = Box & { kind: string; variant: number; heightM: number };

/** A soft spot of more moisture, or of less if `amount` is negative. */
export type Green = Zone & { amount: number };

/** Ground with a surface of its own: a box, or the ellipse in it. Furrows and slabs run along the heading. */
export type Patch = Box & {
  kind: 'paving' | 'concrete' | 'tarmac' | 'gravel' | 'dirt' | 'field' | 'wheat' | 'lawn' | 'rail' | 'marking';
  round?: boolean;
};

/** What only the picture needs. */
export type MapLook = {
  /** Names the ramps of soil, grass, rock and water. */
  palette: string;
  /** How green the land is away from water: under 0.35 is bare soil, over 0.5 grass. */
  moisture: number;
  greens: readonly Green[];
  /** Yards that are kept free of bushes and stones. */
  cleared: readonly Box[];
  /** Later patches lie over earlier ones. */
  patches: readonly Patch[];
  decor: readonly Decor[];
  showpiece?: Point;
};

/** A way by which waves come on to the map, and where their mortars set up. */
export type Approach = Point & { name: string; mortar: Point };

export type SiegeGround = { dump: Point; approaches: readonly Approach[] };

export type MapRules = {
  minutes: number;
  tickets: number;
  /** The tickets that a side loses in a minute while the enemy holds a bare majority. */
  majorityBleed: number;
  points: number;
  maxSquads: number;
  infantryOnly: boolean;
  /** Sight lines are short everywhere, so the CPU's holding squads lie in ambush. */
  closeCountry: boolean;
  /** Those that suit it, the default first. */
  modes: readonly ModeId[];
  /** Base 0 is to be held by a garrison, which buys neither vehicles nor FOB kits. */
  siege?: SiegeGround;
};

/** A map expanded from its definition. It never changes: a match holds only its edits. */
export type GameMap = {
  readonly id: string;
  readonly name: string;
  /** Names the content, so that a save can tell when its map has changed. */
  readonly hash: string;
  readonly sizeM: number;
  readonly rules: MapRules;
  readonly symmetry: Symmetry;
  readonly look: MapLook;
  readonly terrain: Terrain;
  readonly bases: readonly [MainBase, MainBase];
  /** Null unless base 0 is a ship. */
  readonly landing: Landing | null;
  readonly places: readonly MapPlace[];
  /** Each place's counterpart for the other side, which may be itself. Empty on a map that is not meant to be fair. */
  readonly twins: readonly number[];
  readonly roads: readonly Road[];
  readonly crossings: readonly Crossing[];
  readonly chokes: readonly Choke[];
  readonly props: readonly Prop[];
  /** The untouched map. Fork it before editing. */
  readonly field: EditableField;
};
