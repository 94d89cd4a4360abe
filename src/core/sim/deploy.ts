import { distance, offset, type Point } from '../base/math.ts';
import type { Zone } from '../maps/game-map.ts';
import { FORMATION } from '../rules/infantry.ts';
import type { Army } from './army.ts';
import { addSquad } from './infantry/muster.ts';
import { addVehicle, parkingSpot } from './vehicles/muster.ts';

const RANK_GAP_M = 9;
const FEWEST_ABREAST = 5;

/** A squad's place in a block that stands in front of a zone's centre, the first rank foremost. */
function musterSpot(army: Army, zone: Zone, index: number, count: number): Point {
  const abreast = Math.min(count, Math.max(FEWEST_ABREAST, Math.ceil(Math.sqrt(count * 3))));
  const ranks = Math.ceil(count / abreast);
  const rank = Math.floor(index / abreast);
  const inRank = Math.min(abreast, count - rank * abreast);
  return offset(
    zone,
    army.base.heading,
    (ranks - rank) * RANK_GAP_M,
    army.handedness * ((index % abreast) - (inRank - 1) / 2) * (FORMATION.squadGapM + 1),
  );
}

/** Puts a force on the ground: in its main base, or dealt out over some places further forward. */
export function deploy(army: Army, forward: readonly Zone[]): void {
  const { base } = army;
  const { loadout, scale } = army.side.rules;

  // Dealing from the end puts the engineers, who close a force's list, with the trucks at the place nearest the base.
  const zones = forward.length > 0 ? forward.toSorted((a, b) => distance(a, base) - distance(b, base)) : [base];

  const squads = loadout.squads.length * scale;
  const placed = zones.map(() => 0);
  for (let i = 0; i < squads; i++) {
    const zone = (squads - 1 - i) % zones.length;
    const spot = musterSpot(army, zones[zone], placed[zone]++, Math.ceil((squads - zone) / zones.length));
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
      addVehicle(army, kind, parkingSpot(army, zones[zone], parked[zone]++), base.heading);
  }
}
