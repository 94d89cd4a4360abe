import { TAU } from '../../../core/base/math.ts';
import type { Dice } from '../../../core/maps/dice.ts';
import { material, shade, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { prefab, type Stamp } from '../kit.ts';

/** A level loop with a corner at each of the given radii. */
function outline(radii: readonly number[], y: number, scaleX: number, scaleZ = scaleX): Triple[] {
  return radii.map((radius, i) => {
    const around = (i / radii.length) * TAU;
    return [Math.cos(around) * radius * scaleX, y, Math.sin(around) * radius * scaleZ];
  });
}

/** A chiselled stone a metre in radius, with a tilted crown. */
function stone(surface: Material): Stamp {
  return prefab(8, (mesh, dice) => {
    const radii = Array.from({ length: 5 }, () => dice.between(0.75, 1.15));
    const tilt = dice.jitter(0.3);
    const heightM = dice.between(0.85, 1.2);
    const loop = (share: number, scale: number): Triple[] =>
      outline(radii, 0, scale).map(([x, , z]) => [x, (heightM + x * tilt) * share, z]);
    mesh.loft(outline(radii, -0.5, 1), loop(0.6, 0.93), surface, null);
    mesh.loft(loop(0.6, 0.93), loop(1, 0.55), surface, shade(surface, 1));
  });
}

export const ROCK = stone(material('rock', 11));
export const PALE_STONE = stone(material('stone', 11));
export const BRICKBAT = stone(material('adobe', 11));

/** Beds of rock, each set a little back from the one below. */
export function outcrop(mesh: MeshBuilder, dice: Dice, size: Triple, bedM: number, sides: number): void {
  const [widthM, heightM, lengthM] = size;
  const radii = Array.from({ length: sides }, () => dice.between(0.82, 1.15));
  let spread = 0.56;
  for (let y = -1; y < heightM;) {
    const bedTopY = Math.max(y, 0) + bedM * dice.between(0.7, 1.4);
    // A last bed that would be a sliver joins this one.
    const nextY = bedTopY > heightM - bedM / 2 ? heightM : bedTopY;
    const bed = radii.map((radius) => radius * spread * dice.between(0.94, 1.06));
    const surface = material('rock', dice.pick([10, 11, 12]), 'strata');
    const upper = outline(bed, nextY, widthM * 0.95, lengthM * 0.95);
    mesh.loft(outline(bed, y, widthM, lengthM), upper, surface, material('rock', 12, 'strata'));
    spread *= dice.between(0.84, 0.99);
    y = nextY;
  }
}
