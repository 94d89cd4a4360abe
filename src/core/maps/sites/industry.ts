import { HALF_PI, PI } from '../../base/math.ts';
import { path } from '../definition.ts';
import type { Site } from '../site.ts';
import { PROP } from './prop-types.ts';

/** A walled yard round a crossroads: tanks and a still ahead, stores behind, and low cover in the middle. */
export function fuelDepot(site: Site): void {
  site.level(0, 0, 128, 112);
  site.clear(0, 0, 112, 96);
  for (const hand of [-1, 1]) {
    for (const end of [-1, 1]) {
      site.run(PROP.yardWall, hand * 11, end * 48, hand * 56, end * 48);
      site.run(PROP.wireFence, hand * 56, end * 12, hand * 56, end * 36);
      site.put(PROP.floodlight, hand * 8, end * 28);
      site.put(PROP.roadBlock, hand * 13, end * 21, { heading: HALF_PI });
      site.put(PROP.palms, hand * site.between(62, 66), end * site.between(22, 34));
      site.put(PROP.palms, hand * site.between(20, 44), end * 54);
    }
    site.patch('concrete', hand * 35, -33, 38, 26);
    site.run(PROP.pipes, hand * 27, -21, hand * 51, -21);
  }
  site.put(PROP.pipeBridge, 0, -34, { heading: HALF_PI });
  site.stamp(tankFarm, 0, 0);
  site.stamp(stores, 0, 0);
  site.put(PROP.pumpjack, 76, -34, { heading: 0.5 });
  site.put(PROP.pumpjack, -78, 36, { heading: 2 });
}

function tankFarm(site: Site): void {
  site.put(PROP.fuelTank, -26, -35);
  site.put(PROP.fuelTank, -44, -35, { widthM: 16, lengthM: 16, heightM: 10 });
  site.put(PROP.fuelTank, 45, -36, { widthM: 15, lengthM: 15 });
  site.put(PROP.still, 22, -38);
  site.put(PROP.still, 30, -40, { heightM: 21 });
  site.put(PROP.bulletTank, 27, -29, { heading: HALF_PI });
  site.put(PROP.cabin, 12.5, -42, { heading: -HALF_PI });
  site.put(PROP.watchtower, -12, -43);
  for (const x of [-49, -44.5, -40]) site.put(PROP.bulletTank, x, -13.5);

  site.patch('concrete', -19, -12, 26, 15);
  site.put(PROP.fuelPumps, -17, -11, { heading: HALF_PI });
  site.put(PROP.tanker, -29, -15, { heading: HALF_PI });
  site.put(PROP.pipes, 14, -12, { lengthM: 8 });
  site.put(PROP.drums, 23, -11, { widthM: 5 });
  site.patch('tarmac', 42, -12, 22, 14);
  for (const x of [33, 39, 45, 51]) site.patch('marking', x, -13, 0.4, 11);
  for (const x of [36, 48]) site.put(PROP.tanker, x, -13.5, { heading: PI });
}

function stores(site: Site): void {
  site.patch('concrete', -30, 27, 48, 38);
  site.put(PROP.warehouse, -43, 35, { heading: HALF_PI, widthM: 16 });
  site.put(PROP.warehouse, -45, 18, { heading: HALF_PI, widthM: 10, lengthM: 15, heightM: 5 });
  site.put(PROP.house, -16, 41, { heading: HALF_PI, widthM: 9, heightM: 6.6 });
  site.put(PROP.crates, -26, 43, { widthM: 6 });
  site.put(PROP.crates, -14, 12, { widthM: 4.4 });
  site.put(PROP.drums, -24, 13, { lengthM: 4 });
  site.put(PROP.drums, -28, 28);

  site.patch('gravel', 32, 28, 44, 36);
  site.put(PROP.drums, 14, 12, { widthM: 5 });
  site.put(PROP.crates, 24, 13, { heading: 0.3, widthM: 4.4 });
  for (const x of [15, 18.3, 21.6, 31, 34.3, 37.6]) {
    site.put(PROP.container, x, 40 + site.jitter(1), { heightM: site.pick([3, 6]) });
  }
  for (const z of [16, 19.3]) site.put(PROP.container, 47 + site.jitter(1), z, { heading: HALF_PI });
  site.put(PROP.pipes, 34, 27, { heading: HALF_PI });
  site.put(PROP.hulk, 46, 29, { heading: 1.2 });
  site.put(PROP.waterTower, 49, 41);
}

/** A working floor strewn with cut stone, below a sawn rock face, beside a flooded pit on the right. */
export function quarry(site: Site): void {
  site.level(14, 0, 150, 110, 8);
  site.green(52, 0, 44, -0.6);
  site.roundPatch('dirt', -4, 0, 92, 84);
  site.roundPatch('gravel', -32, -28, 44, 36);
  site.roundPatch('gravel', 22, -26, 30, 34);
  site.roundPatch('gravel', 30, 32, 42, 26);
  site.shape({ kind: 'pit', x: 52, z: 0, radiusM: 27, floorRadiusM: 13, floorY: -2.6, steps: 2 });
  site.shape({
    kind: 'ridge',
    points: path(46, -58, 86, -44, 104, -8),
    widthM: 44,
    heightM: 17,
    cliffs: true,
    passes: [],
  });

  for (const { x, z } of path(12, -13, 17, 3, 11, 17, -13, -14, -23, 13, -12, 22, -24, -12, 19, -25, 22, 28)) {
    site.put(PROP.cutBlocks, x, z, { heading: site.jitter(0.3) + site.pick([0, HALF_PI]) });
  }
  site.put(PROP.sawnFace, 24, -42, { heading: PI });
  site.put(PROP.sawnFace, 42, -35, { heading: PI + 0.15, lengthM: 9, heightM: 7 });
  site.put(PROP.sawnFace, 70, -29, { heading: PI + 0.7, lengthM: 9 });
  site.put(PROP.sawnFace, 40, 38, { heading: 0.2, heightM: 4 });
  site.put(PROP.derrick, 26, -14, { heading: 1.9 });
  site.put(PROP.excavator, 28, 19, { heading: 0.9 });
  site.put(PROP.excavator, 30, -28, { heading: -0.3 });
  site.put(PROP.dumper, 18, 39, { heading: -1.2 });
  for (const z of [-6, 4]) site.put(PROP.roadBlock, 23, z);
  site.put(PROP.floodlight, 22, 11);
  site.stamp(stoneWorks, 0, 0);
}

function stoneWorks(site: Site): void {
  site.put(PROP.crusher, -17, -31, { heading: PI });
  site.put(PROP.conveyor, -30, -31, { heading: -HALF_PI });
  site.put(PROP.spoil, -41, -31, { widthM: 12, lengthM: 12, heightM: 6 });
  site.put(PROP.spoil, -44, -17, { widthM: 8, lengthM: 8, heightM: 3.6 });
  site.put(PROP.spoil, -28, -43, { widthM: 9, lengthM: 9, heightM: 4 });
  site.put(PROP.dumper, -33, -17, { heading: 0.4 });
  site.put(PROP.warehouse, -40, 27, { heading: HALF_PI, widthM: 11, lengthM: 15, heightM: 5 });
  site.put(PROP.cabin, -17, 35);
  site.put(PROP.container, -28, 41, { heading: 1.4 });
  site.put(PROP.waterTower, -39, 40);
  site.put(PROP.drums, -11, 41);
  site.put(PROP.crates, -36, 14);
  site.put(PROP.cutBlocks, -45, 14, { heading: HALF_PI, widthM: 4.5, lengthM: 7 });
  site.put(PROP.palms, -52, 36);
  site.put(PROP.palms, -20, 48);
  for (const { x, z } of path(-9, -23, -29, 9)) site.put(PROP.floodlight, x, z);
}
