// What stands at the water's edge: harbour gear, rocks and beach defences.

import { TAU } from '../../../core/base/math.ts';
import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { LANDMARK_MODELS } from '../../models/names.ts';
import type { Triple } from '../../triples.ts';
import { atEveryDetail, BOTH_HANDS, CORNERS, nearAndMid, spaced, type Kit, type Thing } from '../kit.ts';
import { BOARDS, CEMENT, COPING, CORD, DARK_PANE, IRON, RUST, SOOT, TIMBER, WHITEWASH, YELLOW } from '../materials.ts';
import { CRATE, lantern, SACK, wheel } from '../parts/clutter.ts';
import { outcrop, ROCK } from '../parts/rocks.ts';

const FLOAT = material('fire', 7, 'bright');
const QUAY_Y = 2.1;

function pillbox(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  const radiusM = widthM / 2 + 0.2;
  const six = { sides: 6 };
  mesh.cylinder(0, -1.5, 0, radiusM, 2.7, CEMENT, six);
  mesh.cylinder(0, 1.2, 0, radiusM - 0.3, 0.6, material('steel', 3), six);
  mesh.cylinder(0, 1.8, 0, radiusM + 0.2, heightM - 1.8, CEMENT, { ...six, topRadiusM: radiusM - 0.3 });
  if (detail !== 'near') return;

  mesh.dome(0.5, heightM, 0.4, [2, 0.4, 1.8], material('grass', 9, 'foliage'), { sides: 7, rings: 1 });
  mesh.cylinder(-1.4, heightM, -0.8, 0.2, 0.8, RUST, { sides: 5 });
  for (let corner = 0; corner < 6; corner++) {
    const around = ((corner + 0.5) / 6) * TAU;
    mesh.box(Math.cos(around) * (radiusM - 0.4), 1.2, Math.sin(around) * (radiusM - 0.4), 0.9, 0.6, 0.9, CEMENT);
  }
  for (const x of spaced(4.4, 1.1)) SACK(mesh, dice, x, 0, -radiusM - 0.2, 1.1, 0);
}

function hedgehog(mesh: MeshBuilder, { waterY }: Thing): void {
  for (let beam = 0; beam < 3; beam++) {
    const y = Math.max(0, waterY - 0.4);
    mesh.at(0, y, 0, (beam * TAU) / 3, () => mesh.rod([-1.1, -0.2, 0.2], [0.9, 1.6, 0.2], 0.17, material('brick', 7)));
  }
}

function groyne(mesh: MeshBuilder, { lengthM, waterY, dice, groundY }: Thing): void {
  for (const z of spaced(lengthM, 1.2)) {
    const y = Math.max(waterY, groundY(0, z));
    mesh.cylinder(dice.jitter(0.1), y - 1, z, 0.3, dice.between(1.6, 2.3), material('wood', 7), {
      sides: 5,
      top: BOARDS,
    });
  }
}

/** What the tide has left: weed, pebbles and driftwood. */
function wrack(mesh: MeshBuilder, { widthM, lengthM, dice, groundY }: Thing): void {
  for (const x of spaced(widthM, 1.3)) {
    const z = dice.jitter(lengthM / 2);
    const y = groundY(x, z);
    const weed = material(dice.pick(['sage', 'dry'] as const), dice.pick([5, 6, 7]), 'trim');
    if (dice.chance(0.55)) mesh.dome(x, y, z, [dice.between(0.4, 1), 0.14, 0.35], weed, { sides: 5, rings: 1 });
    else if (dice.chance(0.6)) ROCK(mesh, dice, x, y, z, dice.between(0.2, 0.45));
    else if (dice.chance(0.4)) mesh.rod([x - 1.1, y + 0.1, z], [x + 1.1, y + 0.2, z + dice.jitter(1.2)], 0.16, BOARDS);
  }
}

/** Barbed wire, wound along z between pickets. */
function wireCoil(mesh: MeshBuilder, { lengthM, groundY }: Thing): void {
  const turns = spaced(lengthM, 0.16).map((z, step): Triple => {
    const around = (step * TAU) / 6;
    return [Math.cos(around) * 0.5, groundY(0, z) + 0.5 + Math.sin(around) * 0.5, z];
  });
  turns.slice(1).forEach((point, step) => mesh.wire(turns[step], point, 0, IRON));
  for (const z of spaced(lengthM, 4)) mesh.box(0, groundY(0, z) - 0.2, z, 0.2, 1.6, 0.2, TIMBER);
}

/** A length of quay along z, with a bollard and tyres on both faces. */
function quayWall(mesh: MeshBuilder, { widthM, lengthM, waterY, detail }: Thing): void {
  const topY = waterY + QUAY_Y;
  mesh.box(0, waterY - 1, 0, widthM, QUAY_Y + 1, lengthM, material('rock', 10, 'masonry'), {
    top: material('stone', 12, 'masonry'),
  });
  if (detail !== 'near') return;
  for (const hand of BOTH_HANDS) wheel(mesh, (hand * widthM) / 2, topY - 1, hand * 3, 0.6, SOOT, IRON);
  mesh.cylinder(1.6, topY, 0, 0.28, 0.6, SOOT, { sides: 6 });
  mesh.cylinder(1.6, topY + 0.6, 0, 0.42, 0.2, YELLOW, { sides: 6 });
}

function dockCrane(mesh: MeshBuilder, { heightM, dice }: Thing): void {
  for (const [x, z] of CORNERS) mesh.rod([x * 1.8, 0, z * 1.8], [x, 4.4, z], 0.25, material('trim', 9));
  mesh.box(0, 4.4, 0.3, 3, 2.4, 4, YELLOW, { top: COPING });
  mesh.box(0, 5.5, -1.3, 3.1, 0.9, 1, DARK_PANE);
  const tip: Triple = [0, heightM + 1, -9];
  for (const hand of BOTH_HANDS) mesh.rod([hand * 0.9, 4.8, -1.6], tip, 0.2, YELLOW);
  mesh.wire([0, 6.8, 1.8], tip, 0, SOOT);
  mesh.wire(tip, [0, 5.4, -9], 0, SOOT);
  CRATE(mesh, dice, 0, 4.2, -9, 1.4);
}

/** Lobster pots in a stack, with their floats. */
function creels(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  for (const z of spaced(lengthM, 1.05)) {
    for (const [x, y] of [
      [-0.6, 0],
      [0.6, 0],
      [dice.jitter(0.3), 0.65],
    ]) {
      mesh.box(x, y, z, 1.1, 0.65, 0.9, material(dice.pick(['wood', 'trim'] as const), 10, 'grid'), { taperM: 0.12 });
    }
  }
  for (const hand of BOTH_HANDS) mesh.ball(1.6, 0.3, hand * 0.5, [0.34, 0.34, 0.34], FLOAT, { sides: 5, rings: 3 });
}

function netRack(mesh: MeshBuilder, { lengthM, heightM }: Thing): void {
  const endM = lengthM / 2;
  for (const z of [-endM, 0, endM]) mesh.box(0, -0.5, z, 0.2, heightM + 0.8, 0.2, TIMBER);
  mesh.wire([0, heightM, -endM], [0, heightM, endM], 0, CORD);
  mesh.sway = 0.15;
  mesh.quad([0, heightM, -endM], [0, heightM, endM], [0.7, 0.4, endM], [0.7, 0.4, -endM], material('trim', 8, 'net'));
  for (const z of spaced(lengthM, 1.2)) mesh.box(0.1, heightM - 0.2, z, 0.3, 0.3, 0.3, FLOAT);
}

/** A rowing boat, hauled out. */
function skiff(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const outline = (y: number, share: number): Triple[] =>
    [
      [0, -1],
      [0.9, -0.4],
      [1, 0.3],
      [0.7, 1],
      [-0.7, 1],
      [-1, 0.3],
      [-0.9, -0.4],
    ].map(([x, z]) => [(x * share * widthM) / 2, y, (z * (0.5 + share / 2) * lengthM) / 2]);
  mesh.loft(
    outline(-0.2, 0.5),
    outline(0.55, 0.92),
    material(dice.pick(['trim', 'cloth', 'gold'] as const), 10),
    TIMBER,
  );
  mesh.loft(outline(0.55, 0.92), outline(0.9, 1), WHITEWASH, null);
  for (const z of [-0.7, 0.8]) mesh.box(0, 0.65, z, widthM * 0.85, 0.1, 0.4, BOARDS);
}

function buoy(mesh: MeshBuilder, { waterY }: Thing): void {
  const y = Math.max(0, waterY);
  mesh.cylinder(0, y - 0.2, 0, 0.9, 0.7, FLOAT, { sides: 7 });
  mesh.cylinder(0, y + 0.5, 0, 0.55, 1.4, WHITEWASH, { sides: 5, topRadiusM: 0.2 });
  lantern(mesh, 0, y + 1.9, 0, 3);
}

function seaStack(mesh: MeshBuilder, { widthM, lengthM, heightM, waterY, detail, dice }: Thing): void {
  const size: Triple = [widthM, heightM * dice.between(0.7, 1.2), lengthM];
  mesh.at(0, waterY, 0, 0, () => outcrop(mesh, dice, size, detail === 'near' ? 1.6 : 4, 7));
  for (let left = detail === 'far' ? 0 : 7; left > 0; left--) {
    ROCK(mesh, dice, dice.jitter(widthM), waterY - 0.2, dice.jitter(lengthM), dice.between(0.7, 2.2));
  }
}

function menhir(mesh: MeshBuilder, { widthM, heightM, dice }: Thing): void {
  const top: Triple = [dice.jitter(0.3), heightM, dice.jitter(0.3)];
  mesh.rod([0, -0.6, 0], top, widthM / 2, material('rock', 12, 'stained'), { sides: 5, topRadiusM: widthM / 3 });
}

/** These are drawn from model files, with the units. */
const UNDRAWN = Object.fromEntries(
  [...Object.keys(LANDMARK_MODELS), 'ship-part'].map((kind) => [kind, { near: () => {} }]),
);

export const SHORE: Kit = {
  ...UNDRAWN,
  pillbox: atEveryDetail(pillbox),
  hedgehog: nearAndMid(hedgehog),
  groyne: nearAndMid(groyne),
  wrack: { near: wrack },
  'wire-coil': { near: wireCoil },
  'quay-wall': atEveryDetail(quayWall),
  'dock-crane': nearAndMid(dockCrane),
  creels: nearAndMid(creels),
  'net-rack': nearAndMid(netRack),
  skiff: nearAndMid(skiff),
  buoy: nearAndMid(buoy),
  'sea-stack': atEveryDetail(seaStack),
  menhir: nearAndMid(menhir),
};
