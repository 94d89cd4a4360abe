import { VERTEX_WORDS } from '../scene/description.ts';
import type { Attribute, Device } from './device.ts';
import type { QuadIndices } from './quad-indices.ts';

const LAYOUT: readonly Attribute[] = [
  { size: 3, type: 'float' },
  { size: 4, type: 'byte', normalised: true },
  { size: 4, type: 'unsignedByte' },
];

type Store = { buffer: WebGLBuffer; array: WebGLVertexArrayObject; bytes: number };

/**
 * The vertices of all the tiles in view, end to end, so that they take one draw call.
 * When the tiles change, those that stay are copied to a second buffer without leaving the GPU, a run at a time.
 */
export class SceneryBatch {
  vertexCount = 0;
  private readonly device: Device;
  private front: Store;
  private back: Store;
  /** What the front buffer holds, in order. */
  private held: readonly Uint32Array[] = [];

  constructor(device: Device, indices: QuadIndices) {
    this.device = device;
    const createStore = (): Store => {
      const store = { buffer: device.buffer(), array: device.vertexArray(), bytes: 0 };
      device.attributes(store.buffer, 0, LAYOUT);
      indices.attach();
      return store;
    };
    this.front = createStore();
    this.back = createStore();
  }

  get array(): WebGLVertexArrayObject {
    return this.front.array;
  }

  set(pieces: readonly Uint32Array[]): void {
    const { gl } = this.device;
    const { front, back } = this;
    const bytes = pieces.reduce((sum, piece) => sum + piece.byteLength, 0);
    gl.bindBuffer(gl.COPY_READ_BUFFER, front.buffer);
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, back.buffer);
    if (bytes > back.bytes) {
      back.bytes = Math.ceil(bytes * 1.5);
      gl.bufferData(gl.COPY_WRITE_BUFFER, back.bytes, gl.DYNAMIC_DRAW);
    }

    const wanted = new Set(pieces);
    const kept = this.held.filter((piece) => wanted.has(piece));
    let offset = this.copyKept(wanted);
    for (const piece of kept) wanted.delete(piece);
    for (const piece of wanted) {
      if (piece.length > 0) gl.bufferSubData(gl.COPY_WRITE_BUFFER, offset, piece);
      this.device.uploadBytes += piece.byteLength;
      offset += piece.byteLength;
    }
    this.held = [...kept, ...wanted];
    this.front = back;
    this.back = front;
    this.vertexCount = bytes / 4 / VERTEX_WORDS;
  }

  /** Returns the bytes that it has copied. */
  private copyKept(wanted: ReadonlySet<Uint32Array>): number {
    const { gl } = this.device;
    let from = 0;
    let to = 0;
    let run = 0;
    const endRun = (gap: number): void => {
      if (run > 0) gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, from, to, run);
      from += run + gap;
      to += run;
      run = 0;
    };
    for (const piece of this.held) {
      if (wanted.has(piece)) run += piece.byteLength;
      else endRun(piece.byteLength);
    }
    endRun(0);
    return to;
  }
}
