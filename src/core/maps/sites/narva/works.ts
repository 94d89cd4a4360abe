// The power stations. Each has its yard, which is the place to hold, at the origin.

import { HALF_PI } from '../../../base/math.ts';
import type { Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { EASTWARD, parking, SOUTHWARD, WESTWARD } from './blocks.ts';
import { CITY } from './props.ts';

/** Two ranks of switchgear, with transformers before them. */
function switchyard(site: Site): void {
  site.patch('gravel', 0, 0, 50, 50);
  for (const x of [-12, 0, 12]) {
    for (const z of [-12, 2]) site.put(CITY.switchBay, x, z);
    site.put(CITY.transformer, x, 12, SOUTHWARD);
  }
  site.run(PROP.wireFence, -20, -20, 20, -20);
}

/** The same cover in both yards, with the river on the `river` hand. */
function yard(site: Site, river: number): void {
  site.patch('concrete', 0, 0, 84, 60);
  site.put(CITY.cableDrums, river * 18, -16, { heading: 0.3 });
  site.put(PROP.pipes, river * 20, 16, EASTWARD);
  site.put(PROP.crates, -river * 16, -17, { widthM: 5 });
  site.put(PROP.drums, -river * 19, 14, { widthM: 4 });
  site.put(PROP.roadBlock, -river * 2, 19, EASTWARD);
  for (const hand of [-1, 1]) site.put(PROP.floodlight, hand * 30, hand * 22);

  // The two roads meet in the yard, with a stack on each corner of them.
  site.patch('tarmac', 0, -12, 9, 36);
  site.patch('tarmac', river * 20, 0, 48, 9);
  for (let along = 8; along < 40; along += 6) site.patch('marking', river * along, 0, 3, 0.35);
  for (const z of [-6, -2.8]) site.put(PROP.container, -river * 26, z, { ...EASTWARD, heightM: z < -4 ? 6 : 3 });
  site.put(PROP.cabin, -river * 30, -23, SOUTHWARD);
  site.put(CITY.lorry, river * 24, 25, EASTWARD);
  site.put(CITY.gantryCrane, river * 20, 16, { widthM: 18, lengthM: 6, heightM: 8 });
  site.put(CITY.transformer, -river * 10, -10, SOUTHWARD);
  site.put(CITY.car, -river * 12, 25, { heading: 0.2 });
  site.put(CITY.sleepers, -river * 32, 20);
  site.put(CITY.kiosk, -river * 9, -31, { heading: river * HALF_PI });
  for (const hand of [-1, 1]) site.put(CITY.birches, -river * 38, hand * 38);
}

/** Balti burns oil shale: a rank of boiler houses behind the turbine hall, and four banded chimneys behind them. */
export function baltiPlant(site: Site): void {
  site.level(50, -10, 220, 170);
  site.clear(50, -10, 200, 150);
  yard(site, 1);
  site.patch('concrete', 72, -42, 124, 66);
  for (const x of [34, 66, 98]) {
    site.put(CITY.turbineHall, x, -34, SOUTHWARD);
    site.put(CITY.boilerHouse, x, -52, SOUTHWARD);
  }
  for (const x of [28, 54, 80, 106]) site.put(CITY.bandedChimney, x, -66);
  for (const x of [56, 72, 88, 104]) site.put(CITY.transformer, x, -23, SOUTHWARD);
  site.stamp(switchyard, 72, 38);
  site.patch('dirt', 138, -36, 44, 60);
  site.put(PROP.conveyor, 125, -52, WESTWARD);
  site.put(PROP.crusher, 139, -52);
  for (const z of [-36, -24]) site.put(PROP.spoil, 138 + site.jitter(3), z, { widthM: 15, lengthM: 15, heightM: 6 });
  site.put(PROP.dumper, 124, -18, { heading: 0.5 });
  site.patch('gravel', -54, 20, 26, 44);
  site.put(CITY.turbineHall, -64, -8, { ...EASTWARD, widthM: 22, heightM: 9 });
  for (const x of [-50, -64]) site.put(CITY.bandedChimney, x, -25, { widthM: 6, lengthM: 6, heightM: 42 });
  for (const z of [14, 30]) site.put(PROP.fuelTank, -52, z);
  site.put(PROP.pipeBridge, 40, 0, { lengthM: 44 });
  site.put(PROP.waterTower, -22, -48);
  site.put(CITY.store, -10, 50);
  parking(site, 24, 46, 6);
}

/** The hall stands across a canal to the east, between the intake's dam and the tailrace. */
export function hydroStation(site: Site): void {
  site.reserve(40, -10, 200, 170);
  site.clear(20, -5, 150, 110);
  yard(site, -1);
  site.patch('concrete', 66, 4, 70, 34);
  site.put(CITY.hydroHall, 68, -2, SOUTHWARD);
  site.put(CITY.intake, 68, 19, SOUTHWARD);
  site.put(CITY.tailrace, 68, -13);
  for (const z of [-20, -12]) site.put(CITY.transformer, 40, z, WESTWARD);
  site.stamp(switchyard, -40, -52);
  site.put(CITY.townhouse, 24, -44, { ...SOUTHWARD, heightM: 6.4 });
  site.put(CITY.russianFlag, 14, -34);
  site.put(CITY.garages, 8, 50, { widthM: 24 });
  site.put(CITY.lorry, 112, 0);
  for (const [x, z] of [
    [104, -30],
    [106, 30],
    [112, 48],
    [36, -62],
  ])
    site.put(CITY.pines, x, z);
  parking(site, -24, 46, 6);
  for (const z of [44, 62]) site.put(CITY.birches, 32, z);
}

/** Pylons along x. Each carries its wires halfway to the next. */
export function powerLine(count: number): (site: Site) => void {
  return (site) => {
    for (let i = 0; i < count; i++) site.put(CITY.pylon, i * 44, 0, { heading: HALF_PI });
    site.reserve(count * 22 - 22, 0, count * 44, 14);
  };
}
