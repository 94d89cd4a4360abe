import { VERTEX_WORDS, type StaticMesh } from '../scene/description.ts';
import { List } from '../scene/list.ts';
import type { Attribute, Device } from './device.ts';
import type { QuadIndices } from './quad-indices.ts';

const LAYOUT: readonly Attribute[] = [
  { size: 3, type: 'float' },
  { size: 4, type: 'byte', normalised: true },
  { size: 4, type: 'unsignedByte' },
];

type Part = 'quads' | 'sprites';
type Store = { buffer: WebGLBuffer; array: WebGLVertexArrayObject; bytes: number };

/**
 * The vertices of all the tiles in view, end to end, so that they take one draw call.
 * When the tiles change, those that stay are copied to a second buffer without leaving the GPU, a run at a time.
 */
export class SceneryBatch {
  vertexCount = 0;
  private readonly device: Device;
  private readonly part: Part;
  private front: Store;
  private back: Store;
  /** What the front buffer holds, in order. */
  private readonly held = new List<StaticMesh>();

  constructor(device: Device, indices: QuadIndices, part: Part) {
    this.part = part;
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

  set(tiles: List<StaticMesh>): void {
    const { gl } = this.device;
    const { front, back, held } = this;
    let bytes = 0;
    for (let i = 0; i < tiles.count; i++) bytes += this.pieceOf(tiles.items[i]).byteLength;
    gl.bindBuffer(gl.COPY_READ_BUFFER, front.buffer);
    gl.bindBuffer(gl.COPY_WRITE_BUFFER, back.buffer);
    if (bytes > back.bytes) {
      back.bytes = Math.ceil(bytes * 1.5);
      gl.bufferData(gl.COPY_WRITE_BUFFER, back.bytes, gl.DYNAMIC_DRAW);
    }

    let offset = this.copyKept(tiles);
    for (let i = 0; i < tiles.count; i++) {
      if (held.has(tiles.items[i])) continue;
      const piece = this.pieceOf(tiles.items[i]);
      if (piece.length > 0) gl.bufferSubData(gl.COPY_WRITE_BUFFER, offset, piece);
      this.device.uploadBytes += piece.byteLength;
      offset += piece.byteLength;
      held.add(tiles.items[i]);
    }
    held.release();
    this.front = back;
    this.back = front;
    this.vertexCount = bytes / 4 / VERTEX_WORDS;
  }

  private pieceOf({ quads, sprites }: StaticMesh): Uint32Array {
    return this.part === 'quads' ? quads : sprites;
  }

  /** Leaves only the wanted tiles in `held`, and returns the bytes that it has copied. */
  private copyKept(wanted: List<StaticMesh>): number {
    const { held } = this;
    const { items, count } = held;
    let from = 0;
    let to = 0;
    let run = 0;
    held.count = 0;
    for (let i = 0; i < count; i++) {
      const { byteLength } = this.pieceOf(items[i]);
      if (wanted.has(items[i])) {
        held.add(items[i]);
        run += byteLength;
        continue;
      }
      this.copyRun(from, to, run);
      from += run + byteLength;
      to += run;
      run = 0;
    }
    this.copyRun(from, to, run);
    return to + run;
  }

  private copyRun(from: number, to: number, bytes: number): void {
    const { gl } = this.device;
    if (bytes > 0) gl.copyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, from, to, bytes);
  }
}
