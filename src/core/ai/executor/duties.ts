// Shares the force out: named jobs first, then the rest by the attack share. A unit keeps its duty when it can.

import { distance } from '../../base/math.ts';
import { nameKey, type Plan, type PlanWhy } from '../../protocol/plan.ts';
import { isArmour, isEngineer, isSupplyTruck } from '../../protocol/queries.ts';
import type { Unit } from '../../protocol/units.ts';
import { HOLD_SHARES } from '../../rules/commander.ts';
import { isOurs, isTheirs, nameOf, stepToward, zoneOf } from '../geography.ts';
import { BASE, type Duty, type Turn } from '../memory.ts';
import { findPlace, firstHold, refuseJob } from './aims.ts';

type Task = Pick<Duty, 'job' | 'place'>;
type Named = Plan['squads' | 'armour'][number];
/** A task for each unit of a list, as far as they are settled. */
type Tasks = (Task | undefined)[];
type Refused = { index: number; entry: Named; why: PlanWhy };

/** So much nearer does a squad seem to the task that it already has, and farther from any other if dug in. */
const KEEPS_TASK_M = 5000;

function attackTask({ view }: Turn, place: number): Task {
  return { job: isOurs(view, place) ? 'hold' : 'assault', place };
}

function whyImpossible({ view, memory }: Turn, unit: Unit, { job, place }: Task): PlanWhy | null {
  switch (job) {
    case 'assault':
    case 'grab':
      if (isOurs(view, place)) return 'already-ours';
      if (!view.places[place].capturable) return 'locked';
      return job === 'grab' && memory.intel.places[place].known >= 1 ? 'defended' : null;
    case 'raid':
      return memory.intel.assets.some((asset) => asset.kind === 'fob') ? null : 'no-fob-known';
    case 'escort':
      return view.vehicles.some((other) => isArmour(other) || isSupplyTruck(other)) ? null : 'nothing-to-escort';
    case 'anti-air':
      if (unit.kind !== 'squad' || unit.role !== 'antiTank') return 'no-launcher';
      return isTheirs(view, place) ? 'enemy-held' : null;
    case 'screen':
      return null;
    default:
      return isTheirs(view, place) ? 'enemy-held' : null;
  }
}

/** The nearest thing to an impossible task. Without one, the unit follows the attack share. */
function substitute(turn: Turn, why: PlanWhy, place: number): Task | undefined {
  if (why === 'already-ours' || why === 'no-launcher') {
    return isTheirs(turn.view, place) ? undefined : { job: 'hold', place };
  }
  const step = why === 'locked' ? stepToward(turn.view, place) : null;
  return step === null ? undefined : { job: 'assault', place: step };
}

function describe({ job, place }: Named): string {
  return place === null ? job : `${job} ${place}`;
}

/** Fills in the tasks that the plan names, and returns the entries that it had to turn down. */
function readNamed(turn: Turn, units: readonly Unit[], entries: readonly Named[], tasks: Tasks): Refused[] {
  const { view, memory } = turn;
  const refused: Refused[] = [];
  if (entries.length === 0) return refused;

  const byLabel = new Map(units.map((unit, index) => [unit.label, index]));
  const named = new Set<number>();

  for (const entry of entries) {
    const index = byLabel.get(entry.id) ?? units.findIndex((unit) => nameKey(unit.label) === nameKey(entry.id));
    if (index < 0 || (units[index].kind !== 'squad' && !isArmour(units[index]))) {
      refuseJob(turn, entry.id, describe(entry), 'unknown-unit', 'nothing');
      continue;
    }
    if (named.has(index)) {
      refused.push({ index, entry, why: 'duplicate' });
      continue;
    }
    named.add(index);

    const job = entry.job === 'attack' ? 'assault' : entry.job;
    const unnamed = job === 'assault' || job === 'grab' ? (memory.aims.attack ?? undefined) : firstHold(turn);
    const place = entry.place === null ? unnamed : findPlace(view, entry.place);
    const why = place === undefined ? 'unknown-place' : whyImpossible(turn, units[index], { job, place });
    if (why) refused.push({ index, entry, why });
    if (place !== undefined) tasks[index] = why ? substitute(turn, why, place) : { job, place };
  }
  return refused;
}

/** How many of `count` spare squads each task gets. */
function quotas(turn: Turn, count: number): (Task & { squads: number })[] {
  const { attack, holds, staging } = turn.memory.aims;
  const attackers = attack === null ? 0 : Math.round(count * turn.plan.attackShare);
  const spare = count - attackers;
  const shares = attack === null ? [] : [{ ...attackTask(turn, attack), squads: attackers }];
  if (holds.length === 0) return [...shares, { job: 'reserve', place: staging, squads: spare }];

  // Every hold gets a squad, while they last, before any gets a second.
  const counts = holds.map((_, rank): number => (rank < spare ? 1 : 0));
  const shortfall = (rank: number): number => HOLD_SHARES[holds.length - 1][rank] * spare - counts[rank];
  for (let placed = holds.length; placed < spare; placed++) {
    counts[holds.reduce((best, _, rank) => (shortfall(rank) > shortfall(best) ? rank : best), 0)]++;
  }
  return [...shares, ...holds.map((place, rank) => ({ job: 'hold' as const, place, squads: counts[rank] }))];
}

function shareOut(turn: Turn, tasks: Tasks): void {
  const { view, memory } = turn;
  let spare = view.squads.map((_, index) => index).filter((index) => !tasks[index]);
  if (spare.length === 0) return;
  const shares = quotas(turn, spare.length);
  const has = (index: number, { job, place }: Task): boolean =>
    memory.squads[index].duty.job === job && memory.squads[index].duty.place === place;

  for (const { job, place, squads } of shares) {
    const costOf = (index: number): number => {
      const squad = view.squads[index];
      const gapM = distance(squad, zoneOf(view, place));
      if (has(index, { job, place })) return gapM - KEEPS_TASK_M * (squad.order.kind === 'man' ? 2 : 1);
      if (squad.order.kind === 'man') return gapM + 2 * KEEPS_TASK_M;
      return shares.some((other) => has(index, other)) ? gapM + KEEPS_TASK_M : gapM;
    };
    const ranked = spare.map((index) => ({ index, cost: costOf(index) })).sort((a, b) => a.cost - b.cost);
    for (const { index } of ranked.slice(0, squads)) tasks[index] = { job, place };
    spare = spare.filter((index) => !tasks[index]);
  }
}

/** Gives out the tasks, and returns the indices of the units whose duty changed. */
function settle(notes: { duty: Duty }[], tasks: Task[], tick: number): number[] {
  const keyOf = (place: number, slot: number): number => slot * 1024 + place - BASE;
  const changed: number[] = [];
  const taken = new Set<number>();
  notes.forEach(({ duty }, index) => {
    if (duty.job === tasks[index].job && duty.place === tasks[index].place) taken.add(keyOf(duty.place, duty.slot));
    else changed.push(index);
  });

  const nextSlots = new Map<number, number>();
  for (const index of changed) {
    const { job, place } = tasks[index];
    let slot = nextSlots.get(place) ?? 0;
    while (taken.has(keyOf(place, slot))) slot++;
    nextSlots.set(place, slot + 1);
    const { duty } = notes[index];
    notes[index].duty = { job, place, slot, sinceTick: duty.place === place ? duty.sinceTick : tick };
  }
  return changed;
}

function report(turn: Turn, units: readonly Unit[], tasks: Task[], refused: Refused[]): void {
  for (const { index, entry, why } of refused) {
    const { job, place } = tasks[index];
    refuseJob(turn, units[index].label, describe(entry), why, `${job} ${nameOf(turn.view, place)}`);
  }
}

export function assignSquads(turn: Turn): void {
  const { view, memory, plan } = turn;
  const tasks: Tasks = view.squads.map(() => undefined);
  const refused = readNamed(turn, view.squads, plan.squads, tasks);

  const workplace = memory.aims.build ? memory.aims.buildAt : firstHold(turn);
  view.squads.forEach((squad, index) => {
    if (isEngineer(squad)) tasks[index] ??= { job: 'build', place: workplace };
  });
  if (memory.aims.build && !tasks.some((task) => task?.job === 'build')) {
    refuseJob(turn, 'build', `build ${plan.build}`, 'no-engineer', 'nothing');
  }
  shareOut(turn, tasks);

  for (const index of settle(memory.squads, tasks as Task[], view.tick)) {
    Object.assign(memory.squads[index], { post: null, via: null, formedUpS: 0, project: null });
  }
  report(turn, view.squads, tasks as Task[], refused);
}

/** Vehicles with no job go where the infantry goes: with the attack, if anyone is in it. */
export function assignVehicles(turn: Turn): void {
  const { view, memory, plan } = turn;
  const named: Tasks = [];
  const refused = readNamed(turn, view.vehicles, plan.armour, named);

  const { attack } = memory.aims;
  const joinsAttack = attack !== null && plan.attackShare > 0;
  const usual: Task = joinsAttack ? attackTask(turn, attack) : { job: 'hold', place: firstHold(turn) };
  const tasks = view.vehicles.map((_, index) => named[index] ?? usual);
  settle(memory.vehicles, tasks, view.tick);
  report(turn, view.vehicles, tasks, refused);
}
