// One base defence, with the built-in commander on both sides.

import { ticks } from '../../src/core/base/time.ts';
import { Match } from '../../src/core/match/match.ts';
import type { Waves } from '../../src/core/protocol/objective.ts';
import { settingsFrom, type GameParameters } from '../../src/core/protocol/parameters.ts';
import { parsePlan } from '../../src/core/protocol/plan.ts';
import type { Result } from '../../src/core/protocol/view.ts';
import { THINKING } from '../../src/core/rules/commander.ts';
import type { Difficulty } from '../../src/core/rules/forces.ts';

/** `given` are further parameters, such as the garrison's force. */
export type Defence = { difficulty: Difficulty; works: 'bare' | 'standard'; seed: number; given?: GameParameters };

export type PlayedDefence = Defence & {
  isHeld: boolean;
  reason: Result['reason'];
  tickets: number;
  wavesHeld: number;
  breaches: number;
  stuck: number;
};

export function playDefence(defence: Defence): PlayedDefence {
  const { difficulty, works, seed, given } = defence;
  // The garrison always fights at normal, as a player's does.
  const match = new Match(
    settingsFrom({ ...given, map: 'hilltop', cpu: 'both', seed, difficulty: ['normal', difficulty] }),
  );
  const buildNothing = parsePlan({ hold: ['HQ'], attackShare: 0, build: 'nothing' });
  while (!match.result) {
    if (works === 'bare') match.order(0, { kind: 'plan', plan: buildNothing });
    match.step(ticks(THINKING.givenPlanS / 2));
  }

  const { winner, reason } = match.result;
  const { tickets, teams } = match.summary();
  return {
    difficulty,
    works,
    seed,
    isHeld: winner === 0,
    reason,
    tickets: tickets[0],
    wavesHeld: (match.sideView(0).objective as Waves).held,
    breaches: teams[0].breaches,
    stuck: teams[0].stuck + teams[1].stuck,
  };
}
