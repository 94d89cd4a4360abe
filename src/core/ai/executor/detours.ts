// Squads that are not looking for a fight walk round the enemy that they know of.

import { distance, headingTo, isWithin, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isArmour } from '../../protocol/queries.ts';
import type { Squad } from '../../protocol/units.ts';
import { DANGER_M, DETOUR, INTEL } from '../../rules/commander.ts';
import { gapToRoute, isTheirs, zoneOf } from '../geography.ts';
import type { SquadNotes, Threat, Turn } from '../memory.ts';
import { send } from './orders.ts';

/** How far to keep from a threat; 0 for one that is not worth a detour. */
export function dangerM(threat: Threat): number {
  if (threat.kind === 'soldier' && threat.men < DETOUR.fewestMen) return 0;
  return threat.kind in DANGER_M ? DANGER_M[threat.kind as keyof typeof DANGER_M] : 0;
}

/** A way round is one that comes no nearer to any threat than is safe, or than its own ends already are. */
function isClear(threats: readonly Threat[], from: Point, via: Point, to: Point): boolean {
  const route = [from.x, from.z, via.x, via.z, to.x, to.z];
  return threats.every((threat) => {
    const keepM = Math.min(dangerM(threat), distance(from, threat), distance(to, threat));
    return gapToRoute(route, threat) >= keepM * 0.85;
  });
}

function findVia({ view }: Turn, squad: Squad, goal: Point, threats: Threat[], blocker: Threat): Point | null {
  const lengthBy = (via: Point): number => distance(squad, via) + distance(via, goal);
  const longestM = distance(squad, goal) * DETOUR.longestFactor;
  const heading = headingTo(squad, goal);
  const places = view.places.filter((place) => !isTheirs(view, place.index));
  const flanks = [-1.4, 1.4].map((side) => offset(blocker, heading, 0, side * dangerM(blocker)));

  // A place is known to have a way to it. Open ground to one side is a last resort, and only if it can be walked.
  const walkable = flanks.filter((via) => view.field.canCross('foot', squad.x, squad.z, via.x, via.z));
  for (const choices of [places, walkable] as Point[][]) {
    const [best] = choices
      .filter((via) => !isWithin(via, squad, 2 * DETOUR.reachedM) && !isWithin(via, goal, DETOUR.reachedM))
      .filter((via) => lengthBy(via) <= longestM && isClear(threats, squad, via, goal))
      .sort((a, b) => lengthBy(a) - lengthBy(b));
    if (best) return pointOf(best);
  }
  return null;
}

function planDetour(turn: Turn, squad: Squad, notes: SquadNotes): Point | null {
  const { view, memory } = turn;
  const goal = zoneOf(view, notes.duty.place);
  const seeksFight = notes.duty.job === 'assault' || notes.duty.job === 'raid' || notes.duty.job === 'escort';
  // An assault goes round only the armour that it has given up hiding from.
  if (seeksFight && view.tick >= notes.boldUntilTick) return null;

  const threats = memory.intel.threats.filter(
    (threat) =>
      (seeksFight ? isArmour(threat) : dangerM(threat) > 0) && !isWithin(threat, goal, goal.radiusM + INTEL.atPlaceM),
  );
  if (threats.length === 0) return null;

  const isBoundForGoal = 'to' in squad.order && isWithin(squad.order.to, goal, goal.radiusM + INTEL.atPlaceM);
  const route = isBoundForGoal && squad.route.length > 2 ? squad.route : [squad.x, squad.z, goal.x, goal.z];
  const blocker = threats.find(
    (threat) =>
      distance(threat, goal) < distance(squad, goal) &&
      gapToRoute(route, threat) < 0.85 * Math.min(dangerM(threat), distance(goal, threat)),
  );
  return blocker ? findVia(turn, squad, goal, threats, blocker) : null;
}

export function detour(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view } = turn;
  if (notes.via && isWithin(squad, notes.via, DETOUR.reachedM)) notes.via = null;

  if (!notes.via && view.tick - notes.detourTick >= ticks(DETOUR.everyS)) {
    notes.detourTick = view.tick;
    const isFar = !isWithin(squad, zoneOf(view, notes.duty.place), 2 * INTEL.atPlaceM);
    if (isFar && notes.duty.job !== 'build') notes.via = planDetour(turn, squad, notes);
  }
  if (notes.via) send(turn, squad, notes, 'attack-move', notes.via, DETOUR.reachedM / 2);
  return notes.via !== null;
}
