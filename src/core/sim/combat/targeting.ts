// Whom a gun is on. It chooses among what its side sees, so a hidden enemy cannot sway it.

import { isShort, length, lerp } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { canHarm, isActive, isArmour } from '../../protocol/queries.ts';
import { NOBODY, type Body, type Gun, type Id } from '../../protocol/units.ts';
import { FIRE, WEAPONS, type Weapon, type WeaponKind } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { hasLineOfSight } from '../fog/sighting.ts';
import type { SpatialGrid } from '../spatial-grid.ts';
import type { SimBody, SimContact } from '../world.ts';

const CANDIDATES = 5;
/** A gun keeps a good target this long before it looks for a better one. */
const RETHINK_TICKS = 20;

const HARMED_BY = new Map(
  (Object.keys(WEAPONS) as WeaponKind[]).map((kind) => [kind, (target: Body): boolean => canHarm(kind, target)]),
);

export function isOnLastMagazine(gun: Gun): boolean {
  const { magazine, magazines } = WEAPONS[gun.weapon];
  return magazines > 1 && gun.rounds <= magazine;
}

/** How far a gun will shoot, with what it has left. */
function reachM(gun: Gun): number {
  const { rangeM, magazine, antiArmour } = WEAPONS[gun.weapon];
  if (magazine > 0 && gun.rounds === 0) return 0;
  if (!isOnLastMagazine(gun)) return rangeM;
  return rangeM * (antiArmour ? FIRE.lastRocketShare : FIRE.lastMagazineShare);
}

/** Whether the enemy stands bunched round this man. */
export function isInKnot(army: Army, man: Body, radiusM: number): boolean {
  return army.seenMen.count(man.x, man.z, radiusM) >= FIRE.knotMen;
}

/** A rocket is spent on men only when they are close or bunched, and never the last one. */
function isWorthRocket(army: Army, shooter: Body, gun: Gun, man: Body): boolean {
  if (isOnLastMagazine(gun)) return false;
  const weapon = WEAPONS[gun.weapon];
  const dx = shooter.x - man.x;
  const dz = shooter.z - man.z;
  return (
    isShort(dx, dz, FIRE.rocketAtManM) ||
    (isShort(dx, dz, weapon.haltM || weapon.rangeM) && isInKnot(army, man, FIRE.knotM))
  );
}

function canEngage(army: Army, shooter: Body, gun: Gun, target: SimContact | undefined): target is SimContact {
  if (!target?.seen || !isActive(target) || !canHarm(gun.weapon, target)) return false;

  const weapon: Weapon = WEAPONS[gun.weapon];
  const rangeM = length(shooter.x - target.x, shooter.z - target.z);
  if (rangeM > reachM(gun) || rangeM < weapon.minRangeM) return false;
  if (weapon.antiArmour && target.kind === 'soldier' && !isWorthRocket(army, shooter, gun, target)) return false;
  return weapon.indirect || hasLineOfSight(army, shooter, target);
}

function firstOf(
  army: Army,
  shooter: Body,
  gun: Gun,
  grid: SpatialGrid<SimContact>,
  rangeM: number,
  accept?: (target: Body) => boolean,
): Id {
  if (grid.isEmpty) return NOBODY;

  // What is too close for a mortar must not crowd out what it can reach.
  const count = grid.nearest(
    shooter.x,
    shooter.z,
    rangeM,
    accept || WEAPONS[gun.weapon].indirect ? 3 * CANDIDATES : CANDIDATES,
    accept,
  );
  for (let i = 0; i < count; i++) {
    const target = grid.found[i];
    if (canEngage(army, shooter, gun, target)) return target.id;
  }
  return NOBODY;
}

function bestTarget(army: Army, shooter: Body, gun: Gun): Id {
  const { seenMen, seenHardware } = army;
  const weapon: Weapon = WEAPONS[gun.weapon];
  const rangeM = reachM(gun);

  // Cannon deal first with the men who may be about to fire a rocket; small arms always prefer men.
  const menFirstM = weapon.antiArmour ? 0 : weapon.round === 'shell' ? FIRE.cannonMenFirstM : rangeM;
  return (
    (menFirstM > 0 ? firstOf(army, shooter, gun, seenMen, Math.min(menFirstM, rangeM)) : NOBODY) ||
    (weapon.round !== 'bullet' ? firstOf(army, shooter, gun, seenHardware, rangeM, isArmour) : NOBODY) ||
    firstOf(army, shooter, gun, seenHardware, rangeM, HARMED_BY.get(gun.weapon)) ||
    (menFirstM < rangeM ? firstOf(army, shooter, gun, seenMen, rangeM) : NOBODY)
  );
}

export function dropTarget(gun: Gun): void {
  gun.target = NOBODY;
  gun.burstLeft = 0;
}

/** Once in five ticks. `ordered` comes first if the gun can bear on it; A man's suppression slows his aim. */
export function chooseTarget(army: Army, shooter: SimBody, gun: Gun, ordered: Id): void {
  if (army.seenMen.isEmpty && army.seenHardware.isEmpty) return dropTarget(gun);

  let target: Id;
  if (ordered !== NOBODY && canEngage(army, shooter, gun, army.contact(ordered))) target = ordered;
  else if (
    gun.target !== NOBODY &&
    !army.isTurnOf(shooter.id, RETHINK_TICKS) &&
    canEngage(army, shooter, gun, army.contact(gun.target))
  )
    return;
  else target = bestTarget(army, shooter, gun);

  if (target === gun.target) return;
  const isFresh = gun.target === NOBODY;
  dropTarget(gun);
  gun.target = target;
  if (target === NOBODY || !isFresh) return;

  const weapon = WEAPONS[gun.weapon];
  const suppression = shooter.kind === 'soldier' ? shooter.suppression : 0;
  const { x, z } = army.contact(target)!;
  const aimS = weapon.aimS * lerp(0.5, 1.5, length(shooter.x - x, shooter.z - z) / weapon.rangeM) * (1 + suppression);
  gun.readyTick = Math.max(gun.readyTick, army.world.tick + ticks(aimS));
}
