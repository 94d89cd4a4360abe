import type { GameMap } from '../../core/maps/game-map.ts';
import { CELL_M, WATER_Y } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import type { Vec3 } from '../description.ts';
import { valueNoise } from '../noise.ts';
import { LOOKS } from './looks.ts';
import type { Motes } from './motes.ts';

const WAVE_TICKS = 32;
const BREAKS_OFF_M = 9;
const RUNS_IN_MPS = 3.4;
const CLIFF_SLOPE = 1;

/** Where a wave starts to break, the way that it runs, and whether it ends against rock. */
type Breaker = Vec3 & { east: number; south: number; isRocky: boolean };

/** Lines of breakers along the shores of a map that has a sea. */
export class Surf {
  /** By the tick of the wave at which each breaks. Neighbours break nearly together, which makes the lines. */
  readonly #breakers: Breaker[][] = Array.from({ length: WAVE_TICKS }, () => []);

  constructor({ terrain, landing }: GameMap) {
    if (!landing) return;
    const { heights, cells, sizeM } = terrain;
    const isWet = (corner: number): boolean => heights[corner] < WATER_Y;

    for (let row = 0; row < cells; row++) {
      for (let column = 0; column < cells; column++) {
        const corner = row * (cells + 1) + column;
        if (isWet(corner) === isWet(corner + 1) && isWet(corner) === isWet(corner + cells + 1)) continue;

        const [x, z] = [column * CELL_M - sizeM / 2, row * CELL_M - sizeM / 2];
        const riseEast = terrain.groundY(x + 4, z) - terrain.groundY(x - 4, z);
        const riseSouth = terrain.groundY(x, z + 4) - terrain.groundY(x, z - 4);
        const rise = Math.hypot(riseEast, riseSouth) || 1;
        const [east, south] = [riseEast / rise, riseSouth / rise];
        const at = { x: x - east * BREAKS_OFF_M, y: WATER_Y + 0.05, z: z - south * BREAKS_OFF_M };
        const phase = Math.floor(valueNoise(x / 70 + 40, z / 70 + 40) * 2 * WAVE_TICKS) % WAVE_TICKS;
        this.#breakers[phase].push({ ...at, east, south, isRocky: rise / 8 > CLIFF_SLOPE });
      }
    }
  }

  roll(motes: Motes, camera: Camera, tick: number): void {
    for (const breaker of this.#breakers[tick % WAVE_TICKS]) {
      const { x, y, z, east, south, isRocky } = breaker;
      if (!camera.sees(x, y, z, 2 * BREAKS_OFF_M)) continue;
      motes
        .add(LOOKS.breaker, breaker, 0.7 + 0.6 * valueNoise(x / 7 + tick / WAVE_TICKS + 99, z / 7 + 99))
        .launch(east * RUNS_IN_MPS, 0, south * RUNS_IN_MPS);
      if (!isRocky || (tick + Math.round(x + z)) % 3 !== 0) continue;

      const foot = { x: x + east * (BREAKS_OFF_M - 2), y, z: z + south * (BREAKS_OFF_M - 2) };
      motes.burst(LOOKS.droplet, foot, { count: 4, scale: 1.4, outMps: 2, upMps: 8 }, BREAKS_OFF_M / RUNS_IN_MPS);
    }
  }
}
