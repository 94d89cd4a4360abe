import { lerp } from '../../../../core/base/math.ts';
import { material, withPattern } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, spaced, type Kit, type Thing } from '../../kit.ts';
import { CEMENT, IRON, LANTERN, RUST, SOOT, YELLOW, ZINC } from '../../materials.ts';
import { wheel } from '../../parts/clutter.ts';
import { panel } from '../../parts/facade.ts';
import { trestle } from '../../parts/frames.ts';
import { hall, type Hall } from '../../parts/halls.ts';
import { FOAM, GREEN_TIN, GREY_TIN, hipped, RED_BRICK, SIGNAL_RED, STUCCO, TAR } from './materials.ts';
import { clock, onFront } from './old-town.ts';
import { gantryCrane } from './railway.ts';

const PORCELAIN = material('brick', 9, 'tiles');
const PYLON_SPAN_M = 44;

/** Red and white all the way down to its concrete foot. */
function bandedChimney(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  const [bands, sides] = [10, detail === 'far' ? 6 : 12];
  const radiusAt = (band: number): number => (widthM / 2) * lerp(1, 0.6, band / bands);
  mesh.cylinder(0, -1, 0, widthM / 2 + 0.5, 3, CEMENT, { sides });
  for (let band = 0; band < bands; band++) {
    const [y, isTop] = [(band * heightM) / bands, band === bands - 1];
    const paint = band < 2 ? CEMENT : band % 2 === 1 ? SIGNAL_RED : STUCCO;
    mesh.cylinder(0, y, 0, radiusAt(band), heightM / bands, paint, {
      sides,
      topRadiusM: radiusAt(band + 1),
      top: isTop ? SOOT : null,
    });
    if (detail === 'far' || band % 3 !== 0 || band === 0) continue;
    mesh.cylinder(0, y, 0, radiusAt(band) + 0.7, 0.35, IRON, { sides });
    for (const hand of BOTH_HANDS)
      mesh.box(hand * (radiusAt(band) + 0.5), y + 0.35, 0, 0.5, 0.5, 0.5, material('fire', 7, 'glow'));
  }
}

function boilerHouse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, detail } = thing;
  const topY = hall(mesh, thing, {
    wall: material('concrete', 12, 'stained'),
    dressing: material('concrete', 10),
    bayM: 5.3,
    storeyM: 6,
    pane: [3.6, 1.8],
    pilasters: true,
    roof: TAR,
  });
  if (detail === 'far') return;

  for (const x of spaced(widthM, 10)) {
    mesh.newObject();
    mesh.box(x, topY, 1, 5, 2.6, 8, material('rock', 11, 'planks'), { top: GREY_TIN });
    mesh.cylinder(x + 1, topY, -6, 0.9, 3.4, RUST, { sides: 6, top: SOOT });
    mesh.rod([x, topY + 1.4, 5], [x, topY + 1.4, lengthM / 2 + 1], 1, ZINC, { sides: 6 });
    mesh.rod([x, topY + 2, lengthM / 2 + 1], [x, 4, lengthM / 2 + 1], 1, ZINC, { sides: 6 });
  }
}

function turbineHall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, detail } = thing;
  const topY = hall(mesh, thing, {
    wall: RED_BRICK,
    dressing: material('concrete', 13),
    bayM: 5.3,
    storeyM: 12,
    pane: [2.8, 7],
    pilasters: true,
    roof: material('road', 11, 'stained'),
  });
  if (detail === 'far') return;

  mesh.newObject();
  mesh.box(0, topY, 0, widthM - 4, 1.5, 4.4, material('water', 10, 'grid'), { top: GREY_TIN });
  for (const x of spaced(widthM, 8)) mesh.cylinder(x, topY, -5, 0.7, 1.2, ZINC, { sides: 6, top: IRON });
}

/** A palace for three turbines, with a lightning bolt over its windows. */
function hydroHall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const style: Hall = {
    wall: material('gold', 13),
    dressing: STUCCO,
    bayM: 6,
    storeyM: heightM,
    pane: [3, 8],
    arched: true,
    pilasters: true,
    roof: hipped(GREEN_TIN, 0.35),
  };
  const ridgeY = hall(mesh, thing, style);
  if (detail === 'far') return;

  for (const x of spaced(widthM - 12, 10)) mesh.box(x, ridgeY - 0.6, 0, 3, 1.6, 2.4, STUCCO, { top: GREY_TIN });
  onFront(mesh, lengthM + 1, () => {
    mesh.newObject();
    mesh.box(0, heightM - 0.5, 0, 12, 4, 1, STUCCO);
    for (const x of [-3.6, 3.6]) clock(mesh, [x, heightM + 1.6, 0.6], 1.1);
    for (const up of [0, 1]) {
      const [x, y] = [up * 0.2 - 0.6, heightM + up * 1.4];
      mesh.quad([x, y, 0.6], [x + 0.6, y, 0.6], [x + 1.5, y + 1.8, 0.6], [x + 0.6, y + 1.8, 0.6], SIGNAL_RED);
    }
  });
}

/** The dam across the canal: gates between piers, under a travelling crane. */
function intake(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, waterY, detail } = thing;
  const deckY = waterY + 5.4;
  mesh.box(0, waterY - 2, 2, widthM, 7.4, lengthM + 4, CEMENT);
  if (detail === 'far') return;

  onFront(mesh, lengthM, () => {
    for (const x of spaced(widthM - 12, 7.5))
      panel(mesh, [x, waterY - 1, 0.1], 5.4, 5.2, material('steel', 9, 'planks'));
    for (const x of spaced(widthM - 4.5, 7.5)) mesh.box(x, waterY - 2, 1.6, 1.6, 7.6, 4, CEMENT, { taperM: 0.2 });
  });
  for (const x of spaced(widthM - 12, 7.5)) mesh.box(x, deckY, -3.4, 3, 1.2, 1.8, material('trim', 9));
  mesh.at(-8, deckY, 0, 0, () => gantryCrane(mesh, { widthM: 10, lengthM: 6, heightM: 6 }));
}

/** Broken water that runs out toward -z from a line along x. */
export function whiteWater(
  mesh: MeshBuilder,
  { dice }: Pick<Thing, 'dice'>,
  y: number,
  spanM: number,
  reachM: number,
): void {
  for (let left = spanM * reachM * 0.35; left > 0; left--) {
    const out = dice.between(0, 1) ** 2;
    const sizeM = lerp(1.6, 0.4, out);
    mesh.sway = 1;
    mesh.dome(dice.jitter(spanM / 2), y, -out * reachM, [sizeM * 0.7, sizeM * 0.25, sizeM * 1.3], FOAM, {
      sides: 5,
      rings: 1,
    });
  }
  mesh.sway = 0;
}

function tailrace(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, waterY, detail } = thing;
  mesh.box(0, waterY - 2, 0, widthM, 7.4, lengthM, CEMENT);
  if (detail === 'near') mesh.at(0, 0, -lengthM / 2, 0, () => whiteWater(mesh, thing, waterY, widthM - 16, 16));
}

function transformer(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing): void {
  const paint = material('sage', 7);
  mesh.box(0, -0.5, 0, widthM + 0.6, 0.8, lengthM + 0.6, CEMENT);
  mesh.box(0, 0.3, 0, widthM - 1.4, heightM - 1, lengthM - 1, paint);
  mesh.box(0, 0.6, 0, widthM, heightM - 1.8, lengthM, withPattern(paint, 'planks'));
  if (detail !== 'near') return;

  mesh.rod([-1.6, heightM, 1.2], [1.6, heightM, 1.2], 0.55, ZINC, { sides: 6 });
  for (const x of [-1.2, 0, 1.2]) mesh.rod([x, heightM - 0.7, -0.6], [x * 1.4, heightM + 1.2, -0.9], 0.24, PORCELAIN);
  panel(mesh, [0, 1.2, -lengthM / 2 - 0.06], 0.8, 0.8, YELLOW);
}

/** A portal that carries three phases over their breakers. */
function switchBay(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing): void {
  mesh.box(0, heightM, 0, widthM, 0.6, 0.6, ZINC);
  for (const hand of BOTH_HANDS)
    mesh.box(hand * (widthM / 2 - 0.3), -0.5, 0, 0.7, heightM + 2, 0.7, CEMENT, { taperM: 0.15 });
  if (detail !== 'near') return;

  for (const x of spaced(widthM - 2, 3.3)) {
    mesh.box(x, heightM - 1.3, 0, 0.35, 1.3, 0.35, material('trim', 12, 'tiles'));
    for (const end of BOTH_HANDS) {
      const z = end * (lengthM / 2 - 2);
      mesh.cylinder(x, 0, z, 0.7, 2, ZINC, { sides: 6 });
      mesh.cylinder(x, 2, z, 0.3, 1.7, PORCELAIN, { sides: 4, top: LANTERN });
      mesh.wire([x, 3.7, z], [x, heightM - 1.3, 0], 0.6, SOOT);
    }
  }
}

function pylon(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  if (detail === 'near') trestle(mesh, widthM, 0.8, heightM, ZINC);
  else mesh.box(0, 0, 0, 1.6, heightM, 1.6, IRON, { taperM: 0.6 });
  for (const [y, armM] of [
    [heightM - 1.5, 3],
    [heightM - 5.5, 4.6],
  ]) {
    mesh.box(0, y, 0, armM * 2, 0.4, 0.5, ZINC);
    for (const x of detail === 'near' ? [-armM, armM] : []) {
      mesh.box(x, y - 1, 0, 0.3, 1, 0.3, PORCELAIN);
      for (const end of BOTH_HANDS) mesh.wire([x, y - 1, 0], [x, y - 3, (end * PYLON_SPAN_M) / 2], 0.5, SOOT);
    }
  }
}

function cableDrums(mesh: MeshBuilder, { lengthM }: Thing): void {
  for (const z of spaced(lengthM, 2.4)) {
    mesh.rod([-0.8, 1, z], [0.8, 1, z], 0.7, SOOT, { sides: 8 });
    for (const hand of BOTH_HANDS) wheel(mesh, hand * 0.9, 1, z, 1.05, material('wood', 12), IRON);
  }
}

export const POWER: Kit = {
  'banded-chimney': atEveryDetail(bandedChimney),
  'boiler-house': atEveryDetail(boilerHouse),
  'turbine-hall': atEveryDetail(turbineHall),
  'hydro-hall': atEveryDetail(hydroHall),
  intake: atEveryDetail(intake),
  tailrace: atEveryDetail(tailrace),
  transformer: nearAndMid(transformer),
  'switch-bay': nearAndMid(switchBay),
  pylon: nearAndMid(pylon),
  'cable-drums': nearAndMid(cableDrums),
};
