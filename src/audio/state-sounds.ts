// Sounds that no event announces, read from how things stand.

import { ticks } from '../core/base/time.ts';
import { arrivalTick, type Mission } from '../core/protocol/support.ts';
import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { Emit } from './event-sounds.ts';

const SHOVEL_TICKS = ticks(1.1);

/** Call once for each tick. */
export function hearState(view: SideView, emit: Emit): void {
  const hearDigging = (body: Body): void => {
    if (body.pose === 'dig' && (view.tick + body.id) % SHOVEL_TICKS === 0) emit('dig', body);
  };
  const hearSmoke = (mission: Mission): void => {
    if (mission.what === 'smoke' && view.tick === arrivalTick(mission)) emit('smoke', mission);
  };

  for (const squad of view.squads) if (squad.order.kind !== 'idle') squad.men.forEach(hearDigging);
  for (const contact of view.contacts) if (contact.seen) hearDigging(contact);
  view.missions.forEach(hearSmoke);
  view.warnings.forEach(hearSmoke);
  if (view.result) emit(outcomeOf(view));
}

export function outcomeOf({ result, team }: SideView): 'victory' | 'defeat' | 'draw' {
  if (result?.winner == null) return 'draw';
  return result.winner === team ? 'victory' : 'defeat';
}
