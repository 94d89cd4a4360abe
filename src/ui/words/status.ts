// The one line that a card says of its unit.

import { distance, isWithin, nearest } from '../../core/base/math.ts';
import {
  ammunitionShare,
  crewOf,
  findWork,
  gunsOf,
  isActive,
  isAlive,
  isStopped,
  isSupplyTruck,
  isWork,
} from '../../core/protocol/queries.ts';
import { spawnsFor } from '../../core/protocol/spawns.ts';
import { truckInReach } from '../../core/protocol/sites.ts';
import type { Squad, Unit, Vehicle, Work } from '../../core/protocol/units.ts';
import type { PlaceView, SideView } from '../../core/protocol/view.ts';
import { ticks } from '../../core/base/time.ts';
import { RECOVERY } from '../../core/rules/support.ts';
import { BUILDING, SUPPLY, WORKS, type BuildKind } from '../../core/rules/works.ts';
import { goalOf, isUnderFire, targetOf } from '../../input/units.ts';
import { clock, metres, percent, secondsOf } from '../kit/format.ts';
import { seaWords } from './landing.ts';
import { labelOf, nameAt, placeAt, spawnName, takenShare } from './names.ts';

/** `short` is for a narrow card. */
export type Status = { text: string; short: string; tone: 'plain' | 'warn' | 'alarm' | 'lost' };

/** A stretch of ticks that something is waiting out. */
export type Wait = { sinceTick: number; dueTick: number };

/** An engineer's work in hand. `what` is an action, and so also an icon. */
export type Job = Wait & { what: BuildKind | 'clear' | 'recover' };

const LOW_AMMUNITION = 0.25;

function status(text: string, short = text, tone: Status['tone'] = 'plain'): Status {
  return { text, short, tone };
}

export function shareOf(view: SideView, { sinceTick, dueTick }: Wait): number {
  return (view.tick - sinceTick) / Math.max(1, dueTick - sinceTick);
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
  return unit.kind === 'squad' ? spawnName(view, spawnsFor(view, unit)[0]) : 'Base';
}

export function jobOf(view: SideView, { order }: Unit): Job | undefined {
  if ('doneTick' in order && order.doneTick !== null) {
    const workS = order.kind === 'clear' ? BUILDING.clearS : RECOVERY.workS;
    return { what: order.kind, sinceTick: order.doneTick - ticks(workS), dueTick: order.doneTick };
  }
  if (order.kind !== 'build') return undefined;
  const stage = findWork(view, order.site)?.stage;
  return stage?.kind === 'site' ? { what: order.work, sinceTick: stage.startTick, dueTick: stage.doneTick } : undefined;
}

export function jobName({ what }: Job): string {
  return what === 'clear' ? 'Clearing' : what === 'recover' ? 'Recovering' : WORKS[what].name;
}

/** The share of its ammunition that a unit's active guns have left. */
export function ammunitionOf(unit: Unit): number {
  const guns = gunsOf(unit);
  return guns.length === 0 ? 1 : guns.reduce((sum, gun) => sum + ammunitionShare(gun), 0) / guns.length;
}

function troubleOf(view: SideView, unit: Unit): Status | undefined {
  if (unit.kind === 'squad') {
    if (unit.nerve === 'broken') return status('Broken, fleeing', 'Broken', 'alarm');
    if (unit.nerve === 'pinned') return status('Pinned', 'Pinned', 'alarm');
    for (const { location } of unit.men)
      if (location.kind === 'aboard') return status(`In ${labelOf(view, location.carrier)}`);
    if (!unit.men.some(isActive)) return status('Needs a medic', 'Wounded', 'alarm');
  }
  if (ammunitionOf(unit) === 0) return status('Out of ammo', 'No ammo', 'alarm');
  return isUnderFire(view, unit) ? status('Under fire', 'Under fire', 'alarm') : undefined;
}

function journeyOf(view: SideView, unit: Unit, verb: string, named = false): Status {
  const goal = goalOf(view, unit.order);
  if (!goal) return status(verb);
  const gap = metres(distance(unit, goal));
  const where = named ? nameAt(view, goal) : undefined;
  return status(`${where ?? verb} · ${gap}`, named ? gap : verb);
}

function errandOf(view: SideView, unit: Unit): Status | undefined {
  const { order } = unit;
  const job = jobOf(view, unit);
  if (job) {
    const left = `${secondsOf(job.dueTick - view.tick)} s`;
    return status(`${jobName(job)} · ${left}`, `Dig ${left}`);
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
      return status(`Boarding ${labelOf(view, order.carrier) ?? ''}`, 'Boarding');
    case 'man':
      return status(`Manning ${labelOf(view, order.works[0]) ?? ''}`, 'Manning');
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
  const share = percent(takenShare(place));
  return status(`Taking ${place.name} ${share}`, `Take ${share}`);
}

function customerOf(view: SideView, truck: Vehicle): Squad | undefined {
  if (!isSupplyTruck(truck) || !isStopped(truck)) return undefined;
  const isServed = (squad: Squad): boolean =>
    squad.role === 'engineer'
      ? truckInReach(view, squad) === truck
      : isWithin(squad, truck, SUPPLY.truckWithinM) && ammunitionOf(squad) < 1;
  return nearest(view.squads, truck, (squad) => isAlive(squad) && isServed(squad));
}

function restOf(view: SideView, unit: Unit): Status {
  if (targetOf(view, unit)) return status('Engaging');
  if (unit.kind === 'squad' && unit.men.some((man) => man.pose === 'tend')) return status('First aid');
  if (ammunitionOf(unit) <= LOW_AMMUNITION) return status('Low ammo', 'Low ammo', 'warn');
  if (unit.kind === 'squad' && unit.nerve === 'shaken') return status('Shaken', 'Shaken', 'warn');
  if (unit.fire === 'hold') return status('Holding fire', 'Hold fire');

  const customer = unit.kind === 'squad' ? undefined : customerOf(view, unit);
  if (customer) return status(`Supplying ${customer.label}`, `For ${customer.label}`);
  const where = nameAt(view, unit);
  return where ? status(`At ${where}`, where) : status('Idle');
}

function workStatus(view: SideView, work: Work): Status {
  if (work.stage.kind === 'site') {
    const left = `${secondsOf(work.stage.doneTick - view.tick)} s`;
    return status(`Ready in ${left}`, left);
  }
  if (work.stage.kind === 'suspended') return status('Armour near', 'Shut', 'warn');
  if (WORKS[work.kind].slots.length > 0) {
    const [man] = crewOf(view, work.id);
    return man
      ? status(`Held by ${labelOf(view, man.id)}`, labelOf(view, man.id))
      : status('Unmanned', 'Empty', 'warn');
  }
  if (work.id === view.dump?.work) return status(`${view.dump.supplies} supplies`, String(view.dump.supplies));
  if (work.kind === 'rally' && view.own(work.squad)) return status(`For ${labelOf(view, work.squad)}`);
  const where = nameAt(view, work);
  return where ? status(`At ${where}`, where) : status('Ready');
}

export function statusOf(view: SideView, thing: Unit | Work): Status {
  if (isWork(thing)) return workStatus(view, thing as Work);
  const unit = thing as Unit;
  if (!isAlive(unit)) {
    const left = clock(returnOf(unit)!.dueTick - view.tick);
    return status(`${returnPlace(view, unit)} in ${left}`, left, 'lost');
  }
  const atSea = seaWords(view, unit);
  if (atSea) return status(...atSea, isUnderFire(view, unit) ? 'alarm' : 'plain');

  const capture = unit.order.kind === 'idle' ? captureOf(view, unit) : undefined;
  return troubleOf(view, unit) ?? errandOf(view, unit) ?? capture ?? restOf(view, unit);
}
