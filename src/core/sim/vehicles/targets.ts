// What drivers and pilots ask about the fight.

import { isWithin, pointOf } from '../../base/math.ts';
import { ammunitionShare, isActive } from '../../protocol/queries.ts';
import { NOBODY, type Order } from '../../protocol/units.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import type { SimContact, SimVehicle } from '../world.ts';

const SAME_KNOT_M = 20;

/** The enemy on the ground that one of its guns is on, inside this share of that gun's range. */
export function engagedWith(army: Army, vehicle: SimVehicle, rangeShare: number): SimContact | undefined {
  for (let i = 0; i < vehicle.guns.length; i++) {
    const gun = vehicle.guns[i];
    if (gun.target === NOBODY || ammunitionShare(gun) === 0) continue;
    const contact = army.contact(gun.target);
    if (!contact?.seen || contact.pose === 'flying') continue;
    if (isWithin(vehicle, contact, WEAPONS[gun.weapon].rangeM * rangeShare)) return contact;
  }
  return undefined;
}

/** Keeps an attack pointed at its target, or at those who stood with him. Undefined once they are all gone. */
export function trackQuarry(army: Army, order: Extract<Order, { kind: 'attack' }>): SimContact | undefined {
  let quarry = army.contact(order.target);
  if (!quarry || !isActive(quarry)) {
    if (army.seenMen.nearest(order.to.x, order.to.z, SAME_KNOT_M, 1) === 0) return undefined;
    quarry = army.seenMen.found[0];
    order.target = quarry.id;
  }
  if (!isWithin(order.to, quarry, 1)) order.to = pointOf(quarry);
  return quarry;
}

/** Whether its next order takes it on somewhere, so that it need not stop at the end of this one. */
export function goesOn({ queue }: SimVehicle): boolean {
  return queue.length > 0 && 'to' in queue[0];
}
