// What an arena's matches add up to, for each commander in it.

import { enemyOf, TEAM_NAMES, type Team } from '../../src/core/protocol/units.ts';
import { percent } from '../../src/ui/kit/format.ts';
import { interval } from '../balance/tables.ts';
import { mean, percentile } from '../bench/row.ts';
import { columns, figure } from '../cli/text.ts';
import type { LedReport } from './led-match.ts';

const SUMMED = ['calls', 'plans', 'invalid', 'failed', 'refused', 'inputTokens', 'outputTokens', 'dollars'] as const;

/** `rate` counts a draw as half a win. `low` and `high` bound its 95% interval. */
export type Standing = Record<(typeof SUMMED)[number], number> & {
  team: Team;
  model: string;
  prompt: string;
  wins: number;
  draws: number;
  losses: number;
  /** Stopped by `--seconds`, and left out of the rate. */
  unfinished: number;
  rate: number | null;
  low?: number;
  high?: number;
  fallbackShare: number;
  latencyMs: { median: number; p95: number } | null;
  lastError: string | null;
};

export function standingOf(team: Team, matches: readonly LedReport[], latenciesMs: number[]): Standing {
  const reports = matches.map(({ commanders }) => commanders[team]!);
  const finished = matches.filter(({ reason }) => reason !== null);
  const [wins, draws, losses] = [team, null, enemyOf(team)].map(
    (side) => finished.filter(({ winner }) => winner === side).length,
  );
  const rate = finished.length > 0 ? (wins + draws / 2) / finished.length : null;
  const sums = SUMMED.map((key) => [key, reports.reduce((sum, report) => sum + report[key], 0)]);
  const latencyAt = (share: number): number => Math.round(percentile(latenciesMs, share));
  const answered = reports.findLast(({ plans }) => plans > 0);

  return {
    team,
    model: answered?.model ?? '',
    prompt: answered?.prompt ?? '',
    wins,
    draws,
    losses,
    unfinished: matches.length - finished.length,
    rate,
    ...(rate !== null && interval(rate, finished.length)),
    ...(Object.fromEntries(sums) as Record<(typeof SUMMED)[number], number>),
    fallbackShare: mean(reports.map(({ fallbackShare }) => fallbackShare)),
    latencyMs: latenciesMs.length > 0 ? { median: latencyAt(0.5), p95: latencyAt(0.95) } : null,
    lastError: reports.findLast(({ lastError }) => lastError)?.lastError ?? null,
  };
}

const ROWS: [string, (standing: Standing) => string | number][] = [
  ['Model', ({ model, prompt }) => `${model || 'unnamed'}${prompt && `, prompt ${prompt}`}`],
  [
    'Won, drawn, lost',
    (s) => `${s.wins}, ${s.draws}, ${s.losses}${s.unfinished ? ` (${s.unfinished} unfinished)` : ''}`,
  ],
  [
    'Win rate',
    (s) => (s.rate === null ? '-' : `${percent(s.rate)} (95%: ${percent(s.low ?? 0)} to ${percent(s.high ?? 0)})`),
  ],
  ['Plans taken', ({ plans, calls }) => `${plans} of ${calls} calls`],
  ['Invalid plans', ({ invalid }) => invalid],
  ['Failed calls', ({ failed }) => failed],
  ['Parts refused', ({ refused }) => refused],
  ['Time on fallback', ({ fallbackShare }) => percent(fallbackShare)],
  ['Latency', ({ latencyMs: ms }) => (ms ? `${figure(ms.median)} ms median, ${figure(ms.p95)} ms p95` : '-')],
  ['Tokens in, out', ({ inputTokens, outputTokens }) => `${figure(inputTokens)}, ${figure(outputTokens)}`],
  ['Cost reported', ({ dollars }) => `$${dollars.toFixed(2)}`],
  ['Last error', ({ lastError }) => lastError ?? 'none'],
];

export function formatStandings(standings: readonly Standing[]): string {
  const heading = ['', ...standings.map(({ team }) => TEAM_NAMES[team])];
  return columns([heading, ...ROWS.map(([name, cell]) => [name, ...standings.map(cell)])]);
}
