import { hashText, scramble } from '../base/hash.ts';
import { InputError } from '../base/input-error.ts';
import { createRandom } from '../base/random.ts';
import { createField } from '../terrain/create-field.ts';
import { createTerrain } from '../terrain/create-terrain.ts';
import type { Feature } from '../terrain/features.ts';
import { rounded } from '../terrain/shapes.ts';
import { hasTwin, twinOf, withTwins, type Symmetry } from '../terrain/symmetry.ts';
import { MOVERS, type Terrain } from '../terrain/terrain.ts';
import { Claims } from './claims.ts';
import { moversUnder, rulesOf, type MapDefinition } from './definition.ts';
import { fillDistrict } from './districts.ts';
import type { Crossing, Decor, GameMap, Prop } from './game-map.ts';
import { expandLanding, flightDeckOf } from './landing.ts';
import { expandPlaces } from './places.ts';
import { scatter } from './scatter.ts';
import { Site, type Layout, type Placed } from './site.ts';

/** Scattered things keep this far from a road's edge, and from the edge of a base or a place. */
const VERGE_M = 3;
const ZONE_MARGIN_M = 8;

/** Prepares a definition for play. The same definition always gives the same map, on every engine. */
export function expandMap(definition: MapDefinition): GameMap {
  const { id, name, sizeM, seed = 1, symmetry = 'none' } = definition;
  if (sizeM % 4 !== 0) throw new InputError(`The size of ${name} must be a multiple of 4 m, not ${sizeM}.`);

  const layout = laySites(definition, seed);
  const roads = (definition.roads ?? []).map((road) => ({ ...road, points: rounded(road.points) }));
  const roadbeds = roads.map(({ points, widthM }): Feature => ({ kind: 'road', points, widthM }));
  const ships = definition.landing ? [flightDeckOf(definition.landing.ship)] : [];
  const features = [...(definition.features ?? []), ...layout.features, ...roadbeds, ...ships];
  const terrain = createTerrain({ sizeM, seed, symmetry, levelY: 2, rollM: 0, ...definition.ground, features });
  const crossings = withTwins(features, symmetry).flatMap(crossingOf);
  const allRoads = withTwins(roads, symmetry);

  const claims = new Claims(sizeM);
  const ground = { terrain, claims, symmetry };
  for (const thing of layout.placed) claims.claimBox(thing, 1);
  const { places, twins, bases } = expandPlaces(definition, ground, allRoads);

  const landing = definition.landing ? expandLanding(definition.landing, terrain, places) : null;
  for (const beach of landing?.beaches ?? []) claims.claimZone(beach);
  for (const road of allRoads) claims.claimPath(road.points, road.widthM + 2 * VERGE_M);
  for (const box of [...layout.reserved, ...layout.patches]) claims.claimBox(box, 2);
  for (const crossing of crossings) claims.claimBox(crossing, 12);
  for (const zone of [...bases, ...places]) claims.claimZone({ ...zone, radiusM: zone.radiusM + ZONE_MARGIN_M });
  for (const spot of places.flatMap((place) => place.digSpots)) claims.claimZone({ ...spot, radiusM: 6 });
  definition.districts?.forEach((entry, i) => fillDistrict(layout, ground, createRandom(seed, `district ${i}`), entry));
  definition.scatter?.forEach((entry, index) => scatter(layout, ground, createRandom(seed, `scatter ${index}`), entry));

  const localised = layout.placed.map((thing) => ({
    ...thing,
    kind: definition.localKinds?.[thing.kind] ?? thing.kind,
  }));
  const { props, decor } = sortPlaced(localised, symmetry);
  return {
    id,
    name,
    hash: hashText(JSON.stringify([id, bases, places, props.map((prop) => prop.class), fingerprint(terrain, props)])),
    sizeM,
    rules: rulesOf(definition),
    symmetry,
    look: {
      palette: definition.palette ?? 'oasis',
      moisture: definition.moisture ?? 0.25,
      greens: withTwins(layout.greens, symmetry),
      patches: withTwins(layout.patches, symmetry),
      cleared: withTwins(layout.cleared, symmetry),
      decor,
      showpiece: definition.showpiece,
    },
    terrain,
    bases,
    landing,
    places,
    twins,
    roads: allRoads,
    crossings,
    chokes: withTwins(definition.chokes ?? [], symmetry),
    props,
    field: createField(terrain, props, landing ? MOVERS : moversUnder(rulesOf(definition))),
  };
}

function laySites(definition: MapDefinition, seed: number): Layout {
  const placed = (definition.props ?? []).map((prop, variant) => ({ heading: 0, kind: prop.class, variant, ...prop }));
  const layout: Layout = {
    features: [],
    placed,
    patches: [],
    greens: [...(definition.greens ?? [])],
    reserved: [],
    cleared: [],
  };
  for (const site of definition.sites ?? []) {
    // A stream of its own, so that adding one site leaves the others as they were.
    site.blueprint(new Site(layout, createRandom(seed, `site ${site.x} ${site.z}`), site, site.heading ?? 0));
  }
  return layout;
}

function crossingOf(feature: Feature): Crossing[] {
  if (feature.kind !== 'ford' && (feature.kind !== 'deck' || feature.afloat)) return [];

  const { name, x, z, heading, widthM, lengthM, footOnly } = feature;
  const kind = feature.kind === 'ford' ? 'ford' : footOnly ? 'footbridge' : 'bridge';
  return [{ name, kind, x, z, heading, widthM, lengthM, openTo: footOnly ? ['foot'] : MOVERS }];
}

/** Adds the twins, which differ in looks alone, and parts what the rules see from what they do not. */
function sortPlaced(placed: readonly Placed[], symmetry: Symmetry): { props: Prop[]; decor: Decor[] } {
  const twins = placed
    .filter((thing) => hasTwin(thing, symmetry))
    .map((thing) => ({ ...twinOf(thing, symmetry), variant: scramble(thing.variant + 1) & 0xffff }));

  const props: Prop[] = [];
  const decor: Decor[] = [];
  for (const { x, z, heading, widthM, lengthM, heightM, kind, variant, class: effect } of [...placed, ...twins]) {
    if (effect === 'decor') decor.push({ x, z, heading, widthM, lengthM, heightM, kind, variant });
    else props.push({ id: props.length, class: effect, x, z, heading, widthM, lengthM, heightM, kind, variant });
  }
  return { props, decor };
}

/** A number that changes with any height, surface or obstacle. */
function fingerprint({ heights, surface }: Terrain, props: readonly Prop[]): number {
  let sum = 0;
  for (let i = 0; i < surface.length; i++) sum = Math.imul(sum ^ (heights[i] * 256), 0x01000193) + surface[i];
  for (const prop of props) {
    for (const size of [prop.x, prop.z, prop.heading, prop.widthM, prop.lengthM, prop.heightM]) {
      sum = Math.imul(sum ^ (size * 256), 0x01000193);
    }
  }
  return sum;
}
