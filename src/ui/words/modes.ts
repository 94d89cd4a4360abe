// How to win each mode, from the reader's own side, for the manual.

import { attackerIn } from '../../core/protocol/objective.ts';
import { enemyOf, TEAM_NAMES } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { WAVES } from '../../core/rules/hold.ts';
import { CACHES, CHAIN, INVASION, TERRITORY, type ModeId } from '../../core/rules/modes.ts';
import { BLEED, CAPTURE } from '../../core/rules/objectives.ts';
import { WORKS } from '../../core/rules/works.ts';
import { clock, percent } from '../kit/format.ts';

type Topic = [heading: string, phrase: string];

function isAttacking({ objective, team }: SideView): boolean {
  return attackerIn(objective) === team;
}

function tickets({ team, startTickets, endTick, objective }: SideView): Topic {
  const atClock = attackerIn(objective) === null ? `; after ${clock(endTick)}, the side with more wins` : '';
  return [
    'Run the enemy out of tickets',
    `You lead ${TEAM_NAMES[team]}. ${TEAM_NAMES[enemyOf(team)]} starts with ${startTickets[enemyOf(team)]} ` +
      `tickets and you with ${startTickets[team]}. A side with none loses${atClock}. Every loss costs tickets.`,
  ];
}

function majority({ map }: SideView, inPlay: number): Topic {
  return [
    `Hold ${Math.floor(inPlay / 2) + 1} of the ${inPlay} places`,
    `Then the enemy bleeds ${map.rules.majorityBleed} tickets a minute, and ` +
      `${BLEED.eachFurtherPlacePerMinute} more for each further place. Holding them all wins at once.`,
  ];
}

const TAKING: Topic = [
  'Take a place by standing in its ring',
  `No enemy may be in it. More men take it faster, up to ${CAPTURE.mostUnits}. You can take only places ` +
    'that are linked to your own: the top bar underlines them.',
];

const CHAIN_FOUND: Topic = [
  'Find the chain as you go',
  `Only a chain of ${CHAIN.shortest} to ${CHAIN.longest} places counts, and it differs in every match. ` +
    'You see it as far as the first place that you do not hold. Other places are just ground.',
];

function invasion(view: SideView): Topic {
  const price = `Each capture costs the defenders ${INVASION.captureTickets} tickets, and they may take it back.`;
  return isAttacking(view)
    ? [
        `Take every place in ${clock(view.endTick)}`,
        `The enemy holds them all, and wins if the clock runs out. ${price}`,
      ]
    : [`Keep one place for ${clock(view.endTick)}`, `You hold them all, and win if the clock runs out. ${price}`];
}

function caches(view: SideView): Topic[] {
  const price = `One is live at a time, and each costs the defenders ${WORKS.cache.tickets} tickets.`;
  return [
    isAttacking(view)
      ? [
          `Destroy ${CACHES.count} caches in ${clock(view.endTick)}`,
          `They are hidden near the enemy’s places. ${price}`,
        ]
      : [`Keep a cache for ${clock(view.endTick)}`, `You have ${CACHES.count}, and lose when the last goes. ${price}`],
    [
      'How a cache falls',
      `The attackers find it within ${CACHES.foundWithinM} m, or are told of it after ${CACHES.revealedAfterS} s. ` +
        'They can shoot it, or burn it by standing in its ring with no defender there.',
    ],
  ];
}

const HEXES: Topic[] = [
  [
    'Hold more hexes than the enemy',
    `The side with fewer bleeds, faster the further it trails. ` +
      `Owning ${percent(TERRITORY.winningShare)} of the land wins at once.`,
  ],
  [
    'Take a hex by standing in it',
    'No enemy may be in it, and it must touch one of yours. The hex of a main base cannot be taken.',
  ],
];

function hold(view: SideView): Topic[] {
  if (isAttacking(view))
    return [
      [
        `Take the HQ in ${clock(view.endTick)}`,
        'Stand in its ring with no defender there, or run the garrison out of tickets. ' +
          'Your men come in waves, and your dead stay dead.',
      ],
    ];
  return [
    ['Keep the HQ', 'The enemy takes it by standing in its ring with none of your men there, and then you have lost.'],
    [
      `Break every wave, or last ${clock(view.endTick)}`,
      'Either wins. Dead attackers stay dead. Build while it is quiet: the Base defence page says how.',
    ],
    [
      'Mind your tickets',
      `You have ${view.startTickets[view.team]}, and lose with none. A man who returns costs ` +
        `${WAVES.ticketsPerMan}, a gun ${WORKS.heavyGun.tickets} and the HQ’s radio ${WORKS.fob.tickets}.`,
    ],
  ];
}

export const HOW_TO_WIN: Record<ModeId, (view: SideView) => Topic[]> = {
  aas: (view) => [tickets(view), majority(view, view.places.length), TAKING],
  raas: (view) => [
    tickets(view),
    CHAIN_FOUND,
    majority(view, view.objective.kind === 'chain' ? view.objective.places.length : 0),
    TAKING,
  ],
  invasion: (view) => [invasion(view), TAKING, tickets(view)],
  destruction: (view) => [...caches(view), tickets(view)],
  territory: (view) => [...HEXES, tickets(view)],
  skirmish: (view) => [
    tickets(view),
    ['Nothing is captured', 'Fight where the ground suits you, and tend your wounded.'],
  ],
  hold,
  roam: () => [['Nothing to win', 'This is a sandbox. Try any unit and any order, for as long as you like.']],
};
