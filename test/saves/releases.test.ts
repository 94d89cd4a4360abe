import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ReplayPlayer } from '../../src/core/match/replay-player.ts';
import { readReplay } from '../../src/core/match/replay.ts';
import { openSave } from '../../src/core/match/save.ts';
import { RULES_VERSION, STATE_VERSION } from '../../src/core/match/versions.ts';
import { brokenInvariants } from '../../src/core/sim/invariants.ts';
import { keptFile, playHashes, recordedHashes } from './releases.ts';

test('matches play as they did when this version of the rules was recorded', () => {
  assert.deepEqual(
    { rulesVersion: RULES_VERSION, hashes: playHashes() },
    recordedHashes(),
    'If the change is meant, raise RULES_VERSION in src/core/match/versions.ts and run "npm run record-rules".',
  );
});

for (let version = 1; version <= STATE_VERSION; version++) {
  test(`a file with version ${version} of the state can still be watched and resumed`, () => {
    const bytes = readFileSync(keptFile(version));
    const player = new ReplayPlayer(readReplay(bytes));
    player.step(Infinity);
    assert.deepEqual(player.match.summary().tickets, player.replay.outcome.tickets);

    const { match } = openSave(bytes);
    match.step(300);
    assert.equal(match.tick, player.endTick + 300);
    assert.deepEqual(brokenInvariants(match.battle), []);
  });
}
