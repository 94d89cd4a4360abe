// Plain questions about units, asked alike by the simulation, the commanders and the interface.

import { SIGHT, SOLDIER } from '../rules/infantry.ts';
import { VEHICLES, type VehicleKind } from '../rules/units.ts';
import { WEAPONS, type WeaponKind } from '../rules/weapons.ts';
import { WORKS, type WorkKind } from '../rules/works.ts';
import type { Mover } from '../terrain/terrain.ts';
import type { Body, Gun, Id, Soldier, Squad, Unit, Vehicle, Work } from './units.ts';
import type { SideView } from './view.ts';

type Size = { lengthM: number; widthM: number; heightM: number };
type Class = 'squad' | 'man' | 'ground' | 'armour' | 'air' | 'work';

// A Map, because these lookups run for every body in every tick and its keys vary.
const CLASSES = new Map<string, Class>([
  ['squad', 'squad'],
  ['soldier', 'man'],
  ...Object.entries(VEHICLES).map(([kind, { travel, armoured }]): [string, Class] => [
    kind,
    travel === 'air' ? 'air' : armoured ? 'armour' : 'ground',
  ]),
  ...Object.keys(WORKS).map((kind): [string, Class] => [kind, 'work']),
]);

const SIZES = new Map<string, Size>([...Object.entries(VEHICLES), ...Object.entries(WORKS)]);

const EYES_M = new Map<string, number>([
  ...[...SIZES].map(([kind, { heightM }]): [string, number] => [kind, Math.max(SOLDIER.eyeM, heightM - 0.5)]),
  ['soldier', SOLDIER.eyeM],
  // A wall would hide any point inside itself.
  ['wall', WORKS.wall.heightM + 0.1],
]);

export function isWork<T extends { kind: string }>(thing: T): thing is T & { kind: WorkKind } {
  return CLASSES.get(thing.kind) === 'work';
}

export function isVehicle<T extends { kind: string }>(thing: T): thing is T & { kind: VehicleKind } {
  const group = CLASSES.get(thing.kind);
  return group === 'ground' || group === 'armour' || group === 'air';
}

export function isArmour(thing: { kind: string }): boolean {
  return CLASSES.get(thing.kind) === 'armour';
}

export function isAircraft(thing: { kind: string }): boolean {
  return CLASSES.get(thing.kind) === 'air';
}

export function isApc({ kind }: { kind: string }): boolean {
  return kind === 'apc' || kind === 'amphib';
}

export function isSupplyTruck({ kind }: { kind: string }): boolean {
  return kind === 'supplyTruck' || kind === 'amphibSupply';
}

/** The layer of the field that it moves on. */
export function moverOf({ kind }: { kind: string }): Mover {
  return kind === 'squad' ? 'foot' : kind === 'amphib' || kind === 'amphibSupply' ? 'amphibian' : 'vehicle';
}

/** On the field and in the fight: not dead, lost, aboard or wounded. */
export function isActive(body: Body): boolean {
  return body.pose !== 'absent' && body.pose !== 'wounded';
}

function isLiving({ condition }: Soldier): boolean {
  return condition.kind !== 'dead';
}

/** A squad with anyone alive, or a vehicle that is not lost. */
export function isAlive(unit: Unit): boolean {
  return unit.kind === 'squad' ? unit.men.some(isLiving) : unit.condition.kind === 'fit';
}

/** Standing still on the ground. */
export function isStopped(vehicle: Body): boolean {
  return vehicle.pose === 'ground' && Math.abs(vehicle.speed) < 0.3;
}

export function countFit(squad: Squad): number {
  let fit = 0;
  for (let i = 0; i < squad.men.length; i++) if (squad.men[i].condition.kind === 'fit') fit++;
  return fit;
}

/** The active man nearest the point of the wedge. */
export function leaderOf<S extends Squad>(squad: S): S['men'][number] | undefined {
  const { men } = squad;
  let leader: Soldier | undefined;
  let leastSquared = Infinity;
  for (let i = 0; i < men.length; i++) {
    const dx = men[i].x - squad.x;
    const dz = men[i].z - squad.z;
    if (dx * dx + dz * dz >= leastSquared || !isActive(men[i])) continue;
    leader = men[i];
    leastSquared = dx * dx + dz * dz;
  }
  return leader;
}

function isActiveEngineer(man: Soldier): boolean {
  return man.kit === 'engineer' && isActive(man);
}

export function isEngineer(squad: Squad): boolean {
  return squad.role === 'engineer';
}

export function engineerOf<S extends Squad>(squad: S): S['men'][number] | undefined {
  return squad.men.find(isActiveEngineer);
}

/** The living squad or vehicle that an id names. A soldier's names his squad. */
export function findUnit(view: SideView, id: Id): Unit | undefined {
  let found = view.own(id);
  if (found?.kind === 'soldier') found = view.own(found.squad);
  if (!found || (found.kind !== 'squad' && !isVehicle(found))) return undefined;
  return isAlive(found as Unit) ? (found as Unit) : undefined;
}

export function findVehicle(view: SideView, id: Id): Vehicle | undefined {
  const unit = findUnit(view, id);
  return unit?.kind === 'squad' ? undefined : unit;
}

export function findWork(view: SideView, id: Id): Work | undefined {
  const found = view.own(id);
  return found && isWork(found) ? (found as Work) : undefined;
}

function menWhere<S extends Squad>(squads: readonly S[], accept: (man: Soldier) => boolean): S['men'] {
  const men: Soldier[] = [];
  for (let i = 0; i < squads.length; i++) {
    const squad = squads[i];
    for (let k = 0; k < squad.men.length; k++) if (accept(squad.men[k])) men.push(squad.men[k]);
  }
  return men;
}

/** Seats and slots are derived from where each man is, so that a death leaves nothing to clean up. */
export function passengersOf<S extends Squad>(side: { squads: readonly S[] }, carrier: Id): S['men'] {
  return menWhere(side.squads, ({ location }) => location.kind === 'aboard' && location.carrier === carrier);
}

export function crewOf<S extends Squad>(side: { squads: readonly S[] }, work: Id): S['men'] {
  return menWhere(side.squads, ({ location }) => location.kind === 'post' && location.work === work);
}

export function firstOfCrew({ squads }: { squads: readonly Squad[] }, work: Id): Soldier | undefined {
  for (let i = 0; i < squads.length; i++) {
    const { men } = squads[i];
    for (let k = 0; k < men.length; k++) {
      const { location } = men[k];
      if (location.kind === 'post' && location.work === work) return men[k];
    }
  }
  return undefined;
}

export function freeSeats({ squads }: { squads: readonly Squad[] }, vehicle: Vehicle): number {
  let seats = VEHICLES[vehicle.kind].seats;
  for (let i = 0; i < squads.length; i++) {
    const { men } = squads[i];
    for (let k = 0; k < men.length; k++) {
      const { location } = men[k];
      if (location.kind === 'aboard' && location.carrier === vehicle.id) seats--;
    }
  }
  return seats;
}

export function fullRounds(weapon: WeaponKind): number {
  return WEAPONS[weapon].magazine * WEAPONS[weapon].magazines;
}

/** From 0, dry, to 1. */
export function ammunitionShare(gun: Gun): number {
  const full = fullRounds(gun.weapon);
  return full === 0 ? 1 : gun.rounds / full;
}

export function gunsOf(unit: Unit): readonly Gun[] {
  return unit.kind === 'squad' ? unit.men.filter(isActive).map((man) => man.gun) : unit.guns;
}

export function canHarm(kind: WeaponKind, target: Body): boolean {
  const weapon = WEAPONS[kind];
  if (target.kind === 'soldier') return true;
  if (weapon.vehicleDamage === 0) return false;
  if (isWork(target) && WORKS[target.kind].hp === 0) return false;
  if (target.pose === 'flying') return weapon.antiAir;
  return weapon.round !== 'bullet' || !isArmour(target);
}

/** How far a body sees; 0 for one that watches nothing. */
export function sightM(body: Body): number {
  if (!isActive(body) || body.pose === 'site') return 0;
  if (body.kind === 'soldier') return SIGHT.soldierM;
  if (isVehicle(body)) return body.pose === 'flying' ? SIGHT.flyingM : VEHICLES[body.kind].sightM;
  if (body.kind === 'drone') return SIGHT.flyingM;
  return body.kind === 'fob' || body.kind === 'sandbags' ? SIGHT.workM : 0;
}

/** The absolute height from which a body looks, and at which it is seen. */
export function eyeY(body: Body): number {
  return body.y + eyeHeightM(body);
}

export function eyeHeightM({ kind }: Body): number {
  return EYES_M.get(kind)!;
}

export function sizeOf(kind: VehicleKind | WorkKind): Size {
  return SIZES.get(kind)!;
}

export function isStandingFob(body: Body): boolean {
  return body.kind === 'fob' && body.pose === 'ground';
}

export function isPosted(man: Soldier): boolean {
  return man.location.kind === 'post';
}
