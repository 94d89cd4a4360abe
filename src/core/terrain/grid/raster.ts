import { clamp } from '../../base/math.ts';
import { notePlains, TILE, TILE_SHIFT } from '../routes/tile-grid.ts';
import { CELL_M } from '../terrain.ts';
import { CELL } from './cell.ts';
import { acrossOf, alongOf, type Footprint, gapTo } from './footprint.ts';
import { BLOCK, BLOCK_SHIFT, type Ground } from './ground.ts';

const HALF_CELL_M = CELL_M / 2;
/** From a cell's centre to its corner, with a little to spare. */
const CELL_REACH_M = CELL_M * 0.75;
/** A cell whose centre is this near an obstacle is closed to vehicles, which keeps them about 1.5 m off it. */
const WHEEL_GAP_M = 2.2;
/** Keeps rounding from deciding a cell that an edge only touches. */
const TOUCH_M = 1e-4;

export const BLOCKS_PER_SIDE = TILE / BLOCK;
const NOTHING: readonly Footprint[] = [];

/** The obstacles on one tile: all that touch its cells, and those that reach into each of its blocks. */
export type TileContents = { readonly all: readonly Footprint[]; readonly blocks: readonly (readonly Footprint[])[] };

/** The column or row that holds a coordinate, or the nearest one. */
function cellOf(ground: Ground, metres: number): number {
  return clamp(Math.floor(metres / CELL_M + ground.centre), 0, ground.cellsAcross - 1);
}

/** The tiles under an upright box, given by its middle and half sides in metres. */
export function tilesUnder(ground: Ground, x: number, z: number, halfX: number, halfZ: number): number[] {
  const west = cellOf(ground, x - halfX);
  const east = cellOf(ground, x + halfX);
  const north = cellOf(ground, z - halfZ);
  const south = cellOf(ground, z + halfZ);
  const tiles: number[] = [];
  for (let row = north >> TILE_SHIFT; row <= south >> TILE_SHIFT; row++) {
    for (let column = west >> TILE_SHIFT; column <= east >> TILE_SHIFT; column++) {
      tiles.push(row * ground.tilesAcross + column);
    }
  }
  return tiles;
}

export function tilesTouchedBy(ground: Ground, print: Footprint): number[] {
  return tilesUnder(ground, print.x, print.z, print.halfX + WHEEL_GAP_M, print.halfZ + WHEEL_GAP_M);
}

/**
 * Men are kept from cells whose centre is within half a cell of the box, which leaves a 5 m lane open at any angle.
 * However thin the box, it also closes every cell that its middle line touches, so that no diagonal slips through.
 */
function stopsMen(print: Footprint, x: number, z: number): boolean {
  const thinnest = HALF_CELL_M * (Math.abs(print.sin) + Math.abs(print.cos)) + 2 * TOUCH_M;
  return (
    Math.abs(acrossOf(print, x, z)) + TOUCH_M < Math.max(print.halfAcross + HALF_CELL_M, thinnest) &&
    Math.abs(alongOf(print, x, z)) + TOUCH_M < Math.max(print.halfAlong + HALF_CELL_M, thinnest) &&
    Math.abs(x - print.x) + TOUCH_M < print.halfX + HALF_CELL_M &&
    Math.abs(z - print.z) + TOUCH_M < print.halfZ + HALF_CELL_M
  );
}

/** What an obstacle adds to the code of the cell centred on a point. */
function codeFrom(print: Footprint, x: number, z: number): number {
  const gapM = gapTo(print, x, z);
  if (gapM + TOUCH_M > WHEEL_GAP_M) return 0;
  if (gapM > CELL_REACH_M) return CELL.noWheels;
  if (print.isThicket) return CELL.noWheels | CELL.nearThicket | (gapM === 0 ? CELL.overgrown : 0);
  if (print.isCover) return CELL.noWheels | CELL.nearCover;
  if (print.obstacle.class === 'barrier') return CELL.noWheels;
  return gapM === 0 || stopsMen(print, x, z) ? CELL.noWheels | CELL.noFoot : CELL.noWheels;
}

function copyGround(from: Uint8Array, corner: number, cellsAcross: number, codes: Uint16Array): void {
  for (let row = 0; row < TILE; row++) {
    const first = corner + row * cellsAcross;
    for (let column = 0; column < TILE; column++) codes[row * TILE + column] = from[first + column];
  }
}

/** Writes a tile's codes from the ground and all the obstacles that touch it, whose order does not matter. */
export function rasterise(ground: Ground, tile: number, all: readonly Footprint[], codes: Uint16Array): TileContents {
  const { tilesAcross, cellsAcross, centre } = ground;
  const left = (tile % tilesAcross) * TILE;
  const top = Math.floor(tile / tilesAcross) * TILE;
  copyGround(ground.codes, top * cellsAcross + left, cellsAcross, codes);

  const blocks = Array<readonly Footprint[]>(BLOCKS_PER_SIDE * BLOCKS_PER_SIDE).fill(NOTHING);
  for (const print of all) {
    const west = cellOf(ground, print.x - (print.halfX + WHEEL_GAP_M));
    const east = cellOf(ground, print.x + (print.halfX + WHEEL_GAP_M));
    const north = cellOf(ground, print.z - (print.halfZ + WHEEL_GAP_M));
    const south = cellOf(ground, print.z + (print.halfZ + WHEEL_GAP_M));
    let blocksReached = 0;
    for (let row = Math.max(north - top, 0); row <= Math.min(south - top, TILE - 1); row++) {
      const z = (top + row + 0.5 - centre) * CELL_M;
      for (let column = Math.max(west - left, 0); column <= Math.min(east - left, TILE - 1); column++) {
        const code = codeFrom(print, (left + column + 0.5 - centre) * CELL_M, z);
        if (code === 0) continue;
        codes[row * TILE + column] |= code;
        blocksReached |= 1 << ((row >> BLOCK_SHIFT) * BLOCKS_PER_SIDE + (column >> BLOCK_SHIFT));
      }
    }
    for (let block = 0; block < blocks.length; block++) {
      if (blocksReached & (1 << block)) blocks[block] = [...blocks[block], print];
    }
  }
  notePlains(codes);
  return { all, blocks };
}
