// The landmarks of a coast.

import { across, around, Clay, past, radius, where } from './clay.ts';
import type { Description } from './description.ts';
import {
  BLACK,
  BRASS,
  GLASS,
  GUNMETAL,
  LAMP,
  METAL,
  mottle,
  plain,
  RUBBER,
  stripes,
  TIMBER,
  TIMBER_DARK,
  WHITE,
  type Paint,
} from './paints.ts';

const VOXEL_M = 0.25;
const RED = plain('red', 7);
const STONE = plain('stone', 10);
const CEMENT = plain('concrete', 12);
const CEMENT_DARK = plain('concrete', 9);
const TEAL = plain('trim', 9);
const TEAL_DARK = plain('trim', 6);
const RUST = plain('brick', 10);
const SHEET = plain('steel', 12);
const RED_DARK = plain('red', 6);

export function lighthouse(): Description {
  const tower = new Clay()
    .drum(0, [0, 5], 0, 15, STONE)
    .drum(
      0,
      [5, 80],
      0,
      13,
      where(
        (x, y, z) => radius(x, z) < 13 - y * 0.06,
        (_x, y) => stripes(y - 5, 15, WHITE, RED),
      ),
    )
    .tint([8, 16], [2, 14], across(3), TEAL_DARK)
    .drum(0, [78, 80], 0, 10, CEMENT_DARK)
    .drum(0, [80, 82], 0, 12, RUBBER)
    .drum(0, [82, 85], 0, 7, WHITE)
    .drum(
      0,
      [93, 101],
      0,
      9,
      where((x, y, z) => radius(x, z) < 9 - (y - 93) * 1.1, RED),
    )
    .fill(across(1), [100, 105], across(1), BRASS);
  for (const y of [26, 42, 57, 70]) {
    tower.tint(across(14), [y, y + 4], across(1), GLASS).tint(across(1), [y, y + 4], across(14), GLASS);
  }

  const rail = new Clay().drum(
    0,
    [85, 86],
    0,
    12,
    where((x, _y, z) => radius(x, z) > 11, RUBBER),
  );
  for (const [x, z] of [
    [8, 8],
    [-9, 8],
    [8, -9],
    [-9, -9],
  ])
    rail.fill([x, x + 1], [82, 85], [z, z + 1], RUBBER);
  const lens = new Clay().drum(0, [85, 93], 0, 6, (_x, _y, z) => (Math.abs(z) < 4 ? LAMP : GLASS));
  return {
    voxelM: VOXEL_M,
    ringRadiusM: 4,
    parts: {
      tower: { clay: tower },
      rail: { clay: rail, ink: 'none' },
      lens: { clay: lens, pivot: [0, 85, 0], motion: { kind: 'rotor', axis: 'up', turnsPerS: 0.15 } },
    },
  };
}

export function radar(): Description {
  const house = new Clay()
    .fill(across(23), [0, 15], across(23), (_x, y) => (y < 3 ? CEMENT_DARK : CEMENT))
    .carve(across(21), [14, 15], across(21))
    .tint(across(21), [13, 14], across(21), CEMENT_DARK)
    .tint(across(23), [8, 11], across(23), (x, _y, z) => (Math.min(Math.abs(x), Math.abs(z)) + 2) % 9 < 4 && GLASS)
    .tint([22, 23], [0, 10], [8, 14], TEAL_DARK)
    .fill([-18, -10], [14, 18], [10, 18], METAL)
    .ball([14, 18, -14], [5, 5, 5], WHITE)
    .drum(
      0,
      [14, 38],
      0,
      9,
      where(
        (x, y, z) => radius(x, z) < 11 - y * 0.17,
        (_x, y) => stripes(y - 14, 6, WHITE, RED),
      ),
    )
    .drum(0, [38, 40], 0, 8, RUBBER);

  const onDish = (x: number, y: number, z: number): boolean =>
    Math.abs(x + 3 - (z * z) / 70 - (y - 53) ** 2 / 40) < 1.1 && radius(z / 27, (y - 53) / 12) < 1;
  const dish = new Clay()
    .fill(
      [-5, 14],
      around(53, 12),
      across(27),
      where(onDish, (_x, y, z) => ((z + 30) % 6 < 1 || y % 6 < 1 ? METAL : WHITE)),
    )
    .fill([-7, -2], [40, 54], across(3), GUNMETAL)
    .rod([-2, 42, 0], [16, 50, 0], 2, GUNMETAL)
    .fill([15, 18], [49, 54], across(2), RED);
  return {
    voxelM: VOXEL_M,
    ringRadiusM: 8,
    parts: {
      house: { clay: house },
      dish: { clay: dish, pivot: [0, 40, 0], motion: { kind: 'rotor', axis: 'up', turnsPerS: 0.1 } },
    },
  };
}

export function shed(): Description {
  const roofY = (z: number): number => 31 - 0.5 * Math.abs(z);
  const sheeting = (x: number, _y: number, z: number): Paint =>
    Math.abs(z) < 1.5 ? WHITE : mottle(x / 9, z / 14) > 0.68 ? RUST : stripes(x + 50, 3, METAL, SHEET);
  const boards = (x: number, y: number, z: number): Paint => (y < 4 ? STONE : stripes(x + z + 80, 3, RED, RED_DARK));
  const clay = new Clay()
    .fill(
      across(44),
      [0, 31],
      across(26),
      where((_x, y, z) => y < roofY(z), boards),
    )
    .fill(
      across(46),
      [15, 33],
      across(29),
      where((_x, y, z) => Math.abs(y - roofY(z) - 0.5) < 1.2, sheeting),
    )
    .tint([43, 44], [0, 19], across(14), WHITE)
    .tint([43, 44], [0, 18], across(13), (_x, _y, z) => (z < 0 ? BLACK : stripes(z, 3, TEAL, TEAL_DARK)))
    .tint([43, 44], [22, 26], across(2), LAMP);
  for (const x of [-32, -12, 8, 28]) {
    clay.pair([x - 1, x + 7], [7, 14], [25, 26], WHITE).pair([x, x + 6], [8, 13], [25, 26], GLASS);
  }
  for (const x of [-22, 20]) clay.drum(x, [31, 35], 0, 2, GUNMETAL).drum(x, [35, 36], 0, 3, METAL);
  return { voxelM: VOXEL_M, ringRadiusM: 12, parts: { shed: { clay } } };
}

export function boat(): Description {
  const sheer = (x: number): number => 7 + 0.2 * past(x, 6);
  const halfBeam = (x: number, y: number): number => 8 + y * 0.25 - past(x, 6) ** 2 / 62 - 0.4 * past(-x, 24);
  const strakes = (x: number, y: number): Paint => (y < 1 ? RED : y > sheer(x) - 1.5 ? WHITE : TEAL);
  const hull = new Clay().fill([-30, 33], [0, 13], across(11), (x, y, z) => {
    const insideBy = halfBeam(x, y) - Math.abs(z);
    if (insideBy < 0 || y > sheer(x)) return false;
    return insideBy < 1.5 || x < -29 ? strakes(x, y) : y < sheer(x) - 2 && TIMBER;
  });
  hull
    .fill([2, 14], [5, 17], across(5), WHITE)
    .tint([2, 14], [12, 15], across(5), (x, _y, z) => (x + z + 20) % 4 >= 1 && GLASS)
    .fill([1, 15], [17, 18], across(6), RED)
    .drum(4, [18, 22], 2, 1.5, RUBBER)
    .fill([-12, -5], [5, 8], across(4), TIMBER_DARK)
    .ball([-20, 6, 1], [5, 3.5, 5], TEAL_DARK)
    .ball([-17, 9, -4], [1.6, 1.6, 1.6], BRASS);
  const rigging = new Clay()
    .rod([-1, 5, 0], [-1, 32, 0], 1, TIMBER_DARK)
    .rod([-1, 12, 0], [-24, 24, 0], 1, TIMBER_DARK)
    .fill([-2, 0], [32, 33], across(1), LAMP);
  return { voxelM: VOXEL_M, ringRadiusM: 8, parts: { hull: { clay: hull }, rigging: { clay: rigging, ink: 'none' } } };
}
