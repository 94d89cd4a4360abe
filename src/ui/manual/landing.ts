import { CRAFT } from '../../core/rules/landing.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { table, topics, type ManualPage } from './blocks.ts';

const { count, room, takes, firstWaveS, gatherS } = CRAFT;

const ATTACK: [string, string][] = [
  [
    'Choose a beach',
    `Land at, over the unit cards, sets where the next wave goes, and the minimap marks it in gold. The first casts off after ${firstWaveS} s, and later ` +
      `ones ${gatherS} s after there is something to carry. An order to move, given at sea, is carried out on landing.`,
  ],
  [
    `${count} landing craft`,
    `Each takes ${room / takes.man} men, ${room / takes.vehicle} light vehicles or a tank, and runs by itself. Vehicles ` +
      'go to the nearest beach that takes them. The fallen return in the ship, so build a FOB or drop a {rally}.',
  ],
  [
    'Amphibians',
    'Your APCs and supply trucks swim, and wait astern for orders. To load one, select a squad that has not cast ' +
      'off, press {load}, and then the amphibian. Helicopters on deck load the same way.',
  ],
  [
    'Supplies',
    'Men draw ammunition on any beach. A supply carrier swims home to refill, until you hold the place behind a ' +
      'beach that takes vehicles: then it refills there.',
  ],
];

const DEFENCE: [string, string][] = [
  ['Watch the beaches', `The enemy comes in ${count} landing craft, and in amphibians that climb any open shore.`],
];

export const LANDING_PAGE: ManualPage = {
  id: 'landing',
  title: 'The landing',
  appliesTo: (view) => view.map.landing !== null,
  render: ({ voice, view }) => [
    table(
      ['Beach', 'Leads to', 'Takes', 'From the ship'],
      view.map.landing!.beaches.map(({ name, place, takesVehicles, laneM }) => [
        name,
        view.places[place].name,
        takesVehicles ? 'Everything' : 'Infantry',
        `${Math.round(laneM)} m`,
      ]),
    ),
    ...topics(voice, ...(view.landing ? ATTACK : DEFENCE), [
      'Sinking',
      `Whatever sinks takes its whole load down. A craft costs ${VEHICLES.craft.tickets} tickets, and is replaced in ` +
        `${VEHICLES.craft.respawnS} s.`,
    ]),
  ],
};
