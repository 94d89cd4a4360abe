import { TAU } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { BRAMBLE, FERN } from '../flora.ts';
import { atEveryDetail, block, BOTH_HANDS, nearAndMid, spaced, type Kit, type Piece, type Thing } from '../kit.ts';
import { BOARDS, SOOT, TIMBER } from '../materials.ts';
import { ladder, posts, trestle } from '../parts/frames.ts';
import { ROCK } from '../parts/rocks.ts';
import { overEllipse, rooted } from '../parts/thickets.ts';
import { ASPEN, COPPER_BEECH, FIR, OAK, standing, type Tree } from '../parts/trees.ts';

const BARK = material('wood', 7);
const HEARTWOOD = material('wood', 14);
const MOSS = material('leaf', 10, 'foliage');
const GRANITE = material('concrete', 10, 'stained');

/** Trees over brambles and ferns. They are smaller toward the rim, so that paths and men stay in view. */
function wood(trees: readonly Tree[]): Piece {
  return atEveryDetail((mesh, thing) => {
    const { detail, dice } = thing;
    overEllipse(thing, 6.5, (x, y, z, outward) => {
      dice.pick(trees)[detail](mesh, dice, x, y, z, (1.2 - outward * 0.36) * dice.between(0.85, 1.15));
    });
    if (detail !== 'near') return;

    const bushes = Math.round(thing.widthM * 0.45);
    for (let bush = 0; bush < bushes; bush++) {
      const around = ((bush + dice.jitter(0.4)) / bushes) * TAU;
      const [x, z] = [Math.cos(around) * thing.widthM * 0.46, Math.sin(around) * thing.lengthM * 0.46];
      rooted(mesh, thing, bush % 3 === 0 ? BRAMBLE : FERN, x, z, dice.between(0.9, 1.4));
    }
  });
}

function log(mesh: MeshBuilder, from: Triple, to: Triple, radiusM: number, tones = 0): void {
  mesh.newObject();
  mesh.rod(from, to, radiusM, shade(BARK, tones), { sides: 6, top: HEARTWOOD });
}

function logPile(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  for (let tier = 0; tier < 3 && widthM - tier * 0.75 > 0.5; tier++) {
    for (const x of spaced(widthM - tier * 0.75, 0.75)) {
      const [y, slipM] = [0.3 + tier * 0.6, dice.jitter(0.4)];
      log(mesh, [x, y, slipM - lengthM / 2], [x, y, slipM + lengthM / 2], 0.4, dice.between(0, 3));
    }
  }
}

function fallenTree(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, dice } = thing;
  const on = (z: number): Triple => [0, thing.groundY(0, z) + 0.5, z];
  log(mesh, on(-lengthM / 2), on(lengthM / 2), 0.6, 1);
  for (const z of spaced(lengthM - 2, 2.4)) {
    const [, y] = on(z);
    mesh.dome(0, y + 0.3, z + dice.jitter(0.6), [0.55, 0.4, 0.8], MOSS, { sides: 5, rings: 1 });
    mesh.rod(on(z), [dice.jitter(1.4), y + 1.3, z + 0.5], 0.14, BARK, { sides: 3 });
  }
  rooted(mesh, thing, FERN, 1.2, dice.jitter(2));
}

function stump(mesh: MeshBuilder, { widthM }: Thing): void {
  mesh.cylinder(0, -0.5, 0, widthM * 0.55, 1.3, BARK, { sides: 7, topRadiusM: widthM * 0.36, top: HEARTWOOD });
}

function menhir(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, dice } = thing;
  mesh.tilted(dice.jitter(0.1), dice.jitter(0.1), () =>
    mesh.box(0, -0.6, 0, widthM * 1.25, dice.between(3.6, 5.2), widthM * 0.8, GRANITE, { taperM: 0.3, top: MOSS }),
  );
  rooted(mesh, thing, FERN, 1, 0.6, 0.8);
}

function toppledStone(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  mesh.tilted(0.06, dice.jitter(0.12), () =>
    mesh.box(0, -0.4, 0, widthM, heightM + 0.3, lengthM, GRANITE, { taperM: 0.3 }),
  );
  mesh.dome(0.2, heightM - 0.2, dice.jitter(1), [0.8, 0.25, 1.3], MOSS, { sides: 6, rings: 1 });
  rooted(mesh, thing, ROCK, widthM * 0.7, dice.jitter(2), 0.5);
}

/** A capstone on four uprights. */
function dolmen(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  for (const hand of BOTH_HANDS) {
    for (const end of BOTH_HANDS)
      mesh.box(hand * widthM * 0.33, -0.5, end * lengthM * 0.25, 1.3, heightM, lengthM * 0.4, GRANITE, {
        taperM: 0.15,
      });
  }
  mesh.newObject();
  mesh.ball(0, heightM - 0.2, 0, [widthM * 0.66, 0.8, lengthM * 0.66], shade(GRANITE, 1), { sides: 7, roundness: 0.6 });
  mesh.dome(0.5, heightM + 0.45, 0.4, [1.4, 0.3, 1.7], MOSS, { sides: 6, rings: 1 });
}

/** A cabin on stilts, to watch for fires over the treetops. */
function fireTower(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const floorY = heightM - 4;
  trestle(mesh, widthM, widthM * 0.6, floorY, material('wood', 11));
  ladder(mesh, 0, widthM * 0.42, floorY, BOARDS);
  mesh.box(0, floorY, 0, widthM * 0.8, 1.2, widthM * 0.8, BOARDS, { top: TIMBER });
  posts(mesh, widthM * 0.75, widthM * 0.75, floorY, floorY + 2.8, TIMBER);
  mesh.box(0, floorY + 2.7, 0, widthM, 1.6, widthM, material('cloth', 9, 'tiles'), { taperM: widthM / 2 - 0.1 });
  mesh.lamp(0, floorY + 2, 0, 8);
}

/** The broken shell of a round tower, with a tree growing in it. */
function brokenTower(mesh: MeshBuilder, { widthM, heightM, detail, dice }: Thing): void {
  for (let stave = 0; stave < 12; stave++) {
    const standingM = heightM * (0.6 + 0.22 * Math.cos((stave / 12) * TAU) + dice.jitter(0.06));
    mesh.at(0, 0, 0, (stave / 12) * TAU, () => {
      mesh.box(0, -1, widthM * 0.47, widthM * 0.3, standingM, 0.9, material('concrete', 10, 'masonry'), { top: MOSS });
      if (stave % 3 === 0) mesh.box(0, 3.6, widthM * 0.47, 0.6, 1.6, 1, material('steel', 3, 'trim'));
      if (stave % 4 === 1)
        mesh.dome(0, 0, widthM * 0.53, [1.2, dice.between(3, 6), 0.6], shade(MOSS, -2), { sides: 5 });
    });
  }
  ASPEN[detail](mesh, dice, 0, 3, 0);
}

/** A ring of stones round a fire, with a pot slung over it. */
function campfire(mesh: MeshBuilder, { dice }: Thing): void {
  for (let stone = 0; stone < 8; stone++) mesh.at(0, 0, 0, (stone / 8) * TAU, () => ROCK(mesh, dice, 0, 0, 1.2, 0.35));
  for (let leg = 0; leg < 3; leg++)
    mesh.at(0, 0, 0, (leg / 3) * TAU, () => mesh.wire([0, 0, 1.4], [0, 2.4, 0], 0, TIMBER));
  mesh.cone(0, 0, 0, 0.7, 1, material('fire', 8, 'glow'), 5);
  mesh.cylinder(0, 1.1, 0, 0.35, 0.45, SOOT, { sides: 6 });
  mesh.lamp(0, 1, 0, 10);
}

/** Split rails between posts, along z. */
function railFence(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM } = thing;
  const bays = spaced(lengthM, 2.2);
  const halfM = lengthM / bays.length / 2;
  const on = (z: number, upM: number): Triple => [0, thing.groundY(0, z) + upM, z];
  for (const z of bays) {
    for (const end of BOTH_HANDS) mesh.rod(on(z + end * halfM, -0.3), on(z + end * halfM, 1.3), 0.16, TIMBER);
    for (const upM of [0.5, 1])
      mesh.rod(on(z - halfM, upM), on(z + halfM, upM), 0.12, material('wood', 13), { sides: 3, top: null });
  }
}

export const WOODS: Kit = {
  'oak-wood': wood([OAK, OAK, OAK, OAK, OAK, OAK, ASPEN, FIR]),
  'fir-wood': wood([FIR, FIR, FIR, FIR, FIR, FIR, FIR, ASPEN]),
  'beech-wood': wood([COPPER_BEECH, COPPER_BEECH, ASPEN, OAK]),
  oak: standing(OAK),
  fir: standing(FIR),
  aspen: standing(ASPEN),
  'copper-beech': standing(COPPER_BEECH),
  'log-pile': { near: logPile, mid: block(BARK) },
  'fallen-tree': { near: fallenTree, mid: block(BARK) },
  'camp-pot': { near: campfire },
  stump: { near: stump },
  'mossy-menhir': nearAndMid(menhir),
  'toppled-stone': nearAndMid(toppledStone),
  dolmen: nearAndMid(dolmen),
  'fire-tower': nearAndMid(fireTower),
  'broken-tower': atEveryDetail(brokenTower),
  'rail-fence': { near: railFence },
};
