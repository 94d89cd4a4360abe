// Firing. The hit is rolled here, at the trigger; what it does waits for the round to land.

import { TAU, angleBetween, distance, headingTo, lerp, offset, pointOf, radians, type Point } from '../../base/math.ts';
import { between, chance, random } from '../../base/random.ts';
import { ticks } from '../../base/time.ts';
import type { GameEvent, Spot } from '../../protocol/events.ts';
import { eyeY, isActive, sizeOf } from '../../protocol/queries.ts';
import { NOBODY, type Body, type Gun } from '../../protocol/units.ts';
import { ACCURACY, FIRE, WEAPONS, type Weapon, type WeaponKind } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { bodyOf, reveal } from '../fog/contacts.ts';
import type { SimBody, SimSoldier } from '../world.ts';
import { dropTarget, isOnLastMagazine } from './targeting.ts';

const MOVING_MPS = 0.5;
const CARRY_ON = { leastM: 4, mostM: 28, stepM: 2 } as const;

/** How the man or machine behind a gun bends its figures. */
export type Handling = { hit: number; pause: number; isBraced: boolean };

/** The share of a standing man's chance of being hit that is left to this one, against fire from a point. */
export function exposure(owner: Army, man: SimSoldier, from: Point): number {
  const stance =
    man.pose === 'prone'
      ? ACCURACY.prone
      : man.pose === 'stand' || man.pose === 'climb' || man.pose === 'throw'
        ? 1
        : ACCURACY.kneeling;

  const post = man.location.kind === 'post' ? owner.work(man.location.work) : undefined;
  if (post?.kind === 'sandbags') {
    return angleBetween(headingTo(post, from), post.heading) <= radians(FIRE.sandbagArcDeg)
      ? ACCURACY.sandbags * stance
      : stance;
  }
  if (post?.kind === 'platform') return ACCURACY.platform * stance;
  const isCovered = post || owner.ground.hasCover(man.x, man.z, from.x, from.z, FIRE.coverReachM);
  return isCovered ? stance * ACCURACY.lowCover : stance;
}

function hitChance(army: Army, shooter: Body, weapon: Weapon, target: SimBody, handling: Handling): number {
  let hit =
    weapon.hit *
    handling.hit *
    army.side.rules.hit *
    lerp(1, weapon.atFullRange, Math.min(1, distance(shooter, target) / weapon.rangeM));
  if (Math.abs(shooter.speed) > MOVING_MPS) hit *= ACCURACY.moving;

  // A burst is aimed at the ground that a man is on, and his cover counts when it goes off.
  if (target.kind === 'soldier') return weapon.splashM > 0 ? hit : hit * exposure(army.enemy, target, shooter);

  hit = Math.min(ACCURACY.best, hit * ACCURACY.atVehicle);
  if (target.pose !== 'flying' || weapon.round !== 'rocket' || weapon.guided) return hit;
  return hit * (handling.isBraced ? ACCURACY.bracedRocketAtAircraft : ACCURACY.rocketAtAircraft);
}

function onGround(army: Army, { x, z }: Point): Spot {
  return { x, y: army.ground.footY(x, z), z };
}

/** A flat-flying miss goes on past its target until it meets the ground or a wall. */
function carryOn(army: Army, near: Point, heading: number): Spot {
  const goesM = between(army.side.random, CARRY_ON.leastM, CARRY_ON.mostM);
  const step = offset({ x: 0, z: 0 }, heading, CARRY_ON.stepM);
  const at = pointOf(near);
  for (let goneM = 0; goneM < goesM; goneM += CARRY_ON.stepM) {
    at.x += step.x;
    at.z += step.z;
    if (!army.ground.canStand('foot', at.x, at.z)) break;
  }
  return onGround(army, at);
}

function centreOf(target: SimBody): Spot {
  const heightM = target.kind !== 'soldier' ? sizeOf(target.kind).heightM / 2 : target.pose === 'prone' ? 0.4 : 1.2;
  return { x: target.x, y: target.y + heightM, z: target.z };
}

function flightS(weapon: Weapon, rangeM: number): number {
  return weapon.indirect ? FIRE.mortarFlightSPerRootM * Math.sqrt(rangeM) : rangeM / weapon.speedMps;
}

/** Sends one round at a seen enemy. Shooter and target are both given away by it. */
export function loose(army: Army, shooter: SimBody, kind: WeaponKind, target: SimBody, handling: Handling): void {
  const { enemy, side } = army;
  const weapon: Weapon = WEAPONS[kind];
  const heading = headingTo(shooter, target);
  const isHit = chance(side.random, hitChance(army, shooter, weapon, target, handling));
  const bursts = weapon.splashM > 0;

  let near = pointOf(target);
  let at =
    bursts && target.kind === 'soldier' ? onGround(army, offset(target, heading, FIRE.burstBeyondM)) : centreOf(target);
  if (!isHit) {
    const rangeM = distance(shooter, target);
    const scatterM =
      weapon.round === 'lobbed'
        ? FIRE.lobbedScatterM + rangeM * FIRE.lobbedScatterPerM
        : FIRE.scatterM + rangeM * FIRE.scatterPerM;
    near = offset(
      target,
      random(side.random) * TAU,
      scatterM * between(side.random, bursts ? 0.6 : 0.2, bursts ? 1.5 : 1),
    );
    at = bursts || weapon.round === 'shell' ? onGround(army, near) : carryOn(army, near, heading);
    if (target.pose === 'flying') at.y = target.y + 3;
  }

  const flight = flightS(weapon, distance(shooter, at));
  const hits = isHit && !(bursts && target.kind === 'soldier') ? target.id : NOBODY;
  side.rounds.push({
    weapon: kind,
    landTick: army.world.tick + Math.max(1, ticks(flight)),
    hits,
    from: headingTo(target, shooter),
    near,
    at,
  });

  const from = { x: shooter.x, y: eyeY(shooter), z: shooter.z };
  const shot: GameEvent = {
    kind: 'shot',
    team: army.team,
    unit: shooter.id,
    weapon: kind,
    from,
    to: at,
    flightS: flight,
  };
  army.emit(shot);
  enemy.emit({ ...shot, unit: reveal(enemy, shooter).id });
  reveal(army, target);
}

function pauseS(army: Army, shooter: Body, weapon: Weapon, target: Body, handling: Handling): number {
  if (shooter.kind !== 'soldier') return weapon.pauseS * between(army.side.random, 0.9, 1.1);
  const withRange = weapon.antiArmour ? 1 : lerp(0.6, 1.5, distance(shooter, target) / weapon.rangeM);
  const leadS = weapon.antiArmour && target.pose === 'flying' ? FIRE.leadsAircraftS : 0;
  return leadS + weapon.pauseS * withRange * handling.pause * between(army.side.random, 0.7, 1.3);
}

/** Fires the next round of a gun that is ready and on its target. */
export function pullTrigger(army: Army, shooter: SimBody, gun: Gun, handling: Handling): void {
  const contact = army.contact(gun.target);
  const target = contact?.seen ? bodyOf(army, contact) : undefined;
  if (!target || !isActive(target)) return dropTarget(gun);

  const weapon: Weapon = WEAPONS[gun.weapon];
  if (gun.burstLeft > 0) handling.hit *= ACCURACY.laterInBurst;
  else gun.burstLeft = isOnLastMagazine(gun) ? Math.min(weapon.burst, FIRE.lastMagazineBurst) : weapon.burst;

  loose(army, shooter, gun.weapon, target, handling);
  gun.burstLeft--;

  const isSpent = weapon.magazine > 0 && --gun.rounds % weapon.magazine === 0;
  if (isSpent) gun.burstLeft = 0;
  let waitS = gun.burstLeft > 0 ? weapon.burstGapS : pauseS(army, shooter, weapon, target, handling);

  if (isSpent && gun.rounds === 0) {
    dropTarget(gun);
  } else if (isSpent && weapon.magazine > 1) {
    waitS += weapon.reloadS;
    army.emit({ kind: 'reloading', team: army.team, unit: shooter.id });
  }
  gun.readyTick = army.world.tick + ticks(waitS);
}
