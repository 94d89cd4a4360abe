import { SPRITE, SPRITE_TEXELS, SPRITE_TONE_BIAS } from '../sprites.ts';
import { constants } from './common.ts';

/** For vertex shaders: the wind, what is left out, and the texels by which a wire is widened. */
export const MOVE_SCENERY = /* glsl */ `
/** Gusts roll across the map. Every rate is a whole number of turns in the time that the clock takes to wrap. */
vec3 swayed(vec3 point, float sway) {
  float phase = dot(point.xz, vec2(0.11, 0.07));
  float gust = sin(uTime * TAU * 0.2 - phase) * 0.7 + sin(uTime * TAU * 0.47 - phase * 4.0 + point.y) * 0.3;
  return point + vec3(0.26, 0.05, 0.15) * gust * sway;
}

/** Over the whole map a tree is a stray texel, and the green ground tells where the groves are. */
bool isSpeck(int pattern) {
  return uDensity < 0.35 && (pattern == PATTERN_LEAF || pattern == PATTERN_FOLIAGE);
}

vec2 wireOffset(vec3 run) {
  vec2 along = vec2(dot(run, uRight), dot(run, uUp));
  // Half a texel along the minor axis makes a line with neither gaps nor doubled texels.
  return abs(along.x) > abs(along.y) ? vec2(0.0, sign(along.x) * 0.42) : vec2(-sign(along.y) * 0.5, 0.0);
}
`;

/** Patterns on walls, roofs and leaves. `look` is ramp, tone, pattern and object. */
export const PAINT_SCENERY = /* glsl */ `
/** Staggered courses: the whole part names a block, and the fraction is the place on it. */
vec2 courses(vec2 wall, vec2 perM) {
  vec2 block = wall * perM;
  return vec2(block.x + floor(block.y) * 0.5, block.y);
}

void paintScenery(vec3 world, vec3 normal, vec4 look) {
  int ramp = whole(look.x);
  float tone = look.y;
  int pattern = whole(look.z);
  int object = whole(look.w);
  bool leafy = pattern == PATTERN_LEAF || pattern == PATTERN_FOLIAGE;
  if (!leafy && dot(normal, uForward) > 0.02) normal = -normal;

  bool level = abs(normal.y) > 0.7;
  vec2 wall = level ? world.xz : vec2(abs(normal.x) > abs(normal.z) + 0.01 ? world.z : world.x, world.y);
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
    vec2 screen = vec2(dot(world, uRight), dot(world, uUp)) * min(uDensity, 8.0);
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
    tone += (blotch > 0.6 ? 1.0 : 0.0) - (fract(world.y * 3.2 * scale) < 0.3 ? 2.0 : 0.0);
  } else if (pattern == PATTERN_ASPHALT) {
    tone += blotch > 0.62 ? 1.0 : blotch < 0.36 ? -1.0 : 0.0;
  } else if (pattern == PATTERN_NET) {
    float mottle = noise(world.xz * 1.5);
    tone += mottle > 0.6 ? 2.0 : mottle < 0.38 ? -2.0 : 0.0;
    if (hash(world.xz * 4.0) > 0.88) tone -= 5.0;
  }

  if (pattern == PATTERN_WINDOW && uDarkness > LAMPS_LIT_FROM) {
    ramp = RAMP_FIRE;
    tone = 12.0;
    pattern = PATTERN_GLOW;
  }
  writeSurface(ramp, tone, pattern == PATTERN_GLOW ? CLASS_GLOW : kind, object, normal, pattern);
}
`;

/** For vertex shaders, after `MOVE_SCENERY`: puts a point on whole texels, and settles its shape and class. */
export const PLACE_SPRITE = /* glsl */ `
${constants('SPRITE', SPRITE)}

void placeSprite(vec3 root, float sway, inout vec4 look, out float kind) {
  int shape = whole(look.z);
  bool tuft = shape >= SPRITE_TUFT && shape <= SPRITE_LOW_TUFT;
  bool leaf = shape >= SPRITE_LEAF_A && shape <= SPRITE_BLOSSOM;
  bool litter = tuft || shape == SPRITE_PEBBLE || shape == SPRITE_FLOWER || shape == SPRITE_REED;
  kind = float(leaf ? CLASS_LEAF : shape == SPRITE_BULB && uDarkness > LAMPS_LIT_FROM ? CLASS_GLOW : CLASS_TUFT);
  if (tuft && uDensity < 6.0) look.z = float(SPRITE_LOW_TUFT);

  // A sprite keeps its size in texels, so fewer are drawn as the texels grow.
  float kept = litter ? uDensity * uDensity / 56.0 : leaf ? uDensity / 6.0 : 1.0;
  vec3 view = toView(swayed(root, sway));
  view.xy = floor(view.xy) + vec2(0.0, ${SPRITE_TEXELS / 2}.0 - (leaf ? 1.0 : 0.0));
  view.z -= leaf ? 0.25 : 3.5 / uDensity;
  gl_Position = hash(root.xz * 37.0) > kept ? CULLED : toClip(view);
  gl_PointSize = ${SPRITE_TEXELS}.0;
}
`;

/** Tufts, leaves and pebbles. */
export const PAINT_SPRITE = /* glsl */ `
uniform sampler2D uSprites;

void paintSprite(vec3 normal, vec4 look, int kind) {
  ivec2 texel = ivec2(vec2(gl_PointCoord.x, 1.0 - gl_PointCoord.y) * ${SPRITE_TEXELS}.0);
  float value = texelFetch(uSprites, texel + ivec2(0, whole(look.z) * ${SPRITE_TEXELS}), 0).r * 255.0;
  if (value < 0.5) discard;
  float tone = look.y + value - ${SPRITE_TONE_BIAS}.0;
  int pattern = kind == CLASS_GLOW ? PATTERN_GLOW : PATTERN_LEAF;
  writeSurface(whole(look.x), tone, kind, whole(look.w), normal, pattern);
}
`;
