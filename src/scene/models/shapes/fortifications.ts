// What a garrison builds from its dump, and the dump itself.

import { scramble } from '../../../core/base/hash.ts';
import { PLATFORM } from '../../../core/rules/hold.ts';
import { across, Clay, past, where } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { banner, sandbagWall, siteMarks, type Spot } from './earthworks.ts';
import { barrel, crate, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BRASS, CANVAS, CANVAS_FOLD, GUNMETAL, LAMP, METAL } from './paints.ts';
import { mottle, plain, stripes, TIMBER, TIMBER_DARK, type Paint } from './paints.ts';

const LINER = [plain('sandbag', 12), plain('sandbag', 10)];
const WIRE = plain('sandbag', 7);
const EARTH = [plain('wood', 10), plain('wood', 8)];
const STONES = [plain('stone', 11), plain('stone', 8)];
const PLANK = plain('wood', 11);

const BASKET = { count: 4, side: 12, height: 14, sunk: 4 };
const DECK = PLATFORM.deckM / VEHICLE_VOXEL_M;

function grit(x: number, y: number, z: number, paints: readonly Paint[]): Paint {
  return paints[scramble((x >> 1) + 31 * (y >> 1) + 977 * (z >> 1)) % paints.length];
}

/** A wire basket lined with cloth, and heaped with earth and stones. */
function gabion(index: number): Clay {
  const left = (index - BASKET.count / 2) * BASKET.side;
  const sides: [number, number] = [left, left + BASKET.side];
  const isWire = (y: number, z: number): boolean => z - left < 1 || Math.floor(y) === 6 || y > BASKET.height - 1;
  return new Clay()
    .fill(across(5), [-BASKET.sunk, BASKET.height], sides, (_, y, z) => (isWire(y, z) ? WIRE : LINER[index % 2]))
    .fill(across(4), [BASKET.height - 1, BASKET.height], [left + 1, left + BASKET.side - 1], EARTH[0])
    .ball([0, BASKET.height - 1, left + 6], [4, 2.4, 4.6], (x, y, z) => grit(x, y, z, [...EARTH, STONES[0]]))
    .tint(across(5), [9, 11], [-3, 3], ACCENT);
}

export function wall(): Description {
  const baskets = Array.from({ length: BASKET.count }, (_, index): [string, PartDescription] => [
    `basket_${index}`,
    { clay: gabion(index), ink: 'prop', builtAt: (index + 1) / (BASKET.count + 1) },
  ]);
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.4,
    parts: { ...Object.fromEntries(baskets), site: siteMarks(7, 24) },
  };
}

/** Two burst baskets, with their filling spilt between them. */
export function rubble(): Description {
  const heapY = (x: number, z: number): number =>
    1 + Math.abs(z) * 0.2 + 5 * mottle(x / 5 + 9, z / 5 + 9) - 0.55 * past(Math.abs(x), 3) - past(Math.abs(z), 21);
  const isHeaped = (x: number, y: number, z: number): boolean => y < heapY(x, z);
  const isStanding = (x: number, y: number, z: number): boolean => y < Math.abs(z) - 14 + 4 * mottle(x / 2, z / 2);
  const clay = new Clay()
    .fill(
      across(14),
      [-1, 10],
      across(26),
      where(isHeaped, (x, y, z) => grit(x, y, z, [...EARTH, ...STONES, LINER[1]])),
    )
    .pair(
      across(5),
      [-2, 12],
      [17, 24],
      where(isStanding, (_, y) => (Math.floor(y) === 6 ? WIRE : LINER[1])),
    )
    .rod([4, 3, -17], [9, 11, -11], 1, GUNMETAL)
    .rod([-4, 3, 17], [-7, 10, 9], 1, GUNMETAL);
  return { voxelM: VEHICLE_VOXEL_M, ringRadiusM: 3.4, parts: { heap: { clay, ink: 'prop' } } };
}

function posts(): Clay {
  const clay = new Clay();
  for (const x of [-15, 13])
    clay
      .pair([x, x + 2], [-6, DECK - 2], [21, 23], TIMBER_DARK)
      .fill([x, x + 2], [-6, DECK - 2], across(1), TIMBER_DARK);
  return clay;
}

function braces(): Clay {
  const clay = new Clay();
  for (const hand of [-1, 1]) {
    clay.rod([14, 2, hand * 22], [14, DECK - 4, 0], 2, PLANK);
    clay.rod([-14, 2, hand * 22], [14, DECK - 4, hand * 22], 2, PLANK);
    clay.rod([-14, DECK - 11, hand * 22], [-14, DECK - 3, hand * 12], 2, PLANK);
  }
  return clay;
}

function ladder(): Clay {
  const clay = new Clay().pair([-18, -16], [-3, DECK + 6], [3, 4], TIMBER);
  for (let y = 2; y < DECK; y += 4) clay.fill([-18, -17], [y, y + 1], across(3), TIMBER);
  return clay;
}

/** Courses of bags round the front and sides of the deck. They go up last. */
function parapet(): Record<string, PartDescription> {
  const path: Spot[] = [
    [-14, -21],
    [13, -21],
    [13, 21],
    [-14, 21],
  ];
  const courses = Object.entries(sandbagWall(path, 2, 1)).map(([name, { clay }], level): [string, PartDescription] => [
    name,
    { clay: clay.moved([0, DECK + 1, 0]), ink: 'prop', builtAt: [0.75, 0.9][level] },
  ]);
  return Object.fromEntries(courses);
}

export function platform(): Description {
  const deck = new Clay().fill(across(16), [DECK - 2, DECK], across(24), (_x, _y, z) =>
    stripes(z + 24, 3, TIMBER, PLANK),
  );
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.9,
    parts: {
      posts: { clay: posts(), ink: 'prop', builtAt: 0.1 },
      braces: { clay: braces(), ink: 'prop', builtAt: 0.3 },
      deck: { clay: deck, ink: 'prop', builtAt: 0.5 },
      ladder: { clay: ladder(), ink: 'prop', builtAt: 0.6 },
      ...parapet(),
      ...banner({ at: [-16, 22], height: DECK + 20, length: 7 }, 1),
      site: siteMarks(19, 27),
    },
  };
}

/** A canvas roof on four poles, over the back of the stores. */
function awning(): Clay {
  const clay = new Clay();
  for (let x = -19; x < 1; x++) {
    const y = 21 - Math.round(Math.abs(x + 9.5) * 0.35);
    clay.fill([x, x + 1], [y, y + 1], [-29, 3], (_x, _y, z) =>
      Math.abs(z + 13) < 2 ? ACCENT : stripes(z + 30, 5, CANVAS, CANVAS_FOLD),
    );
  }
  for (const x of [-18, -1]) for (const z of [-28, 1]) clay.fill([x, x + 1], [0, 18], [z, z + 1], METAL);
  return clay.fill([1, 3], [14, 17], [0, 2], LAMP);
}

/** Each stack shows while more than its share of a full dump is left. */
function stacks(): Record<string, PartDescription> {
  const [crates, boxes, drums, timber, bags] = Array.from({ length: 5 }, () => new Clay());
  for (const z of [-26, -17, -8]) crate(crates, [-16, -6], [1, 10], [z, z + 8]);
  crate(crates, [-15, -7], [10, 16], [-22, -13]);
  for (const z of [-25, -18, -11]) crate(boxes, [2, 14], [1, z === -11 ? 5 : 9], [z, z + 6], AMMO_BOX, AMMO_STRAP);
  for (const z of [-24, -21, -18]) boxes.fill([15, 17], [1, 8], [z, z + 2], BRASS);
  [8, 15, 22].forEach((z, index) => barrel(drums, -13, 1, z, plain(index === 1 ? 'trim' : 'cloth', 10)));
  timber.fill([-7, 1], [1, 8], [5, 27], (x, y) =>
    stripes(Math.floor(x / 2) + Math.floor(y / 2) + 20, 1, TIMBER, PLANK),
  );
  for (let bag = 0; bag < 9; bag++)
    bags.ball(
      [10, 3 + 3 * Math.floor(bag / 4), 5 + (bag % 4) * 6 + Math.floor(bag / 4) * 3 - (bag === 7 ? 6 : 0)],
      [5, 2.3, 3.2],
      LINER[bag % 2],
    );

  const parts = Object.entries({ crates, boxes, drums, timber, bags }).map(
    ([name, clay], rank): [string, PartDescription] => [
      name,
      { clay, ink: 'prop', ...(rank > 1 && { motion: { kind: 'load', above: [0.02, 0.25, 0.6][rank - 2] } }) },
    ],
  );
  return Object.fromEntries(parts);
}

export function dump(): Description {
  const pallets = new Clay().fill(across(18), [-2, 1], across(28), (x) => stripes(x + 18, 3, TIMBER_DARK, EARTH[1]));
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.6,
    parts: { pallets: { clay: pallets, ink: 'prop' }, ...stacks(), awning: { clay: awning() } },
  };
}
