import { TAU } from '../../../core/base/math.ts';
import type { Dice } from '../../../core/maps/dice.ts';
import type { Detail } from '../../description.ts';
import { material, shade, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { atEveryDetail, prefab, type Piece, type Stamp } from '../kit.ts';
import { leafBall } from './shrubs.ts';

export type Tree = Record<Detail, Stamp>;

/** A trunk that forks into limbs, each ending in a lobe of leaves, round one higher lobe. */
type Broadleaf = {
  bark: Material;
  /** One for each variant. */
  greens: readonly Material[];
  bloom?: Material;
  trunkM: number;
  forkY: number;
  limbs: number;
  reachM: number;
  /** Where the outer lobes and the top one stand. */
  lobeY: readonly [number, number];
  lobe: Triple;
};

/** However large it is: a forest's leaves would otherwise cost more than all the rest of a frame. */
const LEAVES_PER_LOBE = 13;

function species(variants: number, grow: (mesh: MeshBuilder, dice: Dice, index: number, detail: Detail) => void): Tree {
  const at = (detail: Detail): Stamp => prefab(variants, (mesh, dice, index) => grow(mesh, dice, index, detail));
  return { near: at('near'), mid: at('mid'), far: at('far') };
}

function leaves(ramp: Parameters<typeof material>[0], ...tones: number[]): Material[] {
  return tones.map((tone) => material(ramp, tone, 'leaf'));
}

function broadleaf({ bark, greens, bloom, trunkM, forkY, limbs, reachM, lobeY, lobe }: Broadleaf): Tree {
  return species(greens.length, (mesh, dice, index, detail) => {
    const green = greens[index];
    if (detail !== 'near') {
      const spreadM = reachM + lobe[0] * 0.85;
      const crown: Triple = [spreadM, lobeY[1] - lobeY[0] + lobe[1], spreadM];
      const shape = detail === 'mid' ? { sides: 6, rings: 2 } : { sides: 4, rings: 1 };
      if (detail === 'mid') mesh.cylinder(0, -0.5, 0, trunkM, lobeY[0] + 0.5, bark, { sides: 3, top: null });
      return mesh.dome(0, lobeY[0], 0, crown, withPattern(shade(green, -1), 'foliage'), shape);
    }

    const fork: Triple = [dice.jitter(0.4), forkY, dice.jitter(0.4)];
    mesh.rod([0, -0.8, 0], fork, trunkM, bark, { sides: trunkM > 1 ? 7 : 3, topRadiusM: trunkM * 0.72, top: null });
    for (let limb = 0; limb <= limbs; limb++) {
      const isTop = limb === limbs;
      const around = (limb / limbs) * TAU + dice.jitter(0.4);
      const outM = isTop ? 0.3 : reachM * dice.between(0.85, 1.15);
      const tip: Triple = [
        Math.cos(around) * outM,
        isTop ? lobeY[1] : lobeY[0] + dice.jitter(0.4),
        Math.sin(around) * outM,
      ];
      mesh.newObject();
      mesh.sway = 0.2;
      // Deep lobes hide their limbs.
      if (!isTop && lobe[1] < 2) mesh.rod(fork, tip, trunkM * 0.45, bark, { sides: 3, top: null });
      leafBall(mesh, dice, tip, lobe, isTop ? shade(green, 1) : green, bloom, LEAVES_PER_LOBE / (lobe[0] * lobe[2]));
    }
  });
}

const ORCHARD = { bark: material('wood', 6), trunkM: 0.42, forkY: 1.1, limbs: 3, reachM: 1.35 };

export const OLIVE = broadleaf({
  ...ORCHARD,
  greens: leaves('sage', 7, 8, 8, 9),
  lobeY: [2.2, 3.1],
  lobe: [1.4, 1.3, 1.4],
});

export const FRUIT_TREE = broadleaf({
  ...ORCHARD,
  greens: leaves('leaf', 9, 10, 10),
  bloom: material('red', 11, 'leaf'),
  trunkM: 0.28,
  reachM: 0.9,
  lobeY: [2, 2.8],
  lobe: [1.2, 1.3, 1.2],
});

export const STONE_PINE = broadleaf({
  bark: material('brick', 7),
  greens: leaves('pine', 10, 11, 12),
  trunkM: 0.42,
  forkY: 5.4,
  limbs: 5,
  reachM: 2.7,
  lobeY: [7.6, 8.5],
  lobe: [2.1, 1.2, 2.1],
});

const FOREST = {
  bark: material('wood', 6),
  trunkM: 0.5,
  forkY: 2.8,
  limbs: 3,
  reachM: 1.8,
  lobeY: [4.2, 6],
  lobe: [2.2, 2.1, 2.2],
} as const;

export const OAK = broadleaf({ ...FOREST, greens: leaves('leaf', 8, 9, 9, 10, 10) });
export const COPPER_BEECH = broadleaf({ ...FOREST, greens: [...leaves('gold', 9, 10), ...leaves('cloth', 10)] });

export const ASPEN = broadleaf({
  bark: material('plaster', 13),
  greens: [...leaves('grass', 12, 13), ...leaves('dry', 12)],
  trunkM: 0.24,
  forkY: 3.8,
  limbs: 3,
  reachM: 0.9,
  lobeY: [4.4, 6],
  lobe: [1.2, 2, 1.2],
});

export const BAOBAB = broadleaf({
  bark: material('stone', 8, 'planks'),
  greens: leaves('olive', 12, 13, 13),
  trunkM: 1.9,
  forkY: 5.4,
  limbs: 5,
  reachM: 3.9,
  lobeY: [8, 9.2],
  lobe: [1.7, 0.9, 1.7],
});

/** Tiers of boughs, each a ragged skirt. */
export const FIR = species(4, (mesh, dice, index, detail) => {
  const heightM = 9 + index * 0.7;
  const green = material('pine', 9 + (index % 3), 'foliage');
  const tiers = { near: 4, mid: 2, far: 1 }[detail];
  if (detail === 'near') mesh.cylinder(0, -0.8, 0, 0.3, 2.6, material('wood', 6), { sides: 4, top: null });

  for (let tier = 0; tier < tiers; tier++) {
    const share = tier / tiers;
    const [hemY, radiusM] = [1.5 + share * (heightM - 2.4), 2.7 * (1 - share * 0.88)];
    const tipY = Math.min(heightM, hemY + (heightM / tiers) * 1.8);
    const points = { near: 10, mid: 6, far: 4 }[detail];
    const start = dice.between(0, TAU);
    const hem = Array.from({ length: points }, (_, i): Triple => {
      const isNotch = detail === 'near' && i % 2 === 1;
      const [around, outM] = [start + (i / points) * TAU, radiusM * (isNotch ? 0.7 : dice.between(0.95, 1.12))];
      return [Math.cos(around) * outM, hemY + (isNotch ? 0.45 : 0), Math.sin(around) * outM];
    });
    mesh.newObject();
    mesh.sway = share * 0.3;
    for (let i = 0; i < points; i += 2) {
      const bough = hem[i];
      const corners = [[0, tipY, 0], hem.at(i - 1)!, bough, hem[i + 1]] as const;
      mesh.quad(...corners, shade(green, share * 2), [bough[0], radiusM * 0.9, bough[2]]);
    }
  }
});

export const CYPRESS = species(3, (mesh, dice, index, detail) => {
  const green = material('pine', 8 + (index % 2), 'foliage');
  const heightM = 8 + index;
  if (detail !== 'near') return mesh.cone(0, 0, 0, 1.4, heightM, green, detail === 'mid' ? 5 : 3);

  mesh.sway = 0.15;
  mesh.cylinder(0, -0.5, 0, 0.5, 2.5, green, { sides: 6, topRadiusM: 1.1, top: null });
  leafBall(mesh, dice, [0, 2, 0], [1.25, heightM - 3, 1.25], withPattern(shade(green, 1), 'leaf'));
  mesh.cone(0, heightM - 4, 0, 0.85, 4, green, 5);
});

/** One tree, as a prop. */
export function standing(tree: Tree): Piece {
  return atEveryDetail((mesh, { detail, dice }) => tree[detail](mesh, dice, 0, 0, 0, dice.between(0.85, 1.2)));
}
