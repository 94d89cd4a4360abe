// What fills the lots between Narva's streets. Each blueprint keeps inside the lot named in its comment.

import { HALF_PI, PI } from '../../../base/math.ts';
import type { Blueprint } from '../../definition.ts';
import type { Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { CITY } from './props.ts';

export const SOUTHWARD = { heading: PI };
export const WESTWARD = { heading: -HALF_PI };
export const EASTWARD = { heading: HALF_PI };

/** Another blueprint, turned by one of the given headings. */
export function turned(blueprint: Blueprint, ...headings: number[]): Blueprint {
  return (site) => site.stamp(blueprint, 0, 0, site.pick(headings));
}

/** Cars side by side along x, with gaps. */
export function parking(site: Site, x: number, z: number, bays: number): void {
  site.patch('tarmac', x, z, bays * 3 + 2, 7);
  for (let bay = 0; bay < bays; bay++) {
    const heading = site.pick([0, PI]) + site.jitter(0.08);
    if (site.chance(0.65)) site.put(CITY.car, x + (bay + 0.5 - bays / 2) * 3, z, { heading });
  }
}

/** A five-storey block with its doors behind the origin's front, and the lane that serves them. */
function slab(site: Site): void {
  site.put(CITY.fiveStorey, 0, 0, SOUTHWARD);
  site.patch('tarmac', 0, 10, 46, 5);
  site.put(CITY.bench, site.jitter(3) - 6, 13.5);
  site.put(CITY.streetLamp, 8, 13);
  if (site.chance(0.7)) site.put(CITY.car, site.jitter(16), 10.5, EASTWARD);
}

function playArea(site: Site, x: number, z: number): void {
  site.roundPatch('gravel', x, z, 19, 15);
  site.put(CITY.playground, x, z, { heading: site.jitter(0.4) });
}

/** 100 by 100 m: five-storey blocks round a yard. */
export function courtyard(site: Site): void {
  for (const x of [-27, 27]) site.stamp(slab, x, -42);
  site.stamp(slab, -42, 2, -HALF_PI);
  site.stamp(slab, 42, 2, HALF_PI);
  site.stamp(slab, site.pick([-24, 24]), 42, PI);
  site.patch('concrete', 0, 0, 2.4, 100);
  playArea(site, -13, -12);
  site.put(CITY.washing, 14, -14, EASTWARD);
  parking(site, 14, 18, 5);
  for (const [x, z] of [
    [-16, 12],
    [16, 1],
    [-8, 22],
    [8, -22],
  ])
    site.put(CITY.birches, x + site.jitter(2), z);
}

/** 100 by 100 m: blocks in ranks, as the first estates were built. */
export function ranks(site: Site): void {
  for (const z of [-42, -6, 30]) site.stamp(slab, -26, z);
  site.put(CITY.nineStorey, 28, -38, SOUTHWARD);
  site.patch('tarmac', 2, 0, 5, 100);
  parking(site, 26, -24, 8);
  site.stamp(slab, 28, -4);
  site.put(CITY.store, 30, 32, SOUTHWARD);
  site.patch('concrete', 27, 44, 42, 11);
  site.put(CITY.kiosk, 11, 42, SOUTHWARD);
  site.put(CITY.washing, -34, -21, EASTWARD);
  playArea(site, -30, 16);
  for (const [x, z] of [
    [-14, -20],
    [-11, 16],
    [20, 17],
    [44, 17],
  ])
    site.put(CITY.birches, x, z);
  site.run(CITY.limes, -46, 48, -8, 48);
}

/** 100 by 100 m: nine-storey towers round a football pitch. */
export function towers(site: Site): void {
  for (const x of [-36, 0, 36]) site.put(CITY.nineStorey, x, -41, SOUTHWARD);
  site.put(CITY.nineStorey, 41, 2, { ...WESTWARD, widthM: 36 });
  site.patch('tarmac', 0, -29, 100, 5);
  parking(site, -24, -22, 9);
  site.patch('lawn', -14, 8, 50, 32);
  for (const hand of [-1, 1]) {
    site.patch('marking', -14, 8 + hand * 15, 48, 0.3);
    site.patch('marking', -14 + hand * 24, 8, 0.3, 30);
    site.put(CITY.goal, -14 + hand * 24, 8, { heading: -hand * HALF_PI });
  }
  site.patch('marking', -14, 8, 0.3, 30);
  site.put(CITY.garages, -28, 44, SOUTHWARD);
  playArea(site, 22, 36);
  for (const [x, z] of [
    [22, -14],
    [22, 16],
    [42, 40],
    [0, 36],
  ])
    site.put(site.pick([CITY.birches, CITY.pines]), x, z);
}

/** 100 by 100 m: paths that cross at a monument. */
export function park(site: Site): void {
  site.reserve(0, 0, 96, 96);
  site.patch('gravel', 0, 0, 100, 7);
  site.patch('gravel', 0, 0, 7, 100);
  site.roundPatch('paving', 0, 0, 30, 30);
  site.put(CITY.obelisk, 0, 0);
  for (let quarter = 0; quarter < 4; quarter++) site.stamp(parkQuarter, 0, 0, quarter * HALF_PI);
}

function parkQuarter(site: Site): void {
  site.put(site.pick([CITY.birchWood, CITY.birchWood, CITY.pineWood]), 31, 31, { widthM: 24, lengthM: 28 });
  site.put(CITY.flowerBed, 9, 9, { heading: -PI / 4 });
  site.put(CITY.bench, 22, 4.5);
  site.put(PROP.lamp, 17, 4.5);
  site.put(CITY.birches, 10, 30);
}

/** 50 by 40 m. */
export function loneBlock(site: Site): void {
  site.stamp(slab, 0, -11);
  site.put(CITY.birches, -16, 12);
  if (site.chance(0.5)) playArea(site, 8, 11);
  else parking(site, 8, 9, 6);
}

/** 50 by 40 m: lock-ups on two sides of a cinder lane. */
export function garageLane(site: Site): void {
  site.patch('dirt', 0, 0, 50, 30);
  site.put(CITY.garages, 0, -12, { ...SOUTHWARD, widthM: 40 });
  site.put(CITY.garages, -3, 10, SOUTHWARD);
  site.put(CITY.car, site.jitter(14), -6, { heading: HALF_PI + site.jitter(0.3) });
  site.put(PROP.drums, 15, 10);
  site.put(CITY.streetLamp, 22, -6);
}

/** 50 by 40 m: a shed, and what is stacked outside it. */
export function goodsYard(site: Site): void {
  site.patch('concrete', 0, 0, 44, 34);
  site.put(CITY.weavingShed, -6, -7, SOUTHWARD);
  site.put(CITY.lorry, 16, -6, SOUTHWARD);
  site.put(site.pick([PROP.container, PROP.pipes, CITY.sleepers]), -12, 13, EASTWARD);
  site.put(site.pick([PROP.crates, CITY.cableDrums]), 6, 13);
}

/** 50 by 40 m: merchants' houses, gable to the street. */
export function terrace(site: Site): void {
  site.patch('paving', 0, 10, 50, 16);
  for (const x of [-16.5, -5.5, 5.5, 16.5]) {
    site.put(CITY.townhouse, x, -4, { ...SOUTHWARD, widthM: 11, heightM: site.pick([6.4, 6.4, 9.4]) });
  }
  site.put(PROP.lamp, site.jitter(12), 8);
  site.put(site.pick([CITY.car, CITY.flowerBed]), site.jitter(16), 13, EASTWARD);
  site.put(CITY.birches, site.jitter(18), -15);
}

/** 30 by 30 m: a wooden house in its vegetable garden. */
export function allotment(site: Site): void {
  site.put(CITY.dacha, -6, -5, { heading: site.pick([PI, -HALF_PI]) });
  site.patch('field', 6, 3, 10, 14);
  site.patch('dirt', -6, 7, 5, 14);
  site.put(site.pick([CITY.greenhouse, CITY.woodshed]), 6, -8, EASTWARD);
  site.run(CITY.pickets, -11, -11, 11, -11);
  site.put(CITY.appleTree, -11, 7);
  if (site.chance(0.5)) site.put(CITY.washing, -1, 6);
}
