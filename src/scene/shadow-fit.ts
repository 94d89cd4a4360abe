import { CameraWatch } from './camera-watch.ts';
import type { Camera } from './camera.ts';
import type { Vec3 } from './description.ts';
import { Vector } from './vector.ts';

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
  private readonly watch = new CameraWatch();
  private readonly corner = new Vector();

  /** Returns whether the box moved, so that a shadow map drawn for it is stale. */
  update(camera: Camera, sun: Vec3, texels: number): boolean {
    const { right, up, middle, corner } = this;
    const turned = sun !== this.sun || texels !== this.texels;
    if (!this.watch.hasMoved(camera) && !turned) return false;
    if (turned) this.aim(sun, texels);

    const across = dot(camera.target, right);
    const above = dot(camera.target, up);
    let reachAcross = 0;
    let reachAbove = 0;
    // The view is symmetric about its target, so its upper corners tell all.
    for (let i = 0; i < 4; i++) {
      camera.unprojectAt((i & 1) * camera.widthCss, 0, camera.target.y + (i & 2 ? RELIEF_M : -RELIEF_M), corner);
      reachAcross = Math.max(reachAcross, Math.abs(dot(corner, right) - across));
      reachAbove = Math.max(reachAbove, Math.abs(dot(corner, up) - above));
    }
    const reach = Math.max(reachAcross, reachAbove);
    const holds =
      Math.abs(across - middle.x) + reachAcross < this.halfSideM &&
      Math.abs(above - middle.y) + reachAbove < this.halfSideM;
    if (!turned && holds && reach * SLACK * SLACK * SIZE_RATIO > this.halfSideM) return false;

    this.halfSideM = SIZE_RATIO ** Math.ceil(Math.log(reach * SLACK) / Math.log(SIZE_RATIO));
    this.halfDepthM = this.halfSideM / sun.y + DEPTH_MARGIN_M;
    const gridM = (4 * this.halfSideM) / texels;
    middle.x = Math.round(across / gridM) * gridM;
    middle.y = Math.round(above / gridM) * gridM;
    middle.z = dot(camera.target, sun);

    const row = ({ x, y, z }: Vec3, at: number, halfM: number): number[] => [x, y, z, -at].map((m) => m / halfM);
    this.toBox.set(row(right, middle.x, this.halfSideM));
    this.toBox.set(row(up, middle.y, this.halfSideM), 4);
    this.toBox.set(row(sun, middle.z, -this.halfDepthM), 8);
    return true;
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
