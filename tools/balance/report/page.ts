// A run as one page, with its fonts and pictures inside it and no script.

import { readFileSync } from 'node:fs';
import { loadMap } from '../../../src/core/maps/index.ts';
import { percent } from '../../../src/ui/kit/format.ts';
import { CHANGE_TITLES, changeCells, describeTurned, type Comparison } from '../compare.ts';
import { countMissing, countStuck, describeFixture, type Run } from '../run.ts';
import { WIN_TABLES, mapsOf, type WinTable } from '../tables.ts';
import { endingsChart, ticketCurves, weaponsChart, winChart, winMatrix } from './charts.ts';
import { heatMaps } from './heat-maps.ts';
import { dataUrl, markup, panel, table, type Markup } from './html.ts';
import { packageFolder } from '../../loader/install.js';

const FONTS = { Figures: ['jersey-15', 400], Text: ['barlow-semi-condensed', 600] } as const;

function styles(): Markup {
  const faces = Object.entries(FONTS).map(([family, [name, weight]]) => {
    const font = readFileSync(`${packageFolder(`@fontsource/${name}`)}/files/${name}-latin-${weight}-normal.woff2`);
    return `@font-face { font-family: ${family}; font-weight: 100 900; src: url(${dataUrl('font/woff2', font)}); }`;
  });
  return { markup: [...faces, readFileSync(new URL('report.css', import.meta.url), 'utf8')].join('\n') };
}

function header(run: Run): Markup {
  const { matches, errors, batches, rules, tables } = run;
  const count = Math.max(1, matches.length);
  const kills = matches.reduce((sum, { teams }) => sum + teams[0].kills + teams[1].kills, 0);
  const figures = {
    matches: matches.length,
    'ended before the clock': percent(tables.endings.reduce((sum, { early }) => sum + early, 0) / count),
    'kills a match': Math.round(kills / count),
    'units stuck': countStuck(run),
    crashed: errors.length,
    ...(countMissing(run) > 0 && { 'in missing shards': countMissing(run) }),
  };
  const lines = [
    ...batches.map(({ options }) => `pixel-ops balance ${options}`),
    ...Object.entries(rules).map(([path, value]) => `${path} = ${value}`),
  ];
  return markup`<header><h1>Pixel Ops balance</h1>${lines.map((line) => markup`<code>${line}</code>`)}
    <ul>${Object.entries(figures).map(([name, value]) => markup`<li><b>${value}</b>${name}</li>`)}</ul></header>`;
}

function winPanel({ tables }: Run, title: string, note: string, names: WinTable[]): Markup[] {
  const charts = names.flatMap((name) => (tables[name].length > 0 ? winChart(WIN_TABLES[name], tables[name]) : []));
  return charts.length > 0 ? [panel(title, note, charts)] : [];
}

function mapPanel({ matches, heat }: Run, id: string): Markup {
  const map = loadMap(id);
  const here = matches.filter((match) => match.map === id);
  const caption = markup`Tickets of <span class="winning">winners</span> and <span class="losing">losers</span>:
    the median, and the middle half of the matches`;
  const curves = markup`<figure>${ticketCurves(here)}<figcaption>${caption}</figcaption></figure>`;
  const body = markup`<div class="map">${curves}${heat[id] ? heatMaps(map, heat[id]) : ''}</div>`;
  return panel(map.name, `${here.length} matches. North is up.`, body, 'wide');
}

function panels(run: Run, against?: Comparison): Markup[] {
  const { matches, errors, tables } = run;
  const matrixNote =
    'How often the row beats the column, with its 95% interval. A draw counts half, and a mirror shows team 0. ' +
    'A framed cell is clear of 50%.';
  const crashes = errors.map((crash) => markup`<h3>${describeFixture(crash)}</h3><pre>${crash.error}</pre>`);
  const changes = against && table(CHANGE_TITLES, against.changes.map(changeCells));
  return [
    ...(crashes.length > 0 ? [panel('Crashes', 'These matches are in no table.', crashes, 'wide')] : []),
    panel('Win matrix', matrixNote, winMatrix(matches), 'wide'),
    ...winPanel(run, 'Presets', 'Against the other presets. The shaded band is 40 to 60%.', ['preset']),
    ...winPanel(run, 'Lean', 'Every match is played from both bases.', ['base', 'team', 'baseByMap', 'teamByMap']),

    panel('Kills by weapon', 'Men who bled out or died aboard are left out.', weaponsChart(tables.weapons)),
    panel('Endings', 'An early match ended before the clock.', endingsChart(tables.endings)),
    ...mapsOf(matches).map((id) => mapPanel(run, id)),
    ...winPanel(run, 'Presets by map', 'Against the other presets.', ['presetByMap']),
    ...(against && changes ? [panel('Before and after', describeTurned(against), changes, 'wide')] : []),
  ];
}

export function toHtml(run: Run, against?: Comparison): string {
  return markup`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Pixel Ops balance</title>
<style>${styles()}</style>
${header(run)}
<main>${panels(run, against)}</main>
</html>
`.markup;
}
