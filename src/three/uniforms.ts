import {
  DataTexture,
  FloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  RedFormat,
  RepeatWrapping,
  RGBAFormat,
  RGFormat,
  UnsignedByteType,
  Vector2,
  Vector3,
  type IUniform,
  type PixelFormat,
  type Texture,
} from 'three';
import { PAINT_SLOTS, type Frame } from '../scene/description.ts';
import { PRELUDE } from '../scene/glsl/common.ts';
import { NOISE, noiseTexels } from '../scene/glsl/noise-texture.ts';
import { groundStep, MAP_BASE_M } from '../scene/ground/patches.ts';
import { OVERLAY_ATLAS_TEXELS } from '../scene/overlay.ts';
import { TONES } from '../scene/palette.ts';
import { SPRITE_TEXELS, spriteAtlas } from '../scene/sprites.ts';
import { SYMBOL_TEXELS, symbolAtlas } from '../scene/symbols.ts';

const VECTORS = ['uCentre', 'uRight', 'uUp', 'uForward', 'uSun'] as const;
const PAIRS = ['uBuffer', 'uCentreTexel', 'uRemainder', 'uCanvas'] as const;
const FIGURES = [
  'uDensity',
  'uTime',
  'uDarkness',
  'uDepthRange',
  'uOutline',
  'uTexelPx',
  'uMapSize',
  'uFogSize',
  'uShadowTexelM',
  'uGroundStep',
  'uMapFloor',
  'uLampCount',
  'uManScale',
] as const;

const FILTERS = {
  sharp: {},
  smooth: { minFilter: LinearFilter, magFilter: LinearFilter },
  tiled: { minFilter: LinearFilter, magFilter: LinearFilter, wrapS: RepeatWrapping, wrapT: RepeatWrapping },
  blurred: { minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, generateMipmaps: true },
} as const;

/** The textures that hold data, each with its channels and filter. */
const TABLES = {
  uNoise: [4, 'tiled'],
  uSprites: [1, 'sharp'],
  uSymbols: [1, 'sharp'],
  uPalette: [4, 'sharp'],
  uFog: [1, 'smooth'],
  uHeights: [1, 'sharp'],
  uCover: [2, 'blurred'],
  uPoses: [4, 'sharp'],
  uPaints: [4, 'sharp'],
  uOverlay: [1, 'smooth'],
} as const;

const FORMATS: Record<number, PixelFormat> = { 1: RedFormat, 2: RGFormat, 4: RGBAFormat };

type TableName = keyof typeof TABLES;
const TABLE_NAMES = Object.keys(TABLES) as TableName[];

/** What every material's GLSL starts with. */
export const HEADER = /* glsl */ `
uniform vec3 ${VECTORS.join(', ')};
uniform vec2 ${PAIRS.join(', ')};
uniform float ${FIGURES.join(', ')};
uniform vec4 uGrades[4];
${PRELUDE}
`;

function uniformsOf<Name extends string, T>(names: readonly Name[], create: () => T): Record<Name, IUniform<T>> {
  return Object.fromEntries(names.map((name) => [name, { value: create() }])) as Record<Name, IUniform<T>>;
}

/** The uniforms and data textures that all materials share. */
export class Uniforms {
  readonly all = {
    ...uniformsOf(VECTORS, () => new Vector3()),
    ...uniformsOf(PAIRS, () => new Vector2()),
    ...uniformsOf(FIGURES, () => 0),
    ...uniformsOf(TABLE_NAMES, (): DataTexture | null => null),
    ...uniformsOf(['uLit', 'uSurfaces', 'uNormals', 'uDepth', 'uLamps', 'uPicture'], (): Texture | null => null),
    uGrades: { value: new Float32Array(16) },
  };
  /** What this frame has handed to three.js for upload, which it does not count itself. */
  uploadBytes = 0;

  private readonly versions = new Map<TableName, number>();

  constructor() {
    this.show('uNoise', noiseTexels(), NOISE.texels);
    this.show('uSprites', spriteAtlas(), SPRITE_TEXELS);
    this.show('uSymbols', symbolAtlas(), SYMBOL_TEXELS);
  }

  update(frame: Frame): void {
    const { all } = this;
    const { camera, light, ground, fog, palette, units } = frame;
    all.uCentre.value.copy(camera.centre);
    all.uRight.value.copy(camera.right);
    all.uUp.value.copy(camera.up);
    all.uForward.value.copy(camera.forward);
    all.uSun.value.copy(light.sun);
    all.uBuffer.value.set(camera.bufferWidth, camera.bufferHeight);
    all.uCentreTexel.value.copy(camera.centreTexel);
    all.uRemainder.value.copy(camera.remainder);
    all.uCanvas.value.set(camera.widthPx, camera.heightPx);
    all.uDensity.value = camera.density;
    all.uTime.value = frame.timeS;
    all.uDarkness.value = light.darkness;
    all.uDepthRange.value = camera.depthRangeM;
    all.uOutline.value = Number(frame.outline);
    all.uTexelPx.value = camera.texelPx;
    all.uMapSize.value = ground.terrain.sizeM;
    all.uFogSize.value = fog?.sizeM ?? 0;
    all.uGroundStep.value = groundStep(camera);
    all.uMapFloor.value = ground.lowY - MAP_BASE_M;
    all.uLampCount.value = frame.lamps.count;
    all.uManScale.value = camera.manScale;
    all.uGrades.value.set(light.grades);

    this.show('uPalette', palette.colours, TONES, palette.version);
    this.show('uHeights', ground.terrain.heights, ground.terrain.cells + 1);
    this.show('uCover', ground.cover, ground.terrain.cells + 1);
    this.show('uPoses', units.poses.data, units.poses.bonesPerRow * 3, units.poses.version);
    this.show('uPaints', units.paints.data, PAINT_SLOTS, units.paints.version);
    if (fog) this.show('uFog', fog.seen, fog.cells, fog.version);
    const { atlas } = frame.overlay;
    if (atlas) this.show('uOverlay', atlas.texels, OVERLAY_ATLAS_TEXELS, atlas.version);
  }

  dispose(): void {
    for (const name of TABLE_NAMES) this.all[name].value?.dispose();
  }

  /** Keeps a table's texture on this data, at this version of it. */
  private show(name: TableName, data: Uint8Array | Float32Array, width: number, version = 0): void {
    const uniform = this.all[name];
    if (uniform.value?.image.data !== data) {
      const [channels, filter] = TABLES[name];
      const type = data instanceof Float32Array ? FloatType : UnsignedByteType;
      uniform.value?.dispose();
      uniform.value = new DataTexture(data, width, data.length / channels / width, FORMATS[channels], type);
      uniform.value.setValues(FILTERS[filter]);
    } else if (this.versions.get(name) === version) {
      return;
    }
    this.versions.set(name, version);
    uniform.value.needsUpdate = true;
    this.uploadBytes += data.byteLength;
  }
}
