// Men step out from under hulls. Each side moves only its own, so that neither depends on who went first.

import { ScratchPoint } from '../../base/scratch.ts';
import { TICK_S } from '../../base/time.ts';
import { isVehicle } from '../../protocol/queries.ts';
import type { Body } from '../../protocol/units.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { VEHICLES, type VehicleRules } from '../../rules/units.ts';
import { TRAFFIC } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import type { SimSoldier, SimVehicle } from '../world.ts';
import { Hull } from './hull.ts';

/** Men begin to step aside this long before it reaches them. */
const WARNING_S = 0.9;
const DODGE_STEP_M = 7 * TICK_S;
/** How far a vehicle and a man may close between two looks, and a man may stand from his place. */
const SLACK_M = 3;

/** Scratch: the ground that one vehicle covers, now and in the next moments, and where a man and his place move to. */
const swath = new Hull();
const step = new ScratchPoint();
const spot = new ScratchPoint();

/** Lays out the swath, and returns how many men are near it. They are in `army.men.found`. */
function sweep(army: Army, body: Body, rules: VehicleRules, slackM: number): number {
  const aheadM = (body.speed * WARNING_S) / 2;
  swath.fit(rules, body, SOLDIER.radiusM);
  swath.x += swath.aheadX * aheadM;
  swath.z += swath.aheadZ * aheadM;
  swath.halfLengthM += Math.abs(aheadM);
  swath.halfWidthM += TRAFFIC.overhangM;
  return army.men.within(swath.x, swath.z, swath.halfLengthM + slackM);
}

/** Moves a point in the swath up to `mostM` sideways, toward its edge. False if it need not or cannot. */
function stepAside(army: Army, point: ScratchPoint, mostM: number): boolean {
  const { x, z } = point;
  const { aheadX, aheadZ, halfWidthM } = swath;
  const rightM = (z - swath.z) * aheadX - (x - swath.x) * aheadZ;
  if (Math.abs(rightM) >= halfWidthM - 0.01) return false;
  if (Math.abs((x - swath.x) * aheadX + (z - swath.z) * aheadZ) >= swath.halfLengthM) return false;

  for (let tries = 0, side = rightM < 0 ? -1 : 1; tries < 2; tries++, side = -side) {
    const outM = side * halfWidthM - rightM;
    if (!army.ground.canCross('foot', x, z, x - aheadZ * outM, z + aheadX * outM)) continue;
    const stepM = side * Math.min(Math.abs(outM), mostM);
    point.at(x - aheadZ * stepM, z + aheadX * stepM);
    return true;
  }
  return false;
}

/** Gives a man whose place is in the swath a new one beside it, so that he does not walk back under. */
function moveSpot(army: Army, { inner }: SimSoldier): void {
  if (inner.task.kind !== 'formation' || !stepAside(army, spot.at(inner.spotX, inner.spotZ), Infinity)) return;
  inner.spotX = spot.x;
  inner.spotZ = spot.z;
}

export function lookForMen(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  vehicle.inner.helm.menNear = sweep(army, vehicle, rules, SLACK_M) > 0;
}

export function nudgeMen(army: Army, body: Body, rules: VehicleRules): void {
  for (let i = sweep(army, body, rules, 1) - 1; i >= 0; i--) {
    const man = army.men.found[i];
    if (man.location.kind !== 'field' || !stepAside(army, step.at(man.x, man.z), DODGE_STEP_M)) continue;
    moveSpot(army, man);

    // One who is standing walks to his new place by himself; one on the march has to be pushed against his stride.
    if (man.inner.task.kind === 'formation' && army.squadOf(man).inner.settled && man.pose !== 'prone') continue;
    man.x = step.x;
    man.y = army.ground.plant(step).y;
    man.z = step.z;
    man.inner.dodgedTick = army.world.tick;
  }
}

export function dodgeEnemyVehicles(army: Army): void {
  if (army.seenHardware.isEmpty) return;
  const { contacts } = army.side;
  for (let i = 0; i < contacts.length; i++) {
    const contact = contacts[i];
    if (contact.pose === 'ground' && contact.seen && contact.speed !== 0 && isVehicle(contact)) {
      nudgeMen(army, contact, VEHICLES[contact.kind]);
    }
  }
}

export function clearStandingRoom(army: Army, vehicle: SimVehicle, rules: VehicleRules): void {
  for (let i = sweep(army, vehicle, rules, 2 * SLACK_M) - 1; i >= 0; i--) moveSpot(army, army.men.found[i]);
}
