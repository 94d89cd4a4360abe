import { across, Clay, past, radius, where } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { aerials, barrel, crate, embers, headlamps, VEHICLE_VOXEL_M, wheels } from './fittings.ts';
import {
  ACCENT,
  AMMO_BOX,
  AMMO_STRAP,
  BLACK,
  BODY,
  camo,
  GLASS,
  GLINT,
  GUNMETAL,
  PANEL,
  RUBBER,
  SEAM,
  stripes,
  STOWAGE,
  TAIL_LIGHT,
  TIMBER_DARK,
  WHITE,
} from './paints.ts';

const AXLES = [{ x: 18, steer: 1 }, { x: 6, steer: 0.6 }, { x: -10 }, { x: -22 }];

/** A tall, slab-sided boat with a pointed bow, `deck` cells high. */
function boatHull(deck: number): Clay {
  const inHull = (x: number, y: number, z: number): boolean => {
    const halfWidth = (y < 11 ? 10 : 14 - 0.7 * past(y, deck - 3)) - 0.55 * past(x, 23);
    return Math.abs(z) < halfWidth && y > 4 + 0.9 * past(x, 22) && y < deck - 0.22 * past(x, 16);
  };
  return new Clay()
    .fill([-32, 38], [4, deck], across(14), where(inHull, camo))
    .tint([-28, 24], [4, 11], across(10), BLACK)
    .pair([-32, 24], [12, 13], [14, 15], RUBBER)
    .pair([-35, -32], [8, 13], [6, 11], GUNMETAL)
    .pair([-33, -32], [deck - 5, deck - 3], [9, 12], TAIL_LIGHT);
}

function turret(): Clay {
  return new Clay()
    .drum(8, [25, 26], 0, 6, BLACK)
    .drum(
      8,
      [26, 32],
      0,
      7.5,
      where((x, y, z) => radius(x - 8, z) < 7.5 - 0.4 * past(y, 28), camo),
    )
    .fill([5, 10], [32, 33], across(3), ACCENT)
    .pair([8, 12], [28, 31], [6, 9], RUBBER);
}

export function amphib(): Description {
  const hull = boatHull(25)
    .tint([-27, -22], [13, 25], across(14), ACCENT)
    .pair([-20, -3], [25, 26], [1, 9], PANEL)
    .drum(20, [23, 26], -6, 3, PANEL)
    .fill([22, 23], [24, 26], [-8, -4], GLINT)
    .fill([-33, -32], [9, 21], across(5), PANEL)
    // The trim vane, and packs hung along the sides.
    .fill([28, 36], [22, 23], across(9), (x) => stripes(x, 2, PANEL, SEAM))
    .pair([-18, -12], [16, 22], [14, 16], STOWAGE)
    .pair([-10, -5], [16, 21], [14, 16], TIMBER_DARK)
    .pair([-3, 4], [16, 22], [14, 16], STOWAGE);
  const gun = new Clay().fill([14, 18], [27, 31], across(2), GUNMETAL).fill([18, 32], [28, 30], across(1), GUNMETAL);

  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.9,
    parts: {
      hull: { clay: hull },
      'hull.glow': headlamps([28, 31], [18, 20], [8, 11]),
      ...wheels(AXLES, 5.4, [10, 15]),
      turret: { clay: turret(), pivot: [8, 25, 0], motion: { kind: 'turret' }, ink: 'own', wreck: 'askew' },
      gun: {
        clay: gun,
        parent: 'turret',
        pivot: [14, 29, 0],
        motion: { kind: 'gun', recoil: 3 },
        ink: 'own',
        wreck: 'askew',
        muzzles: { main: [32, 29, 0] },
      },
      aerials: aerials('hull', 18, [-29, 24, -9], [-29, 24, 9]),
      embers: embers([-20, -4], 26, across(9)),
    },
  };
}

function cargo(above: number, pack: (clay: Clay) => void): PartDescription {
  const clay = new Clay();
  pack(clay);
  return { clay, motion: { kind: 'load', above }, wreck: 'lost' };
}

export function amphibSupply(): Description {
  const hull = boatHull(20)
    .carve([-29, 6], [15, 20], across(11))
    .tint([-29, 6], [14, 15], across(11), TIMBER_DARK)
    .fill(
      [8, 20],
      [19, 29],
      across(10),
      where((x, y) => x < 20 - 0.3 * (y - 19), BODY),
    )
    .tint([10, 20], [23, 27], across(10), (_x, _y, z) => Math.abs(z) > 1 && (z > 3 && z < 6 ? GLINT : GLASS))
    .fill([9, 15], [29, 30], across(6), ACCENT)
    .roller(-14, 17, [14, 16], 3, (x, y) => (x > -14 === y > 17 ? WHITE : TAIL_LIGHT));

  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.9,
    parts: {
      hull: { clay: hull },
      'hull.glow': headlamps([28, 31], [16, 18], [8, 11]),
      ...wheels([{ x: 17, steer: 1 }, { x: -9 }, { x: -22 }], 5.4, [10, 15]),
      load_0: cargo(0.05, (clay) => crate(clay, [-5, 5], [15, 26], across(10), AMMO_BOX, AMMO_STRAP)),
      load_1: cargo(0.35, (clay) => crate(clay, [-18, -7], [15, 27], [-10, 8])),
      load_2: cargo(0.7, (clay) => [-7, 0, 7].forEach((z) => barrel(clay, -24, 15, z, z === 0 ? ACCENT : GUNMETAL))),
      aerials: aerials('hull', 16, [9, 29, -8]),
      embers: embers([-26, 2], 15, across(10)),
    },
  };
}
