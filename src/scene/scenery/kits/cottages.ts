import { material, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { BOARDS, BRASS, LIT_PANE, SOOT, TIMBER, WHITEWASH } from '../materials.ts';
import { lantern, SACK } from '../parts/clutter.ts';
import { archway, door, panel } from '../parts/facade.ts';
import { casement, chimney, cross, footY, roofedShell, type Roof } from '../parts/pitched.ts';
import { PALE_STONE } from '../parts/rocks.ts';

const BEAM = material('wood', 4, 'trim');
const FIELDSTONE = material('concrete', 11, 'masonry');
const THATCH = material('gold', 10, 'tiles');
const SLATE = material('steel', 11, 'tiles');
const SHINGLE = material('brick', 9, 'tiles');
const DAUBS = [
  material('plaster', 13, 'stained'),
  material('plaster', 13, 'stained'),
  material('adobe', 14, 'stained'),
];

function steep(cover: Material, ends: Material, hip = 0): Roof {
  return { cover, ends, pitch: 0.95, hip, eavesM: 0.55 };
}

/** Dark posts, rails and corner braces over a wall, from its plinth to its eaves. */
function halfTimber(mesh: MeshBuilder, spanM: number, heightM: number): void {
  const bays = spaced(spanM, 2.6);
  for (const x of [-spanM / 2 + 0.1, ...bays.map((middle) => middle + spanM / bays.length / 2 - 0.1)]) {
    panel(mesh, [x, 0.7, 0.04], 0.32, heightM - 0.7, BEAM);
  }
  for (let y = 0.7; y < heightM; y += 2.4) panel(mesh, [0, y, 0.04], spanM, 0.3, BEAM);
}

/** Timbers and a loft window in a gable, which spans the shorter side. */
function gableFrame(mesh: MeshBuilder, spanM: number, heightM: number): void {
  for (const hand of BOTH_HANDS)
    mesh.rod([hand * spanM * 0.36, heightM, 0], [hand * 0.9, heightM + spanM * 0.3, 0], 0.16, BEAM);
  panel(mesh, [0, heightM - 0.1, 0.05], spanM, 0.3, BEAM);
  panel(mesh, [0, heightM + 0.6, 0.05], 1.4, 1.5, BEAM);
  panel(mesh, [0, heightM + 0.85, 0.1], 0.9, 1, LIT_PANE);
}

function isGable({ widthM, lengthM }: Thing, side: number): boolean {
  return widthM > lengthM === (side % 2 === 1);
}

function cottage(mesh: MeshBuilder, thing: Thing, cover: Material): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const daub = dice.pick(DAUBS);
  const hip = cover === THATCH ? dice.pick([0, 0.6]) : 0;
  const ridgeY = roofedShell(mesh, thing, daub, steep(cover, daub, hip));
  if (detail !== 'near') return;

  const [paint, fromY] = [dice.pick(['pine', 'cloth', 'trim'] as const), footY(thing)];
  chimney(mesh, widthM > lengthM ? [widthM / 4, ridgeY + 1, 0.6] : [0.6, ridgeY + 1, lengthM / 4], FIELDSTONE);
  mesh.box(0, fromY, 0, widthM + 0.2, 0.7 - fromY, lengthM + 0.2, FIELDSTONE, { top: null });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    halfTimber(mesh, spanM, heightM);
    if (hip === 0 && isGable(thing, side)) gableFrame(mesh, spanM, heightM);
    spaced(spanM, 2.6).forEach((x, bay) => {
      if (side === 0 && bay === 1) door(mesh, x, paint, 1.1);
      else if (dice.chance(0.7)) casement(mesh, dice, x, 1.3, paint);
      if (heightM > 5.4) casement(mesh, dice, x, 3.8, paint);
    });
    if (side === 0) lantern(mesh, spanM / 2 - 0.6, 2.2, 0.5, 6);
  });
}

/** A tall cottage with something held out from its front: an inn's sign, or a mill's sack hoist. */
function withJib(mesh: MeshBuilder, thing: Thing, isMill: boolean): void {
  cottage(mesh, thing, isMill ? SHINGLE : SLATE);
  if (thing.detail !== 'near') return;

  const [y, z] = [thing.heightM - 0.8, -thing.lengthM / 2 - 1.6];
  mesh.newObject();
  mesh.rod([0, y, z + 1.8], [0, y, z - 0.9], 0.18, TIMBER);
  mesh.wire([0, y, z], [0, y - 1.6, z], 0, SOOT);
  if (!isMill) return mesh.box(0, y - 1.9, z, 0.15, 1.4, 1.5, BRASS);
  SACK(mesh, thing.dice, 0, y - 2, z);
  for (const x of [1.8, 2.8, 3.6]) SACK(mesh, thing.dice, x, 0, z + 0.7, 1.2);
}

function barn(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, detail, dice } = thing;
  const boards = dice.pick([material('wood', 10, 'planks'), material('cloth', 8, 'planks')]);
  roofedShell(mesh, thing, boards, { ...steep(dice.pick([THATCH, SLATE]), boards), pitch: 0.75 });
  if (detail !== 'near') return;

  onWalls(mesh, widthM, lengthM, (_spanM, side) => {
    panel(mesh, [0, 0, 0.05], 3.2, 2.9, WHITEWASH);
    panel(mesh, [0, 0, 0.1], 2.6, 2.6, side === 0 ? BEAM : BOARDS);
    if (side === 0) mesh.dome(0.3, 0, 0.4, [1.1, 1.1, 0.9], material('gold', 13, 'planks'), { sides: 6 });
  });
}

/** Fieldstone under slate, with a needle spire over its door. */
function chapel(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, detail } = thing;
  const ridgeY = roofedShell(mesh, thing, FIELDSTONE, steep(SLATE, FIELDSTONE));
  mesh.newObject();
  mesh.at(0, 0, 1.3 - lengthM / 2, 0, () => {
    mesh.box(0, -1, 0, 3.6, ridgeY + 3.5, 3.6, material('plaster', 13, 'plaster'));
    mesh.cone(0, ridgeY + 2.3, 0, 2.9, 7, material('trim', 10, 'tiles'), 4);
    if (detail !== 'near') return;
    cross(mesh, 0, ridgeY + 8.8, 0, BRASS);
    onWalls(mesh, 3.6, 3.6, (_spanM, side) => {
      archway(mesh, [0, ridgeY, 0.06], 1.3, 1.9, BEAM);
      if (side === 0) door(mesh, 0, 'cloth');
    });
  });
  if (detail !== 'near') return;
  onWalls(mesh, widthM, lengthM, (spanM) => {
    for (const x of spaced(spanM - 1, 3)) {
      archway(mesh, [x, 1.1, 0.05], 1.4, 2.5, WHITEWASH);
      archway(mesh, [x, 1.3, 0.1], 0.9, 2, LIT_PANE);
    }
  });
}

function beehives(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.6)) {
    mesh.newObject();
    mesh.box(0, -0.2, z, 0.95, 1.1, 0.95, material(dice.pick(['plaster', 'gold', 'trim'] as const), 12, 'tiles'));
    mesh.gable(0, 0.9, z, 1.25, 0.4, 1.2, TIMBER);
  }
}

/** A few sheep, grazing about their box. */
function sheep(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, dice } = thing;
  for (const z of spaced(lengthM, 2)) {
    const x = dice.jitter(widthM / 2);
    mesh.newObject();
    mesh.at(x, thing.groundY(x, z), z, dice.jitter(3), () => {
      mesh.ball(0, 0.65, 0, [0.48, 0.45, 0.72], WHITEWASH, { sides: 6, rings: 3 });
      mesh.box(0, 0.3, -0.8, 0.3, 0.4, 0.4, SOOT);
      for (const end of BOTH_HANDS) mesh.box(0, 0, end * 0.35, 0.5, 0.35, 0.14, SOOT);
    });
  }
}

function steppingStones(mesh: MeshBuilder, { lengthM, waterY, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.5))
    PALE_STONE(mesh, dice, dice.jitter(0.3), waterY - 0.1, z, dice.between(0.5, 0.7));
}

export const COTTAGES: Kit = {
  'timbered-cottage': atEveryDetail((mesh, thing) => cottage(mesh, thing, thing.dice.pick([THATCH, THATCH, SHINGLE]))),
  inn: atEveryDetail((mesh, thing) => withJib(mesh, thing, false)),
  'corn-mill': atEveryDetail((mesh, thing) => withJib(mesh, thing, true)),
  'plank-barn': atEveryDetail(barn),
  'spired-chapel': atEveryDetail(chapel),
  beehives: { near: beehives },
  sheep: { near: sheep },
  'stepping-stones': nearAndMid(steppingStones),
};
