// What the main base does for a vehicle, and the supply truck's trips to it.

import { headingTo, isWithin, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { awaitsFerry, depotOf, landingOf } from '../../protocol/landing.ts';
import { fullRounds, isStopped } from '../../protocol/queries.ts';
import type { Order } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { SUPPLY } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import { finishOrder, giveOrder } from '../orders.ts';
import type { SimVehicle } from '../world.ts';
import { driveTo } from './drive.ts';
import { stand } from './stand.ts';

/** Trucks that find the base full are filled this far outside it. */
const OVERFLOW_M = 60;
const RETRY_S = 45;
const HOVERING_MPS = 2;

export function isInBase(army: Army, at: Point): boolean {
  const mooring = landingOf(army)?.mooring;
  return (
    isWithin(at, army.base, army.base.radiusM) || (mooring !== undefined && isWithin(at, mooring, mooring.radiusM))
  );
}

function isAtDepot(army: Army, truck: SimVehicle): boolean {
  const { zone } = depotOf(army.view, truck);
  return isWithin(truck, zone, zone.radiusM);
}

function isServed(army: Army, vehicle: SimVehicle, rules: VehicleRules): boolean {
  const { order } = vehicle;
  if (order.kind === 'refill' && order.phase === 'filling') return true;
  if (rules.supplies > 0) return isStopped(vehicle) && isAtDepot(army, vehicle) && depotOf(army.view, vehicle).stocked;

  const hovers = vehicle.pose === 'flying' && rules.seats === 0 && vehicle.speed < HOVERING_MPS;
  return (hovers || isStopped(vehicle)) && isInBase(army, vehicle);
}

function repair(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  if (vehicle.hp >= rules.hp) return;
  vehicle.hp = Math.min(rules.hp, vehicle.hp + rules.hp / SUPPLY.baseRepairS);
  vehicle.health = vehicle.hp / rules.hp;
  if (vehicle.hp === rules.hp) army.emit({ kind: 'repaired', team: army.team, unit: vehicle.id });
}

/** Whole rounds, spread evenly over the time that a full load takes. */
function rearm(army: Army, vehicle: SimVehicle): void {
  const { helm } = vehicle.inner;
  for (const gun of vehicle.guns) {
    const full = fullRounds(gun.weapon);
    if (gun.rounds >= full) continue;
    const loadedBefore = Math.floor((full * helm.servicedS++) / SUPPLY.rearmS);
    gun.rounds = Math.min(full, gun.rounds + Math.floor((full * helm.servicedS) / SUPPLY.rearmS) - loadedBefore);
    if (gun.rounds < full) continue;
    helm.servicedS = 0;
    army.emit({ kind: 'resupplied', team: army.team, unit: vehicle.id });
  }
}

function needsRefill(army: Army, truck: SimVehicle): boolean {
  if (truck.supplies >= SUPPLY.goHomeBelow || truck.order.kind !== 'idle') return false;
  if (army.world.tick < truck.inner.helm.refillTick || isAtDepot(army, truck)) return false;
  if (awaitsFerry(army.view, truck)) return false;
  return !army.side.works.some(({ stage }) => stage.kind === 'site' && stage.truck === truck.id);
}

/** Call it once a second. */
export function service(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  if (isServed(army, vehicle, rules)) {
    repair(army, vehicle, rules);
    rearm(army, vehicle);
    vehicle.supplies = Math.min(rules.supplies, vehicle.supplies + SUPPLY.refillPerS);
  } else if (rules.supplies > 0 && needsRefill(army, vehicle)) {
    giveOrder(army, vehicle, { kind: 'refill', phase: 'going', back: pointOf(vehicle) });
  }
}

export function stepRefill(
  army: Army,
  truck: SimVehicle,
  rules: VehicleRules,
  order: Extract<Order, { kind: 'refill' }>,
): void {
  const { zone: depot, stocked } = depotOf(army.view, truck);
  switch (order.phase) {
    case 'going': {
      const dock = isWithin(order.back, depot, depot.radiusM)
        ? order.back
        : offset(depot, headingTo(depot, order.back), depot.radiusM / 2);
      if (!driveTo(army, truck, rules, dock, null, 'stop')) return;
      dropRoute(truck);
      if (!stocked) return finishOrder(army, truck);
      order.phase = 'filling';
      if (isWithin(truck, depot, depot.radiusM + OVERFLOW_M)) return;

      army.fail(truck.id, 'unreachable');
      truck.inner.helm.refillTick = army.world.tick + ticks(RETRY_S);
      return finishOrder(army, truck);
    }
    case 'filling':
      if (truck.supplies < rules.supplies) return stand(army, truck, rules);
      army.emit({ kind: 'resupplied', team: army.team, unit: truck.id });
      dropRoute(truck);
      truck.inner.helm.aside = null;
      order.phase = 'returning';
      return;
    case 'returning':
      if (driveTo(army, truck, rules, order.back, null, 'stop')) finishOrder(army, truck);
  }
}
