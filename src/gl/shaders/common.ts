import { PRELUDE, type ShaderSource } from '../../scene/glsl/common.ts';

/** Each sampler keeps one texture unit for good, so no pass has to bind any. */
export const TEXTURE_UNITS = {
  uNoise: 0,
  uHeights: 1,
  uCover: 2,
  uSprites: 3,
  uPoses: 4,
  uPaints: 5,
  uSurfaces: 6,
  uNormals: 7,
  uDepth: 8,
  uHidden: 9,
  uSceneryShadow: 10,
  uUnitShadow: 11,
  uLamps: 12,
  uPalette: 13,
  uFog: 14,
  uPicture: 15,
  uSymbols: 16,
  uOverlay: 17,
} as const;

export const HEADER = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp sampler2DShadow;

layout(std140) uniform View {
  vec3 uCentre;        float uDensity;
  vec3 uRight;         float uTime;
  vec3 uUp;            float uDarkness;
  vec3 uForward;       float uDepthRange;
  vec3 uSun;           float uOutline;
  vec2 uBuffer;        vec2 uCentreTexel;
  vec2 uRemainder;     vec2 uCanvas;
  float uTexelPx;      float uMapSize;      float uFogSize;    float uShadowTexelM;
  float uGroundStep;   float uMapFloor;     float uLampCount;  float uManScale;
  vec4 uShadowRows[3];
  // For the world and then for units: the multiplier and saturation, the offset and power.
  vec4 uGrades[4];
};

${PRELUDE}
vec4 toShadowClip(vec3 world) {
  vec4 point = vec4(world, 1.0);
  return vec4(dot(uShadowRows[0], point), dot(uShadowRows[1], point), dot(uShadowRows[2], point), 1.0);
}
`;

/** The scene is first drawn unlit, as places on ramps. Light is added afterwards, once a texel. */
export const WRITE_SURFACE = /* glsl */ `
layout(location = 0) out vec4 outSurface;
layout(location = 1) out vec4 outNormal;

void writeSurface(int ramp, float tone, int kind, int object, vec3 normal, int pattern) {
  outSurface = vec4(ramp, clamp(floor(tone + 0.5), 0.0, 15.0), kind, object) / 255.0;
  outNormal = vec4(normal * 0.5 + 0.5, float(pattern) / 255.0);
}
`;

/** Gives a program that is shared with the other back end its `writeSurface`. */
export function withSurface(source: ShaderSource): ShaderSource {
  return { ...source, fragment: WRITE_SURFACE + source.fragment };
}
