import { DataTexture, DirectionalLight, Group, RedFormat, Vector3 } from 'three';
import type { Frame, Vec3 } from '../scene/description.ts';
import { ShadowFit } from '../scene/shadow-fit.ts';
import { Watch } from '../scene/watch.ts';

/** The layers that each shadow map draws. The camera sees neither. */
export const SHADOW_LAYER = { scenery: 1, units: 2 } as const;

const GRADIENT_TEXELS = 128;
/** The most that the sun gives, where level ground takes 1. */
const BRIGHTEST = 1.2;

/** The toon bands. They follow the sun's height, so that level ground always shows its own colour. */
function bandOf(facing: number, sunY: number): number {
  const tilt = facing - sunY;
  if (facing < 0.08) return 0;
  return tilt < -0.35 ? 0.4 : tilt < -0.2 ? 0.6 : tilt < -0.1 ? 0.8 : tilt < 0.1 ? 1 : BRIGHTEST;
}

function createLight(layer: number, intensity: number): DirectionalLight {
  const light = new DirectionalLight(0xffffff, intensity);
  light.castShadow = true;
  light.shadow.autoUpdate = false;
  light.shadow.camera.layers.set(layer);
  return light;
}

/** The sun, with a shadow map of the scenery that is kept while it can be, and one of the units for each frame. */
export class Sunlight extends Group {
  private readonly bands = new Uint8Array(GRADIENT_TEXELS);
  readonly gradientMap = new DataTexture(this.bands, GRADIENT_TEXELS, 1, RedFormat);
  /** The side of a texel of the scenery's shadows, or 0 for no shadows. */
  texelM = 0;
  /** Whether this frame draws the scenery's shadows afresh. */
  isRedrawn = false;

  private readonly sceneryLight = createLight(SHADOW_LAYER.scenery, Math.PI * BRIGHTEST);
  /** It gives no light of its own: the materials mask the other with its shadows. */
  private readonly unitLight = createLight(SHADOW_LAYER.units, 0);
  private readonly fit = new ShadowFit();
  private readonly axis = new Vector3();
  private sun: Vec3 | null = null;
  private readonly shadowed = new Watch();

  constructor() {
    super();
    this.add(this.sceneryLight, this.sceneryLight.target, this.unitLight, this.unitLight.target);
  }

  update({ camera, light, scenery, shadowSize }: Frame): void {
    const { sceneryLight, unitLight, fit } = this;
    const hasShadows = shadowSize > 0;
    if (light.sun !== this.sun) this.setBands(light.sun);
    if (fit.update(camera, light.sun, Math.max(2, shadowSize))) {
      this.aim(sceneryLight, light.sun, shadowSize);
      this.aim(unitLight, light.sun, shadowSize / 2);
      this.updateMatrixWorld();
      this.shadowed.reset();
    }

    this.texelM = hasShadows ? (2 * fit.halfSideM) / shadowSize : 0;
    this.isRedrawn = hasShadows && this.shadowed.hasChanged(scenery);
    // Fading shadows out, unlike turning them off, compiles nothing.
    sceneryLight.shadow.intensity = unitLight.shadow.intensity = Number(hasShadows);
    sceneryLight.shadow.needsUpdate = this.isRedrawn;
    unitLight.shadow.needsUpdate = hasShadows;
  }

  dispose(): void {
    for (const part of [this.sceneryLight, this.unitLight, this.gradientMap]) part.dispose();
  }

  private setBands(sun: Vec3): void {
    this.sun = sun;
    for (let i = 0; i < GRADIENT_TEXELS; i++) {
      this.bands[i] = Math.round((bandOf(((i + 0.5) / GRADIENT_TEXELS) * 2 - 1, sun.y) / BRIGHTEST) * 255);
    }
    this.gradientMap.needsUpdate = true;
  }

  private aim({ position, target, shadow }: DirectionalLight, sun: Vec3, texels: number): void {
    const { right, up, middle, halfSideM, halfDepthM } = this.fit;
    const { camera } = shadow;
    target.position.copy(right).multiplyScalar(middle.x);
    target.position.addScaledVector(this.axis.copy(up), middle.y).addScaledVector(this.axis.copy(sun), middle.z);
    position.copy(target.position).add(sun);

    if (texels > 0) shadow.mapSize.setScalar(texels);
    camera.left = camera.bottom = -halfSideM;
    camera.right = camera.top = halfSideM;
    camera.near = -halfDepthM;
    camera.far = halfDepthM;
    camera.updateProjectionMatrix();
  }
}
