// What both back ends need of their canvas.

import { InputError } from '../core/base/input-error.ts';
import type { Frame } from './description.ts';

/** A GPU that has not finished a frame this many frames later has fallen behind. */
const FRAMES_IN_FLIGHT = 2;
/** Asking costs the main thread time, and the answer changes slowly. */
const FRAMES_BETWEEN_CHECKS = 12;

export function openContext(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) {
    throw new InputError(
      'Pixel Ops needs WebGL2, which this browser lacks or has turned off. ' +
        'Turn on graphics acceleration, or try another browser.',
    );
  }
  return gl;
}

/** Calls `drop` whenever the context is lost, until `signal` aborts. */
export function onContextLost(canvas: HTMLCanvasElement, signal: AbortSignal, drop: () => void): void {
  const onLost = (event: Event): void => {
    // Without this the browser never offers the context back.
    event.preventDefault();
    drop();
  };
  canvas.addEventListener('webglcontextlost', onLost, { signal });
}

/** Tells, without waiting for it, whether the GPU keeps up. It is good for one life of a context. */
export class GpuWatch {
  private readonly gl: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;
  private frames = 0;
  private isBehind = false;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
  }

  /** Call it after each frame. True while the GPU is behind. It is asked only once a frame has come late. */
  check({ isLate }: Frame): boolean {
    const { gl } = this;
    if (this.frames === 0 && !isLate) return (this.isBehind = false);
    if (this.frames === 0) this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (this.frames === FRAMES_IN_FLIGHT && this.fence) {
      this.isBehind = gl.getSyncParameter(this.fence, gl.SYNC_STATUS) !== gl.SIGNALED;
      gl.deleteSync(this.fence);
      this.fence = null;
    }
    this.frames = (this.frames + 1) % FRAMES_BETWEEN_CHECKS;
    return this.isBehind;
  }

  dispose(): void {
    this.gl.deleteSync(this.fence);
  }
}
