import { TAU } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import {
  atEveryDetail,
  block,
  BOTH_HANDS,
  CORNERS,
  nearAndMid,
  onWalls,
  spaced,
  type Kit,
  type Thing,
} from '../kit.ts';
import { BOARDS, CEMENT, CORD, IRON, LANTERN, LIT_PANE, SOOT, TIMBER, ZINC } from '../materials.ts';
import { CRATE, DRUM, lantern, oddment, SACK, wheel } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { ladder, posts, trestle } from '../parts/frames.ts';

const BASKET = material('sandbag', 13, 'grid');
const FILL = material('soil', 10, 'stained');
const CANVAS = material('sandbag', 12, 'stained');

function hesco(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const cells = spaced(lengthM, 1.45);
  for (const z of cells) {
    const y = thing.groundY(0, z) - 0.3;
    mesh.newObject();
    mesh.box(
      dice.jitter(0.05),
      y,
      z,
      widthM,
      heightM + 0.35 + dice.jitter(0.08),
      lengthM / cells.length - 0.06,
      BASKET,
      { top: FILL },
    );
  }
}

/** Three courses, bowed toward the front. */
function sandbags(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, dice } = thing;
  for (let course = 0; course < 3; course++) {
    for (const x of spaced(widthM - (course % 2) * 1.05, 1.05)) {
      const along = (2 * x) / widthM;
      const z = along * along - 0.5;
      SACK(mesh, dice, x, thing.groundY(x, z) + course * 0.4, z, 1.2, along * 0.6 + dice.jitter(0.1));
    }
  }
}

function tent(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const eavesY = heightM * 0.5;
  mesh.box(0, -0.5, 0, widthM, eavesY + 0.5, lengthM, CANVAS, { top: null, taperM: 0.2 });
  const bays = spaced(lengthM, detail === 'near' ? 1.8 : lengthM);
  bays.forEach((z, i) =>
    mesh.gable(0, eavesY, z, widthM, heightM - eavesY, lengthM / bays.length, shade(CANVAS, i % 2), CANVAS),
  );
  if (detail !== 'near') return;

  const frontZ = -lengthM / 2 - 0.06;
  mesh.polygon(
    [
      [-1, 0, frontZ],
      [1, 0, frontZ],
      [0.4, 2.3, frontZ],
      [-0.4, 2.3, frontZ],
    ],
    material('sandbag', 2, 'window'),
  );
  mesh.lamp(0, 1.2, frontZ - 1, 4.5, 0.7);
  for (const hand of BOTH_HANDS) {
    for (const z of bays)
      mesh.wire([(hand * widthM) / 2, eavesY, z], [hand * (widthM / 2 + 1.1), 0, z], 0, material('sandbag', 14));
  }
  oddment(mesh, dice, widthM / 2 - 0.8, 0, frontZ - 0.7);
}

/** A half round of corrugated iron. */
function hangar(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const hoop = (z: number, scale = 1): Triple[] =>
    Array.from({ length: 11 }, (_, i) => [
      (Math.cos((i / 20) * TAU) * widthM * scale) / 2,
      Math.sin((i / 20) * TAU) * heightM * scale,
      z,
    ]);
  const sheets = spaced(lengthM, detail === 'near' ? 1.3 : lengthM);
  const halfM = lengthM / sheets.length / 2;
  sheets.forEach((z, i) => mesh.loft(hoop(z - halfM), hoop(z + halfM), material('sage', 8 + (i % 2), 'stained'), null));
  for (const end of BOTH_HANDS) mesh.polygon(hoop(end * (lengthM / 2 - 0.1)), material('concrete', 12, 'planks'));
  if (detail !== 'near') return;

  const frontZ = -lengthM / 2;
  mesh.loft(hoop(frontZ - 0.1), hoop(frontZ - 0.1, 0.92), material('gold', 11, 'trim'), null);
  panel(mesh, [0, 0, frontZ], widthM * 0.6, heightM * 0.62, material('trim', 8, 'planks'));
  panel(mesh, [0, 0, frontZ - 0.05], widthM * 0.3, heightM * 0.62, SOOT);
  lantern(mesh, 0, heightM * 0.68, frontZ - 0.4, 10);
  for (const hand of BOTH_HANDS) oddment(mesh, dice, hand * widthM * 0.4, 0, frontZ - 0.8);
  for (const z of spaced(lengthM, 6)) mesh.cylinder(0, heightM - 0.1, z, 0.45, 0.7, ZINC, { sides: 6 });
}

/** A blockhouse, with bags and aerials on its roof. */
function commandPost(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  block(material('stone', 12, 'masonry'), FILL)(mesh, thing);
  mesh.newObject();
  mesh.box(-widthM / 4, heightM, 1, 5, 1.1, 4.4, material('plaster', 12), { top: null });
  mesh.box(-widthM / 4, heightM + 1.1, 1, 4.9, 1, 4.3, LIT_PANE, { top: null });
  mesh.box(-widthM / 4, heightM + 2.1, 1, 5.6, 0.4, 5, material('sage', 9), { taperM: 0.3 });
  if (thing.detail !== 'near') return;

  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    for (const x of spaced(spanM, 1.1)) SACK(mesh, dice, x, heightM, -0.5, 1, 0);
    for (const x of spaced(spanM, 3.4)) panel(mesh, [x, 1.7, 0.05], 1.7, 0.7, LIT_PANE);
    if (side === 0) panel(mesh, [0, 0, 0.08], 1.5, 2.5, SOOT);
    mesh.lamp(0, 2, 1.5, 6, 0.8);
  });
  for (const x of [2, 5]) mesh.wire([x, heightM, 3], [x, heightM + 2 + x, 3], 0, SOOT);
  CRATE(mesh, dice, 3.5, heightM, -1, 1.3);
}

function radar(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const deckY = heightM - 4;
  trestle(mesh, widthM, widthM - 1, deckY, IRON);
  mesh.box(0, deckY, 0, widthM, 0.3, widthM, material('gold', 11), { top: CEMENT });
  mesh.newObject();
  mesh.ball(0, deckY + 2.1, 0, [2.4, 2.4, 2.4], material('plaster', 13, 'ribs'), { sides: 12, rings: 6 });
}

/** Stores under a net that sags between its poles. */
function camoNet(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM - 1, 1.5)) {
    for (const z of spaced(lengthM - 1, 1.6))
      if (dice.chance(0.6)) dice.pick([CRATE, CRATE, DRUM])(mesh, dice, x, 0, z, 1.1);
  }
  posts(mesh, widthM * 0.9, lengthM * 0.9, 0, 2.6, TIMBER);
  mesh.newObject();
  const knot = (column: number, row: number): Triple => {
    const lift = [2.6, 2.2, 3.2, 2.2, 2.6];
    return [(column / 4 - 0.5) * widthM, (lift[column] + lift[row]) / 2, (row / 4 - 0.5) * lengthM];
  };
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 4; row++) {
      mesh.quad(
        knot(column, row),
        knot(column + 1, row),
        knot(column + 1, row + 1),
        knot(column, row + 1),
        material('dry', 9, 'net'),
      );
    }
  }
}

function watchtower(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const floorY = heightM - 3;
  trestle(mesh, widthM, widthM - 0.8, floorY, TIMBER);
  ladder(mesh, 0, widthM / 2, floorY, material('wood', 12));
  mesh.newObject();
  mesh.box(0, floorY, 0, widthM, 1.1, widthM, BOARDS, { top: material('wood', 6) });
  posts(mesh, widthM - 0.3, widthM - 0.3, floorY, heightM - 0.5, TIMBER);
  mesh.box(0, heightM - 0.5, 0, widthM + 0.7, 0.8, widthM + 0.7, CANVAS, { taperM: widthM / 2 });
  mesh.box(0, floorY + 1.1, -widthM / 2, 0.6, 0.5, 0.5, LANTERN, { top: SOOT });
  mesh.lamp(0, floorY + 1.3, -widthM / 2 - 0.4, 34, 1.5, [0, -0.36, -0.93]);
}

function mast(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  trestle(mesh, widthM, 0.4, heightM, ZINC);
  mesh.wire([0, heightM, 0], [0, heightM + 3, 0], 0, SOOT);
  mesh.rod([0, heightM - 3, -0.3], [0, heightM - 2.9, -0.8], 0.2, material('steel', 14), { sides: 8, topRadiusM: 1 });
  mesh.box(0, heightM, 0, 0.4, 0.4, 0.4, material('fire', 6, 'glow'));
  for (const [right, back] of CORNERS) mesh.wire([0, heightM * 0.7, 0], [right * 4, 0, back * 4], 0, CORD);
}

/** Either team may hold either base, so a map's flags wear no team's colour. */
function flag(mesh: MeshBuilder, { heightM }: Thing): void {
  mesh.box(0, 0, 0, 1, 0.4, 1, CEMENT);
  mesh.rod([0, 0, 0], [0, heightM, 0], 0.13, ZINC);
  const cloth = (fold: number, dropM: number): Triple => [
    fold * 0.45,
    heightM - dropM - fold * 0.05,
    Math.sin(fold * 1.2) * 0.28,
  ];
  for (let fold = 0; fold < 7; fold++) {
    mesh.sway = fold / 7;
    (['gold', 'steel', 'gold'] as const).forEach((dye, band) => {
      const [top, bottom] = [band * 0.62, (band + 1) * 0.62];
      const surface = material(dye, fold % 5 < 3 ? 12 : 10, 'bright');
      mesh.quad(
        cloth(fold, top),
        cloth(fold + 1, top),
        cloth(fold + 1, bottom),
        cloth(fold, bottom),
        surface,
        [0, 1, 0],
      );
    });
  }
  mesh.sway = 0;
}

function helipad(mesh: MeshBuilder, { widthM }: Thing): void {
  const paint = material('plaster', 14, 'trim');
  const radiusM = widthM / 2;
  const ring = (outM: number): Triple[] =>
    Array.from({ length: 24 }, (_, i) => [Math.cos((i / 24) * TAU) * outM, 0.1, Math.sin((i / 24) * TAU) * outM]);
  mesh.cylinder(0, -0.2, 0, radiusM, 0.26, material('road', 10, 'stained'), { sides: 8 });
  mesh.loft(ring(radiusM * 0.78), ring(radiusM * 0.71), material('gold', 12, 'trim'), null);
  for (const hand of BOTH_HANDS) mesh.box(hand * 2, 0.06, 0, 0.9, 0.04, 6.4, paint);
  mesh.box(0, 0.06, 0, 4, 0.04, 0.9, paint);
  for (const [right, back] of CORNERS) lantern(mesh, right * radiusM * 0.68, 0, back * radiusM * 0.68, 4);
}

/** A car that burnt out long ago. */
function hulk(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const rust = material('brick', 7, 'plaster');
  mesh.tilted(0.05, dice.jitter(0.1), () => {
    mesh.box(0, 0.2, 0, widthM - 0.2, 0.75, lengthM, rust, { taperM: 0.06 });
    mesh.box(0, 0.95, 0.4, widthM - 0.5, 0.6, lengthM * 0.5, SOOT, { taperM: 0.15, top: null });
    mesh.box(0, 1.55, 0.4, widthM - 0.6, 0.12, lengthM * 0.45, material('trim', 9, 'plaster'));
    panel(mesh, [0, 0.4, -lengthM / 2 - 0.04], 1.4, 0.4, IRON);
    for (const [right, back] of CORNERS.slice(1))
      wheel(mesh, right * (widthM / 2 - 0.1), 0.35, back * 1.5, 0.48, SOOT, IRON);
  });
  mesh.cylinder(-widthM, 0, -1.5, 0.5, 0.3, SOOT, { sides: 6 });
}

export const ARMY: Kit = {
  hesco: { near: hesco, mid: block(BASKET, FILL) },
  sandbags: { near: sandbags, mid: block(material('sandbag', 13)) },
  tent: { ...nearAndMid(tent), far: block(CANVAS) },
  hangar: atEveryDetail(hangar),
  'command-post': { ...nearAndMid(commandPost), far: block(FILL) },
  radar: nearAndMid(radar),
  'camo-net': { near: camoNet, mid: block(material('dry', 9)) },
  watchtower: nearAndMid(watchtower),
  mast: nearAndMid(mast),
  flag: nearAndMid(flag),
  helipad: nearAndMid(helipad),
  hulk: { near: hulk, mid: block(material('brick', 7)) },
};
