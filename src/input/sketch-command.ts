// What a command would do if it were given, as marks on the ground.

import { headingTo, offset, type Point } from '../core/base/math.ts';
import type { BuildCommand, Command } from '../core/protocol/commands.ts';
import { countFit, engineerOf, findWork, isAircraft, isSupplyTruck, moverOf } from '../core/protocol/queries.ts';
import { planBuild } from '../core/protocol/sites.ts';
import { spreadOut } from '../core/protocol/spread.ts';
import { standingSpots } from '../core/protocol/standing.ts';
import type { Body, Squad, Unit } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { DUMP } from '../core/rules/hold.ts';
import { SUPPORT } from '../core/rules/support.ts';
import { BUILDING } from '../core/rules/works.ts';
import type { MarkStyle } from '../scene/marks.ts';
import type { Sketch } from './sketch.ts';
import { nearestSeenEnemy, radiusOf } from './units.ts';

/** More than this hide the ground that they are on. */
const MOST_SPOTS = 24;
const VEHICLE_SPOT_M = 2.5;
const FACING_ARROW_M = 12;

type Trial = { sketch: Sketch; view: SideView; selected: readonly Unit[]; isRefused: boolean };

function sketchWedge({ sketch, view }: Trial, squad: Squad, at: Point, facing: number | undefined): void {
  const enemy = nearestSeenEnemy(view, at);
  const heading = facing ?? (enemy ? headingTo(at, enemy) : headingTo(squad, at));
  for (const spot of standingSpots(view.field, at, heading, countFit(squad)))
    sketch.spot(spot, spot.isCovered ? 'cover' : 'open');
}

function sketchSpots(trial: Trial, to: Point, facing?: number, widthM?: number): void {
  const { sketch, view, selected } = trial;
  if (selected.length > MOST_SPOTS) return;
  spreadOut(view.field, selected, to, facing, widthM).forEach((wanted, index) => {
    const unit = selected[index];
    if (unit.kind === 'squad') return sketchWedge(trial, unit, wanted, facing);
    sketch.ring(isAircraft(unit) ? wanted : view.field.nearestOpen(moverOf(unit), wanted), VEHICLE_SPOT_M, 'open');
  });
}

function sketchCall({ sketch, view, isRefused }: Trial, command: Extract<Command, { kind: 'support' }>): void {
  const { what, at, heading = headingTo(view.base, at) } = command;
  const { radiusM, lengthM } = SUPPORT[what];
  const style = isRefused ? 'refused' : 'attack';
  if (lengthM === 0) return sketch.ring(at, radiusM, style);
  sketch.box({ ...at, heading, widthM: 2 * radiusM, lengthM: lengthM + 2 * radiusM }, style);
  sketch.arrow(offset(at, heading, -lengthM / 2), offset(at, heading, lengthM / 2), style);
}

function sketchSite({ sketch, view, selected, isRefused }: Trial, command: BuildCommand): void {
  const { at, heading, work } = command;
  for (const truck of view.vehicles)
    if (isSupplyTruck(truck) && truck.pose !== 'absent') sketch.ring(truck, BUILDING.truckWithinM, 'build');

  for (const squad of selected) {
    const plan = squad.kind === 'squad' && engineerOf(squad) ? planBuild(view, squad, command) : undefined;
    if (plan && 'site' in plan) return sketch.footprint(work, plan.site, isRefused ? 'refused' : 'cover');
  }
  if (at) sketch.footprint(work, { ...at, heading: heading ?? headingTo(at, view.enemyBase) }, 'refused');
}

function encircle({ sketch, isRefused }: Trial, body: Body | undefined, style: MarkStyle): void {
  if (body) sketch.ring(body, radiusOf(body), isRefused ? 'refused' : style);
}

export function sketchCommand(trial: Trial, command: Command): void {
  const { sketch, view, selected, isRefused } = trial;
  switch (command.kind) {
    case 'move':
    case 'attack-move':
    case 'patrol':
      return sketchSpots(trial, command.to);
    case 'face':
      if (!command.to) return sketch.arrow(selected[0], offset(selected[0], command.heading, FACING_ARROW_M), 'move');
      sketch.arrow(command.to, offset(command.to, command.heading, command.widthM ?? 0), 'move');
      return sketchSpots(trial, command.to, command.heading, command.widthM);
    case 'attack':
      return encircle(trial, view.contact(command.target), 'attack');
    case 'board':
      return encircle(trial, view.own(command.carrier) as Body | undefined, 'move');
    case 'man':
      return encircle(trial, findWork(view, command.works[0]), 'cover');
    case 'support':
      return sketchCall(trial, command);
    case 'place':
      sketch.ring(view.base, DUMP.buildWithinHqM, 'range');
      return sketch.footprint(
        command.work,
        { ...command.at, heading: command.heading! },
        isRefused ? 'refused' : 'cover',
      );
    case 'build':
      return sketchSite(trial, command);
    default:
  }
}
