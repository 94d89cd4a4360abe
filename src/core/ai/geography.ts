// Questions about places, links and lines on the ground.

import { clamp, distance, headingTo, lerp, length, nearest, pointOf, type Point } from '../base/math.ts';
import type { Zone } from '../maps/game-map.ts';
import type { PlaceView, SideView } from '../protocol/view.ts';
import type { Field } from '../terrain/field.ts';
import type { Mover } from '../terrain/terrain.ts';
import { BASE } from './memory.ts';

const NEAR_SIDE_M = 3;

export function zoneOf(view: SideView, place: number): Zone {
  return place === BASE ? view.base : view.places[place];
}

export function nameOf(view: SideView, place: number): string {
  return place === BASE ? 'base' : view.places[place].name;
}

export function isOurs(view: SideView, place: number): boolean {
  return place === BASE || view.places[place].owner === view.team;
}

export function isTheirs(view: SideView, place: number): boolean {
  return !isOurs(view, place) && view.places[place].owner !== null;
}

/** `nearest`, for the one list that is searched for every enemy in every survey. */
export function nearestPlace({ places }: SideView, { x, z }: Point): PlaceView {
  let best = places[0];
  let least = Infinity;
  for (let i = 0; i < places.length; i++) {
    const squared = (places[i].x - x) * (places[i].x - x) + (places[i].z - z) * (places[i].z - z);
    if (squared >= least) continue;
    best = places[i];
    least = squared;
  }
  return best;
}

export function neighboursOf(view: SideView, place: number): PlaceView[] {
  return view.places[place].links.map((link) => view.places[link]);
}

/** The own place that an attack on `target` starts from. */
export function stagingFor(view: SideView, target: number): number {
  const ours = (place: PlaceView): boolean => place.owner === view.team;
  const goal = view.places[target];
  return (nearest(neighboursOf(view, target), goal, ours) ?? nearest(view.places, goal, ours))?.index ?? BASE;
}

/** The place that may be taken now and is the fewest links from `target`. */
export function stepToward(view: SideView, target: number): number | null {
  const reached = [target];
  for (const index of reached) {
    if (view.places[index].capturable && !isOurs(view, index)) return index;
    reached.push(...view.places[index].links.filter((link) => !reached.includes(link)));
  }
  return null;
}

/** Where an attack on a place is likely to come from. */
export function threatSource(view: SideView, place: number): Point {
  if (place === BASE) return view.enemyBase;
  const hostile = (other: PlaceView): boolean => other.owner !== view.team;
  return nearest(neighboursOf(view, place), view.enemyBase, hostile) ?? view.enemyBase;
}

export function frontHeading(view: SideView, place: number): number {
  return headingTo(zoneOf(view, place), threatSource(view, place));
}

/** The point `rangeM` from `from` on the line through `to`; behind `from` if negative. */
export function along(from: Point, to: Point, rangeM: number): Point {
  const gapM = distance(from, to);
  if (gapM === 0) return pointOf(from);
  return { x: lerp(from.x, to.x, rangeM / gapM), z: lerp(from.z, to.z, rangeM / gapM) };
}

/**
 * A goal as seen from `from`. One in mid-river is as near to either bank, and a search would take the same bank for
 * both sides, so that one of them drove round by a bridge.
 */
export function onNearSide(field: Field, mover: Mover, from: Point, goal: Point): Point {
  return field.canStand(mover, goal.x, goal.z) ? goal : along(goal, from, Math.min(NEAR_SIDE_M, distance(goal, from)));
}

/** The road to a goal, or to the bank on this side of it. */
export function roadTo(field: Field, from: Point, goal: Point): number[] {
  return field.route('vehicle', from, onNearSide(field, 'vehicle', from, goal));
}

/** How near a flat route comes to a point. */
export function gapToRoute(route: readonly number[], { x: pointX, z: pointZ }: Point): number {
  let gapM = Infinity;
  for (let i = 2; i < route.length; i += 2) {
    const x = pointX - route[i - 2];
    const z = pointZ - route[i - 1];
    const dx = route[i] - route[i - 2];
    const dz = route[i + 1] - route[i - 1];
    const share = clamp((x * dx + z * dz) / (dx * dx + dz * dz || 1), 0, 1);
    gapM = Math.min(gapM, length(x - dx * share, z - dz * share));
  }
  return gapM;
}

export function routeLengthM(route: readonly number[]): number {
  let totalM = 0;
  for (let i = 2; i < route.length; i += 2) totalM += length(route[i] - route[i - 2], route[i + 1] - route[i - 1]);
  return totalM;
}

const EYE_M = 1.8;

export function canSee({ field }: SideView, from: Point, to: Point): boolean {
  const fromY = field.terrain.walkY(from.x, from.z) + EYE_M;
  return field.inSight(from.x, fromY, from.z, to.x, field.terrain.walkY(to.x, to.z) + EYE_M, to.z);
}
