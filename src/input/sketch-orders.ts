// What is being built, and what the selection is doing, as marks on the ground.

import { length, offset } from '../core/base/math.ts';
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

/** Where in a unit's route the leg ends that it is on. */
function nextCornerOf({ route, x, z }: Unit): number {
  let next = route.length - 2;
  let leastDetourM = Infinity;
  for (let to = 2; to < route.length; to += 2) {
    const legM = length(route[to] - route[to - 2], route[to + 1] - route[to - 1]);
    const detourM = length(route[to - 2] - x, route[to - 1] - z) + length(route[to] - x, route[to + 1] - z) - legM;
    if (detourM >= leastDetourM) continue;
    next = to;
    leastDetourM = detourM;
  }
  return next;
}

function sketchWay(sketch: Sketch, view: SideView, unit: Unit): void {
  const { order } = unit;
  let from = goalOf(view, order);
  const isThere = order.kind === 'man' || (order.kind === 'build' && order.site !== NOBODY);
  if (from && !isThere) {
    sketch.moveTo(unit, styleOf(order.kind));
    if (unit.route.length > 0) sketch.lineAlong(unit.route, nextCornerOf(unit));
    else sketch.lineTo(from);
    sketch.ring(from, GOAL_M, styleOf(order.kind));
    if (order.kind === 'patrol') sketch.ring(order.from, GOAL_M, 'attack');
    if (order.kind === 'build') sketch.footprint(order.work, { ...order.to, heading: order.heading }, 'build');
  }
  for (let index = 0; index < unit.queue.length; index++) {
    const next = unit.queue[index];
    const to = goalOf(view, next);
    if (!to) continue;
    sketch.moveTo(from ?? unit, styleOf(next.kind)).lineTo(to);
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
  for (let index = 0; dump && index < dump.jobs.length; index++) {
    const job = dump.jobs[index];
    if (job.site === NOBODY) sketch.footprint(job.kind, job, 'build');
  }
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
