import { SPRITE, SPRITE_TEXELS, SPRITE_TONE_BIAS } from '../../scene/sprites.ts';
import { constants, WRITE_SURFACE, type ShaderSource } from './common.ts';

const SCENERY_VERTEX = /* glsl */ `
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aNormalAndSway;
layout(location = 2) in vec4 aMaterial;

/** Gusts roll across the map. Every rate is a whole number of turns in the time that the clock takes to wrap. */
vec3 swayed() {
  float phase = dot(aPosition.xz, vec2(0.11, 0.07));
  float gust = sin(uTime * TAU * 0.2 - phase) * 0.7 + sin(uTime * TAU * 0.47 - phase * 4.0 + aPosition.y) * 0.3;
  return aPosition + vec3(0.26, 0.05, 0.15) * gust * aNormalAndSway.w;
}
`;

export const SCENERY: ShaderSource = {
  name: 'scenery',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    out vec3 vWorld;
    out vec3 vNormal;
    out vec4 vMaterial;

    void main() {
      vWorld = aPosition;
      vNormal = aNormalAndSway.xyz;
      vMaterial = aMaterial;
      vec3 view = toView(swayed());
      if (whole(aMaterial.z) == PATTERN_WIRE) {
        vec2 along = vec2(dot(vNormal, uRight), dot(vNormal, uUp));
        // Half a texel along the minor axis makes a line with neither gaps nor doubled texels.
        view.xy += abs(along.x) > abs(along.y) ? vec2(0.0, sign(along.x) * 0.42) : vec2(-sign(along.y) * 0.5, 0.0);
        vNormal = SKYWARD;
      }
      gl_Position = toClip(view);
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    in vec3 vWorld;
    in vec3 vNormal;
    in vec4 vMaterial;

    /** Staggered courses: the whole part names a block, and the fraction is the place on it. */
    vec2 courses(vec2 wall, vec2 perM) {
      vec2 block = wall * perM;
      return vec2(block.x + floor(block.y) * 0.5, block.y);
    }

    void main() {
      int ramp = whole(vMaterial.x);
      float tone = vMaterial.y;
      int pattern = whole(vMaterial.z);
      int object = whole(vMaterial.w);
      bool leafy = pattern == PATTERN_LEAF || pattern == PATTERN_FOLIAGE;
      vec3 normal = normalize(vNormal);
      if (!leafy && dot(normal, uForward) > 0.02) normal = -normal;

      bool level = abs(normal.y) > 0.7;
      vec2 wall = level ? vWorld.xz : vec2(abs(normal.x) > abs(normal.z) + 0.01 ? vWorld.z : vWorld.x, vWorld.y);
      // Patterns double in size when the texels do, so that they stay patterns and never turn to static.
      float scale = uDensity < 6.0 ? 0.55 : 1.0;
      float blotch = rough(wall * 0.5 + float(object) * 3.1);
      int kind = leafy ? CLASS_LEAF : pattern >= PATTERN_TRIM && pattern != PATTERN_WINDOW ? CLASS_TRIM : CLASS_PROP;

      if (pattern == PATTERN_STOREYS && !level && uDensity > 0.9) {
        vec2 bay = wall / vec2(2.6, 3.0);
        vec2 within = abs(fract(bay) - 0.5);
        if (within.x < 0.24 && within.y < 0.24) {
          ramp = RAMP_STEEL;
          tone = 8.0;
          if (hash(bay + float(object)) > 0.6) pattern = PATTERN_WINDOW;
        } else if (within.y > 0.45 && uDensity > 2.9) {
          tone -= 1.0;
        }
      } else if (pattern == PATTERN_FOLIAGE) {
        vec2 screen = vec2(dot(vWorld, uRight), dot(vWorld, uUp)) * min(uDensity, 8.0);
        float clump = noise(screen * vec2(0.24, 0.34));
        float above = noise((screen + vec2(-0.7, 1.4)) * vec2(0.24, 0.34));
        normal = normalize(normal + uSun * (clump - above) * 1.1);
        if (clump < 0.25) tone -= 1.0;
      } else if (uDensity < 2.9) {
        // Too far for any finer pattern.
      } else if (pattern == PATTERN_PLASTER && !level) {
        vec2 brick = fract(courses(wall, vec2(1.4, 2.7) * scale));
        if (blotch > 0.69) {
          ramp = RAMP_ADOBE;
          tone = brick.y < 0.34 || brick.x < 0.18 ? 10.0 : 12.0;
        } else if (blotch < 0.32) {
          tone -= 1.0;
        }
      } else if (pattern == PATTERN_MASONRY) {
        vec2 block = courses(wall, vec2(1.0, 1.9) * scale);
        tone += floor(hash(block) * 2.5) - 1.0;
        if (fract(block.y) < 0.27 || fract(block.x) < 0.15) tone -= 2.0 * scale;
      } else if (pattern == PATTERN_STRATA) {
        if (!level) tone += floor(noise(vec2(wall.x * 0.25, wall.y * 3.0 * scale)) * 3.0) - 1.0;
        else if (blotch > 0.52) ramp = RAMP_SOIL;
        else if (blotch < 0.32) tone -= 1.0;
      } else if (pattern == PATTERN_PLANKS) {
        if (fract(wall.x * 2.4 * scale) < 0.3) tone -= 2.0;
      } else if (pattern == PATTERN_GRID) {
        if (fract(wall.x * 2.0 * scale) < 0.26 || fract(wall.y * 2.0 * scale) < 0.28) tone -= 3.0 * scale;
      } else if (pattern == PATTERN_STAINED) {
        if (blotch > 0.6) tone -= 1.0;
      } else if (pattern == PATTERN_RIBS) {
        if (fract(atan(normal.x, normal.z + 1e-5) * 1.91) < 0.3) tone -= 1.0;
      } else if (pattern == PATTERN_TILES) {
        tone += (blotch > 0.6 ? 1.0 : 0.0) - (fract(vWorld.y * 3.2 * scale) < 0.3 ? 2.0 : 0.0);
      } else if (pattern == PATTERN_ASPHALT) {
        tone += blotch > 0.62 ? 1.0 : blotch < 0.36 ? -1.0 : 0.0;
      } else if (pattern == PATTERN_NET) {
        float mottle = noise(vWorld.xz * 1.5);
        tone += mottle > 0.6 ? 2.0 : mottle < 0.38 ? -2.0 : 0.0;
        if (hash(vWorld.xz * 4.0) > 0.88) tone -= 5.0;
      }

      if (pattern == PATTERN_WINDOW && uDarkness > LAMPS_LIT_FROM) {
        ramp = RAMP_FIRE;
        tone = 12.0;
        pattern = PATTERN_GLOW;
      }
      writeSurface(ramp, tone, pattern == PATTERN_GLOW ? CLASS_GLOW : kind, object, normal, pattern);
    }`,
};

export const SCENERY_SHADOW: ShaderSource = {
  name: 'scenery shadow',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    void main() {
      gl_Position = whole(aMaterial.z) == PATTERN_WIRE ? CULLED : toShadowClip(aPosition);
    }`,
  fragment: 'void main() {}',
};

export const SPRITES: ShaderSource = {
  name: 'sprites',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    ${constants('SPRITE', SPRITE)}
    out vec3 vNormal;
    out vec4 vMaterial;
    out float vKind;

    void main() {
      int shape = whole(aMaterial.z);
      bool tuft = shape >= SPRITE_TUFT && shape <= SPRITE_LOW_TUFT;
      bool leaf = shape >= SPRITE_LEAF_A && shape <= SPRITE_BLOSSOM;
      bool litter = tuft || shape == SPRITE_PEBBLE || shape == SPRITE_FLOWER || shape == SPRITE_REED;
      vNormal = aNormalAndSway.xyz;
      vMaterial = aMaterial;
      vKind = float(leaf ? CLASS_LEAF : shape == SPRITE_BULB && uDarkness > LAMPS_LIT_FROM ? CLASS_GLOW : CLASS_TUFT);
      if (tuft && uDensity < 6.0) vMaterial.z = float(SPRITE_LOW_TUFT);

      // A sprite keeps its size in texels, so fewer are drawn as the texels grow.
      float kept = litter ? uDensity * uDensity / 56.0 : leaf ? uDensity / 6.0 : 1.0;
      vec3 view = toView(swayed());
      view.xy = floor(view.xy) + vec2(0.0, ${SPRITE_TEXELS / 2}.0 - (leaf ? 1.0 : 0.0));
      view.z -= leaf ? 0.25 : 3.5 / uDensity;
      gl_Position = hash(aPosition.xz * 37.0) > kept ? CULLED : toClip(view);
      gl_PointSize = ${SPRITE_TEXELS}.0;
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    uniform sampler2D uSprites;
    in vec3 vNormal;
    in vec4 vMaterial;
    in float vKind;

    void main() {
      ivec2 texel = ivec2(vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y) * ${SPRITE_TEXELS}.0);
      float value = texelFetch(uSprites, texel + ivec2(0, whole(vMaterial.z) * ${SPRITE_TEXELS}), 0).r * 255.0;
      if (value < 0.5) discard;
      float tone = vMaterial.y + value - ${SPRITE_TONE_BIAS}.0;
      int kind = whole(vKind);
      int pattern = kind == CLASS_GLOW ? PATTERN_GLOW : PATTERN_LEAF;
      writeSurface(whole(vMaterial.x), tone, kind, whole(vMaterial.w), normalize(vNormal), pattern);
    }`,
};
