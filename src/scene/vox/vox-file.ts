// What a MagicaVoxel file holds, with its scene graph flattened. The file's axes are right-handed with z up.

import type { Triple } from '../triples.ts';

/** `voxels` is four bytes a voxel: x, y, z, and a colour slot from 1 to 255. */
export type VoxModel = { size: Triple; voxels: Uint8Array };

/** `rotation` is three rows of three, each entry 0, 1 or -1. It may mirror. */
export type Placement = { rotation: readonly number[]; translation: Triple };

/** One visible appearance of a model, at the first frame of any animation. */
export type VoxInstance = Placement & {
  model: number;
  /** The shape's own name, or '' when it has none. */
  name: string;
  /** The named groups that hold it, innermost first. */
  groups: readonly string[];
};

export type VoxFile = {
  models: VoxModel[];
  instances: VoxInstance[];
  /** 0xRRGGBB for each of 256 slots. Slot 0 stands for empty space. */
  palette: Uint32Array;
};

export const VOX_LIMITS = {
  /** Room for a solid model of the largest size, and more. */
  bytes: 128 * 1024 * 1024,
  modelSide: 256,
  /** Every path through the scene graph counts, so a few shared groups can reach this. */
  nodeVisits: 100_000,
  depth: 256,
  /** Over all visible instances. */
  voxels: 40_000_000,
} as const;

export const IN_PLACE: Placement = { rotation: [1, 0, 0, 0, 1, 0, 0, 0, 1], translation: [0, 0, 0] };

/** The matrix that a rotation byte stands for, or null when it stands for none. */
export function unpackRotation(byte: number): number[] | null {
  const first = byte & 3;
  const second = (byte >> 2) & 3;
  if (!Number.isInteger(byte) || byte < 0 || byte > 127 || first === 3 || second === 3 || first === second) return null;

  const rotation = [0, 0, 0, 0, 0, 0, 0, 0, 0];
  [first, second, 3 - first - second].forEach((column, row) => {
    rotation[row * 3 + column] = byte & (16 << row) ? -1 : 1;
  });
  return rotation;
}

export function packRotation(rotation: readonly number[]): number {
  let byte = 0;
  rotation.forEach((entry, index) => {
    const row = Math.floor(index / 3);
    if (entry !== 0 && row < 2) byte |= (index % 3) << (row * 2);
    if (entry < 0) byte |= 16 << row;
  });
  return byte;
}

/** Where `child` ends up when it sits inside `parent`. */
export function nest(parent: Placement, child: Placement): Placement {
  const r = parent.rotation;
  const rowTimes = (row: number, a: number, b: number, c: number): number =>
    r[row * 3] * a + r[row * 3 + 1] * b + r[row * 3 + 2] * c || 0;
  const moved = (row: number): number => rowTimes(row, ...child.translation) + parent.translation[row];

  const inner = child.rotation;
  return {
    rotation: inner.map((_, i) => rowTimes(Math.floor(i / 3), inner[i % 3], inner[3 + (i % 3)], inner[6 + (i % 3)])),
    translation: [moved(0), moved(1), moved(2)],
  };
}

/** Visits the world cell of each voxel of an instance. A translation places the cell corner at floor(size / 2). */
export function forEachCell(
  file: VoxFile,
  instance: VoxInstance,
  visit: (x: number, y: number, z: number, slot: number) => void,
): void {
  const { size, voxels } = file.models[instance.model];
  const { rotation: r, translation: t } = instance;
  const [shiftX, shiftY, shiftZ] = size.map((side) => 0.5 - (side >> 1));

  for (let at = 0; at < voxels.length; at += 4) {
    const x = voxels[at] + shiftX;
    const y = voxels[at + 1] + shiftY;
    const z = voxels[at + 2] + shiftZ;
    visit(
      Math.floor(r[0] * x + r[1] * y + r[2] * z + t[0]),
      Math.floor(r[3] * x + r[4] * y + r[5] * z + t[1]),
      Math.floor(r[6] * x + r[7] * y + r[8] * z + t[2]),
      voxels[at + 3],
    );
  }
}

/** What MagicaVoxel assumes of a file with no palette: a colour cube without black, then four ramps. */
export function defaultPalette(): Uint32Array {
  const cube = [0xff, 0xcc, 0x99, 0x66, 0x33, 0x00];
  const ramp = [0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11];
  const cubeColours = cube.flatMap((red) => cube.flatMap((green) => cube.map((b) => (red << 16) | (green << 8) | b)));
  const rampColours = [0x010000, 0x000100, 0x000001, 0x010101].flatMap((hue) => ramp.map((level) => hue * level));
  return Uint32Array.from([0, ...cubeColours.slice(0, -1), ...rampColours]);
}

export function hexColour(rgb: number): string {
  return rgb.toString(16).padStart(6, '0');
}
