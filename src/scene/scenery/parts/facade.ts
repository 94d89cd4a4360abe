// Things fixed to a wall, in the wall's frame: x runs along it and +z points out.

import type { Dice } from '../../../core/maps/dice.ts';
import { material, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { RampName } from '../../palette.ts';
import type { Triple } from '../../triples.ts';
import { BOTH_HANDS, spaced } from '../kit.ts';
import { DARK_PANE, LIT_PANE, TIMBER, WHITEWASH } from '../materials.ts';

const SURROUND = material('plaster', 14, 'trim');

/** A flat rectangle standing on (x, y), `z` proud of the wall. */
export function panel(mesh: MeshBuilder, [x, y, z]: Triple, widthM: number, heightM: number, surface: Material): void {
  const [left, right] = [x - widthM / 2, x + widthM / 2];
  mesh.quad([left, y, z], [right, y, z], [right, y + heightM, z], [left, y + heightM, z], surface);
}

/** A panel with a rounded head. */
export function archway(mesh: MeshBuilder, foot: Triple, widthM: number, heightM: number, surface: Material): void {
  const [x, y, z] = foot;
  const halfM = widthM / 2;
  const springY = y + heightM - halfM * 0.8;
  const crownY = y + heightM;
  panel(mesh, foot, widthM, springY - y, surface);
  mesh.quad(
    [x - halfM, springY, z],
    [x + halfM, springY, z],
    [x + halfM * 0.4, crownY, z],
    [x - halfM * 0.4, crownY, z],
    surface,
  );
}

export function framedWindow(mesh: MeshBuilder, dice: Dice, x: number, y: number, shutters: RampName): void {
  const lit = dice.chance(0.55);
  archway(mesh, [x, y - 0.25, 0.04], 1.25, 1.8, SURROUND);
  archway(mesh, [x, y, 0.08], 0.8, 1.3, lit ? LIT_PANE : DARK_PANE);
  if (lit && dice.chance(0.25)) mesh.lamp(x, y + 0.3, 0.9, 3.2, 0.62);
  if (dice.chance(0.5)) return;

  for (const hand of BOTH_HANDS) panel(mesh, [x + hand * 0.66, y, 0.12], 0.44, 1.15, material(shutters, 11, 'trim'));
}

export function door(mesh: MeshBuilder, x: number, paint: RampName, widthM = 1.3): void {
  archway(mesh, [x, -0.5, 0.1], widthM + 0.5, 3.3, SURROUND);
  archway(mesh, [x, -0.5, 0.14], widthM, 3, material(paint, 8, 'planks'));
}

/** Striped cloth that slopes down and out from a line along x, and ends in a valance. */
export function canopy(mesh: MeshBuilder, [x, y, z]: Triple, widthM: number, depthM: number, dye: RampName): void {
  const stripes = spaced(widthM, 0.52);
  const halfM = widthM / stripes.length / 2;
  const [hemY, hemZ] = [y - depthM * 0.3, z + depthM];
  mesh.newObject();
  stripes.forEach((along, i) => {
    const cloth = i % 2 === 0 ? material(dye, 10) : WHITEWASH;
    const [left, right] = [x + along - halfM, x + along + halfM];
    mesh.quad([left, y, z], [right, y, z], [right, hemY, hemZ], [left, hemY, hemZ], cloth);
    panel(mesh, [x + along, hemY - 0.3, hemZ], halfM * 2, 0.3, cloth);
  });
  for (const hand of BOTH_HANDS) {
    mesh.wire([x + (hand * widthM) / 2, 0, hemZ], [x + (hand * widthM) / 2, hemY, hemZ], 0, TIMBER);
  }
}

/** A boxed wooden balcony. */
export function balcony(mesh: MeshBuilder, x: number, y: number, paint: RampName): void {
  mesh.box(x, y, 0.35, 1.9, 1.7, 0.7, material(paint, 9, 'grid'), { top: null });
  mesh.box(x, y + 1.7, 0.4, 2.2, 0.25, 1, material(paint, 11), { taperM: 0.2 });
  panel(mesh, [x, y + 0.8, 0.74], 1.3, 0.6, LIT_PANE);
}

export function merlons(mesh: MeshBuilder, spanM: number, y: number, surface: Material): void {
  for (const x of spaced(spanM, 1.5)) mesh.box(x, y, -0.22, 0.85, 0.75, 0.44, surface, { taperM: 0.05 });
}
