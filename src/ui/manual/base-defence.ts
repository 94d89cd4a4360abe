import { ticks } from '../../core/base/time.ts';
import { HILLTOP_FARM } from '../../core/maps/definitions/hilltop-farm.ts';
import { dumpKinds } from '../../core/protocol/dump.ts';
import { BREACHING, DUMP, SIEGES, WAVES } from '../../core/rules/hold.ts';
import { ACCURACY } from '../../core/rules/weapons.ts';
import { BUILDING } from '../../core/rules/works.ts';
import { clock, percent } from '../kit/format.ts';
import { table, topics, type ManualPage } from './blocks.ts';
import { worksTable } from './works.ts';

export const BASE_DEFENCE: ManualPage = {
  id: 'base-defence',
  title: 'Base defence',
  render({ view, voice }) {
    const { objective } = view;
    const isOn = objective.kind === 'waves';
    const { waves, buildPhaseS, waveGapS, suppliesPerWave } = SIEGES[isOn ? objective.difficulty : 'normal'];
    const schedule = waves.map(({ squads, apcs, mortars }, index) => [
      index + 1,
      clock(ticks(buildPhaseS + index * waveGapS)),
      squads.length,
      apcs,
      mortars,
    ]);
    const elsewhere = topics(voice, [
      'A mode of its own',
      `Choose ${HILLTOP_FARM.name} in the force builder to fortify an HQ and hold it against waves. ` +
        'The figures here are for normal difficulty.',
    ]);
    return [
      ...(isOn ? [] : elsewhere),
      ...topics(
        voice,
        [
          'Build from the dump',
          `It starts with ${DUMP.supplies} supplies, and gains ${suppliesPerWave} for each wave that you break. ` +
            `Pick a work from the bar and put its footprint within ${DUMP.buildWithinHqM} m of the HQ. ` +
            '[R and Shift+R turn it, and a click queues it|The arrows turn it, and Place queues it]. ' +
            'The nearest idle engineer builds it. Press its chip to cancel it.',
        ],
        [
          'Walls and platforms',
          'A {wall} stops men and sight, yours too, and snaps to the end of another. Men on a {platform} shoot over ' +
            `walls and hedges, and are ${percent(ACCURACY.platform)} as likely to be hit: select a squad and ` +
            `[right-click|tap] it. An engineer takes either down in ${BUILDING.clearS} s, with {clear}.`,
        ],
        [
          'Leave a gate',
          `Shut out, the waves wait ${BREACHING.waitOffM} m off while their cannon and mortars bring a run down. ` +
            'An open gate under your guns decides where they come in.',
        ],
      ),
      worksTable(view, dumpKinds(view), true),
      ...topics(voice, [
        'The waves',
        `The approaches take turns, and the last ${WAVES.fromEverySide} waves come by both. A wave breaks when its ` +
          `armour is gone and only ${percent(WAVES.breaksAtShare)} of its men still stand.`,
      ]),
      table(['Wave', 'At', 'Squads', 'APCs', 'Mortars'], schedule),
    ];
  },
};
