// The order in which both built-in planners want their works.

import type { BuildChoice } from '../../protocol/plan.ts';
import type { SideView } from '../../protocol/view.ts';
import { ENGINEERING } from '../../rules/commander.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import { BUILDING } from '../../rules/works.ts';
import { chokesToShut, frontFob, gunsAt, hasDrawnArmour } from '../executor/projects.ts';
import { threatNear } from '../intel.ts';
import type { CommanderMemory } from '../memory.ts';

export function wantsFob(view: SideView, memory: CommanderMemory): boolean {
  return view.fobKits > 0 && DIFFICULTIES[memory.difficulty].buildsFobs;
}

/** The next gun for the front FOB: a machine gun, then a launcher if armour has been seen, else a mortar. */
export function nextGun(view: SideView, memory: CommanderMemory): BuildChoice | null {
  const fob = frontFob(view, memory);
  if (!fob) return null;
  const guns = gunsAt(view, fob);
  if (guns.length >= BUILDING.gunsPerFob) return null;
  const wanted: BuildChoice[] = memory.intel.hasSeenArmour
    ? ['heavyGun', 'missilePost', 'mortarPit']
    : ['heavyGun', 'mortarPit'];
  return wanted.find((kind) => !guns.some((gun) => gun.kind === kind)) ?? null;
}

export function wantsTraps(view: SideView, memory: CommanderMemory): boolean {
  if (memory.intel.armourTrail.length === 0) return false;
  return (
    chokesToShut(
      view,
      memory,
      (choke) => hasDrawnArmour(memory, choke) && !threatNear(memory.intel.threats, choke, ENGINEERING.lullM),
    ).length > 0
  );
}
