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
 * When the tiles change, those that stay are copied to a second buffer without leaving the GPU.
 */
export class SceneryBatch {
  vertexCount = 0;
  private readonly device: Device;
  private front: Store;
  private back: Store;
  private offsets = new Map<Uint32Array, number>();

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

    const offsets = new Map<Uint32Array, number>();
    let offset = 0;
    for (const piece of pieces) {
      if (piece.length === 0) continue;
      const held = this.offsets.get(piece);
      if (held === undefined) {
        gl.bufferSubData(gl.COPY_WRITE_BUFFER, offset, piece);
        this.device.uploadBytes += piece.byteLength;
      } else {
        gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, held, offset, piece.byteLength);
      }
      offsets.set(piece, offset);
      offset += piece.byteLength;
    }
    this.offsets = offsets;
    this.front = back;
    this.back = front;
    this.vertexCount = bytes / 4 / VERTEX_WORDS;
  }
}
