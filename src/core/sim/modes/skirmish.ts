import type { PerTeam } from '../../protocol/settings.ts';
import type { Army } from '../army.ts';
import type { LiveView } from '../live-view.ts';
import { stateOf, type ModeMaker } from './mode.ts';
import { halfOf, homeRow, showGround } from './places.ts';

const MIDDLE_M = 120;
const NEAR_M = 40;

/**
 * Tickets only. Nothing is captured, but a commander needs somewhere to hunt, so each side keeps its own notion of
 * which places it has swept. That comes from what it sees and nothing else.
 */
export const skirmish: ModeMaker = (armies) => {
  const { map } = armies[0];
  const { swept } = stateOf(armies, () => ({
    swept: armies.map((army) => map.places.map((place) => halfOf(army, place, MIDDLE_M) === army.team)) as PerTeam<
      boolean[]
    >,
  }));

  function sweep(army: Army): void {
    const marks = swept[army.team];
    map.places.forEach((place, index) => {
      const hasEnemy = army.seenMen.count(place.x, place.z, place.radiusM + NEAR_M) > 0;
      const hasFriends = army.men.count(place.x, place.z, place.radiusM) > 0;
      if (hasEnemy !== hasFriends) marks[index] = hasFriends;
    });

    // With every place swept and the enemy still about, the hunt starts again from his end.
    if (marks.every(Boolean))
      for (const home of army.enemy.base.homePlaces)
        marks[home] = army.men.count(map.places[home].x, map.places[home].z, NEAR_M) > 0;
  }

  function show(army: Army, view: LiveView): void {
    view.objective = { kind: 'tickets' };
    const marks = swept[army.team];
    for (const shown of view.places) {
      const isSwept = marks[shown.index];
      showGround(shown, isSwept ? army.team : null);
      shown.capturable =
        !isSwept && (army.base.homePlaces.includes(shown.index) || shown.links.some((link) => marks[link]));
      shown.threatened = isSwept && shown.links.some((link) => !marks[link]);
    }
  }

  return { quickStart: homeRow, step: () => armies.forEach(sweep), show };
};
