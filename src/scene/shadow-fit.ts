import type { Camera } from './camera.ts';
import type { Vec3 } from './description.ts';
import { Vector } from './vector.ts';
import { Watch } from './watch.ts';

/** Shadows fall on things this far above and below the camera's target. */
const RELIEF_M = 24;
/** The box is this much wider than the view needs, so that it survives some panning and zooming. */
const SLACK = 1.25;
/** Its sizes form a ladder with this ratio, so that a pan refits to the same texel grid. */
const SIZE_RATIO = 1.15;
/** Room along the light for hills that cast into the view. */
const DEPTH_MARGIN_M = 150;

function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/** A stretch of an axis. */
class Span {
  middleM = NaN;
  reachM = NaN;
}

/** A square box along the sun's rays that holds the view, and moves only when it has to. */
export class ShadowFit {
  /** The box's axes across the light. */
  readonly right = new Vector();
  readonly up = new Vector();
  /** Its middle, along `right`, `up` and the sun. */
  readonly middle = new Vector();
  halfSideM = 0;
  halfDepthM = 0;
  /** The three rows of the matrix that takes a point to the box, from -1 to 1 each way. */
  readonly toBox = new Float32Array(12);

  private sun: Vec3 | null = null;
  private texels = 0;
  private readonly watch = new Watch();
  private readonly across = new Span();
  private readonly above = new Span();

  /** Returns whether the box moved, so that a shadow map drawn for it is stale. */
  update(camera: Camera, sun: Vec3, texels: number): boolean {
    const turned = sun !== this.sun || texels !== this.texels;
    if (!this.watch.hasChanged(camera) && !turned) return false;
    if (turned) this.aim(sun, texels);
    this.measure(camera, this.right, this.across);
    this.measure(camera, this.up, this.above);
    if (!turned && this.holdsView()) return false;
    this.refit(camera, sun);
    return true;
  }

  /** Finds how the view lies along one of the box's axes. */
  private measure({ target, right, up, forward, widthCss, heightCss, cssPerM }: Camera, axis: Vec3, span: Span): void {
    // A step up the screen is a longer one along level ground.
    const perHeight = dot(forward, axis) / forward.y;
    const perUp = dot(up, axis) - up.y * perHeight;
    span.middleM = dot(target, axis);
    span.reachM =
      (Math.abs(dot(right, axis)) * widthCss + Math.abs(perUp) * heightCss) / 2 / cssPerM +
      Math.abs(perHeight) * RELIEF_M;
  }

  /** Whether the box holds the view, and is not far too large for it. */
  private holdsView(): boolean {
    const { across, above, middle, halfSideM } = this;
    return (
      Math.abs(across.middleM - middle.x) + across.reachM < halfSideM &&
      Math.abs(above.middleM - middle.y) + above.reachM < halfSideM &&
      Math.max(across.reachM, above.reachM) * SLACK * SLACK * SIZE_RATIO > halfSideM
    );
  }

  private refit({ target }: Camera, sun: Vec3): void {
    const { across, above, middle } = this;
    const reachM = Math.max(across.reachM, above.reachM);
    this.halfSideM = SIZE_RATIO ** Math.ceil(Math.log(reachM * SLACK) / Math.log(SIZE_RATIO));
    this.halfDepthM = this.halfSideM / sun.y + DEPTH_MARGIN_M;
    const gridM = (4 * this.halfSideM) / this.texels;
    middle.x = Math.round(across.middleM / gridM) * gridM;
    middle.y = Math.round(above.middleM / gridM) * gridM;
    middle.z = dot(target, sun);

    this.setRow(0, this.right, middle.x, this.halfSideM);
    this.setRow(1, this.up, middle.y, this.halfSideM);
    this.setRow(2, sun, middle.z, -this.halfDepthM);
  }

  private setRow(row: number, { x, y, z }: Vec3, middleM: number, halfM: number): void {
    this.toBox[row * 4] = x / halfM;
    this.toBox[row * 4 + 1] = y / halfM;
    this.toBox[row * 4 + 2] = z / halfM;
    this.toBox[row * 4 + 3] = -middleM / halfM;
  }

  private aim(sun: Vec3, texels: number): void {
    const level = Math.hypot(sun.x, sun.z);
    this.sun = sun;
    this.texels = texels;
    this.right.x = sun.z / level;
    this.right.z = -sun.x / level;
    this.up.x = (-sun.x * sun.y) / level;
    this.up.y = level;
    this.up.z = (-sun.z * sun.y) / level;
  }
}
