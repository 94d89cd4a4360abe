import {
  HALF_PI,
  angleBetween,
  distance,
  headingTo,
  isShort,
  isWithin,
  lerp,
  nearest,
  offset,
  pointOf,
  type Point,
} from '../../base/math.ts';
import { seconds, ticks } from '../../base/time.ts';
import { rearOf } from '../../protocol/landing.ts';
import { countFit, isActive, isArmour, isPosted, isStandingFob } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import { RESOLVE } from '../../rules/co.ts';
import { MORALE, NERVE, type Nerve } from '../../rules/infantry.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import { giveOrder } from '../orders.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { isUnderFire } from './contact-drill.ts';
import { threatHeading } from './settle.ts';

const STEPS: readonly Nerve[] = ['steady', 'shaken', 'pinned', 'broken'];
/** A cornered squad must not search for a way out at every look. */
const LEAST_REST_S = 3;
const STEP_S = seconds(STAGGER_TICKS);

/** Scratch. */
const shock = { amount: 0.5 };

function isAtHome(army: Army, squad: SimSquad): boolean {
  const rear = rearOf(army, squad);
  return (
    isShort(squad.x - rear.x, squad.z - rear.z, MORALE.homeBaseM) ||
    army.hardware.some(squad.x, squad.z, MORALE.homeFobM, isStandingFob)
  );
}

function drainMorale(army: Army, squad: SimSquad): void {
  let drain = shock.amount * RESOLVE[army.side.resolve].drain;
  if (countFit(squad) <= squad.men.length / 2) drain *= MORALE.drainAtHalfStrength;
  if (squad.men.some(isPosted)) drain *= MORALE.drainInPosition;
  if (isAtHome(army, squad)) drain *= MORALE.drainAtHome;
  squad.morale = Math.max(0, squad.morale - drain);
}

export function shake(army: Army, squad: SimSquad, amount: number): void {
  shock.amount = amount;
  drainMorale(army, squad);
}

function canAnswerArmour(man: SimSoldier): boolean {
  return isActive(man) && WEAPONS[man.gun.weapon].antiArmour && man.gun.rounds > 0;
}

function facesArmourUnarmed(army: Army, squad: SimSquad): boolean {
  if (army.side.rules.peaceful || !army.seenHardware.some(squad.x, squad.z, MORALE.armourM, isArmour)) return false;
  return !squad.men.some(canAnswerArmour);
}

function isNearFriends({ men }: Army, squad: SimSquad): boolean {
  for (let i = men.within(squad.x, squad.z, MORALE.friendsM) - 1; i >= 0; i--)
    if (men.found[i].squad !== squad.id) return true;
  return false;
}

function recover(army: Army, squad: SimSquad, fit: number): void {
  const mates = squad.men.length - 1;
  const ceiling = mates > 0 ? lerp(MORALE.lowestCeiling, 1, (fit - 1) / mates) : 1;
  if (squad.morale >= ceiling) return;

  const isSafe = squad.nerve === 'broken' && squad.inner.threat === NOBODY;
  let perS = (isSafe ? MORALE.brokenRecoveryPerS : MORALE.recoveryPerS) * (fit === 1 ? MORALE.recoveryAlone : 1);
  if (isAtHome(army, squad)) perS *= MORALE.recoveryAtHome;
  else if (isNearFriends(army, squad)) perS *= MORALE.recoveryNearFriends;
  squad.morale = Math.min(ceiling, squad.morale + perS * RESOLVE[army.side.resolve].recovery * STEP_S);
}

/** The far side of the nearest thing that hides a man, if there is one that is not toward the enemy. */
function hidingPlace(army: Army, squad: SimSquad, threat: number): Point | undefined {
  const spots = army.knownGround
    .obstaclesNear(squad.x, squad.z, MORALE.routCoverM)
    .filter((obstacle) => obstacle.class !== 'barrier' && obstacle.class !== 'fence')
    .map((obstacle) => offset(obstacle, threat, -Math.max(obstacle.widthM, obstacle.lengthM) / 2 - 2));
  return nearest(
    spots,
    squad,
    (spot) => distance(spot, squad) > 10 && angleBetween(headingTo(squad, spot), threat) > HALF_PI,
  );
}

function rout(army: Army, squad: SimSquad): void {
  const threat = threatHeading(army, squad) ?? headingTo(squad, army.view.enemyBase);
  const rear = rearOf(army, squad);
  const homes = [
    rear,
    ...army.map.places.filter(
      (place, index) => army.world.places[index].owner === army.team && !isWithin(place, squad, 2 * place.radiusM),
    ),
    ...army.side.works.filter((work) => work.kind === 'fob'),
  ];
  const refuge = nearest<Point>(
    homes,
    squad,
    (home) => home === rear || angleBetween(headingTo(squad, home), threat) > 1,
  )!;
  const home = isWithin(refuge, squad, MORALE.routHomeM)
    ? pointOf(refuge)
    : offset(squad, headingTo(squad, refuge), MORALE.routHomeM);
  giveOrder(army, squad, { kind: 'rout', to: hidingPlace(army, squad, threat) ?? pointOf(home), home });
}

/** Whether a broken squad that has stopped running, short of home, has been caught. */
function mustRunAgain(army: Army, squad: SimSquad): boolean {
  if (squad.nerve !== 'broken' || squad.order.kind !== 'idle' || !isUnderFire(army, squad)) return false;
  return (
    army.world.tick - squad.orderTick >= ticks(LEAST_REST_S) && !isWithin(squad, rearOf(army, squad), MORALE.homeBaseM)
  );
}

function settleNerve(army: Army, squad: SimSquad): void {
  let step = STEPS.indexOf(squad.nerve);
  while (step < STEPS.length - 1 && squad.morale < NERVE[STEPS[step + 1]].enteredBelow) step++;
  while (step > 0 && squad.morale >= NERVE[STEPS[step]].leftAt) step--;

  const nerve = STEPS[step];
  if (nerve === squad.nerve) return;
  squad.nerve = nerve;
  army.emit({ kind: 'nerve', team: army.team, unit: squad.id, nerve });

  if (nerve === 'broken') rout(army, squad);
  else if (squad.order.kind === 'rout') giveOrder(army, squad, { kind: 'idle' });
}

/** Once in five ticks, for a squad with anyone fit. */
export function stepMorale(army: Army, squad: SimSquad): void {
  const fit = countFit(squad);
  let suppression = 0;
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    if (isActive(man)) suppression += man.suppression / fit;
  }

  const armourPerS = squad.men.some(isActive) && facesArmourUnarmed(army, squad) ? MORALE.armourPerS : 0;
  const isCalm =
    suppression < MORALE.calmSuppression &&
    armourPerS === 0 &&
    army.world.tick - squad.hitTick >= ticks(MORALE.calmAfterS);

  if (!isCalm) shake(army, squad, (suppression * MORALE.underFirePerS + armourPerS) * STEP_S);
  else if (squad.target === NOBODY) recover(army, squad, fit);
  settleNerve(army, squad);
  if (mustRunAgain(army, squad)) rout(army, squad);
}
