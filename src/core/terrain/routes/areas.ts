import { type Costs, TILE, type TileGrid } from './tile-grid.ts';

/** How many cells an area's side may bulge into it. More gives fewer areas, but straight lines fit them less well. */
const DENT = 2.25;

/** A nearly convex patch of one tile, all of one cost, with one run of cells in each of its rows. */
export type Area = {
  readonly tile: number;
  /** Its place among its tile's areas. */
  readonly index: number;
  readonly cost: number;
  /** Its northmost row. */
  top: number;
  /** Each row's first column, and the column after its last, from north to south. */
  lefts: number[];
  rights: number[];
  /** Areas that are joined inside their tile have the same part. */
  part: number;
};

/** A straight stretch of grid line between two areas. `low` is the one to its west or north. */
export type Border = {
  readonly low: Area;
  readonly high: Area;
  readonly isUpright: boolean;
  /** Its x if it is upright, else its y. */
  readonly line: number;
  from: number;
  to: number;
};

type Run = { readonly left: number; readonly right: number; readonly cost: number; area: Area | undefined };

/** Tiles are swept away from the grid's middle, so that a map mirrored about it is cut into mirrored areas. */
export function isSweptNorth(grid: TileGrid, tile: number): boolean {
  return tile < (grid.down / 2) * grid.across;
}

function runsOf(codes: Uint16Array, costs: Costs, row: number, tileLeft: number): Run[] {
  const runs: Run[] = [];
  const first = row * TILE;
  for (let column = 0; column < TILE;) {
    const cost = costs[codes[first + column]];
    const left = column++;
    while (column < TILE && costs[codes[first + column]] === cost) column++;
    if (cost > 0) runs.push({ left: tileLeft + left, right: tileLeft + column, cost, area: undefined });
  }
  return runs;
}

function overlap(a: Run, b: Run): boolean {
  return a.left < b.right && b.left < a.right;
}

/** The one run of the same cost that `run` touches in another row, if there is exactly one. */
function soleMatch(run: Run, others: readonly Run[]): Run | undefined {
  let match: Run | undefined;
  for (const other of others) {
    if (other.cost !== run.cost || !overlap(run, other)) continue;
    if (match) return undefined;
    match = other;
  }
  return match;
}

/** Whether a side stays nearly convex with one more row. `inward` is 1 for a left side and -1 for a right. */
function staysConvex(side: readonly number[], next: number, inward: number): boolean {
  const rows = side.length;
  // The new row's neighbour on the convex hull, found by the steepest chord.
  let anchor = rows - 1;
  let rise = inward * (next - side[anchor]);
  for (let row = rows - 2; row >= 0; row--) {
    const chord = inward * (next - side[row]);
    if (chord * (rows - anchor) > rise * (rows - row)) {
      anchor = row;
      rise = chord;
    }
  }
  const slope = rise / (rows - anchor);
  for (let row = anchor + 1; row < rows; row++) {
    if (inward * (side[row] - side[anchor]) - slope * (row - anchor) > DENT) return false;
  }
  return true;
}

function areaToExtend(run: Run, runs: readonly Run[], before: readonly Run[]): Area | undefined {
  const match = soleMatch(run, before);
  if (!match?.area || soleMatch(match, runs) !== run) return undefined;
  const { lefts, rights } = match.area;
  const leftFits = (run.left === match.left && run.left === lefts[0]) || staysConvex(lefts, run.left, 1);
  const rightFits = (run.right === match.right && run.right === rights[0]) || staysConvex(rights, run.right, -1);
  return leftFits && rightFits ? match.area : undefined;
}

/** Adds one cell of upright border, lengthening the stretch that the last row left if there is one. */
function addUpright(borders: Border[], low: Area, high: Area, line: number, y: number): void {
  for (let i = borders.length - 1; i >= Math.max(borders.length - TILE, 0); i--) {
    const border = borders[i];
    if (border.low !== low || border.high !== high || !border.isUpright) continue;
    if (border.line !== line || (border.to !== y && border.from !== y + 1)) break;
    border.from = Math.min(border.from, y);
    border.to = Math.max(border.to, y + 1);
    return;
  }
  borders.push({ low, high, isUpright: true, line, from: y, to: y + 1 });
}

function addLevel(borders: Border[], north: readonly Run[], south: readonly Run[], line: number): void {
  for (const above of north) {
    for (const below of south) {
      if (above.area === below.area || !overlap(above, below)) continue;
      const from = Math.max(above.left, below.left);
      const to = Math.min(above.right, below.right);
      borders.push({ low: above.area!, high: below.area!, isUpright: false, line, from, to });
    }
  }
}

/** Cuts a tile's open cells into areas, and finds the borders between them. */
export function cutTile(grid: TileGrid, costs: Costs, tile: number): { areas: Area[]; borders: Border[] } {
  const tileLeft = (tile % grid.across) * TILE;
  const tileTop = Math.floor(tile / grid.across) * TILE;
  const northward = isSweptNorth(grid, tile);
  const areas: Area[] = [];
  const borders: Border[] = [];
  let before: Run[] = [];

  for (let step = 0; step < TILE; step++) {
    const row = northward ? TILE - 1 - step : step;
    const y = tileTop + row;
    const runs = runsOf(grid.tiles[tile], costs, row, tileLeft);
    for (let i = 0; i < runs.length; i++) {
      const run = runs[i];
      run.area = areaToExtend(run, runs, before);
      if (!run.area) {
        run.area = { tile, index: areas.length, cost: run.cost, top: y, lefts: [], rights: [], part: 0 };
        areas.push(run.area);
      }
      run.area.lefts.push(run.left);
      run.area.rights.push(run.right);
      if (northward) run.area.top = y;
      if (i > 0 && runs[i - 1].right === run.left) addUpright(borders, runs[i - 1].area!, run.area, run.left, y);
    }
    if (northward) addLevel(borders, runs, before, y + 1);
    else addLevel(borders, before, runs, y);
    before = runs;
  }

  // Copies in either case, because a list that has grown keeps room to spare.
  for (const area of areas) {
    area.lefts = northward ? area.lefts.toReversed() : area.lefts.slice();
    area.rights = northward ? area.rights.toReversed() : area.rights.slice();
  }
  return { areas, borders };
}

/** The stretches of a tile's edge that an area lies on, flat: `[from, to, from, to, ...]`. */
function stretchesOn(area: Area, isUpright: boolean, line: number, isLow: boolean): number[] {
  const { top, lefts, rights } = area;
  if (!isUpright) {
    const row = isLow ? lefts.length - 1 : 0;
    return top + (isLow ? lefts.length : 0) === line ? [lefts[row], rights[row]] : [];
  }
  const side = isLow ? rights : lefts;
  const stretches: number[] = [];
  for (let row = 0; row < side.length; row++) {
    if (side[row] !== line) continue;
    stretches.push(top + row);
    while (row + 1 < side.length && side[row + 1] === line) row++;
    stretches.push(top + row + 1);
  }
  return stretches;
}

/** Those of a tile's areas that lie on one of its edges. */
function areasOn(
  areas: readonly Area[],
  isUpright: boolean,
  line: number,
  isLow: boolean,
): { area: Area; stretches: number[] }[] {
  const found = [];
  for (const area of areas) {
    const stretches = stretchesOn(area, isUpright, line, isLow);
    if (stretches.length > 0) found.push({ area, stretches });
  }
  return found;
}

/** The borders along the seam between two tiles' areas. */
export function seamBorders(lows: readonly Area[], highs: readonly Area[], isUpright: boolean, line: number): Border[] {
  const borders: Border[] = [];
  const facing = areasOn(highs, isUpright, line, false);
  for (const { area: low, stretches: own } of areasOn(lows, isUpright, line, true)) {
    for (let i = 0; i < own.length; i += 2) {
      for (const { area: high, stretches: other } of facing) {
        for (let k = 0; k < other.length; k += 2) {
          const from = Math.max(own[i], other[k]);
          const to = Math.min(own[i + 1], other[k + 1]);
          if (from < to) borders.push({ low, high, isUpright, line, from, to });
        }
      }
    }
  }
  return borders;
}
