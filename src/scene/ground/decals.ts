import { distance, headingTo, lerp, offset, type Point } from '../../core/base/math.ts';
import type { Road } from '../../core/maps/game-map.ts';
import type { Terrain } from '../../core/terrain/terrain.ts';
import { DECAL } from '../description.ts';
import type { GroundPatch } from '../layers.ts';

/** Decals are cut into pieces about this long, so that they follow the ground. */
const PIECE_M = 6;
/** Room outside a decal for its ragged edge. */
const FRINGE_M = 0.8;
const ROAD_ORDER = ['track', 'rail', 'paved'] as const;

/** A point of a decal, with where it lies across and along it. */
type Knot = Point & { acrossM: number; alongM: number };
type Shape = { kind: number; halfWidthM: number; halfLengthM: number; rows: Knot[][] };

/** The vertices of `Ground.decals`. A round patch is marked by a negative half length. */
export function drapeDecals(terrain: Terrain, roads: readonly Road[], patches: readonly GroundPatch[]): Float32Array {
  const shapes = [
    ...patches.filter((patch) => patch.kind !== 'marking').map(patchShape),
    ...ROAD_ORDER.flatMap((kind) => roads.filter((road) => road.kind === kind).map(roadShape)),
    ...patches.filter((patch) => patch.kind === 'marking').map(patchShape),
  ];
  const edge = terrain.sizeM / 2;
  const vertices: number[] = [];
  for (const { kind, halfWidthM, halfLengthM, rows } of shapes) {
    for (let row = 1; row < rows.length; row++) {
      for (let i = 1; i < rows[row].length; i++) {
        const corners = [rows[row - 1][i - 1], rows[row - 1][i], rows[row][i], rows[row][i - 1]];
        if (corners.some(({ x, z }) => Math.abs(x) > edge || Math.abs(z) > edge)) continue;
        for (const { x, z, acrossM, alongM } of corners) {
          vertices.push(x, terrain.groundY(x, z), z, kind, acrossM, alongM, halfWidthM, halfLengthM);
        }
      }
    }
  }
  return new Float32Array(vertices);
}

/** Evenly spaced values from one fringe to the other. */
function cuts(halfM: number): number[] {
  const reach = halfM + FRINGE_M;
  const pieces = Math.ceil((2 * reach) / PIECE_M);
  return Array.from({ length: pieces + 1 }, (_, i) => lerp(-reach, reach, i / pieces));
}

function patchShape(patch: GroundPatch): Shape {
  const halfWidthM = patch.widthM / 2;
  const halfLengthM = patch.lengthM / 2;
  const rows = cuts(halfLengthM).map((alongM) =>
    cuts(halfWidthM).map((acrossM) => ({ ...offset(patch, patch.heading, alongM, acrossM), acrossM, alongM })),
  );
  return { kind: DECAL[patch.kind], halfWidthM, halfLengthM: patch.round ? -halfLengthM : halfLengthM, rows };
}

function roadShape(road: Road): Shape {
  const spine = resample(road.points, PIECE_M);
  const halfLengthM = spine[spine.length - 1].alongM / 2;
  const rows = spine.map((point, i) => {
    const heading = headingTo(spine[Math.max(0, i - 1)], spine[Math.min(spine.length - 1, i + 1)]);
    const alongM = point.alongM - halfLengthM;
    return cuts(road.widthM / 2).map((acrossM) => ({ ...offset(point, heading, 0, acrossM), acrossM, alongM }));
  });
  return { kind: DECAL[road.kind], halfWidthM: road.widthM / 2, halfLengthM, rows };
}

/** The same line, with its points at most `stepM` apart. */
export function resample(points: readonly Point[], stepM: number): (Point & { alongM: number })[] {
  const line = [{ x: points[0].x, z: points[0].z, alongM: 0 }];
  for (const to of points.slice(1)) {
    const from = line[line.length - 1];
    const lengthM = distance(from, to);
    const pieces = Math.ceil(lengthM / stepM);
    for (let i = 1; i <= pieces; i++) {
      const share = i / pieces;
      line.push({ x: lerp(from.x, to.x, share), z: lerp(from.z, to.z, share), alongM: from.alongM + lengthM * share });
    }
  }
  return line;
}
