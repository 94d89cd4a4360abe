// Men step out from under hulls. Each side moves only its own, so that neither depends on who went first.

import { cos, sin, type Point } from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { isVehicle } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { VEHICLES, type VehicleRules } from '../../rules/units.ts';
import { TRAFFIC } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import type { SimSoldier, SimVehicle } from '../world.ts';

const NEAR_M = 18;
/** Men begin to step aside this long before it reaches them. */
const WARNING_S = 0.9;
const DODGE_MPS = 7;

/** Where someone in a vehicle's way gets to by stepping up to `mostM` sideways; null if he need not or cannot. */
function stepAside(army: Army, body: Body, rules: VehicleRules, x: number, z: number, mostM: number): Point | null {
  const rightX = cos(body.heading);
  const rightZ = sin(body.heading);
  const aheadM = (x - body.x) * rightZ - (z - body.z) * rightX;
  const rightM = (x - body.x) * rightX + (z - body.z) * rightZ;
  const warningM = (body.speed * WARNING_S) / 2;
  const clearM = rules.widthM / 2 + TRAFFIC.overhangM + SOLDIER.radiusM;
  if (Math.abs(rightM) >= clearM - 0.01) return null;
  if (Math.abs(aheadM - warningM) >= rules.lengthM / 2 + SOLDIER.radiusM + Math.abs(warningM)) return null;

  for (const side of rightM < 0 ? [-1, 1] : [1, -1]) {
    const outM = side * clearM - rightM;
    if (!army.ground.canCross('foot', x, z, x + rightX * outM, z + rightZ * outM)) continue;
    const stepM = side * Math.min(Math.abs(outM), mostM);
    return { x: x + rightX * stepM, z: z + rightZ * stepM };
  }
  return null;
}

export function lookForMen(army: Army, vehicle: SimVehicle): void {
  vehicle.inner.helm.menNear = army.men.within(vehicle, NEAR_M) > 0;
}

/** Gives a man whose place is in a vehicle's way a new one beside it, so that he does not walk back under. */
function moveSpot(army: Army, body: Body, rules: VehicleRules, { inner }: SimSoldier): void {
  const to = inner.task.kind === 'formation' && stepAside(army, body, rules, inner.spotX, inner.spotZ, Infinity);
  if (!to) return;
  inner.spotX = to.x;
  inner.spotZ = to.z;
}

export function nudgeMen(army: Army, body: Body, rules: VehicleRules): void {
  const { men } = army;
  for (let i = men.within(body, rules.lengthM / 2 + 2 + Math.abs(body.speed) * WARNING_S) - 1; i >= 0; i--) {
    const man = men.found[i];
    if (man.location.kind !== 'field') continue;
    moveSpot(army, body, rules, man);

    // One who is standing walks to his new place by himself; one on the march has to be pushed against his stride.
    const walksClear = man.inner.task.kind === 'formation' && army.squadOf(man).inner.settled && man.pose !== 'prone';
    const to = !walksClear && stepAside(army, body, rules, man.x, man.z, DODGE_MPS * TICK_S);
    if (!to) continue;
    man.x = to.x;
    man.y = army.ground.footY(to.x, to.z);
    man.z = to.z;
  }
}

export function dodgeEnemyVehicles(army: Army): void {
  if (army.seenHardware.isEmpty) return;
  for (const contact of army.side.contacts) {
    if (contact.pose === 'ground' && contact.seen && contact.speed !== 0 && isVehicle(contact)) {
      nudgeMen(army, contact, VEHICLES[contact.kind]);
    }
  }
}

export function clearStandingRoom(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  const { men } = army;
  for (let i = men.within(vehicle, NEAR_M) - 1; i >= 0; i--) moveSpot(army, vehicle, rules, men.found[i]);
}
