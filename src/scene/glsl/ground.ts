// Each needs `READ_COVER` before it.

/** For vertex shaders: a patch's vertex. */
export const SHAPE_GROUND = /* glsl */ `
uniform sampler2D uHeights;

float heightAt(vec2 corner) {
  return texelFetch(uHeights, ivec2(clamp(corner, 0.0, uMapSize / CELL_M)), 0).r;
}

/** Corners beyond the map fold down into its sides. */
vec3 groundPoint(vec2 firstCorner, vec2 steps, out vec3 normal) {
  vec2 unbounded = firstCorner + steps * uGroundStep;
  vec2 corner = clamp(unbounded, 0.0, uMapSize / CELL_M);
  vec2 place = corner * CELL_M - uMapSize * 0.5;
  vec2 reach = vec2(max(1.0, uGroundStep * 0.5), 0.0);
  vec4 around = vec4(
    heightAt(corner - reach.xy), heightAt(corner + reach.xy),
    heightAt(corner - reach.yx), heightAt(corner + reach.yx));
  normal = normalize(vec3(around.x - around.y, 2.0 * reach.x * CELL_M, around.z - around.w));

  float y = heightAt(corner);
  // A coarse grid would bury narrow rivers, so it sinks near water.
  if (uGroundStep > 1.0 && coverAt(place, 0.0).y > -uGroundStep) {
    y = min(y, min(min(around.x, around.y), min(around.z, around.w)));
  }
  return vec3(place.x, corner == unbounded ? y : uMapFloor, place.y);
}
`;

/** Soil, grass, shores and rock. */
export const PAINT_GROUND = /* glsl */ `
const mat2 ASKEW = mat2(0.87, 0.49, -0.49, 0.87);

void paintGround(vec3 world, vec3 normal) {
  vec2 place = world.xz;
  vec2 cover = coverAt(place, 0.0);
  if (uDensity < 0.9) cover.x = coverAt(place, min(4.6, log2(0.9 / uDensity) * 3.0)).x;

  // Detail finer than a texel would only sparkle, so it gives way to broader patches in far views.
  float close = smoothstep(0.8, 3.0, uDensity);
  float broad = rough(ASKEW * place / (uDensity < 0.9 ? 61.0 : 13.0));
  float mid = (rough(place / 2.6 + 9.0) - 0.5) * close;
  float fine = grain(place) * close;

  int ramp = RAMP_SOIL;
  float tone = broad + mid * 0.16 + fine * 0.03 < 0.44 ? 11.0 : 12.0;
  float moisture = cover.x + mid * 0.2 + fine * 0.07;
  float meadow = rough(place / (uDensity < 0.9 ? 70.0 : uDensity < 2.0 ? 17.0 : 5.0) + 3.0) + fine * 0.12;

  if (moisture > 0.5) {
    ramp = RAMP_GRASS;
    tone = moisture > 0.76 && meadow > 0.48 ? 9.0 : moisture < 0.6 ? 12.0 : meadow > 0.56 ? 10.0 : 11.0;
  } else if (moisture > 0.38) {
    ramp = RAMP_DRY;
    tone = meadow > 0.58 ? 12.0 : 11.0;
  } else if (moisture > 0.31) {
    tone = 11.0;
  } else if (uDensity > 2.5 && noise(place / 7.0 + 31.0) + fine * 0.25 > 0.58) {
    float ripple = sin(dot(place, vec2(0.8, -4.4)) * (uDensity < 6.0 ? 0.6 : 1.0) + mid * 5.0 + broad * 20.0);
    if (ripple > 0.72) tone -= 1.0;
  }

  // Low dunes, too small for the terrain's grid: a pale crest, and a crescent of shade behind it.
  if (moisture < 0.24 && close > 0.3) {
    float dune = noise(ASKEW * place / vec2(11.0, 24.0) + 17.0) + mid * 0.03;
    float thickness = (noise(place / 15.0 + 50.0) - 0.58) * 0.5 * smoothstep(0.24, 0.16, moisture);
    float beyondCrest = dune - 0.55;
    if (beyondCrest > 0.0 && beyondCrest < thickness) tone = beyondCrest < thickness * 0.5 ? 9.0 : 10.0;
    else if (beyondCrest < 0.0 && beyondCrest > -thickness * 0.5) tone = 13.0;
  }

  // A wet strand, and behind it in places a cut bank with a dark lip under the turf.
  float shore = ragged(place, cover.y);
  float strandM = 0.5 + rough(place / 11.0 + 40.0) * 2.6 + mid * 1.2 + fine * 0.3;
  if (shore > -strandM) {
    bool cut = strandM > 1.7 && shore < 0.9 - strandM && close > 0.5;
    ramp = cut ? RAMP_ROCK : RAMP_SOIL;
    tone = shore > -0.35 ? 8.0 : !cut ? 12.0 : shore < 0.28 - strandM ? 7.0 : 9.0 + floor(fine * 3.0 + 1.0);
  }

  bool side = max(abs(place.x), abs(place.y)) > uMapSize * 0.5 - 0.01;
  if (side) normal = abs(place.x) > abs(place.y) ? vec3(sign(place.x), 0.0, 0.0) : vec3(0.0, 0.0, sign(place.y));
  if (normal.y + mid * 0.2 < 0.83) {
    float bed = world.y * min(2.2, uDensity * 0.4);
    ramp = RAMP_ROCK;
    tone = 10.0 + floor(noise(vec2((place.x + place.y) * 0.12, bed + mid)) * 3.6);
  }

  normal.xz += fine * 0.04 + mid * 0.08;
  writeSurface(ramp, tone, CLASS_GROUND, 0, normalize(normal), PATTERN_PLAIN);
}
`;

/** Bands of depth, glints and foam. */
export const PAINT_WATER = /* glsl */ `
void paintWater(vec3 world) {
  vec2 place = world.xz;
  float shore = ragged(place, coverAt(place, 0.0).y);
  if (shore < 0.0) discard;

  // Glints lie along the screen's rows, and keep their size in texels.
  vec2 rows = vec2(dot(world, uRight), dot(world, uUp)) * min(uDensity, 8.0) / 8.0;
  vec2 drift = vec2(uTime * 0.32, 0.0);
  float swell = sin(uTime * 1.4 + (place.x + place.y) * 0.35);
  float eddies = rough(place * vec2(0.4, 0.25) + drift * 0.5) - 0.5;
  float depth = shore + eddies * (1.8 + shore * 0.7) * min(1.0, uDensity * 0.5);
  depth += (noise(rows * vec2(1.1, 7.0) + drift) - 0.5) * 0.7;
  float tone = depth < 1.2 ? 12.0 : depth < 2.3 ? 10.0 : depth < 3.8 ? 9.0 : depth < 5.8 ? 8.0 : 7.0;
  if (depth > 9.0 && uDensity > 0.9) tone = 6.0;

  if (uDensity > 0.9) {
    // Two layers slide past each other, so that glints come and go.
    float glint = noise(rows * vec2(0.9, 6.5) - drift) + (noise(rows * vec2(0.5, 1.7) + drift * 2.0) - 0.5) * 0.4;
    if (glint > 0.84 && noise(place * 0.2 + drift * 0.125) > 0.42) tone += glint > 0.98 ? 4.0 : 2.0;
    else if (glint < 0.12) tone -= 1.0;

    float edge = shore + (noise(place * 1.3 + drift) - 0.5) * 0.45;
    float halfLine = max(0.09, 0.55 / uDensity);
    if (depth < 3.0 && abs(rough(place * 0.7 - drift * 0.5) - 0.5) < 0.025 && uDensity > 5.0) tone += 1.0;
    if (edge < 0.3 + swell * 0.1) tone = 15.0;
    else if (abs(edge - 1.0 - swell * 0.25) < halfLine && noise(place * 0.6 + 4.0) > 0.48) tone = 14.0;
  }
  writeSurface(RAMP_WATER, tone, CLASS_WATER, 0, SKYWARD, PATTERN_PLAIN);
}
`;
