// The report's tables and curves.

import { clamp } from '../../../src/core/base/math.ts';
import { WEAPONS } from '../../../src/core/rules/weapons.ts';
import { percent } from '../../../src/ui/kit/format.ts';
import { percentile } from '../../bench/row.ts';
import type { PlayedMatch } from '../play.ts';
import { interval, span, winRows, type Tables, type WinRow } from '../tables.ts';
import { markup, table, type Markup } from './html.ts';

const PLOT = { width: 400, height: 370, left: 36, top: 10, right: 12, bottom: 24 } as const;

function whisker({ rate, low, high }: Pick<WinRow, 'rate' | 'low' | 'high'>): Markup {
  const lean = low > 0.5 ? 'above' : high < 0.5 ? 'below' : '';
  return markup`<div class="whisker ${lean}" style="--low:${low};--high:${high};--rate:${rate}"></div>`;
}

function bar(share: number): Markup {
  return markup`<div class="bar" style="--share:${share}"></div>`;
}

export function winChart(title: string, rows: readonly WinRow[]): Markup {
  return table(
    [title, 'Won', 'Drawn', 'Lost', 'Rate', '95% interval', ''],
    rows.map((row) => [row.name, row.wins, row.draws, row.losses, percent(row.rate), span(row), whisker(row)]),
  );
}

function matrixCell(row: WinRow | undefined): Markup {
  if (!row) return markup`<div class="cell unplayed"></div>`;
  const side = row.rate < 0.5 ? 'losing' : 'winning';
  const clear = row.low > 0.5 || row.high < 0.5 ? 'clear' : '';
  const detail = markup`<small>${span(row)} of ${row.wins + row.draws + row.losses}</small>`;
  return markup`<div class="cell ${side} ${clear}" style="--lean:${Math.abs(row.rate - 0.5) * 2}">
    <b>${percent(row.rate)}</b>${detail}</div>`;
}

export function winMatrix(matches: readonly PlayedMatch[]): Markup {
  const names = [...new Set(matches.flatMap(({ presets }) => presets))].sort();
  const cells = winRows(matches, ({ presets }, team) =>
    team === 1 && presets[0] === presets[1] ? null : `${presets[team]}:${presets[1 - team]}`,
  );
  const cellOf = (own: string, other: string): Markup =>
    matrixCell(cells.find(({ name }) => name === `${own}:${other}`));
  return table(
    ['', ...names],
    names.map((own) => [own, ...names.map((other) => cellOf(own, other))]),
    'matrix',
  );
}

export function endingsChart(endings: Tables['endings']): Markup {
  const rows = endings.map(({ map, matches, early, meanMinutes, reasons }) => {
    const rate = early / matches;
    const causes = Object.entries(reasons).map(([reason, count]) => `${count} ${reason}`);
    return [map, causes.join(', '), meanMinutes.toFixed(1), percent(rate), span(interval(rate, matches)), bar(rate)];
  });
  return table(['Map', 'Ended by', 'Minutes', 'Early', '95% interval', ''], rows);
}

export function weaponsChart(weapons: Tables['weapons']): Markup {
  return table(
    ['Weapon', 'Kills', 'Share', ''],
    weapons.map(({ weapon, kills, share }) => [
      WEAPONS[weapon].name,
      kills,
      percent(share),
      bar(share / weapons[0].share),
    ]),
  );
}

/** The winners' and the losers' tickets: the median, in a band that holds the middle half of the matches. */
export function ticketCurves(matches: readonly PlayedMatch[]): Markup {
  const decided = matches.filter(({ winner }) => winner !== null);
  if (decided.length === 0) return markup`<p>Every match was drawn.</p>`;

  const minutes = decided.reduce((most, match) => Math.max(most, Math.ceil(match.ticks / 600)), 1);
  const top = decided.reduce((most, match) => Math.max(most, ...match.ticketsByMinute[0]), 1);
  const xOf = (minute: number): number => PLOT.left + (minute / minutes) * (PLOT.width - PLOT.left - PLOT.right);
  const yOf = (tickets: number): number =>
    PLOT.top + (1 - clamp(tickets / top, 0, 1)) * (PLOT.height - PLOT.top - PLOT.bottom);
  const steps = Array.from({ length: minutes + 1 }, (_, minute) => minute);

  const line = (side: string, share: number): string[] =>
    steps.map((minute) => {
      const tickets = decided.map(({ ticketsByMinute, tickets: last, winner }) => {
        return (ticketsByMinute[minute] ?? last)[side === 'winning' ? winner! : 1 - winner!];
      });
      return `${xOf(minute).toFixed(1)},${yOf(percentile(tickets, share)).toFixed(1)}`;
    });
  const curves = ['winning', 'losing'].map((side) => {
    const band = [...line(side, 0.25), ...line(side, 0.75).reverse()].join(' ');
    return markup`<g class="${side}"><polygon points="${band}"/><polyline points="${line(side, 0.5).join(' ')}"/></g>`;
  });
  const levels = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const y = yOf(share * top);
    return markup`<path d="M${PLOT.left} ${y}H${xOf(minutes)}"/>
      <text x="${PLOT.left - 6}" y="${y + 4}" text-anchor="end">${Math.round(share * top)}</text>`;
  });
  const times = steps
    .filter((minute) => minute % Math.ceil(minutes / 5) === 0)
    .map((minute) => markup`<text x="${xOf(minute)}" y="${PLOT.height - 6}" text-anchor="middle">${minute}′</text>`);
  return markup`<svg class="curves" viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="Tickets by minute">
    ${levels}${times}${curves}</svg>`;
}
