// Getting men out of a carrier.

import { cos, HALF_PI, headingTo, isWithin, offset, PI, pointOf, sin, wrapAngle, type Point } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { ticks } from '../../base/time.ts';
import { isAircraft, passengersOf } from '../../protocol/queries.ts';
import { VEHICLES } from '../../rules/units.ts';
import { TRANSPORT } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import { rejoinFormation } from '../orders.ts';
import type { SimSoldier, SimVehicle } from '../world.ts';
import { alternate } from './spots.ts';

/** From its heading: the tail first, then either side, then the nose. */
const EXITS = [PI, HALF_PI, -HALF_PI, 0];
const CLEAR_OF_HULL_M = 1.2;
const MAN_GAP_M = 1.6;
const ABREAST = 3;
const RANKS = 3;
const WEDGE_DEPTH_M = 4;
const PLACES = EXITS.length * ABREAST * RANKS;

/** Scratch. */
const exit = new ScratchPoint();

/** Puts `exit` at one of the places outside the hull. True if a man can walk straight to it. */
function tryExit(army: Army, carrier: SimVehicle, place: number): boolean {
  const { lengthM, widthM } = VEHICLES[carrier.kind];
  const side = EXITS[Math.floor(place / (ABREAST * RANKS))];
  const outM = (Math.abs(side) === HALF_PI ? widthM : lengthM) / 2 + CLEAR_OF_HULL_M;
  const aheadM = outM + (Math.floor(place / ABREAST) % RANKS) * MAN_GAP_M;
  const rightM = alternate(place % ABREAST) * MAN_GAP_M;
  const s = sin(carrier.heading + side);
  const c = cos(carrier.heading + side);
  exit.at(carrier.x + s * aheadM + c * rightM, carrier.z - c * aheadM + s * rightM);
  return army.ground.canCross('foot', carrier.x, carrier.z, exit.x, exit.z);
}

/** Up to `count` places outside the hull that a man can walk to straight from it. */
function exitSpots(army: Army, carrier: SimVehicle, count: number): Point[] {
  const spots: Point[] = [];
  for (let place = 0; place < PLACES && spots.length < count; place++)
    if (tryExit(army, carrier, place)) spots.push(pointOf(exit));
  return spots;
}

/** The first of those, or else its middle. It is good until the next call. */
export function firstExit(army: Army, carrier: SimVehicle): ScratchPoint {
  for (let place = 0; place < PLACES; place++) if (tryExit(army, carrier, place)) return exit;
  return exit.at(carrier.x, carrier.z);
}

function setDown(army: Army, carrier: SimVehicle, man: SimSoldier, { x, z }: Point): void {
  rejoinFormation(man);
  carrier.inner.helm.riders = carrier.inner.helm.riders.filter((id) => id !== man.id);
  man.location = { kind: 'field' };
  man.pose = 'stand';
  man.x = man.inner.spotX = x;
  man.z = man.inner.spotZ = z;
  man.y = army.ground.footY(x, z);
  man.heading = man.aim = wrapAngle(carrier.heading + PI);
  man.inner.path = [];

  const squad = army.squadOf(man);
  squad.inner.settled = null;
  if (squad.order.kind !== 'idle' || !isWithin(squad, carrier, 1)) return;

  // A squad that rode whole forms up facing away, far enough out for its wedge to clear the hull.
  squad.heading = headingTo(carrier, man);
  const point = offset(man, squad.heading, WEDGE_DEPTH_M);
  Object.assign(squad, army.ground.canCross('foot', x, z, point.x, point.z) ? point : { x, z });
}

/** Out of a wreck they come, room or no room. */
export function spillPassengers(army: Army, carrier: SimVehicle, men: readonly SimSoldier[]): void {
  if (men.length === 0) return;
  const spots = exitSpots(army, carrier, men.length);
  men.forEach((man, i) => setDown(army, carrier, man, spots[i] ?? army.ground.nearestOpen('foot', carrier)));
}

/** Sets down everyone for whom there is room, and reports it if anyone is left. */
export function unload(army: Army, carrier: SimVehicle): void {
  const passengers = passengersOf(army.side, carrier.id);
  if (passengers.length === 0) return;

  const spots = exitSpots(army, carrier, passengers.length);
  if (spots.length < passengers.length) army.fail(carrier.id, 'no-room');
  if (spots.length === 0) return;

  const byAir = isAircraft(carrier);
  spots.forEach((spot, i) => {
    setDown(army, carrier, passengers[i], spot);
    if (byAir) passengers[i].inner.airliftedUntil = army.world.tick + ticks(TRANSPORT.airliftedS);
  });
  army.side.stats.lifts++;
  army.emit({ kind: 'unloaded', team: army.team, unit: carrier.id, men: spots.length });
}
