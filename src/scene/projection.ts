import { clamp, radians } from '../core/base/math.ts';
import type { Terrain } from '../core/terrain/terrain.ts';
import type { Vec3 } from './description.ts';
import { Plumb } from './plumb.ts';
import { Ball, NO_FRACTION, Vector } from './vector.ts';

/** CSS pixels from the top left of the canvas. */
export type ScreenPoint = { x: number; y: number };

export const DEFAULT_VIEW = { zoom: 1, yaw: radians(40), pitch: radians(35), texelsPerM: 8 } as const;
const PITCH_LIMITS = { low: radians(20), high: radians(85) } as const;
export const MAX_ZOOM = 8;
/** Below this many texels a metre, symbols stand in for units. */
const SYMBOLS_BELOW_DENSITY = 2;

/** As the view widens, men shrink less than the land, or they would be a few texels with no shape. */
export const MAN_SCALE = { fromCssPerM: 16, power: 0.4, most: 1.6 } as const;

const SMALLEST_TEXEL_CSS = 2;
const FULL_DETAIL_AREA_CSS = 3_400_000;
/** Leaves room for the HUD round the whole map. */
const WIDEST_VIEW_MARGIN = 1.15;
/** Unprojection searches this far above and below the target. */
const RELIEF_M = 160;
/** A depth buffer holds things this far above and below it. */
const DEPTH_RELIEF_M = 250;

/** The texels that a buffer needs to span so many device pixels. */
export function texelsAcross(lengthPx: number, texelPx: number): number {
  return 2 * Math.ceil(lengthPx / texelPx / 2) + 2;
}

/** An orthographic view that draws on a grid of texels fixed to the world, so that panning never shimmers. */
export class Projection {
  /** The ground point in the middle of the screen. Set x and z through the camera's `jumpTo`. */
  readonly target = new Vector();
  /** The heading that the camera looks along. */
  yaw: number = DEFAULT_VIEW.yaw;
  pitch: number = DEFAULT_VIEW.pitch;
  /** CSS pixels a texel at full density. */
  zoom: number = DEFAULT_VIEW.zoom;
  /** Full density. */
  texelsPerM: number = DEFAULT_VIEW.texelsPerM;
  /** False draws at the screen's own resolution. */
  pixelate = true;
  /** The id of the body that the scene keeps in the middle. Panning and jumping clear it. */
  following: number | null = null;

  widthCss = 1280;
  heightCss = 720;
  pixelRatio = 1;

  // All that follows is derived by `refresh`.
  /** Rises whenever the view may have changed. */
  version = 0;
  readonly right = new Vector();
  readonly up = new Vector();
  readonly forward = new Vector();
  cssPerM = 1;
  /** The zoom at which the whole map fits, however it is turned. */
  minZoom = NO_FRACTION;
  showsSymbols = false;
  /** How fine a level of detail the view calls for, in texels a metre. A very large screen lowers it. */
  detail = NO_FRACTION;
  /** How far a depth buffer must reach before and beyond the centre. */
  depthRangeM = NO_FRACTION;
  /** Texels a metre now. */
  density = 1;
  /** How much larger than their models men are drawn. */
  manScale = 1;
  /** Device pixels a texel. */
  texelPx = 1;
  /** The same when zoomed out, which sets the largest that the buffer gets. */
  smallestTexelPx = 1;
  /** The canvas's size in device pixels. */
  widthPx = 1;
  heightPx = 1;
  /** The small buffer's size in texels: even, and a little larger than the screen. */
  bufferWidth = 2;
  bufferHeight = 2;
  /** The point in the middle of the buffer: the target, moved to a whole texel. */
  readonly centre = new Vector();
  /** That texel, counted right and up from the map's centre. */
  readonly centreTexel = new Vector();
  /** How many texels right and up of the buffer's middle the screen's middle lies. */
  readonly remainder = new Vector();

  readonly terrain: Terrain;
  private readonly plumb: Plumb;
  /** The surface under the target, and whether the target rests on it. */
  protected readonly underfoot: Plumb;
  protected isOnGround = true;
  /** The screen's middle along `right` and `up`, and half its width and height, all in metres. */
  private readonly middleM = new Vector();
  private readonly halfM = new Vector();
  private readonly ball = new Ball();
  protected shakeM = NO_FRACTION;
  protected shakeS = NO_FRACTION;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.plumb = new Plumb(terrain);
    this.underfoot = new Plumb(terrain);
  }

  resize(widthCss: number, heightCss: number, pixelRatio: number): void {
    this.widthCss = Math.max(1, widthCss);
    this.heightCss = Math.max(1, heightCss);
    this.pixelRatio = pixelRatio;
    this.refresh();
  }

  /** Derives the axes and the texel grid. Every method calls it; call it after setting a field yourself. */
  refresh(): void {
    this.version++;
    this.keepWithinLimits();
    const { right, up, forward, target, underfoot } = this;
    underfoot.x = target.x;
    underfoot.z = target.z;
    this.isOnGround = Math.abs(underfoot.toSurface().y - target.y) < 0.05;

    const rise = Math.sin(this.pitch);
    const run = Math.cos(this.pitch);
    right.x = Math.cos(this.yaw);
    right.z = Math.sin(this.yaw);
    up.x = right.z * rise;
    up.y = run;
    up.z = -right.x * rise;
    forward.x = right.z * run;
    forward.y = -rise;
    forward.z = -right.x * run;

    this.deriveScales();
    this.middleM.x = target.x * right.x + target.z * right.z;
    this.middleM.y = target.x * up.x + target.y * up.y + target.z * up.z;
    this.halfM.x = this.widthCss / 2 / this.cssPerM;
    this.halfM.y = this.heightCss / 2 / this.cssPerM;
    this.snapToTexels();
  }

  /** The wider the view, the nearer the middle it is held, so that the widest one frames the map. */
  private keepWithinLimits(): void {
    const { target, terrain } = this;
    this.pitch = clamp(this.pitch, PITCH_LIMITS.low, PITCH_LIMITS.high);
    const widestM = terrain.sizeM * Math.SQRT2 * WIDEST_VIEW_MARGIN;
    const leastCssPerM = Math.min(this.widthCss, this.heightCss / Math.sin(this.pitch)) / widestM;
    this.minZoom = Math.min(DEFAULT_VIEW.zoom / 2, leastCssPerM / this.texelsPerM);
    this.zoom = clamp(this.zoom, this.minZoom, MAX_ZOOM);

    const half = (terrain.sizeM / 2) * Math.max(0, 1 - (this.minZoom / this.zoom) ** 4);
    target.x = clamp(target.x, -half, half);
    target.z = clamp(target.z, -half, half);
  }

  private deriveScales(): void {
    const { widthCss, heightCss, pixelRatio } = this;
    const cssPerM = (this.cssPerM = this.zoom * this.texelsPerM);
    const rise = -this.forward.y;
    const groundAreaCss = (widthCss * heightCss) / rise;
    this.showsSymbols = cssPerM < SYMBOLS_BELOW_DENSITY * SMALLEST_TEXEL_CSS;
    this.detail = (cssPerM / SMALLEST_TEXEL_CSS) * Math.min(1, Math.sqrt(FULL_DETAIL_AREA_CSS / groundAreaCss));
    this.depthRangeM = (heightCss / cssPerM / 2 + DEPTH_RELIEF_M) / rise;
    this.manScale = clamp((MAN_SCALE.fromCssPerM / cssPerM) ** MAN_SCALE.power, 1, MAN_SCALE.most);

    this.widthPx = Math.max(1, Math.round(widthCss * pixelRatio));
    this.heightPx = Math.max(1, Math.round(heightCss * pixelRatio));
    this.smallestTexelPx = this.pixelate ? Math.max(1, Math.round(SMALLEST_TEXEL_CSS * pixelRatio)) : 1;
    this.texelPx = this.pixelate ? Math.max(this.smallestTexelPx, this.zoom * pixelRatio) : 1;
    this.density = (cssPerM * pixelRatio) / this.texelPx;
    this.bufferWidth = texelsAcross(this.widthPx, this.texelPx);
    this.bufferHeight = texelsAcross(this.heightPx, this.texelPx);
  }

  protected snapToTexels(): void {
    const { right, up, target, centre } = this;
    const across = this.middleM.x * this.density;
    const above = this.middleM.y * this.density;
    const shaken = this.shakeM * this.density;
    this.centreTexel.x = Math.round(across) + Math.round(shaken * Math.sin(this.shakeS * 71));
    this.centreTexel.y = Math.round(above) + Math.round(shaken * Math.cos(this.shakeS * 53));
    // A followed body snaps to whole texels too, and would tremble against a screen that did not.
    this.remainder.x = this.following === null ? across - Math.round(across) : 0;
    this.remainder.y = this.following === null ? above - Math.round(above) : 0;

    const rightM = (this.centreTexel.x - across) / this.density;
    const upM = (this.centreTexel.y - above) / this.density;
    centre.x = target.x + right.x * rightM + up.x * upM;
    centre.y = target.y + up.y * upM;
    centre.z = target.z + right.z * rightM + up.z * upM;
  }

  project(x: number, y: number, z: number, out: ScreenPoint = { x: 0, y: 0 }): ScreenPoint {
    const { ball } = this;
    ball.x = x;
    ball.y = y;
    ball.z = z;
    return this.projectPoint(ball, out);
  }

  projectPoint({ x, y, z }: Vec3, out: ScreenPoint): ScreenPoint {
    const { right, up, target } = this;
    const dx = x - target.x;
    const dz = z - target.z;
    out.x = this.widthCss / 2 + (dx * right.x + dz * right.z) * this.cssPerM;
    out.y = this.heightCss / 2 - (dx * up.x + (y - target.y) * up.y + dz * up.z) * this.cssPerM;
    return out;
  }

  /** Whether any of a ball is on the screen. */
  seesBall({ x, y, z, radiusM }: Ball): boolean {
    const { right, up, middleM, halfM } = this;
    return (
      Math.abs(x * right.x + z * right.z - middleM.x) < halfM.x + radiusM &&
      Math.abs(x * up.x + y * up.y + z * up.z - middleM.y) < halfM.y + radiusM
    );
  }

  sees(x: number, y: number, z: number, radiusM: number): boolean {
    const { ball } = this;
    ball.x = x;
    ball.y = y;
    ball.z = z;
    ball.radiusM = radiusM;
    return this.seesBall(ball);
  }

  /** Whether any of an upright, square box may be on the screen. */
  seesBox(middle: Vec3, halfSideM: number, halfHeightM: number): boolean {
    const { right, up, target } = this;
    const dx = middle.x - target.x;
    const dz = middle.z - target.z;
    const reachM = halfSideM * (Math.abs(right.x) + Math.abs(right.z));
    const aboveM = dx * up.x + (middle.y - target.y) * up.y + dz * up.z;
    return (
      Math.abs(dx * right.x + dz * right.z) < this.halfM.x + reachM &&
      Math.abs(aboveM) < this.halfM.y - reachM * this.forward.y + halfHeightM * up.y
    );
  }

  /** The point at height `y` under a screen point. */
  unprojectAt(xCss: number, yCss: number, y: number, out: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
    const { right, up, forward, target } = this;
    const rightM = (xCss - this.widthCss / 2) / this.cssPerM;
    const upM = (this.heightCss / 2 - yCss) / this.cssPerM;
    const aheadM = (y - target.y - up.y * upM) / forward.y;
    out.x = target.x + right.x * rightM + up.x * upM + forward.x * aheadM;
    out.y = y;
    out.z = target.z + right.z * rightM + up.z * upM + forward.z * aheadM;
    return out;
  }

  /** The first ground, deck or water under a screen point. It may lie off the map. */
  unproject(xCss: number, yCss: number, out: Vec3 = { x: 0, y: 0, z: 0 }): Vec3 {
    const { plumb, forward, target } = this;
    this.unprojectAt(xCss, yCss, target.y + RELIEF_M, out);
    for (let stepM = 1; stepM > 0.002 && out.y > target.y - RELIEF_M;) {
      plumb.x = out.x - (forward.x * stepM) / forward.y;
      plumb.z = out.z - (forward.z * stepM) / forward.y;
      if (out.y - stepM > plumb.toSurface().y) {
        out.x = plumb.x;
        out.y -= stepM;
        out.z = plumb.z;
      } else {
        stepM /= 2;
      }
    }
    return out;
  }

  /** The top of the ground, deck or water. */
  surfaceY(x: number, z: number): number {
    this.plumb.x = x;
    this.plumb.z = z;
    return this.plumb.toSurface().y;
  }
}
