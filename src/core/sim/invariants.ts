// What must hold between any two ticks. Tests and soak runs ask; the game itself never pays for it.

import { DOCK } from '../protocol/landing.ts';
import { crewOf, fullRounds, isAircraft, passengersOf } from '../protocol/queries.ts';
import type { Id } from '../protocol/units.ts';
import { VEHICLES } from '../rules/units.ts';
import { WORKS } from '../rules/works.ts';
import type { Army } from './army.ts';
import type { Battle } from './battle.ts';
import type { SimSoldier, SimVehicle } from './world.ts';

/** Paths to whatever would not come back the same from JSON. */
function* unsavable(value: unknown, path: string): Generator<string> {
  if (value === undefined || (typeof value === 'number' && !Number.isFinite(value))) yield `${path} is ${value}`;
  if (typeof value !== 'object' || value === null) return;
  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) yield `${path} is not plain data`;
  for (const [key, inner] of Object.entries(value)) yield* unsavable(inner, `${path}.${key}`);
}

function isSunk(army: Army, craft: Id): boolean {
  return craft !== DOCK && army.vehicle(craft)?.condition.kind !== 'fit';
}

function* faultsOfMan(army: Army, man: SimSoldier): Generator<string> {
  const { condition, location, pose, gun } = man;
  const isOnField = condition.kind !== 'dead' && location.kind !== 'aboard' && location.kind !== 'embarked';
  if (isOnField === (pose === 'absent')) yield `is ${condition.kind} and ${location.kind}, but ${pose}`;
  if ((condition.kind === 'wounded') !== (pose === 'wounded')) yield `is ${condition.kind}, but ${pose}`;
  if (condition.kind !== 'fit' && location.kind !== 'field') yield `is ${condition.kind}, but ${location.kind}`;
  if (location.kind === 'aboard' && army.vehicle(location.carrier)?.condition.kind !== 'fit')
    yield 'is aboard a lost vehicle';
  if (location.kind === 'embarked' && isSunk(army, location.craft)) yield 'is in a sunken craft';
  if (location.kind === 'post' && !army.work(location.work)) yield 'mans a work that has gone';
  if (man.inner.perch && condition.kind !== 'fit') yield `is ${condition.kind}, but up a ladder`;
  if (isOnField && !man.inner.perch && !army.ground.canStand('foot', man.x, man.z))
    yield `stands in a wall or deep water at ${man.x}, ${man.z}`;
  if (gun.rounds < 0 || gun.rounds > fullRounds(gun.weapon) || man.grenades < 0) yield 'has impossible ammunition';
}

function* faultsOfVehicle(army: Army, vehicle: SimVehicle): Generator<string> {
  const rules = VEHICLES[vehicle.kind];
  if (vehicle.embarked !== null && isSunk(army, vehicle.embarked)) yield 'is in a sunken craft';
  if (vehicle.kind === 'craft' && vehicle.pose === 'ground' && army.map.terrain.waterDepthM(vehicle.x, vehicle.z) === 0)
    yield 'is on dry land';
  if ((vehicle.condition.kind === 'lost' || vehicle.embarked === DOCK) !== (vehicle.pose === 'absent'))
    yield `is ${vehicle.condition.kind}, but ${vehicle.pose}`;
  if (vehicle.supplies < 0 || vehicle.supplies > rules.supplies) yield `carries ${vehicle.supplies} supplies`;
  if (passengersOf(army.side, vehicle.id).length > rules.seats) yield 'has more passengers than seats';
  if (vehicle.guns.some((gun) => gun.rounds < 0)) yield 'has impossible ammunition';
  if (
    vehicle.pose === 'ground' &&
    !isAircraft(vehicle) &&
    vehicle.kind !== 'craft' &&
    vehicle.embarked === null &&
    !(rules.swims && army.map.field.canStand('amphibian', vehicle.x, vehicle.z)) &&
    !army.map.field.canStand('foot', vehicle.x, vehicle.z) &&
    !army.ground.canStand('foot', vehicle.x, vehicle.z)
  ) {
    yield `stands in a wall or deep water at ${vehicle.x}, ${vehicle.z}`;
  }
}

function* faultsOfSide(army: Army): Generator<string> {
  const { side, world } = army;
  for (const squad of side.squads) {
    if (squad.morale < 0 || squad.morale > 1) yield `${squad.label} has morale ${squad.morale}`;
    for (const man of squad.men) for (const fault of faultsOfMan(army, man)) yield `a man of ${squad.label} ${fault}`;
  }
  for (const vehicle of side.vehicles)
    for (const fault of faultsOfVehicle(army, vehicle)) yield `${vehicle.label} ${fault}`;

  for (const work of side.works) {
    const slots = crewOf(side, work.id).map(({ location }) => (location.kind === 'post' ? location.slot : -1));
    if (new Set(slots).size < slots.length || slots.length > WORKS[work.kind].slots.length)
      yield `${work.label} has two men in one slot`;
    const isTended = side.squads.some(({ order }) => order.kind === 'build' && order.site === work.id);
    if (work.stage.kind === 'site' && !isTended) yield `${work.label} is a site that nobody is building`;
  }

  const { earned, ...charges } = side.ledger;
  const expected =
    world.startTickets[side.team] + earned - Object.values(charges).reduce((sum, charge) => sum + charge, 0);
  if (side.tickets < 0 || Math.abs(side.tickets - expected) > 1e-6)
    yield `has ${side.tickets} tickets, not ${expected}`;
  if (side.dump && side.dump.supplies < 0) yield `has ${side.dump.supplies} supplies in its dump`;
  if (side.fobKits < 0) yield `has ${side.fobKits} FOB kits`;
}

/** A sentence for each broken invariant. */
export function brokenInvariants(battle: Battle): string[] {
  return [
    ...unsavable(battle.world, 'world'),
    ...battle.armies.flatMap((army) => [...faultsOfSide(army)].map((fault) => `team ${army.team}: ${fault}`)),
  ];
}
