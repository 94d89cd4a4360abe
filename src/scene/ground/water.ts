import { CELL_M, type Terrain } from '../../core/terrain/terrain.ts';

const BLOCK_CELLS = 8;
const FAR_M = 100;
const DIAGONAL_M = CELL_M * Math.SQRT2;

export type Waters = {
  /** For each grid corner, metres to the waterline: positive in the water. Shallows read as close to it. */
  shoreM: Float32Array;
  quads: Float32Array;
};

export function surveyWater(terrain: Terrain): Waters {
  const side = terrain.cells + 1;
  const half = terrain.sizeM / 2;
  const depths = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      depths[row * side + column] = terrain.waterDepthM(column * CELL_M - half, row * CELL_M - half);
    }
  }

  const shoreM = waterlineGaps(terrain.heights, depths, side);
  spreadGaps(shoreM, side, 1);
  spreadGaps(shoreM, side, -1);
  for (let i = 0; i < shoreM.length; i++) {
    const depth = depths[i];
    shoreM[i] = depth > 0 ? Math.min(shoreM[i], 1.6 + depth ** 4 * 9) : -shoreM[i];
  }
  return { shoreM, quads: waterQuads(terrain, depths) };
}

/** Where the waterline passes between two corners, how far it is from each. */
function waterlineGaps(heights: Float32Array, depths: Float32Array, side: number): Float32Array {
  const gaps = new Float32Array(depths.length).fill(FAR_M);
  const cross = (wet: number, dry: number): void => {
    const bank = Math.max(0, heights[dry] - heights[wet] - depths[wet]);
    const gapM = (CELL_M * depths[wet]) / (depths[wet] + bank);
    gaps[wet] = Math.min(gaps[wet], gapM);
    gaps[dry] = Math.min(gaps[dry], CELL_M - gapM);
  };
  for (let i = 0; i < depths.length; i++) {
    if (depths[i] <= 0) continue;
    if (i % side > 0 && depths[i - 1] <= 0) cross(i, i - 1);
    if (i % side < side - 1 && depths[i + 1] <= 0) cross(i, i + 1);
    if (i >= side && depths[i - side] <= 0) cross(i, i - side);
    if (i + side < depths.length && depths[i + side] <= 0) cross(i, i + side);
  }
  return gaps;
}

/** One sweep of a chamfer distance transform, forward (1) or backward (-1). */
function spreadGaps(gaps: Float32Array, side: number, way: 1 | -1): void {
  for (let line = 1; line < side; line++) {
    const first = way > 0 ? line * side : (side - line) * side - 1;
    gaps[first] = Math.min(gaps[first], gaps[first - way * side] + CELL_M);
    for (let step = 1; step < side; step++) {
      const i = first + step * way;
      const before = i - way * side;
      const straight = Math.min(gaps[i - way], gaps[before]) + CELL_M;
      const slanted = Math.min(gaps[before - way], gaps[step < side - 1 ? before + way : before]) + DIAGONAL_M;
      gaps[i] = Math.min(gaps[i], straight, slanted);
    }
  }
}

/** A level quad for each block that holds water. */
function waterQuads(terrain: Terrain, depths: Float32Array): Float32Array {
  const { cells, heights } = terrain;
  const metres = (corner: number): number => Math.min(corner, cells) * CELL_M - terrain.sizeM / 2;
  const levelOf = (firstColumn: number, firstRow: number): number | null => {
    for (let row = firstRow; row <= Math.min(cells, firstRow + BLOCK_CELLS); row++) {
      for (let column = firstColumn; column <= Math.min(cells, firstColumn + BLOCK_CELLS); column++) {
        const i = row * (cells + 1) + column;
        if (depths[i] > 0) return Math.round((heights[i] + depths[i]) * 20) / 20;
      }
    }
    return null;
  };

  const quads: number[] = [];
  for (let row = 0; row < cells; row += BLOCK_CELLS) {
    const [north, south] = [metres(row), metres(row + BLOCK_CELLS)];
    for (let column = 0; column < cells; column += BLOCK_CELLS) {
      const y = levelOf(column, row);
      if (y === null) continue;
      const [west, east] = [metres(column), metres(column + BLOCK_CELLS)];
      quads.push(west, y, north, east, y, north, east, y, south, west, y, south);
    }
  }
  return new Float32Array(quads);
}
