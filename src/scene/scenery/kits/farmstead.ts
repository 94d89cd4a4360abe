import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import { BRAMBLE, HAWTHORN } from '../flora.ts';
import {
  atEveryDetail,
  block,
  BOTH_HANDS,
  FOOTING_M,
  nearAndMid,
  spaced,
  type Build,
  type Kit,
  type Thing,
} from '../kit.ts';
import { ASHLAR, COPING, DARK_PANE, IRON, POOL, SOOT, TIMBER, WHITEWASH, YELLOW, ZINC } from '../materials.ts';
import { lantern } from '../parts/clutter.ts';
import { ladder, posts, rim } from '../parts/frames.ts';
import { roofAlong } from '../parts/pitched.ts';
import { BUSH, bushLump } from '../parts/shrubs.ts';
import { rooted } from '../parts/thickets.ts';

const STRAW = material('gold', 12);
const TWINE = material('gold', 8);
const BARN_RED = material('red', 7);
const COMB = material('red', 10, 'trim');

function hedge(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, detail, dice } = thing;
  for (const z of spaced(lengthM - 1, detail === 'near' ? 1.7 : 2.8)) {
    if (detail === 'near')
      rooted(mesh, thing, dice.pick([BUSH, BRAMBLE, BRAMBLE, HAWTHORN]), dice.jitter(0.3), z, dice.between(1.3, 1.7));
    else bushLump(mesh, 0, thing.groundY(0, z), z, 1.9, 'leaf');
  }
}

function silo(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  const [radiusM, eavesY] = [widthM / 2, heightM - 2];
  mesh.cylinder(0, -FOOTING_M, 0, radiusM, eavesY + FOOTING_M, material('concrete', 13, 'ribs'), {
    sides: 12,
    top: null,
  });
  mesh.dome(0, eavesY, 0, [radiusM + 0.2, 2, radiusM + 0.2], material('red', 8, 'ribs'), { sides: 12 });
  if (detail !== 'near') return;

  for (const y of [2, 4.4, 6.8]) mesh.cylinder(0, y, 0, radiusM + 0.08, 0.22, IRON, { sides: 12, top: null });
  ladder(mesh, 0, radiusM + 0.2, eavesY, SOOT);
  mesh.rod([radiusM - 0.4, eavesY, 0], [radiusM + 3, 4.5, -1], 0.3, ZINC);
}

/** A tin roof on posts, over a stack of bales that steps down to the open end. */
function hayShed(mesh: MeshBuilder, { widthM, lengthM, heightM, detail, dice }: Thing): void {
  const tin = material('trim', 10, 'planks');
  roofAlong(mesh, [widthM, heightM, lengthM], { cover: tin, ends: BARN_RED, pitch: 0.45, hip: 0, eavesM: 0.4 });
  if (detail === 'far') return;

  for (const share of [1 / 3, 1]) posts(mesh, widthM, lengthM * share, -FOOTING_M, heightM, TIMBER);
  spaced(lengthM - 1, 1.6).forEach((z, bay) => {
    mesh.newObject();
    for (let course = 0; course < Math.min(4, 1 + bay); course++)
      mesh.box(dice.jitter(0.2), course * 0.9, z, widthM - 1, 0.85, 1.45, shade(STRAW, dice.jitter(1.4)));
  });
  lantern(mesh, -widthM / 2 - 0.3, 3, 0, 7);
}

function tractor(mesh: MeshBuilder): void {
  const paint = material('red', 9);
  mesh.box(0, 0.7, -0.8, 1, 0.9, 2.2, paint, { taperM: 0.08 });
  mesh.box(0, 0.8, -1.92, 0.7, 0.6, 0.1, SOOT);
  mesh.box(0, 0.7, 0.9, 1.4, 0.9, 1.4, paint);
  mesh.box(0, 1.6, 0.9, 1.25, 0.95, 1.25, DARK_PANE);
  mesh.box(0, 2.55, 0.9, 1.6, 0.16, 1.6, WHITEWASH);
  mesh.rod([0.3, 1.5, -1.1], [0.3, 2.7, -1.1], 0.1, SOOT);
  for (const hand of BOTH_HANDS) {
    for (const [z, radiusM] of [
      [1, 0.95],
      [-1.3, 0.55],
    ]) {
      mesh.newObject();
      mesh.rod([hand * 0.7, radiusM, z], [hand * 1.2, radiusM, z], radiusM, SOOT, { sides: 10 });
      mesh.rod([hand * 1.2, radiusM, z], [hand * 1.26, radiusM, z], radiusM / 2, YELLOW, { sides: 8 });
    }
  }
}

function roundBales(mesh: MeshBuilder, thing: Thing): void {
  for (const z of spaced(thing.lengthM, 1.9)) {
    const y = thing.groundY(0, z) + 0.8;
    mesh.newObject();
    for (const hand of BOTH_HANDS)
      mesh.rod([0, y, z], [hand * 0.85, y, z], 0.9, STRAW, { sides: 10, top: shade(STRAW, -2) });
    mesh.rod([-0.1, y, z], [0.1, y, z], 0.94, TWINE, { sides: 10, top: null });
  }
}

function trough(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  mesh.box(0, -0.5, 0, widthM + 0.3, heightM + 0.5, lengthM, ASHLAR, { top: null });
  rim(mesh, [widthM + 0.3, heightM, lengthM], 0.12, COPING, POOL);
}

function scarecrow(mesh: MeshBuilder): void {
  const coat = material('lavender', 7);
  mesh.box(0, -0.3, 0, 0.16, 2.4, 0.16, TIMBER);
  mesh.box(0, 0.9, 0, 0.8, 1.1, 0.4, coat);
  mesh.box(0, 1.65, 0, 2.2, 0.3, 0.3, coat);
  mesh.ball(0, 2.25, 0, [0.3, 0.3, 0.3], material('fire', 9), { sides: 6, rings: 3 });
  mesh.cone(0, 2.45, 0, 0.55, 0.45, TIMBER, 6);
}

function standingCorn(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, dice } = thing;
  const ears = [material('gold', 12, 'leaf'), material('gold', 13, 'leaf'), material('soil', 13, 'leaf')];
  for (const row of spaced(widthM, 1.5)) {
    for (const along of spaced(lengthM, 0.8)) {
      const [x, z] = [row + dice.jitter(0.15), along + dice.jitter(0.2)];
      const isPoppy = dice.chance(0.02);
      mesh.sprite(x, thing.groundY(x, z) + 0.1, z, isPoppy ? 'blossom' : 'tallTuft', isPoppy ? COMB : dice.pick(ears));
    }
  }
}

/** Animals, each standing its own way somewhere across the thing's box. */
function herd(pitchM: number, animal: (mesh: MeshBuilder, thing: Thing) => void): Build {
  return (mesh, thing) => {
    for (const z of spaced(thing.lengthM, pitchM)) {
      const x = thing.dice.jitter(thing.widthM / 2);
      mesh.newObject();
      mesh.at(x, thing.groundY(x, z), z, thing.dice.jitter(3), () => animal(mesh, thing));
    }
  };
}

function cow(mesh: MeshBuilder, { dice }: Thing): void {
  const patches = dice.pick([SOOT, material('brick', 8)]);
  mesh.box(0, 0.7, 0, 0.95, 0.9, 2.1, WHITEWASH, { taperM: 0.08 });
  mesh.box(0, 0.8, dice.jitter(0.5), 1, 0.84, 0.8, patches, { taperM: 0.08 });
  mesh.box(0, dice.pick([0.3, 1.1]), -1.35, 0.5, 0.55, 0.75, patches);
  posts(mesh, 0.65, 1.6, -0.2, 0.7, WHITEWASH);
}

function hen(mesh: MeshBuilder, { dice }: Thing): void {
  mesh.ball(0, 0.3, 0, [0.22, 0.22, 0.32], dice.pick([WHITEWASH, material('brick', 11)]), { sides: 5, rings: 2 });
  mesh.box(0, 0.45, -0.25, 0.14, 0.2, 0.16, COMB);
}

export const FARMSTEAD: Kit = {
  hedge: { ...nearAndMid(hedge), far: block(material('leaf', 8, 'foliage')) },
  'farm-silo': atEveryDetail(silo),
  'hay-shed': atEveryDetail(hayShed),
  tractor: nearAndMid(tractor),
  'round-bales': nearAndMid(roundBales),
  trough: { near: trough, mid: block(ASHLAR) },
  scarecrow: { near: scarecrow },
  'standing-corn': { near: standingCorn },
  cattle: nearAndMid(herd(5, cow)),
  poultry: { near: herd(1.2, hen) },
};
