// Reads a plan against the state of the battle, and gives every unit its duty.

import { ticks } from '../../base/time.ts';
import { THINKING } from '../../rules/commander.ts';
import type { Turn } from '../memory.ts';
import { reviewStorm } from '../siege/storm.ts';
import { readAims } from './aims.ts';
import { assignSquads, assignVehicles } from './duties.ts';
import { chooseBeach } from './landing.ts';
import { readBuild } from './projects.ts';
import { makeCalls } from './support.ts';
import { readWait } from './waiting.ts';

function announce({ view, memory, plan, commands }: Turn): void {
  const isGiven = view.tick < memory.givenUntilTick;
  const isTooSoon = !isGiven && view.tick - memory.radio.tick < ticks(THINKING.radioGapS);
  if (plan.radio === '' || plan.radio === memory.radio.text || isTooSoon) return;
  memory.radio = { text: plan.radio, tick: view.tick };
  commands.push({ kind: 'radio', text: plan.radio });
}

export function adoptPlan(turn: Turn): void {
  turn.memory.refused = [];
  readAims(turn);
  chooseBeach(turn);
  readWait(turn);
  readBuild(turn);
  assignSquads(turn);
  assignVehicles(turn);
  reviewStorm(turn);
  makeCalls(turn);
  announce(turn);
}
