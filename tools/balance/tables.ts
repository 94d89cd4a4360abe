// Win rates with their intervals, and what did the killing.

import { TEAMS, TEAM_NAMES } from '../../src/core/protocol/units.ts';
import { WEAPONS, type WeaponKind } from '../../src/core/rules/weapons.ts';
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

export type Tables = Record<'pairing' | 'preset' | 'base' | 'team', WinRow[]> & {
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
function winRows(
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
  return [...tallies].map(([name, tally]) => {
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

export function tabulate(matches: readonly PlayedMatch[]): Tables {
  return {
    pairing: winRows(matches, ({ presets }, team) => (team === 0 ? presets.join(':') : null)),
    // A preset against itself wins and loses at once, which would only narrow its interval.
    preset: winRows(matches, ({ presets }, team) => (presets[0] === presets[1] ? null : presets[team])),
    base: winRows(matches, ({ swap }, team) => `${TEAM_NAMES[swap ? 1 - team : team]}'s usual`),
    team: winRows(matches, (_, team) => TEAM_NAMES[team]),
    weapons: weaponRows(matches),
  };
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function winTable(title: string, rows: WinRow[]): string {
  const cells = rows.map(({ name, wins, draws, losses, rate, low, high }) => {
    return [name, wins, draws, losses, percent(rate), `${Math.round(low * 100)}-${percent(high)}`];
  });
  return rows.length === 0 ? '' : columns([[title, 'Won', 'Drawn', 'Lost', 'Rate', '95% interval'], ...cells]);
}

export function formatTables(tables: Tables): string {
  const weapons = tables.weapons.map(({ weapon, kills, share }) => [WEAPONS[weapon].name, kills, percent(share)]);
  return [
    winTable('Pairing (first named)', tables.pairing),
    winTable('Preset', tables.preset),
    winTable('Base', tables.base),
    winTable('Team', tables.team),
    weapons.length === 0 ? '' : columns([['Weapon', 'Kills', 'Share'], ...weapons]),
  ]
    .filter(Boolean)
    .join('\n\n');
}
