import { BasicShadowMap, WebGLRenderer } from 'three';
import { GpuWatch, onContextLost, openContext } from '../scene/context.ts';
import type { Backend, DrawStats, Frame } from '../scene/description.ts';
import { World } from './world.ts';

function createRenderer(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): WebGLRenderer {
  const renderer = new WebGLRenderer({ canvas, context });
  // The context may have served the other back end.
  renderer.resetState();
  renderer.sortObjects = false;
  renderer.info.autoReset = false;
  renderer.shadowMap.enabled = true;
  renderer.shadowMap.type = BasicShadowMap;
  return renderer;
}

class ThreeBackend implements Backend {
  readonly name = 'three';
  readonly stats: DrawStats = { drawCalls: 0, triangles: 0, uploadBytes: 0, gpuObjects: 0, behind: false };

  private readonly gl: WebGL2RenderingContext;
  private readonly canvas: HTMLCanvasElement;
  /** It is made for the first frame, since it cannot be made while the context is lost. */
  private renderer: WebGLRenderer | null = null;
  private readonly listening = new AbortController();
  /** It is dropped with the context, and made again from the next frame's description. */
  private built: { world: World; watch: GpuWatch } | null = null;

  constructor(canvas: HTMLCanvasElement) {
    this.gl = openContext(canvas);
    this.canvas = canvas;
    onContextLost(canvas, this.listening.signal, () => this.drop());
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  draw(frame: Frame): void {
    if (this.lost) return;
    const { stats } = this;
    const renderer = (this.renderer ??= createRenderer(this.canvas, this.gl));
    const { info, domElement } = renderer;
    const { widthPx: width, heightPx: height } = frame.camera;
    if (!this.built || domElement.width !== width || domElement.height !== height) {
      renderer.setSize(width, height, false);
      renderer.setClearColor(0, 0);
    }

    this.built ??= { world: new World(), watch: new GpuWatch(this.gl) };
    info.reset();
    stats.uploadBytes = this.built.world.draw(renderer, frame);
    stats.drawCalls = info.render.calls;
    stats.triangles = info.render.triangles + info.render.points * 2;
    stats.gpuObjects = info.memory.geometries + info.memory.textures + (info.programs?.length ?? 0);
    stats.behind = this.built.watch.check(frame);
  }

  dispose(): void {
    this.listening.abort();
    this.drop();
    this.renderer?.resetState();
    this.renderer?.dispose();
    this.stats.gpuObjects = 0;
  }

  private drop(): void {
    this.built?.world.dispose();
    this.built?.watch.dispose();
    this.built = null;
  }
}

export function createThreeBackend(canvas: HTMLCanvasElement): Backend {
  return new ThreeBackend(canvas);
}
