import { attackerIn } from '../core/protocol/objective.ts';
import type { PerTeam } from '../core/protocol/settings.ts';
import { enemyOf, TEAM_NAMES, TEAMS, type Team } from '../core/protocol/units.ts';
import type { Result, SideStats, SideView } from '../core/protocol/view.ts';
import { TERRITORY } from '../core/rules/modes.ts';
import { button, el } from './kit/dom.ts';
import { clock, percent } from './kit/format.ts';
import { icon } from './kit/icons.ts';
import { openSheet } from './kit/sheet.ts';
import { ticketGraph } from './ticket-graph.ts';
import { waveRows } from './words/waves.ts';

/** A way on from the debrief. The first is the default. */
export type DebriefAction = { label: string; run: () => void };

/** A name, and what stands under each team. */
export type DebriefRow = [name: string, cells: string[]];

export type Debrief = {
  view: SideView;
  stats: PerTeam<SideStats>;
  /** The player's side; null for a spectator. */
  team: Team | null;
  actions: readonly DebriefAction[];
  moreRows?: readonly DebriefRow[];
};

type Count = [name: string, valueOf: (stats: SideStats) => number];

const LOSSES: readonly Count[] = [
  ['Men lost', (stats) => stats.lost.men],
  ['Vehicles lost', (stats) => stats.lost.vehicles],
  ['Works lost', (stats) => stats.lost.works],
];

const ROWS: readonly Count[] = [
  ['Kills', (stats) => stats.kills],
  ...LOSSES,
  ['Captures', (stats) => stats.captures],
  ['Places lost', (stats) => stats.placesLost],
  ['FOBs built', (stats) => stats.built.fob],
  ['Other works', ({ built }) => built.sandbags + built.gun + built.traps + built.mines],
  ['Rally points', (stats) => stats.rallies],
];

function titleOf({ winner }: Result, team: Team | null): string {
  if (winner === null) return 'Draw';
  return team === null ? `${TEAM_NAMES[winner]} wins` : winner === team ? 'Victory' : 'Defeat';
}

function reasonOf({ winner, reason }: Result, view: SideView): string {
  if (winner === null)
    return reason === 'clock' ? 'Time ran out with the tickets level' : 'Both sides ran out of tickets';
  return {
    clock:
      attackerIn(view.objective) === null
        ? `Time ran out with ${TEAM_NAMES[winner]} ahead`
        : `${TEAM_NAMES[winner]} held out to the clock`,
    tickets: `${TEAM_NAMES[enemyOf(winner)]} ran out of tickets`,
    places: `${TEAM_NAMES[winner]} took every place`,
    caches: `${TEAM_NAMES[winner]} destroyed every cache`,
    hq: `${TEAM_NAMES[winner]} took the HQ`,
    waves: `${TEAM_NAMES[winner]} broke every wave`,
    territory: `${TEAM_NAMES[winner]} took ${percent(TERRITORY.winningShare)} of the land`,
  }[reason];
}

function statsTable({ view, stats, moreRows = [] }: Debrief): HTMLElement {
  const row = (name: string, valueOf: (team: Team) => number | string): HTMLElement => {
    const heading = el('th', '', name);
    heading.scope = 'row';
    return el('tr', '', heading, ...TEAMS.map((team) => el('td', '', String(valueOf(team)))));
  };
  const ofWaves = waveRows(view, stats);
  const hasTickets = (team: Team): boolean => ofWaves.length === 0 || attackerIn(view.objective) !== team;
  const sides = TEAMS.map((team) => el('th', `name team-${team}`, TEAM_NAMES[team]));
  return el(
    'table',
    '',
    el('thead', '', el('tr', '', el('td'), ...sides)),
    el(
      'tbody',
      '',
      row('Tickets', (team) => (hasTickets(team) ? Math.max(0, Math.ceil(view.tickets[team])) : '–')),
      ...(ofWaves.length > 0 ? LOSSES : ROWS).map(([name, valueOf]) => row(name, (team) => valueOf(stats[team]))),
      ...[...ofWaves, ...moreRows].map(([name, cells]) => row(name, (team) => cells[team])),
      view.objective.kind === 'caches' && row('Caches destroyed', (team) => stats[team].caches),
    ),
  );
}

export function openDebrief(debrief: Debrief): HTMLDialogElement {
  const { view, team, actions } = debrief;
  const result = view.result!;
  const key = TEAMS.map((side) => el('span', `team-${side}`, icon(`team${side}`), `${TEAM_NAMES[side]} capture`));
  const figure = el('figure', '', el('figcaption', '', el('span', 'name', 'TICKETS'), ...key), ticketGraph(view));

  const ways = actions.map(({ label, run }, index) =>
    button(
      index === 0 ? 'primary' : '',
      () => {
        sheet.close();
        run();
      },
      label,
    ),
  );
  const sheet = openSheet({
    title: titleOf(result, team),
    subtitle: `${reasonOf(result, view)} · ${view.map.name} · ${clock(view.tick)}`,
    className: `debrief team-${result.winner ?? 'none'}`,
    body: [figure, statsTable(debrief)],
    footer: [...ways, button('', () => sheet.close(), 'Look at the field')],
  });
  return sheet;
}
