import { InputError } from '../../core/base/input-error.ts';
import { packRotation, VOX_LIMITS } from './vox-file.ts';
import type { VoxFile, VoxInstance, VoxModel } from './vox-file.ts';

/** A number is written as an int32. */
type Field = number | Uint8Array;

const VERSION = 150;
const NONE = -1;
const encoder = new TextEncoder();

function join(fields: readonly Field[]): Uint8Array {
  const lengthOf = (field: Field): number => (typeof field === 'number' ? 4 : field.length);
  const bytes = new Uint8Array(fields.reduce<number>((sum, field) => sum + lengthOf(field), 0));
  const view = new DataView(bytes.buffer);
  let at = 0;
  for (const field of fields) {
    if (typeof field === 'number') view.setInt32(at, field, true);
    else bytes.set(field, at);
    at += lengthOf(field);
  }
  return bytes;
}

export function chunk(id: string, fields: readonly Field[], children: readonly Uint8Array[] = []): Uint8Array {
  const content = join(fields);
  const nested = join(children);
  return join([encoder.encode(id), content.length, nested.length, content, nested]);
}

export function dict(entries: Record<string, string> = {}): Uint8Array {
  const texts = Object.entries(entries).flatMap((pair) => pair.map((text) => encoder.encode(text)));
  return join([texts.length / 2, ...texts.flatMap((text) => [text.length, text])]);
}

export function fileOfChunks(chunks: readonly Uint8Array[]): Uint8Array {
  return join([encoder.encode('VOX '), VERSION, chunk('MAIN', [], chunks)]);
}

function modelChunks({ size, voxels }: VoxModel): Uint8Array[] {
  if (Math.max(...size) > VOX_LIMITS.modelSide) {
    throw new InputError(`a shape of ${size.join(' x ')} cells does not fit a .vox file: split it`);
  }
  return [chunk('SIZE', size), chunk('XYZI', [voxels.length / 4, voxels])];
}

/** A transform node with the id given, and its shape node with the next. */
function instanceChunks({ name, model, rotation, translation }: VoxInstance, id: number): Uint8Array[] {
  const frame = dict({ _r: String(packRotation(rotation)), _t: translation.join(' ') });
  return [
    chunk('nTRN', [id, dict(name ? { _name: name } : {}), id + 1, NONE, 0, 1, frame]),
    chunk('nSHP', [id + 1, dict(), 1, model, dict()]),
  ];
}

function paletteChunk(palette: Uint32Array): Uint8Array {
  const entries = new Uint8Array(256 * 4).fill(255);
  palette.subarray(1).forEach((rgb, entry) => entries.set([rgb >> 16, (rgb >> 8) & 255, rgb & 255], entry * 4));
  return chunk('RGBA', [entries]);
}

/** Writes every instance directly under the root, on one layer. */
export function writeVox({ models, instances, palette }: VoxFile): Uint8Array {
  const ids = instances.map((_, index) => 2 + index * 2);
  return fileOfChunks([
    ...models.flatMap(modelChunks),
    chunk('nTRN', [0, dict(), 1, NONE, NONE, 1, dict()]),
    chunk('nGRP', [1, dict(), ids.length, ...ids]),
    ...instances.flatMap((instance, index) => instanceChunks(instance, ids[index])),
    chunk('LAYR', [0, dict(), NONE]),
    paletteChunk(palette),
  ]);
}
