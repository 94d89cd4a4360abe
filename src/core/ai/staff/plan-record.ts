// The plans that came from outside, and what came of each.

import { distance } from '../../base/math.ts';
import { clip } from '../../base/text.ts';
import { seconds } from '../../base/time.ts';
import { LINE_LETTERS } from '../../protocol/fields.ts';
import type { Plan } from '../../protocol/plan.ts';
import { countFit } from '../../protocol/queries.ts';
import type { PerTeam } from '../../protocol/settings.ts';
import { enemyOf } from '../../protocol/units.ts';
import type { PlaceView, SideView } from '../../protocol/view.ts';
import { JOURNAL } from '../../rules/remote.ts';
import { findPlace } from '../executor/aims.ts';
import { isAtPlace, pushKeeping, type Journal } from './journal.ts';

type Gist = Pick<Plan, 'attack' | 'hold' | 'attackShare' | 'posture' | 'build'>;

export type PlanRecord = {
  gist: Gist;
  /** How things stood when it was first given. `gapM` is from the nearest squad to the place to attack. */
  tick: number;
  tickets: PerTeam<number>;
  gapM: number;
  /** Written when another plan replaces it. */
  outcome: string | null;
};

function targetOf(view: SideView, { attack }: Gist): PlaceView | undefined {
  const index = attack === null ? undefined : findPlace(view, attack);
  return index === undefined ? undefined : view.places[index];
}

function gapTo(view: SideView, place: PlaceView | undefined): number {
  const gaps = place ? view.squads.filter(countFit).map((squad) => distance(squad, place)) : [];
  return Math.round(gaps.reduce((least, gap) => Math.min(least, gap), view.map.sizeM));
}

function progressOf(view: SideView, record: PlanRecord): string[] {
  const target = targetOf(view, record.gist);
  if (!target || target.owner === view.team) return [];
  if (target.taker === view.team) return [`taking ${target.name}`];
  if (view.squads.some((squad) => countFit(squad) > 0 && isAtPlace(target, squad))) {
    return [`at ${target.name}, not yet taking it`];
  }

  const gapM = gapTo(view, target);
  const isStalled = record.gapM - gapM < JOURNAL.progressM && seconds(view.tick - record.tick) >= JOURNAL.progressS;
  return [`${isStalled ? 'no progress toward' : 'closing on'} ${target.name}, nearest squad ${gapM} m off`];
}

export function outcomeOf(view: SideView, record: PlanRecord): string {
  const turned = view.history.captures
    .filter(({ tick }) => tick > record.tick)
    .slice(-3)
    .map(({ place, team }) => `${team === view.team ? 'we' : 'they'} took ${view.places[place].name}`);
  const [ours, theirs] = [view.team, enemyOf(view.team)].map((team) =>
    Math.round(record.tickets[team] - view.tickets[team]),
  );
  return clip([...progressOf(view, record), ...turned, `cost us ${ours}, them ${theirs}`].join('; '), LINE_LETTERS);
}

/** A plan with the same places carries on the last one's record, so that being stuck shows. */
export function recordPlan(view: SideView, journal: Journal, plan: Plan): void {
  const { attack, hold, attackShare, posture, build } = plan;
  const gist = { attack, hold: [...hold], attackShare, posture, build };
  const last = journal.plans.at(-1);
  if (last?.gist.attack === attack && last.gist.hold.join() === hold.join()) {
    last.gist = gist;
    return;
  }

  if (last) last.outcome = outcomeOf(view, last);
  const gapM = gapTo(view, targetOf(view, gist));
  const tickets: PerTeam<number> = [view.tickets[0], view.tickets[1]];
  pushKeeping(journal.plans, { gist, tick: view.tick, tickets, gapM, outcome: null }, JOURNAL.plans);
}
