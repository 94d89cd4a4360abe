// Which order the verbs of a sentence come to, for whoever is addressed.

import type { Addressee } from '../../protocol/co.ts';
import type { OrderVerb } from '../../protocol/order-reading.ts';
import type { Action } from './lexicon.ts';

/** The verbs that may be meant, likeliest first. A lone verb is sure; in a list, even one is a guess. */
export type Verbs = OrderVerb | OrderVerb[];

type Table = Partial<Record<Action, Verbs>>;

const TABLES: Record<Addressee, { withPlace: Table; without: Table }> = {
  squad: {
    withPlace: {
      hold: 'hold',
      stay: 'hold',
      line: 'hold',
      secure: 'hold',
      move: 'hold',
      sneak: 'hold',
      back: 'hold',
      grab: 'grab',
      take: 'grab',
      attack: 'grab',
      push: 'grab',
      press: ['grab', 'join'],
      screen: 'screen',
      cover: ['hold', 'screen'],
      join: ['grab', 'join'],
      hush: ['hold'],
    },
    without: { join: 'join', attack: 'join', rejoin: 'rejoin', push: ['join'], press: ['join'], cover: ['join'] },
  },
  vehicle: {
    withPlace: {
      move: 'move',
      sneak: 'move',
      push: 'move',
      back: 'move',
      hold: 'hold',
      stay: 'hold',
      line: 'hold',
      cover: 'hold',
      secure: ['hold'],
      screen: ['hold'],
      grab: ['hold', 'move'],
      take: ['hold', 'move'],
      attack: ['hold', 'move'],
      press: ['hold', 'move'],
    },
    without: {
      home: 'home',
      refill: 'home',
      rejoin: 'rejoin',
      back: ['home'],
      join: ['rejoin'],
      attack: ['rejoin'],
      hold: 'hold',
      stay: 'hold',
      line: 'hold',
    },
  },
  plan: {
    withPlace: {
      take: 'take',
      attack: 'take',
      push: 'take',
      press: ['take', 'press'],
      grab: ['take'],
      secure: ['take'],
      move: ['take'],
      sneak: ['take'],
      back: ['pull-back'],
      line: ['hold-line'],
    },
    without: {
      press: 'press',
      push: 'press',
      attack: 'press',
      back: 'pull-back',
      line: 'hold-line',
      bleed: 'bleed',
      hush: 'go-quiet',
      hold: ['hold-line'],
      stay: ['hold-line'],
      home: ['pull-back'],
      rejoin: ['rejoin'],
    },
  },
};

/** An action gives way to those that say more: in "go and watch", the order is to watch. */
const YIELDS_TO: Partial<Record<Action, readonly Action[]>> = {
  stay: ['hold', 'line', 'screen', 'secure', 'cover', 'bleed', 'press', 'push', 'attack', 'hush', 'home'],
  secure: ['hold', 'take', 'grab'],
  cover: ['hold', 'screen', 'join', 'take', 'grab'],
  take: ['grab'],
  attack: ['take', 'grab', 'press', 'join'],
  push: ['take', 'grab', 'attack', 'press', 'join', 'secure'],
  refill: ['home'],
};

/** For a unit, what it does on arrival is the order: "take the quarry and hold it", "fall back to base". */
const UNIT_YIELDS_TO: Partial<Record<Action, readonly Action[]>> = {
  take: ['hold', 'line'],
  grab: ['hold', 'line'],
  attack: ['hold'],
  push: ['hold', 'line', 'screen', 'stay'],
  back: ['hold', 'line', 'home', 'refill', 'stay'],
};

/** The actions that are left when each has given way to any that says more. */
export function mainActions(actions: readonly Action[], addressee: Addressee): Action[] {
  const said = [...new Set(actions)];
  const yields = (action: Action): boolean => {
    if (action === 'move') return said.length > 1;
    if (action === 'sneak') return said.some((other) => other !== 'move' && other !== 'sneak');
    if (addressee === 'plan' && action === 'home') return said.includes('back');
    if (action === 'hold') return said.includes('line');
    const stronger = [...(YIELDS_TO[action] ?? []), ...((addressee !== 'plan' && UNIT_YIELDS_TO[action]) || [])];
    return stronger.some((other) => said.includes(other));
  };
  return said.filter((action) => !yields(action));
}

export function verbsFor(action: Action, addressee: Addressee, hasPlace: boolean): Verbs {
  return TABLES[addressee][hasPlace ? 'withPlace' : 'without'][action] ?? [];
}
