import type { Camera } from './camera.ts';

/** Tells whether a camera may have moved since it was last asked. */
export class CameraWatch {
  #camera: Camera | null = null;
  #version = 0;

  hasMoved(camera: Camera): boolean {
    const hasMoved = camera !== this.#camera || camera.version !== this.#version;
    this.#camera = camera;
    this.#version = camera.version;
    return hasMoved;
  }
}
