import { QUAD_CORNER, READ_COVER, WRITE_SURFACE, type ShaderSource } from './common.ts';

/** The ground is drawn as square patches of this many grid steps a side. */
export const PATCH_STEPS = 16;

const GROUND_POINT = /* glsl */ `
${READ_COVER}
uniform sampler2D uHeights;
layout(location = 0) in vec2 aStep;
layout(location = 1) in vec2 aFirstCorner;

float heightAt(vec2 corner) {
  return texelFetch(uHeights, ivec2(clamp(corner, 0.0, uMapSize / CELL_M)), 0).r;
}

/** Corners beyond the map fold down into its sides. */
vec3 groundPoint(out vec3 normal) {
  vec2 unbounded = aFirstCorner + aStep * uGroundStep;
  vec2 corner = clamp(unbounded, 0.0, uMapSize / CELL_M);
  vec2 place = corner * CELL_M - uMapSize * 0.5;
  vec2 reach = vec2(max(1.0, uGroundStep * 0.5), 0.0);
  vec4 around = vec4(
    heightAt(corner - reach.xy), heightAt(corner + reach.xy),
    heightAt(corner - reach.yx), heightAt(corner + reach.yx));
  normal = normalize(vec3(around.x - around.y, 2.0 * reach.x * CELL_M, around.z - around.w));

  float y = heightAt(corner);
  // A coarse grid would bury narrow rivers, so it sinks near water.
  if (uGroundStep > 1.0 && coverAt(place, 0.0).y > -uGroundStep) y = min(y, min(min(around.x, around.y), min(around.z, around.w)));
  return vec3(place.x, corner == unbounded ? y : uMapFloor, place.y);
}
`;

export const GROUND: ShaderSource = {
  name: 'ground',
  vertex: /* glsl */ `
    ${GROUND_POINT}
    out vec3 vWorld;
    out vec3 vNormal;

    void main() {
      vWorld = groundPoint(vNormal);
      gl_Position = toClip(toView(vWorld));
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${READ_COVER}
    in vec3 vWorld;
    in vec3 vNormal;

    const mat2 ASKEW = mat2(0.87, 0.49, -0.49, 0.87);

    void main() {
      vec2 place = vWorld.xz;
      vec2 cover = coverAt(place, 0.0);
      if (uDensity < 0.9) cover.x = coverAt(place, min(4.6, log2(0.9 / uDensity) * 3.0)).x;
      vec3 normal = normalize(vNormal);

      // Detail finer than a texel would only sparkle, so it gives way to broader patches in far views.
      float close = smoothstep(0.8, 3.0, uDensity);
      float broad = rough(ASKEW * place / (uDensity < 0.9 ? 61.0 : 13.0));
      float mid = (rough(place / 2.6 + 9.0) - 0.5) * close;
      float fine = grain(place) * close;

      int ramp = RAMP_SOIL;
      float tone = broad + mid * 0.16 + fine * 0.03 < 0.44 ? 11.0 : 12.0;
      float moisture = cover.x + mid * 0.3 + fine * 0.1;
      float meadow = rough(place / (uDensity < 0.9 ? 70.0 : uDensity < 2.0 ? 17.0 : 5.0) + 3.0) + fine * 0.12;

      if (moisture > 0.5) {
        ramp = RAMP_GRASS;
        tone = moisture > 0.76 && meadow > 0.48 ? 9.0 : moisture < 0.6 ? 12.0 : meadow > 0.56 ? 10.0 : 11.0;
      } else if (moisture > 0.35) {
        ramp = RAMP_DRY;
        tone = meadow > 0.58 ? 12.0 : 11.0;
      } else if (moisture > 0.27) {
        tone = 11.0;
      } else if (uDensity > 2.5 && noise(place / 7.0 + 31.0) + fine * 0.25 > 0.58) {
        float ripple = sin(dot(place, vec2(0.8, -4.4)) * (uDensity < 6.0 ? 0.6 : 1.0) + mid * 5.0 + broad * 20.0);
        if (ripple > 0.72) tone -= 1.0;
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
        float bed = vWorld.y * min(2.2, uDensity * 0.4);
        ramp = RAMP_ROCK;
        tone = 10.0 + floor(noise(vec2((place.x + place.y) * 0.12, bed + mid)) * 3.6);
      }

      normal.xz += fine * 0.04 + mid * 0.08;
      writeSurface(ramp, tone, CLASS_GROUND, 0, normalize(normal), PATTERN_PLAIN);
    }`,
};

export const GROUND_SHADOW: ShaderSource = {
  name: 'ground shadow',
  vertex: /* glsl */ `
    ${GROUND_POINT}
    void main() {
      vec3 normal;
      // Sunk a little, so that only real crests cast shadows and level ground never shades itself.
      gl_Position = toShadowClip(groundPoint(normal) - SKYWARD * (0.4 + uShadowTexelM * 2.0));
    }`,
  fragment: 'void main() {}',
};

export const WATER: ShaderSource = {
  name: 'water',
  vertex: /* glsl */ `
    layout(location = 0) in vec3 aPosition;
    out vec3 vWorld;

    void main() {
      vWorld = aPosition;
      gl_Position = toClip(toView(aPosition));
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${READ_COVER}
    in vec3 vWorld;

    void main() {
      vec2 place = vWorld.xz;
      float shore = ragged(place, coverAt(place, 0.0).y);
      if (shore < 0.0) discard;

      // Glints lie along the screen's rows, and keep their size in texels.
      vec2 rows = vec2(dot(vWorld, uRight), dot(vWorld, uUp)) * min(uDensity, 8.0) / 8.0;
      vec2 drift = vec2(uTime * 0.32, 0.0);
      float swell = sin(uTime * 1.4 + (place.x + place.y) * 0.35);
      float depth = shore + (rough(place * vec2(0.4, 0.25) + drift * 0.25) - 0.5) * (1.8 + shore * 0.7) * min(1.0, uDensity * 0.5);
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
    }`,
};

/** Paint is tested against the ground from this much nearer the camera, since it follows its bumps only roughly. */
const PAINT_LIFT = /* glsl */ `vec3(0.0, 0.0, 1.5 + uGroundStep * 1.5)`;

export const STAINS: ShaderSource = {
  name: 'stains',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aStain;
    out vec2 vOffset;
    out vec2 vPlace;

    void main() {
      vOffset = quadCorner();
      vPlace = aStain.xz + vOffset * aStain.w;
      gl_Position = toClip(toView(vec3(vPlace.x, aStain.y, vPlace.y)) - ${PAINT_LIFT});
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    in vec2 vOffset;
    in vec2 vPlace;

    void main() {
      float rays = noise(normalize(vOffset) * 2.5 + floor(vPlace / 64.0)) - 0.5;
      float burn = 0.85 - length(vOffset) + (noise(vPlace * 1.7) - 0.5) * 0.3 + rays * 0.25;
      if (burn < 0.12) discard;
      int ramp = burn > 0.5 ? RAMP_SMOKE : RAMP_SOIL;
      writeSurface(ramp, burn > 0.5 ? 7.0 : burn > 0.28 ? 7.0 : 9.0, CLASS_GROUND, 0, SKYWARD, PATTERN_PLAIN);
    }`,
};

export const DECALS: ShaderSource = {
  name: 'decals',
  vertex: /* glsl */ `
    layout(location = 0) in vec4 aPoint;
    layout(location = 1) in vec4 aShape;
    out vec3 vPlaceAndKind;
    out vec4 vShape;

    void main() {
      vPlaceAndKind = aPoint.xzw;
      vShape = aShape;
      gl_Position = toClip(toView(aPoint.xyz) - ${PAINT_LIFT});
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    in vec3 vPlaceAndKind;
    in vec4 vShape;

    /** Whether a line of this width, or one texel if that is wider, falls here once every period. */
    bool onLine(float metres, float periodM, float widthM) {
      return periodM * uDensity > 2.8 && mod(metres, periodM) < max(widthM, fwidth(metres) * 0.8);
    }

    void main() {
      vec2 place = vPlaceAndKind.xy;
      int kind = whole(vPlaceAndKind.z);
      vec2 local = vShape.xy;
      vec2 extent = abs(vShape.zw);
      float across = abs(local.x);
      float insideM = vShape.w < 0.0
        ? (1.0 - length(local / extent)) * min(extent.x, extent.y)
        : min(extent.x - across, extent.y - abs(local.y));

      float close = smoothstep(0.8, 3.0, uDensity);
      float fine = grain(place) * close;
      float wear = mix(0.5, rough(place * 0.22 + 5.0), close);
      float streaks = mix(0.5, rough(local * vec2(0.5, 0.14)), close);
      float texelM = 1.0 / uDensity;
      bool rut = abs(across - min(1.45, extent.x * 0.45)) < 0.12 + streaks * 0.4;
      bool furrow = onLine(local.x, 1.6, 0.7);
      bool sleeper = onLine(local.y, 1.0, 0.4);
      bool joint = onLine(local.x, 6.0, 0.12) || onLine(local.y, 6.0, 0.12);
      vec2 cobble = local * (uDensity < 6.0 ? vec2(0.6, 0.75) : vec2(1.0, 1.3));
      cobble.x += floor(cobble.y) * 0.5;

      int ramp = RAMP_SOIL;
      float tone = 11.0;
      float raggedM = fine * 0.5 + (wear - 0.5) * 1.6;

      if (kind == DECAL_PAVED) {
        raggedM = fine * 0.35 + max(0.0, wear - 0.54) * 5.0;
        ramp = RAMP_ROAD;
        tone = streaks > 0.6 ? 12.0 : rut && streaks < 0.54 && uDensity > 2.5 ? 10.0 : 11.0;
        if (uDensity > 3.5 && abs(wear - 0.42) < 0.004 && streaks > 0.5) tone -= 2.0;
        if (across < max(0.11, texelM * 0.55) && fract(local.y / 4.0) < 0.45 && fine > -0.3 && uDensity > 1.9) {
          ramp = RAMP_PLASTER;
          tone = 11.0;
        }
      } else if (kind == DECAL_TRACK) {
        tone = uDensity < 0.9 ? 8.0 : uDensity < 2.5 ? 10.0 : rut ? (streaks > 0.42 ? 9.0 : 10.0) : insideM < 0.5 ? 12.0 : 11.0;
        if (across < 0.3 && wear + fine * 0.5 > 0.58) ramp = RAMP_DRY;
      } else if (kind == DECAL_RAIL) {
        bool rail = abs(across - 0.85) < max(0.09, texelM * 0.5) && uDensity > 1.5;
        ramp = rail ? RAMP_STEEL : sleeper && across < 1.4 ? RAMP_WOOD : RAMP_ROAD;
        tone = rail ? 13.0 : ramp == RAMP_WOOD ? 7.0 : 10.0 + fine * 2.0;
      } else if (kind == DECAL_PAVING) {
        if (uDensity < 2.5) {
          ramp = RAMP_STONE;
        } else if (rough(floor(cobble) / 5.0) > 0.38) {
          ramp = RAMP_STONE;
          tone = fract(cobble.x) < 0.14 || fract(cobble.y) < 0.2 ? 10.0 : 11.0 + floor(hash(cobble) * 2.0);
        }
      } else if (kind == DECAL_FIELD) {
        raggedM *= 0.4;
        bool crop = furrow && insideM > 0.8 && fine + wear > 0.36;
        ramp = crop ? RAMP_GRASS : RAMP_WOOD;
        tone = crop ? (fine > 0.1 ? 13.0 : 10.0) : wear > 0.55 ? 12.0 : 11.0;
        if (uDensity < 1.75 && mod(local.x, 6.0 / uDensity) < 3.0 / uDensity) ramp = RAMP_GRASS;
      } else if (kind == DECAL_WHEAT) {
        float gust = noise(place * 0.09 - uTime * vec2(0.16, 0.08)) + fine * 0.3;
        ramp = RAMP_GOLD;
        tone = 11.0 + (gust > 0.62 ? 1.0 : 0.0) - (furrow && fine < 0.15 ? 1.0 : 0.0) - (insideM < 0.8 ? 2.0 : 0.0);
      } else if (kind == DECAL_TARMAC || kind == DECAL_CONCRETE) {
        raggedM = fine * 0.2 + max(0.0, wear - 0.6) * 4.0;
        ramp = kind == DECAL_TARMAC ? RAMP_ROAD : RAMP_CONCRETE;
        tone = (hash(local / 6.0) > 0.7 ? 12.0 : 11.0) - (joint ? 1.0 : 0.0) - (wear + fine * 0.1 < 0.3 ? 1.0 : 0.0);
      } else if (kind == DECAL_GRAVEL) {
        ramp = RAMP_STONE;
        tone = (wear > 0.45 ? 11.0 : 10.0) + (fine > 0.42 ? 1.0 : fine < -0.42 ? -1.0 : 0.0);
      } else if (kind == DECAL_LAWN) {
        ramp = RAMP_GRASS;
        tone = wear + fine * 0.15 > 0.52 ? 10.0 : 11.0;
      } else if (kind == DECAL_MARKING) {
        raggedM = fine > 0.36 ? 1.0 : -texelM * 0.25;
        ramp = RAMP_PLASTER;
        tone = 12.0;
      } else {
        tone = wear + fine * 0.1 > 0.54 ? 10.0 : 11.0;
      }

      // Loose ground has no straight edge.
      if (kind == DECAL_GRAVEL || kind == DECAL_DIRT) raggedM += rough(place / 9.0) * min(9.0, min(extent.x, extent.y) * 0.5);
      if (insideM < raggedM) discard;
      writeSurface(ramp, tone, CLASS_GROUND, 0, SKYWARD, PATTERN_PLAIN);
    }`,
};
