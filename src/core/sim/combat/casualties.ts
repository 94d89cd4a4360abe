import { angleBetween, PI } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import type { GameEvent } from '../../protocol/events.ts';
import { isVehicle } from '../../protocol/queries.ts';
import { WALL_DAMAGE } from '../../rules/hold.ts';
import { MORALE, RESPAWN } from '../../rules/infantry.ts';
import { VEHICLES } from '../../rules/units.ts';
import { WEAPONS, type WeaponKind } from '../../rules/weapons.ts';
import { WORKS } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { reportFate, spotOf } from '../fog/contacts.ts';
import { shake } from '../infantry/morale.ts';
import { sinkCargo } from '../landing/cargo.ts';
import { standDownMan } from '../orders.ts';
import { loseVehicle } from '../vehicles/muster.ts';
import { leavePerch } from '../works/ladders.ts';
import { destroyWork } from '../works/lifecycle.ts';
import type { SimSoldier, SimSquad, SimVehicle, SimWork } from '../world.ts';

/** Squadmates who die within a few seconds of the first wait for the last, and return together. */
function joinWave(army: Army, squad: SimSquad, man: SimSoldier): void {
  const { tick } = army.world;
  const dueTick = tick + ticks(army.side.rules.respawnS);
  const dead = squad.men.flatMap(({ condition }) => (condition.kind === 'dead' ? [condition] : []));

  const closedWaves = dead.filter((mate) => tick - mate.sinceTick > ticks(RESPAWN.waveS)).map((mate) => mate.dueTick);
  for (const mate of dead) if (!closedWaves.includes(mate.dueTick)) mate.dueTick = dueTick;
  man.condition = { kind: 'dead', sinceTick: tick, dueTick };
}

function shakeWitnesses(army: Army, squad: SimSquad, man: SimSoldier): void {
  const count = army.men.within(man.x, man.z, MORALE.neighbourM);
  const neighbours = new Set(army.men.found.slice(0, count).map((witness) => army.squadOf(witness)));
  for (const neighbour of neighbours) if (neighbour !== squad) shake(army, neighbour, MORALE.neighbourCasualty);
}

/** Fells one of the army's own men. A second hit kills. */
export function hurtMan(army: Army, man: SimSoldier, hit: 'wounded' | 'dead', weapon: WeaponKind | null): void {
  leavePerch(army, man);
  const squad = army.squadOf(man);
  const wasFit = man.condition.kind === 'fit';
  const outcome = wasFit ? hit : 'dead';
  const aboard = man.location.kind === 'aboard' || man.location.kind === 'embarked';
  const event: GameEvent = {
    kind: 'casualty',
    team: army.team,
    unit: man.id,
    kit: man.kit,
    outcome,
    weapon,
    at: spotOf(man),
    heading: man.heading,
    aboard,
  };
  reportFate(army, man, event);

  if (wasFit) {
    squad.hitTick = army.world.tick;
    shakeWitnesses(army, squad, man);
  }
  shake(army, squad, !wasFit ? MORALE.bledOut : outcome === 'dead' ? MORALE.killed : MORALE.wounded);

  standDownMan(man);
  man.location = { kind: 'field' };
  man.health = 0;

  if (outcome === 'wounded') {
    man.condition = { kind: 'wounded', sinceTick: army.world.tick, aid: 0 };
    man.pose = 'wounded';
    return;
  }
  joinWave(army, squad, man);
  man.pose = 'absent';
  army.side.stats.lost.men++;
  army.enemy.side.stats.kills++;
}

export function destroyVehicle(army: Army, vehicle: SimVehicle, weapon: WeaponKind): void {
  const { id, kind, heading } = vehicle;
  reportFate(army, vehicle, {
    kind: 'destroyed',
    team: army.team,
    unit: id,
    what: kind,
    weapon,
    at: spotOf(vehicle),
    heading,
  });
  army.charge('vehicles', VEHICLES[kind].tickets);
  army.side.stats.lost.vehicles++;
  army.enemy.side.stats.kills++;
  if (kind === 'craft') sinkCargo(army, vehicle, weapon);
  loseVehicle(army, vehicle);
}

/** The factor on an explosive hit that comes from a heading: front and rear are a quarter of the circle each. */
function facingFactor(vehicle: SimVehicle, from: number): number {
  const [front, side, rear] = VEHICLES[vehicle.kind].facings;
  const angle = angleBetween(from, vehicle.heading);
  return angle <= PI / 4 ? front : angle >= (3 * PI) / 4 ? rear : side;
}

/** Damages one of the army's own vehicles or works. `from` is the heading back to the shooter. */
export function damageHardware(
  army: Army,
  body: SimVehicle | SimWork,
  damage: number,
  weapon: WeaponKind,
  from: number,
): void {
  const fullHp = isVehicle(body) ? VEHICLES[body.kind].hp : WORKS[body.kind].hp;
  // One burst can reach a landing craft and then the cargo that has just sunk with it.
  if (fullHp === 0 || body.pose === 'absent') return;

  const isExplosive = WEAPONS[weapon].round !== 'bullet';
  const workFactor = body.kind === 'wall' ? WALL_DAMAGE[isExplosive ? 'explosive' : 'bullet'] : 1;
  body.hp = Math.max(0, body.hp - damage * (isExplosive && isVehicle(body) ? facingFactor(body, from) : workFactor));
  body.hitTick = army.world.tick;
  if (body.pose !== 'site') body.health = body.hp / fullHp;
  if (body.hp > 0) return;

  if (isVehicle(body)) destroyVehicle(army, body, weapon);
  else destroyWork(army, body, weapon);
}
