import { headingOf, isShort, isWithin, nearest } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { engineerOf, isStopped, isVehicle } from '../../protocol/queries.ts';
import type { Id } from '../../protocol/units.ts';
import { VEHICLES } from '../../rules/units.ts';
import { BUILDING } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { walkTo } from '../infantry/walk.ts';
import { rejoinFormation } from '../orders.ts';
import type { SimSoldier, SimSquad, SimVehicle, SimWork } from '../world.ts';

function needsRepair(vehicle: SimVehicle): boolean {
  return isStopped(vehicle) && vehicle.hp < VEHICLES[vehicle.kind].hp;
}

function isDamagedVehicle(body: SimVehicle | SimWork): boolean {
  return isVehicle(body) && needsRepair(body as SimVehicle);
}

/** An idle engineer sees to any damaged vehicle that stands near his squad. */
export function offerRepairs(army: Army, squad: SimSquad): void {
  const engineer = engineerOf(squad);
  if (engineer?.inner.task.kind !== 'formation') return;

  // With a little to spare, for one that has rolled since the grid was made.
  if (!army.hardware.some(squad.x, squad.z, BUILDING.repairWalksM + 2, isDamagedVehicle)) return;

  const vehicle = nearest(army.side.vehicles, squad, needsRepair);
  if (vehicle && isWithin(vehicle, squad, BUILDING.repairWalksM))
    engineer.inner.task = { kind: 'repair', vehicle: vehicle.id };
}

/** A tick of a man's task. True while he is at work on it. */
export function repair(army: Army, man: SimSoldier, id: Id): boolean {
  const vehicle = army.vehicle(id)!;
  if (!needsRepair(vehicle)) {
    rejoinFormation(man);
    return false;
  }
  if (!isShort(man.x - vehicle.x, man.z - vehicle.z, BUILDING.repairWithinM)) {
    walkTo(army, man, vehicle.x, vehicle.z);
    return false;
  }

  const fullHp = VEHICLES[vehicle.kind].hp;
  man.heading = headingOf(vehicle.x - man.x, vehicle.z - man.z);
  vehicle.hp = Math.min(fullHp, vehicle.hp + BUILDING.repairHpPerS * TICK_S);
  vehicle.health = vehicle.hp / fullHp;
  if (vehicle.hp === fullHp) army.emit({ kind: 'repaired', team: army.team, unit: id });
  return true;
}
