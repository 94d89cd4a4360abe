// Taking a place: form up out of its sight, close to shooting distance, win the fight, then stand in the zone.

import { distance, headingTo, isWithin, offset } from '../../base/math.ts';
import { seconds, ticks } from '../../base/time.ts';
import { NOBODY, type Squad } from '../../protocol/units.ts';
import { ASSAULT, DANGER_M, INTEL, POSTURE, THINKING } from '../../rules/commander.ts';
import { FORMATION } from '../../rules/infantry.ts';
import { judgementOf } from '../../rules/judgement.ts';
import { isPressing } from '../co/memory.ts';
import { along, isOurs, zoneOf } from '../geography.ts';
import { isMen, threatNear, worthNear } from '../intel.ts';
import type { SquadNotes, Threat, Turn } from '../memory.ts';
import { hold } from './holding.ts';
import { attempt, halt, send, spiral } from './orders.ts';
import { overrunRally } from './rallies.ts';

const SWEEP_TURN = 2.4;

function isSeenMen(threat: Threat): boolean {
  return threat.seen && isMen(threat);
}

function hasPlainOdds({ memory }: Turn, foe: Threat): boolean {
  const { friends, threats } = memory.intel;
  return worthNear(friends, foe, ASSAULT.engageM) >= ASSAULT.plainOdds * worthNear(threats, foe, ASSAULT.engageM);
}

function isGivingGround(squad: Squad, foe: Threat): boolean {
  const { order } = squad;
  return order.kind === 'retreat' || (order.kind === 'move' && distance(order.to, foe) > distance(squad, foe));
}

/** Keeps the squad at its shooting distance from the nearest enemy. False leaves it to walk on, fighting. */
function keepDistance(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory, plan } = turn;
  const foe = threatNear(memory.intel.threats, squad, ASSAULT.engageM, isSeenMen);
  if (!foe) return false;
  if (squad.nerve === 'pinned' && !isPressing(memory)) return true;

  const scale = POSTURE[plan.posture].distances;
  const standoffM = foe.inThicket ? ASSAULT.thicketM : ASSAULT.standoffM * scale * judgementOf(memory).standoff;
  const gapM = distance(squad, foe);
  const place = view.places[notes.duty.place];
  const hasZone = place.taker === view.team && isWithin(squad, place, place.radiusM);

  if (gapM < ASSAULT.giveGroundM * scale && !foe.inThicket && !hasZone && !hasPlainOdds(turn, foe)) {
    // So close to an enemy, any order but a retreat would stop to fight him.
    if (gapM > FORMATION.plainMoveHaltM + 2) send(turn, squad, notes, 'move', along(foe, squad, standoffM), 8);
    else if (squad.order.kind !== 'retreat') attempt(turn, { kind: 'retreat', units: [squad.id] });
  } else if (gapM < standoffM - 4 && isGivingGround(squad, foe)) {
    return true;
  } else if (gapM <= standoffM + 4) {
    if (squad.target === NOBODY) return false;
    if (!squad.halted) halt(turn, squad, notes);
  } else if (
    foe.inThicket ||
    squad.halted ||
    squad.order.kind === 'move' ||
    isWithin(foe, place, place.radiusM + INTEL.atPlaceM)
  ) {
    // An attack-move would stop at the limit of the rifles' range.
    send(turn, squad, notes, 'move', along(foe, squad, standoffM), 6);
  } else return false;
  return true;
}

/** Squads that go in one by one die one by one, so the first waits for those on their way. */
function formsUp({ view, memory, plan }: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { place } = notes.duty;
  const { estimate, massed, coming } = memory.intel.places[place];
  const gapM = distance(squad, view.places[place]);
  if (gapM > ASSAULT.formUpM || gapM < ASSAULT.formUpM - ASSAULT.formUpDepthM) return false;
  const odds = POSTURE[plan.posture].formUpOdds * judgementOf(memory).formUp;
  if (coming < massed * ASSAULT.worthWaitingShare || massed >= estimate * odds) return false;

  notes.formedUpS += seconds(THINKING.beatTicks);
  return notes.formedUpS < ASSAULT.longestFormUpS;
}

export function assault(turn: Turn, squad: Squad, notes: SquadNotes): void {
  const { view } = turn;
  const { place: index, slot } = notes.duty;
  if (isOurs(view, index)) return hold(turn, squad, notes, index);
  if (keepDistance(turn, squad, notes)) return;
  if (formsUp(turn, squad, notes)) return halt(turn, squad, notes);

  const place = view.places[index];
  const isInside = isWithin(squad, place, place.radiusM);
  if (!isInside && overrunRally(turn, squad, notes)) return;

  // A bar that stands still with nobody in sight means that someone is hiding in the zone.
  if (isInside && place.taker !== view.team && squad.target === NOBODY) {
    const turns = slot + Math.floor(view.tick / ticks(ASSAULT.sweepS));
    const heading = headingTo(place, view.base) + turns * SWEEP_TURN;
    return send(turn, squad, notes, 'attack-move', offset(place, heading, place.radiusM * 0.7), 6);
  }
  notes.post ??= spiral(place, headingTo(place, view.base), slot);
  send(turn, squad, notes, 'attack-move', notes.post, 8);
}

/** Two pinned squads would lie facing each other for good, so one that has nothing to hold breaks contact. */
export function fallBack(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  if (squad.nerve !== 'pinned') notes.pinnedS = 0;
  else if (squad.target !== NOBODY) notes.pinnedS += seconds(THINKING.beatTicks);
  if (notes.pinnedS < ASSAULT.longestPinnedS || squad.order.kind === 'man') return false;

  const zone = zoneOf(turn.view, notes.duty.place);
  if (isWithin(squad, zone, zone.radiusM)) return false;
  if (!threatNear(turn.memory.intel.threats, squad, DANGER_M.soldier)) halt(turn, squad, notes);
  else if (squad.order.kind !== 'retreat' && notes.doing !== 'falling back') {
    notes.sent = null;
    attempt(turn, { kind: 'retreat', units: [squad.id] });
  }
  return true;
}
