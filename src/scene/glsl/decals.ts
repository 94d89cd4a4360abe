import { READ_COVER } from './common.ts';

/** Paint is tested against the ground from this much nearer the camera, since it follows its bumps only roughly. */
export const PAINT_LIFT = /* glsl */ `vec3(0.0, 0.0, 1.5 + uGroundStep * 1.5)`;

/** A scorch mark. `offset` runs from -1 to 1 across it. */
export const PAINT_STAIN = /* glsl */ `
${READ_COVER}
void paintStain(vec2 place, vec2 offset, float radiusM) {
  float rays = noise(normalize(offset) * 2.5 + floor(place / 64.0)) - 0.5;
  float burn = 0.85 - length(offset) + (noise(place * 1.7) - 0.5) * 0.3 + rays * 0.25;
  if (burn < 0.12) discard;
  // The hollow's near wall is out of sight, so its dark side is the far one.
  bool hollow = burn > 0.42 && dot(offset, normalize(uUp.xz)) > 0.0;
  // Nothing grows on made ground, which chars grey.
  int ramp = coverAt(place, 0.0).x < 0.002 ? RAMP_ROAD : RAMP_SOIL;
  float tone = hollow ? 5.0 : burn > 0.32 ? 7.0 : 9.0;
  // Small shells land in heaps, so their marks have no rims, and run together into one burnt patch.
  if (radiusM < 2.0) tone = noise(place * 0.8) > 0.55 ? 7.0 : 8.0;
  writeSurface(ramp, tone, CLASS_GROUND, 0, SKYWARD, PATTERN_PLAIN);
}
`;

const PAINTS = /* glsl */ `
/** A point of a decal. The three noises run from 0 to 1, but for the grain, which is centred on 0. */
struct Spot {
  vec2 place;
  /** Metres across and along from the decal's middle, and half its size. */
  vec2 local;
  vec2 extent;
  float insideM;
  float wear;
  float streaks;
  float grain;
};

struct Paint {
  int ramp;
  float tone;
  /** How far its edge has been eaten back here. */
  float raggedM;
};

/** Whether a line of this width, or of one texel if that is wider, falls here once every period. */
bool onLine(float metres, float periodM, float widthM) {
  return periodM * uDensity > 2.8 && mod(metres, periodM) < max(widthM, 1.0 / uDensity);
}

bool inRut(Spot spot) {
  return uDensity > 2.5 && abs(abs(spot.local.x) - min(1.45, spot.extent.x * 0.45)) < 0.12 + spot.streaks * 0.4;
}

float softEdge(Spot spot) {
  return spot.grain * 0.5 + (spot.wear - 0.5) * 1.6;
}

/** Loose ground has no straight edge at all. */
float looseEdge(Spot spot) {
  return softEdge(spot) + rough(spot.place / 9.0) * min(9.0, min(spot.extent.x, spot.extent.y) * 0.5);
}

Paint paved(Spot spot) {
  float driftM = spot.grain * 0.35 + max(0.0, spot.wear - 0.54) * 5.0;
  bool dash = abs(spot.local.x) < max(0.11, 0.55 / uDensity) && fract(spot.local.y / 4.0) < 0.45;
  if (dash && spot.grain > -0.3 && uDensity > 1.9) return Paint(RAMP_PLASTER, 11.0, driftM);

  float tone = spot.streaks > 0.6 ? 12.0 : inRut(spot) && spot.streaks < 0.54 ? 10.0 : 11.0;
  bool crack = uDensity > 3.5 && abs(spot.wear - 0.42) < 0.004 && spot.streaks > 0.5;
  return Paint(RAMP_ROAD, uDensity < 0.9 ? 9.0 : crack ? tone - 2.0 : tone, driftM);
}

Paint track(Spot spot) {
  if (uDensity < 2.5) return Paint(RAMP_SOIL, uDensity < 0.9 ? 8.0 : 10.0, 0.0);
  bool weeds = abs(spot.local.x) < 0.3 && spot.wear + spot.grain * 0.5 > 0.58;
  float tone = inRut(spot) ? (spot.streaks > 0.42 ? 9.0 : 10.0) : spot.insideM < 0.5 ? 12.0 : 11.0;
  return Paint(weeds ? RAMP_DRY : RAMP_SOIL, tone, softEdge(spot));
}

Paint rail(Spot spot) {
  float across = abs(spot.local.x);
  if (abs(across - 0.85) < max(0.09, 0.5 / uDensity) && uDensity > 1.5) return Paint(RAMP_STEEL, 13.0, 0.0);
  if (across < 1.4 && onLine(spot.local.y, 1.0, 0.4)) return Paint(RAMP_WOOD, 7.0, 0.0);
  return Paint(RAMP_ROAD, 10.0 + spot.grain * 2.0, softEdge(spot));
}

Paint paving(Spot spot) {
  if (uDensity < 2.5) return Paint(RAMP_STONE, 11.0, 0.0);
  vec2 cobble = spot.local * (uDensity < 6.0 ? vec2(0.6, 0.75) : vec2(1.0, 1.3));
  cobble.x += floor(cobble.y) * 0.5;
  if (rough(floor(cobble) / 5.0) < 0.33) return Paint(RAMP_SOIL, 11.0, softEdge(spot));
  bool joint = fract(cobble.x) < 0.14 || fract(cobble.y) < 0.2;
  return Paint(RAMP_STONE, joint ? 10.0 : 11.0 + floor(hash(cobble) * 2.0), softEdge(spot));
}

Paint field(Spot spot) {
  float rowM = max(1.6, 5.0 / uDensity);
  bool crop = onLine(spot.local.x, rowM, rowM * 0.45) && spot.insideM > 0.8 && spot.grain + spot.wear > 0.36;
  if (crop) return Paint(RAMP_GRASS, spot.grain > 0.1 ? 13.0 : 10.0, 0.0);
  return Paint(RAMP_WOOD, spot.wear > 0.55 ? 12.0 : 11.0, softEdge(spot) * 0.4);
}

Paint wheat(Spot spot) {
  bool gust = noise(spot.place * 0.09 - uTime * vec2(0.16, 0.32)) + spot.grain * 0.3 > 0.62;
  bool furrow = onLine(spot.local.x, 1.6, 0.5) && spot.grain < 0.15;
  return Paint(RAMP_GOLD, (spot.insideM < 0.8 ? 9.0 : 11.0) + float(gust) - float(furrow), softEdge(spot));
}

Paint slabs(Spot spot, int ramp) {
  bool joint = onLine(spot.local.x, 6.0, 0.12) || onLine(spot.local.y, 6.0, 0.12);
  bool stain = spot.wear + spot.grain * 0.1 < 0.3;
  float tone = (hash(spot.local / 6.0) > 0.7 ? 12.0 : 11.0) - float(joint && uDensity > 1.9) - float(stain);
  return Paint(ramp, tone, spot.grain * 0.2 + max(0.0, spot.wear - 0.6) * 4.0);
}

Paint paintOf(int kind, Spot spot) {
  float patches = spot.wear + spot.grain * 0.12 > 0.54 ? 10.0 : 11.0;
  switch (kind) {
    case DECAL_PAVED: return paved(spot);
    case DECAL_TRACK: return track(spot);
    case DECAL_RAIL: return rail(spot);
    case DECAL_PAVING: return paving(spot);
    case DECAL_FIELD: return field(spot);
    case DECAL_WHEAT: return wheat(spot);
    case DECAL_TARMAC: return slabs(spot, RAMP_ROAD);
    case DECAL_CONCRETE: return slabs(spot, RAMP_CONCRETE);
    case DECAL_GRAVEL: return Paint(RAMP_STONE, patches + trunc(spot.grain * 2.4), looseEdge(spot));
    case DECAL_DIRT: return Paint(RAMP_SOIL, patches, looseEdge(spot));
    case DECAL_LAWN: return Paint(RAMP_GRASS, patches, softEdge(spot));
  }
  return Paint(RAMP_PLASTER, 12.0, spot.grain > 0.36 ? 1.0 : -0.25 / uDensity);
}
`;

/** Roads, fields and yards. */
export const PAINT_DECAL = /* glsl */ `
${PAINTS}

void paintDecal(vec2 place, int kind, vec4 shape) {
  vec2 local = shape.xy;
  vec2 extent = abs(shape.zw);
  float insideM = shape.w < 0.0
    ? (1.0 - length(local / extent)) * min(extent.x, extent.y)
    : min(extent.x - abs(local.x), extent.y - abs(local.y));

  float close = smoothstep(0.8, 3.0, uDensity);
  float wear = mix(0.5, rough(place * 0.22 + 5.0), close);
  float streaks = mix(0.5, rough(local * vec2(0.5, 0.14)), close);
  Spot spot = Spot(place, local, extent, insideM, wear, streaks, grain(place) * close);

  Paint paint = paintOf(kind, spot);
  if (insideM < paint.raggedM) discard;
  writeSurface(paint.ramp, paint.tone, CLASS_GROUND, 0, SKYWARD, PATTERN_PLAIN);
}
`;
