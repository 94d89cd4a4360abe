// Each function draws half a bridge: the origin is at its middle, at the water's level, and the half runs along +z.

import { PI } from '../../core/base/math.ts';
import type { Dice } from '../../core/maps/dice.ts';
import { deckY } from '../../core/terrain/create-terrain.ts';
import type { Deck } from '../../core/terrain/features.ts';
import type { Detail } from '../description.ts';
import { material, type Material } from '../material.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import type { Triple } from '../triples.ts';
import { BOTH_HANDS, spaced } from './kit.ts';
import { ASHLAR, COPING, TIMBER } from './materials.ts';
import { lampPost, lantern } from './parts/clutter.ts';

const SPAN_M = 11;
const PIER_M = 2.4;
const BED_Y = -2;
const PARAPET = { widthM: 0.9, heightM: 1 };
export const ROADWAY = material('road', 10, 'asphalt');
const ARCH_STONES = [material('stone', 13, 'trim'), material('stone', 11, 'trim')];

/** A strip of the deck's own curve, between two edges and two distances along it. */
export function strip(
  mesh: MeshBuilder,
  deck: Deck,
  [left, right, upM]: Triple,
  from: number,
  to: number,
  surface: Material,
): void {
  const [fromY, toY] = [deckY(deck, from) + upM, deckY(deck, to) + upM];
  mesh.quad([left, fromY, from], [right, fromY, from], [right, toY, to], [left, toY, to], surface);
}

/** The underside of the masonry: an arch in the middle of each span over the water, else the riverbed. */
function archesY(deck: Deck, alongM: number): number {
  const centreM = Math.round(alongM / SPAN_M) * SPAN_M;
  const across = (alongM - centreM) / ((SPAN_M - PIER_M) / 2);
  if (Math.abs(across) >= 1 || centreM > deck.lengthM / 2 - SPAN_M) return BED_Y;
  return (deckY(deck, centreM) - 0.9) * Math.sqrt(1 - across * across);
}

export function stoneBridge(mesh: MeshBuilder, deck: Deck, detail: Detail): void {
  masonrySpan(mesh, deck, detail, { soffitY: (alongM) => archesY(deck, alongM), roadway: ROADWAY, lined: true });
  if (detail !== 'far') piers(mesh, deck, deck.widthM / 2 + PARAPET.widthM / 2);
}

/** The height of the masonry's underside, what the way is laid with, and whether it has a centre line. */
type Masonry = { soffitY: (alongM: number) => number; roadway: Material; lined: boolean };

/** A deck between parapets, on walls that are cut away below. */
export function masonrySpan(mesh: MeshBuilder, deck: Deck, detail: Detail, { soffitY, roadway, lined }: Masonry): void {
  const endM = deck.lengthM / 2;
  const outerM = deck.widthM / 2 + PARAPET.widthM / 2;
  const innerM = outerM - PARAPET.widthM;
  const stepM = endM / Math.round(endM / { near: 0.5, mid: 1, far: 8 }[detail]);

  for (let step = 0; step * stepM < endM - 0.01; step++) {
    const [from, to] = [step * stepM, (step + 1) * stepM];
    const [fromY, toY] = [soffitY(from), soffitY(to)];
    const [fromTop, toTop] = [deckY(deck, from) + PARAPET.heightM, deckY(deck, to) + PARAPET.heightM];
    strip(mesh, deck, [-innerM, innerM, 0.02], from, to, roadway);
    if (Math.max(fromY, toY) > BED_Y)
      mesh.quad([-outerM, fromY, from], [outerM, fromY, from], [outerM, toY, to], [-outerM, toY, to], ASHLAR);
    if (lined && (from % 6 < 1.5 || from % 6 >= 4.5))
      strip(mesh, deck, [-0.14, 0.14, 0.05], from, to, material('plaster', 12, 'trim'));

    for (const hand of BOTH_HANDS) {
      const face = (
        x: number,
        lowFrom: number,
        lowTo: number,
        highFrom: number,
        highTo: number,
        surface: Material,
      ): void =>
        mesh.quad(
          [hand * x, lowFrom, from],
          [hand * x, lowTo, to],
          [hand * x, highTo, to],
          [hand * x, highFrom, from],
          surface,
        );
      face(outerM, fromY, toY, fromTop, toTop, ASHLAR);
      face(innerM, fromTop - 1, toTop - 1, fromTop, toTop, ASHLAR);
      strip(mesh, deck, [hand * innerM, hand * outerM, PARAPET.heightM], from, to, COPING);
      if (detail !== 'near') continue;

      strip(
        mesh,
        deck,
        [hand * innerM, hand * (innerM - 1.3), 0.06],
        from,
        to,
        material('stone', step % 4 === 0 ? 9 : 11, 'trim'),
      );
      face(outerM + 0.08, fromTop - 1.2, toTop - 1.2, fromTop - 0.95, toTop - 0.95, ARCH_STONES[0]);
      if (Math.min(fromY, toY) > BED_Y)
        face(outerM + 0.05, fromY, toY, fromY + 0.65, toY + 0.65, ARCH_STONES[step % 2]);
    }
  }
}

/** Cutwaters between the arches, and a lamp on a pillar over each and at the end. */
function piers(mesh: MeshBuilder, deck: Deck, outerM: number): void {
  const endM = deck.lengthM / 2;
  for (const hand of BOTH_HANDS) {
    const pillar = (z: number, sizeM: number, lit: boolean): void => {
      const x = hand * (outerM - 0.3);
      const topY = deckY(deck, z) + PARAPET.heightM + 0.4;
      mesh.newObject();
      mesh.box(x, 0, z, sizeM, topY, sizeM, ASHLAR, { top: null });
      mesh.box(x, topY, z, sizeM + 0.3, 0.4, sizeM + 0.3, COPING, { taperM: 0.2 });
      if (lit) lampPost(mesh, x, topY + 0.4, z, 3);
    };
    for (let z = SPAN_M / 2; z < endM - SPAN_M; z += SPAN_M) {
      pillar(z, 1.3, z < SPAN_M);
      mesh.cylinder(hand * outerM, BED_Y, z, 1.5, 1.3 - BED_Y, ASHLAR, { sides: 6, top: null });
      mesh.cone(hand * outerM, 1.3, z, 1.6, 1.1, COPING, 6);
    }
    pillar(endM, 1.6, true);
  }
}

export function timberBridge(mesh: MeshBuilder, deck: Deck, detail: Detail, dice: Dice): void {
  const endM = deck.lengthM / 2;
  const sideM = deck.widthM / 2;
  const planks = spaced(endM, detail === 'near' ? 0.6 : 6);
  const halfM = endM / planks.length / 2;
  for (const along of planks) {
    const edges: Triple = [-sideM - dice.between(0, 0.3), sideM + dice.between(0, 0.3), 0.04];
    strip(
      mesh,
      deck,
      edges,
      endM / 2 + along - halfM,
      endM / 2 + along + halfM,
      material('wood', dice.pick([10, 11, 12, 13])),
    );
  }
  if (detail === 'far') return;

  const bays = Math.round(endM / 3.6);
  const point = (hand: number, bay: number, upM: number): Triple => [
    hand * sideM,
    deckY(deck, (endM * bay) / bays) + upM,
    (endM * bay) / bays,
  ];
  mesh.newObject();
  for (let bay = 0; bay <= bays; bay++) {
    for (const hand of BOTH_HANDS) {
      const top = point(hand, bay, bay === bays ? 2.6 : 1.3);
      mesh.rod([hand * (sideM + 0.4), BED_Y, top[2]], top, 0.22, TIMBER);
      if (bay === bays) lantern(mesh, top[0], top[1], top[2], 7);
      if (bay === 0) continue;
      mesh.rod(point(hand, bay - 1, -0.25), point(hand, bay, -0.25), 0.26, material('wood', 7), { top: null });
      mesh.rod(point(hand, bay - 1, 1.1), point(hand, bay, 1.1), 0.12, material('wood', 12), { top: null });
      mesh.wire(
        point(hand, bay - 1, bay % 2 === 0 ? -0.3 : -2.2),
        point(hand, bay, bay % 2 === 0 ? -2.2 : -0.3),
        0,
        TIMBER,
      );
    }
  }
}

/** The headings of a deck's two halves. */
export function halvesOf(deck: Deck): number[] {
  return [deck.heading, deck.heading + PI];
}
