import type { ShaderSource } from '../scene/glsl/common.ts';
import { HEADER, TEXTURE_UNITS } from './shaders/common.ts';

/** A vertex attribute: how many components, of what type, and whether bytes stand for fractions. */
export type Attribute = { size: number; type: 'float' | 'byte' | 'unsignedByte'; normalised?: boolean };

export const VEC4: Attribute = { size: 4, type: 'float' };

const ATTRIBUTE_TYPES = {
  float: { code: 'FLOAT', bytes: 4 },
  byte: { code: 'BYTE', bytes: 1 },
  unsignedByte: { code: 'UNSIGNED_BYTE', bytes: 1 },
} as const;

/** Owns every object made on one life of a context, and counts what is drawn. */
export class Device {
  readonly gl: WebGL2RenderingContext;
  drawCalls = 0;
  triangles = 0;
  uploadBytes = 0;
  private readonly disposers = new Map<object, () => void>();

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
  }

  get objectCount(): number {
    return this.disposers.size;
  }

  buffer(): WebGLBuffer {
    return this.own(this.gl.createBuffer(), (buffer) => this.gl.deleteBuffer(buffer));
  }

  /** A new vertex array, left bound. */
  vertexArray(): WebGLVertexArrayObject {
    const array = this.own(this.gl.createVertexArray(), (made) => this.gl.deleteVertexArray(made));
    this.gl.bindVertexArray(array);
    return array;
  }

  framebuffer(): WebGLFramebuffer {
    return this.own(this.gl.createFramebuffer(), (made) => this.gl.deleteFramebuffer(made));
  }

  own<T extends object>(made: T, dispose: (made: T) => void): T {
    this.disposers.set(made, () => dispose(made));
    return made;
  }

  release(made: object): void {
    this.disposers.get(made)?.();
    this.disposers.delete(made);
  }

  dispose(): void {
    for (const made of this.disposers.keys()) this.release(made);
  }

  /** Links all the programs at once, so that a driver can compile them side by side. */
  programs<Name extends string>(sources: Record<Name, ShaderSource>): Record<Name, WebGLProgram> {
    const started = Object.entries<ShaderSource>(sources).map(([key, source]) => ({
      key,
      source,
      program: this.link(source),
    }));
    for (const { source, program } of started) this.finishLink(program, source.name);
    return Object.fromEntries(started.map(({ key, program }) => [key, program])) as Record<Name, WebGLProgram>;
  }

  /** Feeds interleaved attributes, from `firstLocation` on, to the bound vertex array. */
  attributes(buffer: WebGLBuffer, firstLocation: number, layout: readonly Attribute[], perInstance = false): void {
    const { gl } = this;
    const stride = layout.reduce((bytes, { size, type }) => bytes + size * ATTRIBUTE_TYPES[type].bytes, 0);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    let offset = 0;
    layout.forEach(({ size, type, normalised = false }, i) => {
      gl.enableVertexAttribArray(firstLocation + i);
      gl.vertexAttribPointer(firstLocation + i, size, gl[ATTRIBUTE_TYPES[type].code], normalised, stride, offset);
      gl.vertexAttribDivisor(firstLocation + i, Number(perInstance));
      offset += size * ATTRIBUTE_TYPES[type].bytes;
    });
  }

  fill(buffer: WebGLBuffer, data: ArrayBufferView, target: GLenum = this.gl.ARRAY_BUFFER): void {
    this.gl.bindBuffer(target, buffer);
    this.gl.bufferData(target, data, this.gl.STATIC_DRAW);
    this.uploadBytes += data.byteLength;
  }

  /** Replaces a buffer's contents with the first `length` floats. */
  stream(buffer: WebGLBuffer, data: Float32Array, length: number, target: GLenum = this.gl.ARRAY_BUFFER): void {
    if (length === 0) return;
    this.gl.bindBuffer(target, buffer);
    this.gl.bufferData(target, data, this.gl.STREAM_DRAW, 0, length);
    this.uploadBytes += length * Float32Array.BYTES_PER_ELEMENT;
  }

  drawIndexed(array: WebGLVertexArrayObject, indexCount: number, type: GLenum, instances = 1): void {
    if (this.begin(array, (indexCount / 3) * instances)) {
      this.gl.drawElementsInstanced(this.gl.TRIANGLES, indexCount, type, 0, instances);
    }
  }

  /** One quad an instance, with corners that the vertex shader makes. */
  drawQuads(array: WebGLVertexArrayObject, instances: number): void {
    if (this.begin(array, instances * 2)) this.gl.drawArraysInstanced(this.gl.TRIANGLE_STRIP, 0, 4, instances);
  }

  /** A point counts as the two triangles that some GPUs make of it. */
  drawPoints(array: WebGLVertexArrayObject, count: number): void {
    if (this.begin(array, count * 2)) this.gl.drawArrays(this.gl.POINTS, 0, count);
  }

  drawFullScreen(): void {
    this.begin(null, 1);
    this.gl.drawArrays(this.gl.TRIANGLES, 0, 3);
  }

  private begin(array: WebGLVertexArrayObject | null, triangles: number): boolean {
    if (triangles === 0) return false;
    this.gl.bindVertexArray(array);
    this.drawCalls++;
    this.triangles += triangles;
    return true;
  }

  private link({ vertex, fragment }: ShaderSource): WebGLProgram {
    const { gl } = this;
    const program = this.own(gl.createProgram(), (made) => gl.deleteProgram(made));
    for (const [stage, text] of [
      [gl.VERTEX_SHADER, vertex],
      [gl.FRAGMENT_SHADER, fragment],
    ] as const) {
      const shader = gl.createShader(stage);
      if (!shader) break;
      gl.shaderSource(shader, HEADER + text);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    return program;
  }

  private finishLink(program: WebGLProgram, name: string): void {
    const { gl } = this;
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      if (gl.isContextLost()) return;
      const logs = (gl.getAttachedShaders(program) ?? []).map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`The ${name} shader did not link: ${gl.getProgramInfoLog(program)} ${logs.join(' ')}`);
    }
    gl.useProgram(program);
    gl.uniformBlockBinding(program, gl.getUniformBlockIndex(program, 'View'), 0);
    for (const [sampler, unit] of Object.entries(TEXTURE_UNITS)) {
      gl.uniform1i(gl.getUniformLocation(program, sampler), unit);
    }
  }
}
