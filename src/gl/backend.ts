import { InputError } from '../core/base/input-error.ts';
import type { Backend, DrawStats, Frame } from '../scene/description.ts';
import { Device } from './device.ts';
import { Pipeline } from './pipeline.ts';

/** A GPU that has not finished a frame this many frames later has fallen behind. */
const FRAMES_IN_FLIGHT = 2;

class GlBackend implements Backend {
  readonly name = 'gl';
  readonly stats: DrawStats = { drawCalls: 0, triangles: 0, uploadBytes: 0, gpuObjects: 0, behind: false };

  private readonly canvas: HTMLCanvasElement;
  private readonly gl: WebGL2RenderingContext;
  private readonly listening = new AbortController();
  /** Everything on the GPU. It is dropped with the context, and made again from the next frame's description. */
  private built: { device: Device; pipeline: Pipeline } | null = null;
  private fence: WebGLSync | null = null;
  private fenceAge = 0;

  constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.gl = gl;
    const onLost = (event: Event): void => {
      // Without this the browser never offers the context back.
      event.preventDefault();
      this.built = this.fence = null;
    };
    canvas.addEventListener('webglcontextlost', onLost, { signal: this.listening.signal });
    this.built = this.build();
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  draw(frame: Frame): void {
    if (this.lost) return;
    const { canvas, stats } = this;
    const { widthCss, heightCss, pixelRatio } = frame.camera;
    const width = Math.max(1, Math.round(widthCss * pixelRatio));
    const height = Math.max(1, Math.round(heightCss * pixelRatio));
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;

    this.built ??= this.build();
    const { device, pipeline } = this.built;
    device.drawCalls = device.triangles = device.uploadBytes = 0;
    pipeline.draw(frame);
    stats.drawCalls = device.drawCalls;
    stats.triangles = device.triangles;
    stats.uploadBytes = device.uploadBytes;
    stats.gpuObjects = device.objectCount;
    this.watchProgress();
  }

  dispose(): void {
    this.listening.abort();
    this.gl.deleteSync(this.fence);
    this.built?.device.dispose();
    this.built = this.fence = null;
    this.stats.gpuObjects = 0;
  }

  private build(): { device: Device; pipeline: Pipeline } {
    const device = new Device(this.gl);
    return { device, pipeline: new Pipeline(device) };
  }

  private watchProgress(): void {
    const { gl } = this;
    if (this.fence) {
      if (++this.fenceAge < FRAMES_IN_FLIGHT) return;
      this.stats.behind = gl.getSyncParameter(this.fence, gl.SYNC_STATUS) !== gl.SIGNALED;
      gl.deleteSync(this.fence);
    }
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.fenceAge = 0;
  }
}

export function createGlBackend(canvas: HTMLCanvasElement): Backend {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) {
    throw new InputError(
      'Pixel Ops needs WebGL2, which this browser lacks or has turned off. ' +
        'Turn on graphics acceleration, or try another browser.',
    );
  }
  return new GlBackend(canvas, gl);
}
