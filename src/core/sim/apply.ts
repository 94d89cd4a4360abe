// Turns a command that has passed the validator into orders. It moves nobody: that is the tick's work.

import { pointOf, wrapAngle, type Point } from '../base/math.ts';
import type { BuildCommand, Command, UnitCommand } from '../protocol/commands.ts';
import { embarkedIn, rearOf } from '../protocol/landing.ts';
import { engineerOf, isAircraft } from '../protocol/queries.ts';
import { planBuild, planPlacing, workToClear, type BuildPlan } from '../protocol/sites.ts';
import { spawnsNear } from '../protocol/spawns.ts';
import { spreadOut } from '../protocol/spread.ts';
import { planRecovery } from '../protocol/support.ts';
import { NOBODY, type Order } from '../protocol/units.ts';
import { checkUnit, namedUnits } from '../protocol/validate.ts';
import type { Army } from './army.ts';
import { applyCheat } from './cheats.ts';
import { dropTarget } from './combat/targeting.ts';
import { loadAlongside } from './landing/ship.ts';
import { finishOrder, giveOrder } from './orders.ts';
import { callSupport } from './support/missions.ts';
import { orderBoarding } from './vehicles/transport.ts';
import { assignJob, cancelJob, jobOf, queueJob } from './works/jobs.ts';
import { dropRally } from './works/rally.ts';
import type { SimSquad, SimUnit, SimVehicle } from './world.ts';

/** Where a unit will be when a queued order comes up. */
function endOfQueue(unit: SimUnit): Point {
  const last = [unit.order, ...unit.queue].findLast((order) => 'to' in order);
  return pointOf(last ? last.to : unit);
}

function send(
  army: Army,
  units: SimUnit[],
  command: Extract<Command, { kind: 'move' | 'attack-move' | 'patrol' }>,
): void {
  const { kind, queue } = command;
  spreadOut(army.knownGround, units, command.to).forEach((to, index) => {
    const unit = units[index];
    const from = queue ? endOfQueue(unit) : pointOf(unit);
    giveOrder(
      army,
      unit,
      kind === 'move' ? { kind, to, facing: null } : kind === 'patrol' ? { kind, to, from } : { kind, to },
      queue,
    );
  });
}

function face(army: Army, units: SimUnit[], { to, widthM, heading, queue }: Extract<Command, { kind: 'face' }>): void {
  const facing = wrapAngle(heading);
  const spots = to
    ? spreadOut(army.knownGround, units, to, facing, Math.min(widthM ?? 0, army.map.sizeM))
    : units.map(queue ? endOfQueue : pointOf);
  units.forEach((unit, index) => giveOrder(army, unit, { kind: 'move', to: spots[index], facing }, queue));
}

/** Squads fall back on the nearest spawn; vehicles on one that has room for them. */
function retreat(army: Army, units: SimUnit[]): void {
  const refuges = new Map<string, { at: Point; units: SimUnit[] }>();
  for (const unit of units) {
    const spawns = spawnsNear(army.view, unit, unit.kind === 'squad' ? unit : undefined);
    const spawn = spawns.find(
      ({ kind }) => unit.kind === 'squad' || kind === 'base' || (kind === 'fob' && !isAircraft(unit)),
    )!;
    const at = spawn.kind === 'base' ? rearOf(army, unit) : spawn;
    const key = `${at.x} ${at.z}`;
    if (!refuges.has(key)) refuges.set(key, { at, units: [] });
    refuges.get(key)!.units.push(unit);
  }
  for (const refuge of refuges.values()) {
    spreadOut(army.knownGround, refuge.units, refuge.at).forEach((to, index) =>
      giveOrder(army, refuge.units[index], { kind: 'retreat', to }),
    );
  }
}

function asPlainMove(order: Order): Order {
  return order.kind === 'attack-move' || order.kind === 'attack' ? { kind: 'move', to: order.to, facing: null } : order;
}

function setDiscipline(unit: SimUnit, holds: boolean): void {
  unit.fire = holds ? 'hold' : 'at-will';
  if (!holds) return;

  unit.order = asPlainMove(unit.order);
  unit.queue = unit.queue.map(asPlainMove);
  for (const gun of unit.kind === 'squad' ? unit.men.map((man) => man.gun) : unit.guns) dropTarget(gun);
}

/** A squad that is aboard has its carrier unload; one in a position leaves it. */
function unload(army: Army, unit: SimUnit, queue: boolean | undefined): void {
  if (unit.kind !== 'squad') return giveOrder(army, unit, { kind: 'unload' }, queue);
  if (unit.order.kind === 'man') giveOrder(army, unit, { kind: 'idle' });

  const carriers = new Set(unit.men.flatMap(({ location }) => (location.kind === 'aboard' ? [location.carrier] : [])));
  for (const carrier of carriers) giveOrder(army, army.vehicle(carrier)!, { kind: 'unload' }, queue);
}

function build(army: Army, squad: SimSquad, command: BuildCommand): void {
  const { site } = planBuild(army.view, squad, command) as BuildPlan;
  if (army.side.dump) return assignJob(army, queueJob(army, command.work, site), squad);
  giveOrder(army, squad, { kind: 'build', work: command.work, to: pointOf(site), heading: site.heading, site: NOBODY });
}

function applyToEach(army: Army, unit: SimUnit, command: UnitCommand): void {
  switch (command.kind) {
    case 'attack':
      return giveOrder(
        army,
        unit,
        { kind: 'attack', target: command.target, to: pointOf(army.contact(command.target)!) },
        command.queue,
      );
    case 'stop':
      return giveOrder(army, unit, { kind: 'idle' });
    case 'hold-fire':
      return setDiscipline(unit, command.on);
    case 'board':
      return (embarkedIn(unit) === null ? orderBoarding : loadAlongside)(
        army,
        unit as SimSquad,
        army.vehicle(command.carrier) as SimVehicle,
      );
    case 'unload':
      return unload(army, unit, command.queue);
    case 'rally':
      return dropRally(army, unit as SimSquad);
    case 'refill':
      return giveOrder(army, unit, {
        kind: 'refill',
        phase: 'going',
        back: unit.order.kind === 'refill' ? unit.order.back : pointOf(unit),
      });
    case 'cancel-build': {
      const job = jobOf(army, unit as SimSquad);
      return job ? cancelJob(army, job) : finishOrder(army, unit);
    }
    default:
      throw new Error(`Nothing carries out the command ${command.kind}.`);
  }
}

export function apply(army: Army, command: Command): void {
  if (command.kind === 'radio') return army.emit({ kind: 'radio', team: army.team, text: command.text });
  if (command.kind === 'cheat' || command.kind === 'spawn') return applyCheat(army, command);
  if (command.kind === 'support') return callSupport(army, command);
  if (command.kind === 'place')
    return void queueJob(army, command.work, (planPlacing(army.view, command.at, command) as BuildPlan).site);
  if (command.kind === 'cancel-job')
    return cancelJob(
      army,
      army.side.dump!.jobs.find(({ id }) => id === command.job)!,
    );
  // The mode has heard it.
  if (command.kind === 'next-wave') return;
  if (command.kind === 'land-at') {
    army.side.landing!.beach = command.beach;
    return;
  }
  if (command.kind === 'spawn-at') {
    army.side.spawnChoice = command.choice;
    return;
  }

  const { view } = army;
  const units = namedUnits(view, command)!.filter((unit) => !checkUnit(view, unit, command)) as SimUnit[];
  // A position or a job takes one squad: the first that can.
  const squad = units[0] as SimSquad;

  switch (command.kind) {
    case 'move':
    case 'attack-move':
    case 'patrol':
      return send(army, units, command);
    case 'face':
      return face(army, units, command);
    case 'retreat':
      return retreat(army, units);
    case 'man':
      return giveOrder(army, squad, {
        kind: 'man',
        works: [...new Set(command.works)],
        target: command.target ?? NOBODY,
      });
    case 'build':
      return build(army, squad, command);
    case 'recover': {
      const wreck = planRecovery(view, engineerOf(squad)!, command.vehicle) as SimVehicle;
      return giveOrder(army, squad, { kind: 'recover', vehicle: wreck.id, to: pointOf(wreck), doneTick: null });
    }
    case 'clear': {
      const work = workToClear(view, engineerOf(squad)!, command.work)!;
      return giveOrder(army, squad, { kind: 'clear', work: work.id, to: pointOf(work), doneTick: null });
    }
    default:
      for (const unit of units) applyToEach(army, unit, command);
  }
}
