// A headless match with commanders from outside. It waits for every answer, so a slow model plays no worse for it.

import { seconds, ticks } from '../../src/core/base/time.ts';
import { Match, type MatchSummary } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import type { PerTeam, Settings } from '../../src/core/protocol/settings.ts';
import { TEAMS } from '../../src/core/protocol/units.ts';
import type { Advisor } from '../../src/net/endpoint.ts';
import { RemoteCommander, type RemoteOptions, type Tally } from '../../src/net/remote-commander.ts';

export type LedOptions = Pick<RemoteOptions, 'delayS' | 'caps'> & {
  /** Stops after so much match time. */
  seconds?: number;
  record?: boolean;
  /** Called after each answer. What it throws ends the match. */
  onAnswer?: (match: Match, remote: RemoteCommander) => void;
};

/** `fallbackShare` is the share of the match for which the built-in planner was in command. */
export type CommanderReport = Tally & { fallbackShare: number };
export type LedReport = MatchSummary & { commanders: PerTeam<CommanderReport | null> };

export async function playLedMatch(
  settings: Settings,
  advisors: PerTeam<Advisor | null>,
  options: LedOptions = {},
): Promise<{ report: LedReport; match: Match; recorder?: Recorder }> {
  const { delayS, caps = { calls: Infinity, dollars: Infinity }, onAnswer } = options;
  const match = new Match(settings);
  const recorder = options.record ? new Recorder(match) : undefined;
  const remotes = TEAMS.flatMap((team) => {
    const advisor = advisors[team];
    return advisor ? new RemoteCommander(match, team, advisor, { delayS, caps, nowS: () => seconds(match.tick) }) : [];
  });

  while (!match.result && match.tick < ticks(options.seconds ?? Infinity)) {
    // One after the other, so that the order of the inputs does not depend on who answers first.
    for (const remote of remotes) {
      const call = remote.poll();
      if (!call) continue;
      await call;
      onAnswer?.(match, remote);
    }
    (recorder ?? match).step();
    for (const remote of remotes) remote.observe();
  }

  const commanders: LedReport['commanders'] = [null, null];
  for (const { team, tally } of remotes) {
    commanders[team] = { ...tally, fallbackShare: 1 - match.outsidePlans(team).ticks / Math.max(1, match.tick) };
  }
  return { report: { ...match.summary(), commanders }, match, recorder };
}
