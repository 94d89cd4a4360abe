import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import fc from 'fast-check';
import { InputError } from '../../src/core/base/input-error.ts';
import { readVox } from '../../src/scene/vox/read.ts';
import { summariseVox } from '../../src/scene/vox/summary.ts';
import { packRotation, unpackRotation } from '../../src/scene/vox/vox-file.ts';
import { chunk, dict, fileOfChunks, writeVox } from '../../src/scene/vox/write.ts';

const samples = process.env.PIXEL_OPS_SAMPLES;
const ROTATIONS = Array.from({ length: 128 }, (_, byte) => unpackRotation(byte)).filter(Boolean);

const below = (limit) => fc.nat(limit - 1);
const side = fc.integer({ min: 1, max: 256 });
const anyModel = fc.tuple(side, side, side).chain((size) =>
  fc.record({
    size: fc.constant(size),
    voxels: fc
      .array(fc.tuple(...size.map(below), fc.integer({ min: 1, max: 255 })))
      .map((voxels) => Uint8Array.from(voxels.flat())),
  }),
);
const anyInstance = (modelCount) =>
  fc.record({
    model: below(modelCount),
    name: fc.string({ unit: 'grapheme', maxLength: 6 }),
    groups: fc.constant([]),
    rotation: fc.constantFrom(...ROTATIONS),
    translation: fc.array(fc.integer({ min: -5000, max: 5000 }), { minLength: 3, maxLength: 3 }),
  });
const anyFile = fc.array(anyModel, { minLength: 1, maxLength: 4 }).chain((models) =>
  fc.record({
    models: fc.constant(models),
    instances: fc.array(anyInstance(models.length), { maxLength: 5 }),
    palette: fc.array(below(2 ** 24), { minLength: 255, maxLength: 255 }).map((rgb) => Uint32Array.from([0, ...rgb])),
  }),
);

const DOT = [chunk('SIZE', [1, 1, 1]), chunk('XYZI', [1, Uint8Array.of(0, 0, 0, 1)])];
const transform = (id, child, ...frames) =>
  chunk('nTRN', [id, dict(), child, -1, -1, frames.length, ...frames.map((frame) => dict(frame))]);
const group = (id, ...children) => chunk('nGRP', [id, dict(), children.length, ...children]);
const shape = (id, model = 0) => chunk('nSHP', [id, dict(), 1, model, dict()]);
const refusal = (message) => ({ name: 'InputError', message });

/** Each level holds the next one twice. */
function doubling(levels, model) {
  const nodes = Array.from({ length: levels }, (_, level) => [
    transform(level * 2, level * 2 + 1),
    group(level * 2 + 1, level * 2 + 2, level * 2 + 2),
  ]);
  return fileOfChunks([...model, ...nodes.flat(), transform(levels * 2, levels * 2 + 1), shape(levels * 2 + 1)]);
}

test(
  'files saved by editors read as other readers see them',
  { skip: !samples && 'PIXEL_OPS_SAMPLES is not set' },
  () => {
    const expected = JSON.parse(readFileSync(join(samples, 'vox/expected.json'), 'utf8'));
    assert.ok(Object.keys(expected).length > 0);
    for (const [name, summary] of Object.entries(expected)) {
      const file = readVox(readFileSync(join(samples, 'vox', name)));
      assert.deepEqual(summariseVox(file), summary, name);
      assert.deepEqual(summariseVox(readVox(writeVox(file))), summary, `${name}, saved again`);
    }
  },
);

test('there are 48 rotations, and 17 is a quarter turn that takes x to y', () => {
  assert.equal(new Set(ROTATIONS.map(packRotation)).size, 48);
  assert.deepEqual(unpackRotation(17), [0, -1, 0, 1, 0, 0, 0, 0, 1]);
});

test('whatever is written reads back the same', () => {
  fc.assert(
    fc.property(anyFile, (file) => assert.deepEqual(readVox(writeVox(file)), structuredClone(file))),
    { seed: 1, numRuns: 60 },
  );
});

test('a file cut off at any byte is refused', () => {
  const bytes = fileOfChunks([...DOT, transform(0, 1, { _t: '1 2 3' }), shape(1)]);
  for (let length = 1; length < bytes.length; length++) {
    assert.throws(() => readVox(bytes.subarray(0, length)), refusal(/cut off/));
  }
  assert.throws(() => readVox(new Uint8Array()), refusal(/empty/));
});

test('a file with damaged bytes is read or refused, and never crashes the reader', () => {
  const damage = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(anyFile, damage, (file, edits) => {
      const bytes = writeVox(file);
      for (const [at, value] of edits) bytes[at] = value;
      try {
        return summariseVox(readVox(bytes)).size.every(Number.isInteger);
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 2, numRuns: 200 },
  );
});

test('broken and oversized files are refused with the cause', () => {
  const slab = [
    chunk('SIZE', [1, 1, 1]),
    chunk('XYZI', [65536, new Uint8Array(65536 * 4).map((_, at) => +(at % 4 > 2))]),
  ];
  const cases = [
    [new TextEncoder().encode('<!doctype html>'), /not a MagicaVoxel file/],
    [new Uint8Array(129 * 2 ** 20), /limit of 128 MB/],
    [fileOfChunks([chunk('SIZE', [300, 1, 1])]), /300 x 1 x 1.*256/],
    [fileOfChunks([DOT[0], chunk('XYZI', [2 ** 30])]), /cut off/],
    [fileOfChunks([DOT[0], chunk('XYZI', [1, Uint8Array.of(5, 0, 0, 1)])]), /outside its model/],
    [fileOfChunks([...DOT, transform(0, 1), group(1, 0)]), /cycle/],
    [fileOfChunks([...DOT, transform(0, 9)]), /node 9/],
    [fileOfChunks([...DOT, transform(0, 1), shape(1, 3)]), /model 3/],
    [fileOfChunks([...DOT, transform(0, 1, { _r: '3' }), shape(1)]), /rotation/],
    [fileOfChunks([...DOT, transform(0, 1, { _t: '1 two' }), shape(1)]), /position/],
    [doubling(60, DOT), /more than 100000 nodes/],
    [doubling(12, slab), /more than 40000000 voxels/],
    [doubling(5000, DOT), /deep/],
  ];
  for (const [bytes, message] of cases) assert.throws(() => readVox(bytes), refusal(message));
});

test('a file whose exporter left the length of MAIN at zero is read to its end', () => {
  const bytes = fileOfChunks(DOT).fill(0, 16, 20);
  assert.equal(summariseVox(readVox(bytes)).voxels, 1);
});

test('the earliest keyframe places a shape, wherever it is listed', () => {
  const frames = [
    { _f: '9', _t: '9 9 9' },
    { _f: '0', _t: ' 1  2 3 ' },
  ];
  const { instances } = readVox(fileOfChunks([...DOT, transform(0, 1, ...frames), shape(1)]));
  assert.deepEqual(instances[0].translation, [1, 2, 3]);
});
