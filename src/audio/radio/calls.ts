// What a side's men would say of what it knows.

import { isWithin, nearest, type Point } from '../../core/base/math.ts';
import { ticks } from '../../core/base/time.ts';
import type { Command } from '../../core/protocol/commands.ts';
import type { GameEvent } from '../../core/protocol/events.ts';
import { countFit, isArmour } from '../../core/protocol/queries.ts';
import { attackerIn } from '../../core/protocol/objective.ts';
import { NOBODY, type Id, type Squad } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import type { SupportKind } from '../../core/rules/support.ts';
import { outcomeOf } from '../state-sounds.ts';
import type { LineName } from './lines.ts';

/** `unit` is the own squad, soldier or vehicle that speaks, or NOBODY for HQ. */
export type Call = { line: LineName; unit: Id };

const REPORTS_WITHIN_M = 130;
const LOW_TICKET_SHARE = 0.2;
const JUST_NOW_TICKS = ticks(0.1);

const SUPPORT_LINES: Record<SupportKind, LineName> = {
  artillery: 'radio-artillery',
  airStrike: 'radio-air-strike',
  drone: 'radio-drone',
  smoke: 'radio-smoke',
};

function fromHq(line: LineName): Call {
  return { line, unit: NOBODY };
}

const TICKETS_LOW = fromHq('radio-tickets-low');

/** From the nearest squad that could have seen it, if there is one. */
function fromWitness(view: SideView, line: LineName, at: Point): Call | null {
  const canSpeak = (squad: Squad): boolean => isWithin(squad, at, REPORTS_WITHIN_M) && countFit(squad) > 0;
  const squad = nearest(view.squads, at, canSpeak);
  return squad ? { line, unit: squad.id } : null;
}

function ownCall(view: SideView, event: GameEvent): Call | null {
  switch (event.kind) {
    case 'contact':
      if (!view.fog) return null;
      if (isArmour({ kind: event.what }))
        return fromWitness(view, 'radio-armour', event.at) ?? fromHq('radio-armour-sighted');
      return event.what === 'soldier' ? fromWitness(view, 'radio-contact', event.at) : null;
    case 'casualty':
      return fromWitness(view, event.outcome === 'wounded' ? 'radio-medic' : 'radio-man-down', event.at);
    case 'destroyed':
      if (event.what === 'fob') return fromHq('radio-fob-lost');
      return event.what === 'rally' ? fromHq('radio-rally-lost') : null;
    case 'built':
      if (event.what === 'fob') return fromHq('radio-fob-up');
      return event.what === 'rally' ? fromWitness(view, 'radio-rally-down', view.own(event.unit) ?? view.base) : null;
    case 'place-taken':
    case 'place-lost':
      return fromHq(`radio-${event.kind}`);
    case 'ambush':
    case 'reloading':
      return { line: `radio-${event.kind}`, unit: event.unit };
    case 'respawned':
      return fromHq('radio-reinforcements');
    case 'support':
      return fromHq(SUPPORT_LINES[event.what]);
    default:
      return null;
  }
}

export function callOf(view: SideView, event: GameEvent): Call | null {
  const { kind } = event;
  const isAttacker = attackerIn(view.objective) === view.team;
  if (kind === 'wave' || kind === 'wave-held' || kind === 'breach') return isAttacker ? null : fromHq(`radio-${kind}`);
  if (kind === 'cache-found') return isAttacker ? fromHq('radio-cache-found') : null;
  if (event.team === view.team) return ownCall(view, event);

  if (kind === 'support') return event.what === 'smoke' ? null : fromHq('radio-incoming');
  const isKill = kind === 'casualty' || (kind === 'destroyed' && event.weapon !== null);
  return isKill ? fromWitness(view, 'radio-target-down', event.at) : null;
}

/** Calls that no event prompts. */
export function makeStandingCalls(view: SideView, make: (call: Call) => void): void {
  const { tick, team, squads, works } = view;
  if (view.result) return make(fromHq(`radio-${outcomeOf(view)}`));

  for (let index = 0; index < squads.length; index++) {
    if (tick - squads[index].firedOnTick > JUST_NOW_TICKS || countFit(squads[index]) === 0) continue;
    make({ line: 'radio-taking-fire', unit: squads[index].id });
    break;
  }
  for (let index = 0; index < works.length; index++)
    if (works[index].kind === 'fob' && tick - works[index].hitTick <= JUST_NOW_TICKS)
      make(fromHq('radio-fob-attacked'));
  if (view.tickets[team] < LOW_TICKET_SHARE * view.startTickets[team]) make(TICKETS_LOW);
}

/** The answer to one of the player's orders. */
export function answerTo(command: Command): Call | null {
  if (!('units' in command)) return null;
  const [unit] = command.units;
  if (command.kind === 'build') return { line: 'radio-digging', unit };
  return command.kind === 'move' || command.kind === 'attack-move' ? { line: 'radio-moving', unit } : null;
}
