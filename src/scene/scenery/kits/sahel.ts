import { TAU } from '../../../core/base/math.ts';
import { material, shade, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { MYRTLE } from '../flora.ts';
import {
  atEveryDetail,
  BOTH_HANDS,
  CORNERS,
  FOOTING_M,
  nearAndMid,
  onWalls,
  spaced,
  type Kit,
  type Thing,
} from '../kit.ts';
import { CORD, DYES, LIT_PANE, TIMBER, WHITEWASH } from '../materials.ts';
import { oddment, POT, SACK } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { ladder, posts, rim } from '../parts/frames.ts';
import { ACACIA, bushLump, SCRUB } from '../parts/shrubs.ts';
import { overEllipse, rooted } from '../parts/thickets.ts';
import { BAOBAB, standing } from '../parts/trees.ts';

const CLAYS = [
  material('rock', 13, 'stained'),
  material('rock', 12, 'stained'),
  material('adobe', 11, 'stained'),
  material('brick', 13, 'stained'),
];
const THATCH = material('sandbag', 13, 'tiles');
const MATTING = material('sandbag', 14, 'planks');
const DOORWAY = material('wood', 3, 'trim');
const LIME = withPattern(WHITEWASH, 'trim');
const INDIGO = material('lavender', 6, 'trim');

/** A buttress that runs up a wall and ends above it in a point. */
function pilaster(mesh: MeshBuilder, x: number, heightM: number, sizeM: number, clay: Material): void {
  mesh.box(x, -FOOTING_M, 0, sizeM, heightM + FOOTING_M, sizeM, clay, { top: null });
  mesh.box(x, heightM, 0, sizeM, sizeM * 1.4, sizeM, shade(clay, 1), { taperM: sizeM * 0.4 });
}

/** The beams that stick out of a mud wall, as scaffolding for its yearly plastering. */
function beams(mesh: MeshBuilder, spanM: number, y: number, z = 0): void {
  for (const x of spaced(spanM, 1.3)) mesh.wire([x, y, z - 0.3], [x, y, z + 0.9], 0, CORD);
}

/** A painted band of teeth. */
function frieze(mesh: MeshBuilder, spanM: number, y: number, ground: Material): void {
  panel(mesh, [0, y, 0.05], spanM, 0.9, ground);
  for (const x of spaced(spanM, 1.1))
    mesh.polygon(
      [
        [x - 0.5, y, 0.1],
        [x + 0.5, y, 0.1],
        [x, y + 0.85, 0.1],
      ],
      LIME,
    );
}

/** Reed matting on four poles. */
function matShade(mesh: MeshBuilder, widthM: number, lengthM: number, y: number, cover: Material): void {
  mesh.newObject();
  posts(mesh, widthM - 0.4, lengthM - 0.4, y, y + 2.3, TIMBER);
  mesh.box(0, y + 2.3, 0, widthM, 0.2, lengthM, cover);
}

function roofLife(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing, clay: Material): void {
  const [right, back] = dice.pick(CORNERS);
  const y = heightM - 0.5;
  mesh.at(right * (widthM / 2 - 2.2), 0, back * (lengthM / 2 - 2.2), 0, () => {
    if (dice.chance(0.5)) return matShade(mesh, 3.4, 3.2, y, MATTING);
    mesh.newObject();
    mesh.dome(0, y, 0, [1.7, 2.4, 1.7], dice.pick([shade(clay, 1), WHITEWASH]));
  });
  // Chillies or millet, spread to dry.
  mesh.box(
    -right * 1.6,
    y,
    -back * 1.2,
    2,
    0.08,
    1.5,
    material(dice.pick(['red', 'gold', 'lavender'] as const), 8, 'trim'),
  );
  oddment(mesh, dice, -right * 2, y, back * 1.8);
}

function mudHouse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const clay = dice.pick(CLAYS);
  const wall = detail === 'mid' ? withPattern(clay, 'storeys') : clay;
  const floor = material('soil', 11, 'stained');
  mesh.box(0, -FOOTING_M, 0, widthM, heightM + FOOTING_M, lengthM, wall, { top: detail === 'far' ? floor : null });
  if (detail === 'far') return;
  rim(mesh, [widthM, heightM, lengthM], 0.5, shade(clay, 2), floor);
  if (detail === 'mid') {
    for (const [right, back] of CORNERS)
      mesh.cone((right * widthM) / 2, heightM, (back * lengthM) / 2, 0.9, 1.8, clay, 3);
    return mesh.box(dice.jitter(2), heightM, dice.jitter(2), 2.4, 1.2, 2.4, dice.pick([MATTING, WHITEWASH, INDIGO]));
  }

  const paint = dice.pick([INDIGO, material('brick', 5, 'trim'), material('trim', 8, 'trim'), null]);
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    pilaster(mesh, spanM / 2 - 0.1, heightM + 0.2, 0.9, clay);
    beams(mesh, spanM - 2, heightM - 0.8);
    if (paint) frieze(mesh, spanM - 1, 0.2, paint);
    for (const x of side === 0 ? [-spanM / 3, spanM / 3] : spaced(spanM - 1, 3)) {
      for (let y = 1.7; y + 1.8 < heightM; y += 2.8) {
        panel(mesh, [x, y - 0.2, 0.05], 1.15, 1.25, LIME);
        panel(mesh, [x, y, 0.1], 0.7, 0.85, dice.pick([LIT_PANE, DOORWAY]));
      }
    }
    if (side === 1 && dice.chance(0.4)) ladder(mesh, 0, 0.3, heightM + 0.8, TIMBER);
    if (side !== 0) return;
    for (const hand of BOTH_HANDS) pilaster(mesh, hand * 1.2, heightM + 0.7, 0.7, clay);
    for (const x of [-0.45, 0.45]) mesh.cone(x, heightM, -0.1, 0.3, 1, shade(clay, 1), 4);
    panel(mesh, [0, 0, 0.14], 1.4, 2.5, material(dice.pick(DYES), 7, 'planks'));
    mesh.lamp(0, 2, 1, 4.5, 0.7);
    POT(mesh, dice, 2.2, 0, 0.7, 1.2);
  });
  roofLife(mesh, thing, clay);
}

/** A great hall of mud, ribbed with buttresses, with three bristling towers along its front. */
function mudMosque(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing, clay: Material): void {
  const hallY = heightM * 0.48;
  mesh.box(0, -FOOTING_M, 0, widthM - 1, hallY + FOOTING_M, lengthM - 1, clay, { top: shade(clay, -1) });
  for (const tower of [-1, 0, 1]) {
    const [topY, baseM] = tower === 0 ? [heightM, 6.4] : [heightM * 0.8, 5.4];
    mesh.newObject();
    mesh.at(tower * (widthM / 2 - 3.4), 0, 2.6 - lengthM / 2, 0, () => {
      mesh.box(0, -FOOTING_M, 0, baseM, topY - 2, baseM, clay, { taperM: 1.1 });
      mesh.box(0, topY - 3, 0, baseM - 3.4, 3, baseM - 3.4, clay, { taperM: (baseM - 3.8) / 2 });
      if (detail !== 'near') return;
      mesh.ball(0, topY + 0.3, 0, [0.4, 0.5, 0.4], WHITEWASH, { sides: 5 });
      onWalls(mesh, baseM - 2.2, baseM - 2.2, (spanM, side) => {
        mesh.cone(spanM / 2 - 0.3, topY - 3, -0.3, 0.45, 1.5, shade(clay, 1), 4);
        for (let y = 4; y < topY - 3; y += 1.6) beams(mesh, spanM, y, 1.1 * (1 - y / (topY - 3)));
        if (side === 0) panel(mesh, [0, 0, 1.15], 1.8, 3.2, DOORWAY);
      });
    });
  }
  if (detail === 'far') return;

  onWalls(mesh, widthM - 1, lengthM - 1, (spanM) => {
    for (const x of spaced(spanM + 2.4, 2.4)) pilaster(mesh, x, hallY + 0.5, 0.9, clay);
    for (const x of spaced(spanM, 2.4)) panel(mesh, [x, 2.4, 0.06], 0.5, 1.3, LIT_PANE);
    beams(mesh, spanM, hallY - 1);
    mesh.lamp(0, 3, 2, 9, 0.8);
  });
  for (const x of spaced(widthM - 4, 3)) {
    for (const z of spaced(lengthM - 9, 3))
      mesh.dome(x, hallY, z + 2.5, [0.5, 0.6, 0.5], CLAYS[3], { sides: 5, rings: 1 });
  }
}

/** A round hut or a granary, under a cone of thatch. */
function roundHut(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  const [radiusM, eavesY] = [widthM / 2, heightM * 0.6];
  const sides = detail === 'near' ? 10 : 5;
  mesh.cylinder(0, -FOOTING_M, 0, radiusM, eavesY + FOOTING_M, dice.pick(CLAYS), { sides, top: null });
  mesh.newObject();
  mesh.cone(0, eavesY - 0.2, 0, radiusM + 0.55, radiusM * 1.3, shade(THATCH, dice.jitter(1.4)), sides);
  if (detail !== 'near') return;

  mesh.cone(0, eavesY + radiusM * 1.05, 0, 0.35, 1, material('wood', 7), 4);
  mesh.cylinder(0, 0.9, 0, radiusM + 0.05, 0.4, dice.pick([LIME, INDIGO]), { top: null });
  mesh.box(0, 0, 0.1 - radiusM, 1.1, eavesY - 0.5, 0.4, DOORWAY);
  oddment(mesh, dice, 1.3, 0, -radiusM - 0.2);
}

function marketMat(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM, 1.2)) dice.pick([SACK, POT, SACK])(mesh, dice, x, 0, -lengthM / 2 - 0.2, 1.1);
  mesh.box(0, 0, 0, widthM - 0.6, 0.7, lengthM - 0.8, material(dice.pick(DYES), 9));
  matShade(
    mesh,
    widthM,
    lengthM,
    0,
    dice.pick([MATTING, MATTING, material('lavender', 7, 'planks'), material('plaster', 13, 'planks')]),
  );
  mesh.lamp(0, 1.8, -1.5, 5, 0.8);
}

/** A camel, couched, with a blanket over its hump. */
function camel(mesh: MeshBuilder, { dice }: Thing): void {
  const hide = material('wood', dice.pick([11, 13]));
  mesh.ball(0, 0.6, 0.3, [0.75, 0.7, 1.4], hide, { sides: 6 });
  mesh.dome(0, 0.9, 0.35, [0.8, 1, 0.75], material(dice.pick(['red', 'lavender', 'trim'] as const), 7), {
    sides: 6,
    rings: 2,
  });
  mesh.rod([0, 0.6, -0.8], [0, 0.9, -1.7], 0.34, hide);
  mesh.rod([0, 0.9, -1.7], [0, 2.1, -1.9], 0.26, hide);
  mesh.box(0, 1.9, -2.2, 0.45, 0.42, 0.95, hide);
}

function termiteMound(mesh: MeshBuilder, { widthM, heightM, dice }: Thing): void {
  for (let spire = 0; spire < 4; spire++) {
    const outM = spire === 0 ? 0 : widthM * 0.3;
    const [x, z] = [Math.cos((spire / 3) * TAU) * outM, Math.sin((spire / 3) * TAU) * outM];
    const riseM = heightM * (spire === 0 ? 1 : dice.between(0.4, 0.7));
    mesh.cylinder(x, -0.3, z, widthM * 0.4, riseM, material('rock', 9), { sides: 5, topRadiusM: 0.15 });
  }
}

/** A pillar of soft beds, worn to a waist under a hard cap. */
function hoodoo(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  const profile = detail === 'far' ? [0.6, 0.3] : [0.66, 0.45, 0.38, 0.24, 0.3, 0.18, 0.4, 0.3];
  const bedM = (heightM + 1) / (profile.length - 1);
  const radii = profile.map((share) => share * widthM * dice.between(0.88, 1.12));
  for (let bed = 0; bed + 1 < radii.length; bed++) {
    const rock = material('rock', bed >= 5 ? 8 : 10 + (bed % 3), 'strata');
    mesh.cylinder(dice.jitter(0.15), bed * bedM - 1, dice.jitter(0.15), radii[bed], bedM, rock, {
      sides: 7,
      topRadiusM: radii[bed + 1],
    });
  }
}

/** Thorn scrub round an acacia. */
function thornBrake(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  if (detail === 'far')
    return mesh.dome(0, -0.5, 0, [widthM / 2, heightM, lengthM / 2], material('grass', 8, 'foliage'), {
      sides: 6,
      rings: 1,
    });

  if (detail === 'near') rooted(mesh, thing, ACACIA, dice.jitter(2), dice.jitter(2), 1.2);
  overEllipse(thing, 2.8, (x, y, z, outward) => {
    const size = heightM * (0.9 - outward * 0.3) * dice.between(0.8, 1.15);
    if (detail === 'mid') bushLump(mesh, x, y, z, size * 0.8, 'grass');
    else if (dice.chance(0.35)) MYRTLE(mesh, dice, x, y, z, size * 0.8);
    else SCRUB(mesh, dice, x, y, z, size);
  });
}

export const SAHEL: Kit = {
  'mud-house': atEveryDetail(mudHouse),
  'mud-mosque': atEveryDetail((mesh, thing) => mudMosque(mesh, thing, CLAYS[1])),
  'white-mud-mosque': atEveryDetail((mesh, thing) => mudMosque(mesh, thing, material('plaster', 12, 'stained'))),
  'round-hut': atEveryDetail(roundHut),
  'market-mat': nearAndMid(marketMat),
  camel: { near: camel },
  'termite-mound': nearAndMid(termiteMound),
  hoodoo: atEveryDetail(hoodoo),
  baobab: standing(BAOBAB),
  'thorn-brake': atEveryDetail(thornBrake),
};
