import { CLOUDS, COLOUR, NIGHT_AND_FOG } from '../scene/glsl/atmosphere.ts';
import { FULL_SCREEN_VERTEX, READ_SURFACE, type ShaderSource } from '../scene/glsl/common.ts';
import { RELIEF } from '../scene/glsl/relief.ts';

/** Inks the edges of the sunlit picture, and lays the hour, the lamps and the fog of war over it. */
export const OUTLINE: ShaderSource = {
  name: 'outline',
  vertex: FULL_SCREEN_VERTEX,
  fragment: /* glsl */ `
    ${READ_SURFACE}
    ${RELIEF}
    ${CLOUDS}
    ${COLOUR}
    ${NIGHT_AND_FOG}
    uniform sampler2D uLit;
    out vec4 outColour;

    vec3 finished(ivec2 texel) {
      Surface surface = surfaceAt(texel);
      vec4 lit = texelFetch(uLit, texel, 0);
      int pattern = whole(texelFetch(uNormals, texel, 0).w * 255.0);
      if (surface.kind == CLASS_VOID) return BACKDROP;
      if (pattern == PATTERN_GLOW && surface.kind != CLASS_GHOST) return lit.rgb;

      bool sunlit = lit.a > 0.5;
      float depth = depthAt(texel);
      vec3 normal = normalize(normalAt(texel));
      Edges edges = edgesAt(texel, surface, normal, depth, sunlit);
      ivec2 grid = anchored(texel);
      if (surface.kind == CLASS_GHOST) {
        // A hidden unit is filled more brightly than a remembered one.
        float fill = (pattern == PATTERN_TRIM ? 7.0 : 2.0) - float((grid.x + grid.y) & 1) * 2.0;
        return edges.rim ? lit.rgb : rampColour(surface.ramp, fill);
      }
      if (uOutline > 0.0 && edges.ink) return rampColour(RAMP_STEEL, 1.0);

      vec3 world = worldAt(texel, depth);
      float dither = bayer(grid);
      bool landscape = surface.kind < CLASS_UNIT;
      float tones = uOutline * (edges.seam ? min(0.0, 5.0 - surface.tone) : edges.step);
      if (landscape && sunlit && underCloud(world, dither)) tones -= 2.0;
      if (surface.kind <= CLASS_PROP && uDensity > 2.9) tones += ambientShade(texel, surface, normal, depth);
      if (surface.kind <= CLASS_TUFT && sunlit && underUnit(texel, depth)) tones -= 4.0;

      vec3 day = lit.rgb + rampColour(surface.ramp, surface.tone + tones) - rampColour(surface.ramp, surface.tone);
      surface.tone += tones;
      vec3 colour = lamplit(clamp(day, 0.0, 1.0), surface, world, texel, sunlit, dither);
      return landscape ? fogged(colour, world, grid, dither) : colour;
    }

    void main() {
      outColour = vec4(finished(ivec2(gl_FragCoord.xy)), 1.0);
    }`,
};
