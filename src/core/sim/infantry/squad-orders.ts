// A step of each order that a squad can have.

import { isWithin, pointOf, type Point } from '../../base/math.ts';
import { isActive } from '../../protocol/queries.ts';
import type { Order } from '../../protocol/units.ts';
import type { Army } from '../army.ts';
import { finishOrder, turnPatrol } from '../orders.ts';
import { trackQuarry } from '../vehicles/targets.ts';
import { stepBuild, stepClear, stepRecover } from '../works/engineering.ts';
import { stepManning } from '../works/posts.ts';
import type { SimSquad } from '../world.ts';
import { travel, type Gait } from './travel.ts';

const CHASE_SLACK_M = 10;

function goTo(army: Army, squad: SimSquad, goal: Point, facing: number | null, slackM = 0): Gait {
  const gait = travel(army, squad, goal, slackM);
  if (gait !== 'arrived') return gait;
  squad.inner.facing = facing;
  finishOrder(army, squad);
  return 'marching';
}

function stepAttack(army: Army, squad: SimSquad, order: Extract<Order, { kind: 'attack' }>): Gait {
  if (trackQuarry(army, order)) return goTo(army, squad, order.to, null, CHASE_SLACK_M);
  finishOrder(army, squad);
  return 'standing';
}

function stepRout(army: Army, squad: SimSquad, order: Extract<Order, { kind: 'rout' }>): Gait {
  const gait = travel(army, squad, order.to);
  if (gait !== 'arrived') return gait;
  if (isWithin(order.to, order.home, 0)) finishOrder(army, squad);
  else order.to = pointOf(order.home);
  return 'marching';
}

export function stepOrder(army: Army, squad: SimSquad): Gait {
  const { order } = squad;
  switch (order.kind) {
    case 'idle':
      return 'standing';
    case 'move':
      return goTo(army, squad, order.to, order.facing);
    case 'attack-move':
    case 'retreat':
      return goTo(army, squad, order.to, null);
    case 'attack':
      return stepAttack(army, squad, order);
    case 'rout':
      return stepRout(army, squad, order);
    case 'patrol': {
      const gait = travel(army, squad, order.to);
      if (gait !== 'arrived') return gait;
      turnPatrol(army, squad, order);
      return 'marching';
    }
    case 'man':
      return stepManning(army, squad, order);
    case 'build':
      return stepBuild(army, squad, order);
    case 'clear':
      return stepClear(army, squad, order);
    case 'recover':
      return stepRecover(army, squad, order);
    case 'board':
      if (!squad.men.some((man) => man.inner.task.kind === 'board' && isActive(man))) finishOrder(army, squad);
      return 'standing';
    case 'unload':
    case 'no-room':
    case 'refill':
      finishOrder(army, squad);
      return 'standing';
  }
}
