// Where works may stand. Everything here is judged on the side's own knowledge.

import {
  HALF_PI,
  PI,
  TAU,
  angleBetween,
  clamp,
  distance,
  headingOf,
  isShort,
  isWithin,
  length,
  nearest,
  offset,
  pointOf,
  wrapAngle,
  type Point,
} from '../base/math.ts';
import type { GameMap } from '../maps/game-map.ts';
import { DUMP } from '../rules/hold.ts';
import { BUILDING, WORKS, needsDump, type BuildKind, type WorkKind } from '../rules/works.ts';
import { CELL_M, SURFACE } from '../terrain/terrain.ts';
import type { BuildCommand, PlaceCommand } from './commands.ts';
import { threatFrom, whyNotFromDump } from './dump.ts';
import { engineerOf, isSupplyTruck, isWork } from './queries.ts';
import { refuse, type Refusal, type Why } from './refusals.ts';
import type { Body, BodyKind, Id, Squad, Vehicle } from './units.ts';
import type { SideView } from './view.ts';

export type Site = Point & { heading: number };
/** A free build needs no truck. */
export type BuildPlan = { site: Site; truck: Vehicle | undefined };

export function workRadiusM(kind: WorkKind): number {
  return Math.max(WORKS[kind].widthM, WORKS[kind].lengthM) / 2;
}

export function isGun(kind: WorkKind): boolean {
  return WORKS[kind].weapon !== null;
}

/** The closest point on any road's centre line, with the road's heading there and the gap to its edge. */
export function nearestRoad(map: GameMap, to: Point): (Site & { gapM: number }) | undefined {
  const { x: toX, z: toZ } = to;
  const best = { x: 0.5, z: 0.5, heading: 0.5, gapM: Infinity };
  for (let road = 0; road < map.roads.length; road++) {
    const { points, widthM } = map.roads[road];
    for (let i = 1; i < points.length; i++) {
      const from = points[i - 1];
      const dx = points[i].x - from.x;
      const dz = points[i].z - from.z;
      const share = clamp(((toX - from.x) * dx + (toZ - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
      const x = from.x + dx * share;
      const z = from.z + dz * share;
      const gapM = length(toX - x, toZ - z) - widthM / 2;
      if (gapM >= best.gapM) continue;
      best.x = x;
      best.z = z;
      best.heading = headingOf(dx, dz);
      best.gapM = gapM;
    }
  }
  return best.gapM === Infinity ? undefined : best;
}

/** The fullest supply truck in reach of a point. */
export function truckInReach(view: SideView, at: Point): Vehicle | undefined {
  let best: Vehicle | undefined;
  for (let i = 0; i < view.vehicles.length; i++) {
    const truck = view.vehicles[i];
    if (!isSupplyTruck(truck) || truck.pose === 'absent') continue;
    if (!isShort(truck.x - at.x, truck.z - at.z, BUILDING.truckWithinM)) continue;
    if (!best || truck.supplies > best.supplies) best = truck;
  }
  return best;
}

function surfaceAt({ terrain }: GameMap, { x, z }: Point): number {
  const column = Math.floor((x + terrain.sizeM / 2) / CELL_M);
  return terrain.surface[Math.floor((z + terrain.sizeM / 2) / CELL_M) * terrain.cells + column];
}

function whyNotGround(view: SideView, kind: BuildKind, site: Site): Why | null {
  // Traps and mines are meant to shut a way, so only their middle needs to be free.
  const shutsWay = kind === 'traps' || kind === 'mines';
  const reachM = shutsWay ? 0 : workRadiusM(kind) + (WORKS[kind].blocks === 'all' ? 3 : 0);

  for (const aheadM of [0, -reachM, reachM]) {
    for (const rightM of [0, -reachM, reachM]) {
      const point = offset(site, site.heading, aheadM, rightM);
      if (!view.field.canStand('foot', point.x, point.z)) return 'bad-ground';
      const surface = surfaceAt(view.map, point);
      if (surface === SURFACE.deck || surface === SURFACE.footDeck) return 'on-road';
      if (surface !== SURFACE.soil && surface !== SURFACE.road) return 'bad-ground';
    }
  }
  if (shutsWay) return null;

  const road = nearestRoad(view.map, site);
  if (road && road.gapM < workRadiusM(kind) + BUILDING.roadClearM) return 'on-road';
  const inTheWay = view.field.obstaclesNear(site.x, site.z, workRadiusM(kind));
  return inTheWay.some((obstacle) => obstacle.class !== 'thicket') ? 'bad-ground' : null;
}

function whyNotAtFob(view: SideView, site: Point): Why | null {
  const fobs = view.works.filter((work) => work.kind === 'fob' && work.stage.kind === 'ready');
  const fob = nearest(fobs, site);
  if (!fob || !isWithin(fob, site, BUILDING.gunWithinFobM)) return 'no-fob';
  const guns = view.works.filter(
    (work) => isGun(work.kind) && nearest(fobs, work) === fob && isWithin(work, fob, BUILDING.gunWithinFobM),
  );
  return guns.length >= BUILDING.gunsPerFob ? 'fob-full' : null;
}

export function isTooNearEnemyBase(view: SideView, kind: WorkKind, at: Point): boolean {
  return !view.rules.peaceful && isWithin(at, view.enemyBase, WORKS[kind].enemyBaseClearM);
}

/** Why a work cannot stand at a site, whoever builds it and with whatever supplies. */
export function whyNotSite(view: SideView, kind: BuildKind, site: Site): Why | null {
  if (view.dump) return whyNotFromDump(view, { ...site, kind }, nearestRoad(view.map, site)?.gapM ?? Infinity);
  if (needsDump(kind)) return 'no-dump';

  const rules = WORKS[kind];
  if (kind === 'fob' && view.fobKits === 0 && !view.cheats?.freeBuilds) return 'no-kit';
  if (view.works.filter((work) => work.kind === kind).length >= rules.limit * view.rules.scale) return 'at-limit';
  if (isTooNearEnemyBase(view, kind, site)) return 'near-enemy-base';

  const unsupported = isGun(kind) ? whyNotAtFob(view, site) : null;
  if (unsupported) return unsupported;

  for (const other of [...view.works, ...view.contacts]) {
    if (!isWork(other) || other.kind === 'rally' || other.pose === 'flying') continue;
    const alike = other.team === view.team && (other.kind === kind || (isGun(kind) && isGun(other.kind)));
    if (distance(site, other) < (alike ? rules.spacingM : workRadiusM(kind) + workRadiusM(other.kind) + 1))
      return 'too-close';
  }
  return whyNotGround(view, kind, site);
}

/** Traps centre themselves across the road that they are laid on. */
function trapSite(view: SideView, at: Point, heading: number): Site {
  const road = nearestRoad(view.map, at);
  if (!road || road.gapM > 1) return { x: at.x, z: at.z, heading };
  return {
    x: road.x,
    z: road.z,
    heading: angleBetween(road.heading, heading) > HALF_PI ? wrapAngle(road.heading + PI) : road.heading,
  };
}

/** The site asked for; or, with none named, the spots round the engineer, starting toward the enemy. */
function candidateSites(view: SideView, engineer: Point, { work, at, heading }: BuildCommand | PlaceCommand): Site[] {
  const facing = heading === undefined ? threatFrom(view, at ?? engineer) : wrapAngle(heading);
  if (work === 'traps' || work === 'mines') return [trapSite(view, at ?? engineer, facing)];
  if (at) return [{ ...pointOf(at), heading: facing }];
  return [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => ({
    ...offset(engineer, facing + (eighths * TAU) / 8, workRadiusM(work) + 3),
    heading: facing,
  }));
}

function firstSite(view: SideView, from: Point, command: BuildCommand | PlaceCommand): Site | Refusal {
  const sites = candidateSites(view, from, command);
  const site = sites.find((candidate) => !whyNotSite(view, command.work, candidate));
  return site ?? refuse(whyNotSite(view, command.work, sites[0])!);
}

/** Where a work from the dump would stand, or why it cannot. */
export function planPlacing(view: SideView, from: Point, command: BuildCommand | PlaceCommand): BuildPlan | Refusal {
  const { dump } = view;
  if (!dump) return refuse('no-dump');
  if (command.work === 'mines' && !view.rules.fieldcraft) return refuse('no-support');
  if (dump.jobs.length >= DUMP.mostQueued) return refuse('queue-full');

  const site = firstSite(view, from, command);
  if ('why' in site) return site;
  const isShort = dump.supplies < WORKS[command.work].supplies && !view.cheats?.freeBuilds;
  return isShort ? refuse('dump-short') : { site, truck: undefined };
}

/** Where a squad would build, and from which truck; or why it cannot. */
export function planBuild(view: SideView, squad: Squad, command: BuildCommand): BuildPlan | Refusal {
  const engineer = engineerOf(squad);
  if (!engineer) return refuse('no-engineer');
  if (view.dump)
    return isWithin(engineer, view.dump, DUMP.reachM) ? planPlacing(view, engineer, command) : refuse('far-from-dump');
  if (needsDump(command.work)) return refuse('no-dump');
  if (command.work === 'mines' && !view.rules.fieldcraft) return refuse('no-support');

  const isFree = view.cheats?.freeBuilds;
  const truck = isFree ? undefined : truckInReach(view, command.at ?? engineer);
  if (!truck && !isFree) return refuse('no-truck');

  const site = firstSite(view, engineer, command);
  if ('why' in site) return site;
  return truck && truck.supplies < WORKS[command.work].supplies ? refuse('no-supplies') : { site, truck };
}

const CLEARABLE = new Set<BodyKind>(['sandbags', 'traps', 'mines', 'wall', 'platform']);

function isClearable(body: Body): boolean {
  return CLEARABLE.has(body.kind) && body.pose === 'ground';
}

/** The work that a clear order means: the one named, else the one that the engineer stands at. */
export function workToClear(view: SideView, engineer: Point, named: Id | undefined): Body | undefined {
  if (named !== undefined)
    return [...view.works, ...view.contacts].find((body) => body.id === named && isClearable(body));
  return nearest<Body>(
    [...view.works, ...view.contacts],
    engineer,
    (body) =>
      isWork(body) && isClearable(body) && isWithin(body, engineer, workRadiusM(body.kind) + BUILDING.clearReachM),
  );
}
