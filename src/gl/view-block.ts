import type { Frame, Grade, Vec3 } from '../scene/description.ts';
import { groundStep, MAP_BASE_M } from '../scene/ground/patches.ts';
import type { ShadowFit } from '../scene/shadow-fit.ts';
import type { Device } from './device.ts';

const FLOATS = 16 * 4;

/** The `View` uniform block that every shader reads, written once a frame in the order that it is declared. */
export class ViewBlock {
  private readonly device: Device;
  private readonly buffer: WebGLBuffer;
  private readonly data = new Float32Array(FLOATS);
  private at = 0;

  constructor(device: Device) {
    this.device = device;
    this.buffer = device.buffer();
    device.gl.bindBufferBase(device.gl.UNIFORM_BUFFER, 0, this.buffer);
  }

  write(frame: Frame, shadow: ShadowFit): void {
    const { camera, light, ground, shadowSize } = frame;
    const { gl } = this.device;

    this.at = 0;
    this.vector(camera.centre, 1, camera.density);
    this.vector(camera.right, 1, frame.timeS);
    this.vector(camera.up, 1, light.darkness);
    this.vector(camera.forward, 1, camera.depthRangeM);
    this.vector(light.sun, 1, Number(frame.outline));
    this.row(camera.bufferWidth, camera.bufferHeight, camera.centreTexel.x, camera.centreTexel.y);
    this.row(camera.remainder.x, camera.remainder.y, gl.drawingBufferWidth, gl.drawingBufferHeight);
    const shadowTexelM = shadowSize === 0 ? 0 : (2 * shadow.halfSideM) / shadowSize;
    this.row(camera.texelPx, ground.terrain.sizeM, frame.fog?.sizeM ?? 0, shadowTexelM);
    this.row(groundStep(camera), ground.lowY - MAP_BASE_M, frame.lamps.count, 0);

    this.vector(shadow.right, 1 / shadow.halfSideM, -shadow.middle.x / shadow.halfSideM);
    this.vector(shadow.up, 1 / shadow.halfSideM, -shadow.middle.y / shadow.halfSideM);
    this.vector(light.sun, -1 / shadow.halfDepthM, shadow.middle.z / shadow.halfDepthM);
    this.grade(light.world);
    this.grade(light.units);

    this.device.stream(this.buffer, this.data, FLOATS, gl.UNIFORM_BUFFER);
  }

  private grade({ multiply, saturation, add, power }: Grade): void {
    this.row(multiply[0], multiply[1], multiply[2], saturation);
    this.row(add[0], add[1], add[2], power);
  }

  private vector({ x, y, z }: Vec3, scale: number, last: number): void {
    this.row(x * scale, y * scale, z * scale, last);
  }

  private row(x: number, y: number, z: number, w: number): void {
    this.data[this.at++] = x;
    this.data[this.at++] = y;
    this.data[this.at++] = z;
    this.data[this.at++] = w;
  }
}
