import { across, Clay, past, radius, where } from './clay.ts';
import type { Description } from './description.ts';
import { embers, headlamps, rotor, VEHICLE_VOXEL_M } from './fittings.ts';
import { ACCENT, BLACK, BODY, camo, GLASS, GLINT, GUNMETAL, METAL, PANEL, RUBBER, SEAM, stripes } from './paints.ts';
import type { Paint } from './paints.ts';

/** A box with round corners, drawn in to a drooping nose and swept up under the tail. */
function inFuselage(x: number, y: number, z: number): boolean {
  const nose = past(x, 34) / 15;
  const halfWidth = 11 - 6 * nose * nose;
  const top = 27 - 13 * nose * nose;
  const bottom = 5 + 3 * nose * nose + 0.75 * past(-x, 32);
  const corner = 4;
  return radius(past(Math.abs(z), halfWidth - corner), past(y, top - corner) + past(bottom + corner, y)) < corner;
}

function cockpit(x: number, y: number, z: number): Paint {
  if (Math.abs(z) < 1 || Math.floor(x) === 40) return SEAM;
  return y > 20 && z > 2 && z < 6 ? GLINT : GLASS;
}

function addPylons(clay: Clay): void {
  const inFront = (x: number, y: number, z: number): boolean =>
    y < 33 - 0.4 * past(30, x) && radius(past(x, 34), z) < 6.2 - 0.12 * (y - 26);
  const inRear = (x: number, y: number, z: number): boolean =>
    x < -22 - 0.55 * (y - 26) && Math.abs(z) < 5.4 - 0.25 * past(-x, 40);

  clay
    .fill([14, 41], [26, 33], across(6), where(inFront, camo))
    .drum(33, [33, 37], 0, 1.8, RUBBER)
    .fill([-22, 18], [27, 29], across(3), PANEL)
    .fill([-50, -22], [26, 43], across(6), where(inRear, camo))
    .tint([-50, -22], [35, 39], across(6), ACCENT)
    .drum(-38, [43, 47], 0, 1.8, RUBBER);

  for (const z of [-10, 10]) {
    clay
      .tube([-41, -24], 29, z, 4.2, BODY)
      .tube([-24, -22], 29, z, 3.6, BLACK)
      .tube([-22, -20], 29, z, 1.8, METAL)
      .tube([-45, -41], 29, z, 3, RUBBER);
  }
}

function hull(): Clay {
  const clay = new Clay()
    .fill([-48, 49], [5, 27], across(11), where(inFuselage, camo))
    .tint([36, 48], [16, 24], across(11), cockpit)
    .tint([47, 49], [8, 15], across(6), RUBBER)
    .tint([-17, -12], [5, 27], across(11), ACCENT)
    .tint([-48, -33], [5, 19], across(8), BLACK)
    .pair([25, 31], [12, 22], [10, 11], BLACK);
  addPylons(clay);

  // Fuel sponsons, portholes and the undercarriage.
  for (const z of [-11, 11]) {
    clay.tube([-28, 20], 10, z, 4.6, camo).ball([20, 10, z], [6, 4.6, 4.6], camo);
    clay.ball([-28, 10, z], [6, 4.6, 4.6], camo);
  }
  for (const x of [-26, -6, 4, 14]) clay.pair([x, x + 4], [18, 22], [10, 11], GLASS);
  for (const x of [-26, 16]) {
    clay.roller(x, 3, [10, 14], 3.2, RUBBER).roller(x, 3, [-14, -10], 3.2, RUBBER);
    clay.pair([x - 1, x + 1], [2, 4], [13, 14], METAL);
  }
  return clay;
}

/** Modelled shut. It swings down to the ground on landing. */
function ramp(): Clay {
  const onSlope = (x: number, y: number): boolean => Math.abs(y - 4.5 - 0.75 * past(-x, 32)) < 1.2;
  return new Clay().fill(
    [-48, -32],
    [4, 18],
    across(8),
    where(onSlope, (x) => stripes(x + 60, 2, PANEL, SEAM)),
  );
}

function doorGun(): Clay {
  return new Clay().fill([26, 32], [15, 18], [12, 14], GUNMETAL).fill([32, 40], [16, 17], [12, 14], RUBBER);
}

export function heli(): Description {
  return {
    voxelM: VEHICLE_VOXEL_M,
    ringRadiusM: 7,
    parts: {
      hull: { clay: hull() },
      'hull.glow': headlamps([45, 47], [8, 10], [4, 6]),
      ramp: { clay: ramp(), pivot: [-32, 5, 0], motion: { kind: 'ramp', degrees: 47 } },
      turret: { clay: doorGun(), pivot: [28, 16, 13], motion: { kind: 'turret' }, muzzles: { main: [40, 17, 13] } },
      ...rotor(0, { hub: [33, 37, 0], size: 46, blades: 3, turnsPerS: -2.6 }),
      ...rotor(1, { hub: [-38, 47, 0], size: 46, blades: 3, turnsPerS: 2.6 }),
      embers: embers([-12, 14], 27, across(7)),
    },
  };
}
