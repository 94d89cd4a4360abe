import { PI } from '../../../core/base/math.ts';
import { material, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { RampName } from '../../palette.ts';
import { atEveryDetail, BOTH_HANDS, nearAndMid, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { ASHLAR, COPING, CORD, DYES, SOOT, TIMBER, WHITEWASH } from '../materials.ts';
import { CRATE, lantern, wheel } from '../parts/clutter.ts';
import { canopy, door, panel } from '../parts/facade.ts';
import { casement, chimney, footY, roofedShell, windowBox, type Roof } from '../parts/pitched.ts';
import { POT_PLANT } from '../parts/rooftop.ts';
import { leafBall } from '../parts/shrubs.ts';

const STOREY_M = 3;
const RENDERS = [
  material('plaster', 13, 'stained'),
  material('plaster', 12, 'plaster'),
  material('gold', 13, 'stained'),
  material('adobe', 13, 'stained'),
  material('cloth', 14, 'stained'),
  material('stone', 12, 'masonry'),
  material('rock', 12, 'masonry'),
];
const PANTILES = [
  material('brick', 11, 'tiles'),
  material('cloth', 11, 'tiles'),
  material('brick', 12, 'tiles'),
  material('adobe', 9, 'tiles'),
];
const SHUTTERS = ['trim', 'pine', 'pine', 'wood', 'lavender'] as const;

export function pantiled(ends: Material, hip = 0, cover = PANTILES[0]): Roof {
  return { cover, ends, pitch: 0.45, hip, eavesM: 0.5 };
}

function ironBalcony(mesh: MeshBuilder, { dice }: Thing, x: number, y: number): void {
  mesh.box(x, y, 0.45, 2.4, 0.2, 0.9, COPING);
  mesh.wire([x - 1.15, y + 1, 0.9], [x + 1.15, y + 1, 0.9], 0, SOOT);
  for (const along of spaced(2.8, 0.56)) mesh.wire([x + along, y, 0.9], [x + along, y + 1, 0.9], 0, SOOT);
  windowBox(mesh, dice, x, y + 0.9, 1);
}

/** Bougainvillea, climbing a wall. */
function creeper(mesh: MeshBuilder, { dice, heightM }: Thing, x: number): void {
  const bloom = material(dice.pick(['lavender', 'red'] as const), 10, 'leaf');
  mesh.newObject();
  for (let y = 0; y < Math.min(heightM - 2, 4.5); y += 1.2) {
    leafBall(mesh, dice, [x + dice.jitter(0.6), y, 0], [1.2, 1.6, 0.7], material('pine', 11, 'leaf'), bloom);
  }
}

function facade(mesh: MeshBuilder, thing: Thing, spanM: number, paint: RampName, doorway: boolean): void {
  const { heightM, dice } = thing;
  const bays = spaced(spanM, 2.9);
  for (let floorY = 0; floorY + STOREY_M <= heightM; floorY += STOREY_M) {
    bays.forEach((x, bay) => {
      const overDoor = doorway && bay === bays.length >> 1;
      if (overDoor && floorY === 0) return door(mesh, x, paint);
      if (dice.chance(0.88)) casement(mesh, dice, x, floorY + 1.2, paint);
      if (floorY > 0 && dice.chance(overDoor ? 0.6 : 0.08)) ironBalcony(mesh, thing, x, floorY + 0.6);
    });
  }
  if (dice.chance(0.14)) creeper(mesh, thing, dice.pick(BOTH_HANDS) * (spanM / 2 - 1));
}

function townHouse(mesh: MeshBuilder, thing: Thing, isCafe: boolean): void {
  const { widthM, lengthM, dice } = thing;
  const wall = dice.pick(RENDERS);
  const ridgeY = roofedShell(mesh, thing, wall, pantiled(wall, dice.pick([0, 0, 1]), dice.pick(PANTILES)));
  if (thing.detail !== 'near') return;

  const paint = dice.pick(SHUTTERS);
  const fromY = footY(thing);
  chimney(mesh, [dice.jitter(widthM / 4), ridgeY + 0.6, dice.jitter(lengthM / 4)], wall);
  mesh.box(0, fromY, 0, widthM + 0.12, 0.7 - fromY, lengthM + 0.12, ASHLAR, { top: null });
  onWalls(mesh, widthM, lengthM, (spanM, side) => {
    facade(mesh, thing, spanM, paint, side === 0);
    if (side !== 0) return;
    if (isCafe) canopy(mesh, [0, 3.2, 0], spanM - 1.4, 2, dice.pick([...DYES, 'lavender']));
    else if (dice.chance(0.5)) lantern(mesh, -1.3, 2.4, 0.3, 5);
    for (const hand of BOTH_HANDS) if (dice.chance(0.5)) POT_PLANT(mesh, dice, hand * (spanM / 2 - 0.9), 0, 0.6);
  });
}

/** A table and stools under a striped parasol. */
function cafeTable(mesh: MeshBuilder, { dice }: Thing): void {
  const dye = material(dice.pick(DYES), 10);
  mesh.cylinder(0, 0, 0, 0.7, 0.9, WHITEWASH, { sides: 6 });
  for (const hand of BOTH_HANDS) mesh.box(hand * 1.2, 0, hand * 0.3, 0.55, 0.55, 0.55, TIMBER);
  mesh.wire([0, 0, 0], [0, 3.3, 0], 0, CORD);
  mesh.newObject();
  for (let gore = 0; gore < 8; gore++) {
    mesh.at(0, 0, 0, (gore * PI) / 4, () =>
      mesh.polygon(
        [
          [0, 3.2, 0],
          [-0.7, 2.5, 1.69],
          [0.7, 2.5, 1.69],
        ],
        gore % 2 === 0 ? dye : WHITEWASH,
      ),
    );
  }
}

/** A line of laundry along z. */
function washing(mesh: MeshBuilder, { lengthM, heightM, dice }: Thing): void {
  mesh.wire([0, heightM, -lengthM / 2], [0, heightM, lengthM / 2], 0.2, CORD);
  mesh.sway = 0.3;
  for (const z of spaced(lengthM - 1, 1.3)) {
    const cloth = material(dice.pick([...DYES, 'plaster', 'plaster', 'lavender']), 13, 'bright');
    const dropM = dice.between(0.8, 1.4);
    mesh.at(0, heightM - 0.15 - dropM, z, PI / 2, () => panel(mesh, [0, 0, 0], 0.95, dropM, cloth));
  }
}

/** A three-wheeled van with a load of crates. */
function van(mesh: MeshBuilder, { dice }: Thing): void {
  const paint = material(dice.pick(['trim', 'plaster', 'gold'] as const), 12);
  mesh.box(0, 0.3, -0.9, 1.5, 0.8, 1.4, paint);
  mesh.box(0, 1.1, -0.85, 1.4, 0.6, 1.2, material('trim', 4), { taperM: 0.12, top: paint });
  mesh.box(0, 0.45, 0.8, 1.7, 0.5, 2, paint, { top: TIMBER });
  CRATE(mesh, dice, 0, 0.9, 0.9, 0.85);
  for (const [x, z] of [
    [0, -1.4],
    [-0.85, 1.1],
    [0.85, 1.1],
  ])
    wheel(mesh, x, 0.35, z, 0.38, SOOT, WHITEWASH);
}

/** Coursed stone that follows the ground, under a row of upright copes. */
function dryWall(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, detail, dice } = thing;
  const bays = spaced(lengthM, detail === 'near' ? 1.3 : 6);
  for (const z of bays) {
    const standingM = heightM + 1 + dice.jitter(0.12);
    const top = material('rock', dice.pick([11, 12, 13]));
    mesh.box(
      dice.jitter(0.05),
      thing.groundY(0, z) - 1,
      z,
      widthM,
      standingM,
      lengthM / bays.length + 0.15,
      material('rock', 10, 'masonry'),
      { top },
    );
  }
}

export const HILL_TOWN: Kit = {
  'town-house': atEveryDetail((mesh, thing) => townHouse(mesh, thing, false)),
  cafe: atEveryDetail((mesh, thing) => townHouse(mesh, thing, true)),
  'cafe-table': nearAndMid(cafeTable),
  washing: { near: washing },
  van: nearAndMid(van),
  'dry-wall': nearAndMid(dryWall),
};
