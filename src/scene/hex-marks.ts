import type { Point } from '../core/base/math.ts';
import type { HexGrid } from '../core/protocol/hexes.ts';
import type { Territory } from '../core/protocol/objective.ts';
import type { Camera } from './camera.ts';
import { perTeam, type Marks, type Stroke } from './marks.ts';
import { RAMP } from './palette.ts';
import { plumbAt, type Plumb } from './plumb.ts';

const BORDER = perTeam(11, 3);
const TAKING = perTeam(13, 3, 12);
const SEAM: Stroke = { ramp: RAMP.plaster, tone: 13, width: 1, dash: 6 };
/** Wider than this, the seams between hexes would only clutter the front line. */
const SEAMS_FROM_CSS_PER_M = 1.5;

/** Each hex's corners, drawn in by three amounts so that the lines of neighbours lie side by side. */
type Outline = { bounds: Plumb; seam: Point[]; border: Point[]; taking: Point[] };

function outlinesOf(grid: HexGrid, { terrain }: Camera): Outline[] {
  return grid.hexes.map((hex) => {
    const corners = (share: number): Point[] =>
      Array.from({ length: 7 }, (_, corner) => grid.corner(hex, corner, share));
    const bounds = plumbAt(terrain, hex, grid.radiusM * 1.2);
    return { bounds, seam: corners(1), border: corners(0.975), taking: corners(0.9) };
  });
}

/** Territory on the ground: each side's border, the seams between hexes, and a ring that closes on one being taken. */
export class HexMarks {
  private readonly marks: Marks;
  private readonly camera: Camera;
  private outlines: Outline[] | undefined;

  constructor(marks: Marks, camera: Camera) {
    this.marks = marks;
    this.camera = camera;
  }

  draw({ grid, hexes }: Territory): void {
    const { marks, camera } = this;
    this.outlines ??= outlinesOf(grid, camera);

    for (let index = 0; index < hexes.length; index++) {
      const hex = hexes[index];
      const { neighbours } = grid.hexes[index];
      const { bounds, seam, border, taking } = this.outlines[index];
      if (!hex || !camera.seesBall(bounds)) continue;

      const turned = hex.owner === null ? Math.abs(hex.bar) : 1 - Math.abs(hex.bar);
      const turner = hex.owner === null ? (hex.bar > 0 ? 0 : 1) : 1 - hex.owner;
      for (let edge = 0; edge < 6; edge++) {
        const beyond = hexes[neighbours[edge]];
        if (hex.owner !== null && beyond && beyond.owner !== hex.owner)
          marks.line(border[edge], border[edge + 1], BORDER[hex.owner]);
        if (edge < 3 && camera.cssPerM >= SEAMS_FROM_CSS_PER_M) marks.line(seam[edge], seam[edge + 1], SEAM);
        if (edge < turned * 6) marks.line(taking[edge], taking[edge + 1], TAKING[turner]);
      }
    }
  }
}
