export const TILE_SHIFT = 5;
/** The side of a tile, in cells. */
export const TILE = 1 << TILE_SHIFT;
export const TILE_MASK = TILE - 1;
export const TILE_CELLS = TILE * TILE;

const PATCH_SHIFT = 2;
const PATCH = 1 << PATCH_SHIFT;
const PATCHES_PER_SIDE = TILE / PATCH;

/** Copies, which the engine folds into its code as it would not an export. */
const SHIFT = TILE_SHIFT;
const MASK = TILE_MASK;
const FIRST_PLAIN = TILE_CELLS;
/** A tile is its cells' codes, row by row, and then what `notePlains` finds for each patch of 4 by 4 cells. */
export const TILE_LENGTH = TILE_CELLS + PATCHES_PER_SIDE * PATCHES_PER_SIDE;

/**
 * A grid of cell codes, cut into square tiles so that two versions of it share every tile that they agree on.
 * Neither a grid nor a tile changes once made. Positions on it are in cells, with centres at n + 0.5.
 */
export type TileGrid = { readonly across: number; readonly down: number; readonly tiles: readonly Uint16Array[] };

export type Position = { x: number; y: number };

/** What one mover pays to cross a cell, by the cell's code. 0 is blocked. */
export type Costs = Uint8Array;

/** An even number of tiles, so that a map centred on them has its line of symmetry on a seam. */
export function tilesToCover(cells: number): number {
  return 2 * Math.ceil(cells / (2 * TILE));
}

/** The blocked cells that lie before a map's first, to centre it on its tiles. */
export function marginOf(cells: number): number {
  return (tilesToCover(cells) * TILE - cells) >> 1;
}

export function isOnGrid(grid: TileGrid, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < grid.across << SHIFT && y < grid.down << SHIFT;
}

/** The position must be on the grid. */
export function codeAt(grid: TileGrid, x: number, y: number): number {
  return grid.tiles[(y >> SHIFT) * grid.across + (x >> SHIFT)][((y & MASK) << SHIFT) | (x & MASK)];
}

function plainIndex(x: number, y: number): number {
  return FIRST_PLAIN + (y >> PATCH_SHIFT) * PATCHES_PER_SIDE + (x >> PATCH_SHIFT);
}

/** The side of the plain that holds a cell of a tile, or 0. */
export function plainAt(tile: Uint16Array, cell: number): number {
  return tile[plainIndex(cell & MASK, cell >> SHIFT)];
}

function notePlain(tile: Uint16Array, left: number, top: number, side: number): boolean {
  const code = tile[top * TILE + left];
  let isPlain = true;
  if (side === PATCH) {
    let differences = 0;
    for (let first = top * TILE + left; first < (top + PATCH) * TILE; first += TILE) {
      differences |=
        (tile[first] ^ code) | (tile[first + 1] ^ code) | (tile[first + 2] ^ code) | (tile[first + 3] ^ code);
    }
    isPlain = differences === 0;
  } else {
    const half = side >> 1;
    for (let quarter = 0; quarter < 4; quarter++) {
      const x = left + (quarter & 1) * half;
      const y = top + (quarter >> 1) * half;
      if (!notePlain(tile, x, y, half) || tile[y * TILE + x] !== code) isPlain = false;
    }
  }
  for (let y = top; isPlain && y < top + side; y += PATCH) {
    for (let x = left; x < left + side; x += PATCH) tile[plainIndex(x, y)] = side;
  }
  return isPlain;
}

/** Finishes a new tile by finding its plains: the aligned squares of one code, which a line can cross in a stride. */
export function notePlains(tile: Uint16Array): void {
  notePlain(tile, 0, 0, TILE);
}
