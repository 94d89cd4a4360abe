// Questions about a side's units that both the controls and the HUD ask.

import { isShort, nearest, type Point } from '../core/base/math.ts';
import { ticks } from '../core/base/time.ts';
import { DOCK, embarkedIn } from '../core/protocol/landing.ts';
import { isActive, isAlive, isVehicle, isWork, leaderOf, sizeOf } from '../core/protocol/queries.ts';
import {
  NOBODY,
  type Body,
  type Contact,
  type Gun,
  type Id,
  type Order,
  type Soldier,
  type Squad,
  type Unit,
} from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { WEAPONS } from '../core/rules/weapons.ts';

const UNDER_FIRE_S = 4;

export function livingUnits(view: SideView): Unit[] {
  return [...view.squads, ...view.vehicles].filter(isAlive);
}

export function typeOf(unit: Unit): string {
  return unit.kind === 'squad' ? unit.role : unit.kind;
}

export function isUnderFire(view: SideView, unit: Unit): boolean {
  return view.tick - Math.max(unit.firedOnTick, unit.hitTick) < ticks(UNDER_FIRE_S) && isAlive(unit);
}

function isTakingPlace({ places, team }: SideView, unit: Unit): boolean {
  for (let index = 0; index < places.length; index++) {
    const place = places[index];
    if (place.taker === team && isShort(place.x - unit.x, place.z - unit.z, place.radiusM)) return true;
  }
  return false;
}

/** On the field with no order, no target, no ambush to keep and no place to take. */
export function isIdle(view: SideView, unit: Unit): boolean {
  if (unit.kind === 'craft' || embarkedIn(unit) !== null) return false;
  if (unit.order.kind !== 'idle' || unit.fire === 'hold' || isUnderFire(view, unit)) return false;
  if (isTakingPlace(view, unit)) return false;
  return unit.kind === 'squad' ? !unit.target && unit.men.some(isActive) : isAlive(unit) && !targetOf(view, unit);
}

function hasTarget({ target }: Gun): boolean {
  return target !== NOBODY;
}

export function targetOf(view: SideView, unit: Unit): Contact | undefined {
  const id = unit.kind === 'squad' ? unit.target : unit.guns.find(hasTarget)?.target;
  return id ? view.contact(id) : undefined;
}

/** The vehicle that any of a squad's men are in, or NOBODY. */
export function carrierOf({ men }: Squad): Id {
  for (let index = 0; index < men.length; index++) {
    const { location } = men[index];
    if (location.kind === 'aboard') return location.carrier;
  }
  return NOBODY;
}

function isWounded({ pose }: Body): boolean {
  return pose === 'wounded';
}

/** The body that stands for a unit on the field: its leader, else its carrier, else one of its wounded. */
export function bodyOf(view: SideView, unit: Unit): Body | undefined {
  if (unit.kind !== 'squad') return unit.pose === 'absent' ? undefined : unit;
  if (unit.men.some(isActive)) return leaderOf(unit);
  const carrier = view.own(carrierOf(unit) || (embarkedIn(unit) ?? DOCK));
  return (carrier as Body | undefined) ?? unit.men.find(isWounded);
}

/** Of a ring round it. */
export function radiusOf(body: Body): number {
  return isVehicle(body) || isWork(body) ? Math.max(sizeOf(body.kind).lengthM, sizeOf(body.kind).widthM) * 0.7 : 1.6;
}

function further(rangeM: number, { weapon }: Gun): number {
  return Math.max(rangeM, WEAPONS[weapon].rangeM);
}

function furtherIfActive(rangeM: number, man: Soldier): number {
  return isActive(man) ? further(rangeM, man.gun) : rangeM;
}

export function reachOf(guns: readonly Gun[]): number {
  return guns.reduce(further, 0);
}

export function rangeOf(unit: Unit): number {
  return unit.kind === 'squad' ? unit.men.reduce(furtherIfActive, 0) : reachOf(unit.guns);
}

export function nearestSeenEnemy(view: SideView, to: Point): Contact | undefined {
  return nearest(view.contacts, to, (contact) => contact.seen && isActive(contact));
}

/** Where an order leads, if it leads anywhere. */
export function goalOf(view: SideView, order: Order): Point | undefined {
  if ('to' in order) return order.to;
  if (order.kind === 'board') return view.own(order.carrier);
  if (order.kind === 'man') return view.own(order.works[0]);
  if (order.kind === 'refill') return order.phase === 'returning' ? order.back : view.base;
  return undefined;
}
