import { TEAMS, enemyOf, type Team } from '../../protocol/units.ts';
import { BLEED } from '../../rules/objectives.ts';
import type { World } from '../world.ts';
import type { Mode } from './mode.ts';

function placesHeld(world: World, team: Team): number {
  let held = 0;
  for (const place of world.places) if (place.owner === team) held++;
  return held;
}

/** Places fall along the map's links. The majority bleeds the enemy, and holding them all wins. */
export const advanceAndSecure: Mode = {
  canCapture({ world, map, base, team }, place) {
    return base.homePlaces.includes(place) || map.places[place].links.some((link) => world.places[link].owner === team);
  },

  bleedPerMinute({ world, team }) {
    const beyondMajority = placesHeld(world, enemyOf(team)) - Math.floor(world.places.length / 2) - 1;
    return beyondMajority < 0 ? 0 : BLEED.majorityPerMinute + beyondMajority * BLEED.eachFurtherPlacePerMinute;
  },

  judge(world) {
    const winner = TEAMS.find((team) => world.places.length > 0 && placesHeld(world, team) === world.places.length);
    return winner === undefined ? null : { winner, reason: 'places' };
  },
};
