import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { BOTH_HANDS, prefab, spaced, type Stamp } from '../kit.ts';
import { BRASS, CORD, COPING, DYES, GLAZE, IRON, SOOT, TIMBER, WHITEWASH, ZINC } from '../materials.ts';
import { POT } from './clutter.ts';
import { panel } from './facade.ts';
import { posts } from './frames.ts';
import { OLEANDER } from './shrubs.ts';

/** A dome on a drum, with a finial. */
export function cupola(mesh: MeshBuilder, y: number, radiusM: number, near: boolean, tiles = GLAZE): void {
  const sides = near ? 14 : 6;
  mesh.newObject();
  if (near) mesh.cylinder(0, y, 0, radiusM * 1.06, 0.8, WHITEWASH, { sides });
  mesh.dome(0, y + 0.8, 0, [radiusM, radiusM * 1.08, radiusM], tiles, { sides, rings: near ? 4 : 2 });
  if (near) mesh.cone(0, y + 0.7 + radiusM * 1.08, 0, 0.2, 0.8 + radiusM * 0.2, BRASS, 4);
}

const TANK = prefab(2, (mesh, _dice, index) => {
  const metal = index === 0 ? ZINC : material('steel', 11);
  mesh.box(0, 0, 0, 1.3, 0.5, 1.3, material('wood', 7));
  mesh.cylinder(0, 0.5, 0, 0.8, 1.3, metal, { sides: 8, top: null });
  mesh.cylinder(0, 1.8, 0, 0.8, 0.3, metal, { sides: 8, topRadiusM: 0.2 });
});

const RUG = prefab(3, (mesh, _dice, index) => {
  const bands = [material(DYES[index], 8, 'trim'), material('gold', 12, 'trim'), material('cloth', 10, 'trim')];
  bands.forEach((dye, band) => mesh.box(0, 0, 0, 2.5 - band * 0.5, 0.05 + band * 0.03, 1.9 - band * 0.5, dye));
});

const COOLER = prefab(1, (mesh, dice) => {
  mesh.box(-0.4, 0, 0, 1.2, 0.8, 0.9, COPING);
  mesh.cylinder(-0.4, 0.8, 0, 0.34, 0.04, SOOT, { sides: 5 });
  POT(mesh, dice, 0.8, 0, 0.2);
});

const DISH = prefab(1, (mesh) => {
  mesh.wire([0, 0, 0], [0, 1.3, 0], 0, IRON);
  mesh.rod([0, 1.3, 0], [-0.25, 1.48, 0], 0.15, material('steel', 14), { sides: 8, topRadiusM: 0.72 });
  mesh.wire([0, 1.3, 0], [-0.85, 1.85, 0], 0, IRON);
});

export const POT_PLANT = prefab(3, (mesh, dice) => {
  mesh.cylinder(0, 0, 0, 0.4, 0.55, material('cloth', 11), { sides: 6, topRadiusM: 0.52 });
  OLEANDER(mesh, dice, 0, 0.6, 0, 0.62);
});

const SUNSHADE = prefab(3, (mesh, _dice, index) => {
  posts(mesh, 2.4, 2.2, 0, 2.2, TIMBER);
  spaced(2.8, 0.47).forEach((x, i) => {
    const cloth = i % 2 === 0 ? material(DYES[index], 11) : WHITEWASH;
    mesh.quad([x - 0.24, 2.3, -1.3], [x + 0.24, 2.3, -1.3], [x + 0.24, 2.1, 1.3], [x - 0.24, 2.1, 1.3], cloth);
  });
});

const WASHING = prefab(2, (mesh, dice) => {
  for (const hand of BOTH_HANDS) mesh.wire([hand * 1.4, 0, 0], [hand * 1.4, 2, 0], 0, TIMBER);
  mesh.wire([-1.4, 2, 0], [1.4, 2, 0], 0, CORD);
  mesh.sway = 0.3;
  for (const x of spaced(2.5, 0.8)) {
    const dropM = dice.between(0.7, 1.1);
    panel(mesh, [x, 1.95 - dropM, 0], 0.65, dropM, material(dice.pick([...DYES, 'plaster']), 13, 'bright'));
  }
});

const STAIRHEAD = prefab(2, (mesh, _dice, index) => {
  mesh.box(0, 0, 0, 2.2, 2.2, 2.2, material(index === 0 ? 'plaster' : 'adobe', 12, 'plaster'), { top: null });
  mesh.box(0, 2.2, 0, 2.45, 0.2, 2.45, WHITEWASH);
  for (const hand of BOTH_HANDS) panel(mesh, [0, 0, hand * 1.14], 0.9, 1.8, material('trim', 7, 'trim'));
});

/** Each fits a square of 2.8 m. */
export const ROOF_ITEMS: readonly Stamp[] = [
  TANK,
  TANK,
  RUG,
  RUG,
  COOLER,
  DISH,
  POT_PLANT,
  POT_PLANT,
  SUNSHADE,
  WASHING,
  STAIRHEAD,
];
