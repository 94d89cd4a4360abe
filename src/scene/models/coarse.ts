// Cheaper stand-ins for a piece's faces, for crowds and far views.

import { cross, plus, type Triple } from '../triples.ts';
import { gridOf, openAir } from '../vox/grid.ts';
import type { CellVisitor, VoxelGrid } from '../vox/grid.ts';
import type { Quad } from '../vox/mesher.ts';

/** Fewer solid cells than this in a block of eight leave it empty, which drops specks but keeps poles. */
const SOLID_FROM = 2;
/** Any slot will do for a block that lies wholly inside. */
const HIDDEN_SLOT = 1;

/** A grid with half as many cells a side. Each takes the colour of its highest voxel that shows. */
export function halved(grid: VoxelGrid): VoxelGrid | null {
  const { origin, size, strides, slots } = grid;
  const air = openAir(grid);
  const [, row, layer] = strides;
  const block = [0, 1, layer, layer + 1, row, row + 1, row + layer, row + layer + 1];
  const shows = (cell: number): boolean =>
    slots[cell] !== 0 && strides.some((step) => air[cell - step] || air[cell + step]);

  const blocks: Parameters<CellVisitor>[] = [];
  for (let z = origin[2] & 1; z < size[2] - 1; z += 2) {
    for (let y = origin[1] & 1; y < size[1] - 1; y += 2) {
      for (let x = origin[0] & 1; x < size[0] - 1; x += 2) {
        const first = x + y * row + z * layer;
        let solid = 0;
        for (const step of block) solid += 1 - air[first + step];
        if (solid < SOLID_FROM) continue;

        const top = block.findLast((step) => shows(first + step));
        const slot = top === undefined ? HIDDEN_SLOT : slots[first + top];
        blocks.push([(origin[0] + x) / 2, (origin[1] + y) / 2, (origin[2] + z) / 2, slot]);
      }
    }
  }
  return gridOf((visit) => blocks.forEach((cell) => visit(...cell)));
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
