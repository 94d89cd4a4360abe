// The railway runs along x. Its main line is a road of the map, and stays clear.

import { HALF_PI } from '../../../base/math.ts';
import type { Blueprint } from '../../definition.ts';
import type { PropType, Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { EASTWARD, parking, SOUTHWARD } from './blocks.ts';
import { CITY } from './props.ts';

/** A track along x from `fromX`, and the stock that stands on it. A null is a gap to drive through. */
function siding(site: Site, fromX: number, z: number, lengthM: number, stock: readonly (PropType | null)[]): void {
  site.stamp((track) => track.patch('rail', 0, 0, 5, lengthM), fromX + lengthM / 2, z, HALF_PI);
  let x = fromX + 4;
  for (const vehicle of stock) {
    const spanM = vehicle?.lengthM ?? 16;
    if (vehicle) site.put(vehicle, x + spanM / 2, z, { heading: -HALF_PI });
    x += spanM;
  }
}

function goodsTrain(site: Site, wagons: number): (PropType | null)[] {
  const gap = Math.floor(site.between(2, wagons - 2));
  return Array.from({ length: wagons }, (_, i) => (i === gap ? null : CITY.wagon));
}

/** Sidings north of the main line, which passes through the origin. */
export function marshallingYard(site: Site): void {
  site.level(0, -22, 150, 56);
  site.clear(0, -22, 156, 50);
  site.patch('dirt', 0, -22, 164, 56);
  siding(site, -72, -10, 144, [CITY.locomotive, ...goodsTrain(site, 7)]);
  siding(site, -72, -15, 144, []);
  siding(site, -66, -24, 132, goodsTrain(site, 8));
  siding(site, -60, -36, 120, [null, ...goodsTrain(site, 5)]);
  site.put(CITY.gantryCrane, 20, -41, { heading: HALF_PI });
  for (const x of [6, 15, 33]) site.put(PROP.container, x, -46, { ...EASTWARD, heightM: site.pick([3, 6]) });
  site.put(CITY.sleepers, -30, -46, EASTWARD);
  site.put(CITY.signalBox, -60, 11);
  for (const x of [-74, 74]) site.put(CITY.signal, x, -5, { heading: -HALF_PI });
  for (const x of [-40, 46]) site.put(PROP.floodlight, x, -30, { heightM: 13 });
}

/** A station and its square, which is at the origin. The main line passes 60 m ahead. */
function station(site: Site, hall: PropType, flag: PropType): void {
  site.level(0, -34, 130, 150);
  site.clear(0, -30, 130, 120);
  site.patch('paving', 0, -10, 96, 40);
  site.patch('tarmac', 0, 18, 96, 18);
  site.patch('concrete', 0, -49, 120, 14);
  site.put(hall, 0, -36, SOUTHWARD);
  for (const hand of [-1, 1]) {
    site.put(CITY.platformRoof, hand * 40, -52, EASTWARD);
    site.put(CITY.signal, hand * 64, -55, { heading: -HALF_PI });
    site.put(CITY.flowerBed, hand * 14, -18);
    site.put(CITY.flowerBed, hand * 14, 4);
    site.put(CITY.bench, hand * 9, -8, { heading: -hand * HALF_PI });
    site.put(CITY.streetLamp, hand * 24, 8);
    site.put(PROP.lamp, hand * 9, -24);
    site.put(CITY.birches, hand * 34, -34);
  }
  site.put(flag, -24, -25);
  site.run(CITY.limes, -46, 36, -14, 36);
  site.run(CITY.limes, 18, 36, 50, 36);
  site.put(PROP.fountain, 0, -2, { widthM: 6, lengthM: 6 });
  for (let x = -44; x < 46; x += 8) site.patch('marking', x, 18, 4, 0.35);
  for (const x of [-30, 28, 50]) site.put(PROP.crates, x, -46);
  site.put(CITY.garages, -30, -94, SOUTHWARD);
  site.put(CITY.weavingShed, 24, -98, SOUTHWARD);
  siding(site, -64, -68, 128, [CITY.locomotive, CITY.coach, CITY.coach, CITY.coach]);
  siding(site, -64, -80, 128, goodsTrain(site, 8));
}

export const narvaStation: Blueprint = (site) => {
  station(site, CITY.narvaStation, CITY.estonianFlag);
  site.put(CITY.railTower, -62, -34);
  for (const x of [-52, -41]) site.put(CITY.townhouse, x, -12, { ...SOUTHWARD, widthM: 11, heightM: 6.4 });
  site.put(CITY.bus, 8, 22, EASTWARD);
  site.put(CITY.busStop, 6, 29);
  site.put(CITY.car, -22, 15, EASTWARD);
  site.put(CITY.kiosk, 34, -10, { heading: -HALF_PI });
  site.put(CITY.kiosk, 34, -5, { heading: -HALF_PI });
  site.put(CITY.store, 56, -16, { heading: -HALF_PI });
  parking(site, -50, 8, 5);
};

export const ivangorodStation: Blueprint = (site) => {
  station(site, CITY.ivangorodStation, CITY.russianFlag);
  site.put(CITY.railTower, 56, -34, { heightM: 12 });
  site.put(CITY.bus, -8, 22, EASTWARD);
  site.put(CITY.busStop, -6, 29);
  site.put(CITY.car, 22, 15, EASTWARD);
  site.put(CITY.obelisk, -34, -12, { widthM: 2.4, lengthM: 2.4, heightM: 7 });
  site.put(CITY.store, 56, -12, { heading: -HALF_PI, widthM: 20 });
  for (const z of [-16, -10, -4]) site.put(PROP.stall, 42, z, { heading: -HALF_PI });
  site.put(CITY.dacha, -56, -16, { ...SOUTHWARD, widthM: 10, lengthM: 18 });
  parking(site, 50, 8, 5);
};
