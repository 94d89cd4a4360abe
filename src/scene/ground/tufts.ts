import { between, createRandom, random } from '../../core/base/random.ts';
import { CELL_M, type Terrain } from '../../core/terrain/terrain.ts';
import type { Ground } from '../description.ts';
import type { Tile } from '../layers.ts';
import { material, type Material } from '../material.ts';
import type { MeshBuilder } from '../mesh-builder.ts';
import { valueNoise } from '../noise.ts';
import type { SpriteName } from '../sprites.ts';
import { BARE, cornerAt, moistureAt, shoreAt } from './ground.ts';

const TRIES_PER_SQUARE_M = 0.4;
/** Clumps are about this wide, and their pattern repeats after so many tiles, which is more than a screen. */
const CLUMP_M = 4;
const REPEATS_AFTER = 8;
const STEEPEST_SLOPE = 0.6;
const TUFTS = ['tuft', 'tallTuft', 'lowTuft'] as const;

const GRASS = [material('grass', 9), material('grass', 9), material('grass', 13)];
const HAY = [material('dry', 9), material('dry', 10), material('dry', 13)];
const REEDS = [material('leaf', 9), material('leaf', 12), material('dry', 12)];
const FLOWERS = [material('gold', 12), material('plaster', 13)];
const PEBBLE = material('soil', 11);

/** Where in a tile a tuft may grow, and its dice: one from 0 to 1, and two from 0 to 2. */
type Seed = { eastM: number; southM: number; luck: number; shape: number; tone: number };

/** Each is sown when it is first wanted. */
const patterns: Seed[][] = [];

function sow(column: number, row: number, sizeM: number): Seed[] {
  const stream = createRandom(column, `tufts ${row}`);
  const period = (REPEATS_AFTER * sizeM) / CLUMP_M;
  const third = (): number => Math.floor(between(stream, 0, 3));
  const seeds: Seed[] = [];
  for (let i = sizeM * sizeM * TRIES_PER_SQUARE_M; i > 0; i--) {
    const eastM = between(stream, 0, sizeM);
    const southM = between(stream, 0, sizeM);
    const clump = valueNoise((column * sizeM + eastM) / CLUMP_M, (row * sizeM + southM) / CLUMP_M, period);
    if (random(stream) > (clump - 0.35) * 2.2) continue;
    seeds.push({ eastM, southM, luck: random(stream), shape: third(), tone: third() });
  }
  return seeds;
}

/** Scatters grass, reeds and pebbles over a near tile in clumps, leaving made ground bare. */
export function plantTufts(ground: Ground, { west, north, sizeM }: Tile, mesh: MeshBuilder): void {
  const { terrain } = ground;
  const column = (west / sizeM) & (REPEATS_AFTER - 1);
  const row = (north / sizeM) & (REPEATS_AFTER - 1);
  for (const seed of (patterns[row * REPEATS_AFTER + column] ??= sow(column, row, sizeM))) {
    const x = west + seed.eastM;
    const z = north + seed.southM;
    const corner = cornerAt(terrain, x, z);
    const moisture = moistureAt(ground, corner);
    const shoreM = shoreAt(ground, corner);
    if (moisture === BARE || shoreM > 0.6 || Math.max(Math.abs(x), Math.abs(z)) > terrain.sizeM / 2) continue;

    const tuft = isSteep(terrain, corner) ? null : tuftOf(seed, moisture, shoreM > -1.5);
    if (tuft) mesh.sprite(x, terrain.groundY(x, z), z, tuft[0], tuft[1]);
  }
}

function isSteep({ heights, cells }: Terrain, corner: number): boolean {
  const east = heights[corner + 1] - heights[corner - 1];
  const south = heights[corner + cells + 1] - heights[corner - cells - 1];
  return east * east + south * south > (STEEPEST_SLOPE * 2 * CELL_M) ** 2;
}

function tuftOf({ luck, shape, tone }: Seed, moisture: number, onBank: boolean): [SpriteName, Material] | null {
  if (onBank) return ['reed', REEDS[tone]];
  if (moisture > 0.55 && luck < 0.05) return ['flower', FLOWERS[(shape + tone) % 2]];
  if (moisture > 0.48) return [TUFTS[shape], GRASS[tone]];
  const hayShare = moisture * 2 + 0.08;
  if (luck < hayShare) return [TUFTS[shape], HAY[tone]];
  return luck < hayShare + 0.22 * (1 - hayShare) ? ['pebble', PEBBLE] : null;
}
