import type { Hill, River } from '../../terrain/features.ts';
import { level, path, type MapDefinition } from '../definition.ts';
import { landing, lone, walledFordBank } from '../sites/country.ts';
import { GORGE } from '../sites/gorge-props.ts';
import { hillTown, waterMill } from '../sites/hill-town.ts';
import { mainBase } from '../sites/military.ts';
import { farmstead, KNOLL, monastery, oliveGrove, oliveMill, plotOf, temple } from '../sites/olive-country.ts';
import { PROP } from '../sites/prop-types.ts';

const RIM_Y = 16;
const OLD_BRIDGE = { x: 0, z: 0, heading: 0, widthM: 10, lengthM: 40 };
const FOOTBRIDGE = { x: 330, z: 0, heading: 0, widthM: 5, lengthM: 32 };
const MONASTERY = { x: 330, z: 250 };
const OLIVE_MILL = { x: -330, z: 250 };

/** A river on the mirror line, from pairs of an x and the width there. */
function stations(...pairs: number[]): River['points'] {
  return path(...pairs).map(({ x, z: widthM }) => ({ x, z: 0, widthM }));
}

const RIVER: River['points'] = [
  ...stations(-640, 30, -560, 22, -500, 34, -440, 24, -220, 26, -170, 40, -125, 24, -85, 34, -45, 32, -14, 28),
  ...stations(14, 28, 48, 34, 90, 28, 130, 42, 175, 24, 225, 36, 290, 20, 370, 20, 430, 36, 500, 22, 570, 38, 640, 26),
];

/** Maquis covers their sides. */
const HILLS: Hill[] = [
  { kind: 'hill', x: -150, z: 250, radiusM: 85, heightM: 11 },
  { kind: 'hill', x: 135, z: 290, radiusM: 70, heightM: 8 },
  { kind: 'hill', x: -520, z: 420, radiusM: 130, heightM: 18 },
  { kind: 'hill', x: 520, z: 500, radiusM: 130, heightM: 16 },
];

export const OLIVE_GORGE: MapDefinition = {
  id: 'gorge',
  name: 'Olive Gorge',
  summary: 'A hill town on both rims of a gorge, with one stone bridge between. Tickets decide it.',
  sizeM: 1200,
  seed: 11,
  symmetry: 'mirror',
  rules: { minutes: 20, tickets: 300, majorityBleed: 5, points: 1200, maxSquads: 8 },
  palette: 'mediterranean',
  moisture: 0.47,
  showpiece: { x: 8, z: -6 },
  localKinds: { palms: 'stone-pine', planter: 'fruit-tub' },
  ground: { levelY: 17, rollM: 3 },

  features: [
    ...HILLS,
    { kind: 'ridge', points: path(-400, 560, -290, 540), widthM: 50, heightM: 16, cliffs: true, passes: [] },
    { kind: 'ridge', points: path(540, 150, 560, 260), widthM: 46, heightM: 15, cliffs: true, passes: [] },
    // The basin, the mill's hollow, and level ground for the town and the knoll.
    level(-330, 0, 130, 90, 2.4, 125),
    level(335, 0, 60, 76, 2.6, 90),
    level(0, 0, 190, 270, RIM_Y, 40),
    level(MONASTERY.x, MONASTERY.z, 210, 200, 15, 36),
    { kind: 'hill', ...MONASTERY, ...KNOLL },
    { kind: 'hill', x: 0, z: 125, radiusM: 75, heightM: 5 },
    // Banks higher than the plateau leave one sheer face, with no ledge for a squad to stray along.
    { kind: 'river', points: RIVER, depthM: 4, bankY: 22, bankM: 12, valleyM: 13 },
    {
      kind: 'river',
      points: stations(-400, 30, -365, 46, -330, 36, -295, 48, -262, 28),
      depthM: 2.6,
      bankY: 1.8,
      bankM: 8,
      valleyM: 30,
    },
    { kind: 'ford', name: 'Ford', x: -330, z: 0, heading: 0, widthM: 26, lengthM: 40, depthM: 0.6 },
    { kind: 'deck', name: 'Old Bridge', ...OLD_BRIDGE, y: RIM_Y, riseM: 1.6, style: 'arch' },
    { kind: 'deck', name: 'Footbridge', ...FOOTBRIDGE, y: 2.6, riseM: 0.7, footOnly: true },
  ],

  bases: [{ x: 0, z: 520, radiusM: 40, heading: 0, homePlaces: ['Monastery', 'Olive Mill'] }],
  places: [
    { name: 'Monastery', twin: 'Convent', ...MONASTERY, radiusM: 30 },
    { name: 'Olive Mill', twin: 'Winery', ...OLIVE_MILL, radiusM: 28 },
    { name: 'Old Bridge', x: 0, z: 0, radiusM: 38 },
  ],
  links: [
    ['Monastery', 'Old Bridge'],
    ['Olive Mill', 'Old Bridge'],
    ['Monastery', 'Convent'],
    ['Olive Mill', 'Winery'],
  ],
  chokes: [
    { name: 'Bridge end', x: 0, z: 23, heading: 0 },
    { name: 'Ford bank', x: -330, z: 26, heading: 0 },
  ],

  roads: [
    {
      kind: 'track',
      widthM: 6,
      points: path(0, 440, -110, 420, -250, 400, -330, 380, -330, 330, -330, 170, -300, 110, -330, 60, -330, 18),
    },
    { kind: 'track', widthM: 6, points: path(0, 440, 120, 425, 250, 430, 330, 410, 330, 350, 330, 276) },
    { kind: 'track', widthM: 5, points: path(330, 224, 330, 150, 330, 115, 350, 80, 330, 50, 330, 17) },
    { kind: 'track', widthM: 6, points: path(-330, 250, -270, 250, -220, 160, -140, 88, -86, 88) },
    { kind: 'track', widthM: 6, points: path(300, 250, 230, 250, 190, 250, 170, 160, 140, 88, 86, 88) },
    { kind: 'paved', widthM: 7, points: path(0, 480, 0, 400, -26, 330, 24, 240, 0, 180, 0, 134) },
  ],

  sites: [
    { x: 0, z: 520, blueprint: mainBase },
    { x: 0, z: 0, blueprint: hillTown },
    { ...MONASTERY, blueprint: monastery },
    { ...OLIVE_MILL, blueprint: oliveMill },
    { x: FOOTBRIDGE.x, z: 0, blueprint: waterMill },
    { x: -330, z: 20, blueprint: walledFordBank(GORGE.dryWall) },
    { x: -368, z: 52, heading: 0.3, blueprint: temple },
    { x: -150, z: 250, heading: 1.2, blueprint: temple },
    { x: 135, z: 290, blueprint: lone(GORGE.windmill) },
    { x: -290, z: 24, blueprint: landing },
    { x: -292, z: 48, heading: 1.3, blueprint: lone(GORGE.cypressRow) },
    { x: -356, z: 32, blueprint: lone(GORGE.pine) },
  ],

  scatter: [
    ...HILLS.map(({ x, z, radiusM }) => ({
      blueprint: lone(GORGE.maquis, 0.8, 1.25),
      count: radiusM / 5,
      radiusM: 10,
      within: { x, z, heading: 0, widthM: 1.7 * radiusM, lengthM: 1.7 * radiusM },
      slope: 0.4,
    })),
    { blueprint: farmstead, count: 16, radiusM: 27, slope: 0.08 },
    { blueprint: oliveGrove, count: 34, radiusM: 23, slope: 0.16 },
    { blueprint: plotOf(GORGE.lavender), count: 14, radiusM: 19, slope: 0.12 },
    { blueprint: plotOf(GORGE.vines), count: 16, radiusM: 19, slope: 0.16 },
    { blueprint: lone(GORGE.maquis, 0.7, 1.2), count: 80, radiusM: 12, clumpM: 120, slope: 0.4 },
    { blueprint: lone(PROP.crag, 0.5, 0.9), count: 26, radiusM: 9, clumpM: 110, slope: 0.3 },
    { blueprint: lone(GORGE.cypressRow), count: 30, radiusM: 10, slope: 0.2 },
    { blueprint: lone(GORGE.pine), count: 130, radiusM: 6, clumpM: 70, slope: 0.3 },
    { blueprint: lone(GORGE.olive), count: 160, radiusM: 6, clumpM: 60, slope: 0.3 },
    { blueprint: lone(PROP.boulders, 0.8, 1.3), count: 90, radiusM: 6, clumpM: 90, slope: 0.3 },
  ],
};
