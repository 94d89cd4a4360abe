import { HALF_PI } from '../../core/base/math.ts';
import type { Body } from '../../core/protocol/units.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Tilt } from '../models/rigid.ts';
import { Plumb } from '../plumb.ts';
import { NO_FRACTION } from '../vector.ts';

/** Ground that falls away more steeply than this, as it does off the side of a bridge, is not driven on. */
const STEEPEST = 0.6;

const LEVEL_BELOW = 0.08;

/** How far from its middle each kind rests on the ground. */
type Reach = { alongM: number; acrossM: number };

const LYING_MAN: Reach = { alongM: 1, acrossM: 0.5 };
const REACHES = new Map(
  Object.entries({ ...VEHICLES, ...WORKS }).map(([kind, { lengthM, widthM }]) => [
    kind,
    { alongM: lengthM * 0.38, acrossM: widthM * 0.42 },
  ]),
);

/** Where something stands, and the way that it faces. */
export class Footing {
  x = NaN;
  z = NaN;
  heading = NaN;
}

/** The pitch and roll of something that rests on the ground at its ends and sides, as last measured. */
export class Slope extends Footing implements Tilt {
  readonly yaw = 0;
  pitch = NO_FRACTION;
  roll = NO_FRACTION;
  groundY = NO_FRACTION;
  isLevel = true;
  /** Set it on moving the footing. */
  isStale = true;
}

/** Measures slopes, but only for what has moved. */
export class Surveyor {
  readonly #plumb: Plumb;
  /** For each metre ahead, to the left, behind and to the right. */
  readonly #rises = new Float64Array(4);

  constructor(terrain: Terrain) {
    this.#plumb = new Plumb(terrain);
  }

  measure(slope: Slope, kind: Body['kind']): Slope {
    if (slope.isStale) this.#survey(slope, REACHES.get(kind) ?? LYING_MAN);
    return slope;
  }

  #survey(slope: Slope, { alongM, acrossM }: Reach): void {
    const plumb = this.#plumb;
    const rises = this.#rises;
    plumb.x = slope.x;
    plumb.z = slope.z;
    slope.groundY = plumb.toGround().y;

    for (let side = 0; side < 4; side++) {
      const reachM = side % 2 === 0 ? alongM : acrossM;
      plumb.x = slope.x + Math.sin(slope.heading - side * HALF_PI) * reachM;
      plumb.z = slope.z - Math.cos(slope.heading - side * HALF_PI) * reachM;
      rises[side] = (plumb.toGround().y - slope.groundY) / reachM;
    }
    for (let side = 0; side < 2; side++) {
      const ahead = rises[side];
      const behind = -rises[side + 2];
      const middle = (ahead + behind) / 2;
      const grade = Math.abs(ahead) > STEEPEST ? behind : Math.abs(behind) > STEEPEST ? ahead : middle;
      rises[side] = Math.abs(grade) > STEEPEST ? 0 : grade;
    }
    slope.pitch = Math.atan(rises[0]);
    slope.roll = Math.atan(rises[1]);
    slope.isLevel = Math.abs(slope.pitch) + Math.abs(slope.roll) < LEVEL_BELOW;
    slope.isStale = false;
  }
}
