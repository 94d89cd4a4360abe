// A run as a spreadsheet: a row for each match.

import { TEAMS } from '../../src/core/protocol/units.ts';
import type { PlayedMatch } from './play.ts';
import type { Crash, Run } from './run.ts';

type Cell = string | number | undefined;
type Column = [title: string, cellOf: (row: Partial<PlayedMatch & Crash>) => Cell];

const BYTE_ORDER_MARK = '\uFEFF';

const COLUMNS: Column[] = [
  ['map', ({ map }) => map],
  ['mode', ({ mode }) => mode],
  ['seed', ({ seed }) => seed],
  ['swap', ({ swap }) => Number(swap)],
  ['winner', ({ winner }) => (winner === null ? 'draw' : winner)],
  ['reason', ({ reason }) => reason ?? undefined],
  ['ticks', ({ ticks }) => ticks],
  ...TEAMS.flatMap((team): Column[] => [
    [`preset${team}`, ({ presets }) => presets?.[team]],
    [`tickets${team}`, ({ tickets }) => tickets?.[team]],
    [`kills${team}`, ({ teams }) => teams?.[team].kills],
    [`captures${team}`, ({ teams }) => teams?.[team].captures],
    [`stuck${team}`, ({ teams }) => teams?.[team].stuck],
  ]),
  // A spreadsheet would round a hash that happens to read as a number.
  ['hash', ({ hash }) => hash && `#${hash}`],
  ['error', ({ error }) => error],
];

/** Text that a spreadsheet would run as a formula gets an apostrophe in front. */
function field(cell: Cell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  const text = /^(\s*[=+\-@]|[\t\r])/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv({ matches, errors }: Run): string {
  const rows = [...matches, ...errors].map((row) => COLUMNS.map(([, cellOf]) => field(cellOf(row))));
  return BYTE_ORDER_MARK + [COLUMNS.map(([title]) => title), ...rows].map((row) => `${row.join(',')}\r\n`).join('');
}
