// Squads that armour can see, and that cannot answer it, get out of its sight for a while.

import { TAU, headingTo, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { LONG_AGO, ticks } from '../../base/time.ts';
import { isArmour } from '../../protocol/queries.ts';
import type { Squad } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { HIDING, POSTURE } from '../../rules/commander.ts';
import { judgementOf } from '../../rules/judgement.ts';
import { VEHICLES, type VehicleKind } from '../../rules/units.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { along, canSee } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Threat, Turn } from '../memory.ts';
import { hasRockets } from './hunting.ts';
import { send } from './orders.ts';

export function gunRangeM({ kind }: { kind: string }): number {
  return WEAPONS[VEHICLES[kind as VehicleKind].weapons[0]].rangeM;
}

/** The nearest spot out of the armour's sight: behind a building, else in dead ground. */
function findShelter(view: SideView, squad: Point, armour: Point): Point | undefined {
  const hides = (spot: Point): boolean => view.field.canStand('foot', spot.x, spot.z) && !canSee(view, armour, spot);
  const behindWalls = view.field
    .obstaclesNear(squad.x, squad.z, HIDING.searchM)
    .filter((obstacle) => obstacle.class === 'building' || obstacle.class === 'solid')
    .map((wall) => along(wall, armour, -Math.max(wall.widthM, wall.lengthM) / 2 - 4));
  const sheltered = nearest(behindWalls, squad, hides);
  if (sheltered) return sheltered;

  const away = headingTo(armour, squad);
  for (const rangeM of [HIDING.searchM / 2, HIDING.searchM]) {
    for (const eighths of [0, 1, -1, 2, -2]) {
      const spot = offset(squad, away + (eighths * TAU) / 8, rangeM);
      if (hides(spot)) return spot;
    }
  }
  return undefined;
}

/** With rockets beside it a squad can answer armour, and the launchers would be shot first if they went on alone. */
function isCovered({ squads }: SideView, squad: Squad): boolean {
  return squads.some((other) => isWithin(other, squad, HIDING.coveredWithinM) && hasRockets(other));
}

function armourInRange(threats: readonly Threat[], squad: Squad, marginM: number): Threat | undefined {
  const covers = (threat: Threat): boolean => isArmour(threat) && isWithin(threat, squad, gunRangeM(threat) + marginM);
  return threatNear(threats, squad, WEAPONS.tankGun.rangeM + marginM, covers);
}

function breakCover({ view }: Turn, notes: SquadNotes): false {
  notes.hiding = null;
  notes.boldUntilTick = view.tick + ticks(HIDING.boldS);
  notes.detourTick = LONG_AGO;
  return false;
}

export function hide(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory, plan } = turn;
  if (view.tick < notes.boldUntilTick || squad.order.kind === 'man') return false;

  // Its shelter may lie out of range. Were that the end of hiding, it would step back in, and out, for ever.
  const marginM = notes.hiding ? 2 * HIDING.searchM : 0;
  const armour = memory.intel.hasSeenArmour ? armourInRange(memory.intel.threats, squad, marginM) : undefined;
  if (!armour || hasRockets(squad)) {
    notes.hiding = null;
    return false;
  }

  if (!notes.hiding) {
    if (!armour.seen || isCovered(view, squad) || !canSee(view, armour, squad)) return false;
    const shelter = findShelter(view, squad, armour);
    if (!shelter) return breakCover(turn, notes);
    notes.hiding = { x: shelter.x, z: shelter.z, sinceTick: view.tick };
  }
  const longestS = POSTURE[plan.posture].hideS * judgementOf(memory).hiding;
  if (view.tick - notes.hiding.sinceTick >= ticks(longestS)) return breakCover(turn, notes);
  send(turn, squad, notes, 'move', notes.hiding, 4);
  return true;
}
