// three.js's own materials, with the scene's GLSL spliced into their shaders.

import {
  DoubleSide,
  GLSL3,
  MeshDepthMaterial,
  MeshToonMaterial,
  RawShaderMaterial,
  type Material,
  type MeshToonMaterialParameters,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import type { ShaderSource } from '../scene/glsl/common.ts';
import { HEADER, type Uniforms } from './uniforms.ts';

/** The GLSL of one kind of thing. */
export type Look = {
  readonly name: string;
  /** Declarations for both stages. */
  readonly varyings?: string;
  /** Attributes and functions for `place`. */
  readonly vertex: string;
  /** Statements that move `transformed`, and set `vFacing` to its normal in the world. */
  readonly place: string;
  /** Statements that adjust `gl_Position`. */
  readonly project?: string;
  /** Functions for `paint`. */
  readonly fragment: string;
  /** Statements that end in a call of `writeSurface`. */
  readonly paint: string;
};

const PRECISION = 'precision highp float;\nprecision highp int;\nprecision highp sampler2D;\n';

/** Beside its colour, each texel leaves what it is and which way it faces, for the outline. */
const SURFACE_TARGETS = /* glsl */ `
layout(location = 1) out vec4 outSurface;
layout(location = 2) out vec4 outNormal;
uniform sampler2D uPalette;

struct Painted {
  int ramp;
  float tone;
  int kind;
  int object;
  vec3 normal;
  int pattern;
};
Painted painted;

void writeSurface(int ramp, float tone, int kind, int object, vec3 normal, int pattern) {
  painted = Painted(ramp, clamp(floor(tone + 0.5), 0.0, 15.0), kind, object, normal, pattern);
}

vec3 paintedColour(float tonesDown) {
  return texelFetch(uPalette, ivec2(max(0.0, painted.tone - tonesDown), painted.ramp), 0).rgb;
}

void keepSurface(float tonesDown) {
  float tone = clamp(round(painted.tone - tonesDown), 0.0, 15.0);
  outSurface = vec4(painted.ramp, tone, painted.kind, painted.object) / 255.0;
  outNormal = vec4(painted.normal * 0.5 + 0.5, float(painted.pattern) / 255.0);
}
`;

/** The material itself is white. Its light then picks between two tones of a ramp, so shadows keep their hues. */
const TOON_COLOURS = /* glsl */ `
bool pale = painted.kind == CLASS_UNIT || painted.kind == CLASS_LEAF || painted.ramp == RAMP_PLASTER;
float shadeTones = painted.kind == CLASS_WATER ? 3.0 : pale ? 4.0 : 5.0;
if (painted.pattern == PATTERN_BRIGHT) shadeTones = 1.0;
if (painted.pattern == PATTERN_GLOW || painted.kind == CLASS_GHOST) shadeTones = 0.0;
// On the strategic view a tree is a texel or two, which its own shading would turn to speckle.
if (uDensity < 0.6 && painted.kind > CLASS_WATER) painted.normal = normalize(painted.normal * 0.3 + SKYWARD);
if (uDensity < 0.6 && painted.kind == CLASS_LEAF) painted.tone -= 1.0;
// A man a few texels wide needs his colour more than his form.
if (uDensity < 6.0 && painted.kind == CLASS_UNIT && painted.pattern == PATTERN_PLAIN) {
  painted.tone = min(15.0, painted.tone + 1.0);
  shadeTones = 3.0;
}
normal = mat3(viewMatrix) * painted.normal;
`;

const TOON_OUTPUT = /* glsl */ `
float sunlight = reflectedLight.directDiffuse.r * getShadowMask();
gl_FragColor = vec4(mix(paintedColour(shadeTones), paintedColour(0.0), sunlight), float(sunlight > 0.0));
keepSurface(shadeTones * (1.0 - sunlight));
`;

/** Shadows are looked up a little off the surface, so that it does not shade itself. */
const CLEAR_SURFACE = /* glsl */ `
vec3 outward = dot(vFacing, uSun) < 0.0 ? -vFacing : vFacing;
worldPosition.xyz += outward * (clearanceM + uShadowTexelM * 1.6) + uSun * (0.06 + uShadowTexelM);
`;

function before(source: string, anchor: string, added: string): string {
  if (!source.includes(anchor)) throw new Error(`This release of three.js has no "${anchor}" in its shader.`);
  return source.replace(anchor, `${added}\n${anchor}`);
}

function varyingsOf(look: Look): string {
  return `varying vec3 vFacing;\n${look.varyings ?? ''}`;
}

function placed(source: string, look: Look, project = ''): string {
  let text = before(source, 'void main()', HEADER + varyingsOf(look) + look.vertex);
  text = before(text, '#include <project_vertex>', `float clearanceM = 0.08;\n${look.place}`);
  return before(text, '#include <logdepthbuf_vertex>', project);
}

/** Makes materials on one set of uniforms, and disposes of them together. */
export class Materials {
  private readonly uniforms: Uniforms;
  private readonly gradientMap: Texture;
  private readonly made: Material[] = [];

  constructor(uniforms: Uniforms, gradientMap: Texture) {
    this.uniforms = uniforms;
    this.gradientMap = gradientMap;
  }

  /** Lit by the sun, in bands. */
  toon(look: Look, parameters: MeshToonMaterialParameters = {}): MeshToonMaterial {
    const material = new MeshToonMaterial({ name: look.name, gradientMap: this.gradientMap, ...parameters });
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms.all);
      const vertex = placed(shader.vertexShader, look, look.project);
      shader.vertexShader = before(vertex, '#include <shadowmap_vertex>', CLEAR_SURFACE);

      const functions = HEADER + varyingsOf(look) + SURFACE_TARGETS + look.fragment;
      let fragment = before(shader.fragmentShader, 'void main()', `#include <shadowmask_pars_fragment>\n${functions}`);
      fragment = before(fragment, '#include <lights_toon_fragment>', look.paint + TOON_COLOURS);
      shader.fragmentShader = before(fragment, '#include <dithering_fragment>', TOON_OUTPUT);
    };
    return this.own(material);
  }

  /** For `customDepthMaterial`. `project` may move the shadow, or cull it. */
  shadow(look: Look, project: string): MeshDepthMaterial {
    const material = new MeshDepthMaterial({ name: `${look.name} shadow`, colorWrite: false });
    material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms.all);
      shader.vertexShader = placed(shader.vertexShader, look, project);
    };
    return this.own(material);
  }

  /** A whole program, for a pass over the picture. */
  pass({ name, vertex, fragment }: ShaderSource, parameters: ShaderMaterialParameters = {}): RawShaderMaterial {
    return this.own(
      new RawShaderMaterial({
        name,
        glslVersion: GLSL3,
        uniforms: this.uniforms.all,
        vertexShader: PRECISION + HEADER + vertex,
        fragmentShader: PRECISION + HEADER + fragment,
        side: DoubleSide,
        depthTest: false,
        ...parameters,
      }),
    );
  }

  /** A whole program whose `main` calls `writeSurface`, and which takes no sunlight. */
  unlit(source: ShaderSource, parameters: ShaderMaterialParameters = {}): RawShaderMaterial {
    const fragment = /* glsl */ `
      layout(location = 0) out vec4 outColour;
      ${SURFACE_TARGETS}
      ${source.fragment.replace('void main()', 'void paint()')}

      void main() {
        paint();
        outColour = vec4(paintedColour(0.0), 1.0);
        keepSurface(0.0);
      }`;
    return this.pass({ ...source, fragment }, { depthTest: true, ...parameters });
  }

  dispose(): void {
    for (const material of this.made) material.dispose();
  }

  private own<T extends Material>(material: T): T {
    material.customProgramCacheKey = () => material.name;
    this.made.push(material);
    return material;
  }
}
