// Firing. The hit is rolled here, at the trigger; what it does waits for the round to land.

import {
  TAU,
  angleBetween,
  cos,
  headingOf,
  headingTo,
  length,
  lerp,
  offset,
  pointOf,
  radians,
  sin,
  type Point,
} from '../../base/math.ts';
import { between, chance, random } from '../../base/random.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { ticks } from '../../base/time.ts';
import type { Spot } from '../../protocol/events.ts';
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

// Scratch: the shot that is being fired, and where a miss has got to.
const latestHandling: Handling = { hit: 0.5, pause: 0.5, isBraced: false };
const shot = { rangeM: 0.5, bearing: 0.5 };
const stray = new ScratchPoint();

/** It is good until the next call. */
export function handled(hit: number, pause: number, isBraced: boolean): Handling {
  latestHandling.hit = hit;
  latestHandling.pause = pause;
  latestHandling.isBraced = isBraced;
  return latestHandling;
}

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
    lerp(1, weapon.atFullRange, Math.min(1, shot.rangeM / weapon.rangeM));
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
function carryOn(army: Army, near: Point): Spot {
  const goesM = between(army.side.random, CARRY_ON.leastM, CARRY_ON.mostM);
  const stepX = sin(shot.bearing) * CARRY_ON.stepM;
  const stepZ = -cos(shot.bearing) * CARRY_ON.stepM;
  stray.at(near.x, near.z);
  for (let goneM = 0; goneM < goesM; goneM += CARRY_ON.stepM) {
    stray.at(stray.x + stepX, stray.z + stepZ);
    if (!army.ground.canStand('foot', stray.x, stray.z)) break;
  }
  return onGround(army, stray);
}

function centreOf(target: SimBody): Spot {
  const heightM = target.kind !== 'soldier' ? sizeOf(target.kind).heightM / 2 : target.pose === 'prone' ? 0.4 : 1.2;
  return { x: target.x, y: target.y + heightM, z: target.z };
}

function flightS(weapon: Weapon, rangeM: number): number {
  return weapon.indirect ? FIRE.mortarFlightSPerRootM * Math.sqrt(rangeM) : rangeM / weapon.speedMps;
}

/** Where a miss passes its target. */
function scatter({ side }: Army, weapon: Weapon, target: SimBody): Point {
  const bursts = weapon.splashM > 0;
  const scatterM =
    weapon.round === 'lobbed'
      ? FIRE.lobbedScatterM + shot.rangeM * FIRE.lobbedScatterPerM
      : FIRE.scatterM + shot.rangeM * FIRE.scatterPerM;
  const heading = random(side.random) * TAU;
  return offset(target, heading, scatterM * between(side.random, bursts ? 0.6 : 0.2, bursts ? 1.5 : 1));
}

function endOfHit(army: Army, weapon: Weapon, target: SimBody): Spot {
  const burstsBehind = weapon.splashM > 0 && target.kind === 'soldier';
  return burstsBehind ? onGround(army, offset(target, shot.bearing, FIRE.burstBeyondM)) : centreOf(target);
}

function endOfMiss(army: Army, weapon: Weapon, target: SimBody, near: Point): Spot {
  const at = weapon.splashM > 0 || weapon.round === 'shell' ? onGround(army, near) : carryOn(army, near);
  return target.pose === 'flying' ? { x: at.x, y: target.y + 3, z: at.z } : at;
}

/** Sends one round at a seen enemy. Shooter and target are both given away by it. */
export function loose(army: Army, shooter: SimBody, kind: WeaponKind, target: SimBody, handling: Handling): void {
  const { enemy, side, team } = army;
  const weapon: Weapon = WEAPONS[kind];
  const { x, z } = shooter;
  shot.rangeM = length(target.x - x, target.z - z);
  shot.bearing = headingOf(target.x - x, target.z - z);

  const isHit = chance(side.random, hitChance(army, shooter, weapon, target, handling));
  const near = isHit ? pointOf(target) : scatter(army, weapon, target);
  const at = isHit ? endOfHit(army, weapon, target) : endOfMiss(army, weapon, target, near);
  const flight = flightS(weapon, length(at.x - x, at.z - z));
  const hits = isHit && !(weapon.splashM > 0 && target.kind === 'soldier') ? target.id : NOBODY;
  side.rounds.push({
    weapon: kind,
    landTick: army.world.tick + Math.max(1, ticks(flight)),
    hits,
    from: headingOf(x - target.x, z - target.z),
    near,
    at,
  });

  const from = { x, y: eyeY(shooter), z };
  army.emit({ kind: 'shot', team, unit: shooter.id, weapon: kind, from, to: at, flightS: flight });
  enemy.emit({ kind: 'shot', team, unit: reveal(enemy, shooter).id, weapon: kind, from, to: at, flightS: flight });
  reveal(army, target);
}

/** The wait after the shot that has just been fired. */
function pauseS(army: Army, shooter: Body, weapon: Weapon, target: Body, handling: Handling): number {
  if (shooter.kind !== 'soldier') return weapon.pauseS * between(army.side.random, 0.9, 1.1);
  const withRange = weapon.antiArmour ? 1 : lerp(0.6, 1.5, shot.rangeM / weapon.rangeM);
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
