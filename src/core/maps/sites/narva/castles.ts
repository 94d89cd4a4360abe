// The two castles and the old town. Each castle's origin is the middle of its ward, which is the place to hold.

import { HALF_PI, PI } from '../../../base/math.ts';
import type { PropType, Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { EASTWARD, parking, SOUTHWARD, WESTWARD } from './blocks.ts';
import { CITY } from './props.ts';

const GATE_M = 14;

/** A wall along x, with a gate at its middle. */
function gatedWall(wall: PropType, halfM: number): (site: Site) => void {
  return (site) => {
    site.put(CITY.castleGate, 0, 0, { heightM: wall.heightM + 2 });
    for (const hand of [-1, 1]) site.run(wall, (hand * GATE_M) / 2, 0, hand * halfM, 0);
  };
}

/** The ward that both castles have: gates inland, north and south, and a blind wall to the river on the `river` hand. */
function ward(site: Site, river: number, wall: PropType): void {
  site.reserve(0, 0, 150, 104);
  site.clear(0, 0, 110, 76);
  site.stamp(gatedWall(wall, 52), 0, -38);
  site.stamp(gatedWall(wall, 52), 0, 38);
  site.stamp(gatedWall(wall, 38), -river * 52, 0, HALF_PI);
  site.patch('paving', 0, 0, 8, 100);
  site.patch('paving', -river * 14, 0, 92, 8);
  site.roundPatch('paving', 0, 0, 30, 26);
}

/** The Livonian Order's castle: four wings round a court, under the white tower of Tall Hermann. */
export function hermannCastle(site: Site): void {
  ward(site, 1, { ...CITY.curtain, heightM: 6 });
  site.run(CITY.curtain, 52, -38, 52, -16);
  site.run(CITY.curtain, 52, 16, 52, 38);
  site.put(CITY.convent, 51, -11, { widthM: 32 });
  site.put(CITY.convent, 51, 11, { ...SOUTHWARD, widthM: 32, heightM: 14 });
  site.put(CITY.convent, 62, 0, { ...EASTWARD, widthM: 14, lengthM: 10 });
  site.put(CITY.convent, 40, 0, { ...WESTWARD, widthM: 14, lengthM: 10, heightM: 13 });
  site.put(CITY.tallHermann, 38, -14);
  site.put(CITY.roundTower, -52, 38, { heightM: 9, widthM: 13, lengthM: 13 });
  site.put(CITY.squareTower, -52, -38, { heightM: 9 });
  for (const z of [-38, 38]) site.put(CITY.squareTower, 52, z, { heightM: 10 });

  // The craftsmen's yard, along the north wall.
  for (const x of [-42, -31, -20]) site.put(CITY.townhouse, x, -31, { ...SOUTHWARD, widthM: 11, heightM: 3.6 });
  site.put(CITY.townhouse, 20, -31, { ...SOUTHWARD, heightM: 3.6 });
  site.patch('field', -30, 22, 22, 14);
  site.put(PROP.well, 10, 10);
  site.put(PROP.stall, -12, -13, SOUTHWARD);
  site.put(PROP.cart, 13, -13, { heading: 0.6 });
  site.put(CITY.cannon, 20, 12, EASTWARD);
  site.put(CITY.flowerBed, -13, 11);
  site.put(CITY.flowerBed, -21, -8);
  site.put(CITY.birches, 33, 22);
  site.put(CITY.birches, -42, -13);
  for (const [x, z] of [
    [-44, 14],
    [-44, 22],
    [-44, 30],
    [-14, 32],
  ])
    site.put(CITY.appleTree, x, z);
  for (const x of [16, 21, 26]) site.put(PROP.stall, x, 32);
  site.put(CITY.townhouse, 44, 27, { ...WESTWARD, widthM: 11, heightM: 6.4 });
  site.put(PROP.hay, 30, -24);
  site.put(PROP.crates, -36, -20, { widthM: 4.4 });
  site.put(PROP.bunting, 0, 18, { ...EASTWARD, lengthM: 16 });
  for (const z of [-27, 27]) site.put(CITY.cannon, 60, z, EASTWARD);
  site.put(CITY.estonianFlag, 8, -7);
  for (const [x, z] of [
    [-6, 6],
    [28, 6],
    [-6, -24],
    [6, 26],
  ])
    site.put(PROP.lamp, x, z);
}

/** Ivan III's fortress: long grey walls, round towers under tent roofs, and two white churches. */
export function ivangorodFortress(site: Site): void {
  const wall = { ...CITY.curtain, heightM: 9 };
  ward(site, -1, wall);
  site.run(wall, -52, -38, -66, -18);
  site.run(wall, -66, -18, -66, 18);
  site.run(wall, -66, 18, -52, 38);
  for (const z of [-1, 1]) {
    site.put(CITY.roundTower, 52, z * 38, { heightM: 15 });
    site.put(CITY.roundTower, -52, z * 38, { heightM: 14 });
    site.put(z < 0 ? CITY.roundTower : CITY.squareTower, -66, z * 18, { heightM: 17 });
    site.put(CITY.squareTower, 13, z * 38);
  }

  site.put(CITY.onionChurch, 30, -22, SOUTHWARD);
  site.put(CITY.onionChurch, -30, -24, { ...SOUTHWARD, widthM: 8, lengthM: 8, heightM: 7 });
  site.put(CITY.townhouse, 36, 28, { heading: -HALF_PI, heightM: 3.6, lengthM: 20 });
  // The footings of the first, square fort.
  site.put(CITY.footings, -20, -9);
  site.put(CITY.footings, -20, 9);
  site.put(CITY.footings, -13, 14, EASTWARD);
  site.put(CITY.footings, -13, -14, EASTWARD);
  site.put(CITY.cannon, 12, 12, WESTWARD);
  site.put(PROP.well, 12, -11);
  for (const z of [-6, 4]) site.put(CITY.cannon, -46, z, WESTWARD);
  site.put(CITY.pines, -45, 26);
  site.put(CITY.birches, 44, -11);
  site.patch('gravel', -48, 0, 26, 44);
  site.put(CITY.townhouse, -58, 0, { ...EASTWARD, widthM: 16, lengthM: 9, heightM: 6.4 });
  for (const x of [-34, -24]) site.put(CITY.footings, x, 22 - x / 8, { heading: x / 20 });
  for (const [x, z] of [
    [-15, -31],
    [18, 29],
    [44, 13],
    [-44, -22],
  ])
    site.put(CITY.appleTree, x, z);
  site.put(PROP.crates, 40, 17, { widthM: 4.4 });
  site.put(CITY.russianFlag, 7, -7);
  for (const [x, z] of [
    [6, 6],
    [-28, 6],
    [6, -24],
    [-6, 26],
  ])
    site.put(PROP.lamp, x, z);
}

/** The Town Hall at the head of its square. */
export function townHallSquare(site: Site): void {
  site.level(0, 0, 96, 84);
  site.patch('paving', 0, 6, 92, 72);
  site.put(CITY.townHall, 0, -22, SOUTHWARD);
  site.put(PROP.fountain, 0, 14);
  for (const hand of [-1, 1]) {
    site.put(CITY.townhouse, hand * 32, -24, { ...SOUTHWARD, heightM: 9.4 });
    site.put(CITY.flowerBed, hand * 12, -4);
    site.put(CITY.bench, hand * 8, 14, { heading: -hand * HALF_PI });
    for (const z of [2, 28]) site.put(PROP.lamp, hand * 18, z);
  }
  for (const z of [-4, 8, 20, 32]) site.put(CITY.townhouse, 41, z, { ...WESTWARD, heightM: site.pick([6.4, 9.4]) });
  for (const z of [6, 12, 18]) site.put(PROP.stall, 28, z, WESTWARD);
  site.run(CITY.limes, -42, -6, -42, 36);
  site.put(CITY.estonianFlag, -19, -12);
  parking(site, -22, 36, 6);
}

/** Ivangorod's church square, which answers the Town Hall's. */
export function churchSquare(site: Site): void {
  site.level(0, 0, 96, 84);
  site.roundPatch('paving', 0, 4, 76, 64);
  site.put(CITY.onionChurch, 0, -16, { heading: PI, widthM: 18, lengthM: 18, heightM: 13 });
  site.put(CITY.obelisk, 0, 20, { heightM: 7 });
  for (const hand of [-1, 1]) {
    site.put(CITY.dacha, hand * 36, -24, { ...SOUTHWARD, widthM: 10, lengthM: 13, heightM: 6 });
    site.put(CITY.flowerBed, hand * 13, 8);
    site.run(CITY.limes, hand * 42, -4, hand * 42, 34);
    site.put(PROP.lamp, hand * 15, 22);
  }
}
