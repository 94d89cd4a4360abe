// What changed between an earlier run and this one.

import { percent } from '../../src/ui/kit/format.ts';
import type { Run } from './run.ts';
import { WIN_TABLES, textTable, type WinRow, type WinTable } from './tables.ts';

/** `low` and `high` bound the 95% interval of the change. It is `clear` when that leaves out zero. */
export type Change = {
  table: WinTable;
  name: string;
  before: number;
  after: number;
  low: number;
  high: number;
  clear: boolean;
};

/** `shared` counts the matches that both runs played, and `turned` those of them that now have another winner. */
export type Comparison = { shared: number; turned: number; changes: Change[] };

/** Newcombe's interval for the difference of two rates, made from their own. */
function changeOf(table: WinTable, before: WinRow, after: WinRow): Change {
  const change = after.rate - before.rate;
  const low = change - Math.hypot(after.rate - after.low, before.high - before.rate);
  const high = change + Math.hypot(after.high - after.rate, before.rate - before.low);
  return { table, name: after.name, before: before.rate, after: after.rate, low, high, clear: low > 0 || high < 0 };
}

export function compareRuns(before: Run, after: Run): Comparison {
  const winners = new Map(before.matches.map(({ id, winner }) => [id, winner]));
  const shared = after.matches.filter(({ id }) => winners.has(id));
  const changes = (Object.keys(WIN_TABLES) as WinTable[]).flatMap((table) =>
    after.tables[table].flatMap((row) => {
      const earlier = before.tables[table].find(({ name }) => name === row.name);
      return earlier ? changeOf(table, earlier, row) : [];
    }),
  );
  const turned = shared.filter(({ id, winner }) => winners.get(id) !== winner).length;
  return { shared: shared.length, turned, changes };
}

function points(share: number): string {
  return Math.round(share * 100).toLocaleString('en-US', { signDisplay: 'exceptZero' });
}

export const CHANGE_TITLES = ['Against the earlier run', 'Before', 'After', 'Points', '95% interval', 'Verdict'];

export function changeCells({ table, name, before, after, low, high, clear }: Change): string[] {
  const verdict = clear ? 'changed' : 'within chance';
  const range = `${points(low)} to ${points(high)}`;
  return [`${WIN_TABLES[table]}: ${name}`, percent(before), percent(after), points(after - before), range, verdict];
}

export function describeTurned({ shared, turned }: Comparison): string {
  return `${shared} matches are in both runs, and ${turned} of them have another winner now.`;
}

export function formatComparison(comparison: Comparison): string[] {
  return [...textTable(CHANGE_TITLES, comparison.changes.map(changeCells)), describeTurned(comparison)];
}
