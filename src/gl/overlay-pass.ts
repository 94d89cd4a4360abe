import { OVERLAY_ATLAS_TEXELS, OVERLAY_FLOATS, type Overlay } from '../scene/overlay.ts';
import type { Device } from './device.ts';
import { QuadStream } from './quad-stream.ts';
import { Texture } from './texture.ts';

/** Blends a frame's overlay onto whatever is bound. */
export class OverlayPass {
  private readonly gl: WebGL2RenderingContext;
  private readonly stream: QuadStream;
  private readonly texture: Texture;
  private version = -1;

  constructor(device: Device, program: WebGLProgram) {
    const { gl } = device;
    this.gl = gl;
    this.stream = new QuadStream(device, program, OVERLAY_FLOATS);
    this.texture = new Texture(device, 'uOverlay', 'r8', { smooth: true });
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
  }

  draw({ quads, atlas }: Overlay): void {
    const { gl } = this;
    if (!atlas || quads.count === 0) return;
    if (atlas.version !== this.version) this.texture.upload(OVERLAY_ATLAS_TEXELS, OVERLAY_ATLAS_TEXELS, atlas.texels);
    this.version = atlas.version;

    gl.enable(gl.BLEND);
    gl.blendEquation(gl.FUNC_ADD);
    this.stream.draw(quads);
    // The lamps are all else that blends.
    gl.blendEquation(gl.MAX);
    gl.disable(gl.BLEND);
  }
}
