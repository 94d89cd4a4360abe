import { TAU } from '../../core/base/math.ts';
import type { GameMap } from '../../core/maps/game-map.ts';
import type { Camera } from '../camera.ts';
import type { Frame } from '../description.ts';
import { Ball } from '../vector.ts';

const LANTERN_Y = 21.5;
const REACH_M = 120;
const TURN_S = 16;
/** How far a beam falls in each metre, so that it sweeps the shore. */
const DIP = 0.3;

/** The two beams that each of a map's lighthouses turns after dusk. */
export class Lighthouses {
  readonly #lanterns: Ball[];

  constructor({ props, terrain }: GameMap) {
    this.#lanterns = props
      .filter(({ kind }) => kind === 'lighthouse')
      .map(({ x, z }) => Object.assign(new Ball(), { x, y: terrain.groundY(x, z) + LANTERN_Y, z, radiusM: REACH_M }));
  }

  shine(frame: Frame, camera: Camera): void {
    for (let i = 0; i < this.#lanterns.length; i++) {
      if (!camera.seesBall(this.#lanterns[i])) continue;
      addBeam(frame, this.#lanterns[i], 1);
      addBeam(frame, this.#lanterns[i], -1);
    }
  }
}

function addBeam({ lamps, timeS }: Frame, { x, y, z, radiusM }: Ball, way: 1 | -1): void {
  const heading = (timeS / TURN_S) * TAU;
  const at = lamps.add();
  const { data } = lamps;
  data[at] = x;
  data[at + 1] = y;
  data[at + 2] = z;
  data[at + 3] = radiusM;
  data[at + 4] = Math.sin(heading) * way;
  data[at + 5] = -DIP;
  data[at + 6] = -Math.cos(heading) * way;
  data[at + 7] = 1;
}
