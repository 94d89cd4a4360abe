// Large buildings with ranks of windows: mills, stations, power houses and town houses.

import type { Dice } from '../../../core/maps/dice.ts';
import { withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { onWalls, spaced, type Thing } from '../kit.ts';
import { DARK_PANE, LIT_PANE } from '../materials.ts';
import { archway, panel } from './facade.ts';
import { rim } from './frames.ts';
import { footY, roofOver, type Roof } from './pitched.ts';

export type Hall = {
  wall: Material;
  /** Window surrounds, cornice and pilasters. */
  dressing: Material;
  bayM: number;
  /** The height of a storey, and the width and height of its windows. */
  storeyM: number;
  pane: readonly [number, number];
  arched?: boolean;
  pilasters?: boolean;
  /** A pitched roof, or what a flat one is covered with. */
  roof: Roof | Material;
};

export function glass(dice: Dice): Material {
  return dice.chance(0.4) ? LIT_PANE : DARK_PANE;
}

/** Draws a hall that fills the thing's box. Returns the height of its ridge or flat roof. */
export function hall(mesh: MeshBuilder, thing: Thing, style: Hall): number {
  const { widthM, lengthM, heightM, detail } = thing;
  const { wall, dressing, roof } = style;
  const fromY = footY(thing);
  const isFlat = typeof roof === 'number';
  const surface = detail === 'mid' ? withPattern(wall, 'storeys') : wall;
  mesh.newObject();
  mesh.box(0, fromY, 0, widthM, heightM - fromY, lengthM, surface, { top: isFlat && detail === 'far' ? roof : null });
  if (detail === 'near') onWalls(mesh, widthM, lengthM, (spanM) => dressWall(mesh, thing, spanM, style));

  if (!isFlat) return roofOver(mesh, [widthM, heightM, lengthM], detail === 'far' ? { ...roof, eavesM: 0 } : roof);
  if (detail !== 'far') rim(mesh, [widthM, heightM, lengthM], 0.4, dressing, roof);
  return heightM - 0.4;
}

/** A hall as one part of a larger thing. `size` is its width, height and length. */
export function wing(
  mesh: MeshBuilder,
  thing: Thing,
  [x, z]: readonly [number, number],
  size: Triple,
  style: Hall,
): number {
  const [widthM, heightM, lengthM] = size;
  let topY = heightM;
  mesh.at(x, 0, z, 0, () => (topY = hall(mesh, { ...thing, widthM, heightM, lengthM }, style)));
  return topY;
}

function dressWall(mesh: MeshBuilder, { heightM, dice }: Thing, spanM: number, style: Hall): void {
  const { bayM, storeyM, pane, arched, pilasters } = style;
  const dressing = withPattern(style.dressing, 'trim');
  const opening = arched ? archway : panel;
  const bays = spaced(spanM, bayM);
  const storeys = Math.max(1, Math.floor(heightM / storeyM + 0.1));

  panel(mesh, [0, -1, 0.07], spanM, 1.6, withPattern(style.dressing, 'masonry'));
  panel(mesh, [0, heightM - 0.55, 0.12], spanM, 0.55, dressing);
  for (let storey = 0; storey < storeys; storey++) {
    const y = storey * storeyM + (Math.min(storeyM, heightM) - pane[1]) * 0.55;
    for (const x of bays) {
      opening(mesh, [x, y - 0.2, 0.06], pane[0] + 0.5, pane[1] + 0.5, dressing);
      opening(mesh, [x, y, 0.11], pane[0], pane[1], glass(dice));
      if (storey === 0 && dice.chance(0.12)) mesh.lamp(x, y + 0.5, 1, 4, 0.62);
    }
  }
  for (let bay = 0; pilasters && bay <= bays.length; bay++) {
    const x = (bay / bays.length - 0.5) * (spanM - 0.6);
    mesh.box(x, 0, 0.12, 0.6, heightM - 0.2, 0.3, style.dressing, { top: null });
  }
}
