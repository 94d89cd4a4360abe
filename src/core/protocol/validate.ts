// The one judge of commands, for a greyed button, a commander and the tick alike.
// It sees only a side's view, so that a refusal gives nothing away.

import { isWithin, type Point } from '../base/math.ts';
import { SANDBOX } from '../rules/sandbox.ts';
import { VEHICLES } from '../rules/units.ts';
import { RALLY, WORKS } from '../rules/works.ts';
import { COMMAND_LIMITS, type CheatCommand, type Command, type UnitCommand } from './commands.ts';
import { checkLoadAlongside, embarkedIn, landingOf } from './landing.ts';
import {
  canHarm,
  engineerOf,
  findUnit,
  findVehicle,
  findWork,
  freeSeats,
  gunsOf,
  isActive,
  isArmour,
  isWork,
  leaderOf,
  passengersOf,
} from './queries.ts';
import { refuse, type Refusal, type Why } from './refusals.ts';
import { isTooNearEnemyBase, planBuild, planPlacing, workToClear } from './sites.ts';
import { checkSupport, planRecovery } from './support.ts';
import { NOBODY, type Id, type Squad, type Unit, type Vehicle } from './units.ts';
import type { SideView } from './view.ts';

const WRONG_SORT = new Set<Why>(['not-a-squad', 'no-engineer', 'not-a-supply-truck', 'unarmed', 'fixed-lane']);

/** The distinct units that a command names; null if any is dead, foreign or unknown. */
export function namedUnits(view: SideView, command: UnitCommand): Unit[] | null {
  const units = new Set<Unit>();
  for (const id of command.units) {
    const unit = findUnit(view, id);
    if (!unit) return null;
    units.add(unit);
  }
  return units.size > 0 ? [...units] : null;
}

function isOnMap(view: SideView, { x, z }: Point): boolean {
  return Math.max(Math.abs(x), Math.abs(z)) <= view.map.sizeM / 2;
}

function checkRally(view: SideView, squad: Squad): Refusal | null {
  if (view.tick < squad.rallyReadyTick) return refuse('cooling-down', squad.rallyReadyTick);

  const leader = leaderOf(squad)!;
  if (!squad.men.some((man) => man !== leader && isActive(man) && isWithin(man, leader, RALLY.mateWithinM)))
    return refuse('leader-alone');
  if (isTooNearEnemyBase(view, 'rally', leader)) return refuse('near-enemy-base');

  // An enemy on foot is left to the tick, seen or not, because that try restarts the cooldown.
  const armourSeen = view.contacts.some(
    (contact) => contact.seen && isArmour(contact) && isWithin(contact, leader, RALLY.armourClearM),
  );
  return armourSeen ? refuse('armour-near') : null;
}

function checkMan(view: SideView, squad: Squad, ids: readonly Id[]): Refusal | null {
  for (const id of ids) {
    const work = findWork(view, id);
    if (!work || work.stage.kind !== 'ready' || WORKS[work.kind].slots.length === 0) return refuse('not-a-position');
    const taken = view.squads.some(
      (other) =>
        other !== squad && other.order.kind === 'man' && other.order.works.includes(id) && other.men.some(isActive),
    );
    if (taken) return refuse('occupied');
  }
  return null;
}

function checkBoard(view: SideView, id: Id): Refusal | null {
  const carrier = findVehicle(view, id);
  if (!carrier || VEHICLES[carrier.kind].seats === 0) return refuse('not-a-carrier');
  if (carrier.embarked !== null) return refuse('at-sea');
  return freeSeats(view, carrier) > 0 ? null : refuse('no-seats');
}

function checkNotBusy(view: SideView, { order }: Squad): Refusal | null {
  if ('doneTick' in order && order.doneTick !== null) return refuse('busy', order.doneTick);
  const stage = order.kind === 'build' && order.site !== NOBODY ? findWork(view, order.site)?.stage : undefined;
  return stage?.kind === 'site' ? refuse('busy', stage.doneTick) : null;
}

function checkSquad(view: SideView, squad: Squad, command: UnitCommand): Refusal | null {
  if (squad.nerve === 'broken') return refuse('broken');
  if (command.kind === 'hold-fire') return null;

  const isAboard = squad.men.some((man) => man.location.kind === 'aboard');
  if (command.kind === 'unload') return isAboard || squad.order.kind === 'man' ? null : refuse('nothing-to-unload');
  if (!squad.men.some(isActive)) return refuse(isAboard ? 'aboard' : 'all-down');

  switch (command.kind) {
    case 'rally':
      return checkRally(view, squad);
    case 'man':
      return checkMan(view, squad, command.works);
    case 'board':
      return checkBoard(view, command.carrier);
    case 'refill':
      return refuse('not-a-supply-truck');
    case 'cancel-build':
      return ['build', 'clear', 'recover'].includes(squad.order.kind) ? null : refuse('not-building');
    case 'build': {
      const plan = checkNotBusy(view, squad) ?? planBuild(view, squad, command);
      return 'why' in plan ? plan : null;
    }
    case 'recover': {
      const engineer = engineerOf(squad);
      const wreck = engineer
        ? (checkNotBusy(view, squad) ?? planRecovery(view, engineer, command.vehicle))
        : refuse('no-engineer');
      return 'why' in wreck ? wreck : null;
    }
    case 'clear': {
      const engineer = engineerOf(squad);
      if (!engineer) return refuse('no-engineer');
      return (
        checkNotBusy(view, squad) ?? (workToClear(view, engineer, command.work) ? null : refuse('nothing-to-clear'))
      );
    }
    default:
      return null;
  }
}

function checkVehicle(view: SideView, vehicle: Vehicle, command: UnitCommand): Refusal | null {
  const rules = VEHICLES[vehicle.kind];
  switch (command.kind) {
    case 'rally':
    case 'man':
    case 'board':
      return refuse('not-a-squad');
    case 'build':
    case 'clear':
    case 'recover':
      return refuse('no-engineer');
    case 'cancel-build':
      return refuse('not-building');
    case 'hold-fire':
      return vehicle.guns.length > 0 ? null : refuse('unarmed');
    case 'refill':
      if (rules.supplies === 0) return refuse('not-a-supply-truck');
      return vehicle.supplies < rules.supplies ? null : refuse('already-full');
    case 'unload': {
      // By the time that a queued order comes up, it may be flying or loaded.
      const hasWork = command.queue || vehicle.pose === 'flying' || passengersOf(view, vehicle.id).length > 0;
      return rules.seats > 0 && hasWork ? null : refuse('nothing-to-unload');
    }
    default:
      return null;
  }
}

/** It keeps an order to go somewhere until it is ashore. */
function checkEmbarked(view: SideView, unit: Unit, command: UnitCommand): Refusal | null {
  if (command.kind === 'board' && unit.kind === 'squad')
    return checkLoadAlongside(view, unit, findVehicle(view, command.carrier));
  return ['move', 'attack-move', 'stop', 'hold-fire'].includes(command.kind) ? null : refuse('at-sea');
}

function checkAttack(view: SideView, unit: Unit, id: Id): Refusal | null {
  if (view.rules.peaceful) return refuse('peaceful');
  const target = view.contact(id);
  if (!target) return refuse('unknown-target');
  const guns = gunsOf(unit);
  if (guns.length === 0) return refuse('unarmed');

  // A work that fire cannot harm is still somewhere to attack: its garrison is, or it can be overrun.
  return isWork(target) || guns.some((gun) => canHarm(gun.weapon, target)) ? null : refuse('cannot-harm');
}

function checkCheat(view: SideView, command: CheatCommand): Refusal | null {
  if (!view.cheats) return refuse('no-cheats');
  if (command.kind === 'cheat') return null;
  if (view.cheats.spawned >= SANDBOX.mostSpawned) return refuse('spawn-limit');
  return isOnMap(view, command.at) ? null : refuse('off-map');
}

function checkNextWave({ objective, team, map }: SideView, from: readonly number[]): Refusal | null {
  const hasWave = objective.kind === 'waves' && objective.attacker === team && objective.next !== null;
  return hasWave && from.every((index) => map.rules.siege?.approaches[index]) ? null : refuse('no-wave');
}

/** Why one of a command's units cannot obey it. */
export function checkUnit(view: SideView, unit: Unit, command: UnitCommand): Refusal | null {
  if (unit.kind === 'craft') return refuse('fixed-lane');
  const refusal =
    embarkedIn(unit) !== null
      ? checkEmbarked(view, unit, command)
      : unit.kind === 'squad'
        ? checkSquad(view, unit, command)
        : checkVehicle(view, unit, command);
  if (refusal) return refusal;
  if ('queue' in command && command.queue && unit.queue.length >= COMMAND_LIMITS.queued) return refuse('queue-full');
  return command.kind === 'attack' ? checkAttack(view, unit, command.target) : null;
}

/** Null if any of the command's units can obey it; the others are then left as they are. */
export function validate(view: SideView, command: Command): Refusal | null {
  if (view.result) return refuse('match-over');
  if (command.kind === 'radio') return null;
  if (command.kind === 'cheat' || command.kind === 'spawn') return checkCheat(view, command);
  if (command.kind === 'support')
    return isOnMap(view, command.at) ? checkSupport(view, command.what, command.at) : refuse('off-map');
  if (command.kind === 'place') {
    const plan = planPlacing(view, command.at, command);
    return 'why' in plan ? plan : null;
  }
  if (command.kind === 'cancel-job')
    return view.dump?.jobs.some(({ id }) => id === command.job) ? null : refuse('no-job');
  if (command.kind === 'next-wave') return checkNextWave(view, command.from);
  if (command.kind === 'land-at') return landingOf(view)?.beaches[command.beach] ? null : refuse('no-beach');
  if (command.kind === 'spawn-at') {
    return command.choice === 'vehicle' && view.rules.spawnVehicles.length === 0 ? refuse('no-spawn-vehicle') : null;
  }

  const units = namedUnits(view, command);
  if (!units) return refuse('unknown-unit');
  const point = 'to' in command ? command.to : 'at' in command ? command.at : undefined;
  if (point && !isOnMap(view, point)) return refuse('off-map');

  // Of a mixed selection's reasons, the one to show is that of the unit which the order was meant for.
  let reason: Refusal | null = null;
  for (const unit of units) {
    const refusal = checkUnit(view, unit, command);
    if (!refusal) return null;
    if (!reason || WRONG_SORT.has(reason.why)) reason = refusal;
  }
  return reason;
}
