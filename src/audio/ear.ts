import { clamp, type Point } from '../core/base/math.ts';
import type { Camera } from '../scene/camera.ts';

/** How a sound reaches the listener. `pan` runs from -1, left, to 1; `echo` is the share sent to the reverb. */
export type Placing = { gain: number; pan: number; cutoffHz: number; echo: number };

export type Viewpoint = Pick<Camera, 'target' | 'right' | 'widthCss' | 'cssPerM'>;

const CLEAR_HZ = 15_000;
export const CENTRED: Placing = { gain: 1, pan: 0, cutoffHz: CLEAR_HZ, echo: 0.1 };

/** The ear hangs over the camera's target at this share of the view's half width, within limits. */
const HEIGHT = { share: 0.22, lowestM: 6, highestM: 95 } as const;
const NARROWEST_STAGE_M = 25;
const WIDEST_PAN = 0.85;
/** Air and ground have taken the top octave by this distance. */
const DULL_AT_M = 55;
const ECHO = { near: 0.16, far: 0.8, farM: 260 } as const;

/** Listens from above the point that the camera looks at. */
export class Ear {
  readonly camera: Viewpoint;

  constructor(camera: Viewpoint) {
    this.camera = camera;
  }

  distanceM({ x, z }: Point): number {
    const { target } = this.camera;
    const heightM = clamp(this.halfWidthM * HEIGHT.share, HEIGHT.lowestM, HEIGHT.highestM);
    return Math.sqrt((x - target.x) ** 2 + (z - target.z) ** 2 + heightM ** 2);
  }

  gainAt(at: Point, reachM: number): number {
    return (1 + (this.distanceM(at) / reachM) ** 2) ** -0.8;
  }

  place(at: Point, reachM: number, out: Placing = { ...CENTRED }): Placing {
    const { target, right } = this.camera;
    const distanceM = this.distanceM(at);
    const rightM = (at.x - target.x) * right.x + (at.z - target.z) * right.z;
    out.gain = this.gainAt(at, reachM);
    out.pan = WIDEST_PAN * clamp(rightM / Math.max(NARROWEST_STAGE_M, this.halfWidthM), -1, 1);
    out.cutoffHz = CLEAR_HZ / (1 + (distanceM / DULL_AT_M) ** 1.7);
    out.echo = Math.min(ECHO.far, ECHO.near + distanceM / ECHO.farM);
    return out;
  }

  private get halfWidthM(): number {
    return this.camera.widthCss / this.camera.cssPerM / 2;
  }
}
