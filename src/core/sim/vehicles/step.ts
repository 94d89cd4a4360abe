import { TICKS_PER_SECOND } from '../../base/time.ts';
import { isAircraft, moverOf } from '../../protocol/queries.ts';
import { VEHICLES } from '../../rules/units.ts';
import { stepPilot } from '../air/pilot.ts';
import type { Army } from '../army.ts';
import { recheckRoute } from '../journey.ts';
import type { SimVehicle } from '../world.ts';
import { stepDriver } from './driver.ts';
import { respawnVehicle } from './muster.ts';
import { dodgeEnemyVehicles } from './nudge.ts';
import { service } from './service.ts';
import { isShutIn } from './spots.ts';
import { pushOut } from './stand.ts';
import { carryPassengers } from './transport.ts';

function isParked({ order, inner: { helm } }: SimVehicle): boolean {
  return helm.settled && helm.aside === null && order.kind === 'idle';
}

export function stepVehicles(army: Army): void {
  const { vehicles } = army.side;
  for (let i = 0; i < vehicles.length; i++) {
    const vehicle = vehicles[i];
    if (vehicle.condition.kind === 'lost') {
      if (army.world.tick >= vehicle.condition.dueTick && !army.side.rules.expendable) respawnVehicle(army, vehicle);
      continue;
    }
    if (vehicle.embarked !== null) continue;
    if (army.isTurnOf(vehicle.id, TICKS_PER_SECOND)) service(army, vehicle, VEHICLES[vehicle.kind]);
    if (isParked(vehicle) || vehicle.kind === 'craft') continue;

    const rules = VEHICLES[vehicle.kind];
    if (rules.travel === 'air') stepPilot(army, vehicle, rules);
    else stepDriver(army, vehicle, rules);
    carryPassengers(army, vehicle);
  }
  dodgeEnemyVehicles(army);
}

/** For when the ground that the side knows has changed: across a route, under a vehicle, or all round it. */
export function recheckVehicleRoutes(army: Army): void {
  for (const vehicle of army.side.vehicles) {
    if (vehicle.pose !== 'ground' || vehicle.kind === 'craft' || vehicle.embarked !== null) continue;
    const canStand = army.knownGround.canStand(moverOf(vehicle), vehicle.x, vehicle.z);
    if (isAircraft(vehicle)) vehicle.inner.helm.settled &&= canStand;
    else if (!canStand || isShutIn(army, vehicle)) pushOut(army, vehicle);
    else recheckRoute(army, vehicle, moverOf(vehicle));
  }
}
