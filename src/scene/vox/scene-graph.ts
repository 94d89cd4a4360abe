import { InputError } from '../../core/base/input-error.ts';
import type { ChunkReader } from './chunk-reader.ts';
import { IN_PLACE, nest, unpackRotation, VOX_LIMITS } from './vox-file.ts';
import type { Placement, VoxInstance, VoxModel } from './vox-file.ts';

type Node =
  | { kind: 'transform'; name: string; hidden: boolean; layer: number; placement: Placement; child: number }
  | { kind: 'group'; children: number[] }
  | { kind: 'shape'; model: number | undefined };

/** Editors write nodes and layers in any order, so they are gathered first and linked afterwards. */
export type SceneGraph = { nodes: Map<number, Node>; hiddenLayers: Set<number> };

type Attributes = Map<string, string>;

/** The keyframe in force when an animation starts. Editors list them in the order that they were made. */
function earliest<T extends { attributes: Attributes }>(keyframes: T[]): T | undefined {
  const frameOf = (keyframe: T): number => Number(keyframe.attributes.get('_f') ?? 0);
  return keyframes.reduce<T | undefined>(
    (first, keyframe) => (!first || frameOf(keyframe) < frameOf(first) ? keyframe : first),
    undefined,
  );
}

function placementOf(attributes: Attributes | undefined, nodeId: number): Placement {
  const rotation = unpackRotation(Number(attributes?.get('_r') || 4));
  if (!rotation) throw new InputError(`node ${nodeId} has an impossible rotation`);

  const [x, y, z] = (attributes?.get('_t') || '0 0 0').trim().split(/\s+/).map(Number);
  if (![x, y, z].every((value) => Math.abs(value) < 2 ** 31)) {
    throw new InputError(`node ${nodeId} has a position that is not three numbers`);
  }
  return { rotation, translation: [Math.round(x), Math.round(y), Math.round(z)] };
}

export function readNode(graph: SceneGraph, chunkId: 'nTRN' | 'nGRP' | 'nSHP' | 'LAYR', chunk: ChunkReader): void {
  const id = chunk.int();
  const attributes = chunk.dict();
  const hidden = attributes.get('_hidden') === '1';

  switch (chunkId) {
    case 'LAYR':
      if (hidden) graph.hiddenLayers.add(id);
      break;
    case 'nGRP':
      graph.nodes.set(id, { kind: 'group', children: chunk.list(() => chunk.int()) });
      break;
    case 'nSHP': {
      const keyframes = chunk.list(() => ({ model: chunk.int(), attributes: chunk.dict() }));
      graph.nodes.set(id, { kind: 'shape', model: earliest(keyframes)?.model });
      break;
    }
    case 'nTRN': {
      const [child, , layer] = [chunk.int(), chunk.int(), chunk.int()];
      const placement = placementOf(earliest(chunk.list(() => ({ attributes: chunk.dict() })))?.attributes, id);
      graph.nodes.set(id, { kind: 'transform', name: attributes.get('_name') ?? '', hidden, layer, placement, child });
    }
  }
}

/** One instance for each visible path from the root to a shape. */
export function flatten(graph: SceneGraph, models: readonly VoxModel[]): VoxInstance[] {
  // Several models with no graph are the frames of an old-style animation.
  if (graph.nodes.size === 0) return models.length > 0 ? [{ ...IN_PLACE, model: 0, name: '', groups: [] }] : [];

  const instances: VoxInstance[] = [];
  const path = new Set<number>();
  let visits = 0;
  let voxels = 0;

  function addInstance(instance: VoxInstance): void {
    if (!models[instance.model]) throw new InputError(`a shape uses model ${instance.model}, which is not in the file`);
    voxels += models[instance.model].voxels.length / 4;
    if (voxels > VOX_LIMITS.voxels) throw new InputError(`the scene has more than ${VOX_LIMITS.voxels} voxels`);
    instances.push(instance);
  }

  function visit(id: number, placement: Placement, name: string, groups: readonly string[]): void {
    const node = graph.nodes.get(id);
    if (!node) throw new InputError(`the scene refers to node ${id}, which is not in the file`);
    if (path.has(id)) throw new InputError(`the scene has a cycle: node ${id} contains itself`);
    if (path.size >= VOX_LIMITS.depth) throw new InputError(`the scene is more than ${VOX_LIMITS.depth} nodes deep`);
    if (++visits > VOX_LIMITS.nodeVisits) {
      throw new InputError(`the scene expands to more than ${VOX_LIMITS.nodeVisits} nodes`);
    }

    path.add(id);
    if (node.kind === 'group') {
      const inside = name ? [name, ...groups] : groups;
      for (const child of node.children) visit(child, placement, '', inside);
    } else if (node.kind === 'shape') {
      if (node.model !== undefined) addInstance({ ...placement, model: node.model, name, groups });
    } else if (!node.hidden && !graph.hiddenLayers.has(node.layer)) {
      visit(node.child, nest(placement, node.placement), node.name, groups);
    }
    path.delete(id);
  }

  visit(0, IN_PLACE, '', []);
  return instances;
}
