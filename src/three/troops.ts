import {
  Box2,
  BufferAttribute,
  BufferGeometry,
  DataTexture,
  DynamicDrawUsage,
  FloatType,
  FrontSide,
  GreaterDepth,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  RGBAFormat,
  type Material,
  type WebGLRenderer,
} from 'three';
import { INSTANCE_FLOATS, type PoseTable, type UnitBatch, type Units } from '../scene/description.ts';
import type { ShaderSource } from '../scene/glsl/common.ts';
import { PAINT_UNIT, POSE_UNIT } from '../scene/glsl/units.ts';
import { settled } from './geometry.ts';
import type { Look, Materials } from './materials.ts';
import { SHADOW_LAYER } from './sunlight.ts';

const BODIES: Look = {
  name: 'units',
  varyings: 'varying vec4 vLook;\nvarying vec2 vStyleAndGroup;',
  vertex: `${POSE_UNIT}attribute vec4 aNormal, aInfo, aWear;`,
  place: /* glsl */ `
    mat3x4 bone = boneOf(aInfo, aWear);
    vec3 feet = instanceMatrix[3].xyz;
    transformed = vec4(position, 1.0) * bone + (snapped(feet) - feet) * mat3(instanceMatrix);
    vFacing = mat3(instanceMatrix) * (vec4(aNormal.xyz, 0.0) * bone);
    vLook = lookOf(aInfo, aWear);
    vStyleAndGroup = vec2(aWear.w, aInfo.z);`,
  fragment: PAINT_UNIT,
  paint: 'paintUnit(normalize(vFacing), vLook, whole(vStyleAndGroup.x), whole(vStyleAndGroup.y));',
};

/** Drawn after the scenery and before the bodies, only where the depth test finds it hidden. */
const SILHOUETTES: ShaderSource = {
  name: 'silhouettes',
  vertex: /* glsl */ `
    ${POSE_UNIT}
    in vec3 position;
    in vec4 aInfo;
    in vec4 aWear;
    in mat4 instanceMatrix;
    out float vRamp;

    /** Low cover hides a man's legs as it should. Only what stands higher than this is seen through. */
    const float COVER_M = 1.6;

    void main() {
      int style = whole(aWear.w);
      vec3 local = mat3(instanceMatrix) * (vec4(position, 1.0) * boneOf(aInfo, aWear));
      vec3 view = toView(snapped(instanceMatrix[3].xyz) + local);
      view.z += max(0.0, COVER_M - local.y) / uForward.y;
      bool living = (style == STYLE_BLUFOR || style == STYLE_OPFOR) && whole(aInfo.z) <= GROUP_TURRET;
      gl_Position = living ? toClip(view) : CULLED;
      vRamp = float(style == STYLE_BLUFOR ? RAMP_BLUE : RAMP_RED);
    }`,
  fragment: /* glsl */ `
    in float vRamp;

    void main() {
      writeSurface(whole(vRamp), 12.0, CLASS_GHOST, 0, SKYWARD, PATTERN_TRIM);
    }`,
};

type TroopMaterials = Record<'body' | 'shadow' | 'silhouette', Material>;

/** All who wear one model: an instance matrix places each, and the pose texture bends it. */
class Troop {
  readonly bodies: InstancedMesh;
  readonly silhouettes: InstancedMesh;
  readonly capacity: number;
  private readonly wear: InstancedBufferAttribute;

  constructor({ mesh, instances }: UnitBatch, materials: TroopMaterials) {
    this.capacity = instances.data.length / INSTANCE_FLOATS;
    this.wear = new InstancedBufferAttribute(new Float32Array(this.capacity * 4), 4).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(mesh.indices, 1))
      .setAttribute('position', new BufferAttribute(mesh.positions, 3))
      .setAttribute('aNormal', new BufferAttribute(mesh.normals, 4, true))
      .setAttribute('aInfo', new BufferAttribute(mesh.info, 4))
      .setAttribute('aWear', this.wear);

    this.bodies = settled(new InstancedMesh(geometry, materials.body, this.capacity));
    this.bodies.instanceMatrix.setUsage(DynamicDrawUsage);
    this.bodies.castShadow = true;
    this.bodies.customDepthMaterial = materials.shadow;
    this.bodies.layers.enable(SHADOW_LAYER.units);
    this.silhouettes = settled(new InstancedMesh(geometry, materials.silhouette, 0));
    this.silhouettes.instanceMatrix = this.bodies.instanceMatrix;
  }

  /** Returns the bytes to upload. */
  show({ data, count }: UnitBatch['instances']): number {
    const { bodies, silhouettes, wear } = this;
    bodies.count = silhouettes.count = count;
    bodies.visible = silhouettes.visible = count > 0;
    if (count === 0) return 0;

    // The matrices start as identities, and a turn about y with a move changes only these elements.
    const matrices = bodies.instanceMatrix.array;
    const worn = wear.array;
    for (let i = 0, from = 0, to = 0; i < count; i++, from += INSTANCE_FLOATS, to += 16) {
      const sine = Math.sin(data[from + 3]);
      matrices[to] = matrices[to + 10] = Math.cos(data[from + 3]);
      matrices[to + 2] = sine;
      matrices[to + 8] = -sine;
      for (let axis = 0; axis < 3; axis++) matrices[to + 12 + axis] = data[from + axis];
      for (let field = 0; field < 4; field++) worn[i * 4 + field] = data[from + 4 + field];
    }
    bodies.instanceMatrix.addUpdateRange(0, count * 16);
    wear.addUpdateRange(0, count * 4);
    bodies.instanceMatrix.needsUpdate = wear.needsUpdate = true;
    return count * (16 + 4) * Float32Array.BYTES_PER_ELEMENT;
  }

  dispose(): void {
    this.bodies.geometry.dispose();
    for (const mesh of [this.bodies, this.silhouettes]) mesh.removeFromParent().dispose();
  }
}

/** Soldiers, vehicles, works and their remains: an `InstancedMesh` for each model in view. */
export class Troops extends Group {
  private readonly silhouettes = new Group();
  private readonly bodies = new Group();
  private readonly materials: TroopMaterials;
  private readonly troops = new Map<UnitBatch, Troop>();
  private units: Units | null = null;
  /** The pose table in memory, never itself uploaded, from which the live rows are copied. */
  private readonly poseSource = new DataTexture(null, 1, 1, RGBAFormat, FloatType);
  private readonly liveRegion = new Box2();

  constructor(materials: Materials) {
    super();
    this.materials = {
      body: materials.toon(BODIES, { shadowSide: FrontSide }),
      shadow: materials.shadow(BODIES, 'if (!castsShadow(aInfo, aWear)) gl_Position = CULLED;'),
      silhouette: materials.unlit(SILHOUETTES, { side: FrontSide, depthFunc: GreaterDepth, depthWrite: false }),
    };
    this.add(this.silhouettes, this.bodies);
  }

  /** Returns the bytes to upload. */
  update(units: Units): number {
    if (units !== this.units) this.dispose();
    this.units = units;

    let bytes = 0;
    for (const batch of units.batches) {
      const troop = this.troops.get(batch);
      const hasRoom = batch.instances.count <= (troop?.capacity ?? 0);
      bytes += (hasRoom ? troop : this.raise(batch))?.show(batch.instances) ?? 0;
    }
    return bytes;
  }

  /** Sends the rows posed in this frame, in one piece. Returns their bytes. */
  uploadPoses(renderer: WebGLRenderer, texture: DataTexture, { bakedRows, liveRows }: PoseTable): number {
    if (liveRows === 0) return 0;
    const { poseSource, liveRegion } = this;
    poseSource.image = texture.image;
    liveRegion.min.set(0, bakedRows);
    liveRegion.max.set(texture.image.width, bakedRows + liveRows);
    renderer.copyTextureToTexture(poseSource, texture, liveRegion, liveRegion.min);
    return texture.image.width * liveRows * 4 * Float32Array.BYTES_PER_ELEMENT;
  }

  dispose(): void {
    for (const troop of this.troops.values()) troop.dispose();
    this.troops.clear();
  }

  private raise(batch: UnitBatch): Troop {
    const troop = new Troop(batch, this.materials);
    this.troops.get(batch)?.dispose();
    this.troops.set(batch, troop);
    this.silhouettes.add(troop.silhouettes);
    this.bodies.add(troop.bodies);
    return troop;
  }
}
