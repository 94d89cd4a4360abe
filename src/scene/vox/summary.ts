import { forEachCell, hexColour } from './vox-file.ts';
import type { VoxFile } from './vox-file.ts';

export type VoxSummary = {
  /** Stored, whether shown or not. Every other figure is of what is visible. */
  models: number;
  instances: number;
  names: string[];
  voxels: number;
  /** The extent of the filled cells, in the file's axes. */
  size: number[];
  /** The three commonest, as "rrggbb" and a count. */
  colours: Record<string, number>;
};

/** The default order of strings is by UTF-16 unit, which misplaces letters past U+FFFF. */
function byCodePoint(a: string, b: string): number {
  const [left, right] = [a, b].map((text) => Array.from(text, (letter) => letter.codePointAt(0) ?? 0));
  const differ = left.findIndex((point, index) => point !== right[index]);
  return differ < 0 ? left.length - right.length : left[differ] - (right[differ] ?? -1);
}

export function summariseVox(file: VoxFile): VoxSummary {
  const low = [Infinity, Infinity, Infinity];
  const high = [-Infinity, -Infinity, -Infinity];
  const perSlot = new Uint32Array(256);
  const stretch = (axis: number, cell: number): void => {
    if (cell < low[axis]) low[axis] = cell;
    if (cell > high[axis]) high[axis] = cell;
  };
  for (const instance of file.instances) {
    forEachCell(file, instance, (x, y, z, slot) => {
      stretch(0, x);
      stretch(1, y);
      stretch(2, z);
      perSlot[slot]++;
    });
  }

  const perColour = new Map<number, number>();
  perSlot.forEach((count, slot) => {
    if (count > 0) perColour.set(file.palette[slot], (perColour.get(file.palette[slot]) ?? 0) + count);
  });
  const commonest = [...perColour].toSorted((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, 3);

  return {
    models: file.models.length,
    instances: file.instances.length,
    names: file.instances.flatMap(({ name }) => name || []).toSorted(byCodePoint),
    voxels: perSlot.reduce((sum, count) => sum + count),
    size: low.map((from, axis) => Math.max(0, high[axis] - from + 1)),
    colours: Object.fromEntries(commonest.map(([rgb, count]) => [hexColour(rgb), count])),
  };
}
