import { Clay, past, where } from './clay.ts';
import type { Description } from './description.ts';
import { barrel, crate, embers, VEHICLE_VOXEL_M } from './fittings.ts';
import {
  ACCENT,
  AMMO_BOX,
  AMMO_STRAP,
  BRASS,
  CANVAS,
  CANVAS_FOLD,
  GUNMETAL,
  plain,
  stripes,
  TIMBER_DARK,
} from './paints.ts';

function stores(): Clay {
  const clay = new Clay();
  crate(clay, [-14, -5], [1, 10], [-14, -4]);
  crate(clay, [-14, -5], [1, 9], [-3, 6]);
  crate(clay, [-4, 5], [1, 10], [-14, -5], AMMO_BOX, AMMO_STRAP);
  crate(clay, [-3, 13], [1, 6], [-3, 3], AMMO_BOX, AMMO_STRAP);
  crate(clay, [-1, 11], [6, 10], [-2, 2], AMMO_BOX, AMMO_STRAP);
  barrel(clay, -10, 1, 11, plain('cloth', 10));
  barrel(clay, -2, 1, 11, plain('trim', 10));
  for (const right of [-13, -10, -7])
    clay.fill([8, 10], [1, 8], [right, right + 2], BRASS).fill([8, 10], [8, 11], [right, right + 2], GUNMETAL);
  return clay;
}

/** A sheet thrown over the back of the pile, with the owner's stripe along its ridge. */
function tarpaulin(): Clay {
  const isDraped = (x: number, y: number, z: number): boolean =>
    y < 17 - 0.9 * past(Math.abs(x + 6), 4) - 0.9 * past(Math.abs(z + 6), 6);
  return new Clay()
    .fill(
      [-16, 4],
      [7, 17],
      [-16, 4],
      where(isDraped, (x) => stripes(x + 16, 4, CANVAS, CANVAS_FOLD)),
    )
    .tint([-16, 4], [7, 17], [-8, -4], ACCENT);
}

/** Crates, shells and drums on a pallet. */
export function cache(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 3,
    parts: {
      pallet: { clay: new Clay().fill([-16, 15], [-2, 1], [-16, 16], TIMBER_DARK), ink: 'prop' },
      stores: { clay: stores(), wreck: 'askew' },
      tarpaulin: { clay: tarpaulin(), wreck: 'lost' },
      embers: embers([-12, 8], 9, [-12, 4]),
    },
  };
}
