import { clamp } from '../../base/math.ts';
import { type Area, isSweptNorth } from './areas.ts';
import { areaAt, type Mesh, regionOf } from './mesh.ts';
import { TILE } from './tile-grid.ts';

/** A position where a mover can stand. */
export type Spot = { x: number; y: number; area: Area };

/** Distances further off the grid than this, in cells, are cut to it, so that their squares stay exact enough. */
const FAR = 1e6;

/** The position itself if it is open and in `region` (when given), else the centre of the nearest cell that is. */
export function nearestSpot(mesh: Mesh, askedX: number, askedY: number, region?: number): Spot | undefined {
  const here = areaAt(mesh, askedX, askedY);
  if (here && (region === undefined || regionOf(mesh, here) === region)) return { x: askedX, y: askedY, area: here };
  return searchTiles(mesh, askedX, askedY, region);
}

function searchTiles(mesh: Mesh, askedX: number, askedY: number, region: number | undefined): Spot | undefined {
  const { across, down } = mesh.grid;
  const x = clamp(askedX, -FAR, FAR);
  const y = clamp(askedY, -FAR, FAR);
  const homeColumn = clamp(Math.floor(x / TILE), 0, across - 1);
  const homeRow = clamp(Math.floor(y / TILE), 0, down - 1);
  // Of two cells equally near, the one toward the middle line wins, on both halves of the map.
  const inward = isSweptNorth(mesh.grid, homeRow * across) ? 1 : -1;
  let best: Spot | undefined;
  let least = Infinity;

  function tryArea(area: Area): void {
    for (let row = 0; row < area.lefts.length; row++) {
      const cellX = clamp(Math.floor(x), area.lefts[row], area.rights[row] - 1) + 0.5;
      const cellY = area.top + row + 0.5;
      const squared = (cellX - x) * (cellX - x) + (cellY - y) * (cellY - y);
      if (squared > least) continue;
      if (best && squared === least && (inward * (cellY - best.y) || best.x - cellX) < 0) continue;
      best = { x: cellX, y: cellY, area };
      least = squared;
    }
  }

  function tryTile(column: number, row: number): void {
    const gapX = Math.max(column * TILE - x, x - (column + 1) * TILE, 0);
    const gapY = Math.max(row * TILE - y, y - (row + 1) * TILE, 0);
    if (column < 0 || column >= across || gapX * gapX + gapY * gapY > least) return;
    for (const area of mesh.tiles[row * across + column].areas) {
      if (region === undefined || regionOf(mesh, area) === region) tryArea(area);
    }
  }

  for (let ring = 0; ring < Math.max(across, down) && (ring - 1) * TILE <= Math.sqrt(least); ring++) {
    for (let row = Math.max(homeRow - ring, 0); row <= Math.min(homeRow + ring, down - 1); row++) {
      const step = Math.abs(row - homeRow) === ring ? 1 : 2 * ring;
      for (let column = homeColumn - ring; column <= homeColumn + ring; column += step) tryTile(column, row);
    }
  }
  return best;
}
