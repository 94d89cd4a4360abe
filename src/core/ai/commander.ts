// The CPU: a planner makes a plan every few seconds, and the executor turns it into a player's commands.

import { createRandom } from '../base/random.ts';
import { LONG_AGO, ticks } from '../base/time.ts';
import type { Command } from '../protocol/commands.ts';
import { parsePlan } from '../protocol/plan.ts';
import { NOBODY } from '../protocol/units.ts';
import type { SideView } from '../protocol/view.ts';
import { THINKING } from '../rules/commander.ts';
import { DIFFICULTIES } from '../rules/forces.ts';
import { createCo } from './co/memory.ts';
import { withinRemit } from './co/obey.ts';
import { steer } from './co/steer.ts';
import { makeRounds } from './co/watch.ts';
import { adoptPlan } from './executor/adopt.ts';
import { execute } from './executor/execute.ts';
import { createIntel, forgetDestroyed, survey } from './intel.ts';
import { BASE, enrol, type CommanderMemory, type CommanderOptions } from './memory.ts';
import { planByRules } from './planners/rules.ts';
import { planByUtility } from './planners/utility.ts';
import { planSiege } from './siege/plan.ts';
import { createJournal, keepJournal } from './staff/journal.ts';
import { surveyWays } from './ways.ts';

export type { CommanderMemory, CommanderOptions };

const PLANNERS = { utility: planByUtility, rules: planByRules };

export function createCommander(view: SideView, options: CommanderOptions): CommanderMemory {
  const { planner, persona, difficulty, seed } = options;
  return {
    planner,
    persona,
    difficulty,
    random: createRandom(seed, `commander ${view.team}`),
    footWays: surveyWays(view, 'foot'),
    roadWays: surveyWays(view, view.rules.loadout.vehicles.length > 0 ? 'vehicle' : 'foot'),
    intel: createIntel(view),
    journal: createJournal(view, options),
    co: view.rules.hasCo ? createCo() : null,
    plan: null,
    reviewTick: LONG_AGO,
    givenUntilTick: LONG_AGO,
    aims: { attack: null, holds: [], staging: BASE, build: null, buildAt: BASE },
    refused: [],
    wait: null,
    commitment: { sinceTick: LONG_AGO, captures: 0 },
    radio: { text: '', tick: LONG_AGO },
    siteSearch: { work: 'fob', place: BASE, tried: 0, tick: LONG_AGO },
    reopened: [],
    breach: NOBODY,
    landing: null,
    wayForward: { to: BASE, route: [] },
    squads: [],
    vehicles: [],
  };
}

/** Puts a plan from outside in place of the planner's, from the next tick. Throws an InputError if it is no plan. */
export function givePlan(view: SideView, memory: CommanderMemory, plan: unknown, askedTick = view.tick): void {
  memory.plan = parsePlan(plan);
  memory.givenUntilTick = askedTick + ticks(THINKING.givenPlanS);
  memory.reviewTick = view.tick;
}

/** The side's commands for this tick. Call it on every tick. */
export function think(view: SideView, memory: CommanderMemory): Command[] {
  const commands: Command[] = [];
  if (view.result || view.places.length === 0) return commands;

  enrol(view, memory);
  forgetDestroyed(view, memory.intel);
  if (!memory.plan || view.tick % THINKING.beatTicks === 0) survey(view, memory);
  const { co } = memory;
  if (co) makeRounds(view, memory, co, commands);

  const isDue = view.tick >= memory.reviewTick;
  if (!memory.plan || (isDue && view.tick >= memory.givenUntilTick)) {
    const { objective } = view;
    memory.plan =
      objective.kind === 'waves' ? planSiege(view, memory, objective) : PLANNERS[memory.planner](view, memory);
  }

  if (co && isDue) co.plan = steer(view, memory, co);

  const turn = { view, memory, plan: co?.plan ?? memory.plan, commands };
  if (isDue) {
    // A plan that stands is adopted afresh too: what was possible a moment ago may not be now.
    memory.reviewTick = view.tick + ticks(DIFFICULTIES[memory.difficulty].replanS);
    adoptPlan(turn);
  }
  execute(turn);
  keepJournal(view, memory);
  return co ? withinRemit(view, co, commands) : commands;
}
