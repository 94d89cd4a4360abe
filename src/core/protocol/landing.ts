// What a side that comes from the sea knows of its landing, and the questions that stand in for "where is home?".
// A main base may be a ship, so nothing that walks or drives may take the base itself for ground.

import { isShort, isWithin, nearest, type Point } from '../base/math.ts';
import type { GameMap, MainBase, Zone } from '../maps/game-map.ts';
import type { Beach, Landing } from '../maps/landing.ts';
import { VEHICLES } from '../rules/units.ts';
import { WADING_M, WATER_Y } from '../terrain/terrain.ts';
import { nameKey } from './plan.ts';
import { freeSeats, isActive, isAircraft, isStopped } from './queries.ts';
import { refuse, type Refusal } from './refusals.ts';
import { NOBODY, type Id, type Soldier, type Squad, type Unit, type Vehicle } from './units.ts';
import type { SideView } from './view.ts';

/** Stands for the ship's dock where a craft's id is expected. */
export const DOCK: Id = NOBODY;

export type Trip = {
  craft: Id;
  phase: 'docked' | 'outward' | 'in-line' | 'running-in' | 'beached' | 'backing-off' | 'homeward' | 'docking';
  beach: number;
  /** The turn of its lane that it is making for. */
  leg: number;
  /** When the phase began; for one that waits its turn to leave the dock, when it will. */
  sinceTick: number;
};

/** `castOffTick` is null while there is nothing to send. */
export type LandingState = { beach: number; castOffTick: number | null; trips: Trip[] };

type Home = { map: GameMap; base: MainBase };

/** The map's landing, if this is the side that makes it. */
export function landingOf({ map, base }: Home): Landing | null {
  return base === map.bases[0] ? map.landing : null;
}

/** One of the side's beaches, by its own name or that of the place behind it. -1 if there is none. */
export function beachNamed(view: SideView, given: string): number {
  const isNamed = ({ name }: { name: string }): boolean => nameKey(name) === nameKey(given);
  return landingOf(view)?.beaches.findIndex((beach) => isNamed(beach) || isNamed(view.places[beach.place])) ?? -1;
}

/** Ground that is joined to wherever the side can drive: ask for what is reachable from here. */
export function homeGround(home: Home): Point {
  return landingOf(home)?.beaches.find((beach) => beach.takesVehicles) ?? home.base;
}

function takesVehicles(beach: Beach): boolean {
  return beach.takesVehicles;
}

/** Where a unit falls back to, and men draw ammunition: the main base, or the nearest beach if that is a ship. */
export function rearOf(home: Home, unit: Point & { kind: string }): Zone {
  const landing = landingOf(home);
  if (!landing || isAircraft(unit)) return home.base;
  return nearest(landing.beaches, unit, unit.kind === 'squad' ? undefined : takesVehicles)!;
}

export function isSupplyBeach(view: SideView, beach: Beach): boolean {
  return beach.takesVehicles && view.places[beach.place].owner === view.team;
}

/** Where a supply truck goes to refill. Where it is not `stocked`, the truck waits there for a craft. */
export function depotOf(view: SideView, truck: Vehicle): { zone: Zone; stocked: boolean } {
  const landing = landingOf(view);
  if (!landing) return { zone: view.base, stocked: true };

  const beaches = landing.beaches.filter((beach) => isSupplyBeach(view, beach));
  const zone = nearest<Zone>(VEHICLES[truck.kind].swims ? [...beaches, landing.mooring] : beaches, truck);
  return zone ? { zone, stocked: true } : { zone: rearOf(view, truck), stocked: false };
}

/** Whether a truck stands on a beach where a craft would fetch it, for want of any beach with supplies. */
export function awaitsFerry(view: SideView, truck: Vehicle): boolean {
  const beaches = landingOf(view)?.beaches;
  if (!beaches || beaches.some((beach) => isSupplyBeach(view, beach))) return false;
  return beaches.some((beach) => beach.takesVehicles && isWithin(truck, beach, beach.radiusM));
}

/** In water too deep to stand in. */
export function isAfloat({ terrain }: GameMap, { x, z }: Point): boolean {
  return terrain.walkY(x, z) < WATER_Y - WADING_M;
}

export function isOnDeck({ landing, terrain }: GameMap, { x, z }: Point): boolean {
  if (landing === null) return false;
  const { ship } = landing;
  return isShort(x - ship.x, z - ship.z, ship.lengthM / 2 + 2) && terrain.walkY(x, z) > WATER_Y;
}

/** The craft that a unit is in, or DOCK; null if it is neither. A squad counts only with nobody on his feet ashore. */
export function embarkedIn(unit: Unit): Id | null {
  if (unit.kind !== 'squad') return unit.embarked;
  if (unit.men.some(isActive)) return null;
  for (let i = 0; i < unit.men.length; i++) {
    const { location } = unit.men[i];
    if (location.kind === 'embarked') return location.craft;
  }
  return null;
}

export function tripOf(view: SideView, craft: Id): Readonly<Trip> | undefined {
  const trips = view.landing?.trips;
  for (let i = 0; trips && i < trips.length; i++) if (trips[i].craft === craft) return trips[i];
  return undefined;
}

/** In the dock, or in a craft that has not cast off. */
export function isInShip(view: SideView, { location }: Soldier): boolean {
  return location.kind === 'embarked' && (location.craft === DOCK || tripOf(view, location.craft)?.phase === 'docked');
}

/** Moored astern, or standing on the deck. */
export function isAlongside(view: SideView, vehicle: Vehicle): boolean {
  const mooring = landingOf(view)?.mooring;
  if (!mooring || !isStopped(vehicle) || vehicle.embarked !== null) return false;
  return isWithin(vehicle, mooring, mooring.radiusM) || isOnDeck(view.map, vehicle);
}

export function checkLoadAlongside(view: SideView, squad: Squad, carrier: Vehicle | undefined): Refusal | null {
  if (!squad.men.some((man) => isInShip(view, man))) return refuse('at-sea');
  if (!carrier || VEHICLES[carrier.kind].seats === 0) return refuse('not-a-carrier');
  if (!isAlongside(view, carrier)) return refuse('not-alongside');
  return freeSeats(view, carrier) > 0 ? null : refuse('no-seats');
}
