import { FULL_SCREEN_VERTEX, type ShaderSource } from './common.ts';

/** Enlarges the small buffer onto the canvas, shifted by the part of a texel that the camera snapped away. */
export const ENLARGE: ShaderSource = {
  name: 'enlarge',
  vertex: FULL_SCREEN_VERTEX,
  fragment: /* glsl */ `
    uniform sampler2D uPicture;
    out vec4 outColour;

    void main() {
      vec2 fromMiddle = gl_FragCoord.xy - floor(uCanvas * 0.5) + round(uRemainder * uTexelPx);
      outColour = texelFetch(uPicture, ivec2(fromMiddle / uTexelPx + uBuffer * 0.5), 0);
    }`,
};
