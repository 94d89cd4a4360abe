import { loadMap } from '../../src/core/maps/index.ts';
import { damageHardware } from '../../src/core/sim/combat/casualties.ts';
import { heldBy } from '../../src/core/sim/modes/places.ts';
import { scenario } from '../support/scenario.ts';

export const MAP = loadMap('peninsula');
export const [WEST, COVE, QUAY] = MAP.landing.beaches;

export function force(squads, ...vehicles) {
  return { doctrine: 'mechanized', squads: Array(squads).fill('rifle'), vehicles, fobKits: 1 };
}

/** BLUFOR in the ship with so many rifle squads and these vehicles, and nobody ashore. */
export function landing(attackers, settings = {}) {
  const play = scenario({ map: MAP, mode: 'invasion', loadouts: [attackers, force(0)], ...settings });
  const view = play.view(0);
  return Object.assign(play, {
    squads: view.squads,
    craft: view.vehicles.filter((vehicle) => vehicle.kind === 'craft'),
    unit: (label) => view.vehicles.find((vehicle) => vehicle.label === label),
    phases: () => view.landing.trips.map((trip) => trip.phase),
    landAt: (beach) => play.order(0, { kind: 'land-at', beach: MAP.landing.beaches.indexOf(beach) }),
    sink: (vehicle) => damageHardware(play.armies[0], vehicle, 1e4, 'tankGun', 0),
    take(beach) {
      play.world.places[beach.place] = heldBy(0);
      play.match.battle.rederive();
    },
  });
}

export function isAshore(unit) {
  if (unit.men) return unit.men.every((man) => man.location.kind === 'field' && man.pose !== 'absent');
  return unit.embarked === null && MAP.terrain.waterDepthM(unit.x, unit.z) === 0;
}
