import { TAU } from '../../core/base/math.ts';
import { material, type Material } from '../material.ts';
import type { Biome, RampName } from '../palette.ts';
import { prefab, type Stamp } from './kit.ts';
import { GORSE, HEATHER } from './kits/seaside.ts';
import { AGAVE, bush, BUSH, DEAD_TREE, OLEANDER, SCRUB } from './parts/shrubs.ts';

/** Plants to pick from, and the ramp of the lump that stands for any of them from afar. */
export type Plants = { stamps: readonly Stamp[]; tint: RampName };

/** What grows wild in one kind of country: on grass, on bare ground, and here and there. */
export type Flora = { lush: Plants; arid: Plants; rarities: readonly Stamp[]; blooms: readonly Material[] };

export const MYRTLE = bush('pine', [10, 11, 12]);
export const BROOM = bush('sage', [7, 8], material('gold', 13, 'leaf'));
export const BRAMBLE = bush('leaf', [7, 8, 9]);
const ROSEMARY = bush('sage', [7, 8, 9]);
const LILAC = bush('leaf', [8, 9], material('lavender', 11, 'leaf'));
export const HAWTHORN = bush('leaf', [9, 10], material('plaster', 14, 'leaf'));

export const FERN = prefab(4, (mesh, dice, index) => {
  const green = index === 0 ? material('dry', 11, 'leaf') : material('leaf', 10 + index, 'leaf');
  mesh.sway = 0.2;
  for (let frond = 0; frond < 7; frond++) {
    const [outM, upM] = [dice.between(1, 1.4), dice.between(0.5, 0.9)];
    mesh.at(0, 0, 0, (frond / 7) * TAU + dice.jitter(0.3), () =>
      mesh.quad([0, 0, 0], [-0.26, upM, -outM * 0.5], [0, upM * 0.7, -outM], [0.26, upM, -outM * 0.5], green),
    );
  }
});

const TOADSTOOLS = prefab(2, (mesh, dice) => {
  for (let left = 3; left > 0; left--) {
    const [x, z] = [dice.jitter(0.7), dice.jitter(0.7)];
    mesh.box(x, 0, z, 0.14, 0.3, 0.14, material('plaster', 14, 'trim'));
    mesh.cone(x, 0.28, z, 0.28, 0.2, material('red', 9, 'trim'), 5);
  }
});

const BONES = prefab(1, (mesh) => {
  const bone = material('plaster', 15);
  mesh.box(0, 0, -1.3, 0.45, 0.3, 0.6, bone);
  for (const z of [-0.5, 0, 0.5]) mesh.wire([-0.5, 0, z], [0.5, 0, z], -0.6, bone);
});

const OASIS: Flora = {
  lush: { stamps: [BUSH, BUSH, BUSH, BUSH, OLEANDER], tint: 'leaf' },
  arid: { stamps: [SCRUB], tint: 'dry' },
  rarities: [...Array.from({ length: 9 }, () => AGAVE), DEAD_TREE],
  blooms: [material('plaster', 14), material('gold', 13), material('cloth', 13)],
};

const FLORAS: Partial<Record<Biome, Flora>> = {
  desert: {
    lush: { stamps: [ROSEMARY, MYRTLE, SCRUB], tint: 'sage' },
    arid: OASIS.arid,
    rarities: [DEAD_TREE, DEAD_TREE, BONES],
    blooms: [material('gold', 13)],
  },
  mediterranean: {
    lush: { stamps: [MYRTLE, MYRTLE, BROOM, ROSEMARY], tint: 'pine' },
    arid: { stamps: [ROSEMARY, SCRUB, BROOM], tint: 'sage' },
    rarities: [AGAVE],
    blooms: [material('red', 8), material('red', 8), material('lavender', 10), material('plaster', 14)],
  },
  baltic: {
    lush: { stamps: [BRAMBLE, BRAMBLE, BUSH, MYRTLE, LILAC], tint: 'leaf' },
    arid: { stamps: [ROSEMARY, BRAMBLE], tint: 'sage' },
    rarities: [FERN],
    blooms: [material('gold', 13), material('plaster', 14), material('lavender', 10)],
  },
  coast: {
    lush: { stamps: [GORSE, HEATHER, HEATHER, BRAMBLE, FERN], tint: 'pine' },
    arid: { stamps: [HEATHER, SCRUB, GORSE], tint: 'sage' },
    rarities: [FERN],
    blooms: [material('plaster', 14), material('cloth', 14), material('gold', 13), material('lavender', 12)],
  },
  farmland: {
    lush: { stamps: [BUSH, BUSH, BRAMBLE, HAWTHORN], tint: 'leaf' },
    arid: { stamps: [BRAMBLE], tint: 'leaf' },
    rarities: [HAWTHORN],
    blooms: [material('red', 9), material('gold', 13), material('plaster', 14), material('blue', 12)],
  },
  forest: {
    lush: { stamps: [FERN, FERN, FERN, BRAMBLE, HAWTHORN, TOADSTOOLS], tint: 'leaf' },
    arid: { stamps: [FERN], tint: 'leaf' },
    rarities: [TOADSTOOLS],
    blooms: [material('lavender', 10), material('plaster', 14), material('gold', 13)],
  },
};

export function floraOf(biome: Biome): Flora {
  return FLORAS[biome] ?? OASIS;
}
