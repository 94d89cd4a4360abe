// The one line that a card says of its unit.

import { length } from '../../core/base/math.ts';
import {
  findWork,
  firstOfCrew,
  fullRounds,
  isActive,
  isAlive,
  isStopped,
  isSupplyTruck,
  isWork,
} from '../../core/protocol/queries.ts';
import { bestSpawnOf } from '../../core/protocol/spawns.ts';
import { truckInReach } from '../../core/protocol/sites.ts';
import { NOBODY, type Soldier, type Squad, type Unit, type Vehicle, type Work } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { ticks } from '../../core/base/time.ts';
import { RECOVERY } from '../../core/rules/support.ts';
import { BUILDING, SUPPLY, WORKS, type BuildKind } from '../../core/rules/works.ts';
import { carrierOf, goalOf, isUnderFire, targetOf } from '../../input/units.ts';
import { clock, metres, secondsOf } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import { seaWords } from './landing.ts';
import { labelOf, nameAt, placeAt, takenPercent } from './names.ts';
import { status, type Status } from './status-line.ts';

/** A stretch of ticks that something is waiting out. */
export type Wait = { sinceTick: number; dueTick: number };

/** An engineer's work in hand. `what` is an action, and so also an icon. */
export type Job = Wait & { what: BuildKind | 'clear' | 'recover' };

const LOW_PER_MILLE = 250;

/** How much of a wait is over. */
export function percentOf(view: SideView, { sinceTick, dueTick }: Wait): number {
  return Math.round((100 * (view.tick - sinceTick)) / Math.max(1, dueTick - sinceTick));
}

/** The soonest return of a squad's dead, or of a lost vehicle. */
export function returnOf(unit: Unit): Wait | undefined {
  if (unit.kind !== 'squad') return unit.condition.kind === 'lost' ? unit.condition : undefined;
  let soonest: Wait | undefined;
  for (let index = 0; index < unit.men.length; index++) {
    const { condition } = unit.men[index];
    if (condition.kind === 'dead' && (!soonest || condition.dueTick < soonest.dueTick)) soonest = condition;
  }
  return soonest;
}

export function returnPlace(view: SideView, unit: Unit): string {
  return (unit.kind === 'squad' && labelOf(view, bestSpawnOf(view, unit))) || 'Base';
}

const lastJob: Job = { what: 'clear', sinceTick: 0, dueTick: 0 };

function noteJob(what: Job['what'], sinceTick: number, dueTick: number): Job {
  lastJob.what = what;
  lastJob.sinceTick = sinceTick;
  lastJob.dueTick = dueTick;
  return lastJob;
}

/** It is good until the next call. */
export function jobOf(view: SideView, { order }: Unit): Job | undefined {
  if ('doneTick' in order && order.doneTick !== null) {
    const workS = order.kind === 'clear' ? BUILDING.clearS : RECOVERY.workS;
    return noteJob(order.kind, order.doneTick - ticks(workS), order.doneTick);
  }
  if (order.kind !== 'build') return undefined;
  const stage = findWork(view, order.site)?.stage;
  return stage?.kind === 'site' ? noteJob(order.work, stage.startTick, stage.doneTick) : undefined;
}

export function jobName({ what }: Job): string {
  return what === 'clear' ? 'Clearing' : what === 'recover' ? 'Recovering' : WORKS[what].name;
}

/** How much ammunition a unit's active guns have left. */
export function ammunitionOf(unit: Unit): 'full' | 'some' | 'low' | 'none' {
  const isSquad = unit.kind === 'squad';
  let guns = 0;
  let perMille = 0;
  for (let index = 0; index < (isSquad ? unit.men : unit.guns).length; index++) {
    if (isSquad && !isActive(unit.men[index])) continue;
    const { weapon, rounds } = isSquad ? unit.men[index].gun : unit.guns[index];
    const full = fullRounds(weapon);
    guns++;
    perMille += rounds >= full ? 1000 : ((rounds * 1000) / full) | 0;
  }
  return perMille === guns * 1000
    ? 'full'
    : perMille === 0
      ? 'none'
      : perMille <= guns * LOW_PER_MILLE
        ? 'low'
        : 'some';
}

function troubleOf(view: SideView, unit: Unit): Status | undefined {
  if (unit.kind === 'squad') {
    if (unit.nerve === 'broken') return status('Broken, fleeing', 'Broken', 'alarm');
    if (unit.nerve === 'pinned') return status('Pinned', 'Pinned', 'alarm');
    const carrier = carrierOf(unit);
    if (carrier !== NOBODY) return status(say`In ${labelOf(view, carrier)}`);
    if (!unit.men.some(isActive)) return status('Needs a medic', 'Wounded', 'alarm');
  }
  if (ammunitionOf(unit) === 'none') return status('Out of ammo', 'No ammo', 'alarm');
  return isUnderFire(view, unit) ? status('Under fire', 'Under fire', 'alarm') : undefined;
}

function journeyOf(view: SideView, unit: Unit, verb: string, named = false): Status {
  const goal = goalOf(view, unit.order);
  if (!goal) return status(verb);
  const gap = metres(Math.round(length(goal.x - unit.x, goal.z - unit.z)));
  const where = named ? nameAt(view, goal) : undefined;
  return status(say`${where ?? verb} · ${gap}`, named ? gap : verb);
}

function errandOf(view: SideView, unit: Unit): Status | undefined {
  const { order } = unit;
  const job = jobOf(view, unit);
  if (job) {
    const left = say`${secondsOf(job.dueTick - view.tick)} s`;
    return status(say`${jobName(job)} · ${left}`, say`Dig ${left}`);
  }

  switch (order.kind) {
    case 'move':
      return journeyOf(view, unit, 'Moving', true);
    case 'attack-move':
      return targetOf(view, unit) ? status('Engaging') : journeyOf(view, unit, 'Advancing');
    case 'attack':
      return status('Attacking');
    case 'patrol':
      return status('Patrolling');
    case 'retreat':
    case 'rout':
      return journeyOf(view, unit, 'Retreating');
    case 'board':
      return status(say`Boarding ${labelOf(view, order.carrier) ?? ''}`, 'Boarding');
    case 'man':
      return status(say`Manning ${labelOf(view, order.works[0]) ?? ''}`, 'Manning');
    case 'build':
    case 'clear':
    case 'recover':
      return journeyOf(view, unit, 'To work');
    case 'unload':
      return status(unit.kind !== 'squad' && unit.pose === 'flying' ? 'Landing' : 'Unloading');
    case 'no-room':
      return status('No room to land', 'No room', 'warn');
    case 'refill':
      return order.phase === 'filling'
        ? status('Filling up')
        : journeyOf(view, unit, order.phase === 'going' ? 'To refill' : 'Returning');
    case 'idle':
      return undefined;
  }
}

function isBeingTaken({ taker }: PlaceView): boolean {
  return taker !== null;
}

function captureOf(view: SideView, unit: Unit): Status | undefined {
  const place = view.places.some(isBeingTaken) ? placeAt(view, unit) : undefined;
  if (place?.taker !== view.team) return undefined;
  const share = say`${takenPercent(place)}%`;
  return status(say`Taking ${place.name} ${share}`, say`Take ${share}`);
}

function customerOf(view: SideView, truck: Vehicle): Squad | undefined {
  if (!isSupplyTruck(truck) || !isStopped(truck)) return undefined;
  let nearest: Squad | undefined;
  let nearestM = Infinity;
  for (let index = 0; index < view.squads.length; index++) {
    const squad = view.squads[index];
    const gapM = length(squad.x - truck.x, squad.z - truck.z);
    if (gapM >= nearestM || !isAlive(squad)) continue;
    const isServed =
      squad.role === 'engineer'
        ? gapM <= BUILDING.truckWithinM && truckInReach(view, squad) === truck
        : gapM <= SUPPLY.truckWithinM && ammunitionOf(squad) !== 'full';
    if (!isServed) continue;
    nearest = squad;
    nearestM = gapM;
  }
  return nearest;
}

function isTending({ pose }: Soldier): boolean {
  return pose === 'tend';
}

function restOf(view: SideView, unit: Unit): Status {
  if (targetOf(view, unit)) return status('Engaging');
  if (unit.kind === 'squad' && unit.men.some(isTending)) return status('First aid');
  if (ammunitionOf(unit) === 'low') return status('Low ammo', 'Low ammo', 'warn');
  if (unit.kind === 'squad' && unit.nerve === 'shaken') return status('Shaken', 'Shaken', 'warn');
  if (unit.fire === 'hold') return status('Holding fire', 'Hold fire');

  const customer = unit.kind === 'squad' ? undefined : customerOf(view, unit);
  if (customer) return status(say`Supplying ${customer.label}`, say`For ${customer.label}`);
  const where = nameAt(view, unit);
  return where ? status(say`At ${where}`, where) : status('Idle');
}

function workStatus(view: SideView, work: Work): Status {
  if (work.stage.kind === 'site') {
    const left = say`${secondsOf(work.stage.doneTick - view.tick)} s`;
    return status(say`Ready in ${left}`, left);
  }
  if (work.stage.kind === 'suspended') return status('Armour near', 'Shut', 'warn');
  if (WORKS[work.kind].slots.length > 0) {
    const man = firstOfCrew(view, work.id);
    return man
      ? status(say`Held by ${labelOf(view, man.id)}`, labelOf(view, man.id))
      : status('Unmanned', 'Empty', 'warn');
  }
  if (work.id === view.dump?.work) return status(say`${view.dump.supplies} supplies`, say`${view.dump.supplies}`);
  if (work.kind === 'rally' && view.own(work.squad)) return status(say`For ${labelOf(view, work.squad)}`);
  const where = nameAt(view, work);
  return where ? status(say`At ${where}`, where) : status('Ready');
}

/** It is good until the next call. */
export function statusOf(view: SideView, thing: Unit | Work): Status {
  if (isWork(thing)) return workStatus(view, thing as Work);
  const unit = thing as Unit;
  if (!isAlive(unit)) {
    const left = clock(returnOf(unit)!.dueTick - view.tick);
    return status(say`${returnPlace(view, unit)} in ${left}`, left, 'lost');
  }
  const atSea = seaWords(view, unit);
  if (atSea) return status(atSea.text, atSea.short, isUnderFire(view, unit) ? 'alarm' : 'plain');

  return troubleOf(view, unit) ?? errandOf(view, unit) ?? captureOf(view, unit) ?? restOf(view, unit);
}
