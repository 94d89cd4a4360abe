import { TAU } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { atEveryDetail, block, BOTH_HANDS, FOOTING_M, nearAndMid, spaced, type Kit, type Thing } from '../kit.ts';
import { CEMENT, DARK_PANE, IRON, LANTERN, RUST, SOOT, WHITEWASH, YELLOW, ZINC } from '../materials.ts';
import { wheel } from '../parts/clutter.ts';
import { ladder, posts, trestle } from '../parts/frames.ts';

const ENAMEL = material('plaster', 12, 'stained');

function fuelTank(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  const radiusM = widthM / 2;
  const sides = { near: 20, mid: 12, far: 6 }[detail];
  mesh.cylinder(0, -FOOTING_M, 0, radiusM, heightM + FOOTING_M, ENAMEL, { sides, top: null });
  mesh.cylinder(0, heightM, 0, radiusM, 1.2, material('concrete', 13, 'ribs'), { sides, topRadiusM: 0.9 });
  if (detail === 'far') return;
  mesh.cylinder(0, heightM * 0.62, 0, radiusM + 0.06, 1.3, material(dice.pick(['cloth', 'trim']), 9), {
    sides,
    top: null,
  });
  if (detail === 'mid') return;

  mesh.cylinder(0, 0, 0, radiusM + 0.5, 0.5, CEMENT, { sides });
  for (const share of [0.2, 0.4])
    mesh.cylinder(0, heightM * share, 0, radiusM + 0.05, 0.16, material('plaster', 9, 'trim'), { sides, top: null });
  mesh.newObject();
  mesh.cylinder(0, heightM + 1.2, 0, 0.6, 0.6, RUST, { sides: 6 });
  mesh.cylinder(radiusM * 0.55, heightM, 1, 0.55, 1.1, IRON, { sides: 6 });
  const round = (turns: number, y: number, outM: number): Triple => [
    Math.cos(turns * TAU) * (radiusM + outM),
    y,
    Math.sin(turns * TAU) * (radiusM + outM),
  ];
  for (let i = 0; i < sides; i++) {
    mesh.wire(round(i / sides, heightM, -0.1), round(i / sides, heightM + 1, -0.1), 0, YELLOW);
    mesh.wire(round(i / sides, heightM + 1, -0.1), round((i + 1) / sides, heightM + 1, -0.1), 0, YELLOW);
  }

  // A stair winds a third of the way round.
  const start = dice.between(0, 1);
  const stair = (step: number, outM: number, upM = 0): Triple =>
    round(start + step / 42, (heightM * step) / 14 + upM, outM);
  for (let step = 0; step < 14; step++) {
    mesh.quad(stair(step, 0), stair(step, 1), stair(step + 1, 1), stair(step + 1, 0), shade(IRON, (step % 2) * 3));
    mesh.wire(stair(step, 1, 1), stair(step + 1, 1, 1), 0, YELLOW);
  }
}

function bulletTank(mesh: MeshBuilder, { widthM, lengthM }: Thing): void {
  const radiusM = widthM / 2 - 0.1;
  const y = radiusM + 0.6;
  const endM = lengthM / 2 - 0.9;
  mesh.rod([0, y, -endM], [0, y, endM], radiusM, ZINC, { sides: 10, top: null });
  for (const end of BOTH_HANDS) {
    mesh.rod([0, y, end * endM], [0, y, (end * lengthM) / 2], radiusM, ZINC, { sides: 10, topRadiusM: radiusM / 2 });
    mesh.rod([0, y, end * 2.4], [0, y, end * 3], radiusM + 0.05, material('cloth', 9), { sides: 10, top: null });
    mesh.box(0, 0, end * 2.7, widthM - 0.4, 1.3, 0.8, CEMENT);
  }
  mesh.cylinder(0, y + radiusM - 0.2, 0, 0.5, 0.6, YELLOW, { sides: 6 });
}

function pipes(mesh: MeshBuilder, { lengthM }: Thing): void {
  for (const z of spaced(lengthM, 3.5)) mesh.box(0, 0, z, 2, 0.5, 0.5, CEMENT);
  for (const hand of BOTH_HANDS) {
    const paint = hand < 0 ? ZINC : YELLOW;
    mesh.newObject();
    mesh.rod([hand * 0.45, 0.8, -lengthM / 2], [hand * 0.45, 0.8, lengthM / 2], 0.36, paint, { sides: 6 });
    mesh.rod([hand * 0.45, 0.8, hand - 0.2], [hand * 0.45, 0.8, hand + 0.2], 0.5, shade(paint, -4), { sides: 6 });
    mesh.cylinder(hand * 0.45, 1.3, hand, 0.36, 0.14, material('cloth', 9), { sides: 6 });
  }
}

function fuelPumps(mesh: MeshBuilder, { widthM, lengthM }: Thing): void {
  mesh.box(0, 0, 0, widthM, 0.3, lengthM, CEMENT);
  for (const z of spaced(lengthM, 2.4)) {
    mesh.newObject();
    mesh.box(0, 0.3, z, 0.8, 1.1, 1, material('cloth', 9), { top: null });
    mesh.box(0, 1.4, z, 0.85, 0.5, 1.05, WHITEWASH);
  }
  mesh.newObject();
  posts(mesh, 0.6, lengthM - 0.4, 0, 4.8, ZINC);
  mesh.box(0, 4.8, 0, 3.6, 0.5, lengthM + 1, material('cloth', 9), { top: ENAMEL });
  mesh.lamp(0, 3.5, 0, 8);
}

function pumpjack(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const pivotY = heightM - 1.4;
  mesh.box(0, -0.6, 0, widthM, 1, lengthM, CEMENT);
  trestle(mesh, 2.2, 0.5, pivotY, IRON);
  mesh.newObject();
  mesh.at(0, pivotY, 0, 0, () =>
    mesh.tilted(dice.jitter(0.25), 0, () => {
      mesh.box(0, 0, 0, 0.55, 0.65, 7, YELLOW);
      mesh.box(0, -1.1, -3.7, 0.7, 2.4, 1.1, material('cloth', 9), { taperM: 0.15 });
    }),
  );
  mesh.wire([0, 0, -4.1], [0, pivotY, -4.1], 0, SOOT);
  for (const hand of BOTH_HANDS) {
    mesh.rod([hand * 0.6, 1.6, 3], [hand, 1.6, 3], 1.1, RUST, { sides: 8 });
    mesh.wire([hand, 1.6, 3], [0, pivotY, 3.2], 0, IRON);
  }
}

/** A distilling column with galleries up it. */
function still(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const radiusM = widthM * 0.34;
  mesh.box(0, -0.5, 0, widthM, 1.7, widthM, CEMENT);
  mesh.cylinder(0, 0, 0, radiusM, heightM, ENAMEL, { top: null });
  mesh.dome(0, heightM, 0, [radiusM, 1, radiusM], material('cloth', 10), { sides: 10, rings: 2 });
  for (let y = 4.5; y < heightM; y += 4.5) {
    mesh.cylinder(0, y, 0, radiusM + 0.9, 0.3, YELLOW, { top: IRON });
    mesh.cylinder(0, y + 1.6, 0, radiusM + 0.05, 1.2, material('cloth', 9), { top: null });
    mesh.box(-radiusM, y + 0.9, radiusM, 0.35, 0.35, 0.35, LANTERN);
  }
  mesh.lamp(-radiusM, 5, radiusM * 2, 7, 0.8);
  mesh.newObject();
  mesh.rod([radiusM + 1.1, 0, 0], [radiusM + 1.1, heightM + 1.2, 0], 0.26, ZINC);
  mesh.rod([radiusM + 1.1, heightM + 1.2, 0], [0, heightM + 1.2, 0], 0.26, ZINC);
  ladder(mesh, 0, -radiusM - 0.9, heightM - 1.5, IRON);
}

/** Pipes carried along z, high enough for a tank to pass under. */
function pipeBridge(mesh: MeshBuilder, { lengthM, heightM }: Thing): void {
  [YELLOW, ZINC, material('trim', 10)].forEach((paint, i) => {
    const x = (i - 1) * 0.7;
    mesh.newObject();
    mesh.rod([x, heightM, -lengthM / 2], [x, heightM, lengthM / 2], 0.3, paint, { sides: 6 });
    for (const end of BOTH_HANDS)
      mesh.rod([x, 0, (end * lengthM) / 2], [x, heightM, (end * lengthM) / 2], 0.3, paint, { sides: 6 });
  });
  for (const end of BOTH_HANDS)
    mesh.at(0, 0, end * (lengthM / 2 - 2), 0, () => trestle(mesh, 2.2, 2.2, heightM - 0.3, RUST));
}

/** A parked road tanker, in colours that no army wears. */
function tanker(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const paint = material(dice.pick(['trim', 'cloth'] as const), 10);
  const cabZ = 1.2 - lengthM / 2;
  mesh.box(0, 0.7, 0, widthM - 0.8, 0.4, lengthM, SOOT);
  for (const hand of BOTH_HANDS) {
    for (const z of [cabZ, 1.8, 3.3]) wheel(mesh, hand * (widthM / 2 - 0.3), 0.6, z, 0.66, SOOT, ZINC);
  }
  mesh.box(0, 0.9, cabZ, widthM - 0.4, 1.1, 2.4, paint);
  mesh.box(0, 2, cabZ + 0.2, widthM - 0.5, 0.7, 1.9, DARK_PANE, { top: null });
  mesh.box(0, 2.7, cabZ + 0.2, widthM - 0.4, 0.2, 2, paint);
  mesh.newObject();
  mesh.rod([0, 2.2, cabZ + 1.6], [0, 2.2, lengthM / 2], 1.3, WHITEWASH, { sides: 10 });
  mesh.rod([0, 2.2, 0.8], [0, 2.2, 2], 1.35, paint, { sides: 10, top: null });
}

export const REFINERY: Kit = {
  'fuel-tank': atEveryDetail(fuelTank),
  'bullet-tank': { ...nearAndMid(bulletTank), far: block(ZINC) },
  pipes: nearAndMid(pipes),
  'fuel-pumps': nearAndMid(fuelPumps),
  pumpjack: nearAndMid(pumpjack),
  still: { ...nearAndMid(still), far: block(ENAMEL) },
  'pipe-bridge': nearAndMid(pipeBridge),
  tanker: nearAndMid(tanker),
};
