import { HALF_PI, PI, TAU } from '../../base/math.ts';
import { path } from '../definition.ts';
import type { Site } from '../site.ts';
import { GORGE } from './gorge-props.ts';
import { PROP, twinned, type } from './prop-types.ts';

/** The things of a wooded valley. The far half has a mill for the inn, and old stones for the loggers' stumps. */
export const WOODLAND = {
  oakWood: type('oak-wood', 'thicket', 19, 20, 6),
  firWood: type('fir-wood', 'thicket', 19, 20, 6),
  beechWood: type('beech-wood', 'thicket', 19, 20, 6),
  oak: type('oak', 'barrier', 1, 1, 8),
  fir: type('fir', 'barrier', 0.8, 0.8, 10),
  aspen: type('aspen', 'barrier', 0.6, 0.6, 8),
  beech: type('copper-beech', 'barrier', 1, 1, 8),
  appleTree: type('fruit-tree', 'barrier', 0.6, 0.6, 4),
  fallenTree: type('fallen-tree', 'cover', 1.2, 8, 1.1),
  logs: type('log-pile', 'cover', 2.3, 5, 1.3),
  fence: type('rail-fence', 'barrier', 0.3, 9, 1.2),
  cottage: type('timbered-cottage', 'building', 9, 6.4, 3.6),
  barn: type('plank-barn', 'building', 7, 10, 3.6),
  chapel: twinned(type('spired-chapel', 'building', 7, 12, 5.6), 'inn'),
  inn: twinned(type('inn', 'building', 12, 9, 6), 'corn-mill'),
  steppingStones: type('stepping-stones', 'decor', 2, 11, 1),
  millRace: twinned(type('stepping-stones', 'decor', 2, 8, 1), 'water-wheel'),
  beehives: type('beehives', 'cover', 1, 5, 1.1),
  sheep: type('sheep', 'decor', 9, 10, 1),
  campfire: twinned(type('camp-pot', 'cover', 2.4, 3, 0.9), 'toppled-stone'),
  stump: twinned(type('stump', 'cover', 1.6, 1.6, 0.9), 'mossy-menhir'),
  felledLogs: twinned(type('log-pile', 'cover', 2.3, 5, 1.3), 'toppled-stone'),
  loggersHut: twinned(type('plank-barn', 'solid', 5, 7, 3), 'dolmen'),
  fireTower: twinned(type('fire-tower', 'solid', 6, 6, 15), 'broken-tower'),
} as const;

/** Half a hamlet: what lies behind its footbridge. The brook runs ahead through the origin. */
export function brookHamlet(site: Site): void {
  site.reserve(0, 20, 84, 44);
  site.clear(0, 14, 64, 28);
  site.put(WOODLAND.chapel, 18, 19);
  site.put(WOODLAND.cottage, -19, 14);
  site.put(WOODLAND.cottage, 30, 13, { heading: 0.15, widthM: 8, heightM: 5.6 });
  site.put(WOODLAND.barn, 30, 28, { heading: -HALF_PI });
  site.put(WOODLAND.cottage, -20, 28, { heading: HALF_PI + 0.2 });
  site.put(PROP.well, -9.5, 6.5);
  site.run(GORGE.dryWall, -14, 7, -27, 8);
  site.run(GORGE.dryWall, 9, 6, 10, 18);
  site.put(WOODLAND.logs, 26, 7, { heading: HALF_PI, widthM: 1.6 });
  site.put(PROP.hay, 20, 32);
  site.put(WOODLAND.beehives, -11, 33);
  site.put(WOODLAND.beech, -29, 22);
  site.put(PROP.lamp, 16, 6);
  site.patch('field', 43, 28, 10, 14);
  site.put(PROP.crops, 43, 28, { widthM: 10, lengthM: 14 });
  site.run(WOODLAND.fence, 49, 20, 49, 36);
  for (const { x, z } of path(-12, 41, -19, 40, -27, 38)) site.put(WOODLAND.appleTree, x, z);
}

/** An inn by a ford, with a paddock over the water. Its twin is a mill. The brook runs ahead, and the lane across. */
export function fordInn(site: Site): void {
  site.reserve(0, 0, 64, 50);
  site.clear(0, 0, 48, 30);
  site.put(WOODLAND.inn, -11, -14, { heading: PI, widthM: 11 });
  site.put(WOODLAND.millRace, -3.4, -14);
  site.put(WOODLAND.barn, -23, -14, { heading: PI, widthM: 6.4, lengthM: 8 });
  site.put(PROP.cart, -20, 10, { heading: 1.1 });
  site.put(WOODLAND.logs, -11, 8);
  site.put(WOODLAND.beech, -24, 20);
  site.put(WOODLAND.beehives, -9, 17);
  site.put(PROP.lamp, -8, -5);
  for (const end of [-1, 1]) site.put(WOODLAND.steppingStones, 0, end * 6, { heading: HALF_PI });

  site.run(GORGE.dryWall, 10, 7, 22, 7);
  site.put(WOODLAND.cottage, 17, 17, { heading: 0.2, heightM: 5.6 });
  site.put(WOODLAND.appleTree, 27, 14);
  site.run(WOODLAND.fence, 10, -7, 27, -8);
  site.run(WOODLAND.fence, 10, -7, 11, -24);
  site.put(WOODLAND.sheep, 19, -16);
  site.put(PROP.hay, 27, -20);
  site.put(WOODLAND.aspen, 9, 24);
}

/** A loggers' camp on a ridge top, with a path ahead and behind. Its twin is a ring of old stones. */
export function clearing(site: Site): void {
  site.clear(0, 0, 30, 30);
  site.roundPatch('dirt', 0, 0, 16, 40);
  site.put(WOODLAND.campfire, 0, 0);
  site.put(WOODLAND.beech, -20, -6);
  site.put(WOODLAND.aspen, 9, 19);
  site.green(0, 0, 40, 0.2);
  for (let i = 0; i < 10; i++) {
    const type = i % 5 === 1 ? WOODLAND.felledLogs : WOODLAND.stump;
    site.stamp(
      (spoke) => spoke.put(type, 0, -11.5, { heading: type === WOODLAND.stump ? 0 : HALF_PI }),
      0,
      0,
      ((i + 0.5) * TAU) / 10,
    );
  }
  site.put(WOODLAND.fireTower, 20, -6);
  site.put(WOODLAND.loggersHut, 17, 12, { heading: -1 });
  site.put(WOODLAND.felledLogs, -18, 8, { heading: 0.4 });
  for (const { x, z } of path(-17, -12, -9, 20, 10, -20)) site.put(WOODLAND.stump, x, z);
}

/** Tents round a glade that is kept clear to 30 m. Its way out is ahead, and the map's corner behind. */
export function bivouac(site: Site): void {
  site.level(0, 0, 44, 44);
  site.roundPatch('dirt', 0, -6, 44, 40);
  site.reserve(0, 0, 84, 60);
  for (const hand of [-1, 1]) {
    site.put(PROP.tent, hand * 35, -6, { heading: -hand * HALF_PI });
    site.put(PROP.tent, hand * 32, -18, { heading: -hand * 2, widthM: 5, lengthM: 7 });
    site.put(PROP.camoNet, hand * 21, -28, { heading: PI });
    site.put(PROP.sandbags, hand * 10, -35);
    site.put(PROP.crates, hand * 32, 2);
    site.put(PROP.drums, hand * 9, 31);
    site.put(WOODLAND.fir, hand * 30, 14);
  }
  site.put(PROP.tent, 0, 35, { widthM: 8, lengthM: 8, heightM: 4 });
  site.put(PROP.flag, 5, -31);
  site.put(PROP.mast, -6, 33);
}
