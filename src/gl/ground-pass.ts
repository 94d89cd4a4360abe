import type { Camera } from '../scene/camera.ts';
import { DECAL_FLOATS, type Ground, type Vec3 } from '../scene/description.ts';
import { PATCH_STEPS, Patches, patchGrid } from '../scene/ground/patches.ts';
import { VEC4, type Device } from './device.ts';
import type { QuadIndices } from './quad-indices.ts';
import { Texture } from './texture.ts';

const PATCH_INDICES = PATCH_STEPS * PATCH_STEPS * 6;

/** The ground as instances of one small grid that reads its heights from a texture, with its water and decals. */
export class GroundPass {
  private readonly device: Device;
  private readonly indices: QuadIndices;
  private readonly heights: Texture;
  private readonly cover: Texture;
  private readonly patches = new Patches();
  private readonly patchBuffer: WebGLBuffer;
  private readonly patchArray: WebGLVertexArrayObject;
  private readonly waterBuffer: WebGLBuffer;
  private readonly waterArray: WebGLVertexArrayObject;
  private readonly decalBuffer: WebGLBuffer;
  private readonly decalArray: WebGLVertexArrayObject;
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

  drawLand(ground: Ground, camera: Camera): void {
    this.drawPatches(this.patches.chooseInView(ground, camera));
  }

  /** The land that may cast a shadow into the view. */
  drawHills(ground: Ground, camera: Camera, sun: Vec3): void {
    this.patches.chooseHills(ground, camera, sun);
    this.drawPatches(true);
  }

  drawDecals(ground: Ground): void {
    this.indices.draw(this.decalArray, ground.decals.length / DECAL_FLOATS / 4);
  }

  drawWater(ground: Ground): void {
    this.indices.draw(this.waterArray, ground.water.length / 12);
  }

  private drawPatches(areNew: boolean): void {
    const { patches, device } = this;
    if (areNew) device.stream(this.patchBuffer, patches.data, patches.count * 2);
    device.drawIndexed(this.patchArray, PATCH_INDICES, device.gl.UNSIGNED_SHORT, patches.count);
  }
}

/** Puts one patch's grid into the bound vertex array. */
function uploadPatch(device: Device): void {
  const { steps, indices } = patchGrid();
  const buffer = device.buffer();
  device.fill(buffer, steps);
  device.attributes(buffer, 0, [{ size: 2, type: 'float' }]);
  device.fill(device.buffer(), indices, device.gl.ELEMENT_ARRAY_BUFFER);
}
