// The tutorial's battle, set by hand south of a home place. Its spots are searched for, so the map may change.

import { distance, offset, type Point } from '../core/base/math.ts';
import { Match } from '../core/match/match.ts';
import { countFit } from '../core/protocol/queries.ts';
import { defaultSettings } from '../core/protocol/settings.ts';
import { whyNotSite } from '../core/protocol/sites.ts';
import { standingSpots } from '../core/protocol/standing.ts';
import type { Squad } from '../core/protocol/units.ts';
import type { Loadout } from '../core/rules/forces.ts';
import { addSquad } from '../core/sim/infantry/muster.ts';
import { addVehicle } from '../core/sim/vehicles/muster.ts';
import type { Ground } from '../ui/coach/lessons.ts';

const NO_FORCE: Loadout = { doctrine: 'entrenched', squads: [], vehicles: [], fobKits: 0 };
const SEARCH = { stepM: 4, reachM: 80 } as const;
const RAID_FROM_M = 110;
/** The raiders shoot so badly that the lesson cannot well be lost. */
const RAIDERS_HIT = 0.25;

function spotNear(wanted: Point, accept: (spot: Point) => boolean): Point {
  const spots: Point[] = [];
  for (let dx = -SEARCH.reachM; dx <= SEARCH.reachM; dx += SEARCH.stepM)
    for (let dz = -SEARCH.reachM; dz <= SEARCH.reachM; dz += SEARCH.stepM)
      spots.push({ x: wanted.x + dx, z: wanted.z + dz });
  return spots.sort((a, b) => distance(a, wanted) - distance(b, wanted)).find(accept) ?? wanted;
}

export function stageTutorial(): { match: Match; ground: Omit<Ground, 'controls'> } {
  const match = new Match({ ...defaultSettings(), loadouts: [NO_FORCE, NO_FORCE], cpu: [false, false] });
  const [army, enemy] = match.battle.armies;
  const view = match.sideView(0);
  const { base, field } = view;
  const { heading } = base;
  const [place] = base.homePlaces
    .map((index) => view.places[index])
    .sort((a, b) => distance(a, base) - distance(b, base));

  const isClear = (spot: Point, radiusM: number): boolean =>
    field.obstaclesNear(spot.x, spot.z, radiusM).length === 0 && field.canStand('foot', spot.x, spot.z);
  const clearSpot = (from: Point, aheadM: number, rightM: number): Point =>
    spotNear(offset(from, heading, aheadM, rightM), (spot) => isClear(spot, 9));
  const shelters = (spot: Point): boolean => standingSpots(field, spot, heading, 4).every((man) => man.isCovered);

  const cover = spotNear(offset(place, heading, -170), shelters);
  const flag = clearSpot(cover, -25, -15);
  const dropOff = clearSpot(place, -place.radiusM - 25, 0);
  const post = spotNear(
    offset(place, heading, place.radiusM + 25, 20),
    (spot) => isClear(spot, 14) && !whyNotSite(view, 'sandbags', { ...offset(spot, heading, 6), heading }),
  );

  const squad = addSquad(army, 'rifle', clearSpot(flag, -30, -10), heading);
  const engineers = addSquad(army, 'engineer', post, heading);
  const truck = addVehicle(army, 'truck', clearSpot(cover, -10, 22), heading);
  addVehicle(army, 'supplyTruck', offset(post, heading, -6, -9), heading);
  match.battle.rederive();

  let raiders: Squad | undefined;
  const isOpenWay = (spot: Point): boolean => field.canCross('foot', post.x, post.z, spot.x, spot.z);
  const raidFrom = spotNear(offset(post, heading, RAID_FROM_M), isOpenWay);
  const raid = {
    from: raidFrom,
    launch(): void {
      enemy.side.rules.hit = RAIDERS_HIT;
      raiders = addSquad(enemy, 'rifle', raidFrom, heading + Math.PI);
      match.battle.rederive();
      match.order(enemy.team, { kind: 'move', units: [raiders.id], to: post });
    },
    isBeaten: () =>
      raiders !== undefined && (countFit(raiders) <= raiders.men.length / 2 || raiders.nerve === 'broken'),
  };
  return { match, ground: { view, squad, engineers, truck, place, spots: { flag, cover, dropOff }, raid } };
}
