/** GLSL that reads a texel's neighbours for outlines, highlights and ambient shade. Results are steps in tone. */
export const RELIEF = /* glsl */ `
const ivec2 NEIGHBOURS[4] = ivec2[](ivec2(0, 1), ivec2(1, 0), ivec2(0, -1), ivec2(-1, 0));

struct Edges {
  float step;
  /** Just outside a living unit. */
  bool ink;
  /** Where a turret meets its hull. */
  bool seam;
  /** On the rim of a ghost. */
  bool rim;
};

Edges edgesAt(ivec2 texel, Surface here, vec3 normal, float depth, bool sunlit) {
  Edges edges = Edges(0.0, false, false, false);
  bool unit = here.kind == CLASS_UNIT;
  bool leaf = here.kind == CLASS_LEAF;
  bool solid = unit || here.kind == CLASS_PROP;
  bool inkable = here.kind != CLASS_GLOW && here.kind != CLASS_SMOKE;
  float coarseness = max(1.0, 5.5 / uDensity);
  bool outlined = false;
  bool highlit = false;

  float depths[4];
  for (int i = 0; i < 4; i++) depths[i] = depthAt(texel + NEIGHBOURS[i]) - depth;

  for (int i = 0; i < 4; i++) {
    Surface there = surfaceAt(texel + NEIGHBOURS[i]);
    float beyond = depths[i];
    bool same = there.object == here.object;
    bool upOrLeft = i == 0 || i == 3;

    if (there.kind == CLASS_UNIT && inkable && (unit ? !same && beyond < 0.0 : beyond < 0.25 * coarseness)) {
      if (unit && there.object / 2 == here.object / 2 && beyond > -0.3 * coarseness) edges.seam = true;
      else edges.ink = true;
    }
    if (there.kind != here.kind) edges.rim = true;
    // Water breaks on whatever stands in it.
    if (here.kind == CLASS_WATER && there.kind == CLASS_PROP && abs(beyond) < 0.5 * coarseness) edges.step = 7.0;

    // A true step in depth, beyond what the surface's own slope accounts for.
    float drop = beyond - max(0.0, -depths[(i + 2) & 3]);
    bool parted = here.kind == CLASS_PROP && there.kind == CLASS_PROP && !same && beyond > 0.12 * coarseness;
    if (leaf) {
      outlined = outlined || (drop > 0.9 * coarseness && !upOrLeft);
    } else if (solid && (drop > 0.55 * coarseness || parted)) {
      if (unit && (!same || (upOrLeft && sunlit))) highlit = highlit || upOrLeft;
      else outlined = true;
    } else if (solid && same) {
      vec3 other = normalAt(texel + NEIGHBOURS[i]);
      vec3 toward = (uRight * float(NEIGHBOURS[i].x) + uUp * float(NEIGHBOURS[i].y)) / uDensity + uForward * beyond;
      bool convex = dot(normal, other) < 0.72 && dot(toward, other - normal) > 0.0;
      highlit = highlit || (convex && dot(normal - other, uSun + SKYWARD * 0.6) > 0.0);
    }
  }

  // Outlines soften as things shrink to a few texels, or they would be all outline.
  float weight = min(1.0, min(uDensity * 0.4, uDensity / 12.0 + 0.45));
  if (outlined) edges.step = -round((here.kind == CLASS_PROP ? 5.0 : 3.0) * weight);
  else if (highlit) edges.step = round((sunlit && !unit ? 3.0 : 2.0) * weight);
  return edges;
}

float ambientShade(ivec2 texel, Surface here, vec3 normal, float depth) {
  float hits = 0.0;
  for (int i = 0; i < 8; i++) {
    float angle = float(i) * TAU / 8.0 + 0.39;
    float reachM = here.kind == CLASS_UNIT ? 0.25 : (i & 1) == 0 ? 0.375 : 0.75;
    vec2 offset = round(vec2(cos(angle), sin(angle)) * reachM * uDensity);
    vec3 toward = (uRight * offset.x + uUp * offset.y) / uDensity + uForward * (depthAt(texel + ivec2(offset)) - depth);
    float gapM = length(toward);
    if (gapM < 1.5 && gapM > 0.1 && dot(toward, normal) > 0.38 * gapM) hits++;
  }
  return hits > 3.5 ? -2.0 : hits > 1.5 ? -1.0 : 0.0;
}

/** Whether a unit stands just above this texel of ground, which roots it even with the sun behind the camera. */
bool underUnit(ivec2 texel, float depth) {
  ivec2 above = texel + ivec2(0, uDensity < 6.0 ? 2 : 3);
  return surfaceAt(above).kind == CLASS_UNIT && abs(depthAt(above) - depth) < 1.1;
}
`;
