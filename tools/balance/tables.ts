// Win rates with their intervals, and what did the killing.

import { seconds } from '../../src/core/base/time.ts';
import { TEAMS, TEAM_NAMES } from '../../src/core/protocol/units.ts';
import { WEAPONS, type WeaponKind } from '../../src/core/rules/weapons.ts';
import { percent } from '../../src/ui/kit/format.ts';
import { columns } from '../cli/text.ts';
import type { PlayedMatch } from './play.ts';

/** `rate` counts a draw as half a win. `low` and `high` bound its 95% interval. */
export type WinRow = {
  name: string;
  wins: number;
  draws: number;
  losses: number;
  rate: number;
  low: number;
  high: number;
};

export const WIN_TABLES = {
  pairing: 'Pairing (first named)',
  preset: 'Preset',
  presetByMap: 'Preset on a map',
  base: 'Base',
  baseByMap: 'First base on a map',
  team: 'Team',
  teamByMap: 'Team 0 on a map',
} as const;

export type WinTable = keyof typeof WIN_TABLES;

export type Tables = Record<WinTable, WinRow[]> & {
  endings: { map: string; matches: number; early: number; meanMinutes: number; reasons: Record<string, number> }[];
  weapons: { weapon: WeaponKind; kills: number; share: number }[];
};

const Z_95 = 1.96;

/** Wilson's interval, which stays honest for few matches and for rates near 0 or 1. */
export function interval(rate: number, count: number): { low: number; high: number } {
  const spread = Z_95 ** 2 / count;
  const centre = (rate + spread / 2) / (1 + spread);
  const half = (Z_95 * Math.sqrt((rate * (1 - rate)) / count + spread / (4 * count))) / (1 + spread);
  return { low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

/** A row for each name that `nameOf` gives to a side of a match. A side with no name is left out. */
export function winRows(
  matches: readonly PlayedMatch[],
  nameOf: (match: PlayedMatch, team: 0 | 1) => string | null,
): WinRow[] {
  const tallies = new Map<string, { wins: number; draws: number; losses: number }>();
  for (const match of matches) {
    for (const team of TEAMS) {
      const name = nameOf(match, team);
      if (name === null) continue;
      const tally = tallies.get(name) ?? { wins: 0, draws: 0, losses: 0 };
      tally[match.winner === null ? 'draws' : match.winner === team ? 'wins' : 'losses']++;
      tallies.set(name, tally);
    }
  }
  // Sorted, so that a table does not depend on the order in which its matches came.
  return [...tallies]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, tally]) => {
      const count = tally.wins + tally.draws + tally.losses;
      const rate = (tally.wins + tally.draws / 2) / count;
      return { name, ...tally, rate, ...interval(rate, count) };
    });
}

function weaponRows(matches: readonly PlayedMatch[]): Tables['weapons'] {
  const counts = (Object.keys(WEAPONS) as WeaponKind[]).map((weapon) => ({
    weapon,
    kills: matches.reduce((sum, match) => sum + (match.killsByWeapon[weapon] ?? 0), 0),
  }));
  const total = counts.reduce((sum, { kills }) => sum + kills, 0);
  return counts
    .filter(({ kills }) => kills > 0)
    .map((row) => ({ ...row, share: row.kills / total }))
    .sort((a, b) => b.kills - a.kills);
}

export function mapsOf(matches: readonly PlayedMatch[]): string[] {
  return [...new Set(matches.map(({ map }) => map))].sort();
}

function endingRows(matches: readonly PlayedMatch[]): Tables['endings'] {
  return mapsOf(matches).map((map) => {
    const here = matches.filter((match) => match.map === map);
    const reasons: Record<string, number> = {};
    for (const reason of here.map((match) => String(match.reason)).sort()) reasons[reason] = (reasons[reason] ?? 0) + 1;
    const meanMinutes = seconds(here.reduce((sum, { ticks }) => sum + ticks, 0)) / 60 / here.length;
    return { map, matches: here.length, early: here.length - (reasons.clock ?? 0), meanMinutes, reasons };
  });
}

export function tabulate(matches: readonly PlayedMatch[]): Tables {
  // A preset against itself wins and loses at once, which would only narrow its interval.
  const mixed = matches.filter(({ presets }) => presets[0] !== presets[1]);
  const byMap = (among: readonly PlayedMatch[]): readonly PlayedMatch[] => (mapsOf(matches).length > 1 ? among : []);
  return {
    pairing: winRows(matches, ({ presets }, team) => (team === 0 ? presets.join(':') : null)),
    preset: winRows(mixed, ({ presets }, team) => presets[team]),
    presetByMap: winRows(byMap(mixed), ({ presets, map }, team) => `${presets[team]} on ${map}`),
    base: winRows(matches, ({ swap }, team) => `${TEAM_NAMES[swap ? 1 - team : team]}'s usual`),
    baseByMap: winRows(byMap(matches), ({ swap, map }, team) => (team === Number(swap) ? map : null)),
    team: winRows(matches, (_, team) => TEAM_NAMES[team]),
    teamByMap: winRows(byMap(matches), ({ map }, team) => (team === 0 ? map : null)),
    endings: endingRows(matches),
    weapons: weaponRows(matches),
  };
}

export function span({ low, high }: { low: number; high: number }): string {
  return `${Math.round(low * 100)}-${percent(high)}`;
}

/** Nothing at all for a table with no rows. */
export function textTable(titles: string[], rows: (string | number)[][]): string[] {
  return rows.length === 0 ? [] : [columns([titles, ...rows])];
}

export function formatTables(tables: Tables): string[] {
  const wins = (Object.keys(WIN_TABLES) as WinTable[]).flatMap((table) =>
    textTable(
      [WIN_TABLES[table], 'Won', 'Drawn', 'Lost', 'Rate', '95% interval'],
      tables[table].map((row) => [row.name, row.wins, row.draws, row.losses, percent(row.rate), span(row)]),
    ),
  );
  const endings = tables.endings.map(({ map, matches, early, meanMinutes }) => {
    const rate = early / matches;
    return [map, matches, percent(rate), span(interval(rate, matches)), meanMinutes.toFixed(1)];
  });
  const weapons = tables.weapons.map(({ weapon, kills, share }) => [WEAPONS[weapon].name, kills, percent(share)]);
  return [
    ...wins,
    ...textTable(['Map', 'Matches', 'Before the clock', '95% interval', 'Minutes'], endings),
    ...textTable(['Weapon', 'Kills', 'Share'], weapons),
  ];
}
