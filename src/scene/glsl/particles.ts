import { QUAD_CORNER, type ShaderSource } from './common.ts';

export const PARTICLES: ShaderSource = {
  name: 'particles',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aPlace;
    layout(location = 1) in vec4 aVector;
    layout(location = 2) in vec4 aLook;
    /** Texels from the particle's centre; its radius in texels; its kind. */
    out vec4 vShape;
    out vec4 vLook;
    out vec2 vVector;

    void main() {
      int kind = whole(aVector.w);
      vec3 view = toView(aPlace.xyz);
      float radius = aPlace.w * uDensity;
      vec2 corner = quadCorner();
      vec2 offset;
      vVector = vec2(dot(aVector.xyz, uRight), dot(aVector.xyz, uUp)) * uDensity;

      if (kind == PARTICLE_STREAK) {
        vec2 back = normalize(vVector + 1e-4);
        float tail = corner.x * 0.5 + 0.5;
        offset = vVector * tail + (back * corner.x + vec2(-back.y, back.x) * corner.y) * (radius + 2.0);
        view.z += dot(aVector.xyz, uForward) * tail - 0.5;
      } else if (kind == PARTICLE_RIPPLE || kind == PARTICLE_FOAM) {
        offset = corner * (radius + 1.0) * vec2(1.0, -uForward.y);
        view.z -= offset.y / uDensity * uUp.y / uForward.y + 0.15;
      } else {
        if (kind == PARTICLE_FLASH) radius = max(radius, 1.8);
        if (kind == PARTICLE_CHIP) radius = max(0.5, round(radius * 2.0) * 0.5);
        float reach = kind == PARTICLE_FLASH ? 2.4 : kind == PARTICLE_FIREBALL ? 2.4 : 1.4;
        offset = corner * (radius * reach + 1.0);
        if (kind == PARTICLE_FLAME) offset.y = corner.y > 0.0 ? radius * 4.5 : -radius;
        // It stands upright, so that it is not swallowed by what lies behind it.
        view.z += offset.y / uDensity * uForward.y - aPlace.w * (kind == PARTICLE_PUFF ? 0.6 : 1.6);
        if (kind == PARTICLE_FLASH) view.z -= 0.7;
      }
      vShape = vec4(offset, radius, aVector.w);
      vLook = aLook;
      gl_Position = toClip(vec3(floor(view.xy) + 0.5 + offset, view.z));
    }`,
  fragment: /* glsl */ `
    in vec4 vShape;
    in vec4 vLook;
    in vec2 vVector;

    const float NOTHING = -99.0;

    /** Fire comes in five bands. */
    float fireTone(float heat) {
      return heat <= 0.0 ? NOTHING : heat > 0.9 ? 15.0 : heat > 0.64 ? 12.0 : heat > 0.4 ? 9.0 : heat > 0.2 ? 6.0 : 3.0;
    }

    /** Seven three-tone discs, which erode with age. */
    float puff(vec2 p, float age, float seed, float mottle) {
      vec3 normal = vec3(0.0, 0.0, -1.0);
      for (int i = 0; i < 7; i++) {
        float jitter = fract(seed * (7.3 + float(i) * 3.7));
        float angle = float(i) + seed * TAU + jitter * 0.7;
        vec2 centre = i == 0 ? vec2(0.0) : vec2(cos(angle) * 0.74, sin(angle) * 0.62);
        vec2 offset = (p - centre) / (i == 0 ? 0.85 : 0.38 + jitter * 0.22);
        float squared = dot(offset, offset);
        if (squared < 1.0 && (centre.y < 0.1 || normal.z < 0.0)) normal = vec3(offset, sqrt(1.0 - squared));
      }
      float body = mottle * 0.8 + (1.0 - length(p)) * 0.4 + 0.2;
      if (normal.z < 0.0 || body < smoothstep(0.4, 1.0, age) * 1.3) return NOTHING;
      float light = dot(normal, vec3(-0.46, 0.57, 0.68));
      float paled = whole(vLook.x) == RAMP_SMOKE ? floor(age * 4.0) : 0.0;
      return vLook.y + paled + (light > 0.8 ? 2.0 : light > 0.3 ? 0.0 : -2.0);
    }

    /** A heap of glowing lobes, with spikes at first, which cools from the outside in. */
    float fireball(vec2 p, float age, float seed, float mottle) {
      float lobe = 1.0 - length(p + vec2(0.0, 0.15)) / 0.72;
      for (int i = 0; i < 6; i++) {
        float jitter = fract(seed * (5.1 + float(i) * 2.9));
        float angle = (float(i) - 0.9 + jitter * 0.7) * 0.82;
        lobe = max(lobe, 1.0 - length(p - vec2(cos(angle), sin(angle) * 1.1) * 0.62) / (0.38 + jitter * 0.2));
      }
      lobe += (noise(p * 6.0 + seed * 30.0) - 0.5) * 0.34;
      float heat = lobe > 0.0 ? lobe * 1.05 + 0.58 - length(p + vec2(0.0, 0.3)) * 0.34 : 0.0;

      vec2 fromFoot = p + vec2(0.0, 0.55);
      float turn = atan(fromFoot.y, fromFoot.x + 1e-4) * 1.91 + seed;
      float spike = max(0.0, 1.0 - abs(fract(turn) - 0.5) * 4.5) * (1.7 + hash(vec2(turn + 9.0, seed * 99.0)) * 0.9);
      float ray = 1.0 - length(fromFoot) / (spike + 1e-3);
      if (fromFoot.y > 0.0 && ray > age * age * 1.2 && age < 0.55) heat = max(heat, 0.3 + ray * 0.7);
      return fireTone(heat - age * age * age * (2.4 - mottle * 1.4));
    }

    float flame(vec2 p, float seed) {
      float height = max(0.0, p.y / 3.4);
      float phase = seed * 60.0;
      float across = p.x - height * height * 0.5 - sin(p.y * 2.0 + phase - uTime * TAU) * 0.3 * height;
      float flicker = noise(vec2(p.x * 2.2 + phase, p.y * 0.8 - uTime * 4.8)) - 0.5;
      float below = min(0.0, p.y);
      float tongue = 0.95 - across * across * (1.0 + height * 2.0) - height * 0.85 - below * below * 2.5;
      return fireTone(tongue + flicker * 1.1 * (0.3 + height));
    }

    /** A three-pointed star along the aim. */
    float flash(vec2 p) {
      vec2 aim = normalize(vVector + 1e-4);
      vec2 local = vec2(dot(p, aim) - 0.35, abs(dot(p, vec2(-aim.y, aim.x))));
      float angle = atan(local.y, local.x + 1e-4);
      float rim = 0.46 + 1.5 * pow(max(0.0, 1.0 - angle / 0.5), 1.5) + 0.62 * max(0.0, 1.0 - abs(angle - 1.15) / 0.35);
      float share = length(local) / rim;
      if (share > 1.0) return NOTHING;
      return share < 0.5 ? 15.0 : share < 0.74 ? 12.0 : vShape.z > 8.0 && share > 0.87 ? 5.0 : 8.0;
    }

    /** A white head, a fading tail and an orange underside. */
    float streak(vec2 texel, float radius) {
      float tail = dot(texel, vVector) / (dot(vVector, vVector) + 1e-4);
      vec2 aside = texel - vVector * clamp(tail, 0.0, 1.0);
      float core = max(0.5, radius * (1.0 - tail * 0.7));
      if (length(aside) < core) return tail < 0.4 ? 15.0 : tail < 0.7 ? vLook.y + 2.0 : vLook.y;
      return tail < 0.7 && aside.y < 0.0 && length(aside) < core + 0.8 && uDensity > 2.5 ? 7.0 : NOTHING;
    }

    void main() {
      vec2 texel = floor(vShape.xy + 0.5);
      float radius = vShape.z;
      vec2 p = texel / radius;
      int shape = whole(vShape.w);
      int ramp = whole(vLook.x);
      float age = vLook.z;
      float seed = vLook.w;
      float mottle = noise(p * 2.4 + seed * 40.0);
      int kind = ramp == RAMP_FIRE || shape == PARTICLE_STREAK ? CLASS_GLOW : CLASS_SMOKE;

      float tone = NOTHING;
      if (shape == PARTICLE_PUFF) {
        tone = puff(p, age, seed, mottle);
      } else if (shape == PARTICLE_FIREBALL) {
        tone = fireball(p, age, seed, mottle);
      } else if (shape == PARTICLE_FLAME) {
        tone = flame(p, seed);
      } else if (shape == PARTICLE_FLASH) {
        tone = flash(p);
      } else if (shape == PARTICLE_STREAK) {
        tone = streak(texel, radius);
      } else if (shape == PARTICLE_CHIP) {
        vec2 within = abs(texel - 0.25);
        if (max(within.x, within.y) < radius) tone = vLook.y - (texel.y < 0.5 && radius > 0.6 ? 3.0 : 0.0);
      } else if (shape == PARTICLE_FOAM) {
        // A patch that lies on the water, and thins to lace.
        float lace = 1.0 - abs(noise(p * 2.2 + seed * 40.0) - 0.5) * 3.0 - length(p / vec2(1.0, -uForward.y)) * 0.5;
        bool inside = length(p / vec2(1.0, -uForward.y)) < 0.6 + mottle * 0.4;
        if (inside && lace > age * 1.3 - 0.45) tone = vLook.y - floor(age * 3.5);
      } else {
        vec2 level = p / vec2(1.0, -uForward.y);
        float width = length(normalize(level + 1e-4) / vec2(1.0, -uForward.y)) * 0.6;
        if (abs(length(level) - 0.95) * radius < width && mottle > age * 0.8) tone = vLook.y;
      }

      if (tone < NOTHING + 1.0) discard;
      writeSurface(ramp, tone, kind, 0, SKYWARD, kind == CLASS_GLOW ? PATTERN_GLOW : PATTERN_PLAIN);
    }`,
};
