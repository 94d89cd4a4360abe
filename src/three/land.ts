import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Group,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
} from 'three';
import { DECAL_FLOATS, type Frame, type Ground } from '../scene/description.ts';
import { QUAD_CORNER, READ_COVER } from '../scene/glsl/common.ts';
import { PAINT_DECAL, PAINT_LIFT, PAINT_STAIN } from '../scene/glsl/decals.ts';
import { PAINT_GROUND, PAINT_WATER, SHAPE_GROUND } from '../scene/glsl/ground.ts';
import { Patches, patchGrid } from '../scene/ground/patches.ts';
import { quadGeometry, RecordMesh, replaceGeometry, settled } from './geometry.ts';
import type { Look, Materials } from './materials.ts';
import { SHADOW_LAYER } from './sunlight.ts';

const GROUND: Look = {
  name: 'ground',
  varyings: 'varying vec3 vWorld;',
  vertex: `${READ_COVER}${SHAPE_GROUND}attribute vec2 aStep, aFirstCorner;`,
  place: 'vWorld = transformed = groundPoint(aFirstCorner, aStep, vFacing);',
  fragment: READ_COVER + PAINT_GROUND,
  paint: 'paintGround(vWorld, normalize(vFacing));',
};

/** Sunk a little, so that only real crests cast shadows and level ground never shades itself. */
const SUNK = 'gl_Position -= projectionMatrix * viewMatrix * vec4(SKYWARD * (0.4 + uShadowTexelM * 3.0), 0.0);';

const WATER: Look = {
  name: 'water',
  varyings: 'varying vec3 vWorld;',
  vertex: '',
  place: 'vWorld = position;\nvFacing = SKYWARD;',
  fragment: READ_COVER + PAINT_WATER,
  paint: 'paintWater(vWorld);',
};

/** What is painted on the ground is lit by the ground's slope, and leaves its depth alone. */
function paintOnGround(look: Look): Look {
  return {
    ...look,
    vertex: READ_COVER + SHAPE_GROUND + look.vertex,
    place: `${look.place}\ngroundPoint(round((transformed.xz + uMapSize * 0.5) / CELL_M), vec2(0.0), vFacing);`,
    project: `gl_Position.z -= ${PAINT_LIFT}.z / uDepthRange;`,
    paint: `${look.paint}\npainted.normal = normalize(vFacing);`,
  };
}

const DECALS = paintOnGround({
  name: 'decals',
  varyings: 'varying vec3 vPlaceAndKind;\nvarying vec4 vShape;',
  vertex: 'attribute float aKind;\nattribute vec4 aShape;',
  place: 'vPlaceAndKind = vec3(position.xz, aKind);\nvShape = aShape;',
  fragment: PAINT_DECAL,
  paint: 'paintDecal(vPlaceAndKind.xy, whole(vPlaceAndKind.z), vShape);',
});

const STAINS = paintOnGround({
  name: 'stains',
  varyings: 'varying vec2 vPlace, vOffset;\nvarying float vRadiusM;',
  vertex: `${QUAD_CORNER}attribute vec4 aStain;`,
  place: /* glsl */ `
    vOffset = quadCorner();
    vRadiusM = aStain.w;
    vPlace = aStain.xz + vOffset * aStain.w;
    transformed = vec3(vPlace.x, aStain.y, vPlace.y);`,
  fragment: PAINT_STAIN,
  paint: 'paintStain(vPlace, vOffset, vRadiusM);',
});

function patchShape(geometry: BufferGeometry): void {
  const { steps, indices } = patchGrid();
  geometry.setIndex(new BufferAttribute(indices, 1)).setAttribute('aStep', new BufferAttribute(steps, 2));
}

function decalGeometry(decals: Float32Array): BufferGeometry {
  const buffer = new InterleavedBuffer(decals, DECAL_FLOATS);
  return quadGeometry(buffer.count)
    .setAttribute('position', new InterleavedBufferAttribute(buffer, 3, 0))
    .setAttribute('aKind', new InterleavedBufferAttribute(buffer, 1, 3))
    .setAttribute('aShape', new InterleavedBufferAttribute(buffer, 4, 4));
}

/** The ground as instances of one displaced patch, with its roads, scorch marks and water. */
export class Land extends Group {
  private readonly patches: RecordMesh;
  private readonly hills: RecordMesh;
  private readonly decals: Mesh;
  private readonly stains: RecordMesh;
  private readonly water: Mesh;
  private readonly inView = new Patches();
  private readonly aroundView = new Patches();
  private ground: Ground | null = null;

  constructor(materials: Materials) {
    super();
    const soil = materials.toon(GROUND, { side: DoubleSide });
    const paint = { side: DoubleSide, depthWrite: false };
    this.patches = new RecordMesh(soil, ['aFirstCorner'], patchShape);
    this.decals = settled(new Mesh(new BufferGeometry(), materials.toon(DECALS, paint)));
    this.stains = new RecordMesh(materials.toon(STAINS, paint), ['aStain']);
    this.water = settled(new Mesh(new BufferGeometry(), materials.toon(WATER, { side: DoubleSide })));

    this.hills = new RecordMesh(soil, ['aFirstCorner'], patchShape);
    this.hills.castShadow = true;
    this.hills.customDepthMaterial = materials.shadow(GROUND, SUNK);
    this.hills.layers.set(SHADOW_LAYER.scenery);
    this.add(this.patches, this.hills, this.decals, this.stains, this.water);
  }

  /** Returns the bytes to upload. */
  update({ ground, camera, light, stains }: Frame, isShadowRedrawn: boolean): number {
    this.inView.chooseInView(ground, camera);
    this.aroundView.count = 0;
    if (isShadowRedrawn) this.aroundView.chooseHills(ground, camera, light.sun);
    const loaded = ground === this.ground ? 0 : this.load(ground);
    return loaded + this.patches.show(this.inView) + this.hills.show(this.aroundView) + this.stains.show(stains);
  }

  private load(ground: Ground): number {
    const { water, decals } = ground;
    this.ground = ground;
    replaceGeometry(this.decals, decalGeometry(decals));
    replaceGeometry(this.water, quadGeometry(water.length / 3).setAttribute('position', new BufferAttribute(water, 3)));
    this.decals.visible = decals.length > 0;
    this.water.visible = water.length > 0;
    return water.byteLength + decals.byteLength;
  }
}
