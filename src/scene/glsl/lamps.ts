import { QUAD_CORNER, READ_SURFACE, type ShaderSource } from './common.ts';

/** Each lamp lights the texels round it. The target keeps the strongest light, beam haze and glint on water. */
export const LAMPS: ShaderSource = {
  name: 'lamps',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aLamp;
    layout(location = 1) in vec4 aBeam;
    out vec4 vLamp;
    out vec4 vBeam;

    void main() {
      vLamp = aLamp;
      vBeam = aBeam;
      gl_Position = toClip(vec3(toView(aLamp.xyz).xy + quadCorner() * aLamp.w * uDensity, 0.0));
    }`,
  fragment: /* glsl */ `
    ${READ_SURFACE}
    in vec4 vLamp;
    in vec4 vBeam;
    out vec4 outLight;

    const float BEAM_COSINE = 0.965;
    const float BEAM_SPREAD = 0.21;

    void main() {
      ivec2 texel = ivec2(gl_FragCoord.xy);
      float depth = depthAt(texel);
      vec3 world = worldAt(texel, depth);
      vec3 fromLamp = world - vLamp.xyz;
      vec3 ray = normalize(fromLamp);
      float facing = smoothstep(-0.1, 0.2, -dot(normalAt(texel), ray)) * 0.85 + 0.1;
      float light = max(0.0, 1.0 - length(fromLamp) / vLamp.w) * vBeam.w * facing;

      vec2 onScreen = vec2(dot(fromLamp, uRight), dot(fromLamp, uUp));
      float haze = 0.0;
      float glint = 0.0;
      if (dot(vBeam.xyz, vBeam.xyz) > 0.01) {
        vec3 axis = normalize(vBeam.xyz);
        light *= 1.6 * smoothstep(BEAM_COSINE, mix(BEAM_COSINE, 1.0, 0.6), dot(ray, axis));
        vec2 screenAxis = vec2(dot(axis, uRight), dot(axis, uUp));
        float alongM = dot(onScreen, screenAxis) / (dot(screenAxis, screenAxis) + 1e-4);
        bool inFront = toView(vLamp.xyz + axis * alongM).z < depth + 2.0;
        bool inWedge = length(onScreen - screenAxis * alongM) < alongM * BEAM_SPREAD;
        if (inFront && inWedge) haze = 1.0 - alongM / vLamp.w * 1.25;
      } else if (vLamp.w > 4.0) {
        // The lamp's mirror image lies as far below the surface as the lamp is above it.
        vec2 fromImage = onScreen - vec2(0.0, 1.7 * fromLamp.y * uUp.y);
        glint = 1.0 - length(fromImage / (vLamp.w * vec2(0.2, 0.42)));
      }
      outLight = vec4(light, haze, glint, 0.0);
    }`,
};
