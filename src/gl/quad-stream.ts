import type { Records } from '../scene/records.ts';
import { VEC4, type Device } from './device.ts';

/** Draws a frame's records as one quad each: particles, stains, lamps or marks. */
export class QuadStream {
  private readonly device: Device;
  private readonly program: WebGLProgram;
  private readonly buffer: WebGLBuffer;
  private readonly array: WebGLVertexArrayObject;

  constructor(device: Device, program: WebGLProgram, floats: number) {
    this.device = device;
    this.program = program;
    this.buffer = device.buffer();
    this.array = device.vertexArray();
    device.attributes(this.buffer, 0, Array<typeof VEC4>(floats / 4).fill(VEC4), true);
  }

  draw(records: Records): void {
    if (records.count === 0) return;
    this.device.gl.useProgram(this.program);
    this.device.stream(this.buffer, records.data, records.count * records.stride);
    this.device.drawQuads(this.array, records.count);
  }
}
