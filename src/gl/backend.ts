import { GpuWatch, onContextLost, openContext } from '../scene/context.ts';
import type { Backend, DrawStats, Frame } from '../scene/description.ts';
import { Device } from './device.ts';
import { Pipeline } from './pipeline.ts';

type Built = { device: Device; pipeline: Pipeline; watch: GpuWatch };

class GlBackend implements Backend {
  readonly name = 'gl';
  readonly stats: DrawStats = { drawCalls: 0, triangles: 0, uploadBytes: 0, gpuObjects: 0, behind: false };

  private readonly canvas: HTMLCanvasElement;
  private readonly gl: WebGL2RenderingContext;
  private readonly listening = new AbortController();
  /** Everything on the GPU. It is dropped with the context, and made again from the next frame's description. */
  private built: Built | null = null;

  constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext) {
    this.canvas = canvas;
    this.gl = gl;
    onContextLost(canvas, this.listening.signal, () => (this.built = null));
    this.built = this.build();
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  draw(frame: Frame): void {
    if (this.lost) return;
    const { canvas, stats } = this;
    const { widthPx: width, heightPx: height } = frame.camera;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;

    this.built ??= this.build();
    const { device, pipeline, watch } = this.built;
    device.drawCalls = device.triangles = device.uploadBytes = 0;
    pipeline.draw(frame);
    stats.drawCalls = device.drawCalls;
    stats.triangles = device.triangles;
    stats.uploadBytes = device.uploadBytes;
    stats.gpuObjects = device.objectCount;
    stats.behind = watch.check(frame);
  }

  dispose(): void {
    this.listening.abort();
    this.built?.watch.dispose();
    this.built?.device.dispose();
    this.built = null;
    this.stats.gpuObjects = 0;
  }

  private build(): Built {
    const device = new Device(this.gl);
    return { device, pipeline: new Pipeline(device), watch: new GpuWatch(this.gl) };
  }
}

export function createGlBackend(canvas: HTMLCanvasElement): Backend {
  return new GlBackend(canvas, openContext(canvas));
}
