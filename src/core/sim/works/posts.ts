// Manning sandbag positions and guns.

import { cos, isWithin, nearest, sin, type Point } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { isPosted } from '../../protocol/queries.ts';
import type { Id, Order } from '../../protocol/units.ts';
import { WORKS } from '../../rules/works.ts';
import type { Army } from '../army.ts';
import { UNREACHED_M } from '../infantry/march.ts';
import { isInFormation } from '../infantry/ranks.ts';
import { travel, type Gait } from '../infantry/travel.ts';
import { walkTo } from '../infantry/walk.ts';
import { dropRoute } from '../journey.ts';
import { finishOrder, rejoinFormation } from '../orders.ts';
import type { SimSoldier, SimSquad, SimWork, Task } from '../world.ts';
import { mountLadder } from './ladders.ts';

const DOOR_BEYOND_M = 1.5;
const WAITS_BEYOND_M = 3.5;
/** The crew is told off to its slots this near the waiting place. */
const NEAR_M = 3;

/** Scratch. */
const rear = new ScratchPoint();

/** It is good until the next call. */
function behind({ ground }: Army, work: SimWork, beyondM: number): Point {
  const backM = WORKS[work.kind].lengthM / 2 + beyondM;
  rear.at(work.x - sin(work.heading) * backM, work.z + cos(work.heading) * backM);
  if (ground.canStand('foot', rear.x, rear.z)) return rear;
  const open = ground.nearestOpen('foot', rear);
  return rear.at(open.x, open.z);
}

/** The man at a gun. The gun notes the squad that last crewed it, which saves a search of the whole army. */
export function gunnerOf(army: Army, work: SimWork): SimSoldier | undefined {
  const squad = army.own(work.squad) as SimSquad | undefined;
  for (let i = 0; squad && i < squad.men.length; i++) {
    const { location } = squad.men[i];
    if (location.kind === 'post' && location.work === work.id) return squad.men[i];
  }
  return undefined;
}

function hasSlot(man: SimSoldier): boolean {
  return man.inner.task.kind === 'post';
}

function isFilled({ men }: SimSquad, work: SimWork, slot: number): boolean {
  for (let i = 0; i < men.length; i++) {
    const { task } = men[i].inner;
    if (task.kind === 'post' && task.work === work.id && task.slot === slot) return true;
  }
  return false;
}

function fillSlots(squad: SimSquad, work: SimWork): void {
  for (let slot = 0; slot < WORKS[work.kind].slots.length && squad.men.some(isInFormation); slot++) {
    if (isFilled(squad, work, slot)) continue;
    nearest(squad.men, work, isInFormation)!.inner.task = { kind: 'post', work: work.id, slot, entered: false };
    work.squad = squad.id;
  }
}

export function stepManning(army: Army, squad: SimSquad, order: Extract<Order, { kind: 'man' }>): Gait {
  for (let i = order.works.length - 1; i >= 0; i--) if (!army.work(order.works[i])) order.works.splice(i, 1);
  // A position is held for good, so an order that is queued behind it comes up as soon as it is manned.
  const isRelieved = squad.queue.length > 0 && squad.men.some(isPosted);
  if (order.works.length === 0 || isRelieved) {
    finishOrder(army, squad);
    return 'standing';
  }

  const isToldOff = squad.men.some(hasSlot);
  if (isToldOff && !army.isTurnOf(squad.id)) return 'standing';
  return takeUpPosition(army, squad, order.works, isToldOff);
}

function takeUpPosition(army: Army, squad: SimSquad, ids: readonly Id[], isToldOff: boolean): Gait {
  const first = army.work(ids[0])!;
  const waiting = behind(army, first, WAITS_BEYOND_M);
  if (!isToldOff && !isWithin(squad, waiting, NEAR_M)) {
    const gait = travel(army, squad, waiting);
    if (gait !== 'arrived') return gait;
    if (!isWithin(squad, waiting, NEAR_M)) {
      // Had it been any farther off, the march would have said so.
      if (isWithin(squad, waiting, UNREACHED_M)) army.fail(squad.id, 'unreachable');
      finishOrder(army, squad);
      return 'standing';
    }
  }

  dropRoute(squad);
  squad.halted = false;
  squad.inner.facing = first.heading;
  for (let i = 0; i < ids.length; i++) fillSlots(squad, army.work(ids[i])!);
  return 'standing';
}

/** A tick of a man's task: in by the open rear, then to his slot. A gunner's slot swings with his gun. */
export function stepPost(army: Army, man: SimSoldier, task: Extract<Task, { kind: 'post' }>): void {
  const work = army.work(task.work);
  if (!work) return rejoinFormation(man);

  if (!task.entered) {
    const door = behind(army, work, DOOR_BEYOND_M);
    task.entered = walkTo(army, man, door.x, door.z);
    return;
  }

  if (work.kind === 'platform') return mountLadder(army, man, work);

  const { aheadM, rightM } = WORKS[work.kind].slots[task.slot];
  const s = sin(work.aim);
  const c = cos(work.aim);
  const isThere = walkTo(army, man, work.x + s * aheadM + c * rightM, work.z - c * aheadM + s * rightM);
  if (isThere && man.location.kind !== 'post') man.location = { kind: 'post', work: work.id, slot: task.slot };
  if (man.location.kind === 'post' && !man.aiming) man.heading = work.aim;
}
