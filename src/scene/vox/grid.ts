import { InputError } from '../../core/base/input-error.ts';
import type { Triple } from '../triples.ts';
import { VOX_LIMITS } from './vox-file.ts';

export type CellVisitor = (x: number, y: number, z: number, slot: number) => void;

/** Empty cells kept round the voxels, so that a neighbourhood can be read with no bounds check. */
export const MARGIN = 3;

/** A dense box of colour slots, 0 where empty. Cell (x, y, z) is at the sum of `(cell - origin) * strides`. */
export type VoxelGrid = { origin: Triple; size: Triple; strides: Triple; slots: Uint8Array };

/** The smallest grid for the cells that `source` visits, which it must do alike twice. Null when there are none. */
export function gridOf(source: (visit: CellVisitor) => void): VoxelGrid | null {
  let [lowX, lowY, lowZ] = [Infinity, Infinity, Infinity];
  let [highX, highY, highZ] = [-Infinity, -Infinity, -Infinity];
  source((x, y, z) => {
    lowX = Math.min(lowX, x);
    lowY = Math.min(lowY, y);
    lowZ = Math.min(lowZ, z);
    highX = Math.max(highX, x);
    highY = Math.max(highY, y);
    highZ = Math.max(highZ, z);
  });
  if (lowX > highX) return null;

  const extent = [highX - lowX + 1, highY - lowY + 1, highZ - lowZ + 1];
  if (Math.max(...extent) > VOX_LIMITS.modelSide) {
    throw new InputError(`it spans ${Math.max(...extent)} cells; the limit is ${VOX_LIMITS.modelSide}`);
  }

  const [width, height, depth] = extent.map((side) => side + 2 * MARGIN);
  const [originX, originY, originZ] = [lowX - MARGIN, lowY - MARGIN, lowZ - MARGIN];
  const slots = new Uint8Array(width * height * depth);
  source((x, y, z, slot) => {
    slots[x - originX + (y - originY + (z - originZ) * height) * width] = slot;
  });
  return {
    origin: [originX, originY, originZ],
    size: [width, height, depth],
    strides: [1, width, width * height],
    slots,
  };
}

/** Which cells of a grid are filled, at a bit a cell. */
export type Solid = Pick<VoxelGrid, 'origin' | 'strides'> & { bits: Uint8Array };

export function solidOf({ origin, strides, slots }: VoxelGrid): Solid {
  const bits = new Uint8Array(Math.ceil(slots.length / 8));
  for (let cell = 0; cell < slots.length; cell++) if (slots[cell] !== 0) bits[cell >> 3] |= 1 << (cell & 7);
  return { origin, strides, bits };
}

export function isFilled({ bits }: Solid, cell: number): boolean {
  return (bits[cell >> 3] & (1 << (cell & 7))) !== 0;
}

/** 1 for each empty cell that is open to the outside. Voxels and sealed hollows get 0. */
export function openAir({ slots, strides: [, row, layer] }: VoxelGrid): Uint8Array {
  const air = new Uint8Array(slots.length);
  const queue = new Int32Array(slots.length);
  let queued = 0;
  // A step off one side lands in the margin of the other, which is open air too.
  const reach = (cell: number): void => {
    if (cell < 0 || cell >= slots.length || slots[cell] !== 0 || air[cell] === 1) return;
    air[cell] = 1;
    queue[queued++] = cell;
  };

  reach(0);
  for (let next = 0; next < queued; next++) {
    const cell = queue[next];
    reach(cell - 1);
    reach(cell + 1);
    reach(cell - row);
    reach(cell + row);
    reach(cell - layer);
    reach(cell + layer);
  }
  return air;
}

/** Visits the voxels that can be seen from outside. */
export function forEachExposed(grid: VoxelGrid, visit: CellVisitor): void {
  const { origin, size, strides, slots } = grid;
  const air = openAir(grid);
  slots.forEach((slot, cell) => {
    if (slot === 0 || !strides.some((step) => air[cell - step] || air[cell + step])) return;
    const along = (axis: number): number => origin[axis] + (Math.floor(cell / strides[axis]) % size[axis]);
    visit(along(0), along(1), along(2), slot);
  });
}
