// An order is plain data; replacing it cancels it.

import { ticks } from '../base/time.ts';
import { NOBODY, type Order } from '../protocol/units.ts';
import type { Army } from './army.ts';
import { dropTarget } from './combat/targeting.ts';
import { dropRoute } from './journey.ts';
import { abandonSite } from './works/lifecycle.ts';
import type { SimSoldier, SimSquad, SimUnit } from './world.ts';

/** A patrol with nowhere to go must not search for a route every tick. */
const LEAST_BEAT_S = 3;

/** Back to his place in the squad, and out of any position. */
export function rejoinFormation(man: SimSoldier): void {
  man.inner.task = { kind: 'formation' };
  if (man.location.kind === 'post') man.location = { kind: 'field' };
}

/** Takes a man out of the fight: he has fallen, or gone aboard. */
export function standDownMan(man: SimSoldier): void {
  rejoinFormation(man);
  dropTarget(man.gun);
  man.inner.path = [];
  man.aiming = man.inCover = false;
  man.speed = 0;
}

function releaseSquad(army: Army, squad: SimSquad): void {
  if (squad.order.kind === 'build' && squad.order.site !== NOBODY) abandonSite(army, squad.order.site);
  // Men who were sent to a seat apart from their squad go on when its own order ends.
  for (const man of squad.men) if (man.inner.task.kind !== 'board') rejoinFormation(man);
  squad.halted = false;
  squad.inner.haltUntil = 0;
  squad.inner.settled = null;
}

function startOrder(army: Army, unit: SimUnit, order: Order): void {
  if (unit.kind === 'squad') releaseSquad(army, unit);
  if (order.kind === 'attack-move' || order.kind === 'attack') unit.fire = 'at-will';
  unit.order = order;
  unit.orderTick = army.world.tick;
  dropRoute(unit);
}

export function giveOrder(army: Army, unit: SimUnit, order: Order, queued = false): void {
  if (queued && unit.order.kind !== 'idle') {
    unit.queue.push(order);
    return;
  }
  unit.queue = [];
  if (unit.kind === 'squad') unit.men.forEach(rejoinFormation);
  startOrder(army, unit, order);
}

/** Goes on to the next order in the queue, or rests. */
export function finishOrder(army: Army, unit: SimUnit): void {
  startOrder(army, unit, unit.queue.shift() ?? { kind: 'idle' });
}

/** Turns a patrol round at the end of its beat, unless another order is waiting. False while it must wait. */
export function turnPatrol(army: Army, unit: SimUnit, { to, from }: Extract<Order, { kind: 'patrol' }>): boolean {
  if (army.world.tick - unit.orderTick < ticks(LEAST_BEAT_S)) return false;
  startOrder(army, unit, unit.queue.shift() ?? { kind: 'patrol', to: from, from: to });
  return true;
}
