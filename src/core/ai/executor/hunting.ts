// Anti-tank squads stalk armour that has no escort.

import { distanceSquared, isWithin, type Point } from '../../base/math.ts';
import { isActive, isArmour } from '../../protocol/queries.ts';
import type { Soldier, Squad } from '../../protocol/units.ts';
import { HUNTING } from '../../rules/commander.ts';
import { canSee } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Threat, Turn } from '../memory.ts';
import { halt, send } from './orders.ts';

function canLaunch(man: Soldier): boolean {
  return man.kit === 'launcher' && isActive(man) && man.gun.rounds > 0;
}

export function hasRockets(squad: Squad): boolean {
  return squad.role === 'antiTank' && squad.men.some(canLaunch);
}

/** Whether no other squad with rockets is nearer to a target. */
function isNearestHunter({ view }: Turn, squad: Squad, target: Point): boolean {
  const own = distanceSquared(squad, target);
  return !view.squads.some((other) => distanceSquared(other, target) < own && hasRockets(other));
}

function isEscorted(threats: readonly Threat[], armour: Threat): boolean {
  let men = 0;
  for (const other of threats) {
    if (other === armour || !isWithin(other, armour, HUNTING.escortM)) continue;
    if (isArmour(other)) return true;
    men += other.men;
  }
  return men > HUNTING.mostEscort;
}

/** Walks toward a target until it is close and in sight, then stands, since a man on the move shoots badly. */
export function stalk(turn: Turn, squad: Squad, notes: SquadNotes, target: Point, inReach: boolean): true {
  if (inReach) halt(turn, squad, notes);
  else send(turn, squad, notes, 'move', target, 25);
  return true;
}

export function hunt(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory } = turn;
  const { threats, friends } = memory.intel;

  const isPrey = (threat: Threat): boolean => isArmour(threat) || (threat.kind === 'humvee' && threat.seen);
  const armour = threatNear(threats, squad, HUNTING.drawnFromM, isPrey);
  if (!armour) return false;

  if (armour.seen && isWithin(squad, armour, HUNTING.closeToM) && canSee(view, squad, armour)) {
    return stalk(turn, squad, notes, armour, true);
  }
  if (!isArmour(armour) || isEscorted(threats, armour)) return false;
  if (!friends.some((friend) => isWithin(friend, armour, HUNTING.nearSquadM))) return false;
  const isDrawn = isWithin(squad, armour, HUNTING.nearSquadM) || isNearestHunter(turn, squad, armour);
  return isDrawn && stalk(turn, squad, notes, armour, false);
}
