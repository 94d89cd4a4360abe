import type { Body } from '../../core/protocol/units.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Tilt } from '../models/rigid.ts';
import { Plumb } from '../plumb.ts';
import type { Footing } from './actor.ts';

/** Ground that falls away more steeply than this, as it does off the side of a bridge, is not driven on. */
const STEEPEST = 0.6;

/** How far from its middle each kind rests on the ground. */
const LYING_MAN = { alongM: 1, acrossM: 0.5 };
const REACHES = new Map(
  Object.entries({ ...VEHICLES, ...WORKS }).map(([kind, { lengthM, widthM }]) => [
    kind,
    { alongM: lengthM * 0.38, acrossM: widthM * 0.42 },
  ]),
);

/** The pitch and roll of something that rests on the ground at its ends and sides, and the ground's height there. */
export class Slope implements Tilt, Footing {
  readonly yaw = 0;
  pitch = 0;
  roll = 0;
  groundY = 0;

  // Where it was last measured.
  x = NaN;
  z = NaN;
  heading = NaN;
}

/** Measures slopes, but only for what has moved. */
export class Surveyor {
  readonly terrain: Terrain;
  readonly #plumb: Plumb;
  /** Ahead, behind, to the left and to the right. */
  readonly #grades = new Float64Array(4);

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.#plumb = new Plumb(terrain);
  }

  measure(slope: Slope, { x, z, heading }: Footing, kind: Body['kind']): Slope {
    if (x === slope.x && z === slope.z && heading === slope.heading) return slope;
    const plumb = this.#plumb;
    slope.x = plumb.x = x;
    slope.z = plumb.z = z;
    slope.heading = heading;
    slope.groundY = plumb.toGround().y;

    const { alongM, acrossM } = REACHES.get(kind) ?? LYING_MAN;
    const east = Math.sin(heading);
    const south = -Math.cos(heading);
    for (let side = 0; side < 4; side++) {
      const reachM = (side < 2 ? alongM : acrossM) * (side % 2 === 0 ? 1 : -1);
      plumb.x = x + (side < 2 ? east : south) * reachM;
      plumb.z = z + (side < 2 ? south : -east) * reachM;
      this.#grades[side] = (plumb.toGround().y - slope.groundY) / reachM;
    }
    this.#tilt(slope);
    return slope;
  }

  #tilt(slope: Slope): void {
    slope.pitch = angleOf(this.#grades[0], this.#grades[1]);
    slope.roll = angleOf(this.#grades[2], this.#grades[3]);
  }
}

function angleOf(ahead: number, behind: number): number {
  const grade = Math.abs(ahead) > STEEPEST ? behind : Math.abs(behind) > STEEPEST ? ahead : (ahead + behind) / 2;
  return Math.abs(grade) > STEEPEST ? 0 : Math.atan(grade);
}
