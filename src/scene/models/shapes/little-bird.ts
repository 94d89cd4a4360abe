import { across, Clay, radius } from './clay.ts';
import type { Description } from './description.ts';
import { embers, headlamps, rotor, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BLACK, BODY, BRASS, camo, GLASS, GLINT, GUNMETAL, METAL } from './paints.ts';
import { PANEL, RUBBER, SEAM, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

/** The front of the egg is a glass bubble, with an open doorway behind it. */
function cabin(x: number, y: number, z: number): Paint {
  if (x > 9 + 0.25 * (y - 15) && y > 10) {
    if (Math.abs(z) < 1) return SEAM;
    return radius(x - 14, y - 21, Math.abs(z) - 4) < 3 ? GLINT : GLASS;
  }
  return Math.abs(z) > 6 && radius((x - 3) / 4, (y - 16) / 5.5) < 1 ? BLACK : camo(x + 8, y, z);
}

function hull(): Clay {
  const clay = new Clay()
    .ball([-7, 17, 0], [14, 7, 6], camo)
    .ball([4, 15, 0], [16, 10, 9.5], cabin)
    .ball([-3, 24, 0], [10, 4, 4], PANEL)
    .tint([-9, -5], [5, 28], across(10), ACCENT)
    .tube([-22, -16], 14, 0, 2.2, RUBBER)
    .drum(0, [27, 31], 0, 1.8, RUBBER);

  // The boom and its T-tail.
  clay
    .tube([-30, -14], 20, 0, 2.7, BODY)
    .tube([-44, -30], 20, 0, 1.8, BODY)
    .rod([-41, 20, 0], [-45, 30, 0], 2, BODY)
    .rod([-43, 20, 0], [-47, 30, 0], 2, BODY)
    .rod([-42, 20, 0], [-45, 13, 0], 2, PANEL)
    .fill([-49, -43], [30, 32], across(7), ACCENT);

  for (const side of [-1, 1]) {
    clay
      .rod([-11, 1, side * 10], [15, 1, side * 10], 2, PANEL)
      .rod([15, 1, side * 10], [18, 3, side * 10], 2, PANEL)
      .rod([-5, 1, side * 10], [-3, 9, side * 5], 2, GUNMETAL)
      .rod([10, 1, side * 10], [9, 9, side * 5], 2, GUNMETAL);
  }

  // The plank, with rockets to port and the gatling to starboard.
  return clay
    .fill([-3, 2], [10, 12], across(15), GUNMETAL)
    .tube([-7, 8], 9, -15, 3.2, AMMO_BOX)
    .tube([-1, 1], 9, -15, 3.2, AMMO_STRAP)
    .tube([8, 9], 9, -15, 2.3, BLACK)
    .fill([-5, 4], [8, 13], [13, 17], METAL)
    .fill([-3, 0], [12, 13], [8, 13], BRASS)
    .tube([4, 16], 10, 15, 1.8, GUNMETAL);
}

function tailRotor(): Clay {
  return new Clay()
    .fill([-43, -41], [14, 26], [-4, -3], (_, y) => (Math.abs(y - 20) > 4 ? WHITE : RUBBER))
    .fill([-43, -41], [19, 21], [-3, -1], GUNMETAL);
}

export function bird(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.4,
    parts: {
      hull: { clay: hull(), muzzles: { main: [16, 10, 15], rocketPod: [9, 9, -15] } },
      'hull.glow': headlamps([16, 18], [8, 10], [0, 2]),
      ...rotor(0, { hub: [0, 31, 0], size: 35, blades: 4, turnsPerS: -3.1 }),
      rotor_1: {
        clay: tailRotor(),
        pivot: [-42, 20, -3],
        motion: { kind: 'rotor', axis: 'side', turnsPerS: 7 },
        ink: 'none',
        wreck: 'lost',
      },
      embers: embers([-4, 6], 25, across(5)),
    },
  };
}
