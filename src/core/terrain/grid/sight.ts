import { length } from '../../base/math.ts';
import { ScratchPoint } from '../../base/scratch.ts';
import { drape } from '../height-grid.ts';
import { CELL_M } from '../terrain.ts';
import { type Footprint, hitsBox, holds, piercesEllipse, type Ray } from './footprint.ts';
import { BLOCK, type Ground } from './ground.ts';
import { type Layout, printsInBlock } from './layout.ts';

const BLOCK_M = BLOCK * CELL_M;
/** How far into a slanting wall the corner of an open cell can reach. A man there still sees out of his own side. */
const OVERHANG_M = 0.45;

/** Keeps rounding from ruling out an obstacle that a ray only grazes. */
const SLACK_M2 = 0.1;

const probe = new ScratchPoint();

/** The column or row of the block that holds a coordinate, or of the nearest one. */
export function blockOf(ground: Ground, metres: number): number {
  const block = Math.floor(metres / BLOCK_M + ground.centre / BLOCK);
  const last = ground.blocksAcross - 1;
  return block < 0 ? 0 : block > last ? last : block;
}

function stops(print: Footprint, ray: Ray): boolean {
  if (print.isThicket) return piercesEllipse(print, ray);
  if (!hitsBox(print, ray, 0)) return false;
  const holdsAnEnd = holds(print, probe.at(ray.x, ray.z)) || holds(print, probe.at(ray.x + ray.dx, ray.z + ray.dz));
  return !holdsAnEnd || hitsBox(print, ray, OVERHANG_M);
}

/** The share of a ray at which it leaves a block, on one axis. */
function leavesAt(ground: Ground, block: number, fromM: number, runM: number): number {
  const edge = runM > 0 ? block + 1 : block;
  return ((edge * BLOCK - ground.centre) * CELL_M - fromM) / runM;
}

/** Whether nothing stops a ray. It goes block by block, and samples the ground only where that might reach it. */
export function isClear(layout: Layout, ray: Ray): boolean {
  const { ground } = layout;
  const { terrain, blockTops, blocksAcross } = ground;
  const { x, y, z, dx, dy, dz } = ray;
  const samples = Math.ceil(length(dx, dz) / CELL_M);
  const lastColumn = blockOf(ground, x + dx);
  const lastRow = blockOf(ground, z + dz);
  let column = blockOf(ground, x);
  let row = blockOf(ground, z);
  let enter = 0;

  for (;;) {
    const prints = printsInBlock(layout, column, row);
    for (let i = 0; i < prints.length; i++) {
      const print = prints[i];
      // Most lie too far to one side of the ray to need the exact test.
      const aside = (print.x - x) * dz - (print.z - z) * dx;
      const isNear = Math.abs(aside) <= print.halfX * Math.abs(dz) + print.halfZ * Math.abs(dx) + SLACK_M2;
      if (isNear && print.blocksSight && stops(print, ray)) return false;
    }

    const nextColumnAt = column === lastColumn ? Infinity : leavesAt(ground, column, x, dx);
    const nextRowAt = row === lastRow ? Infinity : leavesAt(ground, row, z, dz);
    const leave = Math.min(nextColumnAt, nextRowAt, 1);
    if (y + dy * (dy > 0 ? enter : leave) < blockTops[row * blocksAcross + column]) {
      const last = Math.min(Math.floor(leave * samples), samples - 1);
      for (let sample = Math.floor(enter * samples) + 1; sample <= last; sample++) {
        const share = sample / samples;
        drape(terrain.heights, terrain.cells, probe.at(x + dx * share, z + dz * share));
        if (probe.y > y + dy * share) return false;
      }
    }

    if (nextColumnAt < nextRowAt) column += dx > 0 ? 1 : -1;
    else if (nextRowAt < Infinity) row += dz > 0 ? 1 : -1;
    else return true;
    enter = leave;
  }
}

/** Whether a ray, taken at ground level and cut to `reachM`, meets low cover. */
export function meetsCover(layout: Layout, ray: Ray, reachM: number): boolean {
  const share = Math.min(reachM / length(ray.dx, ray.dz), 1);
  ray.y = -Infinity;
  ray.dx *= share;
  ray.dy = 0;
  ray.dz *= share;

  const { ground } = layout;
  const west = blockOf(ground, Math.min(ray.x, ray.x + ray.dx));
  const east = blockOf(ground, Math.max(ray.x, ray.x + ray.dx));
  const south = blockOf(ground, Math.max(ray.z, ray.z + ray.dz));
  for (let row = blockOf(ground, Math.min(ray.z, ray.z + ray.dz)); row <= south; row++) {
    for (let column = west; column <= east; column++) {
      const prints = printsInBlock(layout, column, row);
      for (let i = 0; i < prints.length; i++) {
        if (prints[i].isCover && hitsBox(prints[i], ray, 0)) return true;
      }
    }
  }
  return false;
}
