// A squad on the move. The point of its wedge runs along the one route, and each man walks to his place behind it.

import {
  cos,
  distance,
  headingOf,
  isWithin,
  length,
  nearest,
  offset,
  ramp,
  sin,
  turnToward,
  angleBetween,
  type Point,
} from '../../base/math.ts';
import { TICK_S } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { FORMATION, SOLDIER } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import { dropRoute, ensureRoute, passCorner } from '../journey.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { clearOf, parkedNear } from './parked.ts';
import { walkTo } from './walk.ts';

/** A man farther off than this is finding his own way, and nobody waits for him. */
export const WITH_SQUAD_M = 25;
const LAG = { slowsAtM: 4, stopsAtM: 10 } as const;
const CATCH_UP = 1.2;
const WHEEL_RAD_PER_S = 2.5;
/** Where the wings are tested for room: ahead, to close up in time, and behind, to get the last man through. */
const PROBES_AHEAD_M = [7, 4, 1, -2, -5];
const GIVE_WAY = { withinM: 4.5, pace: 0.6 } as const;
export const UNREACHED_M = 12;

export function isInFormation(man: SimSoldier): boolean {
  return man.inner.task.kind === 'formation' && man.inner.perch === null && isActive(man);
}

/** Moves the point of the wedge to the man nearest it. The route began somewhere else, so it goes too. */
export function regroupOnLeader(squad: SimSquad): void {
  const leader = nearest(squad.men, squad, isInFormation) ?? nearest(squad.men, squad, isActive);
  if (!leader) return;
  squad.x = leader.x;
  squad.z = leader.z;
  dropRoute(squad);
}

function hasRoomForWedge(army: Army, squad: SimSquad): boolean {
  const { ground } = army;
  for (const aheadM of PROBES_AHEAD_M) {
    const left = offset(squad, squad.heading, aheadM, -2.3);
    const right = offset(squad, squad.heading, aheadM, 4.3);
    if (!ground.canCross('foot', left.x, left.z, right.x, right.z)) return false;
  }
  return true;
}

/** Squads that converge on one line would walk through each other for miles, so the junior one drops back. */
function isTreadingOnFriends(army: Army, squad: SimSquad): boolean {
  return army.men.some(
    squad,
    GIVE_WAY.withinM,
    (man) => man.squad < squad.id && man.speed > 2 && angleBetween(man.heading, squad.heading) < 0.6,
  );
}

/** The point on the route so far behind the leader. */
function onTrail(squad: SimSquad, behindM: number): Point {
  const { route } = squad;
  let { x, z } = squad;
  let leftM = behindM;
  for (let i = squad.inner.journey.next - 2; i >= 0; i -= 2) {
    const legM = length(route[i] - x, route[i + 1] - z);
    if (legM > leftM) return { x: x + ((route[i] - x) * leftM) / legM, z: z + ((route[i + 1] - z) * leftM) / legM };
    leftM -= legM;
    x = route[i];
    z = route[i + 1];
  }
  return { x, z };
}

/** Waiting is no help to a man who has no way to his squad. */
function isShutOff(army: Army, man: SimSoldier, squad: SimSquad): boolean {
  return !isWithin(army.knownGround.nearestReachable('foot', man, squad), squad, LAG.slowsAtM);
}

/** Walks the men to their places, and returns how far the worst straggler lags. */
function walkInFormation(army: Army, squad: SimSquad): number {
  const forwardX = sin(squad.heading);
  const forwardZ = -cos(squad.heading);
  const hulls = parkedNear(army, squad);
  let lagM = 0;
  let rank = 0;

  for (const man of squad.men) {
    if (!isInFormation(man) || !isWithin(man, squad, WITH_SQUAD_M)) continue;

    const { behindM, rightM } = FORMATION.wedge[rank];
    let x = squad.x - forwardX * behindM - forwardZ * rightM;
    let z = squad.z - forwardZ * behindM + forwardX * rightM;
    if (squad.inner.gait === 'file' || !army.ground.canStand('foot', x, z))
      ({ x, z } = onTrail(squad, rank * FORMATION.fileGapM));
    for (const hull of hulls) ({ x, z } = clearOf(army, hull, { x, z }, forwardX, forwardZ));
    rank++;

    // A man ahead of his place does not turn back for it: he edges into line and lets it come to him.
    const aheadM = (man.x - x) * forwardX + (man.z - z) * forwardZ;
    if (aheadM > 0 && man.inner.path.length === 0 && man.inner.blockedTicks <= 0) {
      const reachM = aheadM + 1.5;
      if (aheadM < LAG.stopsAtM) walkTo(army, man, x + forwardX * reachM, z + forwardZ * reachM, 0.45);
      continue;
    }
    walkTo(army, man, x, z, CATCH_UP);
    const gapM = length(x - man.x, z - man.z);
    if (gapM > lagM && (gapM <= LAG.slowsAtM || !isShutOff(army, man, squad))) lagM = gapM;
  }
  return rank === 0 ? Infinity : lagM;
}

/** Runs the point of the wedge along the route. True at its end. */
function advance(squad: SimSquad, byM: number): boolean {
  const { route } = squad;
  const { journey } = squad.inner;
  for (let leftM = byM; ;) {
    const dx = route[journey.next] - squad.x;
    const dz = route[journey.next + 1] - squad.z;
    const legM = length(dx, dz);
    if (legM > 1) squad.heading = turnToward(squad.heading, headingOf(dx, dz), WHEEL_RAD_PER_S * TICK_S);
    if (legM > leftM) {
      squad.x += (dx * leftM) / legM;
      squad.z += (dz * leftM) / legM;
      return false;
    }
    squad.x = route[journey.next];
    squad.z = route[journey.next + 1];
    leftM -= legM;
    if (!passCorner(squad)) return true;
  }
}

function setOut(army: Army, squad: SimSquad, goal: Point): void {
  const { route } = squad;
  const end = { x: route[route.length - 2], z: route[route.length - 1] };
  if (distance(end, goal) > UNREACHED_M && squad.order.kind !== 'rout') army.fail(squad.id, 'unreachable');

  const dx = route[2] - squad.x;
  const dz = route[3] - squad.z;
  if (length(dx, dz) > 1) squad.heading = headingOf(dx, dz);
}

/** A tick's march toward a goal, which may drift by `slackM` before the route is searched again. True on arrival. */
export function march(army: Army, squad: SimSquad, goal: Point, slackM = 0): boolean {
  const { inner } = squad;
  const isSettingOut = inner.journey.goal === null;
  if (isSettingOut) regroupOnLeader(squad);
  if (!ensureRoute(army, squad, 'foot', goal, slackM)) return false;
  if (isSettingOut) setOut(army, squad, goal);

  if (isSettingOut || army.isTurnOf(squad.id)) {
    inner.gait = hasRoomForWedge(army, squad) ? 'wedge' : 'file';
    inner.givingWay = isTreadingOnFriends(army, squad) ? GIVE_WAY.pace : 1;
  }
  inner.settled = null;

  const lagM = walkInFormation(army, squad);
  const groundPace = army.ground.paceAt('foot', squad.x, squad.z) || 1;
  const pace = groundPace * inner.givingWay * ramp(lagM, LAG.stopsAtM, LAG.slowsAtM);
  return advance(squad, SOLDIER.speedMps * TICK_S * pace);
}
