// What the plan's `build` comes to: which work, at which place, and on exactly which spot.

import { angleBetween, distance, headingTo, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import type { Choke } from '../../maps/game-map.ts';
import { homeGround } from '../../protocol/landing.ts';
import type { PlanWhy } from '../../protocol/plan.ts';
import { isEngineer, isSupplyTruck } from '../../protocol/queries.ts';
import { isGun, nearestRoad, whyNotSite, type Site } from '../../protocol/sites.ts';
import type { Work } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { ENGINEERING, HOLDING } from '../../rules/commander.ts';
import { BUILDING, needsDump, WORKS, type BuildKind } from '../../rules/works.ts';
import { frontHeading, gapToRoute, isOurs, nameOf, roadTo, stagingFor, zoneOf } from '../geography.ts';
import { BASE, type CommanderMemory, type Turn } from '../memory.ts';
import { queueDefence } from '../siege/defences.ts';
import { findPlace, firstHold, refuseJob } from './aims.ts';
import { spiral } from './orders.ts';

export function gunsAt(view: SideView, fob: Point): Work[] {
  return view.works.filter((work) => isGun(work.kind) && isWithin(work, fob, BUILDING.gunWithinFobM));
}

/** The FOB nearest to the front. */
export function frontFob(view: SideView, { intel, aims }: CommanderMemory): Point | undefined {
  return nearest(intel.fobs, aims.attack === null ? view.enemyBase : view.places[aims.attack]);
}

export function hasRoomToDig(view: SideView, place: number): boolean {
  if (place === BASE || !isOurs(view, place)) return false;
  const zone = view.places[place];
  const positions = view.works.filter((work) => work.kind === 'sandbags');
  const here = positions.filter((work) => isWithin(work, zone, zone.radiusM + HOLDING.postsM));
  return here.length < ENGINEERING.positionsPerPlace && positions.length < WORKS.sandbags.limit * view.rules.scale;
}

/** The road from the base to the objective on the untouched map, which the side's own traps must not cut. */
export function wayForward(view: SideView, memory: CommanderMemory): readonly number[] {
  const to = memory.aims.attack ?? memory.aims.staging;
  if (memory.wayForward.to !== to) {
    memory.wayForward = {
      to,
      route: to === BASE ? [] : roadTo(view.map.field, homeGround(view), view.places[to]),
    };
  }
  return memory.wayForward.route;
}

export function hasDrawnArmour({ intel }: CommanderMemory, choke: Point): boolean {
  return intel.armourTrail.some((mark) => isWithin(mark, choke, ENGINEERING.trapArmourM));
}

/** Open chokes on the side's own ground that it can afford to shut. */
export function chokesToShut(view: SideView, memory: CommanderMemory, accept: (choke: Choke) => boolean): Choke[] {
  const isAt = (choke: Point) => (other: Point) => isWithin(other, choke, WORKS.traps.spacingM);
  const traps = view.works.filter((work) => work.kind === 'traps');
  if (traps.length >= WORKS.traps.limit * view.rules.scale) return [];
  return view.map.chokes.filter(
    (choke) =>
      accept(choke) &&
      distance(choke, view.base) < distance(choke, view.enemyBase) &&
      nearest(view.places, choke)?.owner === view.team &&
      !traps.some(isAt(choke)) &&
      !memory.reopened.some(isAt(choke)) &&
      gapToRoute(wayForward(view, memory), choke) > ENGINEERING.wayClearM,
  );
}

/** Those that armour has come near, and then those nearest to the first hold. */
function bestChokes(turn: Turn): Choke[] {
  const { view, memory } = turn;
  const zone = zoneOf(view, firstHold(turn));
  const rank = (choke: Choke): number =>
    distance(choke, zone) - (hasDrawnArmour(memory, choke) ? view.map.sizeM * 2 : 0);
  return chokesToShut(view, memory, () => true).sort((a, b) => rank(a) - rank(b));
}

/** The place at which a work would go up, or why there is none. */
function locate(turn: Turn, work: BuildKind): number | PlanWhy {
  const { view, memory, plan } = turn;
  if (work === 'fob') {
    if (view.fobKits === 0) return 'no-kit';
    const place = plan.fobAt === null ? memory.aims.staging : findPlace(view, plan.fobAt);
    if (place === undefined) return 'unknown-place';
    return place !== BASE && isOurs(view, place) ? place : 'not-held';
  }
  if (work === 'mines') {
    const place = firstHold(turn);
    return !view.rules.fieldcraft || place === BASE ? 'no-site' : isOurs(view, place) ? place : 'not-held';
  }
  if (work === 'sandbags') {
    const places = [...memory.aims.holds, memory.aims.staging].filter((place) => hasRoomToDig(view, place));
    const engineers = view.squads.find(isEngineer) ?? view.base;
    return (
      nearest(
        places.map((place) => view.places[place]),
        engineers,
      )?.index ?? 'no-site'
    );
  }
  const spot = work === 'traps' ? bestChokes(turn)[0] : frontFob(view, memory);
  if (work === 'traps' && !spot) return 'no-site';
  if (!spot || (work !== 'traps' && gunsAt(view, spot).length >= BUILDING.gunsPerFob)) return 'no-fob';
  return nearest(view.places, spot)!.index;
}

/** Engineers who wait for a FOB's place to fall dig at the place next to it, so as to be at hand when it does. */
function digMeanwhile({ view, memory, plan }: Turn): number | null {
  const place = plan.fobAt === null ? memory.aims.staging : stagingFor(view, findPlace(view, plan.fobAt)!);
  return hasRoomToDig(view, place) ? place : null;
}

export function readBuild(turn: Turn): void {
  const { view, memory, plan } = turn;
  const { aims } = memory;
  aims.build = null;
  if (plan.build === 'nothing') return;
  if (view.dump) return queueDefence(turn, plan.build);
  if (needsDump(plan.build)) return refuseJob(turn, 'build', plan.build, 'no-dump', 'nothing');

  const hasTruck = view.vehicles.some(isSupplyTruck);
  const place = hasTruck ? locate(turn, plan.build) : 'no-truck';
  if (typeof place === 'number') {
    aims.build = plan.build;
    aims.buildAt = place;
    return;
  }
  // A work that is going up has used its kit or its room, and that is no refusal.
  if (view.works.some((work) => work.kind === plan.build && work.stage.kind === 'site')) return;

  const meanwhile = place === 'not-held' ? digMeanwhile(turn) : place;
  if (typeof meanwhile === 'number') {
    aims.build = 'sandbags';
    aims.buildAt = meanwhile;
  }
  const instead = aims.build ? `sandbags at ${nameOf(view, aims.buildAt)}` : 'nothing';
  refuseJob(turn, 'build', `build ${plan.build}`, place, instead);
}

/** The `rank`th best spot for a work, which may prove to be blocked. */
function candidate(turn: Turn, work: BuildKind, place: number, rank: number): Site | undefined {
  const { view, memory } = turn;
  const zone = view.places[place];
  const heading = frontHeading(view, place);

  if (work === 'traps') {
    const choke = bestChokes(turn)[rank];
    return choke && { x: choke.x, z: choke.z, heading: choke.heading };
  }
  if (work === 'mines') {
    const approach = spiral(offset(zone, heading, zone.radiusM + ENGINEERING.minesAheadM), heading, rank, 14);
    const road = nearestRoad(view.map, approach);
    const { x, z } = road && road.gapM < ENGINEERING.minesAheadM ? road : approach;
    return { x, z, heading };
  }
  if (work === 'fob') {
    return { ...spiral(offset(zone, heading, -zone.radiusM - ENGINEERING.fobBehindM), heading, rank, 11), heading };
  }
  if (work === 'sandbags') {
    const offFront = (spot: Point): number => angleBetween(headingTo(zone, spot), heading);
    const spots = zone.digSpots.filter((spot) => offFront(spot) < 2).sort((a, b) => offFront(a) - offFront(b));
    return spots[rank] ?? { ...spiral(offset(zone, heading, zone.radiusM / 3), heading, rank - spots.length), heading };
  }
  const fob = frontFob(view, memory);
  return fob && { ...spiral(offset(fob, heading, work === 'mortarPit' ? -12 : 18), heading, rank, 6), heading };
}

/** The `rank`th best spot, if the work may stand there and both engineer and truck can get to it. */
export function trySite(turn: Turn, work: BuildKind, place: number, rank: number, engineer: Point): Site | undefined {
  const { view, memory } = turn;
  const site = candidate(turn, work, place, rank);
  if (!site || whyNotSite(view, work, site)) return undefined;

  const spacingM = WORKS[work].spacingM;
  if (memory.squads.some(({ project }) => project && isWithin(project, site, spacingM))) return undefined;
  const isReached =
    isWithin(view.field.nearestReachable('vehicle', homeGround(view), site), site, BUILDING.truckWithinM / 2) &&
    isWithin(view.field.nearestReachable('foot', engineer, site), site, 2);
  return isReached ? site : undefined;
}
