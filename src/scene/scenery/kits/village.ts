import { lerp } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { block, BOTH_HANDS, nearAndMid, spaced, type Kit, type Thing } from '../kit.ts';
import { ASHLAR, BOARDS, COPING, CORD, DYES, LANTERN, POOL, TIMBER, WHITEWASH } from '../materials.ts';
import { CRATE, lampPost, oddment, POT, SACK, wheel } from '../parts/clutter.ts';
import { canopy } from '../parts/facade.ts';
import { posts, rim } from '../parts/frames.ts';
import { PALM } from '../parts/palm.ts';
import { OLEANDER } from '../parts/shrubs.ts';

const PRODUCE = [material('red', 11), material('leaf', 13), material('gold', 12), material('cloth', 8)];

function stall(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  mesh.box(0, 0, -0.5, widthM - 0.2, 0.9, 1.3, BOARDS);
  for (const x of spaced(widthM - 0.3, 1))
    mesh.dome(x, 0.9, -0.7, [0.45, 0.35, 0.45], dice.pick(PRODUCE), { sides: 5, rings: 2 });
  for (const hand of BOTH_HANDS) mesh.wire([(hand * widthM) / 2, 0, 1.2], [(hand * widthM) / 2, 3.1, 1.2], 0, TIMBER);
  mesh.at(0, 0, 1.2, Math.PI, () => canopy(mesh, [0, 3.1, 0], widthM + 0.2, lengthM - 0.2, dice.pick(DYES)));
  for (const hand of BOTH_HANDS) oddment(mesh, dice, hand * (widthM / 2 + 0.5), 0, dice.jitter(1));
  mesh.lamp(0, 2, -1, 4.5, 0.8);
}

function fountain(mesh: MeshBuilder, { widthM, heightM, dice }: Thing): void {
  const radiusM = widthM * 0.55;
  mesh.cylinder(0, 0, 0, radiusM, heightM - 0.2, material('trim', 11, 'grid'), { sides: 8, top: COPING });
  mesh.cylinder(0, heightM - 0.2, 0, radiusM - 0.45, 0.03, POOL, { sides: 8 });
  mesh.newObject();
  mesh.cylinder(0, 0, 0, 0.4, 1.7, COPING, { sides: 6 });
  mesh.cylinder(0, 1.7, 0, 0.4, 0.4, COPING, { sides: 8, topRadiusM: 1.1, top: shade(POOL, 3) });
  mesh.cone(0, 2.1, 0, 0.22, 0.9, material('water', 15, 'trim'), 4);
  POT(mesh, dice, radiusM + 0.3, 0, 0.8);
  mesh.lamp(0, 3, 0, 8, 0.9);
}

function well(mesh: MeshBuilder, { widthM, heightM, dice }: Thing): void {
  mesh.cylinder(0, -0.5, 0, widthM / 2, heightM + 0.5, ASHLAR, { sides: 8, top: COPING });
  mesh.cylinder(0, heightM, 0, widthM / 2 - 0.35, 0.03, material('water', 4, 'trim'), { sides: 8 });
  mesh.newObject();
  for (const hand of BOTH_HANDS) mesh.box(hand * 0.95, 0, 0, 0.24, 2.6, 0.24, TIMBER);
  mesh.rod([-1.25, 2.5, 0], [1.25, 2.5, 0], 0.16, TIMBER);
  mesh.wire([0, 2.5, 0], [0, heightM, 0], 0, CORD);
  POT(mesh, dice, 1.5, 0, 0.9);
}

function planter(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  PALM[detail](mesh, dice, 0, heightM, 0);
  if (detail !== 'near') return;
  mesh.newObject();
  mesh.box(0, 0, 0, widthM, heightM, lengthM, ASHLAR, { top: null });
  rim(mesh, [widthM, heightM, lengthM], 0.15, COPING, material('grass', 9));
  OLEANDER(mesh, dice, 0.4, heightM, 0.3, 0.7);
}

function cart(mesh: MeshBuilder, { dice }: Thing): void {
  mesh.box(0, 0.6, 0.3, 1.6, 0.55, 2.4, BOARDS, { top: TIMBER });
  for (const hand of BOTH_HANDS) {
    wheel(mesh, hand * 0.95, 0.65, 0.4, 0.68, material('wood', 6), material('wood', 13));
    mesh.rod([hand * 0.55, 0.75, -0.8], [hand * 0.45, 0.1, -2.5], 0.11, TIMBER);
  }
  for (const z of [-0.3, 0.8]) dice.pick([SACK, CRATE, POT])(mesh, dice, dice.jitter(0.2), 1.1, z, 0.9);
}

/** A string of pennants and bulbs along z, between two poles. */
function bunting(mesh: MeshBuilder, { lengthM, heightM, dice }: Thing): void {
  const sagM = 0.7;
  mesh.wire([0, heightM, -lengthM / 2], [0, heightM, lengthM / 2], sagM, CORD);
  mesh.sway = 0.25;
  spaced(lengthM, 0.9).forEach((z, i) => {
    const y = heightM - sagM * (1 - ((2 * z) / lengthM) ** 2);
    const dye = material(dice.pick([...DYES, 'plaster']), 12, 'bright');
    if (i % 3 === 1) mesh.box(0, y - 0.3, z, 0.26, 0.26, 0.26, LANTERN);
    else
      mesh.polygon(
        [
          [0, y, z - 0.33],
          [0, y, z + 0.33],
          [0, y - 0.75, z],
        ],
        dye,
        [0, 1, 0],
      );
  });
  mesh.lamp(0, heightM - 1, 0, 7, 0.8);
}

function boat(mesh: MeshBuilder, { widthM, lengthM, waterY, dice }: Thing): void {
  const sheer = [
    [-0.36, 0.5],
    [-0.5, -0.15],
    [0, -0.55],
    [0.5, -0.15],
    [0.36, 0.5],
  ];
  const loop = (y: number, scale: number): Triple[] =>
    sheer.map(([x, z]) => [x * widthM * scale, waterY + y, z * lengthM * scale]);
  mesh.loft(loop(-0.2, 0.75), loop(0.6, 1), material(dice.pick(DYES), 10), WHITEWASH);
  mesh.polygon(loop(0.63, 0.8), material('wood', 7, 'trim'));
  for (const z of [-0.6, 1]) mesh.box(0, waterY + 0.6, z, widthM * 0.75, 0.1, 0.4, material('wood', 13, 'trim'));
}

function jetty(mesh: MeshBuilder, { widthM, lengthM, heightM, waterY, dice }: Thing): void {
  const y = waterY + heightM;
  for (const z of spaced(lengthM, 0.6))
    mesh.box(dice.jitter(0.1), y, z, widthM, 0.16, 0.56, material('wood', dice.pick([11, 12, 13])));
  for (const share of [0.4, 1]) posts(mesh, widthM, (lengthM - 1) * share, waterY - 1, y + 0.6, TIMBER);
  oddment(mesh, dice, 0.4, y + 0.16, -lengthM / 2 + 1.2);
}

/** A telegraph pole, and its wires to the next, which is its length ahead. */
function pole(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, heightM, detail } = thing;
  if (detail !== 'near') return mesh.wire([0, 0, 0], [0, heightM, 0], 0, TIMBER);

  mesh.rod([0, -0.5, 0], [0, heightM, 0], 0.2, TIMBER, { topRadiusM: 0.16 });
  mesh.box(0, heightM - 0.8, 0, 2.2, 0.22, 0.22, TIMBER);
  const wireY = lerp(heightM - 0.8, heightM, 0.6);
  for (const hand of BOTH_HANDS) {
    mesh.box(hand * 0.9, heightM - 0.6, 0, 0.22, 0.3, 0.22, WHITEWASH);
    if (lengthM === 0) continue;
    mesh.wire(
      [hand * 0.9, wireY, 0],
      [hand * 0.9, wireY + thing.groundY(0, -lengthM), -lengthM],
      1,
      material('wood', 5),
    );
  }
}

export const VILLAGE: Kit = {
  stall: { near: stall, mid: block(BOARDS, material('cloth', 11)) },
  fountain: nearAndMid(fountain),
  well: { near: well, mid: block(ASHLAR) },
  planter: nearAndMid(planter),
  cart: { near: cart, mid: block(BOARDS) },
  bunting: { near: bunting },
  boat: nearAndMid(boat),
  jetty: nearAndMid(jetty),
  pole: nearAndMid(pole),
  lamp: nearAndMid((mesh, { heightM }) => lampPost(mesh, 0, 0, 0, heightM)),
};
