import { material, shade, withPattern } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import {
  block,
  BOTH_HANDS,
  nearAndMid,
  onWalls,
  spaced,
  type Build,
  type Kit,
  type Piece,
  type Thing,
} from '../../kit.ts';
import { DARK_PANE, IRON, RUST, SOOT, YELLOW, ZINC } from '../../materials.ts';
import { panel } from '../../parts/facade.ts';
import { rim } from '../../parts/frames.ts';
import { glass } from '../../parts/halls.ts';
import { GREY_TIN, STUCCO } from './materials.ts';

const FLOOR_Y = 1.2;
const COUPLING_M = 1.1;
const LIVERIES = [material('brick', 9), material('brick', 8), material('cloth', 9), material('trim', 8)];

/** A body on a frame and two bogies. The body is given the length between the buffers. */
function onBogies(body: Build): Piece {
  const build: Build = (mesh, thing) => {
    const { widthM, lengthM, detail } = thing;
    mesh.box(0, FLOOR_Y - 0.4, 0, widthM - 0.3, 0.4, lengthM - COUPLING_M, SOOT);
    if (detail === 'near') mesh.box(0, FLOOR_Y - 0.4, 0, 0.5, 0.3, lengthM, SOOT);
    for (const z of detail === 'near' ? [1.8, 3.3] : []) {
      for (const end of BOTH_HANDS) {
        const axleZ = end * (lengthM / 2 - z);
        mesh.rod([-1.3, 0.5, axleZ], [1.3, 0.5, axleZ], 0.55, SOOT, { sides: 6, top: IRON });
      }
    }
    mesh.newObject();
    body(mesh, { ...thing, lengthM: lengthM - COUPLING_M });
  };
  return { ...nearAndMid(build), far: block(RUST) };
}

function van(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const paint = dice.pick(LIVERIES);
  mesh.box(0, FLOOR_Y, 0, widthM, heightM - FLOOR_Y - 0.4, lengthM, withPattern(paint, 'planks'), { top: null });
  mesh.gable(0, heightM - 0.4, 0, widthM + 0.2, 0.5, lengthM + 0.2, GREY_TIN, paint);
  mesh.box(0, FLOOR_Y, 0, widthM + 0.2, 2.2, 3, shade(paint, 2), { top: null });
  mesh.box(0, FLOOR_Y + 1.3, lengthM / 3, widthM + 0.1, 0.5, 1.3, withPattern(STUCCO, 'trim'), { top: null });
}

function tankWagon(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const paint = dice.pick([material('steel', 9), material('gold', 11), material('concrete', 13)]);
  const [radiusM, y] = [widthM / 2 - 0.1, FLOOR_Y + widthM / 2 - 0.2];
  mesh.rod([0, y, -lengthM / 2], [0, y, lengthM / 2], radiusM, paint, { sides: 8 });
  mesh.rod([0, y, -0.9], [0, y, 0.9], radiusM + 0.06, material('steel', 7), { sides: 8, top: null });
  mesh.cylinder(0, y + radiusM - 0.2, 0, 0.6, 0.7, IRON, { sides: 6 });
}

/** Heaped with oil shale. */
function openWagon(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const [paint, load] = [dice.pick(LIVERIES), material('sandbag', 7, 'net')];
  mesh.box(0, FLOOR_Y, 0, widthM, 2, lengthM, withPattern(paint, 'planks'), { top: null });
  rim(mesh, [widthM, FLOOR_Y + 2, lengthM], 0.3, shade(paint, 2), load);
  for (const z of spaced(lengthM - 1, 4)) mesh.dome(0, FLOOR_Y + 1.7, z, [1.2, 1, 2.2], load, { sides: 6, rings: 2 });
}

function timberWagon(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const z of spaced(lengthM, 6.4)) {
    for (const [x, tier] of [
      [-0.95, 0],
      [0, 0],
      [0.95, 0],
      [-0.5, 1],
      [0.5, 1],
      [0, 2],
    ]) {
      const [y, bark] = [FLOOR_Y + 0.45 + tier * 0.8, material('wood', dice.pick([8, 9, 10]))];
      mesh.rod([x, y, z - 2.9], [x, y, z + 2.9], 0.5, bark, { sides: 5, top: material('wood', 14) });
    }
    for (const hand of BOTH_HANDS) mesh.box((hand * widthM) / 2, FLOOR_Y, z, 0.2, 2.2, 0.3, IRON);
  }
}

function coach(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  mesh.box(0, FLOOR_Y, 0, widthM, heightM - FLOOR_Y - 0.5, lengthM, material('leaf', 7), { top: null });
  mesh.box(0, heightM - 0.5, 0, widthM, 0.6, lengthM, ZINC, { taperM: 0.7 });
  for (const z of spaced(lengthM - 3, 3)) mesh.box(0, heightM, z, 0.5, 0.35, 0.5, IRON);
  onWalls(mesh, widthM, lengthM, (spanM) => {
    panel(mesh, [0, FLOOR_Y + 0.6, 0.05], spanM, 0.25, withPattern(YELLOW, 'trim'));
    for (const x of spaced(spanM - 1.4, 1.8)) panel(mesh, [x, FLOOR_Y + 1.1, 0.05], 1.1, 1, glass(dice));
  });
}

/** A shunter: a long bonnet, and a cab near the back. */
function locomotive(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const paint = dice.pick([material('cloth', 9), material('trim', 9)]);
  const cabZ = lengthM / 2 - 4;
  mesh.box(0, FLOOR_Y, 0, widthM, 0.3, lengthM, YELLOW, { top: IRON });
  mesh.box(0, FLOOR_Y, 0, widthM - 1, 2.4, lengthM - 1.2, withPattern(paint, 'planks'), { top: shade(paint, 1) });
  mesh.box(0, FLOOR_Y + 0.9, 0, widthM - 0.9, 0.4, lengthM - 1.1, YELLOW, { top: null });
  for (const z of [-5.5, -3.4]) mesh.cylinder(0, FLOOR_Y + 2.4, z, 0.85, 0.2, ZINC, { top: SOOT });
  mesh.cylinder(0, FLOOR_Y + 2.4, 0, 0.35, 0.9, SOOT, { sides: 5 });
  mesh.newObject();
  mesh.box(0, FLOOR_Y, cabZ, widthM, heightM - FLOOR_Y + 0.3, 3.2, paint, { top: STUCCO });
  mesh.box(0, heightM - 1, cabZ, widthM + 0.1, 0.9, 3.3, DARK_PANE, { top: null });
}

export const ROLLING_STOCK: Kit = {
  wagon: onBogies((mesh, thing) =>
    thing.dice.pick([van, van, tankWagon, tankWagon, openWagon, timberWagon])(mesh, thing),
  ),
  coach: onBogies(coach),
  locomotive: onBogies(locomotive),
};
