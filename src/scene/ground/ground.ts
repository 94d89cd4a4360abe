import { clamp, lerp, smoothstep, type Point } from '../../core/base/math.ts';
import type { GameMap } from '../../core/maps/game-map.ts';
import { CELL_M, type Terrain } from '../../core/terrain/terrain.ts';
import { SHORE_STEPS_PER_M, type Ground } from '../description.ts';
import type { GroundLook, GroundPatch } from '../layers.ts';
import { valueNoise } from '../noise.ts';
import { drapeDecals, resample } from './decals.ts';
import { surveyWater } from './water.ts';

/** Natural ground is never quite this dry, so it marks made ground, where nothing grows. */
export const BARE = 0;

const NOISE_STEP_CELLS = 4;
const VERGE_M = 3.5;

/** Works out how a map's ground looks, from its terrain, its roads and its scenery's wishes. */
export function buildGround(map: GameMap, look: GroundLook): Ground {
  const { terrain } = map;
  const { shoreM, quads } = surveyWater(terrain);
  const moisture = naturalMoisture(terrain, shoreM, look.moisture);

  for (const spot of look.growth) {
    visitCorners(terrain, spot, spot.radiusM * 1.5, (i, dx, dz) => {
      moisture[i] += spot.amount * smoothstep(Math.sqrt(dx * dx + dz * dz), spot.radiusM * 1.5, spot.radiusM * 0.4);
    });
  }

  const cover = new Uint8Array(moisture.length * 2);
  let lowY = Infinity;
  let highY = -Infinity;
  for (let i = 0; i < moisture.length; i++) {
    cover[i * 2] = clamp(moisture[i] * 255, BARE + 1, 225);
    cover[i * 2 + 1] = clamp(128.5 + shoreM[i] * SHORE_STEPS_PER_M, 0, 255);
    lowY = Math.min(lowY, terrain.heights[i]);
    highY = Math.max(highY, terrain.heights[i]);
  }
  wearRoads(map, cover);
  for (const patch of look.patches) clearPatch(terrain, patch, cover);

  return { terrain, lowY, highY, cover, water: quads, decals: drapeDecals(terrain, map.roads, look.patches) };
}

/** The index of the grid corner nearest to a point. */
export function cornerAt({ sizeM, cells }: Terrain, x: number, z: number): number {
  const column = clamp(Math.round((x + sizeM / 2) / CELL_M), 0, cells);
  return clamp(Math.round((z + sizeM / 2) / CELL_M), 0, cells) * (cells + 1) + column;
}

export function moistureAt(ground: Ground, corner: number): number {
  return ground.cover[corner * 2] / 255;
}

/** Metres out into the water; negative on land. */
export function shoreAt(ground: Ground, corner: number): number {
  return (ground.cover[corner * 2 + 1] - 128) / SHORE_STEPS_PER_M;
}

/** Broad zones and smaller patches of growth, and a green belt along every shore. */
function naturalMoisture(terrain: Terrain, shoreM: Float32Array, base: number): Float32Array {
  const side = terrain.cells + 1;
  const coarseSide = Math.ceil(side / NOISE_STEP_CELLS) + 1;
  const coarse = new Float32Array(coarseSide * coarseSide);
  for (let i = 0; i < coarse.length; i++) {
    const x = (i % coarseSide) * NOISE_STEP_CELLS * CELL_M;
    const z = Math.floor(i / coarseSide) * NOISE_STEP_CELLS * CELL_M;
    const zones = valueNoise((x + z * 0.6) / 170, (z - x * 0.6) / 130) - 0.5;
    const patches = valueNoise((x - z * 0.4) / 41 + 90, (z + x * 0.4) / 33) - 0.5;
    coarse[i] = base + zones * 0.34 + patches * 0.36 + (valueNoise(x / 11 + 500, z / 11) - 0.5) * 0.24;
  }

  const moisture = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    const down = (row % NOISE_STEP_CELLS) / NOISE_STEP_CELLS;
    const first = Math.floor(row / NOISE_STEP_CELLS) * coarseSide;
    for (let column = 0; column < side; column++) {
      const at = first + Math.floor(column / NOISE_STEP_CELLS);
      const across = (column % NOISE_STEP_CELLS) / NOISE_STEP_CELLS;
      const north = lerp(coarse[at], coarse[at + 1], across);
      const value = lerp(north, lerp(coarse[at + coarseSide], coarse[at + coarseSide + 1], across), down);
      const i = row * side + column;
      moisture[i] = shoreM[i] < -20 ? value : value + smoothstep(shoreM[i], -20, -3) * (0.76 - base);
    }
  }
  return moisture;
}

function wearRoads({ terrain, roads }: GameMap, cover: Uint8Array): void {
  for (const road of roads) {
    const halfM = road.widthM / 2;
    for (const point of resample(road.points, CELL_M)) {
      visitCorners(terrain, point, halfM + VERGE_M, (i, dx, dz) => {
        const limit = 190 * smoothstep(Math.sqrt(dx * dx + dz * dz), halfM + 0.6, halfM + VERGE_M);
        if (limit < 190) cover[i * 2] = Math.min(cover[i * 2], limit);
      });
    }
  }
}

function clearPatch(terrain: Terrain, patch: GroundPatch, cover: Uint8Array): void {
  const s = Math.sin(patch.heading);
  const c = Math.cos(patch.heading);
  visitCorners(terrain, patch, Math.hypot(patch.widthM, patch.lengthM) / 2, (i, dx, dz) => {
    const across = Math.abs(dx * c + dz * s) / (patch.widthM / 2);
    const along = Math.abs(dx * s - dz * c) / (patch.lengthM / 2);
    if ((patch.round ? Math.hypot(across, along) : Math.max(across, along)) <= 1) cover[i * 2] = BARE;
  });
}

type CornerVisitor = (index: number, dx: number, dz: number) => void;

function visitCorners({ sizeM, cells }: Terrain, centre: Point, reachM: number, visit: CornerVisitor): void {
  const first = (metres: number): number => Math.max(0, Math.ceil((metres - reachM + sizeM / 2) / CELL_M));
  const last = (metres: number): number => Math.min(cells, Math.floor((metres + reachM + sizeM / 2) / CELL_M));
  for (let row = first(centre.z), lastRow = last(centre.z); row <= lastRow; row++) {
    for (let column = first(centre.x), lastColumn = last(centre.x); column <= lastColumn; column++) {
      visit(row * (cells + 1) + column, column * CELL_M - sizeM / 2 - centre.x, row * CELL_M - sizeM / 2 - centre.z);
    }
  }
}
