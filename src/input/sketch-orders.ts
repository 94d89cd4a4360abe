// What is being built, and what the selection is doing, as marks on the ground.

import { distance, offset, type Point } from '../core/base/math.ts';
import { findWork, isSupplyTruck } from '../core/protocol/queries.ts';
import { NOBODY, type Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { BUILDING, type BuildKind } from '../core/rules/works.ts';
import type { MarkStyle } from '../scene/marks.ts';
import type { Controls } from './controls.ts';
import type { Sketch } from './sketch.ts';
import { goalOf, isUnderFire, radiusOf, rangeOf, reachOf, targetOf } from './units.ts';

/** More marks than this hide the battle that they describe. */
const MOST = { ranges: 3, routes: 4, goals: 24 } as const;
const INCOMING_M = { from: 14, to: 6 } as const;
const GOAL_M = 1.5;

function styleOf(kind: Unit['order']['kind']): MarkStyle {
  return kind === 'attack' || kind === 'attack-move' || kind === 'patrol' ? 'attack' : 'move';
}

/** A unit followed by its whole route, less the legs that it has already walked. */
function remainingWay(unit: Unit): Point[] {
  const route: Point[] = [];
  for (let i = 0; i < unit.route.length; i += 2) route.push({ x: unit.route[i], z: unit.route[i + 1] });

  let next = route.length - 1;
  let leastDetourM = Infinity;
  for (let i = 1; i < route.length; i++) {
    const detourM = distance(route[i - 1], unit) + distance(unit, route[i]) - distance(route[i - 1], route[i]);
    if (detourM >= leastDetourM) continue;
    next = i;
    leastDetourM = detourM;
  }
  route.splice(0, next, unit);
  return route;
}

function sketchWay(sketch: Sketch, view: SideView, unit: Unit): void {
  const { order } = unit;
  let from = goalOf(view, order);
  const isThere = order.kind === 'man' || (order.kind === 'build' && order.site !== NOBODY);
  if (from && !isThere) {
    sketch.path(unit.route.length > 0 ? remainingWay(unit) : [unit, from], styleOf(order.kind));
    sketch.ring(from, GOAL_M, styleOf(order.kind));
    if (order.kind === 'patrol') sketch.ring(order.from, GOAL_M, 'attack');
    if (order.kind === 'build') sketch.footprint(order.work, { ...order.to, heading: order.heading }, 'build');
  }
  for (const next of unit.queue) {
    const to = goalOf(view, next);
    if (!to) continue;
    sketch.path([from ?? unit, to], styleOf(next.kind));
    sketch.ring(to, GOAL_M, styleOf(next.kind));
    from = to;
  }
}

function sketchFight(sketch: Sketch, view: SideView, unit: Unit): void {
  const isSupply = isSupplyTruck(unit);
  sketch.ring(unit, isSupply ? BUILDING.truckWithinM : rangeOf(unit), isSupply ? 'build' : 'range');

  const target = targetOf(view, unit);
  if (target) sketch.ring(target, radiusOf(target), 'attack');
  if (!isUnderFire(view, unit)) return;
  const { firedOnFrom } = unit;
  sketch.arrow(offset(unit, firedOnFrom, INCOMING_M.from), offset(unit, firedOnFrom, INCOMING_M.to), 'refused');
}

function sketchSites(sketch: Sketch, { works, dump }: SideView): void {
  for (let index = 0; index < works.length; index++) {
    const work = works[index];
    if (work.stage.kind === 'site') sketch.footprint(work.kind as BuildKind, work, 'build');
  }
  if (dump) for (const job of dump.jobs) if (job.site === NOBODY) sketch.footprint(job.kind, job, 'build');
}

export function sketchOrders(sketch: Sketch, { view, selected, selection }: Controls): void {
  sketchSites(sketch, view);
  const work = findWork(view, selection.work);
  if (work) sketch.ring(work, work.kind === 'fob' ? BUILDING.gunWithinFobM : reachOf(work.guns), 'range');

  for (let index = 0; index < Math.min(selected.length, MOST.goals); index++) {
    const unit = selected[index];
    const goal = goalOf(view, unit.order);
    // A crowd shows where each of its units will stop, and one way there.
    if (index === 0 || selected.length <= MOST.routes) sketchWay(sketch, view, unit);
    else if (goal) sketch.ring(goal, GOAL_M, styleOf(unit.order.kind));
    if (selected.length <= MOST.ranges) sketchFight(sketch, view, unit);
  }
}
