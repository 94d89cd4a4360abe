import { CLOUDS, COLOUR, NIGHT_AND_FOG } from '../../scene/glsl/atmosphere.ts';
import { FULL_SCREEN_VERTEX, READ_SURFACE, type ShaderSource } from '../../scene/glsl/common.ts';
import { RELIEF } from '../../scene/glsl/relief.ts';

const SUNLIGHT = /* glsl */ `
uniform sampler2DShadow uSceneryShadow;
uniform sampler2DShadow uUnitShadow;

bool inShadow(vec3 world, vec3 normal, float offsetM) {
  if (uShadowTexelM == 0.0) return false;
  vec3 lifted = world + normal * offsetM + uSun * 0.06;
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
`;

/** Lights the unlit scene: sun, shadows, edges and ink as steps in tone, then palette, hour, lamps and fog. */
export const COMPOSITE: ShaderSource = {
  name: 'composite',
  vertex: FULL_SCREEN_VERTEX,
  fragment: /* glsl */ `
    ${READ_SURFACE}
    ${RELIEF}
    ${SUNLIGHT}
    ${CLOUDS}
    ${COLOUR}
    ${NIGHT_AND_FOG}
    uniform sampler2D uHidden;
    out vec4 outColour;

    int hiddenAt(ivec2 texel) {
      return whole(texelFetch(uHidden, inBuffer(texel), 0).r * 255.0);
    }

    /** Low cover hides a man's legs as it should. Only what could hide all of him is seen through. */
    bool hidesUnit(ivec2 texel, Surface surface, int pattern, vec3 world) {
      vec2 hidden = texelFetch(uHidden, texel, 0).rg;
      if (hidden.x == 0.0 || surface.kind > CLASS_TRIM) return false;
      if (surface.kind == CLASS_WATER || pattern == PATTERN_WIRE) return false;
      float aboveFeetM = fract(world.y / FEET_WRAP_M - hidden.y + 0.05) * FEET_WRAP_M - 0.05 * FEET_WRAP_M;
      return aboveFeetM > (surface.kind == CLASS_LEAF ? 1.2 : 1.7);
    }

    /** A unit behind scenery or a hill: a bright rim round a chequer of its team's colour. */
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
      if (hidesUnit(texel, surface, pattern, world)) return silhouette(texel, hiddenAt(texel), chequer);

      float dither = bayer(grid);
      // On the strategic view a tree is a texel or two, which its own shading would turn to speckle.
      if (uDensity < 0.6 && surface.kind > CLASS_WATER) normal = normalize(normal * 0.3 + SKYWARD);
      // The ground cannot shade itself, so it needs no clearance, and small things keep their shadows.
      float clearanceM = (surface.kind == CLASS_LEAF ? 0.35 : 0.08) + uShadowTexelM * 1.2;
      if (surface.kind <= CLASS_WATER) clearanceM = 0.0;
      bool sunlit = smoke || (dot(normal, uSun) > 0.08 && !inShadow(world, normal, clearanceM));

      float step = smoke ? 0.0 : sunStep(surface, pattern, normal, sunlit);
      if (uDensity < 0.6 && surface.kind == CLASS_LEAF) step -= 1.0;
      // Clouds are fainter while there is fog, so that the two cannot be confused.
      if (sunlit && !unit && !smoke && underCloud(world, dither)) step -= uFogSize > 0.0 ? 1.0 : 2.0;
      bool nooks = uDensity > 2.9 && (unit || surface.kind <= CLASS_PROP);
      // A man a few texels wide needs his colour more than his form.
      if (unit && uDensity < 6.0) step = ceil(step * 0.7) + float(surface.tone < 12.5);
      else if (nooks) step += ambientShade(texel, surface, normal, depth);
      if (surface.kind <= CLASS_TUFT && sunlit && underUnit(texel, depth)) step -= 4.0;

      Edges edges = edgesAt(texel, surface, normal, depth, sunlit);
      if (surface.kind == CLASS_GHOST) return rampColour(surface.ramp, edges.rim ? surface.tone : chequer ? 2.0 : 0.0);
      surface.tone += step;
      if (uOutline > 0.0) {
        if (edges.ink) return rampColour(RAMP_STEEL, 1.0);
        surface.tone = edges.seam ? min(surface.tone, 5.0) : surface.tone + edges.step;
      }

      vec3 colour = lamplit(rampColour(surface.ramp, surface.tone), surface, world, texel, sunlit, dither);
      return unit || smoke ? colour : fogged(colour, world, grid, dither);
    }

    void main() {
      outColour = vec4(shade(ivec2(gl_FragCoord.xy)), 1.0);
    }`,
};
