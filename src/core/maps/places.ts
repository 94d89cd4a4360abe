import { InputError } from '../base/input-error.ts';
import { headingTo, isWithin, offset, pointOf, wrapAngle, type Point } from '../base/math.ts';
import { distanceToPath } from '../terrain/shapes.ts';
import { hasTwin, twinOf, withTwins } from '../terrain/symmetry.ts';
import type { MapDefinition, PlaceDefinition } from './definition.ts';
import type { MainBase, MapPlace, Road } from './game-map.ts';
import { hasRoom, type Ground } from './scatter.ts';

type DigSpot = MapPlace['digSpots'][number];

const DIG = { roomM: 3.5, apartM: 13, offRoadM: 11, perApproach: 2 } as const;
/** Where a spot is tried, best first: turns away from the approach, and shares of the zone's radius. */
const DIG_TURNS = [0.5, -0.5, 0.25, -0.25, 0.75, -0.75, 0, 1, -1];
const DIG_REACHES = [0.85, 0.6, 1.1, 0.45, 1.35, 1.6];
/** A place in the middle of a wide river has its spots on the banks. */
const BANK_REACHES = [1.9, 2.2, 2.5];

/** Both halves' places and bases, with names resolved to indices. */
export function expandPlaces(
  definition: MapDefinition,
  ground: Ground,
  roads: readonly Road[],
): { places: MapPlace[]; twins: number[]; bases: [MainBase, MainBase] } {
  const { symmetry } = ground;
  const written = definition.places ?? [];
  const paired = written.filter((place) => hasTwin(place, symmetry));
  const twins = paired.map((place) => ({ ...twinOf(place, symmetry), name: twinName(place), twin: place.name }));
  const all: PlaceDefinition[] = [...written, ...twins];

  const indexOf = (name: string): number => {
    const index = all.findIndex((place) => place.name === name);
    if (index < 0) throw new InputError(`${definition.name} has no place called "${name}".`);
    return index;
  };
  const twinIndex = (index: number): number => (hasTwin(all[index], symmetry) ? indexOf(twinName(all[index])) : index);

  const pairs = (definition.links ?? []).map((link) => link.map(indexOf));
  const links = [...pairs, ...pairs.map((pair) => pair.map(twinIndex))];
  const neighbours = all.map((_, index) =>
    [...all.keys()].filter(
      (other) => other !== index && links.some((link) => link.includes(index) && link.includes(other)),
    ),
  );

  const spots = written.map((place, index) => {
    const beaches = definition.landing?.beaches.filter((beach) => beach.place === place.name) ?? [];
    const approaches = [...beaches, ...neighbours[index].map((other) => all[other])];
    const found = findDigSpots(place, approaches.length > 0 ? approaches : definition.bases, ground, roads);
    return hasTwin(place, symmetry) ? found : withTwins(found, symmetry);
  });
  const places = all.map((place, index) => ({
    ...pointOf(place),
    name: place.name,
    radiusM: place.radiusM,
    links: neighbours[index],
    digSpots: spots[index] ?? spots[twinIndex(index)].map((spot) => twinOf(spot, symmetry)),
  }));

  const [home, far] = definition.bases.map((base) => ({ ...base, homePlaces: base.homePlaces.map(indexOf) }));
  if (!home || (symmetry === 'none') !== (far !== undefined)) {
    throw new InputError(`${definition.name} needs two bases, or one and a symmetry.`);
  }
  return {
    places,
    twins: symmetry === 'none' ? namedTwins(all, indexOf) : places.map((_, index) => twinIndex(index)),
    bases: [home, far ?? { ...twinOf(home, symmetry), homePlaces: home.homePlaces.map(twinIndex) }],
  };
}

/** Without a symmetry, a pair is named on either of its places, and the places left over belong to the middle. */
function namedTwins(places: readonly PlaceDefinition[], indexOf: (name: string) => number): number[] {
  if (places.every((place) => place.twin === undefined)) return [];
  return places.map(({ name, twin }) => indexOf(twin ?? places.find((other) => other.twin === name)?.name ?? name));
}

function twinName(place: PlaceDefinition): string {
  return place.twin ?? `Far ${place.name}`;
}

function findDigSpots(
  place: PlaceDefinition,
  approaches: readonly Point[],
  ground: Ground,
  roads: readonly Road[],
): DigSpot[] {
  const spots: DigSpot[] = [];
  const fits = (spot: Point): boolean =>
    (ground.symmetry === 'none' || spot.z > DIG.apartM / 2) &&
    hasRoom(ground, spot, DIG.roomM) &&
    !spots.some((other) => isWithin(other, spot, DIG.apartM)) &&
    roads.every((road) => distanceToPath(road.points, spot.x, spot.z) >= DIG.offRoadM);

  const isMidstream = ground.terrain.waterDepthM(place.x, place.z) > 0;
  for (const approach of approaches) {
    const facing = headingTo(place, approach);
    const wanted = spots.length + DIG.perApproach;
    for (const reach of isMidstream ? [...DIG_REACHES, ...BANK_REACHES] : DIG_REACHES) {
      for (const turn of DIG_TURNS) {
        const spot = offset(place, facing + turn, place.radiusM * reach);
        if (spots.length < wanted && fits(spot)) spots.push({ ...spot, heading: wrapAngle(facing + turn / 2) });
      }
    }
  }
  return spots;
}
