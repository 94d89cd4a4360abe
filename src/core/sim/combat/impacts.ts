// What a round does when it arrives. There is no friendly fire.

import { distance, isWithin, length, lerp } from '../../base/math.ts';
import { chance } from '../../base/random.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { canHarm, isVehicle, sizeOf } from '../../protocol/queries.ts';
import { NOBODY, type Commanded } from '../../protocol/units.ts';
import { SUPPRESSION } from '../../rules/infantry.ts';
import { COLLAPSE, FIRE, WEAPONS, type Weapon } from '../../rules/weapons.ts';
import { WORKS } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import type { Round, SimSoldier } from '../world.ts';
import { damageHardware, hurtMan } from './casualties.ts';

type Struck = Extract<GameEvent, { kind: 'impact' }>['on'];

/** The longest hull, from its middle. */
const HULL_REACH_M = 8;

function noteFire(army: Army, unit: Commanded, round: Round): void {
  unit.firedOnTick = army.world.tick;
  unit.firedOnFrom = round.from;
}

function fell(army: Army, man: SimSoldier, round: Round, kill: number): void {
  const dies = kill >= 1 || chance(army.side.random, kill * army.side.rules.damage);
  noteFire(army, army.enemy.squadOf(man), round);
  hurtMan(army.enemy, man, dies ? 'dead' : 'wounded', round.weapon);
}

function strike(army: Army, round: Round, weapon: Weapon): Struck | null {
  const target = round.hits === NOBODY ? undefined : army.enemy.body(round.hits);
  if (!target || target.pose === 'absent') return null;

  if (target.kind === 'soldier') {
    fell(army, target, round, weapon.kill);
    return 'man';
  }
  if (isVehicle(target)) noteFire(army, target, round);
  damageHardware(army.enemy, target, weapon.vehicleDamage * army.side.rules.damage, round.weapon, round.from);
  return 'metal';
}

function isShelteredFrom(army: Army, man: SimSoldier, { at }: Round): boolean {
  const post = man.location.kind === 'post' ? army.enemy.work(man.location.work) : undefined;
  if (post) return !isWithin(post, at, WORKS[post.kind].lengthM / 2);
  return army.ground.hasCover(man.x, man.z, at.x, at.z, FIRE.coverReachM);
}

function splash(army: Army, round: Round, weapon: Weapon): void {
  const { men, hardware } = army.enemy;
  const { at } = round;

  for (const man of men.found.slice(0, men.within(at.x, at.z, weapon.splashM))) {
    if (!army.ground.inSight(at.x, at.y + 1.2, at.z, man.x, man.y + 1.2, man.z)) continue;
    const closeness = 1 - distance(man, at) / weapon.splashM;
    const weight =
      closeness *
      (isShelteredFrom(army, man, round) ? FIRE.splashInCover : 1) *
      (man.pose === 'prone' ? FIRE.splashProne : 1);
    if (chance(army.side.random, weight * weapon.fragment)) fell(army, man, round, weapon.kill * lerp(0.5, 1, weight));
  }

  for (const body of hardware.found.slice(0, hardware.within(at.x, at.z, weapon.splashM + HULL_REACH_M))) {
    const weight = 1 - Math.max(0, distance(body, at) - sizeOf(body.kind).widthM / 2) / weapon.splashM;
    if (weight <= 0 || body.id === round.hits || body.pose === 'flying' || !canHarm(round.weapon, body)) continue;
    damageHardware(
      army.enemy,
      body,
      (weight * weapon.vehicleDamage * army.side.rules.damage) / 2,
      round.weapon,
      round.from,
    );
  }
}

function suppress(army: Army, round: Round, weapon: Weapon): void {
  const { enemy } = army;
  const reachM = weapon.round === 'bullet' ? SUPPRESSION.bulletReachM : SUPPRESSION.blastReachM;

  for (let i = enemy.men.within(round.near.x, round.near.z, reachM) - 1; i >= 0; i--) {
    const man = enemy.men.found[i];
    const squad = enemy.squadOf(man);
    const amount = weapon.suppression * lerp(1, 0.5, length(man.x - round.near.x, man.z - round.near.z) / reachM);
    man.suppression = Math.min(
      1,
      man.suppression + amount * (man.location.kind === 'post' ? SUPPRESSION.inPosition : 1),
    );
    noteFire(army, squad, round);
  }
}

/** Wears down the buildings that an explosive round lands on or beside. */
function shellBuildings(army: Army, round: Round, weapon: Weapon): boolean {
  const { world, ground } = army;
  const { x, z } = round.at;
  const struck = ground.obstaclesNear(x, z, COLLAPSE.directM);

  for (const building of weapon.splashM > 0 ? ground.obstaclesNear(x, z, weapon.splashM) : struck) {
    if (building.class !== 'building' || world.rubble.includes(building.id)) continue;

    const shells =
      (world.shelled[building.id] ?? 0) + weapon.demolition * (struck.includes(building) ? 1 : COLLAPSE.nearBurst);
    const byVolume = Math.round((building.widthM * building.lengthM * building.heightM) / COLLAPSE.cubicMPerShell);
    world.shelled[building.id] = shells;
    if (shells < Math.min(COLLAPSE.mostShells, Math.max(COLLAPSE.fewestShells, byVolume)) - 1e-9) continue;

    // A house coming down is seen for miles, so both sides know of it.
    world.rubble.push(building.id);
    const at = { x: building.x, y: ground.terrain.groundY(building.x, building.z), z: building.z };
    for (const witness of [army, army.enemy]) {
      witness.side.fieldVersion++;
      witness.emit({ kind: 'collapsed', team: army.team, prop: building.id, at });
    }
  }
  return struck.some((obstacle) => obstacle.class === 'building' || obstacle.class === 'solid');
}

function land(army: Army, round: Round): void {
  const weapon: Weapon = WEAPONS[round.weapon];
  const { at } = round;
  const isInAir = at.y > army.ground.topY(at.x, at.z) + 6;

  let on = strike(army, round, weapon) ?? (isInAir ? 'air' : 'ground');
  if (!isInAir) {
    if (weapon.splashM > 0) splash(army, round, weapon);
    suppress(army, round, weapon);
    if (on === 'ground' && weapon.demolition > 0 && shellBuildings(army, round, weapon)) on = 'building';
  }

  const impact: GameEvent = { kind: 'impact', team: army.team, weapon: round.weapon, at, on };
  army.emit(impact);
  army.enemy.emit(impact);
}

export function landRounds(army: Army): void {
  const { rounds } = army.side;
  let kept = 0;
  for (let i = 0; i < rounds.length; i++) {
    const round = rounds[i];
    if (round.landTick <= army.world.tick) land(army, round);
    else rounds[kept++] = round;
  }
  if (kept < rounds.length) rounds.length = kept;
}
