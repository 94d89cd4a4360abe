import { InputError } from '../../core/base/input-error.ts';
import type { Triple } from '../triples.ts';
import { ChunkReader } from './chunk-reader.ts';
import { flatten, readNode } from './scene-graph.ts';
import type { SceneGraph } from './scene-graph.ts';
import { defaultPalette, VOX_LIMITS } from './vox-file.ts';
import type { VoxFile, VoxModel } from './vox-file.ts';

/** Refuses a file by its length alone, so that a caller need not load it first. */
export function checkVoxLength(byteCount: number): void {
  if (byteCount > VOX_LIMITS.bytes) throw new InputError(`the file is over the limit of ${VOX_LIMITS.bytes >> 20} MB`);
}

/** Throws an `InputError` that names the cause when the bytes are not a whole, sane .vox file. */
export function readVox(bytes: Uint8Array): VoxFile {
  const chunks = openMain(bytes);
  const graph: SceneGraph = { nodes: new Map(), hiddenLayers: new Set() };
  const models: VoxModel[] = [];
  let palette = defaultPalette();
  let size: Triple | null = null;

  while (!chunks.done) {
    const { id, content } = nextChunk(chunks);
    if (id === 'SIZE') size = readSize(content);
    else if (id === 'RGBA') palette = readPalette(content);
    else if (id === 'nTRN' || id === 'nGRP' || id === 'nSHP' || id === 'LAYR') readNode(graph, id, content);
    else if (id === 'XYZI') {
      if (!size) throw new InputError(`model ${models.length} has voxels but no size`);
      models.push({ size, voxels: readVoxels(content, size) });
      size = null;
    }
  }
  return { models, instances: flatten(graph, models), palette };
}

function openMain(bytes: Uint8Array): ChunkReader {
  checkVoxLength(bytes.length);
  if (bytes.length === 0) throw new InputError('the file is empty');

  const file = new ChunkReader(bytes, 'the data');
  if (file.id() !== 'VOX ') throw new InputError('not a MagicaVoxel file: it does not start with "VOX "');
  file.int(); // Every version has the same layout.

  const main = nextChunk(file);
  if (main.id !== 'MAIN') throw new InputError('the file is damaged: it has no MAIN chunk');
  // Some exporters never go back to fill in the length.
  return main.children.length === 0 ? file : new ChunkReader(main.children, 'the list of chunks');
}

function nextChunk(chunks: ChunkReader): { id: string; content: ChunkReader; children: Uint8Array } {
  const id = chunks.id();
  const contentLength = chunks.int();
  const childrenLength = chunks.int();
  const content = new ChunkReader(chunks.bytes(contentLength), `a chunk (${id})`);
  return { id, content, children: chunks.bytes(childrenLength) };
}

function readSize(chunk: ChunkReader): Triple {
  const size = [chunk.int(), chunk.int(), chunk.int()] as const;
  if (size.some((side) => side < 0 || side > VOX_LIMITS.modelSide)) {
    throw new InputError(`a model is ${size.join(' x ')} cells; the limit is ${VOX_LIMITS.modelSide} a side`);
  }
  return size;
}

function readVoxels(chunk: ChunkReader, size: Triple): Uint8Array {
  const voxels = chunk.bytes(chunk.int() * 4);
  let hasBlanks = false;
  for (let at = 0; at < voxels.length; at += 4) {
    if (voxels[at] >= size[0] || voxels[at + 1] >= size[1] || voxels[at + 2] >= size[2]) {
      throw new InputError(`the file is damaged: a voxel lies outside its model of ${size.join(' x ')} cells`);
    }
    hasBlanks ||= voxels[at + 3] === 0;
  }
  // Some exporters write erased cells with slot 0.
  return hasBlanks ? voxels.filter((_, at) => voxels[at | 3] !== 0) : voxels;
}

/** The file's first entry is slot 1, and its last is unused. */
function readPalette(chunk: ChunkReader): Uint32Array {
  const palette = new Uint32Array(256);
  for (let slot = 1; slot < 256; slot++) {
    const [red, green, blue] = chunk.bytes(4);
    palette[slot] = (red << 16) | (green << 8) | blue;
  }
  return palette;
}
