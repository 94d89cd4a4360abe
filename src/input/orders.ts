// From what the player pressed or pointed at to the command that it means.

import { clamp, distance, headingTo, pointOf, type Point } from '../core/base/math.ts';
import type { Command } from '../core/protocol/commands.ts';
import { findVehicle, findWork, freeSeats, gunsOf, isWork } from '../core/protocol/queries.ts';
import { refuse, type Refusal } from '../core/protocol/refusals.ts';
import { NOBODY, type Id, type Unit } from '../core/protocol/units.ts';
import { validate } from '../core/protocol/validate.ts';
import type { SideView } from '../core/protocol/view.ts';
import { SUPPORT_KINDS, type SupportKind } from '../core/rules/support.ts';
import { VEHICLES } from '../core/rules/units.ts';
import { BUILD_KINDS, WORKS, type BuildKind } from '../core/rules/works.ts';
import type { ActionId } from './actions.ts';

/** What is under a pointer: the ground, and the body on it or NOBODY. */
export type Target = { ground: Point; body: Id };

/** An order that is waiting for the player to say where. A build's heading is null until it is turned. */
export type Aim =
  | { action: 'here'; fights: boolean; isQuiet: boolean }
  | { action: 'advance' | 'patrol' | 'face' | 'load' }
  | { action: BuildKind | SupportKind; heading: number | null }
  | { action: BuildKind; heading: number | null; at: Point };

const PLAIN_ORDERS: Partial<
  Record<ActionId, 'stop' | 'retreat' | 'rally' | 'refill' | 'cancel-build' | 'clear' | 'recover'>
> = {
  stop: 'stop',
  retreat: 'retreat',
  rally: 'rally',
  refill: 'refill',
  cancelBuild: 'cancel-build',
  clear: 'clear',
  recover: 'recover',
};

export function isBuild(action: string): action is BuildKind {
  return (BUILD_KINDS as readonly string[]).includes(action);
}

export function isSupport(action: string | undefined): action is SupportKind {
  return (SUPPORT_KINDS as readonly unknown[]).includes(action);
}

export function isCarrier(unit: Unit): boolean {
  return unit.kind !== 'squad' && VEHICLES[unit.kind].seats > 0;
}

export function isHoldingFire(units: readonly Unit[]): boolean {
  const armed = units.filter((unit) => unit.kind === 'squad' || unit.guns.length > 0);
  return armed.length > 0 && armed.every((unit) => unit.fire === 'hold');
}

function idsOf(units: readonly Unit[]): Id[] {
  return units.map((unit) => unit.id);
}

/** The ground beyond the map's edge means the edge. */
export function onMap(view: SideView, { x, z }: Point): Point {
  const reachM = view.map.sizeM / 2 - 1;
  return { x: clamp(x, -reachM, reachM), z: clamp(z, -reachM, reachM) };
}

/** The command of an action that needs no target. */
export function instantCommand(action: ActionId, selected: readonly Unit[], queue = false): Command | undefined {
  const units = idsOf(selected);
  const plain = PLAIN_ORDERS[action];
  if (plain) return { kind: plain, units };
  if (isBuild(action)) return { kind: 'build', units, work: action };
  if (action === 'holdFire') return { kind: 'hold-fire', units, on: !isHoldingFire(selected) };
  if (action === 'unload') return { kind: 'unload', units, ...queued(queue) };
  return undefined;
}

function queued(queue: boolean): { queue?: true } {
  return queue ? { queue } : {};
}

/** A right click: whatever fits the thing under it, else a move. */
export function contextCommand(view: SideView, selected: readonly Unit[], target: Target, queue: boolean): Command {
  const units = idsOf(selected);
  const hasSquad = selected.some((unit) => unit.kind === 'squad');
  const enemy = view.contact(target.body);
  const vehicle = findVehicle(view, target.body);
  const work = findWork(view, target.body);

  if (enemy) {
    const clear: Command = { kind: 'clear', units, work: enemy.id };
    if (isWork(enemy) && !validate(view, clear)) return clear;
    return { kind: 'attack', units, target: enemy.id, ...queued(queue) };
  }
  if (work?.kind === 'wall' && units.length === 1) {
    const takeDown: Command = { kind: 'clear', units, work: work.id };
    if (!validate(view, takeDown)) return takeDown;
  }
  if (hasSquad && vehicle && isCarrier(vehicle)) return { kind: 'board', units, carrier: vehicle.id };
  if (hasSquad && work && WORKS[work.kind].slots.length > 0) return { kind: 'man', units, works: [work.id] };
  return { kind: 'move', units, to: onMap(view, target.ground), ...queued(queue) };
}

/** The click that follows an order being aimed. */
export function aimedCommand(
  view: SideView,
  selected: readonly Unit[],
  aim: Aim,
  target: Target,
  queue: boolean,
): Command {
  const units = idsOf(selected);
  const to = onMap(view, target.ground);
  switch (aim.action) {
    case 'advance':
      if (view.contact(target.body) && selected.some((unit) => gunsOf(unit).length > 0))
        return { kind: 'attack', units, target: target.body, ...queued(queue) };
      return { kind: 'attack-move', units, to, ...queued(queue) };
    case 'here':
      return { kind: aim.fights ? 'attack-move' : 'move', units, to, ...queued(queue) };
    case 'patrol':
      return { kind: 'patrol', units, to, ...queued(queue) };
    case 'face':
      return { kind: 'face', units, heading: headingTo(selected[0], to), ...queued(queue) };
    case 'load':
      return { kind: 'board', units, carrier: target.body };
    default: {
      const site = { at: to, ...(aim.heading !== null && { heading: aim.heading }) };
      return isSupport(aim.action)
        ? { kind: 'support', what: aim.action, ...site }
        : { kind: 'build', units, work: aim.action, ...site };
    }
  }
}

/** A line centred where the drag began, facing along it, and as wide as the drag is long. */
export function lineCommand(selected: readonly Unit[], from: Point, to: Point, queue: boolean): Command {
  const line = { to: pointOf(from), heading: headingTo(from, to), widthM: distance(from, to) };
  return { kind: 'face', units: idsOf(selected), ...line, ...queued(queue) };
}

/** Why the selection cannot take an action now. One that is aimed is judged as if at the first unit's feet. */
export function refusalOf(view: SideView, selected: readonly Unit[], action: ActionId): Refusal | null {
  if (selected.length === 0) return refuse('unknown-unit');
  if (action === 'load') {
    const carriers = view.vehicles.filter((vehicle) => vehicle.pose !== 'absent' && isCarrier(vehicle));
    const carrier = carriers.find((vehicle) => freeSeats(view, vehicle) > 0) ?? carriers[0];
    return validate(view, { kind: 'board', units: idsOf(selected), carrier: carrier?.id ?? NOBODY });
  }
  const command = instantCommand(action, selected);
  return validate(view, command ?? { kind: 'move', units: idsOf(selected), to: onMap(view, selected[0]) });
}
