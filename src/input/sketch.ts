import { headingTo, offset, type Point } from '../core/base/math.ts';
import type { Site } from '../core/protocol/sites.ts';
import type { Box } from '../core/terrain/terrain.ts';
import { WORKS, type BuildKind } from '../core/rules/works.ts';
import { MARK_FLOATS } from '../scene/description.ts';
import type { Marks, MarkStyle } from '../scene/marks.ts';
import { Records } from '../scene/records.ts';
import { NO_FRACTION, Vector } from '../scene/vector.ts';

const BARB_M = 2;
const FOOTPRINT_ARROW_M = 4;
/** A box's corners in turn, as shares of its length ahead and of its width to the right. */
const CORNERS = [
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
  [-0.5, -0.5],
  [0.5, -0.5],
] as const;

/** A ring or a spot has one point. */
class Stroke {
  kind: 'ring' | 'spot' | 'path' = 'path';
  style: MarkStyle = 'move';
  radiusM = NO_FRACTION;
  readonly points: Vector[] = [];
  pointCount = 0;

  draw(marks: Marks): void {
    const { kind, style, points } = this;
    points.length = this.pointCount;
    if (kind === 'path') marks.path(points, style);
    else if (kind === 'spot') marks.spot(points[0].x, points[0].z, style);
    else marks.ring(points[0].x, points[0].z, this.radiusM, style);
  }
}

function copyRecords(from: Records, first: number, to: Records): void {
  for (let record = first; record < from.count; record++) {
    const at = to.add();
    for (let i = 0; i < MARK_FLOATS; i++) to.data[at + i] = from.data[record * MARK_FLOATS + i];
  }
}

/** Marks on the ground that are planned once, and repeated in every frame until they are cleared. */
export class Sketch {
  /** The first `count` are in use. They are written over, since a selection's are planned after every tick. */
  private readonly strokes: Stroke[] = [];
  private count = 0;
  /** The marks as the scene last laid them out, which holds until the sketch or the camera changes. */
  private readonly laidOut = new Records(MARK_FLOATS);
  private laidOutFor = -1;

  clear(): void {
    this.count = 0;
    this.laidOutFor = -1;
  }

  /** `outlook` is any number that changes when the camera does. */
  draw(marks: Marks, outlook: number): void {
    const { strokes, laidOut } = this;
    if (outlook === this.laidOutFor) return copyRecords(laidOut, 0, marks.records);

    const first = marks.records.count;
    for (let index = 0; index < this.count; index++) strokes[index].draw(marks);
    laidOut.count = 0;
    copyRecords(marks.records, first, laidOut);
    this.laidOutFor = outlook;
  }

  ring(at: Point, radiusM: number, style: MarkStyle): void {
    if (radiusM > 0) this.begin('ring', at, style).radiusM = radiusM;
  }

  spot(at: Point, style: MarkStyle): void {
    this.begin('spot', at, style);
  }

  /** Starts a path, which `lineTo` continues. */
  moveTo(at: Point, style: MarkStyle): this {
    this.begin('path', at, style);
    return this;
  }

  lineTo(at: Point): this {
    const point = this.addPoint();
    point.x = at.x;
    point.z = at.z;
    return this;
  }

  /** Continues the path along a flat `[x, z, ...]`, from an index on. */
  lineAlong(route: readonly number[], from: number): void {
    for (let index = from; index < route.length; index += 2) {
      const point = this.addPoint();
      point.x = route[index];
      point.z = route[index + 1];
    }
  }

  box(box: Box, style: MarkStyle): void {
    for (let index = 0; index < CORNERS.length; index++) {
      const corner = offset(box, box.heading, CORNERS[index][0] * box.lengthM, CORNERS[index][1] * box.widthM);
      if (index === 0) this.moveTo(corner, style);
      else this.lineTo(corner);
    }
  }

  arrow(from: Point, to: Point, style: MarkStyle): void {
    const heading = headingTo(from, to);
    this.moveTo(from, style).lineTo(to);
    this.moveTo(offset(to, heading, -BARB_M, -BARB_M), style).lineTo(to);
    this.lineTo(offset(to, heading, -BARB_M, BARB_M));
  }

  /** One that is still being aimed also shows which way it faces. */
  footprint(work: BuildKind, { x, z, heading }: Site, style: MarkStyle): void {
    const { widthM, lengthM } = WORKS[work];
    const box = { x, z, heading, widthM, lengthM };
    this.box(box, style);
    if (style === 'build') return;
    this.arrow(offset(box, heading, lengthM / 2), offset(box, heading, lengthM / 2 + FOOTPRINT_ARROW_M), style);
  }

  private begin(kind: Stroke['kind'], at: Point, style: MarkStyle): Stroke {
    const stroke = (this.strokes[this.count++] ??= new Stroke());
    stroke.kind = kind;
    stroke.style = style;
    stroke.pointCount = 0;
    this.lineTo(at);
    return stroke;
  }

  private addPoint(): Vector {
    const stroke = this.strokes[this.count - 1];
    return (stroke.points[stroke.pointCount++] ??= new Vector());
  }
}
