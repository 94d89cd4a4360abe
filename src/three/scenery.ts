import { BufferAttribute, BufferGeometry, DoubleSide, Group, Mesh, Points, type Material } from 'three';
import { VERTEX_WORDS, type StaticMesh, type TileList } from '../scene/description.ts';
import { MOVE_SCENERY, PAINT_SCENERY, PAINT_SPRITE, PLACE_SPRITE } from '../scene/glsl/scenery.ts';
import { Watch } from '../scene/watch.ts';
import { quadGeometry, settled } from './geometry.ts';
import type { Look, Materials } from './materials.ts';
import { SHADOW_LAYER } from './sunlight.ts';

const ATTRIBUTES = 'attribute vec4 aNormalAndSway, aLook;';

const SOLIDS: Look = {
  name: 'scenery',
  varyings: 'varying vec3 vWorld;\nvarying vec4 vLook;',
  vertex: ATTRIBUTES + MOVE_SCENERY,
  place: /* glsl */ `
    int pattern = whole(aLook.z);
    vWorld = position;
    vLook = aLook;
    vFacing = pattern == PATTERN_WIRE ? SKYWARD : aNormalAndSway.xyz;
    if (pattern == PATTERN_LEAF || pattern == PATTERN_FOLIAGE) clearanceM = 0.35;`,
  // The wind moves only the picture, so that shadows can be kept.
  project: /* glsl */ `
    gl_Position = projectionMatrix * viewMatrix * vec4(swayed(position, aNormalAndSway.w), 1.0);
    if (pattern == PATTERN_WIRE) gl_Position.xy += wireOffset(aNormalAndSway.xyz) * 2.0 / uBuffer;
    if (isSpeck(pattern)) gl_Position = CULLED;`,
  fragment: PAINT_SCENERY,
  paint: 'paintScenery(vWorld, normalize(vFacing), vLook);',
};

const SPRITES: Look = {
  name: 'sprites',
  varyings: 'varying vec4 vLook;\nvarying float vKind;',
  vertex: ATTRIBUTES + MOVE_SCENERY + PLACE_SPRITE,
  place: 'vLook = aLook;\nvFacing = aNormalAndSway.xyz;\nclearanceM = 0.3;',
  project: 'placeSprite(position, aNormalAndSway.w, vLook, vKind);',
  fragment: PAINT_SPRITE,
  paint: 'paintSprite(normalize(vFacing), vLook, whole(vKind));',
};

/** Unpacks the scene's vertices, since three.js interleaves only attributes of one type. */
function fill(geometry: BufferGeometry, words: Uint32Array): BufferGeometry {
  const count = words.length / VERTEX_WORDS;
  const positions = new Uint32Array(count * 3);
  const normals = new Uint32Array(count);
  const looks = new Uint32Array(count);
  for (let i = 0, at = 0; i < count; i++, at += VERTEX_WORDS) {
    for (let axis = 0; axis < 3; axis++) positions[i * 3 + axis] = words[at + axis];
    normals[i] = words[at + 3];
    looks[i] = words[at + 4];
  }
  return geometry
    .setAttribute('position', new BufferAttribute(new Float32Array(positions.buffer), 3))
    .setAttribute('aNormalAndSway', new BufferAttribute(new Int8Array(normals.buffer), 4, true))
    .setAttribute('aLook', new BufferAttribute(new Uint8Array(looks.buffer), 4));
}

/** A mesh and a cloud of points for each tile in view. Each kind is kept together, so that it shares one program. */
export class Scenery extends Group {
  private readonly solids = new Group();
  private readonly sprites = new Group();
  private readonly materials: Record<'solid' | 'shadow' | 'sprite', Material>;
  private readonly tiles = new Map<StaticMesh, (Mesh | Points)[]>();
  private readonly watch = new Watch();

  constructor(materials: Materials) {
    super();
    this.materials = {
      solid: materials.toon(SOLIDS, { side: DoubleSide }),
      shadow: materials.shadow(SOLIDS, 'if (pattern == PATTERN_WIRE) gl_Position = CULLED;'),
      sprite: materials.toon(SPRITES),
    };
    this.add(this.solids, this.sprites);
  }

  /** Returns the bytes to upload. */
  update(scenery: TileList): number {
    if (!this.watch.hasChanged(scenery)) return 0;

    for (const [tile, parts] of this.tiles) {
      if (scenery.has(tile)) continue;
      for (const part of parts) part.removeFromParent().geometry.dispose();
      this.tiles.delete(tile);
    }
    return scenery.filter((tile) => !this.tiles.has(tile)).reduce((bytes, tile) => bytes + this.addTile(tile), 0);
  }

  private addTile(tile: StaticMesh): number {
    const { quads, sprites } = tile;
    const parts: (Mesh | Points)[] = [];
    if (quads.length > 0) {
      const mesh = settled(new Mesh(fill(quadGeometry(quads.length / VERTEX_WORDS), quads), this.materials.solid));
      mesh.castShadow = true;
      mesh.customDepthMaterial = this.materials.shadow;
      mesh.layers.enable(SHADOW_LAYER.scenery);
      this.solids.add(mesh);
      parts.push(mesh);
    }
    if (sprites.length > 0) {
      const points = settled(new Points(fill(new BufferGeometry(), sprites), this.materials.sprite));
      this.sprites.add(points);
      parts.push(points);
    }
    this.tiles.set(tile, parts);
    return quads.byteLength + sprites.byteLength;
  }
}
