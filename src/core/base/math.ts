// Engines disagree in the last bit of their trigonometry, so the core has its own, from arithmetic alone.

export const PI = Math.PI;
export const TAU = 2 * PI;
export const HALF_PI = PI / 2;

/** Metres from the map's centre: x east, z south. */
export type Point = { x: number; z: number };

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** A straight line from 0 at `zeroAt` to 1 at `oneAt`, level beyond both. It may run downhill. */
export function ramp(value: number, zeroAt: number, oneAt: number): number {
  return clamp((value - zeroAt) / (oneAt - zeroAt), 0, 1);
}

export function smoothstep(value: number, zeroAt: number, oneAt: number): number {
  const share = ramp(value, zeroAt, oneAt);
  return share * share * (3 - 2 * share);
}

export function radians(degrees: number): number {
  return (degrees * PI) / 180;
}

/** The same angle, between -π and π. */
export function wrapAngle(angle: number): number {
  return angle >= -PI && angle <= PI ? angle : angle - TAU * Math.round(angle / TAU);
}

/** Good to 1e-9. */
export function sin(angle: number): number {
  let a = wrapAngle(angle);
  if (a > HALF_PI) a = PI - a;
  else if (a < -HALF_PI) a = -PI - a;

  const s = a * a;
  return (
    a * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880 + s * (-1 / 39916800 + s / 6227020800))))))
  );
}

export function cos(angle: number): number {
  return sin(angle + HALF_PI);
}

const TAN_EIGHTH_PI = 0.41421356237309503;

/** The arctangent of a ratio from 0 to 1, good to 2e-7. */
function atanUnit(ratio: number): number {
  const folded = ratio > TAN_EIGHTH_PI;
  const t = folded ? (ratio - 1) / (ratio + 1) : ratio;
  const s = t * t;
  const series = t * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s / 13))))));
  return folded ? PI / 4 + series : series;
}

/** Treats -0 as 0, because a saved game does not keep the sign of zero. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;

  const acute = up <= across ? atanUnit(up / across) : HALF_PI - atanUnit(across / up);
  const angle = x < 0 ? PI - acute : acute;
  return y < 0 ? -angle : angle;
}

export function length(dx: number, dz: number): number {
  return Math.sqrt(dx * dx + dz * dz);
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dz = a.z - b.z;
  return dx * dx + dz * dz;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(distanceSquared(a, b));
}

export function isWithin(a: Point, b: Point, rangeM: number): boolean {
  return distanceSquared(a, b) <= rangeM * rangeM;
}

/** Heading 0 is north (-z) and grows clockwise, so forward is (sin h, -cos h) and right is (cos h, sin h). */
export function headingOf(dx: number, dz: number): number {
  return atan2(dx, -dz);
}

export function headingTo(from: Point, to: Point): number {
  return headingOf(to.x - from.x, to.z - from.z);
}

/** The size of the smaller angle between two headings. */
export function angleBetween(a: number, b: number): number {
  return Math.abs(wrapAngle(a - b));
}

export function turnToward(heading: number, wanted: number, maxTurn: number): number {
  const turn = wrapAngle(wanted - heading);
  return Math.abs(turn) <= maxTurn ? wanted : wrapAngle(heading + Math.sign(turn) * maxTurn);
}

/** The point so far ahead of, and to the right of, something that faces `heading`. */
export function offset(from: Point, heading: number, aheadM: number, rightM = 0): Point {
  const s = sin(heading);
  const c = cos(heading);
  return { x: from.x + s * aheadM + c * rightM, z: from.z - c * aheadM + s * rightM };
}

/** A copy of a position alone, so that state never shares an object. */
export function pointOf({ x, z }: Point): Point {
  return { x, z };
}

/** The first of the nearest items that pass `accept`, or undefined. */
export function nearest<T extends Point>(items: readonly T[], to: Point, accept?: (item: T) => boolean): T | undefined {
  let best: T | undefined;
  let bestSquared = Infinity;
  for (const item of items) {
    const squared = distanceSquared(item, to);
    if (squared < bestSquared && (!accept || accept(item))) {
      best = item;
      bestSquared = squared;
    }
  }
  return best;
}
