// As in bridges.ts, each function draws the half of a level deck that runs along +z from its middle.

import { HALF_PI } from '../../core/base/math.ts';
import type { Dice } from '../../core/maps/dice.ts';
import type { Deck } from '../../core/terrain/features.ts';
import type { Detail } from '../description.ts';
import { material, shade, withPattern, type Material } from '../material.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import type { Triple } from '../triples.ts';
import { ROADWAY, strip } from './bridges.ts';
import { BOTH_HANDS, spaced } from './kit.ts';
import { GREEN_TIN, LIMESTONE, LINE, STUCCO } from './kits/narva/materials.ts';
import { whiteWater } from './kits/narva/power.ts';
import { streetLamp } from './kits/narva/streets.ts';
import { CEMENT, COPING, IRON, LANTERN, ZINC } from './materials.ts';
import { panel } from './parts/facade.ts';

const BED_Y = -3;
const TRUSS = { bays: 7, heightM: 10, paint: material('blue', 11) };

/** Distances along a half, about `pitchM` apart. */
function stations({ lengthM }: Deck, pitchM: number): number[] {
  return spaced(lengthM / 2, pitchM).map((alongM) => alongM + lengthM / 4);
}

/** Draws on each edge of a deck, with x along it from `alongM` and +z pointing out. */
function onEdges(mesh: MeshBuilder, deck: Deck, alongM: number, draw: (hand: number) => void): void {
  for (const hand of BOTH_HANDS) mesh.at((hand * deck.widthM) / 2, 0, alongM, -hand * HALF_PI, () => draw(hand));
}

/** A carriageway between pavements, railings and lamps. */
function roadDeck(mesh: MeshBuilder, deck: Deck, detail: Detail, railing: Material): void {
  const [endM, sideM] = [deck.lengthM / 2, deck.widthM / 2];
  mesh.box(0, deck.y - 1, endM / 2, deck.widthM + 1, 1.04, endM, CEMENT, { top: ROADWAY });
  mesh.box(0, BED_Y, endM - 6, deck.widthM + 0.6, deck.y - BED_Y - 0.5, 12, LIMESTONE);
  if (detail === 'far') return;

  for (const z of stations(deck, 4)) strip(mesh, deck, [-0.14, 0.14, 0.09], z - 1, z + 1, LINE);
  for (const hand of BOTH_HANDS) {
    mesh.box(hand * (sideM - 0.7), deck.y, endM / 2, 2.2, 0.15, endM, material('concrete', 12, 'masonry'));
    mesh.box(hand * sideM, deck.y, endM / 2, 0.3, 1.15, endM, railing, {
      top: shade(withPattern(railing, 'plain'), 2),
    });
  }
  for (const z of stations(deck, 22)) {
    onEdges(mesh, deck, z, () => {
      mesh.box(0, deck.y - 1, 0, 1.1, 2.4, 1.1, COPING);
      mesh.at(0, deck.y + 1, 0, 0, () => streetLamp(mesh, { heightM: 6 }));
    });
  }
}

/** Three shallow concrete arches, with the border painted across the middle. */
export function concreteBridge(mesh: MeshBuilder, deck: Deck, detail: Detail): void {
  const [endM, outerM, spanM] = [deck.lengthM / 2, deck.widthM / 2 + 0.3, deck.lengthM * 0.28];
  roadDeck(mesh, deck, detail, material('plaster', 14, 'planks'));
  strip(mesh, deck, [1.8 - outerM, outerM - 1.8, 0.12], 0, 0.5, material('red', 7, 'trim'));
  mesh.newObject();
  mesh.box(0, BED_Y, spanM / 2, deck.widthM + 4, 5, 3.4, LIMESTONE, { taperM: 0.4, top: COPING });

  onEdges(mesh, deck, spanM / 2, () => {
    mesh.newObject();
    mesh.cylinder(0, 1, 1, 2, deck.y + 0.2, STUCCO, { sides: 8, top: COPING });
    mesh.box(0, deck.y + 1.2, 1.3, 1.7, 6, 1.7, COPING, { taperM: 0.4 });
    mesh.ball(0, deck.y + 7.8, 1.3, [0.7, 0.7, 0.7], LANTERN);
    mesh.lamp(0, deck.y + 4, 0, 14);
  });

  const soffitY = (alongM: number): number => {
    const across = (2 * (alongM - Math.round(alongM / spanM) * spanM)) / spanM;
    return deck.y - 1.3 - (deck.y - 2.6) * across * across;
  };
  const stepM = spanM / 16;
  for (let from = 0; from < endM - 10; from += stepM) {
    for (const x of [-outerM, outerM]) {
      const to = from + stepM;
      mesh.quad([x, soffitY(from), from], [x, soffitY(to), to], [x, deck.y - 1, to], [x, deck.y - 1, from], STUCCO);
    }
  }
}

/** A blue through truss with a curved top chord, from each bank to a pier in midstream. */
export function trussBridge(mesh: MeshBuilder, deck: Deck, detail: Detail): void {
  const { bays, heightM, paint } = TRUSS;
  const [endM, sideM] = [deck.lengthM / 2, deck.widthM / 2];
  mesh.box(0, deck.y - 1, endM / 2, deck.widthM, 1.04, endM, IRON, { top: material('road', 10, 'asphalt') });
  mesh.box(0, BED_Y, 1.2, deck.widthM + 5, deck.y - BED_Y - 1, 2.4, LIMESTONE, { top: COPING });
  mesh.box(0, BED_Y, endM - 5, deck.widthM + 3, deck.y - BED_Y - 0.6, 10, LIMESTONE, { top: COPING });
  if (detail === 'near') layTrack(mesh, deck);

  const bayM = (endM - 4) / bays;
  const foot = (x: number, bay: number): Triple => [x, deck.y + 0.4, 0.8 + bay * bayM];
  const head = (x: number, bay: number): Triple => {
    const fromMiddle = (2 * bay + 1 - bays) / bays;
    return [x, deck.y + heightM * (1 - 0.4 * fromMiddle * fromMiddle), foot(x, bay + 0.5)[2]];
  };
  const girth = detail === 'near' ? 1 : 1.6;
  for (const x of [-sideM, sideM]) {
    mesh.newObject();
    mesh.box(x, deck.y - 1.1, endM / 2 - 1.5, 0.8, 2, endM - 3, paint);
    for (let bay = 0; bay < bays; bay++) {
      for (const toe of [bay, bay + 1]) {
        const isPortal = toe === 0 || toe === bays;
        mesh.rod(foot(x, toe), head(x, bay), (isPortal ? 0.55 : 0.3) * girth, paint, { top: null });
      }
      if (bay > 0) mesh.rod(head(x, bay - 1), head(x, bay), 0.55 * girth, paint, { top: null });
      if (x < 0) mesh.rod(head(x, bay), head(-x, bay), 0.28, paint, { top: null });
      if (bay > 0 && detail === 'near') mesh.wire(head(x, bay - 1), head(-x, bay), 0, shade(paint, -2));
    }
  }
  for (const z of stations(deck, 20)) mesh.lamp(0, deck.y + 4, z, 11);
}

function layTrack(mesh: MeshBuilder, deck: Deck): void {
  const endM = deck.lengthM / 2;
  for (const z of stations(deck, 1))
    strip(mesh, deck, [-1.5, 1.5, 0.08], z - 0.22, z + 0.22, material('wood', 7, 'trim'));
  for (const hand of BOTH_HANDS) {
    strip(mesh, deck, [hand * 0.72, hand * 0.98, 0.14], 0, endM, withPattern(ZINC, 'trim'));
    strip(mesh, deck, [hand * 3.2, hand * 5.4, 0.08], 0, endM, material('concrete', 10, 'planks'));
  }
}

/** A weir of steel gates between piers, each pier with its hoist house. */
export function dam(mesh: MeshBuilder, deck: Deck, detail: Detail, dice: Dice): void {
  const endM = deck.lengthM / 2;
  const bayM = endM / 6;
  roadDeck(mesh, deck, detail, CEMENT);
  mesh.box(0, BED_Y, endM / 2, deck.widthM, deck.y - BED_Y - 1, endM, CEMENT, { top: null });
  if (detail === 'far') return;

  for (let bay = 0; bay < 5; bay++) {
    onEdges(mesh, deck, (bay + 0.5) * bayM, () => {
      mesh.newObject();
      mesh.box(0, BED_Y, 3, 2.6, deck.y - BED_Y, 5.4, CEMENT);
      mesh.box(0, deck.y, 2.6, 2.6, 2.6, 3.2, STUCCO, { top: null });
      mesh.gable(0, deck.y + 2.6, 2.6, 3.2, 1, 3.8, GREEN_TIN, STUCCO);
    });
    onEdges(mesh, deck, bay * bayM, () => {
      panel(mesh, [0, -0.5, 0.2], bayM - 2.6, deck.y - 1, material('brick', 8, 'grid'));
      if (detail === 'near' && bay < 3) mesh.at(0, 0, 1, 2 * HALF_PI, () => whiteWater(mesh, { dice }, 0, bayM - 4, 9));
    });
  }
}
