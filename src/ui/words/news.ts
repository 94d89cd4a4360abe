// Events, as lines for the feed.

import type { GameEvent } from '../../core/protocol/events.ts';
import { isVehicle, isWork } from '../../core/protocol/queries.ts';
import { enemyOf, TEAM_NAMES, type Team } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { SUPPORT } from '../../core/rules/support.ts';
import { KITS } from '../../core/rules/units.ts';
import { WEAPONS, type WeaponKind } from '../../core/rules/weapons.ts';
import { count, inSentence } from '../kit/format.ts';
import { kindName, labelOf, symbolOf, whereabouts } from './names.ts';
import { waveNews } from './waves.ts';

export type News = {
  text: string;
  icon: string;
  /** Whose colour the badge takes. */
  team: Team;
  /** Major news is highlighted, and minor news never pushes it out. */
  isMajor?: boolean;
};

function by(weapon: WeaponKind | null): string {
  return weapon ? ` · ${WEAPONS[weapon].name}` : '';
}

export function attackNews(view: SideView, placeIndex: number): News {
  const at = view.places[placeIndex];
  return { text: `${at.name} is under attack`, icon: 'lastAlert', team: enemyOf(view.team), isMajor: true };
}

export function newsOf(view: SideView, event: GameEvent): News | null {
  const { team } = event;
  const isOwn = team === view.team;
  const label = 'unit' in event ? labelOf(view, event.unit) : undefined;

  switch (event.kind) {
    case 'casualty': {
      const victim = `${label ?? TEAM_NAMES[team]} ${inSentence(KITS[event.kit].name)}`;
      const fate = event.outcome === 'wounded' ? 'wounded' : event.weapon || event.aboard ? 'killed' : 'bled out';
      return { text: `${victim} ${fate}${by(event.weapon)}`, icon: 'casualty', team };
    }
    case 'destroyed': {
      const what = { kind: event.what };
      const victim = label ?? `${TEAM_NAMES[team]} ${inSentence(kindName(event.what))}`;
      const fate = event.weapon || isVehicle(what) ? 'destroyed' : event.what === 'rally' ? 'overrun' : 'cleared';
      const isMajor = isVehicle(what) || event.what === 'fob' || event.what === 'cache';
      return { text: `${victim} ${fate}${by(event.weapon)}`, icon: symbolOf(what), team, isMajor };
    }
    case 'place-taken':
    case 'place-lost': {
      const at = view.places[event.place];
      const text = `${TEAM_NAMES[team]} ${event.kind === 'place-taken' ? 'took' : 'lost'} ${at.name}`;
      return { text, icon: 'rally', team, isMajor: true };
    }
    case 'support': {
      const { name } = SUPPORT[event.what];
      const text = `${isOwn ? name : `Enemy ${inSentence(name)}`} coming ${whereabouts(view, event.at)}`;
      return { text, icon: event.what, team, isMajor: !isOwn && event.what !== 'smoke' };
    }
    case 'wave':
    case 'wave-held':
    case 'breach':
      return waveNews(view, event);
    case 'recovered':
      return { text: `${label} is running again`, icon: 'recover', team, isMajor: true };
    case 'cache-found':
      return { text: `Cache found at ${view.places[event.place].name}`, icon: 'cache', team, isMajor: true };
    case 'contact': {
      if (!view.fog) return null;
      const text = `Enemy ${inSentence(kindName(event.what))} ${whereabouts(view, event.at)}`;
      const isMajor = isVehicle({ kind: event.what }) || event.what === 'fob';
      return { text, icon: 'contact', team: enemyOf(view.team), isMajor };
    }
    case 'built': {
      const work = view.own(event.unit);
      if (!isOwn || !work || !isWork(work)) return null;
      const text = `${kindName(event.what)} ready ${whereabouts(view, work)}`;
      return { text, icon: event.what, team, isMajor: event.what === 'fob' };
    }
    case 'nerve':
      if (!label || (event.nerve !== 'pinned' && event.nerve !== 'broken')) return null;
      return { text: `${label} is ${event.nerve}`, icon: 'lastAlert', team };
    case 'respawned': {
      const at = view.own(event.unit);
      if (!label || !at) return null;
      const text = at.kind === 'squad' ? `${label}: ${count(event.men, 'man', 'men')} back` : `${label} is back`;
      return { text, icon: 'spawn', team };
    }
    case 'radio':
      return isOwn ? { text: event.text, icon: view.rules.hasCo ? 'co' : 'radio', team, isMajor: true } : null;
    default:
      return null;
  }
}
