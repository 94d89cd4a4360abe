import { QUAD_CORNER, type ShaderSource } from '../../scene/glsl/common.ts';
import { PAINT_DECAL, PAINT_LIFT, PAINT_STAIN } from '../../scene/glsl/decals.ts';
import { WRITE_SURFACE } from './common.ts';

export const STAINS: ShaderSource = {
  name: 'stains',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aStain;
    out vec2 vOffset;
    out vec2 vPlace;
    out float vRadiusM;

    void main() {
      vOffset = quadCorner();
      vRadiusM = aStain.w;
      vPlace = aStain.xz + vOffset * aStain.w;
      gl_Position = toClip(toView(vec3(vPlace.x, aStain.y, vPlace.y)) - ${PAINT_LIFT});
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${PAINT_STAIN}
    in vec2 vOffset;
    in vec2 vPlace;
    in float vRadiusM;

    void main() {
      paintStain(vPlace, vOffset, vRadiusM);
    }`,
};

export const DECALS: ShaderSource = {
  name: 'decals',
  vertex: /* glsl */ `
    layout(location = 0) in vec4 aPoint;
    layout(location = 1) in vec4 aShape;
    out vec3 vPlaceAndKind;
    out vec4 vShape;

    void main() {
      vPlaceAndKind = aPoint.xzw;
      vShape = aShape;
      gl_Position = toClip(toView(aPoint.xyz) - ${PAINT_LIFT});
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${PAINT_DECAL}
    in vec3 vPlaceAndKind;
    in vec4 vShape;

    void main() {
      paintDecal(vPlaceAndKind.xy, whole(vPlaceAndKind.z), vShape);
    }`,
};
