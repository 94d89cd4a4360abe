import { seconds, ticks } from '../../base/time.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import type { Result } from '../../protocol/view.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import type { World } from '../world.ts';
import type { Mode } from './mode.ts';
import { showPlaces, stepPlaces } from './places.ts';

/** Level on whole tickets is a draw, at the clock or when both run out in one tick. */
function judgeTickets({ sides, tick, endTick }: World): Result | null {
  const first = Math.ceil(sides[0].tickets);
  const second = Math.ceil(sides[1].tickets);
  const isSpent = first === 0 || second === 0;
  if (!isSpent && tick < endTick) return null;
  return { winner: first === second ? null : first > second ? 0 : 1, reason: isSpent ? 'tickets' : 'clock' };
}

/** Places, bleed, the record for the debrief, and the end of the match. */
export function stepScore(armies: PerTeam<Army>, mode: Mode): void {
  if (mode.peaceful) return mode.step?.(armies);

  const { world } = armies[0];
  if (world.tick % STAGGER_TICKS === 0) {
    stepPlaces(armies);
    for (const army of armies) {
      showPlaces(army, mode);
      world.bleed[army.team] = mode.bleedPerMinute(army) * world.settings.scale;
      army.charge('bleed', (world.bleed[army.team] * seconds(STAGGER_TICKS)) / 60);
    }
    world.result = mode.judge(world);
  }
  mode.step?.(armies);

  world.result ??= judgeTickets(world);
  if (world.result || world.tick % ticks(world.history.everyS) === 0) {
    world.history.tickets.push([Math.ceil(world.sides[0].tickets), Math.ceil(world.sides[1].tickets)]);
  }
}
