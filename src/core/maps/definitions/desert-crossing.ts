import { offset, PI, type Point } from '../../base/math.ts';
import type { Feature } from '../../terrain/features.ts';
import { rounded } from '../../terrain/shapes.ts';
import { path, type MapDefinition } from '../definition.ts';
import { lone, walledField, walledFordBank } from '../sites/country.ts';
import { DESERT } from '../sites/desert-props.ts';
import { airstrip, caravan, checkpoints, compound, mudVillage, outpost } from '../sites/desert.ts';
import { mainBase } from '../sites/military.ts';
import { PROP } from '../sites/prop-types.ts';

/** The road's heading. Everything here is measured along it and across it, from the Village. */
const NORTH_EAST = PI / 4;

type Spot = Point & { heading: number };

/** A spot `backM` down the road toward BLUFOR's base and `rightM` to its south-east, facing up the road. */
function at(rightM: number, backM: number, turn = 0): Spot {
  return { ...offset({ x: 0, z: 0 }, NORTH_EAST, -backM, rightM), heading: NORTH_EAST + turn };
}

/** Points from pairs of metres right of a spot and behind it. */
function from(spot: Spot, ...pairs: number[]): Point[] {
  return path(...pairs).map(({ x, z }) => offset(spot, spot.heading, -z, x));
}

function line(...pairs: number[]): Point[] {
  return from(at(0, 0), ...pairs);
}

const RIVER_M = 112;
const RIDGE_M = 342;
// Each is set askew, so that the road bends through it and no gun commands its whole length.
const VILLAGE = at(0, 0, -0.45);
const AIRFIELD = at(0, 236, 0.45);
const OUTPOST = at(0, 434, -0.55);
const BRIDGE = { ...at(0, RIVER_M), widthM: 12, lengthM: 44 };
const FORDS = [at(-210, RIVER_M), at(210, RIVER_M)];
const PASSES = [at(-190, RIDGE_M), at(0, RIDGE_M), at(190, RIDGE_M)];

const RIVER = rounded(
  [
    ...line(-700, 150, -600, 96, -510, 140, -420, 92, -330, 136, -240, RIVER_M, -180, RIVER_M, -110, 98, -40, RIVER_M),
    ...line(40, RIVER_M, 110, 126, 180, RIVER_M, 240, RIVER_M, 320, 84, 410, 132, 500, 94, 600, 138, 700, 104),
  ],
  1,
).map((point, i) => ({ ...point, widthM: i >= 9 && i <= 24 ? 22 : 20 + (i % 3) * 5 }));

const BETWEEN_RIVERS = { ...at(0, 0), widthM: 900, lengthM: 190 };
const APPROACHES = { ...at(0, 0), widthM: 360, lengthM: 330 };
const BANKS = { ...at(0, 0), widthM: 1200, lengthM: 320 };
const PLAIN = { ...at(0, 210), widthM: 680, lengthM: 150 };
const BADLANDS = { ...at(0, RIDGE_M), widthM: 800, lengthM: 170 };

/** Low enough to drive over, and high enough to hide a hull. */
const DUNES = [line(60, 500, 130, 440), line(-90, 420, -150, 392), line(230, 240, 300, 200), line(-240, 250, -320, 262)]
  .concat([line(270, 430, 230, 470), line(-250, 420, -230, 470), line(260, 30, 300, 50), line(440, 180, 520, 190)])
  .map((points): Feature => ({ kind: 'ridge', points, widthM: 50, heightM: 4.5, cliffs: false, passes: [] }));

function mesa(heightM: number, widthM: number, ...pairs: number[]): Feature {
  return { kind: 'ridge', points: line(...pairs), widthM, heightM, cliffs: true, passes: [] };
}

export const DESERT_CROSSING: MapDefinition = {
  id: 'desert1km',
  name: 'Desert Crossing',
  summary: 'Five places on one road, through red ridges to a mud village between two rivers.',
  sizeM: 1000,
  seed: 5,
  symmetry: 'turn',
  rules: {
    minutes: 20,
    tickets: 360,
    majorityBleed: 8,
    modes: ['aas', 'invasion', 'destruction', 'territory', 'skirmish'],
  },
  palette: 'desert',
  moisture: 0.1,
  showpiece: { x: -10, z: 10 },
  localKinds: { palms: 'acacia', planter: 'well' },
  ground: { levelY: 4.6, rollM: 2.4 },

  features: [
    {
      kind: 'ridge',
      points: [
        ...line(-420, 318, -300, 340, -190, RIDGE_M, -95, 348),
        ...line(0, RIDGE_M, 95, 352, 190, RIDGE_M, 300, 312, 420, 330),
      ],
      widthM: 62,
      heightM: 30,
      cliffs: true,
      passes: PASSES.map((pass) => ({ ...pass, widthM: 38 })),
    },
    ...DUNES,
    mesa(24, 44, 340, 10, 375, 0),
    mesa(28, 52, 520, -10, 590, 20),
    mesa(20, 40, -370, 220, -400, 205),
    mesa(22, 42, 400, 215, 425, 225),
    { kind: 'pad', ...at(0, 0), widthM: 170, lengthM: 150, y: 3, blendM: 30 },
    { kind: 'river', points: RIVER, depthM: 2.6, bankY: 1.8, bankM: 7, valleyM: 46 },
    ...FORDS.map((ford): Feature => ({ kind: 'ford', name: 'Ford', ...ford, widthM: 26, lengthM: 26, depthM: 0.6 })),
    { kind: 'deck', name: 'Bridge', ...BRIDGE, y: 2.6, riseM: 0, style: 'girder' },
  ],

  bases: [{ ...at(0, 560), radiusM: 42, homePlaces: ['Outpost'] }],
  places: [
    { name: 'Outpost', twin: 'Relay', ...OUTPOST, radiusM: 22 },
    { name: 'Airfield', twin: 'Depot', ...AIRFIELD, radiusM: 30 },
    { name: 'Village', x: 0, z: 0, radiusM: 30 },
  ],
  links: [
    ['Outpost', 'Airfield'],
    ['Airfield', 'Village'],
  ],
  chokes: [
    ...[-26, 26].map((backM) => ({ name: 'Bridge end', ...at(0, RIVER_M + backM) })),
    ...[-210, 210].map((rightM) => ({ name: 'Ford bank', ...at(rightM, RIVER_M + 19) })),
  ],

  roads: [
    ...[-1, 1].flatMap((hand) => [
      {
        kind: 'track' as const,
        widthM: 5,
        points: [
          ...line(0, 498, hand * 90, 484, hand * 180, 410),
          ...line(hand * 192, 330, hand * 186, 270, hand * 214, 200, hand * 210, 124),
        ],
      },
      {
        kind: 'track' as const,
        widthM: 5,
        points: line(hand * 210, 100, hand * 208, 60, hand * 150, 20, hand * 110, 0),
      },
    ]),
    { kind: 'track', widthM: 6, points: [...line(110, 0), ...from(VILLAGE, 90, 0, 60, 0, 0, 0)] },
    {
      kind: 'paved',
      widthM: 8,
      points: [
        ...line(0, 520, 0, 496),
        ...from(OUTPOST, 0, 52, 0, 24, 0, -24, 0, -50),
        ...line(0, 360, 0, 322),
        ...from(AIRFIELD, 0, 56, 0, 30, 0, -40, 0, -66),
        ...line(0, 156, 0, RIVER_M + 21),
      ],
    },
    { kind: 'paved', widthM: 8, points: [...line(0, RIVER_M - 21, 0, 76), ...from(VILLAGE, 0, 64, 0, 46, 0, 0)] },
  ],

  sites: [
    { ...at(0, 560), blueprint: mainBase },
    { ...OUTPOST, blueprint: outpost },
    { ...AIRFIELD, blueprint: airstrip },
    { ...at(0, RIVER_M), blueprint: checkpoints },
    { ...VILLAGE, blueprint: mudVillage },
    ...[-210, 210].map((rightM) => ({ ...at(rightM, RIVER_M + 13), blueprint: walledFordBank(PROP.mudWall) })),
  ],

  scatter: [
    { blueprint: walledField, count: 10, radiusM: 19, within: BETWEEN_RIVERS },
    { blueprint: compound, count: 12, radiusM: 15, within: BETWEEN_RIVERS },
    { blueprint: compound, count: 6, radiusM: 15, within: PLAIN },
    { blueprint: caravan, count: 9, radiusM: 14, within: PLAIN },
    // Thorn round the Village lets rockets get near armour, which would otherwise rule the one road.
    { blueprint: lone(DESERT.thorns, 0.7, 1.1), count: 40, radiusM: 8, within: APPROACHES, slope: 0.15 },
    { blueprint: lone(DESERT.thorns, 0.7, 1.2), count: 26, radiusM: 10, within: BANKS, slope: 0.15 },
    { blueprint: lone(DESERT.thorns, 0.6, 1), count: 16, radiusM: 10 },
    { blueprint: lone(DESERT.hoodoo, 0.6, 1.4), count: 46, radiusM: 6, within: BADLANDS, clumpM: 60, slope: 0.2 },
    { blueprint: lone(DESERT.hoodoo, 0.6, 1.2), count: 26, radiusM: 6, clumpM: 80 },
    { blueprint: lone(PROP.crag, 0.6, 1.2), count: 34, radiusM: 10, clumpM: 110 },
    { blueprint: lone(DESERT.baobab), count: 46, radiusM: 9 },
    { blueprint: lone(PROP.acacia), count: 110, radiusM: 5, within: BANKS, clumpM: 50, slope: 0.15 },
    { blueprint: lone(PROP.acacia), count: 50, radiusM: 6, clumpM: 90 },
    { blueprint: lone(DESERT.termites), count: 60, radiusM: 5, clumpM: 70 },
    { blueprint: lone(PROP.boulders, 0.8, 1.3), count: 90, radiusM: 6, clumpM: 90 },
    { blueprint: lone(PROP.hulk), count: 8, radiusM: 6 },
  ],
};
