import type { ShaderSource } from '../../scene/glsl/common.ts';
import { MOVE_SCENERY, PAINT_SCENERY, PAINT_SPRITE, PLACE_SPRITE } from '../../scene/glsl/scenery.ts';
import { WRITE_SURFACE } from './common.ts';

const SCENERY_VERTEX = /* glsl */ `
layout(location = 0) in vec3 aPosition;
layout(location = 1) in vec4 aNormalAndSway;
layout(location = 2) in vec4 aMaterial;
${MOVE_SCENERY}
`;

export const SCENERY: ShaderSource = {
  name: 'scenery',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    out vec3 vWorld;
    out vec3 vNormal;
    out vec4 vMaterial;

    void main() {
      vWorld = aPosition;
      vNormal = aNormalAndSway.xyz;
      vMaterial = aMaterial;
      vec3 view = toView(swayed(aPosition, aNormalAndSway.w));
      if (whole(aMaterial.z) == PATTERN_WIRE) {
        view.xy += wireOffset(vNormal);
        vNormal = SKYWARD;
      }
      gl_Position = isSpeck(whole(aMaterial.z)) ? CULLED : toClip(view);
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${PAINT_SCENERY}
    in vec3 vWorld;
    in vec3 vNormal;
    in vec4 vMaterial;

    void main() {
      paintScenery(vWorld, normalize(vNormal), vMaterial);
    }`,
};

export const SCENERY_SHADOW: ShaderSource = {
  name: 'scenery shadow',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    void main() {
      gl_Position = whole(aMaterial.z) == PATTERN_WIRE ? CULLED : toShadowClip(aPosition);
    }`,
  fragment: 'void main() {}',
};

export const SPRITES: ShaderSource = {
  name: 'sprites',
  vertex: /* glsl */ `
    ${SCENERY_VERTEX}
    ${PLACE_SPRITE}
    out vec3 vNormal;
    out vec4 vMaterial;
    out float vKind;

    void main() {
      vNormal = aNormalAndSway.xyz;
      vMaterial = aMaterial;
      placeSprite(aPosition, aNormalAndSway.w, vMaterial, vKind);
    }`,
  fragment: /* glsl */ `
    ${WRITE_SURFACE}
    ${PAINT_SPRITE}
    in vec3 vNormal;
    in vec4 vMaterial;
    in float vKind;

    void main() {
      paintSprite(normalize(vNormal), vMaterial, whole(vKind));
    }`,
};
