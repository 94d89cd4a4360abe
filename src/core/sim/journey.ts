// Following a route, for squads and vehicles alike.

import { withFractions } from '../base/fractions.ts';
import { isShort, length, pointOf, type Point } from '../base/math.ts';
import { ticks } from '../base/time.ts';
import type { Mover } from '../terrain/terrain.ts';
import type { Army } from './army.ts';
import type { Journey, SimUnit } from './world.ts';

const STUCK = { gainM: 2, afterS: 30, queueingS: 60 } as const;
/** A change in the way left greater than this in one tick is a new route, not progress. */
const JUMP_M = 4;

/** Scratch. */
const measured = { wayM: 0.5 };

export function createJourney(): Journey {
  const journey: Journey = { goal: null, next: 0, beyondM: 0, gainedM: 0, gainTick: 0, leftM: 0 };
  return withFractions(journey, 'beyondM', 'gainedM', 'leftM');
}

/** The next tick searches afresh, if the unit still has somewhere to go. */
export function dropRoute(unit: SimUnit): void {
  if (unit.route.length > 0) unit.route = [];
  unit.inner.journey.goal = null;
}

export function setRoute(unit: SimUnit, route: number[], goal: Point): void {
  const { journey } = unit.inner;
  unit.route = route;
  journey.goal = pointOf(goal);
  journey.next = 2;
  journey.beyondM = 0;
  for (let i = 4; i < route.length; i += 2)
    journey.beyondM += length(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
}

/** Searches for a route unless the one in hand was for a goal within `slackM`. False while it has none. */
export function ensureRoute(army: Army, unit: SimUnit, mover: Mover, goal: Point, slackM = 0): boolean {
  const searched = unit.inner.journey.goal;
  if (searched && isShort(searched.x - goal.x, searched.z - goal.z, slackM)) return true;
  if (!army.spendRoute()) return searched !== null;

  setRoute(unit, army.knownGround.route(mover, unit, goal), goal);
  return true;
}

/** Moves on to the next corner. False if the one just reached was the last. */
export function passCorner(unit: SimUnit): boolean {
  const { route } = unit;
  const { journey } = unit.inner;
  if (journey.next + 2 >= route.length) return false;

  const i = (journey.next += 2);
  journey.beyondM -= length(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
  return true;
}

function measureWayLeft(unit: SimUnit): void {
  const { route } = unit;
  const { next, beyondM } = unit.inner.journey;
  measured.wayM = route.length === 0 ? 0 : beyondM + length(route[next] - unit.x, route[next + 1] - unit.z);
}

export function wayLeftM(unit: SimUnit): number {
  measureWayLeft(unit);
  return measured.wayM;
}

/** Drops a route that now runs through something. */
export function recheckRoute(army: Army, unit: SimUnit, mover: Mover): void {
  const { route } = unit;
  for (let i = unit.inner.journey.next; i < route.length; i += 2) {
    if (!army.knownGround.canCross(mover, route[i - 2], route[i - 1], route[i], route[i + 1])) return dropRoute(unit);
  }
}

/** Counts a unit that has somewhere to go and does not get on. Call it every tick. */
export function watchProgress(army: Army, unit: SimUnit, state: 'going' | 'queueing' | 'excused'): void {
  const { journey } = unit.inner;
  const { tick } = army.world;
  const leftM = wayLeftM(unit);
  const gainM = journey.leftM - leftM;
  journey.leftM = leftM;
  if (Math.abs(gainM) < JUMP_M) journey.gainedM += gainM;

  const isStuck = tick - journey.gainTick >= ticks(state === 'queueing' ? STUCK.queueingS : STUCK.afterS);
  if (state === 'excused' || journey.gainedM >= STUCK.gainM) journey.gainedM = 0;
  else if (isStuck) army.side.stats.stuck++;
  else return;
  journey.gainTick = tick;
}
