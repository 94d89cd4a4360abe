// Parts of buildings with sloping roofs. Windows and doors are in a wall's frame: x runs along it and +z points out.

import { HALF_PI } from '../../../core/base/math.ts';
import type { Dice } from '../../../core/maps/dice.ts';
import { material, shade, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { RampName } from '../../palette.ts';
import type { Triple } from '../../triples.ts';
import { BOTH_HANDS, CORNERS, FOOTING_M, type Thing } from '../kit.ts';
import { COPING, DARK_PANE, LIT_PANE, SOOT } from '../materials.ts';
import { panel } from './facade.ts';

/** `hip` draws the ridge in from each end, as a share of half the span: 0 for gables, 1 for a full hip. */
export type Roof = { cover: Material; ends: Material; pitch: number; hip: number; eavesM: number };

const FRAME = material('plaster', 14, 'trim');
const GERANIUMS = [material('red', 10, 'leaf'), material('cloth', 13, 'leaf'), material('plaster', 14, 'leaf')];

/** The lowest ground under a thing's corners, less a footing: where its walls must start on a slope or a brink. */
export function footY(thing: Thing): number {
  const heights = CORNERS.map(([right, back]) => thing.groundY((right * thing.widthM) / 2, (back * thing.lengthM) / 2));
  return Math.min(0, ...heights) - FOOTING_M;
}

/** A roof over walls `y` high, with its ridge along z. Returns the ridge's height. */
export function roofAlong(mesh: MeshBuilder, [widthM, y, lengthM]: Triple, roof: Roof): number {
  const { cover, pitch, hip, eavesM } = roof;
  const [halfX, halfZ] = [widthM / 2 + eavesM, lengthM / 2 + eavesM];
  const [hemY, ridgeY] = [y - eavesM * pitch, y + (widthM / 2) * pitch];
  const ridgeZ = Math.max(0, halfZ - halfX * hip);

  if (hip === 0) {
    for (const end of BOTH_HANDS) {
      const z = (end * lengthM) / 2;
      mesh.polygon(
        [
          [-widthM / 2, y, z],
          [widthM / 2, y, z],
          [0, ridgeY, z],
        ],
        roof.ends,
      );
    }
  }
  mesh.newObject();
  for (const hand of BOTH_HANDS) {
    const x = hand * halfX;
    mesh.quad([x, hemY, -halfZ], [x, hemY, halfZ], [0, ridgeY, ridgeZ], [0, ridgeY, -ridgeZ], cover);
    if (hip > 0)
      mesh.polygon(
        [
          [-halfX, hemY, hand * halfZ],
          [halfX, hemY, hand * halfZ],
          [0, ridgeY, hand * ridgeZ],
        ],
        cover,
      );
  }
  if (eavesM > 0 && ridgeZ > 0)
    mesh.box(0, ridgeY - 0.1, 0, 0.45, 0.25, 2 * ridgeZ, withPattern(shade(cover, 2), 'trim'));
  return ridgeY;
}

/** The same, with its ridge along the longer side. */
export function roofOver(mesh: MeshBuilder, [widthM, y, lengthM]: Triple, roof: Roof): number {
  const [spanM, runM] = [Math.min(widthM, lengthM), Math.max(widthM, lengthM)];
  let ridgeY = y;
  mesh.at(0, 0, 0, widthM > lengthM ? HALF_PI : 0, () => (ridgeY = roofAlong(mesh, [spanM, y, runM], roof)));
  return ridgeY;
}

/** Plain walls and their roof. From afar the roof loses its trim. Returns the ridge's height. */
export function roofedShell(mesh: MeshBuilder, thing: Thing, wall: Material, roof: Roof): number {
  const { widthM, lengthM, heightM, detail } = thing;
  const fromY = footY(thing);
  const surface = detail === 'mid' ? withPattern(wall, 'storeys') : wall;
  mesh.box(0, fromY, 0, widthM, heightM - fromY, lengthM, surface, { top: null });
  return roofOver(mesh, [widthM, heightM, lengthM], detail === 'far' ? { ...roof, eavesM: 0 } : roof);
}

export function chimney(mesh: MeshBuilder, [x, topY, z]: Triple, surface: Material): void {
  mesh.newObject();
  mesh.box(x, topY - 3, z, 0.9, 2.8, 0.9, surface, { top: null });
  mesh.box(x, topY - 0.2, z, 1.15, 0.25, 1.15, COPING);
  mesh.box(x, topY, z, 0.5, 0.12, 0.5, SOOT);
}

export function windowBox(mesh: MeshBuilder, dice: Dice, x: number, y: number, z: number): void {
  const bloom = dice.pick(GERANIUMS);
  mesh.box(x, y - 0.3, z, 1.2, 0.35, 0.35, material('leaf', 9, 'trim'));
  for (const along of [-0.4, 0, 0.4]) mesh.sprite(x + along, y + dice.jitter(0.1), z + 0.2, 'blossom', bloom);
}

/** A square window between open shutters. */
export function casement(mesh: MeshBuilder, dice: Dice, x: number, y: number, shutters: RampName): void {
  const lit = dice.chance(0.55);
  panel(mesh, [x, y - 0.2, 0.06], 1.15, 1.7, FRAME);
  panel(mesh, [x, y, 0.1], 0.8, 1.3, lit ? LIT_PANE : DARK_PANE);
  for (const hand of BOTH_HANDS) panel(mesh, [x + hand * 0.68, y, 0.14], 0.48, 1.3, material(shutters, 9, 'trim'));
  if (lit && dice.chance(0.2)) mesh.lamp(x, y + 0.3, 0.9, 3.2, 0.62);
  if (dice.chance(0.22)) windowBox(mesh, dice, x, y, 0.25);
}

/** A flat disc on a wall: a clock's face or a rose window. */
export function roundel(mesh: MeshBuilder, [x, y, z]: Triple, radiusM: number, surface: Material): void {
  mesh.rod([x, y, 0], [x, y, z], radiusM, surface, { sides: 10 });
}

export function cross(mesh: MeshBuilder, x: number, y: number, z: number, surface: Material): void {
  mesh.box(x, y, z, 0.26, 1.9, 0.26, surface);
  mesh.box(x, y + 1.1, z, 1.2, 0.26, 0.26, surface);
}
