import { lerp, TAU, type Point } from '../core/base/math.ts';
import type { Camera } from './camera.ts';
import { MARK, MARK_FLOATS, type Vec3 } from './description.ts';
import type { FrameTime } from './frame-time.ts';
import { RAMP } from './palette.ts';
import { Plumb } from './plumb.ts';
import { Records } from './records.ts';
import { NO_FRACTION, Vector, type Ball } from './vector.ts';

/** Widths and dashes are in texels. A stroke two or more wide has a dark lower edge. */
export type Stroke = { ramp: number; tone: number; width: number; dash: number };

/** A stroke in each team's colour. */
export function perTeam(tone: number, width: number, dash = 0): Stroke[] {
  return [RAMP.blue, RAMP.red].map((ramp) => ({ ramp, tone, width, dash }));
}

const STROKES = {
  select: { ramp: RAMP.blue, tone: 15, width: 2, dash: 0 },
  range: { ramp: RAMP.plaster, tone: 15, width: 1, dash: 7 },
  move: { ramp: RAMP.blue, tone: 14, width: 2, dash: 7 },
  attack: { ramp: RAMP.red, tone: 11, width: 2, dash: 7 },
  cover: { ramp: RAMP.leaf, tone: 15, width: 2, dash: 0 },
  open: { ramp: RAMP.plaster, tone: 15, width: 2, dash: 0 },
  build: { ramp: RAMP.gold, tone: 14, width: 2, dash: 5 },
  refused: { ramp: RAMP.red, tone: 9, width: 2, dash: 5 },
} satisfies Record<string, Stroke>;

export type MarkStyle = keyof typeof STROKES;

const PING_S = 0.55;
const PING_CSS = 26;
const DRAPED_FROM_M = 10;
const RING_SIDES = 96;
const SYMBOL_REACH_TEXELS = 16;
const SPOT_M = 0.8;
/** Lines are cut into pieces about this long on the screen, to follow the ground. */
const PIECE_CSS = 48;

/** From one share of a turn to another, clockwise from north, and so far outside the ball that it goes round. */
export class Sweep {
  from = NO_FRACTION;
  to = NO_FRACTION;
  outsetTexels = NO_FRACTION;
}

const WHOLE_TURN = Object.assign(new Sweep(), { to: 1 });

type Ping = Point & { stroke: Stroke; ageS: number };

/** Rings, lines and symbols over the picture. Each lasts for one frame, so ask again before every draw. */
export class Marks {
  readonly records = new Records(MARK_FLOATS);
  private readonly camera: Camera;
  private readonly pings: Ping[] = [];
  private readonly at: Plumb;
  private readonly from = new Vector();
  private readonly to = new Vector();
  private dashedM = NO_FRACTION;

  constructor(camera: Camera) {
    this.camera = camera;
    this.at = new Plumb(camera.terrain);
  }

  /** A small ring is level; a wide one lies on the ground. */
  ring(x: number, z: number, radiusM: number, style: MarkStyle): void {
    if (radiusM < DRAPED_FROM_M) {
      this.onSurface(x, z).radiusM = radiusM;
      this.circle(this.at, STROKES[style]);
      return;
    }
    const { from, to } = this;
    this.dashedM = 0;
    for (let side = 0; side <= RING_SIDES; side++) {
      to.x = x + Math.sin((side / RING_SIDES) * TAU) * radiusM;
      to.z = z - Math.cos((side / RING_SIDES) * TAU) * radiusM;
      if (side > 0) this.lineOn(from, to, STROKES[style]);
      from.x = to.x;
      from.z = to.z;
    }
  }

  /** Where one man will stand. */
  spot(x: number, z: number, style: MarkStyle): void {
    this.ring(x, z, Math.max(SPOT_M, 2 / this.camera.density), style);
  }

  path(points: readonly Point[], style: MarkStyle): void {
    this.dashedM = 0;
    for (let i = 1; i < points.length; i++) this.lineOn(points[i - 1], points[i], STROKES[style]);
  }

  /** A ring that closes on a point by itself, to acknowledge an order. */
  ping(x: number, z: number, style: MarkStyle): void {
    this.pings.push({ x, z, stroke: { ...STROKES[style], dash: 0 }, ageS: 0 });
  }

  drawPings(time: FrameTime): void {
    const { pings } = this;
    for (let i = 0; i < pings.length; i++) this.drawPing(pings[i], time);
    while (pings.length > 0 && pings[0].ageS > PING_S) pings.shift();
  }

  private drawPing(ping: Ping, { elapsedS }: FrameTime): void {
    const { cssPerM } = this.camera;
    const left = 1 - ping.ageS / PING_S;
    const at = this.onSurface(ping.x, ping.z);
    at.radiusM = lerp(8, PING_CSS, left * left) / cssPerM;
    this.circle(at, ping.stroke);
    at.radiusM = 3 / cssPerM;
    this.circle(at, ping.stroke);
    ping.ageS += elapsedS;
  }

  circle(ring: Ball, stroke: Stroke): void {
    this.arc(ring, stroke, WHOLE_TURN);
  }

  /** Part of a level ring. */
  arc(ring: Ball, stroke: Stroke, { from, to, outsetTexels }: Sweep): void {
    if (from >= to || !this.camera.seesBall(ring)) return;
    const at = this.add(ring, MARK.ring, stroke);
    const { data } = this.records;
    data[at + 4] = ring.radiusM + outsetTexels / this.camera.density;
    data[at + 5] = from;
    data[at + 6] = to;
  }

  /** The stroke's tone fills it, and any width gives it the border of a selected unit. */
  symbol(point: Ball, index: number, liftTexels: number, stroke: Stroke): void {
    point.radiusM = SYMBOL_REACH_TEXELS / this.camera.density;
    if (!this.camera.seesBall(point)) return;
    const at = this.add(point, MARK.symbol, stroke);
    this.records.data[at + 4] = index;
    this.records.data[at + 5] = liftTexels;
  }

  /** Lies on the ground. */
  line(from: Point, to: Point, stroke: Stroke): void {
    this.dashedM = 0;
    this.lineOn(from, to, stroke);
  }

  /** Its dashes go on from those of the last line. */
  private lineOn(from: Point, to: Point, stroke: Stroke): void {
    const { camera, at: point } = this;
    const eastM = to.x - from.x;
    const southM = to.z - from.z;
    const lengthM = Math.sqrt(eastM * eastM + southM * southM);
    const pieces = Math.ceil((lengthM * camera.cssPerM) / PIECE_CSS);
    point.radiusM = (2 * lengthM) / pieces;
    for (let i = 0; i < pieces; i++) {
      point.x = from.x + (eastM * i) / pieces;
      point.z = from.z + (southM * i) / pieces;
      if (!camera.seesBall(point.toSurface())) continue;

      const at = this.add(point, MARK.line, stroke);
      const { data } = this.records;
      data[at + 4] = point.x += eastM / pieces;
      data[at + 6] = point.z += southM / pieces;
      data[at + 5] = point.toSurface().y;
      data[at + 7] = this.dashedM + (lengthM * i) / pieces;
    }
    this.dashedM += lengthM;
  }

  private onSurface(x: number, z: number): Ball {
    this.at.x = x;
    this.at.z = z;
    return this.at.toSurface();
  }

  private add({ x, y, z }: Vec3, kind: number, stroke: Stroke): number {
    const at = this.records.add();
    const { data } = this.records;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = kind;
    data[at + 8] = stroke.ramp;
    data[at + 9] = stroke.tone;
    data[at + 10] = stroke.width;
    data[at + 11] = stroke.dash;
    return at;
  }
}
