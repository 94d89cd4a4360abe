import { seconds, ticks } from '../core/base/time.ts';
import { TEAM_NAMES, TEAMS, type Team } from '../core/protocol/units.ts';
import type { SideView } from '../core/protocol/view.ts';
import { svg } from './kit/dom.ts';
import { clock } from './kit/format.ts';

const SIZE = { width: 480, height: 250 } as const;
const PLOT = { left: 40, right: 468, top: 14, bottom: 226 } as const;
const MARKER = 5;

/** A round step that divides a span into at most `most` parts. */
function stepFor(span: number, most: number): number {
  const power = 10 ** Math.floor(Math.log10(span / most));
  return power * [1, 2, 5, 10].find((factor) => span / (power * factor) <= most)!;
}

function multiples(step: number, upTo: number): number[] {
  return Array.from({ length: Math.floor(upTo / step) + 1 }, (_, index) => index * step);
}

/** Both sides' tickets over the match, with each capture marked on its taker's line. */
export function ticketGraph({ history, tickets, startTickets, tick, places, objective }: SideView): SVGElement {
  // Waves spend no tickets.
  const spenders = TEAMS.filter((team) => objective.kind !== 'waves' || objective.attacker !== team);
  const endS = Math.max(1, seconds(tick));
  const samples = [
    ...history.tickets.map((pair, index) => ({ atS: index * history.everyS, pair })).filter(({ atS }) => atS < endS),
    { atS: endS, pair: tickets },
  ];
  const most = Math.max(1, ...startTickets, ...samples.flatMap(({ pair }) => pair));
  const xOf = (atS: number): number => Math.round(PLOT.left + (atS / endS) * (PLOT.right - PLOT.left));
  const yOf = (amount: number): number =>
    Math.round(PLOT.bottom - (Math.max(0, amount) / most) * (PLOT.bottom - PLOT.top));

  const levels = multiples(Math.max(1, stepFor(most, 6)), most).flatMap((amount) => [
    svg('path', { class: 'rule', d: `M${PLOT.left} ${yOf(amount)}H${PLOT.right}` }),
    svg('text', { x: PLOT.left - 8, y: yOf(amount) + 4, 'text-anchor': 'end' }, String(amount)),
  ]);
  const times = multiples(Math.max(1, stepFor(endS / 60, 6)) * 60, endS).map((atS) =>
    svg('text', { x: xOf(atS), y: PLOT.bottom + 18, 'text-anchor': 'middle' }, clock(ticks(atS))),
  );
  const line = (team: Team): SVGElement =>
    svg('polyline', {
      class: `line team-${team}`,
      points: samples.map(({ atS, pair }) => `${xOf(atS)},${yOf(pair[team])}`).join(' '),
    });
  const captures = history.captures.map(({ tick: takenTick, place, team }) => {
    const { pair } = samples.find(({ atS }) => atS >= seconds(takenTick)) ?? samples.at(-1)!;
    const spot = `translate(${xOf(seconds(takenTick))} ${yOf(pair[team])}) rotate(${team * 45})`;
    return svg(
      'rect',
      { class: `capture team-${team}`, x: -MARKER, y: -MARKER, width: MARKER * 2, height: MARKER * 2, transform: spot },
      svg('title', {}, `${clock(takenTick)}: ${TEAM_NAMES[team]} took ${places[place].name}`),
    );
  });

  const attributes = {
    class: 'ticket-graph',
    viewBox: `0 0 ${SIZE.width} ${SIZE.height}`,
    role: 'img',
    'aria-label': 'Both sides’ tickets over the match, with captures marked',
  };
  return svg('svg', attributes, ...levels, ...times, ...spenders.map(line), ...captures);
}
