import { marginOf, TILE, tilesToCover } from '../routes/tile-grid.ts';
import { CELL_M, isDeck, SURFACE, WATER_Y, type Terrain } from '../terrain.ts';
import { CELL, OFF_MAP } from './cell.ts';

/** Rise over run. */
const STEEPEST = { foot: 0.9, wheels: 0.45 } as const;

const KINDS = Uint8Array.from(Object.values(SURFACE)).toSorted();
const SURFACE_CODES = KINDS.map(surfaceCode);
/** The slope of the ground counts for nothing under a deck or deep water. */
const SLOPE_MASKS = KINDS.map((kind) => (isDeck(kind) || kind === SURFACE.deepWater ? 0 : 0xff));

export const BLOCK_SHIFT = 3;
/** The side of a block, in cells. Blocks index obstacles and let sight lines skip low ground. */
export const BLOCK = 1 << BLOCK_SHIFT;

/** What the terrain alone says of each cell, laid on whole tiles with the map in their middle. */
export type Ground = {
  readonly terrain: Terrain;
  readonly tilesAcross: number;
  readonly cellsAcross: number;
  readonly blocksAcross: number;
  /** The grid position of the map's centre, on both axes. */
  readonly centre: number;
  readonly codes: Uint8Array;
  /** The highest bare ground in each block. */
  readonly blockTops: Float32Array;
};

export function surveyGround(terrain: Terrain): Ground {
  const tilesAcross = tilesToCover(terrain.cells);
  const cellsAcross = tilesAcross * TILE;
  const blocksAcross = cellsAcross / BLOCK;
  const ground: Ground = {
    terrain,
    tilesAcross,
    cellsAcross,
    blocksAcross,
    centre: marginOf(terrain.cells) + terrain.cells / 2,
    codes: new Uint8Array(cellsAcross * cellsAcross).fill(OFF_MAP),
    blockTops: new Float32Array(blocksAcross * blocksAcross).fill(-Infinity),
  };
  const edges: number[] = [];
  for (let row = 0; row < terrain.cells; row++) surveyRow(ground, row, edges);
  for (const cell of edges) surveyEdge(ground, cell);
  return ground;
}

function surveyRow(ground: Ground, row: number, edges: number[]): void {
  const { codes, blockTops, cellsAcross } = ground;
  const { cells, heights, surface } = ground.terrain;
  const margin = marginOf(cells);
  const firstCode = (row + margin) * cellsAcross + margin;
  const firstBlock = ((row + margin) >> BLOCK_SHIFT) * ground.blocksAcross;
  const north = row * (cells + 1);
  const south = north + cells + 1;
  const lookNorth = row > 0 ? -cells : 0;
  const lookSouth = row < cells - 1 ? cells : 0;

  for (let column = 0; column < cells; column++) {
    const northWest = heights[north + column];
    const northEast = heights[north + column + 1];
    const southWest = heights[south + column];
    const southEast = heights[south + column + 1];
    const block = firstBlock + ((column + margin) >> BLOCK_SHIFT);
    const top = blockTops[block];
    if (northWest > top || northEast > top || southWest > top || southEast > top) {
      blockTops[block] = Math.max(northWest, northEast, southWest, southEast);
    }

    const riseEast = northEast + southEast - (northWest + southWest);
    const riseSouth = southWest + southEast - (northWest + northEast);
    const slopeSquared = (riseEast * riseEast + riseSouth * riseSouth) / (4 * CELL_M * CELL_M);
    const cell = row * cells + column;
    const kind = surface[cell];
    const westKind = column > 0 ? surface[cell - 1] : kind;
    const eastKind = column < cells - 1 ? surface[cell + 1] : kind;
    const others =
      (westKind ^ kind) | (eastKind ^ kind) | (surface[cell + lookNorth] ^ kind) | (surface[cell + lookSouth] ^ kind);
    codes[firstCode + column] = SURFACE_CODES[kind] | (slopeCode(slopeSquared) & SLOPE_MASKS[kind]);
    // Deep water that runs right up to dry ground is the foot of a wall, which nothing can swim up.
    if (kind === SURFACE.deepWater && Math.max(northWest, northEast, southWest, southEast) > WATER_Y) {
      codes[firstCode + column] |= CELL.noWheels;
    }
    if (others !== 0) edges.push(cell);
  }
}

/** The few cells that meet another surface are done apart, which keeps the loop over all the rest small. */
function surveyEdge({ terrain, codes, cellsAcross }: Ground, cell: number): void {
  const { cells, surface } = terrain;
  const column = cell % cells;
  const row = (cell - column) / cells;
  const at = (row + marginOf(cells)) * cellsAcross + column + marginOf(cells);
  const kind = surface[cell];
  if (column > 0 && surface[cell - 1] !== kind) codes[at] |= edgeCode(terrain, column, row, -1, 0);
  if (column < cells - 1 && surface[cell + 1] !== kind) codes[at] |= edgeCode(terrain, column, row, 1, 0);
  if (row > 0 && surface[cell - cells] !== kind) codes[at] |= edgeCode(terrain, column, row, 0, -1);
  if (row < cells - 1 && surface[cell + cells] !== kind) codes[at] |= edgeCode(terrain, column, row, 0, 1);
}

function slopeCode(slopeSquared: number): number {
  if (slopeSquared <= STEEPEST.wheels * STEEPEST.wheels) return 0;
  return slopeSquared <= STEEPEST.foot * STEEPEST.foot ? CELL.noWheels : CELL.noWheels | CELL.noFoot;
}

function surfaceCode(kind: number): number {
  if (kind === SURFACE.soil) return 0;
  if (kind === SURFACE.road || kind === SURFACE.deck) return CELL.road;
  if (kind === SURFACE.footDeck) return CELL.noWheels;
  if (kind === SURFACE.deepWater) return CELL.deep;
  return CELL.shallow | (kind === SURFACE.footShallows ? CELL.noWheels : 0);
}

/** What a neighbour of another surface does to a cell: deep water makes it a bank, and a high deck a drop. */
function edgeCode(terrain: Terrain, column: number, row: number, east: number, south: number): number {
  const { cells, surface, sizeM } = terrain;
  const neighbour = surface[(row + south) * cells + column + east];
  if (neighbour === SURFACE.deepWater) return CELL.bank;
  if (!isDeck(neighbour) || isDeck(surface[row * cells + column])) return 0;

  const x = (column + 0.5) * CELL_M - sizeM / 2;
  const z = (row + 0.5) * CELL_M - sizeM / 2;
  const slope = (terrain.walkY(x + east * CELL_M, z + south * CELL_M) - terrain.walkY(x, z)) / CELL_M;
  return slopeCode(slope * slope);
}
