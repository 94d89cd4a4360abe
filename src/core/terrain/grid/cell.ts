import type { Costs } from '../routes/tile-grid.ts';
import type { Mover } from '../terrain.ts';

/** A cell's code is a sum of these. The low byte can come from the ground alone. */
export const CELL = {
  noFoot: 1,
  noWheels: 2,
  /** Too near deep water for a vehicle that cannot swim. */
  bank: 4,
  deep: 8,
  shallow: 16,
  road: 32,
  /** The centre is in a thicket. */
  overgrown: 64,
  /** Some of the cell may be in a thicket, so the exact test is needed. */
  nearThicket: 128,
  /** Likewise for low cover. */
  nearCover: 256,
} as const;

const CODES = 512;

export const OFF_MAP = CELL.noFoot | CELL.noWheels;

const STOPS_MEN = CELL.noFoot | CELL.deep;
const STOPS_WHEELS = CELL.noWheels | CELL.deep | CELL.bank;
const STOPS_AMPHIBIANS = CELL.noWheels;

/** The flags that close a cell to each mover. */
export function blockersOf(mover: Mover): number {
  return mover === 'foot' ? STOPS_MEN : mover === 'vehicle' ? STOPS_WHEELS : STOPS_AMPHIBIANS;
}

/** Drivers go up to half as far again to keep to a road, although they are no faster on it. */
const ROUTE_COST = { road: 2, open: 3, slow: 6, afloat: 7 } as const;

/** Low cover costs a man nothing: a vault is over too soon to be worth a detour. */
function costOf(mover: Mover, code: number): number {
  if (code & blockersOf(mover)) return 0;
  if (code & CELL.deep) return ROUTE_COST.afloat;
  if (code & (CELL.shallow | CELL.overgrown)) return ROUTE_COST.slow;
  return mover !== 'foot' && code & CELL.road ? ROUTE_COST.road : ROUTE_COST.open;
}

export function routeCostsOf(mover: Mover): Costs {
  return Uint8Array.from({ length: CODES }, (_, code) => costOf(mover, code));
}
