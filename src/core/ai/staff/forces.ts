// The digest's account of both sides' units and works.

import { isWithin, nearest, type Point } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import { DIGEST_LIMITS, type Digest } from '../../protocol/digest.ts';
import {
  ammunitionShare,
  countFit,
  crewOf,
  gunsOf,
  isActive,
  isAircraft,
  isAlive,
  isArmour,
  isSupplyTruck,
  isVehicle,
  isWork,
  passengersOf,
} from '../../protocol/queries.ts';
import { NOBODY, type Body, type Contact, type Squad, type Unit, type Vehicle } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { nameOf } from '../geography.ts';
import type { Duty, SquadNotes, VehicleNotes } from '../memory.ts';

type Group = Digest['enemy']['groups'][number];

const GROUP_M = 40;
/** A vehicle counts for so many men when the largest groups are chosen. */
const VEHICLE_SIZE = 4;

export function position({ x, z }: Point): [number, number] {
  return [Math.round(x), Math.round(z)];
}

function nearName(view: SideView, point: Point): string {
  return isWithin(point, view.base, view.base.radiusM * 2) ? 'base' : nearest(view.places, point)!.name;
}

function percent(share: number): number {
  return Math.round(share * 100);
}

function ammunition(unit: Unit): number | undefined {
  const guns = gunsOf(unit);
  return guns.length === 0
    ? undefined
    : percent(guns.reduce((sum, gun) => sum + ammunitionShare(gun), 0) / guns.length);
}

function jobOf(view: SideView, duty: Duty | undefined): string {
  return duty ? `${duty.job} ${nameOf(view, duty.place)}` : 'reserve base';
}

function secondsUntil(view: SideView, tick: number): number {
  return Math.max(0, Math.ceil(seconds(tick - view.tick)));
}

function doingOf({ order }: Squad, notes: SquadNotes | undefined): string | undefined {
  if (order.kind === 'build') return `building ${order.work}`;
  return notes?.doing === notes?.duty.job ? undefined : notes?.doing;
}

/** Notes are missing until the commander's first tick. */
export function squadEntry(view: SideView, squad: Squad, notes: SquadNotes | undefined): Digest['squads'][number] {
  const entry = { id: squad.label, kind: squad.role, fit: countFit(squad), job: jobOf(view, notes?.duty) };
  const due = squad.men.flatMap(({ condition }) => (condition.kind === 'dead' ? condition.dueTick : []));
  if (!isAlive(squad)) return { ...entry, backInS: secondsUntil(view, Math.min(...due, view.endTick)) };

  return {
    ...entry,
    wounded: squad.men.length - entry.fit - due.length || undefined,
    at: position(squad),
    near: nearName(view, squad),
    doing: doingOf(squad, notes),
    nerve: squad.nerve === 'steady' ? undefined : squad.nerve,
    morale: percent(squad.morale),
    ammo: ammunition(squad),
    rally: (notes && notes.rally !== NOBODY) || undefined,
  };
}

export function vehicleEntry(
  view: SideView,
  vehicle: Vehicle,
  notes: VehicleNotes | undefined,
): Digest['vehicles'][number] {
  const { label: id, kind, condition, order } = vehicle;
  if (condition.kind === 'lost') return { id, kind, backInS: secondsUntil(view, condition.dueTick) };

  const usualJob = isArmour(vehicle) ? jobOf(view, notes?.duty) : undefined;
  return {
    id,
    kind,
    at: position(vehicle),
    to: 'to' in order ? position(order.to) : undefined,
    job: notes?.recovering ? 'going back to repair or rearm' : notes?.lift ? 'lifting squads' : usualJob,
    health: percent(vehicle.health),
    ammo: ammunition(vehicle),
    supplies: isSupplyTruck({ kind }) ? Math.round(vehicle.supplies) : undefined,
    refilling: order.kind === 'refill' || undefined,
    passengers: passengersOf(view, vehicle.id).length || undefined,
  };
}

function groupEntry(view: SideView, members: Contact[]): Group {
  const men = members.filter(({ kind }) => kind === 'soldier');
  const vehicles = members.filter(isVehicle).map(({ kind }) => kind);
  const mean = (axis: 'x' | 'z'): number => members.reduce((sum, member) => sum + member[axis], 0) / members.length;
  const centre = { x: mean('x'), z: mean('z') };
  const ages = members.map(({ seen, seenTick }) => (seen ? 0 : Math.ceil(seconds(view.tick - seenTick))));
  return {
    at: position(centre),
    near: nearName(view, centre),
    men: men.length || undefined,
    launchers: men.filter(({ kit }) => kit === 'launcher').length || undefined,
    inThickets: men.filter(({ x, z }) => view.field.inThicket(x, z)).length || undefined,
    vehicles: vehicles.length > 0 ? vehicles.slice(0, DIGEST_LIMITS.vehicles) : undefined,
    lastSeen: Math.min(...ages),
  };
}

function largestGroups(view: SideView, contacts: Contact[], most: number): Group[] {
  const groups: (Point & { size: number; members: Contact[] })[] = [];
  for (const contact of contacts) {
    let group = groups.find((other) => isWithin(other, contact, GROUP_M));
    if (!group) groups.push((group = { x: contact.x, z: contact.z, size: 0, members: [] }));
    group.size += contact.kind === 'soldier' ? 1 : VEHICLE_SIZE;
    group.members.push(contact);
  }
  return groups
    .sort((a, b) => b.size - a.size)
    .slice(0, most)
    .map(({ members }) => groupEntry(view, members));
}

/** Counted by kind and place, FOBs first. */
export function worksEntries(view: SideView, bodies: readonly Body[]): Digest['works'] {
  const entries = new Map<string, Digest['works'][number]>();
  for (const work of bodies.filter(isWork)) {
    const near = nearName(view, work);
    const key = `${work.kind} ${near}`;
    const entry = entries.get(key) ?? { kind: work.kind, near, count: 0 };
    entries.set(key, entry);
    entry.count++;
    if (work.pose === 'site') entry.unfinished = (entry.unfinished ?? 0) + 1;
    if (work.team === view.team && crewOf(view, work.id).length > 0) entry.manned = (entry.manned ?? 0) + 1;
  }
  return [...entries.values()]
    .sort((a, b) => Number(b.kind === 'fob') - Number(a.kind === 'fob'))
    .slice(0, DIGEST_LIMITS.works);
}

export function enemyEntries(view: SideView): Pick<Digest['enemy'], 'groups' | 'helicopters' | 'works'> {
  const units = view.contacts.filter((contact) => isActive(contact) && !isWork(contact));
  const onTheGround = units.filter((contact) => !isAircraft(contact));
  return {
    groups: largestGroups(view, onTheGround, DIGEST_LIMITS.groups),
    helicopters: largestGroups(view, units.filter(isAircraft), DIGEST_LIMITS.helicopters),
    works: worksEntries(view, view.contacts),
  };
}
