import type { Point } from '../base/math.ts';
import type { Feature } from '../terrain/features.ts';
import type { Symmetry } from '../terrain/symmetry.ts';
import type { Box, Mover, Obstacle } from '../terrain/terrain.ts';
import type { Choke, Green, MapRules, Road, Zone } from './game-map.ts';
import type { LandingDefinition } from './landing.ts';
import type { Site } from './site.ts';

/** Lays out a town, a farm or a grove around the origin of its site. */
export type Blueprint = (site: Site) => void;

export type BaseDefinition = Zone & { heading: number; homePlaces: readonly string[] };

/** `twin` names the place's counterpart. A symmetry makes it; without one, it is another of the places written. */
export type PlaceDefinition = Zone & { name: string; twin?: string };

/** Copies of a blueprint, dropped on free, dry and fairly level ground. */
export type Scatter = {
  blueprint: Blueprint;
  count: number;
  /** The room that each copy needs. */
  radiusM: number;
  /** The whole map if left out. */
  within?: Box;
  /** Keeps copies together in clumps about this far across. */
  clumpM?: number;
  /** The steepest ground that it takes, as rise over run. Nearly level if left out. */
  slope?: number;
};

/** A rectangle to pack with lots that face north, each laid out by one of the blueprints. */
export type District = Record<'west' | 'north' | 'east' | 'south', number> & {
  widthM: number;
  lengthM: number;
  blueprints: readonly Blueprint[];
  /** How many of the lots are built on. All, if left out. */
  share?: number;
};

/** A map as it is written. With a symmetry it describes the south alone, and the north is made from that. */
export type MapDefinition = {
  id: string;
  name: string;
  /** One line for the lobby. */
  summary?: string;
  /** For free roaming, and so not offered for a match. */
  sandbox?: boolean;
  /** What the lobby's thumbnail looks at. Its most built-up spot if left out. */
  showpiece?: Point;
  sizeM: number;
  seed?: number;
  symmetry?: Symmetry;
  rules?: Partial<MapRules>;
  palette?: string;
  moisture?: number;
  /** Kinds of prop to draw as others, so that shared blueprints wear this country's trees. */
  localKinds?: Readonly<Record<string, string>>;
  /** The land's mean height above the water, and how far it rolls. Flat, at 2 m, if left out. */
  ground?: { levelY: number; rollM: number };
  features?: readonly Feature[];
  /** One on a symmetric map, else two. */
  bases: readonly BaseDefinition[];
  /** Makes the first base a ship, whose side lands on these beaches. */
  landing?: LandingDefinition;
  places?: readonly PlaceDefinition[];
  links?: readonly (readonly [string, string])[];
  /** Corners are rounded, so a road passes near its inner points and through its ends. */
  roads?: readonly Road[];
  chokes?: readonly Choke[];
  greens?: readonly Green[];
  sites?: readonly (Point & { heading?: number; blueprint: Blueprint })[];
  /** Single obstacles. Without a kind, one is drawn as the usual thing of its class. */
  props?: readonly (Omit<Obstacle, 'id' | 'heading'> & { heading?: number; kind?: string })[];
  districts?: readonly District[];
  scatter?: readonly Scatter[];
};

const DEFAULT_RULES: MapRules = {
  minutes: 25,
  tickets: 500,
  majorityBleed: 10,
  points: 1500,
  maxSquads: 12,
  infantryOnly: false,
  closeCountry: false,
  modes: ['aas', 'raas', 'invasion', 'destruction', 'territory', 'skirmish'],
};

export function rulesOf(definition: MapDefinition): MapRules {
  return { ...DEFAULT_RULES, ...definition.rules };
}

/** The movers that a match can field. */
export function moversUnder(rules: MapRules): Mover[] {
  return rules.infantryOnly ? ['foot'] : ['foot', 'vehicle'];
}

/** Points from a flat list: x, z, x, z and so on. */
export function path(...coordinates: number[]): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, i) => ({
    x: coordinates[2 * i],
    z: coordinates[2 * i + 1],
  }));
}

/** Level ground at height `y`, square to the compass. */
export function level(x: number, z: number, widthM: number, lengthM: number, y: number, blendM: number): Feature {
  return { kind: 'pad', x, z, heading: 0, widthM, lengthM, y, blendM };
}
