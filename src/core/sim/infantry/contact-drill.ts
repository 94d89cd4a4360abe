// What a squad does about the enemy by itself: notices him, springs its ambush, and stops to fight.

import { length, lengthSquared, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isActive, isWork } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import { FORMATION, SIGHT } from '../../rules/infantry.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { WORKS } from '../../rules/works.ts';
import { STAGGER_TICKS, type Army } from '../army.ts';
import type { SimContact, SimSoldier, SimSquad, SimUnit } from '../world.ts';
import { isWithSquad } from './ranks.ts';

/** A halt outlasts its cause by this long, so that a squad does not stutter between two targets. */
const LINGER_S = 2;

export function nearestSeenEnemy(army: Army, to: Point, rangeM: number): SimContact | undefined {
  if (army.side.rules.peaceful) return undefined;
  const { seenMen, seenHardware } = army;
  const { x, z } = to;
  let best = seenMen.nearest(x, z, rangeM, 1) > 0 ? seenMen.found[0] : undefined;
  for (let i = seenHardware.within(x, z, best ? length(best.x - x, best.z - z) : rangeM) - 1; i >= 0; i--) {
    const contact = seenHardware.found[i];
    if (isWork(contact)) continue;
    if (!best || lengthSquared(contact.x - x, contact.z - z) < lengthSquared(best.x - x, best.z - z)) best = contact;
  }
  return best;
}

/** Whether fire has come its way since it last looked. */
export function isUnderFire(army: Army, unit: SimUnit): boolean {
  return army.world.tick - unit.firedOnTick <= STAGGER_TICKS;
}

export function springAmbush(army: Army, unit: SimUnit): void {
  unit.fire = 'at-will';
  army.emit({ kind: 'ambush', team: army.team, unit: unit.id });
}

/** The range inside which this man's target stops the squad, under its order. */
function haltRangeM(squad: SimSquad, man: SimSoldier): number {
  const weapon = WEAPONS[man.gun.weapon];
  switch (squad.order.kind) {
    case 'attack-move':
    case 'patrol':
      // The machine gun alone is no reason to stop beyond the rifles' reach.
      return weapon.burst > 1 ? WEAPONS.rifle.rangeM : weapon.rangeM;
    case 'attack':
      return weapon.antiArmour && man.gun.target === squad.order.target ? weapon.haltM : WEAPONS.rifle.haltM;
    case 'retreat':
    case 'rout':
      return 0;
    default:
      return FORMATION.plainMoveHaltM;
  }
}

function isStumbledOn(army: Army, squad: SimSquad): boolean {
  const { men } = squad;
  for (let i = 0; i < men.length; i++)
    if (isActive(men[i]) && nearestSeenEnemy(army, men[i], FORMATION.ambushM)) return true;
  return false;
}

/** Once in five ticks: whom the squad is fighting, whom it fears, and whether that stops it. */
export function senseEnemy(army: Army, squad: SimSquad): void {
  const { inner } = squad;
  inner.threat = nearestSeenEnemy(army, squad, SIGHT.soldierM)?.id ?? NOBODY;

  if (squad.fire === 'hold' && (isUnderFire(army, squad) || isStumbledOn(army, squad))) springAmbush(army, squad);

  let targetM = Infinity;
  squad.target = NOBODY;
  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    const target = man.gun.target === NOBODY ? undefined : army.contact(man.gun.target);
    if (!target || !isWithSquad(man, squad)) continue;

    const rangeM = length(man.x - target.x, man.z - target.z);
    // A plain move does not stop to chip at a work that cannot shoot back.
    const walksPast = squad.order.kind === 'move' && isWork(target) && WORKS[target.kind].weapon === null;
    if (!walksPast && rangeM <= haltRangeM(squad, man)) inner.haltUntil = army.world.tick + ticks(LINGER_S);
    if (rangeM < targetM) {
      targetM = rangeM;
      squad.target = target.id;
    }
  }
}
