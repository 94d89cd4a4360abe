import { HALF_PI, PI } from '../../base/math.ts';
import type { Blueprint } from '../definition.ts';
import type { PropType, Site } from '../site.ts';
import { PROP } from './prop-types.ts';

/** One thing, at a size that varies. */
export function lone(type: PropType, smallest = 1, largest = 1): Blueprint {
  return (site) => {
    const scale = site.between(smallest, largest);
    const heightM = type.class === 'solid' ? type.heightM * scale : type.heightM;
    site.put(type, 0, 0, { widthM: type.widthM * scale, lengthM: type.lengthM * scale, heightM });
  };
}

/** Crops, walled on two sides so that it never traps a vehicle. It needs 19 m of room. */
export function walledField(site: Site): void {
  const halfX = site.between(8, 12);
  const halfZ = site.between(9, 12);
  site.patch('field', 0, 0, 2 * halfX, 2 * halfZ);
  site.put(PROP.crops, 0, 0, { widthM: 2 * halfX, lengthM: 2 * halfZ });
  site.green(site.jitter(8), site.jitter(8), 20, 0.28);
  site.run(PROP.stoneWall, -halfX - 1, -halfZ - 1, halfX + 1, -halfZ - 1);
  site.run(PROP.stoneWall, halfX + 1, -halfZ - 1, halfX + 1, halfZ);
  if (site.chance(0.6)) site.put(PROP.palms, halfX + 3.5, site.between(-4, 4));
}

/** A house and its yard, with a field on the right. It needs 32 m of room. */
export function farm(site: Site): void {
  site.stamp(walledField, 13, 0);
  site.put(PROP.house, -14, 8, { widthM: 9, heightM: site.pick([4, 6.6]) });
  site.put(PROP.house, -21.4, 6.5, { widthM: 5.6, lengthM: 6, heightM: 3.4 });
  site.run(PROP.mudWall, -24, 3, -24, -11);
  site.run(PROP.mudWall, -24, -11, -16, -11);
  site.put(PROP.well, -13, -3);
  site.put(site.pick([PROP.hay, PROP.cart]), -20.5, -7);
  site.put(PROP.palms, -10, 15);
  site.put(site.pick([PROP.dovecote, PROP.windPump, PROP.acacia]), -20, 14);
  site.roundPatch('dirt', -14, -3, 20, 16);
}

/** Houses along both sides of a way that runs ahead. */
export function hamlet(site: Site): void {
  site.reserve(0, 0, 56, 64);
  site.clear(0, 0, 36, 56);
  for (const hand of [-1, 1]) site.green(hand * 34, hand * 10, 20);
  for (const hand of [-1, 1]) {
    for (const z of [-20, -11.5, 5, 13.5]) {
      const fit = { heading: -hand * HALF_PI, widthM: 8.2, heightM: site.pick([3.8, 4.4, 6.6]) };
      site.put(site.pick([PROP.house, PROP.shop]), hand * site.between(13, 15), z + hand * 3, fit);
    }
    site.put(PROP.palms, hand * 22, site.between(-20, -8));
    site.put(PROP.palm, hand * 12, 23 + hand * 3);
    site.run(PROP.mudWall, hand * 25, 2, hand * 25, 18);
    site.put(PROP.lamp, hand * 8, hand * 3 - 3);
  }
  site.put(PROP.well, 21, 0);
  site.put(PROP.stall, -12, -6, { heading: HALF_PI });
  site.put(PROP.bunting, 0, 7, { heading: HALF_PI + 0.2, lengthM: 21 });
  site.put(site.pick([PROP.dovecote, PROP.windPump]), -22, -24);
  site.put(PROP.cart, -21, 12, { heading: 0.3 });
}

/** Date palms in rows on watered ground. It needs 18 m of room. */
export function grove(site: Site): void {
  site.green(0, 0, 20, 0.16);
  for (const x of [-10, 0, 10]) {
    for (const z of [-10, 0, 10]) {
      if (site.chance(0.8))
        site.put(site.pick([PROP.palm, PROP.palms]), x + site.between(-1.5, 1.5), z + site.between(-1.5, 1.5));
    }
  }
}

/** A spring in a hollow, ringed by palms. */
export function oasis(site: Site): void {
  site.level(0, 0, 40, 40, 1.6);
  site.shape({ kind: 'pit', x: 0, z: 0, radiusM: 20, floorRadiusM: 0, floorY: -1.6, steps: 1 });
  site.green(8, 6, 34, 0.2);
  for (let i = 0; i < 9; i++) {
    site.stamp((spoke) => spoke.put(PROP.palms, 0, site.between(21, 28)), 0, 0, i * 0.7 + site.between(0, 0.3));
  }
  site.put(PROP.shrine, 34, 12, { heading: -HALF_PI });
}

/** Broken walls and columns. It needs 12 m of room. */
export function ruins(site: Site): void {
  site.patch('paving', 0, 0, 11, 13);
  site.put(PROP.ruin, -6, -2);
  site.put(PROP.ruin, -3, -6, { heading: HALF_PI, lengthM: 6 });
  for (const z of [-4, 0, 4]) site.put(PROP.column, 5, z, { heightM: site.between(1.6, 5) });
  site.put(PROP.mudWall, -3, 7, { heading: HALF_PI, lengthM: 5 });
}

/** A domed tomb under a palm. It needs 10 m of room. */
export function wayShrine(site: Site): void {
  site.put(PROP.shrine, 0, 0, { heading: PI });
  site.put(PROP.palms, 5.5, -2);
  site.run(PROP.mudWall, -6, -3, -6, 6);
}

/** Herders' tents round a well. It needs 16 m of room. */
export function camp(site: Site): void {
  site.roundPatch('dirt', 0, 0, 24, 20);
  site.put(PROP.nomadTent, -2, 8);
  site.put(PROP.nomadTent, 9, 2, { heading: -1.2, widthM: 7 });
  site.put(site.pick([PROP.well, PROP.hay, PROP.cart]), -8, -3);
  site.put(PROP.acacia, -10, 9);
}

/** A few houses and low walls round the end of a footbridge, which lies ahead. */
export function footbridgeEnd(site: Site): void {
  site.reserve(0, 14, 76, 28);
  site.patch('paving', 0, 6, 22, 10);
  for (const hand of [-1, 1]) site.run(PROP.stoneWall, hand * 7, 1, hand * 17, 2);
  site.put(PROP.tower, -12, 10, { widthM: 5, lengthM: 5, heightM: 7.5 });
  site.put(PROP.shop, -19, 11, { heightM: 4.2 });
  site.put(PROP.house, -26.6, 12.5, { widthM: 7, heightM: 6.6 });
  site.put(PROP.stall, -11, 18, { heading: HALF_PI });
  site.put(PROP.palms, -20, 19);
  site.put(PROP.shrine, 24, 6, { heading: -HALF_PI });
  site.put(PROP.planter, 12, 9);
  site.put(PROP.palms, 31, 3);
}

/** One bank of a ford 30 m wide. The origin is at the water's edge, and the water is ahead. */
export function fordBank(site: Site): void {
  site.green(0, 4, 16, -0.45);
  for (const hand of [-1, 1]) {
    site.put(PROP.fordMarks, hand * 16, -10.5);
    site.put(PROP.boulders, hand * 20, 11, { heading: HALF_PI - hand * 0.3, lengthM: 7 });
  }
  site.put(PROP.hulk, -12, 19, { heading: 2.2 });
}

/** The same bank, walled down to deep water but for a gap 6 m behind it that one row of tank traps shuts. */
export function walledFordBank(wall: PropType): Blueprint {
  return (site) => {
    fordBank(site);
    for (const hand of [-1, 1]) {
      site.run(wall, hand * 7, 6, hand * 20, 6);
      site.run(wall, hand * 20, 6, hand * 20, -7);
    }
  };
}

/** A jetty and boats. The origin is at the water's edge, and the water is ahead. */
export function landing(site: Site): void {
  site.put(PROP.jetty, 0, -1);
  site.put(PROP.boat, 3.2, -5, { heading: 0.2 });
  site.put(PROP.boat, -6, -6, { heading: 1.1 });
  site.put(PROP.crates, 4, 10);
}
