import type { UnitMesh } from '../description.ts';
import type { VoxelGrid } from '../vox/grid.ts';
import type { Quad } from '../vox/mesher.ts';
import type { Triple } from '../vox/vox-file.ts';
import type { PartRig } from './rig.ts';
import { cross, plus } from './rigid.ts';

/** How the back end outlines a vertex's faces. */
export const INK_GROUP = { shared: 0, own: 1, none: 2, sheer: 3, prop: 4 } as const;

/** The voxels of one shape, with their faces. `shift` moves both onto their bone; `low` and `high` bound them there. */
export type Piece = {
  part: PartRig;
  bone: number;
  inkGroup: number;
  quads: Quad[];
  grid: VoxelGrid;
  shift: Triple;
  low: Triple;
  high: Triple;
};

export function packMesh(name: string, pieces: readonly Piece[], voxelM: number): UnitMesh {
  const quadCount = pieces.reduce((sum, { quads }) => sum + quads.length, 0);
  const positions = new Float32Array(quadCount * 12);
  const normals = new Int8Array(quadCount * 16);
  const info = new Uint8Array(quadCount * 16);
  const indices = new (quadCount * 4 < 0xffff ? Uint16Array : Uint32Array)(quadCount * 6);

  let vertex = 0;
  for (const { quads, shift, bone, inkGroup } of pieces) {
    for (const { corners, normal, slot } of quads) {
      indices.set([vertex, vertex + 1, vertex + 2, vertex, vertex + 2, vertex + 3], vertex * 1.5);
      for (const corner of corners) {
        for (let axis = 0; axis < 3; axis++) {
          positions[vertex * 3 + axis] = (corner[axis] + shift[axis]) * voxelM;
          normals[vertex * 4 + axis] = Math.round(normal[axis] * 127);
        }
        info[vertex * 4] = slot;
        info[vertex * 4 + 1] = bone;
        info[vertex * 4 + 2] = inkGroup;
        vertex++;
      }
    }
  }
  return { name, positions, normals, info, indices };
}

/** The face that stands for all those looking one way: at their mean depth, in their commonest colour. */
function meanFace(quads: readonly Quad[], axis: number, side: number): { depth: number; slot: number } {
  const areas = new Map<number, number>();
  let [total, moment] = [0, 0];
  for (const {
    corners: [a, b, , d],
    slot,
  } of quads) {
    const area = Math.max(0, side * cross(plus(b, a, -1), plus(d, a, -1))[axis]);
    areas.set(slot, (areas.get(slot) ?? 0) + area);
    total += area;
    moment += area * a[axis];
  }
  const [slot] = [...areas].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  return { depth: moment / total + side * 0.25, slot };
}

/** Five faces in place of many. The underside is left open. */
export function boxAround(quads: readonly Quad[]): Quad[] {
  const faces = [0, 1, 2].map((axis) => [meanFace(quads, axis, -1), meanFace(quads, axis, 1)]);

  return [
    [0, 0],
    [0, 1],
    [1, 1],
    [2, 0],
    [2, 1],
  ].map(([axis, end]): Quad => {
    const byAxis = (own: number, next: number, last: number): Triple => {
      const values = [own, next, last];
      return [values[(3 - axis) % 3], values[(4 - axis) % 3], values[(5 - axis) % 3]];
    };
    const corner = (u: number, v: number): Triple =>
      byAxis(faces[axis][end].depth, faces[(axis + 1) % 3][u].depth, faces[(axis + 2) % 3][v].depth);
    return {
      corners: [corner(0, 0), corner(end, 1 - end), corner(1, 1), corner(1 - end, end)],
      normal: byAxis(end * 2 - 1, 0, 0),
      slot: faces[axis][end].slot,
    };
  });
}
