import { across, Clay, past, radius, where } from './clay.ts';
import type { Description } from './description.ts';
import { siteMarks } from './earthworks.ts';
import { embers, VEHICLE_VOXEL_M } from './fittings.ts';
import {
  ACCENT,
  AMMO_BOX,
  BLACK,
  BODY,
  camo,
  EMBER,
  GLASS,
  GUNMETAL,
  METAL,
  PANEL,
  plain,
  RUBBER,
  TIMBER,
  WHITE,
} from './paints.ts';

const TURNED_EARTH = plain('wood', 11);

/** A flat surface that narrows toward its tips, its leading edge swept back by `sweep` cells for each cell out. */
function wing(clay: Clay, y: number, [back, front]: [number, number], span: number, sweep: number): Clay {
  const isOnIt = (x: number, _: number, z: number): boolean =>
    x < front - sweep * Math.abs(z) && x > back - 0.25 * sweep * Math.abs(z);
  return clay.fill(
    [back - span, front],
    [y, y + 2],
    across(span),
    where(isOnIt, (x, _, z) => (Math.abs(Math.abs(z) - span * 0.7) < 2.5 ? ACCENT : camo(x, y, z))),
  );
}

/** A twin-tailed attack jet. */
export function jet(): Description {
  const clay = new Clay()
    .ball([6, 6, 0], [42, 6, 6], camo)
    .ball([24, 11, 0], [10, 4, 3.4], GLASS)
    .tube([44, 52], 5, 0, 1.6, GUNMETAL);
  wing(clay, 4, [-10, 16], 42, 0.42);
  wing(clay, 7, [-36, -24], 18, 0.3);
  for (const side of [-1, 1]) {
    clay
      .tube([-26, -8], 13, side * 8, 4.4, PANEL)
      .tube([-8, -7], 13, side * 8, 3.2, BLACK)
      .tube([-4, 12], 1, side * 18, 2, AMMO_BOX)
      .fill(
        [-38, -27],
        [5, 20],
        [side * 18 - 1, side * 18 + 1],
        where((x, y) => x < -27 - 0.4 * past(y, 8), BODY),
      );
  }
  const exhausts = new Clay().tube([-28, -26], 13, -8, 3, EMBER).tube([-28, -26], 13, 8, 3, EMBER);
  return { voxelM: VEHICLE_VOXEL_M, ringRadiusM: 6, parts: { hull: { clay }, 'hull.glow': { clay: exhausts } } };
}

/** Long straight wings, a bulb of a nose with the camera under it, and a pusher propeller. */
export function drone(): Description {
  const clay = new Clay()
    .tube([-16, 10], 4, 0, 2.2, BODY)
    .ball([12, 5, 0], [7, 3.6, 3.2], WHITE)
    .ball([11, 1, 0], [2.2, 2.2, 2.2], BLACK);
  wing(clay, 5, [-3, 4], 26, 0.1);
  for (const side of [-1, 1]) clay.rod([-13, 5, 0], [-15, 11, side * 7], 2, PANEL);

  const propeller = new Clay().fill([-18, -17], [-1, 9], [-1, 1], RUBBER);
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3.4,
    parts: {
      hull: { clay },
      propeller: { clay: propeller, ink: 'none', wreck: 'lost' },
      embers: embers([-6, 6], 6, across(2)),
    },
  };
}

/** Mines in patches of turned earth, and the warning stakes that only their own side, or a wary enemy, sees. */
export function mines(): Description {
  const spots = [
    [0, 0],
    [30, 14],
    [-8, 36],
    [-34, 6],
    [-14, -30],
    [24, -28],
  ] as const;
  const parts: Description['parts'] = {};
  spots.forEach(([ahead, right], index) => {
    const clay = new Clay()
      .fill(
        [ahead - 7, ahead + 7],
        [-3, 1],
        [right - 7, right + 7],
        where((x, _, z) => radius(x - ahead, z - right) < 6.5, TURNED_EARTH),
      )
      .drum(ahead, [1, 3], right, 3.8, AMMO_BOX)
      .drum(ahead, [3, 4], right, 1.6, METAL);
    parts[`mine_${index}`] = { clay, ink: 'prop', builtAt: (index + 1) / 8, wreck: 'lost' };
  });

  const stakes = new Clay();
  for (const right of [-44, 44])
    stakes
      .fill([-21, -19], [-3, 13], [right - 1, right + 1], TIMBER)
      .fill([-22, -21], [7, 14], [right - 4, right + 4], ACCENT);
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 7,
    parts: { ...parts, stakes: { clay: stakes, ink: 'prop', builtAt: 0.9 }, site: siteMarks(48, 48) },
  };
}
