import type { GameMap } from '../../core/maps/game-map.ts';
import { CELL_M, WATER_Y } from '../../core/terrain/terrain.ts';
import type { Camera } from '../camera.ts';
import { valueNoise } from '../noise.ts';
import { Ball, Vector } from '../vector.ts';
import { LOOKS } from './looks.ts';
import type { Burst, Motes } from './motes.ts';

const WAVE_TICKS = 32;
const BREAKS_OFF_M = 9;
const RUNS_IN_MPS = 3.4;
const CLIFF_SLOPE = 1;
const SPRAY: Burst = { count: 4, scale: 1.4, outMps: 2, upMps: 8 };
const SPRAY_AFTER_S = BREAKS_OFF_M / RUNS_IN_MPS;

/** Where a wave starts to break, the way that it runs, and the foot of the rock that it ends against, if any. */
type Breaker = { at: Ball; east: number; south: number; rock: Vector | null; quirk: number };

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
        const offShore = (outM: number): Vector => ({ x: x - east * outM, y: WATER_Y + 0.05, z: z - south * outM });
        const at = Object.assign(new Ball(), offShore(BREAKS_OFF_M), { radiusM: 2 * BREAKS_OFF_M });
        const rock = rise / 8 > CLIFF_SLOPE ? Object.assign(new Vector(), offShore(2)) : null;
        const phase = Math.floor(valueNoise(x / 70 + 40, z / 70 + 40) * 2 * WAVE_TICKS) % WAVE_TICKS;
        this.#breakers[phase].push({ at, east, south, rock, quirk: row + column });
      }
    }
  }

  roll(motes: Motes, camera: Camera, tick: number): void {
    const breakers = this.#breakers[tick % WAVE_TICKS];
    for (let i = 0; i < breakers.length; i++) {
      const { at, east, south, rock, quirk } = breakers[i];
      if (!camera.seesBall(at)) continue;
      const mote = motes.take(LOOKS.breaker, at).launch(east * RUNS_IN_MPS, 0, south * RUNS_IN_MPS);
      // Waves swell and shrink along the shore, and from one to the next.
      mote.scale = 1 + 0.2 * Math.sin(quirk * 0.5 + tick * 0.07) + 0.2 * (mote.seed - 0.5);
      if (rock && (tick + quirk) % 3 === 0) motes.burst(LOOKS.droplet, rock, SPRAY, SPRAY_AFTER_S);
    }
  }
}
