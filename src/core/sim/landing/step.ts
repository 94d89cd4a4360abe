// The round of the landing craft: load in the dock, leave one by one, form a line, run in, unload and come home.

import { nearest } from '../../base/math.ts';
import { TICKS_PER_SECOND, ticks } from '../../base/time.ts';
import type { Landing } from '../../maps/landing.ts';
import type { LandingState, Trip } from '../../protocol/landing.ts';
import { isActive } from '../../protocol/queries.ts';
import { CRAFT } from '../../rules/landing.ts';
import type { Army } from '../army.ts';
import type { SimVehicle } from '../world.ts';
import { cargoOf, carry, disembark, isEmpty, stow, strandedTruck } from './cargo.ts';
import { glide, sail, swing } from './helm.ts';
import { clearDeck } from './ship.ts';

/** A craft runs up the sand at this speed. */
const GROUNDING_MPS = 7;

function enter(army: Army, trip: Trip, phase: Trip['phase']): void {
  trip.phase = phase;
  trip.sinceTick = army.world.tick;
}

/** The trips of the craft that are not sunk. */
function fleetOf(army: Army, { trips }: LandingState): Trip[] {
  return trips.filter((trip) => isActive(army.vehicle(trip.craft)!));
}

/** The chosen beach, or the nearest to it that takes what the craft carries. An empty one may have a truck to fetch. */
function errandOf(army: Army, { beaches }: Landing, state: LandingState, trip: Trip): number {
  const cargo = cargoOf(army, trip.craft);
  if (cargo.vehicles.length > 0) {
    return beaches.indexOf(nearest(beaches, beaches[state.beach], (beach) => beach.takesVehicles)!);
  }
  if (!isEmpty(cargo)) return state.beach;

  const isOnItsWay = (beach: number): boolean =>
    fleetOf(army, state).some((other) => other.phase !== 'docked' && other.beach === beach);
  return beaches.findIndex((beach, index) => strandedTruck(army, beach) && !isOnItsWay(index));
}

function workDock(army: Army, landing: Landing, state: LandingState): void {
  const { tick } = army.world;
  const docked = fleetOf(army, state).filter((trip) => trip.phase === 'docked');
  const craft = docked.map((trip) => army.vehicle(trip.craft)!);
  stow(army, craft, landing.beaches[state.beach]);

  const hasErrand = docked.some((trip) => errandOf(army, landing, state, trip) >= 0);
  state.castOffTick = hasErrand ? (state.castOffTick ?? tick + ticks(CRAFT.gatherS)) : null;
  if (state.castOffTick === null || tick < state.castOffTick) return;

  state.castOffTick = null;
  let leaveTick = tick;
  for (const trip of docked) {
    const beach = errandOf(army, landing, state, trip);
    if (beach < 0) continue;
    Object.assign(trip, { phase: 'outward', beach, leg: 0, sinceTick: leaveTick });
    leaveTick += ticks(CRAFT.leaveGapS);
  }
}

function isInLine({ phase }: Trip): boolean {
  return phase === 'in-line';
}

/** A line waits for those that cast off with it, and for no later wave. */
function sendInLines(army: Army, { beaches }: Landing, state: LandingState): void {
  const fleet = fleetOf(army, state);
  const waveTicks = ticks(CRAFT.count * CRAFT.leaveGapS);
  const isHeldBy = (trip: Trip, other: Trip): boolean =>
    other.beach === trip.beach &&
    Math.abs(other.sinceTick - trip.sinceTick) <= waveTicks &&
    (other.phase === 'outward' ||
      (other.phase === 'in-line' && army.vehicle(other.craft)!.heading !== beaches[other.beach].heading));

  const ready = fleet.filter((trip) => isInLine(trip) && !fleet.some((other) => isHeldBy(trip, other)));
  for (const trip of ready) enter(army, trip, 'running-in');
}

function stepBeached(army: Army, landing: Landing, trip: Trip, craft: SimVehicle): void {
  if (army.world.tick - trip.sinceTick < ticks(CRAFT.rampS)) return;
  const beach = landing.beaches[trip.beach];
  const cargo = cargoOf(army, craft.id);
  if (!isEmpty(cargo)) return disembark(army, craft, cargo, beach);

  const truck = strandedTruck(army, beach);
  if (truck) truck.embarked = craft.id;
  enter(army, trip, 'backing-off');
}

function stepTrip(army: Army, landing: Landing, trip: Trip, index: number): void {
  const craft = army.vehicle(trip.craft)!;
  const beach = landing.beaches[trip.beach];
  const berth = landing.berths[index];
  const { way, touch } = beach.lanes[index];
  const last = way.length - 1;

  switch (trip.phase) {
    case 'outward':
      if (army.world.tick < trip.sinceTick || !sail(craft, way[trip.leg], trip.leg === last)) break;
      // It keeps the tick at which it left, which tells its wave from the next.
      if (trip.leg === last) trip.phase = 'in-line';
      else trip.leg++;
      break;
    case 'in-line':
      swing(craft, beach.heading);
      break;
    case 'running-in':
      if (glide(craft, touch, 'ahead', GROUNDING_MPS)) enter(army, trip, 'beached');
      break;
    case 'beached':
      return stepBeached(army, landing, trip, craft);
    case 'backing-off':
      if (!glide(craft, way[last], 'astern')) break;
      trip.leg = last - 1;
      enter(army, trip, 'homeward');
      break;
    case 'homeward':
      if (!sail(craft, way[trip.leg], trip.leg === 0)) break;
      if (trip.leg === 0) enter(army, trip, 'docking');
      else trip.leg--;
      break;
    case 'docking':
      if (swing(craft, berth.heading) && glide(craft, berth, 'astern')) enter(army, trip, 'docked');
  }
}

export function stepLanding(army: Army): void {
  const { landing: state } = army.side;
  const { landing } = army.map;
  if (state && landing) stepFleet(army, landing, state);
}

function stepFleet(army: Army, landing: Landing, state: LandingState): void {
  clearDeck(army);
  if (army.world.tick % TICKS_PER_SECOND === 0 || army.world.tick === 1) workDock(army, landing, state);
  if (state.trips.some(isInLine)) sendInLines(army, landing, state);
  for (let index = 0; index < state.trips.length; index++) {
    const trip = state.trips[index];
    const craft = army.vehicle(trip.craft)!;
    if (!isActive(craft)) continue;
    const wasBeached = trip.phase === 'beached';
    stepTrip(army, landing, trip, index);
    if (!wasBeached) carry(craft, cargoOf(army, craft.id));
  }
}
