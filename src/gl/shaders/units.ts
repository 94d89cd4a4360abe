import { WRITE_SURFACE, type ShaderSource } from './common.ts';

const POSED_VERTEX = /* glsl */ `
uniform sampler2D uPoses;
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

/** The body stands on a whole texel, so that its outline does not boil as it moves. */
vec3 posed(out vec3 normal) {
  ivec2 first = ivec2(whole(aInfo.y) * 3, whole(aLook.x));
  mat3x4 bone = mat3x4(
    texelFetch(uPoses, first, 0),
    texelFetch(uPoses, first + ivec2(1, 0), 0),
    texelFetch(uPoses, first + ivec2(2, 0), 0));
  normal = turned(vec4(aNormal.xyz, 0.0) * bone);

  vec2 texel = toView(aPlace.xyz).xy;
  vec2 snap = (round(texel) - texel) / uDensity;
  return aPlace.xyz + uRight * snap.x + uUp * snap.y + turned(vec4(aPosition, 1.0) * bone);
}
`;

export const UNITS: ShaderSource = {
  name: 'units',
  vertex: /* glsl */ `
    ${POSED_VERTEX}
    uniform sampler2D uPaints;
    out vec3 vNormal;
    out vec4 vMaterial;
    out vec2 vStyleAndGroup;
    out float vFeetY;

    void main() {
      gl_Position = toClip(toView(posed(vNormal)));
      vec3 paint = texelFetch(uPaints, ivec2(whole(aInfo.x), whole(aLook.y)), 0).rgb * 255.0;
      vMaterial = vec4(paint, aLook.z * 2.0 + float(whole(aInfo.z) == GROUP_TURRET));
      // A ghost has no paint, and carries instead how far it has faded.
      if (whole(aLook.w) >= STYLE_BLUFOR_GHOST) vMaterial.y = 9.0 - aLook.y * 5.0;
      vStyleAndGroup = vec2(aLook.w, aInfo.z);
      vFeetY = aPlace.y;
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    layout(location = 2) out vec4 outHidden;
    in vec3 vNormal;
    in vec4 vMaterial;
    in vec2 vStyleAndGroup;
    in float vFeetY;

    void main() {
      int style = whole(vStyleAndGroup.x);
      int group = whole(vStyleAndGroup.y);
      if (group == GROUP_SHEER && ((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 0) discard;

      int ramp = whole(vMaterial.x);
      float tone = vMaterial.y;
      int pattern = whole(vMaterial.z);
      int kind = style == STYLE_PROP || group == GROUP_PROP ? CLASS_PROP : CLASS_UNIT;
      if (group == GROUP_THIN || group == GROUP_SHEER) kind = CLASS_TRIM;

      if (pattern == PATTERN_WINDOW && uDarkness > LAMPS_LIT_FROM) {
        ramp = RAMP_FIRE;
        tone = 14.0;
        pattern = PATTERN_GLOW;
      }
      if (style >= STYLE_BLUFOR_GHOST) {
        kind = CLASS_GHOST;
        ramp = style == STYLE_BLUFOR_GHOST ? RAMP_BLUE : RAMP_RED;
      }
      writeSurface(ramp, tone, kind, whole(vMaterial.w), normalize(vNormal), pattern);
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
      gl_Position = whole(aLook.w) >= STYLE_BLUFOR_GHOST || whole(aInfo.z) == GROUP_SHEER ? CULLED : clip;
    }`,
  fragment: 'void main() {}',
};
