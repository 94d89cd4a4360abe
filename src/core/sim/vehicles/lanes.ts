// Keeping right on bridges and fords, so that columns meet there without stopping.

import { cos, length, offset, PI, sin, type Point } from '../../base/math.ts';
import type { Crossing } from '../../maps/game-map.ts';
import type { Army } from '../army.ts';

/** From the middle of the crossing, and from its edge: the first that is open all the way is taken. */
const LANES_M = [3, 2.4, 1.9];
const EDGE_M = 2;
/** A lane starts this far up the bank, so that it is entered square. */
const LEAD_INS_M = [12, 4];
/** Corners of the route this near to a lane's ends give way to it. */
const REPLACED_M = 6;

/** The route with a crossing taken in its right-hand lane; null if it does not cross there or the lane is shut. */
function inLane(army: Army, route: number[], crossing: Crossing, leadInM: number, rightM: number): number[] | null {
  const aheadX = sin(crossing.heading);
  const aheadZ = -cos(crossing.heading);
  const alongAt = (i: number): number => (route[i] - crossing.x) * aheadX + (route[i + 1] - crossing.z) * aheadZ;
  const acrossAt = (i: number): number => (route[i + 1] - crossing.z) * aheadX - (route[i] - crossing.x) * aheadZ;
  const halfM = crossing.lengthM / 2 + leadInM;
  const isReplaced = (i: number): boolean => length(alongAt(i), acrossAt(i)) < halfM + REPLACED_M;

  for (let i = 2; i < route.length; i += 2) {
    const before = alongAt(i - 2);
    const after = alongAt(i);
    if (before < 0 === after < 0) continue;
    const acrossM = acrossAt(i - 2) + ((acrossAt(i) - acrossAt(i - 2)) * before) / (before - after);
    if (Math.abs(acrossM) > crossing.widthM / 2) continue;

    let first = i - 2;
    let last = i;
    while (first > 0 && isReplaced(first)) first -= 2;
    while (last < route.length - 2 && isReplaced(last)) last += 2;

    // A trip that begins or ends on the crossing keeps to the lane for as much as it uses.
    const heading = crossing.heading + (before < 0 ? 0 : PI);
    const entryM = Math.min(halfM, Math.abs(alongAt(first)) - 2 * REPLACED_M);
    const exitM = Math.min(halfM, Math.abs(alongAt(last)) - 2 * REPLACED_M);
    if (entryM + exitM <= 0) return null;
    const entry = offset(crossing, heading, -entryM, rightM);
    const exit = offset(crossing, heading, exitM, rightM);

    const stops: Point[] = [
      { x: route[first], z: route[first + 1] },
      entry,
      exit,
      { x: route[last], z: route[last + 1] },
    ];
    const isOpen = stops
      .slice(1)
      .every((to, leg) => army.knownGround.canCross('vehicle', stops[leg].x, stops[leg].z, to.x, to.z));
    return isOpen ? [...route.slice(0, first + 2), entry.x, entry.z, exit.x, exit.z, ...route.slice(last)] : null;
  }
  return null;
}

/** Whether a crossing is in the box round any leg. Most routes go by none. */
function passesNear(route: readonly number[], { x, z, widthM }: Crossing): boolean {
  for (let i = 2; i < route.length; i += 2) {
    const outX = Math.abs(x - (route[i] + route[i - 2]) / 2) - Math.abs(route[i] - route[i - 2]) / 2;
    const outZ = Math.abs(z - (route[i + 1] + route[i - 1]) / 2) - Math.abs(route[i + 1] - route[i - 1]) / 2;
    if (Math.max(outX, outZ) <= widthM) return true;
  }
  return false;
}

export function keepRight(army: Army, route: number[]): number[] {
  let kept = route;
  for (const crossing of army.map.crossings) {
    if (!crossing.openTo.includes('vehicle') || !passesNear(kept, crossing)) continue;
    let laned: number[] | null = null;
    for (const laneM of LANES_M) {
      const rightM = Math.min(laneM, crossing.widthM / 2 - EDGE_M);
      for (const leadInM of LEAD_INS_M) laned ??= inLane(army, kept, crossing, leadInM, rightM);
    }
    kept = laned ?? kept;
  }
  return kept;
}
