export const TILE_SHIFT = 5;
/** The side of a tile, in cells. */
export const TILE = 1 << TILE_SHIFT;
export const TILE_MASK = TILE - 1;

/**
 * A grid of cell codes, cut into square tiles so that two versions of it share every tile that they agree on.
 * Neither a grid nor a tile changes once made. Positions on it are in cells, with centres at n + 0.5.
 */
export type TileGrid = { readonly across: number; readonly down: number; readonly tiles: readonly Uint16Array[] };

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
  return x >= 0 && y >= 0 && x < grid.across * TILE && y < grid.down * TILE;
}

/** The position must be on the grid. */
export function codeAt(grid: TileGrid, x: number, y: number): number {
  const tile = grid.tiles[(y >> TILE_SHIFT) * grid.across + (x >> TILE_SHIFT)];
  return tile[((y & TILE_MASK) << TILE_SHIFT) | (x & TILE_MASK)];
}

/** A line that passes this near a cell's corner, as a share of its length, touches all four cells there. */
const CORNER_SLACK = 1e-9;

/** The cost of a straight line between two positions on the grid, or Infinity if it touches a blocked cell. */
export function lineCost(grid: TileGrid, costs: Costs, x0: number, y0: number, x1: number, y1: number): number {
  const dx = Math.abs(x1 - x0);
  const dy = Math.abs(y1 - y0);
  const stepX = x1 > x0 ? 1 : -1;
  const stepY = y1 > y0 ? 1 : -1;
  const lastColumn = x1 | 0;
  const lastRow = y1 | 0;
  let column = x0 | 0;
  let row = y0 | 0;

  // Shares of the line: between grid lines, and up to the next one.
  const perColumn = 1 / dx;
  const perRow = 1 / dy;
  let nextColumnAt = column === lastColumn ? 2 : (stepX > 0 ? column + 1 - x0 : x0 - column) * perColumn;
  let nextRowAt = row === lastRow ? 2 : (stepY > 0 ? row + 1 - y0 : y0 - row) * perRow;

  let cost = costs[codeAt(grid, column, row)];
  if (cost === 0) return Infinity;
  let total = cost;

  while (column !== lastColumn || row !== lastRow) {
    const lead = nextRowAt - nextColumnAt;
    const at = lead > 0 ? nextColumnAt : nextRowAt;
    if (Math.abs(lead) <= CORNER_SLACK) {
      if (costs[codeAt(grid, column + stepX, row)] === 0) return Infinity;
      if (costs[codeAt(grid, column, row + stepY)] === 0) return Infinity;
    }
    if (lead >= -CORNER_SLACK) {
      column += stepX;
      nextColumnAt = column === lastColumn ? 2 : nextColumnAt + perColumn;
    }
    if (lead <= CORNER_SLACK) {
      row += stepY;
      nextRowAt = row === lastRow ? 2 : nextRowAt + perRow;
    }

    const entered = costs[codeAt(grid, column, row)];
    if (entered !== cost) {
      if (entered === 0) return Infinity;
      total += (entered - cost) * (1 - at);
      cost = entered;
    }
  }
  return total * Math.sqrt(dx * dx + dy * dy);
}
