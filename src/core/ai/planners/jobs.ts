// The utility planner's job for each squad: the calls on the force are scored, and the best are met first.

import { isWithin, lerp, nearest, ramp } from '../../base/math.ts';
import type { Plan, SquadJob } from '../../protocol/plan.ts';
import { isAlive, isArmour } from '../../protocol/queries.ts';
import { PLANNING } from '../../rules/commander.ts';
import { DIFFICULTIES } from '../../rules/forces.ts';
import type { SquadKind } from '../../rules/units.ts';
import { travelS, weigh, type Outlook, type PlaceOutlook, type SquadOutlook } from './outlook.ts';
import type { Option, Scored } from './scoring.ts';

/** A call for squads. Those farther off than `withinS` are of no use to it, and it may want one `role`. */
type Call = { job: SquadJob; at: PlaceOutlook; squads: number; withinS: number; role?: SquadKind };

const SQUAD_MEN = 4;
/** A squad is thought this much nearer to the place that it is already bound for. */
const LOYALTY_S = 45;

function squadsFor(strength: number): number {
  return Math.ceil(strength / SQUAD_MEN - 0.1);
}

function holdCalls({ view, weights }: Outlook, holds: Scored<PlaceOutlook>[]): Option<Call>[] {
  const { scale } = view.rules;
  return holds.flatMap(({ choice: at, considerations }) => {
    const danger = Math.max(at.approaching, at.garrison);
    const guard: Option<Call> = {
      choice: { job: 'hold', at, squads: scale, withinS: Infinity },
      weight: 0.7 * weights.defence,
      considerations,
    };
    if (danger < 2) return [guard];
    const relief: Option<Call> = {
      choice: { job: 'hold', at, squads: squadsFor(danger * 1.2), withinS: 70 },
      weight: weights.defence,
      considerations,
    };
    return [guard, relief];
  });
}

/** Places besides the main objective that a small party could take. */
function sideshowCalls(outlook: Outlook, attack: PlaceOutlook | null): Option<Call>[] {
  const { view, places, weights } = outlook;
  const { scale } = view.rules;
  return places
    .filter((at) => at.isOpen && at !== attack)
    .map((at) => {
      const isEmpty = at.garrison < 1;
      const squads = Math.max(scale, squadsFor(at.garrison * weights.odds));
      return {
        choice: { job: isEmpty ? 'grab' : 'assault', at, squads, withinS: isEmpty ? Infinity : 220 },
        weight: weights.attack,
        considerations: { weak: ramp(at.garrison / scale, 8, 0), clearOfArmour: at.armour > 0 && scale === 1 ? 0 : 1 },
      };
    });
}

function specialCalls(outlook: Outlook, attack: PlaceOutlook | null, holds: Scored<PlaceOutlook>[]): Option<Call>[] {
  const { view, memory, places } = outlook;
  const { assets, aircraft, threats } = memory.intel;
  const closest = (point: { x: number; z: number }): PlaceOutlook => places[nearest(view.places, point)!.index];
  const calls: Option<Call>[] = [];

  const fob = assets.find((asset) => asset.kind === 'fob');
  if (fob) {
    const at = closest(fob);
    calls.push({
      choice: { job: 'raid', at, squads: 1, withinS: 70, role: 'antiTank' },
      considerations: { unguarded: ramp(at.garrison, 8, 0) },
    });
  }
  const overflown = holds.find(({ choice }) => aircraft.some((seen) => isWithin(seen, choice.place, 180)));
  if (overflown) {
    calls.push({
      choice: { job: 'anti-air', at: overflown.choice, squads: 1, withinS: 60, role: 'antiTank' },
      considerations: { aircraft: lerp(0.5, 0.9, ramp(aircraft.length, 1, 2)) },
    });
  }
  const tank = view.vehicles.find((vehicle) => vehicle.kind === 'tank' && isAlive(vehicle));
  if (tank && attack) {
    const isStalked = threats.some((threat) => threat.launchers > 0 && isWithin(threat, tank, 200));
    calls.push({
      choice: { job: 'escort', at: closest(tank), squads: 1, withinS: 40 },
      considerations: { stalked: isStalked ? 0.5 : 0 },
    });
  }
  return calls;
}

/** Squads with nothing to attack thicken the holds, and past two to a place stand out in front or behind. */
function defensiveJob(index: number, holds: PlaceOutlook[]): SquadJob {
  const depth = Math.floor(index / holds.length);
  return depth < 2 ? 'hold' : depth % 2 === 0 ? 'screen' : 'reserve';
}

function costS(candidate: SquadOutlook, { at, role }: Call): number {
  const { duty, squad } = candidate;
  const isSpecialist = !role && (squad.role === 'antiTank' || squad.role === 'medic');
  const loyaltyS = duty.place === at.place.index ? LOYALTY_S * (squad.order.kind === 'man' ? 2 : 1) : 0;
  return travelS(candidate, at.place) - loyaltyS + (isSpecialist ? LOYALTY_S : 0);
}

export function chooseJobs(
  outlook: Outlook,
  attack: PlaceOutlook | null,
  holds: Scored<PlaceOutlook>[],
  engineersFight: boolean,
): Plan['squads'] {
  const { memory, places } = outlook;
  let free = outlook.squads.filter(({ squad }) => engineersFight || squad.role !== 'engineer');
  const jobs: Plan['squads'] = [];
  const give = ({ squad }: SquadOutlook, job: SquadJob, { place }: PlaceOutlook): void => {
    jobs.push({ id: squad.label, job, place: place.name });
  };

  // The attack has first call on what it needs for its odds.
  const share = PLANNING.fewestAttackShare + Math.max(0, DIFFICULTIES[memory.difficulty].attackShare);
  const fewest = Math.ceil(outlook.squads.length * share);
  const needed = attack
    ? Math.min(squadsFor(attack.garrison * outlook.weights.odds), Math.floor(free.length * 0.7))
    : 0;
  const kept = attack ? Math.max(fewest, needed) : 0;

  const calls = [
    ...holdCalls(outlook, holds),
    ...sideshowCalls(outlook, attack),
    ...specialCalls(outlook, attack, holds),
  ];
  const sent = places.map(() => 0);
  for (const { choice: call } of weigh(outlook, calls)) {
    const already = call.job === 'hold' ? sent[call.at.place.index] : 0;
    const wanted = Math.min(call.squads - already, free.length - kept);
    if (wanted <= 0) continue;
    const chosen = free
      .filter(({ squad }) => !call.role || squad.role === call.role)
      .map((candidate) => ({ candidate, cost: costS(candidate, call) }))
      .filter(({ cost }) => cost <= call.withinS)
      .sort((a, b) => a.cost - b.cost)
      .slice(0, wanted)
      .map(({ candidate }) => candidate);
    // Half an assault party is worse than none.
    if (call.job === 'assault' && chosen.length < Math.min(call.squads, 3)) continue;

    for (const candidate of chosen) give(candidate, call.job, call.at);
    sent[call.at.place.index] += chosen.length;
    const taken = new Set(chosen);
    free = free.filter((candidate) => !taken.has(candidate));
  }

  const guarded = holds.map(({ choice }) => choice);
  free.forEach((candidate, index) => {
    if (attack) give(candidate, 'assault', attack);
    else if (guarded.length > 0) {
      const at =
        places[
          nearest(
            guarded.map(({ place }) => place),
            candidate,
          )!.index
        ];
      give(candidate, defensiveJob(index, guarded), at);
    }
  });
  return jobs;
}

/** Armour goes with the attack, unless a hold is in danger and nearer. A crowd of it is shared among the fights. */
export function chooseArmourJobs(outlook: Outlook, jobs: Plan['squads']): Plan['armour'] {
  const armour = outlook.view.vehicles.filter(isArmour);
  const fights = jobs.filter(({ job }) => job === 'assault' || job === 'hold');
  if (outlook.view.rules.scale === 1 || fights.length === 0) return [];
  return armour.map(({ label }, index) => {
    const { job, place } = fights[Math.floor((index * fights.length) / armour.length)];
    return { id: label, job: job === 'hold' ? 'hold' : 'attack', place };
  });
}
