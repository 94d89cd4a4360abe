// A wave's attack. It goes straight in; or, where walls shut it out, stands off while its guns bring one down.

import { distance, headingTo, isWithin, nearest, offset, type Point } from '../../base/math.ts';
import { countFit, isAlive } from '../../protocol/queries.ts';
import { NOBODY, type Contact, type Squad, type Unit, type Vehicle } from '../../protocol/units.ts';
import type { SideView } from '../../protocol/view.ts';
import { BREACHING, DUMP } from '../../rules/hold.ts';
import { WEAPONS } from '../../rules/weapons.ts';
import { refuseJob } from '../executor/aims.ts';
import { hasRockets } from '../executor/hunting.ts';
import { attempt, halt, send } from '../executor/orders.ts';
import { gapToRoute, routeLengthM } from '../geography.ts';
import { threatNear } from '../intel.ts';
import type { SquadNotes, Turn, VehicleNotes } from '../memory.ts';

/** A wave that is told to wait does so here, beyond the sight of men at the HQ. */
const GATHERS_M = 140;
const SLACK_M = 8;
const ABREAST_RAD = 0.13;
/** Inside this range a squad stops for whatever it can shoot at. Farther out it keeps coming. */
const FIGHTS_FROM_M = { cautious: 200, balanced: 70, aggressive: 35 } as const;
const ARMOUR_CLOSES_TO_M = 34;
/** Inside any wall that can be built. */
const GOES_IN_TO_M = 6;
/** Of two runs as near the way in, the one nearer the wave is the outer. */
const OUTER_FIRST = 0.2;

export function isStorming({ objective, team }: SideView): boolean {
  return objective.kind === 'waves' && objective.attacker === team;
}

function isCrew({ works }: SideView, squad: Squad): boolean {
  return squad.order.kind === 'man' || works.some((work) => work.squad === squad.id);
}

function leadOf(view: SideView): Squad | undefined {
  return nearest(
    view.squads,
    view.enemyBase,
    (squad) => countFit(squad) > 0 && squad.nerve !== 'broken' && !isCrew(view, squad),
  );
}

/** The known run that best opens the way, if the lead has none to the HQ, or only a long one. */
function runToBreach({ view, memory }: Turn): Contact | undefined {
  const hq = view.enemyBase;
  const runs = view.contacts.filter(({ kind, pose }) => kind === 'wall' && pose === 'ground');
  const lead = leadOf(view) ?? nearest(view.vehicles, hq, isAlive);
  if (!lead || runs.length === 0) return undefined;

  const way = view.field.route('foot', lead, hq);
  const openWay = view.map.field.route('foot', lead, hq);
  const getsIn = isWithin({ x: way.at(-2)!, z: way.at(-1)! }, hq, DUMP.clearOfHqM.wall!);
  if (getsIn && routeLengthM(way) < routeLengthM(openWay) + BREACHING.longWayM) return undefined;

  const costOf = (run: Contact): number => gapToRoute(openWay, run) + OUTER_FIRST * distance(run, lead);
  return (
    runs.find(({ id }) => id === memory.breach) ?? runs.reduce((best, run) => (costOf(run) < costOf(best) ? run : best))
  );
}

function chooseApproach(turn: Turn): void {
  const { view, plan } = turn;
  const { objective } = view;
  if (plan.waveFrom === null) return;
  const names = view.map.rules.siege?.approaches.map(({ name }) => name) ?? [];
  const asked = plan.waveFrom.toLowerCase();
  const from = [...names.keys()].filter((index) => asked === 'both' || names[index] === asked);

  const isSet = isStorming(view) && objective.kind === 'waves' && objective.next?.from.join() === from.join();
  if (from.length === 0 || !(isSet || attempt(turn, { kind: 'next-wave', from })))
    refuseJob(turn, 'waveFrom', plan.waveFrom, 'no-wave', 'the schedule');
}

/** A wave fights as one, so a model that gives its units jobs is told that they were not carried out. */
function refuseJobs(turn: Turn): void {
  const { view, memory, plan } = turn;
  if (!isStorming(view) || view.tick >= memory.givenUntilTick) return;
  for (const { id, job } of [...plan.squads, ...plan.armour]) {
    if (job !== 'assault' && job !== 'attack') refuseJob(turn, id, job, 'wave-goes-together', 'storming the HQ');
  }
}

/** Once for each review of the plan. */
export function reviewStorm(turn: Turn): void {
  if (isStorming(turn.view)) turn.memory.breach = runToBreach(turn)?.id ?? NOBODY;
  chooseApproach(turn);
  refuseJobs(turn);
}

/** On the unit's own side of the HQ. Units fan out a little, each by its own amount. */
function standOff(hq: Point, unit: Unit, notes: SquadNotes | VehicleNotes, rangeM: number): Point {
  if (notes.sent && Math.abs(distance(notes.sent, hq) - rangeM) < 1) return notes.sent;
  return offset(hq, headingTo(hq, unit) + ((notes.duty.slot % 5) - 2) * ABREAST_RAD, rangeM);
}

/** It stops for defenders, but not to chip at their works. */
function gaitOf({ view, memory, plan }: Turn, unit: Unit): 'move' | 'attack-move' {
  const isOpposed = threatNear(
    memory.intel.threats,
    unit,
    WEAPONS.rifle.rangeM,
    (threat) => threat.seen && threat.men > 0,
  );
  return isOpposed && isWithin(unit, view.enemyBase, FIGHTS_FROM_M[plan.posture]) ? 'attack-move' : 'move';
}

function fireOn(turn: Turn, unit: Unit, { id }: Contact): void {
  if (unit.order.kind !== 'attack' || unit.order.target !== id)
    attempt(turn, { kind: 'attack', units: [unit.id], target: id });
}

function serveMortar(turn: Turn, squad: Squad): void {
  const { view, memory } = turn;
  const works = view.works.filter((work) => work.squad === squad.id).map(({ id }) => id);
  const isLaid = squad.order.kind === 'man' && squad.order.target === memory.breach;
  if (works.length > 0 && !isLaid) attempt(turn, { kind: 'man', units: [squad.id], works, target: memory.breach });
}

function awaitBreach(turn: Turn, squad: Squad, notes: SquadNotes, run: Contact): void {
  const { view } = turn;
  const hasCannon = view.vehicles.some(isAlive);
  if (!hasCannon && hasRockets(squad)) return fireOn(turn, squad, run);

  // Mortars fire only on what someone sees, so the lead squad goes forward to look.
  const spots = !hasCannon && view.works.length > 0 && leadOf(view) === squad;
  if (!spots) send(turn, squad, notes, 'move', standOff(view.enemyBase, squad, notes, BREACHING.waitOffM), SLACK_M);
  else if (run.seen) halt(turn, squad, notes);
  else send(turn, squad, notes, 'move', run, SLACK_M);
}

function isGathering({ memory }: Turn, unit: Unit, hq: Point): boolean {
  return memory.wait !== null && !memory.wait.isOver && !isWithin(unit, hq, 2 * WEAPONS.rifle.rangeM - SLACK_M);
}

export function storm(turn: Turn, squad: Squad, notes: SquadNotes): boolean {
  const { view, memory } = turn;
  const hq = view.enemyBase;
  const run = view.contact(memory.breach);

  if (isCrew(view, squad)) serveMortar(turn, squad);
  else if (isGathering(turn, squad, hq))
    send(turn, squad, notes, 'move', standOff(hq, squad, notes, GATHERS_M), SLACK_M);
  else if (run) awaitBreach(turn, squad, notes, run);
  else {
    // In the ring, it hunts down whoever still keeps the bar from moving.
    const { radiusM } = view.places[0];
    const holdout = isWithin(squad, hq, radiusM)
      ? nearest(memory.intel.threats, hq, (threat) => threat.men > 0 && isWithin(threat, hq, radiusM))
      : undefined;

    send(turn, squad, notes, gaitOf(turn, squad), holdout ?? standOff(hq, squad, notes, GOES_IN_TO_M), SLACK_M / 2);
  }
  return true;
}

/** Armour keeps pace with the infantry, and goes into the yard only when there is none left to do it. */
export function stormWithArmour(turn: Turn, vehicle: Vehicle, notes: VehicleNotes): void {
  const { view, memory } = turn;
  const hq = view.enemyBase;
  const run = view.contact(memory.breach);
  const lead = leadOf(view);

  if (isGathering(turn, vehicle, hq))
    send(turn, vehicle, notes, 'move', standOff(hq, vehicle, notes, GATHERS_M), SLACK_M);
  else if (run) fireOn(turn, vehicle, run);
  else if (lead && distance(vehicle, hq) < distance(lead, hq) - 2 * SLACK_M) halt(turn, vehicle, notes);
  else
    send(
      turn,
      vehicle,
      notes,
      gaitOf(turn, vehicle),
      standOff(hq, vehicle, notes, lead ? ARMOUR_CLOSES_TO_M : SLACK_M),
      SLACK_M,
    );
}
