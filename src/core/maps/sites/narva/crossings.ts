// What stands at the river's crossings. The origin is midstream, and the two banks offer the same cover.

import { HALF_PI } from '../../../base/math.ts';
import type { Blueprint } from '../../definition.ts';
import type { Site } from '../../site.ts';
import { PROP } from '../prop-types.ts';
import { courtyard, EASTWARD, garageLane, SOUTHWARD, WESTWARD } from './blocks.ts';
import { CITY } from './props.ts';

type Span = { widthM: number; lengthM: number };

const BANKS = [-1, 1];

function parapets(site: Site, { widthM, lengthM }: Span): void {
  for (const hand of BANKS) site.run(PROP.parapet, -lengthM / 2, (hand * widthM) / 2, lengthM / 2, (hand * widthM) / 2);
}

/** A customs post at each end, and the lorries that queue for it. */
export function borderCrossing(span: Span): Blueprint {
  return (site) => {
    parapets(site, span);
    site.put(CITY.launch, 14, 30, { heading: 0.3 });
    for (const bank of BANKS) {
      const at = (inlandM: number): number => bank * (span.lengthM / 2 + inlandM);
      site.reserve(at(50), -8, 110, 60);
      site.patch('tarmac', at(56), -3, 76, 30);
      site.put(CITY.customs, at(30), 0, EASTWARD);
      site.put(CITY.store, at(34), -28, { ...SOUTHWARD, heightM: 7 });
      site.put(bank < 0 ? CITY.estonianFlag : CITY.russianFlag, at(8), -12);
      for (const hand of BANKS) {
        site.put(CITY.booth, at(30), hand * 11);
        site.put(CITY.borderPost, at(3), hand * 9);
        site.put(PROP.roadBlock, at(14), hand * 12);
      }
      for (const inlandM of [56, 72, 88]) site.put(CITY.lorry, at(inlandM), -13, { heading: -bank * HALF_PI });
      site.put(CITY.streetLamp, at(48), 10);
      site.put(CITY.bus, at(60), 9.5, { heading: bank * HALF_PI });
      for (const inlandM of [44, 74, 81]) site.put(CITY.car, at(inlandM), 9, { heading: bank * HALF_PI });
      site.put(CITY.birches, at(14), -32);
      site.put(CITY.flowerBed, at(8), 20);
      site.patch('paving', at(4), -2, 12, 64);
      site.put(CITY.squareTower, at(4), -19, { widthM: 6, lengthM: 6, heightM: bank < 0 ? 8 : 12 });
      for (const z of [14, 27]) site.put(PROP.lamp, at(0), z);
    }
  };
}

export function railCrossing(span: Span): Blueprint {
  return (site) => {
    parapets(site, span);
    site.put(CITY.launch, -18, -36, { heading: 2.8 });
    for (const bank of BANKS) {
      const at = (inlandM: number): number => bank * (span.lengthM / 2 + inlandM);
      site.reserve(at(20), 0, 60, 64);
      site.patch('dirt', at(24), 0, 50, 40);
      site.put(CITY.signalBox, at(26), -15, SOUTHWARD);
      site.put(PROP.watchtower, at(6), -20);
      site.put(CITY.signal, at(8), 7.5, WESTWARD);
      site.put(CITY.borderPost, at(3), -8);
      site.put(CITY.sleepers, at(22), 13, { heading: 0.2 });
      site.put(PROP.sandbags, at(6), 14, { heading: -bank * HALF_PI });
      site.put(CITY.cableDrums, at(38), -12);
      site.put(CITY.birches, at(36), 24);
      site.put(CITY.garages, at(30), -26, { ...SOUTHWARD, widthM: 24 });
      site.put(PROP.container, at(36), 12, EASTWARD);
      site.put(CITY.car, at(16), -11, { heading: 0.4 });
      site.put(CITY.pines, at(2), -32);
      site.put(CITY.birches, at(10), 28);
      site.put(bank < 0 ? CITY.estonianFlag : CITY.russianFlag, at(12), -16);

      // The first fight is for this bridge, and a bank with more open ground beside it brings more guns to bear.
      for (const hand of BANKS) {
        site.reserve(at(86), hand * 62, 170, 100);
        site.stamp(courtyard, at(118), hand * 62);
        site.stamp(garageLane, at(38), hand * 76);
      }
    }
  };
}

export function damCrossing(span: Span): Blueprint {
  return (site) => {
    parapets(site, span);
    for (const bank of BANKS) {
      const x = bank * (span.lengthM / 2 + 14);
      site.put(CITY.signalBox, x, -14, SOUTHWARD);
      site.put(CITY.transformer, x + bank * 6, -14);
      site.put(CITY.borderPost, x - bank * 11, 8);
    }
  };
}

/** A mill with a stair tower on its front. */
function towerMill(site: Site): void {
  for (const x of [-20, 20]) site.put(CITY.mill, x, 0);
  site.put(CITY.millTower, 0, -11);
  site.patch('paving', 0, -8, 92, 44);
}

/** The mills on both banks, and between them the limestone bed of the falls, which the canal has left almost dry. */
export function kreenholm(site: Site): void {
  for (let x = -24; x <= 24; x += 16) {
    for (let z = -24; z <= 24; z += 16) site.put(CITY.slabs, x, z);
    // The lip of the falls is a horseshoe.
    site.put(CITY.ledge, x, 41 - Math.abs(x) / 4, { heading: -x / 60, heightM: site.between(3.6, 5) });
  }
  for (const bank of BANKS) {
    site.reserve(bank * 110, 0, 140, 200);
    site.put(CITY.ledge, bank * 17, -31, { heading: bank * 0.3, heightM: 2 });
    site.put(CITY.fallenBlocks, bank * 9, bank * 11, { heading: 0.3 });
    site.put(CITY.fallenBlocks, bank * 20, -bank * 12, { heading: -0.2 });
    site.patch('paving', bank * 76, 0, 68, 30);
    site.put(CITY.lorry, bank * 104, 11, EASTWARD);
    site.put(PROP.drums, bank * 56, -13);
    site.put(CITY.cableDrums, bank * 84, -12, EASTWARD);
    site.run(CITY.limes, bank * 116, -14, bank * 176, -14);
    site.put(PROP.crates, bank * 70, 14, { widthM: 5 });
    site.put(CITY.birches, bank * 46, 24);
    for (const z of [-9, 9]) site.put(PROP.lamp, bank * 62, z);
    site.put(CITY.weavingShed, bank * 150, 34, SOUTHWARD);
    site.put(CITY.weavingShed, bank * 150, -34, SOUTHWARD);
  }
  site.stamp(towerMill, -90, -40, 2 * HALF_PI);
  site.stamp(towerMill, -66, 78, -HALF_PI);
  site.put(CITY.millChimney, -84, -54);
  site.stamp(towerMill, 66, -62, -HALF_PI);
  site.stamp(towerMill, 92, 42, 2 * HALF_PI);
  site.put(CITY.millChimney, 80, -40, { heightM: 40 });
  site.put(CITY.millChimney, 74, 28, { heightM: 30 });
}
