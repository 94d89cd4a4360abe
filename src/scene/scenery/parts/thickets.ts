import type { Stamp, Thing } from '../kit.ts';
import { spaced } from '../kit.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';

/** Spots about `pitchM` apart in the ellipse that a thing's box holds. `outward` is 0 at the middle, 1 at the rim. */
export function overEllipse(
  thing: Thing,
  pitchM: number,
  visit: (x: number, y: number, z: number, outward: number) => void,
): void {
  const { widthM, lengthM, dice } = thing;
  for (const across of spaced(widthM, pitchM)) {
    for (const along of spaced(lengthM, pitchM)) {
      const outward = Math.hypot(across / widthM, along / lengthM) * 2;
      if (outward > 0.97) continue;
      const [x, z] = [across + dice.jitter(pitchM * 0.28), along + dice.jitter(pitchM * 0.28)];
      visit(x, thing.groundY(x, z), z, outward);
    }
  }
}

/** Stamps something on the ground at a spot in a thing's frame. */
export function rooted(mesh: MeshBuilder, thing: Thing, stamp: Stamp, x: number, z: number, scale = 1): void {
  stamp(mesh, thing.dice, x, thing.groundY(x, z), z, scale);
}
