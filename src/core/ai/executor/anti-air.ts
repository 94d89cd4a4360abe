// Anti-tank squads go for helicopters that hang over their side's men.

import { isWithin } from '../../base/math.ts';
import { countFit } from '../../protocol/queries.ts';
import type { Squad } from '../../protocol/units.ts';
import { ANTI_AIR } from '../../rules/commander.ts';
import { zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Threat, Turn } from '../memory.ts';
import { stalk } from './hunting.ts';

export function engageAircraft(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory } = turn;
  if (memory.intel.aircraft.length === 0) return false;

  const isOverPlace = (aircraft: Threat): boolean =>
    isWithin(aircraft, zoneOf(view, notes.duty.place), ANTI_AIR.overPlaceM);
  const isOverSquads = (aircraft: Threat): boolean =>
    view.squads.some(
      (other) => other !== squad && isWithin(other, aircraft, ANTI_AIR.overSquadM) && countFit(other) > 0,
    );
  const concerns = notes.duty.job === 'anti-air' ? isOverPlace : isOverSquads;

  const target = threatNear(memory.intel.aircraft, squad, ANTI_AIR.drawnFromM, (seen) => seen.seen && concerns(seen));
  return target !== undefined && stalk(turn, squad, notes, target, isWithin(squad, target, ANTI_AIR.closeToM));
}
