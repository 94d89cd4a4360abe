import { across, Clay, past, where } from './clay.ts';
import type { Description } from './description.ts';
import { aerials, embers, headlamps, VEHICLE_VOXEL_M, wheels } from './fittings.ts';
import { ACCENT, AMMO_BOX, BLACK, BODY, camo, GLASS, GLINT, GUNMETAL, PANEL, RUBBER, SEAM } from './paints.ts';
import { STOWAGE, stripes, TAIL_LIGHT } from './paints.ts';

const AXLE_X = 14;

function hull(): Clay {
  const underBonnet = (x: number, y: number): boolean => y < 13 - 0.12 * past(x, 9);
  const underRoof = (x: number, y: number): boolean => y < 19 - 0.5 * past(-x, 10) && x < 8 - 0.3 * (y - 13);
  const clay = new Clay()
    .fill([-22, 22], [5, 13], across(11), where(underBonnet, camo))
    .fill([-22, 8], [13, 19], across(10), where(underRoof, camo))
    .tint([-17, -13], [11, 19], across(11), ACCENT);

  for (const x of [-AXLE_X, AXLE_X]) {
    clay.carve([x - 6, x + 6], [5, 10], across(11)).fill([x - 6, x + 6], [4, 10], across(6), BLACK);
  }

  // Glass, doors, the bonnet's vent, the grille and its bar.
  clay
    .tint([6, 8], [14, 18], across(9), (_x, _y, z) => Math.abs(z) > 1 && (z > 3 && z < 6 ? GLINT : GLASS))
    .pair([0, 5], [14, 18], [9, 10], GLASS)
    .pair([-8, -2], [14, 18], [9, 10], GLASS)
    .pair([-2, -1], [6, 13], [10, 11], SEAM)
    .tint([12, 18], [11, 13], across(4), (x) => stripes(x, 2, RUBBER, PANEL))
    .fill([22, 23], [7, 11], across(5), (_x, _y, z) => stripes(z + 9, 2, BLACK, PANEL))
    .fill([22, 25], [5, 7], across(9), GUNMETAL)
    .pair([-23, -22], [10, 12], [8, 11], TAIL_LIGHT);

  // Mirrors, a snorkel, a spare wheel and cans.
  return clay
    .pair([6, 8], [14, 17], [11, 13], RUBBER)
    .fill([9, 11], [12, 20], [8, 10], RUBBER)
    .tube([-25, -22], 12, 2, 4.6, RUBBER)
    .tube([-26, -25], 12, 2, 2.3, BODY)
    .fill([-25, -22], [8, 14], [-8, -4], STOWAGE);
}

/** An open ring with side plates, a shield and the gunner's helmet. */
function turret(): Clay {
  return new Clay()
    .drum(-3, [19, 20], 0, 6, BLACK)
    .pair([-7, 2], [20, 24], [5, 6], BODY)
    .fill([-8, -7], [20, 24], across(5), BODY)
    .pair([3, 4], [20, 26], [2, 6], PANEL)
    .fill([-6, -2], [20, 23], across(3), ACCENT)
    .ball([-4, 25, 0], [2.8, 2.6, 2.8], BODY);
}

function gun(): Clay {
  return new Clay()
    .fill([-1, 7], [22, 26], across(2), GUNMETAL)
    .fill([7, 14], [23, 25], across(1), RUBBER)
    .fill([0, 3], [22, 25], [-5, -2], AMMO_BOX);
}

export function humvee(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.6,
    parts: {
      hull: { clay: hull() },
      'hull.glow': headlamps([22, 23], [8, 11], [6, 9]),
      ...wheels([{ x: AXLE_X, steer: 1 }, { x: -AXLE_X }], 4.8, [8, 12]),
      turret: { clay: turret(), pivot: [-3, 19, 0], motion: { kind: 'turret' }, ink: 'own', wreck: 'lost' },
      gun: {
        clay: gun(),
        parent: 'turret',
        pivot: [2, 24, 0],
        motion: { kind: 'gun', recoil: 2 },
        ink: 'own',
        muzzles: { main: [14, 24, 0] },
      },
      aerials: aerials('hull', 18, [-20, 13, -9]),
      embers: embers([-9, 4], 19, across(7)),
    },
  };
}
