// Chinooks lift, park as spawns and give fire support. Little Birds fly sorties. Both go home when hurt.

import { distance, isWithin, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { ammunitionShare, isAlive, isApc } from '../../protocol/queries.ts';
import type { Vehicle } from '../../protocol/units.ts';
import { DANGER_M, HELICOPTERS, LIFTS } from '../../rules/commander.ts';
import { along, zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import { BASE, type Threat, type Turn, type VehicleNotes } from '../memory.ts';
import { endLift, ferry, setDown } from './ferrying.ts';
import { behind, send, withdraw } from './orders.ts';
import { staysParked } from './trucks.ts';
import { destinationOf } from './waiting.ts';

/** The most knots that are weighed as targets. */
const MOST_KNOTS = 6;

/** A Little Bird is in and out before an autocannon can do it much harm. */
function downs({ kind }: Threat, helicopter: Vehicle): boolean {
  return kind === 'missilePost' || kind === 'heavyGun' || (isApc({ kind }) && helicopter.kind !== 'littleBird');
}

function isSafeAirspace(threats: readonly Threat[], helicopter: Vehicle, over: Point, mostLaunchers: number): boolean {
  let launchers = 0;
  for (const threat of threats) {
    if (downs(threat, helicopter) && isWithin(threat, over, DANGER_M.apc)) return false;
    if (isWithin(threat, over, HELICOPTERS.launchersM)) launchers += threat.launchers;
  }
  return launchers <= mostLaunchers;
}

/** The biggest knot of infantry that is safe to attack. A long flight counts against one. */
function bestKnot({ memory }: Turn, helicopter: Vehicle, mostLaunchers: number): Threat | undefined {
  const { threats } = memory.intel;
  const appeal = (knot: Threat): number => knot.worth / (1 + distance(helicopter, knot) / 300);
  return threats
    .filter((threat) => threat.men > 0)
    .sort((a, b) => appeal(b) - appeal(a))
    .slice(0, MOST_KNOTS)
    .find((knot) => isSafeAirspace(threats, helicopter, knot, mostLaunchers));
}

/** True while it keeps away from a gun that can bring it down. */
function evade(turn: Turn, helicopter: Vehicle, notes: VehicleNotes): boolean {
  const gun = threatNear(turn.memory.intel.threats, helicopter, DANGER_M.apc, (threat) => downs(threat, helicopter));
  if (gun) withdraw(turn, helicopter, notes, along(along(gun, helicopter, DANGER_M.apc), turn.view.base, 120), 6);
  return turn.view.tick < notes.fleeUntilTick;
}

/** Flies to a spot and lands there. */
function landAt(turn: Turn, chinook: Vehicle, notes: VehicleNotes, spot: Point, slackM: number): void {
  if (chinook.order.kind === 'unload' || isWithin(chinook, spot, slackM)) setDown(turn, chinook, notes);
  else send(turn, chinook, notes, 'move', spot, 15);
}

function parkAsSpawn(turn: Turn, chinook: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  const zone = zoneOf(view, destinationOf(turn, notes.duty));
  const isHit = view.tick - chinook.hitTick < ticks(3);
  if (isHit || threatNear(memory.intel.threats, chinook, HELICOPTERS.parkedClearM)) {
    return withdraw(turn, chinook, notes, along(chinook, view.base, 200), 8);
  }
  if (chinook.pose === 'ground' && staysParked(chinook, notes, zone, isWithin(chinook, zone, 1.5 * LIFTS.parkShortM)))
    return;

  const spots = [1, 2, 3].map((steps) => along(zone, view.base, steps * LIFTS.parkShortM));
  const spot = spots.find((point) => !threatNear(memory.intel.threats, point, DANGER_M.heavyGun));
  landAt(turn, chinook, notes, spot ?? view.base, chinook.pose === 'ground' ? 100 : 35);
}

export function commandChinook(turn: Turn, chinook: Vehicle, notes: VehicleNotes): void {
  const { view } = turn;
  const hasLoad = notes.lift !== null && notes.lift.phase !== 'fetching';
  if (hasLoad && ferry(turn, chinook, notes)) return;

  notes.recovering = chinook.health < (notes.recovering ? 1 : HELICOPTERS.homeBelow.chinook);
  if (evade(turn, chinook, notes)) return endLift(turn, notes);
  if (notes.recovering) {
    endLift(turn, notes);
    return landAt(turn, chinook, notes, view.base, view.base.radiusM * 0.8);
  }

  // Under a doctrine that makes them spawns, every other one is kept for that, and lifts only from the base.
  const flight = view.vehicles.filter((other) => other.kind === 'chinook' && isAlive(other));
  const isSpawn = view.rules.spawnVehicles.includes('chinook') && flight.indexOf(chinook) % 2 === 0;
  const mayLift = !isSpawn || flight.length === 1 || notes.lift || isWithin(chinook, view.base, 2 * view.base.radiusM);
  if (mayLift && ferry(turn, chinook, notes)) return;
  if (isSpawn) return parkAsSpawn(turn, chinook, notes);

  const knot = bestKnot(turn, chinook, HELICOPTERS.mostLaunchers);
  if (knot) send(turn, chinook, notes, 'move', along(knot, view.base, HELICOPTERS.supportM), 30);
  else scout(turn, chinook, notes);
}

/** Circles on the near side of the front, from where it sees far past the infantry. */
function scout(turn: Turn, helicopter: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  const zone = zoneOf(view, destinationOf(turn, notes.duty));
  const spots = [1, 2, 3].map((steps) => along(zone, view.base, steps * DANGER_M.apc));
  const spot = spots.find((point) => isSafeAirspace(memory.intel.threats, helicopter, point, 0));
  send(turn, helicopter, notes, 'move', spot ?? view.base, 45);
}

export function commandLittleBird(turn: Turn, bird: Vehicle, notes: VehicleNotes): void {
  const { view } = turn;
  const pod = ammunitionShare(bird.guns[0]);
  notes.recovering = notes.recovering
    ? pod < 1 || bird.health < 0.95
    : pod === 0 || bird.health < HELICOPTERS.homeBelow.littleBird;

  if (evade(turn, bird, notes)) return;
  if (notes.recovering) return send(turn, bird, notes, 'move', behind(turn, BASE, 0, 0), 15);
  const knot = bestKnot(turn, bird, 2 * HELICOPTERS.mostLaunchers);
  if (knot) send(turn, bird, notes, 'move', along(knot, view.base, HELICOPTERS.sortieM), 30);
  else scout(turn, bird, notes);
}
