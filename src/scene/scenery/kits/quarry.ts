import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { atEveryDetail, block, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { CEMENT, COPING, DARK_PANE, IRON, LIT_PANE, SOOT, YELLOW } from '../materials.ts';
import { wheel } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { ladder, trestle } from '../parts/frames.ts';
import { PALE_STONE } from '../parts/rocks.ts';

const RUST = material('brick', 10, 'planks');
const GRAVEL = material('stone', 12, 'stained');
const COURSE_M = 1.8;

function cutBlocks(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  for (const x of spaced(widthM, 1.5)) {
    for (const z of spaced(lengthM, 2.4)) {
      const stone = material('plaster', dice.pick([11, 12, 13]), 'stained');
      mesh.newObject();
      mesh.at(x, 0, z, dice.jitter(0.08), () =>
        mesh.box(0, 0, 0, 1.35, heightM * dice.between(0.65, 1.1), 2.25, stone),
      );
    }
  }
  for (const hand of BOTH_HANDS) PALE_STONE(mesh, dice, hand * (widthM / 2 + 0.6), 0, dice.jitter(lengthM / 2), 0.4);
}

/** Benches of sawn stone that step up and back from the front. */
function sawnFace(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const columns = spaced(widthM, 3);
  const rows = spaced(lengthM, 3);
  rows.forEach((z, row) => {
    for (const x of columns) {
      const courses = Math.max(1, Math.round((heightM * (row + 1)) / rows.length / COURSE_M + dice.jitter(0.9)));
      for (let course = 0; course < courses; course++) {
        const stone = material(dice.chance(0.3) ? 'plaster' : 'stone', dice.pick([12, 13]), 'stained');
        const sunkM = course === 0 ? 3 : 0;
        mesh.newObject();
        mesh.box(
          x,
          course * COURSE_M - sunkM,
          z,
          widthM / columns.length - 0.1,
          COURSE_M + sunkM,
          lengthM / rows.length - 0.1,
          stone,
        );
      }
    }
  });
  ladder(mesh, columns[1], -lengthM / 2 - 0.2, 4, material('wood', 9));
}

function spoil(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  const radiusM = widthM * 0.6;
  mesh.cylinder(0, -0.3, 0, radiusM, heightM, GRAVEL, { sides: 11, topRadiusM: 0.5 });
  if (detail !== 'near') return;

  mesh.cone(radiusM * 0.5, 0, radiusM * 0.3, radiusM * 0.6, heightM * 0.55, GRAVEL);
  for (let i = 0; i < 22; i++) {
    const out = dice.between(0.3, 1.15);
    const y = Math.max(0, heightM * (1 - out) - 0.1);
    PALE_STONE(mesh, dice, Math.cos(i) * radiusM * out, y, Math.sin(i) * radiusM * out, dice.between(0.25, 0.6));
  }
}

function crusher(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  const millY = heightM * 0.6;
  mesh.box(0, -0.5, 0, widthM, 2.7, lengthM, CEMENT);
  mesh.box(0, 2.2, 0, widthM - 1.6, millY - 2.2, lengthM - 1.6, RUST, { top: IRON });
  onWalls(mesh, widthM - 1.6, lengthM - 1.6, (spanM) => {
    for (const x of spaced(spanM, 2.2)) panel(mesh, [x, millY - 1.7, 0.05], 1.2, 0.9, LIT_PANE);
    panel(mesh, [0, 0, 0.85], 2.8, 1.7, SOOT);
    mesh.wire([-widthM / 2, 3.2, 0.8], [widthM / 2, 3.2, 0.8], 0, YELLOW);
  });
  mesh.newObject();
  mesh.box(0, millY, 0, 2.4, 2.6, 2.4, YELLOW, { taperM: -1.5, top: SOOT });
  mesh.cone(0, millY + 2.6, 0, 2.3, 1.1, GRAVEL);
  mesh.cylinder(widthM / 2 - 1.4, millY, lengthM / 2 - 1.4, 0.4, heightM - millY + 1, IRON, { sides: 6, top: SOOT });
  ladder(mesh, 1.8, -lengthM / 2 + 0.7, millY, YELLOW);
}

/** A belt that climbs toward its front. */
function conveyor(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const beltY = (z: number): number => 1.5 + (0.5 - z / lengthM) * (heightM - 1.5);
  const edge = (hand: number, end: number): Triple => [
    (hand * widthM) / 2.6,
    beltY((end * lengthM) / 2),
    (end * lengthM) / 2,
  ];
  mesh.quad(edge(-1, -1), edge(1, -1), edge(1, 1), edge(-1, 1), material('steel', 7));
  for (const hand of BOTH_HANDS) mesh.rod(edge(hand, -1), edge(hand, 1), 0.24, YELLOW);
  for (const z of spaced(lengthM * 0.7, 6)) mesh.at(0, 0, z, 0, () => trestle(mesh, widthM, 1.2, beltY(z) - 0.3, IRON));
  for (const z of spaced(lengthM, 1.3)) PALE_STONE(mesh, dice, dice.jitter(0.2), beltY(z) + 0.1, z, 0.36);
}

function cab(mesh: MeshBuilder, x: number, y: number, z: number): void {
  mesh.box(x, y, z, 1.6, 0.7, 1.8, YELLOW, { top: null });
  mesh.box(x, y + 0.7, z, 1.5, 0.9, 1.7, DARK_PANE, { top: null });
  mesh.box(x, y + 1.6, z, 1.7, 0.18, 1.9, COPING);
}

function excavator(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const hand of BOTH_HANDS)
    mesh.box(hand * (widthM / 2 - 0.55), 0, 0, 1.1, 1.1, lengthM - 0.8, material('steel', 8, 'planks'), {
      taperM: -0.1,
    });
  mesh.newObject();
  mesh.at(0, 1.2, 0, dice.jitter(0.5), () => {
    mesh.box(0, 0, 0.9, 3.4, 1.3, 3.2, YELLOW);
    mesh.box(0, 1.3, 1.5, 2.2, 0.15, 1.2, SOOT);
    cab(mesh, -0.9, 0, -1.2);
    mesh.newObject();
    mesh.rod([0.6, 0.6, -0.8], [0.6, 4.6, -4], 0.48, YELLOW);
    mesh.rod([0.6, 4.9, -3.6], [0.6, 0.6, -6.6], 0.36, YELLOW);
    mesh.rod([0.6, 0.4, -1.8], [0.6, 2.8, -2.9], 0.16, IRON);
    mesh.box(0.6, -0.7, -6.3, 1.1, 1.3, 1, IRON, { taperM: -0.25, top: SOOT });
  });
}

function dumper(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const hand of BOTH_HANDS) {
    for (const z of [-2.4, 2.1]) wheel(mesh, hand * (widthM / 2 - 0.4), 1.05, z, 1.15, material('steel', 7), YELLOW);
  }
  mesh.box(0, 0.9, -lengthM / 2 + 1.3, widthM - 1.2, 1.3, 2.6, YELLOW);
  panel(mesh, [0, 1.1, -lengthM / 2 - 0.04], 1.8, 0.9, SOOT);
  cab(mesh, -0.6, 2, -2.3);
  mesh.newObject();
  mesh.box(0, 1.9, 1.4, widthM - 1, 1.5, lengthM - 3.6, material('gold', 10, 'planks'), { taperM: -0.45, top: SOOT });
  for (let i = 0; i < 8; i++)
    PALE_STONE(mesh, dice, dice.jitter(1), 3.4, 1.4 + dice.jitter(1.8), dice.between(0.5, 0.85));
}

/** A lattice mast and a jib, with a block of stone on the hook. */
function derrick(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const paint = material('cloth', 9);
  const jibY = heightM - 2.5;
  mesh.box(0, -0.5, 0, widthM, 1.2, widthM, CEMENT);
  trestle(mesh, widthM - 1.2, 1.4, jibY, paint);
  mesh.newObject();
  mesh.box(0, jibY, -4, 0.9, 0.7, 17, YELLOW);
  mesh.box(0, jibY - 1, 3.6, 1.8, 1.6, 1.8, CEMENT);
  cab(mesh, 1.2, jibY - 1.6, -0.6);
  mesh.rod([0, jibY, 0], [0, heightM + 1, 0], 0.25, paint);
  for (const z of [-11.5, 4]) mesh.wire([0, heightM + 1, 0], [0, jibY + 0.7, z], 0, SOOT);
  mesh.wire([0, jibY, -11], [0, 4.5, -11], 0, SOOT);
  mesh.box(0, 3.2, -11, 1.5, 1.3, 2.3, COPING);
}

export const QUARRY: Kit = {
  'cut-blocks': { near: cutBlocks, mid: block(COPING) },
  'sawn-face': { ...nearAndMid(sawnFace), far: block(COPING) },
  spoil: atEveryDetail(spoil),
  crusher: { ...nearAndMid(crusher), far: block(RUST) },
  conveyor: nearAndMid(conveyor),
  excavator: nearAndMid(excavator),
  dumper: nearAndMid(dumper),
  derrick: nearAndMid(derrick),
};
