import { distanceSquared, type Point } from '../base/math.ts';
import type { SpawnKind } from './events.ts';
import { isStopped } from './queries.ts';
import { NOBODY, type Id, type Squad } from './units.ts';
import type { SideView } from './view.ts';

export type Spawn = Point & { kind: SpawnKind; id: Id };

/** Every spawn open to a squad, or to anyone, nearest to `from` first. An unseen enemy may still close one. */
export function spawnsNear(view: SideView, from: Point, squad?: Squad): Spawn[] {
  const spawns: Spawn[] = [{ kind: 'base', id: NOBODY, x: view.base.x, z: view.base.z }];
  for (const { kind, id, x, z, stage, squad: owner } of view.works) {
    if (stage.kind === 'ready' && (kind === 'fob' || (kind === 'rally' && owner === squad?.id)))
      spawns.push({ kind, id, x, z });
  }
  for (const vehicle of view.vehicles) {
    if (
      view.rules.spawnVehicles.includes(vehicle.kind) &&
      vehicle.order.kind === 'idle' &&
      isStopped(vehicle) &&
      vehicle.embarked === null
    ) {
      spawns.push({ kind: 'vehicle', id: vehicle.id, x: vehicle.x, z: vehicle.z });
    }
  }
  return spawns.sort((a, b) => distanceSquared(a, from) - distanceSquared(b, from));
}

/** Where a squad's fallen would return, best first, under the side's choice of spawn. */
export function spawnsFor(view: SideView, squad: Squad): Spawn[] {
  const spawns = spawnsNear(view, squad, squad);
  const forced = spawns.filter((spawn) => spawn.kind === view.spawnChoice);
  return view.spawnChoice === 'base' ? forced : [...forced, ...spawns.filter((spawn) => !forced.includes(spawn))];
}
