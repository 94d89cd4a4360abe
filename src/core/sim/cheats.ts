import type { Point } from '../base/math.ts';
import type { CheatCommand } from '../protocol/commands.ts';
import { homeGround } from '../protocol/landing.ts';
import type { SpawnedKind } from '../rules/sandbox.ts';
import { SQUADS, type SquadKind, type VehicleKind } from '../rules/units.ts';
import type { Army } from './army.ts';
import { addSquad } from './infantry/muster.ts';
import { addVehicle } from './vehicles/muster.ts';

/** Fields a squad or vehicle on the nearest ground that its side can reach. */
export function addUnit(army: Army, kind: SpawnedKind, at: Point): void {
  const { ground, base } = army;
  if (kind in SQUADS)
    addSquad(army, kind as SquadKind, ground.nearestReachable('foot', homeGround(army), at), base.heading);
  else addVehicle(army, kind as VehicleKind, at, base.heading);
  army.indexBodies();
}

/** The validator has made sure that the side has cheats. */
export function applyCheat(army: Army, command: CheatCommand): void {
  const cheats = army.side.cheats!;
  if (command.kind === 'cheat') {
    cheats[command.cheat] = command.on;
    return;
  }
  cheats.spawned++;
  addUnit(command.enemy ? army.enemy : army, command.unit, command.at);
}
