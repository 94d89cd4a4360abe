import { TAU } from '../../../core/base/math.ts';
import type { Dice } from '../../../core/maps/dice.ts';
import { material, shade, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { RampName } from '../../palette.ts';
import type { Triple } from '../../triples.ts';
import { prefab, type Stamp } from '../kit.ts';

const LEAVES = ['leafA', 'leafB', 'leafC'] as const;

/** A leafy ball, roughened by leaves that are lit as if they lay on a sphere. */
export function leafBall(
  mesh: MeshBuilder,
  dice: Dice,
  centre: Triple,
  radii: Triple,
  green: Material,
  bloom?: Material,
  leavesPerSquareM = 18,
): void {
  const [x, y, z] = centre;
  const core: Triple = [radii[0] * 0.9, radii[1] * 0.9, radii[2] * 0.9];
  mesh.dome(x, y, z, core, withPattern(shade(green, -1), 'foliage'), { sides: radii[0] < 0.9 ? 4 : 6, rings: 2 });
  for (let left = radii[0] * radii[2] * leavesPerSquareM; left > 0; left--) {
    const around = dice.between(0, TAU);
    const up = dice.between(0.05, 1);
    const out = Math.sqrt(1 - up * up);
    const normal: Triple = [Math.cos(around) * out, up, Math.sin(around) * out];
    const flowers = bloom !== undefined && dice.chance(0.28);
    const reach = flowers ? 1.08 : 0.96;
    const [leafX, leafY, leafZ] = normal.map((along, axis) => centre[axis] + along * radii[axis] * reach);
    mesh.sprite(leafX, leafY, leafZ, flowers ? 'blossom' : dice.pick(LEAVES), flowers ? bloom : green, normal);
  }
}

/** Three lobes, about a metre in radius. */
export function bush(ramp: RampName, tones: readonly number[], bloom?: Material): Stamp {
  return prefab(6, (mesh, dice) => {
    const green = material(ramp, dice.pick(tones), 'leaf');
    mesh.sway = 0.12;
    leafBall(mesh, dice, [0, -0.15, 0], [1, 1.4, 1], green, bloom);
    for (const around of [dice.jitter(0.6), 2.4 + dice.jitter(0.8)]) {
      leafBall(mesh, dice, [Math.cos(around) * 0.8, -0.15, Math.sin(around) * 0.8], [0.7, 0.95, 0.7], green, bloom);
    }
  });
}

export const BUSH = bush('leaf', [9, 10, 11]);
export const OLEANDER = bush('leaf', [10, 11], material('cloth', 13, 'leaf'));

export const SCRUB = prefab(6, (mesh, dice) => {
  leafBall(mesh, dice, [0, -0.1, 0], [0.8, 1.05, 0.8], material('dry', dice.pick([9, 10, 11]), 'leaf'));
});

/** Any bush, from afar. */
export function bushLump(mesh: MeshBuilder, x: number, y: number, z: number, radiusM: number, ramp: RampName): void {
  mesh.newObject();
  mesh.dome(x, y - 0.1, z, [radiusM * 1.3, radiusM * 1.3, radiusM * 1.3], material(ramp, 10, 'foliage'), {
    sides: 5,
    rings: 1,
  });
}

export const AGAVE = prefab(3, (mesh, dice) => {
  for (let blade = 0; blade < 9; blade++) {
    const [outM, upM] = blade % 3 === 0 ? [0.5, 1.4] : [dice.between(0.9, 1.3), dice.between(0.5, 0.9)];
    const surface = material('pine', blade % 3 === 0 ? 14 : 13, 'leaf');
    mesh.at(0, 0, 0, blade * 0.7, () =>
      mesh.quad([0, 0, 0], [-0.22, upM * 0.4, -outM * 0.5], [0, upM, -outM], [0.22, upM * 0.4, -outM * 0.5], surface),
    );
  }
});

/** A forked trunk under flat layers of leaves. */
export const ACACIA = prefab(4, (mesh, dice) => {
  const bark = material('wood', 7);
  const fork: Triple = [dice.jitter(0.3), 1.7, dice.jitter(0.3)];
  mesh.rod([0, -0.4, 0], fork, 0.34, bark, { sides: 5, topRadiusM: 0.24, top: null });
  for (let limb = 0; limb < 4; limb++) {
    const reachM = limb === 0 ? 0.3 : dice.between(1.7, 2.3);
    const around = limb * 2.1 + dice.jitter(0.4);
    const tip: Triple = [
      Math.cos(around) * reachM,
      limb === 0 ? 4.7 : dice.between(3.6, 4.2),
      Math.sin(around) * reachM,
    ];
    mesh.newObject();
    mesh.sway = 0.2;
    mesh.rod(fork, tip, 0.18, bark, { sides: 3, top: null });
    leafBall(mesh, dice, tip, [1.9, 0.8, 1.9], material('grass', limb === 0 ? 11 : 10, 'leaf'));
  }
});

export const DEAD_TREE = prefab(3, (mesh, dice) => {
  const bark = material('stone', 8);
  const fork: Triple = [dice.jitter(0.4), 1.2, dice.jitter(0.4)];
  mesh.rod([0, -0.3, 0], fork, 0.2, bark, { top: null });
  for (let limb = 0; limb < 3; limb++) {
    const elbow: Triple = [Math.cos(limb * 2.1) * 0.9, dice.between(1.8, 2.3), Math.sin(limb * 2.1) * 0.9];
    mesh.rod(fork, elbow, 0.13, bark, { sides: 3, top: null });
    mesh.wire(elbow, [elbow[0] * 1.4 + dice.jitter(0.5), elbow[1] + 0.8, elbow[2] * 1.4 + dice.jitter(0.5)], 0, bark);
  }
});
