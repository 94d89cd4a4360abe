import { HALF_PI, PI } from '../../../core/base/math.ts';
import { material, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, CORNERS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { ASHLAR, BRASS, COPING, LIT_PANE, SOOT, WHITEWASH } from '../materials.ts';
import { lantern } from '../parts/clutter.ts';
import { archway, door, merlons, panel } from '../parts/facade.ts';
import { casement, chimney, cross, footY, roofAlong, roofedShell, roundel } from '../parts/pitched.ts';
import { cupola } from '../parts/rooftop.ts';
import { pantiled } from './hill-town.ts';

/** Monks build in bare stone under red tiles; nuns whitewash theirs, and dome it. */
type Order = { wall: Material; dome: Material | null };

const STONE: Order = { wall: material('stone', 12, 'masonry'), dome: null };
const WHITE: Order = { wall: material('plaster', 14, 'stained'), dome: material('water', 7, 'ribs') };
const SHADOW = material('stone', 2, 'trim');
const DRESSING = material('stone', 14, 'trim');

function lancets(mesh: MeshBuilder, spanM: number, y: number, heightM: number): void {
  for (const x of spaced(spanM - 2, 3.6)) {
    archway(mesh, [x, y - 0.25, 0.05], 1.5, heightM + 0.55, DRESSING);
    archway(mesh, [x, y, 0.1], 0.9, heightM, LIT_PANE);
  }
}

/** A tall nave between two aisles, with an apse behind. */
function church(mesh: MeshBuilder, thing: Thing, { wall, dome }: Order): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const [naveM, aisleY, hallM] = [widthM * 0.56, heightM * 0.55, lengthM - 3];
  const fromY = footY(thing);
  mesh.cylinder(0, fromY, hallM / 2 - 2.4, naveM / 2, aisleY + 2 - fromY, wall, { top: null });
  mesh.cone(0, aisleY + 2, hallM / 2 - 2.4, naveM / 2 + 0.4, 2, pantiled(wall).cover, 10);

  mesh.at(0, 0, -1.5, 0, () => {
    mesh.box(0, fromY, 0, widthM, aisleY - fromY, hallM, wall, { top: null });
    roofAlong(mesh, [widthM, aisleY, hallM], pantiled(wall));
    mesh.box(0, fromY, 0, naveM, heightM - fromY, hallM + 1.2, wall, { top: null });
    const ridgeY = roofAlong(mesh, [naveM, heightM, hallM + 1.2], pantiled(wall));
    if (dome) {
      mesh.cylinder(0, heightM, 0, naveM * 0.52, 3.4, wall, { sides: 8, top: WHITEWASH });
      cupola(mesh, heightM + 3.4, naveM * 0.46, detail === 'near', dome);
    }
    if (detail !== 'near') return;

    cross(mesh, 0, ridgeY, -hallM / 2, BRASS);
    onWalls(mesh, widthM, hallM, (spanM, side) => {
      if (side % 2 === 0) return;
      lancets(mesh, spanM, 1.8, 2.6);
      for (const x of spaced(spanM + 1.6, 3.6))
        mesh.box(x, fromY, 0.3, 0.7, aisleY - 1 - fromY, 0.7, wall, { top: COPING });
      mesh.lamp(0, 3, 2, 8, 0.8);
    });
    onWalls(mesh, naveM, hallM + 1.2, (spanM, side) => {
      if (side % 2 === 1) return lancets(mesh, spanM, heightM - 2.3, 1.4);
      roundel(mesh, [0, heightM - 2.2, 0.1], 1.9, DRESSING);
      roundel(mesh, [0, heightM - 2.2, 0.16], 1.4, material('lavender', 7, 'window'));
      roundel(mesh, [0, heightM - 2.2, 0.22], 0.5, BRASS);
      if (side === 2) return;
      archway(mesh, [0, 0, 0.1], 4, 5, DRESSING);
      archway(mesh, [0, 0, 0.16], 2.8, 4.3, material('wood', 7, 'planks'));
      mesh.box(0, -1, 0.8, 6, 1.3, 1.8, COPING);
    });
  });
}

function clock(mesh: MeshBuilder, y: number): void {
  roundel(mesh, [0, y, 0.1], 1.5, SOOT);
  roundel(mesh, [0, y, 0.16], 1.25, material('plaster', 15, 'window'));
  mesh.wire([0, y, 0.25], [0, y + 1, 0.25], 0, SOOT);
  mesh.wire([0, y, 0.25], [0.7, y - 0.3, 0.25], 0, SOOT);
}

function bellTower(mesh: MeshBuilder, thing: Thing, { wall, dome }: Order): void {
  const { widthM, heightM, detail } = thing;
  const topY = heightM - 3.5;
  mesh.box(0, -2, 0, widthM, topY + 2, widthM, wall, { top: COPING });
  if (dome) cupola(mesh, topY, widthM * 0.42, detail === 'near', dome);
  else roofAlong(mesh, [widthM, topY, widthM], { ...pantiled(wall, 1), pitch: 1.3, eavesM: 0.3 });
  if (detail !== 'near') return;

  if (!dome) cross(mesh, 0, topY + widthM * 0.6, 0, BRASS);
  for (const y of [topY - 0.7, topY - 5, topY - 9.5]) mesh.box(0, y, 0, widthM + 0.5, 0.35, widthM + 0.5, COPING);
  onWalls(mesh, widthM, widthM, (spanM, side) => {
    for (const hand of BOTH_HANDS) {
      archway(mesh, [(hand * spanM) / 5, topY - 4.3, 0.06], 1.4, 3, SHADOW);
      mesh.cone((hand * spanM) / 5, topY - 3.3, 0.1, 0.45, 1, BRASS, 5);
    }
    clock(mesh, topY - 7.1);
    if (side === 0) door(mesh, 0, 'wood');
    else archway(mesh, [0, 4, 0.06], 0.6, 1.8, SHADOW);
  });
}

/** Cells over an arcade, which runs along its front. */
function cloister(mesh: MeshBuilder, thing: Thing, { wall, dome }: Order): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const ridgeY = roofedShell(mesh, thing, wall, pantiled(wall, 1));
  if (detail !== 'near') return;

  chimney(mesh, [widthM / 4, ridgeY + 0.5, 1], wall);
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    panel(mesh, [0, 3.6, 0.05], spanM, 0.25, DRESSING);
    for (const x of spaced(spanM, 3)) {
      if (heightM > 6) casement(mesh, dice, x, 4.4, dome ? 'water' : 'wood');
      if (side % 2 === 1) continue;
      archway(mesh, [x, -0.5, 0.05], 2.7, 3.8, DRESSING);
      archway(mesh, [x, -0.5, 0.1], 2.1, 3.5, side === 0 ? SHADOW : material('wood', 8, 'planks'));
    }
    if (side === 0) lantern(mesh, 0, 3, 0.4, 8);
  });
}

/** A high wall along z, capped with tiles. */
function precinctWall(mesh: MeshBuilder, thing: Thing, { wall }: Order): void {
  const { widthM, lengthM, heightM, detail } = thing;
  mesh.box(0, -1.5, 0, widthM, heightM + 1.5, lengthM, wall, { top: null });
  mesh.gable(0, heightM, 0, widthM + 0.5, 0.5, lengthM, pantiled(wall).cover);
  if (detail === 'near') mesh.box(0, -1.5, 0, widthM + 1.2, heightM + 0.8, 0.9, wall, { taperM: 0.2, top: COPING });
}

function gatePier(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  mesh.box(0, -1, 0, widthM, heightM + 1, widthM, ASHLAR, { top: null });
  mesh.box(0, heightM, 0, widthM + 0.5, 0.4, widthM + 0.5, COPING);
  lantern(mesh, 0, heightM + 0.4, 0, 9);
}

/** A battlemented stone tower, for a town gate or a wine estate. */
function stoneKeep(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, heightM, detail, dice } = thing;
  const [fromY, crownM] = [footY(thing), widthM + 0.9];
  mesh.box(0, fromY, 0, widthM, heightM - fromY, widthM, STONE.wall, { top: null });
  mesh.box(0, heightM - 1.5, 0, crownM, 1.5, crownM, ASHLAR, { top: withPattern(COPING, 'stained') });
  if (detail !== 'near') return;

  onWalls(mesh, crownM, crownM, (spanM) => {
    merlons(mesh, spanM, heightM, COPING);
    for (const x of spaced(spanM - 0.6, 1)) mesh.box(x, heightM - 2.1, -0.25, 0.4, 0.6, 0.45, COPING, { top: null });
  });
  onWalls(mesh, widthM, widthM, (_spanM, side) => {
    if (side === 0) door(mesh, 0, 'wood', 1.6);
    archway(mesh, [0, 4.2, 0.06], 0.8, 1.7, dice.pick([SHADOW, LIT_PANE]));
    panel(mesh, [0, heightM - 5.4, 0.2], 1.5, 3, material(side % 2 === 0 ? 'gold' : 'lavender', 9, 'bright'));
  });
  const [right, back] = dice.pick(CORNERS);
  mesh.at(right, heightM, back, dice.pick([HALF_PI, PI]), () => {
    mesh.box(0, 0, 0, 2.4, 1.8, 2.8, STONE.wall, { top: null });
    roofAlong(mesh, [2.4, 1.8, 2.8], pantiled(STONE.wall));
  });
}

export const CHURCHES: Kit = {
  'stone-church': atEveryDetail((mesh, thing) => church(mesh, thing, STONE)),
  'domed-church': atEveryDetail((mesh, thing) => church(mesh, thing, WHITE)),
  campanile: atEveryDetail((mesh, thing) => bellTower(mesh, thing, STONE)),
  'domed-campanile': atEveryDetail((mesh, thing) => bellTower(mesh, thing, WHITE)),
  cloister: atEveryDetail((mesh, thing) => cloister(mesh, thing, STONE)),
  'white-cloister': atEveryDetail((mesh, thing) => cloister(mesh, thing, WHITE)),
  'precinct-wall': atEveryDetail((mesh, thing) => precinctWall(mesh, thing, STONE)),
  'white-wall': atEveryDetail((mesh, thing) => precinctWall(mesh, thing, WHITE)),
  'gate-pier': nearAndMid(gatePier),
  'stone-keep': atEveryDetail(stoneKeep),
};
