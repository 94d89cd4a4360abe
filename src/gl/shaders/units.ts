import type { ShaderSource } from '../../scene/glsl/common.ts';
import { PAINT_UNIT, POSE_UNIT } from '../../scene/glsl/units.ts';
import { WRITE_SURFACE } from './common.ts';

const POSED_VERTEX = /* glsl */ `
${POSE_UNIT}
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aNormal;
layout(location = 2) in vec4 aInfo;
layout(location = 3) in vec4 aPlace;
layout(location = 4) in vec4 aLook;

vec3 turned(vec3 local) {
  float s = sin(aPlace.w);
  float c = cos(aPlace.w);
  return vec3(local.x * c - local.z * s, local.y, local.x * s + local.z * c);
}

vec3 posed(out vec3 normal) {
  mat3x4 bone = boneOf(aInfo, aLook);
  normal = turned(vec4(aNormal.xyz, 0.0) * bone);
  return snapped(aPlace.xyz) + turned(vec4(aPosition, 1.0) * bone);
}
`;

export const UNITS: ShaderSource = {
  name: 'units',
  vertex: /* glsl */ `
    ${POSED_VERTEX}
    out vec3 vNormal;
    out vec4 vMaterial;
    out vec2 vStyleAndGroup;
    out float vFeetY;

    void main() {
      gl_Position = toClip(toView(posed(vNormal)));
      vMaterial = lookOf(aInfo, aLook);
      vStyleAndGroup = vec2(aLook.w, aInfo.z);
      vFeetY = aPlace.y;
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${PAINT_UNIT}
    layout(location = 2) out vec4 outHidden;
    in vec3 vNormal;
    in vec4 vMaterial;
    in vec2 vStyleAndGroup;
    in float vFeetY;

    void main() {
      int style = whole(vStyleAndGroup.x);
      int kind = paintUnit(normalize(vNormal), vMaterial, style, whole(vStyleAndGroup.y));
      // Only units write here, so it still tells where they are after scenery has covered them.
      outHidden = vec4(kind == CLASS_UNIT ? float(style) / 255.0 : 0.0, fract(vFeetY / FEET_WRAP_M), 0.0, 0.0);
    }`,
};

export const UNIT_SHADOW: ShaderSource = {
  name: 'unit shadow',
  vertex: /* glsl */ `
    ${POSED_VERTEX}
    void main() {
      vec3 normal;
      vec4 clip = toShadowClip(posed(normal));
      gl_Position = castsShadow(aInfo, aLook) ? clip : CULLED;
    }`,
  fragment: 'void main() {}',
};
