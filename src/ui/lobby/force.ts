// Adding to a force and taking from it, within a map's limits.

import { fitLoadout, loadoutPoints, maxSquads, vehiclePoints, type ForceLimits } from '../../core/protocol/loadout.ts';
import { FORCE, type Loadout } from '../../core/rules/forces.ts';
import { SQUAD_KINDS, SQUADS, VEHICLE_KINDS, VEHICLES } from '../../core/rules/units.ts';
import type { PURPOSES } from '../words/units.ts';

export type Item = {
  kind: keyof typeof PURPOSES;
  name: string;
  price(force: Loadout): number;
  count(force: Loadout): number;
  withCount(force: Loadout, count: number): Loadout;
};

/** In the order of `kinds`, so that labels do not depend on the order of the clicks. */
function recount<K>(list: readonly K[], kinds: readonly K[], changed: K, count: number): K[] {
  return kinds.flatMap((kind) => (kind === changed ? Array<K>(count).fill(kind) : list.filter((own) => own === kind)));
}

export const ITEMS: readonly Item[] = [
  ...SQUAD_KINDS.map((kind): Item => ({
    kind,
    name: SQUADS[kind].name,
    price: () => SQUADS[kind].points,
    count: ({ squads }) => squads.filter((own) => own === kind).length,
    withCount: (force, count) => ({ ...force, squads: recount(force.squads, SQUAD_KINDS, kind, count) }),
  })),
  {
    kind: 'fob',
    name: 'FOB kit',
    price: () => FORCE.fobKitPoints,
    count: ({ fobKits }) => fobKits,
    withCount: (force, fobKits) => ({ ...force, fobKits }),
  },
  ...VEHICLE_KINDS.map((kind): Item => ({
    kind,
    name: VEHICLES[kind].name,
    price: ({ doctrine }) => vehiclePoints(kind, doctrine),
    count: ({ vehicles }) => vehicles.filter((own) => own === kind).length,
    withCount: (force, count) => ({ ...force, vehicles: recount(force.vehicles, VEHICLE_KINDS, kind, count) }),
  })),
];

/** Why a force cannot be fielded as it is; null if it can. */
export function whyNotForce(force: Loadout, limits: ForceLimits): string | null {
  const { squads, vehicles, fobKits, doctrine } = force;
  const overPoints = loadoutPoints(force) - limits.points;
  const needsMore = vehicles.length + fobKits > 0 || squads.some((kind) => kind === 'antiTank' || kind === 'engineer');

  if (limits.infantryOnly && needsMore) return 'This map has no vehicles or works.';
  if (limits.siege && vehicles.length + fobKits > 0) return 'A garrison has no vehicles or FOB kits.';
  if (squads.length === 0) return 'A force needs at least one squad.';
  if (squads.length > maxSquads(doctrine, limits)) return `At most ${maxSquads(doctrine, limits)} squads.`;
  if (vehicles.length > FORCE.maxVehicles) return `At most ${FORCE.maxVehicles} vehicles.`;
  if (fobKits > FORCE.maxFobKits) return `At most ${FORCE.maxFobKits} FOB kits.`;
  return overPoints > 0 ? `That needs ${overPoints} more points. Take something out first.` : null;
}

/** A force with one more or one fewer of an item, or the reason that it cannot be. */
export function changeForce(force: Loadout, item: Item, by: 1 | -1, limits: ForceLimits): Loadout | string {
  const count = item.count(force) + by;
  if (count < 0) return 'There is none to take out.';

  const wanted = item.withCount(force, count);
  if (!limits.infantryOnly) return whyNotForce(wanted, limits) ?? wanted;

  // Such a map fills a force up with rifle squads, so any other squad takes the place of one.
  const fielded = fitLoadout(wanted, limits);
  if (item.count(fielded) === count) return fielded;
  return whyNotForce(wanted, limits) ?? 'On this map rifle squads fill every free place. Add another kind instead.';
}

export function isSameForce(a: Loadout, b: Loadout): boolean {
  return a.doctrine === b.doctrine && ITEMS.every((item) => item.count(a) === item.count(b));
}

/** A part of the force that cannot do its job. */
export function adviceOn({ squads, vehicles, fobKits }: Loadout, limits?: ForceLimits): string | null {
  const hasEngineer = squads.includes('engineer');
  if (limits?.siege) return hasEngineer ? null : 'Without an engineer squad, nothing can be built.';
  if (fobKits > 0 && !hasEngineer) return 'A FOB kit needs an engineer squad to build it.';
  return hasEngineer && !vehicles.includes('supplyTruck') ? 'Engineers cannot build without a supply truck.' : null;
}
