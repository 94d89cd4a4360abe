// Getting men into a carrier, and carrying them.

import { distance, distanceSquared, isShort, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { freeSeats, isActive, isAircraft, isStopped } from '../../protocol/queries.ts';
import type { Why } from '../../protocol/refusals.ts';
import type { Id } from '../../protocol/units.ts';
import { VEHICLES } from '../../rules/units.ts';
import { TRANSPORT } from '../../rules/vehicles.ts';
import { fetchMan } from '../air/pilot.ts';
import type { Army } from '../army.ts';
import { walkTo } from '../infantry/walk.ts';
import { giveOrder, rejoinFormation, standDownMan } from '../orders.ts';
import type { SimSoldier, SimSquad, SimVehicle } from '../world.ts';
import { firstExit } from './unloading.ts';

const CHECK_WAY_TICKS = 20;
/** Men wait this far behind a pad, out from under the rotors. */
const WAIT_BEHIND_PAD_M = 12;

function isBoarding({ inner: { task } }: SimSoldier, carrier: Id): boolean {
  return task.kind === 'board' && task.carrier === carrier;
}

/** Seats that are neither filled nor promised to another squad's men. */
function seatsFor(army: Army, squad: SimSquad, carrier: SimVehicle): number {
  let seats = freeSeats(army.side, carrier);
  const { squads } = army.side;
  for (let i = 0; i < squads.length; i++) {
    const { men } = squads[i];
    for (let k = 0; k < men.length; k++)
      if (squads[i] !== squad && isActive(men[k]) && isBoarding(men[k], carrier.id)) seats--;
  }
  return Math.max(seats, 0);
}

export function orderBoarding(army: Army, squad: SimSquad, carrier: SimVehicle): void {
  const active = squad.men.filter(isActive);
  const first = nearest(active, carrier);
  if (!first) return;

  const near = active
    .filter((man) => isWithin(man, first, TRANSPORT.matesWithinM))
    .sort((a, b) => distanceSquared(a, carrier) - distanceSquared(b, carrier));
  const going = near.slice(0, seatsFor(army, squad, carrier));
  if (going.length < near.length) army.fail(squad.id, 'no-seats');
  if (going.length === 0) return;

  if (going.length === active.length) giveOrder(army, squad, { kind: 'board', carrier: carrier.id });
  for (const man of going) {
    rejoinFormation(man);
    man.inner.task = { kind: 'board', carrier: carrier.id };
  }
  carrier.inner.helm.calledTick = army.world.tick;
}

/** Whether it has been sent away since the men set out. */
function hasLeft(carrier: SimVehicle, man: SimSoldier): boolean {
  const { order } = carrier;
  if (!('to' in order) || carrier.orderTick <= carrier.inner.helm.calledTick) return false;
  return distance(order.to, man) > Math.max(TRANSPORT.leftBehindM, distance(carrier, man));
}

function doorOf(army: Army, carrier: SimVehicle): Point {
  const { pad, station } = carrier.inner.helm;
  if (carrier.pose !== 'flying') return firstExit(army, carrier);
  return pad ? offset(pad, pad.heading, -WAIT_BEHIND_PAD_M) : (station ?? carrier);
}

/** The last of his squad to give up says why. */
function giveUp(army: Army, man: SimSoldier, carrier: Id, why: Why): void {
  rejoinFormation(man);
  const squad = army.squadOf(man);
  squad.inner.settled = null;
  if (!squad.men.some((mate) => isActive(mate) && isBoarding(mate, carrier))) army.fail(squad.id, why);
}

/** The men are of one squad. */
export function climbIn(army: Army, going: readonly SimSoldier[], carrier: SimVehicle): void {
  for (const man of going) {
    standDownMan(man);
    man.location = { kind: 'aboard', carrier: carrier.id };
    man.pose = 'absent';
    carrier.inner.helm.riders.push(man.id);
  }
  carryPassengers(army, carrier);

  const { men } = army.squadOf(going[0]);
  if (men.some((mate) => isActive(mate) && isBoarding(mate, carrier.id))) return;
  const aboard = men.filter(({ location }) => location.kind === 'aboard' && location.carrier === carrier.id);
  army.emit({ kind: 'boarded', team: army.team, unit: carrier.id, men: aboard.length });
}

export function stepBoarding(army: Army, man: SimSoldier, carrierId: Id): void {
  const carrier = army.vehicle(carrierId);
  if (!carrier || !isActive(carrier)) return giveUp(army, man, carrierId, 'not-a-carrier');
  if (hasLeft(carrier, man)) return giveUp(army, man, carrierId, 'unreachable');
  if (carrier.order.kind === 'no-room') return giveUp(army, man, carrierId, 'no-room');
  const canFetch = carrier.order.kind === 'idle' && isAircraft(carrier);
  if (canFetch && carrier.pose === 'flying') fetchMan(army, carrier, VEHICLES[carrier.kind], man);

  const door = doorOf(army, carrier);
  if (!isStopped(carrier) || !isShort(man.x - door.x, man.z - door.z, TRANSPORT.doorReachM)) {
    walkTo(army, man, door.x, door.z);
    if (!isStopped(carrier) || !army.isTurnOf(man.id, CHECK_WAY_TICKS)) return;
    if (army.knownGround.canCross('foot', man.x, man.z, door.x, door.z)) return;
    const closest = army.knownGround.nearestReachable('foot', man, door);
    if (isWithin(closest, door, TRANSPORT.doorReachM)) return;
    // A helicopter hops over once; if he still cannot reach it, nothing will help.
    if (canFetch && carrier.inner.helm.landedTick < carrier.inner.helm.calledTick)
      fetchMan(army, carrier, VEHICLES[carrier.kind], man);
    else giveUp(army, man, carrierId, 'unreachable');
  } else if (freeSeats(army.side, carrier) > 0) climbIn(army, [man], carrier);
  else giveUp(army, man, carrierId, 'no-seats');
}

export function carryPassengers(army: Army, carrier: SimVehicle): void {
  const { riders } = carrier.inner.helm;
  for (let i = 0; i < riders.length; i++) {
    const id = riders[i];
    const man = army.body(id)!;
    man.x = carrier.x;
    man.y = carrier.y;
    man.z = carrier.z;
  }
}
