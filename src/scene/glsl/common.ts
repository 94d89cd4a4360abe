// This folder says in GLSL how things look, for both back ends. A `paint` function ends by calling the back end's
// `writeSurface`. No varying is `flat`, since those can hang iPads: constants are rounded instead.

import {
  CELL_M,
  DECAL,
  INK_GROUP,
  LAMPS_LIT_FROM,
  MARK,
  PARTICLE,
  SHORE_STEPS_PER_M,
  UNIT_STYLE,
} from '../description.ts';
import { PATTERN } from '../material.ts';
import { RAMP } from '../palette.ts';
import { NOISE } from './noise-texture.ts';

export type ShaderSource = { readonly name: string; readonly vertex: string; readonly fragment: string };

/** What a texel of the scene is, which decides its outline and how it takes light. */
const CLASS = {
  void: 0,
  ground: 1,
  tuft: 2,
  water: 3,
  prop: 4,
  leaf: 5,
  trim: 6,
  unit: 7,
  ghost: 8,
  glow: 9,
  smoke: 10,
};

/** Spells a table as GLSL constants: `deepWater` under `KIND` is `KIND_DEEP_WATER`. */
export function constants(prefix: string, table: Readonly<Record<string, number>>): string {
  return Object.entries(table)
    .map(([name, value]) => `const int ${prefix}_${name.replace(/[A-Z]/g, '_$&').toUpperCase()} = ${value};`)
    .join('\n');
}

/** What every program knows. A back end first declares the uniforms that describe the view, from `uCentre` on. */
export const PRELUDE = /* glsl */ `
${constants('RAMP', RAMP)}
${constants('PATTERN', PATTERN)}
${constants('CLASS', CLASS)}
${constants('DECAL', DECAL)}
${constants('GROUP', INK_GROUP)}
${constants('STYLE', UNIT_STYLE)}
${constants('PARTICLE', PARTICLE)}
${constants('MARK', MARK)}
const float TAU = 6.2831853;
const float LAMPS_LIT_FROM = ${LAMPS_LIT_FROM};
const float CELL_M = ${CELL_M}.0;
/** The height of a hidden unit's feet is kept in one byte, which wraps at this. */
const float FEET_WRAP_M = 32.0;
const vec3 SKYWARD = vec3(0.0, 1.0, 0.0);

uniform sampler2D uNoise;

/** Smooth noise with features one unit across. */
float noise(vec2 p) {
  return textureLod(uNoise, p / ${NOISE.cells}.0, 0.0).r;
}

/** The same with two finer octaves. */
float rough(vec2 p) {
  return textureLod(uNoise, p / ${NOISE.cells}.0, 0.0).g;
}

/** The finest noise that the texels can show, from -0.5 to 0.5. */
float grain(vec2 place) {
  return noise(place * (uDensity < 6.0 ? 1.3 : 2.6)) - 0.5;
}

/** One unrelated value for each unit square. */
float hash(vec2 p) {
  return texelFetch(uNoise, ivec2(floor(p)) & ${NOISE.texels - 1}, 0).b;
}

int whole(float value) {
  return int(value + 0.5);
}

/** Texels right of and above the middle of the buffer, and metres beyond it. */
vec3 toView(vec3 world) {
  vec3 offset = world - uCentre;
  return vec3(dot(offset, uRight) * uDensity, dot(offset, uUp) * uDensity, dot(offset, uForward));
}

vec4 toClip(vec3 view) {
  return vec4(view.xy * 2.0 / uBuffer, view.z / uDepthRange, 1.0);
}

const vec4 CULLED = vec4(0.0, 0.0, 2.0, 1.0);
`;

/** For vertex shaders that draw one quad an instance: this vertex's corner, from -1 to 1. */
export const QUAD_CORNER = /* glsl */ `
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
}
`;

export const FULL_SCREEN_VERTEX = /* glsl */ `
void main() {
  gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}
`;

export const READ_SURFACE = /* glsl */ `
uniform sampler2D uSurfaces;
uniform sampler2D uNormals;
uniform sampler2D uDepth;
uniform sampler2D uPalette;

struct Surface {
  int ramp;
  float tone;
  int kind;
  int object;
};

ivec2 inBuffer(ivec2 texel) {
  return clamp(texel, ivec2(0), ivec2(uBuffer) - 1);
}

Surface surfaceAt(ivec2 texel) {
  ivec4 bytes = ivec4(texelFetch(uSurfaces, inBuffer(texel), 0) * 255.0 + 0.5);
  return Surface(bytes.x, float(bytes.y), bytes.z, bytes.w);
}

vec3 normalAt(ivec2 texel) {
  return texelFetch(uNormals, inBuffer(texel), 0).xyz * 2.0 - 1.0;
}

float depthAt(ivec2 texel) {
  return (texelFetch(uDepth, inBuffer(texel), 0).x * 2.0 - 1.0) * uDepthRange;
}

vec3 worldAt(ivec2 texel, float depth) {
  vec2 metres = (vec2(texel) + 0.5 - uBuffer * 0.5) / uDensity;
  return uCentre + uRight * metres.x + uUp * metres.y + uForward * depth;
}

/** The texel's place on a grid fixed to the world, so that patterns do not crawl under a pan. */
ivec2 anchored(ivec2 texel) {
  return texel - ivec2(uBuffer) / 2 + ivec2(uCentreTexel) + 1000000;
}

vec3 rampColour(int ramp, float tone) {
  return texelFetch(uPalette, ivec2(clamp(tone, 0.0, 15.0), ramp), 0).rgb;
}
`;

export const READ_COVER = /* glsl */ `
uniform sampler2D uCover;

/** Moisture, and metres out into the water. Each level of blur doubles the span that is averaged. */
vec2 coverAt(vec2 place, float blur) {
  vec2 corner = (place + uMapSize * 0.5) / CELL_M + 0.5;
  vec2 cover = textureLod(uCover, corner / (uMapSize / CELL_M + 1.0), blur).rg;
  return vec2(cover.x, (cover.y * 255.0 - 128.0) / ${SHORE_STEPS_PER_M}.0);
}

/** Moves the waterline, to make it more ragged than the terrain's grid can hold. */
float ragged(vec2 place, float shore) {
  return shore - rough(place / 5.0) * 1.7 + 0.5;
}
`;
