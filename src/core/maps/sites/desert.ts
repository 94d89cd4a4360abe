import { HALF_PI, PI } from '../../base/math.ts';
import { path } from '../definition.ts';
import type { Site } from '../site.ts';
import { DESERT } from './desert-props.ts';
import { PROP } from './prop-types.ts';

const RUNWAY = { z: -44, widthM: 22, fromX: -104, toX: 136 };

/** Half a village: what lies behind its market. The road runs ahead through the origin, and a lane across it. */
export function mudVillage(site: Site): void {
  site.reserve(0, 40, 170, 84);
  site.clear(0, 36, 120, 72);
  site.roundPatch('paving', 0, 0, 58, 56);

  for (const hand of [-1, 1]) {
    // Houses face each other across the road, so neither hand has the better cover.
    for (const [z, heightM] of [
      [33, 6.6],
      [41.5, 4.2],
      [50, 5],
    ]) {
      site.put(DESERT.house, hand * 13, z, { heading: -hand * HALF_PI, widthM: 8.4, heightM });
    }
    site.put(DESERT.house, hand * 21, 50, { heading: PI, heightM: 3.8 });
    site.put(DESERT.market, hand * 10, 17, { heading: -hand * HALF_PI });
    site.put(DESERT.market, hand * 10, 23, { heading: -hand * HALF_PI });
    site.stamp(compound, hand * 72, 28, hand * 2);
    site.put(PROP.acacia, hand * 34, 53);
  }
  site.put(DESERT.mosque, -36, 30);
  site.stamp(compound, 46, 66, 0.3);
  site.run(PROP.mudWall, 9, 62, 27, 62);
  site.put(DESERT.baobab, 20, 72);
  site.put(DESERT.baobab, -52, 50);
  site.green(60, 50, 22);
  site.put(DESERT.house, 21, 33);
  site.put(DESERT.house, 36, 28, { widthM: 10, heightM: 7 });
  site.put(DESERT.house, 45, 26, { heightM: 4 });
  site.put(DESERT.house, 40, 36.5, { heading: PI, widthM: 11, heightM: 4.6 });
  site.put(DESERT.house, 20, 41.5, { heading: HALF_PI, lengthM: 6, heightM: 3.4 });
  site.put(DESERT.granary, 52, 33);
  site.put(DESERT.baobab, 22, 15);
  site.put(PROP.well, -13, 9);
  site.put(DESERT.market, 33, 11);
  site.put(PROP.cart, 12, 9, { heading: 1.3 });
  site.put(PROP.bunting, 0, 37, { heading: HALF_PI, lengthM: 18, heightM: 4.2 });
  for (const { x, z } of path(-22, 13, -25, 15, -46, 13)) site.put(DESERT.camel, x, z, { heading: site.jitter(0.8) });
}

/** A family's huts and granaries round a swept yard. It needs 14 m of room. */
export function compound(site: Site): void {
  site.roundPatch('dirt', 0, 0, 26, 24);
  site.put(DESERT.hut, -7, 3, { heading: 1.2 });
  site.put(DESERT.hut, -2, 7.5, { widthM: 6, lengthM: 6 });
  site.put(DESERT.granary, 3, 8.5);
  site.put(DESERT.granary, 6.2, 7);
  site.run(PROP.mudWall, 9, 6, 10, -4);
  site.put(site.pick([DESERT.camel, PROP.well, DESERT.market, PROP.hay]), 0, -3, { heading: site.jitter(PI) });
  site.put(PROP.acacia, -9, -5);
}

/** A caravan at rest. It needs 14 m of room. */
export function caravan(site: Site): void {
  site.put(PROP.nomadTent, 0, 7);
  for (const x of [-7, -3.5, 0, 4]) site.put(DESERT.camel, x, -4 + site.jitter(1.5), { heading: site.jitter(0.5) });
  site.put(PROP.acacia, 9, 3);
}

/** An apron either side of the road, with a runway across the road ahead. Its twin is a railhead. */
export function airstrip(site: Site): void {
  const { z, widthM, fromX, toX } = RUNWAY;
  site.level((fromX + toX) / 2, z, toX - fromX + 8, widthM + 12, 4.4);
  site.level(0, 0, 150, 80, 4.4);
  site.clear(0, 0, 140, 76);
  site.patch('tarmac', (fromX + toX) / 2, z, toX - fromX, widthM, 'concrete');
  for (let x = fromX + 8; x < toX; x += 16) {
    const isEnd = x === fromX + 8 || x === toX - 8;
    site.put(isEnd ? DESERT.threshold : DESERT.runway, x, z, { heading: HALF_PI });
  }
  for (const hand of [-1, 1]) {
    site.patch('concrete', hand * 38, -7, 60, 52, 'tarmac');
    site.put(PROP.roadBlock, hand * 11, -24, { heading: HALF_PI });
    site.put(PROP.floodlight, hand * 9, 6);
    site.patch('marking', hand * 10, -2, 0.4, 38);
    for (const bayZ of [-21, 3]) site.patch('marking', hand * 38, bayZ, 56, 0.4);
    site.run(PROP.wireFence, hand * 20, 42, hand * 68, 42);
    site.put(PROP.acacia, hand * 74, 30);
  }

  site.put(DESERT.hangar, -52, 28);
  site.put(DESERT.hangar, -29, 28, { widthM: 16, lengthM: 18, heightM: 7.5 });
  site.put(DESERT.aeroplane, -31, -10);
  site.put(DESERT.aeroplane, -57, -8);
  site.put(DESERT.aeroplane, 44, -14, { heading: HALF_PI });
  site.put(DESERT.tower, 17, 24);
  site.put(PROP.cabin, 27, 25, { widthM: 11, lengthM: 6 });
  for (const x of [44, 49, 54]) site.put(PROP.bulletTank, x, 28);
  site.put(PROP.tanker, 34, 8, { heading: 1.2 });
  site.put(PROP.crates, 13, -7, { widthM: 5 });
  site.put(PROP.drums, 16, 9, { widthM: 4 });
  site.put(PROP.crates, -13, 12, { lengthM: 5 });
  site.put(PROP.drums, -13, -2);
  site.put(PROP.container, 25, -8);
  site.put(PROP.container, 28.3, -7, { heightM: 6 });
  site.put(PROP.fuelPumps, -19, 9);
  site.put(PROP.sandbags, -15, -16);
  site.put(PROP.flag, 11, 17);
  site.put(DESERT.windsock, 16, -30);
  site.put(DESERT.wreck, 42, z - 4.5, { heading: -HALF_PI });
  site.put(DESERT.wreck, -72, z + 4.5, { heading: HALF_PI });
}

/** A fort astride the road. Its twin is a relay station. */
export function outpost(site: Site): void {
  site.level(0, 0, 84, 70);
  site.clear(0, 0, 72, 60);
  site.roundPatch('gravel', 0, 0, 84, 70);
  for (const hand of [-1, 1]) {
    for (const end of [-1, 1]) site.run(DESERT.rampart, hand * 9, end * 29, hand * 30, end * 29);
    site.run(DESERT.rampart, hand * 35, -23, hand * 35, -6);
    site.run(DESERT.rampart, hand * 35, 6, hand * 35, 23);
    site.put(DESERT.bunker, hand * 33, -28);
    site.put(PROP.roadBlock, hand * 10, -38, { heading: HALF_PI });
    site.put(PROP.floodlight, hand * 7.5, -25);
    site.put(PROP.acacia, hand * 42, 14);
  }
  site.put(DESERT.blockhouse, -24, 17, { heading: HALF_PI });
  site.put(DESERT.lookout, -27, -4);
  site.put(PROP.flag, -12, 10, { heightM: 12 });
  site.put(PROP.crates, -11, 2, { lengthM: 4.4 });
  site.put(PROP.drums, -13, 23);
  for (const z of [11, 21]) site.put(DESERT.billet, 27, z, { heading: -HALF_PI });
  site.put(DESERT.net, 16, 21);
  site.put(DESERT.net, 27, -2, { heading: -HALF_PI });
  site.put(PROP.sandbags, 12, 3);
  site.put(PROP.container, 16, -19, { heading: HALF_PI });
  site.put(PROP.bulletTank, -17, -20, { heading: HALF_PI, lengthM: 8 });
  site.put(PROP.drums, 23, -19);
  site.put(DESERT.baobab, -44, 28);
  site.put(PROP.helipad, 52, -4);
  site.reserve(52, -4, 22, 22);
  site.put(PROP.waterTower, 36, 29);
  site.put(PROP.hulk, -20, -42, { heading: 2.1 });
}

/** A checkpoint at each end of a bridge. The origin is its middle. */
export function checkpoints(site: Site): void {
  for (const end of [-1, 1]) {
    site.reserve(0, end * 30, 56, 20);
    for (const hand of [-1, 1]) {
      site.run(PROP.parapet, hand * 6, 0, hand * 6, end * 22);
      site.put(PROP.sandbags, hand * 15, end * 25, { heading: end > 0 ? 0 : PI });
      site.put(PROP.acacia, hand * 27, end * 22);
    }
  }
  site.put(PROP.cabin, 15, 34, { heading: -HALF_PI });
  site.put(PROP.boat, -16, 5, { heading: 1.2, lengthM: 8 });
}
