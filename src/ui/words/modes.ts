import type { MapListing } from '../../core/maps/index.ts';
import type { ModeId } from '../../core/protocol/settings.ts';
import { enemyOf, TEAM_NAMES } from '../../core/protocol/units.ts';
import type { SideView } from '../../core/protocol/view.ts';
import { BLEED, CAPTURE } from '../../core/rules/objectives.ts';
import { clock } from '../kit/format.ts';

export type ModeWords = {
  name: string;
  summary: string;
  /** Whether the force builder offers it on a map. */
  isOfferedOn(map: MapListing): boolean;
  /** How to win from this view's side, as headed phrases for the manual. */
  objective(view: SideView): [heading: string, phrase: string][];
};

export const MODE_WORDS: Record<ModeId, ModeWords> = {
  aas: {
    name: 'Advance and Secure',
    summary: 'Take linked places. Whoever holds most of them drains the other side’s tickets.',
    isOfferedOn: (map) => !map.sandbox,
    objective: ({ team, places, startTickets, endTick }) => [
      [
        'Run the enemy out of tickets',
        `You lead ${TEAM_NAMES[team]}. ${TEAM_NAMES[enemyOf(team)]} starts with ${startTickets[enemyOf(team)]} ` +
          `tickets and you with ${startTickets[team]}. A side with none loses; after ${clock(endTick)}, the side ` +
          'with more wins. Every man, vehicle and place lost costs tickets.',
      ],
      [
        `Hold ${Math.floor(places.length / 2) + 1} of the ${places.length} places`,
        `Then the enemy bleeds ${BLEED.majorityPerMinute} tickets a minute, and ` +
          `${BLEED.eachFurtherPlacePerMinute} more for each further place. Holding them all wins at once.`,
      ],
      [
        'Take a place by standing in its ring',
        `No enemy may be in it. More men take it faster, up to ${CAPTURE.mostUnits}. You can take only places ` +
          'that are linked to your own: the top bar underlines them.',
      ],
    ],
  },
  roam: {
    name: 'Free roam',
    summary: 'No places, tickets or clock.',
    isOfferedOn: (map) => map.sandbox,
    objective: () => [['Nothing to win', 'This is a sandbox. Try any unit and any order, for as long as you like.']],
  },
};
