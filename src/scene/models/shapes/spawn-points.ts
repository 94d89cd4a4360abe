import { Clay, past, radius, where } from './clay.ts';
import type { Description } from './description.ts';
import { banner, siteMarks } from './earthworks.ts';
import { aerials, barrel, crate, embers, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BLACK, BODY, BRASS, CANVAS, CANVAS_FOLD, EMBER, GLINT } from './paints.ts';
import { GUNMETAL, LAMP, METAL, plain, RUBBER, STOWAGE, stripes, TIMBER_DARK, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

const BASKET = plain('sandbag', 14);
const MESH = plain('sandbag', 9);
const FILL = plain('stone', 9);

/** Wire baskets of earth, each given by its corner. */
function baskets(corners: readonly (readonly [number, number])[]): Clay {
  const clay = new Clay();
  for (const [ahead, right] of corners) {
    const onWire = (x: number, y: number, z: number): boolean =>
      (Math.abs(x - ahead - 4.5) > 3.5 && Math.abs(z - right - 4.5) > 3.5) || Math.floor(y) === 5;
    clay
      .fill([ahead, ahead + 9], [-2, 11], [right, right + 9], (x, y, z) => (onWire(x, y, z) ? MESH : BASKET))
      .fill([ahead + 1, ahead + 8], [10, 11], [right + 1, right + 8], FILL);
  }
  return clay;
}

function underRoof(_: number, y: number, z: number): boolean {
  return y < 23 - 0.75 * past(Math.abs(z + 2), 1);
}

function tent(): Clay {
  const cloth = (x: number): Paint => (Math.floor(x + 24) % 9 === 0 ? CANVAS_FOLD : CANVAS);
  return new Clay()
    .fill([-24, 4], [0, 23], [-15, 11], where(underRoof, cloth))
    .tint([-13, -8], [0, 23], [-15, 11], ACCENT)
    .carve([-24, -22], [1, 14], [-6, 2])
    .fill([-22, -21], [1, 14], [-6, 2], BLACK)
    .carve([2, 4], [1, 14], [-6, 2])
    .fill([1, 2], [1, 14], [-6, 2], BLACK)
    .tint([-20, 1], [7, 11], [-15, 11], (x) => Math.abs(Math.abs(x + 10.5) - 8) < 2 && RUBBER);
}

function tentFrame(): Clay {
  const clay = new Clay().fill([-24, 4], [21, 22], [-3, -1], GUNMETAL);
  const onRib = (x: number, y: number, z: number): boolean =>
    underRoof(x, y + 1, z) && (!underRoof(x, y + 3, z) || Math.abs(z + 2) > 11);
  for (const x of [-21, -11, 0]) clay.fill([x, x + 1], [0, 23], [-14, 10], where(onRib, GUNMETAL));
  return clay;
}

/** A banded mast with a dish, over the radio that the enemy comes for. */
function mast(): Clay {
  const inDish = (x: number, y: number, z: number): boolean =>
    x > 11 + 0.08 * radius(y - 38, z + 11) * radius(y - 38, z + 11);
  return new Clay()
    .fill([6, 13], [0, 8], [-15, -7], AMMO_BOX)
    .fill([7, 12], [3, 7], [-7, -6], GLINT)
    .fill([8, 10], [8, 54], [-12, -10], (_, y) => (y > 30 ? stripes(y, 6, ACCENT, WHITE) : METAL))
    .fill([8, 10], [47, 48], [-17, -5], METAL)
    .tube([10, 15], 38, -11, 5.6, where(inDish, WHITE))
    .tube([14, 15], 38, -11, 4.2, METAL)
    .fill([8, 10], [54, 56], [-12, -10], EMBER);
}

function stores(): Clay {
  const clay = new Clay();
  crate(clay, [-23, -15], [0, 8], [14, 23]);
  crate(clay, [-22, -16], [8, 13], [15, 22], AMMO_BOX, AMMO_STRAP);
  barrel(clay, -10, 0, 19, plain('cloth', 10));
  barrel(clay, -20, 0, -20, plain('trim', 10));
  return clay.fill([6, 13], [0, 6], [4, 12], BRASS).fill([7, 12], [6, 7], [6, 10], RUBBER);
}

export function fob(): Description {
  const front = [-25, -15, -5, 5, 15].map((right) => [15, right + 1] as const);
  const flanks = [
    [5, -24],
    [-5, -24],
    [-15, -24],
    [5, 16],
    [-5, 16],
  ] as const;
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.8,
    parts: {
      floor: { clay: new Clay().fill([-24, 15], [-2, 1], [-16, 16], TIMBER_DARK), ink: 'prop', builtAt: 0.05 },
      wall_0: { clay: baskets(front), ink: 'prop', builtAt: 0.2 },
      wall_1: { clay: baskets(flanks), ink: 'prop', builtAt: 0.35 },
      frame: { clay: tentFrame(), ink: 'prop', builtAt: 0.45, wreck: 'askew' },
      stores: { clay: stores(), ink: 'prop', builtAt: 0.55, wreck: 'lost' },
      tent: { clay: tent(), builtAt: 0.7, wreck: 'lost' },
      'tent.glow': { clay: new Clay().fill([4, 6], [15, 17], [-3, -1], LAMP), builtAt: 1, wreck: 'lost' },
      mast: { clay: mast(), pivot: [9, 0, -11], ink: 'own', builtAt: 0.85, wreck: 'askew' },
      ...banner({ at: [9, 20], height: 42, length: 16 }, 1),
      embers: embers([-21, 1], 1, [-12, 8]),
      site: siteMarks(27, 27),
    },
  };
}

/** Packs dropped round a radio, under a flag. */
export function rally(): Description {
  const clay = new Clay()
    .ball([3, 1, -4], [4, 4, 3.4], STOWAGE)
    .ball([-4, 1, -2], [3.4, 4.4, 4], BODY)
    .roller(-4, 6, [-5, 1], 1.8, ACCENT)
    .ball([-2, 1, 5], [4, 3.6, 3], STOWAGE)
    .fill([2, 6], [0, 7], [1, 6], AMMO_BOX)
    .fill([6, 7], [3, 6], [2, 5], GLINT);
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 1.6,
    parts: {
      packs: { clay },
      aerials: aerials('packs', 10, [4, 7, 5]),
      ...banner({ at: [0, 0], height: 27, length: 11 }, 0),
    },
  };
}
