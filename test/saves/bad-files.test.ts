import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync, gzipSync } from 'node:zlib';
import { InputError } from '../../src/core/base/input-error.ts';
import { between, createRandom, pick } from '../../src/core/base/random.ts';
import { packText, readContainer, unpackText, writeContainer } from '../../src/core/match/container.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay, writeReplay } from '../../src/core/match/replay.ts';
import { openSave } from '../../src/core/match/save.ts';
import { loadMatch } from '../../tools/library.ts';
import { recordMatch } from './support.ts';

const file = writeReplay(recordMatch(30).recorder);
const [HEAD, LAST] = [0, 2];

const refused = (bytes, message) => assert.throws(() => openSave(bytes), { name: 'InputError', message });

/** The file with one section's JSON edited, under a checksum that is right. */
function resealed(index, edit) {
  const sections = readContainer(file);
  const json = JSON.parse(unpackText(sections[index]));
  edit(json);
  return writeContainer(sections.with(index, packText(JSON.stringify(json))));
}

test('a foreign, empty, oversized or newer file is named as such', () => {
  refused(new Uint8Array(0), /is empty/);
  for (const bytes of [Buffer.from('{"world":{}}'), gzipSync('hello'), Buffer.from('PIXEL')])
    refused(bytes, /not a Pixel Ops save/);
  refused(new Uint8Array(64_000_001), /too large.*64 MB/);
  refused(file.with(8, 2), /newer release/);
  refused(
    resealed(HEAD, (head) => (head.keyframes[0].stateVersion = 999)),
    /newer release/,
  );
  refused(
    resealed(LAST, ({ world }) => (world.settings.map = 'atlantis')),
    /needs the map "atlantis"/,
  );
});

test('a bomb is stopped at its stated size, and a stated size at the limit', () => {
  const packed = deflateRawSync(Buffer.alloc(70_000_000));
  refused(writeContainer([{ packed, textBytes: 1000 }]), /does not unpack to its stated size/);
  refused(writeContainer([{ packed, textBytes: 70_000_000 }]), /more than any match could hold/);
  refused(writeContainer(Array(10_001).fill(packText(''))), /more than any match could hold/);
});

test('contents that break the schema are named', () => {
  refused(
    resealed(LAST, ({ world }) => (world.settings.scale = 1e9)),
    /world\.settings\.scale is not valid/,
  );
  refused(
    resealed(LAST, ({ world }) => (world.sides[1].squads[0].x = null)),
    /squads\.0\.x is not valid/,
  );
  refused(
    resealed(HEAD, (head) => (head.inputs[0].command.kind = 'dance')),
    /inputs\.0\.command\.kind is not valid/,
  );
  refused(
    resealed(HEAD, (head) => head.keyframes.pop()),
    /parts do not agree/,
  );
  refused(writeContainer([packText('{')]), /not JSON/);
  refused(writeContainer([]), /holds nothing/);
});

test('a value that would hang a tick or overflow the stack is refused', () => {
  refused(
    resealed(LAST, ({ world }) => (world.sides[0].squads[0].inner.journey.next = 1e15)),
    /journey\.next is not valid/,
  );
  refused(
    resealed(LAST, ({ world }) => (world.shelled = JSON.parse('['.repeat(100) + ']'.repeat(100)))),
    /damaged/,
  );
});

test('a match that would break at once is refused, and one that breaks later is named when it does', () => {
  const message = /damaged: the match in it cannot be played/;
  refused(
    resealed(LAST, ({ world }) => (world.sides[0].rounds = null)),
    message,
  );

  const round = (tick) => ({ weapon: 'none', landTick: tick + 50 });
  const match = loadMatch(resealed(LAST, ({ world }) => world.sides[0].rounds.push(round(world.tick))));
  assert.throws(() => match.step(50), { name: 'InputError', message });
});

test('any changed bit, lost end or added byte is refused, and the bytes are left as they were', () => {
  const stream = createRandom(1, 'damage');
  const below = (limit) => Math.floor(between(stream, 0, limit));
  for (let i = 0; i < 600; i++) {
    const at = i < 40 ? i : below(file.length);
    for (const bytes of [file.with(at, file[at] ^ (1 << below(8))), file.slice(0, at)]) {
      const before = bytes.slice();
      assert.throws(() => readReplay(bytes), InputError, `at ${at}`);
      assert.deepEqual(bytes, before);
    }
  }
  refused(Buffer.concat([file, Buffer.of(0)]), /damaged/);
});

test('a resealed file with any value replaced either plays or is an input error', () => {
  const stream = createRandom(2, 'edits');
  const spoil = (node) => {
    const key = pick(stream, Object.keys(node));
    const hasParts = typeof node[key] === 'object' && node[key] !== null && Object.keys(node[key]).length > 0;
    if (hasParts && between(stream, 0, 1) < 0.85) spoil(node[key]);
    else node[key] = pick(stream, [null, undefined, -1, 0.5, 1e12, 'text', [], {}]);
  };

  const outcomes = { played: 0, refused: 0 };
  for (let i = 0; i < 120; i++) {
    const bytes = resealed(i % 3, spoil);
    try {
      new ReplayPlayer(readReplay(bytes)).step(Infinity);
      openSave(bytes);
      outcomes.played++;
    } catch (fault) {
      assert.ok(fault instanceof InputError, fault.stack);
      outcomes.refused++;
    }
  }
  assert.ok(outcomes.played > 0 && outcomes.refused > 30, JSON.stringify(outcomes));
});
