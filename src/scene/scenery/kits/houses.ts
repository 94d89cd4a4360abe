import { HALF_PI } from '../../../core/base/math.ts';
import { material, withPattern, type Material } from '../../material.ts';
import type { MeshBuilder } from '../../mesh-builder.ts';
import type { RampName } from '../../palette.ts';
import { atEveryDetail, CORNERS, FOOTING_M, onWalls, spaced, type Kit, type Thing } from '../kit.ts';
import { DYES, FOUNDATION, GLAZE, LIT_PANE, TIMBER, WHITEWASH, ZINC } from '../materials.ts';
import { lantern, oddment } from '../parts/clutter.ts';
import { archway, balcony, canopy, door, framedWindow, merlons, panel } from '../parts/facade.ts';
import { rim } from '../parts/frames.ts';
import { cupola, POT_PLANT, ROOF_ITEMS } from '../parts/rooftop.ts';
import { OLEANDER } from '../parts/shrubs.ts';

type Finish = { wall: Material; roof: Material; plinth: Material; beams: boolean };

const WHITE: Finish = {
  wall: material('plaster', 12, 'plaster'),
  roof: material('stone', 12, 'stained'),
  plinth: material('trim', 10, 'plaster'),
  beams: false,
};
const OCHRE: Finish = { ...WHITE, wall: material('soil', 12, 'plaster'), plinth: FOUNDATION, beams: true };
const RED: Finish = { ...OCHRE, wall: material('adobe', 12, 'plaster'), roof: material('soil', 12, 'stained') };
const FINISHES = [WHITE, WHITE, { ...WHITE, roof: material('adobe', 12, 'stained') }, OCHRE, OCHRE, RED];

const PARAPET_M = 0.55;
const STOREY_M = 3;
/** What a roof's clutter comes to from afar. */
const ROOF_SPECKS = [ZINC, WHITEWASH, material('leaf', 11), material('cloth', 10)];
const TILE_BAND = material('trim', 10, 'trim');

/** Walls, plinth and a flat roof sunk behind its parapet. */
function shell(mesh: MeshBuilder, { widthM, lengthM, heightM, detail }: Thing, finish: Finish): void {
  const wall = detail === 'mid' ? withPattern(finish.wall, 'storeys') : finish.wall;
  const top = detail === 'far' ? finish.roof : null;
  mesh.box(0, -FOOTING_M, 0, widthM, FOOTING_M + heightM + PARAPET_M, lengthM, wall, { top });
  if (detail === 'far') return;

  rim(mesh, [widthM, heightM + PARAPET_M, lengthM], PARAPET_M, WHITEWASH, finish.roof);
  if (detail === 'near')
    mesh.box(0, -FOOTING_M, 0, widthM + 0.1, FOOTING_M + 0.8, lengthM + 0.1, finish.plinth, { top: null });
}

function house(mesh: MeshBuilder, thing: Thing, isShop: boolean): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const finish = dice.pick(FINISHES);
  const domed = dice.chance(0.06);
  shell(mesh, thing, finish);
  if (thing.detail === 'far') return;
  if (thing.detail === 'near') {
    const paint = dice.pick(['trim', 'trim', 'trim', 'cloth', 'wood'] as const);
    for (const [right, back] of CORNERS) {
      const [x, z] = [right * (widthM / 2 - 0.3), back * (lengthM / 2 - 0.3)];
      mesh.box(x, heightM + PARAPET_M, z, 0.6, 0.35, 0.6, finish.wall, { taperM: 0.12 });
    }
    onWalls(mesh, widthM, lengthM, (spanM, side) => {
      eaves(mesh, spanM, heightM, finish.beams && side % 2 === 1);
      openings(mesh, thing, spanM, side === 0, paint);
    });
    onWalls(mesh, widthM, lengthM, (spanM, side) => streetLife(mesh, thing, spanM, side === 0, isShop));
  }

  if (domed) cupola(mesh, heightM, Math.min(widthM, lengthM) * 0.35, thing.detail === 'near');
  else if (thing.detail === 'near') furnishRoof(mesh, thing);
  else mesh.box(dice.jitter(1.6), heightM, dice.jitter(1.6), 1.8, 1.6, 1.8, dice.pick(ROOF_SPECKS));
}

function eaves(mesh: MeshBuilder, spanM: number, heightM: number, beams: boolean): void {
  if (!beams) return panel(mesh, [0, heightM - 0.25, 0.05], spanM, 0.22, withPattern(WHITEWASH, 'trim'));
  for (const x of spaced(spanM - 0.6, 1.4))
    mesh.box(x, heightM - 0.45, 0.2, 0.28, 0.28, 0.45, withPattern(TIMBER, 'trim'));
}

function doorX(spanM: number): number {
  const bays = spaced(spanM, 2.9);
  return bays[bays.length >> 1];
}

function openings(mesh: MeshBuilder, { heightM, dice }: Thing, spanM: number, isFront: boolean, paint: RampName): void {
  for (let floorY = 0; floorY + STOREY_M <= heightM; floorY += STOREY_M) {
    for (const x of spaced(spanM, 2.9)) {
      if (isFront && floorY === 0 && x === doorX(spanM)) door(mesh, x, paint);
      else if (floorY > 0 && dice.chance(0.12)) balcony(mesh, x, floorY + 0.8, paint);
      else if (dice.chance(0.88)) framedWindow(mesh, dice, x, floorY + 1.35, paint);
    }
  }
}

/** What stands against a wall: an awning over a shop's door, goods, and plants. */
function streetLife(mesh: MeshBuilder, { dice }: Thing, spanM: number, isFront: boolean, isShop: boolean): void {
  if (!isFront) {
    if (dice.chance(0.14)) OLEANDER(mesh, dice, dice.jitter(spanM / 3), 0, 0.3, dice.between(0.7, 1.1));
    return;
  }
  const x = doorX(spanM);
  if (dice.chance(isShop ? 0.85 : 0.2)) canopy(mesh, [x * 0.6, 3.3, 0], Math.min(spanM - 1.6, 4.2), 2, dice.pick(DYES));
  else if (dice.chance(0.5)) lantern(mesh, x - 1.2, 2.4, 0.3, 5);
  oddment(mesh, dice, x + 1.3, 0, 0.6);
  if (dice.chance(0.5)) POT_PLANT(mesh, dice, -spanM / 2 + 0.8, 0, 0.6);
  else if (isShop) oddment(mesh, dice, x - 1.5, 0, 0.7);
}

function furnishRoof(mesh: MeshBuilder, { widthM, lengthM, heightM, dice }: Thing): void {
  const bare = Math.floor(dice.between(0, 4));
  CORNERS.forEach(([right, back], corner) => {
    if (corner === bare || (corner !== (bare + 2) % 4 && dice.chance(0.45))) return;
    const [x, z] = [right * (widthM / 2 - 1.85), back * (lengthM / 2 - 1.85)];
    dice.pick(ROOF_ITEMS)(mesh, dice, x, heightM, z, 1, dice.pick([0, HALF_PI]));
  });
}

/** A white cube with an arcade and a dome: a tomb when small, a mosque when large. */
function sanctuary(mesh: MeshBuilder, thing: Thing): void {
  const { widthM, lengthM, heightM, dice } = thing;
  const near = thing.detail === 'near';
  const large = widthM > 10;
  const tiles = large || dice.chance(0.5) ? GLAZE : material('plaster', 13, 'ribs');
  shell(mesh, thing, WHITE);
  if (near) {
    onWalls(mesh, widthM, lengthM, (spanM) => {
      panel(mesh, [0, heightM - 0.6, 0.05], spanM, 0.5, TILE_BAND);
      merlons(mesh, spanM, heightM + PARAPET_M - 0.2, WHITEWASH);
      door(mesh, 0, 'trim', large ? 2.2 : 1.3);
      for (const x of large ? spaced(spanM, 3) : []) {
        if (x !== 0) archway(mesh, [x, 1.2, 0.05], 1.9, 3.9, TILE_BAND);
        archway(mesh, [x, x === 0 ? 3.4 : 1.5, 0.1], 1.2, x === 0 ? 2 : 3.2, LIT_PANE);
      }
      if (large) mesh.lamp(0, 3, 2, 7, 0.8);
    });
  }
  if (large) mesh.cylinder(0, heightM, 0, widthM * 0.33, 1.6, WHITE.wall, { sides: 8, top: WHITEWASH });
  cupola(mesh, heightM + (large ? 1.6 : 0), widthM * (large ? 0.28 : 0.35), near, tiles);
  for (const [right, back] of large && near ? CORNERS : []) {
    mesh.at(right * (widthM / 2 - 2.1), 0, back * (lengthM / 2 - 2.1), 0, () => cupola(mesh, heightM, 1.2, true));
  }
}

function minaret(mesh: MeshBuilder, { widthM, heightM, detail }: Thing): void {
  const galleryY = heightM * 0.74;
  mesh.box(0, -FOOTING_M, 0, widthM - 0.4, galleryY + FOOTING_M, widthM - 0.4, WHITE.wall);
  mesh.box(0, galleryY, 0, widthM / 2, heightM - galleryY - 1.6, widthM / 2, WHITE.wall);
  cupola(mesh, heightM - 1.6, widthM / 4, detail === 'near');
  if (detail !== 'near') return;

  mesh.box(0, galleryY, 0, widthM + 0.2, 0.5, widthM + 0.2, WHITEWASH);
  onWalls(mesh, widthM - 0.4, widthM - 0.4, (spanM) => {
    panel(mesh, [0, galleryY - 1.5, 0.05], spanM, 1.1, material('trim', 11, 'grid'));
    for (let y = 3; y < galleryY - 3; y += 3.4) archway(mesh, [0, y, 0.05], 0.9, 1.9, LIT_PANE);
  });
  onWalls(mesh, widthM + 0.2, widthM + 0.2, (spanM) => merlons(mesh, spanM, galleryY + 0.5, WHITEWASH));
}

export const HOUSES: Kit = {
  house: atEveryDetail((mesh, thing) => house(mesh, thing, false)),
  shop: atEveryDetail((mesh, thing) => house(mesh, thing, true)),
  mosque: atEveryDetail(sanctuary),
  shrine: atEveryDetail(sanctuary),
  minaret: atEveryDetail(minaret),
};
