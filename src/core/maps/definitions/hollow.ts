import { HALF_PI, PI } from '../../base/math.ts';
import type { Feature } from '../../terrain/features.ts';
import { rounded } from '../../terrain/shapes.ts';
import { path, type MapDefinition } from '../definition.ts';
import { lone } from '../sites/country.ts';
import { PROP } from '../sites/prop-types.ts';
import { bivouac, brookHamlet, clearing, fordInn, WOODLAND } from '../sites/woodland.ts';

const BASE = { x: -215, z: 215, heading: PI / 4 };
const CLEARING = { x: 150, z: 60 };
const FORD = { x: 0, z: 115 };
const STEEPEST = 0.7;

/** The brook from the Hamlet southward. It can be waded anywhere, slowly. */
const BROOK = rounded(path(0, 0, 0, 24, 22, 56, 0, 92, 0, 138, -26, 172, 8, 215, -6, 270), 2).map((point) => ({
  ...point,
  widthM: 9.5,
}));

/** Gullies down the east ridge's inner flank: dead ground that leads almost to its crest. */
const DRAWS = [-56, -20, 38, 68, 98].map((z): Feature => ({
  kind: 'ridge',
  points: path(102, z + 6, 132, z),
  widthM: 30,
  heightM: -5,
  cliffs: false,
  passes: [],
}));

export const HOLLOW: MapDefinition = {
  id: 'hollow',
  name: 'The Hollow',
  summary: 'Infantry alone, at arm’s length, in a gully between two wooded ridges.',
  sizeM: 500,
  seed: 3,
  symmetry: 'turn',
  rules: {
    minutes: 12,
    tickets: 280,
    points: 1000,
    maxSquads: 9,
    infantryOnly: true,
    closeCountry: true,
    modes: ['aas', 'raas'],
  },
  palette: 'forest',
  moisture: 0.78,
  ground: { levelY: 4, rollM: 1.4 },

  features: [
    { kind: 'ridge', points: path(150, -100, 150, 100), widthM: 170, heightM: 16, cliffs: false, passes: [] },
    ...DRAWS,
    { kind: 'pad', ...CLEARING, heading: 0, widthM: 30, lengthM: 34, blendM: 22 },
    { kind: 'pad', x: 0, z: 0, heading: 0, widthM: 76, lengthM: 70, y: 1.6, blendM: 24 },
    { kind: 'pad', ...FORD, heading: 0, widthM: 56, lengthM: 50, y: 1.5, blendM: 24 },
    { kind: 'river', points: BROOK, depthM: 0.75, bankY: 1.3, bankM: 5, valleyM: 36 },
    { kind: 'ford', name: 'Ford', ...FORD, heading: HALF_PI, widthM: 10, lengthM: 12, depthM: 0.3 },
    {
      kind: 'deck',
      name: 'Footbridge',
      x: 0,
      z: 0,
      heading: HALF_PI,
      widthM: 4,
      lengthM: 20,
      y: 1.4,
      riseM: 0.6,
      footOnly: true,
    },
  ],

  bases: [{ ...BASE, radiusM: 30, homePlaces: ['West Clearing', 'Ford'] }],
  places: [
    { name: 'Ford', twin: 'Mill', ...FORD, radiusM: 20 },
    { name: 'East Clearing', twin: 'West Clearing', ...CLEARING, radiusM: 18 },
    { name: 'Hamlet', x: 0, z: 0, radiusM: 22 },
  ],
  links: [
    ['Ford', 'Hamlet'],
    ['East Clearing', 'Hamlet'],
  ],
  chokes: [
    { name: 'Lane', x: -62, z: 48, heading: PI / 4 },
    { name: 'Ford bank', x: -16, z: 115, heading: HALF_PI },
  ],

  roads: [
    { kind: 'track', widthM: 4, points: path(-200, 200, -168, 176, -100, 96, -62, 48, -34, 2, -12, 0) },
    { kind: 'track', widthM: 4, points: path(-168, 176, -100, 166, -40, 115, -7, 115) },
    { kind: 'track', widthM: 3, points: path(7, 115, 40, 115, 84, 140, 140, 134, 150, 100, 150, 76) },
    { kind: 'track', widthM: 3, points: path(34, -2, 70, 10, 110, 10, 150, 16, 150, 44) },
    { kind: 'track', widthM: 3, points: path(150, 16, 160, -40, 146, -100, 168, -176) },
  ],

  sites: [
    { ...BASE, blueprint: bivouac },
    { x: 0, z: 0, blueprint: brookHamlet },
    { ...FORD, blueprint: fordInn },
    { ...CLEARING, blueprint: clearing },
  ],

  // Woods claim less room than they fill, so that they close up into a forest.
  scatter: [
    ...[-150, 150].map((x) => ({
      blueprint: lone(WOODLAND.firWood, 0.95, 1.15),
      count: 44,
      radiusM: 9,
      within: { x, z: 70, heading: 0, widthM: 96, lengthM: 170 },
      slope: STEEPEST,
    })),
    { blueprint: lone(WOODLAND.beechWood, 0.9, 1.1), count: 14, radiusM: 9, clumpM: 90, slope: STEEPEST },
    { blueprint: lone(WOODLAND.oakWood, 0.9, 1.15), count: 80, radiusM: 9, slope: STEEPEST },
    { blueprint: lone(WOODLAND.oakWood, 0.5, 0.62), count: 60, radiusM: 5, slope: STEEPEST },
    { blueprint: lone(WOODLAND.fallenTree), count: 26, radiusM: 5, slope: 0.3 },
    { blueprint: lone(PROP.boulders), count: 26, radiusM: 4, slope: STEEPEST },
    { blueprint: lone(WOODLAND.logs), count: 8, radiusM: 4 },
    { blueprint: lone(WOODLAND.aspen), count: 40, radiusM: 3, clumpM: 50, slope: STEEPEST },
    { blueprint: lone(WOODLAND.oak), count: 24, radiusM: 4, slope: STEEPEST },
  ],
};
