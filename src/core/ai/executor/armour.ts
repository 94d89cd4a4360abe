// APCs and tanks go with the infantry, shoot from a distance, and back away from what can hurt them.

import { distance, headingTo, isShort, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Zone } from '../../maps/game-map.ts';
import { engineerOf, isApc, isArmour, isEngineer } from '../../protocol/queries.ts';
import { NOBODY, type Vehicle } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { ARMOUR, DANGER_M, INTEL } from '../../rules/commander.ts';
import { along, canSee, isOurs, zoneOf } from '../geography.ts';
import { isMen, isSeen, threatNear } from '../intel.ts';
import { BASE, type Threat, type Turn, type VehicleNotes } from '../memory.ts';
import { ferry } from './ferrying.ts';
import { gunRangeM } from './hiding.ts';
import { behind, drive, halt, pullUp, send, withdraw } from './orders.ts';
import { destinationOf } from './waiting.ts';

const REVERSE_S = 4;

/** Reverses from a threat, front toward it, bearing homeward. */
export function backOff(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, threat: Point): void {
  const straightBack = along(vehicle, threat, -ARMOUR.reverseM);
  notes.fleeUntilTick = turn.view.tick + ticks(REVERSE_S);
  send(turn, vehicle, notes, 'reverse', along(straightBack, turn.view.base, 10), ARMOUR.reverseM / 2);
}

/** Takes a badly damaged vehicle to an engineer who is out of the fight. False once it is mended, or with none. */
function seekRepair(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): boolean {
  const { view, memory } = turn;
  notes.recovering = vehicle.health < (notes.recovering ? ARMOUR.repairedAt : ARMOUR.repairBelow);
  if (!notes.recovering) return false;

  const squad = nearest(view.squads, vehicle, (other) => isEngineer(other) && engineerOf(other) !== undefined);
  if (!squad || threatNear(memory.intel.threats, squad, ARMOUR.launcherM)) return false;
  if (isWithin(vehicle, squad, ARMOUR.meetM / 2)) pullUp(turn, vehicle, notes);
  else send(turn, vehicle, notes, 'move', along(squad, vehicle, 8), ARMOUR.meetM / 3);
  return true;
}

function outguns(threat: Threat, vehicle: Vehicle): boolean {
  if (isApc(vehicle) && threat.kind === 'tank') return true;
  return threat.kind === 'missilePost' && vehicle.health < 0.7;
}

/** Where it can shoot into a zone from, when it cannot get there or has no sight of it: a spot on its own bank. */
function firingSpot({ view }: Turn, vehicle: Vehicle, target: Point, standoffM: number): Point {
  const bearing = headingTo(target, vehicle);
  const spots = [0, 0.35, -0.35, 0.7, -0.7].map((turned) =>
    view.field.nearestReachable('vehicle', vehicle, offset(target, bearing + turned, standoffM)),
  );
  return spots.find((spot) => isWithin(spot, target, gunRangeM(vehicle)) && canSee(view, spot, target)) ?? target;
}

function hasInfantryIn({ squads }: SideView, { x, z, radiusM }: Zone): boolean {
  return squads.some((squad) => isShort(squad.x - x, squad.z - z, radiusM + 20));
}

function support(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, standoffM: number): void {
  const { view, memory } = turn;
  const place = destinationOf(turn, notes.duty);
  const zone = zoneOf(view, place);
  const foe = threatNear(memory.intel.threats, zone, zone.radiusM + 2 * INTEL.atPlaceM, isSeen);
  const fob = threatNear(memory.intel.assets, vehicle, DANGER_M.tank, (asset) => asset.kind === 'fob');
  const target = foe ?? fob;

  if (target && isWithin(vehicle, target, 2 * standoffM + INTEL.atPlaceM)) {
    if (vehicle.guns[0].target !== NOBODY && isWithin(vehicle, target, standoffM + ARMOUR.brakingM))
      return halt(turn, vehicle, notes);
    return drive(turn, vehicle, notes, firingSpot(turn, vehicle, target, standoffM), 12);
  }
  if (isOurs(view, place)) {
    const backM = place === BASE ? 0 : zone.radiusM;
    return drive(turn, vehicle, notes, behind(turn, place, backM, notes.duty.slot), 20);
  }

  // It enters a place that may be defended only behind its infantry.
  const { estimate, friends } = memory.intel.places[place];
  const isClose = distance(vehicle, zone) < standoffM + zone.radiusM;
  if (isClose && (estimate > friends || (estimate >= 1 && !hasInfantryIn(view, zone)))) pullUp(turn, vehicle, notes);
  else drive(turn, vehicle, notes, behind(turn, place, zone.radiusM / 3, notes.duty.slot), 15);
}

export function commandArmour(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  const { threats } = memory.intel;
  const isQuiet = !threatNear(threats, vehicle, DANGER_M.tank);
  if (isApc(vehicle) && (notes.lift || isQuiet) && !notes.recovering && ferry(turn, vehicle, notes)) return;
  if (seekRepair(turn, vehicle, notes)) return;

  const better = threatNear(threats, vehicle, DANGER_M.missilePost, (threat) => outguns(threat, vehicle));
  if (better && view.tick - vehicle.firedOnTick < ticks(6)) return withdraw(turn, vehicle, notes, view.base, 10);

  const tooClose =
    threatNear(
      threats,
      vehicle,
      ARMOUR.reverseInsideM,
      (threat) => threat.seen && (isMen(threat) || isArmour(threat)),
    ) ?? threatNear(threats, vehicle, ARMOUR.launcherM, (threat) => threat.seen && threat.launchers > 0);
  if (tooClose) return backOff(turn, vehicle, notes, tooClose);
  if (view.tick < notes.fleeUntilTick) return;

  const standoffM = ARMOUR.standoffM[vehicle.kind as keyof typeof ARMOUR.standoffM];
  const isWorthStopping = (threat: Threat): boolean =>
    threat.seen && (threat.launchers > 0 || isArmour(threat) || isWithin(threat, vehicle, standoffM + ARMOUR.brakingM));
  const hasTarget = vehicle.guns[0].target !== NOBODY;
  if (hasTarget && threatNear(threats, vehicle, gunRangeM(vehicle) * 0.85, isWorthStopping)) halt(turn, vehicle, notes);
  else support(turn, vehicle, notes, standoffM);
}
