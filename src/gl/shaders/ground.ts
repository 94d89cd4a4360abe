import { READ_COVER, type ShaderSource } from '../../scene/glsl/common.ts';
import { PAINT_GROUND, PAINT_WATER, SHAPE_GROUND } from '../../scene/glsl/ground.ts';
import { WRITE_SURFACE } from './common.ts';

const GROUND_POINT = /* glsl */ `
${READ_COVER}
${SHAPE_GROUND}
layout(location = 0) in vec2 aStep;
layout(location = 1) in vec2 aFirstCorner;
`;

export const GROUND: ShaderSource = {
  name: 'ground',
  vertex: /* glsl */ `
    ${GROUND_POINT}
    out vec3 vWorld;
    out vec3 vNormal;

    void main() {
      vWorld = groundPoint(aFirstCorner, aStep, vNormal);
      gl_Position = toClip(toView(vWorld));
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${READ_COVER}
    ${PAINT_GROUND}
    in vec3 vWorld;
    in vec3 vNormal;

    void main() {
      paintGround(vWorld, normalize(vNormal));
    }`,
};

export const GROUND_SHADOW: ShaderSource = {
  name: 'ground shadow',
  vertex: /* glsl */ `
    ${GROUND_POINT}
    void main() {
      vec3 normal;
      // Sunk a little, so that only real crests cast shadows and level ground never shades itself.
      gl_Position = toShadowClip(groundPoint(aFirstCorner, aStep, normal) - SKYWARD * (0.4 + uShadowTexelM * 2.0));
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
    ${PAINT_WATER}
    in vec3 vWorld;

    void main() {
      paintWater(vWorld);
    }`,
};
