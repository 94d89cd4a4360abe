import { across, Clay, past, where } from './clay.ts';
import type { Description } from './description.ts';
import { aerials, embers, headlamps, VEHICLE_VOXEL_M, wheels } from './fittings.ts';
import { ACCENT, BLACK, camo, GLINT, GUNMETAL, PANEL, RUBBER, STOWAGE, stripes } from './paints.ts';
import { TAIL_LIGHT, TIMBER_DARK } from './paints.ts';

/** A boat: narrow between the wheels, widest at the shelf, with a wedge for a bow. */
function inHull(x: number, y: number, z: number): boolean {
  const halfWidth = y < 12 ? 10 : 15 - 0.5 * past(y, 15);
  const inBow = y < 22 - 0.36 * past(x, 13) && y > 5 + 0.85 * past(x, 24);
  return Math.abs(z) < halfWidth && inBow && x > -31 + 0.3 * past(y, 16);
}

function hull(): Clay {
  const clay = new Clay()
    .fill([-31, 34], [5, 22], across(15), where(inHull, camo))
    .tint([-26, 24], [5, 12], across(10), BLACK)
    .tint([-26, -21], [13, 22], across(15), ACCENT)
    .pair([-30, 28], [12, 13], [14, 16], PANEL);

  // Roof hatches, the driver's block, the engine's grille and the ramp.
  clay
    .pair([-19, -10], [22, 23], [2, 9], PANEL)
    .fill([14, 20], [19, 22], [-9, -3], PANEL)
    .fill([19, 20], [20, 22], [-8, -4], GLINT)
    .tint([15, 24], [17, 22], [2, 10], (x) => stripes(x + 1, 2, RUBBER, PANEL))
    .fill([-32, -31], [8, 18], across(6), RUBBER)
    .fill([-32, -31], [9, 17], across(5), PANEL)
    .pair([-32, -29], [18, 20], [9, 12], TAIL_LIGHT);

  // Cans, packs, a tow bar and a rolled net.
  return clay
    .pair([-34, -31], [12, 18], [8, 12], STOWAGE)
    .pair([-18, -12], [14, 20], [13, 17], STOWAGE)
    .pair([-10, -6], [14, 19], [13, 17], TIMBER_DARK)
    .pair([-4, 0], [14, 20], [13, 16], STOWAGE)
    .pair([3, 13], [16, 17], [14, 16], RUBBER)
    .roller(-28, 24, across(9), 2.3, (_x, _y, z) => (Math.abs(Math.abs(z) - 5) < 1 ? RUBBER : STOWAGE));
}

function turret(): Clay {
  const inShell = (x: number, y: number, z: number): boolean =>
    Math.abs(z) < 8 - 0.25 * (y - 23) - 0.5 * past(x, 5) && x < 11 - 0.4 * (y - 23);
  return new Clay()
    .drum(2, [22, 23], 0, 7, BLACK)
    .fill([-6, 11], [23, 30], across(8), where(inShell, camo))
    .fill([-3, 3], [30, 31], across(3), ACCENT)
    .pair([0, 5], [25, 28], [7, 10], RUBBER)
    .fill([4, 7], [29, 32], [2, 5], PANEL)
    .fill([6, 7], [30, 32], [2, 5], GLINT);
}

function gun(): Clay {
  return new Clay()
    .fill([8, 14], [24, 28], across(2), GUNMETAL)
    .fill([14, 29], [25, 27], across(1), GUNMETAL)
    .tube([28, 32], 26, 0, 1.8, RUBBER);
}

export function apc(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.8,
    parts: {
      hull: { clay: hull() },
      'hull.glow': headlamps([30, 33], [14, 16], [9, 13]),
      ...wheels([{ x: 20, steer: 1 }, { x: 7, steer: 0.6 }, { x: -9 }, { x: -22 }], 5.8, [11, 16]),
      turret: { clay: turret(), pivot: [2, 22, 0], motion: { kind: 'turret' }, ink: 'own', wreck: 'askew' },
      gun: {
        clay: gun(),
        parent: 'turret',
        pivot: [8, 26, 0],
        motion: { kind: 'gun', recoil: 3 },
        ink: 'own',
        wreck: 'askew',
        muzzles: { main: [32, 26, 0] },
      },
      aerials: aerials('turret', 16, [-5, 29, -5]),
      embers: embers([-20, -8], 23, across(9)),
    },
  };
}
