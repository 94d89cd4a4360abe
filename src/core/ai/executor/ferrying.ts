// Lifts, by truck, APC and Chinook alike: fetch squads that have far to go, load, carry, and drop them short.

import { distance, isShort, isWithin, nearest, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { countFit, findVehicle, isActive, isApc, isArmour, isStopped } from '../../protocol/queries.ts';
import { NOBODY, type Squad, type Vehicle } from '../../protocol/units.ts';
import { DANGER_M, LIFTS, TRUCKS } from '../../rules/commander.ts';
import { SOLDIER } from '../../rules/infantry.ts';
import { VEHICLES } from '../../rules/units.ts';
import { along, gapToRoute, isTheirs, roadTo, routeLengthM, zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import { BASE, type Lift, type SquadNotes, type Turn, type VehicleNotes } from '../memory.ts';
import { attempt, drive, halt, send } from './orders.ts';
import { destinationOf } from './waiting.ts';

type Carrier = Vehicle & { kind: keyof typeof LIFTS.fetchM };

const SQUAD_SEATS = 4;
const LOADING_M = 45;
const TOGETHER_M = 40;
const LOOK_AGAIN_S = 3;
const MOST_ASKED = 16;
/** What a squad may be doing when it is offered a lift. */
const ON_THE_WAY = new Set(['assault', 'grab', 'hold', 'reserve', 'screen', 'anti-air', 'build', 'gathering']);

function isAboard(squad: Squad): boolean {
  return squad.men.some((man) => man.location.kind === 'aboard');
}

function placeOf(turn: Turn, rider: number): number {
  return destinationOf(turn, turn.memory.squads[rider].duty);
}

function isHostile({ view, memory }: Turn, place: number): boolean {
  return place !== BASE && (isTheirs(view, place) || memory.intel.places[place].estimate >= 1);
}

function wantsLift(turn: Turn, index: number): boolean {
  const squad = turn.view.squads[index];
  const notes = turn.memory.squads[index];
  if (notes.ride !== NOBODY || !ON_THE_WAY.has(notes.doing) || squad.order.kind === 'build') return false;
  if (isWithin(squad, zoneOf(turn.view, placeOf(turn, index)), LIFTS.shortestM)) return false;
  const together = squad.men.filter((man) => isActive(man) && isWithin(man, squad, TOGETHER_M)).length;
  return together >= 2 && together === countFit(squad) && !threatNear(turn.memory.intel.threats, squad, DANGER_M.apc);
}

/** The seconds that a lift would save a squad, if the carrier's way to its place is `rideM` long. */
function savingS(carrier: Carrier, squad: Squad, place: Point, rideM = distance(squad, place)): number {
  const driveS = (distance(carrier, squad) / 2 + rideM) / VEHICLES[carrier.kind].speedMps;
  return distance(squad, place) / SOLDIER.speedMps - driveS - LIFTS.handlingS;
}

/** Whether the road to a place is worth taking and passes no enemy before the drop. */
function isDrivable(turn: Turn, carrier: Carrier, squad: Squad, place: number): boolean {
  const { view, memory } = turn;
  const zone = zoneOf(view, place);
  const route = roadTo(view.field, squad, zone);
  const shortM = distance({ x: route.at(-2)!, z: route.at(-1)! }, zone);
  const isOnWay = (point: Point): boolean =>
    !isWithin(point, zone, LIFTS.dropShortM.truck) && gapToRoute(route, point) < DANGER_M.soldier;
  return (
    savingS(carrier, squad, zone, routeLengthM(route) + 2 * shortM) > 0 &&
    !memory.intel.threats.some(isOnWay) &&
    !view.places.some((other) => isTheirs(view, other.index) && isOnWay(other))
  );
}

type Fare = { index: number; saving: number };

/** Squads near a carrier that a lift would save time. In a crowd it asks only so many, starting from its own slot. */
function findFares(turn: Turn, carrier: Carrier, notes: VehicleNotes): Fare[] {
  const { view } = turn;
  const fares: Fare[] = [];
  const count = view.squads.length;
  const fetchM = LIFTS.fetchM[carrier.kind];
  const first = count > MOST_ASKED ? notes.duty.slot * MOST_ASKED : 0;
  for (let step = 0, asked = 0; step < count && asked < MOST_ASKED; step++) {
    const index = (first + step) % count;
    const squad = view.squads[index];
    if (!isShort(squad.x - carrier.x, squad.z - carrier.z, fetchM)) continue;
    asked++;

    const place = placeOf(turn, index);
    if (isApc(carrier) && place !== destinationOf(turn, notes.duty)) continue;
    const saving = savingS(carrier, squad, zoneOf(view, place));
    if (saving > 0 && wantsLift(turn, index)) fares.push({ index, saving });
  }
  return fares;
}

function findRiders(turn: Turn, carrier: Carrier, notes: VehicleNotes): number[] {
  const { view } = turn;
  const waiting = findFares(turn, carrier, notes);
  if (waiting.length === 0) return [];

  // A full load is worth more than the longest trip.
  const loadWith = (first: number): Fare[] =>
    waiting
      .filter(({ index }) => placeOf(turn, index) === placeOf(turn, first))
      .filter(({ index }) => isWithin(view.squads[index], view.squads[first], LIFTS.shareM))
      .slice(0, VEHICLES[carrier.kind].seats / SQUAD_SEATS);
  const worth = (load: Fare[]): number => load.reduce((sum, { saving }) => sum + saving, 0);
  const loads = waiting.map(({ index }) => loadWith(index));
  const riders = loads.reduce((best, load) => (worth(load) > worth(best) ? load : best)).map(({ index }) => index);

  if (carrier.kind === 'chinook' || isDrivable(turn, carrier, view.squads[riders[0]], placeOf(turn, riders[0]))) {
    return riders;
  }
  notes.nextLiftTick = view.tick + ticks(5 * LOOK_AGAIN_S);
  return [];
}

function enter({ view }: Turn, lift: Lift, phase: Lift['phase']): void {
  lift.phase = phase;
  lift.sinceTick = view.tick;
}

export function endLift({ view, memory }: Turn, notes: VehicleNotes): void {
  if (!notes.lift) return;
  for (const rider of notes.lift.riders) memory.squads[rider].ride = NOBODY;
  notes.lift = null;
  notes.nextLiftTick = view.tick + ticks(5 * LOOK_AGAIN_S);
}

/** Stops a ground vehicle; lands a helicopter. */
export function setDown(turn: Turn, carrier: Vehicle, notes: VehicleNotes): void {
  if (carrier.pose !== 'flying') return halt(turn, carrier, notes);
  notes.sent = null;
  if (carrier.order.kind === 'no-room') send(turn, carrier, notes, 'move', along(carrier, turn.view.base, 80), 10);
  else if (carrier.order.kind !== 'unload') attempt(turn, { kind: 'unload', units: [carrier.id] });
}

function load(turn: Turn, carrier: Carrier, notes: VehicleNotes, lift: Lift): void {
  const { view, memory } = turn;
  const riders = lift.riders.map((index) => view.squads[index]);
  const isLate = view.tick - lift.sinceTick > ticks(LIFTS.longestPhaseS);

  if (lift.phase === 'fetching') {
    const first = nearest(riders, carrier)!;
    if (isLate) return endLift(turn, notes);
    if (!isWithin(carrier, first, LOADING_M) && carrier.order.kind !== 'unload') {
      return send(turn, carrier, notes, 'move', first, LOADING_M - 10);
    }
    setDown(turn, carrier, notes);
    if (isStopped(carrier)) enter(turn, lift, 'loading');
    return;
  }

  const isLeft = (squad: Squad): boolean => squad.men.some((man) => isActive(man) && isWithin(man, carrier, 150));
  const hasWaited = view.tick - lift.sinceTick > ticks(2 * LIFTS.morePassengersS);
  const isLoaded = riders.some((squad) => isAboard(squad) && !isLeft(squad));
  if (riders.some(isLeft) && !isLate && !(hasWaited && isLoaded)) return;

  for (const index of lift.riders) if (!isAboard(view.squads[index])) memory.squads[index].ride = NOBODY;
  enter(turn, lift, 'carrying');
}

function carry(turn: Turn, carrier: Carrier, notes: VehicleNotes, lift: Lift): void {
  const { view, memory } = turn;
  const place = placeOf(turn, lift.riders[0]);
  const zone = zoneOf(view, place);
  const isFlying = carrier.kind === 'chinook';
  const shortM = isHostile(turn, place) ? LIFTS.dropShortM[carrier.kind] + (isFlying ? zone.radiusM : 0) : zone.radiusM;

  const { threats } = memory.intel;
  const isInDanger = isFlying
    ? threatNear(threats, carrier, DANGER_M.apc, (threat) => isApc(threat) || threat.launchers > 0)
    : threatNear(threats, carrier, TRUCKS.armourM) || threatNear(threats, carrier, DANGER_M.apc, isArmour);
  const isAtEnd = carrier.order.kind === 'idle' && notes.sent !== null && isWithin(notes.sent, zone, 1);

  if (isInDanger || isAtEnd || !turn.plan.lifts || isWithin(carrier, zone, shortM + 10)) {
    enter(turn, lift, 'dropping');
    drop(turn, carrier, notes);
  } else if (isFlying) send(turn, carrier, notes, 'move', zone, 1);
  else drive(turn, carrier, notes, zone, 1);
}

function drop(turn: Turn, carrier: Carrier, notes: VehicleNotes): void {
  const isShifting = carrier.order.kind === 'move' && notes.sent?.kind === 'move' && isWithin(notes.sent, carrier, 60);
  if (carrier.order.kind === 'unload' || (isShifting && turn.view.tick - notes.sent!.tick < ticks(5))) return;

  // Where there was no room to get out, it tries again a little nearer home.
  const hasFailed =
    carrier.order.kind === 'no-room' || turn.view.tick - notes.lift!.sinceTick > ticks(LIFTS.longestPhaseS / 2);
  if (hasFailed) {
    notes.lift!.sinceTick = turn.view.tick;
    return send(turn, carrier, notes, 'move', along(carrier, turn.view.base, 55), 10);
  }
  notes.sent = null;
  attempt(turn, { kind: 'unload', units: [carrier.id] });
}

/** Runs a carrier's lift, or starts one. False when it has nobody to carry. */
export function ferry(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): boolean {
  const { view, memory, plan } = turn;
  const carrier = vehicle as Carrier;

  if (!notes.lift) {
    if (!plan.lifts || view.tick < notes.nextLiftTick) return false;
    notes.nextLiftTick = view.tick + ticks(LOOK_AGAIN_S);
    const riders = findRiders(turn, carrier, notes);
    if (riders.length === 0) return false;
    for (const rider of riders) memory.squads[rider].ride = carrier.id;
    notes.lift = { phase: 'fetching', sinceTick: view.tick, riders };
  }

  const { lift } = notes;
  const isUnderWay = lift.phase === 'carrying' || lift.phase === 'dropping';
  const hasRider = (index: number): boolean => isAboard(view.squads[index]);
  for (const rider of lift.riders) {
    if (isUnderWay && !hasRider(rider) && memory.squads[rider].ride === carrier.id) memory.squads[rider].ride = NOBODY;
  }
  lift.riders = lift.riders.filter((index) => memory.squads[index].ride === carrier.id);
  if (lift.riders.length === 0) {
    endLift(turn, notes);
    return false;
  }

  if (lift.phase === 'dropping') drop(turn, carrier, notes);
  else if (lift.phase === 'carrying') carry(turn, carrier, notes, lift);
  else load(turn, carrier, notes, lift);
  return true;
}

/** A squad that has been promised a lift walks on until its carrier is near, then waits, then climbs in. */
export function awaitRide(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  if (notes.ride === NOBODY) return false;
  const { view, memory } = turn;
  const carrier = findVehicle(view, notes.ride);
  const lift = carrier && memory.vehicles[view.vehicles.indexOf(carrier)].lift;
  if (!carrier || !lift || (squad.target !== NOBODY && !isAboard(squad))) {
    notes.ride = NOBODY;
    return false;
  }

  if (lift.phase === 'fetching') {
    if (!isWithin(squad, carrier, VEHICLES[carrier.kind].speedMps * 8)) return false;
    halt(turn, squad, notes);
  } else if (lift.phase === 'loading' && squad.order.kind !== 'board' && !isAboard(squad)) {
    notes.sent = null;
    if (!attempt(turn, { kind: 'board', units: [squad.id], carrier: carrier.id })) notes.ride = NOBODY;
  }
  return true;
}
