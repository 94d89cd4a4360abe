// A northern fishing coast: its houses and what grows round them.

import { PI } from '../../../core/base/math.ts';
import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { LIT_PANE, SOOT, WHITEWASH } from '../materials.ts';
import { lantern, oddment } from '../parts/clutter.ts';
import { archway, canopy, door, panel } from '../parts/facade.ts';
import { casement, chimney, cross, footY, roofedShell, type Roof } from '../parts/pitched.ts';
import { bush, bushLump } from '../parts/shrubs.ts';
import { FIR, OAK, standing } from '../parts/trees.ts';

const GRANITE = material('rock', 12, 'masonry');
const LIMEWASH = material('plaster', 14, 'stained');
const WALLS = [
  LIMEWASH,
  LIMEWASH,
  LIMEWASH,
  GRANITE,
  material('gold', 13, 'stained'),
  material('trim', 13, 'planks'),
  material('cloth', 9, 'planks'),
];
const SLATE = material('steel', 11, 'tiles');
const ROOFS = [
  SLATE,
  SLATE,
  material('road', 9, 'tiles'),
  material('brick', 11, 'tiles'),
  material('dry', 11, 'planks'),
];
const PAINTS = ['trim', 'cloth', 'pine', 'gold'] as const;
const STOREY_M = 3;

export const GORSE = bush('pine', [10, 11], material('gold', 13, 'leaf'));
export const HEATHER = bush('sage', [6, 7], material('lavender', 10, 'leaf'));

function steepRoof(cover: number, ends: number): Roof {
  return { cover, ends, pitch: 0.8, hip: 0, eavesM: 0.35 };
}

/** Gable chimneys, a painted door and small windows. An inn has an awning too. */
function cottage(mesh: MeshBuilder, thing: Thing, isInn: boolean): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const wall = dice.pick(WALLS);
  const ridgeY = roofedShell(mesh, thing, wall, steepRoof(dice.pick(ROOFS), wall));
  if (thing.detail !== 'near') return;

  const paint = dice.pick(PAINTS);
  const fromY = footY(thing);
  mesh.box(0, fromY, 0, widthM + 0.14, 0.6 - fromY, lengthM + 0.14, GRANITE, { top: null });
  for (const hand of BOTH_HANDS) chimney(mesh, [hand * (widthM / 2 - 0.5), ridgeY + 0.9, 0], wall);
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    for (let floorY = 0; floorY + STOREY_M <= heightM; floorY += STOREY_M) {
      for (const x of spaced(spanM, side % 2 === 0 ? 3.1 : 4)) {
        if (side === 0 && floorY === 0 && Math.abs(x) < 1) door(mesh, x, paint);
        else casement(mesh, dice, x, floorY + 1.2, paint);
      }
    }
    if (side !== 0) return;
    if (isInn && dice.chance(0.6)) canopy(mesh, [0, 3.2, 0], spanM - 2, 1.8, paint);
    else lantern(mesh, 1.3, 2.3, 0.3, 5);
    oddment(mesh, dice, dice.pick(BOTH_HANDS) * (spanM / 2 - 0.8), 0, 0.7);
  });
}

function kirk(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM } = thing;
  roofedShell(mesh, thing, GRANITE, steepRoof(SLATE, GRANITE));
  mesh.newObject();
  mesh.at(0, 0, 1.9 - lengthM / 2, 0, () => {
    mesh.box(0, -1, 0, 4.4, 14, 4.4, LIMEWASH);
    mesh.box(0, 13, 0, 5, 6, 5, SLATE, { taperM: 2.45 });
    if (thing.detail !== 'near') return;
    cross(mesh, 0, 18.8, 0, material('gold', 12));
    onWalls(mesh, 4.4, 4.4, (_, side) => {
      archway(mesh, [0, 10, 0.06], 1.3, 2.2, SOOT);
      if (side === 0) door(mesh, 0, 'cloth', 1.8);
    });
  });
  if (thing.detail !== 'near') return;
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    for (const x of side === 0 ? [] : spaced(spanM, 4)) {
      archway(mesh, [x, 1.6, 0.05], 1.6, 3.3, WHITEWASH);
      archway(mesh, [x, 1.8, 0.1], 1.1, 2.8, LIT_PANE);
    }
  });
}

function beachHut(mesh: MeshBuilder, thing: Thing): void {
  const boards = material(thing.dice.pick([...PAINTS, 'lavender']), 11, 'planks');
  roofedShell(mesh, { ...thing, heightM: 2.2 }, boards, steepRoof(WHITEWASH, boards));
  mesh.at(0, 0, -thing.lengthM / 2, PI, () => panel(mesh, [0, 0, 0.06], 1.1, 2, WHITEWASH));
}

function gorse(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  if (detail === 'far') return bushLump(mesh, 0, -2, 0, widthM / 3, 'pine');
  for (const across of spaced(widthM, 3)) {
    for (const along of spaced(lengthM, 3)) {
      if (Math.hypot(across / widthM, along / lengthM) > 0.47) continue;
      const [x, z] = [across + dice.jitter(0.9), along + dice.jitter(0.9)];
      const size = heightM * dice.between(0.55, 0.85);
      if (detail === 'mid') bushLump(mesh, x, thing.groundY(x, z), z, size, 'pine');
      else (dice.chance(0.2) ? HEATHER : GORSE)(mesh, dice, x, thing.groundY(x, z), z, size);
    }
  }
}

function firs(mesh: MeshBuilder, { widthM, lengthM, detail, dice, groundY }: Thing): void {
  for (const across of spaced(widthM, 4)) {
    for (const along of spaced(lengthM, 5)) {
      const [x, z] = [across + dice.jitter(1.4), along + dice.jitter(1.4)];
      FIR[detail](mesh, dice, x, groundY(x, z), z, dice.between(0.6, 1.1));
    }
  }
}

function flock(mesh: MeshBuilder, { widthM, dice, groundY }: Thing): void {
  for (let sheep = 0; sheep < 6; sheep++) {
    const [x, z] = [dice.jitter(widthM / 2), dice.jitter(widthM / 2)];
    mesh.newObject();
    mesh.at(x, groundY(x, z), z, dice.jitter(PI), () => {
      mesh.ball(0, 0.7, 0, [0.5, 0.45, 0.75], material('plaster', 14), { sides: 6, rings: 3 });
      mesh.box(0, dice.pick([0.2, 0.75]), -0.85, 0.32, 0.36, 0.45, SOOT);
      for (const end of BOTH_HANDS) mesh.box(0, 0, end * 0.4, 0.5, 0.4, 0.14, SOOT);
    });
  }
}

/** Tussocks of dune grass. */
function marram(mesh: MeshBuilder, { widthM, lengthM, dice, groundY }: Thing): void {
  mesh.sway = 0.25;
  for (let tussock = 0; tussock < 7; tussock++) {
    const [x, z] = [dice.jitter(widthM / 2), dice.jitter(lengthM / 2)];
    const y = groundY(x, z);
    const grass = material(dice.pick(['dry', 'sage'] as const), dice.pick([8, 9, 10]));
    for (let blade = 0; blade < 7; blade++) {
      mesh.wire([x, y, z], [x + dice.jitter(0.7), y + dice.between(0.6, 1.2), z + dice.jitter(0.7)], 0, grass);
    }
  }
}

export const SEASIDE: Kit = {
  'fisher-cottage': atEveryDetail((mesh, thing) => cottage(mesh, thing, false)),
  'fisher-inn': atEveryDetail((mesh, thing) => cottage(mesh, thing, true)),
  kirk: atEveryDetail(kirk),
  'beach-hut': nearAndMid(beachHut),
  gorse: atEveryDetail(gorse),
  'fir-clump': atEveryDetail(firs),
  'wind-oak': standing(OAK),
  flock: { near: flock },
  marram: { near: marram },
};
