// A marching squad parts round parked vehicles. Only the men's places move, so no vehicle can ever block a way.

import { ramp, type Point } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { isStopped, isVehicle } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { VEHICLES } from '../../rules/units.ts';
import type { Army } from '../army.ts';
import type { SpatialGrid } from '../spatial-grid.ts';
import { Hull } from '../vehicles/hull.ts';
import type { SimSquad } from '../world.ts';

const NEAR_M = 24;
/** A place is right out this far before and after a hull, since its man lags behind it. */
const MARGIN_M = 2;
/** The metres marched for each one that a place moves aside. */
const EASE = 1.5;

// Scratch: the vehicles that `findParked` found, and where a place would move to.
const parked: Hull[] = [];
const aside = new ScratchPoint();

function addParked(grid: SpatialGrid<Body>, squad: SimSquad, countBefore: number): number {
  let count = countBefore;
  for (let i = 0, found = grid.within(squad.x, squad.z, NEAR_M); i < found; i++) {
    const body = grid.found[i];
    if (isStopped(body) && isVehicle(body)) (parked[count++] ??= new Hull()).fit(VEHICLES[body.kind], body);
  }
  return count;
}

/** How many stand near a squad, of its own side's and those of the enemy's that are seen. */
export function findParked({ hardware, seenHardware }: Army, squad: SimSquad): number {
  return addParked(seenHardware, squad, addParked(hardware, squad, 0));
}

function moveIfOpen({ ground }: Army, place: ScratchPoint, to: ScratchPoint): void {
  if (ground.canCross('foot', place.x, place.z, to.x, to.z)) place.at(to.x, to.z);
}

/** Moves a place across the line of march until it is beside a hull, if there is room there. */
function clearOf(army: Army, hull: Hull, place: ScratchPoint, { x: forwardX, z: forwardZ }: Point): void {
  const { aheadX, aheadZ, halfLengthM, halfWidthM } = hull;
  const along = Math.abs(aheadX * forwardX + aheadZ * forwardZ);
  const across = Math.abs(aheadX * forwardZ - aheadZ * forwardX);
  const halfDeepM = halfLengthM * along + halfWidthM * across + MARGIN_M;
  const halfWideM = halfLengthM * across + halfWidthM * along + SOLDIER.radiusM;

  const aheadM = Math.abs((place.x - hull.x) * forwardX + (place.z - hull.z) * forwardZ);
  const rightM = (place.z - hull.z) * forwardX - (place.x - hull.x) * forwardZ;
  const share = ramp(aheadM, halfDeepM + EASE * halfWideM, halfDeepM);
  if (share === 0 || Math.abs(rightM) >= halfWideM) return;

  // Those who were farther off the middle go wider, so that men who pass on one side stay apart.
  const outM = ((rightM < 0 ? -halfWideM : halfWideM) - rightM / 2) * share;
  aside.x = place.x - forwardZ * outM;
  aside.z = place.z + forwardX * outM;
  moveIfOpen(army, place, aside);
}

/** Moves a place clear of the vehicles that were found last. */
export function partRoundParked(army: Army, count: number, place: ScratchPoint, forward: Point): void {
  for (let i = 0; i < count; i++) clearOf(army, parked[i], place, forward);
}
