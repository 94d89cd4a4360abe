import type { UnitMesh } from '../description.ts';
import type { Triple } from '../triples.ts';
import type { Solid } from '../vox/grid.ts';
import type { Quad } from '../vox/mesher.ts';
import type { PartRig } from './rig.ts';

/** The voxels of one shape, kept for picking. `shift` moves them onto their bone; `low` and `high` bound them there. */
export type Piece = {
  part: PartRig;
  bone: number;
  inkGroup: number;
  solid: Solid;
  shift: Triple;
  low: Triple;
  high: Triple;
};

/** A piece with its faces, which are bulky, and are let go once they are packed. */
export type FacedPiece = { piece: Piece; quads: Quad[] };

export function packMesh(name: string, pieces: readonly FacedPiece[], voxelM: number, growthThirds: number): UnitMesh {
  const quadCount = pieces.reduce((sum, { quads }) => sum + quads.length, 0);
  const positions = new Float32Array(quadCount * 12);
  const normals = new Int8Array(quadCount * 16);
  const info = new Uint8Array(quadCount * 16);
  const indices = new (quadCount * 4 < 0xffff ? Uint16Array : Uint32Array)(quadCount * 6);

  let vertex = 0;
  for (const { piece, quads } of pieces) {
    const { shift, bone, inkGroup } = piece;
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
        info[vertex * 4 + 3] = growthThirds;
        vertex++;
      }
    }
  }
  return { name, positions, normals, info, indices };
}
