// The ship as a main base: who and what waits in its dock, and how they get there.

import { headingTo, offset, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Landing } from '../../maps/landing.ts';
import { DOCK, isInShip, isOnDeck, landingOf } from '../../protocol/landing.ts';
import { freeSeats, isActive } from '../../protocol/queries.ts';
import type { Id } from '../../protocol/units.ts';
import { CRAFT } from '../../rules/landing.ts';
import { AMPHIBIOUS, VEHICLES, type VehicleKind } from '../../rules/units.ts';
import { WATER_Y } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { addSquad } from '../infantry/muster.ts';
import { giveOrder, rejoinFormation } from '../orders.ts';
import { addVehicle, fieldVehicle, renewVehicle } from '../vehicles/muster.ts';
import { climbIn } from '../vehicles/transport.ts';
import type { SimSoldier, SimSquad, SimVehicle } from '../world.ts';

/** Helicopters stand along the port side, clear of the island. */
const SPOT = { firstAheadM: -28, gapM: 24, rightM: -4, count: 4 } as const;

export function embarkMan(man: SimSoldier, craft: Id): void {
  rejoinFormation(man);
  man.location = { kind: 'embarked', craft };
  man.pose = 'absent';
  man.speed = 0;
  man.aiming = false;
  man.inner.path = [];
}

export function moveTo(body: SimSoldier | SimVehicle, { x, z }: Point, y: number, heading: number): void {
  body.x = x;
  body.y = y;
  body.z = z;
  body.heading = heading;
  if (!body.aiming) body.aim = heading;
}

/** Out of sight below, until a craft has room for it. */
export function stowInDock(army: Army, body: SimSoldier | SimVehicle): void {
  if (body.kind === 'soldier') embarkMan(body, DOCK);
  else {
    body.embarked = DOCK;
    body.pose = 'absent';
  }
  moveTo(body, army.base, WATER_Y, army.base.heading);
}

function launchCraft(army: Army, { berths }: Landing, craft: SimVehicle): void {
  const { trips } = army.side.landing!;
  const known = trips.findIndex((trip) => trip.craft === craft.id);
  const index = known < 0 ? trips.length : known;
  trips[index] = { craft: craft.id, phase: 'docked', beach: 0, leg: 0, sinceTick: army.world.tick };
  moveTo(craft, berths[index], WATER_Y, berths[index].heading);
}

/** Stands a vehicle, as new, where the ship keeps its sort: on deck, astern, in a berth or below. */
export function fieldAboard(army: Army, landing: Landing, vehicle: SimVehicle): void {
  const { ship, mooring, beaches } = landing;
  const { travel, swims } = VEHICLES[vehicle.kind];
  if (travel === 'air') {
    const flight = army.side.vehicles.filter(({ kind }) => VEHICLES[kind].travel === 'air');
    const aheadM = SPOT.firstAheadM + (flight.indexOf(vehicle) % SPOT.count) * SPOT.gapM;
    return fieldVehicle(army, vehicle, offset(ship, ship.heading, aheadM, SPOT.rightM), ship.heading);
  }
  if (swims) return fieldVehicle(army, vehicle, mooring, headingTo(mooring, beaches[0]));

  renewVehicle(vehicle);
  if (travel === 'sea') launchCraft(army, landing, vehicle);
  else stowInDock(army, vehicle);
}

/** Whoever comes to stand on the deck, fresh or off a helicopter, goes below. */
export function clearDeck(army: Army): void {
  const { squads } = army.side;
  for (let i = 0; i < squads.length; i++) {
    const { men } = squads[i];
    for (let k = 0; k < men.length; k++) if (isActive(men[k]) && isOnDeck(army.map, men[k])) stowInDock(army, men[k]);
  }
}

export function deployAboard(army: Army): void {
  const landing = landingOf(army)!;
  const { base, side } = army;
  const { loadout, scale } = side.rules;
  side.landing = { beach: 0, castOffTick: ticks(CRAFT.firstWaveS), trips: [] };

  const kinds: VehicleKind[] = [];
  for (let copy = 0; copy < scale; copy++) {
    for (const role of loadout.squads) addSquad(army, role, base, base.heading);
    kinds.push(...loadout.vehicles.map((kind) => AMPHIBIOUS[kind] ?? kind));
  }
  for (const kind of [...kinds, ...Array<VehicleKind>(CRAFT.count).fill('craft')]) {
    fieldAboard(army, landing, addVehicle(army, kind, base, base.heading));
  }
  clearDeck(army);
}

/** The validator has made sure that the carrier lies alongside with a seat free. */
export function loadAlongside(army: Army, squad: SimSquad, carrier: SimVehicle): void {
  const men = squad.men.filter((man) => isInShip(army.view, man));
  const going = men.slice(0, freeSeats(army.side, carrier));
  if (going.length < men.length) army.fail(squad.id, 'no-seats');
  giveOrder(army, squad, { kind: 'idle' });
  climbIn(army, going, carrier);
}
