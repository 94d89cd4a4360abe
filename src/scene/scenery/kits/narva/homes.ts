import type { Dice } from '../../../../core/maps/dice.ts';
import { material, shade, withPattern, type Material } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, block, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { CEMENT, DARK_PANE, IRON, LANTERN, LIT_PANE, RUST, SOOT, ZINC } from '../../materials.ts';
import { DRUM } from '../../parts/clutter.ts';
import { canopy, panel } from '../../parts/facade.ts';
import { rim } from '../../parts/frames.ts';
import { glass, hall } from '../../parts/halls.ts';
import { casement, chimney, footY, roofedShell } from '../../parts/pitched.ts';
import { gabled, GREEN_TIN, GREY_TIN, RED_BRICK, RED_TILES, STUCCO, TAR } from './materials.ts';

const STOREY_M = 3;
const PANELS = [
  material('concrete', 13),
  material('concrete', 12),
  material('plaster', 12),
  material('stone', 12),
  material('adobe', 12),
  material('rock', 13),
  material('brick', 11),
];
const PAINTS = [
  material('trim', 10),
  material('cloth', 10),
  material('gold', 11),
  material('sage', 8),
  material('water', 10),
];
const FELTS = [
  TAR,
  material('road', 11, 'stained'),
  material('concrete', 8, 'stained'),
  material('rock', 8, 'stained'),
];

/** Precast panels, a window to each, with balconies and stairwells in columns. */
function panelBlock(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const [wall, paint, felt] = [dice.pick(PANELS), dice.pick(PAINTS), dice.pick(FELTS)];
  const [fromY, topY] = [footY(thing), heightM + 0.8];
  const surface = withPattern(wall, detail === 'near' ? 'stained' : 'storeys');
  mesh.box(0, fromY, 0, widthM, topY - fromY, lengthM, surface, { top: detail === 'far' ? felt : null });
  if (detail === 'far') return;

  rim(mesh, [widthM, topY, lengthM], 0.45, shade(wall, 1), felt);
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    if (side % 2 === 1) endWall(mesh, thing, spanM, wall, paint);
    else if (detail === 'near') longWall(mesh, thing, side === 0, wall, paint);
    else for (const x of spaced(spanM, 14)) panel(mesh, [x, 2.5, 0.1], 2.4, heightM - 3, paint);
  });
  for (const x of spaced(widthM, 14)) roofGear(mesh, thing, x, topY - 0.45, wall);
}

function longWall(mesh: MeshBuilder, thing: Thing, hasDoors: boolean, wall: Material, paint: Material): void {
  const { widthM, heightM, dice } = thing;
  const seam = withPattern(shade(wall, -2), 'trim');
  const frame = withPattern(STUCCO, 'trim');
  panel(mesh, [0, -1, 0.05], widthM, 1.8, material('concrete', 8, 'trim'));
  for (let y = STOREY_M; y <= heightM; y += STOREY_M) panel(mesh, [0, y + 0.2, 0.04], widthM, 0.18, seam);

  spaced(widthM, 2.9).forEach((x, bay) => {
    const isStair = hasDoors && bay % 5 === 2;
    const hasBalcony = bay % 5 === (hasDoors ? 4 : 1) || (!hasDoors && bay % 5 === 3);
    if (isStair) return stairwell(mesh, x, heightM, paint);
    for (let y = 0; y < heightM - 1; y += STOREY_M) {
      panel(mesh, [x, y + 1.05, 0.06], 1.7, 1.7, frame);
      panel(mesh, [x, y + 1.25, 0.1], 1.35, 1.35, glass(dice));
      if (hasBalcony && y > 0) balcony(mesh, dice, x, y, paint);
    }
  });
}

function stairwell(mesh: MeshBuilder, x: number, heightM: number, paint: Material): void {
  panel(mesh, [x, 0, 0.06], 2.4, heightM + 0.4, withPattern(shade(paint, 1), 'trim'));
  for (let y = 4; y < heightM; y += STOREY_M) panel(mesh, [x, y, 0.1], 1.5, 0.9, LIT_PANE);
  panel(mesh, [x, -0.3, 0.12], 1.5, 2.7, material('wood', 6, 'planks'));
  mesh.box(x, 2.6, 0.9, 3, 0.25, 1.8, CEMENT);
  mesh.lamp(x, 2, 1.6, 5, 0.8);
}

/** Some owners have glazed theirs, and some have painted it to their own taste. */
function balcony(mesh: MeshBuilder, dice: Dice, x: number, y: number, paint: Material): void {
  const front = dice.chance(0.25) ? dice.pick([...PAINTS, STUCCO]) : paint;
  const isGlazed = dice.chance(0.3);
  mesh.box(x, y + 0.2, 0.5, 2.5, 1.15, 1, front, { top: isGlazed ? null : material('concrete', 6) });
  if (isGlazed) mesh.box(x, y + 1.35, 0.5, 2.4, 1.1, 0.9, material('water', 11, 'planks'), { top: ZINC });
}

/** Blind, but for a column of small windows or a mosaic of chevrons. */
function endWall(
  mesh: MeshBuilder,
  { heightM, detail, dice }: Thing,
  spanM: number,
  wall: Material,
  paint: Material,
): void {
  if (detail !== 'near') return;
  const hasMosaic = dice.chance(0.4);
  for (let y = 0; y < heightM - 1; y += STOREY_M) {
    panel(mesh, [0, y + 0.2, 0.04], spanM, 0.18, withPattern(shade(wall, -2), 'trim'));
    for (const hand of BOTH_HANDS) {
      if (!hasMosaic) panel(mesh, [hand * 1.5, y + 1.25, 0.1], 1.1, 1.3, glass(dice));
      else if (y > 0) {
        const tile = withPattern(y % 2 === 0 ? paint : STUCCO, 'trim');
        mesh.quad([0, y + 1.5, 0.1], [hand * 3.4, y - 0.5, 0.1], [hand * 3.4, y + 1.1, 0.1], [0, y + 3.1, 0.1], tile);
      }
    }
  }
}

/** A lift house or hatch over each stair, with vents and aerials round it. */
function roofGear(mesh: MeshBuilder, { heightM, detail, dice }: Thing, x: number, y: number, wall: Material): void {
  const hasLift = heightM > 20;
  mesh.newObject();
  mesh.box(x, y, -1.5, hasLift ? 5 : 2.2, hasLift ? 2.8 : 1.3, hasLift ? 4.4 : 2.6, wall, { top: GREY_TIN });
  if (detail !== 'near') return;

  mesh.box(x + dice.jitter(4), y, dice.jitter(2), dice.between(3, 5), 0.04, dice.between(2, 4), dice.pick(FELTS));
  for (const hand of BOTH_HANDS) {
    mesh.box(x + hand * 4.2, y, 2.4, 1.6, 1.1, 0.9, RED_BRICK, { top: SOOT });
    const [mastX, mastZ, tipY] = [x + hand * dice.between(2.8, 5), dice.jitter(4), y + dice.between(2.4, 3.8)];
    mesh.wire([mastX, y, mastZ], [mastX, tipY, mastZ], 0, ZINC);
    for (const downM of [0.1, 0.8])
      mesh.wire([mastX - 0.8, tipY - downM, mastZ], [mastX + 0.8, tipY - downM, mastZ], 0, ZINC);
  }
}

/** Each lock-up has its own door and its own patch of roof. */
function garageRow(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const bays = spaced(widthM, 4);
  for (const x of bays) {
    const wall = dice.pick([RED_BRICK, material('concrete', 13, 'masonry'), material('concrete', 12, 'masonry')]);
    const [top, paint] = [dice.pick([...FELTS, GREY_TIN, withPattern(RUST, 'planks')]), dice.pick([...PAINTS, IRON])];
    mesh.box(x, -1, 0, widthM / bays.length, heightM + 1 + dice.jitter(0.25), lengthM, wall, { top });
    panel(mesh, [x, -0.4, -lengthM / 2 - 0.08], 2.9, 2.6, withPattern(paint, 'planks'));
    if (detail === 'near' && dice.chance(0.3)) mesh.cylinder(x + 1, heightM, 1.5, 0.2, 1.1, ZINC, { sides: 4 });
    if (detail === 'near' && dice.chance(0.15)) DRUM(mesh, dice, x + 1.8, 0, -lengthM / 2 - 0.5, 0.8);
  }
}

/** A glass-fronted pavilion with its name in lights on the roof. */
function store(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, detail, dice } = thing;
  const paint = dice.pick(PAINTS);
  const style = { wall: STUCCO, dressing: paint, bayM: 3, storeyM: 3.4, pane: [2.2, 2] as const, roof: FELTS[1] };
  const topY = hall(mesh, thing, style);
  if (detail === 'far') return;

  mesh.box(0, 3.1, -lengthM / 2 - 1, widthM * 0.5, 0.35, 2, paint);
  for (const x of [-6, 5]) mesh.box(x, topY, 2, 2.6, 1.1, 2, ZINC, { top: withPattern(IRON, 'grid') });
  for (const x of spaced(widthM * 0.6, 1.8)) mesh.box(x, topY + 0.6, 0.8 - lengthM / 2, 1.2, 1.5, 0.3, LANTERN);
  mesh.lamp(0, 2.6, -lengthM / 2 - 2, 9);
}

function kiosk(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const paint = dice.pick(PAINTS);
  mesh.box(0, -0.5, 0, widthM, heightM + 0.5, lengthM, withPattern(paint, 'planks'), { top: null });
  mesh.box(0, heightM, 0, widthM + 0.6, 0.3, lengthM + 0.6, STUCCO, { top: GREY_TIN });
  if (detail !== 'near') return;

  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    panel(mesh, [0, 1.1, 0.08], spanM - 1, 1.2, side === 0 ? LIT_PANE : DARK_PANE);
    if (side === 0) canopy(mesh, [0, heightM - 0.2, 0], spanM, 1.1, 'cloth');
  });
}

/** A painted wooden house, or its shed. */
function dacha(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const isShed = widthM < 5;
  const boards = withPattern(isShed ? material('wood', 9) : dice.pick([...PAINTS, material('wood', 10)]), 'planks');
  const cover = dice.pick([GREY_TIN, GREEN_TIN, RED_TILES, material('concrete', 10, 'planks')]);
  const ridgeY = roofedShell(mesh, thing, boards, gabled(cover, shade(boards, 2)));
  if (detail !== 'near' || isShed) return;

  chimney(mesh, [1, ridgeY + 0.7, 1], RED_BRICK);
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    for (const x of spaced(spanM, 3.2)) {
      for (let y = 1.2; y < heightM - 1; y += STOREY_M) casement(mesh, dice, x, y, 'plaster');
    }
    if (side % 2 === 0) panel(mesh, [0, heightM + 0.4, 0.08], 1, 1.1, LIT_PANE);
  });
}

function greenhouse(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  const panes = material('water', 13, 'grid');
  mesh.box(0, -0.4, 0, widthM, heightM + 0.4, lengthM, panes, { top: null });
  mesh.gable(0, heightM, 0, widthM, 0.9, lengthM, shade(panes, 1));
}

function pickets(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, heightM, dice } = thing;
  const boards = withPattern(dice.pick([...PAINTS, material('wood', 10)]), 'planks');
  const lengths = spaced(lengthM, 3);
  for (const z of lengths) {
    mesh.box(0, thing.groundY(0, z) - 0.2, z, 0.15, heightM + dice.between(0.1, 0.3), lengthM / lengths.length, boards);
  }
}

export const HOMES: Kit = {
  'panel-block': atEveryDetail(panelBlock),
  'garage-row': { ...nearAndMid(garageRow), far: block(RED_BRICK, TAR) },
  store: atEveryDetail(store),
  kiosk: nearAndMid(kiosk),
  dacha: atEveryDetail(dacha),
  greenhouse: nearAndMid(greenhouse),
  pickets: { near: pickets },
};
