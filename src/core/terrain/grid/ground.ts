import { marginOf, TILE, tilesToCover } from '../routes/tile-grid.ts';
import { CELL_M, SURFACE, WATER_Y, type Terrain } from '../terrain.ts';
import { CELL, OFF_MAP } from './cell.ts';

/** Rise over run. */
const STEEPEST = { foot: 0.9, wheels: 0.45 } as const;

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
  for (let row = 0; row < terrain.cells; row++) surveyRow(ground, row);
  return ground;
}

function surveyRow(ground: Ground, row: number): void {
  const { codes, blockTops, cellsAcross } = ground;
  const { cells, heights, surface } = ground.terrain;
  const margin = marginOf(cells);
  const firstCode = (row + margin) * cellsAcross + margin;
  const firstBlock = ((row + margin) >> BLOCK_SHIFT) * ground.blocksAcross;
  const north = row * (cells + 1);
  const south = north + cells + 1;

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
    let code = surfaceCode(kind, slopeSquared);
    // Deep water that runs right up to dry ground is the foot of a wall, which nothing can swim up.
    if (code === CELL.deep && Math.max(northWest, northEast, southWest, southEast) > WATER_Y) code |= CELL.noWheels;

    const westKind = column > 0 ? surface[cell - 1] : kind;
    const eastKind = column < cells - 1 ? surface[cell + 1] : kind;
    const northKind = row > 0 ? surface[cell - cells] : kind;
    const southKind = row < cells - 1 ? surface[cell + cells] : kind;
    if (westKind !== kind) code |= edgeCode(ground.terrain, column, row, -1, 0);
    if (eastKind !== kind) code |= edgeCode(ground.terrain, column, row, 1, 0);
    if (northKind !== kind) code |= edgeCode(ground.terrain, column, row, 0, -1);
    if (southKind !== kind) code |= edgeCode(ground.terrain, column, row, 0, 1);
    codes[firstCode + column] = code;
  }
}

function slopeCode(slopeSquared: number): number {
  if (slopeSquared <= STEEPEST.wheels * STEEPEST.wheels) return 0;
  return slopeSquared <= STEEPEST.foot * STEEPEST.foot ? CELL.noWheels : CELL.noWheels | CELL.noFoot;
}

function surfaceCode(kind: number, slopeSquared: number): number {
  if (kind === SURFACE.soil) return slopeCode(slopeSquared);
  if (kind === SURFACE.road) return CELL.road | slopeCode(slopeSquared);
  if (kind === SURFACE.deck) return CELL.road;
  if (kind === SURFACE.footDeck) return CELL.noWheels;
  if (kind === SURFACE.deepWater) return CELL.deep;
  return CELL.shallow | slopeCode(slopeSquared) | (kind === SURFACE.footShallows ? CELL.noWheels : 0);
}

function isDeck(kind: number): boolean {
  return kind === SURFACE.deck || kind === SURFACE.footDeck;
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
