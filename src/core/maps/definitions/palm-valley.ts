import { HALF_PI } from '../../base/math.ts';
import type { Ridge } from '../../terrain/features.ts';
import { path, type MapDefinition } from '../definition.ts';
import {
  camp,
  farm,
  footbridgeEnd,
  fordBank,
  grove,
  hamlet,
  landing,
  lone,
  oasis,
  ruins,
  walledField,
  wayShrine,
} from '../sites/country.ts';
import { fuelDepot, quarry } from '../sites/industry.ts';
import { bridgehead, mainBase } from '../sites/military.ts';
import { PROP } from '../sites/prop-types.ts';
import { walledTown } from '../sites/town.ts';

const BRIDGE = { x: 0, z: 0, heading: 0, widthM: 14, lengthM: 64 };

/** The river's width at stations from west to east, as x and then metres. It is pinched at each bridge. */
const RIVER_WIDTHS = [
  path(-1040, 38, -930, 26, -860, 45, -790, 30, -720, 44, -660, 27, -610, 42, -572, 26, -548, 26, -505, 44, -450, 28),
  path(-400, 40, -350, 38, -290, 48, -235, 27, -180, 43, -125, 25, -60, 45, -16, 31, 16, 31, 66, 44, 120, 25),
  path(
    175,
    42,
    230,
    28,
    290,
    48,
    350,
    30,
    410,
    44,
    480,
    26,
    540,
    41,
    580,
    41,
    640,
    26,
    710,
    44,
    790,
    28,
    880,
    45,
    1040,
    32,
  ),
].flatMap((stretch) => stretch.map(({ x, z: widthM }) => ({ x, z: 0, widthM })));

/** Flat-topped rocks on the upland, each between two points. */
const BUTTES = [
  path(-880, 540, -820, 580),
  path(380, 860, 470, 890),
  path(-300, 790, -270, 800),
  path(170, 560, 200, 545),
]
  .concat([path(-700, 640, -680, 690), path(700, 590, 740, 600), path(-400, 530, -385, 525), path(160, 800, 175, 830)])
  .map((points): Ridge => ({ kind: 'ridge', points, widthM: 48, heightM: 20, cliffs: true, passes: [] }));

const PASSES = [
  { name: 'Town pass', x: -560, z: 230, heading: 0 },
  { name: 'Road pass', x: 0, z: 230, heading: 0 },
  { name: 'Ford pass', x: 560, z: 230, heading: 0 },
];

const BANKS = { x: 0, z: 42, heading: 0, widthM: 2000, lengthM: 50 };
const VALLEY = { x: 0, z: 100, heading: 0, widthM: 2000, lengthM: 150 };
const BLUFFS = { x: 0, z: 230, heading: 0, widthM: 2000, lengthM: 190 };
const UPLAND = { x: 0, z: 640, heading: 0, widthM: 2000, lengthM: 720 };
/** The part of the upland that armies cross. */
const MARCHES = { x: 0, z: 540, heading: 0, widthM: 1300, lengthM: 480 };

export const PALM_VALLEY: MapDefinition = {
  id: 'valley2km',
  name: 'Palm Valley',
  summary: 'Three lanes across a river: a footbridge between walled towns, the road bridge, and an open ford.',
  sizeM: 2000,
  rules: { majorityBleed: 8 },
  seed: 7,
  symmetry: 'mirror',
  palette: 'oasis',
  moisture: 0.26,
  ground: { levelY: 5.5, rollM: 3.2 },

  features: [
    { kind: 'hill', x: -290, z: 560, radiusM: 70, heightM: 7 },
    { kind: 'hill', x: 300, z: 350, radiusM: 55, heightM: 6 },
    { kind: 'hill', x: -820, z: 780, radiusM: 130, heightM: 14 },
    { kind: 'hill', x: 800, z: 800, radiusM: 140, heightM: 15 },
    {
      kind: 'ridge',
      points: path(-1060, 240, -800, 218, -560, 230, -290, 246, 0, 230, 270, 216, 560, 230, 800, 248, 1060, 226),
      widthM: 84,
      heightM: 24,
      cliffs: true,
      passes: PASSES.map((pass) => ({ ...pass, widthM: 60 })),
    },
    ...BUTTES,
    { kind: 'river', points: RIVER_WIDTHS, depthM: 2.6, bankY: 1.9, bankM: 8, valleyM: 110 },
    { kind: 'hill', x: -290, z: 0, radiusM: 15, heightM: 3.5, flatM: 4 },
    { kind: 'hill', x: 290, z: 0, radiusM: 14, heightM: 3.4, flatM: 4 },
    { kind: 'ford', name: 'Ford', x: 560, z: 0, heading: 0, widthM: 30, lengthM: 42, depthM: 0.6 },
    { kind: 'deck', name: 'Bridge', ...BRIDGE, y: 2.8, riseM: 2.8 },
    {
      kind: 'deck',
      name: 'Footbridge',
      ...BRIDGE,
      x: -560,
      widthM: 4,
      lengthM: 44,
      y: 1.9,
      riseM: 0.9,
      footOnly: true,
    },
  ],

  bases: [{ x: 0, z: 820, radiusM: 42, heading: 0, homePlaces: ['Kasbah', 'Depot', 'Quarry'] }],
  places: [
    { name: 'Kasbah', twin: 'Souk', x: -560, z: 420, radiusM: 32 },
    { name: 'Depot', twin: 'Pumps', x: 0, z: 440, radiusM: 26 },
    { name: 'Quarry', twin: 'Mine', x: 560, z: 420, radiusM: 30 },
    { name: 'Bridge', x: 0, z: 0, radiusM: 34 },
  ],
  links: [
    ['Kasbah', 'Depot'],
    ['Depot', 'Quarry'],
    ['Depot', 'Bridge'],
    ['Kasbah', 'Souk'],
    ['Quarry', 'Mine'],
  ],
  chokes: [
    ...PASSES,
    { name: 'Bridge end', x: 0, z: 38, heading: 0 },
    { name: 'Ford bank', x: 560, z: 30, heading: 0 },
  ],

  roads: [
    {
      kind: 'track',
      widthM: 5,
      points: path(-560, 358, -560, 300, -552, 220, -572, 150, -560, 110, -560, 60, -560, 22.5),
    },
    { kind: 'track', widthM: 6, points: path(560, 420, 560, 330, 570, 250, 548, 150, 560, 70, 560, 18) },
    { kind: 'track', widthM: 6, points: path(0, 720, -130, 700, -330, 670, -520, 590, -560, 530, -560, 482) },
    { kind: 'track', widthM: 6, points: path(0, 720, 140, 690, 340, 660, 510, 570, 560, 500, 560, 420) },
    { kind: 'track', widthM: 5, points: path(0, 96, -120, 84, -270, 110, -420, 78, -560, 46) },
    { kind: 'track', widthM: 5, points: path(0, 96, 130, 108, 280, 84, 430, 104, 557, 84) },
    { kind: 'paved', widthM: 7, points: path(0, 440, -110, 440, -210, 456, -330, 420, -420, 420, -498, 420) },
    { kind: 'paved', widthM: 7, points: path(0, 440, 110, 440, 230, 462, 330, 462, 450, 420, 530, 420) },
    {
      kind: 'paved',
      widthM: 9,
      points: path(0, 780, 0, 690, 22, 610, 0, 530, 0, 350, -12, 280, 8, 180, 0, 110, 0, 30),
    },
  ],

  // The flood plain is lusher than the upland, and bare rock is drier.
  greens: [
    ...Array.from({ length: 17 }, (_, i) => ({ x: i * 120 - 960, z: 0, radiusM: 90, amount: 0.1 })),
    ...BUTTES.flatMap(({ points }) => points.map((point) => ({ ...point, radiusM: 32, amount: -0.2 }))),
  ],

  sites: [
    { x: 0, z: 820, blueprint: mainBase },
    { x: -560, z: 420, blueprint: walledTown },
    { x: 0, z: 440, blueprint: fuelDepot },
    { x: 560, z: 420, blueprint: quarry },
    { x: 0, z: 0, blueprint: bridgehead(BRIDGE) },
    { x: -560, z: 88, blueprint: hamlet },
    { x: 2, z: 146, blueprint: hamlet },
    { x: -230, z: 685, heading: 1.72, blueprint: hamlet },
    { x: 240, z: 675, heading: 1.42, blueprint: hamlet },
    { x: 280, z: 462, heading: HALF_PI, blueprint: hamlet },
    { x: -380, z: 421, heading: HALF_PI, blueprint: hamlet },
    { x: -80, z: 600, blueprint: oasis },
    { x: -230, z: 372, blueprint: oasis },
    { x: 350, z: 580, heading: 1, blueprint: oasis },
    { x: -610, z: 20, blueprint: landing },
    { x: 66, z: 21, blueprint: landing },
    { x: -350, z: 20, blueprint: landing },
    { x: -52, z: 18, heading: HALF_PI, blueprint: lone(PROP.waterWheel) },
    { x: -512, z: 17, heading: HALF_PI, blueprint: lone(PROP.waterWheel) },
    { x: 530, z: 50, heading: 0.3, blueprint: ruins },
    { x: 592, z: 56, heading: 2, blueprint: ruins },
    { x: -560, z: 22, blueprint: footbridgeEnd },
    { x: 560, z: 21, blueprint: fordBank },
    { x: -290, z: 0, blueprint: lone(PROP.palms) },
    { x: 290, z: 0, blueprint: lone(PROP.palms) },
  ],

  scatter: [
    { blueprint: farm, count: 13, radiusM: 32, within: VALLEY },
    { blueprint: farm, count: 20, radiusM: 32, within: MARCHES },
    { blueprint: farm, count: 12, radiusM: 32, within: UPLAND },
    { blueprint: walledField, count: 16, radiusM: 19, within: MARCHES },
    { blueprint: camp, count: 16, radiusM: 17, within: UPLAND },
    { blueprint: walledField, count: 22, radiusM: 19, within: VALLEY },
    { blueprint: grove, count: 14, radiusM: 18, within: VALLEY },
    { blueprint: grove, count: 22, radiusM: 18, within: UPLAND },
    { blueprint: ruins, count: 22, radiusM: 13, within: UPLAND },
    { blueprint: wayShrine, count: 12, radiusM: 11 },
    { blueprint: lone(PROP.thicket, 0.7, 1.2), count: 50, radiusM: 11, within: VALLEY },
    { blueprint: lone(PROP.thicket, 0.7, 1.2), count: 70, radiusM: 11, within: UPLAND, clumpM: 150 },
    { blueprint: lone(PROP.crag, 0.6, 1.2), count: 70, radiusM: 9, within: BLUFFS },
    { blueprint: lone(PROP.crag, 0.6, 1.3), count: 110, radiusM: 10, within: UPLAND, clumpM: 110 },
    { blueprint: lone(PROP.palmStand, 0.8, 1.2), count: 130, radiusM: 10, within: MARCHES, clumpM: 90 },
    { blueprint: lone(PROP.palmStand, 0.8, 1.2), count: 120, radiusM: 10, within: UPLAND, clumpM: 110 },
    { blueprint: lone(PROP.palms), count: 170, radiusM: 4, within: BANKS, clumpM: 40 },
    { blueprint: lone(PROP.palms), count: 360, radiusM: 5, within: UPLAND, clumpM: 70 },
    { blueprint: lone(PROP.acacia), count: 150, radiusM: 6, clumpM: 120 },
    { blueprint: lone(PROP.palm), count: 100, radiusM: 4, within: VALLEY, clumpM: 50 },
    { blueprint: lone(PROP.boulders, 0.8, 1.3), count: 300, radiusM: 6, clumpM: 90 },
    { blueprint: lone(PROP.hulk), count: 10, radiusM: 6 },
  ],
};
