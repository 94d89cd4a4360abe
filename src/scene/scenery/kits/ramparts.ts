import { HALF_PI, PI } from '../../../core/base/math.ts';
import { material, shade } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { block, BOTH_HANDS, FOOTING_M, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { ASHLAR, COPING, FOUNDATION, LIT_PANE, MUD } from '../materials.ts';
import { lantern, oddment } from '../parts/clutter.ts';
import { archway, merlons, panel } from '../parts/facade.ts';
import { BRICKBAT, PALE_STONE } from '../parts/rocks.ts';
import { BUSH, OLEANDER } from '../parts/shrubs.ts';

const CREST = shade(MUD, 1);
const WALK = material('soil', 11, 'stained');
const RECESS = material('adobe', 5, 'trim');

function townWall(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const walkY = heightM - 0.7;
  mesh.box(0, -FOOTING_M, 0, widthM - 0.3, walkY + FOOTING_M, lengthM, MUD, { top: WALK });
  mesh.box(0, -FOOTING_M, 0, widthM + 0.2, FOOTING_M + 1, lengthM, FOUNDATION, { taperM: 0.08 });
  onWalls(mesh, widthM - 0.3, lengthM, (spanM, side) => {
    if (side % 2 === 0) return;
    panel(mesh, [0, walkY - 0.7, 0.05], spanM, 0.2, material('adobe', 13, 'trim'));
    merlons(mesh, spanM, walkY, CREST);
    for (const x of spaced(spanM, 4)) panel(mesh, [x, walkY - 2, 0.05], 0.3, 0.8, RECESS);
    if (dice.chance(0.6))
      dice.pick([BUSH, OLEANDER])(mesh, dice, dice.jitter(spanM / 2), 0, 0.6, dice.between(0.7, 1.2));
    if (dice.chance(0.4)) oddment(mesh, dice, dice.jitter(spanM / 2), 0, 0.8);
    if (dice.chance(0.5)) BRICKBAT(mesh, dice, dice.jitter(spanM / 2), 0, 0.8, 0.4);
  });
}

function tower(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing, banner: boolean): void {
  const [topWidthM, topLengthM] = [widthM - 0.8, lengthM - 0.8];
  mesh.box(0, -FOOTING_M, 0, widthM, heightM + FOOTING_M - 0.5, lengthM, MUD, { taperM: 0.4, top: null });
  mesh.box(0, -FOOTING_M, 0, widthM + 0.25, FOOTING_M + 1.1, lengthM + 0.25, FOUNDATION, { taperM: 0.1 });
  mesh.box(0, heightM - 0.5, 0, topWidthM + 0.5, 0.5, topLengthM + 0.5, CREST, { top: WALK });
  onWalls(mesh, topWidthM + 0.5, topLengthM + 0.5, (spanM, side) => {
    merlons(mesh, spanM + 0.5, heightM, CREST);
    for (const x of spaced(spanM - 1.6, 1)) {
      mesh.polygon(
        [
          [x - 0.32, heightM - 1.7, -0.14],
          [x + 0.32, heightM - 1.7, -0.14],
          [x, heightM - 0.9, -0.16],
        ],
        RECESS,
      );
    }
    archway(mesh, [0, heightM - 3.5, -0.04], 0.65, 1.35, LIT_PANE);
    if (!banner || side % 2 === 1) return;

    const hem: Triple[] = [
      [0.7, 2.2, 0.2],
      [0, 1.6, 0.24],
      [-0.7, 2.2, 0.2],
    ];
    mesh.polygon([[-0.7, 4.8, 0.1], [0.7, 4.8, 0.1], ...hem], material('cloth', 8, 'bright'));
    panel(mesh, [0, 3.2, 0.25], 0.55, 0.8, material('gold', 12, 'bright'));
  });
}

/** A wall across x, pierced by an arch that a tank clears, with striped arch stones on both faces. */
function gateArch(mesh: MeshBuilder, { widthM, lengthM, heightM }: Thing): void {
  const slices = 16;
  const soffit = (slice: number, z: number, outM = 0): Triple => {
    const around = (slice / slices) * PI;
    return [Math.cos(around) * (widthM / 2 + 0.4 + outM), 3.2 + Math.sin(around) * (heightM - 4.6 + outM), z];
  };
  mesh.box(0, heightM - 0.5, 0, widthM + 1, 0.5, lengthM + 0.3, CREST, { top: WALK });
  for (let slice = 0; slice < slices; slice++) {
    const halfM = lengthM / 2;
    mesh.quad(soffit(slice, -halfM), soffit(slice + 1, -halfM), soffit(slice + 1, halfM), soffit(slice, halfM), MUD);
    for (const face of BOTH_HANDS) {
      const [from, to] = [soffit(slice, face * halfM), soffit(slice + 1, face * halfM)];
      mesh.quad(from, to, [to[0], heightM - 0.5, to[2]], [from[0], heightM - 0.5, from[2]], MUD);
      const z = face * (halfM + 0.06);
      const stone = material(slice % 2 === 0 ? 'trim' : 'plaster', 12, 'trim');
      mesh.quad(soffit(slice, z), soffit(slice + 1, z), soffit(slice + 1, z, 0.7), soffit(slice, z, 0.7), stone);
    }
  }
  onWalls(mesh, widthM, lengthM + 0.3, (spanM, side) => {
    if (side % 2 === 1) return;
    merlons(mesh, spanM, heightM, CREST);
    for (const hand of BOTH_HANDS) lantern(mesh, hand * (spanM / 2 - 0.1), 3, 0.8, 8);
  });
}

function mudWall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const bays = spaced(lengthM, 2);
  for (const z of bays) {
    const standingM = heightM * (dice.chance(0.2) ? 0.7 : 1);
    mesh.box(0, thing.groundY(0, z) - 0.5, z, widthM, standingM + 0.5, lengthM / bays.length + 0.1, MUD, {
      taperM: 0.08,
      top: CREST,
    });
  }
  BRICKBAT(mesh, dice, 0.7, 0, dice.jitter(lengthM / 2), 0.4);
}

/** Two courses of dry stones that follow the ground. */
function stoneWall(mesh: MeshBuilder, thing: Thing): void {
  const { lengthM, dice } = thing;
  for (const z of spaced(lengthM, 1.1)) {
    PALE_STONE(mesh, dice, dice.jitter(0.1), thing.groundY(0, z), z, dice.between(0.58, 0.74));
    if (dice.chance(0.7)) PALE_STONE(mesh, dice, 0, thing.groundY(0, z) + 0.55, z + 0.5, dice.between(0.42, 0.55));
  }
}

function ruin(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const bays = spaced(lengthM, 1.2);
  for (const z of bays) {
    const standingM = heightM * (0.85 - (0.5 * z) / lengthM + dice.jitter(0.18));
    mesh.box(0, -FOOTING_M, z, widthM, standingM + FOOTING_M, lengthM / bays.length, ASHLAR, { top: COPING });
  }
  for (const turn of [HALF_PI, -HALF_PI]) {
    mesh.at(0, 0, -1, turn, () => archway(mesh, [0, 0.3, widthM / 2 + 0.04], 1.1, 1.8, material('stone', 4, 'trim')));
  }
  for (let i = 0; i < 5; i++)
    PALE_STONE(mesh, dice, dice.jitter(2), 0, dice.jitter(lengthM * 0.6), dice.between(0.3, 0.6));
  BUSH(mesh, dice, -1, 0, dice.jitter(lengthM / 2), 0.8);
}

function column(mesh: MeshBuilder, { heightM, dice }: Thing): void {
  const marble = material('stone', 13, 'planks');
  mesh.box(0, -0.5, 0, 1.3, 0.9, 1.3, COPING);
  mesh.cylinder(0, 0.4, 0, 0.5, heightM - 0.4, marble, { sides: 6, topRadiusM: 0.44 });
  if (heightM > 3.6) mesh.box(0, heightM, 0, 1.25, 0.4, 1.25, COPING);
  else mesh.rod([1.2, 0.3, dice.jitter(1)], [3, 0.3, dice.jitter(1.5)], 0.46, COPING, { sides: 6 });
}

const MASS = block(MUD, WALK);

export const RAMPARTS: Kit = {
  'town-wall': { near: townWall, mid: MASS, far: MASS },
  tower: { ...nearAndMid((mesh, thing) => tower(mesh, thing, false)), far: MASS },
  'gate-tower': { ...nearAndMid((mesh, thing) => tower(mesh, thing, true)), far: MASS },
  'gate-arch': nearAndMid(gateArch),
  'mud-wall': { near: mudWall, mid: block(MUD, CREST) },
  'stone-wall': { near: stoneWall, mid: block(ASHLAR) },
  ruin: { near: ruin, mid: block(ASHLAR) },
  column: nearAndMid(column),
};
