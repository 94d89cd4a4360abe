import { HALF_PI, TAU } from '../../../../core/base/math.ts';
import { material, shade, withPattern } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { BOARDS, BRASS, COPING, LIT_PANE, SOOT, TIMBER } from '../../materials.ts';
import { lantern, wheel } from '../../parts/clutter.ts';
import { archway, panel } from '../../parts/facade.ts';
import { hall } from '../../parts/halls.ts';
import { chimney, footY, roofOver } from '../../parts/pitched.ts';
import { BUSH } from '../../parts/shrubs.ts';
import { gabled, hipped, LIMESTONE, RED_TILES, SHINGLES, STUCCO } from './materials.ts';
import { ESTONIAN_FLAG } from './streets.ts';

const LOOPHOLE = withPattern(SOOT, 'trim');
const WARM_STONE = material('stone', 12, 'masonry');
const IVY = material('leaf', 8, 'foliage');

/** The Order's walls are lower and have a tiled wall-walk. The Tsar's have battlements. */
const TILED_BELOW_M = 8;

function curtainWall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const isTiled = heightM < TILED_BELOW_M;
  const stone = isTiled ? WARM_STONE : LIMESTONE;
  const fromY = footY(thing) - 1;
  mesh.box(0, fromY, 0, widthM, heightM - fromY, lengthM + 0.1, stone, { top: material('concrete', 10, 'stained') });
  if (isTiled) mesh.gable(0, heightM, 0, widthM + 1, 1.5, lengthM, RED_TILES, BOARDS);
  if (detail === 'far') return;

  for (const hand of BOTH_HANDS) {
    mesh.at((hand * widthM) / 2, 0, 0, -hand * HALF_PI, () => {
      mesh.box(0, fromY, 0.3, 2, heightM * 0.7 - fromY, 2.4, shade(stone, -1), { taperM: 0.5, top: COPING });
      if (!isTiled)
        for (const x of spaced(lengthM, 2.6)) mesh.box(x, heightM, -0.35, 1.6, 1.2, 0.7, stone, { top: COPING });
      if (detail !== 'near') return;

      for (const x of spaced(lengthM, 4)) panel(mesh, [x, heightM - 2.2, 0.06], 0.45, 1.2, LOOPHOLE);
      if (dice.chance(0.6)) return;
      const x = dice.pick(BOTH_HANDS) * dice.between(3, 5);
      mesh.dome(x, 0, 0, [dice.between(1.6, 2.6), heightM * dice.between(0.5, 0.8), 0.5], IVY);
      BUSH(mesh, dice, x + 1.5, 0, 0.8);
    });
  }
}

function weathervane(mesh: MeshBuilder, y: number): void {
  mesh.wire([0, y - 0.3, 0], [0, y + 2.4, 0], 0, SOOT);
  mesh.box(0.6, y + 1.5, 0, 1.2, 0.7, 0.1, BRASS);
}

/** A battered drum under a tent roof with a flared hem. */
function roundTower(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, heightM, detail } = thing;
  const [radiusM, fromY, sides] = [widthM / 2, footY(thing) - 1, detail === 'far' ? 6 : 12];
  const isSquat = heightM < widthM;
  const [stone, cover] = isSquat ? [WARM_STONE, RED_TILES] : [LIMESTONE, SHINGLES];
  const tipM = isSquat ? 3.5 : 8;
  mesh.cylinder(0, fromY, 0, radiusM + 0.5, heightM - fromY, stone, { sides, topRadiusM: radiusM - 0.3, top: null });
  mesh.newObject();
  mesh.cylinder(0, heightM, 0, radiusM + 0.9, 1.3, cover, { sides, topRadiusM: radiusM - 1.2, top: null });
  mesh.cone(0, heightM + 1.3, 0, radiusM - 1.2, tipM, cover, sides);
  if (detail !== 'near') return;

  weathervane(mesh, heightM + 1.3 + tipM);
  mesh.cylinder(0, heightM - 3.2, 0, radiusM + 0.1, 0.4, COPING, { sides, top: null });
  for (let side = 0; side < sides; side++) {
    mesh.at(0, 0, 0, (side / sides) * TAU, () => {
      archway(mesh, [0, heightM - 2.3, radiusM - 0.1], 0.9, 1.4, side % 4 === 0 ? LIT_PANE : LOOPHOLE);
      if (side % 2 === 0) panel(mesh, [0, heightM * 0.4, radiusM + 0.15], 0.45, 1.3, LOOPHOLE);
    });
  }
}

function squareTower(mesh: MeshBuilder, thing: Thing): void {
  const isTall = thing.heightM > TILED_BELOW_M + 3;
  const roof = hipped(isTall ? SHINGLES : RED_TILES, 1.5);
  const wall = isTall ? LIMESTONE : WARM_STONE;
  const ridgeY = hall(mesh, thing, { wall, dressing: shade(wall, 1), bayM: 4, storeyM: 4.4, pane: [0.5, 1.2], roof });
  if (thing.detail === 'near') weathervane(mesh, ridgeY);
}

/** Two piers, and a roofed timber gallery over the way between them. */
function castleGate(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing): void {
  const isTiled = heightM - 2 < TILED_BELOW_M;
  const stone = isTiled ? WARM_STONE : LIMESTONE;
  for (const hand of BOTH_HANDS) {
    const x = (hand * widthM) / 2;
    mesh.box(x + hand * 1.2, -2, 0, 3, heightM + 2, lengthM + 0.6, stone);
    mesh.rod([x, heightM - 5, 0], [x - hand * 3, heightM - 2, 0], 0.45, TIMBER);
    if (detail === 'near') for (const z of BOTH_HANDS) lantern(mesh, x + hand, 3.4, z * (lengthM / 2 + 0.6), 8);
  }
  mesh.newObject();
  mesh.box(0, heightM - 2.2, 0, widthM, 2.2, lengthM - 0.6, material('wood', 10, 'planks'), { top: null });
  roofOver(mesh, [widthM + 5.4, heightM, lengthM + 0.6], hipped(isTiled ? RED_TILES : SHINGLES, 0.9));
}

function conventWing(mesh: MeshBuilder, thing: Thing): void {
  const roof = gabled(RED_TILES, WARM_STONE, 0.95);
  const style = {
    wall: WARM_STONE,
    dressing: COPING,
    bayM: 5,
    storeyM: 4.6,
    pane: [0.9, 1.9] as const,
    arched: true,
    roof,
  };
  const ridgeY = hall(mesh, thing, style);
  if (thing.detail !== 'near') return;

  for (const x of spaced(thing.widthM, 14)) chimney(mesh, [x + 2, ridgeY + 1.2, 1.2], STUCCO);
}

/** A whitewashed shaft on a stone foot, with a timber gallery under its roof. */
function tallHermann(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const galleryY = heightM - 3.4;
  mesh.box(0, -2, 0, widthM + 0.8, 12, lengthM + 0.8, WARM_STONE, { taperM: 0.35 });
  mesh.box(0, 10, 0, widthM, heightM - 10, lengthM, material('plaster', 14, 'stained'), { top: null });
  mesh.newObject();
  mesh.box(0, galleryY, 0, widthM + 2.2, 3.4, lengthM + 2.2, material('wood', 8, 'planks'), { top: null });
  const ridgeY = roofOver(mesh, [widthM + 2.2, heightM, lengthM + 2.2], { ...hipped(RED_TILES, 0.95), hip: 0.7 });
  if (detail === 'far') return;

  onWalls(mesh, widthM, lengthM, (spanM) => {
    for (const x of spaced(spanM + 2, 2.4)) {
      panel(mesh, [x, galleryY + 1.4, 1.16], 1.1, 1, LIT_PANE);
      mesh.rod([x * 0.85, galleryY - 1.8, 0], [x, galleryY, 1], 0.2, TIMBER, { top: null });
    }
    for (let y = 12; y < galleryY - 3; y += 5) {
      for (const x of y % 2 === 0 ? [-2.6, 2.6] : [0]) archway(mesh, [x, y, 0.08], 1, 2, LOOPHOLE);
    }
  });
  mesh.at(0, ridgeY, 0, 0, () => ESTONIAN_FLAG(mesh, { heightM: 5.5 }));
}

function oldFootings(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.8)) {
    const top = dice.chance(0.4) ? material('grass', 10) : COPING;
    mesh.box(0, -0.5, z, widthM, 0.5 + heightM * dice.between(0.7, 1.3), 1.9, LIMESTONE, { top });
  }
}

function cannon(mesh: MeshBuilder): void {
  mesh.box(0, 0.4, 0.5, 0.9, 0.5, 2.6, material('cloth', 8));
  for (const hand of BOTH_HANDS) wheel(mesh, hand * 0.8, 0.75, -0.3, 0.75, TIMBER, SOOT);
  mesh.newObject();
  mesh.rod([0, 1.1, 0.9], [0, 1.5, -2], 0.38, material('trim', 8), { sides: 6, topRadiusM: 0.26, top: SOOT });
}

export const CASTLES: Kit = {
  'curtain-wall': atEveryDetail(curtainWall),
  'round-tower': atEveryDetail(roundTower),
  'square-tower': atEveryDetail(squareTower),
  'castle-gate': atEveryDetail(castleGate),
  'convent-wing': atEveryDetail(conventWing),
  'tall-hermann': atEveryDetail(tallHermann),
  'old-footings': nearAndMid(oldFootings),
  cannon: { near: cannon },
};
