// A Humvee lobs grenades from beyond the reach of infantry, and runs from everything else.

import { distance, isWithin, type Point } from '../../base/math.ts';
import { ammunitionShare, isArmour } from '../../protocol/queries.ts';
import { NOBODY, type Vehicle } from '../../protocol/units.ts';
import { DANGER_M, HUMVEE } from '../../rules/commander.ts';
import { along, canSee } from '../geography.ts';
import { isMen, threatNear } from '../intel.ts';
import { BASE, type Threat, type Turn, type VehicleNotes } from '../memory.ts';
import { backOff } from './armour.ts';
import { behind, halt, pullUp, send, withdraw } from './orders.ts';
import { parkShort } from './trucks.ts';

/** Armour that a wall or a ridge hides is no reason to leave the fight. */
function isUnderArmour({ view, memory }: Turn, at: Point): boolean {
  const overlooks = (threat: Threat): boolean => isArmour(threat) && canSee(view, threat, at);
  return threatNear(memory.intel.threats, at, DANGER_M.apc, overlooks) !== undefined;
}

export function commandHumvee(turn: Turn, humvee: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  const { threats } = memory.intel;

  const belt = ammunitionShare(humvee.guns[0]);
  notes.recovering = notes.recovering ? belt < 1 : belt <= 0;
  if (notes.recovering) {
    if (isWithin(humvee, view.base, view.base.radiusM * 0.7)) return pullUp(turn, humvee, notes);
    return send(turn, humvee, notes, 'move', behind(turn, BASE, 0, 0), 8);
  }

  if (isUnderArmour(turn, humvee)) return withdraw(turn, humvee, notes, view.base, 6);
  const tooClose = threatNear(threats, humvee, HUMVEE.backOffM, (threat) => threat.seen);
  if (tooClose) return backOff(turn, humvee, notes, tooClose);
  if (view.tick < notes.fleeUntilTick) return;

  const knot = threatNear(threats, humvee, HUMVEE.huntM, (threat) => threat.seen && isMen(threat));
  if (!knot || isUnderArmour(turn, along(knot, humvee, HUMVEE.standoffM)))
    return parkShort(turn, humvee, notes, HUMVEE.parkShortM);

  const closeToM = humvee.guns[0].target === NOBODY ? HUMVEE.backOffM + 12 : HUMVEE.standoffM + 5;
  if (distance(humvee, knot) <= closeToM) halt(turn, humvee, notes);
  else send(turn, humvee, notes, 'move', knot, 40);
}
