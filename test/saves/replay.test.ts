import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packText, unpackText } from '../../src/core/match/container.ts';
import { restoreKeyframe } from '../../src/core/match/keyframe.ts';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { encodeReplay, readReplay, writeReplay } from '../../src/core/match/replay.ts';
import { openSave, saveMatch } from '../../src/core/match/save.ts';
import { MODE_IDS } from '../../src/core/rules/modes.ts';
import { createMatch } from '../../tools/library.ts';
import { recordMatch } from './support.ts';

const { match, recorder, hashes } = recordMatch(650);
const file = writeReplay(recorder);

function edited(keyframe, edit) {
  const state = JSON.parse(unpackText(keyframe.snapshot));
  edit(state);
  return { ...keyframe, snapshot: packText(JSON.stringify(state)) };
}

/** As another release would have left it: under another stamp, with orders that no longer lead to its snapshots. */
function fromOtherRules() {
  const replay = readReplay(file);
  return { ...replay, inputs: [], keyframes: replay.keyframes.map((keyframe) => ({ ...keyframe, rules: '0/old' })) };
}

function playedToEnd(bytes) {
  const player = new ReplayPlayer(readReplay(bytes));
  player.step(Infinity);
  return player;
}

test('a replay plays exactly, orders and all', () => {
  const player = new ReplayPlayer(readReplay(file));
  assert.ok(player.replay.inputs.length > 20);
  for (const [tick, hash] of hashes) {
    assert.deepEqual([player.tick, player.match.hash()], [tick, hash]);
    player.step(10);
  }
  assert.deepEqual([player.tick, player.notice, player.hashesChecked], [650, null, 14]);
});

test('every mode can be saved, resumed and replayed', () => {
  for (const mode of MODE_IDS) {
    const bytes = createMatch(
      { mode, map: mode === 'hold' ? 'hilltop' : undefined, cpu: 'both', warp: 21 },
      { record: true },
    ).save();
    const player = playedToEnd(bytes);
    assert.deepEqual([player.tick, player.notice], [210, null], mode);
    assert.equal(openSave(bytes).match.hash(), player.match.hash(), mode);
  }
});

test('a seek lands on the recorded state, forward or back', () => {
  const player = new ReplayPlayer(readReplay(file));
  for (const tick of [430, 200, 210, 650, 0, 190, 600]) {
    player.seek(tick);
    assert.equal(player.match.hash(), hashes.get(tick), `tick ${tick}`);
  }
  player.seek(1e9);
  assert.deepEqual([player.tick, player.notice], [650, null]);
});

test('a resumed save records on, and the whole is one exact replay', () => {
  const resumed = openSave(saveMatch(match, recorder));
  assert.deepEqual([resumed.match.hash(), resumed.notice], [match.hash(), null]);
  assert.equal(resumed.match.order(0, { kind: 'radio', text: 'Back again ✓' }), null);
  resumed.recorder.step(70);
  resumed.match.appointCommander(0);
  resumed.recorder.cut();
  resumed.recorder.step(100);

  const player = playedToEnd(writeReplay(resumed.recorder));
  assert.deepEqual([player.startTick, player.tick, player.notice], [0, 820, null]);
  assert.equal(player.match.hash(), resumed.match.hash());
});

test('a save with no recording is a replay of one moment', () => {
  const player = playedToEnd(saveMatch(match));
  assert.deepEqual([player.startTick, player.match.hash(), player.notice], [650, match.hash(), null]);
});

test('under other rules a replay goes from snapshot to snapshot, keeps its true end and says so', () => {
  const replay = fromOtherRules();
  const player = new ReplayPlayer(replay);
  assert.match(player.notice, /another release.*approximate/);

  player.step(390);
  assert.notEqual(player.match.hash(), hashes.get(390));
  player.step(10);
  assert.equal(player.match.hash(), replay.checks.find(({ tick }) => tick === 400).hash);
  player.step(Infinity);
  assert.deepEqual([player.match.hash(), player.divergedAt], [match.hash(), null]);
});

test('a match that ends early under other rules does not pass for the result', () => {
  const replay = fromOtherRules();
  replay.keyframes[1] = edited(replay.keyframes[1], ({ world }) => (world.endTick = world.tick + 5));
  const player = new ReplayPlayer(replay);
  player.seek(210);
  assert.deepEqual([player.tick, player.match.result], [400, null]);
});

test('a save from other rules opens with a notice, and is exact from there on', () => {
  const resumed = openSave(encodeReplay(fromOtherRules()));
  assert.match(resumed.notice, /another release/);
  resumed.recorder.step(60);

  const player = playedToEnd(writeReplay(resumed.recorder));
  assert.deepEqual([player.match.hash(), player.hashesChecked, player.divergedAt], [resumed.match.hash(), 2, null]);
});

test('a replay that does not play as recorded says where, and still ends truly', () => {
  const player = playedToEnd(encodeReplay({ ...readReplay(file), inputs: [] }));
  assert.equal(player.divergedAt, 50);
  assert.match(player.notice, /does not play as it was recorded/);
  assert.equal(player.match.hash(), match.hash());
});

test('a snapshot passes through the migrations after its own version, in order', () => {
  const old = edited(readReplay(file).keyframes.at(-1), ({ world }) => (world.settings.seed = 1));
  const migrations = [
    () => assert.fail('it is past this one'),
    ({ world }) => (world.settings.seed *= 3),
    ({ world }) => (world.settings.seed += 2),
  ];
  assert.equal(restoreKeyframe({ ...old, stateVersion: 2 }, migrations).hash(), match.hash());
});
