import { material } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { BOARDS, BRASS, IRON, LANTERN, LIT_PANE, SOOT, YELLOW, ZINC } from '../../materials.ts';
import { archway, door, panel } from '../../parts/facade.ts';
import { wing, type Hall } from '../../parts/halls.ts';
import { chimney, roofOver } from '../../parts/pitched.ts';
import { gabled, GREEN_TIN, GREY_TIN, hipped, RED_BRICK, RED_TILES, SIGNAL_RED, STUCCO } from './materials.ts';
import { clock, onFront } from './old-town.ts';

const CLASSICAL = { dressing: STUCCO, bayM: 3.6, storeyM: 6, pane: [1.6, 3.2], arched: true, pilasters: true } as const;

/** An ochre booking hall behind a portico, between long wings. */
function narvaStation(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const style: Hall = { ...CLASSICAL, wall: material('gold', 12), roof: hipped(RED_TILES) };
  const ridgeY = wing(mesh, thing, [0, 0], [widthM, heightM - 1.5, lengthM - 2], style);
  const hallY = heightM + 3;
  wing(mesh, thing, [0, 0], [15, hallY, 15.1], { ...style, storeyM: 5.4, roof: gabled(RED_TILES, STUCCO, 0.5) });
  if (detail === 'far') return;

  for (const x of [-18, -11, 11, 18]) chimney(mesh, [x, ridgeY + 1, 0], STUCCO);
  onWalls(mesh, 15, 15.1, (_, side) => {
    if (side % 2 === 1) return;
    clock(mesh, [0, hallY + 1.4, 0.15], 1.25);
    door(mesh, 0, 'wood', 2.4);
    for (const x of spaced(16, 4)) mesh.cylinder(x, -0.5, 1.2, 0.55, 7.5, STUCCO, { sides: 6 });
    mesh.box(0, 7, 0.9, 14.5, 1, 2, STUCCO);
    for (const x of spaced(8, 1.6)) mesh.box(x, 8, 1.6, 1.1, 1.4, 0.25, material('blue', 7, 'window'));
  });
}

/** Mint-green pavilions under a clock tower with a gilt spire. */
function ivangorodStation(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  const style: Hall = { ...CLASSICAL, wall: material('trim', 12), roof: hipped(GREY_TIN) };
  wing(mesh, thing, [0, 0], [widthM - 10, heightM, lengthM - 3], style);
  for (const hand of BOTH_HANDS) {
    wing(mesh, thing, [hand * (widthM / 2 - 5), 0], [10, heightM + 1.5, lengthM], {
      ...style,
      roof: gabled(GREY_TIN, STUCCO, 0.6),
    });
  }
  const towerY = heightM + 11;
  mesh.at(0, 0, -3, 0, () => {
    const tipY = wing(mesh, thing, [0, 0], [7, towerY, 7], {
      ...style,
      bayM: 7,
      storeyM: 6.4,
      roof: hipped(GREEN_TIN, 0.8),
    });
    mesh.cone(0, tipY - 1, 0, 0.8, 7, BRASS, 4);
    if (detail === 'far') return;
    onWalls(mesh, 7, 7, () => clock(mesh, [0, towerY - 2.8, 0.2], 1.6));
    onFront(mesh, 7.2, () => door(mesh, 0, 'wood', 2.4));
  });
}

function platformRoof(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  for (const z of spaced(lengthM, 6)) {
    mesh.box(0, -0.3, z, 0.35, heightM + 0.3, 0.35, material('trim', 7));
    mesh.box(0, 0.3, z + 2, 0.8, 0.35, 2.4, BOARDS);
    mesh.lamp(0, heightM - 1.5, z, 6, 0.8);
  }
  mesh.box(0, heightM - 0.4, 0, widthM, 0.4, lengthM, material('plaster', 14, 'planks'), { top: null });
  mesh.gable(0, heightM, 0, widthM + 0.2, 1, lengthM, GREEN_TIN, STUCCO);
}

function signal(mesh: MeshBuilder, { heightM, dice }: Thing): void {
  mesh.box(0, -0.3, 0, 0.25, heightM, 0.25, ZINC);
  mesh.box(0, heightM - 1.6, 0, 0.9, 1.9, 0.4, SOOT);
  mesh.box(0, heightM - 0.7, 0, 0.5, 0.5, 0.6, material(dice.pick(['fire', 'leaf'] as const), 8, 'glow'));
  mesh.box(0, 1.4, 0, 0.45, 0.9, 0.45, SIGNAL_RED);
}

/** A glazed timber room on a brick base. */
function signalBox(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing): void {
  mesh.box(0, -1.5, 0, widthM - 0.6, heightM - 1.3, lengthM - 0.6, RED_BRICK, { top: null });
  mesh.box(0, heightM - 2.8, 0, widthM, 2.8, lengthM, material('gold', 13, 'planks'), { top: null });
  roofOver(mesh, [widthM, heightM, lengthM], hipped(GREEN_TIN));
  if (detail !== 'near') return;

  onWalls(mesh, widthM, lengthM, (spanM) => {
    for (const x of spaced(spanM - 0.6, 1.6)) panel(mesh, [x, heightM - 1.8, 0.06], 1.2, 1.3, LIT_PANE);
  });
  onFront(mesh, lengthM - 0.6, () => door(mesh, 0, 'trim'));
}

function railWaterTower(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  const [radiusM, tankY] = [widthM / 2, heightM - 4.5];
  mesh.cylinder(0, -1, 0, radiusM, tankY + 1, RED_BRICK, { sides: 8, topRadiusM: radiusM - 0.4, top: null });
  mesh.newObject();
  mesh.cylinder(0, tankY, 0, radiusM + 0.9, 4.5, material('gold', 12, 'planks'), { sides: 8, top: null });
  mesh.cone(0, heightM, 0, radiusM + 1.5, 2.6, GREEN_TIN);
  if (detail !== 'near') return;

  onWalls(mesh, widthM - 0.5, widthM - 0.5, () => {
    for (const y of [1.5, tankY - 3]) archway(mesh, [0, y, 0.05], 0.9, 1.7, LIT_PANE);
  });
}

/** Its beam runs along x. */
export function gantryCrane(
  mesh: MeshBuilder,
  { widthM, lengthM, heightM }: Pick<Thing, 'widthM' | 'lengthM' | 'heightM'>,
): void {
  mesh.newObject();
  for (const hand of BOTH_HANDS) {
    const x = hand * (widthM / 2 - 1);
    for (const foot of BOTH_HANDS) mesh.rod([x, 0, (foot * lengthM) / 2], [x, heightM, foot * 0.9], 0.4, YELLOW);
    mesh.box(0, heightM, hand * 0.9, widthM + 2, 1.1, 0.6, YELLOW);
  }
  mesh.box(2, heightM + 1.1, 0, 2.8, 1.3, 2.8, material('cloth', 9));
  mesh.box(widthM / 2 - 3, heightM - 2, 0, 1.8, 2, 1.8, LANTERN);
  mesh.wire([2, heightM, 0], [2, heightM - 4, 0], 0, SOOT);
  mesh.box(2, heightM - 4.7, 0, 0.7, 0.7, 0.7, IRON);
}

function sleepers(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  for (const z of spaced(lengthM, 0.85)) {
    mesh.box(
      dice.jitter(0.2),
      -0.2,
      z,
      widthM,
      heightM * dice.between(0.8, 1.3),
      0.7,
      material('wood', dice.pick([7, 8, 10]), 'tiles'),
    );
  }
}

export const RAILWAY: Kit = {
  'narva-station': atEveryDetail(narvaStation),
  'ivangorod-station': atEveryDetail(ivangorodStation),
  'platform-roof': nearAndMid(platformRoof),
  signal: { near: signal },
  'signal-box': atEveryDetail(signalBox),
  'rail-water-tower': atEveryDetail(railWaterTower),
  'gantry-crane': nearAndMid(gantryCrane),
  sleepers: nearAndMid(sleepers),
};
