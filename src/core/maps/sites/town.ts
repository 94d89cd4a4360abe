import { HALF_PI, length, PI } from '../../base/math.ts';
import type { Site } from '../site.ts';
import { PROP } from './prop-types.ts';

const WALL_M = 62;
const GATE_HALF_M = 6;
const SQUARE_M = 24;
/** Blocks begin this far from the two main streets' centre lines, which leaves 7 m lanes between and behind them. */
const BLOCK_STARTS_M = [7, 34];
const BLOCK_M = 20;

/** Four gates, two streets wide enough for armour, and blocks of houses round a market square. */
export function walledTown(site: Site): void {
  site.level(0, 0, 2 * WALL_M + 14, 2 * WALL_M + 14);
  site.patch('paving', 0, 0, 2 * WALL_M, 12);
  site.patch('paving', 0, 0, 12, 2 * WALL_M);
  site.patch('paving', 0, 0, 46, 46);
  site.clear(0, 0, 2 * WALL_M, 2 * WALL_M);
  site.put(PROP.fountain, 10.5, 10.5, { widthM: 6, lengthM: 6 });

  for (let side = 0; side < 4; side++) {
    site.stamp(rampart, 0, 0, side * HALF_PI);
    site.stamp((part) => quarter(part, side === 3), 0, 0, side * HALF_PI);
    if (side !== 1) site.stamp(market, 0, 0, side * HALF_PI);
  }
}

/** The wall ahead, with its gate and the tower on its right. */
function rampart(site: Site): void {
  for (const hand of [-1, 1]) {
    site.put(PROP.gateTower, hand * (GATE_HALF_M + 3), -WALL_M);
    site.run(PROP.townWall, hand * (GATE_HALF_M + 6), -WALL_M, hand * (WALL_M - 3), -WALL_M);
    site.put(PROP.tower, hand * 36, -WALL_M - 1, { widthM: 4.4, lengthM: 4, heightM: 6.6 });
    site.put(PROP.palms, hand * site.between(22, 30), -WALL_M - site.between(7, 10));
    site.put(PROP.lamp, hand * 6.2, -30.5);
    site.green(hand * site.between(28, 48), -WALL_M - 14, site.between(10, 18), 0.25);
  }
  site.put(PROP.gateArch, 0, -WALL_M);
  site.put(PROP.tower, WALL_M, -WALL_M);
  site.put(site.pick([PROP.cart, PROP.crates, PROP.stall]), 16, -WALL_M - 6);
  for (const z of [-24, -39, -49])
    site.put(PROP.bunting, 0, z, { heading: HALF_PI + site.between(-0.2, 0.2), lengthM: 15 });
}

function market(site: Site): void {
  site.put(PROP.stall, 10.5, -17.5, { heading: PI });
  site.put(PROP.stall, 17.5, -10.5, { heading: -HALF_PI });
  site.put(PROP.planter, 15.5, -15.5);
  site.put(PROP.lamp, 7, -12);
  site.put(site.pick([PROP.cart, PROP.crates, PROP.stall]), 9, -9, { heading: -2.36 });
  site.put(PROP.bunting, 14, -14, { heading: -0.78, lengthM: 12 });
}

/** The four blocks ahead and to the right. */
function quarter(site: Site, hasMosque: boolean): void {
  const [inner, outer] = BLOCK_STARTS_M;
  block(site, inner, inner);
  block(site, outer, inner);
  block(site, outer, outer);
  if (!hasMosque) return block(site, inner, outer);

  site.patch('paving', inner + 9, -outer - 10, 22, 22);
  site.put(PROP.mosque, inner + 12.5, -outer - 12.5, { heading: -HALF_PI });
  site.put(PROP.minaret, inner + 3, -outer - 2.5);
  site.put(PROP.planter, inner + 15, -outer - 2);
}

/** A ring of houses round a yard, each facing its nearest lane. */
function block(site: Site, startX: number, startAheadM: number): void {
  const cuts = (): number[] => [0, site.between(6, 7.6), site.between(12.6, 14), BLOCK_M];
  const aheads = cuts();
  for (let row = 0; row < 3; row++) {
    const xs = cuts();
    for (let column = 0; column < 3; column++) {
      const x = startX + (xs[column] + xs[column + 1]) / 2;
      const z = -startAheadM - (aheads[row] + aheads[row + 1]) / 2;
      const isYard = row === 1 && column === 1;
      const fromCentreM = length(x, z);
      if (fromCentreM < SQUARE_M + (isYard ? 3 : 0)) continue;
      if (!isYard && fromCentreM > 45 && site.chance(0.14)) {
        site.put(site.pick([PROP.planter, PROP.planter, PROP.well, PROP.cart]), x, z);
        continue;
      }

      const across = xs[column + 1] - xs[column] - site.between(0, 0.5);
      const deep = aheads[row + 1] - aheads[row] - site.between(0, 0.5);
      const onSquare = fromCentreM < 31;
      const sideways = onSquare ? x > -z : column !== 1 && (row === 1 || x < 14 || (z < -14 && site.chance(0.5)));
      const heading = sideways ? (column === 0 || onSquare ? -HALF_PI : HALF_PI) : row === 2 && !onSquare ? 0 : PI;
      const heightM = isYard ? site.between(7, 9.5) : site.pick([3.8, 4.2, 4.6, onSquare ? 4.2 : 6.8, 6.4]);
      const size = sideways ? { widthM: deep, lengthM: across } : { widthM: across, lengthM: deep };
      site.put(onSquare || x < 14 || z > -14 ? PROP.shop : PROP.house, x, z, { heading, heightM, ...size });
    }
  }
}
