import { HALF_PI, TAU } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder, Triple } from '../../mesh-builder.ts';
import {
  atEveryDetail,
  block,
  BOTH_HANDS,
  FOOTING_M,
  nearAndMid,
  onWalls,
  spaced,
  type Kit,
  type Thing,
} from '../kit.ts';
import { BOARDS, CEMENT, DYES, IRON, LANTERN, LIT_PANE, SOOT, WHITEWASH, YELLOW, ZINC } from '../materials.ts';
import { CRATE, DRUM, lantern, oddment } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { posts, trestle } from '../parts/frames.ts';

const ENAMEL = material('plaster', 12, 'stained');
const RUST = material('brick', 10);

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

function drums(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM, 1)) {
    for (const z of spaced(lengthM, 1))
      if (dice.chance(0.8)) DRUM(mesh, dice, x + dice.jitter(0.08), 0, z + dice.jitter(0.08));
  }
}

function crates(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (const x of spaced(widthM, 1.4)) {
    for (const z of spaced(lengthM, 1.3)) CRATE(mesh, dice, x, -0.1, z, dice.between(1, 1.3), dice.jitter(0.2));
  }
  CRATE(mesh, dice, dice.jitter(0.5), 0.9, dice.jitter(0.4), 0.9);
}

function container(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const ramp = dice.pick([...DYES, 'brick', 'concrete'] as const);
  block(material(ramp, 10, 'planks'), material(ramp, 11, 'stained'))(mesh, thing);
  if (thing.detail !== 'near') return;

  posts(mesh, widthM - 0.1, lengthM - 0.1, 0, heightM + 0.05, material(ramp, 7, 'trim'));
  for (const z of spaced(lengthM, 1)) mesh.box(0, heightM, z, widthM - 0.5, 0.05, 0.28, material(ramp, 9, 'trim'));
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    if (side % 2 === 1) panel(mesh, [spanM / 5, 1.5, 0.04], 2.4, 0.7, material('plaster', 13, 'trim'));
    else for (const x of [-0.4, 0.4]) mesh.wire([x, 0.2, 0.1], [x, heightM - 0.2, 0.1], 0, ZINC);
  });
}

/** A shed whose roof is sheet metal, patched and rusting. It serves as a hangar too. */
function warehouse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const wall = material('concrete', 12, 'planks');
  const eavesY = heightM * 0.78;
  const pitchM = widthM * 0.2;
  mesh.box(0, -FOOTING_M, 0, widthM, eavesY + FOOTING_M, lengthM, wall, { top: null });
  const sheets = spaced(lengthM + 0.6, detail === 'near' ? 1.3 : lengthM);
  sheets.forEach((z, i) => {
    const sheet = detail === 'near' && dice.chance(0.15) ? RUST : material('trim', 10 + (i % 2), 'stained');
    mesh.gable(0, eavesY - 0.1, z, widthM + 0.8, pitchM, (lengthM + 0.6) / sheets.length, sheet, wall);
  });
  if (detail !== 'near') return;

  mesh.box(0, -FOOTING_M, 0, widthM + 0.15, FOOTING_M + 1, lengthM + 0.15, material('brick', 10, 'masonry'), {
    top: null,
  });
  for (const z of spaced(lengthM, 6)) mesh.cylinder(0, eavesY + pitchM - 0.4, z, 0.55, 1, ZINC, { sides: 6 });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    if (side % 2 === 0) {
      panel(mesh, [0, 0, 0.1], spanM * 0.62 + 0.7, eavesY - 0.4, material('gold', 11, 'trim'));
      panel(mesh, [0, 0, 0.14], spanM * 0.62, eavesY - 0.75, material('steel', 10, 'planks'));
      panel(mesh, [0, 0, 0.18], spanM * 0.22, eavesY - 0.75, SOOT);
      lantern(mesh, spanM * 0.4, eavesY - 1.4, 0.3, 9);
    } else for (const x of spaced(spanM, 3.3)) panel(mesh, [x, eavesY - 2, 0.05], 2, 1, LIT_PANE);
    oddment(mesh, dice, -spanM * 0.42, 0, 0.8);
  });
}

function cabin(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  block(material('plaster', 12, 'planks'))(mesh, thing);
  mesh.box(0, heightM, 0, widthM + 0.4, 0.25, lengthM + 0.4, material('trim', 9), { top: CEMENT });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    spaced(spanM, 2.7).forEach((x, bay) => {
      if (side === 0 && bay === 1) panel(mesh, [x, 0, 0.05], 1.1, 2.3, material('cloth', 8, 'trim'));
      else panel(mesh, [x, 1.2, 0.05], 1.5, 1, LIT_PANE);
    });
  });
  mesh.lamp(0, 2, -lengthM, 5, 0.7);
  mesh.newObject();
  mesh.box(widthM / 4, heightM + 0.25, 0, 1.3, 0.7, 1, ZINC, { top: IRON });
  mesh.wire([-widthM / 3, heightM, 0], [-widthM / 3, heightM + 3, 0], 0, IRON);
  oddment(mesh, dice, widthM / 2 + 0.7, 0, 0);
}

function waterTower(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const deckY = heightM - 4;
  trestle(mesh, widthM, widthM * 0.6, deckY, IRON);
  mesh.newObject();
  mesh.cylinder(0, deckY, 0, widthM * 0.55, 0.2, IRON);
  mesh.cylinder(0, deckY, 0, widthM * 0.45, 3.2, material('trim', 11, 'planks'), { top: null });
  mesh.cone(0, deckY + 3.2, 0, widthM * 0.52, 1.2, RUST, 10);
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

function wireFence(mesh: MeshBuilder, { lengthM, heightM }: Thing): void {
  mesh.box(0, -0.5, 0, 0.4, 1, lengthM, CEMENT);
  for (const z of spaced(lengthM, 2.7)) mesh.box(0, 0, z, 0.24, heightM, 0.24, material('concrete', 13));
  for (const y of [1.1, 1.7, 2.3]) mesh.wire([0, y, -lengthM / 2], [0, y, lengthM / 2], 0, material('steel', 10));
}

function roadBlock(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  spaced(lengthM, 2).forEach((z, i) => {
    mesh.newObject();
    mesh.box(0, 0, z, widthM + 0.1, heightM, 2.1, i % 2 === 0 ? WHITEWASH : material('cloth', 9), { taperM: 0.25 });
  });
}

function floodlight(mesh: MeshBuilder, { heightM }: Thing): void {
  mesh.box(0, 0, 0, 0.9, 0.5, 0.9, CEMENT);
  mesh.rod([0, 0, 0], [0, heightM, 0], 0.17, IRON);
  for (const turn of [0, HALF_PI])
    mesh.at(0, heightM, 0, turn, () => mesh.box(0, 0, 0, 1.7, 0.45, 0.5, LANTERN, { top: SOOT }));
  mesh.lamp(0, heightM - 3, 0, 15, 1.05);
}

export const DEPOT: Kit = {
  'fuel-tank': atEveryDetail(fuelTank),
  'bullet-tank': { ...nearAndMid(bulletTank), far: block(ZINC) },
  pipes: nearAndMid(pipes),
  drums: { near: drums, mid: block(material('trim', 10)) },
  crates: { near: crates, mid: block(BOARDS) },
  container: atEveryDetail(container),
  warehouse: atEveryDetail(warehouse),
  cabin: { ...nearAndMid(cabin), far: block(WHITEWASH) },
  'water-tower': nearAndMid(waterTower),
  'fuel-pumps': nearAndMid(fuelPumps),
  pumpjack: nearAndMid(pumpjack),
  'wire-fence': nearAndMid(wireFence),
  'road-block': nearAndMid(roadBlock),
  floodlight: nearAndMid(floodlight),
};
