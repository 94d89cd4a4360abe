import { distanceSquared, length, type Point } from '../base/math.ts';
import type { SpawnKind } from './events.ts';
import { isStopped } from './queries.ts';
import { NOBODY, type Id, type Squad, type Vehicle, type Work } from './units.ts';
import type { SideView } from './view.ts';

export type Spawn = Point & { kind: SpawnKind; id: Id };

function isOpenWork({ kind, stage, squad: owner }: Work, squad: Squad | undefined): boolean {
  return stage.kind === 'ready' && (kind === 'fob' || (kind === 'rally' && owner === squad?.id));
}

function isOpenVehicle({ rules }: SideView, vehicle: Vehicle): boolean {
  const isWaiting = vehicle.order.kind === 'idle' && vehicle.embarked === null;
  return isWaiting && rules.spawnVehicles.includes(vehicle.kind) && isStopped(vehicle);
}

/** Every spawn open to a squad, or to anyone, nearest to `from` first. An unseen enemy may still close one. */
export function spawnsNear(view: SideView, from: Point, squad?: Squad): Spawn[] {
  const spawns: Spawn[] = [{ kind: 'base', id: NOBODY, x: view.base.x, z: view.base.z }];
  for (const work of view.works)
    if (isOpenWork(work, squad)) spawns.push({ kind: work.kind as SpawnKind, id: work.id, x: work.x, z: work.z });
  for (const vehicle of view.vehicles)
    if (isOpenVehicle(view, vehicle)) spawns.push({ kind: 'vehicle', id: vehicle.id, x: vehicle.x, z: vehicle.z });
  return spawns.sort((a, b) => distanceSquared(a, from) - distanceSquared(b, from));
}

/** Where a squad's fallen would return, best first, under the side's choice of spawn. */
export function spawnsFor(view: SideView, squad: Squad): Spawn[] {
  const spawns = spawnsNear(view, squad, squad);
  const forced = spawns.filter((spawn) => spawn.kind === view.spawnChoice);
  return view.spawnChoice === 'base' ? forced : [...forced, ...spawns.filter((spawn) => !forced.includes(spawn))];
}

/** The id of the first of `spawnsFor`, which is NOBODY for the base. It makes no list, so it may be asked often. */
export function bestSpawnOf(view: SideView, squad: Squad): Id {
  const { base, works, vehicles, spawnChoice } = view;
  if (spawnChoice === 'base') return NOBODY;
  let best = NOBODY;
  let bestM = length(base.x - squad.x, base.z - squad.z);
  for (let i = 0; i < works.length; i++) {
    const gapM = isOpenWork(works[i], squad) ? length(works[i].x - squad.x, works[i].z - squad.z) : Infinity;
    if (gapM >= bestM) continue;
    best = works[i].id;
    bestM = gapM;
  }
  if (spawnChoice === 'vehicle') bestM = Infinity;
  for (let i = 0; i < vehicles.length; i++) {
    const vehicle = vehicles[i];
    const gapM = isOpenVehicle(view, vehicle) ? length(vehicle.x - squad.x, vehicle.z - squad.z) : Infinity;
    if (gapM >= bestM) continue;
    best = vehicle.id;
    bestM = gapM;
  }
  return best;
}
