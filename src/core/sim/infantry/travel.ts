import { HALF_PI, angleBetween, headingTo, isWithin, type Point } from '../../base/math.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import type { SimSquad } from '../world.ts';
import { WITH_SQUAD_M, isInFormation, march } from './march.ts';
import { threatHeading } from './settle.ts';

/** Whether the men walked in formation this tick, or are to keep their spots. */
export type Gait = 'marching' | 'standing';

function refusesToClose(army: Army, squad: SimSquad, goal: Point): boolean {
  if (squad.nerve !== 'pinned' || squad.order.kind === 'retreat' || army.side.resolve === 'pressing') return false;
  const threat = threatHeading(army, squad);
  return threat !== null && angleBetween(threat, headingTo(squad, goal)) < HALF_PI;
}

/** Marches unless something holds the squad. */
export function travel(army: Army, squad: SimSquad, goal: Point, slackM = 0): Gait | 'arrived' {
  let isTending = false;
  let hasLeader = false;
  for (const man of squad.men) {
    isTending ||= man.inner.task.kind === 'tend';
    hasLeader ||= isInFormation(man) && isWithin(man, squad, WITH_SQUAD_M);
  }

  squad.halted = isTending || army.world.tick < squad.inner.haltUntil || refusesToClose(army, squad, goal);
  // With everyone at the point of the wedge down, the march starts again from whoever is left.
  if (!hasLeader && !isTending) dropRoute(squad);
  if (squad.halted || !squad.men.some(isInFormation)) return 'standing';
  return march(army, squad, goal, slackM) ? 'arrived' : 'marching';
}
