// A side's memory of the deaths and wrecks that it saw. No rule reads it: it lets a loaded match look as it did.

import { ticks } from '../../base/time.ts';
import type { Fate, GameEvent } from '../../protocol/events.ts';
import { REMAINS } from '../../rules/infantry.ts';
import type { Side } from '../world.ts';

function isFate(event: GameEvent): event is Fate['event'] {
  if (event.kind === 'casualty') return event.outcome === 'dead' && !event.aboard;
  return event.kind === 'destroyed' ? event.weapon !== null : event.kind === 'recovered';
}

function endTickOf({ tick, event }: Fate): number {
  return tick + ticks(event.kind === 'casualty' ? REMAINS.corpseS : REMAINS.wreckS);
}

function addFates(side: Side, tick: number): void {
  side.fates = side.fates.filter((fate) => endTickOf(fate) >= tick);
  for (const event of side.events) if (isFate(event)) side.fates.push({ tick, event });
}

/** Notes those of the side's latest events. Old ones are let go only as new ones come. */
export function keepFates(side: Side, tick: number): void {
  if (side.events.some(isFate)) addFates(side, tick);
}
