import { lerp } from '../../../core/base/math.ts';
import type { Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { BOTH_HANDS, CORNERS } from '../kit.ts';

/** Four legs that draw in from `baseM` to `topM` across, cross-braced about every 3 m. */
export function trestle(mesh: MeshBuilder, baseM: number, topM: number, heightM: number, surface: Material): void {
  const point = (corner: number, share: number): Triple => {
    const halfM = lerp(baseM, topM, share) / 2;
    return [CORNERS[corner % 4][0] * halfM, lerp(-0.4, heightM, share), CORNERS[corner % 4][1] * halfM];
  };
  const bays = Math.max(1, Math.round(heightM / 3));
  for (let corner = 0; corner < 4; corner++) {
    mesh.rod(point(corner, 0), point(corner, 1), 0.17, surface, { top: null });
    for (let bay = 0; bay < bays; bay++) {
      mesh.wire(point(corner, bay / bays), point(corner + 1, (bay + 1) / bays), 0, surface);
      mesh.wire(point(corner, (bay + 1) / bays), point(corner + 1, (bay + 1) / bays), 0, surface);
    }
  }
}

/** A post at each corner of a rectangle. */
export function posts(
  mesh: MeshBuilder,
  widthM: number,
  lengthM: number,
  fromY: number,
  toY: number,
  surface: Material,
): void {
  for (const [right, back] of CORNERS) {
    mesh.box((right * widthM) / 2, fromY, (back * lengthM) / 2, 0.2, toY - fromY, 0.2, surface, { top: null });
  }
}

/** Its rungs run along x. */
export function ladder(mesh: MeshBuilder, x: number, z: number, heightM: number, surface: Material): void {
  for (const hand of BOTH_HANDS) mesh.wire([x + hand * 0.4, 0, z], [x + hand * 0.4, heightM, z], 0, surface);
  for (let y = 0.6; y < heightM; y += 0.75) mesh.wire([x - 0.4, y, z], [x + 0.4, y, z], 0, surface);
}

/** A wall round a flat top: the floor shows inside it, `depthM` below the rim at `y`. */
export function rim(mesh: MeshBuilder, size: Triple, depthM: number, edge: Material, floor: Material): void {
  const [widthM, y, lengthM] = size;
  const loop = (insetM: number, atY: number): Triple[] =>
    CORNERS.map(([right, back]) => [right * (widthM / 2 - insetM), atY, back * (lengthM / 2 - insetM)]);
  mesh.loft(loop(0, y), loop(0.38, y), edge, null);
  mesh.loft(loop(0.38, y), loop(0.38, y - depthM), edge, floor);
}
