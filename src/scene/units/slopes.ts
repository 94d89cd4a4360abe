import { HALF_PI } from '../../core/base/math.ts';
import type { Body } from '../../core/protocol/units.ts';
import { VEHICLES } from '../../core/rules/units.ts';
import { WORKS } from '../../core/rules/works.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import type { Tilt } from '../models/rigid.ts';
import { Plumb } from '../plumb.ts';

/** Ground that falls away more steeply than this, as it does off the side of a bridge, is not driven on. */
const STEEPEST = 0.6;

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
  pitch = 0;
  roll = 0;
  groundY = 0;
}

/** Measures slopes, but only for what has moved. */
export class Surveyor {
  readonly #plumb: Plumb;
  /** For each metre ahead, to the left, behind and to the right. */
  readonly #rises = new Float64Array(4);

  constructor(terrain: Terrain) {
    this.#plumb = new Plumb(terrain);
  }

  measure(slope: Slope, at: Footing, kind: Body['kind']): Slope {
    if (at.x === slope.x && at.z === slope.z && at.heading === slope.heading) return slope;
    const plumb = this.#plumb;
    slope.x = plumb.x = at.x;
    slope.z = plumb.z = at.z;
    slope.heading = at.heading;
    slope.groundY = plumb.toGround().y;

    const reach = REACHES.get(kind) ?? LYING_MAN;
    for (let side = 0; side < 4; side++) this.#sound(slope, side, reach);
    this.#tilt(slope, 0);
    this.#tilt(slope, 1);
    return slope;
  }

  #sound({ x, z, heading, groundY }: Slope, side: number, { alongM, acrossM }: Reach): void {
    const plumb = this.#plumb;
    const reachM = side % 2 === 0 ? alongM : acrossM;
    plumb.x = x + Math.sin(heading - side * HALF_PI) * reachM;
    plumb.z = z - Math.cos(heading - side * HALF_PI) * reachM;
    this.#rises[side] = (plumb.toGround().y - groundY) / reachM;
  }

  #tilt(slope: Slope, side: number): void {
    const ahead = this.#rises[side];
    const behind = -this.#rises[side + 2];
    const grade = Math.abs(ahead) > STEEPEST ? behind : Math.abs(behind) > STEEPEST ? ahead : (ahead + behind) / 2;
    const angle = Math.abs(grade) > STEEPEST ? 0 : Math.atan(grade);
    if (side === 0) slope.pitch = angle;
    else slope.roll = angle;
  }
}
