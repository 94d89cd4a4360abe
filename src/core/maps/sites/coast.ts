import { HALF_PI, PI } from '../../base/math.ts';
import type { Blueprint } from '../definition.ts';
import type { Ship } from '../landing.ts';
import type { Site } from '../site.ts';
import { GORGE } from './gorge-props.ts';
import { PROP, type } from './prop-types.ts';

/** The things of a northern coast. */
export const COAST = {
  ship: type('assault-ship', 'decor', 28, 150, 30),
  island: type('ship-part', 'solid', 7, 34, 20),
  dock: type('ship-part', 'fence', 28, 28, 1),
  lighthouse: type('lighthouse', 'solid', 7, 7, 26),
  radar: type('radar-station', 'solid', 12, 12, 16),
  shed: type('boat-shed', 'solid', 13, 22, 7),
  trawler: type('fishing-boat', 'decor', 5, 15, 7),

  cottage: type('fisher-cottage', 'building', 9, 6.5, 3.4),
  inn: type('fisher-inn', 'building', 10, 8, 6.4),
  kirk: type('kirk', 'solid', 9, 18, 6),
  beachHut: type('beach-hut', 'cover', 3, 3.4, 1.4),
  pillbox: type('pillbox', 'solid', 6.5, 6.5, 2.6),
  hedgehog: type('hedgehog', 'decor', 2, 2, 1.6),
  groyne: type('groyne', 'decor', 0.6, 22, 1.2),
  quayWall: type('quay-wall', 'decor', 5, 12, 2),
  crane: type('dock-crane', 'fence', 4, 4, 11),
  creels: type('creels', 'cover', 2.4, 3.2, 1.2),
  netRack: type('net-rack', 'barrier', 0.8, 7, 2.4),
  skiff: type('skiff', 'cover', 2, 5, 1),
  buoy: type('buoy', 'decor', 1.4, 1.4, 2.6),
  seaStack: type('sea-stack', 'decor', 9, 11, 12),
  menhir: type('menhir', 'barrier', 1.6, 1, 3.6),
  flock: type('flock', 'decor', 16, 16, 1),
  wrack: type('wrack', 'decor', 16, 3, 0.4),
  coil: type('wire-coil', 'decor', 1, 9, 1),
  marram: type('marram', 'decor', 10, 8, 1),
  gorse: type('gorse', 'thicket', 12, 16, 2.2),
  firs: type('fir-clump', 'barrier', 8, 10, 9),
  oak: type('wind-oak', 'barrier', 0.9, 0.9, 7),
} as const;

const WALL = GORGE.dryWall;
const BOTH_HANDS = [-1, 1];

/** The ship's looks, and what of it stands in the way: the island to starboard, and the walls of the dock. */
export function assaultShip({ lengthM, wellM }: Ship): Blueprint {
  return (site) => {
    site.put(COAST.ship, 0, 0);
    site.put(COAST.island, 10, -6);
    site.put(COAST.dock, 0, (lengthM - wellM) / 2, { lengthM: wellM });
  };
}

/** Sand, from a stretch of waterline that runs across the origin. The land is ahead. */
function sands(site: Site, halfM: number, depthM: number): void {
  site.reserve(0, -depthM / 2, 2 * halfM, depthM);
  site.clear(0, 25 - depthM / 2, 2 * halfM, depthM + 50);
  for (let x = -halfM; x <= halfM; x += 14) site.green(x, -depthM * 0.3 + site.jitter(3), depthM * 0.6, -0.5);
}

/** A wide beach with dunes and defences behind it. The origin is on the waterline, and the land is ahead. */
export function defendedBeach(site: Site): void {
  sands(site, 70, 36);
  site.reserve(0, -50, 120, 30);
  for (const x of [-61, -53, -45, -36, -28, -9, 9, 28, 35, 44, 52, 60]) {
    site.put(COAST.hedgehog, x, site.between(-5, 2), { heading: site.jitter(PI) });
  }
  for (let x = -64; x <= 64; x += 16) site.put(COAST.wrack, x, -9 + site.jitter(2), { heading: site.jitter(0.2) });
  for (let x = -66; x <= 66; x += 11) if (Math.abs(x) > 6) site.put(COAST.marram, x, -37 + site.jitter(5));

  for (const hand of BOTH_HANDS) {
    site.put(COAST.groyne, hand * 40, 0);
    site.run(COAST.coil, hand * 13, -43, hand * 34, -41);
    site.run(COAST.coil, hand * 30, -14, hand * 48, -12);
    site.put(COAST.buoy, hand * 38, 44);
    site.put(COAST.pillbox, hand * 42, -48, { heading: PI + hand * 0.3 });
    site.put(PROP.sandbags, hand * 27, -52, { heading: PI });
    site.put(PROP.boulders, hand * 31, -22, { heading: HALF_PI + hand * 0.4 });
    site.put(PROP.boulders, hand * 58, -12, { heading: hand });
    site.run(WALL, hand * 12, -66, hand * 44, -68);
  }
  for (const x of [48, 52.5, 57]) site.put(COAST.beachHut, x, -30, { heading: PI });
  site.put(COAST.skiff, -46, -17, { heading: 0.5 });
  site.put(COAST.skiff, -50, -21, { heading: 0.2 });
  site.put(COAST.creels, -44, -27);
  site.put(COAST.netRack, -54, -31, { heading: HALF_PI });
  site.put(PROP.flag, 9, -50);
}

/** A pocket of sand under a steep bank. The origin is on the waterline, and the land is ahead. */
export function cove(site: Site): void {
  sands(site, 28, 16);
  for (const x of [-16, 6]) site.put(COAST.wrack, x, -5);
  site.put(COAST.skiff, 27, -9, { heading: 0.7 });
  site.put(PROP.boulders, -9, -11, { heading: HALF_PI });
  site.put(COAST.pillbox, -20, -46, { heading: PI });
  site.put(COAST.seaStack, -44, 30);
  site.put(COAST.seaStack, 42, 20, { heightM: 8 });
}

/** Cottages along both sides of a street that runs ahead. */
function street(site: Site, stations: readonly number[], setBackM: number): void {
  for (const hand of BOTH_HANDS) {
    for (const z of stations) {
      const home = site.pick([COAST.cottage, COAST.cottage, COAST.inn]);
      site.put(home, hand * (setBackM + site.between(0, 1.5)), z, { heading: -hand * HALF_PI, widthM: 9.4 });
      if (site.chance(0.6)) site.run(WALL, hand * (setBackM + 15), z - 5, hand * (setBackM + 15), z + 4);
      site.put(site.pick([COAST.oak, COAST.creels, PROP.cart, COAST.skiff]), hand * (setBackM + 9), z + site.jitter(2));
    }
    site.put(PROP.lamp, hand * (setBackM - 6), stations[0] + hand * 4);
  }
}

/** A street through a square, with the kirk on one side of it. The street runs ahead. */
export function fishingVillage(site: Site): void {
  site.reserve(0, 0, 96, 112);
  site.green(0, 0, 60, 0.12);
  site.clear(0, 0, 44, 104);
  site.roundPatch('paving', 0, 0, 50, 42);
  street(site, [-27, -37, -47], 13);
  street(site, [25, 35], 13);

  site.put(COAST.kirk, -34, 0, { heading: HALF_PI });
  site.run(WALL, -26, -13, -46, -13);
  site.run(WALL, -26, 13, -46, 13);
  for (const x of [-31, -36, -41]) site.put(COAST.menhir, x, 9, { heightM: 1.2, widthM: 0.9 });
  site.put(COAST.oak, -45, -8);

  for (const z of [-10, 0, 10])
    site.put(z === 0 ? COAST.inn : COAST.cottage, 31, z, { heading: -HALF_PI, widthM: 9.6 });
  site.put(GORGE.washing, 39, 5, { heightM: 2.6 });
  site.put(GORGE.table, 23, -3);
  site.put(GORGE.van, 20, 13, { heading: 0.6 });
  site.put(PROP.well, 12, -9);
  site.put(COAST.menhir, -9, -8, { heightM: 4.4 });
  site.put(COAST.oak, 17, -16);
  site.put(COAST.oak, -18, 18);
  site.put(PROP.stall, -15, 4, { heading: HALF_PI });
  site.put(PROP.cart, 10, 11, { heading: 1 });
  site.put(PROP.stall, -14, 10, { heading: HALF_PI });
  site.put(COAST.creels, -15, -11);
  site.put(PROP.bunting, 0, -32, { heading: HALF_PI, lengthM: 19 });
  site.put(PROP.bunting, 0, 32, { heading: HALF_PI + 0.2, lengthM: 19 });
}

/** A quay 104 m long with its sheds and cottages. The origin is on the quay's edge, and the land is ahead. */
export function harbour(site: Site): void {
  site.reserve(0, -50, 124, 100);
  site.clear(0, -40, 112, 80);
  site.patch('concrete', 0, -11, 104, 20);
  site.patch('paving', 12, -50, 52, 54);
  site.stamp((edge) => edge.run(COAST.quayWall, 0, -52, 0, 52), 0, -1.6, HALF_PI);

  site.put(COAST.trawler, 38, 5, { heading: HALF_PI });
  site.put(COAST.trawler, -40, 6, { heading: -HALF_PI - 0.1 });
  site.put(PROP.boat, 47, 13, { heading: 1 });
  for (const hand of BOTH_HANDS) site.put(COAST.buoy, hand * 34, 50);

  site.put(COAST.crane, 33, -7, { heading: PI });
  site.put(COAST.shed, -36, -33, { heading: PI });
  for (const x of [41, 44.4]) site.put(PROP.container, x, -22 + site.jitter(1), { heightM: site.pick([3, 6]) });
  for (const x of [-46, -32, 44]) site.put(COAST.creels, x, -8, { heading: site.jitter(1) });
  site.put(COAST.netRack, -40, -15, { heading: HALF_PI });
  site.put(PROP.drums, -25, -27);
  site.put(PROP.drums, 48, -14, { widthM: 4.4 });
  site.put(PROP.crates, -50, -18, { widthM: 4 });
  for (const x of [-4, 2]) site.put(PROP.stall, x, -75, { heading: PI });
  for (const z of [-58, -63]) site.put(COAST.netRack, 31, z, { heading: HALF_PI });
  site.put(COAST.skiff, -11, -44, { heading: 1 });
  site.put(PROP.well, 14, -56);
  site.put(PROP.bunting, -14, -21, { heading: HALF_PI, lengthM: 28 });
  site.put(PROP.bunting, 14, -21, { heading: HALF_PI, lengthM: 28 });
  site.put(PROP.crates, 27, -30, { widthM: 5 });
  site.put(COAST.skiff, -6, -40, { heading: 1.2 });
  site.put(COAST.creels, 28, -48);
  site.put(PROP.sandbags, 16, -36, { heading: PI });
  site.put(GORGE.van, -8, -66, { heading: 1.9 });
  for (const x of [-28, 0, 28]) site.put(PROP.lamp, x, -21);

  for (const z of [-44, -54, -64])
    site.put(site.pick([COAST.inn, COAST.cottage]), 47, z, { heading: -HALF_PI, widthM: 9.6 });
  for (const x of [-22, -12, 34]) site.put(x < 0 ? COAST.inn : COAST.cottage, x, -86, { heading: PI, widthM: 9.6 });
  site.put(COAST.cottage, -34, -58, { heading: HALF_PI });
  site.put(COAST.oak, -42, -66);
}

/** The light on its headland, with the keepers' cottages. The sea is ahead. */
export function lightStation(site: Site): void {
  site.reserve(0, -10, 70, 64);
  site.green(0, -10, 46, 0.14);
  site.roundPatch('gravel', 0, -6, 34, 40);
  site.put(COAST.lighthouse, 0, -29, { heading: PI });
  site.put(COAST.cottage, -20, -16, { heading: HALF_PI, widthM: 11 });
  site.put(COAST.cottage, 21, -12, { heading: -HALF_PI });
  site.put(GORGE.washing, -27, -14, { heightM: 2.6 });
  for (const hand of BOTH_HANDS) {
    site.run(WALL, hand * 9, 16, hand * 27, 12);
    site.run(WALL, hand * 6, -38, hand * 26, -29);
  }
  site.put(PROP.drums, 10, -22);
  site.put(PROP.well, -11, 2);
  site.put(COAST.buoy, 15, 1);
  site.put(PROP.flag, -9, -24);
}

export function radarStation(site: Site): void {
  site.reserve(0, 0, 76, 76);
  site.clear(0, 0, 56, 56);
  site.roundPatch('gravel', 0, 0, 54, 50);
  site.patch('concrete', -19, -19, 18, 18);
  site.put(COAST.radar, -19, -19, { heading: PI });
  site.put(PROP.cabin, 20, -20, { heading: PI });
  site.put(PROP.mast, 28, -25);
  site.put(PROP.camoNet, 19, 18, { heading: 0.7 });
  site.put(COAST.pillbox, -23, 22, { heading: -2.3 });
  site.put(PROP.drums, 14, -14);
  site.put(PROP.crates, -13, 13, { widthM: 4.4 });
  site.put(PROP.floodlight, -8, -10);
  for (const [x, z, heading] of [
    [-30, 10, -HALF_PI],
    [30, -9, HALF_PI],
    [12, 30, PI],
  ]) {
    site.put(PROP.sandbags, x, z, { heading });
  }
}

/** The posts that cover a bridge, which lies behind. */
export function canalPost(site: Site): void {
  site.reserve(0, 0, 80, 70);
  site.clear(0, 6, 50, 60);
  site.roundPatch('gravel', 0, 0, 48, 44);
  for (const hand of BOTH_HANDS) {
    site.put(COAST.pillbox, hand * 27, -18, { heading: hand * 0.4 });
    site.run(PROP.hesco, hand * 10, -12, hand * 18, -12);
    site.put(PROP.roadBlock, hand * 11, 16, { heading: HALF_PI });
    site.put(PROP.lamp, hand * 7, 28);
  }
  site.put(PROP.watchtower, 21, 22);
  site.put(COAST.inn, -25, 14, { heading: HALF_PI });
  site.put(COAST.cottage, -25, 24, { heading: HALF_PI });
  site.put(PROP.tent, 31, 6, { heading: -HALF_PI });
  site.put(PROP.flag, 8, 22);
}

/** Sheep behind two walls. It needs 17 m of room. */
export function pasture(site: Site): void {
  site.green(0, 0, 16, 0.12);
  site.run(WALL, -11, -11, 11, -11);
  site.run(WALL, 11, -11, 11, 9);
  site.put(COAST.flock, 0, 0);
  if (site.chance(0.5)) site.put(COAST.oak, -13, -8);
}

/** A cottage and its plot. It needs 22 m of room. */
export function croft(site: Site): void {
  site.put(COAST.cottage, -9, 6);
  site.roundPatch('dirt', -9, -2, 14, 10);
  site.patch('field', 8, 0, 14, 20);
  site.put(PROP.crops, 8, 0, { widthM: 14, lengthM: 20 });
  site.run(WALL, 16, -11, 16, 11);
  site.put(site.pick([PROP.hay, PROP.cart]), -15, -4);
  site.put(COAST.oak, -16, 11);
}

/** It needs 13 m of room. */
export function stoneCircle(site: Site): void {
  for (let stone = 0; stone < 8; stone++) {
    site.stamp((spoke) => spoke.put(COAST.menhir, 0, 8, { heightM: site.between(2.2, 4.2) }), 0, 0, (stone * PI) / 4);
  }
}
