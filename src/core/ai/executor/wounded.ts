// A squad goes back for a wounded man once the fight has moved on, and stays until he is up.

import { isWithin, nearest } from '../../base/math.ts';
import { seconds } from '../../base/time.ts';
import { NOBODY, type Soldier, type Squad } from '../../protocol/units.ts';
import { RESCUE, THINKING } from '../../rules/commander.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn } from '../memory.ts';
import { halt, send } from './orders.ts';

const BESIDE_M = 8;

function isWounded(man: Soldier): boolean {
  return man.pose === 'wounded';
}

export function rescue(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const man = squad.men.some(isWounded) ? nearest(squad.men, squad, isWounded) : undefined;
  if (!man) notes.rescueS = 0;
  if (!man || squad.target !== NOBODY || squad.nerve === 'pinned' || !isWithin(man, squad, RESCUE.withinM))
    return false;
  if (squad.order.kind === 'man' && isWithin(man, squad, BESIDE_M)) return false;
  if (threatNear(turn.memory.intel.threats, man, RESCUE.enemyClearM)) return false;

  // Time counts only while nobody is tending him, so that a man who cannot be reached is left in the end.
  if (!squad.men.some((mate) => mate.pose === 'tend')) notes.rescueS += seconds(THINKING.beatTicks);
  if (notes.rescueS > RESCUE.longestS) return false;

  if (isWithin(man, squad, BESIDE_M)) halt(turn, squad, notes);
  else send(turn, squad, notes, 'move', man, BESIDE_M / 2);
  return true;
}
