import { HALF_PI, PI } from '../../base/math.ts';
import type { Blueprint } from '../definition.ts';
import type { Site } from '../site.ts';
import { PROP } from './prop-types.ts';

/** A camp round a parade ground that is kept clear for a whole force to 43 m. Its way out is ahead. */
export function mainBase(site: Site): void {
  site.level(0, 0, 140, 140);
  site.clear(0, 4, 128, 120);
  site.roundPatch('dirt', 0, 0, 96, 92);
  site.patch('concrete', 0, 27, 72, 24);
  site.patch('tarmac', 0, -14, 12, 58);
  for (let z = -38; z < 14; z += 8) site.patch('marking', 0, z, 0.4, 4);

  for (const hand of [-1, 1]) {
    site.put(PROP.helipad, hand * 23, 27);
    site.patch('gravel', hand * 24, 6, 30, 12);
    for (let x = 10; x < 40; x += 7) site.patch('marking', hand * x, 6, 0.35, 10);
    site.run(PROP.hesco, hand * 14, -54, hand * 44, -54);
    site.run(PROP.hesco, hand * 64, -36, hand * 64, -12);
    site.run(PROP.hesco, hand * 64, 2, hand * 64, 58);
    site.run(PROP.hesco, hand * 6, 64, hand * 58, 64);
    site.put(PROP.watchtower, hand * 48, -52);
    site.put(PROP.watchtower, hand * 61, 61);
    site.put(PROP.sandbags, hand * 17, -60);
    site.put(PROP.flag, hand * 10, -47);
    site.put(PROP.floodlight, hand * 43, -10);
    site.put(PROP.floodlight, hand * 38, 36);
    site.put(PROP.camoNet, hand * 24, -47, { heading: PI });
    site.put(PROP.palms, hand * 69, 30);
    site.put(PROP.palms, hand * 60, -46);
    site.put(PROP.palms, hand * 26, 70);
  }
  site.stamp(billets, 0, 0);
  site.stamp(motorPool, 0, 0);

  site.put(PROP.commandPost, 0, 53);
  site.put(PROP.flag, 10, 45, { heightM: 11 });
  site.put(PROP.mast, -11, 58);
  site.put(PROP.radar, 16, 56);
  site.put(PROP.tent, -19, 53, { widthM: 9, lengthM: 11, heightM: 4.4 });
}

/** The camp's left side. */
function billets(site: Site): void {
  site.patch('gravel', -53, 26, 16, 50);
  for (const z of [8, 17, 26, 35, 44]) site.put(PROP.tent, -55, z, { heading: HALF_PI });
  for (const x of [-32, -41]) site.put(PROP.tent, x, 54);
  for (const z of [-17, -27]) site.put(PROP.cabin, -53, z, { heading: HALF_PI });
  site.put(PROP.waterTower, -52, 55);
  site.put(PROP.planter, -44, 22);
  site.put(PROP.planter, -45, -23);
  site.put(PROP.crates, -46, 13);
  site.put(PROP.crates, -36, -33, { widthM: 5, heading: -0.7 });
  site.put(PROP.tent, -42, -41, { heading: PI - 0.7 });
  site.put(PROP.drums, -42, 41);
}

/** The camp's right side. */
function motorPool(site: Site): void {
  site.patch('concrete', 52, 24, 22, 46);
  site.put(PROP.hangar, 54, 14, { heading: -HALF_PI });
  site.put(PROP.hangar, 54, 31, { heading: -HALF_PI });
  site.put(PROP.drums, 47, 43, { widthM: 5 });
  site.put(PROP.crates, 56, 44, { widthM: 6 });
  for (const x of [27, 30.3, 33.6]) site.put(PROP.container, x, 55 + site.jitter(1), { heightM: site.pick([3, 6]) });
  site.put(PROP.camoNet, 45, 55, { widthM: 11 });
  for (const z of [-17, -22]) site.put(PROP.bulletTank, 54, z, { heading: HALF_PI });
  site.put(PROP.tanker, 50, -31, { heading: -1 });
  site.put(PROP.drums, 37, -34, { widthM: 4, heading: 0.7 });
  site.put(PROP.crates, 37, -44, { widthM: 5 });
}

/** Parapets, a toll fort and a waterfront for one end of a bridge. The origin is its middle, and the end is behind. */
export function bridgehead(bridge: { widthM: number; lengthM: number }): Blueprint {
  const endM = bridge.lengthM / 2;
  const sideM = bridge.widthM / 2;
  return (site) => {
    site.reserve(0, endM + 22, 120, 60);
    site.clear(0, endM + 14, 64, 36);
    for (const hand of [-1, 1]) {
      site.run(PROP.parapet, hand * sideM, 0, hand * sideM, endM);
      site.put(PROP.sandbags, hand * (sideM + 8), endM - 3, { heading: -hand * 0.2 });
      site.run(PROP.hesco, hand * (sideM + 4), endM + 10, hand * (sideM + 13), endM + 10);
      site.put(PROP.sandbags, hand * (sideM + 29), endM - 1, { heading: -hand * 0.4 });
      site.put(PROP.palms, hand * (sideM + 39), endM - 4);
      site.put(PROP.palms, hand * (sideM + 52), endM + 3);
    }
    site.stamp(tollFort, -sideM - 4, endM + 22);
    site.stamp(waterfront, sideM + 4, endM + 22);
  };
}

/** Two walls and their towers, to the left of and behind the origin. The yard between them is open at the back. */
function tollFort(site: Site): void {
  site.put(PROP.gateTower, -4, 2);
  site.run(PROP.townWall, -7, 2, -29, 2);
  site.put(PROP.tower, -32, 2, { heightM: 7 });
  site.run(PROP.townWall, -32, 5, -32, 21);
  site.put(PROP.tower, -32, 23, { widthM: 4.4, lengthM: 4.4, heightM: 6.4 });
  site.patch('paving', -16, 15, 30, 24);
  site.put(PROP.house, -26.5, 7.5, { heading: PI, widthM: 9, lengthM: 9, heightM: 7.2 });
  site.put(PROP.shop, -17.5, 6.5, { heading: PI, widthM: 9 });
  site.put(PROP.shrine, -28, 16, { heading: HALF_PI });
  site.put(PROP.planter, -10, 7);
  site.put(PROP.well, -12, 21);
  site.put(PROP.flag, -1, -4);
  site.put(PROP.lamp, -17, -9);
  site.put(PROP.lamp, -6, 13);
  site.put(PROP.watchtower, -39, 0, { heading: 0.5 });
  site.put(PROP.crates, -12, -2.5, { widthM: 4.4 });
  site.put(PROP.camoNet, -23, -3.5);
}

/** Shops along the road and the river, to the right of and behind the origin. */
function waterfront(site: Site): void {
  site.patch('paving', 15, -2, 34, 8);
  site.put(PROP.shop, 6, 6, { widthM: 9, heightM: 6.8 });
  site.put(PROP.shop, 14.5, 5.5, { heightM: 4 });
  site.put(PROP.house, 22.5, 6.5, { heightM: 4.6 });
  site.put(PROP.shop, 6, 13.5, { heading: -HALF_PI, heightM: 4.2 });
  site.put(PROP.house, 13.6, 13, { heading: PI, heightM: 7 });
  site.put(PROP.stall, 31, 1);
  site.put(PROP.palms, 22, 14);
  site.put(PROP.drums, 29, 6);
  site.put(PROP.hulk, 6, 26, { heading: 0.5 });
  site.put(PROP.lamp, 0, -4);
}
