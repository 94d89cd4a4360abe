// A tick of every squad: its men's condition, its order, and each man's walk and stance.

import { isShort, turnToward } from '../../base/math.ts';
import { TICK_S, ticks } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { isSheltered } from '../../protocol/standing.ts';
import { NOBODY, type Pose } from '../../protocol/units.ts';
import { SOLDIER, SUPPRESSION, WOUNDS } from '../../rules/infantry.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { hurtMan } from '../combat/casualties.ts';
import { watchProgress } from '../journey.ts';
import { giveOrder } from '../orders.ts';
import { stepBoarding } from '../vehicles/transport.ts';
import { stepAloft } from '../works/ladders.ts';
import { stepPost } from '../works/posts.ts';
import { offerRepairs, repair } from '../works/repairs.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { senseEnemy } from './contact-drill.ts';
import { offerFirstAid, tend } from './first-aid.ts';
import { regroupOnLeader } from './march.ts';
import { stepMorale } from './morale.ts';
import { hasAtHand, isWithSquad } from './ranks.ts';
import { settle } from './settle.ts';
import { stepOrder } from './squad-orders.ts';
import type { Gait } from './travel.ts';
import { walkTo } from './walk.ts';

/** Once flat, a man stays so until the fire has slackened to this share of what put him there. */
const STAYS_DOWN = 0.5;

/** Under these orders a squad stops for its wounded. Any other leaves them behind. */
const STOPS_FOR_WOUNDED = new Set(['idle', 'attack-move', 'attack', 'patrol', 'man']);

function isFleeing({ order }: SimSquad): boolean {
  return order.kind === 'retreat' || order.kind === 'rout';
}

function stance(army: Army, squad: SimSquad, man: SimSoldier): Pose {
  if (man.inner.throwUntil > army.world.tick) return 'throw';
  if (isFleeing(squad)) return 'stand';

  const isStill = man.speed === 0;
  const proneOver =
    (isStill ? SUPPRESSION.proneWhenStill : SUPPRESSION.proneAlways) * (man.pose === 'prone' ? STAYS_DOWN : 1);
  const isPinned = squad.nerve === 'pinned' && isWithSquad(man, squad);
  if (man.inner.perch) return isStill && man.suppression > proneOver ? 'kneel' : 'stand';
  if (man.location.kind === 'post') return 'kneel';
  if (isPinned || man.suppression > proneOver) return 'prone';
  return isStill && (man.aiming || man.inCover || squad.fire === 'hold') ? 'kneel' : 'stand';
}

function walkToSpot(army: Army, man: SimSoldier): boolean {
  return walkTo(army, man, man.inner.spotX, man.inner.spotZ);
}

/** A man on his way to join his squad fights for himself. */
function rejoin(army: Army, squad: SimSquad, man: SimSoldier, gait: Gait): void {
  const target = man.gun.target === NOBODY ? undefined : army.contact(man.gun.target);
  if (target && !isFleeing(squad) && isShort(man.x - target.x, man.z - target.z, WEAPONS[man.gun.weapon].haltM)) return;

  if (gait === 'marching') walkTo(army, man, squad.x, squad.z);
  else walkToSpot(army, man);
}

/** Carries out a man's task, and returns the pose that it holds him in, if any. */
function work(army: Army, squad: SimSquad, man: SimSoldier, gait: Gait): Pose | null {
  const { task, perch } = man.inner;
  if (perch) return stepAloft(army, man, perch);

  switch (task.kind) {
    case 'formation':
      if (!isWithSquad(man, squad)) rejoin(army, squad, man, gait);
      else if (gait === 'standing') walkToSpot(army, man);
      return null;
    case 'tend':
      return tend(army, man, task.patient) ? 'tend' : null;
    case 'repair':
      return repair(army, man, task.vehicle) ? 'dig' : null;
    case 'dig':
      if (!walkToSpot(army, man)) return null;
      man.heading = task.facing;
      return 'dig';
    case 'post':
      stepPost(army, man, task);
      return null;
    case 'board':
      stepBoarding(army, man, task.carrier);
      return man.pose === 'absent' ? 'absent' : null;
  }
}

function stepMan(army: Army, squad: SimSquad, man: SimSoldier, gait: Gait, isSquadsTurn: boolean): void {
  const heldPose = work(army, squad, man, gait);
  if (!heldPose && man.speed === 0 && (man.aiming || man.location.kind !== 'post')) {
    const wanted = man.aiming ? man.aim : squad.heading;
    if (man.heading !== wanted) man.heading = turnToward(man.heading, wanted, SOLDIER.turnRadPerS * TICK_S);
  }
  if (!man.aiming) man.aim = man.heading;

  if (isSquadsTurn)
    man.inCover = man.location.kind === 'post' || (man.speed === 0 && isSheltered(army.ground, man, man.aim));
  man.pose = heldPose ?? stance(army, squad, man);
}

/** Lets suppression fade and the wounded bleed. True if anyone is still on his feet. */
function stepConditions(army: Army, squad: SimSquad): boolean {
  let hasActive = false;
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    man.speed = 0;
    if (man.suppression > 0) man.suppression = man.suppression > 0.01 ? man.suppression * SUPPRESSION.keptPerTick : 0;
    if (man.pose === 'absent') continue;

    const { condition } = man;
    if (condition.kind === 'fit') hasActive = true;
    else if (army.world.tick - condition.sinceTick >= ticks(WOUNDS.bleedOutS)) hurtMan(army, man, 'dead', null);
  }
  return hasActive;
}

function isPassenger({ location }: SimSoldier): boolean {
  return location.kind === 'aboard' || location.kind === 'embarked';
}

/** Nobody is on foot: the squad is where its passengers are, or where it fell. */
function standDown(army: Army, squad: SimSquad): void {
  const passenger = squad.men.find(isPassenger);
  if (passenger) {
    squad.x = passenger.x;
    squad.z = passenger.z;
    if (army.isTurnOf(squad.id)) stepMorale(army, squad);
  }
  // One that is still at sea carries out its order when it lands, and one on a ride what was queued behind that.
  const isWaiting =
    passenger?.location.kind === 'embarked'
      ? squad.order.kind === 'move' || squad.order.kind === 'attack-move'
      : passenger && squad.order.kind === 'board' && squad.queue.length > 0;
  if (squad.order.kind !== 'idle' && !isWaiting) giveOrder(army, squad, { kind: 'idle' });
  squad.target = squad.inner.threat = NOBODY;
  squad.inner.settled = null;
}

function stepSquad(army: Army, squad: SimSquad): void {
  const { inner } = squad;
  if (!stepConditions(army, squad)) {
    standDown(army, squad);
    watchProgress(army, squad, 'excused');
    return;
  }

  const isTurn = army.isTurnOf(squad.id);
  if (isTurn) {
    senseEnemy(army, squad);
    stepMorale(army, squad);
    if (STOPS_FOR_WOUNDED.has(squad.order.kind)) offerFirstAid(army, squad);
    if (squad.role === 'engineer' && squad.order.kind === 'idle') offerRepairs(army, squad);
  }

  const gait = stepOrder(army, squad);
  if (gait === 'standing') {
    if ((isTurn || !inner.settled) && !hasAtHand(squad, isActive)) {
      regroupOnLeader(squad);
      inner.settled = null;
    }
    settle(army, squad);
  }
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    if (isActive(man)) stepMan(army, squad, man, gait, isTurn);
  }

  const isHeld = gait === 'standing' || squad.nerve === 'pinned' || squad.target !== NOBODY;
  watchProgress(army, squad, isHeld ? 'excused' : 'going');
}

export function stepSquads(army: Army): void {
  for (let i = 0; i < army.side.squads.length; i++) stepSquad(army, army.side.squads[i]);
}
