// What a ground vehicle does about its order.

import { headingTo } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Order } from '../../protocol/units.ts';
import type { VehicleRules } from '../../rules/units.ts';
import { DRIVING } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import { finishOrder, turnPatrol } from '../orders.ts';
import type { SimVehicle } from '../world.ts';
import { driveTo, isCutOff } from './drive.ts';
import { brake, turnTo } from './motion.ts';
import { nudgeMen } from './nudge.ts';
import { stepRefill } from './service.ts';
import { isTaken } from './spots.ts';
import { isPushedOut, stand } from './stand.ts';
import { engagedWith, goesOn, trackQuarry } from './targets.ts';
import { unload } from './unloading.ts';

/** A tank turns its thickest armour to an enemy who is further round than this. */
const FRONT_ARC_RAD = 0.5;

/** Stops to shoot, though not on top of another vehicle. True while it does. */
function haltsToFight(army: Army, vehicle: SimVehicle, rules: VehicleRules): boolean {
  const { helm } = vehicle.inner;
  const { tick } = army.world;
  const wasHalted = tick < helm.haltUntil;
  const enemy = engagedWith(army, vehicle, wasHalted ? 1 : DRIVING.haltAtRange);
  if (!enemy && !wasHalted) return false;

  if ((!wasHalted || army.isTurnOf(vehicle.id)) && isTaken(army, vehicle, vehicle, vehicle.heading, 0)) {
    helm.haltUntil = 0;
    return false;
  }
  if (enemy) helm.haltUntil = tick + ticks(DRIVING.haltS);

  const bearing = enemy && rules.travel === 'tracks' ? headingTo(vehicle, enemy) : null;
  const isFronted = bearing === null || turnTo(army, vehicle, rules, bearing, FRONT_ARC_RAD);
  if (isFronted) brake(army, vehicle, rules);
  return true;
}

function travel(army: Army, vehicle: SimVehicle, rules: VehicleRules, order: Extract<Order, { to: unknown }>): void {
  const facing = order.kind === 'move' ? order.facing : null;
  const approach = facing === null && goesOn(vehicle) ? 'pass' : 'stop';
  if (!driveTo(army, vehicle, rules, order.to, facing, approach)) return;
  if (order.kind !== 'retreat' && isCutOff(army, vehicle, order.to)) army.fail(vehicle.id, 'unreachable');
  finishOrder(army, vehicle);
}

function obey(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { order } = vehicle;
  switch (order.kind) {
    case 'idle':
      return stand(army, vehicle, rules);
    case 'move':
    case 'retreat':
      return travel(army, vehicle, rules, order);
    case 'attack-move':
      if (!haltsToFight(army, vehicle, rules)) travel(army, vehicle, rules, order);
      return;
    case 'attack':
      if (!trackQuarry(army, order)) finishOrder(army, vehicle);
      else if (haltsToFight(army, vehicle, rules)) return;
      else if (driveTo(army, vehicle, rules, order.to, null, 'chase')) finishOrder(army, vehicle);
      return;
    case 'patrol':
      if (haltsToFight(army, vehicle, rules) || !driveTo(army, vehicle, rules, order.to, null, 'pass')) return;
      if (!turnPatrol(army, vehicle, order)) brake(army, vehicle, rules);
      return;
    case 'unload':
      if (vehicle.speed !== 0) return brake(army, vehicle, rules);
      unload(army, vehicle);
      return finishOrder(army, vehicle);
    case 'refill':
      return stepRefill(army, vehicle, rules, order);
    default:
      return finishOrder(army, vehicle);
  }
}

export function stepDriver(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { helm } = vehicle.inner;
  // Any order since it set out, a stop included, ends a trip of its own.
  if (helm.aside && vehicle.orderTick !== helm.aside.orderTick) helm.aside = null;
  if (!helm.settled && isPushedOut(army, vehicle)) return;

  obey(army, vehicle, rules);
  if (helm.menNear && vehicle.speed !== 0) nudgeMen(army, vehicle, rules);
}
