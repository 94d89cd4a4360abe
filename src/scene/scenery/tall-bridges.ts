// As in bridges.ts, each function draws the half of a bridge that runs along +z from its middle.

import { deckY } from '../../core/terrain/create-terrain.ts';
import type { Deck } from '../../core/terrain/features.ts';
import type { Detail } from '../description.ts';
import { material } from '../material.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import type { Triple } from '../triples.ts';
import { masonrySpan, ROADWAY, strip } from './bridges.ts';
import { BOTH_HANDS } from './kit.ts';
import { ASHLAR, CEMENT, COPING } from './materials.ts';
import { lampPost } from './parts/clutter.ts';

const GREAT_ARCH = { halfSpanM: 13, springY: 4, crownM: 1.5 };
const GIRDER = { bays: 5, heightM: 4.2, paint: material('trim', 9) };

/** One great arch under a cobbled hump, for a deck high over a gorge. */
export function archBridge(mesh: MeshBuilder, deck: Deck, detail: Detail): void {
  const { halfSpanM, springY, crownM } = GREAT_ARCH;
  const riseM = deckY(deck, 0) - crownM - springY;
  const soffitY = (alongM: number): number =>
    alongM > halfSpanM + 0.01 ? -2 : springY + riseM * Math.sqrt(Math.max(0, 1 - (alongM / halfSpanM) ** 2));
  masonrySpan(mesh, deck, detail, { soffitY, roadway: material('stone', 10, 'masonry'), lined: false });
  if (detail === 'far') return;

  for (const hand of BOTH_HANDS) {
    const x = (hand * deck.widthM) / 2;
    mesh.newObject();
    mesh.box(x, -2, halfSpanM + 2.2, 4.4, deck.y - 1, 4, ASHLAR, { taperM: 0.7, top: COPING });
    for (const z of [halfSpanM / 2, halfSpanM + 2.2, deck.lengthM / 2]) {
      const y = deckY(deck, z);
      mesh.box(x + hand * 0.3, y - 3.5, z, 1.6, 5, 1.6, ASHLAR, { top: COPING });
      if (z === halfSpanM + 2.2) mesh.cone(x + hand * 0.3, y + 1.5, z, 0.9, 2.6, COPING, 4);
      else lampPost(mesh, x + hand * 0.3, y + 1.5, z, 2.6);
    }
  }
}

/** A road between two open steel trusses, on concrete piers. */
export function girderBridge(mesh: MeshBuilder, deck: Deck, detail: Detail): void {
  const { bays, heightM, paint } = GIRDER;
  const [endM, sideM] = [deck.lengthM / 2, deck.widthM / 2];
  strip(mesh, deck, [-sideM, sideM, 0.04], 0, endM, ROADWAY);
  if (detail === 'far') return;

  for (let z = 1; z < endM - 2; z += 4)
    strip(mesh, deck, [-0.14, 0.14, 0.08], z, z + 2, material('plaster', 12, 'trim'));
  mesh.box(0, -2.5, 0.6, deck.widthM + 3, deck.y + 2, 1.2, CEMENT);
  mesh.box(0, -2.5, endM - 3, deck.widthM + 2, deck.y + 2.4, 7, CEMENT);
  for (const hand of BOTH_HANDS) {
    const x = hand * sideM;
    const foot = (bay: number): Triple => [x, deck.y + 0.4, ((endM - 1) * bay) / bays];
    const head = (bay: number): Triple => [x, deck.y + heightM - 0.3 * (bay - 2) ** 2, foot(bay + 0.5)[2]];
    mesh.newObject();
    mesh.box(x, deck.y - 0.8, endM / 2, 0.7, 1.5, endM, paint);
    for (let bay = 0; bay < bays; bay++) {
      for (const toe of [bay, bay + 1]) mesh.rod(foot(toe), head(bay), 0.2, paint, { top: null });
      if (bay > 0) mesh.rod(head(bay - 1), head(bay), 0.3, paint, { top: null });
    }
    mesh.box(x, deck.y - 1, endM, 1.4, 2.4, 1.4, material('gold', 12, 'planks'), { top: CEMENT });
    lampPost(mesh, x, deck.y + 1.4, endM, 3);
  }
}
