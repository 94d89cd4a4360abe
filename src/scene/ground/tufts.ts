import { between, chance, createRandom, pick, random, type Random } from '../../core/base/random.ts';
import { CELL_M, type Terrain } from '../../core/terrain/terrain.ts';
import type { Ground } from '../description.ts';
import type { Tile } from '../layers.ts';
import { material } from '../material.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import { valueNoise } from '../noise.ts';
import type { Triple } from '../triples.ts';
import { BARE, cornerAt, moistureAt, shoreAt } from './ground.ts';

const TRIES_PER_SQUARE_M = 0.4;
const STEEPEST_SLOPE = 0.6;
const TUFTS = ['tuft', 'tallTuft', 'lowTuft'] as const;

const GRASS = [material('grass', 9), material('grass', 9), material('grass', 13)];
const HAY = [material('dry', 9), material('dry', 10), material('dry', 13)];
const REEDS = [material('leaf', 9), material('leaf', 12), material('dry', 12)];
const FLOWERS = [material('gold', 12), material('plaster', 13)];
const PEBBLE = material('soil', 11);

/** Scatters grass, reeds and pebbles over a tile in clumps, leaving made ground bare. */
export function plantTufts(ground: Ground, tile: Tile, mesh: MeshBuilder): void {
  const { terrain } = ground;
  const stream = createRandom(tile.west, `tufts ${tile.north}`);
  for (let i = tile.sizeM * tile.sizeM * TRIES_PER_SQUARE_M; i > 0; i--) {
    const x = tile.west + between(stream, 0, tile.sizeM);
    const z = tile.north + between(stream, 0, tile.sizeM);
    const corner = cornerAt(terrain, x, z);
    const moisture = moistureAt(ground, corner);
    const shoreM = shoreAt(ground, corner);
    if (moisture === BARE || shoreM > 0.6 || Math.max(Math.abs(x), Math.abs(z)) > terrain.sizeM / 2) continue;

    const clump = valueNoise(x / 4.5, z / 4.5);
    if (random(stream) > (clump - 0.35) * 2.2 || isSteep(terrain, corner)) continue;
    plant(mesh, stream, [x, terrain.groundY(x, z), z], moisture, shoreM > -1.5);
  }
}

function isSteep({ heights, cells }: Terrain, corner: number): boolean {
  const east = heights[corner + 1] - heights[corner - 1];
  const south = heights[corner + cells + 1] - heights[corner - cells - 1];
  return east * east + south * south > (STEEPEST_SLOPE * 2 * CELL_M) ** 2;
}

function plant(
  mesh: MeshBuilder,
  stream: Random,
  { 0: x, 1: y, 2: z }: Triple,
  moisture: number,
  onBank: boolean,
): void {
  if (onBank) mesh.sprite(x, y, z, 'reed', pick(stream, REEDS));
  else if (moisture > 0.55 && chance(stream, 0.05)) mesh.sprite(x, y, z, 'flower', pick(stream, FLOWERS));
  else if (moisture > 0.48) mesh.sprite(x, y, z, pick(stream, TUFTS), pick(stream, GRASS));
  else if (chance(stream, moisture * 2 + 0.08)) mesh.sprite(x, y, z, pick(stream, TUFTS), pick(stream, HAY));
  else if (chance(stream, 0.22)) mesh.sprite(x, y, z, 'pebble', PEBBLE);
}
