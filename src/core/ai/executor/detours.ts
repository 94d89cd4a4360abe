// Squads walk round the enemy that they know of, unless he is what they were sent to fight.

import { distance, headingTo, isWithin, length, nearest, offset, pointOf, type Point } from '../../base/math.ts';
import { ticks } from '../../base/time.ts';
import { isArmour } from '../../protocol/queries.ts';
import type { Squad } from '../../protocol/units.ts';
import type { PlaceView } from '../../protocol/view.ts';
import { DANGER_M, DETOUR, INTEL } from '../../rules/commander.ts';
import { gapToRoute, isTheirs } from '../geography.ts';
import { BASE, type SquadNotes, type Threat, type Turn } from '../memory.ts';
import { wayBetween } from '../ways.ts';
import { send } from './orders.ts';
import { destinationOf } from './waiting.ts';

/** Something to keep `keepM` away from. */
type Hazard = Point & { keepM: number };

/** A route may cut this far into a hazard's circle. */
const GRAZE = 0.85;

function dangerM({ kind, men }: Threat): number {
  if (kind === 'soldier' && men < DETOUR.fewestMen) return 0;
  return kind in DANGER_M ? DANGER_M[kind as keyof typeof DANGER_M] : 0;
}

/** None for what the squad is bound for. A squad or goal inside the circle shrinks it. */
function addHazard(
  hazards: Hazard[],
  squad: Squad,
  goal: PlaceView,
  { x, z }: Threat | PlaceView,
  rangeM: number,
): void {
  const toGoalM = length(x - goal.x, z - goal.z);
  if (rangeM === 0 || toGoalM <= goal.radiusM + INTEL.atPlaceM) return;
  hazards.push({ x, z, keepM: GRAZE * Math.min(rangeM, toGoalM, length(x - squad.x, z - squad.z)) });
}

function hazardsFor({ view, memory }: Turn, squad: Squad, notes: SquadNotes, goal: PlaceView): Hazard[] {
  const { job } = notes.duty;
  const seeksFight = job === 'assault' || job === 'raid';
  const hazards: Hazard[] = [];

  // An assault goes round only other places, and the armour that it has given up hiding from.
  for (const place of view.places) {
    if (isTheirs(view, place.index)) addHazard(hazards, squad, goal, place, DANGER_M.soldier);
  }
  if (seeksFight && view.tick >= notes.boldUntilTick) return hazards;
  for (const threat of memory.intel.threats) {
    if (!seeksFight || isArmour(threat)) addHazard(hazards, squad, goal, threat, dangerM(threat));
  }
  return hazards;
}

function firstOnRoute(hazards: readonly Hazard[], route: readonly number[]): Hazard | undefined {
  return hazards.find((hazard) => gapToRoute(route, hazard) < hazard.keepM);
}

function line(from: Point, to: Point): number[] {
  return [from.x, from.z, to.x, to.z];
}

function viaPlace({ view, memory }: Turn, squad: Squad, goal: PlaceView, hazards: Hazard[]): Point | undefined {
  const start = nearest(view.places, squad)!.index;
  const lengthBy = (via: PlaceView): number =>
    distance(squad, via) * wayBetween(memory.footWays, start, via.index).winding +
    distance(via, goal) * wayBetween(memory.footWays, via.index, goal.index).winding;
  const longestM =
    distance(squad, goal) * wayBetween(memory.footWays, start, goal.index).winding * DETOUR.longestFactor;

  return view.places
    .filter((via) => via !== goal && !isTheirs(view, via.index) && !isWithin(via, squad, 2 * DETOUR.reachedM))
    .filter((via) => lengthBy(via) <= longestM)
    .sort((a, b) => lengthBy(a) - lengthBy(b))
    .find((via) => {
      const onward = wayBetween(memory.footWays, via.index, goal.index).route;
      const leadsBackHere = gapToRoute(onward, squad) < 2 * DETOUR.reachedM;
      return !leadsBackHere && !firstOnRoute(hazards, line(squad, via)) && !firstOnRoute(hazards, onward);
    });
}

/** Open ground to one side of what is in the way, if it can be walked to and on from. */
function viaFlank({ view }: Turn, squad: Squad, goal: Point, hazards: Hazard[], blocker: Hazard): Point | undefined {
  const heading = headingTo(squad, goal);
  const isOpen = (from: Point, to: Point): boolean =>
    !firstOnRoute(hazards, line(from, to)) && view.field.canCross('foot', from.x, from.z, to.x, to.z);
  const flanks = [-2, 2].flatMap((side) =>
    [0, -1].map((ahead) => offset(blocker, heading, (ahead * blocker.keepM) / 2, side * blocker.keepM)),
  );
  return nearest(flanks, goal, (via) => isOpen(squad, via) && isOpen(via, goal));
}

function planDetour(turn: Turn, squad: Squad, notes: SquadNotes, goal: PlaceView): Point | null {
  const hazards = hazardsFor(turn, squad, notes, goal);
  const leftM = length(goal.x - squad.x, goal.z - squad.z);
  const ahead = hazards.filter(({ x, z }) => length(goal.x - x, goal.z - z) < leftM);
  const isBoundForGoal = 'to' in squad.order && isWithin(squad.order.to, goal, goal.radiusM + INTEL.atPlaceM);
  const blocker = firstOnRoute(ahead, isBoundForGoal ? squad.route : line(squad, goal));

  const via = blocker && (viaFlank(turn, squad, goal, hazards, blocker) ?? viaPlace(turn, squad, goal, hazards));
  return via ? pointOf(via) : null;
}

export function detour(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view } = turn;
  // One that has stopped short of its turning point can get no nearer.
  const hasStopped = squad.order.kind === 'idle' && notes.via && notes.sent && isWithin(notes.sent, notes.via, 1);
  if (notes.via && (hasStopped || isWithin(squad, notes.via, DETOUR.reachedM))) notes.via = null;

  if (!notes.via && squad.route.length > 0 && view.tick - notes.detourTick >= ticks(DETOUR.everyS)) {
    notes.detourTick = view.tick;
    const place = destinationOf(turn, notes.duty);
    const isFar = place !== BASE && !isWithin(squad, view.places[place], 2 * INTEL.atPlaceM);
    if (isFar && notes.duty.job !== 'escort' && !notes.project)
      notes.via = planDetour(turn, squad, notes, view.places[place]);
  }
  if (notes.via) send(turn, squad, notes, 'attack-move', notes.via, DETOUR.reachedM / 2);
  return notes.via !== null;
}
