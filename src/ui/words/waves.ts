// What the HUD, the radio and the debrief say of a base defence.

import type { GameEvent } from '../../core/protocol/events.ts';
import type { Waves } from '../../core/protocol/objective.ts';
import type { PerTeam } from '../../core/protocol/settings.ts';
import { enemyOf, TEAMS } from '../../core/protocol/units.ts';
import type { SideStats, SideView } from '../../core/protocol/view.ts';
import { clock, count } from '../kit/format.ts';
import { say } from '../kit/say.ts';
import type { News } from './news.ts';

function sidesOf({ map }: SideView, from: readonly number[]): string {
  const { approaches } = map.rules.siege!;
  let sides = '';
  for (let index = 0; index < from.length; index++) {
    const { name } = approaches[from[index]];
    sides = sides ? say`${sides} and ${name}` : name;
  }
  return sides;
}

export function nextWaveOf(view: SideView, { next, launched }: Waves): string {
  if (!next) return 'The last wave';
  return say`Wave ${launched + 1} in ${clock(next.tick - view.tick)} · ${sidesOf(view, next.from)}`;
}

export function waveHeadline(view: SideView, { attacker, launched, held, from }: Waves): string {
  if (attacker === view.team) return launched > held ? 'Take the HQ' : 'Skip ahead to your next wave';
  if (launched > held) return say`Hold the HQ: attack from the ${sidesOf(view, from)}`;
  return launched === 0 ? 'Build your defences, and man them' : say`${count(held, 'wave')} held: rebuild`;
}

export function waveNews(view: SideView, event: Extract<GameEvent, { kind: 'wave' | 'wave-held' | 'breach' }>): News {
  const call = (text: string): News => ({ text, icon: 'radio', team: event.team, isMajor: true });
  const isOwn = event.team === view.team;
  if (event.kind === 'breach') return call(isOwn ? 'The wall is breached!' : 'Their wall is down');
  if (event.kind === 'wave') return call(`Wave ${event.wave} is coming from the ${sidesOf(view, event.from)}`);
  return call(`Wave ${event.wave} is broken${isOwn ? `: ${event.supplies} more supplies` : ''}`);
}

/** The defender's figures, in his column. */
export function waveRows(view: SideView, stats: PerTeam<SideStats>): [name: string, cells: string[]][] {
  const { objective, dump } = view;
  if (objective.kind !== 'waves') return [];
  const defender = enemyOf(objective.attacker);
  const { built, breaches } = stats[defender];
  const figures = {
    'Waves held': objective.held,
    'Attackers killed': stats[objective.attacker].lost.men,
    'Works built': Object.values(built).reduce((sum, amount) => sum + amount),
    'Walls breached': breaches,
    'Supplies left': dump?.supplies ?? '–',
  };
  return Object.entries(figures).map(([name, figure]) => [
    name,
    TEAMS.map((team) => (team === defender ? String(figure) : '–')),
  ]);
}
