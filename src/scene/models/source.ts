// A model as voxels, and its way to and from a .vox file.

import { InputError } from '../../core/base/input-error.ts';
import type { Triple } from '../triples.ts';
import { forEachExposed, gridOf } from '../vox/grid.ts';
import type { VoxelGrid } from '../vox/grid.ts';
import { forEachCell, IN_PLACE } from '../vox/vox-file.ts';
import type { VoxFile, VoxInstance, VoxModel } from '../vox/vox-file.ts';
import type { Rig } from './rig.ts';

/** Voxels that follow one part of the rig. Grids are in the model's axes: ahead, up, right. */
export type Shape = { part: string; grid: VoxelGrid; glows: boolean };

export type ModelSource = { rig: Rig; shapes: Shape[]; palette: Uint32Array };

/** Far more than a unit needs, and few enough to mesh in a second or two. */
const MAX_CELLS = 20_000_000;

function tidy(name: string): string {
  return name.trim().toLowerCase();
}

/** The part that a shape is named for, or that a group round it is. `turret.flag` belongs to `turret`. */
function partOf({ name, groups }: VoxInstance, parts: readonly string[]): string | undefined {
  const named = (label: string): string | undefined => parts.find((part) => tidy(part) === tidy(label));
  return [name, ...groups].map((label) => named(label) ?? named(label.split('.')[0])).find(Boolean);
}

/** Shapes that the rig does not know ride on its first part, so whatever a player adds is seen. */
export function sourceOfFile(file: VoxFile, rig: Rig): ModelSource {
  const parts = Object.keys(rig.parts);
  const gathered = new Map<string, { part: string; glows: boolean; instances: VoxInstance[] }>();
  for (const instance of file.instances) {
    const part = partOf(instance, parts) ?? parts[0];
    const glows = tidy(instance.name).endsWith('.glow');
    const shape = gathered.get(`${part} ${glows}`) ?? { part, glows, instances: [] };
    shape.instances.push(instance);
    gathered.set(`${part} ${glows}`, shape);
  }

  let cells = 0;
  const shapes = [...gathered.values()].flatMap(({ part, glows, instances }) => {
    const grid = gridOfPart(file, part, instances);
    cells += grid?.slots.length ?? 0;
    if (cells > MAX_CELLS) throw new InputError(`its shapes span more than ${MAX_CELLS} cells in all`);
    return grid ? [{ part, grid, glows }] : [];
  });

  const named = new Set(file.instances.map((instance) => partOf(instance, parts)));
  const missing = parts.filter((part) => !named.has(part) || !shapes.some((shape) => shape.part === part));
  if (missing.length > 0) throw new InputError(`it has no visible shape named "${missing.join('" or "')}"`);
  return { rig, shapes, palette: file.palette };
}

function gridOfPart(file: VoxFile, part: string, instances: readonly VoxInstance[]): VoxelGrid | null {
  try {
    return gridOf((visit) => {
      for (const instance of instances) forEachCell(file, instance, (x, y, z, slot) => visit(x, z, -1 - y, slot));
    });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`"${part}" is too large: ${error.message}`) : error;
  }
}

function exportShape(grid: VoxelGrid): { model: VoxModel; translation: Triple } {
  const cells: number[][] = [];
  forEachExposed(grid, (ahead, up, right, slot) => cells.push([ahead, -1 - right, up, slot]));

  const perAxis = (value: (axis: number) => number): Triple => [value(0), value(1), value(2)];
  const low = perAxis((axis) => cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity));
  const size = perAxis((axis) => cells.reduce((most, cell) => Math.max(most, cell[axis] - low[axis] + 1), 0));
  const voxels = Uint8Array.from(cells.flatMap(([x, y, z, slot]) => [x - low[0], y - low[1], z - low[2], slot]));
  return { model: { size, voxels }, translation: perAxis((axis) => low[axis] + (size[axis] >> 1)) };
}

/** One named shape a part, without the voxels that cannot be seen. */
export function fileOfSource({ shapes, palette }: ModelSource): VoxFile {
  const exported = shapes.map(({ grid }) => exportShape(grid));
  return {
    models: exported.map(({ model }) => model),
    instances: exported.map(({ translation }, model) => {
      return { ...IN_PLACE, translation, model, name: shapes[model].part, groups: [] };
    }),
    palette,
  };
}
