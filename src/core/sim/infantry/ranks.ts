// Questions that a squad asks of its men on every tick.

import { isShort } from '../../base/math.ts';
import { isActive } from '../../protocol/queries.ts';
import type { SimSoldier, SimSquad } from '../world.ts';

/** A man farther off than this is finding his own way, and nobody waits for him. */
export const WITH_SQUAD_M = 25;

export function isWithSquad(man: SimSoldier, squad: SimSquad): boolean {
  return isShort(man.x - squad.x, man.z - squad.z, WITH_SQUAD_M);
}

export function isInFormation(man: SimSoldier): boolean {
  return man.inner.task.kind === 'formation' && man.inner.perch === null && isActive(man);
}

export function isTending(man: SimSoldier): boolean {
  return man.inner.task.kind === 'tend';
}

/** Whether a man who passes `accept` is near the point of the wedge. */
export function hasAtHand(squad: SimSquad, accept: (man: SimSoldier) => boolean): boolean {
  const { men } = squad;
  for (let i = 0; i < men.length; i++) if (accept(men[i]) && isWithSquad(men[i], squad)) return true;
  return false;
}
