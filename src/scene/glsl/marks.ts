import { SYMBOL_INK, SYMBOL_TEXELS } from '../symbols.ts';
import { constants, QUAD_CORNER, READ_SURFACE, type ShaderSource } from './common.ts';

/** Rings, lines and symbols, drawn over the lit picture. Units stay in front of all but symbols. */
export const MARKS: ShaderSource = {
  name: 'marks',
  vertex: /* glsl */ `
    ${QUAD_CORNER}
    layout(location = 0) in vec4 aPlace;
    layout(location = 1) in vec4 aFigures;
    layout(location = 2) in vec4 aStroke;
    out vec4 vPlace;
    out vec4 vFigures;
    out vec4 vStroke;
    out vec2 vOffset;

    void main() {
      int kind = whole(aPlace.w);
      vec2 origin = toView(aPlace.xyz).xy;
      vec2 corner = quadCorner();
      vPlace = aPlace;
      vFigures = aFigures;
      vStroke = aStroke;

      if (kind == MARK_RING) {
        origin = round(origin);
        float radius = aFigures.x * uDensity;
        vOffset = corner * (vec2(radius, radius * -uForward.y) + aStroke.z + 1.0);
      } else if (kind == MARK_LINE) {
        vec2 span = toView(aFigures.xyz).xy - origin;
        vec2 along = normalize(span + 1e-4);
        vec2 aside = vec2(-along.y, along.x);
        vOffset = span * (corner.x * 0.5 + 0.5) + along * corner.x * 0.5 + aside * corner.y * (aStroke.z + 1.0);
        vFigures.xy = span;
      } else {
        origin = round(origin) + 0.5 + vec2(0.0, aFigures.y);
        vOffset = corner * ${SYMBOL_TEXELS / 2};
      }
      gl_Position = toClip(vec3(origin + vOffset, 0.0));
    }`,
  fragment: /* glsl */ `
    ${READ_SURFACE}
    ${constants('INK', SYMBOL_INK)}
    uniform sampler2D uSymbols;
    in vec4 vPlace;
    in vec4 vFigures;
    in vec4 vStroke;
    in vec2 vOffset;
    out vec4 outColour;

    vec3 symbol(int ramp) {
      ivec2 texel = ivec2(vOffset + ${SYMBOL_TEXELS / 2}) + ivec2(0, whole(vFigures.x) * ${SYMBOL_TEXELS});
      int ink = whole(texelFetch(uSymbols, texel, 0).r * 255.0);
      if (ink == INK_CLEAR) discard;
      // A width marks it as selected.
      vec3 border = vStroke.z > 0.5 ? rampColour(RAMP_GOLD, 14.0) : rampColour(RAMP_STEEL, 1.0);
      return ink == INK_BORDER ? border : rampColour(ramp, ink == INK_FILL ? vStroke.y : vStroke.y * 2.0);
    }

    /** Texels above the ring's line, and along it. */
    vec2 onRing() {
      vec2 ahead = normalize(uUp.xz);
      vec2 offset = vOffset / vec2(1.0, -uForward.y) / uDensity;
      vec2 bearing = normalize(offset + 1e-5);
      float texelM = length(bearing / vec2(1.0, -uForward.y)) / uDensity;
      vec2 compass = uRight.xz * bearing.x + ahead * bearing.y;
      float turn = fract(atan(compass.x, -compass.y) / TAU);
      if (turn < vFigures.y || turn > vFigures.z) discard;
      return vec2((length(offset) - vFigures.x) / texelM * sign(bearing.y + 1e-3), turn * TAU * vFigures.x * uDensity);
    }

    /** Texels above the line, and along it. */
    vec2 onLine() {
      vec2 along = normalize(vFigures.xy + 1e-4);
      vec2 upward = along.x < 0.0 ? vec2(along.y, -along.x) : vec2(-along.y, along.x);
      return vec2(dot(vOffset, upward), dot(vOffset, along) + vFigures.w * uDensity);
    }

    /** A man is only a few texels, and is lost without his outline. */
    bool isInk(ivec2 texel) {
      ivec2 right = ivec2(1, 0);
      bool beside = surfaceAt(texel + right).kind == CLASS_UNIT || surfaceAt(texel - right).kind == CLASS_UNIT;
      return beside || surfaceAt(texel + right.yx).kind == CLASS_UNIT || surfaceAt(texel - right.yx).kind == CLASS_UNIT;
    }

    void main() {
      int kind = whole(vPlace.w);
      int ramp = whole(vStroke.x);
      if (kind == MARK_SYMBOL) {
        outColour = vec4(symbol(ramp), 1.0);
        return;
      }

      ivec2 texel = ivec2(gl_FragCoord.xy);
      Surface surface = surfaceAt(texel);
      vec2 stroke = kind == MARK_RING ? onRing() : onLine();
      float width = vStroke.z;
      if (abs(stroke.x) > width * 0.5 || (vStroke.w > 0.0 && fract(stroke.y / vStroke.w) > 0.62)) discard;

      ivec2 grid = anchored(texel);
      bool overScenery = surface.kind >= CLASS_PROP && normalAt(texel).y < 0.9;
      if (surface.kind >= CLASS_UNIT || isInk(texel) || (overScenery && ((grid.x + grid.y) & 1) == 0)) discard;

      // The lowest texel of a wide stroke is dark, which lifts it off any ground.
      float fromBottom = stroke.x + width * 0.5;
      float drop = width < 1.5 ? 0.0 : fromBottom < 1.0 ? 8.0 : width > 2.5 && fromBottom < 2.0 ? 2.0 : 0.0;
      outColour = vec4(rampColour(ramp, vStroke.y - drop - floor(uDarkness * 1.5)), 1.0);
    }`,
};
