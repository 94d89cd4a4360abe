import { HALF_PI, PI } from '../../base/math.ts';
import { path } from '../definition.ts';
import type { PropType, Site } from '../site.ts';
import { GORGE } from './gorge-props.ts';
import { PROP } from './prop-types.ts';

/** Rows of houses, from the rim back: which way each faces, and the stretches of it on the left and on the right. */
const ROWS = [
  {
    z: 30,
    heading: PI,
    stretches: [
      [-84, -60],
      [-53, -29],
      [30, 62],
      [69, 93],
    ],
  },
  {
    z: 49,
    heading: 0,
    stretches: [
      [-92, -68],
      [-61, -37],
      [52, 84],
    ],
  },
  {
    z: 58,
    heading: PI,
    stretches: [
      [-84, -68],
      [-61, -37],
      [52, 76],
    ],
  },
  {
    z: 76,
    heading: PI,
    stretches: [
      [-78, -46],
      [-39, -9],
      [52, 76],
    ],
  },
  {
    z: 100,
    heading: 0,
    stretches: [
      [-66, -41],
      [-34, -9],
      [9, 34],
      [41, 73],
    ],
  },
  {
    z: 109,
    heading: PI,
    stretches: [
      [-58, -41],
      [-34, -9],
      [9, 34],
      [41, 57],
    ],
  },
  {
    z: 126,
    heading: 0,
    stretches: [
      [-26, -9],
      [9, 34],
    ],
  },
];

/** One rim's half of a town. The origin is the middle of its bridge, whose end is behind. */
export function hillTown(site: Site): void {
  site.reserve(0, 76, 196, 120);
  site.clear(0, 72, 156, 92);
  site.patch('paving', 0, 78, 14, 114);
  site.patch('paving', 0, 88, 174, 12);
  site.patch('paving', 6, 46, 84, 48);
  for (const [x, z, widthM] of [
    [-62, 39.5, 56],
    [70, 39.5, 48],
    [-58, 67, 48],
  ])
    site.patch('paving', x, z, widthM, 9);

  for (const { z, heading, stretches } of ROWS) {
    for (const [fromX, toX] of stretches) terrace(site, fromX, toX, z, heading);
  }
  for (const { x, z } of path(-72, 39.5, -46, 39.5, 58, 39.5, -52, 67, 64, 67, -18, 117.5, 22, 117.5)) {
    site.put(GORGE.washing, x, z, { heading: site.jitter(0.2), lengthM: 10 });
  }
  for (const z of [74, 102, 126])
    site.put(PROP.bunting, 0, z, { heading: HALF_PI + site.jitter(0.15), lengthM: 18, heightM: 5.6 });
  piazza(site);
  gardens(site);
}

function terrace(site: Site, fromX: number, toX: number, z: number, heading: number): void {
  const count = Math.round((toX - fromX) / 8);
  const widthM = (toX - fromX) / count;
  for (let i = 0; i < count; i++) {
    const x = fromX + (i + 0.5) * widthM;
    const type: PropType = site.chance(Math.abs(x) < 45 ? 0.45 : 0.15) ? GORGE.cafe : GORGE.house;
    const fit = { heading, widthM, lengthM: site.pick([7.4, 9, 9]), heightM: site.pick([3.8, 6.3, 6.3, 6.9, 9.2]) };
    site.put(type, x, z, fit);
  }
}

/** Open to the gorge, with the church on its right and cafés on its left. */
function piazza(site: Site): void {
  for (const hand of [-1, 1]) {
    site.run(PROP.parapet, hand * 5, 0, hand * 5, 20);
    site.run(GORGE.dryWall, hand * 7, 22, hand * 17, 23);
    site.put(GORGE.tub, hand * 11, 60);
    site.put(GORGE.cypress, hand * 19, 25);
    site.put(PROP.sandbags, hand * 12, 37, { heading: hand * 0.2 });
    site.put(PROP.lamp, hand * 8, 40);
    site.put(PROP.lamp, hand * 8, 83);
  }
  site.put(GORGE.keep, 24.5, 28, { heading: PI });
  site.put(GORGE.church, 30, 71, { heading: -HALF_PI });
  site.put(GORGE.campanile, 41, 60, { heading: -HALF_PI });
  site.put(GORGE.cypressRow, 27, 60, { heading: HALF_PI, lengthM: 14 });
  site.put(PROP.fountain, -18, 46, { widthM: 6, lengthM: 6 });
  site.put(GORGE.tub, -24, 27);
  site.put(GORGE.pine, -27, 37);
  site.put(GORGE.pine, 33, 43);
  site.put(GORGE.jars, 24, 35, { heading: HALF_PI });
  site.put(PROP.cart, -19, 33, { heading: 1.2 });
  site.put(PROP.bunting, -22.5, 44.5, { heading: 1.27, lengthM: 30 });
  site.put(GORGE.van, 18, 43, { heading: 1.1 });
  site.put(GORGE.van, -12, 85, { heading: HALF_PI });
  for (const { x, z } of path(-32, 47, -31, 53, -32, 59, -25, 57, -27, 66, -20, 66)) site.put(GORGE.table, x, z);
  for (const x of [20, 26, 32]) site.put(PROP.stall, x, 50);
}

function gardens(site: Site): void {
  for (const hand of [-1, 1]) {
    site.put(GORGE.cypressRow, hand * 9, 146, { lengthM: 22 });
    site.put(GORGE.pine, hand * 100, 34);
    site.put(GORGE.pine, hand * 86, 70);
    site.put(GORGE.oliveRow, hand * 52, 124, { heading: HALF_PI });
    site.run(GORGE.dryWall, hand * 38, 131, hand * 68, 131);
    site.put(GORGE.cypress, hand * 78, 99);
    site.green(hand * 70, 118, 20, 0.2);
  }
}

/** A miller's yard at one end of a footbridge. The origin is the bridge's middle. */
export function waterMill(site: Site): void {
  site.reserve(0, 28, 76, 40);
  site.roundPatch('paving', 0, 25, 26, 16);
  site.put(GORGE.house, 19, 17, { heading: -HALF_PI, widthM: 10, lengthM: 13, heightM: 7 });
  site.put(GORGE.house, 29, 20, { heading: PI, widthM: 7, lengthM: 7, heightM: 3.8 });
  site.put(PROP.waterWheel, 19, 9.4, { heading: HALF_PI });
  site.run(GORGE.dryWall, -7, 19, -22, 19);
  site.put(GORGE.jars, 14, 27, { heading: HALF_PI });
  site.put(PROP.cart, -13, 29, { heading: 0.6 });
  site.put(GORGE.pine, -27, 25);
  site.put(GORGE.cypress, 30, 28);
  site.put(PROP.boat, -13, 6, { heading: 1.3 });
}
