// When the utility planner spends tickets on off-map support.

import { isWithin } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { Plan } from '../../protocol/plan.ts';
import type { SideView } from '../../protocol/view.ts';
import { INTEL } from '../../rules/commander.ts';
import { LANDING_PLANS } from '../../rules/landing.ts';
import { CALLING, SUPPORT_KINDS, type SupportKind } from '../../rules/support.ts';
import { canSpare, thickestAt } from '../executor/support.ts';
import type { Posting } from './deployment.ts';
import type { Outlook } from './outlook.ts';

/** How far past the point of being worth its price a call on a place is; 1 or more will do. */
function merit({ view, memory, judgement }: Outlook, what: SupportKind, { at, squads }: Posting): number {
  const { place, stake } = at;
  const near = squads.filter(({ squad }) => isWithin(squad, place, CALLING.droneWithinM));
  if (near.length === 0) return 0;

  switch (what) {
    case 'artillery':
      return (thickestAt(memory.intel, place, what)?.worth ?? 0) / CALLING.artilleryOn;
    case 'airStrike':
      return (thickestAt(memory.intel, place, what)?.worth ?? 0) / CALLING.airStrikeOn;
    case 'drone':
      return stake === 'take' && place.owner !== null && view.tick - place.seenTick > ticks(INTEL.unseenAfterS)
        ? near.length / CALLING.droneForSquads
        : 0;
    case 'smoke': {
      if (!thickestAt(memory.intel, place, what)) return 0;
      const isStorming =
        stake === 'take' && at.garrison >= CALLING.smokeOnGarrison && near.some((own) => own.isEngaged);
      if (isStorming && judgement.screensAssaults) return 1;
      return near.filter(({ squad }) => squad.nerve === 'pinned').length / CALLING.smokeForPinned;
    }
  }
}

/** A coast's garrison wins by lasting, so it spends no tickets while they are running out faster than the clock. */
function isHusbanding({ map, landing, tickets, startTickets, team, tick, endTick }: SideView): boolean {
  if (!map.landing || landing) return false;
  return tickets[team] / startTickets[team] < (1 - tick / endTick) * LANDING_PLANS.ticketMargin;
}

export function chooseCalls(outlook: Outlook, postings: Posting[]): Plan['support'] {
  if (isHusbanding(outlook.view)) return [];
  for (const what of SUPPORT_KINDS) {
    // One call at a time: the first changes what the next would find.
    const posting = canSpare(outlook.view, what) && postings.find((candidate) => merit(outlook, what, candidate) >= 1);
    if (posting) return [{ what, place: posting.at.place.name }];
  }
  return [];
}
