import type { Device } from './device.ts';

const CORNERS = [0, 1, 2, 0, 2, 3];

/** One index buffer that turns any list of quads into triangles. */
export class QuadIndices {
  private readonly device: Device;
  private readonly buffer: WebGLBuffer;
  private capacity = 0;

  constructor(device: Device) {
    this.device = device;
    this.buffer = device.buffer();
  }

  /** Attaches the indices to the bound vertex array. */
  attach(): void {
    this.device.gl.bindBuffer(this.device.gl.ELEMENT_ARRAY_BUFFER, this.buffer);
  }

  draw(array: WebGLVertexArrayObject, quads: number): void {
    const { device } = this;
    if (quads > this.capacity) {
      this.capacity = Math.max(1 << 16, quads * 2);
      const indices = new Uint32Array(this.capacity * 6);
      for (let quad = 0; quad < this.capacity; quad++) {
        for (let i = 0; i < 6; i++) indices[quad * 6 + i] = quad * 4 + CORNERS[i];
      }
      device.gl.bindVertexArray(array);
      device.fill(this.buffer, indices, device.gl.ELEMENT_ARRAY_BUFFER);
    }
    device.drawIndexed(array, quads * 6, device.gl.UNSIGNED_INT);
  }
}
