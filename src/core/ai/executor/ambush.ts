// In close country, a squad on guard holds its fire until the enemy is upon it.

import { NOBODY, type Squad } from '../../protocol/units.ts';
import { HOLDING } from '../../rules/commander.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn } from '../memory.ts';
import { attempt } from './orders.ts';

const GUARD_JOBS: ReadonlySet<string> = new Set(['hold', 'screen', 'reserve']);

/** The squad springs its own ambush, and is not hushed again until that fight is over. */
export function lieInWait(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { view, memory } = turn;
  // Under a CO, fire discipline is the player's to give.
  if (!view.map.rules.closeCountry || memory.co) return;

  const isOnGuard = GUARD_JOBS.has(notes.doing);
  const isSettled = (squad.order.kind === 'idle' || squad.order.kind === 'man') && notes.sent?.tick !== view.tick;
  const isCalm = squad.target === NOBODY && !threatNear(memory.intel.threats, squad, HOLDING.calmM);
  const isDue = squad.fire === 'hold' ? !isOnGuard : isOnGuard && isSettled && isCalm;
  if (isDue) attempt(turn, { kind: 'hold-fire', units: [squad.id], on: isOnGuard });
}
