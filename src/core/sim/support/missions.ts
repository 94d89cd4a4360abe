// Artillery, air strikes, drones and smoke, from the call to the end.

import { HALF_PI, TAU, headingTo, offset, pointOf, wrapAngle, type Point } from '../../base/math.ts';
import { random } from '../../base/random.ts';
import { seconds, ticks } from '../../base/time.ts';
import type { Command } from '../../protocol/commands.ts';
import type { GameEvent, Spot } from '../../protocol/events.ts';
import { arrivalTick, endTick, type Mission } from '../../protocol/support.ts';
import { NOBODY } from '../../protocol/units.ts';
import { MISSIONS, SUPPORT } from '../../rules/support.ts';
import type { WeaponKind } from '../../rules/weapons.ts';
import type { Army } from '../army.ts';
import { reveal } from '../fog/contacts.ts';
import { addWork, removeWork } from '../works/lifecycle.ts';
import type { SimMission, SimWork } from '../world.ts';

export function callSupport(army: Army, { what, at, heading }: Extract<Command, { kind: 'support' }>): void {
  const { side, world, team } = army;
  const run = heading === undefined ? headingTo(army.base, at) : wrapAngle(heading);
  side.missions.push({
    x: at.x,
    z: at.z,
    what,
    team,
    heading: run,
    calledTick: world.tick,
    inner: { aircraft: NOBODY, isKnown: false },
  });
  side.supportReadyTicks[what] = world.tick + ticks(SUPPORT[what].cooldownS / side.rules.scale);
  side.stats.support++;
  army.charge('support', SUPPORT[what].tickets);
  army.emit({ kind: 'support', team, what, at: { x: at.x, y: army.ground.footY(at.x, at.z), z: at.z } });
}

/** A round from nobody on the field. */
function drop(army: Army, weapon: WeaponKind, from: Spot, to: Point, flightS: number): void {
  const at = { x: to.x, y: army.ground.topY(to.x, to.z), z: to.z };
  army.side.rounds.push({
    weapon,
    landTick: army.world.tick + ticks(flightS),
    hits: NOBODY,
    from: headingTo(to, from),
    near: pointOf(to),
    at,
  });

  const shot: GameEvent = { kind: 'shot', team: army.team, unit: NOBODY, weapon, from, to: at, flightS };
  army.emit(shot);
  army.enemy.emit(shot);
}

/** Which of a mission's rounds must leave now to land evenly through its time, if any. */
function roundDue(army: Army, mission: Mission, flightS: number): number | null {
  const { rounds, lastsS } = SUPPORT[mission.what];
  const round = (army.world.tick + ticks(flightS) - arrivalTick(mission)) / Math.floor(ticks(lastsS) / (rounds - 1));
  return Number.isInteger(round) && round >= 0 && round < rounds ? round : null;
}

function shell(army: Army, mission: Mission): void {
  const { radiusM, warnsS } = SUPPORT.artillery;
  const isRanging = army.world.tick === mission.calledTick + ticks(warnsS - MISSIONS.shellFlightS);
  if (!isRanging && roundDue(army, mission, MISSIONS.shellFlightS) === null) return;

  // The ranging shot falls on the rim, as a warning.
  const stream = army.side.random;
  const to = offset(mission, random(stream) * TAU, radiusM * (isRanging ? 1 : Math.sqrt(random(stream))));
  const { x, z } = offset(to, mission.heading, -MISSIONS.shellFromM / 2);
  drop(army, 'artillery', { x, y: army.ground.footY(to.x, to.z) + MISSIONS.shellFromM, z }, to, MISSIONS.shellFlightS);
}

/** The mission's aircraft, put in the air the first time that it is asked for. Undefined once it is shot down. */
function aircraftOf(army: Army, mission: SimMission, kind: 'jet' | 'drone'): SimWork | undefined {
  if (mission.inner.aircraft === NOBODY) {
    const aircraft = addWork(army, kind, mission, NOBODY);
    Object.assign(aircraft, { pose: 'flying', stage: { kind: 'ready' }, health: 1 });
    mission.inner.aircraft = aircraft.id;
  }
  return army.work(mission.inner.aircraft);
}

function fly(
  army: Army,
  aircraft: SimWork,
  mission: Mission,
  at: Point,
  heading: number,
  heightM: number,
  speed: number,
): void {
  aircraft.x = at.x;
  aircraft.y = army.ground.terrain.groundY(mission.x, mission.z) + heightM;
  aircraft.z = at.z;
  aircraft.heading = aircraft.aim = heading;
  aircraft.speed = speed;
}

function strike(army: Army, mission: SimMission): void {
  const { lengthM, lastsS, rounds } = SUPPORT.airStrike;
  const sinceS = seconds(army.world.tick - arrivalTick(mission));
  if (sinceS < -MISSIONS.jetRunInS) return;

  // It is over each bomb as that lands, having let it go on the way in.
  const speed = lengthM / lastsS;
  const jet = aircraftOf(army, mission, 'jet')!;
  fly(
    army,
    jet,
    mission,
    offset(mission, mission.heading, speed * sinceS - lengthM / 2),
    mission.heading,
    MISSIONS.jetHeightM,
    speed,
  );
  reveal(army.enemy, jet);

  const bomb = roundDue(army, mission, MISSIONS.bombFallS);
  if (bomb === null) return;
  const to = offset(
    mission,
    mission.heading,
    lengthM * (bomb / (rounds - 1) - 0.5),
    (random(army.side.random) - 0.5) * 6,
  );
  drop(army, 'bomb', { x: jet.x, y: jet.y, z: jet.z }, to, MISSIONS.bombFallS);
}

function circle(army: Army, mission: SimMission): void {
  const sinceS = seconds(army.world.tick - arrivalTick(mission));
  const drone = sinceS >= 0 && aircraftOf(army, mission, 'drone');
  if (!drone) return;

  const { radiusM } = SUPPORT.drone;
  const bearing = mission.heading + 2 * HALF_PI + (sinceS * MISSIONS.droneMps) / radiusM;
  fly(
    army,
    drone,
    mission,
    offset(mission, bearing, radiusM),
    wrapAngle(bearing + HALF_PI),
    MISSIONS.droneHeightM,
    MISSIONS.droneMps,
  );
}

const STEPS = { artillery: shell, airStrike: strike, drone: circle, smoke: () => {} };

function isOver(army: Army, mission: SimMission): boolean {
  const aircraft = army.work(mission.inner.aircraft);
  const isShotDown = mission.inner.aircraft !== NOBODY && !aircraft;
  const lingers = mission.what === 'airStrike' ? ticks(MISSIONS.jetRunInS) : 0;
  if (!isShotDown && army.world.tick < endTick(mission) + lingers) return false;
  if (aircraft) removeWork(army, aircraft);
  return true;
}

export function stepMissions(army: Army): void {
  const { missions } = army.side;
  for (let i = 0; i < missions.length; i++) if (isOver(army, missions[i])) missions.splice(i--, 1);
  for (let i = 0; i < missions.length; i++) STEPS[missions[i].what](army, missions[i]);
}
