import { TAU } from '../../../core/base/math.ts';
import { material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { Triple } from '../../triples.ts';
import { BOTH_HANDS, FOOTING_M, nearAndMid, spaced, type Kit, type Thing } from '../kit.ts';
import { ASHLAR, COPING, CORD, IRON, MUD, POOL, TIMBER, WHITEWASH, ZINC } from '../materials.ts';
import { oddment } from '../parts/clutter.ts';
import { panel } from '../parts/facade.ts';
import { trestle } from '../parts/frames.ts';

const STRAW = material('gold', 12, 'planks');

function hay(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  mesh.cylinder(0, -0.4, 0, widthM / 2, heightM, STRAW, { top: null, sides: 8 });
  mesh.dome(0, heightM - 0.4, 0, [widthM * 0.54, 1.1, widthM * 0.54], STRAW);
  mesh.wire([0, heightM, 0], [0, heightM + 1.4, 0], 0, TIMBER);
}

function crops(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, dice } = thing;
  const greens = [material('leaf', 12, 'leaf'), material('grass', 12, 'leaf'), material('dry', 13, 'leaf')];
  const sown = [dice.pick(greens), dice.pick(greens)];
  for (const x of spaced(widthM - 1, 1.6)) {
    for (const z of spaced(lengthM - 1, 0.9)) {
      if (dice.chance(0.93)) mesh.sprite(x, thing.groundY(x, z) + 0.1, z, 'crop', sown[x < 0 ? 0 : 1]);
    }
  }
}

/** A mud tower for pigeons, bristling with perches. */
function dovecote(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  const shoulderY = heightM - 1.4;
  mesh.cylinder(0, -FOOTING_M, 0, widthM / 2, shoulderY + FOOTING_M, MUD, { topRadiusM: 1.3, top: null });
  mesh.dome(0, shoulderY, 0, [1.4, 1.6, 1.4], WHITEWASH, { sides: 10 });
  for (let perch = 0; perch < 24; perch++) {
    const y = 3 + (perch % 3) * 1.3;
    const outM = 1.77 - (perch % 3) * 0.15;
    mesh.at(0, 0, 0, (perch / 24) * TAU, () => {
      panel(mesh, [0, y, outM + 0.1], 0.4, 0.45, material('adobe', 3, 'trim'));
      mesh.wire([0, y, outM], [0, y, outM + 0.7], 0, TIMBER);
    });
  }
}

/** A point on a wheel that stands in the plane of y and z. */
function onWheel(x: number, hubY: number, radiusM: number, turns: number): Triple {
  return [x, hubY + Math.sin(turns * TAU) * radiusM, Math.cos(turns * TAU) * radiusM];
}

function windPump(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  trestle(mesh, widthM, 0.4, heightM - 1, IRON);
  mesh.newObject();
  for (let blade = 0; blade < 10; blade++) {
    const at = (radiusM: number, part: number): Triple => onWheel(-0.6, heightM - 1, radiusM, (blade + part) / 10);
    mesh.quad(at(0.4, 0), at(1.9, 0), at(1.9, 0.65), at(0.4, 0.65), blade % 2 === 0 ? WHITEWASH : ZINC);
  }
  mesh.polygon(
    [
      [0, heightM - 1, 0],
      [2.6, heightM - 0.3, 0],
      [2.6, heightM - 1.7, 0],
    ],
    material('cloth', 10),
  );
  mesh.cylinder(2, -0.4, 1, 1.3, 1, ZINC, { top: POOL });
}

/** A wheel that lifts river water, on a stone pier. */
function waterWheel(mesh: MeshBuilder, { lengthM, waterY }: Thing): void {
  const radiusM = lengthM / 2;
  const hubY = waterY + radiusM - 0.7;
  for (const x of [-1.6, 1.6])
    mesh.box(x, waterY - 1.5, 0, 1.2, radiusM + 1, 2.6, ASHLAR, { taperM: 0.2, top: COPING });
  mesh.newObject();
  mesh.rod([-1.8, hubY, 0], [1.8, hubY, 0], 0.35, TIMBER);
  for (let spoke = 0; spoke < 16; spoke++) {
    const at = (x: number, outM: number, part = 0): Triple => onWheel(x, hubY, outM, (spoke + part) / 16);
    mesh.quad(
      at(-0.7, radiusM - 0.6),
      at(0.7, radiusM - 0.6),
      at(0.7, radiusM + 0.4),
      at(-0.7, radiusM + 0.4),
      material('wood', 12),
    );
    for (const x of [-0.6, 0.6]) {
      mesh.quad(
        at(x, radiusM - 0.55),
        at(x, radiusM),
        at(x, radiusM, 1),
        at(x, radiusM - 0.55, 1),
        material('wood', 11),
      );
      if (spoke % 2 === 0) mesh.wire(at(x, 0), at(x, radiusM), 0, TIMBER);
    }
  }
}

/** Striped goat hair slung over poles, open at the front on a rug. */
function nomadTent(mesh: MeshBuilder, { widthM, lengthM, dice }: Thing): void {
  const dye = dice.pick([material('cloth', 8), material('wood', 7), material('plaster', 11)]);
  const strips = spaced(widthM, 0.9);
  const halfM = widthM / strips.length / 2;
  const cloth = (x: number, z: number, y: number): Triple => [
    x,
    y * (0.86 - 0.14 * Math.cos((x / widthM) * 2 * TAU)),
    z,
  ];
  strips.forEach((x, i) => {
    const surface = i % 3 === 1 ? WHITEWASH : dye;
    const [left, right] = [x - halfM, x + halfM];
    mesh.quad(
      cloth(left, -lengthM / 2, 2),
      cloth(right, -lengthM / 2, 2),
      cloth(right, 0, 2.9),
      cloth(left, 0, 2.9),
      surface,
    );
    mesh.quad(
      cloth(left, lengthM / 2, 0),
      cloth(right, lengthM / 2, 0),
      cloth(right, 0, 2.9),
      cloth(left, 0, 2.9),
      surface,
    );
  });
  for (const hand of BOTH_HANDS) {
    const corner = cloth((hand * widthM) / 2, -lengthM / 2, 2);
    mesh.wire([corner[0], 0, corner[2]], corner, 0, TIMBER);
    mesh.wire(corner, [corner[0] + hand * 1.2, 0, corner[2] - 1.2], 0, CORD);
    oddment(mesh, dice, hand * dice.between(2, 3.5), 0, -lengthM / 2 - 0.8);
  }
  mesh.box(0, 0, -lengthM / 2 - 0.4, 2.8, 0.15, 2.4, material('gold', 11, 'trim'));
  mesh.lamp(0, 1, -lengthM / 2, 6, 0.9);
}

export const FARM: Kit = {
  hay: nearAndMid(hay),
  crops: { near: crops },
  dovecote: nearAndMid(dovecote),
  'wind-pump': nearAndMid(windPump),
  'water-wheel': nearAndMid(waterWheel),
  'nomad-tent': nearAndMid(nomadTent),
};
