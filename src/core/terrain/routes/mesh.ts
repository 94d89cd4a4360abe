import { type Area, cutTile, isSweptNorth, seamBorders } from './areas.ts';
import { type Gate, gatesOn, mainGatesOf } from './gates.ts';
import { type Costs, isOnGrid, TILE, TILE_CELLS, TILE_SHIFT, type TileGrid } from './tile-grid.ts';

type MeshTile = { readonly areas: readonly Area[]; readonly inner: readonly Gate[]; readonly parts: number };

/** The gates of each of a tile's areas, and the few main gates of each of its parts. */
type Exits = {
  readonly ofAreas: readonly (readonly Gate[])[];
  readonly ofParts: readonly (readonly Gate[])[];
  /** What its parts are joined to in the east and south, flat: `[part, tile beyond, part there, ...]`. */
  readonly joins: readonly number[];
};

/**
 * One mover's view of a grid: cells make areas, areas make the parts of a tile, and parts make regions.
 * Every list is by tile. A mesh never changes; a repaired one shares all that it can with the last.
 */
export type Mesh = {
  readonly grid: TileGrid;
  readonly tiles: readonly MeshTile[];
  readonly eastSeams: readonly (readonly Gate[])[];
  readonly southSeams: readonly (readonly Gate[])[];
  readonly exits: readonly Exits[];
  /** Where the tile's parts begin in `regions`. */
  readonly firstParts: Int32Array;
  /** Two parts have the same number here if a route joins them. */
  readonly regions: Int32Array;
};

const NO_GATES: readonly Gate[] = [];

/** Disjoint sets, each named by its lowest member. */
function singletons(count: number): Int32Array {
  const parents = new Int32Array(count);
  for (let i = 0; i < count; i++) parents[i] = i;
  return parents;
}

function rootOf(parents: Int32Array, member: number): number {
  let root = member;
  while (parents[root] !== root) root = parents[root] = parents[parents[root]];
  return root;
}

function unite(parents: Int32Array, a: number, b: number): void {
  const rootA = rootOf(parents, a);
  const rootB = rootOf(parents, b);
  if (rootA < rootB) parents[rootB] = rootA;
  else parents[rootA] = rootB;
}

function buildTile(grid: TileGrid, costs: Costs, tile: number): MeshTile {
  const { areas, borders } = cutTile(grid, costs, tile);
  const inner = gatesOn(borders, isSweptNorth(grid, tile));
  const parents = singletons(areas.length);
  for (const gate of inner) unite(parents, gate.low.index, gate.high.index);

  let parts = 0;
  for (const area of areas) {
    const root = rootOf(parents, area.index);
    area.part = root === area.index ? parts++ : areas[root].part;
  }
  return { areas, inner, parts };
}

function buildSeam(grid: TileGrid, tiles: readonly MeshTile[], tile: number, isUpright: boolean): readonly Gate[] {
  const next = (isUpright ? tile % grid.across : Math.floor(tile / grid.across)) + 1;
  if (next === (isUpright ? grid.across : grid.down)) return NO_GATES;
  const beyond = tiles[tile + (isUpright ? 1 : grid.across)];
  const borders = seamBorders(tiles[tile].areas, beyond.areas, isUpright, next * TILE);
  const northward = isSweptNorth(grid, tile);
  borders.sort((a, b) => (isUpright && northward ? b.from - a.from : a.from - b.from));
  return gatesOn(borders, northward);
}

type Seams = Pick<Mesh, 'grid' | 'tiles' | 'eastSeams' | 'southSeams'>;

function exitsOf({ grid, tiles, eastSeams, southSeams }: Seams, tile: number): Exits {
  const north = tile >= grid.across ? southSeams[tile - grid.across] : NO_GATES;
  const west = tile % grid.across > 0 ? eastSeams[tile - 1] : NO_GATES;
  const level = isSweptNorth(grid, tile) ? [southSeams[tile], north] : [north, southSeams[tile]];
  const { areas, inner, parts } = tiles[tile];
  const ofAreas = areas.map((): Gate[] => []);
  const ofParts: Gate[][] = [];
  while (ofParts.length < parts) ofParts.push([]);

  for (const gate of inner) {
    ofAreas[gate.low.index].push(gate);
    ofAreas[gate.high.index].push(gate);
  }
  const joins: number[] = [];
  const nearSide = ({ low, high }: Gate): Area => (low.tile === tile ? low : high);
  for (const seam of [west, eastSeams[tile], ...level]) {
    for (const gate of seam) ofAreas[nearSide(gate).index].push(gate);
    for (const gate of mainGatesOf(seam)) {
      ofParts[nearSide(gate).part].push(gate);
      if (gate.low.tile === tile) joins.push(gate.low.part, gate.high.tile, gate.high.part);
    }
  }
  // Copies, because a list that has grown keeps room to spare.
  return {
    ofAreas: ofAreas.map((list) => list.slice()),
    ofParts: ofParts.map((list) => list.slice()),
    joins: joins.slice(),
  };
}

function findRegions(tiles: readonly MeshTile[], exits: readonly Exits[]): Pick<Mesh, 'firstParts' | 'regions'> {
  const firstParts = new Int32Array(tiles.length + 1);
  for (let tile = 0; tile < tiles.length; tile++) firstParts[tile + 1] = firstParts[tile] + tiles[tile].parts;

  const regions = singletons(firstParts[tiles.length]);
  for (let tile = 0; tile < tiles.length; tile++) {
    const { joins } = exits[tile];
    for (let i = 0; i < joins.length; i += 3)
      unite(regions, firstParts[tile] + joins[i], firstParts[joins[i + 1]] + joins[i + 2]);
  }
  for (let part = 0; part < regions.length; part++) regions[part] = rootOf(regions, part);
  return { firstParts, regions };
}

/** Cuts these tiles afresh, and renews all that depends on them. */
function rebuild(old: Mesh | undefined, grid: TileGrid, costs: Costs, changed: readonly number[]): Mesh {
  const blank = <T>(list: readonly T[] | undefined): T[] => list?.slice() ?? Array.from({ length: grid.tiles.length });
  const tiles = blank(old?.tiles);
  const eastSeams = blank(old?.eastSeams);
  const southSeams = blank(old?.southSeams);
  const exits = blank(old?.exits);
  const withNeighbours = (...steps: number[]): Iterable<number> => {
    if (!old) return changed;
    const around = changed.flatMap((tile) => [tile, ...steps.map((step) => tile + step)]);
    return new Set(around.filter((tile) => tile >= 0 && tile < tiles.length));
  };

  for (const tile of changed) tiles[tile] = buildTile(grid, costs, tile);
  for (const tile of withNeighbours(-1)) eastSeams[tile] = buildSeam(grid, tiles, tile, true);
  for (const tile of withNeighbours(-grid.across)) southSeams[tile] = buildSeam(grid, tiles, tile, false);
  const seams = { grid, tiles, eastSeams, southSeams };
  // Most works cut nothing off, and then the regions stand.
  let standing = old;
  for (const tile of withNeighbours(-1, 1, -grid.across, grid.across)) {
    exits[tile] = exitsOf(seams, tile);
    if (
      standing?.tiles[tile].parts !== tiles[tile].parts ||
      standing.exits[tile].joins.join() !== exits[tile].joins.join()
    )
      standing = undefined;
  }

  const { firstParts, regions } = standing ?? findRegions(tiles, exits);
  return { grid, tiles, eastSeams, southSeams, exits, firstParts, regions };
}

export function buildMesh(grid: TileGrid, costs: Costs): Mesh {
  return rebuild(undefined, grid, costs, [...grid.tiles.keys()]);
}

function costsDiffer(a: Uint16Array, b: Uint16Array, costs: Costs): boolean {
  for (let cell = 0; cell < TILE_CELLS; cell++) {
    if (costs[a[cell]] !== costs[b[cell]]) return true;
  }
  return false;
}

/** The mesh that `buildMesh` would give for another version of the grid, at the price of the tiles that differ. */
export function repairMesh(mesh: Mesh, grid: TileGrid, costs: Costs): Mesh {
  const changed: number[] = [];
  for (let tile = 0; tile < grid.tiles.length; tile++) {
    const old = mesh.grid.tiles[tile];
    if (old !== grid.tiles[tile] && costsDiffer(old, grid.tiles[tile], costs)) changed.push(tile);
  }
  if (changed.length > 0) return rebuild(mesh, grid, costs, changed);
  const { tiles, eastSeams, southSeams, exits, firstParts, regions } = mesh;
  return { grid, tiles, eastSeams, southSeams, exits, firstParts, regions };
}

export function gatesOf(mesh: Mesh, area: Area): readonly Gate[] {
  return mesh.exits[area.tile].ofAreas[area.index];
}

/** The main gates of the part that an area is in. */
export function mainGatesAround(mesh: Mesh, area: Area): readonly Gate[] {
  return mesh.exits[area.tile].ofParts[area.part];
}

export function regionOf(mesh: Mesh, area: Area): number {
  return mesh.regions[mesh.firstParts[area.tile] + area.part];
}

/** Undefined on a blocked cell or off the grid. */
export function areaAt(mesh: Mesh, x: number, y: number): Area | undefined {
  if (!isOnGrid(mesh.grid, x, y)) return undefined;
  const { areas } = mesh.tiles[(y >> TILE_SHIFT) * mesh.grid.across + (x >> TILE_SHIFT)];
  for (let i = 0; i < areas.length; i++) {
    const area = areas[i];
    const row = (y | 0) - area.top;
    if (row >= 0 && row < area.lefts.length && x >= area.lefts[row] && x < area.rights[row]) return area;
  }
  return undefined;
}
