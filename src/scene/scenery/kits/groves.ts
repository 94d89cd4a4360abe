import { TAU } from '../../../core/base/math.ts';
import { material, shade, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { BROOM, MYRTLE } from '../flora.ts';
import { atEveryDetail, block, nearAndMid, prefab, spaced, type Kit, type Piece, type Thing } from '../kit.ts';
import { ASHLAR, BOARDS, COPING, IRON, LIT_PANE, SOOT, TIMBER, WHITEWASH } from '../materials.ts';
import { CRATE, POT } from '../parts/clutter.ts';
import { archway, door } from '../parts/facade.ts';
import { posts, rim } from '../parts/frames.ts';
import { bushLump, leafBall } from '../parts/shrubs.ts';
import { overEllipse, rooted } from '../parts/thickets.ts';
import { CYPRESS, FRUIT_TREE, OLIVE, standing, STONE_PINE, type Tree } from '../parts/trees.ts';

/** A line of trees along z. */
function treeRow(tree: Tree, pitchM: number): Piece {
  return atEveryDetail((mesh, thing) => {
    const { lengthM, detail, dice } = thing;
    for (const z of spaced(lengthM, pitchM))
      rooted(mesh, thing, tree[detail], dice.jitter(0.4), z, dice.between(0.85, 1.15));
  });
}

/** Rounded rows of a crop along z, flecked with its fruit or flowers. */
function cropRows(green: Material, fleck: Material, pitchM: number, heightM: number): Piece {
  const plant = prefab(4, (mesh, dice) => {
    mesh.sway = 0.1;
    mesh.dome(0, 0, 0, [0.75, heightM, 1.5], shade(green, dice.jitter(0.9)), { sides: 5, rings: 2, roundness: 0.7 });
    for (const z of spaced(2.2, 0.55))
      mesh.sprite(dice.jitter(0.6), heightM * dice.between(0.6, 1), z, 'blossom', fleck);
  });
  return atEveryDetail((mesh, thing) => {
    const { widthM, lengthM, detail, dice } = thing;
    for (const x of spaced(widthM, detail === 'far' ? 2 * pitchM : pitchM)) {
      const [from, to] = [-lengthM / 2, lengthM / 2].map((z) => [x, thing.groundY(x, z) + 0.4, z] as const);
      if (detail !== 'near') mesh.rod(from, to, detail === 'far' ? 1.6 : 0.8, green, { sides: 3, top: null });
      else
        for (const z of spaced(lengthM, 2.1)) plant(mesh, dice, x, thing.groundY(x, z), z, dice.between(0.9, 1.1), 0);
    }
  });
}

/** Dense evergreen scrub, with a pine or a wild olive standing out of it. */
function maquis(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  if (detail === 'far')
    return mesh.dome(0, -1, 0, [widthM / 2, heightM + 1, lengthM / 2], material('pine', 11, 'foliage'), {
      sides: 6,
      rings: 1,
    });

  rooted(
    mesh,
    thing,
    dice.pick([STONE_PINE, OLIVE, CYPRESS])[detail],
    dice.jitter(widthM / 5),
    dice.jitter(lengthM / 5),
  );
  overEllipse(thing, 3.3, (x, y, z, outward) => {
    const size = heightM * (0.85 - outward * 0.35) * dice.between(0.75, 1.2);
    const isBroom = dice.chance(0.1 + outward * 0.2);
    if (detail === 'mid') bushLump(mesh, x, y, z, size, isBroom ? 'sage' : 'pine');
    else (isBroom ? BROOM : MYRTLE)(mesh, dice, x, y, z, size);
  });
}

/** A whitewashed tower with eight jib sails. */
function windmill(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  const [radiusM, eavesY] = [widthM / 2, heightM - 3];
  mesh.cylinder(0, -1.5, 0, radiusM, eavesY + 1.5, material('plaster', 13, 'plaster'), {
    sides: 12,
    topRadiusM: radiusM - 0.6,
    top: null,
  });
  mesh.cone(0, eavesY, 0, radiusM, 3.2, material('brick', 11, 'tiles'), 12);
  if (detail === 'far') return;

  mesh.at(0, 0, radiusM - 0.2, 0, () => door(mesh, 0, 'water'));
  mesh.at(radiusM - 0.35, 0, 0, -TAU / 4, () => archway(mesh, [0, 5, 0], 0.8, 1.3, LIT_PANE));
  mesh.newObject();
  mesh.rod([0, eavesY - 0.4, 0], [0, eavesY - 0.4, radiusM + 2], 0.25, TIMBER);
  mesh.at(0, eavesY - 0.4, radiusM + 1, 0, () => {
    for (let sail = 0; sail < 8; sail++) {
      mesh.tilted(0, (sail / 8) * TAU, () => {
        mesh.rod([0, 0, 0], [0, 6.4, 0], 0.12, TIMBER, { sides: 3 });
        mesh.wire([0, 6.3, 0], [4.45, 4.45, 0], 0, TIMBER);
        mesh.polygon(
          [
            [0, 1.2, 0],
            [0, 6.2, 0],
            [2.7, 4.3, 0.3],
          ],
          material('plaster', 14, 'bright'),
        );
      });
    }
  });
}

/** A stone basin of fruit, under an upright millstone or a wooden screw. */
function press(mesh: MeshBuilder, { widthM, heightM, dice }: Thing, isForWine: boolean): void {
  const radiusM = widthM / 2;
  mesh.cylinder(0, -0.5, 0, radiusM, heightM + 0.5, isForWine ? BOARDS : ASHLAR, { top: COPING });
  mesh.cylinder(0, heightM, 0, radiusM - 0.4, 0.05, isForWine ? material('lavender', 5) : material('olive', 11));
  mesh.newObject();
  mesh.box(0, heightM, 0, 0.4, 2.4, 0.4, TIMBER);
  mesh.rod([-0.6, heightM + (isForWine ? 2 : 1), 0], [radiusM + 1.6, heightM + (isForWine ? 2 : 1), 0], 0.18, TIMBER);
  if (isForWine) mesh.cylinder(0, heightM + 0.5, 0, radiusM * 0.55, 0.3, BOARDS);
  else mesh.rod([0.5, heightM + 1, 0], [1.2, heightM + 1, 0], 1.15, material('rock', 11), { sides: 10 });
  CRATE(mesh, dice, -radiusM - 0.5, 0, 0.6);
}

const CASK = prefab(2, (mesh, _dice, index) => {
  mesh.rod([-0.9, 0.6, 0], [0.9, 0.6, 0], 0.62, material('wood', 10 + index), { sides: 8, top: material('wood', 13) });
  for (const x of [-0.55, 0.45])
    mesh.rod([x, 0.6, 0], [x + 0.12, 0.6, 0], 0.66, index === 0 ? IRON : SOOT, { sides: 8, top: null });
});

function casks(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.3)) CASK(mesh, dice, 0, 0, z, 1, 0);
  for (const z of spaced(lengthM - 1.3, 1.3)) if (dice.chance(0.7)) CASK(mesh, dice, 0, 1, z, 1, 0);
}

function oilJars(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.4)) POT(mesh, dice, dice.jitter(0.3), 0, z, dice.between(1.4, 1.9));
}

/** A vine trained over posts, shading a long table. */
function pergola(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const [vine, grapes] = [material('leaf', 11, 'leaf'), material('lavender', 6, 'leaf')];
  mesh.box(0, 0, 0, 1.4, 0.9, lengthM - 2, BOARDS, { top: WHITEWASH });
  posts(mesh, widthM, lengthM, 0, 3, TIMBER);
  for (const z of spaced(lengthM + 1, 1.5)) {
    mesh.box(0, 3, z, widthM + 1, 0.2, 0.2, BOARDS);
    leafBall(mesh, dice, [dice.jitter(widthM / 3), 3.1, z], [1.4, 0.6, 1.1], vine, grapes);
  }
}

function fruitTub(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  mesh.box(0, -0.5, 0, widthM, heightM + 0.5, lengthM, ASHLAR, { top: null });
  rim(mesh, [widthM, heightM, lengthM], 0.15, WHITEWASH, material('grass', 8));
  FRUIT_TREE[detail](mesh, dice, 0, heightM, 0);
}

export const GROVES: Kit = {
  olive: standing(OLIVE),
  cypress: standing(CYPRESS),
  'stone-pine': standing(STONE_PINE),
  'fruit-tree': standing(FRUIT_TREE),
  'olive-row': treeRow(OLIVE, 7.5),
  'cypress-row': treeRow(CYPRESS, 4.5),
  vines: cropRows(material('leaf', 11, 'foliage'), material('lavender', 5, 'leaf'), 3, 1.4),
  lavender: cropRows(material('lavender', 9, 'foliage'), material('lavender', 12, 'leaf'), 2.6, 0.75),
  maquis: atEveryDetail(maquis),
  'jib-windmill': atEveryDetail(windmill),
  'oil-press': nearAndMid((mesh, thing) => press(mesh, thing, false)),
  'wine-press': nearAndMid((mesh, thing) => press(mesh, thing, true)),
  'oil-jars': { near: oilJars, mid: block(material('cloth', 11)) },
  pergola: { near: pergola, mid: block(material('leaf', 11, 'foliage')) },
  casks: { near: casks, mid: block(BOARDS) },
  'fruit-tub': nearAndMid(fruitTub),
};
