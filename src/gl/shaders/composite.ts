import { FULL_SCREEN_VERTEX, READ_SURFACE, type ShaderSource } from './common.ts';
import { RELIEF } from './relief.ts';

const SUNLIGHT = /* glsl */ `
uniform sampler2DShadow uSceneryShadow;
uniform sampler2DShadow uUnitShadow;

bool inShadow(vec3 world, vec3 normal, float offsetM) {
  if (uShadowTexelM == 0.0) return false;
  vec3 lifted = world + normal * (offsetM + uShadowTexelM * 1.2) + uSun * 0.06;
  vec3 place = toShadowClip(lifted).xyz * 0.5 + 0.5;
  if (max(abs(place.x - 0.5), abs(place.y - 0.5)) > 0.5) return false;
  // The units' map is half as fine, and needs more clearance.
  vec3 unitPlace = toShadowClip(lifted + uSun * uShadowTexelM * 2.0).xyz * 0.5 + 0.5;
  return min(textureLod(uSceneryShadow, place, 0.0), textureLod(uUnitShadow, unitPlace, 0.0)) < 0.5;
}

/** How many tones the sun moves a surface along its ramp. */
float sunStep(Surface surface, int pattern, vec3 normal, bool sunlit) {
  float facing = dot(normal, uSun);
  if (surface.kind == CLASS_WATER) return sunlit ? 0.0 : -3.0;
  if (pattern == PATTERN_BRIGHT) return sunlit ? 0.0 : -1.0;

  if (!sunlit) {
    bool whitewashed = surface.ramp == RAMP_PLASTER && normal.y < 0.6;
    bool pale = whitewashed || surface.kind == CLASS_UNIT || surface.kind == CLASS_LEAF;
    return pale ? -4.0 : normal.y < -0.3 ? -7.0 : -5.0;
  }
  // Whatever the sun's height, level ground shows its own tone.
  float tilt = facing - uSun.y;
  if (surface.kind <= CLASS_TUFT) {
    return tilt > 0.09 ? 1.0 : tilt < -0.3 ? -3.0 : tilt < -0.17 ? -2.0 : tilt < -0.1 ? -1.0 : 0.0;
  }
  return normal.y > 0.98 ? 0.0 : facing < 0.3 ? -3.0 : facing < 0.5 ? -1.0 : facing < 0.88 ? 0.0 : 1.0;
}

bool underCloud(vec3 world, float dither) {
  vec2 place = (world - uSun * world.y / uSun.y).xz / 70.0 + vec2(9.0, 20.2) + uTime / 3600.0 * vec2(-64.0, 0.0);
  float cloud = noise(place) * 0.88 + noise(place * 5.0) * 0.12;
  // They thin out as the view widens, to leave the map clean.
  return cloud + dither * 0.04 / uDensity > 0.7 + 0.3 * smoothstep(2.5, 0.9, uDensity) && uDensity > 0.9;
}
`;

const COLOUR = /* glsl */ `
const vec3 LUMA = vec3(0.3, 0.55, 0.15);

vec3 saturated(vec3 colour, float saturation) {
  return mix(vec3(dot(colour, LUMA)), colour, saturation);
}

vec3 graded(vec3 colour, bool unit) {
  vec4 scale = unit ? uGrades[2] : uGrades[0];
  vec4 lift = unit ? uGrades[3] : uGrades[1];
  return pow(saturated(colour, scale.w), vec3(lift.w)) * scale.rgb + lift.rgb;
}

/** A 4x4 ordered dither, from -0.5 to 0.5. */
float bayer(ivec2 texel) {
  int x = (texel.x ^ texel.y) & 3;
  int rank = (x & 1) << 3 | (texel.y & 1) << 2 | (x & 2) | (texel.y & 2) >> 1;
  return (float(rank) - 7.5) / 16.0;
}
`;

const NIGHT_AND_FOG = /* glsl */ `
uniform sampler2D uLamps;
uniform sampler2D uFog;

/** The hour's colour, warmed in three bands toward the day's wherever a lamp reaches. */
vec3 lamplit(Surface surface, vec3 world, ivec2 texel, bool sunlit, float dither) {
  vec3 lamps = uLampCount > 0.0 ? texelFetch(uLamps, texel, 0).rgb : vec3(0.0);
  float light = lamps.x * 1.15 + dither * 0.05;
  float band = light > 0.62 ? 3.0 : light > 0.36 ? 2.0 : light > 0.14 ? 1.0 : 0.0;
  bool unit = surface.kind == CLASS_UNIT;
  bool water = surface.kind == CLASS_WATER;

  vec3 day = rampColour(surface.ramp, surface.tone + (band > 2.0 && uDarkness < LAMPS_LIT_FROM ? 1.0 : 0.0));
  if (unit && (surface.ramp == RAMP_BLUE || surface.ramp == RAMP_RED)) return day;
  vec3 colour = graded(day, unit);
  if (surface.kind == CLASS_SMOKE) colour = mix(colour, graded(day, true), 0.3);
  if (uDarkness == 0.0) return colour;

  vec3 warm = rampColour(surface.ramp, surface.tone + (sunlit ? 0.0 : 2.0) + band - (water ? 2.0 : 3.0));
  if (!water) warm = saturated(warm, 0.7) * vec3(1.1, 0.88, 0.6) + vec3(0.08, 0.03, 0.03);
  colour = mix(colour, warm, max(0.0, band * 0.35 - 0.05) * uDarkness);

  if (water && lamps.z > 0.0) {
    vec2 rows = vec2(dot(world, uRight), dot(world, uUp)) * uDensity / 8.0;
    float glint = noise(rows * vec2(1.1, 7.0) + vec2(uTime * 0.64, 0.0)) * 0.7 + lamps.z * 0.75 * uDarkness;
    if (glint > 0.8) colour = rampColour(RAMP_FIRE, glint > 1.1 ? 12.0 : glint > 0.95 ? 9.0 : 5.0);
  }
  float haze = lamps.y > 0.0 ? ceil(lamps.y * 3.0 + dither * 0.4) * 0.075 : 0.0;
  return mix(colour, vec3(1.0, 0.9, 0.62), haze * uDarkness);
}

/** Unseen ground is drained and hatched. By day it keeps more colour, since most of a map is unseen. */
vec3 fogged(vec3 colour, vec3 world, ivec2 grid, float dither) {
  if (uFogSize == 0.0) return colour;
  float seen = textureLod(uFog, world.xz / uFogSize + 0.5, 0.0).r + dither * min(0.3, 1.0 / uDensity);
  if (seen > 0.55) return colour;

  vec3 tint = mix(vec3(0.72, 0.71, 0.82), vec3(0.8, 0.78, 0.88), uDarkness);
  vec3 unseen = saturated(colour, mix(0.62, 0.2, uDarkness)) * tint + vec3(0.015, 0.012, 0.035);
  if (seen > 0.3) return mix(colour, unseen, 0.5);
  return (grid.x + grid.y) % 5 == 0 ? unseen * mix(0.94, 0.78, uDarkness) : unseen;
}
`;

/** Lights the unlit scene: sun, shadows, edges and ink as steps in tone, then palette, hour, lamps and fog. */
export const COMPOSITE: ShaderSource = {
  name: 'composite',
  vertex: FULL_SCREEN_VERTEX,
  fragment: /* glsl */ `
    ${READ_SURFACE}
    ${RELIEF}
    ${SUNLIGHT}
    ${COLOUR}
    ${NIGHT_AND_FOG}
    uniform sampler2D uHidden;
    out vec4 outColour;

    const vec3 BACKDROP = vec3(0.114, 0.078, 0.141);

    int hiddenAt(ivec2 texel) {
      return whole(texelFetch(uHidden, inBuffer(texel), 0).r * 255.0);
    }

    /** Low cover hides a man's legs as it should. Only what could hide all of him is seen through. */
    bool hidesUnit(ivec2 texel, Surface surface, vec3 world) {
      vec2 hidden = texelFetch(uHidden, texel, 0).rg;
      if (hidden.x == 0.0 || (surface.kind != CLASS_PROP && surface.kind != CLASS_LEAF)) return false;
      float aboveFeetM = fract(world.y / FEET_WRAP_M - hidden.y + 0.05) * FEET_WRAP_M - 0.05 * FEET_WRAP_M;
      return aboveFeetM > (surface.kind == CLASS_LEAF ? 1.2 : 1.7);
    }

    /** A unit behind scenery: a bright rim round a chequer of its team's colour. */
    vec3 silhouette(ivec2 texel, int style, bool chequer) {
      bool rim = false;
      for (int i = 0; i < 4; i++) rim = rim || hiddenAt(texel + NEIGHBOURS[i]) == STYLE_PROP;
      return rampColour(style == STYLE_BLUFOR ? RAMP_BLUE : RAMP_RED, rim ? 12.0 : chequer ? 7.0 : 5.0);
    }

    vec3 shade(ivec2 texel) {
      Surface surface = surfaceAt(texel);
      if (surface.kind == CLASS_VOID) return BACKDROP;

      vec4 encoded = texelFetch(uNormals, texel, 0);
      int pattern = whole(encoded.w * 255.0);
      if (pattern == PATTERN_GLOW && surface.kind != CLASS_GHOST) return rampColour(surface.ramp, surface.tone);

      ivec2 grid = anchored(texel);
      bool chequer = ((grid.x + grid.y) & 1) == 0;
      bool unit = surface.kind == CLASS_UNIT;
      bool smoke = surface.kind == CLASS_SMOKE;
      vec3 normal = normalize(encoded.xyz * 2.0 - 1.0);
      float depth = depthAt(texel);
      vec3 world = worldAt(texel, depth);
      if (hidesUnit(texel, surface, world)) return silhouette(texel, hiddenAt(texel), chequer);

      float dither = bayer(grid);
      // On the strategic view a tree is a texel or two, which its own shading would turn to speckle.
      if (uDensity < 0.6 && surface.kind > CLASS_WATER) normal = normalize(normal * 0.3 + SKYWARD);
      float clearanceM = surface.kind == CLASS_LEAF ? 0.35 : 0.08;
      bool sunlit = smoke || (dot(normal, uSun) > 0.08 && !inShadow(world, normal, clearanceM));

      float step = smoke ? 0.0 : sunStep(surface, pattern, normal, sunlit);
      if (uDensity < 0.6 && surface.kind == CLASS_LEAF) step -= 2.0;
      if (sunlit && !unit && !smoke && underCloud(world, dither)) step -= 2.0;
      bool nooks = uDensity > 2.9 && (unit || surface.kind <= CLASS_PROP);
      // A man a few texels wide needs his colour more than his form.
      if (unit && uDensity < 6.0) step = ceil(step * 0.7) + float(pattern == PATTERN_PLAIN);
      else if (nooks) step += ambientShade(texel, surface, normal, depth);
      if (surface.kind <= CLASS_TUFT && sunlit && underUnit(texel, depth)) step -= 4.0;

      Edges edges = edgesAt(texel, surface, normal, depth, sunlit);
      if (surface.kind == CLASS_GHOST) return rampColour(surface.ramp, edges.rim ? surface.tone : chequer ? 2.0 : 0.0);
      surface.tone += step;
      if (uOutline > 0.0) {
        if (edges.ink) return rampColour(RAMP_STEEL, 1.0);
        surface.tone = edges.seam ? min(surface.tone, 5.0) : surface.tone + edges.step;
      }

      vec3 colour = lamplit(surface, world, texel, sunlit, dither);
      return unit || smoke ? colour : fogged(colour, world, grid, dither);
    }

    void main() {
      outColour = vec4(shade(ivec2(gl_FragCoord.xy)), 1.0);
    }`,
};

/** Enlarges the small buffer onto the canvas, shifted by the part of a texel that the camera snapped away. */
export const ENLARGE: ShaderSource = {
  name: 'enlarge',
  vertex: FULL_SCREEN_VERTEX,
  fragment: /* glsl */ `
    uniform sampler2D uPicture;
    out vec4 outColour;

    void main() {
      vec2 fromMiddle = gl_FragCoord.xy - floor(uCanvas * 0.5) + round(uRemainder * uTexelPx);
      outColour = texelFetch(uPicture, ivec2(fromMiddle / uTexelPx + uBuffer * 0.5), 0);
    }`,
};
