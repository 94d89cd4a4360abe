// A supply dump, its queue of works, and where they may stand.

import { HALF_PI, cos, distance, headingTo, isWithin, nearest, offset, sin, type Point } from '../base/math.ts';
import { DUMP } from '../rules/hold.ts';
import { BUILDING, WORKS, type BuildKind, type WorkKind } from '../rules/works.ts';
import { SURFACE, type Box } from '../terrain/terrain.ts';
import { isWork } from './queries.ts';
import type { Why } from './refusals.ts';
import { NOBODY, type Id } from './units.ts';
import type { SideView } from './view.ts';

type Placed = Point & { heading: number };
type Standing = Placed & { kind: WorkKind };

/** A work that is paid for and not yet finished. `squad` has it in hand, and `site` is NOBODY until it is begun. */
export type Job = Placed & { id: number; kind: BuildKind; paid: number; squad: Id; site: Id };

export type Dump = Point & { work: Id; supplies: number; jobs: Job[]; jobsTaken: number };

/** Room behind a position for its crew to get in. */
const ENTRANCE_M = 3;
const BETWEEN_WORKS_M = 1;
/** How far the end of a wall run may sink into another, or into a building, so that corners close. */
const JOINT_M = 0.7;

/** What a dump builds, in the order that it is offered. */
export function dumpKinds({ rules }: SideView): BuildKind[] {
  const kinds: BuildKind[] = ['wall', 'platform', 'sandbags', 'traps', 'heavyGun', 'missilePost', 'mortarPit'];
  return rules.fieldcraft ? [...kinds, 'mines'] : kinds;
}

/** Works face the nearest way by which a wave can come. */
export function threatFrom(view: SideView, at: Point): number {
  return headingTo(at, nearest(view.map.rules.siege?.approaches ?? [], at) ?? view.enemyBase);
}

/** A side's works, with those that wait in its queue. */
export function worksAndJobs(view: SideView): Standing[] {
  return [...view.works, ...(view.dump?.jobs.filter((job) => job.site === NOBODY) ?? [])];
}

function groundTakenBy({ kind, x, z, heading }: Standing): Box {
  const { widthM, lengthM, slots } = WORKS[kind];
  if (kind === 'wall') return { x, z, heading, widthM: widthM - 2 * JOINT_M, lengthM };
  const entranceM = slots.length > 0 ? ENTRANCE_M : 0;
  return { ...offset({ x, z }, heading, -entranceM / 2), heading, widthM, lengthM: lengthM + entranceM };
}

function halfSpanM(box: Box, heading: number): number {
  const turn = box.heading - heading;
  return (Math.abs(cos(turn)) * box.lengthM + Math.abs(sin(turn)) * box.widthM) / 2;
}

/** Two boxes are apart if a gap shows along one of their four sides. */
function boxesOverlap(a: Box, b: Box, gapM = 0): boolean {
  return [a.heading, a.heading + HALF_PI, b.heading, b.heading + HALF_PI].every((heading) => {
    const apartM = Math.abs((b.x - a.x) * sin(heading) - (b.z - a.z) * cos(heading));
    return apartM < halfSpanM(a, heading) + halfSpanM(b, heading) + gapM;
  });
}

function isAlike(a: WorkKind, b: WorkKind): boolean {
  return a === b || (WORKS[a].weapon !== null && WORKS[b].weapon !== null);
}

export function limitOf(kind: BuildKind): number {
  return WORKS[kind].weapon ? DUMP.guns : (DUMP.limits[kind] ?? WORKS[kind].limit);
}

function isAtLimit(view: SideView, kind: BuildKind, others: readonly Standing[]): boolean {
  return others.filter((other) => isAlike(kind, other.kind)).length >= limitOf(kind) * view.rules.scale;
}

function crowds(work: Standing, other: Standing): boolean {
  if (other.kind === 'rally' || other.kind === 'rubble') return false;
  if (isAlike(work.kind, other.kind) && distance(work, other) < WORKS[work.kind].spacingM) return true;
  const gapM = work.kind === 'wall' && other.kind === 'wall' ? 0 : BETWEEN_WORKS_M;
  return boxesOverlap(groundTakenBy(work), groundTakenBy(other), gapM);
}

function isOnBadGround({ map, field }: SideView, work: Standing): boolean {
  // Traps and mines are meant to shut a way, so only their middle needs to be free.
  const shutsWay = work.kind === 'traps' || work.kind === 'mines';
  const box = shutsWay ? { ...work, widthM: 1, lengthM: 1 } : groundTakenBy(work);
  const surface = map.terrain.surfaceAt(work.x, work.z);
  if (surface !== SURFACE.soil && surface !== SURFACE.road) return true;

  return field
    .obstaclesNear(box.x, box.z, box.widthM + box.lengthM)
    .some((obstacle) => obstacle.id >= 0 && obstacle.class !== 'thicket' && boxesOverlap(box, obstacle));
}

/** Why a side with a dump cannot put a work there. `roadGapM` is from its middle to the nearest road's edge. */
export function whyNotFromDump(view: SideView, work: Standing & { kind: BuildKind }, roadGapM: number): Why | null {
  const { kind } = work;
  const others = worksAndJobs(view);
  if (kind === 'fob') return 'no-kit';
  if (isAtLimit(view, kind, others)) return 'at-limit';
  if (!isWithin(work, view.base, DUMP.buildWithinHqM)) return 'far-from-hq';
  if (distance(work, view.base) < (DUMP.clearOfHqM[kind] ?? 0)) return 'near-hq';

  const enemyWorks = view.contacts.filter(isWork);
  if ([...others, ...enemyWorks].some((other) => crowds(work, other))) return 'too-close';
  if (WORKS[kind].slots.length > 0 && roadGapM < WORKS[kind].widthM / 2 + BUILDING.roadClearM) return 'on-road';
  return isOnBadGround(view, work) ? 'bad-ground' : null;
}
