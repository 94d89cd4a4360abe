import * as v from 'valibot';
import { pick, type Random } from '../base/random.ts';
import type { GameMap } from '../maps/game-map.ts';
import {
  DOCTRINES,
  DOCTRINE_KINDS,
  FORCE,
  SHEDDING_ORDER,
  type Doctrine,
  type DoctrineKind,
  type Loadout,
  type PresetName,
} from '../rules/forces.ts';
import { SQUADS, SQUAD_KINDS, VEHICLES, VEHICLE_KINDS, type VehicleKind } from '../rules/units.ts';

export type ForceLimits = Pick<GameMap['rules'], 'points' | 'maxSquads' | 'infantryOnly' | 'siege'>;

/** A force of a sane size. `fitLoadout` brings it within a map's limits. */
export const LoadoutSchema = v.object({
  doctrine: v.picklist(DOCTRINE_KINDS),
  squads: v.pipe(v.array(v.picklist(SQUAD_KINDS)), v.minLength(1), v.maxLength(40)),
  vehicles: v.pipe(v.array(v.picklist(VEHICLE_KINDS)), v.maxLength(FORCE.maxVehicles)),
  fobKits: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(FORCE.maxFobKits)),
});

export function vehiclePoints(kind: VehicleKind, doctrine: DoctrineKind): number {
  const { vehicleCost }: Doctrine = DOCTRINES[doctrine];
  return Math.round(VEHICLES[kind].points * (vehicleCost[kind] ?? 1));
}

export function loadoutPoints({ doctrine, squads, vehicles, fobKits }: Loadout): number {
  let points = fobKits * FORCE.fobKitPoints;
  for (const kind of squads) points += SQUADS[kind].points;
  for (const kind of vehicles) points += vehiclePoints(kind, doctrine);
  return points;
}

/** A map that sets no tighter limit than the usual leaves room for a doctrine's extra squad. */
export function maxSquads(doctrine: DoctrineKind, limits: ForceLimits): number {
  if (limits.infantryOnly) return FORCE.infantryOnlySquads;
  return limits.maxSquads < FORCE.maxSquads ? limits.maxSquads : DOCTRINES[doctrine].maxSquads;
}

/** A copy of the force that the map allows. */
export function fitLoadout(loadout: Loadout, limits: ForceLimits): Loadout {
  const force = { ...loadout, squads: [...loadout.squads], vehicles: [...loadout.vehicles] };
  const squadLimit = maxSquads(force.doctrine, limits);

  if (limits.infantryOnly || limits.siege) {
    force.vehicles = [];
    force.fobKits = 0;
  }
  if (limits.infantryOnly) {
    force.squads = force.squads.map((kind) => (kind === 'antiTank' || kind === 'engineer' ? 'rifle' : kind));
    while (force.squads.length < squadLimit) force.squads.push('rifle');
  }

  while (force.squads.length > squadLimit || loadoutPoints(force) > limits.points) {
    if (force.squads.length === 1) {
      if (!force.vehicles.pop()) break;
      continue;
    }
    // Infantry alone always fields its full number, so its specialists give way to riflemen instead.
    const keepsNumber = limits.infantryOnly && force.squads.length === squadLimit;
    const specialist = keepsNumber ? force.squads.findLastIndex((kind) => kind !== 'rifle') : -1;
    if (specialist >= 0) {
      force.squads[specialist] = 'rifle';
      continue;
    }
    const shed = SHEDDING_ORDER.find((kind) => force.squads.includes(kind))!;
    force.squads.splice(force.squads.lastIndexOf(shed), 1);
  }
  return force;
}

/** The CPU's answer to a force. It is never Air Assault. */
export function counterPick(enemy: Loadout, limits: ForceLimits, stream: Random): PresetName {
  const count = (kind: VehicleKind): number => enemy.vehicles.filter((owned) => owned === kind).length;

  if (limits.siege) return 'garrison';
  if (limits.infantryOnly) return 'light';
  if (count('littleBird') > 0 || count('humvee') > 1) return 'defensive';
  // Rockets alone do not stop massed armour.
  if (count('tank') > 0 || count('apc') > 1) return 'armoured';
  if (count('chinook') > 1) return 'light';
  if (enemy.doctrine === 'lightInfantry' || enemy.squads.length >= 10) return 'mechanized';
  if (enemy.doctrine === 'entrenched') return 'armoured';
  return pick(stream, ['balanced', 'mechanized', 'armoured']);
}
