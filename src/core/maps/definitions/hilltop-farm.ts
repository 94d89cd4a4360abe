import { HALF_PI, PI } from '../../base/math.ts';
import { path, type Blueprint, type MapDefinition } from '../definition.ts';
import { lone } from '../sites/country.ts';
import {
  copse,
  cornfield,
  farmyard,
  hedgedWay,
  homePlots,
  orchard,
  pasture,
  plough,
  pondside,
  stubble,
} from '../sites/farmstead.ts';
import { WOODLAND } from '../sites/woodland.ts';

const NORTH = { name: 'north', x: -12, z: -236, mortar: { x: -50, z: -168 } };
const EAST = { name: 'east', x: 236, z: -24, mortar: { x: 163, z: -64 } };
const POND = { x: 30, z: 160 };

const CROPS: Partial<Record<string, Blueprint>> = { c: cornfield, s: stubble, p: plough, g: pasture, o: orchard };
const FIELD_XS = [-212, -154, -96, -40, 40, 96, 154, 212];
const FIELD_ZS = [-204, -150, -94, -38, 38, 94, 150, 204];

/** The fields as seen from above, north first: corn, stubble, plough, grazing and orchard. A dot is left alone. */
const FIELD_PLAN = [
  'g c p . s c g p',
  'p . g . c p s c',
  'c s p c s g . g',
  'g p o . . c . .',
  's c g . . p s g',
  'p g c s o c . .',
  'c s p g . g . c',
  'g p c s . p s g',
];

const FIELDS = FIELD_PLAN.flatMap((row, north) =>
  row.split(' ').flatMap((letter, west) => {
    const blueprint = CROPS[letter];
    return blueprint ? [{ x: FIELD_XS[west], z: FIELD_ZS[north], blueprint }] : [];
  }),
);

export const HILLTOP_FARM: MapDefinition = {
  id: 'hilltop',
  name: 'Hilltop Farm',
  summary: 'Wall in a farm on a knoll, and hold it against eight waves.',
  sizeM: 500,
  seed: 7,
  rules: {
    minutes: 15,
    tickets: 200,
    points: 800,
    maxSquads: 6,
    modes: ['hold'],
    siege: { dump: { x: -7, z: 18 }, approaches: [NORTH, EAST] },
  },
  palette: 'farmland',
  showpiece: { x: -12, z: -2 },
  moisture: 0.66,
  ground: { levelY: 2.6, rollM: 0.6 },
  features: [
    { kind: 'hill', x: 0, z: 0, flatM: 42, radiusM: 120, heightM: 10 },
    { kind: 'pit', ...POND, radiusM: 30, floorRadiusM: 8, floorY: -1.8, steps: 1 },
  ],
  bases: [
    { x: 0, z: 0, radiusM: 20, heading: 0, homePlaces: ['HQ'] },
    { x: NORTH.x, z: NORTH.z, radiusM: 12, heading: PI, homePlaces: ['HQ'] },
  ],
  places: [{ name: 'HQ', x: 0, z: 0, radiusM: 22 }],
  roads: [
    { kind: 'track', widthM: 5, points: path(-12, -250, -12, -190, 0, -130, 0, -30) },
    { kind: 'track', widthM: 4, points: path(250, -24, 190, -24, 130, 0, 30, 0) },
  ],
  sites: [
    { x: 0, z: 0, blueprint: farmyard },
    { x: 0, z: -46, blueprint: hedgedWay(64) },
    { x: -2, z: -134, heading: -0.19, blueprint: hedgedWay(56) },
    { x: 46, z: 0, heading: HALF_PI, blueprint: hedgedWay(64) },
    { x: 136, z: -3, heading: HALF_PI - 0.37, blueprint: hedgedWay(56) },
    { x: -150, z: -140, blueprint: copse },
    { x: 150, z: 110, blueprint: copse },
    { ...POND, blueprint: pondside },
    { x: 0, z: 0, blueprint: homePlots },
    ...FIELDS,
  ],
  scatter: [{ blueprint: lone(WOODLAND.oak), count: 14, radiusM: 9, slope: 0.2 }],
  chokes: [
    { name: 'Lane', x: 0, z: -70, heading: 0 },
    { name: 'Track', x: 70, z: 0, heading: HALF_PI },
  ],
};
