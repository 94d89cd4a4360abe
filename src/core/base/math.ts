// Engines disagree in the last bit of their trigonometry, so the core has its own, from arithmetic alone.

export const PI = Math.PI;
export const TAU = 2 * PI;
export const HALF_PI = PI / 2;

/** An engine folds a module's own constants into its code, but must fetch those that are exported. */
const HALF_TURN = PI;
const QUARTER_TURN = HALF_PI;
/** These make `length` and `angleBetween` short enough to be inlined everywhere. */
const { abs, sqrt } = Math;

/** Scratch for the functions below that are too long to be inlined: see "Garbage" in docs/architecture.md. */
const operands = new Float64Array(3);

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
  const share = (value - zeroAt) / (oneAt - zeroAt);
  return share < 0 ? 0 : share > 1 ? 1 : share;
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
  return abs(angle) <= HALF_TURN ? angle : angle - TAU * Math.round(angle / TAU);
}

function takeSine(): void {
  let a = wrapAngle(operands[0]);
  if (a > QUARTER_TURN) a = HALF_TURN - a;
  else if (a < -QUARTER_TURN) a = -HALF_TURN - a;

  const s = a * a;
  operands[0] =
    a * (1 + s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880 + s * (-1 / 39916800 + s / 6227020800))))));
}

/** Good to 1e-9. */
export function sin(angle: number): number {
  operands[0] = angle;
  takeSine();
  return operands[0];
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

const TAN_EIGHTH_PI = 0.41421356237309503;

function takeArctangent(): void {
  const y = operands[0];
  const x = operands[1];
  const across = abs(x);
  const up = abs(y);
  if (across === 0 && up === 0) {
    operands[0] = 0;
    return;
  }

  // The series is quick only for a small ratio, so the angle is folded into a sixteenth of the circle.
  const ratio = up <= across ? up / across : across / up;
  const isFolded = ratio > TAN_EIGHTH_PI;
  const t = isFolded ? (ratio - 1) / (ratio + 1) : ratio;
  const s = t * t;
  const series = t * (1 + s * (-1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s / 13))))));
  const inOctant = isFolded ? HALF_TURN / 4 + series : series;
  const acute = up <= across ? inOctant : QUARTER_TURN - inOctant;
  const angle = x < 0 ? HALF_TURN - acute : acute;
  operands[0] = y < 0 ? -angle : angle;
}

/** Good to 2e-7. Treats -0 as 0, because a saved game does not keep the sign of zero. */
export function atan2(y: number, x: number): number {
  operands[0] = y;
  operands[1] = x;
  takeArctangent();
  return operands[0];
}

export function length(dx: number, dz: number): number {
  return sqrt(dx * dx + dz * dz);
}

export function lengthSquared(dx: number, dz: number): number {
  return dx * dx + dz * dz;
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dz = a.z - b.z;
  return dx * dx + dz * dz;
}

export function distance(a: Point, b: Point): number {
  return sqrt(distanceSquared(a, b));
}

export function isWithin(a: Point, b: Point, rangeM: number): boolean {
  return distanceSquared(a, b) <= rangeM * rangeM;
}

/** `isWithin` for the busiest callers, who read the coordinates themselves: see "Garbage" in docs/architecture.md. */
export function isShort(dx: number, dz: number, rangeM: number): boolean {
  return dx * dx + dz * dz <= rangeM * rangeM;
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
  return abs(wrapAngle(a - b));
}

function takeTurn(): void {
  const heading = operands[0];
  const wanted = operands[1];
  const maxTurn = operands[2];
  const turn = wrapAngle(wanted - heading);
  operands[0] = abs(turn) <= maxTurn ? wanted : wrapAngle(heading + Math.sign(turn) * maxTurn);
}

export function turnToward(heading: number, wanted: number, maxTurn: number): number {
  operands[0] = heading;
  operands[1] = wanted;
  operands[2] = maxTurn;
  takeTurn();
  return operands[0];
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
  if (items.length === 0) return undefined;

  const { x, z } = to;
  let best: T | undefined;
  let bestSquared = Infinity;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const dx = item.x - x;
    const dz = item.z - z;
    if (dx * dx + dz * dz < bestSquared && (!accept || accept(item))) {
      best = item;
      bestSquared = dx * dx + dz * dz;
    }
  }
  return best;
}
