// What engineers pile up, course by course, and the pegs that mark it out first.

import { cos, lerp, radians, sin } from '../../../core/base/math.ts';
import { around, Clay, radius } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { crate, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, ACCENT_DARK, AMMO_BOX, AMMO_STRAP, METAL, plain, stripes } from './paints.ts';
import { TIMBER, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

/** Ahead and right, in cells. */
export type Spot = readonly [number, number];

const BAGS = [plain('sandbag', 13), plain('sandbag', 10)];
const BAG_SHADOW = plain('sandbag', 6);
const GIRDER = plain('steel', 10);
const RUST = plain('wood', 10);
/** The lowest course is sunk, so that no gap shows under it on a slope. */
const BAG = { length: 9.5, height: 4, sunk: 1 };

function addBag(
  clay: Clay,
  [cx, cz]: Spot,
  [ahead, right]: Spot,
  floor: number,
  halfLength: number,
  cloth: Paint,
): void {
  clay.fill(around(cx, 6), [floor, floor + BAG.height], around(cz, 6), (x, y, z) => {
    const toEnd = halfLength - Math.abs((x - cx) * ahead + (z - cz) * right);
    const toSide = 3 - floor * 0.08 - Math.abs((z - cz) * ahead - (x - cx) * right);
    if (toEnd < 0 || toSide < 0) return false;
    if (y > floor + BAG.height - 1) return toEnd > 1 && toSide > 0.4 && cloth;
    return toEnd < 0.8 || y < floor + 1 ? BAG_SHADOW : cloth;
  });
}

/** Lays bags end to end along a path. Odd courses start half a bag in, as bricks do. */
function course(path: readonly Spot[], level: number): Clay {
  const legs = path.slice(1).map((to, leg) => radius(to[0] - path[leg][0], to[1] - path[leg][1]));
  const total = legs.reduce((sum, leg) => sum + leg);
  const count = Math.round(total / BAG.length);
  const pointAt = (bags: number): Spot => {
    let [leg, left] = [0, (bags * total) / count];
    while (leg < legs.length - 1 && left > legs[leg]) left -= legs[leg++];
    return [
      lerp(path[leg][0], path[leg + 1][0], left / legs[leg]),
      lerp(path[leg][1], path[leg + 1][1], left / legs[leg]),
    ];
  };

  const clay = new Clay();
  for (let start = level / 2; start + 1 <= count - level / 2; start++) {
    const [from, to] = [pointAt(start), pointAt(start + 1)];
    const length = radius(to[0] - from[0], to[1] - from[1]);
    const along: Spot = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    addBag(
      clay,
      pointAt(start + 0.5),
      along,
      level * BAG.height - BAG.sunk,
      length / 2 + 0.3,
      BAGS[Math.floor(start) % 2],
    );
  }
  return clay;
}

/** The first course is the model's root, and the others rise as the work goes on, to be whole at `doneAt`. */
export function sandbagWall(path: readonly Spot[], courses: number, doneAt: number): Record<string, PartDescription> {
  const parts = Array.from({ length: courses }, (_, level): [string, PartDescription] => {
    const builtAt = Math.round((100 * doneAt * (level + 1)) / courses) / 100;
    return [`bags_${level}`, { clay: course(path, level), ink: 'prop', builtAt, ...(level > 1 && { wreck: 'lost' }) }];
  });
  return Object.fromEntries(parts);
}

/** A ring with its way in at the back. */
export function ringPath(size: number): Spot[] {
  return Array.from({ length: 25 }, (_, step): Spot => {
    const angle = radians(-144 + step * 12);
    return [size * cos(angle), size * sin(angle)];
  });
}

/** Pegs and tape round a site, with a heap of stores. They go when the work is done. */
export function siteMarks(ahead: number, right: number): PartDescription {
  const clay = new Clay();
  const tape = (x: number, _: number, z: number): Paint => stripes(x + z + 200, 4, ACCENT, WHITE);
  for (const x of [-ahead, ahead - 1]) {
    clay.pair([x, x + 1], [-2, 7], [right - 1, right], TIMBER).fill([x, x + 1], [5, 6], [-right, right], tape);
  }
  clay.pair([-ahead, ahead], [5, 6], [right - 1, right], tape);
  crate(clay, [1 - ahead, 7 - ahead], [0, 5], [right - 9, right - 2]);
  return { clay, ink: 'prop', goneAt: 1 };
}

export type Banner = { at: Spot; height: number; length: number };

/** A pole, and a flag that swings on it. */
export function banner({ at: [x, z], height, length }: Banner, builtAt: number): Record<string, PartDescription> {
  const drop = Math.round(length * 0.65);
  const cloth = new Clay();
  for (let out = 1; out <= length; out++) {
    const wave = Math.round(1.2 * sin(out * 0.7));
    const emblem = (y: number): boolean =>
      Math.abs(out / length - 0.45) < 0.16 && Math.abs(y - height + drop / 2) < drop / 5;
    const paint = (_: number, y: number): Paint => (emblem(y) ? WHITE : wave < 0 ? ACCENT_DARK : ACCENT);
    cloth.fill([x + wave, x + wave + 1], [height - drop, height], [z + out, z + out + 1], paint);
  }

  const pole = new Clay().fill([x, x + 1], [0, height + 1], [z, z + 1], METAL);
  return {
    pole: { clay: pole, ink: 'none', builtAt, wreck: 'lost' },
    flag: { clay: cloth, pivot: [x + 0.5, height, z + 0.5], motion: { kind: 'flag' }, builtAt, wreck: 'lost' },
  };
}

export function sandbags(): Description {
  const path: Spot[] = [
    [-18, -21],
    [8, -21],
    [15, -14],
    [15, 14],
    [8, 21],
    [-18, 21],
  ];
  const stores = new Clay();
  crate(stores, [-14, -9], [0, 4], [-3, 4], AMMO_BOX, AMMO_STRAP);
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.9,
    parts: {
      ...sandbagWall(path, 3, 0.85),
      stores: { clay: stores, ink: 'prop', builtAt: 1 },
      ...banner({ at: [-17, 21], height: 20, length: 7 }, 1),
      site: siteMarks(20, 26),
    },
  };
}

/** Three girders through one knot. */
function hedgehog(z: number, turn: number): Clay {
  const clay = new Clay();
  for (let girder = 0; girder < 3; girder++) {
    const [ahead, right] = [6 * cos(turn + radians(120 * girder)), 6 * sin(turn + radians(120 * girder))];
    clay.rod([-ahead, 0, z - right], [ahead, 11, z + right], 2, (_, y) => (y > 10 ? METAL : y < 3 ? RUST : GIRDER));
  }
  return clay.fill([-2, 2], [4, 7], [z - 2, z + 2], ACCENT_DARK);
}

export function traps(): Description {
  const row = [0, -18, 18, -36, 36, -54, 54].map((z, index): [string, PartDescription] => [
    `trap_${index}`,
    {
      clay: hedgehog(z, index * 0.9),
      pivot: [0, 0, z],
      motion: { kind: 'footing' },
      ink: 'prop',
      builtAt: (index + 1) / 8,
    },
  ]);
  return { voxelM: VEHICLE_VOXEL_M, ringRadiusM: 7.8, parts: { ...Object.fromEntries(row), site: siteMarks(9, 62) } };
}
