// A match in words, for the terminal.
import { TICKS_PER_SECOND } from '../../src/core/base/time.ts';
import type { Match } from '../../src/core/match/match.ts';
import type { GameEvent } from '../../src/core/protocol/events.ts';
import { TEAM_NAMES, TEAMS } from '../../src/core/protocol/units.ts';
import type { SideStats } from '../../src/core/protocol/view.ts';
import { KITS } from '../../src/core/rules/units.ts';
import { WEAPONS } from '../../src/core/rules/weapons.ts';
import { clock, inSentence } from '../../src/ui/kit/format.ts';
import { kindName } from '../../src/ui/words/names.ts';
import { columns, figure } from '../cli/text.ts';
import type { MatchReport } from './play.ts';

const FEED_LINES = 20;

const STATS: Record<string, (stats: SideStats) => number> = {
  Kills: ({ kills }) => kills,
  Captures: ({ captures }) => captures,
  FOBs: ({ built }) => built.fob,
  Sandbags: ({ built }) => built.sandbags,
  Guns: ({ built }) => built.gun,
  Traps: ({ built }) => built.traps,
  Lifts: ({ lifts }) => lifts,
  Rallies: ({ rallies }) => rallies,
  Stuck: ({ stuck }) => stuck,
};

function lossIn(event: GameEvent): string | undefined {
  if (event.kind !== 'destroyed' && (event.kind !== 'casualty' || event.outcome !== 'dead')) return undefined;
  const [victim, unarmed] =
    event.kind === 'destroyed'
      ? [kindName(event.what), 'overrun']
      : [KITS[event.kit].name, event.aboard ? 'aboard' : 'bled out'];
  return `${inSentence(victim)} (${event.weapon ? WEAPONS[event.weapon].name : unarmed})`;
}

/** Watches a match tick by tick: shows progress, and keeps the kill feed. */
export class Witness {
  private readonly feed: string[] = [];
  private readonly progress: (text: string) => void;

  constructor(progress: (text: string) => void) {
    this.progress = progress;
  }

  readonly afterTick = (match: Match): void => {
    for (const team of TEAMS) {
      for (const event of match.sideView(team).events) {
        const loss = event.team === team && lossIn(event);
        if (loss) this.feed.push(`${clock(match.tick).padStart(7)}  ${TEAM_NAMES[team]} lost ${loss}`);
      }
    }
    if (match.tick % TICKS_PER_SECOND !== 0) return;
    const { endTick, tickets } = match.sideView(0);
    this.progress(`${clock(match.tick)} of ${clock(endTick)}, tickets ${tickets.map(Math.ceil).join(' to ')}`);
  };

  /** The feed, then who holds each place. */
  account(match: Match, wholeFeed: boolean): string {
    const lines = wholeFeed ? this.feed : this.feed.slice(-FEED_LINES);
    const title =
      lines.length < this.feed.length
        ? `the last ${lines.length} of ${this.feed.length} (--feed for all)`
        : lines.length;
    const places = match
      .sideView(0)
      .places.map(({ name, owner }) => [name, owner === null ? 'neutral' : TEAM_NAMES[owner]]);
    return [`Kill feed: ${title}`, ...lines, '', 'Places', columns(places, '  ')].join('\n');
  }
}

export function reportText(report: MatchReport): string {
  const { map, mode, seed, ticks, winner, reason, tickets, teams, soldiers, prepareMs, simulateMs, hash } = report;
  const verdict = winner === null ? 'A draw' : `${TEAM_NAMES[winner]} wins`;
  const stats = Object.entries(STATS).map(([name, of]) => [name, ...teams.map(of)]);
  return [
    columns([['', ...TEAM_NAMES], ['Tickets', ...tickets], ...stats]),
    '',
    `${reason === null ? 'Stopped' : `${verdict} (${reason})`} at ${clock(ticks)} on ${map}, ${mode}, seed ${seed}.`,
    `${soldiers} soldiers; prepared in ${figure(prepareMs)} ms, played in ${figure(simulateMs)} ms; hash ${hash}`,
  ].join('\n');
}
