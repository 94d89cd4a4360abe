// A man who walks by himself goes round a parked vehicle. Where there is no room he squeezes by, so none blocks a way.

import { cos, sin, type Point } from '../../base/math.ts';
import { isStopped, isVehicle } from '../../protocol/queries.ts';
import { NOBODY, type Body, type Id } from '../../protocol/units.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { VEHICLES, type VehicleKind } from '../../rules/units.ts';
import type { Army } from '../army.ts';
import type { SpatialGrid } from '../spatial-grid.ts';
import { Hull, overlaps, timeToTouch } from '../vehicles/hull.ts';
import type { SimSoldier } from '../world.ts';

/** From a hull's middle: half of the longest, and more than he walks between two looks. */
const NEAR_M = 13;
/** He keeps this far off a hull's side, and rounds its corners a little wider. */
const GAP_M = SOLDIER.radiusM / 2;
const CORNER_GAP_M = 1.5 * SOLDIER.radiusM;

// Scratch.
const hull = new Hull();
const walker = Object.assign(new Hull(), { aheadX: 0, aheadZ: -1, halfLengthM: 0, halfWidthM: 0 });
const meeting = { shareOfWay: 0.5 };

/** Whether he would meet a body, and if so how soon. One that he or his goal is under is not met. */
function meets(man: SimSoldier, body: Body, goal: Point): boolean {
  if (!isStopped(body) || !isVehicle(body)) return false;
  hull.fit(VEHICLES[body.kind], body, GAP_M);
  walker.x = goal.x;
  walker.z = goal.z;
  if (overlaps(walker, hull)) return false;

  walker.x = man.x;
  walker.z = man.z;
  meeting.shareOfWay = timeToTouch(walker, hull, goal.x - man.x, goal.z - man.z);
  return meeting.shareOfWay > 0 && meeting.shareOfWay < 1;
}

function firstInWay(grid: SpatialGrid<Body>, man: SimSoldier, goal: Point): Id {
  let first = NOBODY;
  let least = 1;
  for (let i = grid.within(man.x, man.z, NEAR_M) - 1; i >= 0; i--) {
    if (!meets(man, grid.found[i], goal) || meeting.shareOfWay >= least) continue;
    first = grid.found[i].id;
    least = meeting.shareOfWay;
  }
  return first;
}

/** Moves a goal to the corner of a hull that stands out furthest from his way: to its right (1) or left (-1). */
function aimAtCorner(army: Army, man: SimSoldier, body: Body, side: number, goal: Point): void {
  const { lengthM, widthM } = VEHICLES[body.kind as VehicleKind];
  const aheadX = sin(body.heading);
  const aheadZ = -cos(body.heading);
  let outX = body.x - man.x;
  let outZ = body.z - man.z;
  for (let corner = 0; corner < 4; corner++) {
    const aheadM = (corner & 1 ? 1 : -1) * (lengthM / 2 + CORNER_GAP_M);
    const rightM = (corner & 2 ? 1 : -1) * (widthM / 2 + CORNER_GAP_M);
    const dx = body.x + aheadX * aheadM - aheadZ * rightM - man.x;
    const dz = body.z + aheadZ * aheadM + aheadX * rightM - man.z;
    const isReached = dx * dx + dz * dz < GAP_M * GAP_M;
    const isOnThatSide = side * ((body.x - man.x) * dz - (body.z - man.z) * dx) > 0;
    if (isReached || !isOnThatSide || side * (outX * dz - outZ * dx) <= 0) continue;
    outX = dx;
    outZ = dz;
  }

  if (!army.ground.canCross('foot', man.x, man.z, man.x + outX, man.z + outZ)) return;
  goal.x = man.x + outX;
  goal.z = man.z + outZ;
}

/** Bends the goal of one stride round the vehicle that stands in his way, of his own side's and those that it sees. */
export function skirtVehicles(army: Army, man: SimSoldier, goal: Point): void {
  const { inner } = man;
  if (inner.skirting === NOBODY) {
    const isUnderWay = inner.movedTick >= army.world.tick - 1;
    if (isUnderWay && !army.isTurnOf(man.id)) return;
    inner.skirting = firstInWay(army.hardware, man, goal) || firstInWay(army.seenHardware, man, goal);
    if (inner.skirting === NOBODY) return;
  }

  const body = army.contact(inner.skirting) ?? army.body(inner.skirting);
  if (!body || !meets(man, body, goal)) {
    inner.skirting = NOBODY;
    return;
  }
  // Trying the far side too could turn him back and forth for ever.
  const isOnRight = (goal.x - man.x) * (body.z - man.z) - (goal.z - man.z) * (body.x - man.x) > 0;
  aimAtCorner(army, man, body, isOnRight ? -1 : 1, goal);
}
