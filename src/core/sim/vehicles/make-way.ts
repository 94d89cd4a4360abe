// A parked friend pulls over for a vehicle that cannot get round it.

import { headingOf, length, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isAircraft, moverOf } from '../../protocol/queries.ts';
import { TRAFFIC } from '../../rules/vehicles.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import type { SimVehicle } from '../world.ts';
import { isTaken } from './spots.ts';

const STEP_M = 8;
const FURTHEST_M = 120;
const SIDES_M = [7, -7];
/** A shorter pull than this, mostly sideways, would need a three-point turn in the very place that has no room. */
const LEAST_PULL_M = 9;

/** The first free place beside the way that `mover` is going, beyond `parked`. */
function findLayBy(army: Army, parked: SimVehicle, mover: SimVehicle): Point | null {
  const { route } = mover;
  const skipM = length(parked.x - mover.x, parked.z - mover.z) + LEAST_PULL_M;
  let from = pointOf(mover);
  let goneM = 0;

  for (let i = mover.inner.journey.next; i < route.length && goneM < FURTHEST_M; i += 2) {
    const heading = headingOf(route[i] - from.x, route[i + 1] - from.z);
    const legM = length(route[i] - from.x, route[i + 1] - from.z);
    for (let alongM = Math.max(skipM - goneM, 0); alongM < Math.min(legM, FURTHEST_M - goneM); alongM += STEP_M) {
      const abeam = offset(from, heading, alongM);
      for (const rightM of SIDES_M) {
        const spot = offset(from, heading, alongM, rightM);
        const isOpen = army.knownGround.canCross(moverOf(parked), abeam.x, abeam.z, spot.x, spot.z);
        if (isOpen && !isTaken(army, parked, spot, heading, TRAFFIC.parkedGapM)) return spot;
      }
    }
    goneM += legM;
    from = { x: route[i], z: route[i + 1] };
  }
  return null;
}

export function askToMakeWay(army: Army, parked: SimVehicle, mover: SimVehicle): void {
  const { helm } = parked.inner;
  // One that is itself making way passes the request on, but not for long, or two could displace each other for ever.
  const backTick = mover.inner.helm.aside?.backTick ?? army.world.tick + ticks(TRAFFIC.asideS);
  if (parked.order.kind !== 'idle' || !helm.settled || isAircraft(parked) || backTick <= army.world.tick) return;
  const to = findLayBy(army, parked, mover);
  if (!to) return;

  const back = helm.aside?.back ?? { x: parked.x, z: parked.z, heading: parked.heading };
  helm.aside = { to, back, backTick, orderTick: parked.orderTick };
  helm.settled = false;
  dropRoute(parked);
}
