import { HALF_PI, PI } from '../../base/math.ts';
import type { Deck, Pad, River } from '../../terrain/features.ts';
import { path, type Blueprint, type District, type MapDefinition } from '../definition.ts';
import type { Road } from '../game-map.ts';
import { lone } from '../sites/country.ts';
import { mainBase } from '../sites/military.ts';
import * as blocks from '../sites/narva/blocks.ts';
import { churchSquare, hermannCastle, ivangorodFortress, townHallSquare } from '../sites/narva/castles.ts';
import { borderCrossing, damCrossing, kreenholm, railCrossing } from '../sites/narva/crossings.ts';
import { forest, mooring, steading } from '../sites/narva/country.ts';
import { CITY } from '../sites/narva/props.ts';
import { ivangorodStation, marshallingYard, narvaStation } from '../sites/narva/railway.ts';
import { baltiPlant, hydroStation, powerLine } from '../sites/narva/works.ts';
import { PROP } from '../sites/prop-types.ts';

const BANKS = [-1, 1];
const ACROSS = { kind: 'deck', x: 0, heading: HALF_PI, y: 6, riseM: 0 } as const;
const FRIENDSHIP: Deck = { ...ACROSS, name: 'Friendship Bridge', z: -450, widthM: 14, lengthM: 132, style: 'concrete' };
const RAIL_BRIDGE: Deck = { ...ACROSS, name: 'Rail Bridge', z: 30, widthM: 12, lengthM: 124, style: 'truss' };
const DAM: Deck = { ...ACROSS, name: 'Dam', z: 1100, widthM: 12, lengthM: 140, style: 'dam' };

/** Water along stations of x, z and width. */
function water(bank: Pick<River, 'bankM' | 'valleyM'>, ...stations: [number, number, number][]): River {
  const points = stations.map(([x, z, widthM]) => ({ x, z, widthM }));
  return { kind: 'river', points, depthM: 5.2, bankY: 4.6, ...bank };
}

const RIVER = water(
  { bankM: 13, valleyM: 30 },
  [-190, -1540, 130],
  [-150, -1250, 104],
  [-30, -1020, 120],
  [24, -800, 96],
  [0, -600, 104],
  [0, -450, 90],
  [0, -365, 66],
  [0, -290, 76],
  [-22, -150, 112],
  [0, -20, 90],
  [0, 80, 88],
  [26, 250, 116],
  [-16, 420, 100],
  [0, 560, 66],
  [0, 700, 66],
  [20, 840, 100],
  [0, 1000, 92],
  [0, 1100, 112],
  [0, 1220, 130],
);
const RESERVOIR = water(
  { bankM: 24, valleyM: 40 },
  [-1100, 1640, 520],
  [-660, 1470, 540],
  [-360, 1500, 460],
  [0, 1420, 540],
  [290, 1500, 500],
  [560, 1440, 540],
  [900, 1600, 560],
  [1300, 1620, 420],
);
const CUTTING = { bankM: 4, valleyM: 8 };
const CANALS = [
  water(CUTTING, [548, 1038, 34], [548, 1220, 40]),
  water(CUTTING, [548, 972, 34], [548, 930, 30], [590, 890, 44]),
  water(CUTTING, [-660, 1080, 20], [-650, 1240, 26]),
];

function plateau(x: number, z: number, widthM: number, lengthM: number, y: number): Pad {
  return { kind: 'pad', x, z, heading: 0, widthM, lengthM, blendM: 26, y };
}

function street(...coordinates: number[]): Road {
  return { kind: 'paved', widthM: 9, points: path(...coordinates) };
}

/** The east bank's main roads. The west bank's answer them, which keeps the drives from the two bases even. */
const MAIN_ROADS: Road[] = [
  street(1004, 200, 930, 200, 850, 150, 720, 150),
  street(720, 150, 120, 150),
  street(930, 200, 880, 120, 840, -40, 640, -240, 440, -420, 360, -450),
  street(930, 200, 880, 290, 760, 500, 560, 740, 480, 860, 480, 970),
  street(1496, -450, 66, -450),
  street(720, 630, 76, 630),
  street(930, 200, 820, 280, 360, 570, 240, 630),
  street(850, 150, 780, 150, 700, 108, 648, 108),
  street(240, -810, 240, 1040),
  street(720, -690, 720, 630),
  street(480, -810, 480, 860),
  street(640, -234, 520, -330, 400, -365, 190, -365),
  street(438, 1000, 300, 1000, 200, 1100, 70, 1100),
  { kind: 'rail', widthM: 6, points: path(1496, 30, 62, 30) },
];

const SIDE_STREETS = [
  ...[-810, -690, -570, -210, -90, 270, 390, 510].map((z) => street(-840, z, -120, z)),
  street(-840, -330, -480, -330),
  ...[-600, -360].flatMap((x) => [street(x, -810, x, -90), street(x, 150, x, 630)]),
  street(-120, -210, -120, -90),
  street(-120, 150, -120, 510),
  ...[-690, -570, -210, -90, 270, 390, 510].map((z) => street(120, z, 720, z)),
  street(480, -330, 720, -330),
  street(360, -690, 360, -90),
  street(600, -690, 600, -90),
  street(360, 150, 360, 630),
  street(600, 150, 600, 630),
].map((road) => ({ ...road, widthM: 8 }));

type Area = Pick<District, 'west' | 'north' | 'east' | 'south'>;

function lots(area: Area, widthM: number, lengthM: number, share: number, ...blueprints: Blueprint[]): District {
  return { ...area, widthM, lengthM, share, blueprints };
}

const NARVA_CITY = { west: -840, north: -810, east: -60, south: 630 };
const IVANGOROD = { west: 60, north: -690, east: 720, south: 280 };
const ESTATES = [
  blocks.turned(blocks.courtyard, 0, HALF_PI),
  blocks.turned(blocks.courtyard, 0, -HALF_PI),
  blocks.turned(blocks.ranks, 0, HALF_PI),
  blocks.ranks,
  blocks.towers,
];
const INFILL = [blocks.loneBlock, blocks.loneBlock, blocks.garageLane, blocks.garageLane, blocks.goodsYard];
const ALLOTMENT = blocks.turned(blocks.allotment, 0, 0, HALF_PI);

/** The ground that armies cross. */
const FIELD = { x: 0, z: 200, heading: 0, widthM: 2100, lengthM: 1900 };

const RIVERSIDE = { ...FIELD, widthM: 190 };
const OUTSKIRTS = [
  { x: 0, z: -1170, heading: 0, widthM: 3000, lengthM: 660 },
  ...BANKS.map((bank) => ({ x: bank * 1200, z: 250, heading: 0, widthM: 600, lengthM: 2200 })),
];

/** Each is x and z at the water's edge. */
const MOORINGS = path(-45, -22, 44, 82, -44, 90, 45, -16, -46, -490, 48, -500, -52, 1040, -37, -300, 36, 545);

export const NARVA: MapDefinition = {
  id: 'narva3km',
  name: 'Narva',
  summary: 'A border city on two banks: castles face to face, two bridges, a dam, and dry falls for men on foot.',
  sizeM: 3000,
  rules: { majorityBleed: 12 },
  seed: 6,
  palette: 'baltic',
  showpiece: { x: -62, z: -392 },
  moisture: 0.68,
  localKinds: { palms: 'birch-clump' },
  ground: { levelY: 6.4, rollM: 1.3 },

  features: [
    ...BANKS.map((bank) => plateau(bank * 124, -365, 136, 92, 10)),
    plateau(520, 990, 200, 150, 5),
    // The plant's ash hills.
    { kind: 'hill', x: -900, z: 960, radiusM: 110, heightM: 16, flatM: 50, steps: 3 },
    { kind: 'hill', x: 930, z: 900, radiusM: 120, heightM: 11 },
    RESERVOIR,
    RIVER,
    ...CANALS,
    {
      kind: 'ford',
      name: 'Dry Falls',
      x: 0,
      z: 630,
      heading: HALF_PI,
      widthM: 60,
      lengthM: 68,
      depthM: 0.12,
      footOnly: true,
    },
    FRIENDSHIP,
    RAIL_BRIDGE,
    DAM,
  ],

  bases: [
    { x: -1050, z: 200, radiusM: 42, heading: HALF_PI, homePlaces: ['Hermann Castle', 'Narva Station', 'Balti Plant'] },
    {
      x: 1050,
      z: 200,
      radiusM: 42,
      heading: -HALF_PI,
      homePlaces: ['Ivangorod Fortress', 'Ivangorod Station', 'Narva HES'],
    },
  ],
  places: [
    { name: 'Hermann Castle', twin: 'Ivangorod Fortress', x: -132, z: -365, radiusM: 28 },
    { name: 'Narva Station', twin: 'Ivangorod Station', x: -600, z: 90, radiusM: 34 },
    { name: 'Balti Plant', twin: 'Narva HES', x: -480, z: 1000, radiusM: 36 },
    { name: 'Friendship Bridge', x: 0, z: -450, radiusM: 34 },
    { name: 'Rail Bridge', x: 0, z: 30, radiusM: 34 },
    { name: 'Kreenholm', x: 0, z: 630, radiusM: 42 },
    { name: 'Ivangorod Fortress', x: 132, z: -365, radiusM: 28 },
    { name: 'Ivangorod Station', x: 600, z: 90, radiusM: 34 },
    { name: 'Narva HES', x: 480, z: 1000, radiusM: 36 },
  ],
  links: [
    ['Hermann Castle', 'Narva Station'],
    ['Narva Station', 'Balti Plant'],
    ['Friendship Bridge', 'Rail Bridge'],
    ['Rail Bridge', 'Kreenholm'],
    ['Ivangorod Fortress', 'Ivangorod Station'],
    ['Ivangorod Station', 'Narva HES'],
    ['Hermann Castle', 'Friendship Bridge'],
    ['Friendship Bridge', 'Ivangorod Fortress'],
    ['Narva Station', 'Rail Bridge'],
    ['Rail Bridge', 'Ivangorod Station'],
    ['Balti Plant', 'Kreenholm'],
    ['Kreenholm', 'Narva HES'],
  ],
  chokes: [FRIENDSHIP, RAIL_BRIDGE, DAM].flatMap(({ name, z, lengthM }) =>
    BANKS.map((bank) => ({
      name: `${name}, ${bank < 0 ? 'west' : 'east'} end`,
      x: bank * (lengthM / 2 + 2),
      z,
      heading: HALF_PI,
    })),
  ),

  roads: [
    ...SIDE_STREETS,
    ...MAIN_ROADS.flatMap((road) =>
      BANKS.map((bank) => ({ ...road, points: road.points.map(({ x, z }) => ({ x: bank * x, z })) })),
    ),
  ],

  sites: [
    ...BANKS.flatMap((bank) => [
      { x: bank * 1050, z: 200, heading: -bank * HALF_PI, blueprint: mainBase },
      { x: bank * 360, z: 30, heading: bank < 0 ? 0 : PI, blueprint: marshallingYard },
      { x: bank * 540, z: 830, heading: bank < 0 ? PI : 0, blueprint: powerLine(22) },
    ]),
    { x: -132, z: -365, blueprint: hermannCastle },
    { x: 132, z: -365, blueprint: ivangorodFortress },
    { x: -176, z: -630, blueprint: townHallSquare },
    { x: 176, z: -630, blueprint: churchSquare },
    { x: -600, z: 90, blueprint: narvaStation },
    { x: 600, z: 90, blueprint: ivangorodStation },
    { x: -480, z: 1000, blueprint: baltiPlant },
    { x: 480, z: 1000, blueprint: hydroStation },
    { x: 0, z: FRIENDSHIP.z, blueprint: borderCrossing(FRIENDSHIP) },
    { x: 0, z: RAIL_BRIDGE.z, blueprint: railCrossing(RAIL_BRIDGE) },
    { x: 0, z: 630, blueprint: kreenholm },
    ...MOORINGS.map((edge) => ({ ...edge, heading: edge.x < 0 ? HALF_PI : -HALF_PI, blueprint: mooring })),
    { x: 0, z: DAM.z, blueprint: damCrossing(DAM) },
    ...path(-300, -510, -180, 330, 300, -270, 420, 210).map((centre) => ({ ...centre, blueprint: blocks.park })),
  ],

  districts: [
    lots({ west: -240, north: -810, east: -50, south: -210 }, 50, 40, 0.9, blocks.terrace),
    lots({ west: 60, north: -690, east: 240, south: -210 }, 50, 40, 0.5, blocks.terrace),
    lots(NARVA_CITY, 100, 100, 1, ...ESTATES),
    lots(IVANGOROD, 100, 100, 0.7, ...ESTATES),
    lots(NARVA_CITY, 50, 40, 0.75, ...INFILL),
    lots(IVANGOROD, 50, 40, 0.5, ...INFILL),
    lots({ west: -480, north: 630, east: -100, south: 900 }, 50, 40, 0.4, blocks.garageLane, blocks.goodsYard),
    lots({ west: 60, north: -450, east: 840, south: 860 }, 30, 30, 0.45, ALLOTMENT),
    lots({ west: -980, north: -450, east: -480, south: 800 }, 30, 30, 0.2, ALLOTMENT),
  ],

  scatter: [
    ...OUTSKIRTS.map((within) => ({ blueprint: forest, count: 24, radiusM: 76, within })),
    { blueprint: steading, count: 34, radiusM: 60 },
    { blueprint: lone(CITY.pineWood, 0.85, 1.05), count: 170, radiusM: 17, within: FIELD, clumpM: 200 },
    { blueprint: lone(CITY.birchWood, 0.7, 1.1), count: 110, radiusM: 16, within: FIELD, clumpM: 140 },
    { blueprint: lone(CITY.birches), count: 150, radiusM: 5, within: RIVERSIDE, slope: 0.35 },
    { blueprint: lone(CITY.birches), count: 380, radiusM: 7, within: FIELD },
    { blueprint: lone(CITY.pines), count: 220, radiusM: 7, within: FIELD, clumpM: 120 },
    { blueprint: lone(PROP.boulders, 0.8, 1.3), count: 40, radiusM: 7, clumpM: 90 },
  ],
};
