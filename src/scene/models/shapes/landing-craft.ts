import { across, Clay, past, where } from './clay.ts';
import type { Description } from './description.ts';
import { aerials, barrel, crate, embers, VEHICLE_VOXEL_M } from './fittings.ts';
import {
  ACCENT,
  BLACK,
  BODY,
  camo,
  GLASS,
  GLINT,
  GUNMETAL,
  LAMP,
  PANEL,
  RUBBER,
  SEAM,
  STOWAGE,
  stripes,
  TAIL_LIGHT,
  WHITE,
  type Paint,
} from './paints.ts';

const FLOOR = 5;
const BOW = 62;
const WELL_HALF = 21;

/** The sides sweep up toward the bow, to meet the raised ramp. */
function gunwale(x: number): number {
  return 13 + 0.3 * past(x, 36);
}

function hull(): Clay {
  const inHull = (x: number, y: number, z: number): boolean =>
    y < gunwale(x) && Math.abs(z) < 26 - 0.12 * past(x, 40) - 0.5 * past(-x, 58);
  const clay = new Clay()
    .fill([-64, BOW], [0, 22], across(26), where(inHull, camo))
    .tint([-64, BOW], [0, 3], across(26), RUBBER)
    .tint([42, 49], [3, 22], across(26), ACCENT)
    .carve([-48, BOW], [FLOOR, 22], across(WELL_HALF))
    .tint([-48, BOW], [0, FLOOR], across(WELL_HALF), (x) => (Math.floor(x + 64) % 9 === 0 ? RUBBER : GUNMETAL));

  // Frames inside the well, and tyres over the side.
  for (let x = -42; x < 40; x += 13) clay.pair([x, x + 2], [FLOOR, 13], [WELL_HALF - 1, WELL_HALF], SEAM);
  for (const x of [-44, -16, 12]) {
    clay.roller(x, 8, [26, 28], 3.8, BLACK).roller(x, 8, [-28, -26], 3.8, BLACK);
  }
  return clay;
}

function afterDeck(): Clay {
  const clay = new Clay()
    .fill([-62, -49], [13, 31], [6, 22], BODY)
    .tint([-62, -49], [24, 29], [6, 22], (x, _y, z) => (x + z + 99) % 5 >= 1 && (z > 16 ? GLINT : GLASS))
    .fill([-63, -47], [31, 32], [5, 23], PANEL)
    .fill([-59, -51], [32, 33], [10, 18], ACCENT)
    .fill([-61, -51], [13, 16], [-4, 3], (x) => stripes(x + 64, 2, RUBBER, PANEL))
    .roller(-55, 18, [22, 24], 3.6, (x, y) => (x > -55 === y > 18 ? WHITE : TAIL_LIGHT));
  crate(clay, [-60, -50], [13, 19], [-22, -14], STOWAGE, SEAM);
  barrel(clay, -56, 13, -9, GUNMETAL);
  return clay;
}

function ramp(): Clay {
  const isPlate = (x: number, y: number): boolean => Math.abs(x - (BOW + 1 + 0.25 * (y - FLOOR))) < 1.4;
  const ribs = (_x: number, y: number, z: number): Paint => (Math.abs(z) > 18 ? BODY : stripes(y, 3, PANEL, SEAM));
  return new Clay().fill([BOW - 2, BOW + 10], [FLOOR - 2, 28], across(WELL_HALF + 1), where(isPlate, ribs));
}

export function craft(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 9,
    parts: {
      hull: { clay: hull() },
      'hull.glow': { clay: new Clay().fill([-50, -48], [32, 34], [13, 15], LAMP), wreck: 'lost' },
      wheelhouse: { clay: afterDeck(), ink: 'own' },
      ramp: { clay: ramp(), pivot: [BOW, FLOOR - 1, 0], motion: { kind: 'ramp', degrees: -80 }, ink: 'own' },
      aerials: aerials('hull', 20, [-60, 32, 8], [-60, 32, 20]),
      embers: embers([-40, 30], FLOOR, across(16)),
    },
  };
}
