import type { FieldEdits } from '../field.ts';
import { TILE_LENGTH, type TileGrid } from '../routes/tile-grid.ts';
import type { Obstacle } from '../terrain.ts';
import { type Footprint, footprintOf } from './footprint.ts';
import type { Ground } from './ground.ts';
import { BLOCKS_PER_SIDE, rasterise, type TileContents, tilesTouchedBy } from './raster.ts';

/** The ground with a set of obstacles laid on it. It never changes: an edit makes another, which shares its tiles. */
export type Layout = TileGrid & {
  readonly ground: Ground;
  readonly contents: readonly TileContents[];
  /** The map's own obstacles by id, standing or not. */
  readonly original: readonly Footprint[];
  readonly removed: ReadonlySet<number>;
  readonly added: ReadonlyMap<number, Footprint>;
};

export function layOut(ground: Ground, obstacles: readonly Obstacle[]): Layout {
  const across = ground.tilesAcross;
  const original = obstacles.map((obstacle) => footprintOf(obstacle, ground.terrain));
  const touching = Array.from({ length: across * across }, (): Footprint[] => []);
  for (const print of original) {
    for (const tile of tilesTouchedBy(ground, print)) touching[tile].push(print);
  }

  const codes = new Uint16Array(touching.length * TILE_LENGTH);
  const tiles = touching.map((_, tile) => codes.subarray(tile * TILE_LENGTH, (tile + 1) * TILE_LENGTH));
  const contents = touching.map((prints, tile) => rasterise(ground, tile, prints, tiles[tile]));
  return { across, down: across, tiles, ground, contents, original, removed: new Set(), added: new Map() };
}

function isSame(a: Obstacle, b: Obstacle): boolean {
  const samePlace = a.x === b.x && a.z === b.z && a.heading === b.heading;
  return (
    samePlace && a.class === b.class && a.widthM === b.widthM && a.lengthM === b.lengthM && a.heightM === b.heightM
  );
}

/** The layout with exactly these edits to its map; the same object if it has them already. */
export function withEdits(layout: Layout, edits: FieldEdits): Layout {
  const { ground, original } = layout;
  const removed = new Set(edits.removed.filter((id) => id >= 0 && id < original.length));
  const added = new Map<number, Footprint>();
  for (const obstacle of edits.added) {
    const known = layout.added.get(obstacle.id);
    const isKnown = known && isSame(known.obstacle, obstacle);
    // A copy, because the caller's record may change.
    added.set(obstacle.id, isKnown ? known : footprintOf({ ...obstacle }, ground.terrain));
  }

  const fallen = new Set<Footprint>();
  const risen: Footprint[] = [];
  for (const id of removed) if (!layout.removed.has(id)) fallen.add(original[id]);
  for (const id of layout.removed) if (!removed.has(id)) risen.push(original[id]);
  for (const [id, print] of layout.added) if (added.get(id) !== print) fallen.add(print);
  for (const [id, print] of added) if (layout.added.get(id) !== print) risen.push(print);
  if (fallen.size === 0 && risen.length === 0) return layout;

  const changed = new Map<number, Footprint[]>();
  for (const print of [...fallen, ...risen]) {
    for (const tile of tilesTouchedBy(ground, print)) {
      const prints = changed.get(tile) ?? layout.contents[tile].all.filter((other) => !fallen.has(other));
      if (!fallen.has(print)) prints.push(print);
      changed.set(tile, prints);
    }
  }

  const tiles = layout.tiles.slice();
  const contents = layout.contents.slice();
  for (const [tile, prints] of changed) {
    tiles[tile] = new Uint16Array(TILE_LENGTH);
    contents[tile] = rasterise(ground, tile, prints, tiles[tile]);
  }
  return { across: layout.across, down: layout.down, tiles, ground, contents, original, removed, added };
}

/** The obstacles that reach into a block, by its column and row among all the grid's blocks. */
export function printsInBlock(layout: Layout, column: number, row: number): readonly Footprint[] {
  const tile = ((row / BLOCKS_PER_SIDE) | 0) * layout.across + ((column / BLOCKS_PER_SIDE) | 0);
  return layout.contents[tile].blocks[(row % BLOCKS_PER_SIDE) * BLOCKS_PER_SIDE + (column % BLOCKS_PER_SIDE)];
}
