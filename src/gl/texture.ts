import type { Device } from './device.ts';
import { TEXTURE_UNITS } from './shaders/common.ts';

type Sampler = keyof typeof TEXTURE_UNITS;

/** Internal format, layout and type by name, since a browser without WebGL2 has no such constants; texel bytes. */
const TEXTURE_FORMATS = {
  r8: ['R8', 'RED', 'UNSIGNED_BYTE', 1],
  rg8: ['RG8', 'RG', 'UNSIGNED_BYTE', 2],
  rgba8: ['RGBA8', 'RGBA', 'UNSIGNED_BYTE', 4],
  r32f: ['R32F', 'RED', 'FLOAT', 4],
  rgba32f: ['RGBA32F', 'RGBA', 'FLOAT', 16],
  depthAndStencil: ['DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8', 4],
  shadow: ['DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT', 2],
} as const;

type TextureFormat = keyof typeof TEXTURE_FORMATS;
type TextureOptions = { smooth?: boolean; repeat?: boolean };

/** A texture that stays bound to its sampler's unit, and is reallocated only when its size changes. */
export class Texture {
  readonly handle: WebGLTexture;
  readonly format: TextureFormat;
  width = 0;
  height = 0;
  private readonly device: Device;
  private readonly unit: number;

  constructor(device: Device, sampler: Sampler, format: TextureFormat, { smooth, repeat }: TextureOptions = {}) {
    const { gl } = device;
    this.device = device;
    this.unit = gl.TEXTURE0 + TEXTURE_UNITS[sampler];
    this.format = format;
    this.handle = device.own(gl.createTexture(), (made) => gl.deleteTexture(made));

    gl.activeTexture(this.unit);
    gl.bindTexture(gl.TEXTURE_2D, this.handle);
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) {
      gl.texParameteri(gl.TEXTURE_2D, filter, smooth ? gl.LINEAR : gl.NEAREST);
    }
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) {
      gl.texParameteri(gl.TEXTURE_2D, wrap, repeat ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    }
    if (format === 'shadow') gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.resize(1, 1);
  }

  /** Returns whether the size changed, which loses the contents. */
  resize(width: number, height: number): boolean {
    if (width === this.width && height === this.height) return false;
    const { gl } = this.device;
    const [internal, layout, type] = TEXTURE_FORMATS[this.format];
    gl.activeTexture(this.unit);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl[internal], width, height, 0, gl[layout], gl[type], null);
    this.width = width;
    this.height = height;
    return true;
  }

  upload(width: number, height: number, data: ArrayBufferView): void {
    this.resize(width, height);
    this.uploadRows(0, height, data, 0);
  }

  /** Adds the smaller, blurred copies that a shader may then ask for by level. */
  addBlurs(): void {
    const { gl } = this.device;
    gl.activeTexture(this.unit);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR);
  }

  uploadRows(firstRow: number, rows: number, data: ArrayBufferView, dataOffset: number): void {
    const { gl } = this.device;
    const format = TEXTURE_FORMATS[this.format];
    gl.activeTexture(this.unit);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, firstRow, this.width, rows, gl[format[1]], gl[format[2]], data, dataOffset);
    this.device.uploadBytes += this.width * rows * format[3];
  }
}

/** Textures that are drawn into together. */
export class Target {
  private readonly gl: WebGL2RenderingContext;
  private readonly framebuffer: WebGLFramebuffer;
  private readonly textures: readonly Texture[];

  constructor(device: Device, colours: readonly Texture[], depth?: Texture) {
    const { gl } = device;
    this.gl = gl;
    this.textures = depth ? [...colours, depth] : colours;
    this.framebuffer = device.framebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    const depthAttachment = depth?.format === 'depthAndStencil' ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT;
    this.textures.forEach((texture, i) => {
      const attachment = texture === depth ? depthAttachment : gl.COLOR_ATTACHMENT0 + i;
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture.handle, 0);
    });
    if (colours.length === 0) gl.drawBuffers([gl.NONE]);
  }

  resize(width: number, height: number): void {
    const { gl, textures } = this;
    if (width === textures[0].width && height === textures[0].height) return;
    for (const texture of textures) texture.resize(width, height);

    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer);
    const status = gl.checkFramebufferStatus(gl.FRAMEBUFFER);
    if (status !== gl.FRAMEBUFFER_COMPLETE && !gl.isContextLost()) {
      throw new Error(`A ${width}x${height} framebuffer is incomplete (status ${status}).`);
    }
  }

  /** Directs drawing to so much of the target, from its lower left. */
  bind(width: number, height: number): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.framebuffer);
    this.gl.viewport(0, 0, width, height);
  }
}
