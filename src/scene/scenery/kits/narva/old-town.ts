import { PI } from '../../../../core/base/math.ts';
import { material, type Material } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import type { Triple } from '../../../triples.ts';
import { atEveryDetail, BOTH_HANDS, CORNERS, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { BRASS, COPING, DARK_PANE, LIT_PANE, SOOT } from '../../materials.ts';
import { archway, door, panel } from '../../parts/facade.ts';
import { hall, type Hall } from '../../parts/halls.ts';
import { chimney, cross, roundel } from '../../parts/pitched.ts';
import { GREEN_TIN, gabled, hipped, RED_BRICK, RED_TILES, STUCCO, VERDIGRIS } from './materials.ts';

const WASHES = [
  material('gold', 13),
  material('adobe', 12),
  material('trim', 13),
  material('plaster', 13),
  material('sage', 12),
  material('cloth', 13),
];
const BAROQUE = { dressing: STUCCO, bayM: 3, storeyM: 3.1, pane: [1, 1.6] } as const;

/** Draws on a thing's front wall. */
export function onFront(mesh: MeshBuilder, lengthM: number, draw: () => void): void {
  mesh.at(0, 0, -lengthM / 2, PI, draw);
}

export function clock(mesh: MeshBuilder, [x, y, z]: Triple, radiusM: number): void {
  roundel(mesh, [x, y, z], radiusM, SOOT);
  roundel(mesh, [x, y, z + 0.06], radiusM * 0.8, material('plaster', 15, 'window'));
  panel(mesh, [x, y, z + 0.12], 0.2, radiusM * 0.65, SOOT);
  panel(mesh, [x + radiusM * 0.25, y - 0.1, z + 0.12], radiusM * 0.5, 0.2, SOOT);
}

/** A bulb drawn up to a point. Returns the height of the point. */
function onion(mesh: MeshBuilder, y: number, radiusM: number, surface: Material): number {
  mesh.newObject();
  mesh.ball(0, y + radiusM * 0.65, 0, [radiusM, radiusM * 0.9, radiusM], surface, { sides: 10, rings: 5 });
  mesh.cone(0, y + radiusM * 1.25, 0, radiusM * 0.7, radiusM * 1.2, surface, 10);
  return y + radiusM * 2.4;
}

function baroqueHouse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const wall = dice.pick(WASHES);
  const cover = dice.pick([RED_TILES, RED_TILES, material('brick', 10, 'tiles'), material('rock', 8, 'tiles')]);
  const ridgeY = hall(mesh, thing, { ...BAROQUE, wall, roof: gabled(cover, wall, 0.9) });
  if (detail !== 'near') return;

  chimney(mesh, [1.4, ridgeY + 0.6, dice.jitter(3)], RED_BRICK);
  onFront(mesh, lengthM + 0.1, () => {
    door(mesh, 0, dice.pick(['wood', 'trim', 'cloth'] as const));
    if (widthM > lengthM) return;
    for (const x of [-1.2, 1.2]) archway(mesh, [x, heightM + 0.8, 0.05], 0.9, 1.5, DARK_PANE);
    roundel(mesh, [0, heightM + 3.3, 0.1], 0.5, LIT_PANE);
  });
}

/** Three storeys of pilasters under a hipped roof, with a double stair and a lantern spire. */
function townHall(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, detail } = thing;
  const style: Hall = {
    ...BAROQUE,
    wall: material('cloth', 11),
    bayM: 4.2,
    storeyM: 3.9,
    pane: [1.6, 2.3],
    pilasters: true,
    roof: hipped(RED_TILES, 0.7),
  };
  const ridgeY = hall(mesh, thing, style);
  mesh.newObject();
  mesh.box(0, ridgeY - 3, 0, 5, 6, 5, STUCCO, { top: null });
  mesh.dome(0, ridgeY + 3, 0, [3.6, 2.6, 3.6], VERDIGRIS);
  for (const [x, z] of CORNERS) mesh.box(x * 1.1, ridgeY + 5, z * 1.1, 0.5, 3, 0.5, STUCCO);
  const tipY = onion(mesh, ridgeY + 7.6, 2, VERDIGRIS);
  mesh.cone(0, tipY - 1, 0, 0.45, 5, VERDIGRIS, 4);
  if (detail === 'far') return;

  mesh.ball(0, tipY + 4, 0, [0.5, 0.5, 0.5], BRASS);
  onWalls(mesh, 5, 5, () => clock(mesh, [0, ridgeY + 1.2, 0.1], 1.4));
  for (const x of [-8, 8]) chimney(mesh, [x, ridgeY + 1.2, 0], STUCCO);
  onFront(mesh, lengthM, () => {
    mesh.newObject();
    for (let step = 0; step < 6; step++) mesh.box(0, step * 0.5 - 0.4, 1.2, 15 - step * 2, 0.5, 2.4, COPING);
    archway(mesh, [0, 2.6, 0.4], 3.8, 5.4, COPING);
    archway(mesh, [0, 2.6, 0.46], 2.2, 3.6, material('wood', 7, 'planks'));
    roundel(mesh, [0, 7.2, 0.55], 0.7, BRASS);
  });
}

/** A white cube under five domes, or under one if it is small. */
function onionChurch(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const style: Hall = {
    wall: STUCCO,
    dressing: material('stone', 12),
    bayM: widthM / 3,
    storeyM: heightM,
    pane: [1.1, heightM * 0.4],
    arched: true,
    pilasters: true,
    roof: hipped(GREEN_TIN, 0.4),
  };
  const ridgeY = hall(mesh, thing, style);
  const cupola = (x: number, z: number, radiusM: number, topY: number, surface: Material): void =>
    mesh.at(x, 0, z, 0, () => {
      mesh.cylinder(0, heightM, 0, radiusM * 0.72, topY - heightM, STUCCO, { sides: 8, top: null });
      const tipY = onion(mesh, topY, radiusM, surface);
      if (detail !== 'near') return;
      cross(mesh, 0, tipY - 0.2, 0, BRASS);
      onWalls(mesh, radiusM * 1.4, radiusM * 1.4, () => archway(mesh, [0, topY - 2, 0], 0.5, 1.5, DARK_PANE));
    });

  cupola(0, 0, widthM * 0.21, ridgeY + 3.4, material('gold', 12, 'ribs'));
  if (detail === 'far') return;
  onFront(mesh, lengthM + 0.5, () => door(mesh, 0, 'wood', 2));
  if (widthM < 10) return;
  for (const x of spaced(widthM * 1.2, widthM * 0.6)) {
    for (const hand of BOTH_HANDS)
      cupola(x, hand * lengthM * 0.3, widthM * 0.115, ridgeY + 0.8, material('trim', 10, 'ribs'));
  }
}

export const OLD_TOWN: Kit = {
  'baroque-house': atEveryDetail(baroqueHouse),
  'town-hall': atEveryDetail(townHall),
  'onion-church': atEveryDetail(onionChurch),
};
