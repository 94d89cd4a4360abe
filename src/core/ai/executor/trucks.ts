// A troop truck ferries; between lifts it parks as a spawn if its doctrine makes it one, else it waits at one.

import { distance, isWithin, nearest, pointOf, type Point } from '../../base/math.ts';
import type { Vehicle } from '../../protocol/units.ts';
import { LIFTS, TRUCKS } from '../../rules/commander.ts';
import { zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import { BASE, type Turn, type VehicleNotes } from '../memory.ts';
import { endLift, ferry } from './ferrying.ts';
import { behind, drive, pullUp, spiral } from './orders.ts';
import { flee } from './supply.ts';
import { destinationOf } from './waiting.ts';

/** Once it has arrived, a vehicle stays until the front shifts or something moves it. */
export function staysParked(vehicle: Vehicle, notes: VehicleNotes, front: Point, hasArrived: boolean): boolean {
  const { parked } = notes;
  if (parked && isWithin(parked.front, front, TRUCKS.frontShiftM) && isWithin(parked.at, vehicle, 20)) return true;
  notes.parked = hasArrived ? { front: pointOf(front), at: pointOf(vehicle) } : null;
  return hasArrived;
}

/** Drives toward the front and stops `shortM` from it. */
export function parkShort(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, shortM: number): void {
  const { view, memory } = turn;
  const zone = zoneOf(view, destinationOf(turn, notes.duty));
  const hasArrived = distance(vehicle, zone) < shortM + 3 * (notes.duty.slot % 12);
  const isParked = staysParked(vehicle, notes, zone, hasArrived);

  const isBlocked = threatNear(memory.intel.threats, vehicle, TRUCKS.armourM + 50);
  if (isParked || isBlocked) pullUp(turn, vehicle, notes);
  else drive(turn, vehicle, notes, zone, 10);
}

function waitAtSpawn(turn: Turn, truck: Vehicle, notes: VehicleNotes): void {
  const { memory } = turn;
  const isSafe = (fob: Point): boolean => !threatNear(memory.intel.threats, fob, 2 * TRUCKS.armourM);
  const fob = nearest(memory.intel.fobs, truck, isSafe);
  const spot = fob ? spiral(fob, 0, notes.duty.slot + 3, 16) : behind(turn, BASE, 0, notes.duty.slot);
  drive(turn, truck, notes, spot, 35);
}

export function commandTruck(turn: Turn, truck: Vehicle, notes: VehicleNotes): void {
  const isSpawn = turn.view.rules.spawnVehicles.includes('truck');
  const hasLoad = notes.lift !== null && notes.lift.phase !== 'fetching';
  if (!hasLoad && flee(turn, truck, notes, isSpawn ? TRUCKS.parkedMenM : TRUCKS.menM)) return endLift(turn, notes);
  if (ferry(turn, truck, notes)) return;
  if (isSpawn) parkShort(turn, truck, notes, LIFTS.dropShortM.truck);
  else waitAtSpawn(turn, truck, notes);
}
