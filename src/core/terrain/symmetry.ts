import { PI, wrapAngle, type Point } from '../base/math.ts';

/** How a fair map's north comes from its south: `mirror` reflects it in z = 0; `turn` spins it about the centre. */
export type Symmetry = 'none' | 'mirror' | 'turn';

/** The same thing on the other half. Its heading, points and passes go with it, and `twinKind` gives it new looks. */
export function twinOf<T extends object>(item: T, symmetry: Symmetry): T {
  const twin: Partial<Point & { heading: number; points: Point[]; passes: Point[]; kind: string; twinKind: string }> = {
    ...item,
  };
  // Subtracting from zero, unlike negating, never makes -0.
  if (twin.z !== undefined) twin.z = 0 - twin.z;
  if (twin.x !== undefined && symmetry === 'turn') twin.x = 0 - twin.x;
  if (twin.heading !== undefined) twin.heading = wrapAngle(symmetry === 'turn' ? twin.heading + PI : PI - twin.heading);
  if (twin.points) twin.points = twin.points.map((point) => twinOf(point, symmetry));
  if (twin.passes) twin.passes = twin.passes.map((pass) => twinOf(pass, symmetry));
  if (twin.twinKind) twin.kind = twin.twinKind;
  return twin as T;
}

type Located = Point | { points: readonly Point[] };

/** False for what lies on the mirror line or the pivot, and so is its own twin. */
export function hasTwin(item: Located, symmetry: Symmetry): boolean {
  if (symmetry === 'none') return false;

  const points = 'points' in item ? item.points : [item];
  const turns = symmetry === 'turn';
  return !points.every(({ x, z }) => points.some((other) => other.z === -z && other.x === (turns ? -x : x)));
}

/** Each item, followed by its twin if it has one. */
export function withTwins<T extends Located>(items: readonly T[], symmetry: Symmetry): T[] {
  return items.flatMap((item) => (hasTwin(item, symmetry) ? [item, twinOf(item, symmetry)] : [item]));
}

/** Overwrites the northern half of a square grid with its southern half. */
export function copySouthToNorth(grid: Float32Array | Uint8Array, side: number, symmetry: Symmetry): void {
  if (symmetry === 'none') return;
  if (symmetry === 'turn') {
    for (let i = 0; i < grid.length >> 1; i++) grid[i] = grid[grid.length - 1 - i];
    return;
  }
  for (let row = 0; row < side >> 1; row++) grid.copyWithin(row * side, (side - 1 - row) * side, (side - row) * side);
}
