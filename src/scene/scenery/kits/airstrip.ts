// An airstrip and a railhead, a fort and a relay station: pairs of things that fill the same boxes.

import { HALF_PI, lerp } from '../../../core/base/math.ts';
import { material, shade, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { atEveryDetail, BOTH_HANDS, FOOTING_M, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import {
  ASHLAR,
  BOARDS,
  CEMENT,
  COPING,
  DARK_PANE,
  IRON,
  LIT_PANE,
  RUST,
  SOOT,
  TIMBER,
  WHITEWASH,
  ZINC,
} from '../materials.ts';
import { CRATE, DRUM, SACK, wheel } from '../parts/clutter.ts';
import { door, merlons, panel } from '../parts/facade.ts';
import { ladder, posts, trestle } from '../parts/frames.ts';

const SIGNAL_RED = material('red', 8);
const ALUMINIUM = material('steel', 14);
const MARKING = material('plaster', 13, 'trim');

/** A tapering wing or fin, between two chords that run along z. */
function aerofoil(mesh: MeshBuilder, root: Triple, rootM: number, tip: Triple, tipM: number, surface: Material): void {
  const aft = ([x, y, z]: Triple, chordM: number): Triple => [x, y, z + chordM];
  mesh.quad(root, tip, aft(tip, tipM), aft(root, rootM), surface);
}

/** A twin-engined freighter, drawn 20 m long and scaled to its box. */
function aeroplane(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  const livery = material(dice.pick(['trim', 'gold', 'cloth'] as const), 10);
  mesh.scaled(lengthM / 20, () => {
    mesh.ball(0, 2.3, -7, [1.6, 1.6, 3], WHITEWASH);
    mesh.box(0, 3, -8.1, 2, 0.7, 1.4, DARK_PANE, { taperM: 0.25 });
    mesh.rod([0, 2.3, -7], [0, 2.3, 3], 1.65, WHITEWASH, { sides: 8, top: null });
    mesh.rod([0, 2.3, 3], [0, 3.2, 10], 1.65, WHITEWASH, { sides: 8, topRadiusM: 0.4 });
    mesh.box(0, 2, -2, 3.2, 0.5, 10, livery);
    mesh.newObject();
    aerofoil(mesh, [0, 3.4, 5.6], 4.4, [0, 7.4, 8.6], 1.8, livery);
    for (const hand of BOTH_HANDS) {
      aerofoil(mesh, [0, 4, -3.6], 4, [hand * 9.5, 4.2, -2.8], 2.4, ALUMINIUM);
      aerofoil(mesh, [hand * 9.5, 4.2, -2.8], 2.4, [hand * 11.5, 4.25, -2.5], 1.8, livery);
      aerofoil(mesh, [0, 3.6, 7.2], 2.6, [hand * 4, 3.7, 8.6], 1.4, ALUMINIUM);
      mesh.rod([hand * 4.2, 3.7, -5.2], [hand * 4.2, 3.7, -1], 0.8, ZINC, { sides: 6, topRadiusM: 0.4 });
      for (const lean of BOTH_HANDS)
        mesh.rod([hand * 4.2 - 1.2, 3.7 - lean * 1.2, -5.4], [hand * 4.2 + 1.2, 3.7 + lean * 1.2, -5.4], 0.13, SOOT);
      wheel(mesh, hand * 1.7, 0.6, -0.5, 0.65, SOOT, ZINC);
      for (const z of spaced(7, 1.4)) mesh.box(hand * 1.5, 2.7, z - 1.5, 0.15, 0.45, 0.5, DARK_PANE);
    }
  });
}

/** A yellow portal crane over stacks of freight. */
function gantry(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const [paint, topY] = [material('gold', 11), lengthM * 0.5];
  for (const x of spaced(widthM - 3, 3.2)) {
    for (const z of spaced(lengthM - 1, 8)) {
      for (let tier = dice.pick([0, 0, 1]); tier >= 0; tier--) {
        mesh.newObject();
        mesh.box(
          x,
          tier * 2.6,
          z + dice.jitter(0.3),
          2.9,
          2.55,
          7.2,
          material(dice.pick(['trim', 'cloth', 'plaster', 'brick'] as const), 10, 'planks'),
        );
      }
    }
  }
  mesh.newObject();
  for (const hand of BOTH_HANDS) {
    for (const end of BOTH_HANDS)
      mesh.rod([(hand * widthM) / 2, -0.4, end * 3.5], [(hand * widthM) / 2, topY, end], 0.4, paint);
    mesh.box(0, topY, hand, widthM + 3, 0.9, 0.7, paint);
  }
  mesh.box(2, topY - 1.4, 0, 2.4, 2.6, 2.4, WHITEWASH, { top: IRON });
  mesh.wire([2, topY, 0], [2, 5, 0], 0, SOOT);
}

/** A chequered tower under a glass cab. */
function controlTower(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const cabY = heightM - 3;
  mesh.box(0, -FOOTING_M, 0, widthM - 1, cabY + FOOTING_M, widthM - 1, WHITEWASH);
  onWalls(mesh, widthM - 1, widthM - 1, (spanM, side) => {
    spaced(spanM, spanM / 3).forEach((x, column) => {
      for (let row = (column + side) % 2; row < 3; row += 2)
        panel(mesh, [x, cabY - (row + 1) * 2, 0.05], spanM / 3, 2, SIGNAL_RED);
    });
    if (side === 0) door(mesh, 0, 'trim');
  });
  mesh.box(0, cabY, 0, widthM + 1.4, 0.8, widthM + 1.4, CEMENT);
  mesh.box(0, cabY + 0.8, 0, widthM - 1.4, 2, widthM - 1.4, material('trim', 8, 'window'), { taperM: -0.5 });
  mesh.box(0, heightM - 0.2, 0, widthM + 0.4, 0.5, widthM + 0.4, WHITEWASH, { taperM: 0.5 });
  mesh.wire([1, heightM, 1], [1, heightM + 4, 1], 0, SOOT);
  mesh.lamp(0, cabY, 0, 12);
}

function silo(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  mesh.cylinder(0, -FOOTING_M, 0, widthM / 2, heightM - 1, material('steel', 14, 'tiles'), { sides: 12, top: null });
  mesh.cone(0, heightM - 2, 0, widthM / 2 + 0.3, 2.2, RUST, 12);
  ladder(mesh, 0, widthM / 2 + 0.1, heightM - 2, SOOT);
}

/** The paint on one length of runway: its edges and centre line, or the bars of its threshold. */
function runwayPaint(mesh: MeshBuilder, { widthM, lengthM }: Thing, isThreshold: boolean): void {
  for (const hand of BOTH_HANDS) {
    mesh.box((hand * widthM) / 2, 0, 0, 0.45, 0.06, lengthM, MARKING);
    mesh.box(hand * (widthM / 2 + 1.4), 0, 0, 0.4, 0.5, 0.4, material('gold', 13, 'window'));
  }
  for (const x of isThreshold ? spaced(widthM - 2, 2.4) : [0])
    mesh.box(x, 0, 0, isThreshold ? 1.2 : 0.7, 0.06, lengthM * 0.55, MARKING);
}

/** Two tracks side by side. */
function sidings(mesh: MeshBuilder, { widthM, lengthM, detail }: Thing): void {
  for (const hand of BOTH_HANDS) {
    const x = (hand * widthM) / 4;
    for (const z of detail === 'near' ? spaced(lengthM, 1.2) : [])
      mesh.box(x, 0, z, 3.2, 0.08, 0.5, material('wood', 7, 'trim'));
    for (const rail of BOTH_HANDS) mesh.box(x + rail * 0.95, 0, 0, 0.26, 0.18, lengthM, material('steel', 11, 'trim'));
  }
}

/** An airliner's hull, on its belly, with its tail broken off. */
function fuselage(mesh: MeshBuilder, { lengthM }: Thing): void {
  const halfM = lengthM / 2;
  mesh.ball(0, 1.3, 3 - halfM, [1.9, 1.9, 3.2], ALUMINIUM);
  mesh.rod([0, 1.3, 3 - halfM], [0, 1.3, 3], 1.95, ALUMINIUM, { sides: 8, top: SOOT });
  mesh.box(0, 1.4, 3 - halfM / 2, 3.8, 0.5, halfM - 1, material('trim', 8, 'grid'));
  mesh.newObject();
  mesh.rod([0.4, 1.2, 5], [-0.4, 1.8, halfM], 1.9, ALUMINIUM, { sides: 8, topRadiusM: 0.6, top: SOOT });
  aerofoil(mesh, [0, 2.4, halfM - 5], 4.6, [-1.4, 6.4, halfM - 1.4], 1.8, material('cloth', 10));
  aerofoil(mesh, [0, 0.9, -4], 4.6, [5, 0.1, -1.5], 3, shade(ALUMINIUM, -2));
}

/** A diesel, and a wagon behind it. */
function train(mesh: MeshBuilder, { lengthM, dice }: Thing): void {
  const carM = lengthM / 2 - 0.6;
  for (const end of BOTH_HANDS) {
    mesh.newObject();
    mesh.at(0, 0, (end * lengthM) / 4, 0, () => {
      mesh.box(0, 0.9, 0, 3, 0.4, carM, SOOT);
      for (const z of [-0.38, -0.26, 0.26, 0.38])
        mesh.rod([-1.3, 0.6, z * carM], [1.3, 0.6, z * carM], 0.55, IRON, { sides: 6 });
      if (end > 0) {
        mesh.box(0, 1.3, 0, 3, 1.8, carM - 0.4, material('brick', 9, 'planks'), { top: SOOT });
        for (const z of spaced(carM - 1, 3))
          mesh.dome(0, 3, z, [1.3, 0.9, 1.9], material(dice.pick(['gold', 'rock'] as const), 9));
        return;
      }
      const paint = material('trim', 9);
      mesh.box(0, 1.3, -1.4, 2.2, 2, carM - 4, material('trim', 9, 'planks'), { top: paint });
      mesh.box(0, 1.3, carM / 2 - 2, 3, 1.7, 3, material('gold', 12));
      mesh.box(0, 3, carM / 2 - 2, 2.8, 1, 2.8, LIT_PANE, { top: null });
      mesh.box(0, 4, carM / 2 - 2, 3.2, 0.3, 3.3, paint);
      for (const z of [-3.5, -1.5]) mesh.cylinder(0, 3.3, z, 0.6, 0.25, SOOT, { sides: 6 });
    });
  }
}

/** A pole with something striped held out from its top: a windsock that droops, or a signal's arm. */
function stripedArm(mesh: MeshBuilder, { heightM }: Thing, droop: number, radiusM: number): void {
  mesh.rod([0, -0.4, 0], [0, heightM, 0], 0.16, WHITEWASH);
  const along = (band: number): Triple => [band * 0.8, heightM - 0.4 - band * band * droop, 0];
  for (let band = 0; band < 4; band++) {
    mesh.sway = band * droop * 4;
    mesh.rod(along(band), along(band + 1), radiusM - band * droop * 1.4, band % 2 === 0 ? SIGNAL_RED : WHITEWASH, {
      sides: 5,
    });
  }
}

/** A colonial blockhouse, sandbagged on its roof. */
function blockhouse(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const wall = material('plaster', 12, 'plaster');
  mesh.box(0, -FOOTING_M, 0, widthM + 1, 3, lengthM + 1, ASHLAR, { taperM: 0.5 });
  mesh.box(0, 0, 0, widthM, heightM - 3, lengthM, wall, { top: CEMENT });
  mesh.box(-2, 0, 2, widthM / 2, heightM + 1, lengthM / 2, wall, { top: CEMENT });
  if (detail !== 'near') return;

  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    merlons(mesh, spanM, heightM - 3, COPING);
    for (const x of spaced(spanM, 2.4))
      panel(mesh, [x, heightM - 5.2, 0.06], 0.5, 1.2, dice.pick([LIT_PANE, DARK_PANE]));
    if (side === 0) mesh.at(0, 0, 0.5, 0, () => door(mesh, 0, 'wood', 1.8));
  });
  mesh.at(-2, 0, 2, 0, () =>
    onWalls(mesh, widthM / 2, lengthM / 2, (spanM) => merlons(mesh, spanM, heightM + 1, COPING)),
  );
  for (const x of [1, 2.2, 3.4]) dice.pick([SACK, CRATE, DRUM])(mesh, dice, x, heightM - 3, -3);
  mesh.wire([-2, heightM, 2], [-2, heightM + 6, 2], 0, SOOT);
}

function radome(mesh: MeshBuilder, { widthM, lengthM, detail }: Thing): void {
  const radiusM = widthM * 0.45;
  mesh.box(0, -FOOTING_M, 0, widthM, 4 + FOOTING_M, lengthM, material('concrete', 12, 'storeys'), { top: CEMENT });
  mesh.cylinder(0, 4, 0, radiusM * 0.75, 1.2, SIGNAL_RED);
  mesh.newObject();
  mesh.ball(
    0,
    4.4 + radiusM * 0.8,
    0,
    [radiusM, radiusM, radiusM],
    material('plaster', 14, 'ribs'),
    detail === 'near' ? { sides: 14, rings: 8 } : {},
  );
}

/** A sunken bunker under a roof of logs and sandbags. */
function bunker(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  mesh.box(0, -FOOTING_M, 0, widthM, 2.2, lengthM, material('sandbag', 12, 'masonry'), { taperM: 0.3 });
  mesh.box(0, 1.2, 0, widthM - 1.2, 0.7, lengthM - 1.2, SOOT);
  posts(mesh, widthM - 1, lengthM - 1, 1.2, 1.9, TIMBER);
  mesh.box(0, 1.9, 0, widthM, 0.35, lengthM, BOARDS);
  for (const x of spaced(widthM - 1, 1.2)) for (const z of spaced(lengthM - 1, 1.1)) SACK(mesh, dice, x, 2.25, z, 1, 0);
}

function dish(mesh: MeshBuilder, { widthM }: Thing): void {
  const radiusM = widthM * 0.65;
  mesh.box(0, -FOOTING_M, 0, widthM, 1.8, widthM, CEMENT, { taperM: 0.4 });
  mesh.cylinder(0, 0.8, 0, 1.1, 3, ZINC, { topRadiusM: 0.6, sides: 6 });
  mesh.newObject();
  mesh.at(0, 3.8, 0, HALF_PI / 2, () =>
    mesh.tilted(-0.6, 0, () => {
      mesh.cylinder(0, 0, 0, 0.1, 0.4, WHITEWASH, { sides: 14, topRadiusM: radiusM / 2, top: null });
      mesh.cylinder(0, 0.4, 0, radiusM / 2, 1, WHITEWASH, { sides: 14, topRadiusM: radiusM, top: null });
      for (const [x, z] of [
        [0, 1],
        [0.87, -0.5],
        [-0.87, -0.5],
      ])
        mesh.wire([x * radiusM, 1.4, z * radiusM], [0, 3.8, 0], 0, IRON);
      mesh.box(0, 3.5, 0, 0.6, 0.6, 0.6, SIGNAL_RED);
    }),
  );
}

/** A tall lattice in bands of red and white, hung with drums. */
function relayMast(mesh: MeshBuilder, { widthM }: Thing): void {
  const [bands, bandM] = [5, 5.4];
  const across = (band: number): number => lerp(widthM, 0.7, band / bands);
  for (let band = 0; band < bands; band++) {
    mesh.at(0, band * bandM, 0, band * HALF_PI, () => {
      trestle(mesh, across(band), across(band + 1), bandM, band % 2 === 0 ? SIGNAL_RED : WHITEWASH);
      if (band >= 2) mesh.rod([0, 2, 0.8], [0, 2, 1.7], 1.1, WHITEWASH, { sides: 8 });
    });
  }
  mesh.box(0, bands * bandM, 0, 0.5, 0.6, 0.5, material('red', 10, 'glow'));
}

function solarPanels(mesh: MeshBuilder, { widthM, lengthM }: Thing): void {
  for (const z of spaced(lengthM, 3)) {
    mesh.newObject();
    mesh.at(0, 0, z, 0, () => {
      posts(mesh, widthM - 1, 1, -0.3, 0.9, ZINC);
      mesh.at(0, 1, 0, 0, () =>
        mesh.tilted(-0.4, 0, () =>
          mesh.box(0, 0, 0, widthM, 0.15, 2.4, ZINC, { top: material('lavender', 4, 'grid') }),
        ),
      );
    });
  }
}

export const AIRSTRIP: Kit = {
  aeroplane: nearAndMid(aeroplane),
  'freight-gantry': nearAndMid(gantry),
  'control-tower': atEveryDetail(controlTower),
  'grain-silo': atEveryDetail(silo),
  'runway-paint': nearAndMid((mesh, thing) => runwayPaint(mesh, thing, false)),
  threshold: nearAndMid((mesh, thing) => runwayPaint(mesh, thing, true)),
  sidings: nearAndMid(sidings),
  fuselage: nearAndMid(fuselage),
  'ore-train': nearAndMid(train),
  windsock: nearAndMid((mesh, thing) => stripedArm(mesh, thing, 0.06, 0.6)),
  semaphore: nearAndMid((mesh, thing) => stripedArm(mesh, thing, 0, 0.25)),
  blockhouse: atEveryDetail(blockhouse),
  radome: atEveryDetail(radome),
  'log-bunker': nearAndMid(bunker),
  dish: nearAndMid(dish),
  'relay-mast': nearAndMid(relayMast),
  'solar-panels': nearAndMid(solarPanels),
};
