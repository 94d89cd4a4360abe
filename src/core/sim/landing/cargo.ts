// What rides in a landing craft: stowing it, carrying it, putting it ashore and losing it.

import { TAU, distance, headingTo, isWithin, offset, pointOf, type Point } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import type { Beach } from '../../maps/landing.ts';
import { DOCK, awaitsFerry, isInShip, tripOf } from '../../protocol/landing.ts';
import { isActive, isStopped, isSupplyTruck } from '../../protocol/queries.ts';
import type { Id } from '../../protocol/units.ts';
import { CRAFT } from '../../rules/landing.ts';
import { VEHICLES } from '../../rules/units.ts';
import type { WeaponKind } from '../../rules/weapons.ts';
import { SUPPLY } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { destroyVehicle, hurtMan } from '../combat/casualties.ts';
import { placeMan } from '../infantry/muster.ts';
import { dropRoute } from '../journey.ts';
import { giveOrder } from '../orders.ts';
import type { SimSoldier, SimSquad, SimUnit, SimVehicle } from '../world.ts';
import { embarkMan, moveTo, stowInDock } from './ship.ts';

export type Cargo = { men: SimSoldier[]; vehicles: SimVehicle[] };

/** Men stand in files from the bow, and vehicles behind them. */
const STOWAGE = { files: 3, ranks: 6, fileGapM: 1.5, rankGapM: 1.7, firstRankM: 5.2, vehicleAheadM: -2.2 } as const;
/** From the craft's middle to beyond its ramp, for men and for a vehicle's middle. */
const RAMP_END_M = 10.5;
const ROLLED_OFF_M = 14;

export function cargoOf({ side }: Army, craft: Id): Cargo {
  const men: SimSoldier[] = [];
  for (let i = 0; i < side.squads.length; i++) {
    for (let k = 0; k < side.squads[i].men.length; k++) {
      const man = side.squads[i].men[k];
      if (man.location.kind === 'embarked' && man.location.craft === craft) men.push(man);
    }
  }
  return { men, vehicles: side.vehicles.filter((vehicle) => vehicle.embarked === craft) };
}

export function isEmpty({ men, vehicles }: Cargo): boolean {
  return men.length + vehicles.length === 0;
}

/** Vehicles first, then whole squads. Men keep out of a vehicle's craft if that must go to another beach. */
export function stow(army: Army, docked: readonly SimVehicle[], beach: Beach): void {
  const { view, side } = army;
  const holds = docked.map(({ id }) => ({ id, room: CRAFT.room * side.rules.scale, hasVehicle: false }));

  for (const vehicle of side.vehicles) {
    const { embarked } = vehicle;
    if (embarked === null || (embarked !== DOCK && tripOf(view, embarked)?.phase !== 'docked')) continue;
    const takes = vehicle.kind === 'tank' ? CRAFT.takes.tank : CRAFT.takes.vehicle;
    const hold = holds.find(({ room }) => room >= takes);
    vehicle.supplies = VEHICLES[vehicle.kind].supplies;
    if (!hold) {
      stowInDock(army, vehicle);
      continue;
    }
    hold.room -= takes;
    hold.hasVehicle = true;
    vehicle.embarked = hold.id;
    vehicle.pose = 'ground';
  }

  for (const squad of side.squads) {
    const men = squad.men.filter((man) => isInShip(view, man));
    const takes = men.length * CRAFT.takes.man;
    const hold = holds.find(({ room, hasVehicle }) => room >= takes && (beach.takesVehicles || !hasVehicle));
    if (hold) hold.room -= takes;
    for (const man of men) {
      if (hold) embarkMan(man, hold.id);
      else stowInDock(army, man);
    }
  }
}

export function carry(craft: SimVehicle, { men, vehicles }: Cargo): void {
  const { heading } = craft;
  const { files, ranks, fileGapM, rankGapM, firstRankM, vehicleAheadM } = STOWAGE;
  men.forEach((man, index) => {
    const aheadM = firstRankM - (Math.floor(index / files) % ranks) * rankGapM;
    moveTo(man, offset(craft, heading, aheadM, ((index % files) - (files - 1) / 2) * fileGapM), CRAFT.deckY, heading);
  });
  vehicles.forEach((vehicle, index) => {
    const aheadM = vehicle.kind === 'tank' ? 0 : index % 2 === 0 ? vehicleAheadM : vehicleAheadM + 6.5;
    moveTo(vehicle, offset(craft, heading, aheadM), CRAFT.deckY, heading);
  });
}

/** With no order of its own, it gets clear of the ramp and of those who follow. */
function moveInland(army: Army, unit: SimUnit, from: Point, beach: Beach): void {
  dropRoute(unit);
  if (unit.order.kind !== 'idle') return;
  const abreast = offset(from, beach.heading, 20);
  const to = offset(abreast, ((unit.id >> 2) % 6) * (TAU / 6), 7);
  giveOrder(army, unit, { kind: 'move', to, facing: beach.heading });
}

function wadeAshore(army: Army, craft: SimVehicle, squad: SimSquad, men: readonly SimSoldier[], beach: Beach): void {
  const rampEnd = army.ground.nearestOpen('foot', offset(craft, craft.heading, RAMP_END_M));
  const isJoiningMates = squad.men.some(isActive);
  men.forEach((man, rank) => {
    man.location = { kind: 'field' };
    man.pose = 'stand';
    placeMan(army, man, army.ground.nearestOpen('foot', offset(rampEnd, craft.heading, 0, (rank - 1.5) * 1.2)));
  });
  squad.inner.settled = null;
  army.emit({ kind: 'unloaded', team: army.team, unit: craft.id, men: men.length });
  if (isJoiningMates) return;

  Object.assign(squad, pointOf(rampEnd), { heading: craft.heading });
  moveInland(army, squad, rampEnd, beach);
}

function rollOff(army: Army, craft: SimVehicle, vehicle: SimVehicle, beach: Beach): void {
  const exit = army.ground.nearestOpen('vehicle', offset(craft, craft.heading, ROLLED_OFF_M));
  const stepM = CRAFT.rollOffMps * TICK_S;
  const isOff = distance(vehicle, exit) <= stepM;
  const at = isOff ? exit : offset(vehicle, headingTo(vehicle, exit), stepM);
  const groundY = army.map.terrain.walkY(at.x, at.z);
  moveTo(vehicle, at, isOff ? groundY : Math.max(CRAFT.deckY, groundY), craft.heading);
  vehicle.speed = CRAFT.rollOffMps;
  if (!isOff) return;

  vehicle.embarked = null;
  vehicle.inner.helm.settled = false;
  moveInland(army, vehicle, exit, beach);
}

/** One tick with the ramp down: a squad goes each second, and then the vehicles, foremost first. */
export function disembark(army: Army, craft: SimVehicle, { men, vehicles }: Cargo, beach: Beach): void {
  if (men.length === 0) return rollOff(army, craft, vehicles[vehicles.length - 1], beach);
  if (!army.isTurnOf(craft.id, 10)) return;
  const squad = army.squadOf(men[0]);
  const mates = men.filter((man) => man.squad === squad.id);
  wadeAshore(army, craft, squad, mates, beach);
}

/** An empty truck that stands on this beach, while no beach has supplies. */
export function strandedTruck(army: Army, beach: Beach): SimVehicle | undefined {
  return army.side.vehicles.find(
    (truck) =>
      isSupplyTruck(truck) &&
      truck.supplies < SUPPLY.goHomeBelow &&
      truck.embarked === null &&
      truck.order.kind === 'idle' &&
      isStopped(truck) &&
      isWithin(truck, beach, beach.radiusM) &&
      awaitsFerry(army.view, truck),
  );
}

/** Everything in a craft goes down with it. */
export function sinkCargo(army: Army, craft: SimVehicle, weapon: WeaponKind): void {
  const { men, vehicles } = cargoOf(army, craft.id);
  for (const man of men) hurtMan(army, man, 'dead', null);
  for (const vehicle of vehicles) destroyVehicle(army, vehicle, weapon);
}
