import { seconds, ticks } from '../../base/time.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import type { Result } from '../../protocol/view.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import type { World } from '../world.ts';
import type { Mode } from './mode.ts';

/** Level on whole tickets is a draw, at the clock or when both run out in one tick. */
function judgeTickets({ sides, tick, endTick }: World, mode: Mode): Result | null {
  const first = Math.ceil(sides[0].tickets);
  const second = Math.ceil(sides[1].tickets);
  const leader = first === second ? null : first > second ? 0 : 1;
  if (first === 0 || second === 0) return { winner: leader, reason: 'tickets' };
  return tick < endTick ? null : { winner: mode.winnerAtClock ?? leader, reason: 'clock' };
}

/** The mode's own work, bleed, the record for the debrief, and the end of the match. */
export function stepScore(armies: PerTeam<Army>, mode: Mode): void {
  const { world, side } = armies[0];
  mode.tick?.();
  if (side.rules.peaceful) return;

  if (world.tick % STAGGER_TICKS === 0) {
    mode.step?.();
    for (let team = 0; team < armies.length; team++) {
      const army = armies[team];
      world.bleed[army.team] = (mode.bleedPerMinute?.(army) ?? 0) * world.settings.scale;
      army.charge('bleed', (world.bleed[army.team] * seconds(STAGGER_TICKS)) / 60);
    }
    world.result = mode.judge?.() ?? null;
  }

  world.result ??= judgeTickets(world, mode);
  if (world.result || world.tick % ticks(world.history.everyS) === 0) {
    world.history.tickets.push([Math.ceil(world.sides[0].tickets), Math.ceil(world.sides[1].tickets)]);
  }
}
