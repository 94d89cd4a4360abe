import { across, Clay, past, where } from './clay.ts';
import type { Span } from './clay.ts';
import type { Description, PartDescription } from './description.ts';
import { barrel, crate, embers, headlamps, VEHICLE_VOXEL_M, wheels } from './fittings.ts';
import { ACCENT, AMMO_BOX, AMMO_STRAP, BLACK, BODY, camo, CANVAS, CANVAS_FOLD, GLASS, GLINT } from './paints.ts';
import { GUNMETAL, METAL, PANEL, plain, RUBBER, SEAM, STOWAGE, stripes, TAIL_LIGHT } from './paints.ts';
import { TIMBER_DARK, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

const BED: Span = [-31, 3];
const HOOPS_X = [-31, -20, -9, 2];
const FLOOR = 13;
const RAIL = 17;

function chassis(): Clay {
  return new Clay()
    .fill([-30, 30], [6, 11], across(6), BLACK)
    .tube([-2, 12], 8, 9, 2.7, GUNMETAL)
    .fill([-2, 12], [6, 10], [-11, -6], STOWAGE)
    .fill([31, 34], [6, 9], across(12), GUNMETAL)
    .fill(BED, [11, RAIL], across(13), camo)
    .carve([-30, 2], [FLOOR, RAIL], across(12))
    .tint([-30, 2], [FLOOR - 1, FLOOR], across(12), TIMBER_DARK)
    .pair(BED, [FLOOR, FLOOR + 1], [12, 13], SEAM)
    .pair([-32, -31], [11, 13], [9, 12], TAIL_LIGHT);
}

function hull(): Clay {
  const inCab = (x: number, y: number, z: number): boolean =>
    x < 18 - 0.25 * past(y, 17) && Math.abs(z) < 11 - past(y, 24);
  const inBonnet = (x: number, y: number, z: number): boolean => y < 18 - past(Math.abs(z), 6) - 0.1 * past(x, 20);
  const onWing = (x: number, y: number): boolean => Math.abs(y - (12 - 0.7 * past(x, 27))) < 1.2;

  return chassis()
    .fill([5, 18], [10, 26], across(11), where(inCab, camo))
    .tint([15, 18], [19, 24], across(9), (_x, _y, z) => Math.abs(z) > 1 && (z > 3 && z < 6 ? GLINT : GLASS))
    .pair([8, 14], [19, 24], [10, 11], GLASS)
    .pair([9, 14], [13, 16], [10, 11], ACCENT)
    .fill([18, 31], [9, 18], across(8), where(inBonnet, camo))
    .pair([20, 28], [14, 15], [7, 8], SEAM)
    .fill([31, 32], [9, 16], across(6), (_x, _y, z) => stripes(z + 9, 2, BLACK, METAL))
    .pair([16, 32], [8, 14], [8, 13], where(onWing, BODY))
    .pair([16, 18], [19, 23], [12, 14], RUBBER)
    .fill([3, 5], [11, 30], [9, 11], RUBBER)
    .drum(10, [26, 27], -3, 3.6, PANEL);
}

/** The height of the cover over a point of the bed: a roof with rounded shoulders. */
function coverHeight(z: number): number {
  return 31 - 0.25 * past(Math.abs(z), 4) - 0.9 * past(Math.abs(z), 10);
}

function hoops(): Clay {
  const onHoop = (_: number, y: number, z: number): boolean =>
    y < coverHeight(z) - 1 && (Math.abs(z) > 11 || y > coverHeight(z) - 3);
  const clay = new Clay();
  for (const x of HOOPS_X) clay.fill([x, x + 1], [RAIL, 30], across(12), where(onHoop, GUNMETAL));
  return clay;
}

function cover(): Clay {
  const cloth = (x: number): Paint => (HOOPS_X.includes(Math.floor(x)) ? CANVAS_FOLD : CANVAS);
  return new Clay()
    .fill(
      BED,
      [RAIL, 31],
      across(13),
      where((_, y, z) => y < coverHeight(z), cloth),
    )
    .tint([-27, -23], [RAIL, 31], across(13), ACCENT)
    .pair(BED, [RAIL, RAIL + 1], [12, 13], (x) => stripes(x + 40, 2, CANVAS_FOLD, SEAM))
    .carve([-31, -29], [RAIL, 26], across(8))
    .fill([-29, -28], [RAIL, 26], across(8), BLACK)
    .roller(-31, 27, across(9), 1.8, CANVAS_FOLD);
}

/** The cover gathered over the front of the bed, its loose end in a strapped roll. */
function rolledCover(): Clay {
  const onRoof = (_: number, y: number, z: number): boolean => y < coverHeight(z) && y > coverHeight(z) - 3;
  return new Clay()
    .fill([-5, 3], [24, 31], across(13), where(onRoof, CANVAS))
    .tint([-2, 2], [24, 31], across(13), ACCENT)
    .roller(-7, 30, across(13), 3.2, (_x, _y, z) => (Math.abs(Math.abs(z) - 7) < 1 ? SEAM : CANVAS_FOLD));
}

/** The load comes off from the tail as the supplies run down. */
function load(): Record<string, PartDescription> {
  const [front, middle, tail] = [new Clay(), new Clay(), new Clay()];
  crate(front, [-9, 1], [FLOOR, 24], [-11, -1]);
  crate(front, [-9, 1], [FLOOR, 22], [1, 11], AMMO_BOX, AMMO_STRAP);
  crate(middle, [-20, -10], [FLOOR, 22], [-11, 0], AMMO_BOX, AMMO_STRAP);
  crate(middle, [-19, -12], [22, 27], [-9, -2], WHITE, ACCENT);
  crate(middle, [-20, -10], [FLOOR, 25], [1, 11]);
  barrel(tail, -26, FLOOR + 1, -8, plain('cloth', 10));
  barrel(tail, -26, FLOOR + 1, -1, plain('trim', 10));
  crate(tail, [-29, -22], [FLOOR, 21], [4, 11]);

  const stack = (clay: Clay, above: number): PartDescription => ({
    clay,
    motion: { kind: 'load', above },
    wreck: 'lost',
  });
  return { load_0: stack(front, 0.05), load_1: stack(middle, 0.35), load_2: stack(tail, 0.7) };
}

function lorry(body: Record<string, PartDescription>): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 4.7,
    parts: {
      hull: { clay: hull() },
      'hull.glow': headlamps([30, 32], [12, 15], [8, 11]),
      ...wheels([{ x: 23, steer: 1 }, { x: -11 }, { x: -23 }], 5.2, [8, 13]),
      ...body,
      embers: embers([-28, 0], FLOOR, across(10)),
    },
  };
}

export function truck(): Description {
  return lorry({ canvas: { clay: cover(), wreck: 'lost' }, hoops: { clay: hoops(), wreck: 'only' } });
}

export function supplyTruck(): Description {
  return lorry({ canvas: { clay: rolledCover(), wreck: 'lost' }, hoops: { clay: hoops(), ink: 'none' }, ...load() });
}
