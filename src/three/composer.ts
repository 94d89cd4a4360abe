import {
  BufferGeometry,
  CustomBlending,
  DepthTexture,
  MaxEquation,
  Mesh,
  NearestFilter,
  Scene,
  WebGLRenderTarget,
  type Camera,
  type Material,
  type WebGLRenderer,
} from 'three';
import type { Frame } from '../scene/description.ts';
import { ENLARGE } from '../scene/glsl/enlarge.ts';
import { LAMPS } from '../scene/glsl/lamps.ts';
import { MARKS } from '../scene/glsl/marks.ts';
import { OVERLAY } from '../scene/glsl/overlay.ts';
import { texelsAcross } from '../scene/projection.ts';
import { RecordMesh, settled } from './geometry.ts';
import type { Materials } from './materials.ts';
import { OUTLINE } from './outline.ts';
import type { Uniforms } from './uniforms.ts';

const FLAT = { minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false } as const;

function fullScreen(material: Material): Mesh {
  const triangle = new BufferGeometry();
  triangle.setDrawRange(0, 3);
  return settled(new Mesh(triangle, material));
}

/** Renders the world into a small target, outlines it, marks it and enlarges it onto the canvas. */
export class Composer {
  private readonly targets = {
    world: new WebGLRenderTarget(1, 1, { ...FLAT, count: 3, depthBuffer: true, depthTexture: new DepthTexture(1, 1) }),
    lamps: new WebGLRenderTarget(1, 1, FLAT),
    picture: new WebGLRenderTarget(1, 1, FLAT),
  };
  private readonly allTargets = Object.values(this.targets);
  /** A town has hundreds of lamps, far more than a forward pass can take as `PointLight`s. */
  private readonly lamps: RecordMesh;
  private readonly marks: RecordMesh;
  private readonly overlay: RecordMesh;
  private readonly outline: Mesh;
  private readonly enlarge: Mesh;
  private readonly picture = new Scene();
  private readonly screen = new Scene();

  constructor(materials: Materials, { all }: Uniforms) {
    const { world, lamps, picture } = this.targets;
    [all.uLit.value, all.uSurfaces.value, all.uNormals.value] = world.textures;
    all.uDepth.value = world.depthTexture;
    all.uLamps.value = lamps.texture;
    all.uPicture.value = picture.texture;

    const brightest = { blending: CustomBlending, blendEquation: MaxEquation };
    this.lamps = new RecordMesh(materials.pass(LAMPS, brightest), ['aLamp', 'aBeam']);
    this.marks = new RecordMesh(materials.pass(MARKS), ['aPlace', 'aFigures', 'aStroke']);
    this.outline = fullScreen(materials.pass(OUTLINE));
    this.enlarge = fullScreen(materials.pass(ENLARGE));
    const blended = { transparent: true, forceSinglePass: true };
    this.overlay = new RecordMesh(materials.pass(OVERLAY, blended), ['aPlace', 'aShape', 'aLook']);
    this.picture.add(this.outline, this.marks);
    this.screen.add(this.enlarge, this.overlay);
  }

  /** Returns the bytes to upload. */
  update({ camera, lamps, marks, overlay }: Frame): number {
    // Sized for the widest zoom, so that zooming never reallocates.
    const width = texelsAcross(camera.widthPx, camera.smallestTexelPx);
    const height = texelsAcross(camera.heightPx, camera.smallestTexelPx);
    for (const target of this.allTargets) {
      target.setSize(width, height);
      target.viewport.set(0, 0, camera.bufferWidth, camera.bufferHeight);
    }
    return this.lamps.show(lamps) + this.marks.show(marks) + this.overlay.show(overlay.quads);
  }

  render(renderer: WebGLRenderer, world: Scene, camera: Camera): void {
    const { targets } = this;
    renderer.autoClear = true;
    renderer.setRenderTarget(targets.world);
    renderer.render(world, camera);
    if (this.lamps.visible) {
      renderer.setRenderTarget(targets.lamps);
      renderer.render(this.lamps, camera);
    }

    renderer.autoClear = false;
    renderer.setRenderTarget(targets.picture);
    renderer.render(this.picture, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.screen, camera);
  }

  dispose(): void {
    for (const target of this.allTargets) target.dispose();
    for (const mesh of [this.lamps, this.marks, this.overlay, this.outline, this.enlarge]) mesh.geometry.dispose();
  }
}
