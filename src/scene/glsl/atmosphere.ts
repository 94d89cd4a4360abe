// What lies over the lit scene: clouds' shadows, the hour's colour, lamplight and the fog of war.

export const COLOUR = /* glsl */ `
const vec3 BACKDROP = vec3(0.114, 0.078, 0.141);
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

export const CLOUDS = /* glsl */ `
bool underCloud(vec3 world, float dither) {
  vec2 place = (world - uSun * world.y / uSun.y).xz / 70.0 + vec2(9.0, 20.2) + uTime / 3600.0 * vec2(-64.0, 0.0);
  float cloud = noise(place) * 0.88 + noise(place * 5.0) * 0.12;
  // They thin out as the view widens, to leave the map clean.
  return cloud + dither * 0.04 / uDensity > 0.7 + 0.3 * smoothstep(2.5, 0.9, uDensity) && uDensity > 0.9;
}
`;

export const NIGHT_AND_FOG = /* glsl */ `
uniform sampler2D uLamps;
uniform sampler2D uFog;

/** The hour's colour, warmed in three bands toward the day's wherever a lamp reaches. */
vec3 lamplit(vec3 day, Surface surface, vec3 world, ivec2 texel, bool sunlit, float dither) {
  vec3 lamps = uLampCount > 0.0 ? texelFetch(uLamps, texel, 0).rgb : vec3(0.0);
  float light = lamps.x * 1.15 + dither * 0.05;
  float band = light > 0.62 ? 3.0 : light > 0.36 ? 2.0 : light > 0.14 ? 1.0 : 0.0;
  bool unit = surface.kind == CLASS_UNIT;
  bool water = surface.kind == CLASS_WATER;

  if (band > 2.0 && uDarkness < LAMPS_LIT_FROM) day = rampColour(surface.ramp, surface.tone + 1.0);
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

  vec3 byDay = pow(saturated(colour, 0.9), vec3(1.12)) * vec3(0.72, 0.73, 0.88);
  vec3 unseen = mix(byDay, saturated(colour, 0.2) * vec3(0.8, 0.78, 0.88), uDarkness) + vec3(0.015, 0.012, 0.035);
  if (seen > 0.3) return mix(colour, unseen, 0.5);
  // The strategic view is nearly all fog, and has to stay a readable map.
  if (uDensity < 0.6) return mix(colour, unseen, 0.8);
  return (grid.x + grid.y) % 5 == 0 ? unseen * mix(0.92, 0.78, uDarkness) : unseen;
}
`;
