import { headingTo, offset, type Point } from '../../base/math.ts';
import { LONG_AGO, ticks } from '../../base/time.ts';
import { homeGround, isOnDeck } from '../../protocol/landing.ts';
import { countFit, isVehicle, sizeOf } from '../../protocol/queries.ts';
import { spawnsFor, type Spawn } from '../../protocol/spawns.ts';
import { RESPAWN } from '../../rules/infantry.ts';
import { RALLY } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import type { SimSoldier, SimSquad, SimVehicle, SimWork } from '../world.ts';
import { createGun, fullGrenades, placeMan, wedgeSpot } from './muster.ts';

const isGroundedVehicle = (body: SimVehicle | SimWork): boolean => isVehicle(body) && body.pose !== 'flying';

/** Whether any enemy man or vehicle, seen or not, is this close. A helicopter that passes overhead holds no ground. */
export function isEnemyWithin({ enemy }: Army, { x, z }: Point, rangeM: number): boolean {
  return enemy.men.count(x, z, rangeM) > 0 || enemy.hardware.some(x, z, rangeM, isGroundedVehicle);
}

/** Open ground beside a spawn, and not inside the FOB or vehicle itself. */
function arrivalPoint(army: Army, spawn: Spawn): Point {
  const body = army.body(spawn.id) as SimVehicle | SimWork | undefined;
  if (!body || isOnDeck(army.map, spawn)) return army.ground.nearestOpen('foot', spawn);
  return army.ground.nearestReachable(
    'foot',
    homeGround(army),
    offset(body, body.heading, -sizeOf(body.kind).lengthM / 2 - 2),
  );
}

function bringBack(army: Army, squad: SimSquad, men: SimSoldier[], spawn: Spawn): void {
  const { rules } = army.side;
  const point = arrivalPoint(army, spawn);
  const heading = headingTo(point, army.view.enemyBase);
  if (countFit(squad) === 0) {
    Object.assign(squad, point, { heading, morale: 1, nerve: 'steady' });
    squad.inner.facing = null;
    dropRoute(squad);
  }

  // A count of heads would miss a newcomer if another man fell at the same moment.
  if (squad.inner.settled) squad.inner.settled.men = 0;

  men.forEach((man, rank) => {
    placeMan(army, man, wedgeSpot(army, point, heading, rank));
    man.condition = { kind: 'fit' };
    man.pose = 'stand';
    man.health = 1;
    man.heading = man.aim = heading;
    man.suppression = 0;
    man.gun = createGun(man.gun.weapon);
    man.grenades = fullGrenades(man.kit);
    man.inner.patched = false;
    man.inner.airliftedUntil = man.inner.revealedUntil = LONG_AGO;
  });

  army.charge('men', men.length * (spawn.kind === 'rally' ? rules.rallyTickets : RESPAWN.tickets * rules.ticketPrice));
  army.emit({ kind: 'respawned', team: army.team, unit: squad.id, men: men.length, spawn: spawn.kind });
}

function openSpawns(army: Army, squad: SimSquad): Spawn[] {
  return spawnsFor(army.view, squad).filter((spawn) => !isEnemyWithin(army, spawn, RESPAWN.enemyClearM));
}

/** A rally point's wave brings back its squad's dead early, if that is where they would return. */
export function sendRallyWave(army: Army, rally: SimWork): void {
  const squad = army.own(rally.squad) as SimSquad | undefined;
  // One that is on the stage belongs to nobody.
  if (!squad) return;
  const latest = army.world.tick - ticks(RALLY.downAtLeastS);
  const men = squad.men.filter(({ condition }) => condition.kind === 'dead' && condition.sinceTick <= latest);
  if (men.length === 0 || army.side.rules.expendable) return;

  const spawns = openSpawns(army, squad);
  const isWipedOut = countFit(squad) === 0 && army.side.spawnChoice === 'nearest';
  const spawn = spawns.find(({ id }, rank) => id === rally.id && (rank === 0 || isWipedOut));
  if (spawn) bringBack(army, squad, men, spawn);
}

function isDue(army: Army, { condition }: SimSoldier): boolean {
  return condition.kind === 'dead' && condition.dueTick <= army.world.tick;
}

function hasMenDue(army: Army, { men }: SimSquad): boolean {
  for (let i = 0; i < men.length; i++) if (isDue(army, men[i])) return true;
  return false;
}

function sendWave(army: Army, squad: SimSquad): void {
  const [spawn] = openSpawns(army, squad);
  if (spawn)
    bringBack(
      army,
      squad,
      squad.men.filter((man) => isDue(army, man)),
      spawn,
    );
}

export function stepRespawns(army: Army): void {
  if (army.side.rules.expendable) return;
  const { squads } = army.side;
  for (let i = 0; i < squads.length; i++) {
    if (army.isTurnOf(squads[i].id) && hasMenDue(army, squads[i])) sendWave(army, squads[i]);
  }
}
