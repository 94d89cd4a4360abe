// Off-map support, mines and wrecks, as a side knows them.

import { clamp, cos, isWithin, length, nearest, sin, type Point } from '../base/math.ts';
import { ticks } from '../base/time.ts';
import { MISSIONS, RECOVERY, SUPPORT, type SupportKind } from '../rules/support.ts';
import { isAircraft } from './queries.ts';
import { refuse, type Refusal } from './refusals.ts';
import { truckInReach } from './sites.ts';
import type { Id, Team, Vehicle } from './units.ts';
import type { SideView } from './view.ts';

/** A call for support, from when it is made until it is over. */
export type Mission = Point & { what: SupportKind; team: Team; heading: number; calledTick: number };

export function arrivalTick({ what, calledTick }: Mission): number {
  return calledTick + ticks(SUPPORT[what].arrivesS);
}

export function endTick(mission: Mission): number {
  return arrivalTick(mission) + ticks(SUPPORT[mission.what].lastsS);
}

/** The nearest point to `to` on the line that a mission runs along. A round one has only its centre. */
export function nearestOnRun({ what, x, z, heading }: Mission, to: Point): Point {
  const halfM = SUPPORT[what].lengthM / 2;
  const alongM = clamp((to.x - x) * sin(heading) - (to.z - z) * cos(heading), -halfM, halfM);
  return { x: x + sin(heading) * alongM, z: z - cos(heading) * alongM };
}

/** Whether a line of sight passes through a mission's smoke. */
export function isScreenedBy(smoke: Mission, from: Point, to: Point): boolean {
  const { x, z } = from;
  const dx = to.x - x;
  const dz = to.z - z;
  const squared = dx * dx + dz * dz;
  if (squared <= MISSIONS.smokeSeenM * MISSIONS.smokeSeenM) return false;

  const share = clamp(((smoke.x - x) * dx + (smoke.z - z) * dz) / squared, 0, 1);
  return length(x + dx * share - smoke.x, z + dz * share - smoke.z) < SUPPORT.smoke.radiusM;
}

/** Without a point, whether it could be called at all. */
export function checkSupport(view: SideView, what: SupportKind, at?: Point): Refusal | null {
  if (!view.rules.support.includes(what)) return refuse('no-support');
  if (view.tick < view.supportReadyTicks[what]) return refuse('support-busy', view.supportReadyTicks[what]);
  if (view.tickets[view.team] <= SUPPORT[what].tickets) return refuse('no-tickets');
  return at && isWithin(at, view.enemyBase, MISSIONS.enemyBaseClearM) ? refuse('near-enemy-base') : null;
}

/** A lost ground vehicle lies where it was hit until its replacement arrives. */
export function isWreck(vehicle: Vehicle): boolean {
  return vehicle.condition.kind === 'lost' && !isAircraft(vehicle) && vehicle.kind !== 'craft';
}

/** The wreck that a recover order means, the one named or else the one beside the engineer; or why there is none. */
export function planRecovery(view: SideView, engineer: Point, named: Id | undefined): Vehicle | Refusal {
  if (!view.rules.fieldcraft) return refuse('no-support');
  const isMeant = (vehicle: Vehicle): boolean =>
    named === undefined ? isWithin(vehicle, engineer, RECOVERY.reachM) : vehicle.id === named;
  const wreck = nearest(view.vehicles, engineer, (vehicle) => isWreck(vehicle) && isMeant(vehicle));
  if (!wreck) return refuse('no-wreck');

  const truck = truckInReach(view, wreck);
  if (!truck) return refuse('no-truck');
  return truck.supplies < RECOVERY.supplies ? refuse('no-supplies') : wreck;
}
