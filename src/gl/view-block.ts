import type { Frame, Vec3 } from '../scene/description.ts';
import { groundStep, MAP_BASE_M } from '../scene/ground/patches.ts';
import type { ShadowFit } from '../scene/shadow-fit.ts';
import type { Device } from './device.ts';

const FLOATS = 16 * 4;
const SHADOW_AT = 9 * 4;
const GRADES_AT = 12 * 4;

/** The `View` uniform block that every shader reads, written once a frame in the order that it is declared. */
export class ViewBlock {
  private readonly device: Device;
  private readonly buffer: WebGLBuffer;
  private readonly data = new Float32Array(FLOATS);

  constructor(device: Device) {
    this.device = device;
    this.buffer = device.buffer();
    device.gl.bindBufferBase(device.gl.UNIFORM_BUFFER, 0, this.buffer);
  }

  write(frame: Frame, shadow: ShadowFit): void {
    const { camera, light, ground, shadowSize } = frame;
    const { gl } = this.device;
    const { data } = this;

    // The figures are stored here, and not passed to a method, which would make garbage of each.
    data[this.vector(0, camera.centre)] = camera.density;
    data[this.vector(1, camera.right)] = frame.timeS;
    data[this.vector(2, camera.up)] = light.darkness;
    data[this.vector(3, camera.forward)] = camera.depthRangeM;
    data[this.vector(4, light.sun)] = Number(frame.outline);

    let at = 5 * 4;
    data[at++] = camera.bufferWidth;
    data[at++] = camera.bufferHeight;
    data[at++] = camera.centreTexel.x;
    data[at++] = camera.centreTexel.y;
    data[at++] = camera.remainder.x;
    data[at++] = camera.remainder.y;
    data[at++] = gl.drawingBufferWidth;
    data[at++] = gl.drawingBufferHeight;
    data[at++] = camera.texelPx;
    data[at++] = ground.terrain.sizeM;
    data[at++] = frame.fog?.sizeM ?? 0;
    data[at++] = shadowSize === 0 ? 0 : (2 * shadow.halfSideM) / shadowSize;
    data[at++] = groundStep(camera);
    data[at++] = ground.lowY - MAP_BASE_M;
    data[at++] = frame.lamps.count;
    data[at] = camera.manScale;

    data.set(shadow.toBox, SHADOW_AT);
    data.set(light.grades, GRADES_AT);
    this.device.stream(this.buffer, data, FLOATS, gl.UNIFORM_BUFFER);
  }

  /** Fills the first three floats of a row, and returns the place of the fourth. */
  private vector(row: number, { x, y, z }: Vec3): number {
    this.data[row * 4] = x;
    this.data[row * 4 + 1] = y;
    this.data[row * 4 + 2] = z;
    return row * 4 + 3;
  }
}
