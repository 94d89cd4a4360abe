import { distance, offset, type Point } from '../base/math.ts';
import type { Zone } from '../maps/game-map.ts';
import { FORMATION } from '../rules/infantry.ts';
import type { Army } from './army.ts';
import { addSquad } from './infantry/muster.ts';
import { addVehicle, parkingSpot } from './vehicles/muster.ts';

const RANK_GAP_M = 9;
const FEWEST_ABREAST = 5;

/** A squad's place in a block that stands in front of a zone's centre, the first rank foremost. */
function musterSpot(zone: Zone, heading: number, index: number, count: number): Point {
  const abreast = Math.min(count, Math.max(FEWEST_ABREAST, Math.ceil(Math.sqrt(count * 3))));
  const ranks = Math.ceil(count / abreast);
  const rank = Math.floor(index / abreast);
  const inRank = Math.min(abreast, count - rank * abreast);
  return offset(
    zone,
    heading,
    (ranks - rank) * RANK_GAP_M,
    ((index % abreast) - (inRank - 1) / 2) * (FORMATION.squadGapM + 1),
  );
}

/** Puts a force on the ground: in its main base, or dealt out along its home places, which it then holds. */
export function deploy(army: Army): void {
  const { world, map, base, team } = army;
  const { loadout, scale } = army.side.rules;
  const isAtFront = (world.settings.start === 'front' || scale > 1) && base.homePlaces.length > 0;

  // Dealing from the end puts the engineers, who close a force's list, with the trucks at the place nearest the base.
  const homes = base.homePlaces.map((index) => map.places[index]).sort((a, b) => distance(a, base) - distance(b, base));
  const zones: Zone[] = isAtFront ? homes : [base];
  if (isAtFront) {
    for (const index of base.homePlaces) world.places[index] = { owner: team, bar: team === 0 ? 1 : -1, taker: null };
  }

  const squads = loadout.squads.length * scale;
  const placed = zones.map(() => 0);
  for (let i = 0; i < squads; i++) {
    const zone = (squads - 1 - i) % zones.length;
    const spot = musterSpot(zones[zone], base.heading, placed[zone]++, Math.ceil((squads - zone) / zones.length));
    addSquad(
      army,
      loadout.squads[i % loadout.squads.length],
      army.ground.nearestReachable('foot', base, spot),
      base.heading,
    );
  }

  const parked = zones.map(() => 0);
  for (let copy = 0; copy < scale; copy++) {
    const zone = copy % zones.length;
    for (const kind of loadout.vehicles)
      addVehicle(army, kind, parkingSpot(army, zones[zone], base.heading, parked[zone]++), base.heading);
  }
}
