// Gives orders without repeating them: each move costs a route search, and restarts what the unit was doing.

import { TAU, clamp, headingTo, isWithin, offset, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Command } from '../../protocol/commands.ts';
import { homeGround, rearOf } from '../../protocol/landing.ts';
import { isAircraft, moverOf } from '../../protocol/queries.ts';
import type { Unit, Vehicle } from '../../protocol/units.ts';
import { validate } from '../../protocol/validate.ts';
import { THINKING } from '../../rules/commander.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { along, frontHeading, onNearSide, zoneOf } from '../geography.ts';
import type { SquadNotes, Turn, VehicleNotes } from '../memory.ts';

type Notes = SquadNotes | VehicleNotes;
/** To `reverse` is to move while facing back the way it came. */
type Gait = 'move' | 'attack-move' | 'reverse';

const GOLDEN_ANGLE = TAU * 0.381966;
const MAP_EDGE_M = 6;

function reachable({ view }: Turn, unit: Unit, { x, z }: Point): Point {
  const edge = view.map.sizeM / 2 - MAP_EDGE_M;
  const onMap = { x: clamp(x, -edge, edge), z: clamp(z, -edge, edge) };
  if (isAircraft(unit)) return onMap;
  const { field } = view;
  if (!view.landing) return field.nearestReachable(moverOf(unit), unit, onNearSide(field, moverOf(unit), unit, onMap));

  // Home is the beach for all that cannot fly, and an amphibian is never sent back into the sea.
  const goal = isWithin(onMap, view.base, view.base.radiusM) ? rearOf(view, unit) : onMap;
  return field.nearestReachable(
    unit.kind === 'squad' ? 'foot' : 'vehicle',
    unit.kind === 'squad' ? unit : homeGround(view),
    goal,
  );
}

/** Sends a unit to a point, unless it is within `slackM` of it or already bound for somewhere that is. */
export function send(turn: Turn, unit: Unit, notes: Notes, gait: Gait, goal: Point, slackM: number): void {
  const { tick } = turn.view;
  const { sent } = notes;
  // An attack-move would end its fire discipline.
  if (gait === 'attack-move' && unit.fire === 'hold') gait = 'move';
  const isIdle = unit.order.kind === 'idle';
  if (isIdle && isWithin(unit, goal, slackM)) return;

  if (sent?.kind === gait && isWithin(sent, goal, slackM)) {
    if (unit.order.kind === (gait === 'reverse' ? 'move' : gait)) return;
    if (isIdle && tick - sent.tick < ticks(THINKING.retryS)) return;
  }
  notes.sent = { x: goal.x, z: goal.z, kind: gait, tick };

  const to = reachable(turn, unit, goal);
  if (isIdle && isWithin(unit, to, slackM)) return;
  const units = [unit.id];
  turn.commands.push(
    gait === 'reverse' ? { kind: 'face', units, to, heading: headingTo(to, unit) } : { kind: gait, units, to },
  );
}

/** A routine move for a ground vehicle. One that changed its goal at every look would spend its time turning round. */
export function drive(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, goal: Point, slackM: number): void {
  const sinceTicks = notes.sent && vehicle.order.kind === 'move' ? turn.view.tick - notes.sent.tick : Infinity;
  if (sinceTicks >= ticks(THINKING.keepsGoalS)) send(turn, vehicle, notes, 'move', goal, slackM);
}

export function halt(turn: Turn, unit: Unit, notes: Notes): void {
  notes.sent = null;
  if (unit.order.kind !== 'idle') turn.commands.push({ kind: 'stop', units: [unit.id] });
}

/** Gives a command if it would be accepted. */
export function attempt(turn: Turn, command: Command): boolean {
  if (validate(turn.view, command)) return false;
  turn.commands.push(command);
  return true;
}

/** Halts a ground vehicle, unless it stands on a bridge or in a ford, which it would shut. */
export function pullUp(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): void {
  const { map } = turn.view;
  const blocksWay = map.crossings.some((crossing) => isWithin(crossing, vehicle, crossing.lengthM / 2 + 6));
  if (!blocksWay) halt(turn, vehicle, notes);
  else if (vehicle.order.kind === 'idle') send(turn, vehicle, notes, 'reverse', along(vehicle, turn.view.base, 45), 10);
}

/** Takes a vehicle away from danger, and keeps it going for a while after the danger drops from sight. */
export function withdraw(turn: Turn, vehicle: Vehicle, notes: VehicleNotes, to: Point, forS: number): void {
  notes.fleeUntilTick = turn.view.tick + ticks(forS);
  send(turn, vehicle, notes, 'move', to, 25);
}

/** The spot of a slot round a point. Slots spiral outward, so any number of units has room. */
export function spiral(centre: Point, heading: number, slot: number, gapM: number = FORMATION.squadGapM): Point {
  return offset(centre, heading + slot * GOLDEN_ANGLE, gapM * 0.75 * Math.sqrt(slot + 0.5));
}

/** A spot for a vehicle, `rangeM` to the rear of a place. */
export function behind({ view }: Turn, place: number, rangeM: number, slot: number): Point {
  const heading = frontHeading(view, place);
  return spiral(offset(zoneOf(view, place), heading, -rangeM), heading + TAU / 4, slot + 1, 16);
}
