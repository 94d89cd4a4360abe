// The guns and grenades of men on foot.

import { headingOf, headingTo, isShort, length, lerp } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { NOBODY } from '../../protocol/units.ts';
import { MORALE, NERVE, SUPPRESSION } from '../../rules/infantry.ts';
import { ACCURACY, FIRE, GRENADES, WEAPONS } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { bodyOf } from '../fog/contacts.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { chooseTarget, dropTarget, isInKnot } from './targeting.ts';
import { handled, loose, pullTrigger, type Handling } from './trigger.ts';

function hasHandsFree(army: Army, man: SimSoldier): boolean {
  if (man.pose === 'dig' || man.pose === 'tend' || man.pose === 'climb') return false;
  return man.location.kind !== 'post' || army.work(man.location.work)?.guns.length === 0;
}

function handlingOf(army: Army, squad: SimSquad, man: SimSoldier): Handling {
  const nerve = NERVE[squad.nerve];
  return handled(
    nerve.hit * lerp(1, ACCURACY.fullySuppressed, man.suppression),
    nerve.pause * (man.suppression > SUPPRESSION.slowsFire ? SUPPRESSION.slowedPause : 1),
    army.world.tick - man.inner.movedTick >= ticks(FIRE.bracedAfterS),
  );
}

function aim(army: Army, squad: SimSquad, man: SimSoldier): void {
  const { gun } = man;
  if (squad.fire === 'hold' || !hasHandsFree(army, man)) dropTarget(gun);
  else chooseTarget(army, man, gun, squad.order.kind === 'attack' ? squad.order.target : NOBODY);

  let target = gun.target === NOBODY ? undefined : army.contact(gun.target);
  if (target && squad.nerve === 'broken' && !isShort(man.x - target.x, man.z - target.z, MORALE.brokenFireM)) {
    dropTarget(gun);
    target = undefined;
  }
  man.aiming = target !== undefined;
  if (target) man.aim = headingOf(target.x - man.x, target.z - man.z);
}

export function aimSmallArms(army: Army): void {
  const { squads } = army.side;
  for (let i = 0; i < squads.length; i++) {
    const squad = squads[i];
    for (let k = 0; k < squad.men.length; k++) {
      const man = squad.men[k];
      if (army.isTurnOf(man.id) && isActive(man)) aim(army, squad, man);
    }
  }
}

/** Whether bullets do badly against him. */
function deservesGrenade(army: Army, thrower: SimSoldier, target: SimSoldier): boolean {
  const { ground } = army;
  const { x, z } = target;
  return (
    target.location.kind === 'post' ||
    ground.inThicket(x, z) ||
    ground.hasCover(x, z, thrower.x, thrower.z, FIRE.coverReachM) ||
    isInKnot(army, target, WEAPONS.grenade.splashM) ||
    ground.obstaclesNear(x, z, GRENADES.nearBuildingM).some((obstacle) => obstacle.class === 'building')
  );
}

function tryGrenade(army: Army, squad: SimSquad, man: SimSoldier): boolean {
  const { seenMen } = army;
  const count = seenMen.nearest(man.x, man.z, WEAPONS.grenade.rangeM, 4);
  for (let i = 0; i < count; i++) {
    const target = bodyOf(army, seenMen.found[i]) as SimSoldier | undefined;
    if (!target || !isActive(target) || length(man.x - target.x, man.z - target.z) < WEAPONS.grenade.minRangeM)
      continue;
    if (army.men.count(target.x, target.z, GRENADES.clearOfFriendsM) > 0 || !deservesGrenade(army, man, target))
      continue;

    loose(army, man, 'grenade', target, handlingOf(army, squad, man));
    man.grenades--;
    man.aim = headingTo(man, target);
    man.inner.throwUntil = army.world.tick + ticks(GRENADES.throwS);
    man.gun.readyTick = Math.max(man.gun.readyTick, man.inner.throwUntil);
    return true;
  }
  return false;
}

function throwGrenade(army: Army, squad: SimSquad): void {
  const { tick } = army.world;
  if (tick < squad.inner.grenadeReadyTick || squad.fire === 'hold' || squad.nerve === 'broken') return;

  for (let i = 0; i < squad.men.length; i++) {
    const man = squad.men[i];
    const isAble =
      man.grenades > 0 && isActive(man) && man.suppression <= GRENADES.maxSuppression && hasHandsFree(army, man);
    if (!isAble || !tryGrenade(army, squad, man)) continue;
    squad.inner.grenadeReadyTick = tick + ticks(GRENADES.squadGapS);
    return;
  }
}

export function fireSmallArms(army: Army): void {
  const { tick } = army.world;
  const { squads } = army.side;
  for (let i = 0; i < squads.length; i++) {
    const squad = squads[i];
    for (let k = 0; k < squad.men.length; k++) {
      const man = squad.men[k];
      const { gun } = man;
      if (gun.target !== NOBODY && tick >= gun.readyTick && isActive(man))
        pullTrigger(army, man, gun, handlingOf(army, squad, man));
    }
    if (squad.inner.threat !== NOBODY && army.isTurnOf(squad.id)) throwGrenade(army, squad);
  }
}
