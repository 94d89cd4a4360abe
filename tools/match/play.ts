import { checkEnds } from '../../src/core/match/handle.ts';
import { Match, type MatchSummary } from '../../src/core/match/match.ts';
import { Recorder } from '../../src/core/match/recorder.ts';
import type { Settings } from '../../src/core/protocol/settings.ts';
import { cpuMs } from '../bench/row.ts';

/** What `match`, `replay` and `balance` print of a match. The times are CPU time. */
export type MatchReport = MatchSummary & { prepareMs: number; simulateMs: number };

export type PlayOptions = {
  maxTicks?: number;
  record?: boolean;
  afterTick?: (match: Match) => void;
};

export type Played = { report: MatchReport; match: Match; recorder?: Recorder };

/** Times the making of a match and its playing apart. */
export function timed<T extends { match: Match }>(
  prepare: () => T,
  play: (prepared: T) => void,
): T & { report: MatchReport } {
  const startMs = cpuMs();
  const prepared = prepare();
  const readyMs = cpuMs();
  play(prepared);

  const times = { prepareMs: Math.round(readyMs - startMs), simulateMs: Math.round(cpuMs() - readyMs) };
  return Object.assign(prepared, { report: { ...prepared.match.summary(), ...times } });
}

export function playMatch(settings: Settings, { maxTicks = Infinity, record, afterTick }: PlayOptions = {}): Played {
  checkEnds(settings, maxTicks);
  return timed(
    () => {
      const match = new Match(settings);
      return { match, recorder: record ? new Recorder(match) : undefined };
    },
    ({ match, recorder }) => {
      while (!match.result && match.tick < maxTicks) {
        (recorder ?? match).step();
        afterTick?.(match);
      }
    },
  );
}
