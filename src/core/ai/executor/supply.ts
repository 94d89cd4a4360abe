// Supply trucks serve the engineers and keep out of trouble. Squads that run dry come to them.

import { HALF_PI, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { rearOf } from '../../protocol/landing.ts';
import { ammunitionShare, isActive, isArmour, isEngineer, isStopped, isSupplyTruck } from '../../protocol/queries.ts';
import { workRadiusM } from '../../protocol/sites.ts';
import { NOBODY, type Squad, type Vehicle } from '../../protocol/units.ts';
import { TRUCKS } from '../../rules/commander.ts';
import { SUPPLY, WORKS } from '../../rules/works.ts';
import { along, isOurs, zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { Project, SquadNotes, Turn, VehicleNotes } from '../memory.ts';
import { attempt, behind, drive, send, withdraw } from './orders.ts';

const FLEE_S = 15;
const AT_HAND_M = 150;
const FETCH_M = 350;

/** Sends an unarmed vehicle homeward from armour, from men within `menM`, or from fire. True while it flees. */
export function flee(turn: Turn, truck: Vehicle, notes: VehicleNotes, menM: number): boolean {
  const { view, memory } = turn;
  const { threats } = memory.intel;
  const isHit = view.tick - truck.hitTick < ticks(2);
  if (isHit || threatNear(threats, truck, menM) || threatNear(threats, truck, TRUCKS.armourM, isArmour)) {
    withdraw(turn, truck, notes, view.base, FLEE_S);
  }
  return view.tick < notes.fleeUntilTick;
}

/** Engineers and trucks pair off in the order of their lists. */
function projectFor({ view, memory }: Turn, truck: Vehicle): Project | null {
  let trucks = 0;
  let rank = -1;
  for (let i = 0; i < view.vehicles.length; i++) {
    if (view.vehicles[i] === truck) rank = trucks;
    if (isSupplyTruck(view.vehicles[i])) trucks++;
  }
  for (let i = 0, engineers = 0; i < view.squads.length; i++) {
    const { project } = memory.squads[i];
    if (isEngineer(view.squads[i]) && engineers++ % trucks === rank && project) return project;
  }
  return null;
}

/** Beside the site and to its rear; for traps, on the side that they leave open to the base. */
function loadingSpot({ view }: Turn, project: Project): Point {
  const gapM = workRadiusM(project.work) + 6;
  if (project.work !== 'traps') return offset(project, project.heading + HALF_PI * 1.6, gapM);
  return nearest([offset(project, project.heading, gapM), offset(project, project.heading, -gapM)], view.base)!;
}

export function commandSupplyTruck(turn: Turn, truck: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  if (truck.order.kind === 'refill' && truck.order.phase !== 'returning') return;
  if (flee(turn, truck, notes, TRUCKS.menM)) return;

  const project = projectFor(turn, truck);
  if (project?.begun) return;
  if (truck.supplies < (project ? WORKS[project.work].supplies : SUPPLY.goHomeBelow)) {
    notes.sent = null;
    attempt(turn, { kind: 'refill', units: [truck.id] });
    return;
  }

  // The first truck goes ahead to the next job. Else it stays by the nearest own place, and does not chase the front.
  const { build, buildAt } = memory.aims;
  const isWanted = build && (project || truck === view.vehicles.find(isSupplyTruck));
  const place = isWanted ? buildAt : nearest(view.places, truck, ({ index }) => isOurs(view, index))?.index;
  if (place === undefined) return;
  const spot = project
    ? loadingSpot(turn, project)
    : behind(turn, place, zoneOf(view, place).radiusM + 60, notes.duty.slot);
  if (threatNear(memory.intel.threats, spot, TRUCKS.armourM)) {
    if (truck.order.kind !== 'idle') drive(turn, truck, notes, along(spot, view.base, 2 * TRUCKS.armourM), 40);
    return;
  }
  // Close by, the engineers may begin at any moment, so it must not drive on past them.
  if (project && isWithin(truck, project, AT_HAND_M)) return send(turn, truck, notes, 'move', spot, 5);
  // With no project in hand it stays at the last, since the next is usually close by.
  drive(turn, truck, notes, spot, project ? 5 : 90);
}

export function needsAmmunition(squad: Squad): boolean {
  let share = 0;
  let men = 0;
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    if (!isActive(man) || (squad.role === 'antiTank' && man.kit !== 'launcher')) continue;
    share += ammunitionShare(man.gun);
    men++;
  }
  return share < men * TRUCKS.lowAmmunition;
}

export function fetchAmmunition(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory } = turn;
  const hasRifles = squad.role === 'antiTank' && squad.men.some((man) => isActive(man) && man.gun.rounds > 0);
  if (hasRifles && squad.target !== NOBODY) return false;

  const trucks = view.vehicles.filter((truck) => truck.supplies >= SUPPLY.ammunition && isStopped(truck));
  const source = nearest<Point>([rearOf(view, squad), ...trucks, ...memory.intel.fobs], squad)!;
  if (hasRifles && !isWithin(source, squad, FETCH_M)) return false;
  send(turn, squad, notes, 'move', along(source, squad, 6), 5);
  return true;
}
