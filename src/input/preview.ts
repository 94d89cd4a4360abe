// What the selection is doing, and what a click would have it do, as marks on the ground.

import { TICKS_PER_SECOND } from '../core/base/time.ts';
import { distance, headingTo, offset, type Point } from '../core/base/math.ts';
import type { BuildCommand, Command } from '../core/protocol/commands.ts';
import {
  countFit,
  engineerOf,
  findWork,
  isAircraft,
  isSupplyTruck,
  isVehicle,
  isWork,
  moverOf,
  sizeOf,
} from '../core/protocol/queries.ts';
import { planBuild, type Site } from '../core/protocol/sites.ts';
import { spreadOut } from '../core/protocol/spread.ts';
import { standingSpots } from '../core/protocol/standing.ts';
import { NOBODY, type Body, type Squad, type Unit } from '../core/protocol/units.ts';
import { validate } from '../core/protocol/validate.ts';
import type { SideView } from '../core/protocol/view.ts';
import { DUMP } from '../core/rules/hold.ts';
import { SUPPORT } from '../core/rules/support.ts';
import { BUILDING, WORKS, type BuildKind } from '../core/rules/works.ts';
import { MARK_FLOATS } from '../scene/description.ts';
import type { Marks, MarkStyle } from '../scene/marks.ts';
import { Records } from '../scene/records.ts';
import type { Controls } from './controls.ts';
import { aimedCommand, contextCommand, lineCommand } from './orders.ts';
import { placeCommand, placingOf } from './placing.ts';
import { goalOf, isUnderFire, nearestSeenEnemy, rangeOf, reachOf, targetOf } from './units.ts';

type Mark = (marks: Marks) => void;

/** More marks than this hide the battle that they describe. */
const MOST = { ranges: 3, routes: 4, goals: 24, spots: 24 } as const;
const INCOMING_M = { from: 14, to: 6, barb: 2 } as const;
const REPLAN_MS = 1000 / TICKS_PER_SECOND;

function copyRecords(from: Records, first: number, to: Records): void {
  for (let record = first; record < from.count; record++) {
    const at = to.add();
    for (let i = 0; i < MARK_FLOATS; i++) to.data[at + i] = from.data[record * MARK_FLOATS + i];
  }
}

function radiusOf(body: Body): number {
  return isVehicle(body) || isWork(body) ? Math.max(sizeOf(body.kind).lengthM, sizeOf(body.kind).widthM) * 0.7 : 1.6;
}

/** Plans its marks when something has changed, and repeats them in the frames between. */
export class Preview {
  /** The command that a click would give now; null with no pointer over the field. */
  command: Command | null = null;
  isRefused = false;

  private readonly controls: Controls;
  private marks: Mark[] = [];
  /** The marks as the scene last laid them out, which holds until the plan or the camera changes. */
  private readonly laidOut = new Records(MARK_FLOATS);
  private laidOutFor = NaN;
  private readonly planned = {
    tick: -1,
    revision: -1,
    atMs: 0,
    outlook: NaN,
    hover: {} as unknown,
    drag: {} as unknown,
  };

  constructor(controls: Controls) {
    this.controls = controls;
  }

  draw(nowMs: number): void {
    const { controls, planned } = this;
    const { view, revision, hover, drag } = controls;
    const pointerMoved = hover !== planned.hover || drag !== planned.drag;
    const { marks, camera } = controls.scene;
    // One number that any move of the camera changes.
    const outlook = camera.target.x + camera.target.z * Math.E + camera.yaw + camera.pitch * Math.PI + camera.cssPerM;
    // The ground slides under a still pointer when the camera moves.
    const hasSlid = hover !== null && outlook !== planned.outlook && (controls.canOrder || controls.aim !== null);
    const isStale = hasSlid && nowMs - planned.atMs > REPLAN_MS;
    if (pointerMoved || isStale || view.tick !== planned.tick || revision !== planned.revision) {
      Object.assign(planned, { tick: view.tick, revision, atMs: nowMs, outlook, hover, drag });
      this.plan(view);
      this.laidOutFor = NaN;
    }

    if (outlook === this.laidOutFor) return copyRecords(this.laidOut, 0, marks.records);

    const first = marks.records.count;
    for (const mark of this.marks) mark(marks);
    this.laidOut.count = 0;
    copyRecords(marks.records, first, this.laidOut);
    this.laidOutFor = outlook;
  }

  private plan(view: SideView): void {
    const { selected, selection } = this.controls;
    this.marks = [];
    for (const work of view.works)
      if (work.stage.kind === 'site') this.footprint(work.kind as BuildKind, work, 'build');

    for (const job of view.dump?.jobs ?? []) if (job.site === NOBODY) this.footprint(job.kind, job, 'build');
    const work = findWork(view, selection.work);
    if (work) this.ring(work, work.kind === 'fob' ? BUILDING.gunWithinFobM : reachOf(work.guns), 'range');
    selected.slice(0, MOST.goals).forEach((unit, index) => {
      // A crowd shows where each of its units will stop, and one way there.
      const goal = goalOf(view, unit.order);
      if (index === 0 || selected.length <= MOST.routes) this.planOrders(view, unit);
      else if (goal) this.ring(goal, 1.5, styleOf(unit.order.kind));
    });
    if (selected.length <= MOST.ranges) for (const unit of selected) this.planFight(view, unit);

    this.command = this.nextCommand(view, selected);
    this.isRefused = this.command !== null && validate(view, this.command) !== null;
    if (this.command) this.planCommand(view, selected, this.command);
  }

  private nextCommand(view: SideView, selected: Unit[]): Command | null {
    const { controls } = this;
    const { aim, drag, hover } = controls;
    if (!controls.canOrder && !aim) return null;
    const placing = placingOf(controls);
    if (placing) return placeCommand(controls, placing);
    if (drag?.kind === 'line')
      return lineCommand(selected, controls.groundAt(drag.from), controls.groundAt(drag.to), false);
    if (!hover) return controls.considered;

    const target = controls.targetAt(hover);
    return aim ? aimedCommand(view, selected, aim, target, false) : contextCommand(view, selected, target, false);
  }

  private planOrders(view: SideView, unit: Unit): void {
    const { order, route } = unit;
    let from = goalOf(view, order);
    const isThere = order.kind === 'man' || (order.kind === 'build' && order.site !== NOBODY);
    if (from && !isThere) {
      const way: Point[] = [unit];
      for (let i = 0; i < route.length; i += 2) way.push({ x: route[i], z: route[i + 1] });
      this.path(way.length > 1 ? remainingWay(way) : [unit, from], styleOf(order.kind));
      this.ring(from, 1.5, styleOf(order.kind));
      if (order.kind === 'patrol') this.ring(order.from, 1.5, 'attack');
      if (order.kind === 'build') this.footprint(order.work, { ...order.to, heading: order.heading }, 'build');
    }
    for (const next of unit.queue) {
      const to = goalOf(view, next);
      if (!to) continue;
      this.path([from ?? unit, to], styleOf(next.kind));
      this.ring(to, 1.5, styleOf(next.kind));
      from = to;
    }
  }

  private planFight(view: SideView, unit: Unit): void {
    const isSupply = isSupplyTruck(unit);
    this.ring(unit, isSupply ? BUILDING.truckWithinM : rangeOf(unit), isSupply ? 'build' : 'range');

    const target = targetOf(view, unit);
    if (target) this.ring(target, radiusOf(target), 'attack');
    if (isUnderFire(view, unit))
      this.arrow(
        offset(unit, unit.firedOnFrom, INCOMING_M.from),
        offset(unit, unit.firedOnFrom, INCOMING_M.to),
        'refused',
      );
  }

  private planCommand(view: SideView, selected: Unit[], command: Command): void {
    const around = (body: Body | undefined, style: MarkStyle): void =>
      body && this.ring(body, radiusOf(body), this.isRefused ? 'refused' : style);

    switch (command.kind) {
      case 'move':
      case 'attack-move':
      case 'patrol':
        return this.planSpots(view, selected, command.to);
      case 'face':
        if (!command.to) return this.arrow(selected[0], offset(selected[0], command.heading, 12), 'move');
        this.arrow(command.to, offset(command.to, command.heading, command.widthM ?? 0), 'move');
        return this.planSpots(view, selected, command.to, command.heading, command.widthM);
      case 'attack':
        return around(view.contact(command.target), 'attack');
      case 'board':
        return around(view.own(command.carrier) as Body | undefined, 'move');
      case 'man':
        return around(findWork(view, command.works[0]), 'cover');
      case 'support':
        return this.planCall(view, command);
      case 'place':
        this.ring(view.base, DUMP.buildWithinHqM, 'range');
        return this.footprint(
          command.work,
          { ...command.at, heading: command.heading! },
          this.isRefused ? 'refused' : 'cover',
        );
      case 'build':
        return this.planSite(view, selected, command);
      default:
    }
  }

  private planCall(
    view: SideView,
    { what, at, heading = headingTo(view.base, at) }: Extract<Command, { kind: 'support' }>,
  ): void {
    const { radiusM, lengthM } = SUPPORT[what];
    const style = this.isRefused ? 'refused' : 'attack';
    if (lengthM === 0) return this.ring(at, radiusM, style);
    this.marks.push((marks) =>
      marks.box({ ...at, heading, widthM: 2 * radiusM, lengthM: lengthM + 2 * radiusM }, style),
    );
    this.arrow(offset(at, heading, -lengthM / 2), offset(at, heading, lengthM / 2), style);
  }

  private planSpots(view: SideView, selected: Unit[], to: Point, facing?: number, widthM?: number): void {
    if (selected.length > MOST.spots) return;
    spreadOut(view.field, selected, to, facing, widthM).forEach((wanted, index) => {
      const unit = selected[index];
      if (unit.kind === 'squad') return this.planWedge(view, unit, wanted, facing);
      this.ring(isAircraft(unit) ? wanted : view.field.nearestOpen(moverOf(unit), wanted), 2.5, 'open');
    });
  }

  private planWedge(view: SideView, squad: Squad, at: Point, facing: number | undefined): void {
    const enemy = nearestSeenEnemy(view, at);
    const heading = facing ?? (enemy ? headingTo(at, enemy) : headingTo(squad, at));
    for (const { x, z, isCovered } of standingSpots(view.field, at, heading, countFit(squad)))
      this.marks.push((marks) => marks.spot(x, z, isCovered ? 'cover' : 'open'));
  }

  private planSite(view: SideView, selected: Unit[], command: BuildCommand): void {
    for (const truck of view.vehicles)
      if (isSupplyTruck(truck) && truck.pose !== 'absent') this.ring(truck, BUILDING.truckWithinM, 'build');

    for (const squad of selected) {
      const plan = squad.kind === 'squad' && engineerOf(squad) ? planBuild(view, squad, command) : undefined;
      if (plan && 'site' in plan) return this.footprint(command.work, plan.site, this.isRefused ? 'refused' : 'cover');
    }
    const { at, heading, work } = command;
    if (at) this.footprint(work, { ...at, heading: heading ?? headingTo(at, view.enemyBase) }, 'refused');
  }

  private footprint(work: BuildKind, { x, z, heading }: Site, style: MarkStyle): void {
    const box = { x, z, heading, widthM: WORKS[work].widthM, lengthM: WORKS[work].lengthM };
    this.marks.push((marks) => marks.box(box, style));
    if (style !== 'build')
      this.arrow(offset(box, heading, box.lengthM / 2), offset(box, heading, box.lengthM / 2 + 4), style);
  }

  private ring({ x, z }: Point, radiusM: number, style: MarkStyle): void {
    if (radiusM > 0) this.marks.push((marks) => marks.ring(x, z, radiusM, style));
  }

  private path(points: Point[], style: MarkStyle): void {
    this.marks.push((marks) => marks.path(points, style));
  }

  private arrow(from: Point, to: Point, style: MarkStyle): void {
    const heading = headingTo(from, to);
    const { barb } = INCOMING_M;
    this.path([from, to], style);
    this.path([offset(to, heading, -barb, -barb), to, offset(to, heading, -barb, barb)], style);
  }
}

function styleOf(kind: Unit['order']['kind']): MarkStyle {
  return kind === 'attack' || kind === 'attack-move' || kind === 'patrol' ? 'attack' : 'move';
}

/** A unit followed by its whole route, less the legs that it has already walked. */
function remainingWay([unit, ...route]: Point[]): Point[] {
  let next = route.length - 1;
  let leastDetourM = Infinity;
  for (let i = 1; i < route.length; i++) {
    const detourM = distance(route[i - 1], unit) + distance(unit, route[i]) - distance(route[i - 1], route[i]);
    if (detourM < leastDetourM) [next, leastDetourM] = [i, detourM];
  }
  return [unit, ...route.slice(next)];
}
