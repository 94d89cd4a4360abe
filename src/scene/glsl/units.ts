/** For vertex shaders. `info` is a vertex's bytes, and `wear` the last four figures of its instance. */
export const POSE_UNIT = /* glsl */ `
uniform sampler2D uPoses;
uniform sampler2D uPaints;

/** It multiplies from the right. */
mat3x4 boneOf(vec4 info, vec4 wear) {
  ivec2 first = ivec2(whole(info.y) * 3, whole(wear.x));
  return pow(uManScale, info.w / 3.0) * mat3x4(
    texelFetch(uPoses, first, 0),
    texelFetch(uPoses, first + ivec2(1, 0), 0),
    texelFetch(uPoses, first + ivec2(2, 0), 0));
}

/** The body stands on a whole texel, so that its outline does not boil as it moves. */
vec3 snapped(vec3 feet) {
  vec2 texel = toView(feet).xy;
  vec2 snap = (round(texel) - texel) / uDensity;
  return feet + uRight * snap.x + uUp * snap.y;
}

/** Ramp, tone, pattern and object. */
vec4 lookOf(vec4 info, vec4 wear) {
  vec3 paint = texelFetch(uPaints, ivec2(whole(info.x), whole(wear.y)), 0).rgb * 255.0;
  vec4 look = vec4(paint, wear.z * 2.0 + float(whole(info.z) == GROUP_TURRET));
  // A ghost has no paint, and carries instead how far it has faded.
  if (whole(wear.w) >= STYLE_BLUFOR_GHOST) look.y = 9.0 - wear.y * 5.0;
  return look;
}

bool castsShadow(vec4 info, vec4 wear) {
  return whole(wear.w) < STYLE_BLUFOR_GHOST && whole(info.z) != GROUP_SHEER;
}
`;

/** Returns the class that it wrote. */
export const PAINT_UNIT = /* glsl */ `
int paintUnit(vec3 normal, vec4 look, int style, int group) {
  if (group == GROUP_SHEER && ((int(gl_FragCoord.x) + int(gl_FragCoord.y)) & 1) == 0) discard;

  int ramp = whole(look.x);
  float tone = look.y;
  int pattern = whole(look.z);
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
  writeSurface(ramp, tone, kind, whole(look.w), normal, pattern);
  return kind;
}
`;
