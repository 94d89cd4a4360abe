import type { Dice } from '../../../core/maps/dice.ts';
import { material, shade, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { prefab } from '../kit.ts';
import { BOARDS, IRON, LANTERN, SOOT } from '../materials.ts';

export const CRATE = prefab(3, (mesh, _dice, index) => {
  const surface = index === 0 ? material('sandbag', 10) : BOARDS;
  mesh.box(0, 0, 0, 1, 0.85, 1, surface);
  mesh.box(0, 0.35, 0, 1.06, 0.14, 1.06, withPattern(shade(surface, -4), 'trim'), { top: null });
});

export const DRUM = prefab(3, (mesh, _dice, index) => {
  const paint = material((['trim', 'cloth', 'steel'] as const)[index], 11);
  mesh.cylinder(0, 0, 0, 0.44, 1.15, paint, { sides: 6, top: shade(paint, 2) });
  mesh.cylinder(0, 0.5, 0, 0.47, 0.14, shade(paint, -4), { sides: 6, top: null });
});

export const POT = prefab(2, (mesh, _dice, index) => {
  const clay = material(index === 0 ? 'cloth' : 'adobe', 11);
  mesh.ball(0, 0.4, 0, [0.44, 0.45, 0.44], clay, { sides: 5, rings: 3 });
  mesh.cylinder(0, 0.7, 0, 0.2, 0.25, clay, { sides: 5, topRadiusM: 0.28, top: shade(clay, -9) });
});

/** It lies along x. */
export const SACK = prefab(3, (mesh, _dice, index) => {
  const hessian = material('sandbag', 12 + index);
  mesh.dome(0, 0, 0, [0.62, 0.46, 0.5], hessian, { sides: 6, rings: 2, roundness: 0.6 });
});

/** Something left by a door or a wall. */
export function oddment(mesh: MeshBuilder, dice: Dice, x: number, y: number, z: number): void {
  dice.pick([POT, POT, CRATE, DRUM, SACK])(mesh, dice, x, y, z, dice.between(0.8, 1));
}

export function lantern(mesh: MeshBuilder, x: number, y: number, z: number, reachM: number): void {
  mesh.box(x, y, z, 0.42, 0.5, 0.42, LANTERN, { top: null });
  mesh.box(x, y + 0.5, z, 0.7, 0.28, 0.7, SOOT, { taperM: 0.28 });
  mesh.lamp(x, y, z, reachM);
}

export function lampPost(mesh: MeshBuilder, x: number, y: number, z: number, heightM: number): void {
  mesh.newObject();
  mesh.box(x, y - 0.3, z, 0.4, 1, 0.4, IRON, { taperM: 0.08 });
  mesh.wire([x, y, z], [x, y + heightM, z], 0, SOOT);
  lantern(mesh, x, y + heightM, z, 12);
}

/** A wheel whose axle runs along x. */
export function wheel(
  mesh: MeshBuilder,
  x: number,
  y: number,
  z: number,
  radiusM: number,
  rim: Material,
  hub: Material,
): void {
  const halfM = radiusM * 0.3;
  mesh.rod([x - halfM, y, z], [x + halfM, y, z], radiusM, rim, { sides: 8 });
  mesh.rod([x - halfM - 0.05, y, z], [x + halfM + 0.05, y, z], radiusM * 0.45, hub, { sides: 5 });
}
