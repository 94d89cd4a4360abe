// Where a helicopter can put down.

import { headingTo, isWithin, offset, PI, wrapAngle, type Point } from '../../base/math.ts';
import { homeGround, landingOf } from '../../protocol/landing.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { LANDING } from '../../rules/vehicles.ts';
import { footprintOf, gapTo } from '../../terrain/grid/footprint.ts';
import { WATER_Y } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { isInPocket } from '../pockets.ts';
import type { Pad } from '../vehicles/helm.ts';
import { isClearOf, roomOf, searchRings, standingNear } from '../vehicles/spots.ts';
import type { SimVehicle } from '../world.ts';

/** From the way that it comes in: the least turn that fits is taken. */
const TURNS_RAD = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * PI) / 8);
/** Points along the hull that are tested, in shares of the way to its ends. */
const ALONG_HULL = [1, -1, 0.5, -0.5];
const LEDGE_M = 12;

/**
 * The ground that men should be able to walk to from a pad. A ledge just off the open country does not count, and
 * passengers are never taken down into a pit or a sealed yard.
 */
function footingAt(army: Army, craft: SimVehicle, near: Point): Point {
  if (landingOf(army) && isWithin(near, army.base, army.base.radiusM)) return army.base;
  const field = army.knownGround;
  const home = homeGround(army);
  const joined = field.nearestReachable('foot', home, near);
  if (isWithin(joined, near, LEDGE_M)) return joined;

  const open = field.nearestOpen('foot', near);
  const isLoaded = craft.inner.helm.riders.length > 0;
  return isLoaded && isInPocket(field, 'foot', open, home, LANDING.searchM) ? joined : open;
}

/** The nearest level, dry spot to `near` with clearance all round the hull, and no cliff or wall between. */
export function findPad(army: Army, craft: SimVehicle, rules: VehicleRules, near: Point): Pad | null {
  const { terrain } = army.map;
  const field = army.knownGround;
  const clearM = rules.widthM / 2 + LANDING.clearanceM;
  const endM = (rules.lengthM - rules.widthM) / 2;
  const obstacles = field.obstaclesNear(near.x, near.z, LANDING.searchM + endM + clearM);
  const prints = obstacles.map((obstacle) => footprintOf(obstacle, terrain));
  const vehicles = standingNear(army, craft, near, LANDING.searchM);

  const footing = footingAt(army, craft, near);

  const isFit = ({ x, z }: Point, levelY: number): boolean => {
    const y = terrain.walkY(x, z);
    if (y < WATER_Y || !field.canStand('vehicle', x, z) || Math.abs(y - levelY) > LANDING.steepest * endM) return false;
    return prints.every((print) => Math.abs(print.x - x) > print.halfX + clearM || gapTo(print, x, z) >= clearM);
  };

  return searchRings(near, headingTo(near, craft), LANDING.searchM, (spot) => {
    const levelY = terrain.walkY(spot.x, spot.z);
    if (!isFit(spot, levelY) || terrain.slope(spot.x, spot.z) > LANDING.steepest) return null;
    if (!isWithin(field.nearestReachable('foot', footing, spot), spot, 0)) return null;

    const bearing = headingTo(craft, spot);
    const inbound = Math.abs(spot.x - craft.x) + Math.abs(spot.z - craft.z) < endM ? craft.heading : bearing;
    for (const turn of TURNS_RAD) {
      const heading = wrapAngle(inbound + turn);
      if (!ALONG_HULL.every((share) => isFit(offset(spot, heading, share * endM), levelY))) continue;
      if (isClearOf(roomOf(craft.kind, spot, heading, LANDING.clearanceM), vehicles)) return { ...spot, heading };
    }
    return null;
  });
}
