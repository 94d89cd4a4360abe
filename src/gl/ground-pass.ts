import type { Camera } from '../scene/camera.ts';
import { CELL_M, DECAL_FLOATS, type Ground } from '../scene/description.ts';
import { Records } from '../scene/records.ts';
import { VEC4, type Device } from './device.ts';
import type { QuadIndices } from './quad-indices.ts';
import { PATCH_STEPS } from './shaders/ground.ts';
import { Texture } from './texture.ts';

const PATCH_INDICES = PATCH_STEPS * PATCH_STEPS * 6;
/** How far a patch's ground may stray from the height at its middle, beyond what its size allows. */
const CLIFF_M = 20;

/** How many terrain cells one step of the ground mesh spans. */
export function groundStep(camera: Camera): number {
  return camera.detail >= 2.9 ? 1 : camera.detail >= 0.9 ? 2 : 4;
}

/** The ground as instances of one small grid that reads its heights from a texture, with its water and decals. */
export class GroundPass {
  private readonly device: Device;
  private readonly indices: QuadIndices;
  private readonly heights: Texture;
  private readonly cover: Texture;
  private readonly patches = new Records(2);
  private readonly patchBuffer: WebGLBuffer;
  private readonly patchArray: WebGLVertexArrayObject;
  private readonly waterBuffer: WebGLBuffer;
  private readonly waterArray: WebGLVertexArrayObject;
  private readonly decalBuffer: WebGLBuffer;
  private readonly decalArray: WebGLVertexArrayObject;
  private readonly middle = { x: 0, y: 0, z: 0 };
  private ground: Ground | null = null;

  constructor(device: Device, indices: QuadIndices) {
    this.device = device;
    this.indices = indices;
    this.heights = new Texture(device, 'uHeights', 'r32f');
    this.cover = new Texture(device, 'uCover', 'rg8', { smooth: true });

    this.patchBuffer = device.buffer();
    this.patchArray = device.vertexArray();
    uploadPatch(device);
    device.attributes(this.patchBuffer, 1, [{ size: 2, type: 'float' }], true);

    this.waterBuffer = device.buffer();
    this.waterArray = device.vertexArray();
    device.attributes(this.waterBuffer, 0, [{ size: 3, type: 'float' }]);
    indices.attach();

    this.decalBuffer = device.buffer();
    this.decalArray = device.vertexArray();
    device.attributes(this.decalBuffer, 0, [VEC4, VEC4]);
    indices.attach();
  }

  load(ground: Ground): void {
    if (ground === this.ground) return;
    this.ground = ground;
    const side = ground.terrain.cells + 1;
    this.heights.upload(side, side, ground.terrain.heights);
    this.cover.upload(side, side, ground.cover);
    this.cover.addBlurs();
    this.device.fill(this.waterBuffer, ground.water);
    this.device.fill(this.decalBuffer, ground.decals);
  }

  /** Draws the patches in view, and those up to `marginM` outside it. */
  drawLand({ terrain }: Ground, camera: Camera, marginM: number): void {
    const { patches, middle, device } = this;
    const step = groundStep(camera);
    const span = step * PATCH_STEPS;
    const halfM = (span * CELL_M) / 2;
    const reachM = Math.hypot(camera.widthCss, camera.heightCss / camera.forward.y) / camera.cssPerM / 2;
    const reach = (reachM + marginM + 6 * CLIFF_M) / CELL_M + span;
    const column = (camera.target.x + terrain.sizeM / 2) / CELL_M;
    const row = (camera.target.z + terrain.sizeM / 2) / CELL_M;

    patches.count = 0;
    // The grid starts one step outside the map, where it folds down into the map's side.
    for (let north = -step; north <= terrain.cells; north += span) {
      if (Math.abs(north - row) > reach) continue;
      for (let west = -step; west <= terrain.cells; west += span) {
        if (Math.abs(west - column) > reach) continue;
        middle.x = west * CELL_M - terrain.sizeM / 2 + halfM;
        middle.z = north * CELL_M - terrain.sizeM / 2 + halfM;
        middle.y = terrain.groundY(middle.x, middle.z);
        if (!camera.seesBox(middle, halfM + marginM, CLIFF_M + halfM / 2)) continue;
        const at = patches.add();
        patches.data[at] = west;
        patches.data[at + 1] = north;
      }
    }
    device.stream(this.patchBuffer, patches.data, patches.count * 2);
    device.drawIndexed(this.patchArray, PATCH_INDICES, device.gl.UNSIGNED_SHORT, patches.count);
  }

  drawDecals(ground: Ground): void {
    this.indices.draw(this.decalArray, ground.decals.length / DECAL_FLOATS / 4);
  }

  drawWater(ground: Ground): void {
    this.indices.draw(this.waterArray, ground.water.length / 12);
  }
}

/** Puts one patch's grid into the bound vertex array. */
function uploadPatch(device: Device): void {
  const side = PATCH_STEPS + 1;
  const steps: number[] = [];
  const indices: number[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const i = row * side + column;
      steps.push(column, row);
      if (row < PATCH_STEPS && column < PATCH_STEPS) indices.push(i, i + side, i + 1, i + 1, i + side, i + side + 1);
    }
  }
  const buffer = device.buffer();
  device.fill(buffer, new Float32Array(steps));
  device.attributes(buffer, 0, [{ size: 2, type: 'float' }]);
  device.fill(device.buffer(), new Uint16Array(indices), device.gl.ELEMENT_ARRAY_BUFFER);
}
