import { angleBetween, HALF_PI, headingOf, type Point } from '../../base/math.ts';
import type { Army } from '../army.ts';
import { dropRoute } from '../journey.ts';
import type { SimSquad } from '../world.ts';
import { march } from './march.ts';
import { hasAtHand, isInFormation, isTending } from './ranks.ts';
import { threatHeading } from './settle.ts';

/** Whether the men walked in formation this tick, or are to keep their spots. */
export type Gait = 'marching' | 'standing';

function refusesToClose(army: Army, squad: SimSquad, goal: Point): boolean {
  if (squad.nerve !== 'pinned' || squad.order.kind === 'retreat' || army.side.resolve === 'pressing') return false;
  const threat = threatHeading(army, squad);
  return threat !== null && angleBetween(threat, headingOf(goal.x - squad.x, goal.z - squad.z)) < HALF_PI;
}

/** Marches unless something holds the squad. */
export function travel(army: Army, squad: SimSquad, goal: Point, slackM = 0): Gait | 'arrived' {
  const isHeld = squad.men.some(isTending);

  squad.halted = isHeld || army.world.tick < squad.inner.haltUntil || refusesToClose(army, squad, goal);
  // With everyone at the point of the wedge down, the march starts again from whoever is left.
  if (!isHeld && !hasAtHand(squad, isInFormation)) dropRoute(squad);
  if (squad.halted || !squad.men.some(isInFormation)) return 'standing';
  return march(army, squad, goal, slackM) ? 'arrived' : 'marching';
}
