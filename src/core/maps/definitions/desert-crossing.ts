import { offset, PI, type Point } from '../../base/math.ts';
import type { Feature } from '../../terrain/features.ts';
import { rounded } from '../../terrain/shapes.ts';
import { path, type MapDefinition } from '../definition.ts';
import { lone } from '../sites/country.ts';
import { mainBase } from '../sites/military.ts';
import { PROP } from '../sites/prop-types.ts';

/** The road's heading. Everything here is measured along it and across it, from the Village. */
const NORTH_EAST = PI / 4;

/** A spot `backM` down the road toward BLUFOR's base and `rightM` to its south-east, facing up the road. */
function at(rightM: number, backM: number): Point & { heading: number } {
  return { ...offset({ x: 0, z: 0 }, NORTH_EAST, -backM, rightM), heading: NORTH_EAST };
}

function line(...pairs: number[]): Point[] {
  return path(...pairs).map(({ x, z }) => offset({ x: 0, z: 0 }, NORTH_EAST, -z, x));
}

const RIVER_M = 112;
const RIDGE_M = 328;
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
  rules: { minutes: 20, tickets: 400, modes: ['aas', 'invasion', 'destruction', 'territory', 'skirmish'] },
  palette: 'desert',
  moisture: 0.1,
  ground: { levelY: 4.6, rollM: 2.4 },

  features: [
    {
      kind: 'ridge',
      points: line(
        -420,
        318,
        -300,
        340,
        -190,
        RIDGE_M,
        -95,
        336,
        0,
        RIDGE_M,
        95,
        334,
        190,
        RIDGE_M,
        300,
        312,
        420,
        330,
      ),
      widthM: 62,
      heightM: 30,
      cliffs: true,
      passes: PASSES.map((pass) => ({ ...pass, widthM: 38 })),
    },
    mesa(24, 44, 340, 10, 375, 0),
    mesa(28, 52, 520, -10, 590, 20),
    mesa(20, 40, -370, 220, -400, 205),
    mesa(22, 42, 400, 215, 425, 225),
    { kind: 'pad', ...at(0, 0), widthM: 170, lengthM: 150, y: 3, blendM: 30 },
    { kind: 'river', points: RIVER, depthM: 2.6, bankY: 1.8, bankM: 7, valleyM: 46 },
    ...FORDS.map((ford): Feature => ({ kind: 'ford', name: 'Ford', ...ford, widthM: 26, lengthM: 26, depthM: 0.6 })),
    { kind: 'deck', name: 'Bridge', ...BRIDGE, y: 2.6, riseM: 0 },
  ],

  bases: [{ ...at(0, 560), radiusM: 42, homePlaces: ['Outpost'] }],
  places: [
    { name: 'Outpost', twin: 'Relay', ...at(0, 420), radiusM: 22 },
    { name: 'Airfield', twin: 'Depot', ...at(0, 232), radiusM: 30 },
    { name: 'Village', x: 0, z: 0, radiusM: 30 },
  ],
  links: [
    ['Outpost', 'Airfield'],
    ['Airfield', 'Village'],
  ],
  chokes: [
    ...PASSES.map((pass) => ({ name: 'Pass', ...pass })),
    ...[-26, 26].map((backM) => ({ name: 'Bridge end', ...at(0, RIVER_M + backM) })),
    ...[-210, 210].map((rightM) => ({ name: 'Ford bank', ...at(rightM, RIVER_M + 18) })),
  ],

  roads: [
    ...[-1, 1].flatMap((hand) => [
      {
        kind: 'track' as const,
        widthM: 5,
        points: line(
          0,
          478,
          hand * 90,
          470,
          hand * 180,
          410,
          hand * 192,
          330,
          hand * 186,
          270,
          hand * 214,
          200,
          hand * 210,
          124,
        ),
      },
      {
        kind: 'track' as const,
        widthM: 5,
        points: line(hand * 210, 100, hand * 208, 60, hand * 150, 20, hand * 110, 0),
      },
    ]),
    { kind: 'track', widthM: 6, points: line(110, 0, 24, 0) },
    { kind: 'paved', widthM: 8, points: line(0, 520, 0, 380, -6, 330, 0, 280, 0, RIVER_M + 21) },
    { kind: 'paved', widthM: 8, points: line(0, RIVER_M - 21, 0, 66) },
  ],

  sites: [{ ...at(0, 560), blueprint: mainBase }],
  scatter: [{ blueprint: lone(PROP.crag, 0.6, 1.3), count: 50, radiusM: 10, clumpM: 110 }],
};
