import { HALF_PI, PI, TAU } from '../../base/math.ts';
import type { Blueprint } from '../definition.ts';
import type { Site } from '../site.ts';
import { GORGE } from './gorge-props.ts';
import { PROP, type } from './prop-types.ts';
import { WOODLAND } from './woodland.ts';

export const FARMSTEAD = {
  hedge: type('hedge', 'thicket', 3, 14, 2.2),
  silo: type('farm-silo', 'solid', 5, 5, 11),
  hayShed: type('hay-shed', 'building', 7, 12, 4.6),
  tractor: type('tractor', 'cover', 2.4, 4, 1.4),
  bales: type('round-bales', 'cover', 1.8, 4, 1.4),
  trough: type('trough', 'cover', 1.1, 3.4, 0.8),
  scarecrow: type('scarecrow', 'decor', 1, 1, 2.6),
  corn: type('standing-corn', 'decor', 20, 20, 0.8),
  cattle: type('cattle', 'decor', 14, 14, 1.5),
  poultry: type('poultry', 'decor', 6, 6, 0.5),
} as const;

/** A field's size, without its headlands. */
const FIELD_M = { width: 48, length: 44 } as const;

function buildings(site: Site): void {
  site.put(WOODLAND.cottage, -30, -6, { heading: HALF_PI, widthM: 13, lengthM: 8, heightM: 5.8 });
  site.put(WOODLAND.cottage, -29, 5, { heading: HALF_PI, widthM: 7.5 });
  site.put(WOODLAND.barn, -17, -29, { heading: PI, widthM: 9, lengthM: 12, heightM: 4.6 });
  site.put(FARMSTEAD.silo, -26, -25);
  site.put(FARMSTEAD.hayShed, 15, 31, { heading: HALF_PI });
  site.put(WOODLAND.barn, -21, 30, { heading: 0.5, widthM: 6, lengthM: 8, heightM: 3 });
  site.put(PROP.windPump, 30, 24);
}

/** Buildings to the west and south, and low walls toward the two approaches. The middle is left to build on. */
export function farmyard(site: Site): void {
  site.reserve(0, 0, 100, 100);
  site.clear(0, 0, 46, 46);
  site.roundPatch('dirt', -3, 0, 50, 44);
  site.roundPatch('dirt', 6, 20, 36, 18);
  site.roundPatch('dirt', -9, -20, 26, 20);
  site.patch('paving', -23, -2, 6, 22);
  buildings(site);

  site.run(GORGE.dryWall, 7, -27, 19, -27);
  site.run(GORGE.dryWall, 27, -19, 27, -7);
  site.run(GORGE.dryWall, 27, 7, 27, 16);
  site.run(GORGE.dryWall, -10, -27, -7, -27);
  site.put(FARMSTEAD.bales, 26, -26, { heading: -PI / 4 });
  site.put(FARMSTEAD.tractor, 2, 27, { heading: -0.6 });
  site.put(PROP.cart, -4, 31, { heading: -0.3 });
  site.put(PROP.well, -21, -15);
  site.put(FARMSTEAD.trough, 23, 20, { heading: 0.7 });
  site.put(WOODLAND.logs, -27, 13, { heading: HALF_PI });
  site.put(FARMSTEAD.poultry, -21, 14);
  site.put(GORGE.washing, -35, 16);
  site.put(WOODLAND.oak, -36, -19);
  site.put(WOODLAND.beech, -31, 24);
  site.put(WOODLAND.oak, 15, -35);
  site.put(WOODLAND.appleTree, 34, 13);

  site.patch('field', -43, 0, 10, 22);
  site.put(PROP.crops, -43, 0, { widthM: 10, lengthM: 22 });
  site.run(WOODLAND.fence, -49, -12, -49, 12);
  site.put(WOODLAND.beehives, -6, 39, { heading: HALF_PI });
  for (const [x, z] of [
    [5, -28],
    [28, 5],
    [-21, 7],
    [8, 25],
    [21, -28],
    [4, 4],
    [-4, -4],
  ])
    site.put(PROP.lamp, x, z);
}

/** Hedges down both sides of a way that runs ahead, with a gateway or a tree now and then. */
export function hedgedWay(lengthM: number): Blueprint {
  return (site) => {
    for (const hand of [-1, 1]) {
      for (let fromM = hand > 0 ? 0 : 6; fromM + 24 <= lengthM; fromM += 32) {
        for (const alongM of [7, 17]) site.put(FARMSTEAD.hedge, hand * 8, -fromM - alongM);
        if (site.chance(0.5))
          site.put(site.pick([WOODLAND.oak, WOODLAND.aspen]), hand * 9, -fromM - site.between(4, 20));
      }
    }
  };
}

/** A wall, a fence or a hedge along the back and the left of a field. Its corners stay open. */
function bound(site: Site): void {
  const [x, z] = [-FIELD_M.width / 2 - 3, FIELD_M.length / 2 + 3];
  site.reserve(0, 0, FIELD_M.width + 6, FIELD_M.length + 6);
  site.clear(0, 0, FIELD_M.width, FIELD_M.length);
  site.run(site.pick([GORGE.dryWall, WOODLAND.fence, FARMSTEAD.hedge]), x + 9, z, -x - 12, z);
  site.run(site.pick([GORGE.dryWall, WOODLAND.fence]), x, -z + 12, x, z - 9);
  if (site.chance(0.6)) site.put(site.pick([WOODLAND.oak, WOODLAND.oak, WOODLAND.beech]), x, z - 7);
}

function overQuarters(visit: (x: number, z: number) => void): void {
  for (const right of [-1, 1])
    for (const back of [-1, 1]) visit((right * FIELD_M.width) / 4, (back * FIELD_M.length) / 4);
}

const QUARTER = { widthM: FIELD_M.width / 2, lengthM: FIELD_M.length / 2 };

/** Small plots and paddocks between the yard and the fields. */
export function homePlots(site: Site): void {
  for (const [x, z] of [
    [52, -28],
    [32, -54],
    [-12, 57],
    [-55, 34],
  ]) {
    site.clear(x, z, QUARTER.widthM, QUARTER.lengthM);
    site.patch('wheat', x, z, QUARTER.widthM, QUARTER.lengthM);
    site.put(FARMSTEAD.corn, x, z, QUARTER);
  }
  site.put(FARMSTEAD.scarecrow, 48, -26, { heading: 4 });

  site.clear(22, 54, 30, 22);
  site.put(FARMSTEAD.cattle, 16, 54);
  site.put(FARMSTEAD.cattle, 29, 53, { heading: 1 });
  site.run(WOODLAND.fence, 6, 43, 37, 43);
  site.run(WOODLAND.fence, 37, 43, 37, 65);
  site.run(WOODLAND.fence, 6, 65, 37, 65);

  site.clear(-40, -48, 26, 22);
  site.put(WOODLAND.sheep, -44, -46);
  site.put(WOODLAND.sheep, -34, -50, { heading: 1 });
  site.run(GORGE.dryWall, -54, -36, -54, -60);
  site.run(GORGE.dryWall, -54, -60, -28, -60);

  for (const x of [46, 54, 62]) for (const z of [22, 30, 38]) site.put(WOODLAND.appleTree, x + site.jitter(1), z);
  for (const [x, z] of [
    [-35, 46],
    [-30, 52],
    [-40, 54],
  ])
    site.put(PROP.hay, x, z);
}

export function cornfield(site: Site): void {
  bound(site);
  site.patch('wheat', 0, 0, FIELD_M.width, FIELD_M.length);
  overQuarters((x, z) => site.put(FARMSTEAD.corn, x, z, QUARTER));
  site.put(FARMSTEAD.scarecrow, site.jitter(14), site.jitter(14), { heading: site.between(2, 4) });
}

export function stubble(site: Site): void {
  bound(site);
  site.patch('wheat', 0, 0, FIELD_M.width, FIELD_M.length);
  overQuarters((x, z) =>
    site.put(site.pick([FARMSTEAD.bales, FARMSTEAD.bales, PROP.hay]), x + site.jitter(6), z + site.jitter(6), {
      heading: site.jitter(PI),
    }),
  );
}

export function plough(site: Site): void {
  bound(site);
  site.patch('field', 0, 0, FIELD_M.width, FIELD_M.length);
  overQuarters((x, z) => site.put(PROP.crops, x, z, QUARTER));
}

export function pasture(site: Site): void {
  bound(site);
  const stock = site.pick([WOODLAND.sheep, FARMSTEAD.cattle]);
  overQuarters((x, z) => site.chance(0.7) && site.put(stock, x, z, { heading: site.jitter(PI) }));
  site.put(FARMSTEAD.trough, -20, site.jitter(12));
}

export function orchard(site: Site): void {
  bound(site);
  for (let x = -18; x <= 18; x += 9) {
    for (let z = -16; z <= 16; z += 8) site.put(WOODLAND.appleTree, x + site.jitter(0.6), z + site.jitter(0.6));
  }
}

export function copse(site: Site): void {
  site.reserve(0, 0, 70, 70);
  site.put(WOODLAND.oakWood, 0, 0);
  for (let i = 0; i < 6; i++) {
    const wood = site.pick([WOODLAND.oakWood, WOODLAND.oakWood, WOODLAND.beechWood]);
    site.stamp((spoke) => spoke.put(wood, 0, site.between(16, 22)), 0, 0, (i * TAU) / 6 + site.jitter(0.2));
  }
}

/** The origin is the middle of a pond about 40 m across. */
export function pondside(site: Site): void {
  site.reserve(0, 0, 72, 72);
  site.put(PROP.jetty, 0, -17, { heading: PI });
  site.put(PROP.boat, 4, -11, { heading: 0.5 });
  site.put(FARMSTEAD.poultry, 10, -29);
  for (const turn of [0.4, 1.1, 2.2, 4.3, 5.4])
    site.stamp((spoke) => spoke.put(WOODLAND.aspen, 0, site.between(29, 34)), 0, 0, turn);
}
