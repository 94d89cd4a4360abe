import { clamp, cos, length, lerp, sin, type Point } from '../base/math.ts';
import { ScratchPoint } from '../base/scratch.ts';
import type { Box } from './terrain.ts';

const probe = new ScratchPoint();

/** A box with its trigonometry done, to measure many points against. */
export class BoxFrame {
  readonly box: Box;
  readonly #sin: number;
  readonly #cos: number;

  constructor(box: Box) {
    this.box = box;
    this.#sin = sin(box.heading);
    this.#cos = cos(box.heading);
  }

  aheadM(x: number, z: number): number {
    return (x - this.box.x) * this.#sin - (z - this.box.z) * this.#cos;
  }

  rightM(x: number, z: number): number {
    return (x - this.box.x) * this.#cos + (z - this.box.z) * this.#sin;
  }

  /** How far a point is beyond the box's edge; negative inside. */
  outsideM(x: number, z: number): number {
    probe.x = x;
    probe.z = z;
    this.#measure(probe);
    return probe.y;
  }

  /** Leaves `outsideM` in the point's `y`. */
  #measure(point: ScratchPoint): void {
    const past = Math.abs(this.aheadM(point.x, point.z)) - this.box.lengthM / 2;
    const beside = Math.abs(this.rightM(point.x, point.z)) - this.box.widthM / 2;
    point.y = past > 0 && beside > 0 ? length(past, beside) : Math.max(past, beside);
  }

  /** The north-west and south-east corners of the upright rectangle that holds the box. */
  get bounds(): [Point, Point] {
    const { x, z, widthM, lengthM } = this.box;
    const halfX = (Math.abs(this.#cos) * widthM + Math.abs(this.#sin) * lengthM) / 2;
    const halfZ = (Math.abs(this.#sin) * widthM + Math.abs(this.#cos) * lengthM) / 2;
    return [
      { x: x - halfX, z: z - halfZ },
      { x: x + halfX, z: z + halfZ },
    ];
  }

  /** The radius of the circle that holds the box. */
  get reachM(): number {
    return length(this.box.widthM, this.box.lengthM) / 2;
  }
}

/** Where on a segment a point is nearest: 0 at `from`, 1 at `to`. */
export function shareAlong(from: Point, to: Point, x: number, z: number): number {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  return clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz || 1), 0, 1);
}

function distanceToSegment(from: Point, to: Point, x: number, z: number): number {
  const share = shareAlong(from, to, x, z);
  return length(x - lerp(from.x, to.x, share), z - lerp(from.z, to.z, share));
}

export function distanceToPath(points: readonly Point[], x: number, z: number): number {
  let least = Infinity;
  for (let i = 1; i < points.length; i++) least = Math.min(least, distanceToSegment(points[i - 1], points[i], x, z));
  return least;
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share) };
}

/** The path with its corners cut to curves. Its ends stay put. */
export function rounded(points: readonly Point[], passes = 3): Point[] {
  if (passes === 0 || points.length < 3) return [...points];

  const corners = points
    .slice(1, -1)
    .flatMap((corner, i) => [pointBetween(corner, points[i], 0.25), pointBetween(corner, points[i + 2], 0.25)]);
  return rounded([points[0], ...corners, points[points.length - 1]], passes - 1);
}
