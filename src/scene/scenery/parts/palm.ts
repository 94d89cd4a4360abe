import { PI, TAU } from '../../../core/base/math.ts';
import type { Dice } from '../../../core/maps/dice.ts';
import type { Detail } from '../../description.ts';
import { material, shade, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { prefab, type Stamp } from '../kit.ts';

const VARIANTS = 8;

/** Rings of fronds from the dead skirt up to the young crown. `lift` and `droop` are radians. */
const TIERS = [
  { count: 3, joints: 3, lift: -0.55, droop: 0.8, lengthM: 2.3, surface: material('dry', 9, 'leaf') },
  { count: 7, joints: 7, lift: 0.25, droop: 1.5, lengthM: 3.9, surface: material('leaf', 10, 'leaf') },
  { count: 5, joints: 5, lift: 0.85, droop: 1.5, lengthM: 3.4, surface: material('leaf', 12, 'leaf') },
];

type Tier = (typeof TIERS)[number];

/** A rib that arches over, with a swept-back pair of leaflets on each joint. It points along -z. */
function frond(mesh: MeshBuilder, tier: Tier, lift: number, joints: number): void {
  const stepM = tier.lengthM / joints;
  let [y, z] = [0, 0];
  for (let joint = 0; joint < joints; joint++) {
    const share = (joint + 1) / joints;
    const pitch = lift - (tier.droop * (joint + 0.3)) / joints;
    const [rise, run] = [Math.sin(pitch), Math.cos(pitch)];
    const [nextY, nextZ] = [y + rise * stepM, z - run * stepM];
    const halfM = (joints > 2 ? 0.74 : 1.05) * Math.sin(((joint + 1.1) / (joints + 0.7)) * PI) ** 0.7;
    const tipY = nextY - run * halfM * 0.42 + rise * 0.22;
    const tipZ = nextZ - rise * halfM * 0.42 - run * 0.22;
    const surface: Material = share > 0.65 ? shade(tier.surface, 1) : tier.surface;

    mesh.sway = 0.5 + share / 2;
    mesh.vertex([0, y - rise * 0.16, z + run * 0.16], [0, run + 0.4, rise], surface);
    mesh.vertex([-halfM, tipY, tipZ], [-0.8, run + 0.4, rise], surface);
    mesh.vertex([0, nextY + rise * 0.16, nextZ - run * 0.16], [0, run + 0.4, rise], surface);
    mesh.vertex([halfM, tipY, tipZ], [0.8, run + 0.4, rise], surface);
    [y, z] = [nextY, nextZ];
  }
}

/** A palm that leans toward -z. */
function buildPalm(mesh: MeshBuilder, dice: Dice, index: number, detail: Detail): void {
  const heightM = 5.4 + (index * 3.8) / VARIANTS;
  const leanM = dice.between(0.7, 2.2);
  const spine = (share: number): Triple => [0, heightM * share - 0.3, -leanM * share * share];
  const [, topY, topZ] = spine(1);
  if (detail === 'far') return mesh.cone(0, topY - 1.6, topZ, 3.6, 1.8, material('leaf', 12, 'leaf'), 4);

  const near = detail === 'near';
  const rings = near ? Math.round(heightM / 1.05) : 1;
  for (let ring = 0; ring < rings; ring++) {
    const radiusM = 0.33 - (0.1 * ring) / rings;
    const bark = material('wood', ring % 2 === 0 ? 10 : 12);
    const shape = { sides: near ? 4 : 3, top: null, topRadiusM: radiusM + 0.06 };
    mesh.sway = (0.5 * ring * ring) / (rings * rings);
    mesh.rod(spine(ring / rings), spine((ring + 1) / rings), ring === 0 ? 0.46 : radiusM, bark, shape);
  }
  if (near) mesh.ball(0, topY - 0.45, topZ, [0.6, 0.42, 0.6], material('gold', 10), { sides: 4, rings: 2 });

  for (const tier of near ? TIERS : TIERS.slice(1)) {
    const start = dice.between(0, TAU);
    const count = near ? tier.count : tier.count - 2;
    for (let i = 0; i < count; i++) {
      const heading = start + (i / count) * TAU + dice.jitter(0.2);
      const lift = tier.lift + dice.jitter(0.15);
      if (near) mesh.newObject();
      mesh.at(0, topY, topZ, heading, () => frond(mesh, tier, lift, near ? tier.joints : 2));
    }
  }
}

export const PALM: Record<Detail, Stamp> = {
  near: prefab(VARIANTS, (mesh, dice, index) => buildPalm(mesh, dice, index, 'near')),
  mid: prefab(VARIANTS, (mesh, dice, index) => buildPalm(mesh, dice, index, 'mid')),
  far: prefab(VARIANTS, (mesh, dice, index) => buildPalm(mesh, dice, index, 'far')),
};
