import { QUAD_CORNER, type ShaderSource } from './common.ts';

/** Rectangles over the canvas, each starting on a whole device pixel. */
export const OVERLAY: ShaderSource = {
  name: 'overlay',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aPlace;
    layout(location = 1) in vec4 aShape;
    layout(location = 2) in vec4 aLook;
    out vec4 vColour;
    // Where in the atlas, and the device pixels to a texel.
    out vec3 vTexel;

    void main() {
      float ratio = uCanvas.x / aLook.w;
      float texelPx = aLook.z * ratio;
      vec2 fromPx = round(aPlace.zw * ratio);
      vec2 sizePx = texelPx > 0.0 ? ceil(aShape.xy * texelPx - 0.05) : round((aPlace.zw + aShape.xy) * ratio) - fromPx;
      vec2 insidePx = (quadCorner() * 0.5 + 0.5) * sizePx;
      vec2 share = (round(aPlace.xy * ratio) + fromPx + insidePx) / uCanvas;

      vColour = vec4(vec3((ivec3(aLook.x) >> ivec3(16, 8, 0)) & 255) / 255.0, aLook.y / 100.0);
      vTexel = vec3(aShape.zw + insidePx / max(texelPx, 0.01), texelPx);
      gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
    }`,
  fragment: /* glsl */ `
    uniform sampler2D uOverlay;
    in vec4 vColour;
    in vec3 vTexel;
    out vec4 outColour;

    void main() {
      // Only a pixel that straddles two texels is a blend of them.
      vec2 seam = floor(vTexel.xy + 0.5);
      vec2 texel = seam + clamp((vTexel.xy - seam) * vTexel.z, -0.5, 0.5);
      float cover = texture(uOverlay, texel / vec2(textureSize(uOverlay, 0))).r;
      outColour = vec4(vColour.rgb, vColour.a * (vTexel.z > 0.0 ? cover : 1.0));
    }`,
};
