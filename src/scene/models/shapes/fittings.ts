// Pieces that several machines share.

import { cos, PI, sin, TAU, atan2 } from '../../../core/base/math.ts';
import type { Triple } from '../../triples.ts';
import { around, Clay, radius } from './clay.ts';
import type { Span } from './clay.ts';
import type { PartDescription } from './description.ts';
import { BLACK, BODY, EMBER, GUNMETAL, LAMP, METAL, mottle, plain, RUBBER, SEAM } from './paints.ts';
import { TIMBER, TIMBER_DARK, WHITE } from './paints.ts';
import type { Paint } from './paints.ts';

export const VEHICLE_VOXEL_M = 0.125;

export type Axle = { x: number; steer?: number };

/** A pale hub with a dark bar across it, which shows the wheel turning. */
function wheel(cx: number, size: number, z: Span): Clay {
  const cy = Math.round(size);
  return new Clay().roller(cx, cy, z, size, (x, y) => {
    const fromAxle = radius(x - cx, y - cy);
    if (fromAxle > size * 0.58) return RUBBER;
    return fromAxle < 1 ? BLACK : Math.abs(y - cy) < 1 ? SEAM : BODY;
  });
}

/** `wheels_0` and on: right, then left, for each axle. `steer` is the share of the steering angle that it takes. */
export function wheels(axles: readonly Axle[], size: number, [inner, outer]: Span): Record<string, PartDescription> {
  const parts = axles.flatMap(({ x, steer = 0 }) =>
    [1, -1].map((side): PartDescription => ({
      clay: wheel(x, size, side > 0 ? [inner, outer] : [-outer, -inner]),
      pivot: [x, Math.round(size), (side * (inner + outer)) / 2],
      motion: { kind: 'wheel', radius: size, steer },
    })),
  );
  return Object.fromEntries(parts.map((part, index) => [`wheels_${index}`, part]));
}

export function headlamps(x: Span, y: Span, z: Span): PartDescription {
  return { clay: new Clay().pair(x, y, z, LAMP), wreck: 'lost' };
}

/** Whip aerials take no ink, which would make them three texels thick. */
export function aerials(parent: string, height: number, ...feet: Triple[]): PartDescription {
  const clay = new Clay();
  for (const [x, y, z] of feet) clay.rod([x, y, z], [x - 2, y + height, z], 1, BLACK);
  return { clay, parent, ink: 'none', wreck: 'lost' };
}

/** A bed of char and coals that a wreck shows. */
export function embers(x: Span, y: number, z: Span): PartDescription {
  const coals = (ahead: number, _: number, right: number): Paint =>
    mottle(ahead / 3, right / 3) > 0.58 ? EMBER : BLACK;
  return { clay: new Clay().fill(x, [y, y + 1], z, coals), wreck: 'only' };
}

/** A box with a strap round it. */
export function crate(clay: Clay, x: Span, y: Span, z: Span, paint = TIMBER, strap = TIMBER_DARK): void {
  const middle = Math.floor((x[0] + x[1]) / 2);
  clay.fill(x, y, z, paint).fill([middle, middle + 1], y, z, strap);
}

export function barrel(clay: Clay, x: number, y: number, z: number, paint: Paint): void {
  clay.drum(x, [y, y + 8], z, 3.2, paint).drum(x, [y + 3, y + 4], z, 3.2, RUBBER);
  clay.fill([x, x + 1], [y + 7, y + 8], [z, z + 1], METAL);
}

const BLUR = plain('smoke', 13);

export type Rotor = { hub: Triple; size: number; blades: number; turnsPerS: number };

/** The blades, and the see-through sweeps that trail them at speed. */
export function rotor(index: number, { hub, size, blades, turnsPerS }: Rotor): Record<string, PartDescription> {
  const [cx, cy, cz] = hub;
  const level: Span = [cy, cy + 1];
  const solid = new Clay();
  for (let blade = 0; blade < blades; blade++) {
    const [ahead, right] = [cos((blade * TAU) / blades), sin((blade * TAU) / blades)];
    solid.fill(around(cx, size), level, around(cz, size), (x, _, z) => {
      const along = (x - cx) * ahead + (z - cz) * right;
      const aside = (z - cz) * ahead - (x - cx) * right;
      return along > 0 && along < size && Math.abs(aside) < 1.3 && (along > size - 4 ? WHITE : RUBBER);
    });
  }
  solid.drum(cx, [cy, cy + 2], cz, 2.6, GUNMETAL);

  const sweeps = new Clay().drum(cx, [cy - 1, cy], cz, size, (x, _, z) => {
    const out = radius(x - cx, z - cz) / size;
    const turns = (-Math.sign(turnsPerS) * atan2(z - cz, x - cx) * blades) / (2 * PI);
    const behindBlade = turns - Math.floor(turns);
    return (out > 0.94 || behindBlade < (out - 0.3) * 0.8) && BLUR;
  });

  const name = `rotor_${index}`;
  return {
    [name]: { clay: solid, pivot: hub, motion: { kind: 'rotor', axis: 'up', turnsPerS }, ink: 'none', wreck: 'askew' },
    [`disc_${index}`]: { clay: sweeps, parent: name, motion: { kind: 'disc' }, ink: 'none', wreck: 'lost' },
  };
}
