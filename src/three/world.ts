import { Mesh, OrthographicCamera, Points, Scene, type WebGLRenderer } from 'three';
import type { Camera } from '../scene/camera.ts';
import type { Frame } from '../scene/description.ts';
import { PARTICLES } from '../scene/glsl/particles.ts';
import { Composer } from './composer.ts';
import { RecordMesh } from './geometry.ts';
import { Land } from './land.ts';
import { Materials } from './materials.ts';
import { Scenery } from './scenery.ts';
import { Sunlight } from './sunlight.ts';
import { Troops } from './troops.ts';
import { Uniforms } from './uniforms.ts';

/** A three.js scene graph that follows the frames' descriptions. */
export class World {
  private readonly uniforms = new Uniforms();
  private readonly sunlight = new Sunlight();
  private readonly materials = new Materials(this.uniforms, this.sunlight.gradientMap);
  private readonly land = new Land(this.materials);
  private readonly scenery = new Scenery(this.materials);
  private readonly troops = new Troops(this.materials);
  private readonly particles = new RecordMesh(this.materials.unlit(PARTICLES), ['aPlace', 'aVector', 'aLook']);
  private readonly composer = new Composer(this.materials, this.uniforms);
  private readonly scene = new Scene();
  private readonly camera = new OrthographicCamera();

  constructor() {
    // The renderer does not sort, so this is the order of drawing.
    this.scene.add(this.sunlight, this.land, this.scenery, this.troops, this.particles);
    this.scene.matrixWorldAutoUpdate = false;
  }

  /** Returns the bytes uploaded. */
  draw(renderer: WebGLRenderer, frame: Frame): number {
    const { uniforms, sunlight, troops } = this;
    this.aim(frame.camera);
    sunlight.update(frame);
    uniforms.uploadBytes = 0;
    uniforms.update(frame);
    uniforms.all.uShadowTexelM.value = sunlight.texelM;

    const bytes =
      this.land.update(frame, sunlight.isRedrawn) +
      this.scenery.update(frame.scenery) +
      troops.update(frame.units) +
      troops.uploadPoses(renderer, uniforms.all.uPoses.value!, frame.units.poses) +
      this.particles.show(frame.particles) +
      this.composer.update(frame);
    this.composer.render(renderer, this.scene, this.camera);
    return bytes + uniforms.uploadBytes;
  }

  dispose(): void {
    for (const part of [this.troops, this.composer, this.materials, this.sunlight, this.uniforms]) part.dispose();
    this.scene.traverse((object) => {
      if (object instanceof Mesh || object instanceof Points) object.geometry.dispose();
    });
  }

  private aim({ centre, yaw, pitch, density, bufferWidth, bufferHeight, depthRangeM }: Camera): void {
    const { camera } = this;
    camera.position.copy(centre);
    camera.rotation.set(-pitch, -yaw, 0, 'YXZ');
    camera.right = bufferWidth / 2 / density;
    camera.left = -camera.right;
    camera.top = bufferHeight / 2 / density;
    camera.bottom = -camera.top;
    camera.far = depthRangeM;
    camera.near = -depthRangeM;
    camera.updateProjectionMatrix();
  }
}
