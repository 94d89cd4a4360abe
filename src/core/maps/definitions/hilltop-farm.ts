import { PI } from '../../base/math.ts';
import { path, type MapDefinition } from '../definition.ts';

const NORTH = { name: 'north', x: -12, z: -236, mortar: { x: -50, z: -168 } };
const EAST = { name: 'east', x: 236, z: -24, mortar: { x: 163, z: -64 } };
const POND = { x: 30, z: 160 };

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
  chokes: [
    { name: 'Lane', x: 0, z: -70, heading: 0 },
    { name: 'Track', x: 70, z: 0, heading: PI / 2 },
  ],
};
