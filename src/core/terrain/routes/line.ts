import { codeAt, plainAt, TILE_MASK, TILE_SHIFT, type Costs, type Position, type TileGrid } from './tile-grid.ts';

/** A line that passes this near a cell's corner, as a share of its length, touches all four cells there. */
const CORNER_SLACK = 1e-10;
/** A share beyond the line's end. */
const NEVER = 2;

/** Copies, which the engine folds into the loop as it would not an import. */
const SHIFT = TILE_SHIFT;
const MASK = TILE_MASK;

/** A straight line between two positions on the grid. One is reused, so that tracing makes no garbage. */
export type Line = { x0: number; y0: number; x1: number; y1: number; cost: number };

export function createLine(): Line {
  return { x0: 0.5, y0: 0.5, x1: 0.5, y1: 0.5, cost: 0.5 };
}

/** False if the line touches a blocked cell. Otherwise it notes the line's cost. */
export function trace(grid: TileGrid, costs: Costs, line: Line): boolean {
  const { tiles, across } = grid;
  const { x0, y0, x1, y1 } = line;
  const dx = x1 - x0;
  const dy = y1 - y0;
  const stepX = dx > 0 ? 1 : -1;
  const stepY = dy > 0 ? 1 : -1;
  const lastColumn = x1 | 0;
  const lastRow = y1 | 0;
  // The share of the line at which it leaves column n is (n + leadX) * perX, and likewise for rows.
  const perX = 1 / dx;
  const perY = 1 / dy;
  const leadX = dx > 0 ? 1 - x0 : -x0;
  const leadY = dy > 0 ? 1 - y0 : -y0;

  let column = x0 | 0;
  let row = y0 | 0;
  let share = 0;
  let cost = 0;
  // What the line would cost for its length if it met no further change.
  let mean = 0;

  for (;;) {
    const tile = tiles[(row >> SHIFT) * across + (column >> SHIFT)];
    const cell = ((row & MASK) << SHIFT) | (column & MASK);
    const entered = costs[tile[cell]];
    if (entered === 0) return false;
    if (entered !== cost) mean += (entered - cost) * (1 - share);
    cost = entered;

    const plain = plainAt(tile, cell);
    if (plain > 0) {
      // Stride to the cell by which the line leaves the plain.
      const farColumn = stepX > 0 ? Math.min(column | (plain - 1), lastColumn) : Math.max(column & -plain, lastColumn);
      const farRow = stepY > 0 ? Math.min(row | (plain - 1), lastRow) : Math.max(row & -plain, lastRow);
      const sideAt = farColumn === lastColumn ? NEVER : (farColumn + leadX) * perX;
      const endAt = farRow === lastRow ? NEVER : (farRow + leadY) * perY;
      if (sideAt < endAt - CORNER_SLACK) {
        column = farColumn;
        row = between((y0 + dy * (sideAt - 2 * CORNER_SLACK)) | 0, row, farRow);
      } else if (endAt < sideAt - CORNER_SLACK) {
        column = between((x0 + dx * (endAt - 2 * CORNER_SLACK)) | 0, column, farColumn);
        row = farRow;
      } else {
        column = farColumn;
        row = farRow;
      }
    }

    const sideAt = column === lastColumn ? NEVER : (column + leadX) * perX;
    const endAt = row === lastRow ? NEVER : (row + leadY) * perY;
    if (sideAt < endAt - CORNER_SLACK) {
      column += stepX;
      share = sideAt;
    } else if (endAt < sideAt - CORNER_SLACK) {
      row += stepY;
      share = endAt;
    } else {
      if (sideAt === NEVER) {
        line.cost = mean * Math.sqrt(dx * dx + dy * dy);
        return true;
      }
      if (costs[codeAt(grid, column + stepX, row)] === 0) return false;
      if (costs[codeAt(grid, column, row + stepY)] === 0) return false;
      column += stepX;
      row += stepY;
      share = sideAt;
    }
  }
}

const scratch = createLine();

/** The cost of the line between two positions, or Infinity. */
export function lineCost(grid: TileGrid, costs: Costs, from: Position, to: Position): number {
  scratch.x0 = from.x;
  scratch.y0 = from.y;
  scratch.x1 = to.x;
  scratch.y1 = to.y;
  return trace(grid, costs, scratch) ? scratch.cost : Infinity;
}

function between(value: number, a: number, b: number): number {
  return Math.max(Math.min(a, b), Math.min(Math.max(a, b), value));
}
