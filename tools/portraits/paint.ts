// Draws posed models onto a clear ground, in the game's ramps and ink. It needs no browser and no GPU.

import { clamp } from '../../src/core/base/math.ts';
import { INK_GROUP, type UnitMesh } from '../../src/scene/description.ts';
import { PATTERN, type Material } from '../../src/scene/material.ts';
import { BONE_FLOATS, isHidden, transformed } from '../../src/scene/models/rigid.ts';
import { RAMP, type Palette } from '../../src/scene/palette.ts';
import { cross, plus, scaled, unit, type Triple } from '../../src/scene/triples.ts';

export type Subject = { mesh: UnitMesh; bones: Float32Array; materials: Uint32Array };

/** `turn` is how far round from the subject's front, toward its right, the eye stands; `rise`, how far above it. */
export type Shot = { width: number; height: number; turn: number; rise: number; centre: Triple; texelsPerM: number };

export type Picture = { width: number; height: number; data: Uint8Array };

/** A corner in texels right and down, and metres toward the eye. */
type Face = { corners: Triple[]; normal: Triple; material: Material; group: number };

/** From the upper left of the picture: right, up, and toward the eye. */
const SUN = unit([-0.55, 0.75, 0.42]);
const OVERHANG_M = 0.3;
const INK_TONE = 1;

function dot(a: Triple, b: Triple): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function axesOf({ turn, rise }: Pick<Shot, 'turn' | 'rise'>): Record<'right' | 'up' | 'eye', Triple> {
  const eye = unit([Math.cos(turn), Math.tan(rise), Math.sin(turn)]);
  const right = unit(cross([0, 1, 0], eye));
  return { right, up: cross(eye, right), eye };
}

function facesOf({ mesh, bones, materials }: Subject, shot: Shot): Face[] {
  const { right, up, eye } = axesOf(shot);
  const seen = (vector: Triple): Triple => [dot(vector, right), dot(vector, up), dot(vector, eye)];
  const read = (values: ArrayLike<number>, at: number): Triple => [values[at], values[at + 1], values[at + 2]];

  const faces: Face[] = [];
  for (let first = 0; first < mesh.positions.length / 3; first += 4) {
    const [slot, bone, group] = read(mesh.info, first * 4);
    if (isHidden(bones, bone * BONE_FLOATS)) continue;

    const corners = [0, 1, 2, 3].map((corner): Triple => {
      const point = transformed(bones, bone * BONE_FLOATS, read(mesh.positions, (first + corner) * 3));
      const [x, y, depth] = seen(plus(point, shot.centre, -1));
      return [shot.width / 2 + x * shot.texelsPerM, shot.height / 2 - y * shot.texelsPerM, depth];
    });
    const normal = seen(transformed(bones, bone * BONE_FLOATS, scaled(read(mesh.normals, first * 4), 1 / 127), 0));
    faces.push({ corners, normal, material: materials[slot], group });
  }
  return faces;
}

/** The nearest face at each texel. A face is a parallelogram, so two of its sides locate any point on it. */
function nearestFaces(faces: readonly Face[], { width, height }: Shot): { front: Face[]; depths: Float32Array } {
  const front: Face[] = [];
  const depths = new Float32Array(width * height).fill(-Infinity);
  for (const face of faces) {
    const [a, b, , d] = face.corners;
    const [u, v] = [plus(b, a, -1), plus(d, a, -1)];
    const area = u[0] * v[1] - u[1] * v[0];
    if (area >= 0) continue;

    const range = (axis: number, limit: number): number[] => {
      const values = face.corners.map((corner) => corner[axis]);
      return [Math.max(0, Math.floor(Math.min(...values))), Math.min(limit, Math.max(...values))];
    };
    const [[left, right], [top, bottom]] = [range(0, width), range(1, height)];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const [dx, dy] = [x + 0.5 - a[0], y + 0.5 - a[1]];
        const [s, t] = [(dx * v[1] - dy * v[0]) / area, (dy * u[0] - dx * u[1]) / area];
        const depth = a[2] + s * u[2] + t * v[2];
        if (Math.min(s, t, 1 - s, 1 - t) < -1e-6 || depth <= depths[y * width + x]) continue;
        depths[y * width + x] = depth;
        front[y * width + x] = face;
      }
    }
  }
  return { front, depths };
}

function sunSteps({ normal, material }: Face): number {
  const sunlight = dot(normal, SUN);
  if (material >> 16 === PATTERN.glow) return 0;
  if (material >> 16 === PATTERN.bright) return sunlight > 0.1 ? 0 : -1;
  return sunlight > 0.85 ? 1 : sunlight > 0.45 ? 0 : sunlight > 0.2 ? -1 : sunlight > -0.1 ? -3 : -4;
}

/** The closest shot that holds all of a subject, but for its rotors and aerials. */
export function fitted(subject: Subject, view: Omit<Shot, 'centre' | 'texelsPerM'>): Shot {
  const faces = facesOf(subject, { ...view, width: 0, height: 0, centre: [0, 0, 0], texelsPerM: 1 });
  const corners = faces.flatMap((face) => (face.group === INK_GROUP.thin ? [] : face.corners));
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => {
    const values = corners.map((corner) => corner[axis]).toSorted((a, b) => a - b);
    return [values[0], values[values.length - 1]];
  });

  const axes = axesOf(view);
  const centre = plus(scaled(axes.right, (left + right) / 2), axes.up, -(top + bottom) / 2);
  return {
    ...view,
    centre,
    texelsPerM: Math.min((view.width - 2) / (right - left), (view.height - 2) / (bottom - top)),
  };
}

export function paint(subject: Subject, shot: Shot, palette: Palette): Picture {
  const { width, height } = shot;
  const { front, depths } = nearestFaces(facesOf(subject, shot), shot);
  const data = new Uint8Array(width * height * 4);
  const isInked = (texel: number): boolean => front[texel] && front[texel].group !== INK_GROUP.thin;

  for (let texel = 0; texel < width * height; texel++) {
    const face: Face | undefined = front[texel];
    const column = texel % width;
    const beside = [texel - width, texel + width, column > 0 ? texel - 1 : -1, column < width - 1 ? texel + 1 : -1];
    if (!face) {
      if (beside.some(isInked)) data.set([...palette.colour(RAMP.steel, INK_TONE), 255], texel * 4);
      continue;
    }

    const overhung = beside.some(
      (other) => isInked(other) && depths[other] > depths[texel] + OVERHANG_M + 2 / shot.texelsPerM,
    );
    const above = front[texel - width];
    const onRidge = above && dot(above.normal, face.normal) < 0.72 && depths[texel - width] < depths[texel];
    const tone = ((face.material >> 8) & 255) + (overhung ? -6 : sunSteps(face) + (onRidge ? 1 : 0));
    data.set([...palette.colour(face.material & 255, clamp(tone, 1, 15)), 255], texel * 4);
  }
  return { width, height, data };
}
