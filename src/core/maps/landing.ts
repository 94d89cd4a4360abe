// The sea side of a map whose first base is a ship: where it lies, and the lanes from it to each beach.

import { InputError } from '../base/input-error.ts';
import { PI, distance, offset, pointOf, wrapAngle, type Point } from '../base/math.ts';
import { AFLOAT, CRAFT } from '../rules/landing.ts';
import { VEHICLES } from '../rules/units.ts';
import type { Deck } from '../terrain/features.ts';
import type { Box, Terrain } from '../terrain/terrain.ts';
import type { MapPlace, Zone } from './game-map.ts';

/** The last `wellM` of its length are the dock, which is open astern. The rest is flight deck. */
export type Ship = Box & { deckY: number; wellM: number };

export type BeachDefinition = Point & {
  name: string;
  /** Straight inland, from this point on the waterline. */
  heading: number;
  /** The place behind it. */
  place: string;
  takesVehicles: boolean;
  /** The turns of the lane, from the dock to where the line forms. */
  via: readonly Point[];
};

export type LandingDefinition = { ship: Ship; mooring: Zone; beaches: readonly BeachDefinition[] };

/** One craft's way: out of the dock, along the lane to its place in the line, and in until it grounds. */
export type Lane = { way: readonly Point[]; touch: Point };

/** Its zone is the ground above the waterline where troops gather. */
export type Beach = Zone & {
  name: string;
  heading: number;
  place: number;
  takesVehicles: boolean;
  lanes: readonly Lane[];
  laneM: number;
};

export type Landing = {
  ship: Ship;
  /** Each craft's place in the dock, and the heading that it lies at. */
  berths: readonly (Point & { heading: number })[];
  /** Where amphibians lie. */
  mooring: Zone;
  beaches: readonly Beach[];
};

/** A craft is clear to turn this far astern of its berth. */
const CLEAR_OF_DOCK_M = 36;
const SOUNDING_M = 0.5;

export function flightDeckOf(ship: Ship): Deck {
  const { heading, widthM, lengthM, wellM, deckY } = ship;
  const centre = offset(ship, heading, wellM / 2);
  return {
    kind: 'deck',
    name: 'Ship',
    ...centre,
    heading,
    widthM,
    lengthM: lengthM - wellM,
    y: deckY,
    riseM: 0,
    afloat: true,
  };
}

/** Its place across a line of craft, in gaps from the middle. */
function fileOf(craft: number): number {
  return craft - (CRAFT.count - 1) / 2;
}

function groundingFrom(terrain: Terrain, line: Point, beach: BeachDefinition): Point {
  for (let runM = 0; runM < 2 * CRAFT.lineOffM; runM += SOUNDING_M) {
    const bow = offset(line, beach.heading, runM + VEHICLES.craft.lengthM / 2);
    if (terrain.waterDepthM(bow.x, bow.z) <= CRAFT.bowDraughtM) return offset(line, beach.heading, runM);
  }
  throw new InputError(`There is no shore at ${beach.name}.`);
}

function laneTo(terrain: Terrain, beach: BeachDefinition, berth: Landing['berths'][number], craft: number): Lane {
  const line = offset(beach, beach.heading, -CRAFT.lineOffM, fileOf(craft) * CRAFT.lineGapM);
  const mouth = offset(berth, berth.heading, CLEAR_OF_DOCK_M);
  return { way: [mouth, ...beach.via.map(pointOf), line], touch: groundingFrom(terrain, line, beach) };
}

export function expandLanding(definition: LandingDefinition, terrain: Terrain, places: readonly MapPlace[]): Landing {
  const { ship, mooring } = definition;
  const heading = wrapAngle(ship.heading + PI);
  const berths = Array.from({ length: CRAFT.count }, (_, craft) => ({
    ...offset(ship, heading, (ship.lengthM - ship.wellM) / 2 + 2, fileOf(craft) * CRAFT.dockGapM),
    heading,
  }));

  const beaches = definition.beaches.map((beach): Beach => {
    const place = places.findIndex(({ name }) => name === beach.place);
    if (place < 0) throw new InputError(`There is no place called "${beach.place}" behind ${beach.name}.`);
    const lanes = berths.map((berth, craft) => laneTo(terrain, beach, berth, craft));
    const stops = [berths[0], ...lanes[0].way, lanes[0].touch];
    return {
      ...offset(beach, beach.heading, AFLOAT.beachHeadM),
      radiusM: AFLOAT.beachRadiusM,
      name: beach.name,
      heading: beach.heading,
      place,
      takesVehicles: beach.takesVehicles,
      lanes,
      laneM: stops.slice(1).reduce((sum, stop, leg) => sum + distance(stops[leg], stop), 0),
    };
  });
  return { ship, berths, mooring, beaches };
}
