import { headingTo, offset, type Point } from '../core/base/math.ts';
import type { Site } from '../core/protocol/sites.ts';
import type { Box } from '../core/terrain/terrain.ts';
import { WORKS, type BuildKind } from '../core/rules/works.ts';
import { MARK_FLOATS } from '../scene/description.ts';
import type { Marks, MarkStyle } from '../scene/marks.ts';
import { Records } from '../scene/records.ts';

const BARB_M = 2;
const FOOTPRINT_ARROW_M = 4;

function copyRecords(from: Records, first: number, to: Records): void {
  for (let record = first; record < from.count; record++) {
    const at = to.add();
    for (let i = 0; i < MARK_FLOATS; i++) to.data[at + i] = from.data[record * MARK_FLOATS + i];
  }
}

/** Marks on the ground that are planned once, and repeated in every frame until they are cleared. */
export class Sketch {
  private readonly strokes: ((marks: Marks) => void)[] = [];
  /** The marks as the scene last laid them out, which holds until the sketch or the camera changes. */
  private readonly laidOut = new Records(MARK_FLOATS);
  private laidOutFor = -1;

  clear(): void {
    this.strokes.length = 0;
    this.laidOutFor = -1;
  }

  /** `outlook` is any number that changes when the camera does. */
  draw(marks: Marks, outlook: number): void {
    const { strokes, laidOut } = this;
    if (outlook === this.laidOutFor) return copyRecords(laidOut, 0, marks.records);

    const first = marks.records.count;
    for (let index = 0; index < strokes.length; index++) strokes[index](marks);
    laidOut.count = 0;
    copyRecords(marks.records, first, laidOut);
    this.laidOutFor = outlook;
  }

  ring({ x, z }: Point, radiusM: number, style: MarkStyle): void {
    if (radiusM > 0) this.strokes.push((marks) => marks.ring(x, z, radiusM, style));
  }

  spot({ x, z }: Point, style: MarkStyle): void {
    this.strokes.push((marks) => marks.spot(x, z, style));
  }

  path(points: Point[], style: MarkStyle): void {
    this.strokes.push((marks) => marks.path(points, style));
  }

  box(box: Box, style: MarkStyle): void {
    this.strokes.push((marks) => marks.box(box, style));
  }

  arrow(from: Point, to: Point, style: MarkStyle): void {
    const heading = headingTo(from, to);
    this.path([from, to], style);
    this.path([offset(to, heading, -BARB_M, -BARB_M), to, offset(to, heading, -BARB_M, BARB_M)], style);
  }

  /** One that is still being aimed also shows which way it faces. */
  footprint(work: BuildKind, { x, z, heading }: Site, style: MarkStyle): void {
    const { widthM, lengthM } = WORKS[work];
    const box = { x, z, heading, widthM, lengthM };
    this.box(box, style);
    if (style === 'build') return;
    this.arrow(offset(box, heading, lengthM / 2), offset(box, heading, lengthM / 2 + FOOTPRINT_ARROW_M), style);
  }
}
