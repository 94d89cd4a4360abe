// A garrison's squads: engineers to the queue, the rest to the works, and whoever is left over toward the attack.

import { HALF_PI, angleBetween, distance, headingTo, nearest, offset, type Point } from '../../base/math.ts';
import type { Waves } from '../../protocol/objective.ts';
import { engineerOf, isActive } from '../../protocol/queries.ts';
import { isGun } from '../../protocol/sites.ts';
import { NOBODY, type Id, type Squad, type Work } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { BUILDING, WORKS } from '../../rules/works.ts';

import { attempt, halt, send } from '../executor/orders.ts';
import { rescue } from '../executor/wounded.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn } from '../memory.ts';

/** Inside the HQ's ring, so that squads in the open also keep it. */
const STANDS_OUT_M = 18;
const ABREAST_RAD = 0.45;
const SLACK_M = 9;
const TOO_HOT_TO_BUILD_M = 70;

/** The headings from the HQ of the wave that is on, or else of the next. */
function frontsOf(view: SideView, { launched, held, from, next }: Waves): number[] {
  const { approaches } = view.map.rules.siege!;
  return (launched > held || !next ? from : next.from).map((index) => headingTo(view.base, approaches[index]));
}

function isTaken({ squads }: SideView, work: Id): boolean {
  return squads.some(({ order, men }) => order.kind === 'man' && order.works.includes(work) && men.some(isActive));
}

function freePosts(view: SideView): Work[] {
  return view.works.filter(
    ({ kind, stage, id }) => WORKS[kind].slots.length > 0 && stage.kind === 'ready' && !isTaken(view, id),
  );
}

function facesAny(work: Work, fronts: readonly number[]): boolean {
  return fronts.some((front) => angleBetween(front, work.heading) < HALF_PI * 0.8);
}

function attendsQueue(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  if (squad.order.kind === 'build' || squad.order.kind === 'clear') return true;
  const isWanted = engineerOf(squad) && turn.view.dump!.jobs.some((job) => job.squad === NOBODY);
  if (!isWanted || threatNear(turn.memory.intel.threats, squad, TOO_HOT_TO_BUILD_M)) return false;
  halt(turn, squad, notes);
  return true;
}

/** One rifle squad crews several guns, a man to each. Any squad takes a position, first those that face the attack. */
function takesPost(turn: Turn, squad: Squad, fronts: readonly number[]): boolean {
  const { view } = turn;
  const held =
    squad.order.kind === 'man' ? squad.order.works.flatMap((id) => (view.own(id) as Work | undefined) ?? []) : [];
  const free = freePosts(view);
  const man = (works: readonly Work[]): boolean =>
    attempt(turn, { kind: 'man', units: [squad.id], works: works.map(({ id }) => id) });

  const crewed = held.filter((work) => isGun(work.kind));
  const guns = free.filter((work) => isGun(work.kind));
  const hasRiflemen = view.squads.some(({ role }) => role === 'rifle');
  const suitsGuns = squad.role === 'rifle' || !hasRiflemen;
  if (guns.length > 0 && suitsGuns && crewed.length < BUILDING.gunsPerFob) {
    const hasRoom = (other: Squad): boolean =>
      other !== squad &&
      other.order.kind === 'man' &&
      other.order.works.length < BUILDING.gunsPerFob &&
      isGun((view.own(other.order.works[0]) as Work | undefined)?.kind ?? 'sandbags');
    if (crewed.length > 0 || !view.squads.some(hasRoom)) return man([...crewed, ...guns].slice(0, BUILDING.gunsPerFob));
  }
  if (crewed.length > 0 || held.some((work) => facesAny(work, fronts))) return true;

  const post = nearest(free, squad, (work) => !isGun(work.kind) && facesAny(work, fronts));
  return post !== undefined && man([post]);
}

function standingSpot({ view, memory }: Turn, squad: Squad, fronts: readonly number[]): Point {
  const rank = view.squads.indexOf(squad);
  const enemy = threatNear(memory.intel.threats, view.base, 2 * STANDS_OUT_M);
  const front = enemy ? headingTo(view.base, enemy) : fronts[rank % fronts.length];
  const file = Math.floor(rank / fronts.length) % 5;
  const spot = offset(view.base, front + Math.ceil(file / 2) * (file % 2 === 0 ? -1 : 1) * ABREAST_RAD, STANDS_OUT_M);
  // Nobody crosses the yard under fire to dress the line.
  return squad.target !== NOBODY && distance(squad, view.base) < view.places[0].radiusM ? squad : spot;
}

export function garrison(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view } = turn;
  if (!view.dump || view.objective.kind !== 'waves' || notes.duty.job === 'screen') return false;
  if (attendsQueue(turn, squad, notes)) return true;
  if (squad.order.kind !== 'man' && rescue(turn, squad, notes)) return true;

  const fronts = frontsOf(view, view.objective);
  if (!takesPost(turn, squad, fronts)) send(turn, squad, notes, 'move', standingSpot(turn, squad, fronts), SLACK_M);
  return true;
}
