import { clamp, wrapAngle, type Point } from '../core/base/math.ts';
import type { Terrain } from '../core/terrain/terrain.ts';
import type { Vec3 } from './description.ts';
import type { FrameTime } from './frame-time.ts';
import { DEFAULT_VIEW, MAX_ZOOM, Projection, type ScreenPoint } from './projection.ts';
import { NO_FRACTION, Vector } from './vector.ts';

const ZOOM_EASE_PER_S = 16;
const ZOOM_REST_AFTER_S = 0.2;
const HEIGHT_EASE_PER_S = 6;
const SHAKE_FADE_PER_S = 7;
const MAX_SHAKE_M = 0.6;

/** Moves a projection: it pans, turns, zooms, follows and shakes. */
export class Camera extends Projection {
  /** How far right and down `slide` is to go. */
  private readonly shiftCss = new Vector();
  private wantedZoom: number = DEFAULT_VIEW.zoom;
  private isZooming = false;
  private zoomIdleS = NO_FRACTION;
  private readonly anchor: ScreenPoint = { x: 0, y: 0 };

  constructor(terrain: Terrain) {
    super(terrain);
    this.jumpTo(0, 0);
  }

  jumpTo(x: number, z: number): void {
    this.following = null;
    this.target.x = x;
    this.target.z = z;
    this.refresh();
    this.target.y = this.underfoot.y;
    this.refresh();
  }

  /** Moves the view by so many CSS pixels right and down. To drag the ground, pass the pointer's motion negated. */
  panBy(rightCss: number, downCss: number): void {
    this.following = null;
    this.shiftCss.x = rightCss;
    this.shiftCss.y = downCss;
    this.slide();
  }

  turnBy(yaw: number, pitch = 0): void {
    this.yaw = wrapAngle(this.yaw + yaw);
    this.pitch += pitch;
    this.refresh();
  }

  /** Eases toward a zoom `factor` times closer, keeping the ground at a screen point where it is. */
  zoomBy(factor: number, xCss = this.widthCss / 2, yCss = this.heightCss / 2): void {
    const from = this.isZooming ? this.wantedZoom : this.zoom;
    this.wantedZoom = clamp(from * factor, this.minZoom, MAX_ZOOM);
    this.anchor.x = xCss;
    this.anchor.y = yCss;
    this.isZooming = true;
    this.zoomIdleS = 0;
  }

  /** The same at once, for fingers that must stay on the ground that they touch. */
  pinchBy(factor: number, xCss: number, yCss: number): void {
    this.wantedZoom = this.zoom;
    this.zoomBy(factor, xCss, yCss);
    this.zoomAboutAnchor(this.wantedZoom);
  }

  /** Sets whichever of these are given, at once. */
  setView(view: Partial<Point & { zoom: number; yaw: number; pitch: number }>): void {
    this.yaw = view.yaw ?? this.yaw;
    this.pitch = view.pitch ?? this.pitch;
    this.zoom = view.zoom ?? this.zoom;
    this.isZooming = false;
    if (view.x !== undefined || view.z !== undefined) this.jumpTo(view.x ?? this.target.x, view.z ?? this.target.z);
    this.refresh();
  }

  shake(amplitudeM: number): void {
    this.shakeM = Math.min(MAX_SHAKE_M, Math.max(this.shakeM, amplitudeM));
  }

  /** Advances the easing by real time. `followed` is where the followed body is drawn, if there is one. */
  update(time: FrameTime, followed?: Vec3): void {
    this.fadeShake(time);
    if (this.isZooming) this.easeZoom(time);
    if (followed) this.centreOn(followed);
    else if (!this.isOnGround) this.settleOnGround(time);
  }

  private centreOn({ x, y, z }: Vec3): void {
    this.target.x = x;
    this.target.y = y;
    this.target.z = z;
    this.refresh();
  }

  private slide(): void {
    const { right, target, shiftCss } = this;
    const rightM = shiftCss.x / this.cssPerM;
    const aheadM = shiftCss.y / this.cssPerM / this.forward.y;
    target.x += right.x * rightM + right.z * aheadM;
    target.z += right.z * rightM - right.x * aheadM;
    this.refresh();
  }

  /** It runs in every frame, shaken or not, so that it has been compiled by the first blast. */
  private fadeShake({ elapsedS }: FrameTime): void {
    this.shakeS += elapsedS;
    this.shakeM *= (this.shakeM < 0.02 ? 0 : 1) * Math.exp(-SHAKE_FADE_PER_S * elapsedS);
    this.snapToTexels();
  }

  /** Slides the target along the line of sight, so that turns pivot on the ground. The picture stays still. */
  private settleOnGround({ elapsedS }: FrameTime): void {
    const { target, forward } = this;
    const share = 1 - Math.exp(-HEIGHT_EASE_PER_S * elapsedS);
    const aheadM = ((this.underfoot.y - target.y) * share * 0.5) / forward.y;
    target.x += forward.x * aheadM;
    target.y += forward.y * aheadM;
    target.z += forward.z * aheadM;
    this.refresh();
  }

  private easeZoom({ elapsedS }: FrameTime): void {
    this.zoomIdleS += elapsedS;
    const resting = this.zoomIdleS > ZOOM_REST_AFTER_S;
    const texelPx = this.wantedZoom * this.pixelRatio;
    if (resting && this.pixelate && texelPx > this.smallestTexelPx) {
      this.wantedZoom = Math.min(Math.round(texelPx), Math.floor(MAX_ZOOM * this.pixelRatio)) / this.pixelRatio;
    }
    const gap = Math.log(this.wantedZoom / this.zoom);
    const arrived = Math.abs(gap) < 0.002;
    this.zoomAboutAnchor(
      arrived ? this.wantedZoom : this.wantedZoom / Math.exp(gap * Math.exp(-ZOOM_EASE_PER_S * elapsedS)),
    );
    if (arrived && resting) this.isZooming = false;
  }

  private zoomAboutAnchor(zoom: number): void {
    const share = 1 - this.zoom / zoom;
    this.shiftCss.x = (this.anchor.x - this.widthCss / 2) * share;
    this.shiftCss.y = (this.anchor.y - this.heightCss / 2) * share;
    this.zoom = zoom;
    this.slide();
  }
}
