import { HALF_PI, PI } from '../../base/math.ts';
import type { Coast, Shore } from '../../terrain/features.ts';
import { level, path, type MapDefinition } from '../definition.ts';
import type { Ship } from '../landing.ts';
import {
  assaultShip,
  canalPost,
  COAST,
  cove,
  croft,
  defendedBeach,
  fishingVillage,
  harbour,
  lightStation,
  pasture,
  radarStation,
  stoneCircle,
} from '../sites/coast.ts';
import { lone } from '../sites/country.ts';
import { mainBase } from '../sites/military.ts';
import { PROP } from '../sites/prop-types.ts';

const SHIP: Ship = { x: -470, z: -300, heading: 0, widthM: 28, lengthM: 150, deckY: 9, wellM: 28 };

/** Each is on the waterline, and faces inland. */
const WEST_BEACH = { x: -322, z: -80, heading: HALF_PI };
const NORTH_COVE = { x: -163, z: -308, heading: 0.75 * PI };
const QUAY = { x: 305, z: -32, heading: -HALF_PI };

const VILLAGE = { x: -215, z: -110 };
const LIGHTHOUSE = { x: 40, z: -405 };
const RADAR_HILL = { x: 60, z: -130 };
const BRIDGEHEAD = { x: 0, z: 280 };
const CANAL_Z = 351;
const BRIDGE_Y = 11;
const MAINLAND = { x: 0, z: 490, heading: 0, widthM: 1200, lengthM: 220 };

function shore(kind: Shore, ...coordinates: number[]): Coast['points'] {
  return path(...coordinates).map((point) => ({ ...point, shore: kind }));
}

/** Clockwise from the mainland's west end. */
const OUTLINE: Coast['points'] = [
  ...shore('cliff', -660, 660, -660, 440, -540, 450, -470, 420, -390, 428, -330, 400, -215, 378, -205, 325, -240, 260),
  ...shore('cliff', -225, 190, -280, 120, -296, 50, -338, 14),
  ...shore('beach', -336, -2, -326, -40, -324, -80, -326, -120),
  ...shore('cliff', -338, -162, -334, -200, -280, -226, -258, -278, -226, -296),
  ...shore('cove', -198, -282, -186, -288, -143, -331),
  ...shore('cliff', -137, -344, -150, -385, -96, -404, -50, -446, 6, -470, 70, -466, 115, -425, 130, -360, 190, -312),
  ...shore('cliff', 212, -244, 280, -198, 332, -156, 338, -102),
  ...shore('quay', 305, -86),
  ...shore('beach', 305, 22),
  ...shore('cliff', 308, 50, 336, 78, 312, 140, 256, 190, 242, 270, 205, 325, 215, 378, 340, 405, 420, 396, 480, 428),
  ...shore('cliff', 660, 440, 660, 660),
];

const SEA_STACKS = path(
  -358,
  -178,
  -352,
  26,
  -300,
  -250,
  -176,
  -398,
  -30,
  -482,
  104,
  -470,
  150,
  -392,
  236,
  -262,
  358,
  92,
  -262,
  200,
);

export const PENINSULA: MapDefinition = {
  id: 'peninsula',
  name: 'Peninsula',
  summary: 'An assault from the sea on three beaches, against a garrison that holds every place.',
  sizeM: 1200,
  seed: 17,
  rules: { minutes: 24, modes: ['invasion'] },
  palette: 'coast',
  moisture: 0.67,
  localKinds: { palms: 'wind-oak' },
  ground: { levelY: 13, rollM: 2.5 },

  // The land is shaped first, so that nothing spills over the coast that is then cut from it.
  features: [
    { kind: 'hill', ...RADAR_HILL, radiusM: 150, flatM: 40, heightM: 18 },
    { kind: 'hill', x: 30, z: -420, radiusM: 130, flatM: 56, heightM: 6 },
    { kind: 'hill', x: -120, z: 110, radiusM: 85, heightM: 9 },
    { kind: 'hill', x: 140, z: 170, radiusM: 70, heightM: 7 },
    { kind: 'hill', x: -90, z: -260, radiusM: 60, heightM: 5 },
    { kind: 'hill', x: -360, z: 540, radiusM: 130, heightM: 16 },
    { kind: 'hill', x: 340, z: 530, radiusM: 120, heightM: 14 },
    level(VILLAGE.x - 10, VILLAGE.z + 10, 130, 110, 6.5, 50),
    level(262, -34, 100, 116, 2, 60),
    level(0, 330, 90, 160, BRIDGE_Y, 40),
    { kind: 'coast', points: OUTLINE, depthM: 6 },
    {
      kind: 'river',
      points: path(-250, CANAL_Z, 250, CANAL_Z).map((point) => ({ ...point, widthM: 42 })),
      depthM: 4,
      bankY: 22,
      bankM: 12,
      valleyM: 13,
    },
    {
      kind: 'deck',
      name: 'Canal Bridge',
      x: 0,
      z: CANAL_Z,
      heading: 0,
      widthM: 12,
      lengthM: 66,
      y: BRIDGE_Y,
      riseM: 0.8,
      style: 'girder',
    },
  ],

  bases: [
    { x: SHIP.x, z: SHIP.z, radiusM: 56, heading: SHIP.heading, homePlaces: ['Village', 'Lighthouse', 'Harbour'] },
    { x: 0, z: 500, radiusM: 42, heading: 0, homePlaces: ['Bridgehead'] },
  ],
  landing: {
    ship: SHIP,
    mooring: { x: -438, z: -222, radiusM: 26 },
    beaches: [
      { name: 'West Beach', ...WEST_BEACH, place: 'Village', takesVehicles: true, via: [] },
      {
        name: 'North Cove',
        ...NORTH_COVE,
        place: 'Lighthouse',
        takesVehicles: false,
        via: path(-420, -170, -380, -230, -300, -350),
      },
      {
        name: 'Harbour Quay',
        ...QUAY,
        place: 'Harbour',
        takesVehicles: true,
        via: path(-420, -170, -380, -230, -200, -450, -20, -530, 140, -500, 390, -190, 420, -90),
      },
    ],
  },
  places: [
    { name: 'Village', ...VILLAGE, radiusM: 32 },
    { name: 'Lighthouse', ...LIGHTHOUSE, radiusM: 24 },
    { name: 'Harbour', x: 250, z: -45, radiusM: 30 },
    { name: 'Radar Hill', ...RADAR_HILL, radiusM: 26 },
    { name: 'Bridgehead', ...BRIDGEHEAD, radiusM: 28 },
  ],
  links: [
    ['Village', 'Radar Hill'],
    ['Lighthouse', 'Radar Hill'],
    ['Harbour', 'Radar Hill'],
    ['Bridgehead', 'Radar Hill'],
    ['Village', 'Bridgehead'],
    ['Harbour', 'Bridgehead'],
  ],
  chokes: [{ name: 'Bridge end', x: 0, z: 314, heading: 0 }],

  roads: [
    { kind: 'track', widthM: 6, points: path(-290, -80, -262, -80, -236, -72, -196, -66, -160, -76, -142, -76) },
    { kind: 'track', widthM: 6, points: path(-150, -110, -130, -40, -190, 60, -170, 190, -50, 232, 0, 232) },
    { kind: 'track', widthM: 6, points: path(200, -45, 170, 20, 215, 110, 190, 215, 50, 232, 0, 232) },
    { kind: 'track', widthM: 5, points: path(60, -130, 60, -200, 20, -280, 40, -340, 40, -392) },
    {
      kind: 'paved',
      widthM: 7,
      points: path(-192, -110, -120, -110, -40, -130, 60, -130, 130, -130, 170, -45, 224, -45),
    },
    { kind: 'paved', widthM: 7, points: path(60, -130, 60, -40, 20, 60, 0, 170, 0, 318) },
    { kind: 'paved', widthM: 7, points: path(0, 384, 0, 460) },
  ],

  sites: [
    { x: SHIP.x, z: SHIP.z, heading: SHIP.heading, blueprint: assaultShip(SHIP) },
    { x: 0, z: 500, blueprint: mainBase },
    { ...WEST_BEACH, blueprint: defendedBeach },
    { ...NORTH_COVE, blueprint: cove },
    { ...QUAY, blueprint: harbour },
    { ...VILLAGE, heading: HALF_PI, blueprint: fishingVillage },
    { ...LIGHTHOUSE, blueprint: lightStation },
    { ...RADAR_HILL, blueprint: radarStation },
    { ...BRIDGEHEAD, blueprint: canalPost },
    ...SEA_STACKS.map((point) => ({ ...point, blueprint: lone(COAST.seaStack, 0.7, 1.2) })),
  ],
  scatter: [
    { blueprint: croft, count: 12, radiusM: 22 },
    { blueprint: pasture, count: 26, radiusM: 17, slope: 0.14 },
    { blueprint: stoneCircle, count: 2, radiusM: 13 },
    { blueprint: lone(COAST.gorse, 0.7, 1.2), count: 70, radiusM: 12, clumpM: 110, slope: 0.25 },
    { blueprint: lone(COAST.firs), count: 150, radiusM: 8, clumpM: 90, slope: 0.25 },
    { blueprint: lone(COAST.firs), count: 90, radiusM: 7, clumpM: 120, slope: 0.25, within: MAINLAND },
    { blueprint: lone(PROP.crag, 0.6, 1.1), count: 26, radiusM: 11, clumpM: 130, slope: 0.25 },
    { blueprint: lone(PROP.boulders, 0.9, 1.4), count: 110, radiusM: 6, slope: 0.3 },
    { blueprint: lone(COAST.oak), count: 90, radiusM: 6, clumpM: 70, slope: 0.3 },
  ],
};
