import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chance, pick, type Random } from '../../../src/core/base/random.ts';
import { buildModel } from '../../../src/scene/models/model.ts';
import { MODEL_NAMES, type ModelName } from '../../../src/scene/models/names.ts';
import { parseRig } from '../../../src/scene/models/rig.ts';
import { sourceOfFile } from '../../../src/scene/models/source.ts';
import { ChunkReader } from '../../../src/scene/vox/chunk-reader.ts';
import { readVox } from '../../../src/scene/vox/read.ts';
import { summariseVox } from '../../../src/scene/vox/summary.ts';
import { chunk, dict, fileOfChunks } from '../../../src/scene/vox/write.ts';
import { ROOT } from '../../loader/install.js';
import { jsonText, ODD_NUMBERS, spoilBytes, spoilText, spoilValue } from '../spoil.ts';
import { below, several, type Target } from '../target.ts';

type Chunk = { id: string; content: Uint8Array };

/** The file's mark and version, and the head of its MAIN chunk. */
const HEAD_BYTES = 20;

const fileOf = (name: string): Buffer => readFileSync(join(ROOT, 'models/vox', name));

function chunksOf(bytes: Uint8Array): Chunk[] {
  const reader = new ChunkReader(bytes.subarray(HEAD_BYTES), 'a model');
  const chunks: Chunk[] = [];
  while (!reader.done) {
    const [id, length] = [reader.id(), reader.int(), reader.int()];
    chunks.push({ id, content: reader.bytes(length) });
  }
  return chunks;
}

/** A node with small ids, which makes loops, shared groups and dangling links. */
function inventNode(stream: Random): Uint8Array {
  const id = (): number => below(stream, 8) - 1;
  const number = (): number => (chance(stream, 0.5) ? below(stream, 128) : pick(stream, ODD_NUMBERS));
  const frame = { _r: String(number()), _t: spoilText(stream, `${number()} ${number()} ${number()}`), _f: '0' };
  const children = several(stream, 40, id);
  return pick(stream, [
    chunk('nTRN', [id(), dict({ _hidden: String(below(stream, 2)) }), id(), -1, id(), 1, dict(frame)]),
    chunk('nGRP', [id(), dict(), children.length, ...children]),
    chunk('nSHP', [id(), dict(), 1, id(), dict()]),
  ]);
}

function load(name: ModelName, bytes: Uint8Array, rig: string): void {
  const file = readVox(bytes);
  summariseVox(file);
  buildModel(name, sourceOfFile(file, parseRig(rig)));
}

/** Chunks are changed inside a frame that stays right. */
export const vox: Target = (stream) => {
  const name = pick(stream, MODEL_NAMES);
  const parts = chunksOf(fileOf(`${name}.vox`));
  const written = parts.map(({ id, content }) => chunk(id, [content]));
  const changes = several(stream, 2, () => {
    const at = below(stream, parts.length);
    const { id, content } = parts[at];
    const spoilt = chunk(id, [spoilBytes(stream, content)]);
    written[at] = pick(stream, [spoilt, spoilt, spoilt, inventNode(stream), pick(stream, written), new Uint8Array()]);
    return `${id} at ${at}`;
  });
  const whole = fileOfChunks(written);
  const bytes = chance(stream, 0.1) ? spoilBytes(stream, whole) : whole;
  return { input: `${name}.vox: ${changes.join(', ')}`, run: () => load(name, bytes, String(fileOf(`${name}.json`))) };
};

export const rigs: Target = (stream) => {
  const name = pick(stream, MODEL_NAMES);
  const rig: unknown = JSON.parse(String(fileOf(`${name}.json`)));
  const change = spoilValue(stream, rig);
  return { input: `${name}.json: ${change}`, run: () => load(name, fileOf(`${name}.vox`), jsonText(rig)) };
};
