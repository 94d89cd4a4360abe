// Ammunition from the main base, a stopped supply truck or a FOB.

import { isShort, isWithin, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import { rearOf } from '../../protocol/landing.ts';
import { fullRounds, isActive, isAircraft, isStandingFob, isStopped, isSupplyTruck } from '../../protocol/queries.ts';
import type { Gun } from '../../protocol/units.ts';
import { DUMP } from '../../rules/hold.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { SUPPLY } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { fullGrenades } from '../infantry/muster.ts';
import { WITH_SQUAD_M } from '../infantry/ranks.ts';
import type { SimSoldier, SimSquad, SimVehicle, SimWork } from '../world.ts';

const CHECK_TICKS = 10;
/** With a little to spare, for a truck that has rolled since the grid was made. */
const SOURCE_WITHIN_M = Math.max(SUPPLY.fobWithinM, SUPPLY.truckWithinM) + 2;

function isHalfSpent(gun: Gun): boolean {
  return gun.rounds < fullRounds(gun.weapon) && 2 * gun.rounds <= fullRounds(gun.weapon);
}

function refill(gun: Gun): void {
  gun.rounds = fullRounds(gun.weapon);
}

/** Takes the price from a stopped truck beside any of these points, if one can pay it. */
function drawSupplies(army: Army, takers: readonly Point[], price: number): boolean {
  const truck = army.side.vehicles.find(
    (vehicle) =>
      vehicle.supplies >= price &&
      isStopped(vehicle) &&
      takers.some((taker) => isWithin(taker, vehicle, SUPPLY.truckWithinM)),
  );
  if (truck) truck.supplies -= price;
  return truck !== undefined;
}

function lacksAnything(man: SimSoldier): boolean {
  return isActive(man) && (man.gun.rounds < fullRounds(man.gun.weapon) || man.grenades < fullGrenades(man.kit));
}

/** Men who stand together share what any of them can reach. */
function resupplyGroup(army: Army, squad: SimSquad, men: readonly SimSoldier[]): void {
  const rear = rearOf(army, squad);
  const baseM = baseReachM(army, rear);
  const isAtBase = men.some((man) => isWithin(man, rear, baseM));
  const grenadesThrown = men.reduce((sum, man) => sum + fullGrenades(man.kit) - man.grenades, 0);

  const getsRounds =
    isAtBase || (men.some((man) => isHalfSpent(man.gun)) && drawSupplies(army, men, SUPPLY.ammunition));
  const getsGrenades = isAtBase || (grenadesThrown > 1 && drawSupplies(army, men, SUPPLY.grenades));
  for (const man of men) {
    if (getsRounds) refill(man.gun);
    if (getsGrenades) man.grenades = fullGrenades(man.kit);
  }
  if (getsRounds || getsGrenades) army.emit({ kind: 'resupplied', team: army.team, unit: squad.id });

  if (!army.isTurnOf(squad.id, ticks(SUPPLY.fobMagazineS))) return;
  for (const { gun } of men.filter((man) => army.hardware.some(man.x, man.z, SUPPLY.fobWithinM, isStandingFob))) {
    gun.rounds = Math.min(fullRounds(gun.weapon), gun.rounds + WEAPONS[gun.weapon].magazine);
  }
}

function isSource(body: SimVehicle | SimWork): boolean {
  return isStandingFob(body) || isSupplyTruck(body);
}

function baseReachM(army: Army, rear: Zone): number {
  return army.side.dump ? DUMP.ammunitionWithinHqM : rear.radiusM;
}

/** A quick look, since most squads are short of something and far from anything. */
function isNearSupplies(army: Army, squad: SimSquad): boolean {
  const rear = rearOf(army, squad);
  const { x, z } = rear;
  const baseM = baseReachM(army, rear);
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    if (!lacksAnything(man)) continue;
    if (isShort(man.x - x, man.z - z, baseM) || army.hardware.some(man.x, man.z, SOURCE_WITHIN_M, isSource))
      return true;
  }
  return false;
}

function resupplySquad(army: Army, squad: SimSquad): void {
  for (let left = squad.men.filter(lacksAnything); left.length > 0;) {
    const [first] = left;
    const group = left.filter((man) => isWithin(man, first, WITH_SQUAD_M));
    resupplyGroup(army, squad, group);
    left = left.filter((man) => !group.includes(man));
  }
}

function swapBelt(army: Army, vehicle: SimVehicle): void {
  const gun = vehicle.guns.find(isHalfSpent);
  if (!gun || !isActive(vehicle) || isAircraft(vehicle) || !drawSupplies(army, [vehicle], SUPPLY.belt)) return;
  refill(gun);
  army.emit({ kind: 'resupplied', team: army.team, unit: vehicle.id });
}

export function stepResupply(army: Army): void {
  for (let i = 0; i < army.side.squads.length; i++) {
    const squad = army.side.squads[i];
    if (army.isTurnOf(squad.id, CHECK_TICKS) && squad.men.some(lacksAnything) && isNearSupplies(army, squad))
      resupplySquad(army, squad);
  }
  for (let i = 0; i < army.side.vehicles.length; i++) {
    const vehicle = army.side.vehicles[i];
    if (army.isTurnOf(vehicle.id, CHECK_TICKS)) swapBelt(army, vehicle);
  }
}
