// Takes in what is said to a commander from outside.

import * as v from 'valibot';
import { ticks } from '../../base/time.ts';
import { DirectiveSchema, type Directive } from '../../protocol/directives.ts';
import { refuse, type Refusal } from '../../protocol/refusals.ts';
import type { SideView } from '../../protocol/view.ts';
import { THINKING } from '../../rules/commander.ts';
import { STYLE_READ } from '../../rules/remote.ts';
import { obey } from '../co/obey.ts';
import { givePlan } from '../commander.ts';
import type { CommanderMemory } from '../memory.ts';
import { adoptStyle } from './journal.ts';
import { recordPlan } from './plan-record.ts';

function takePlan(view: SideView, memory: CommanderMemory, given: Directive & { kind: 'plan' }): Refusal | null {
  const { journal } = memory;
  const askedTick = Math.min(given.askedTick ?? view.tick, view.tick);
  if (askedTick < journal.askedTick || view.tick - askedTick >= ticks(THINKING.givenPlanS)) return refuse('stale-plan');

  givePlan(view, memory, given.plan, askedTick);
  recordPlan(view, journal, given.plan);
  journal.plansTaken++;
  journal.askedTick = askedTick;
  journal.notes = given.plan.notes;
  journal.slips = given.slips ?? [];
  journal.refused = [];
  journal.verdict = null;
  return null;
}

/** Null if it was accepted. */
export function direct(view: SideView, memory: CommanderMemory | null, given: Directive): Refusal | null {
  if (view.result) return refuse('match-over');
  if (!memory) return refuse(given.kind === 'co' ? 'no-co' : 'no-commander');

  // Parsing makes a copy with its keys in one order, so the state hashes alike live and from a file.
  const directive = v.parse(DirectiveSchema, given);
  switch (directive.kind) {
    case 'plan':
      return takePlan(view, memory, directive);
    case 'co':
      return obey(view, memory, directive);
    case 'stand-in':
      for (const charge of memory.co && directive.on ? [...memory.co.squads, ...memory.co.vehicles] : []) {
        if (charge.control.kind === 'hand') charge.control = { kind: 'free' };
      }
      memory.reviewTick = view.tick;
      return null;
    case 'style':
      adoptStyle(memory, directive.style);
      memory.journal.styleStandsUntilTick = view.tick + ticks(STYLE_READ.standsS);
      return null;
    case 'watch':
      memory.journal.verdict = directive.verdict;
      return null;
  }
}
