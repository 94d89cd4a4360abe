import { HALF_PI, TAU } from '../../../../core/base/math.ts';
import type { Dice } from '../../../../core/maps/dice.ts';
import { material, shade, type Material } from '../../../material.ts';
import type { MeshBuilder } from '../../../mesh-builder.ts';
import type { Triple } from '../../../triples.ts';
import { BRAMBLE } from '../../flora.ts';
import { atEveryDetail, onWalls, spaced, type Kit, type Thing } from '../../kit.ts';
import { COPING, POOL, SOOT, ZINC } from '../../materials.ts';
import { door, merlons } from '../../parts/facade.ts';
import { hall, type Hall } from '../../parts/halls.ts';
import { ROCK } from '../../parts/rocks.ts';
import { FOAM, GREY_TIN, hipped, LIMESTONE, RED_BRICK, TAR } from './materials.ts';
import { clock, onFront } from './old-town.ts';
import { whiteWater } from './power.ts';

const MILL = { bayM: 3.3, storeyM: 3.4, pane: [1.5, 2.1], arched: true } as const;
const IN_BRICK = { ...MILL, wall: RED_BRICK, dressing: material('brick', 13) };
const IN_STONE = { ...MILL, wall: LIMESTONE, dressing: material('brick', 10) };

/** Five floors of spindles, in limestone dressed with brick or in brick alone. */
function cottonMill(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, detail, dice } = thing;
  const style: Hall = {
    ...dice.pick([IN_BRICK, IN_BRICK, IN_STONE]),
    pilasters: true,
    roof: hipped(material('rock', 9, 'tiles'), 0.35),
  };
  const ridgeY = hall(mesh, thing, style);
  if (detail === 'far') return;

  for (const x of spaced(widthM - 16, 8)) {
    mesh.newObject();
    mesh.box(x, ridgeY - 1, 0, 4.4, 1.8, 3, material('water', 11, 'grid'), { top: GREY_TIN });
    mesh.cylinder(x + 2, ridgeY - 2.4, -5, 0.45, 2, ZINC, { sides: 5, top: SOOT });
  }
}

/** A stair tower that holds the sprinklers' tank, and dresses as a campanile. */
function millTower(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail } = thing;
  hall(mesh, thing, { ...IN_BRICK, bayM: 4.5, storeyM: 4.4, roof: TAR });
  mesh.newObject();
  mesh.box(0, heightM - 4, 0, widthM + 1.2, 4.4, lengthM + 1.2, RED_BRICK, { top: COPING });
  mesh.box(0, heightM + 0.4, 0, widthM - 1.5, 5, lengthM - 1.5, material('trim', 9, 'tiles'), {
    taperM: widthM / 2 - 1.2,
  });
  if (detail === 'far') return;

  onWalls(mesh, widthM + 1.2, lengthM + 1.2, (spanM) => {
    clock(mesh, [0, heightM - 1.8, 0.1], 1.5);
    merlons(mesh, spanM, heightM + 0.4, RED_BRICK);
  });
  onFront(mesh, lengthM + 0.2, () => door(mesh, 0, 'trim', 2.4));
}

function millChimney(mesh: MeshBuilder, { widthM, heightM }: Thing): void {
  mesh.box(0, -1, 0, widthM + 0.6, 7, widthM + 0.6, RED_BRICK, { top: COPING });
  mesh.cylinder(0, 6, 0, widthM / 2, heightM - 6, RED_BRICK, { sides: 8, topRadiusM: widthM * 0.3, top: null });
  mesh.cylinder(0, heightM - 4, 0, widthM * 0.35, 0.5, COPING, { sides: 8 });
  mesh.cylinder(0, heightM - 1.4, 0, widthM * 0.3, 1.6, shade(RED_BRICK, -3), {
    sides: 8,
    topRadiusM: widthM * 0.42,
    top: SOOT,
  });
}

/** One storey under a sawtooth of north lights. */
function weavingShed(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const cover = dice.pick([GREY_TIN, material('brick', 9, 'planks'), material('trim', 8, 'planks')]);
  hall(mesh, thing, { ...dice.pick([IN_BRICK, IN_STONE]), storeyM: heightM, roof: cover });
  if (detail === 'far') return;

  const teeth = spaced(widthM, 6);
  const [halfX, halfZ, ridgeY] = [widthM / teeth.length / 2, lengthM / 2 - 0.2, heightM + 2.2];
  for (const x of teeth) {
    const tooth = (z: number): Triple[] => [
      [x - halfX, heightM, z],
      [x + halfX, ridgeY, z],
      [x + halfX, heightM, z],
    ];
    const [front, back] = [tooth(-halfZ), tooth(halfZ)];
    mesh.newObject();
    mesh.quad(front[0], front[1], back[1], back[0], cover);
    mesh.quad(front[1], front[2], back[2], back[1], material('water', 10, 'planks'));
    for (const end of [front, back]) mesh.polygon(end, RED_BRICK);
  }
  onFront(mesh, lengthM + 0.2, () => door(mesh, 0, 'trim', 3));
}

/** One bed of limestone, broken off at an uneven outline. */
function bed(mesh: MeshBuilder, dice: Dice, [halfX, topY, halfZ]: Triple, fromY: number, surface: Material): void {
  const corners = Array.from({ length: 7 }, (_, i) => {
    const [around, reach] = [((i + dice.jitter(0.25)) / 7) * TAU, dice.between(0.9, 1.15)];
    return [Math.cos(around) * halfX * reach, Math.sin(around) * halfZ * reach];
  });
  const loop = (y: number): Triple[] => corners.map(([x, z]) => [x, y, z]);
  mesh.newObject();
  mesh.loft(loop(fromY), loop(topY), shade(surface, -1), surface);
}

function limestone(dice: Dice): Material {
  return material('stone', dice.pick([11, 12, 12]), 'stained');
}

/** Steps of bare rock, with a trickle where the river used to fall. */
function fallsLedge(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, waterY, detail, dice } = thing;
  const steps = detail === 'far' ? 1 : Math.round(heightM / 0.8);
  for (let step = 0; step < steps; step++) {
    const spread = 0.66 - (0.3 * step) / steps;
    const size: Triple = [widthM * spread, waterY + ((step + 1) * heightM) / steps, lengthM * spread];
    bed(mesh, dice, size, waterY - 1, limestone(dice));
  }
  if (detail !== 'near') return;

  BRAMBLE(mesh, dice, dice.jitter(widthM / 4), waterY + heightM, 0);
  for (const turn of [0, 2 * HALF_PI]) {
    mesh.at(dice.jitter(3), waterY, 0, turn, () => {
      const [lipZ, footZ, y] = [-lengthM * 0.42, -lengthM * 0.75, heightM + 0.08];
      mesh.quad([-0.5, y, 0], [0.5, y, 0], [0.7, y, lipZ], [-0.7, y, lipZ], material('water', 11, 'trim'));
      mesh.quad([-0.7, y, lipZ], [0.7, y, lipZ], [1, 0, footZ], [-1, 0, footZ], FOAM);
      mesh.at(0, 0, footZ, 0, () => whiteWater(mesh, thing, 0.1, 3, 4));
    });
  }
}

/** Cracked pavement a hand above the water, with runnels between its slabs. */
function fallsSlabs(mesh: MeshBuilder, { widthM, lengthM, heightM, waterY, detail, dice }: Thing): void {
  const pitchM = detail === 'far' ? widthM : widthM / 2;
  for (const x of spaced(widthM, pitchM)) {
    for (const z of spaced(lengthM, pitchM)) {
      if (dice.chance(0.07)) continue;
      const size: Triple = [
        pitchM * dice.between(0.6, 0.85),
        waterY + heightM * dice.between(0.3, 1),
        pitchM * dice.between(0.6, 0.9),
      ];
      mesh.at(x + dice.jitter(1), 0, z + dice.jitter(1), 0, () => {
        bed(mesh, dice, size, waterY - 0.3, limestone(dice));
        if (detail !== 'near') return;
        // Moss and rain pools, in the hollows.
        const hollow = dice.pick([material('grass', 10, 'leaf'), material('grass', 11, 'leaf'), POOL]);
        if (dice.chance(0.55))
          bed(mesh, dice, [dice.between(1.4, 2.8), size[1] + 0.03, dice.between(1, 2)], size[1], hollow);
        if (dice.chance(0.3)) BRAMBLE(mesh, dice, -2, size[1], 1, dice.between(0.5, 0.9));
        if (dice.chance(0.5)) ROCK(mesh, dice, 1, size[1], 0, dice.between(0.3, 0.6));
      });
    }
  }
}

export const MILLS: Kit = {
  'cotton-mill': atEveryDetail(cottonMill),
  'mill-tower': atEveryDetail(millTower),
  'mill-chimney': atEveryDetail(millChimney),
  'weaving-shed': atEveryDetail(weavingShed),
  'falls-ledge': atEveryDetail(fallsLedge),
  'falls-slabs': atEveryDetail(fallsSlabs),
};
