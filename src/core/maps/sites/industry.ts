import { HALF_PI, PI } from '../../base/math.ts';
import type { Site } from '../site.ts';
import { PROP } from './prop-types.ts';

/** A fenced yard round a crossroads: tank farms ahead, stores behind, and low cover in the middle. */
export function fuelDepot(site: Site): void {
  site.level(0, 0, 136, 116);
  site.patch('gravel', 0, 0, 124, 104);
  site.patch('concrete', 0, 0, 60, 52);

  for (const hand of [-1, 1]) {
    for (const end of [-1, 1]) {
      site.run(PROP.wireFence, hand * 14, end * 52, hand * 46, end * 52);
      site.run(PROP.wireFence, hand * 62, end * 14, hand * 62, end * 40);
      site.put(PROP.floodlight, hand * 29, end * 25);
      site.put(PROP.roadBlock, hand * 12, end * 24, { heading: HALF_PI });
      site.put(PROP.palms, hand * site.between(66, 72), end * site.between(44, 56));
    }
    site.patch('concrete', hand * 40, -36, 38, 22);
    site.put(PROP.fuelTank, hand * 32, -37);
    site.put(PROP.fuelTank, hand * 49, -35, { heightM: 10 });
    site.run(PROP.pipes, hand * 34, -24, hand * 54, -24);
    site.put(PROP.drums, hand * 25, -12);
  }
  site.put(PROP.fuelPumps, -15, -14);
  site.put(PROP.pipes, 15, -15, { lengthM: 8 });
  site.put(PROP.bulletTank, 42, -15, { heading: HALF_PI });
  site.put(PROP.bulletTank, -42, -15, { heading: HALF_PI });
  site.put(PROP.crates, -14, 13);
  site.put(PROP.drums, -23, 15);
  site.put(PROP.drums, 14, 14);
  site.put(PROP.crates, 23, 12, { heading: 0.3 });

  site.put(PROP.warehouse, -44, 31, { heading: HALF_PI });
  site.put(PROP.cabin, -20, 42, { heading: HALF_PI });
  site.put(PROP.crates, -36, 17);
  site.put(PROP.drums, -50, 43);
  site.put(PROP.waterTower, 52, 42);
  site.put(PROP.cabin, 19, -44, { heading: -HALF_PI });
  for (const x of [22, 25.4, 36, 39.4]) site.put(PROP.container, x, 39 + site.between(-1, 1));
  site.put(PROP.container, 46, 20, { heading: HALF_PI });
  site.put(PROP.watchtower, -14, -46);
  site.put(PROP.pumpjack, 84, -34, { heading: 0.5 });
  site.put(PROP.pumpjack, -86, 36, { heading: 2 });
}

/** A working floor strewn with cut stone, beside a flooded pit on the right. */
export function quarry(site: Site): void {
  site.level(20, 0, 170, 116, 6);
  site.patch('gravel', -6, 0, 92, 92);
  site.shape({ kind: 'pit', x: 68, z: 0, radiusM: 38, floorRadiusM: 13, floorY: -2.6, steps: 3 });
  site.shape({ kind: 'hill', x: 86, z: -62, radiusM: 24, heightM: 7, flatM: 6 });
  site.shape({ kind: 'hill', x: 62, z: 64, radiusM: 20, heightM: 5, flatM: 4 });

  for (const [x, z] of [
    [14, -14],
    [20, 6],
    [11, 19],
    [-14, -15],
    [-22, 14],
    [-12, 23],
    [-27, -22],
    [22, -27],
    [27, 30],
  ]) {
    site.put(PROP.cutBlocks, x, z, { heading: site.between(-0.3, 0.3) + site.pick([0, HALF_PI]) });
  }
  site.put(PROP.derrick, 29, -12, { heading: HALF_PI });
  site.put(PROP.excavator, 34, 22, { heading: 1 });
  site.put(PROP.excavator, 44, -40, { heading: 2.5 });
  site.put(PROP.dumper, 18, 38, { heading: -1.2 });
  site.put(PROP.dumper, -36, 26, { heading: 0.4 });
  site.put(PROP.crusher, -18, -38, { heading: PI });
  site.put(PROP.conveyor, -32, -38, { heading: -HALF_PI });
  site.put(PROP.spoil, -44, -38);
  site.put(PROP.spoil, -47, -24, { widthM: 8, lengthM: 8, heightM: 3.4 });
  site.put(PROP.spoil, 24, -44, { widthM: 9, lengthM: 9, heightM: 4 });
  site.put(PROP.cabin, -22, 40);
  site.put(PROP.cabin, -46, 16, { heading: HALF_PI });
  site.put(PROP.container, -34, 41, { heading: 1.4 });
  site.put(PROP.waterTower, -48, 38);
  site.put(PROP.drums, -14, 38);
  site.put(PROP.crates, -34, -13);
  for (const [x, z] of [
    [-10, -28],
    [24, 16],
    [-30, 10],
  ])
    site.put(PROP.floodlight, x, z);
  for (const z of [-20, 2, 12]) site.put(PROP.roadBlock, 28.5 + Math.abs(z) / 5, z);
}
