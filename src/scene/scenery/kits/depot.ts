import { HALF_PI } from '../../../core/base/math.ts';
import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import {
  atEveryDetail,
  block,
  BOTH_HANDS,
  FOOTING_M,
  nearAndMid,
  onWalls,
  spaced,
  type Kit,
  type Thing,
} from '../kit.ts';
import { BOARDS, CEMENT, DYES, IRON, LANTERN, LIT_PANE, RUST, SOOT, WHITEWASH, ZINC } from '../materials.ts';
import { CRATE, DRUM, lantern, oddment } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { posts, trestle } from '../parts/frames.ts';
import { OLEANDER } from '../parts/shrubs.ts';

const CONTAINER_M = 3;

function drums(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM, 1)) {
    for (const z of spaced(lengthM, 1))
      if (dice.chance(0.8)) DRUM(mesh, dice, x + dice.jitter(0.08), 0, z + dice.jitter(0.08));
  }
}

function crates(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM, 1.4)) {
    for (const z of spaced(lengthM, 1.3)) CRATE(mesh, dice, x, -0.1, z, dice.between(1, 1.3), dice.jitter(0.2));
  }
  CRATE(mesh, dice, dice.jitter(0.5), 0.9, dice.jitter(0.4), 0.9);
}

/** A tall one is a stack. */
function containers(mesh: MeshBuilder, thing: Thing): void {
  for (let y = 0; y < thing.heightM; y += CONTAINER_M) {
    mesh.newObject();
    mesh.at(0, y, 0, 0, () => container(mesh, { ...thing, heightM: CONTAINER_M }));
  }
}

function container(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const ramp = dice.pick([...DYES, 'brick', 'concrete'] as const);
  mesh.box(0, 0, 0, widthM, heightM, lengthM, material(ramp, 10, 'planks'), { top: material(ramp, 11, 'stained') });
  if (thing.detail !== 'near') return;

  posts(mesh, widthM - 0.1, lengthM - 0.1, 0, heightM + 0.05, material(ramp, 7, 'trim'));
  for (const z of spaced(lengthM, 1)) mesh.box(0, heightM, z, widthM - 0.5, 0.05, 0.28, material(ramp, 9, 'trim'));
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    if (side % 2 === 1) panel(mesh, [spanM / 5, 1.5, 0.04], 2.4, 0.7, material('plaster', 13, 'trim'));
    else for (const x of [-0.4, 0.4]) mesh.wire([x, 0.2, 0.1], [x, heightM - 0.2, 0.1], 0, ZINC);
  });
}

/** A shed whose roof is sheet metal, patched and rusting. */
function warehouse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const wall = material('concrete', 12, 'planks');
  const eavesY = heightM * 0.78;
  const pitchM = widthM * 0.2;
  mesh.box(0, -FOOTING_M, 0, widthM, eavesY + FOOTING_M, lengthM, wall, { top: null });
  const sheets = spaced(lengthM + 0.6, detail === 'near' ? 1.3 : lengthM);
  sheets.forEach((z, i) => {
    const sheet = detail === 'near' && dice.chance(0.15) ? RUST : material('trim', 10 + (i % 2), 'stained');
    mesh.gable(0, eavesY - 0.1, z, widthM + 0.8, pitchM, (lengthM + 0.6) / sheets.length, sheet, wall);
  });
  if (detail !== 'near') return;

  mesh.box(0, -FOOTING_M, 0, widthM + 0.15, FOOTING_M + 1, lengthM + 0.15, material('brick', 10, 'masonry'), {
    top: null,
  });
  for (const z of spaced(lengthM, 6)) mesh.cylinder(0, eavesY + pitchM - 0.4, z, 0.55, 1, ZINC, { sides: 6 });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    if (side % 2 === 0) {
      panel(mesh, [0, 0, 0.1], spanM * 0.62 + 0.7, eavesY - 0.4, material('gold', 11, 'trim'));
      panel(mesh, [0, 0, 0.14], spanM * 0.62, eavesY - 0.75, material('steel', 10, 'planks'));
      panel(mesh, [0, 0, 0.18], spanM * 0.22, eavesY - 0.75, SOOT);
      lantern(mesh, spanM * 0.4, eavesY - 1.4, 0.3, 9);
    } else for (const x of spaced(spanM, 3.3)) panel(mesh, [x, eavesY - 2, 0.05], 2, 1, LIT_PANE);
    oddment(mesh, dice, -spanM * 0.42, 0, 0.8);
  });
}

function cabin(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  block(material('plaster', 12, 'planks'))(mesh, thing);
  mesh.box(0, heightM, 0, widthM + 0.4, 0.25, lengthM + 0.4, material('trim', 9), { top: CEMENT });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    spaced(spanM, 2.7).forEach((x, bay) => {
      if (side === 0 && bay === 1) panel(mesh, [x, 0, 0.05], 1.1, 2.3, material('cloth', 8, 'trim'));
      else panel(mesh, [x, 1.2, 0.05], 1.5, 1, LIT_PANE);
    });
  });
  mesh.lamp(0, 2, -lengthM, 5, 0.7);
  mesh.newObject();
  mesh.box(widthM / 4, heightM + 0.25, 0, 1.3, 0.7, 1, ZINC, { top: IRON });
  mesh.wire([-widthM / 3, heightM, 0], [-widthM / 3, heightM + 3, 0], 0, IRON);
  oddment(mesh, dice, widthM / 2 + 0.7, 0, 0);
}

function waterTower(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const deckY = heightM - 4;
  trestle(mesh, widthM, widthM * 0.6, deckY, IRON);
  mesh.newObject();
  mesh.cylinder(0, deckY, 0, widthM * 0.55, 0.2, IRON);
  mesh.cylinder(0, deckY, 0, widthM * 0.45, 3.2, material('trim', 11, 'planks'), { top: null });
  mesh.cone(0, deckY + 3.2, 0, widthM * 0.52, 1.2, RUST, 10);
}

function wireFence(mesh: MeshBuilder, { lengthM, heightM }: Thing): void {
  mesh.box(0, -0.5, 0, 0.4, 1, lengthM, CEMENT);
  for (const z of spaced(lengthM, 2.7)) mesh.box(0, 0, z, 0.24, heightM, 0.24, material('concrete', 13));
  for (const y of [1.1, 1.7, 2.3]) mesh.wire([0, y, -lengthM / 2], [0, y, lengthM / 2], 0, material('steel', 10));
}

function yardWall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  mesh.box(0, -FOOTING_M, 0, widthM - 0.2, heightM + FOOTING_M - 0.3, lengthM, material('plaster', 12, 'plaster'));
  mesh.box(0, -FOOTING_M, 0, widthM - 0.1, FOOTING_M + 0.8, lengthM, material('cloth', 10, 'plaster'));
  for (const z of spaced(lengthM, 4.5)) mesh.box(0, 0, z, widthM + 0.2, heightM + 0.2, 0.9, WHITEWASH, { top: RUST });
  if (thing.detail !== 'near') return;
  for (const hand of BOTH_HANDS) if (dice.chance(0.5)) OLEANDER(mesh, dice, hand, 0, dice.jitter(lengthM / 2));
}

function roadBlock(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  spaced(lengthM, 2).forEach((z, i) => {
    mesh.newObject();
    mesh.box(0, 0, z, widthM + 0.1, heightM, 2.1, i % 2 === 0 ? WHITEWASH : material('cloth', 9), { taperM: 0.25 });
  });
}

function floodlight(mesh: MeshBuilder, { heightM }: Thing): void {
  mesh.box(0, 0, 0, 0.9, 0.5, 0.9, CEMENT);
  mesh.rod([0, 0, 0], [0, heightM, 0], 0.17, IRON);
  for (const turn of [0, HALF_PI])
    mesh.at(0, heightM, 0, turn, () => mesh.box(0, 0, 0, 1.7, 0.45, 0.5, LANTERN, { top: SOOT }));
  mesh.lamp(0, heightM - 3, 0, 15, 1.05);
}

export const DEPOT: Kit = {
  drums: { near: drums, mid: block(material('trim', 10)) },
  crates: { near: crates, mid: block(BOARDS) },
  container: atEveryDetail(containers),
  warehouse: atEveryDetail(warehouse),
  cabin: { ...nearAndMid(cabin), far: block(WHITEWASH) },
  'water-tower': nearAndMid(waterTower),
  'wire-fence': nearAndMid(wireFence),
  'yard-wall': nearAndMid(yardWall),
  'road-block': nearAndMid(roadBlock),
  floodlight: nearAndMid(floodlight),
};
