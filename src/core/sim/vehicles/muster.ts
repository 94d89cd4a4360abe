// Vehicles coming on to the field, and leaving it.

import { offset, type Point } from '../../base/math.ts';
import { LONG_AGO, ticks } from '../../base/time.ts';
import { isAfloat, isOnDeck, landingOf } from '../../protocol/landing.ts';
import { passengersOf } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import { VEHICLES, type VehicleKind } from '../../rules/units.ts';
import { PARKING } from '../../rules/vehicles.ts';
import { ride } from '../../terrain/terrain.ts';
import type { Army } from '../army.ts';
import { hurtMan } from '../combat/casualties.ts';
import { createGun } from '../infantry/muster.ts';
import { createJourney } from '../journey.ts';
import { fieldAboard } from '../landing/ship.ts';
import { giveOrder } from '../orders.ts';
import type { SimVehicle } from '../world.ts';
import { createHelm } from './helm.ts';
import { alternate, freeSpot, openGround } from './spots.ts';
import { spillPassengers } from './unloading.ts';

const FILES_PER_ROW = 5;
const SEARCHES_M = [24, 200];

/** Rows behind `centre`, filled from the middle. The park widens as it deepens, so hundreds still lie close. */
export function parkingSpot(army: Army, centre: Point, index: number): Point {
  const depth = Math.floor(Math.sqrt(index / FILES_PER_ROW));
  const place = index - FILES_PER_ROW * depth * depth;
  // Each step in depth first lengthens the rows that there are, then adds one behind them.
  const lengthening = FILES_PER_ROW * depth;
  const row = place < lengthening ? place % depth : depth;
  const file = place < lengthening ? lengthening + Math.floor(place / depth) : place - lengthening;
  const behindM = PARKING.firstRowBehindM + row * PARKING.rowGapM;
  return offset(centre, army.base.heading, -behindM, army.handedness * alternate(file) * PARKING.fileGapM);
}

/** Stands it, as new, on the nearest free ground. */
export function fieldVehicle(army: Army, vehicle: SimVehicle, at: Point, heading: number): void {
  const open = isOnDeck(army.map, at) ? army.ground.nearestOpen('vehicle', at) : openGround(army, vehicle, at);
  let spot: Point | null = null;
  for (const rangeM of SEARCHES_M) spot ??= freeSpot(army, vehicle, open, heading, rangeM);
  spot ??= open;

  vehicle.x = spot.x;
  vehicle.z = spot.z;
  ride(army.map.terrain, vehicle);
  vehicle.heading = heading;
  vehicle.aim = heading;
  renewVehicle(vehicle);
}

export function renewVehicle(vehicle: SimVehicle): void {
  const rules = VEHICLES[vehicle.kind];
  vehicle.pose = 'ground';
  vehicle.health = 1;
  vehicle.condition = { kind: 'fit' };
  vehicle.hp = rules.hp;
  vehicle.supplies = rules.supplies;
  vehicle.guns = rules.weapons.map(createGun);
}

export function addVehicle(army: Army, kind: VehicleKind, at: Point, heading: number): SimVehicle {
  const vehicle: SimVehicle = {
    id: army.newId(),
    team: army.team,
    kind,
    kit: 'none',
    x: at.x,
    y: 0,
    z: at.z,
    heading,
    speed: 0,
    aim: heading,
    aiming: false,
    pose: 'absent',
    health: 1,
    label: army.newLabel(VEHICLES[kind].prefix),
    order: { kind: 'idle' },
    queue: [],
    route: [],
    orderTick: army.world.tick,
    firedOnTick: LONG_AGO,
    firedOnFrom: 0,
    hitTick: LONG_AGO,
    condition: { kind: 'fit' },
    hp: 0,
    supplies: 0,
    embarked: null,
    fire: 'at-will',
    guns: [],
    inner: { contact: NOBODY, spotter: NOBODY, revealedUntil: LONG_AGO, journey: createJourney(), helm: createHelm() },
  };
  fieldVehicle(army, vehicle, at, heading);
  army.enrol(vehicle);
  army.side.vehicles.push(vehicle);
  return vehicle;
}

export function loseVehicle(army: Army, vehicle: SimVehicle): void {
  const { tick } = army.world;
  const passengers = passengersOf(army.side, vehicle.id);
  const isFatal = vehicle.pose === 'flying' || isAfloat(army.map, vehicle);
  if (!isFatal) spillPassengers(army, vehicle, passengers);
  for (const man of passengers) hurtMan(army, man, isFatal ? 'dead' : 'wounded', null);

  giveOrder(army, vehicle, { kind: 'idle' });
  const dueTick = tick + ticks(army.side.rules.vehicleRespawnS[vehicle.kind]);
  vehicle.condition = { kind: 'lost', sinceTick: tick, dueTick };
  vehicle.pose = 'absent';
  vehicle.hp = 0;
  vehicle.embarked = null;
  vehicle.health = 0;
  vehicle.speed = 0;
  vehicle.aiming = false;
  vehicle.inner.helm = createHelm();
}

export function respawnVehicle(army: Army, vehicle: SimVehicle): void {
  const { base } = army;
  const landing = landingOf(army);
  if (landing) fieldAboard(army, landing, vehicle);
  else fieldVehicle(army, vehicle, parkingSpot(army, base, army.side.vehicles.indexOf(vehicle)), base.heading);
  vehicle.orderTick = army.world.tick;
  army.emit({ kind: 'respawned', team: army.team, unit: vehicle.id, men: 0, spawn: 'base' });
}
