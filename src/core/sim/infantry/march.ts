// A squad on the move. The point of its wedge runs along the one route, and each man walks to his place behind it.

import {
  angleBetween,
  cos,
  distance,
  headingOf,
  isShort,
  isWithin,
  length,
  nearest,
  ramp,
  sin,
  turnToward,
  type Point,
} from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { TICK_S } from '../../base/time.ts';
import { isActive } from '../../protocol/queries.ts';
import { FORMATION, SOLDIER } from '../../rules/infantry.ts';
import type { Army } from '../army.ts';
import { dropRoute, ensureRoute, passCorner } from '../journey.ts';
import type { SimSoldier, SimSquad } from '../world.ts';
import { findParked, partRoundParked } from './parked.ts';
import { isInFormation, isWithSquad } from './ranks.ts';
import { walkTo } from './walk.ts';

const LAG = { slowsAtM: 4, stopsAtM: 10 } as const;
const CATCH_UP = 1.2;
const HANG_BACK = 0.45;
const WHEEL_RAD_PER_S = 2.5;
/** Where the wings are tested for room: ahead, to close up in time, and behind, to get the last man through. */
const PROBES_AHEAD_M = [7, 4, 1, -2, -5];
const WING = { leftM: 2.3, rightM: 4.3 } as const;
/** It never quite stops, so that no squad can hold up another for good. */
const GIVE_WAY = { withinM: 4.5, sameWayRad: 1.05, pace: 0.6, leastPace: 0.2 } as const;
export const UNREACHED_M = 12;

// Scratch: the way that the squad faces, one man's place in it, and how it waits for him.
const forward = new ScratchPoint();
const place = new ScratchPoint();
const straggling = { pace: 0.5 };

/** Moves the point of the wedge to the man nearest it. The route began somewhere else, so it goes too. */
export function regroupOnLeader(squad: SimSquad): void {
  const leader = nearest(squad.men, squad, isInFormation) ?? nearest(squad.men, squad, isActive);
  if (!leader) return;
  squad.x = leader.x;
  squad.z = leader.z;
  dropRoute(squad);
}

function hasRoomForWedge({ ground }: Army, squad: SimSquad): boolean {
  const s = sin(squad.heading);
  const c = cos(squad.heading);
  for (let i = 0; i < PROBES_AHEAD_M.length; i++) {
    const x = squad.x + s * PROBES_AHEAD_M[i];
    const z = squad.z - c * PROBES_AHEAD_M[i];
    if (!ground.canCross('foot', x - c * WING.leftM, z - s * WING.leftM, x + c * WING.rightM, z + s * WING.rightM))
      return false;
  }
  return true;
}

/** Whether another squad is marching the same way, in front. Of any two, just one is in front of the other. */
function isAheadOf(other: SimSquad, squad: SimSquad): boolean {
  if (other.inner.settled || angleBetween(other.heading, squad.heading) > GIVE_WAY.sameWayRad) return false;
  const leadM =
    (other.x - squad.x) * (sin(other.heading) + sin(squad.heading)) -
    (other.z - squad.z) * (cos(other.heading) + cos(squad.heading));
  return leadM === 0 ? other.id < squad.id : leadM > 0;
}

/** Squads that converge on one line draw out into a column: each slows for every man whose heels it is on. */
function giveWay(army: Army, squad: SimSquad): void {
  let pace = 1;
  for (let i = army.men.within(squad.x, squad.z, GIVE_WAY.withinM) - 1; i >= 0; i--) {
    const man = army.men.found[i];
    if (man.squad === squad.id || !isInFormation(man)) continue;
    const other = army.squadOf(man);
    if (isWithSquad(man, other) && isAheadOf(other, squad)) pace *= GIVE_WAY.pace;
  }
  squad.inner.givingWay = Math.max(pace, GIVE_WAY.leastPace);
}

/** Puts a rank's place on the route, in file behind the leader. */
function placeOnTrail(squad: SimSquad, rank: number): void {
  const { route } = squad;
  let leftM = rank * FORMATION.fileGapM;
  place.x = squad.x;
  place.z = squad.z;
  for (let i = squad.inner.journey.next - 2; i >= 0; i -= 2) {
    const legM = length(route[i] - place.x, route[i + 1] - place.z);
    if (legM > leftM) {
      place.x += ((route[i] - place.x) * leftM) / legM;
      place.z += ((route[i + 1] - place.z) * leftM) / legM;
      return;
    }
    leftM -= legM;
    place.x = route[i];
    place.z = route[i + 1];
  }
}

/** Waiting is no help to a man who has no way to his squad, or whom a stream of traffic keeps from it. */
function isShutOff(army: Army, man: SimSoldier, squad: SimSquad): boolean {
  if (man.inner.dodgedTick === army.world.tick && !isShort(man.x - squad.x, man.z - squad.z, LAG.stopsAtM)) return true;

  const field = army.knownGround;
  if (field.canCross('foot', man.x, man.z, squad.x, squad.z)) return false;
  return !isWithin(field.nearestReachable('foot', man, squad), squad, LAG.slowsAtM);
}

function findPlace(army: Army, squad: SimSquad, rank: number): void {
  const { behindM, rightM } = FORMATION.wedge[rank];
  place.x = squad.x - forward.x * behindM - forward.z * rightM;
  place.z = squad.z - forward.z * behindM + forward.x * rightM;
  if (squad.inner.gait === 'file' || !army.ground.canStand('foot', place.x, place.z)) placeOnTrail(squad, rank);
}

/** False for a man who is ahead of his place. He does not turn back: he edges into line and lets it come to him. */
function walkToPlace(army: Army, man: SimSoldier): boolean {
  const { x, z } = place;
  const aheadM = (man.x - x) * forward.x + (man.z - z) * forward.z;
  const isAhead = aheadM > 0 && man.inner.path.length === 0 && man.inner.blockedTicks <= 0;
  const reachM = aheadM + 1.5;
  if (!isAhead) walkTo(army, man, x, z, CATCH_UP);
  else if (aheadM < LAG.stopsAtM) walkTo(army, man, x + forward.x * reachM, z + forward.z * reachM, HANG_BACK);
  return !isAhead;
}

/** Walks the men to their places, and notes the share of full pace that the worst straggler allows. */
function walkInFormation(army: Army, squad: SimSquad): void {
  const { men } = squad;
  forward.x = sin(squad.heading);
  forward.z = -cos(squad.heading);
  const parked = findParked(army, squad);

  let lagM = 0;
  let rank = 0;
  for (let i = 0; i < men.length; i++) {
    const man = men[i];
    if (!isInFormation(man) || !isWithSquad(man, squad)) continue;

    findPlace(army, squad, rank++);
    if (parked > 0) partRoundParked(army, parked, place, forward);
    if (!walkToPlace(army, man)) continue;

    const gapM = length(place.x - man.x, place.z - man.z);
    if (gapM > lagM && (gapM <= LAG.slowsAtM || !isShutOff(army, man, squad))) lagM = gapM;
  }
  straggling.pace = rank === 0 ? 0 : ramp(lagM, LAG.stopsAtM, LAG.slowsAtM);
}

/** Runs the point of the wedge along the route. True at its end. */
function advance(army: Army, squad: SimSquad): boolean {
  const { route } = squad;
  const { journey } = squad.inner;
  const groundPace = army.ground.paceAt('foot', squad.x, squad.z) || 1;
  const pace = groundPace * squad.inner.givingWay * straggling.pace;
  for (let leftM = SOLDIER.speedMps * TICK_S * pace; ;) {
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
    giveWay(army, squad);
  }
  inner.settled = null;

  walkInFormation(army, squad);
  return advance(army, squad);
}
