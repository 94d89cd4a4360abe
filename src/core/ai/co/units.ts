// The executor's side of the CO: leaves alone what is in the player's hand, and drives vehicles under orders.

import { isWithin } from '../../base/math.ts';
import { rearOf } from '../../protocol/landing.ts';
import { isAircraft, isAlive, isSupplyTruck, passengersOf } from '../../protocol/queries.ts';
import { NOBODY, type Squad, type Vehicle } from '../../protocol/units.ts';
import { CO } from '../../rules/co.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { endLift } from '../executor/ferrying.ts';
import { attempt, behind, pullUp, send, spiral } from '../executor/orders.ts';
import { zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn, VehicleNotes } from '../memory.ts';
import { isPressing, type Standing } from './memory.ts';

const PARKED_M = 20;

/** What the CO would have a free squad turn aside for, but not one that has its orders. */
const SIDE_ERRANDS = new Set(['build', 'hunting armour', 'engaging a helicopter', 'repairing', 'guarding the FOB']);
const NOISY_ERRANDS = new Set(['hunting armour', 'engaging a helicopter']);

/** Whether the player's orders leave room for one of the executor's interruptions. */
export function allowsErrand(turn: Turn, index: number, errand: string): boolean {
  const charge = turn.memory.co?.squads[index];
  if (!charge) return true;
  if (errand === 'falling back') return !isPressing(turn.memory);
  if (charge.control.kind === 'order') return !SIDE_ERRANDS.has(errand);
  return !(turn.view.squads[index].fire === 'hold' && NOISY_ERRANDS.has(errand));
}

/** Makes for its place without stopping to fight, as it would on the way to any other duty. */
function pullBack(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { threats } = turn.memory.intel;
  const zone = zoneOf(turn.view, notes.duty.place);
  const isClear = !threatNear(threats, squad, 2 * CO.atPlaceM) && squad.target === NOBODY;
  if (isClear || squad.nerve === 'broken' || isWithin(squad, zone, zone.radiusM + CO.atPlaceM)) return false;

  notes.doing = 'pulling back';
  if (!threatNear(threats, squad, FORMATION.plainMoveHaltM + 2)) send(turn, squad, notes, 'move', zone, zone.radiusM);
  else if (squad.order.kind !== 'retreat') attempt(turn, { kind: 'retreat', units: [squad.id] });
  return true;
}

/** True if the plan is not to command this squad now. */
export function overseeSquad(turn: Turn, index: number): boolean {
  const { co, squads } = turn.memory;
  if (!co) return false;
  const { control } = co.squads[index];
  if (control.kind === 'hand') {
    Object.assign(squads[index], { doing: 'in the player’s hand', ride: NOBODY, project: null, hiding: null });
    return true;
  }
  const isPullingBack = control.kind === 'free' && co.intent?.verb === 'pull-back';
  return isPullingBack && pullBack(turn, turn.view.squads[index], squads[index]);
}

/** Lets out anyone aboard. True while there is anyone. */
function dropPassengers(turn: Turn, vehicle: Vehicle): boolean {
  if (passengersOf(turn.view, vehicle.id).length === 0) return false;
  if (vehicle.order.kind !== 'unload') attempt(turn, { kind: 'unload', units: [vehicle.id] });
  return true;
}

function drive(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, { verb, place }: Standing): void {
  if (vehicle.order.kind === 'unload' && notes.sent) return;
  if (verb === 'hold' && place === null) {
    if (!dropPassengers(turn, vehicle)) pullUp(turn, vehicle, notes);
    return;
  }
  if (verb === 'home' && isSupplyTruck(vehicle)) {
    if (vehicle.order.kind !== 'refill') attempt(turn, { kind: 'refill', units: [vehicle.id] });
    return;
  }

  // Each vehicle has its own spot, clear of the middle, which may be a bridge.
  const slot = turn.view.vehicles.indexOf(vehicle);
  const spot =
    place === null
      ? spiral(rearOf(turn.view, vehicle), 0, slot, PARKED_M)
      : behind(turn, place, zoneOf(turn.view, place).radiusM / 2, slot);
  const hasArrived = vehicle.order.kind === 'idle' && (notes.sent !== null || isWithin(vehicle, spot, PARKED_M));
  if (hasArrived && dropPassengers(turn, vehicle)) return;
  if (hasArrived && verb === 'home' && isAircraft(vehicle) && vehicle.pose === 'flying') {
    attempt(turn, { kind: 'unload', units: [vehicle.id] });
    return;
  }
  const fights = verb === 'hold' && vehicle.guns.length > 0;
  send(turn, vehicle, notes, fights ? 'attack-move' : 'move', spot, PARKED_M);
}

/** True if the plan is not to command this vehicle now. */
export function overseeVehicle(turn: Turn, index: number): boolean {
  const { co, vehicles } = turn.memory;
  const vehicle = turn.view.vehicles[index];
  if (!co || !isAlive(vehicle)) return false;

  const notes = vehicles[index];
  const charge = co.vehicles[index];
  const { control } = charge;
  if (control.kind === 'free') return (charge.wasAway &&= dropPassengers(turn, vehicle));
  endLift(turn, notes);
  if (control.kind === 'order') drive(turn, vehicle, notes, control);
  return true;
}
