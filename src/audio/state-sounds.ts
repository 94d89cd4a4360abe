// Sounds that no event announces, read from how things stand.

import { ticks } from '../core/base/time.ts';
import { arrivalTick, type Mission } from '../core/protocol/support.ts';
import type { Body } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import type { Emit } from './event-sounds.ts';

const SHOVEL_TICKS = ticks(1.1);

function hearDigging({ tick }: SideView, bodies: readonly (Body & { seen?: boolean })[], emit: Emit): void {
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index];
    if (body.pose === 'dig' && body.seen !== false && (tick + body.id) % SHOVEL_TICKS === 0) emit('dig', body);
  }
}

function hearSmoke({ tick }: SideView, missions: readonly Mission[], emit: Emit): void {
  for (let index = 0; index < missions.length; index++) {
    const mission = missions[index];
    if (mission.what === 'smoke' && tick === arrivalTick(mission)) emit('smoke', mission);
  }
}

/** Call once for each tick. */
export function hearState(view: SideView, emit: Emit): void {
  const { squads } = view;
  for (let index = 0; index < squads.length; index++)
    if (squads[index].order.kind !== 'idle') hearDigging(view, squads[index].men, emit);
  hearDigging(view, view.contacts, emit);
  hearSmoke(view, view.missions, emit);
  hearSmoke(view, view.warnings, emit);
  if (view.result) emit(outcomeOf(view));
}

export function outcomeOf({ result, team }: SideView): 'victory' | 'defeat' | 'draw' {
  if (result?.winner == null) return 'draw';
  return result.winner === team ? 'victory' : 'defeat';
}
