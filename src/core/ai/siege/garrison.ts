// A garrison's squads: engineers to the queue, the rest to the works, and whoever is left over toward the attack.

import { HALF_PI, angleBetween, headingTo, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import type { Waves } from '../../protocol/objective.ts';
import { engineerOf, findWork, isActive } from '../../protocol/queries.ts';
import { isGun } from '../../protocol/sites.ts';
import { NOBODY, type Id, type Squad, type Work } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { BUILDING, WORKS } from '../../rules/works.ts';

import { attempt, halt, send } from '../executor/orders.ts';
import { rescue } from '../executor/wounded.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn } from '../memory.ts';

/** From the HQ. The line stands at the yard's edge, spread against bursts, and medics wait behind it. */
const STANDS_OUT_M = 21;
const MEDICS_OUT_M = 17;
const MEDICS_ROUND_RAD = 3.3;
const ABREAST_RAD = 0.6;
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

function postsOf(view: SideView, { order }: Squad): Work[] {
  return order.kind === 'man' ? order.works.flatMap((id) => findWork(view, id) ?? []) : [];
}

function gunsCrewedBy(view: SideView, squad: Squad): Work[] {
  return postsOf(view, squad).filter((work) => isGun(work.kind));
}

function man(turn: Turn, squad: Squad, works: readonly Work[]): boolean {
  return attempt(turn, { kind: 'man', units: [squad.id], works: works.map(({ id }) => id) });
}

/** One squad crews several guns, a man to each. It is never one that is needed for its rockets. */
function servesGuns(turn: Turn, squad: Squad): boolean {
  const { view } = turn;
  const crewed = gunsCrewedBy(view, squad);
  const hasRoom = (crew: Squad): boolean => gunsCrewedBy(view, crew).length % BUILDING.gunsPerFob > 0;
  const suits = (crew: Squad): boolean => crew.role === 'rifle' && crew.nerve !== 'broken' && crew.men.some(isActive);
  const isFirstChoice = suits(squad) || (squad.role !== 'antiTank' && !view.squads.some(suits));
  const takesMore = hasRoom(squad) || (crewed.length === 0 && isFirstChoice && !view.squads.some(hasRoom));

  const free = takesMore ? freePosts(view).filter((work) => isGun(work.kind)) : [];
  if (free.length > 0) return man(turn, squad, [...crewed, ...free].slice(0, BUILDING.gunsPerFob));
  return crewed.length > 0;
}

function holdsPosition(turn: Turn, squad: Squad, fronts: readonly number[]): boolean {
  const { view } = turn;
  if (postsOf(view, squad).some((work) => facesAny(work, fronts))) return true;
  const post = nearest(freePosts(view), squad, (work) => !isGun(work.kind) && facesAny(work, fronts));
  return post !== undefined && man(turn, squad, [post]);
}

function standingSpot({ view, memory }: Turn, squad: Squad, fronts: readonly number[]): Point {
  const rank = view.squads.indexOf(squad);
  const enemy = threatNear(memory.intel.threats, view.base, 2 * STANDS_OUT_M);
  const front = enemy ? headingTo(view.base, enemy) : fronts[rank % fronts.length];
  const file = Math.floor(rank / fronts.length) % 6;
  const aside = (Math.floor(file / 2) + 0.8) * (file % 2 === 0 ? -1 : 1) * ABREAST_RAD;
  const spot =
    squad.role === 'medic'
      ? offset(view.base, fronts[0] + MEDICS_ROUND_RAD, MEDICS_OUT_M)
      : offset(view.base, front + aside, STANDS_OUT_M);
  // Nobody crosses the yard under fire to dress the line.
  return squad.target !== NOBODY && isWithin(squad, view.base, STANDS_OUT_M + SLACK_M) ? squad : spot;
}

export function garrison(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view } = turn;
  if (!view.dump || view.objective.kind !== 'waves' || notes.duty.job === 'screen') return false;
  if (attendsQueue(turn, squad, notes)) return true;
  if (squad.order.kind !== 'man' && rescue(turn, squad, notes)) return true;

  const fronts = frontsOf(view, view.objective);
  const isPosted = squad.role !== 'medic' && (servesGuns(turn, squad) || holdsPosition(turn, squad, fronts));
  if (!isPosted) send(turn, squad, notes, 'move', standingSpot(turn, squad, fronts), SLACK_M);
  return true;
}
