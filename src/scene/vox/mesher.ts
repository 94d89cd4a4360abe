import type { Triple } from '../triples.ts';
import { MARGIN, openAir } from './grid.ts';
import type { VoxelGrid } from './grid.ts';

/** A rectangle of one colour. Corners are in cells and run anticlockwise, seen from outside. */
export type Quad = { corners: [Triple, Triple, Triple, Triple]; normal: Triple; slot: number };

/** A tread up to this long, between a riser and a drop, is part of a slope rather than a face of its own. */
const LONGEST_TREAD = 5;
/** A riser this tall is a wall. */
const WALL = 4;
const SMOOTHING_REACH = 2;
/** Normals are rounded to this many steps a unit, so that the faces of an even slope merge. */
const NORMAL_STEPS = 3;
const NORMAL_RANGE = 2 * NORMAL_STEPS + 1;

/** How far the surface runs level from `cell`: positive up to a step, negative to a drop, 0 for neither. */
function treadEnd(air: Uint8Array, cell: number, outward: number, along: number): number {
  for (let run = 1; run <= LONGEST_TREAD; run++) {
    const next = cell + along * run;
    if (!air[next + outward]) return !air[next + 2 * outward] && !air[next + WALL * outward] ? 0 : run;
    if (air[next]) return -run;
  }
  return 0;
}

function isTread(air: Uint8Array, cell: number, outward: number, along: number): boolean {
  const ahead = treadEnd(air, cell, outward, along);
  const behind = treadEnd(air, cell, outward, -along);
  return ahead * behind < 0 && Math.abs(ahead - behind) <= LONGEST_TREAD + 1;
}

function packNormal(x: number, y: number, z: number): number {
  const scale = NORMAL_STEPS / Math.hypot(x, y, z);
  const step = (component: number): number => Math.round(component * scale) + NORMAL_STEPS;
  return step(x) + NORMAL_RANGE * (step(y) + NORMAL_RANGE * step(z));
}

function unpackNormal(packed: number): Triple {
  const [x, y, z] = [0, 1, 2].map((axis) => (Math.floor(packed / NORMAL_RANGE ** axis) % NORMAL_RANGE) - NORMAL_STEPS);
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}

/** Points to where the air round a voxel lies, but never into the face that it lights. */
function smoothedNormal(air: Uint8Array, strides: Triple, cell: number, axis: number, side: number): number {
  const sum = [0, 0, 0];
  for (let z = -SMOOTHING_REACH; z <= SMOOTHING_REACH; z++) {
    for (let y = -SMOOTHING_REACH; y <= SMOOTHING_REACH; y++) {
      for (let x = -SMOOTHING_REACH; x <= SMOOTHING_REACH; x++) {
        if (!air[cell + x + y * strides[1] + z * strides[2]]) continue;
        sum[0] += x;
        sum[1] += y;
        sum[2] += z;
      }
    }
  }
  sum[axis] = side * (Math.max(0, side * sum[axis]) + 2);
  return packNormal(sum[0], sum[1], sum[2]);
}

type RectangleVisitor = (key: number, u: number, v: number, uEnd: number, vEnd: number) => void;

/** Covers the non-zero keys of a sheet with the largest rectangles that it finds, and clears it. */
function mergeRectangles(sheet: Int32Array, width: number, visit: RectangleVisitor): void {
  for (let start = 0; start < sheet.length; start++) {
    const key = sheet[start];
    if (key === 0) continue;

    let wide = 1;
    while (sheet[start + wide] === key) wide++;

    let tall = 0;
    for (let row = start, matched = wide; matched === wide; tall++) {
      sheet.fill(0, row, row + wide);
      row += width;
      for (matched = 0; matched < wide && sheet[row + matched] === key;) matched++;
    }

    const u = start % width;
    const v = (start - u) / width;
    visit(key, u, v, u + wide, v + tall);
  }
}

/** Adds the faces that look one way along one axis. */
function meshDirection(grid: VoxelGrid, air: Uint8Array, axis: number, side: number, quads: Quad[]): void {
  const { origin, size, strides, slots } = grid;
  const [uAxis, vAxis] = [(axis + 1) % 3, (axis + 2) % 3];
  const [uStride, vStride, outward] = [strides[uAxis], strides[vAxis], strides[axis] * side];
  const flat = packNormal(axis === 0 ? side : 0, axis === 1 ? side : 0, axis === 2 ? side : 0);
  const sheet = new Int32Array(size[uAxis] * size[vAxis]);

  for (let layer = MARGIN; layer < size[axis] - MARGIN; layer++) {
    let faces = 0;
    for (let v = MARGIN; v < size[vAxis] - MARGIN; v++) {
      for (let u = MARGIN; u < size[uAxis] - MARGIN; u++) {
        const cell = layer * strides[axis] + u * uStride + v * vStride;
        if (slots[cell] === 0 || !air[cell + outward]) continue;

        const onSlope = isTread(air, cell, outward, uStride) || isTread(air, cell, outward, vStride);
        const normal = onSlope ? smoothedNormal(air, strides, cell, axis, side) : flat;
        sheet[u + v * size[uAxis]] = (normal << 8) | slots[cell];
        faces++;
      }
    }
    if (faces === 0) continue;

    const corner = (u: number, v: number): Triple => {
      const point: [number, number, number] = [...origin];
      point[axis] += side > 0 ? layer + 1 : layer;
      point[uAxis] += u;
      point[vAxis] += v;
      return point;
    };
    mergeRectangles(sheet, size[uAxis], (key, u, v, uEnd, vEnd) => {
      const [a, b, c, d] = [corner(u, v), corner(uEnd, v), corner(uEnd, vEnd), corner(u, vEnd)];
      quads.push({ corners: side > 0 ? [a, b, c, d] : [a, d, c, b], normal: unpackNormal(key >> 8), slot: key & 255 });
    });
  }
}

/** The outside of a grid as merged rectangles. Stairs of voxels are lit as the slope that they stand for. */
export function meshGrid(grid: VoxelGrid): Quad[] {
  const air = openAir(grid);
  const quads: Quad[] = [];
  for (let axis = 0; axis < 3; axis++) {
    meshDirection(grid, air, axis, 1, quads);
    meshDirection(grid, air, axis, -1, quads);
  }
  return quads;
}
