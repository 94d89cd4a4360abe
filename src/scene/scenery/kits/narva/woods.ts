import { TAU } from '../../../../core/base/math.ts';
import { material } from '../../../material.ts';
import { BRAMBLE } from '../../flora.ts';
import { atEveryDetail, spaced, type Kit, type Piece } from '../../kit.ts';
import { overEllipse, rooted } from '../../parts/thickets.ts';
import { ASPEN, FIR, FRUIT_TREE, OAK, standing, STONE_PINE, type Tree } from '../../parts/trees.ts';

/** Three trees round a spot. From afar, one stands for them all. */
function clump(...trees: Tree[]): Piece {
  return atEveryDetail((mesh, thing) => {
    const { widthM, detail, dice } = thing;
    if (detail === 'far') return rooted(mesh, thing, trees[0].far, 0, 0, 1.6);

    for (let i = 0; i < 3; i++) {
      const around = (i / 3) * TAU + dice.jitter(0.5);
      const [x, z] = [Math.cos(around) * widthM * 0.55, Math.sin(around) * widthM * 0.55];
      rooted(mesh, thing, dice.pick(trees)[detail], x, z, 1.3 - i * 0.17);
    }
  });
}

/** Trees that fill an ellipse, tallest in its middle, over brambles at its edge. */
function wood(trees: readonly Tree[], pitchM: number): Piece {
  return atEveryDetail((mesh, thing) => {
    const { detail, dice } = thing;
    const coarseness = { near: 1, mid: 1.25, far: 2.4 }[detail];
    overEllipse(thing, pitchM * coarseness, (x, y, z, outward) => {
      const scale = (1.25 - outward * 0.4) * dice.between(0.85, 1.15) * Math.sqrt(coarseness);
      dice.pick(trees)[detail](mesh, dice, x, y, z, scale);
      if (detail === 'near' && outward > 0.7) rooted(mesh, thing, BRAMBLE, x * 1.15, z * 1.15, dice.between(0.9, 1.4));
    });
  });
}

const limeRow = atEveryDetail((mesh, thing) => {
  const { lengthM, detail, dice } = thing;
  for (const z of spaced(lengthM, 8)) {
    rooted(mesh, thing, OAK[detail], 0, z, dice.between(0.85, 1));
    if (detail === 'near') mesh.cylinder(0, 0, z, 0.55, 1.3, material('plaster', 14), { sides: 5, top: null });
  }
});

const FOREST = [FIR, FIR, FIR, FIR, FIR, STONE_PINE, ASPEN];

/** One square of a forest. */
const forestTrees = atEveryDetail((mesh, thing) => {
  const { widthM, lengthM, detail, dice } = thing;
  const pitchM = { near: 7.5, mid: 7.5, far: 15 }[detail];
  for (const x of spaced(widthM, pitchM)) {
    for (const z of spaced(lengthM, pitchM)) {
      const scale = dice.between(1.1, 1.45) * (detail === 'far' ? 1.5 : 1);
      rooted(mesh, thing, dice.pick(FOREST)[detail], x + dice.jitter(2.6), z + dice.jitter(2.6), scale);
    }
  }
});

export const WOODS: Kit = {
  'birch-clump': clump(ASPEN, ASPEN, ASPEN, OAK),
  'pine-clump': clump(FIR, STONE_PINE),
  'lime-row': limeRow,
  'apple-tree': standing(FRUIT_TREE),
  'pine-wood': wood([FIR, FIR, FIR, FIR, STONE_PINE, ASPEN], 5.4),
  // Too large for one tile, so its trees are things of their own.
  forest: { near: () => {} },
  'forest-trees': forestTrees,
  'birch-wood': wood([ASPEN, ASPEN, ASPEN, ASPEN, OAK, FIR], 4.6),
};
