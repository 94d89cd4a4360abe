// Spawns: dropping the side's own rally points, and going after the enemy's FOBs and rallies.

import { isWithin, nearest } from '../../base/math.ts';
import { findWork, isArmour } from '../../protocol/queries.ts';
import { NOBODY, type Squad } from '../../protocol/units.ts';
import { RALLYING } from '../../rules/commander.ts';
import { zoneOf } from '../geography.ts';
import { threatNear } from '../intel.ts';
import { BASE, type SquadNotes, type Threat, type Turn } from '../memory.ts';
import { hold } from './holding.ts';
import { attempt, send } from './orders.ts';

/** Drops a rally point on reaching the squad's area, and moves one that armour sits on. */
export function tendRally(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { view, memory } = turn;
  if (view.tick < squad.rallyReadyTick || notes.duty.place === BASE) return;
  const { threats } = memory.intel;
  const zone = zoneOf(view, notes.duty.place);

  const rally = notes.rally === NOBODY ? undefined : findWork(view, notes.rally);
  const isCovered =
    rally && (rally.stage.kind === 'suspended' || threatNear(threats, rally, RALLYING.armourClearM, isArmour));
  if (!isCovered && (!isWithin(squad, zone, RALLYING.areaM) || (rally && isWithin(rally, zone, RALLYING.staleM))))
    return;

  if (threatNear(threats, squad, RALLYING.menClearM) || threatNear(threats, squad, RALLYING.armourClearM, isArmour))
    return;
  attempt(turn, { kind: 'rally', units: [squad.id] });
}

function isRally({ kind }: Threat): boolean {
  return kind === 'rally';
}

/** Walks over an enemy rally point close by, which would otherwise feed the defence. */
export function overrunRally(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const rally = threatNear(turn.memory.intel.assets, squad, RALLYING.overrunM, isRally);
  if (!rally || (squad.order.kind === 'idle' && notes.sent && isWithin(notes.sent, rally, 1))) return false;
  send(turn, squad, notes, 'attack-move', rally, 8);
  return true;
}

export function raid(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { view, memory } = turn;
  const fob = nearest(memory.intel.assets, zoneOf(view, notes.duty.place), (asset) => asset.kind === 'fob');
  if (!fob) return hold(turn, squad, notes, notes.duty.place);
  if (squad.order.kind === 'attack' && squad.order.target === fob.id) return;
  notes.sent = null;
  attempt(turn, { kind: 'attack', units: [squad.id], target: fob.id });
}
